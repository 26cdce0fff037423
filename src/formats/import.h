// The inside of an import, and what a reader calls to fill one: a size, layers of tiles, and the tiles' kinds.
#ifndef FORMATS_IMPORT_H
#define FORMATS_IMPORT_H

#include "document/list.h"
#include "document/state.h"
#include "formats/json.h"
#include "formats/shapes.h"
#include "frontier/import.h"
#include "os/printf_like.h"

enum {
    MAX_KINDS = 65536,
    MAX_NAMES_MIB = 64,
    MAX_LAYERS_MIB = 2048,
    FLIP_SHIFT = 28,
    TILE_MASK = (1 << FLIP_SHIFT) - 1
};

enum { MAX_OBJECTS = 250000, MAX_VERTICES = 8000000, MAX_SHAPE_WORK = 500000000 };

// What the file says of a kind.
typedef struct KindFacts {
    fr_terrain given;  // a cost of 0 if it gives none
    const char *label; // the name for its terrain, if the kind's own name or meaning offers one
    const char *alias; // a second name that a setting knows it by
    const char *doubt; // why the cost that the file gives was not taken
    fr_kind_role role;
    bool is_tag_list; // its name joins several with "+", and a setting knows it by each
    bool is_number;   // that could be a cost or a tile ID
} KindFacts;

// The other kinds that a tile goes by, or -1.
typedef struct TileFacts {
    int wang;
    int on_layer;  // "layer:NAME/KIND"
    bool declares; // a cost or collision shapes, and they count
} TileFacts;

typedef struct SheetFacts {
    fr_point offset;              // in pixels
    bool fits_cell, keeps_aspect; // its tiles are drawn at the size of a cell
    bool is_tileset;
    json_t *tiles; // by ID in decimal, what fr_class_of() reads; may be NULL
} SheetFacts;

// What the properties of a layer or an object declare.
typedef struct Declared {
    int kind; // that has the declared cost, or -1
    bool opaque;
} Declared;

#define NOTHING_DECLARED ((Declared){-1, false})

typedef struct Layer {
    int kind;        // its "layer:NAME"; -1 if it has no name
    bool counts;     // its tiles decide cells even if its kind has no terrain
    bool shown;      // as artwork
    uint32_t *cells; // each 0, or one more than a tile's index, under the flips; NULL if it is only artwork
    bool suggests_walls;
    Declared declared;
    float opacity, offset_x, offset_y;
    LIST(fr_stamp) stamps;
} Layer;

// What can give an object its terrain, in this order. Each kind may be -1.
typedef struct ObjectKinds {
    int own, layer;
    Declared declared;
} ObjectKinds;

// An object in the map, which may turn out to be a marker, a unit or a terrain.
typedef struct MapObject {
    const char *type, *team;
    const char *entity_layer; // names the layer of an LDtk entity, which is a marker, a unit or nothing
    fr_point at;
    ObjectKinds kinds;
    bool is_tile, hidden, is_off_the_map;
    bool has_collision_shapes;
    bool layer_suggests_walls;
    bool is_piece;  // its class is a marker's or a unit type's, so it covers nothing
    bool is_placed; // as such
} MapObject;

// The outline of an object, or a collision shape of a tile.
typedef struct MapShape {
    ObjectKinds kinds;
    int object;       // or -1
    int first, count; // among the import's vertices
    bool is_line;
} MapShape;

// What lies over the tiles, as the kinds are mapped just now.
typedef struct Cover {
    uint32_t *cells;   // each 0, or one more than the kind of an object, under COVER_OPAQUE; NULL if nothing could
    double *crossings; // for fr_cover_cells()
    bool is_used, has_opaque;
} Cover;

enum { COVER_OPAQUE = 1 << 30 };

// How many things declare a cost, or that they block sight.
typedef struct DeclarationCounts {
    int shaped_tiles, layers, objects;
} DeclarationCounts;

typedef LIST(const char *) Texts;

