// Turning the map so that a shadowcaster can treat every quadrant alike, and turning its work back into events.
#include "core/sight/sight.h"

#include <stdlib.h>

FR_INLINE void aim(Quadrant *quadrant, const fr_sight *sight, int direction) {
    bool is_turned = fr_dx[direction] != 0;
    const BitPlane *walls = is_turned ? &sight->grid->opaque.columns : &sight->grid->opaque.rows;
    const fr_zone *lit = is_turned ? &sight->columns.zone : &sight->rows.zone;
    fr_point viewer = is_turned ? transposed(sight->query.viewer) : sight->query.viewer;
    fr_point first = is_turned ? transposed(sight->first) : sight->first;
    fr_point last = is_turned ? transposed(sight->last) : sight->last;
    int sign = fr_dx[direction] + fr_dy[direction];
    quadrant->wall_step = sign * (ptrdiff_t)walls->stride;
    quadrant->lit_step = sign * zone_stride(lit);
    quadrant->near_shift = (viewer.x - AXIS) & 63;
    quadrant->first_on_map = first.x - viewer.x;
    quadrant->mirrored_last_on_map = viewer.x - last.x;
    quadrant->last_depth = sign < 0 ? viewer.y - first.y : last.y - viewer.y;
    quadrant->walls = fr_plane_word(walls, viewer.y, viewer.x - AXIS);
    quadrant->lit = zone_row(lit, viewer.y) + ((viewer.x - lit->left) >> 6);
}

void fr_sight_begin_sweep(fr_sight *sight) {
    Sweep *sweep = &sight->sweep;
    sweep->depth = 0;
    sweep->next = sweep->end = sweep->onward = sweep->top = sight->beams;
    FR_UNROLL
    for (int direction = UP; direction <= LEFT; direction++) {
        Quadrant *quadrant = &sweep->quadrants[direction];
        aim(quadrant, sight, direction);
        *sweep->top = (Beam){-FIXED_ONE, -FIXED_ONE, quadrant};
        sweep->top += quadrant->last_depth > 0;
    }
}

void fr_sight_aim_sweep(fr_sight *sight, fr_point cell) {
    Sweep *sweep = &sight->sweep;
    fr_point offset = {cell.x - sight->query.viewer.x, cell.y - sight->query.viewer.y};
    sweep->top = sweep->onward;
    for (int direction = UP; direction <= LEFT; direction++) {
        int depth = offset.x * fr_dx[direction] + offset.y * fr_dy[direction];
        int column = fr_dx[direction] != 0 ? offset.y : offset.x;
        if (depth > 0 && abs(column) <= depth) {
            // A column to spare on each side, so that the new edges cannot touch the cell.
            Fixed half_cell = sight->reciprocals[2 * depth];
            *sweep->top++ = (Beam){greatest(2 * column - 3, -2 * depth) * half_cell,
                                   greatest(-2 * column - 3, -2 * depth) * half_cell, &sweep->quadrants[direction]};
            sweep->quadrants[direction].last_depth = depth;
        }
    }
}

// The fraction that a slope stands for, in its lowest terms.
static fr_slope fraction_of(Fixed slope) {
    int run = 1;
    while (llabs(run * slope - round_down(run * slope) * FIXED_ONE) > COLUMN_SLACK) {
        run++;
    }
    return (fr_slope){round_down(run * slope), run};
}

void fr_sight_describe_row(const fr_sight *sight, const Beam *beam, int first, int last, fr_sight_event *event) {
    ptrdiff_t direction = beam->quadrant - sight->sweep.quadrants;
    int depth = sight->sweep.depth;
    fr_point ahead = {fr_dx[direction], fr_dy[direction]};
    fr_point across = {ahead.x == 0, ahead.x != 0};
    fr_point axis = {sight->query.viewer.x + depth * ahead.x, sight->query.viewer.y + depth * ahead.y};
    event->kind = FR_SIGHT_ROW;
    event->first = (fr_point){axis.x + first * across.x, axis.y + first * across.y};
    event->last = (fr_point){axis.x + last * across.x, axis.y + last * across.y};
    event->ahead = ahead;
    event->across = across;
    event->depth = depth;
    event->low = fraction_of(beam->low);
    event->high = fraction_of(-beam->mirrored_high);
}
