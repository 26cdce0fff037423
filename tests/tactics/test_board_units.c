// Ranges, danger, influence and fog on every kind of board, against the plain rules.
#include "support/suite.h"
#include "tactics/plain_board.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PLACED = 6, GROUPS = 2 };

typedef struct Skirmish {
    PlainBoard *board;
    fr_board *placed;
    fr_unit_type types[BOARD_MOVERS];
    fr_unit units[MOST_PLACED];
    size_t count;
    bool zone_of_control;
    fr_reach reach;
    int team;              // whose danger, influence and fog are asked for
    int groups[GROUPS][2]; // of allies
    fr_allies allies;
    fr_sight *sight;
} Skirmish;

static bool are_friends(const Skirmish *skirmish, int team, int other) {
    bool friends = team == other;
    for (int i = 0; i < GROUPS; i++) {
        const int *group = skirmish->groups[i];
        friends |= (group[0] == team && group[1] == other) || (group[1] == team && group[0] == other);
    }
    return friends;
}

static const PlainMover *mover_of(const Skirmish *skirmish, const fr_unit *unit) {
    return &skirmish->board->movers[unit->type - skirmish->types];
}

// Between the nearest cells of a unit at a position and another unit.
static int distance_between(const Skirmish *skirmish, const fr_unit *unit, fr_point position, const fr_unit *other) {
    return plain_reach_between(skirmish->board, skirmish->reach, position, mover_of(skirmish, unit)->body.size,
                               other->at, mover_of(skirmish, other)->body.size);
}

static fr_status plain_placing(const Skirmish *skirmish, const fr_unit *unit, fr_point position) {
    for (const fr_unit *other = skirmish->units; other < skirmish->units + skirmish->count; other++) {
        if (other != unit && distance_between(skirmish, unit, position, other) == 0) {
            return FR_ON_OTHER_UNIT;
        }
    }
    return plain_entry(skirmish->board, mover_of(skirmish, unit), position) == FR_BLOCKED ? FR_ON_BLOCKED_CELL : FR_OK;
}

// Few enough that they meet as allies, and among them the first and the last.
static int any_team(PlainBoard *board) {
    static const int teams[] = {0, 1, 4, FR_MAX_TEAMS - 1};
    return teams[roll(&board->random, 4)];
}

// The units are on the board by now, and its marks must hold all the same.
static void choose_reach_and_allies(Skirmish *skirmish) {
    PlainBoard *board = skirmish->board;
    fr_rules rules = board->rules;
    rules.reach = skirmish->reach = (fr_reach)(board->tiling == FR_TILING_SQUARE ? roll(&board->random, 3) : 0);
    CHECK(fr_grid_set_rules(board->grid, rules) == FR_OK);
    for (int i = 0; i < GROUPS; i++) {
        skirmish->groups[i][0] = any_team(board);
        skirmish->groups[i][1] = any_team(board);
        CHECK(fr_allies_add(&skirmish->allies, skirmish->groups[i], 2) == FR_OK);
    }
    fr_board_set_allies(skirmish->placed, &skirmish->allies);
    skirmish->team = any_team(board);
}

