#include "scenes/tactics/aim.h"

#include "ui/grow.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

static bool find_hit_cell(const fr_grid *grid, const fr_unit *unit, fr_point from, const fr_unit *target,
                          fr_point *hit) {
    const int size = unit_size(target);
    int least = INT_MAX;
    FOR_COVERED_CELLS(target->at, size, cell) {
        const int distance = fr_unit_distance(grid, &(fr_unit){unit->type, unit->team, from}, cell);
        if (distance < least && fr_unit_can_hit(grid, unit, from, cell)) {
            least = distance;
            *hit = cell;
        }
    }
    return least < INT_MAX;
}

bool hits_unit(const fr_grid *grid, const fr_unit *unit, fr_point from, const fr_unit *target) {
    return find_hit_cell(grid, unit, from, target, &(fr_point){0});
}

void aim_free(Aim *aim) {
    fr_range_destroy(aim->range);
    zone_free(&aim->cells);
    free(aim->positions);
    *aim = (Aim){0};
}

void aim_begin(Aim *aim, const Stage *stage, const fr_range_query *mover, const fr_unit *target) {
    const fr_status status = aim->range ? FR_OK : fr_range_create(stage->grid, &aim->range);
    aim->unit = mover->unit;
    aim->target = *target;
    job_start(&aim->job, grid_is_small(stage->grid), status == FR_OK ? fr_range_begin(aim->range, mover) : status);
}

static fr_status aim_slice(void *self, uint64_t expansions) {
    Aim *aim = self;
    const fr_status status = fr_range_advance(aim->range, expansions);
    if (status != FR_OK) {
        return status;
    }
    const int size = unit_size(&aim->unit);
    fr_zone covered = *fr_range_moves(aim->range);
    covered.width += size - 1;
    covered.height += size - 1;
    aim->count = fr_range_firing_positions(aim->range, aim->target.at, unit_size(&aim->target), NULL, 0);
    if (!GROW(aim->positions, aim->capacity, aim->count + 1) || !zone_blank(&aim->cells, covered)) {
        return FR_OUT_OF_MEMORY;
    }
    fr_range_firing_positions(aim->range, aim->target.at, unit_size(&aim->target), aim->positions, aim->count);
    for (size_t i = 0; i < aim->count; i++) {
        FOR_COVERED_CELLS(aim->positions[i], size, cell) {
            fr_zone_add(&aim->cells.zone, cell);
        }
    }
    return aim->count > 0 ? fr_range_route(aim->range, aim->positions[0], &aim->route) : FR_OK;
}

void aim_run(Aim *aim, Ui *ui) {
    job_run(&aim->job, ui, aim_slice, aim);
}

void aim_draw(const Aim *aim, const Stage *stage) {
    if (stage->map->cell >= DETAIL_CELL) {
        FOR_VISIBLE_CELLS(stage->map, cell) {
            if (fr_zone_has(&aim->cells.zone, cell)) {
                map_fill(stage->map, stage->ui, cell, faded(COLOR_GOOD, 0.45F));
            }
        }
    }
    zone_outline(stage, &aim->cells.zone, COLOR_GOOD);
    route_draw(stage, &aim->unit, &aim->route);
    shot_draw(stage, shot_find(stage->grid, &aim->unit, aim->route.cells[aim->route.length - 1], &aim->target));
}

// The nearest of the cells that the unit covers from which the shot can go.
static fr_point shot_origin(const fr_grid *grid, const fr_unit *unit, fr_point from, fr_point hit) {
    const fr_unit_type one_cell = {.attack_max = 2 * FR_MAX_SIDE, .needs_sight = unit->type->needs_sight};
    const int size = unit_size(unit);
    fr_point origin = from;
    int least = INT_MAX;
    FOR_COVERED_CELLS(from, size, cell) {
        const fr_unit part = {&one_cell, unit->team, cell};
        if (fr_unit_distance(grid, &part, hit) < least && fr_unit_can_hit(grid, &part, cell, hit)) {
            least = fr_unit_distance(grid, &part, hit);
            origin = cell;
        }
    }
    return origin;
}

Shot shot_find(const fr_grid *grid, const fr_unit *unit, fr_point from, const fr_unit *target) {
    Shot shot = {0};
    fr_point hit;
    if (find_hit_cell(grid, unit, from, target, &hit)) {
        shot.count = fr_shot(grid, shot_origin(grid, unit, from, hit), hit, shot.cells, MOST_SHOT_CELLS);
    }
    if (shot.count > MOST_SHOT_CELLS) {
        shot.count = MOST_SHOT_CELLS;
        shot.cells[shot.count - 1] = hit;
    }
    return shot;
}

void shot_draw(const Stage *stage, Shot shot) {
    const MapView *map = stage->map;
    const float width = clamped(map->cell * 0.07F, 1.5F, 4);
    for (size_t i = 1; i < shot.count; i++) {
        const Vec before = map_cell_centre(map, shot.cells[i - 1]);
        const Vec at = map_cell_centre(map, shot.cells[i]);
        if (i + 1 < shot.count) {
            draw_line(stage->ui, before, at, width, COLOR_FIRE);
            draw_disc(stage->ui, at, width * 1.9F, COLOR_FIRE);
            map_cover(map, at, 0);
        } else {
            // The head stops short of the target's token.
            const float gap = map_token_radius(map) / hypotf(at.x - before.x, at.y - before.y);
            draw_arrow(stage->ui, before, vec_between(at, before, lesser(gap, 0.5F)), width, width * 4, COLOR_FIRE);
        }
    }
}
