#include "scenes/tactics/turn_plan.h"

#include "ui/grow.h"
#include "views/words.h"

#include <math.h>
#include <stdlib.h>

// Listing the cells with a line of fire takes a small part of a frame up to this range.
enum { LONGEST_LISTED_RANGE = 24 };

void turn_plan_free(TurnPlan *plan) {
    fr_search_destroy(plan->search);
    free(plan->goals);
    free(plan->cells);
    *plan = (TurnPlan){0};
}

// The goals are the enemy's cells and the unit's range; or, by sight, the cells from which one cell could hit it.
static fr_status begin_approach(TurnPlan *plan, bool by_sight) {
    const fr_grid *grid = fr_search_grid(plan->search);
    fr_query *query = &plan->query;
    fr_unit_type one_cell = *plan->unit.type;
    one_cell.profile = NULL;
    const int margin = by_sight ? one_cell.attack_max : 0;
    const int side = unit_size(&plan->enemy) + 2 * margin;
    const fr_point corner = {plan->enemy.at.x - margin, plan->enemy.at.y - margin};
    if (!GROW(plan->goals, plan->goal_capacity, (size_t)side * (size_t)side)) {
        return FR_OUT_OF_MEMORY;
    }
    query->goals = plan->goals;
    query->goal_count = 0;
    query->within_min = by_sight ? 0 : one_cell.attack_min;
    query->within_max = by_sight ? 0 : one_cell.attack_max;
    FOR_COVERED_CELLS(corner, side, cell) {
        if (!by_sight || hits_unit(grid, &(fr_unit){&one_cell, plan->unit.team, cell}, cell, &plan->enemy)) {
            plan->goals[query->goal_count++] = cell;
        }
    }
    plan->by_sight = by_sight;
    return query->goal_count > 0 ? fr_search_begin(plan->search, query) : FR_OK;
}

void turn_plan_begin(TurnPlan *plan, const Stage *stage, const fr_range_query *mover, fr_point cell,
                     const fr_unit *enemy, const ExploredMap *explored) {
    const fr_grid *grid = explored ? explored->grid : stage->grid;
    mover = explored ? &explored->mover : mover;
    plan->origin = explored ? explored->origin : (fr_point){0, 0};
    plan->unit = mover->unit;
    plan->enemy = enemy ? (fr_unit){enemy->type, enemy->team, cell_within(enemy->at, plan->origin)} : (fr_unit){0};
    plan->shot.count = 0;
    plan->query = (fr_query){.goal = enemy ? (fr_point){0, 0} : cell_within(cell, plan->origin),
                             .unit = &plan->unit,
                             .board = mover->board,
                             .turns = true,
                             .zone_of_control = mover->zone_of_control};
    fr_status status = plan->search ? FR_OK : fr_search_create(grid, &plan->search);
    if (status == FR_OK) {
        status = enemy ? begin_approach(plan, false) : fr_search_begin(plan->search, &plan->query);
    }
    job_start(&plan->job, grid_is_small(grid), status);
}

// A distance says nothing of walls, so a plan that ends with no line of fire is made again, by sight.
static fr_status check_approach(TurnPlan *plan) {
    const fr_unit arrived = {plan->unit.type, plan->unit.team, plan->path.cells[plan->path.length - 1]};
    plan->shot = shot_find(fr_search_grid(plan->search), &arrived, arrived.at, &plan->enemy);
    if (plan->shot.count > 0) {
        return FR_OK;
    }
    plan->path = (fr_path){.outcome = FR_UNREACHABLE};
    if (plan->by_sight || arrived.type->attack_max > LONGEST_LISTED_RANGE) {
        return FR_OK;
    }
    const fr_status status = begin_approach(plan, true);
    return status == FR_OK && plan->query.goal_count > 0 ? FR_RUNNING : status;
}

static const fr_point *shift(fr_point *shifted, const fr_point *cells, size_t count, fr_point by) {
    for (size_t i = 0; i < count; i++) {
        shifted[i] = (fr_point){cells[i].x + by.x, cells[i].y + by.y};
    }
    return shifted;
}

static fr_status put_on_map(TurnPlan *plan) {
    fr_path *path = &plan->path;
    if (!GROW(plan->cells, plan->cell_capacity, path->length + path->turns + 1)) {
        return FR_OUT_OF_MEMORY;
    }
    path->cells = shift(plan->cells, path->cells, path->length, plan->origin);
    path->stops = shift(plan->cells + path->length, path->stops, path->turns, plan->origin);
    shift(plan->shot.cells, plan->shot.cells, plan->shot.count, plan->origin);
    return FR_OK;
}

static fr_status plan_slice(void *self, uint64_t expansions) {
    TurnPlan *plan = self;
    fr_status status = fr_search_advance(plan->search, expansions);
    if (status == FR_RUNNING && fr_search_counts(plan->search).expanded > MOST_PLAN_EXPANSIONS) {
        plan->path = (fr_path){.outcome = FR_TOO_FAR};
        return FR_OK;
    }
    status = status == FR_OK ? fr_search_path(plan->search, &plan->path) : status;
    status = status == FR_OK && plan->enemy.type && plan->path.outcome == FR_FOUND ? check_approach(plan) : status;
    return status == FR_OK ? put_on_map(plan) : status;
}

void turn_plan_run(TurnPlan *plan, Ui *ui) {
    job_run(&plan->job, ui, plan_slice, plan);
}

static void draw_stop(const Stage *stage, Vec at, float radius, size_t turn) {
    const Words number = count_words(turn);
    const Style style = {FACE_BOLD, floorf(radius * 1.3F), COLOR_ON_TOKEN, ALIGN_CENTRE};
    const Rect rect = rect_around(at, greater(2 * radius, text_width(stage->ui, style, number.text) + 6), 2 * radius);
    draw_box(stage->ui, rect_inset(rect, -1.5F, -1.5F), radius + 1.5F, COLOR_HALO);
    draw_box(stage->ui, rect, radius, COLOR_ACCENT);
    draw_text(stage->ui, rect, style, number.text);
}

// From far off, numbers are left out, so that the route shows between the others.
void turn_plan_draw(const TurnPlan *plan, const Stage *stage) {
    const MapView *map = stage->map;
    const float radius = clamped(map->cell * 0.33F, 8, 16);
    const float spacing = plan->path.turns < 100 && map->cell >= DETAIL_CELL ? 2 * radius : 5 * radius;
    shot_draw(stage, plan->shot);
    route_draw(stage, &plan->unit, &plan->path);
    // A cost or a count on the route would be taken for the number of a turn.
    for (size_t i = 0; i < plan->path.length && map->cell >= DETAIL_CELL; i++) {
        map_cover(map, map_cell_centre(map, plan->path.cells[i]), 0);
    }
    const Vec unit = map_cell_centre(map, plan->path.cells[0]);
    Vec later = {-INFINITY, -INFINITY};
    for (size_t turn = plan->path.turns; turn > 0; turn--) {
        const Vec at = map_cell_centre(map, plan->path.stops[turn - 1]);
        const bool is_under_unit = map->cell < DETAIL_CELL && hypotf(at.x - unit.x, at.y - unit.y) < 2 * radius;
        if (map_shows(map, plan->path.stops[turn - 1]) && !is_under_unit &&
            hypotf(at.x - later.x, at.y - later.y) >= spacing) {
            draw_stop(stage, at, radius, turn);
            later = at;
        }
    }
}