static void begin_skirmish(Skirmish *skirmish, int seed) {
    PlainBoard *board = plain_board_create(seed);
    *skirmish = (Skirmish){.board = board, .zone_of_control = roll(&board->random, 2)};
    for (int i = 0; i < board->mover_count; i++) {
        fr_unit_type *type = &skirmish->types[i];
        *type = (fr_unit_type){.profile = board->movers[i].profile, .strength = FR_COST_ONE};
        type->move = roll(&board->random, 9) * FR_COST_ONE;
        type->attack_min = roll(&board->random, 5);
        type->attack_max = type->attack_min + roll(&board->random, seed % 5 ? 2 : 12);
        type->fires_in_place = roll(&board->random, 5) == 0;
        type->vision = roll(&board->random, 6);
        type->needs_sight = roll(&board->random, 2);
        plain_board_edit(board);
    }
    CHECK(fr_sight_create(board->grid, &skirmish->sight) == FR_OK);
    CHECK(fr_board_create(board->grid, &skirmish->placed) == FR_OK);
    for (int tries = 0; tries < 14 && skirmish->count < MOST_PLACED; tries++) {
        fr_unit *unit = &skirmish->units[skirmish->count];
        *unit = (fr_unit){&skirmish->types[tries % board->mover_count], any_team(board), {0, 0}};
        unit->at = plain_any_cell(board);
        const bool fits = plain_placing(skirmish, unit, unit->at) == FR_OK;
        CHECK((fr_board_set(skirmish->placed, skirmish->units, skirmish->count + 1, NULL) == FR_OK) == fits);
        skirmish->count += fits;
    }
    choose_reach_and_allies(skirmish);
}

static void end_skirmish(Skirmish *skirmish) {
    fr_sight_destroy(skirmish->sight);
    fr_board_destroy(skirmish->placed);
    plain_board_destroy(skirmish->board);
}

// The cost of each position where the unit can stop.
static void plain_stops(const Skirmish *skirmish, const fr_unit *unit, fr_cost *costs) {
    const PlainBoard *board = skirmish->board;
    bool closed[BOARD_CELLS] = {false};
    bool halting[BOARD_CELLS] = {false};
    for (const fr_unit *other = skirmish->units; other < skirmish->units + skirmish->count; other++) {
        for (int i = 0; i < board->count && !are_friends(skirmish, unit->team, other->team); i++) {
            const int distance = distance_between(skirmish, unit, plain_cell(board, i), other);
            closed[i] |= distance == 0;
            halting[i] |= distance == 1 && skirmish->zone_of_control;
        }
    }
    plain_flood(board, mover_of(skirmish, unit), (PlainFlood){.source = unit->at, .closed = closed, .halting = halting},
                costs);
    for (int i = 0; i < board->count; i++) {
        if (costs[i] > unit->type->move || plain_placing(skirmish, unit, plain_cell(board, i)) != FR_OK) {
            costs[i] = FR_BLOCKED;
        }
    }
}

// Whole fields of view, which other suites hold against the plain shadowcasters.
static void add_views(const Skirmish *skirmish, fr_point position, int size, int radius, bool *seen) {
    const PlainBoard *board = skirmish->board;
    for (int i = 0; i < size * size; i++) {
        const fr_sight_query query = {.viewer = {position.x + i % size, position.y + i / size}, .radius = radius};
        CHECK(fr_sight_find(skirmish->sight, &query) == FR_OK);
        for (int j = 0; j < board->count; j++) {
            seen[j] |= fr_sight_sees(skirmish->sight, plain_cell(board, j));
        }
    }
}

// Which cells a unit can hit from each position.
typedef struct Shots {
    bool hits[BOARD_CELLS][BOARD_CELLS];
} Shots;

static void plain_shots(const Skirmish *skirmish, const fr_unit *unit, fr_point from, bool *hits) {
    const PlainBoard *board = skirmish->board;
    const fr_unit_type *type = unit->type;
    const int size = mover_of(skirmish, unit)->body.size;
    if (type->needs_sight) {
        add_views(skirmish, from, size, INT32_MAX, hits);
    }
    for (int i = 0; i < board->count; i++) {
        const int distance = plain_reach(skirmish->board, skirmish->reach, from, size, plain_cell(board, i));
        hits[i] = (hits[i] || !type->needs_sight) && distance >= type->attack_min && distance <= type->attack_max &&
                  (!type->fires_in_place || same_cell(from, unit->at));
        CHECK(fr_unit_can_hit(board->grid, unit, from, plain_cell(board, i)) == hits[i]);
    }
}

