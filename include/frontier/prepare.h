// Optional work ahead of time that makes FR_AUTO faster: labels that refuse an unreachable goal at once, and landmarks
// that sharpen its estimates. Answers cost the same with or without it, and are right after any edit.
// It outlives edits. One that makes ground dearer, or undoes such an edit, leaves it as it is. One that opens a shorter
// way blunts it by as much, or sets it aside, until it is prepared again.
#ifndef FRONTIER_PREPARE_H
#define FRONTIER_PREPARE_H

#include "grid.h"

FR_BEGIN_API

// Prepares a grid for one of its profiles, or (NULL) for the default costs: O(cells) at first. After edits it mends
// the data, in O(cells whose distances fell), or makes it anew if they have closed a way or changed much of the map.
// Where many edits come before every call, work that would not pay is put off; a call with no edit since the last does
// all of it. Searches under way that use the landmarks may end with FR_GRID_CHANGED.
// Fails with FR_BAD_ARGUMENT for another grid's profile.
FR_API fr_status fr_grid_prepare(fr_grid *grid, fr_profile *profile);
// A slice of the same work, of about that many cell visits; the whole is about 36 for each cell. Returns FR_RUNNING
// until it is done. Queries and edits may come between slices. Only an edit that makes over 4096 cells cheaper at once
// (or dearer, on a map with links), or changes the rules, starts the work again.
FR_API fr_status fr_grid_prepare_some(fr_grid *grid, fr_profile *profile, uint64_t visits);
// False if the work is unfinished or was put off, or if edits call for more; and for another grid's profile.
FR_API bool fr_grid_is_prepared(const fr_grid *grid, const fr_profile *profile);
// The size of the prepared data: 36 bytes a cell, or 0. The work takes about 4 more until it is done.
FR_API size_t fr_grid_prepared_bytes(const fr_grid *grid, const fr_profile *profile);
// Frees the prepared data. Counts as an edit of that profile, for searches under way.
FR_API void fr_grid_unprepare(fr_grid *grid, fr_profile *profile);

FR_END_API

#endif
