#include "core/survey.h"

static fr_point pick_cell(const PathWorld *world, uint64_t *random) {
    return cell_at(world, roll(random, world->width * world->height));
}

static uint64_t hash_run(fr_search *search, fr_status begun, bool stepped) {
    uint64_t hash = mix(0, begun);
    for (fr_event event; stepped && fr_search_next(search, &event) == FR_RUNNING;) {
        hash = mix(hash, (int64_t)hash_event(&event));
    }
    hash = mix(hash, fr_search_run(search));
    const fr_counts counts = fr_search_counts(search);
    return mix(mix(mix(hash, (int64_t)counts.expanded), (int64_t)counts.pushed), (int64_t)counts.comparisons);
}

uint64_t survey(const PathWorld *world, fr_search *search, uint64_t seed) {
    uint64_t random = seed;
    uint64_t hash = 0;
    for (int choice = 0; choice < 25; choice++) {
        fr_query query = {
            .algorithm = (fr_algorithm)(choice % 5), .queue = (fr_queue)(choice / 5), .extra = world->extra};
        query.start = pick_cell(world, &random);
        query.goal = pick_cell(world, &random);
        query.nearest = roll(&random, 2);
        const bool stepped = roll(&random, 4) == 0;
        hash = mix(hash, (int64_t)hash_run(search, fr_search_begin(search, &query), stepped));
        fr_path path;
        fr_search_path(search, &path);
        hash = mix(hash, (int64_t)hash_path(&path));
    }
    const fr_source source = {.cell = pick_cell(world, &random)};
    const fr_field_query field = {.sources = &source, .source_count = 1, .extra = world->extra};
    hash = mix(hash, (int64_t)hash_run(search, fr_field_begin(search, &field), false));
    hash = mix(hash, (int64_t)hash_run(search, fr_field_begin_flee(search, search), false));
    for (int i = 0; i < world->width * world->height; i++) {
        const fr_point cell = cell_at(world, i);
        hash = mix(mix(hash, fr_field_value(search, cell)), index_at(world, fr_field_flow(search, cell)));
    }
    return hash;
}

static uint64_t hash_points(uint64_t hash, const fr_point *points, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = mix(mix(hash, points[i].x), points[i].y);
    }
    return hash;
}

static void pick_options(fr_query *query, uint64_t *random) {
    query->goal_count = 1 + (size_t)roll(random, 3);
    query->avoid_count = (size_t)roll(random, 4);
    query->within_min = roll(random, 3) / 2;
    query->within_max = query->within_min + roll(random, 4) / 2;
    query->turns = roll(random, 3) == 0;
    if (query->turns) {
        query->zone_of_control = roll(random, 2);
        return;
    }
    query->nearest = roll(random, 2);
    query->straight = roll(random, 2);
    query->smooth = roll(random, 2);
    query->limited = roll(random, 4) == 0;
    query->limit = query->limited ? roll(random, 40) * FR_COST_ONE : 0;
}

uint64_t survey_options(const PathWorld *world, fr_search *search, uint64_t seed) {
    enum { UNITS = 12 };
    uint64_t random = seed;
    const fr_unit_type type = {.move = FR_COST(9.5)};
    fr_unit units[UNITS];
    size_t count = 0;
    fr_board *board;
    uint64_t hash = mix(0, fr_board_create(world->grid, &board));
    for (int i = 0; i < UNITS && board; i++) {
        units[count] = (fr_unit){.type = &type, .team = i % 3 / 2, .at = pick_cell(world, &random)};
        count += fr_board_set(board, units, count + 1, NULL) == FR_OK;
    }
    for (size_t i = 0; i < count; i++) {
        fr_point cells[6];
        for (int j = 0; j < 6; j++) {
            cells[j] = pick_cell(world, &random);
        }
        fr_query query = {.algorithm = i % 3 == 2 ? FR_DIJKSTRA : FR_AUTO,
                          .queue = i % 4 == 3 ? FR_QUEUE_HEAP : FR_QUEUE_DEFAULT,
                          .extra = world->extra,
                          .goals = cells,
                          .avoid = cells + 3,
                          .unit = &units[i],
                          .board = board};
        pick_options(&query, &random);
        const bool stepped = roll(&random, 4) == 0;
        hash = mix(hash, (int64_t)hash_run(search, fr_search_begin(search, &query), stepped));
        fr_path path;
        fr_search_path(search, &path);
        hash = mix(mix(mix(hash, (int64_t)hash_path(&path)), path.left), (int64_t)path.bends);
        hash = hash_points(hash_points(hash, path.stops, path.turns), path.waypoints, path.waypoint_count);
    }
    fr_board_destroy(board);
    return hash;
}