struct fr_import {
    const char *name; // as errors call the file
    const char *path; // absolute; NULL if it came from memory
    const char *layer, *level;
    int width, height;
    fr_point origin;
    const char *default_layer;
    fr_numbers numbers;
    fr_tiling tiling;
    bool isometric;
    fr_point tile_size; // of a cell, in pixels; 0 if the artwork cannot be laid on the grid
    fr_point pitch;     // from one column or row to the next, which is less if they interlock
    bool revised;       // it holds something that the first release read otherwise, or not at all
    bool declares_walls;
    DeclarationCounts declarations;
    State base; // the terrains, rules, unit types and markers to start from
    size_t undecided;
    int suspects;
    bool asks_numbers;
    uint64_t stamp; // the sum of its files' stamps, each from before it was read
    LIST(fr_kind) kinds;
    LIST(KindFacts) facts; // for each kind
    Names *kind_names;
    LIST(fr_tile) tiles;
    LIST(TileFacts) tile_facts; // for each tile
    LIST(fr_sheet) sheets;
    LIST(SheetFacts) sheet_facts; // for each sheet
    LIST(Layer) layers;           // bottom first
    LIST(Layer) stack;            // copies of those that have tiles, topmost first
    LIST(MapObject) objects;
    int object_kinds; // they do not count towards MAX_KINDS
    LIST(MapShape) shapes;
    LIST(Vertex) vertices;
    double shape_work;
    Cover cover;
    int lasting_notes; // those after them depend on the mapping
    Texts notes, files, level_names, layer_names;
    Texts references; // the paths of images, shown or not, and of levels that were not read
    Texts owned;
    size_t owned_bytes;
    fr_import_info info;
    fr_error *error; // while it is being read
};

// The readers.
bool fr_read_text_map(fr_import *import, Bytes text);
bool fr_read_moving_ai(fr_import *import, Bytes text);
bool fr_read_csv(fr_import *import, Bytes text);
bool fr_read_tmx(fr_import *import, Bytes text);
bool fr_read_tiled_json(fr_import *import, Bytes text);
bool fr_read_ldtk(fr_import *import, Bytes text);
// Releases the project. For one that was saved as .json.
bool fr_read_ldtk_project(fr_import *import, json_t *project);

// Whether a map of that name can have tilesets, images or levels in other files.
bool fr_may_refer_to_files(const char *path);
// The absolute path, for the caller to free.
char *fr_resolve_path(const char *path, bool follow_link, fr_error *error);

// Holds only the two kinds that every import has. path may be NULL.
fr_import *fr_import_create(const char *name, const char *path, fr_error *error);
void fr_import_publish(fr_import *import);

// These return false, NULL or -1 after setting import->error.

// A text that lasts as long as the import.
const char *fr_import_keep(fr_import *import, const char *format, ...) PRINTF_LIKE(2, 3);
bool fr_import_add_text(fr_import *import, Texts *texts, const char *text);
bool fr_import_note(fr_import *import, const char *format, ...) PRINTF_LIKE(2, 3);
bool fr_import_set_size(fr_import *import, int64_t width, int64_t height);
// Whether there is room for so many layers of that size.
bool fr_import_check_layers(fr_import *import, int64_t count);
// Counts cells towards MAX_SHAPE_WORK.
bool fr_import_spend(fr_import *import, double cells);
// Finds or adds a kind. The facts, which may be NULL, count only when it is new.
int fr_import_kind(fr_import *import, const char *name, const KindFacts *facts);
// The same for "PREFIX:NAME", as its role has it.
int fr_import_role_kind(fr_import *import, fr_kind_role role, const char *name, KindFacts facts);
// Returns what a layer's cell holds for the new tile, or 0 on failure. A kind of -1 is a failure passed on.
uint32_t fr_import_add_tile(fr_import *import, int kind, fr_picture picture);
// A layer of tiles, all 0; or if the name is NULL, one of stamps only. It lasts until the next is added.
Layer *fr_import_add_layer(fr_import *import, const char *name);
// Returns the sheet's index. The image is a reference within the file at that path.
int fr_import_add_sheet(fr_import *import, fr_sheet sheet, SheetFacts facts, const char *file);
// Its vertices are the last of the import's, from shape.first on.
bool fr_import_add_shape(fr_import *import, MapShape shape);
bool fr_import_add_vertex(fr_import *import, Vertex vertex);
// Notes that the file at that path refers to another, which no output may then replace. The reference may be NULL.
bool fr_import_refer(fr_import *import, const char *file, const char *reference);
// Reads a file that the one at that path refers to, and gives its own path. The caller frees the result.
char *fr_import_read_beside(fr_import *import, const char *file, const char *reference, const char **path,
                            size_t *size);
