// Crowds: many agents that follow one field, and never share a cell or swap places.
#ifndef FRONTIER_CROWD_H
#define FRONTIER_CROWD_H

#include "field.h"

FR_BEGIN_API

// Working memory only. The positions are the caller's, so agents may come and go between steps, and one fr_crowd may
// serve several fields.
typedef struct fr_crowd fr_crowd;

// It takes 5 bytes a cell.
FR_API fr_status fr_crowd_create(const fr_grid *grid, fr_crowd **crowd);
FR_API void fr_crowd_destroy(fr_crowd *crowd);

// Moves each agent by at most one step or link, whatever that costs, and sets *moved to how many went. An agent that
// has room follows fr_field_flow. Others go round, or are pushed sideways or uphill to make room, until the crowd
// covers the lowest cells that it can come to. Then *moved is 0, and stays so until the field or the agents change.
//
// Nobody enters a cell that has no value or that the field avoids, and an agent on a cell with no value stays there.
// Units of the field's board that are not agents are in the way: avoid those that are allies, so that the field leads
// round them. Extra costs count as part of a cell's value, so the crowd waits outside danger. The result depends on the
// field and the array alone; among equals, the earlier agent goes first.
//
// O(count + units), and it allocates only for a larger count than before. Fails, and moves nobody, with FR_OFF_MAP,
// FR_ON_OTHER_UNIT for two agents on one cell, FR_LARGE_CROWD for a large body's field, FR_NOT_BEGUN, FR_GRID_CHANGED
// if its profile is gone, or FR_BAD_ARGUMENT for anything but a finished field of the same grid.
FR_API fr_status fr_crowd_step(fr_crowd *crowd, const fr_search *field, fr_point *agents, size_t count, size_t *moved);

FR_END_API

#endif