static bool hits_any(const PlainBoard *board, const bool *hits, fr_point target, int size) {
    bool any = false;
    for (int i = 0; i < board->count; i++) {
        any |= hits[i] && plain_distance(board, target, size, plain_cell(board, i)) == 0;
    }
    return any;
}

static void expect_firing_positions(PlainBoard *board, const fr_range *range, const fr_cost *stops,
                                    const Shots *shots) {
    const fr_point target = plain_any_cell(board);
    const int size = board->tiling == FR_TILING_SQUARE ? 1 + roll(&board->random, 3) : 1;
    fr_point wanted[BOARD_CELLS];
    size_t count = 0;
    for (int i = 0; i < board->count; i++) {
        if (stops[i] != FR_BLOCKED && hits_any(board, shots->hits[i], target, size)) {
            size_t slot = count++;
            for (; slot > 0 && stops[plain_index(board, wanted[slot - 1])] > stops[i]; slot--) {
                wanted[slot] = wanted[slot - 1];
            }
            wanted[slot] = plain_cell(board, i);
        }
    }
    fr_point found[BOARD_CELLS + 1];
    for (size_t capacity = 0; capacity <= count + 1; capacity += 1 + capacity / 3) {
        const size_t written = capacity < count ? capacity : count;
        found[written].x = -1;
        CHECK(fr_range_firing_positions(range, target, size, found, capacity) == count);
        CHECK(memcmp(found, wanted, written * sizeof *found) == 0 && found[written].x == -1);
    }
}

// Fills in the unit's attack zone.
static void expect_range(const Skirmish *skirmish, fr_range *range, const fr_unit *unit, bool *attacks) {
    PlainBoard *board = skirmish->board;
    const fr_range_query query = {*unit, skirmish->placed, skirmish->zone_of_control,
                                  (fr_queue)((board->seed + unit->at.x) % 5)};
    fr_cost stops[BOARD_CELLS];
    plain_stops(skirmish, unit, stops);
    static Shots shots;
    for (int i = 0; i < board->count; i++) {
        memset(shots.hits[i], 0, sizeof shots.hits[i]);
        if (stops[i] != FR_BLOCKED) {
            plain_shots(skirmish, unit, plain_cell(board, i), shots.hits[i]);
        }
        for (int j = 0; j < board->count; j++) {
            attacks[j] |= shots.hits[i][j];
        }
    }
    CHECK(fr_range_find(range, &query) == FR_OK && fr_search_begin_range(board->search, &query) == FR_OK);
    for (fr_event event; fr_search_next(board->search, &event) == FR_RUNNING;) {
    }
    for (int i = 0; i < board->count; i++) {
        const fr_point cell = plain_cell(board, i);
        CHECK(fr_range_cost(range, cell) == stops[i] && fr_zone_has(fr_range_attacks(range), cell) == attacks[i]);
        CHECK(fr_search_cell(board->search, cell).cost == fr_search_cell(fr_range_search(range), cell).cost);
        fr_path route;
        if (stops[i] != FR_BLOCKED) {
            CHECK(fr_range_route(range, cell, &route) == FR_OK && fr_range_walk(&query, &route) == route.length - 1);
            plain_expect_walk(board, mover_of(skirmish, unit), &route, unit->at);
        }
    }
    expect_firing_positions(board, range, stops, &shots);
}

static void move_someone(Skirmish *skirmish) {
    PlainBoard *board = skirmish->board;
    for (size_t i = 0; i < skirmish->count; i++) {
        fr_unit *unit = &skirmish->units[i];
        const fr_point to = i % 2 ? plain_any_cell(board) : (fr_point){unit->at.x, unit->at.y - (unit->at.y > 0)};
        const fr_status status = fr_board_copy_moved(skirmish->placed, skirmish->placed, unit->at, &to);
        CHECK(status == plain_placing(skirmish, unit, to));
        unit->at = status == FR_OK ? to : unit->at;
    }
}

typedef struct AttackZones {
    bool of[MOST_PLACED][BOARD_CELLS];
} AttackZones;

