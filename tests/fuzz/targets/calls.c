// Calls of the core library in any order, with good arguments and bad, on objects that are reused throughout.
#include "frontier/frontier.h"
#include "fuzz/targets/targets.h"

enum { TERRAINS = 4, UNITS = 4, LISTED_CELLS = 4, MOST_WIDTH = 70, MOST_HEIGHT = 12, MOST_CALLS = 200 };

typedef struct FuzzWorld {
    Choices choices;
    fr_grid *grid;
    fr_profile *profile;
    fr_search *searches[2];
    fr_search *referee;
    fr_heap *heap;
    fr_crowd *crowd;
    fr_board *board, *preview;
    fr_range *range;
    fr_danger *danger;
    fr_influence *layers[2];
    fr_sight *sight;
    fr_unit_type types[2];
    fr_cost extra[MOST_WIDTH * MOST_HEIGHT];
    fr_point goals[LISTED_CELLS], avoid[LISTED_CELLS];
    fr_unit traveller;
} FuzzWorld;

static int pick(FuzzWorld *world, int count) {
    return choose(&world->choices, count);
}

// Seldom one past the last value.
static int pick_enum(FuzzWorld *world, int count) {
    const int choice = pick(world, 256);
    return choice == 255 ? count : choice % count;
}

static fr_point pick_cell(FuzzWorld *world) {
    return choose_cell(&world->choices, world->grid);
}

static fr_search *pick_search(FuzzWorld *world) {
    return world->searches[pick(world, 2)];
}

static void edit_costs(FuzzWorld *world) {
    fr_terrain terrains[TERRAINS];
    fr_cost costs[TERRAINS];
    for (int i = 0; i < TERRAINS; i++) {
        costs[i] = choose_cost(&world->choices);
        terrains[i] = (fr_terrain){costs[i], pick(world, 2)};
    }
    const int count = TERRAINS - pick(world, 16) / 14;
    if (pick(world, 2)) {
        fr_grid_set_terrains(world->grid, terrains, count);
    } else {
        fr_profile_set_costs(world->profile, costs, count);
    }
}

static void edit_cells(FuzzWorld *world) {
    const int terrain = pick_enum(world, TERRAINS);
    for (int i = pick(world, 6); i >= 0; i--) {
        const fr_point cell = pick_cell(world);
        REQUIRE(fr_grid_set(world->grid, cell, terrain) != FR_OK || fr_grid_get(world->grid, cell) == terrain);
    }
}

static void edit_rules(FuzzWorld *world) {
    const fr_diagonal diagonal = (fr_diagonal)pick_enum(world, 4);
    const fr_corners corners = (fr_corners)pick_enum(world, 3);
    fr_grid_set_rules(world->grid, (fr_rules){diagonal, corners, (fr_reach)pick_enum(world, 3)});
}

static void edit_barriers(FuzzWorld *world) {
    const fr_point from = pick_cell(world);
    if (!fr_grid_contains(world->grid, from)) {
        REQUIRE(fr_grid_add_barrier(world->grid, (fr_barrier){.from = from}) == FR_OFF_MAP);
        return;
    }
    fr_point around[FR_MAX_NEIGHBOURS];
    const int count = fr_neighbours(fr_grid_tiling(world->grid), FR_DIAGONAL_1, from, around);
    const fr_point to = around[pick(world, count)];
    const int choice = pick(world, 3);
    if (choice == 2) {
        fr_grid_remove_barrier(world->grid, from, to);
        REQUIRE(!fr_grid_is_barred(world->grid, to, from));
    } else {
        const fr_status status = fr_grid_add_barrier(world->grid, (fr_barrier){from, to, choice});
        REQUIRE((status == FR_OK) == fr_grid_is_barred(world->grid, to, from));
    }
    fr_barrier barrier;
    for (size_t cursor = 0; fr_grid_next_barrier(world->grid, &cursor, &barrier);) {
        REQUIRE(fr_grid_is_barred(world->grid, barrier.to, barrier.from));
    }
}

