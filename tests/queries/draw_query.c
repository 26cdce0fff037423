// Draws a query, and works out what it makes of each position and step.
#include "queries/plain_query.h"

#include <stdlib.h>

static bool one_in(PlainQuery *plain, int chances) {
    return roll(&plain->board->random, chances) == 0;
}

static int below(PlainQuery *plain, int limit) {
    return roll(&plain->board->random, limit);
}

PlainQuery *plain_query_create(int seed) {
    PlainQuery *plain = calloc(1, sizeof *plain);
    ck_assert_ptr_nonnull(plain);
    plain->board = plain_board_create(seed);
    VERIFY(fr_board_create(plain->board->grid, &plain->placed) == FR_OK);
    return plain;
}

void plain_query_destroy(PlainQuery *plain) {
    fr_board_destroy(plain->placed);
    plain_board_destroy(plain->board);
    free(plain);
}

static const PlainMover *mover_of(const PlainQuery *plain, const fr_unit *unit) {
    return &plain->board->movers[unit->type - plain->types];
}

// Between the nearest cells of a body at a position and a unit.
static int distance_to_unit(const PlainQuery *plain, int size, fr_point position, const fr_unit *unit) {
    return plain_reach_between(plain->board, plain->board->rules.reach, position, size, unit->at,
                               mover_of(plain, unit)->body.size);
}

// Mostly a position where the mover can stand.
static fr_point draw_position(PlainQuery *plain, const PlainMover *mover) {
    fr_point position = plain_any_cell(plain->board);
    for (int tries = 0; tries < 4 && plain_entry(plain->board, mover, position) == FR_BLOCKED; tries++) {
        position = plain_any_cell(plain->board);
    }
    return position;
}

static bool has_room(const PlainQuery *plain, const fr_unit *unit) {
    const PlainMover *mover = mover_of(plain, unit);
    bool room = plain_entry(plain->board, mover, unit->at) != FR_BLOCKED &&
                distance_to_unit(plain, mover->body.size, unit->at, &plain->unit) > 0;
    for (size_t i = 0; i < plain->other_count; i++) {
        room &= distance_to_unit(plain, mover->body.size, unit->at, &plain->others[i]) > 0;
    }
    return room;
}

void plain_query_place(const PlainQuery *plain, const fr_point *position) {
    fr_unit units[PLAIN_UNITS + 1];
    size_t count = 0;
    for (; count < plain->other_count; count++) {
        units[count] = plain->others[count];
    }
    if (position) {
        units[count++] = (fr_unit){.type = plain->unit.type, .at = *position};
    }
    VERIFY(fr_board_set(plain->placed, units, count, NULL) == FR_OK);
}

// A throng is mostly allies, and so many that turns must be timed to get across them.
static void draw_others(PlainQuery *plain) {
    const bool throng = one_in(plain, 2);
    for (int tries = throng ? PLAIN_UNITS / plain->mover->body.size : below(plain, 9); tries > 0; tries--) {
        fr_unit unit = {.type = &plain->types[below(plain, one_in(plain, 6) ? plain->board->mover_count : 2)]};
        unit.team = throng && !one_in(plain, 5) ? 0 : below(plain, 3);
        unit.at = plain_any_cell(plain->board);
        if (has_room(plain, &unit)) {
            plain->others[plain->other_count++] = unit;
        }
    }
    fr_allies allies = {0};
    plain->allied = one_in(plain, 2);
    VERIFY(!plain->allied || fr_allies_add(&allies, (const int[]){0, 1}, 2) == FR_OK);
    VERIFY(fr_allies_add(&allies, (const int[]){1, 2}, 2) == FR_OK);
    fr_board_set_allies(plain->placed, &allies);
    plain_query_place(plain, one_in(plain, 4) ? NULL : &plain->start);
    plain->query.board = plain->placed;
}

static void draw_mover(PlainQuery *plain) {
    PlainBoard *board = plain->board;
    const int kind = below(plain, one_in(plain, 2) ? board->mover_count : 2);
    plain->mover = &board->movers[kind];
    plain->start = draw_position(plain, plain->mover);
    plain->other_count = 0;
    if (one_in(plain, 3) || plain_entry(board, plain->mover, plain->start) == FR_BLOCKED) {
        plain->query.start = plain->start;
        plain->query.profile = plain->mover->profile;
        return;
    }
    for (int i = 0; i < board->mover_count; i++) {
        plain->types[i] = (fr_unit_type){.profile = board->movers[i].profile};
        plain->types[i].move = below(plain, 20) * FR_COST(0.5) + below(plain, 2) * FR_COST(2);
    }
    plain->unit = (fr_unit){.type = &plain->types[kind], .at = plain->start};
    plain->query.unit = &plain->unit;
    if (!one_in(plain, 6)) {
        draw_others(plain);
    }
}

static void draw_goals(PlainQuery *plain) {
    fr_query *query = &plain->query;
    const bool listed = one_in(plain, 2);
    plain->goal_count = listed ? 1 + (size_t)below(plain, one_in(plain, 8) ? PLAIN_GOALS : 3) : 1;
    for (size_t i = 0; i < plain->goal_count; i++) {
        plain->goals[i] = plain_any_cell(plain->board);
    }
    if (listed) {
        query->goals = plain->goals;
        query->goal_count = plain->goal_count;
    } else {
        query->goal = plain->goals[0];
    }
    if (one_in(plain, 3)) {
        query->within_min = below(plain, one_in(plain, 6) ? 10 : 3);
        query->within_max = query->within_min + below(plain, 3);
    }
}

