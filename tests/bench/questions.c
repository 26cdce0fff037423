#include "bench/questions.h"

enum { MOST_LISTED = 1024, FIELD_BOUND = 9 };

const Feature path_options[PATH_OPTIONS] = {
    {"4 goals", ask_path, WITH_GOALS},
    {"within", ask_path, WITH_WITHIN},
    {"limit", ask_path, WITH_LIMIT},
    {"avoid", ask_path, WITH_AVOID},
    {"unit", ask_path, WITH_UNIT},
    {"nearest, on a tree", ask_path, WITH_TREE},
    {"nearest, on a boulder", ask_path, WITH_BOULDER},
    {"weight", ask_path, WITH_WEIGHT},
    {"turns", ask_path, WITH_UNIT | WITH_TURNS},
    {"straight", ask_path, WITH_STRAIGHT},
    {"smooth", ask_path, WITH_SMOOTH},
};

static const fr_board *board_for(const Arena *arena, unsigned options) {
    return arena->boards[(options & WITH_SIGHT) != 0][(options & WITH_ALLIES) != 0];
}

static fr_unit unit_for(const Arena *arena, const Errand *errand, unsigned options) {
    return (fr_unit){&arena->types[(options & WITH_SIGHT) != 0], 0, errand->start};
}

// For an option that a reference does without.
static bool uses(unsigned options, unsigned option) {
    return (options & (option | AS_REFERENCE)) == option;
}

static fr_queue queue_for(unsigned options) {
    return options & AS_REFERENCE ? FR_QUEUE_HEAP : FR_QUEUE_DEFAULT;
}

static void read_cells(Arena *arena, const fr_point *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        arena->read += (uint64_t)(cells[i].x + cells[i].y);
    }
}

// Returns their number.
static size_t read_zone(Arena *arena, const fr_zone *zone, unsigned options) {
    fr_point cells[MOST_LISTED];
    size_t count = 0;
    if (uses(options, WITH_ONE_CALL)) {
        count = fr_zone_cells(zone, cells, MOST_LISTED);
    } else {
        for (size_t cursor = 0; count < MOST_LISTED && fr_zone_next(zone, &cursor, &cells[count]);) {
            count++;
        }
    }
    bench_require(count < MOST_LISTED, "a zone is too large");
    read_cells(arena, cells, count);
    return count;
}

static void set_goal(fr_query *query, const Errand *errand, unsigned options) {
    query->nearest = options & (WITH_TREE | WITH_BOULDER);
    if (options & WITH_GOALS) {
        query->goals = errand->goals;
        query->goal_count = ERRAND_GOALS;
    } else if (query->nearest) {
        query->goal = options & WITH_TREE ? errand->tree : errand->boulder;
    } else {
        query->goal = errand->goals[0];
    }
    if (options & WITH_WITHIN) {
        query->within_min = 2;
        query->within_max = 3;
    }
}

uint64_t ask_path(Arena *arena, const Errand *errand, unsigned options) {
    const fr_unit unit = unit_for(arena, errand, options);
    const bool weighted = uses(options, WITH_WEIGHT);
    fr_query query = {.start = errand->start,
                      .algorithm = options & AS_REFERENCE ? FR_DIJKSTRA : FR_AUTO,
                      .weighted = weighted,
                      .weight = weighted ? FR_COST(1.5) : 0,
                      .limited = options & WITH_LIMIT,
                      .limit = options & WITH_LIMIT ? errand->cost / FR_COST_ONE * FR_COST_ONE + FR_COST_ONE : 0,
                      .avoid = options & WITH_AVOID ? errand->avoid : NULL,
                      .avoid_count = options & WITH_AVOID ? ERRAND_AVOIDED : 0,
                      .unit = options & WITH_UNIT ? &unit : NULL,
                      .board = options & WITH_UNIT ? board_for(arena, options) : NULL,
                      .turns = options & WITH_TURNS,
                      .zone_of_control = options & WITH_TURNS,
                      .straight = options & WITH_STRAIGHT,
                      .smooth = options & WITH_SMOOTH};
    set_goal(&query, errand, options);
    fr_path path;
    bench_ok(fr_find_path(arena->search, &query, &path));
    bench_require(path.length > 0, "an errand has no path");
    read_cells(arena, path.cells, path.length);
    read_cells(arena, path.stops, path.turns);
    read_cells(arena, path.waypoints, path.waypoint_count);
    if (options & WITH_WEIGHT) {
        return 2 * path.cost <= 3 * errand->cost;
    }
    return query.turns ? path.turns + (uint64_t)path.left : path.bends + (uint64_t)path.cost;
}

