// Every change to a document. An edit is checked first, and is one step of undo unless it changes nothing.
// No edit leaves a unit off the map, on another unit or on a cell that its type cannot enter.
// An edit is O(terrains × types + units), and O(cells × types) if it changes what is blocked, the rules or the whole
// map. Its undo and redo cost the same. io.h has the rules on errors, ownership and threads.
#ifndef FRONTIER_EDIT_H
#define FRONTIER_EDIT_H

#include "document.h"

FR_BEGIN_API

// A step of history keeps a bit for each cell of the rectangle around what it painted, and 2 bytes for each cell that
// it painted over if those were of several terrains; 2 bytes a cell if it replaced the map; and the old terrains,
// types, units or fog if it changed them. An edit that takes history past its limit drops the oldest steps. The newest
// is kept whatever its size, and a document whose saved state has been dropped stays unsaved until it is saved.
#define FR_HISTORY_LIMIT ((size_t)256 << 20)

// The bytes that the steps held when they were made. O(1).
FR_API size_t fr_document_history_bytes(const fr_document *document);
// Replaces FR_HISTORY_LIMIT for this document, from its next edit on. O(1).
FR_API void fr_document_limit_history(fr_document *document, size_t bytes);

// The edits between begin and end are one step, as a stroke or a slider's drag should be. Groups nest.
FR_API void fr_document_begin(fr_document *document);
FR_API void fr_document_end(fr_document *document);
// Ends all open groups, and takes back their edits for good.
FR_API void fr_document_cancel(fr_document *document);
// These end any open group. False if there is no such step, or no memory for it.
FR_API bool fr_document_undo(fr_document *document);
FR_API bool fr_document_redo(fr_document *document);
FR_API bool fr_document_can_undo(const fr_document *document);
FR_API bool fr_document_can_redo(const fr_document *document);
// Whether it has been edited since it was opened or saved. Undoing or redoing to that point clears it.
FR_API bool fr_document_unsaved(const fr_document *document);
// Makes all of it unsaved until the next save, as a recovered copy is.
FR_API void fr_document_mark_unsaved(fr_document *document);
// Makes the present state the starting point, with nothing to undo and nothing unsaved.
FR_API void fr_document_forget_history(fr_document *document);

// Painting. Shapes are clipped to the map, and go around units that could not stand on the terrain. Each is
// O(cells of the rectangle around it × types) at most.

// One cell. Refused off the map, and under a unit that could not stand there.
FR_API bool fr_document_paint(fr_document *document, fr_point cell, int terrain, fr_error *error);
// A line with no diagonal gaps, by a round brush size cells wide (1 to 64). from may equal to.
FR_API bool fr_document_paint_line(fr_document *document, fr_point from, fr_point to, int size, int terrain,
                                   fr_error *error);
// The filled rectangle with these opposite corners.
FR_API bool fr_document_paint_rect(fr_document *document, fr_point a, fr_point b, int terrain, fr_error *error);
// The cells of one terrain that are joined to this one by their sides.
FR_API bool fr_document_fill(fr_document *document, fr_point cell, int terrain, fr_error *error);

// The whole map. These replace the grid: see fr_document_grid_generation().

// Keeps the top left corner. New cells are of the given terrain; markers, units, barriers and links that fall outside
// are dropped.
FR_API bool fr_document_resize(fr_document *document, int width, int height, int terrain, fr_error *error);

// Hexagons have no diagonals and no choice of reach, so those go back to 0. Refused if a barrier's cells would no
// longer share a side, or if a large unit would stand on hexagons.
FR_API bool fr_document_set_tiling(fr_document *document, fr_tiling tiling, fr_error *error);
// Later terrains move down one index. Refused while a cell or the source's mapping has it, and for the only one.
FR_API bool fr_document_remove_terrain(fr_document *document, int index, fr_error *error);

typedef enum fr_map_style { FR_MAP_CAVES, FR_MAP_ROOMS, FR_MAP_MAZE, FR_MAP_OPEN } fr_map_style;

// A random map of the same size, with a start and a goal that are joined. A seed gives the same map on every machine.
// Drops the units, barriers, links, fog memory and the source.
FR_API bool fr_document_generate(fr_document *document, fr_map_style style, uint64_t seed, fr_error *error);

// Terrains

// Returns the new index. Refused if the name is taken.
FR_API int fr_document_add_terrain(fr_document *document, const fr_terrain_def *terrain, fr_error *error);
// The index of the terrain with this one's name, which is added if need be. To paint forest on any map:
// fr_document_use_terrain(document, &fr_standard_terrains()[FR_FOREST], &error).
FR_API int fr_document_use_terrain(fr_document *document, const fr_terrain_def *terrain, fr_error *error);
// Renames, recolours or re-costs. Cost tables and the source's mapping follow a new name.
FR_API bool fr_document_set_terrain(fr_document *document, int index, const fr_terrain_def *terrain, fr_error *error);

