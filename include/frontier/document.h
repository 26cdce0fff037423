// A document is a map with its terrains, rules, unit types and units: all that a .frontier file holds.
// This header makes and reads one; edit.h changes it. Calls are O(1) unless they say otherwise, and io.h has
// the rules on errors, ownership and threads.
#ifndef FRONTIER_DOCUMENT_H
#define FRONTIER_DOCUMENT_H

#include "passages.h"
#include "unit.h"
#include "zone.h"

FR_BEGIN_API

#define FR_NAME_SIZE 128  // of a name, with its terminator
#define FR_NOTE_SIZE 1024 // of a map's note, likewise
#define FR_MAX_UNIT_TYPES 256
#define FR_MAX_BARRIERS 500000

// Why a call was refused. Later releases may add codes.
typedef enum fr_error_code {
    FR_ERROR_INVALID, // a malformed file, or an edit that cannot be made
    FR_ERROR_MEMORY,
    FR_ERROR_FILE,          // a file is missing, or cannot be read or written
    FR_ERROR_LIMIT,         // a file or a map is past a stated limit
    FR_ERROR_UNSUPPORTED,   // a format or a kind of grid that is not read
    FR_ERROR_COSTS,         // one of fr_open_options.costs is wrong
    FR_ERROR_RULES,         // fr_open_options.rules cannot be opened
    FR_ERROR_CHOICE,        // there is no such layer or level
    FR_ERROR_UNKNOWN_KINDS, // some tiles have no cost
    FR_ERROR_SUSPECTS,      // a name suggests walls, and nothing says whether they are
    FR_ERROR_NUMBERS,       // a sheet's numbers could be costs or tile IDs
} fr_error_code;

typedef struct fr_error {
    char text[1024];
    fr_error_code code;
} fr_error;

typedef struct fr_document fr_document;

// Reads a decimal number with at most two decimals, or "blocked", in any locale. False for anything else.
FR_API bool fr_cost_parse(const char *text, fr_cost *cost);

typedef struct fr_cost_text {
    char text[24];
} fr_cost_text;

// "2.5" or "blocked": at most six decimals, and no trailing zeros.
FR_API fr_cost_text fr_cost_format(fr_cost cost);

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order of a line of the file
typedef struct fr_terrain_def {
    char name[FR_NAME_SIZE];
    char symbol[3]; // in the rows of a file; the document picks another if it is empty or taken
    uint32_t color; // 0xRRGGBB
    fr_cost cost;
    bool opaque;
} fr_terrain_def;

typedef enum fr_standard_terrain {
    FR_GROUND,
    FR_FOREST,
    FR_MOUNTAIN,
    FR_MUD,
    FR_WATER,
    FR_WALL,
    FR_STANDARD_TERRAINS
} fr_standard_terrain;

// The static table of the standard terrains, indexed by fr_standard_terrain.
FR_API const fr_terrain_def *fr_standard_terrains(void);
// A terrain with a colour that suits its name or else its cost. A name that is too long is cut.
FR_API fr_terrain_def fr_terrain_make(const char *name, fr_cost cost, bool opaque);

// A line of a cost table. The terrain "*" covers every unlisted one but walls (blocked and opaque).
typedef struct fr_cost_entry {
    char terrain[FR_NAME_SIZE];
    fr_cost cost;
} fr_cost_entry;

typedef struct fr_unit_def {
    char name[FR_NAME_SIZE];
    fr_unit_type type; // the document keeps type.profile up to date, and ignores one that it is given
    const fr_cost_entry *costs;
    int cost_count;
    fr_body body;
} fr_unit_def;

typedef enum fr_unit_preset { FR_UNITS_DEFAULT, FR_UNITS_ADVANCE_WARS } fr_unit_preset;

// A preset's static table: infantry, tank, heli and artillery.
FR_API const fr_unit_def *fr_preset_unit_types(fr_unit_preset preset, int *count);

typedef enum fr_marker { FR_START, FR_GOAL } fr_marker;

// What became of a kind of tile.
typedef struct fr_mapping {
    const char *kind;    // its name, "layer:NAME" or "*"
    const char *terrain; // NULL: it is a decoration, and the tile beneath decides
    fr_terrain given;    // what the source itself said of the kind; a cost of 0 if nothing
} fr_mapping;

// What a sheet's numbers are.
typedef enum fr_numbers { FR_NUMBERS_AUTO, FR_NUMBERS_COSTS, FR_NUMBERS_IDS } fr_numbers;

// Where an imported map came from.
typedef struct fr_map_source {
    const char *path;  // absolute
    const char *layer; // NULL unless one was chosen
    const char *level; // likewise
    const fr_mapping *mapping;
    int mapping_count;
    fr_numbers numbers;
} fr_map_source;

// All ground, with the standard terrains and the default unit types. O(cells). The caller destroys it.
FR_API fr_document *fr_document_create(int width, int height, fr_error *error);
// A copy with no history, no file and nothing unsaved. O(cells). The caller destroys it.
FR_API fr_document *fr_document_clone(const fr_document *document, fr_error *error);
// Takes the grid and the profiles with it; searches made from them can then only be destroyed. NULL is allowed.
// O(steps of history).
FR_API void fr_document_destroy(fr_document *document);