// Ends an error with the names that there were to choose from.
void fr_error_list(fr_error *error, const Texts *texts);

// Of a tile or an object in Tiled's JSON; "" if it has none.
const char *fr_class_of(const json_t *owner);
bool fr_suggests_walls(const char *name);

#define NO_PICTURE ((fr_picture){-1, 0})

// In pixels from the centre of its cell.
typedef struct TileBox {
    Vertex corner, size;
} TileBox;

// Where a tile of that size, which is not 0, is drawn. One that is larger than its cell grows up and to the right.
TileBox fr_import_tile_box(const fr_import *import, const SheetFacts *sheet, Vertex size);

// Of a layer's cell. On hexagons the diagonal flag is a turn by 60 degrees, which is left out.
static inline unsigned fr_import_flips(const fr_import *import, uint32_t cell) {
    return cell >> FLIP_SHIFT &
           (FR_FLIP_HORIZONTAL | FR_FLIP_VERTICAL | (import->tiling == FR_TILING_SQUARE ? FR_FLIP_DIAGONAL : 0));
}

// Puts a kind back to what the file says of it.
void fr_import_reset_kind(fr_import *import, int kind);
// Maps the kinds that it has as a document does, and no others.
bool fr_import_remap(fr_import *import, const State *state);
// Also adds the kinds that it lacks, and starts from its terrains, rules and unit types.
bool fr_import_adopt(fr_import *import, const State *state);
// Applies "KIND=VALUE" settings.
bool fr_import_apply_settings(fr_import *import, const char *const *costs, int cost_count);
// Whether a kind, which may be -1, has been given something other than what the file says of it.
bool fr_import_is_sorted(const fr_import *import, int kind);

// Gives the tiles of each layer that suggests walls their "layer:NAME/KIND". It comes before any mapping.
bool fr_import_split_suspects(fr_import *import);
void fr_import_find_suspects(fr_import *import);

// The last step of reading: counts the tiles, and reviews.
bool fr_import_finish(fr_import *import);
// Works out again all that depends on the mapping. It fails only to make a note, and is otherwise complete.
bool fr_import_review(fr_import *import);
// The kind that decides a cell. If it is not mapped, "*" stands in for it.
int fr_import_decide(const fr_import *import, size_t cell);
// Applies a "KIND=VALUE" setting to a document's terrain of that name or symbol.
bool fr_recost_terrain(fr_document *document, const char *setting, fr_error *error);

// The kind that gives an object its terrain or has it ignored, or -1.
int fr_import_object_kind(const fr_import *import, ObjectKinds kinds);
// Takes the memory for import->cover, which the second then fills.
bool fr_import_create_cover(fr_import *import);
void fr_import_lay_cover(fr_import *import);
void fr_cover_release(Cover *cover);
// Visits the steps that cross a line which is a wall; some more than once.
void fr_import_visit_barriers(const fr_import *import, void (*visit)(void *context, fr_point from, fr_point to),
                              void *context);

// Gives an object the team that a property's value names. The value may be NULL.
bool fr_import_keep_team(fr_import *import, const json_t *value, MapObject *object);
// Tells the markers and units among the objects, and notes those that cannot be placed.
bool fr_import_find_pieces(fr_import *import);
// Notes the objects that are neither those nor terrain.
bool fr_import_note_objects(fr_import *import);
// The start and the goal that the file gives.
void fr_import_find_markers(const fr_import *import, Marker found[2]);
// Replaces the state's units with those that objects stand for.
bool fr_import_place_units(const fr_import *import, State *state, fr_error *error);

#endif
