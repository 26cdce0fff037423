#include "scenes/tactics/turn_plan.h"

#include "scenes/tactics/aim.h"
#include "ui/grow.h"
#include "views/words.h"

#include <math.h>
#include <stdlib.h>

// Listing the cells with a line of fire takes a small part of a frame up to this range.
enum { LONGEST_LISTED_RANGE = 24 };

void turn_plan_free(TurnPlan *plan) {
    fr_search_destroy(plan->search);
    free(plan->goals);
    *plan = (TurnPlan){0};
}

// A distance to the enemy says nothing of walls, so the goals are the very cells to fire from where that can be.
// A large unit would end on covering such a cell, which is not the same as standing there.
static bool aim_at(TurnPlan *plan, const fr_grid *grid, const fr_unit *enemy, fr_query *query) {
    const fr_unit_type *type = plan->unit.type;
    const bool lists = type->needs_sight && unit_size(&plan->unit) == 1 && type->attack_max <= LONGEST_LISTED_RANGE;
    const int margin = lists ? type->attack_max : 0;
    const int side = unit_size(enemy) + 2 * margin;
    const fr_point corner = {enemy->at.x - margin, enemy->at.y - margin};
    if (!GROW(plan->goals, plan->goal_capacity, (size_t)side * (size_t)side)) {
        return false;
    }
    FOR_COVERED_CELLS(corner, side, cell) {
        if (!lists || hits_unit(grid, &(fr_unit){type, plan->unit.team, cell}, cell, enemy)) {
            plan->goals[query->goal_count++] = cell;
        }
    }
    query->goals = plan->goals;
    query->within_min = lists ? 0 : type->attack_min;
    query->within_max = lists ? 0 : type->attack_max;
    return true;
}

void turn_plan_begin(TurnPlan *plan, const Stage *stage, const fr_range_query *mover, fr_point cell,
                     const fr_unit *enemy) {
    plan->unit = mover->unit;
    plan->path = (fr_path){.outcome = FR_UNREACHABLE};
    fr_query query = {
        .unit = &plan->unit, .board = mover->board, .turns = true, .zone_of_control = mover->zone_of_control};
    fr_status status = plan->search ? FR_OK : fr_search_create(stage->grid, &plan->search);
    if (!enemy) {
        query.goal = cell;
    } else if (!aim_at(plan, stage->grid, enemy, &query)) {
        status = FR_OUT_OF_MEMORY;
    } else if (query.goal_count == 0) {
        job_clear(&plan->job);
        return;
    }
    job_start(&plan->job, grid_is_small(stage->grid), status == FR_OK ? fr_search_begin(plan->search, &query) : status);
}

static fr_status plan_slice(void *self, uint64_t expansions) {
    TurnPlan *plan = self;
    const fr_status status = fr_search_advance(plan->search, expansions);
    if (status == FR_RUNNING && fr_search_counts(plan->search).expanded > MOST_PLAN_EXPANSIONS) {
        plan->path.outcome = FR_TOO_FAR;
        return FR_OK;
    }
    return status == FR_OK ? fr_search_path(plan->search, &plan->path) : status;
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

// From far off, a number that would touch a later one is left out.
void turn_plan_draw(const TurnPlan *plan, const Stage *stage) {
    const MapView *map = stage->map;
    const float radius = clamped(map->cell * 0.33F, 8, 16);
    const float spacing = plan->path.turns < 100 ? 2 * radius : 5 * radius;
    route_draw(stage, &plan->unit, &plan->path);
    // A cost or a count on the route would be taken for the number of a turn.
    for (size_t i = 0; i < plan->path.length && map->cell >= DETAIL_CELL; i++) {
        map_cover(map, map_cell_centre(map, plan->path.cells[i]), 0);
    }
    Vec later = {-INFINITY, -INFINITY};
    for (size_t turn = plan->path.turns; turn > 0; turn--) {
        const Vec at = map_cell_centre(map, plan->path.stops[turn - 1]);
        if (map_shows(map, plan->path.stops[turn - 1]) && hypotf(at.x - later.x, at.y - later.y) >= spacing) {
            draw_stop(stage, at, radius, turn);
            later = at;
        }
    }
}