static void copy_square(const Arena *arena, fr_point first, int side) {
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            arena->values[y * side + x] = fr_field_value(arena->search, (fr_point){first.x + x, first.y + y});
        }
    }
}

uint64_t ask_field(Arena *arena, const Errand *errand, unsigned options) {
    const fr_unit unit = unit_for(arena, errand, options);
    const fr_point source = errand->goals[0];
    const fr_field_query query = {&(fr_source){.cell = source},
                                  1,
                                  FR_FIELD_TO,
                                  .bounded = options & WITH_LIMIT,
                                  .bound = options & WITH_LIMIT ? FR_COST(FIELD_BOUND) : 0,
                                  .queue = queue_for(options),
                                  .avoid = options & WITH_AVOID ? errand->avoid : NULL,
                                  .avoid_count = options & WITH_AVOID ? ERRAND_AVOIDED : 0,
                                  .unit = options & WITH_UNIT ? &unit : NULL,
                                  .board = options & WITH_UNIT ? board_for(arena, options) : NULL};
    bench_ok(fr_field_compute(arena->search, &query));
    const int side = query.bounded ? 2 * FIELD_BOUND + 1 : fr_grid_width(arena->grid);
    if (uses(options, WITH_ONE_CALL)) {
        fr_field_values(arena->search, arena->values);
    } else {
        copy_square(
            arena, query.bounded ? (fr_point){source.x - FIELD_BOUND, source.y - FIELD_BOUND} : (fr_point){0, 0}, side);
    }
    uint64_t sum = 0;
    for (int i = 0; i < side * side; i++) {
        sum += (uint64_t)arena->values[i];
    }
    return sum;
}

static fr_unit find_range(Arena *arena, const Errand *errand, unsigned options) {
    const fr_range_query query = {unit_for(arena, errand, options), board_for(arena, options),
                                  .queue = queue_for(options)};
    bench_ok(fr_range_find(arena->range, &query));
    return query.unit;
}

uint64_t ask_range(Arena *arena, const Errand *errand, unsigned options) {
    find_range(arena, errand, options);
    return read_zone(arena, fr_range_moves(arena->range), options) * MOST_LISTED +
           read_zone(arena, fr_range_attacks(arena->range), options);
}

uint64_t ask_firing_positions(Arena *arena, const Errand *errand, unsigned options) {
    const fr_unit unit = find_range(arena, errand, options);
    fr_point cells[MOST_LISTED];
    size_t count = 0;
    if (uses(options, WITH_ONE_CALL)) {
        count = fr_range_firing_positions(arena->range, errand->goals[0], 1, cells, MOST_LISTED);
    } else {
        for (size_t cursor = 0; fr_zone_next(fr_range_moves(arena->range), &cursor, &cells[count]);) {
            count += fr_unit_can_hit(arena->grid, &unit, cells[count], errand->goals[0]);
        }
    }
    read_cells(arena, cells, count);
    return count;
}

// The enemies of team 0 that can hit a cell, by a range for each that is near enough.
static uint64_t count_threats(Arena *arena, const fr_board *board, fr_point cell) {
    size_t count;
    const fr_unit *units = fr_board_units(board, &count);
    uint64_t threats = 0;
    for (const fr_unit *unit = units; unit < units + count; unit++) {
        const int reach = ARENA_MOVE + unit->type->attack_max;
        if (abs(unit->at.x - cell.x) <= reach && abs(unit->at.y - cell.y) <= reach &&
            !fr_allied(fr_board_allies(board), 0, unit->team)) {
            bench_ok(fr_range_find(arena->range, &(fr_range_query){*unit, .board = board}));
            threats += fr_zone_has(fr_range_attacks(arena->range), cell);
        }
    }
    return threats;
}

