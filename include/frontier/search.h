// One search kernel at three speeds: an event at a time, a budget at a time, or the whole run.
#ifndef FRONTIER_SEARCH_H
#define FRONTIER_SEARCH_H

#include "grid.h"
#include "heap.h"

FR_BEGIN_API

typedef enum fr_algorithm { FR_AUTO, FR_BFS, FR_DIJKSTRA, FR_ASTAR, FR_JPS } fr_algorithm;
typedef enum fr_queue { FR_QUEUE_DEFAULT, FR_QUEUE_HEAP, FR_QUEUE_BUCKETS, FR_QUEUE_SCAN, FR_QUEUE_SORT } fr_queue;

typedef struct fr_query {
    fr_point start, goal;
    fr_algorithm algorithm;
    fr_queue queue;
    const fr_profile *profile; // NULL: terrain costs its default
    const fr_cost *extra;      // NULL, or a cost for each cell in row order, added on entering it
    bool nearest;              // a failed search leads to the reachable cell nearest the goal
} fr_query;

typedef enum fr_outcome { FR_FOUND, FR_START_BLOCKED, FR_GOAL_BLOCKED, FR_UNREACHABLE } fr_outcome;

// cells belongs to the search, until the next call that changes it or asks it for a path.
typedef struct fr_path {
    fr_outcome outcome;
    fr_cost cost;
    const fr_point *cells; // every cell from the start to the end
    size_t length;
} fr_path;

typedef struct fr_search fr_search;

FR_API fr_status fr_search_create(const fr_grid *grid, fr_search **search);
FR_API void fr_search_destroy(fr_search *search);
FR_API const fr_grid *fr_search_grid(const fr_search *search);
// Makes copy, a search of the same grid, continue exactly as original would.
FR_API fr_status fr_search_copy(fr_search *copy, const fr_search *original);

// The first events are the pushes of the sources.
FR_API fr_status fr_search_begin(fr_search *search, const fr_query *query);
// FR_RUNNING with the next event, FR_EVENT_DONE being the last; from then on FR_OK.
FR_API fr_status fr_search_next(fr_search *search, fr_event *event);
// Drops unread events and expands up to that many cells untraced, stopping just after the last one's pushes.
// FR_RUNNING, or FR_OK once done.
FR_API fr_status fr_search_advance(fr_search *search, uint64_t expansions);
FR_API fr_status fr_search_run(fr_search *search);
// The result of a finished search.
FR_API fr_status fr_search_path(fr_search *search, fr_path *path);
// Begin, run and path in one call.
FR_API fr_status fr_find_path(fr_search *search, const fr_query *query, fr_path *path);

// Looking inside. All of these show the moment after the events read so far, and still answer after the grid is edited.

// How many events of the current pop are still unread.
FR_API size_t fr_search_unread(const fr_search *search);
// Takes back the last event read; false at the start of the current pop.
FR_API bool fr_search_back(fr_search *search);

typedef enum fr_cell_state { FR_UNSEEN, FR_QUEUED, FR_SETTLED } fr_cell_state;

typedef struct fr_cell {
    fr_cell_state state;
    fr_cost cost;    // best so far (steps, in BFS); FR_BLOCKED when unseen
    fr_point parent; // the cell itself for a source
} fr_cell;

typedef struct fr_counts {
    uint64_t expanded, pushed, stale, comparisons, queued;
    fr_point current; // the cell expanded last
} fr_counts;

FR_API fr_cell fr_search_cell(const fr_search *search, fr_point cell);
FR_API fr_counts fr_search_counts(const fr_search *search);
// The h of A* and JPS; 0 in other searches.
FR_API fr_cost fr_search_estimate(const fr_search *search, fr_point cell);
// Copies the queue's first entries: by slot for the heap, oldest first for BFS. Returns the queue's size.
FR_API size_t fr_search_entries(const fr_search *search, fr_entry *entries, size_t capacity);
// The best way known from a source to any queued or settled cell, with its true cost.
FR_API fr_status fr_search_route(fr_search *search, fr_point cell, fr_path *path);

FR_END_API

#endif
