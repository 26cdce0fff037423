#include "tactics/plain_board.h"

#include <stdlib.h>

fr_point plain_cell(const PlainBoard *board, int index) {
    return (fr_point){index % board->width, index / board->width};
}

int plain_index(const PlainBoard *board, fr_point cell) {
    return cell.y * board->width + cell.x;
}

fr_point plain_any_cell(PlainBoard *board) {
    return plain_cell(board, roll(&board->random, board->count));
}

bool plain_on_map(const PlainBoard *board, fr_point cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < board->width && cell.y < board->height;
}

// Between two hexagons: how many lines of them apart, and how many half cells along such a line.
static fr_point lines_and_halves(fr_tiling tiling, fr_point a, fr_point b) {
    const int shifted = tiling == FR_TILING_HEX_ODD_R || tiling == FR_TILING_HEX_ODD_Q;
    if (tiling == FR_TILING_HEX_ODD_Q || tiling == FR_TILING_HEX_EVEN_Q) {
        a = (fr_point){a.y, a.x};
        b = (fr_point){b.y, b.x};
    }
    return (fr_point){abs(a.y - b.y), abs(2 * a.x + (abs(a.y) % 2 == shifted) - 2 * b.x - (abs(b.y) % 2 == shifted))};
}

int plain_gap(fr_tiling tiling, fr_point a, fr_point b) {
    if (tiling == FR_TILING_SQUARE) {
        return 4 * ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
    }
    const fr_point apart = lines_and_halves(tiling, a, b);
    return 3 * apart.x * apart.x + apart.y * apart.y;
}

static int sides_between(fr_tiling tiling, fr_point a, fr_point b) {
    if (tiling == FR_TILING_SQUARE) {
        return abs(a.x - b.x) + abs(a.y - b.y);
    }
    const fr_point apart = lines_and_halves(tiling, a, b);
    return apart.y > apart.x ? (apart.x + apart.y) / 2 : apart.x;
}

static fr_point covered(fr_point position, int size, int i) {
    return (fr_point){position.x + i % size, position.y + i / size};
}

static int least_over_body(const PlainBoard *board, int (*measure)(fr_tiling, fr_point, fr_point), fr_point position,
                           int size, fr_point cell) {
    int lowest = measure(board->tiling, position, cell);
    for (int i = 1; i < size * size; i++) {
        const int value = measure(board->tiling, covered(position, size, i), cell);
        lowest = value < lowest ? value : lowest;
    }
    return lowest;
}

int plain_distance(const PlainBoard *board, fr_point position, int size, fr_point cell) {
    return least_over_body(board, sides_between, position, size, cell);
}

int plain_body_gap(const PlainBoard *board, fr_point position, int size, fr_point cell) {
    return least_over_body(board, plain_gap, position, size, cell);
}

int plain_reach(const PlainBoard *board, fr_reach reach, fr_point position, int size, fr_point cell) {
    if (reach == FR_REACH_DIAMOND) {
        return plain_distance(board, position, size, cell);
    }
    const int across = plain_distance(board, position, size, (fr_point){cell.x, position.y});
    const int down = plain_distance(board, position, size, (fr_point){position.x, cell.y});
    int distance = across > down ? across : down;
    while (reach == FR_REACH_CIRCLE && distance * distance < across * across + down * down) {
        distance++;
    }
    return distance;
}