static void edit_links(FuzzWorld *world) {
    fr_link link = {.from = pick_cell(world)};
    link.to = pick_cell(world);
    link.cost = choose_cost(&world->choices);
    link.one_way = pick(world, 2);
    if (pick(world, 3) > 0) {
        REQUIRE(fr_grid_add_link(world->grid, link) != FR_OK ||
                fr_grid_link_cost(world->grid, link.from, link.to) <= link.cost);
    } else {
        fr_grid_next_link(world->grid, &(size_t){0}, &link);
        fr_grid_remove_link(world->grid, link.to, link.from);
        REQUIRE(fr_grid_link_cost(world->grid, link.from, link.to) == FR_BLOCKED);
    }
}

static void draw_line(FuzzWorld *world) {
    const fr_point from = pick_cell(world);
    const fr_point to = pick_cell(world);
    const fr_tiling tiling = fr_grid_tiling(world->grid);
    fr_point cells[MOST_HEIGHT];
    if (fr_grid_contains(world->grid, from) && fr_grid_contains(world->grid, to)) {
        const size_t length = fr_line(tiling, from, to, cells, MOST_HEIGHT);
        REQUIRE(length <= (size_t)fr_distance(tiling, from, to) + 1);
        for (size_t i = 0; i < length && i < MOST_HEIGHT; i++) {
            REQUIRE(fr_grid_contains(world->grid, fr_from_axial(tiling, fr_to_axial(tiling, cells[i]))));
        }
    }
}

static void prepare(FuzzWorld *world) {
    fr_profile *profile = pick(world, 2) ? world->profile : NULL;
    const int choice = pick(world, 8);
    if (choice == 7) {
        fr_grid_unprepare(world->grid, profile);
    } else if (choice >= 4) {
        fr_grid_prepare_some(world->grid, profile, (uint64_t)pick(world, 256) * 8);
    } else {
        REQUIRE(fr_grid_prepare(world->grid, profile) == FR_OK);
        // A second call does what the first put off.
        REQUIRE(choice > 0 ||
                (fr_grid_prepare(world->grid, profile) == FR_OK && fr_grid_is_prepared(world->grid, profile)));
    }
}

static size_t pick_cells(FuzzWorld *world, fr_point *cells) {
    const size_t count = (size_t)pick(world, LISTED_CELLS + 1);
    for (size_t i = 0; i < count; i++) {
        cells[i] = pick_cell(world);
    }
    return count;
}

static void pick_options(FuzzWorld *world, fr_query *query) {
    const int ends = pick(world, 256);
    if (ends & 1) {
        query->goal = (fr_point){0, 0};
        query->goals = world->goals;
        query->goal_count = pick_cells(world, world->goals);
    }
    query->within_min = ends & 2 ? choose_distance(&world->choices) : 0;
    query->within_max = ends & 6 ? choose_distance(&world->choices) : 0;
    query->limited = (ends & 24) == 24;
    query->limit = query->limited ? choose_cost(&world->choices) : 0;
    query->avoid = world->avoid;
    query->avoid_count = ends & 32 ? pick_cells(world, world->avoid) : 0;
    if (ends & 64) {
        world->traveller = (fr_unit){&world->types[query->profile != NULL], 0, query->start};
        query->unit = &world->traveller;
        query->board = ends & 128 ? world->board : NULL;
    }
    const int manner = pick(world, 16);
    query->straight = manner < 8 ? manner & 1 : manner == 15;
    query->smooth = manner < 8 && manner & 2;
    query->turns = manner >= 8;
    query->zone_of_control = manner >= 12;
}

static fr_query pick_query(FuzzWorld *world) {
    fr_query query = {.start = pick_cell(world)};
    query.goal = pick_cell(world);
    query.algorithm = (fr_algorithm)pick_enum(world, 5);
    query.queue = (fr_queue)pick_enum(world, 5);
    const int choice = pick(world, 256);
    const int flags = choice % 32;
    query.profile = flags & 1 ? world->profile : NULL;
    query.nearest = flags & 2;
    query.extra = flags >= 28 ? world->extra : NULL;
    query.weighted = flags / 4 == 6;
    query.weight = query.weighted ? choose_cost(&world->choices) : 0;
    if (choice >= 96) {
        pick_options(world, &query);
    }
    return query;
}