static void expect_danger(const Skirmish *skirmish, fr_danger *danger, const AttackZones *attacks,
                          const fr_point *target, int size) {
    PlainBoard *board = skirmish->board;
    const fr_danger_query query = {skirmish->placed, skirmish->team, skirmish->zone_of_control, NULL, target, size};
    const uint64_t slice = 1 + (uint64_t)roll(&board->random, 40);
    CHECK(fr_danger_begin(danger, &query) == FR_OK);
    size_t count;
    while (fr_danger_advance(danger, slice) == FR_RUNNING) {
        fr_danger_threats(danger, &count);
        CHECK(count == 0);
    }
    const size_t *threats = fr_danger_threats(danger, &count);
    size_t listed = 0;
    int counts[BOARD_CELLS] = {0};
    for (size_t i = 0; i < skirmish->count; i++) {
        if (!are_friends(skirmish, skirmish->team, skirmish->units[i].team) &&
            (!target || hits_any(board, attacks->of[i], *target, size))) {
            CHECK(listed < count && threats[listed++] == i);
            for (int j = 0; j < board->count; j++) {
                counts[j] += attacks->of[i][j];
            }
        }
    }
    CHECK(listed == count);
    for (int i = 0; i < board->count; i++) {
        CHECK(fr_danger_at(danger, plain_cell(board, i)) == counts[i]);
    }
}

START_TEST(ranges_and_danger_follow_the_rules) {
    for (int seed = 0; seed < 2 * BOARD_MIXES; seed++) {
        Skirmish skirmish;
        begin_skirmish(&skirmish, seed);
        PlainBoard *board = skirmish.board;
        fr_range *range;
        fr_danger *danger;
        CHECK(fr_range_create(board->grid, &range) == FR_OK && fr_danger_create(board->grid, &danger) == FR_OK);
        move_someone(&skirmish);
        AttackZones attacks = {0};
        for (size_t i = 0; i < skirmish.count; i++) {
            expect_range(&skirmish, range, &skirmish.units[i], attacks.of[i]);
        }
        expect_danger(&skirmish, danger, &attacks, NULL, 0);
        for (int i = 0; i < 8; i++) {
            const fr_point target = plain_any_cell(board);
            expect_danger(&skirmish, danger, &attacks, &target, board->tiling == FR_TILING_SQUARE ? 1 + i % 4 : 1);
        }
        fr_danger_destroy(danger);
        fr_range_destroy(range);
        end_skirmish(&skirmish);
    }
}
END_TEST

// With a strength of 1, a share is what is left of the radius, over the radius.
static void add_plain_shares(const Skirmish *skirmish, const fr_influence_query *query, const fr_unit *unit,
                             fr_cost *left) {
    const PlainBoard *board = skirmish->board;
    const PlainMover *mover = mover_of(skirmish, unit);
    fr_cost costs[BOARD_CELLS];
    plain_flood(board, mover, (PlainFlood){.source = unit->at, .by_steps = query->by_steps}, costs);
    for (int i = 0; i < board->count; i++) {
        fr_cost cheapest = query->radius;
        for (int j = 0; j < board->count; j++) {
            if (costs[j] < cheapest &&
                plain_distance(board, plain_cell(board, j), mover->body.size, plain_cell(board, i)) == 0) {
                cheapest = costs[j];
            }
        }
        left[i] += query->radius - cheapest;
    }
}