// Barriers and links, which are read from the grid. Each edit is O(barriers) or O(links), and takes the place of
// whatever was between the two cells. A barrier beneath a large unit that does not fly is refused.

FR_API bool fr_document_set_barrier(fr_document *document, fr_barrier barrier, fr_error *error);
FR_API bool fr_document_remove_barrier(fr_document *document, fr_point a, fr_point b, fr_error *error);
FR_API bool fr_document_set_link(fr_document *document, fr_link link, fr_error *error);
FR_API bool fr_document_remove_link(fr_document *document, fr_point a, fr_point b, fr_error *error);

// Markers and rules

// A marker may stand on a blocked cell, but not off the map.
FR_API bool fr_document_set_marker(fr_document *document, fr_marker marker, fr_point cell, fr_error *error);
FR_API bool fr_document_clear_marker(fr_document *document, fr_marker marker, fr_error *error);
FR_API bool fr_document_set_rules(fr_document *document, fr_rules rules, fr_error *error);
FR_API bool fr_document_set_zone_of_control(fr_document *document, bool on, fr_error *error);
// Makes two different teams allies, or enemies. No other pair changes.
FR_API bool fr_document_set_allied(fr_document *document, int team, int other, bool allied, fr_error *error);

// UTF-8 that fits FR_NAME_SIZE and FR_NOTE_SIZE, without control characters but for line breaks in the note.
FR_API bool fr_document_set_caption(fr_document *document, const char *title, const char *note, fr_error *error);

// Unit types, within the bounds of fr_unit_type. Move points are in hundredths.

// Returns the new index. Refused if the name is taken.
FR_API int fr_document_add_unit_type(fr_document *document, const fr_unit_def *type, fr_error *error);
// Pass a changed copy of one of fr_document_unit_types().
FR_API bool fr_document_set_unit_type(fr_document *document, int index, const fr_unit_def *type, fr_error *error);
// Later types move down one index. Refused while a unit is of that type, and for the last one.
FR_API bool fr_document_remove_unit_type(fr_document *document, int index, fr_error *error);
// One line of a cost table, by a terrain's name or "*". A cost of 0 is refused.
FR_API bool fr_document_set_unit_cost(fr_document *document, int type, const char *terrain, fr_cost cost,
                                      fr_error *error);
// Removes that line.
FR_API bool fr_document_clear_unit_cost(fr_document *document, int type, const char *terrain, fr_error *error);
// Sets the preset's types by name, adding those that are missing and keeping all others.
FR_API bool fr_document_use_preset(fr_document *document, fr_unit_preset preset, fr_error *error);

// Units, turns and fog

// Returns the new index.
FR_API int fr_document_add_unit(fr_document *document, int type, int team, fr_point cell, fr_error *error);
// Puts it there, however far that is.
FR_API bool fr_document_move_unit(fr_document *document, int unit, fr_point cell, fr_error *error);
// Changes its type and team.
FR_API bool fr_document_set_unit(fr_document *document, int unit, int type, int team, fr_error *error);
// Later units move down one index.
FR_API bool fr_document_remove_unit(fr_document *document, int unit, fr_error *error);
FR_API bool fr_document_set_unit_moved(fr_document *document, int unit, bool moved, fr_error *error);
// Counts the turn, gives the next to the following team that has units, and marks every unit as not moved.
FR_API bool fr_document_end_turn(fr_document *document, fr_error *error);
// As if that many turns had ended among the teams that have units now. Also marks every unit as not moved.
FR_API bool fr_document_set_turn(fr_document *document, int turn, fr_error *error);
// Adds a zone of any size, such as a field of view, to a team's fog memory. O(cells / 64).
FR_API bool fr_document_reveal(fr_document *document, int team, const fr_zone *zone, fr_error *error);
FR_API bool fr_document_forget_fog(fr_document *document, int team, fr_error *error);
// Changes a setting as an edit, for what users place by hand. One that is not set yet counts as 0.
FR_API bool fr_document_edit_setting(fr_document *document, const char *name, double value, fr_error *error);

// How it is shown. These are saved, but are not edits: they are not undone, and leave nothing unsaved.

FR_API bool fr_document_set_setting(fr_document *document, const char *name, double value, fr_error *error);
FR_API bool fr_document_set_scene(fr_document *document, const char *name, fr_error *error);

FR_END_API

#endif