static void require_walkable(const FuzzWorld *world, const fr_query *query, const fr_path *path) {
    REQUIRE(path->length > 0 && path->cells[0].x == query->start.x && path->cells[0].y == query->start.y);
    const fr_unit arrived = {&(fr_unit_type){.profile = query->profile}, 0, path->cells[path->length - 1]};
    bool qualifies = false;
    for (size_t i = 0; i < (query->goals ? query->goal_count : 1); i++) {
        const int distance = fr_unit_distance(world->grid, &arrived, query->goals ? query->goals[i] : query->goal);
        qualifies |= distance >= query->within_min && distance <= query->within_max;
    }
    REQUIRE(qualifies && (!query->limited || path->cost <= query->limit));
    REQUIRE(path->turns < path->length && path->bends < path->length && path->waypoint_count <= path->length);
    for (size_t i = 1; i < path->length; i++) {
        const fr_point from = path->cells[i - 1];
        const fr_point to = path->cells[i];
        const bool walks =
            fr_step_length(fr_grid_tiling(world->grid), fr_grid_rules(world->grid).diagonal, from, to) != FR_BLOCKED &&
            (fr_profile_body(query->profile).flies || !fr_grid_is_barred(world->grid, from, to));
        REQUIRE(walks || fr_grid_link_cost(world->grid, from, to) != FR_BLOCKED);
        REQUIRE(fr_grid_cost(world->grid, query->profile, path->cells[i]) != FR_BLOCKED);
    }
}

// Whatever came before, every exact method agrees with Dijkstra's on the heap.
static void find_path(FuzzWorld *world) {
    fr_query query = pick_query(world);
    fr_path path;
    if (fr_find_path(pick_search(world), &query, &path) != FR_OK) {
        return;
    }
    if (path.outcome == FR_FOUND) {
        require_walkable(world, &query, &path);
    }
    const bool exact = query.algorithm != FR_BFS && query.weight <= FR_COST_ONE;
    query.weighted = false;
    query.weight = 0;
    query.algorithm = FR_DIJKSTRA;
    query.queue = FR_QUEUE_HEAP;
    fr_path best;
    REQUIRE(fr_find_path(world->referee, &query, &best) == FR_OK);
    // A goal that is walled off may or may not be called too far.
    REQUIRE(best.outcome == path.outcome ||
            (query.limited && best.outcome >= FR_UNREACHABLE && path.outcome >= FR_UNREACHABLE));
    REQUIRE(!exact || query.turns || path.cost == best.cost);
    REQUIRE(path.turns == best.turns && path.left == best.left &&
            (path.outcome != FR_FOUND || path.bends == best.bends));
}

static void begin_path(FuzzWorld *world) {
    const fr_query query = pick_query(world);
    fr_search_begin(pick_search(world), &query);
}

static void begin_field(FuzzWorld *world) {
    fr_source sources[3];
    fr_field_query query = {.sources = sources, .source_count = (size_t)pick(world, 4)};
    for (size_t i = 0; i < query.source_count; i++) {
        sources[i].cell = pick_cell(world);
        sources[i].value = pick(world, 2) ? choose_cost(&world->choices) : (pick(world, 3) - 1) * FR_MAX_VALUE;
    }
    const fr_query like = pick_query(world);
    query.queue = like.queue;
    query.profile = like.profile;
    query.extra = like.extra;
    query.avoid = like.avoid;
    query.avoid_count = like.avoid_count;
    query.unit = like.unit;
    query.board = like.board;
    query.direction = (fr_field_direction)pick_enum(world, 2);
    query.bounded = like.nearest;
    query.survives_edits = pick(world, 2);
    query.bound = choose_cost(&world->choices);
    query.bound = query.bounded || like.extra ? query.bound : 0; // seldom a bound without its flag
    fr_search *search = pick_search(world);
    (pick(world, 2) ? fr_field_begin : fr_field_compute)(search, &query);
}