START_TEST(influence_comes_from_the_cheapest_position_that_covers_a_cell) {
    for (int seed = 0; seed < BOARD_MIXES; seed++) {
        Skirmish skirmish;
        begin_skirmish(&skirmish, seed);
        const PlainBoard *board = skirmish.board;
        const fr_influence_query query = {.team = skirmish.team,
                                          .allies = skirmish.allies,
                                          .enemies = seed % 2,
                                          .units = skirmish.units,
                                          .count = skirmish.count,
                                          .radius = FR_COST(5),
                                          .by_steps = seed % 4 == 0};
        fr_cost left[BOARD_CELLS] = {0};
        for (size_t i = 0; i < skirmish.count; i++) {
            if (are_friends(&skirmish, skirmish.team, skirmish.units[i].team) != query.enemies) {
                add_plain_shares(&skirmish, &query, &skirmish.units[i], left);
            }
        }
        fr_influence *influence;
        CHECK(fr_influence_create(board->grid, &influence) == FR_OK && fr_influence_find(influence, &query) == FR_OK);
        for (int i = 0; i < board->count; i++) {
            CHECK(fr_influence_at(influence, plain_cell(board, i)) == (left[i] + 4) / 5);
        }
        fr_influence_destroy(influence);
        end_skirmish(&skirmish);
    }
}
END_TEST

START_TEST(fog_lifts_wherever_a_covered_cell_of_an_ally_sees) {
    for (int seed = 0; seed < BOARD_MIXES; seed++) {
        Skirmish skirmish;
        begin_skirmish(&skirmish, seed);
        const PlainBoard *board = skirmish.board;
        const fr_fog_query query = {skirmish.units, skirmish.count, skirmish.team, .allies = skirmish.allies};
        fr_fog *fog;
        CHECK(fr_fog_create(board->grid, &fog) == FR_OK && fr_fog_update(skirmish.sight, &query, fog) == FR_OK);
        bool seen[BOARD_CELLS] = {false};
        for (const fr_unit *unit = skirmish.units; unit < skirmish.units + skirmish.count; unit++) {
            if (are_friends(&skirmish, skirmish.team, unit->team)) {
                add_views(&skirmish, unit->at, mover_of(&skirmish, unit)->body.size, unit->type->vision, seen);
            }
        }
        fr_point listed[BOARD_CELLS];
        const size_t count = fr_zone_cells(&fog->seen, listed, BOARD_CELLS);
        size_t next = 0;
        for (int i = 0; i < board->count; i++) {
            CHECK(fr_zone_has(&fog->visible, plain_cell(board, i)) == seen[i]);
            CHECK(!seen[i] || (next < count && same_cell(listed[next++], plain_cell(board, i))));
        }
        CHECK(next == count && fr_zone_cells(&fog->seen, listed, 1) == count &&
              fr_zone_cells(&fog->seen, NULL, 0) == count);
        fr_fog_destroy(fog);
        end_skirmish(&skirmish);
    }
}
END_TEST

START_TEST(distance_and_control_follow_the_reach) {
    for (int seed = 0; seed < BOARD_MIXES; seed++) {
        Skirmish skirmish;
        begin_skirmish(&skirmish, seed);
        const PlainBoard *board = skirmish.board;
        for (int i = 0; i < board->count; i++) {
            const fr_point cell = plain_cell(board, i);
            bool controlled = false;
            for (const fr_unit *unit = skirmish.units; unit < skirmish.units + skirmish.count; unit++) {
                const int size = mover_of(&skirmish, unit)->body.size;
                const int distance = plain_reach(skirmish.board, skirmish.reach, unit->at, size, cell);
                CHECK(fr_unit_distance(board->grid, unit, cell) == distance);
                // Each cell of a large unit is beside another.
                controlled |=
                    distance <= 1 && (distance == 1 || size > 1) && !are_friends(&skirmish, skirmish.team, unit->team);
            }
            CHECK(fr_board_controlled(skirmish.placed, skirmish.team, cell) == controlled);
        }
        end_skirmish(&skirmish);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, ranges_and_danger_follow_the_rules);
    tcase_add_test(tests, influence_comes_from_the_cheapest_position_that_covers_a_cell);
    tcase_add_test(tests, fog_lifts_wherever_a_covered_cell_of_an_ally_sees);
    tcase_add_test(tests, distance_and_control_follow_the_reach);
}