// The grid lasts until it is replaced. Edits change it in place, except those that replace the whole map (and undoing
// or redoing them).
FR_API const fr_grid *fr_document_grid(const fr_document *document);
// A grid of the caller's own, to edit with no history, with the same terrains, rules, barriers and links. It does not
// need the document. allocator may be NULL. O(cells). The caller destroys it.
FR_API fr_grid *fr_document_copy_grid(const fr_document *document, const fr_allocator *allocator, fr_error *error);
// A profile on such a grid for one of the document's unit types. O(cells). The caller destroys it.
FR_API fr_profile *fr_document_copy_profile(const fr_document *document, int type, fr_grid *grid, fr_error *error);
// Grows when the grid is replaced by another object. Searches of the old grid can then only be destroyed.
FR_API uint64_t fr_document_grid_generation(const fr_document *document);
// Grows with every edit, undo and redo that changes something. Setting a value or the scene is no edit.
FR_API uint64_t fr_document_revision(const fr_document *document);
// fr_grid_prepare_some() for its grid and one of its profiles, or NULL. With UINT64_MAX visits it does all the work.
// It has the same cost and statuses.
FR_API fr_status fr_document_prepare(fr_document *document, const fr_profile *profile, uint64_t visits);

// Indexed as the grid's terrains are. count may be NULL, here and below.
FR_API const fr_terrain_def *fr_document_terrains(const fr_document *document, int *count);
// The index, or -1. O(terrains).
FR_API int fr_document_find_terrain(const fr_document *document, const char *name);

// False, leaving cell alone, if the map has no such marker.
FR_API bool fr_document_marker(const fr_document *document, fr_marker marker, fr_point *cell);
// The other rules are the grid's: fr_grid_rules().
FR_API bool fr_document_zone_of_control(const fr_document *document);

// Each type.profile is ready for queries, or NULL while the type pays default costs and has a plain body. A profile
// stays valid for as long as the grid does.
FR_API const fr_unit_def *fr_document_unit_types(const fr_document *document, int *count);
// The index, or -1. O(types).
FR_API int fr_document_find_unit_type(const fr_document *document, const char *name);
// What a type pays to enter a terrain. O(lines of its table).
FR_API fr_cost fr_unit_def_cost(const fr_unit_def *type, const fr_terrain_def *terrain);

// Ready for ranges, influence and fog. Each stands alone on a position that its type can enter.
FR_API const fr_unit *fr_document_units(const fr_document *document, int *count);
// The index of a unit's type, or -1 if there is no such unit.
FR_API int fr_document_type_of_unit(const fr_document *document, int unit);
// The index of the unit that covers a cell, or -1. O(units).
FR_API int fr_document_unit_at(const fr_document *document, fr_point cell);
// Whether a unit has been marked as moved in this turn.
FR_API bool fr_document_unit_moved(const fr_document *document, int unit);

// Gives a board of the document's grid its units and alliances. Fails as fr_board_set does. O(units).
FR_API fr_status fr_document_fill_board(const fr_document *document, fr_board *board);

// Teams are 0 to FR_MAX_TEAMS - 1, and "a" to "h" in files.
FR_API const fr_allies *fr_document_allies(const fr_document *document);
// O(units).
FR_API bool fr_document_team_has_units(const fr_document *document, int team);
// How many turns have ended.
FR_API int fr_document_turn(const fr_document *document);
// Turns go round the teams that have units, so a team that loses its last passes the turn on. With no units at all,
// teams 0 and 1 alternate. O(units).
FR_API int fr_document_team_to_move(const fr_document *document);

// A team's fog memory, to read only: a zone the size of the map, or an empty one if it has seen nothing.
FR_API fr_zone fr_document_fog(const fr_document *document, int team);
FR_API bool fr_document_seen(const fr_document *document, int team, fr_point cell);

// A slider's value or a switch, or fallback if it has none. A file can hold any number, so clamp it.
// O(settings).
FR_API double fr_document_setting(const fr_document *document, const char *name, double fallback);
// The scene it was last shown in, or "".
FR_API const char *fr_document_scene(const fr_document *document);

// What makes a map an exercise. Each is "" if it has none.
FR_API const char *fr_document_title(const fr_document *document);
FR_API const char *fr_document_note(const fr_document *document);

// NULL unless the map was imported from a file.
FR_API const fr_map_source *fr_document_source(const fr_document *document);
// Whether an imported map's cells, or the barriers that came with them, differ from those imported, so that importing
// again would drop work. O(cells).
FR_API bool fr_document_painted(const fr_document *document);

typedef enum fr_difference {
    FR_DIFFERENT_CELLS = 1 << 0, // the size, the tiling, or a cell's terrain index
    FR_DIFFERENT_TERRAINS = 1 << 1,
    FR_DIFFERENT_MARKERS = 1 << 2,
    FR_DIFFERENT_RULES = 1 << 3, // diagonals, corners, reach, zone of control or alliances
    FR_DIFFERENT_UNIT_TYPES = 1 << 4,
    FR_DIFFERENT_UNITS = 1 << 5,
    FR_DIFFERENT_TURN = 1 << 6, // its number, or whose it is
    FR_DIFFERENT_FOG = 1 << 7,
    FR_DIFFERENT_SOURCE = 1 << 8,    // its mapping included
    FR_DIFFERENT_SETTINGS = 1 << 9,  // the scene included
    FR_DIFFERENT_CAPTION = 1 << 10,  // the title or the note
    FR_DIFFERENT_PASSAGES = 1 << 11, // barriers or links
} fr_difference;

// An fr_difference bit for each respect in which two documents differ; 0 if they hold the same. O(cells).
FR_API unsigned fr_document_differences(const fr_document *a, const fr_document *b);

FR_END_API

#endif