static void drive_search(FuzzWorld *world) {
    fr_search *search = pick_search(world);
    const int count = pick(world, 40);
    fr_event event;
    switch (pick(world, 8)) {
    case 0:
        for (int i = 0; i < count && fr_search_next(search, &event) == FR_RUNNING; i++) {
        }
        break;
    case 1:
        for (int i = 0; i < count && fr_search_back(search); i++) {
        }
        break;
    case 2:
        fr_search_advance(search, (uint64_t)count);
        break;
    case 3:
        fr_search_run(search);
        break;
    case 4:
        fr_search_copy(search, pick_search(world));
        break;
    case 5:
        (count % 2 ? fr_field_begin_repair : fr_field_repair)(search);
        break;
    case 6:
        fr_field_note_extra(search, pick_cell(world));
        break;
    default:
        fr_field_begin_flee(search, pick_search(world));
    }
}

// The agents stand in a block, which may hang off the map.
static void step_crowd(FuzzWorld *world, const fr_search *field, fr_point corner) {
    enum { SIDE = 3, AGENTS = SIDE * SIDE };
    fr_point agents[AGENTS];
    for (int i = 0; i < AGENTS; i++) {
        agents[i] = (fr_point){corner.x % MOST_WIDTH + i % SIDE, corner.y % MOST_HEIGHT + i / SIDE};
    }
    size_t moved;
    REQUIRE(fr_crowd_step(world->crowd, field, agents, AGENTS, &moved) == FR_OK || moved == 0);
    for (int i = 0; i < AGENTS; i++) {
        for (int other = 0; other < i; other++) {
            REQUIRE(agents[i].x != agents[other].x || agents[i].y != agents[other].y);
        }
    }
}

static void look_into_search(FuzzWorld *world) {
    fr_search *search = pick_search(world);
    const fr_point cell = pick_cell(world);
    const fr_cell seen = fr_search_cell(search, cell);
    REQUIRE(seen.state == FR_UNSEEN || fr_grid_contains(world->grid, seen.parent));
    fr_entry entries[8];
    const size_t queued = fr_search_entries(search, entries, 8);
    for (size_t i = 0; i < queued && i < 8; i++) {
        REQUIRE(fr_grid_contains(world->grid, entries[i].cell));
    }
    fr_path path;
    fr_search_route(search, cell, &path);
    fr_search_path(search, &path);
    fr_search_counts(search);
    fr_search_unread(search);
    fr_search_estimate(search, cell);
    const fr_point bend = fr_search_bend(search, cell);
    REQUIRE(seen.state == FR_UNSEEN || fr_grid_contains(world->grid, bend));
    fr_field_flee_start(fr_field_value(search, cell));
    fr_cost values[MOST_WIDTH * MOST_HEIGHT];
    fr_field_values(search, values);
    REQUIRE(!fr_grid_contains(world->grid, cell) ||
            values[cell.y * fr_grid_width(world->grid) + cell.x] == fr_field_value(search, cell));
    fr_point touched;
    REQUIRE(fr_field_touched(search, &touched, 1) == 0 || fr_grid_contains(world->grid, touched));
    fr_field_flow(search, cell);
    fr_field_climb(search, cell);
    step_crowd(world, search, cell);
}

static void use_heap(FuzzWorld *world) {
    fr_entry first;
    fr_entry second;
    fr_event event;
    if (pick(world, 4) < 3) {
        const fr_cost priority = choose_cost(&world->choices);
        fr_heap_push(world->heap, priority, pick_cell(world));
    } else if (fr_heap_pop(world->heap, &first) && fr_heap_pop(world->heap, &second)) {
        REQUIRE(first.priority < second.priority || (first.priority == second.priority && first.order < second.order));
    }
    for (int i = pick(world, 6); i > 0 && fr_heap_next(world->heap, &event); i--) {
        fr_heap_entries(world->heap, &first, 1);
    }
}