uint64_t ask_threats(Arena *arena, const Errand *errand, unsigned options) {
    if (!uses(options, WITH_ONE_CALL)) {
        return count_threats(arena, board_for(arena, options), errand->start);
    }
    bench_ok(fr_danger_find(arena->danger, &(fr_danger_query){board_for(arena, options), .target = &errand->start}));
    size_t count;
    const size_t *threats = fr_danger_threats(arena->danger, &count);
    for (size_t i = 0; i < count; i++) {
        arena->read += threats[i];
    }
    return count;
}

uint64_t ask_danger(Arena *arena, const Errand *errand, unsigned options) {
    if (options & AS_REFERENCE) {
        return count_threats(arena, board_for(arena, options), errand->start);
    }
    bench_ok(fr_danger_find(arena->danger, &(fr_danger_query){.board = board_for(arena, options)}));
    const int side = fr_grid_width(arena->grid);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            arena->read += (uint64_t)fr_danger_at(arena->danger, (fr_point){x, y});
        }
    }
    return (uint64_t)fr_danger_at(arena->danger, errand->start);
}

// The errand's unit, and others of the same side on its goals.
static size_t gather_squad(const Arena *arena, const Errand *errand, unsigned options, fr_unit *squad) {
    size_t count = 0;
    squad[count++] = unit_for(arena, errand, options);
    for (int i = 0; i < ERRAND_GOALS; i++) {
        if (fr_grid_get(arena->grid, errand->goals[i]) != BENCH_WALL) {
            squad[count++] = (fr_unit){squad->type, uses(options, WITH_ALLIES) ? 2 : 0, errand->goals[i]};
        }
    }
    return count;
}

uint64_t ask_influence(Arena *arena, const Errand *errand, unsigned options) {
    fr_unit squad[1 + ERRAND_GOALS];
    const size_t count = gather_squad(arena, errand, options, squad);
    const fr_influence_query query = {squad, count, .radius = FR_DEFAULT_INFLUENCE_RADIUS, .queue = queue_for(options),
                                      .allies = *fr_board_allies(board_for(arena, options))};
    bench_ok(fr_influence_find(arena->influence, &query));
    return (uint64_t)fr_influence_at(arena->influence, errand->start);
}

uint64_t ask_sight(Arena *arena, const Errand *errand, unsigned options) {
    bench_ok(fr_sight_find(arena->sight, &(fr_sight_query){errand->start, .radius = ARENA_VISION}));
    return read_zone(arena, fr_sight_zone(arena->sight), options);
}

uint64_t ask_fog(Arena *arena, const Errand *errand, unsigned options) {
    fr_unit squad[1 + ERRAND_GOALS];
    const size_t count = gather_squad(arena, errand, options, squad);
    const fr_fog_query query = {squad, count, .allies = *fr_board_allies(board_for(arena, options))};
    bench_ok(fr_fog_update(arena->sight, &query, arena->fog));
    uint64_t visible = 0;
    for (int i = 0; i < ERRAND_AVOIDED; i++) {
        visible = 2 * visible + fr_zone_has(&arena->fog->visible, errand->avoid[i]);
    }
    return visible;
}

// Whether the way is clear. A shot is clear where Bresenham's line is, and wherever its end is seen.
uint64_t ask_shot(Arena *arena, const Errand *errand, unsigned options) {
    const fr_point to = errand->goals[0];
    fr_point cells[MOST_LISTED];
    const size_t count = uses(options, WITH_ONE_CALL)
                             ? fr_shot(arena->grid, errand->start, to, cells, MOST_LISTED)
                             : fr_line(FR_TILING_SQUARE, errand->start, to, cells, MOST_LISTED);
    bool clear = true;
    for (size_t i = 0; i < count; i++) {
        clear &= fr_grid_get(arena->grid, cells[i]) != BENCH_WALL;
    }
    if (options & AS_REFERENCE && !clear) {
        bench_ok(fr_sight_test(arena->sight, &(fr_sight_query){errand->start, .radius = FR_MAX_SIDE}, to, &clear));
    }
    return clear;
}

double feature_time(Arena *arena, Feature feature, int errands, uint64_t *digest) {
    feature.ask(arena, &arena->errands[arena->errand_count], feature.options);
    *digest = 0;
    double clock = bench_now_us();
    for (int i = 0; i < errands; i++) {
        *digest = *digest * 31 + feature.ask(arena, &arena->errands[i], feature.options);
    }
    return bench_lap(&clock) / errands;
}
