#include "survey.h"

#define TRY(call)                  \
    do {                           \
        fr_status status = (call); \
        if (status != FR_OK) {     \
            return status;         \
        }                          \
    } while (0)

static void mix(TacticsSurvey *survey, int64_t number) {
    survey->hash = (survey->hash ^ (uint64_t)number) * UINT64_C(0x100000001b3);
    survey->hash ^= survey->hash >> 29;
}

static void mix_zone(TacticsSurvey *survey, const fr_zone *zone) {
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(zone, &cursor, &cell);) {
        mix(survey, cell.y * WORLD_SIDE + cell.x);
    }
}

static fr_status survey_unit(TacticsSurvey *survey, const TacticsWorld *world, size_t index) {
    const fr_unit *unit = &world->units[index];
    TRY(fr_range_find(survey->range, &(fr_range_query){*unit, survey->board, world->zone_of_control, FR_QUEUE_HEAP}));
    mix_zone(survey, fr_range_attacks(survey->range));
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(fr_range_moves(survey->range), &cursor, &cell);) {
        fr_path route;
        TRY(fr_range_route(survey->range, cell, &route));
        mix(survey, route.cost);
        mix(survey, route.cells[route.length / 2].x);
    }
    fr_sight_query look = {unit->at, 2 * unit->type->vision, (fr_sight_algorithm)(index % 3),
                           (fr_shape)(index / 3 % 3)};
    TRY(fr_sight_find(survey->sight, &look));
    mix_zone(survey, fr_sight_zone(survey->sight));
    return FR_OK;
}

static fr_status survey_team(TacticsSurvey *survey, const TacticsWorld *world, int team) {
    fr_influence_query query = {.units = world->units, .count = world->count, .team = team, .radius = 7 * FR_COST_ONE};
    query.combine = (fr_combine)team;
    TRY(fr_danger_find(survey->danger,
                       &(fr_danger_query){survey->board, team, world->zone_of_control, .lifted = NULL}));
    TRY(fr_influence_find(survey->fresh, &query));
    TRY(fr_influence_decay(survey->memory, survey->fresh, FR_COST_ONE * 7 / 10));
    TRY(fr_influence_add(survey->memory, survey->fresh, -FR_COST_ONE * 3 / 10));
    for (int i = 0; i < world->width * world->height; i++) {
        fr_point cell = {i % world->width, i / world->width};
        mix(survey, fr_danger_at(survey->danger, cell));
        mix(survey, fr_influence_at(survey->memory, cell));
    }
    return FR_OK;
}

static fr_status create_missing(TacticsSurvey *survey, const fr_grid *grid) {
    TRY(survey->board ? FR_OK : fr_board_create(grid, &survey->board));
    TRY(survey->range ? FR_OK : fr_range_create(grid, &survey->range));
    TRY(survey->danger ? FR_OK : fr_danger_create(grid, &survey->danger));
    TRY(survey->fresh ? FR_OK : fr_influence_create(grid, &survey->fresh));
    TRY(survey->memory ? FR_OK : fr_influence_create(grid, &survey->memory));
    return survey->sight ? FR_OK : fr_sight_create(grid, &survey->sight);
}

// The calls that take memory of their own on first use. They add nothing to the hash.
static fr_status ask_extras(TacticsSurvey *survey, const TacticsWorld *world, const fr_unit *unit) {
    const fr_unit_type sniper = {
        .profile = unit->type->profile, .move = FR_MAX_MOVE, .attack_max = WORLD_SIDE, .needs_sight = true};
    bool visible = false;
    TRY(fr_danger_find(survey->danger,
                       &(fr_danger_query){survey->board, unit->team, world->zone_of_control, .lifted = unit}));
    TRY(fr_range_find(survey->range, &(fr_range_query){.unit = {&sniper, unit->team, unit->at}}));
    TRY(survey->fog ? FR_OK : fr_fog_create(world->grid, &survey->fog));
    return fr_sight_test(survey->sight, &(fr_sight_query){.viewer = unit->at, .radius = 5}, (fr_point){0, 0}, &visible);
}

fr_status survey_run(TacticsSurvey *survey, const TacticsWorld *world) {
    survey->hash = 1;
    TRY(create_missing(survey, world->grid));
    TRY(fr_board_set(survey->board, world->units, world->count, NULL));
    fr_influence_clear(survey->memory);
    for (size_t i = 0; i < world->count; i++) {
        TRY(survey_unit(survey, world, i));
    }
    for (int team = 0; team < 3; team++) {
        TRY(survey_team(survey, world, team));
    }
    return world->count > 0 ? ask_extras(survey, world, &world->units[0]) : FR_OK;
}

void survey_destroy(TacticsSurvey *survey) {
    fr_board_destroy(survey->board);
    fr_range_destroy(survey->range);
    fr_danger_destroy(survey->danger);
    fr_influence_destroy(survey->fresh);
    fr_influence_destroy(survey->memory);
    fr_fog_destroy(survey->fog);
    fr_sight_destroy(survey->sight);
}