static fr_unit_type pick_type(FuzzWorld *world) {
    fr_unit_type type = {.profile = pick(world, 2) ? world->profile : NULL};
    type.move = choose_cost(&world->choices);
    type.attack_min = choose_distance(&world->choices);
    type.attack_max = choose_distance(&world->choices);
    type.vision = choose_distance(&world->choices);
    type.fires_in_place = pick(world, 2);
    type.needs_sight = pick(world, 2);
    type.strength = type.damage = choose_cost(&world->choices);
    return type;
}

static void set_board(FuzzWorld *world) {
    fr_unit units[UNITS];
    const size_t count = (size_t)pick(world, UNITS + 1);
    for (size_t i = 0; i < count; i++) {
        units[i] = (fr_unit){.type = &world->types[i % 2], .team = pick_enum(world, FR_MAX_TEAMS)};
        units[i].at = pick_cell(world);
    }
    fr_allies allies = *fr_board_allies(world->board);
    int group[2] = {pick_enum(world, FR_MAX_TEAMS)};
    group[1] = pick(world, FR_MAX_TEAMS);
    fr_board_set_allies(world->board, fr_allies_add(&allies, group, 2) == FR_OK ? &allies : NULL);
    size_t culprit;
    if (fr_board_set(world->board, units, count, &culprit) == FR_OK && count > 0) {
        REQUIRE(fr_board_team_at(world->board, units[0].at) == units[0].team);
    }
}

static void move_unit(FuzzWorld *world) {
    size_t count;
    const fr_unit *units = fr_board_units(world->board, &count);
    const size_t mover = (size_t)pick(world, UNITS);
    const fr_point from = mover < count ? units[mover].at : pick_cell(world);
    const fr_point to = pick_cell(world);
    const int team = fr_board_team_at(world->board, from);
    const bool lifts = pick(world, 4) == 0;
    fr_board *copy = pick(world, 2) ? world->board : world->preview;
    if (fr_board_copy_moved(copy, world->board, from, lifts ? NULL : &to) == FR_OK) {
        REQUIRE(team >= 0 && fr_board_team_at(copy, lifts ? from : to) == (lifts ? -1 : team));
    }
}

// Each leaves a search that later calls drive while the board, the grid and the profile change.
static void begin_for_unit(FuzzWorld *world) {
    const fr_unit unit = {&world->types[0], 0, pick_cell(world)};
    fr_search *search = pick(world, 8) == 7 ? fr_range_search(world->range) : pick_search(world);
    const fr_influence_query spread = {.radius = choose_cost(&world->choices)};
    const fr_status status =
        pick(world, 2) ? fr_search_begin_spread(search, &spread, &unit)
                       : fr_search_begin_range(search, &(fr_range_query){.unit = unit, .board = world->board});
    fr_path path;
    REQUIRE(status == FR_OK || fr_search_path(search, &path) != FR_OK);
}

static void find_range(FuzzWorld *world) {
    const fr_unit_type type = pick_type(world);
    fr_range_query query = {.unit = {&type, pick(world, 2), {0, 0}}, .board = world->board};
    query.unit.at = pick_cell(world);
    query.zone_of_control = pick(world, 2);
    query.queue = (fr_queue)pick_enum(world, 5);
    if (fr_range_find(world->range, &query) != FR_OK) {
        REQUIRE(fr_zone_count(fr_range_moves(world->range)) == 0);
        return;
    }
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(fr_range_attacks(world->range), &cursor, &cell);) {
        REQUIRE(fr_grid_contains(world->grid, cell));
    }
    fr_point cells[3];
    cell = pick_cell(world);
    REQUIRE((fr_range_firing_positions(world->range, cell, 1, cells, 3) > 0) ==
            fr_zone_has(fr_range_attacks(world->range), cell));
    REQUIRE((fr_shot(world->grid, query.unit.at, cell, cells, 3) > 0) == fr_grid_contains(world->grid, cell));
    fr_path route;
    REQUIRE(fr_range_route(world->range, cell, &route) == FR_OK);
    if (fr_zone_has(fr_range_moves(world->range), cell)) {
        const fr_point target = pick_cell(world);
        REQUIRE(!fr_unit_can_hit(world->grid, &query.unit, cell, target) ||
                fr_zone_has(fr_range_attacks(world->range), target));
        REQUIRE(route.cost == fr_range_cost(world->range, cell) && route.cost <= type.move);
        REQUIRE(fr_range_walk(&query, &route) == route.length - 1);
    }
}

