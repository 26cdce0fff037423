// Fields, also called Dijkstra maps: one search that gives every cell a value, which any number of agents can follow.
// A field lives in an fr_search, so it is stepped, sliced, copied and looked into with the calls of search.h.
#ifndef FRONTIER_FIELD_H
#define FRONTIER_FIELD_H

#include "search.h"

FR_BEGIN_API

// The largest starting value, above or below 0.
#define FR_MAX_VALUE (1000000000 * FR_COST_ONE)
// What a flee field multiplies its threat's values by: -1.2.
#define FR_FLEE_FACTOR (-12 * FR_COST_ONE / 10)

typedef struct fr_source {
    fr_point cell;
    fr_cost value; // what the field starts at there
} fr_source;

// The cost of walking from the nearest source to each cell, or from each cell to the nearest source. They differ,
// since a step costs what the cell that it enters does.
typedef enum fr_field_direction { FR_FIELD_FROM, FR_FIELD_TO } fr_field_direction;

typedef struct fr_field_query {
    const fr_source *sources;
    size_t source_count;
    fr_field_direction direction;
    bool bounded;
    fr_cost bound; // cells whose value would be higher have none; 0 unless bounded
    fr_queue queue;
    const fr_profile *profile; // these two are as in fr_query, and are kept
    const fr_cost *extra;
    // These too are as in fr_query. In an FR_FIELD_TO field, a cell that may not be entered has the value of leaving
    // it, since a monster stands there; a source on one leads nobody there.
    const fr_point *avoid;
    size_t avoid_count;
    const fr_unit *unit;
    const fr_board *board;
    // In place of failing with FR_GRID_CHANGED or FR_BOARD_CHANGED, each call that drives the field begins a repair if
    // one is due, so FR_OK means that it is up to date. If edits keep undoing its work, its slices grow until it ends.
    bool survives_edits;
} fr_field_query;

// O(sources). Fails for a source with FR_OFF_MAP, FR_ON_BLOCKED_CELL or FR_BAD_VALUE; with FR_BAD_BOUND for a bound
// without its flag, or above 0 and below 0.01, as when FR_COST is forgotten; and otherwise as fr_search_begin does.
FR_API fr_status fr_field_begin(fr_search *search, const fr_field_query *query);
// Begin and run in one call. O(cells reached).
FR_API fr_status fr_field_compute(fr_search *search, const fr_field_query *query);

// Begins to bring a field, finished or not, up to date with its grid, profile and board. Drive it as any search: it
// ends with the values and the flow of a new one, though of routes that tie it may keep another. O(sources + cells
// edited + cells whose values change), and on an unfinished field O(queued). After a change of the board, of costs or
// rules on a large map, or over 1,024 edits, it computes the field anew. A slice's budget also pays for cells that are
// checked. Fails, and leaves the field as it was, with FR_CANNOT_REPAIR for a flee field or any other search,
// FR_ON_BLOCKED_CELL while a source is walled over, FR_GRID_CHANGED once the profile is gone, or the failure that had
// stopped the search.
FR_API fr_status fr_field_begin_repair(fr_search *search);
// Begin and run in one call.
FR_API fr_status fr_field_repair(fr_search *search);
// Tells the next repair that you changed a cell's extra cost. Fails with FR_OFF_MAP, FR_CANNOT_REPAIR, or
// FR_BAD_ARGUMENT if the field has no extra costs.
FR_API fr_status fr_field_note_extra(fr_search *search, fr_point cell);
// Copies the first of the cells that the repair of a finished field has cleared or settled so far, and returns how many
// there are. Each comes once, and all whose values changed are among them. Such a repair starts the counts again too.
FR_API size_t fr_field_touched(const fr_search *search, fr_point *cells, size_t capacity);

// Begins the flee field of threat, a finished FR_FIELD_FROM field, which may be search itself. Each of its cells starts
// at fr_field_flee_start, and is lowered to a step plus a neighbour's value wherever that is less; the queue and the
// rules of moving are the threat's. O(those cells) in time and memory. Fails with FR_NOT_BEGUN, FR_GRID_CHANGED,
// FR_BOARD_CHANGED, or FR_BAD_ARGUMENT for anything but a finished FR_FIELD_FROM field of the same grid.
FR_API fr_status fr_field_begin_flee(fr_search *search, const fr_search *threat);
// FR_FLEE_FACTOR times a value of the threat. FR_BLOCKED if that is FR_BLOCKED, or too far from 0 to flee from.
FR_API fr_cost fr_field_flee_start(fr_cost threat);

// A search that holds a path query is no field: to these four, none of its cells has a value.

// A cell's value; FR_BLOCKED if it has none. Until the field is finished, the best so far.
FR_API fr_cost fr_field_value(const fr_search *search, fr_point cell);
// All of them, in row order: values has room for every cell of the map. O(cells).
FR_API void fr_field_values(const fr_search *search, fr_cost *values);
// The next cell downhill: the lower neighbour, or far end of a link, with the least step cost plus value. It is the
// cell itself on a source that nothing undercuts, and where there is no value. After an edit it never leads into a new
// wall.
FR_API fr_point fr_field_flow(const fr_search *search, fr_point cell);
// Naive fleeing: the neighbour with the highest value, or the cell itself if none is higher.
FR_API fr_point fr_field_climb(const fr_search *search, fr_point cell);

FR_END_API

#endif