static void draw_obstacles(PlainQuery *plain) {
    fr_query *query = &plain->query;
    if (one_in(plain, 3)) {
        query->avoid = plain->avoid;
        query->avoid_count = 1 + (size_t)below(plain, PLAIN_AVOIDED / plain->mover->body.size);
        for (size_t i = 0; i < query->avoid_count; i++) {
            plain->avoid[i] = one_in(plain, 30) ? plain->start : plain_any_cell(plain->board);
        }
    }
    const bool dangerous = one_in(plain, 4);
    query->extra = dangerous ? plain->extra : NULL;
    for (int i = 0; i < plain->board->count; i++) {
        plain->extra[i] = dangerous && one_in(plain, 4) ? below(plain, 5) * FR_COST(0.5) : 0;
    }
}

static void draw_manner(PlainQuery *plain) {
    fr_query *query = &plain->query;
    query->turns = query->unit && one_in(plain, 2);
    if (query->turns) {
        query->zone_of_control = one_in(plain, 2);
        return;
    }
    query->nearest = one_in(plain, 3);
    query->straight = one_in(plain, 3);
    query->smooth = plain->board->tiling == FR_TILING_SQUARE && plain->mover->body.size == 1 && one_in(plain, 2);
    query->limited = one_in(plain, 4);
    query->limit = query->limited ? below(plain, 30) * FR_COST(0.5) : 0;
}

static void judge_position(PlainQuery *plain, int index) {
    const PlainBoard *board = plain->board;
    const fr_query *query = &plain->query;
    const fr_point position = plain_cell(board, index);
    const int size = plain->mover->body.size;
    bool closed = plain_entry(board, plain->mover, position) == FR_BLOCKED;
    bool crowded = false;
    bool halting = false;
    bool near = false;
    for (size_t i = 0; i < query->avoid_count; i++) {
        closed |= plain_distance(board, position, size, plain->avoid[i]) == 0;
    }
    for (size_t i = 0; i < plain->other_count; i++) {
        const int team = plain->others[i].team;
        const bool enemy = team == 2 || (team == 1 && !plain->allied);
        const int distance = distance_to_unit(plain, size, position, &plain->others[i]);
        closed |= enemy && distance == 0;
        crowded |= distance == 0;
        halting |= enemy && distance == 1 && query->zone_of_control;
    }
    for (size_t i = 0; i < plain->goal_count; i++) {
        const int distance = plain_reach(plain->board, plain->board->rules.reach, position, size, plain->goals[i]);
        near |= distance >= query->within_min && distance <= query->within_max;
    }
    plain->closed[index] = closed;
    plain->crowded[index] = crowded;
    plain->halting[index] = halting;
    plain->qualifies[index] = near && !crowded && (!closed || same_cell(position, plain->start));
}

// A centre, in half cells along a line of hexagons.
static fr_point centre_of(fr_tiling tiling, fr_point cell) {
    const int shifted = tiling == FR_TILING_HEX_ODD_R || tiling == FR_TILING_HEX_ODD_Q;
    if (tiling == FR_TILING_HEX_ODD_Q || tiling == FR_TILING_HEX_EVEN_Q) {
        return (fr_point){cell.x, 2 * cell.y + (cell.x % 2 == shifted)};
    }
    return tiling == FR_TILING_SQUARE ? cell : (fr_point){2 * cell.x + (cell.y % 2 == shifted), cell.y};
}

static void list_steps(PlainQuery *plain, int from, int to) {
    PlainBoard *board = plain->board;
    const fr_point here = plain_cell(board, from);
    const fr_point there = plain_cell(board, to);
    // With the link out of the way for a moment, the board gives the cost of walking.
    const fr_cost link = board->links[from][to];
    board->links[from][to] = 0;
    const fr_cost walked = plain_step_cost(board, plain->mover, here, there);
    board->links[from][to] = link;
    if (walked != FR_BLOCKED) {
        const fr_point before = centre_of(board->tiling, here);
        const fr_point after = centre_of(board->tiling, there);
        const int heading = 5 * (after.x - before.x + 2) + after.y - before.y + 2;
        plain->steps[plain->step_count++] = (PlainStep){from, to, heading, walked + plain->extra[to]};
    }
    if (link > 0 && plain->mover->body.size == 1) {
        plain->steps[plain->step_count++] = (PlainStep){from, to, PLAIN_LINK, link + plain->extra[to]};
    }
}

void plain_query_draw(PlainQuery *plain) {
    PlainBoard *board = plain->board;
    plain->number++;
    if (one_in(plain, 3)) {
        plain_board_edit(board);
    }
    if (board->tiling == FR_TILING_SQUARE && one_in(plain, 3)) {
        board->rules.reach = (fr_reach)below(plain, 3);
        VERIFY(fr_grid_set_rules(board->grid, board->rules) == FR_OK);
    }
    plain->query = (fr_query){0};
    draw_mover(plain);
    draw_goals(plain);
    draw_obstacles(plain);
    draw_manner(plain);
    if (one_in(plain, 4)) {
        VERIFY(fr_grid_prepare(board->grid, plain->mover->profile) == FR_OK);
    } else if (one_in(plain, 3)) {
        fr_grid_unprepare(board->grid, plain->mover->profile);
    }
    plain->step_count = 0;
    for (int to = 0; to < board->count; to++) {
        judge_position(plain, to);
        for (int from = 0; from < board->count && !plain->closed[to]; from++) {
            list_steps(plain, from, to);
        }
    }
}