static void find_danger(FuzzWorld *world) {
    fr_danger_query query = {world->board, pick_enum(world, FR_MAX_TEAMS), .zone_of_control = true};
    size_t count;
    const fr_unit *units = fr_board_units(world->board, &count);
    if (count > 0 && pick(world, 2)) {
        query.lifted = &units[count - 1];
        query.team = units[0].team;
    }
    const fr_point target = pick_cell(world);
    if (pick(world, 2)) {
        query.target = &target;
        query.target_size = pick_enum(world, FR_MAX_BODY_SIZE + 1);
    }
    // Now and then the last query goes on instead, whatever has changed since.
    if (pick(world, 4) == 3 || fr_danger_begin(world->danger, &query) == FR_OK) {
        fr_danger_advance(world->danger, (uint64_t)pick(world, 256));
    }
    fr_danger_threats(world->danger, &count);
    REQUIRE(count <= UNITS && (size_t)fr_danger_at(world->danger, pick_cell(world)) <= count);
}

static void use_influence(FuzzWorld *world) {
    fr_influence *layer = world->layers[pick(world, 2)];
    const fr_influence *other = world->layers[pick(world, 2)];
    const fr_cost number = choose_cost(&world->choices);
    const fr_unit_type type = pick_type(world);
    const fr_unit units[] = {{&type, 0, pick_cell(world)}, {&world->types[0], 0, {1, 1}}};
    fr_influence_query query = {.units = units, .count = 2, .radius = number, .by_steps = pick(world, 2)};
    query.layer = (fr_layer)pick_enum(world, 3);
    query.combine = (fr_combine)pick_enum(world, 3);
    switch (pick(world, 4)) {
    case 0:
        fr_influence_add(layer, other, number);
        break;
    case 1:
        fr_influence_decay(layer, other, number);
        break;
    default:
        fr_influence_find(layer, &query);
    }
    fr_influence_control(fr_influence_at(layer, units[0].at), fr_influence_at(other, units[0].at), number);
}

static void use_sight(FuzzWorld *world) {
    fr_sight_query query = {.viewer = pick_cell(world)};
    query.radius = choose_distance(&world->choices);
    query.algorithm = (fr_sight_algorithm)pick_enum(world, 3);
    query.shape = (fr_shape)pick_enum(world, 3);
    fr_sight_event event;
    switch (pick(world, 4)) {
    case 0:
        fr_sight_begin(world->sight, &query);
        break;
    case 1:
        fr_sight_next(world->sight, &event);
        fr_sight_advance(world->sight, (uint64_t)pick(world, 8));
        break;
    default:
        REQUIRE((fr_sight_find(world->sight, &query) == FR_OK) == fr_sight_sees(world->sight, query.viewer));
    }
    const fr_zone *zone = fr_sight_zone(world->sight);
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(zone, &cursor, &cell);) {
        REQUIRE(fr_grid_contains(world->grid, cell) && fr_sight_sees(world->sight, cell));
    }
    fr_sight_blocker(world->sight, pick_cell(world), &cell);
}

static void ask_beside_the_view(FuzzWorld *world) {
    const size_t in_view = fr_zone_count(fr_sight_zone(world->sight));
    uint64_t words[2][2 * MOST_HEIGHT] = {{0}};
    const fr_fog fog = {{0, 0, MOST_WIDTH, pick(world, MOST_HEIGHT + 1), words[0]},
                        {0, 0, MOST_WIDTH, MOST_HEIGHT / 2, words[1]}};
    fr_fog_query team = {.team = pick_enum(world, FR_MAX_TEAMS)};
    team.units = fr_board_units(world->board, &team.count);
    fr_fog_update(world->sight, &team, &fog);
    REQUIRE(fr_zone_count(&fog.seen) <= fr_zone_count(&fog.visible));
    fr_sight_query query = {.viewer = pick_cell(world)};
    query.radius = choose_distance(&world->choices);
    bool visible;
    REQUIRE(fr_sight_test(world->sight, &query, pick_cell(world), &visible) == FR_OK || !visible);
    REQUIRE(fr_zone_count(fr_sight_zone(world->sight)) == in_view);
}