int plain_reach_between(const PlainBoard *board, fr_reach reach, fr_point position, int size, fr_point other,
                        int other_size) {
    int nearest = INT32_MAX;
    for (int i = 0; i < other_size * other_size; i++) {
        const int distance = plain_reach(board, reach, position, size, covered(other, other_size, i));
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

static bool stops(const PlainBoard *board, const PlainMover *mover, fr_point from, fr_point to) {
    return !mover->body.flies && board->barred[plain_index(board, from)][plain_index(board, to)];
}

fr_cost plain_entry(const PlainBoard *board, const PlainMover *mover, fr_point position) {
    const int size = mover->body.size;
    if (!plain_on_map(board, position) || !plain_on_map(board, covered(position, size, size * size - 1))) {
        return FR_BLOCKED;
    }
    fr_cost dearest = 0;
    for (int i = 0; i < size * size; i++) {
        const fr_point cell = covered(position, size, i);
        const fr_cost cost = mover->costs[board->cells[plain_index(board, cell)]];
        dearest = cost > dearest ? cost : dearest;
        for (int j = 0; j < size * size && dearest != FR_BLOCKED; j++) {
            dearest = stops(board, mover, cell, covered(position, size, j)) ? FR_BLOCKED : dearest;
        }
    }
    return dearest;
}

static bool is_free(const PlainBoard *board, const PlainMover *mover, fr_point from, fr_point to) {
    const int size = mover->body.size;
    for (int i = 0; i < size * size; i++) {
        if (stops(board, mover, covered(from, size, i), covered(to, size, i))) {
            return false;
        }
    }
    return true;
}

// In millionths; 0 if there is no such step.
static int64_t step_length(const PlainBoard *board, const PlainMover *mover, fr_point from, fr_point to) {
    if (plain_gap(board->tiling, from, to) == 4) {
        return is_free(board, mover, from, to) ? 1000000 : 0;
    }
    if (board->rules.diagonal == FR_DIAGONAL_NONE || plain_gap(board->tiling, from, to) != 8) {
        return 0;
    }
    const fr_point sides[] = {{from.x, to.y}, {to.x, from.y}};
    int ways = 0;
    for (int i = 0; i < 2; i++) {
        ways += is_free(board, mover, from, sides[i]) && is_free(board, mover, sides[i], to) &&
                (board->rules.corners == FR_CORNERS_SQUEEZE || plain_entry(board, mover, sides[i]) != FR_BLOCKED);
    }
    const int64_t lengths[] = {0, 1000000, 1500000, 1414214};
    return ways >= (board->rules.corners == FR_CORNERS_STRICT ? 2 : 1) ? lengths[board->rules.diagonal] : 0;
}

fr_cost plain_step_cost(const PlainBoard *board, const PlainMover *mover, fr_point from, fr_point to) {
    const fr_cost link = mover->body.size == 1 ? board->links[plain_index(board, from)][plain_index(board, to)] : 0;
    if (link == 0 && (abs(from.x - to.x) > 1 || abs(from.y - to.y) > 1)) {
        return FR_BLOCKED;
    }
    const fr_cost entry = plain_entry(board, mover, to);
    if (entry == FR_BLOCKED || plain_entry(board, mover, from) == FR_BLOCKED) {
        return FR_BLOCKED;
    }
    const int64_t length = step_length(board, mover, from, to);
    const fr_cost walked = length > 0 ? entry / 1000000 * length : FR_BLOCKED;
    return link > 0 && link < walked ? link : walked;
}

static void offer_all(const PlainBoard *board, const PlainMover *mover, PlainFlood flood, fr_cost *values, int index) {
    const fr_point here = plain_cell(board, index);
    for (int i = 0; i < board->count; i++) {
        const fr_point there = plain_cell(board, i);
        const fr_cost step =
            flood.backward ? plain_step_cost(board, mover, there, here) : plain_step_cost(board, mover, here, there);
        if (step != FR_BLOCKED && !(flood.closed && flood.closed[i])) {
            const fr_cost total = values[index] + (flood.by_steps ? FR_COST_ONE : step);
            values[i] = total < values[i] ? total : values[i];
        }
    }
}

void plain_flood(const PlainBoard *board, const PlainMover *mover, PlainFlood flood, fr_cost *values) {
    bool done[BOARD_CELLS] = {false};
    const int source = plain_index(board, flood.source);
    for (int i = 0; i < BOARD_CELLS; i++) {
        values[i] = i == source && plain_entry(board, mover, flood.source) != FR_BLOCKED ? 0 : FR_BLOCKED;
    }
    for (int next = source; next >= 0;) {
        done[next] = true;
        if (next == source || !(flood.halting && flood.halting[next])) {
            offer_all(board, mover, flood, values, next);
        }
        next = -1;
        for (int i = 0; i < board->count; i++) {
            next = !done[i] && values[i] < (next < 0 ? FR_BLOCKED : values[next]) ? i : next;
        }
    }
}

void plain_expect_walk(const PlainBoard *board, const PlainMover *mover, const fr_path *path, fr_point start) {
    CHECK(path->length > 0 && same_cell(path->cells[0], start));
    fr_cost total = 0;
    for (size_t i = 1; i < path->length; i++) {
        const fr_cost step = plain_step_cost(board, mover, path->cells[i - 1], path->cells[i]);
        CHECK(step != FR_BLOCKED);
        total += step;
    }
    CHECK(total == path->cost);
}

static fr_cost any_cost(PlainBoard *board) {
    static const fr_cost costs[] = {FR_COST(1), FR_COST(2), FR_COST(3), FR_COST(0.5), FR_COST(1.37), FR_COST(90)};
    return costs[roll(&board->random, board->seed % 5 == 0 ? 6 : 4)];
}

static void choose_costs(PlainBoard *board, PlainMover *mover) {
    for (int i = 0; i < BOARD_TERRAINS; i++) {
        mover->costs[i] = i == 1 ? FR_BLOCKED : board->even ? FR_COST(2) : any_cost(board);
    }
}

static uint16_t any_terrain(PlainBoard *board) {
    return (uint16_t)(roll(&board->random, 100) < board->seed % 4 * 5 ? 1 : (roll(&board->random, 3) + 2) % 4);
}

static fr_point cell_near(PlainBoard *board, fr_point cell) {
    const int offset = roll(&board->random, 9);
    return (fr_point){cell.x + offset % 3 - 1, cell.y + offset / 3 - 1};
}

static void add_any_barrier(PlainBoard *board) {
    fr_barrier barrier = {.from = plain_any_cell(board)};
    barrier.to = cell_near(board, barrier.from);
    barrier.one_way = roll(&board->random, board->barrier_kinds);
    const fr_status status = fr_grid_add_barrier(board->grid, barrier);
    CHECK(status == (!plain_on_map(board, barrier.to)                          ? FR_OFF_MAP
                     : plain_gap(board->tiling, barrier.from, barrier.to) != 4 ? FR_BAD_BARRIER
                                                                               : FR_OK));
    if (status == FR_OK) {
        board->barred[plain_index(board, barrier.to)][plain_index(board, barrier.from)] = true;
        board->barred[plain_index(board, barrier.from)][plain_index(board, barrier.to)] |= !barrier.one_way;
    }
}

static void keep_cheaper(fr_cost *link, fr_cost cost) {
    *link = *link == 0 || cost < *link ? cost : *link;
}

static void add_any_link(PlainBoard *board) {
    fr_link link = {.from = plain_any_cell(board)};
    link.to = roll(&board->random, 4) ? plain_any_cell(board) : cell_near(board, link.from);
    link.cost = any_cost(board);
    link.one_way = roll(&board->random, board->link_kinds);
    const fr_status status = fr_grid_add_link(board->grid, link);
    CHECK(status == (!plain_on_map(board, link.to) ? FR_OFF_MAP : same_cell(link.from, link.to) ? FR_BAD_LINK : FR_OK));
    if (status == FR_OK) {
        keep_cheaper(&board->links[plain_index(board, link.from)][plain_index(board, link.to)], link.cost);
    }
    if (status == FR_OK && !link.one_way) {
        keep_cheaper(&board->links[plain_index(board, link.to)][plain_index(board, link.from)], link.cost);
    }
}

// Removes the barriers, or the links, of the first cell from a random one on that has any.
static void remove_some(PlainBoard *board, bool links) {
    bool found = false;
    for (int tried = 0, a = roll(&board->random, board->count); tried < board->count && !found; tried++) {
        a = (a + 1) % board->count;
        for (int b = 0; b < board->count; b++) {
            if (links && board->links[a][b] > 0) {
                CHECK(fr_grid_remove_link(board->grid, plain_cell(board, b), plain_cell(board, a)) == FR_OK);
                board->links[a][b] = board->links[b][a] = 0;
                found = true;
            } else if (!links && board->barred[a][b]) {
                CHECK(fr_grid_remove_barrier(board->grid, plain_cell(board, a), plain_cell(board, b)) == FR_OK);
                board->barred[a][b] = board->barred[b][a] = false;
                found = true;
            }
        }
    }
}

static void paint_everything(PlainBoard *board) {
    uint64_t words[2 * BOARD_SIDE] = {0};
    fr_zone zone = {0, 0, board->width, board->height, words};
    for (int i = 0; i < board->count; i++) {
        board->cells[i] = any_terrain(board);
        fr_zone_add(&zone, plain_cell(board, i));
    }
    CHECK(fr_grid_set_zone(board->grid, &zone, board->cells, (size_t)board->count) == FR_OK);
}

void plain_board_edit(PlainBoard *board) {
    const int choice = roll(&board->random, 16);
    if (choice < 3 && board->barrier_kinds > 0) {
        add_any_barrier(board);
    } else if (choice < 5 && board->link_kinds > 0) {
        add_any_link(board);
    } else if (choice < 9) {
        remove_some(board, choice % 2);
    } else if (choice == 9) {
        PlainMover *mover = &board->movers[roll(&board->random, board->mover_count)];
        choose_costs(board, mover);
        CHECK(fr_profile_set_costs(mover->profile, mover->costs, BOARD_TERRAINS) == FR_OK);
    } else if (choice == 10) {
        paint_everything(board);
    } else {
        const int index = roll(&board->random, board->count);
        board->cells[index] = (uint16_t)roll(&board->random, BOARD_TERRAINS);
        CHECK(fr_grid_set(board->grid, plain_cell(board, index), board->cells[index]) == FR_OK);
    }
}

static void create_movers(PlainBoard *board) {
    const fr_body bodies[] = {{1, false}, {1, true}, {2, false}, {2 + roll(&board->random, 3), board->seed % 7 == 0}};
    board->mover_count = board->tiling == FR_TILING_SQUARE ? BOARD_MOVERS : 2;
    for (int i = 0; i < board->mover_count; i++) {
        PlainMover *mover = &board->movers[i];
        mover->body = bodies[i];
        choose_costs(board, mover);
        CHECK(fr_profile_create_for(board->grid, mover->body, mover->costs, BOARD_TERRAINS, &mover->profile) == FR_OK);
    }
}

static void choose_mix(PlainBoard *board) {
    static const fr_point sizes[] = {{4, 3}, {10, 9}, {11, 10}, {9, 12}, {12, 9}, {10, 10}, {9, 9}, {BOARD_SIDE, 5}};
    // Nine kinds of square with diagonals, one without, and seven of hexagons.
    const int kind = board->seed % 17;
    board->tiling = kind < 10 ? FR_TILING_SQUARE : (fr_tiling)(1 + kind % 4);
    if (kind < 9) {
        board->rules = (fr_rules){.diagonal = (fr_diagonal)(1 + kind % 3), .corners = (fr_corners)(kind / 3)};
    }
    board->barrier_kinds = board->seed / 17 % 3;
    board->link_kinds = board->seed / 51 % 3;
    board->even = roll(&board->random, 3) == 0;
    const fr_point size = sizes[roll(&board->random, board->seed % 3 == 0 ? 8 : 7)];
    board->width = size.x;
    board->height = size.y;
    board->count = size.x * size.y;
}

PlainBoard *plain_board_create(int seed) {
    static const fr_terrain terrains[] = {
        {FR_COST(1), false}, {FR_BLOCKED, true}, {FR_COST(1), false}, {FR_COST(1), false}};
    PlainBoard *board = calloc(1, sizeof *board);
    ck_assert_ptr_nonnull(board);
    board->seed = seed;
    board->random = (uint64_t)seed * 7919;
    choose_mix(board);
    const fr_grid_desc desc = {.width = board->width,
                               .height = board->height,
                               .terrains = terrains,
                               .terrain_count = BOARD_TERRAINS,
                               .rules = board->rules,
                               .tiling = board->tiling};
    CHECK(fr_grid_create(&desc, &board->grid) == FR_OK && fr_search_create(board->grid, &board->search) == FR_OK);
    const bool movers_first = roll(&board->random, 2);
    if (movers_first) {
        create_movers(board);
    }
    paint_everything(board);
    for (int i = board->barrier_kinds ? 4 + roll(&board->random, board->count) / (1 + seed % 4) : 0; i > 0; i--) {
        add_any_barrier(board);
    }
    for (int i = board->link_kinds ? 1 + roll(&board->random, seed % 2 ? 3 : 14) : 0; i > 0; i--) {
        add_any_link(board);
    }
    if (!movers_first) {
        create_movers(board);
    }
    return board;
}

void plain_board_destroy(PlainBoard *board) {
    for (int i = 0; i < board->mover_count; i++) {
        fr_profile_destroy(board->movers[i].profile);
    }
    fr_search_destroy(board->search);
    fr_grid_destroy(board->grid);
    free(board);
}