static void create_world(FuzzWorld *world) {
    const fr_terrain terrains[TERRAINS] = {
        {FR_COST(1), false}, {FR_BLOCKED, true}, {FR_COST(2), false}, {FR_COST(1), true}};
    const int width = 1 + pick(world, MOST_WIDTH);
    fr_grid_desc desc = {
        .width = width, .height = 1 + pick(world, MOST_HEIGHT), .terrains = terrains, .terrain_count = TERRAINS};
    const int kind = pick(world, 128);
    desc.tiling = kind % 8 <= FR_TILING_HEX_EVEN_Q && kind >= 64 ? (fr_tiling)(kind % 8) : FR_TILING_SQUARE;
    const fr_body body = {kind / 8 % 4 == 3 ? 2 + kind % 3 : 1, kind % 5 == 4};
    REQUIRE(fr_grid_create(&desc, &world->grid) == FR_OK);
    const fr_grid *grid = world->grid;
    REQUIRE(fr_profile_create_for(world->grid, body, NULL, 0, &world->profile) == FR_OK);
    REQUIRE(fr_search_create(grid, &world->referee) == FR_OK && fr_heap_create(NULL, &world->heap) == FR_OK);
    REQUIRE(fr_board_create(grid, &world->board) == FR_OK && fr_range_create(grid, &world->range) == FR_OK);
    REQUIRE(fr_board_create(grid, &world->preview) == FR_OK && fr_crowd_create(grid, &world->crowd) == FR_OK);
    REQUIRE(fr_danger_create(grid, &world->danger) == FR_OK && fr_sight_create(grid, &world->sight) == FR_OK);
    for (int i = 0; i < 2; i++) {
        REQUIRE(fr_search_create(grid, &world->searches[i]) == FR_OK);
        REQUIRE(fr_influence_create(grid, &world->layers[i]) == FR_OK);
        world->types[i] =
            (fr_unit_type){i ? world->profile : NULL, FR_COST(4), i, 2, i, 3, FR_COST(1), FR_COST(2), 0, i};
    }
    for (int i = 0; i < MOST_WIDTH * MOST_HEIGHT; i++) {
        world->extra[i] = i % 7 * FR_COST(0.37);
    }
}

static void destroy_world(FuzzWorld *world) {
    fr_grid_destroy(world->grid); // first, since that is allowed
    fr_profile_destroy(world->profile);
    fr_search_destroy(world->referee);
    fr_heap_destroy(world->heap);
    fr_crowd_destroy(world->crowd);
    fr_board_destroy(world->board);
    fr_board_destroy(world->preview);
    fr_range_destroy(world->range);
    fr_danger_destroy(world->danger);
    fr_sight_destroy(world->sight);
    for (int i = 0; i < 2; i++) {
        fr_search_destroy(world->searches[i]);
        fr_influence_destroy(world->layers[i]);
    }
}

void fuzz_calls(const uint8_t *data, size_t size) {
    static void (*const calls[])(FuzzWorld *) = {
        edit_cells, edit_cells,     edit_costs,          edit_rules,    prepare,       find_path,
        find_path,  begin_path,     begin_field,         drive_search,  drive_search,  look_into_search,
        use_heap,   set_board,      find_range,          find_danger,   use_influence, use_sight,
        move_unit,  begin_for_unit, ask_beside_the_view, edit_barriers, edit_links,    draw_line};
    FuzzWorld world = {.choices = {data, size}};
    create_world(&world);
    for (int i = 0; i < MOST_CALLS && world.choices.size > 0; i++) {
        calls[pick(&world, (int)(sizeof calls / sizeof *calls))](&world);
    }
    destroy_world(&world);
}
