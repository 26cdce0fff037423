#include "queries/plain_query.h"

#include <stdlib.h>

static bool lower(fr_cost *value, fr_cost base, fr_cost step) {
    const bool lowers = base != FR_BLOCKED && base + step < *value;
    *value = lowers ? base + step : *value;
    return lowers;
}

static void fill_from_start(const PlainQuery *plain, fr_cost *values) {
    const bool stands = plain_entry(plain->board, plain->mover, plain->start) != FR_BLOCKED;
    for (int i = 0; i < BOARD_CELLS; i++) {
        values[i] = stands && i == plain_index(plain->board, plain->start) ? 0 : FR_BLOCKED;
    }
}

// A halting position is left only by those who start there, at 0.
static void spread(const PlainQuery *plain, bool by_steps, fr_cost *costs) {
    for (bool changed = true; changed;) {
        changed = false;
        for (const PlainStep *step = plain->steps; step < plain->steps + plain->step_count; step++) {
            if (!plain->halting[step->from] || costs[step->from] == 0) {
                changed |= lower(&costs[step->to], costs[step->from], by_steps ? 1 : step->cost);
            }
        }
    }
}

void plain_costs(const PlainQuery *plain, bool by_steps, fr_cost *costs) {
    fill_from_start(plain, costs);
    spread(plain, by_steps, costs);
}

fr_cost plain_best_end(const PlainQuery *plain, const fr_cost *values) {
    fr_cost best = FR_BLOCKED;
    for (int i = 0; i < plain->board->count; i++) {
        lower(&best, plain->qualifies[i] ? values[i] : FR_BLOCKED, 0);
    }
    return best;
}

void plain_bends(const PlainQuery *plain, const fr_cost *costs, fr_cost *bends) {
    static fr_cost by_heading[BOARD_CELLS][PLAIN_HEADINGS];
    fill_from_start(plain, bends);
    for (int i = 0; i < plain->board->count * PLAIN_HEADINGS; i++) {
        by_heading[i / PLAIN_HEADINGS][i % PLAIN_HEADINGS] = FR_BLOCKED;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (const PlainStep *step = plain->steps; step < plain->steps + plain->step_count; step++) {
            if (costs[step->from] == FR_BLOCKED || costs[step->from] + step->cost != costs[step->to]) {
                continue;
            }
            fr_cost *onward = &by_heading[step->to][step->heading];
            changed |= costs[step->from] == 0 && lower(onward, 0, 0);
            for (int heading = 0; heading < PLAIN_HEADINGS; heading++) {
                changed |=
                    lower(onward, by_heading[step->from][heading], heading != step->heading || heading == PLAIN_LINK);
            }
            lower(&bends[step->to], *onward, 0);
        }
    }
}

// Each turn floods from every position where an earlier one could end.
fr_cost plain_turns(const PlainQuery *plain, fr_cost *left) {
    const fr_cost move = plain->unit.type->move;
    fr_cost spent[BOARD_CELLS];
    fill_from_start(plain, spent);
    for (int turns = 0; turns <= plain->board->count; turns++) {
        const fr_cost last = plain_best_end(plain, spent);
        if (last <= move) {
            *left = move - last;
            return turns;
        }
        bool gained = turns == 0;
        for (int i = 0; i < plain->board->count; i++) {
            const bool stops = spent[i] <= move && !plain->crowded[i];
            gained |= stops && spent[i] > 0;
            spent[i] = stops ? 0 : FR_BLOCKED;
        }
        if (!gained) {
            break;
        }
        spread(plain, false, spent);
    }
    return FR_BLOCKED;
}

PlainStep plain_step(const PlainQuery *plain, fr_point from, fr_point to) {
    VERIFY(plain_on_map(plain->board, from) && plain_on_map(plain->board, to));
    PlainStep best = {plain_index(plain->board, from), plain_index(plain->board, to), 0, FR_BLOCKED};
    for (const PlainStep *step = plain->steps; step < plain->steps + plain->step_count; step++) {
        best = step->from == best.from && step->to == best.to && step->cost < best.cost ? *step : best;
    }
    VERIFY(best.cost != FR_BLOCKED);
    return best;
}

// Whether the line between two centres touches a box, edges included. The box is in half cells from the centre of 0,0.
static bool touches(fr_point from, fr_point to, fr_point low, fr_point high) {
    from = (fr_point){2 * from.x, 2 * from.y};
    to = (fr_point){2 * to.x, 2 * to.y};
    if ((from.x < low.x && to.x < low.x) || (from.x > high.x && to.x > high.x) || (from.y < low.y && to.y < low.y) ||
        (from.y > high.y && to.y > high.y)) {
        return false;
    }
    int sides = 0;
    for (int i = 0; i < 4; i++) {
        const fr_point corner = {i % 2 ? low.x : high.x, i / 2 ? low.y : high.y};
        const int cross = (to.x - from.x) * (corner.y - from.y) - (to.y - from.y) * (corner.x - from.x);
        sides += (cross > 0) - (cross < 0);
    }
    return abs(sides) < 4;
}

static bool touches_barrier(const PlainQuery *plain, fr_point from, fr_point to, fr_point cell, fr_point next) {
    const PlainBoard *board = plain->board;
    if (plain->mover->body.flies || !plain_on_map(board, next)) {
        return false;
    }
    const int a = plain_index(board, cell);
    const int b = plain_index(board, next);
    const fr_point corner = {2 * cell.x + 1, 2 * cell.y + 1};
    return (board->barred[a][b] || board->barred[b][a]) &&
           touches(from, to, (fr_point){2 * next.x - 1, 2 * next.y - 1}, corner);
}

static fr_cost price_of(const PlainQuery *plain, fr_point cell) {
    const int index = plain_index(plain->board, cell);
    return plain->closed[index] ? FR_BLOCKED : plain_entry(plain->board, plain->mover, cell) + plain->extra[index];
}

bool plain_leg_is_allowed(const PlainQuery *plain, const fr_point *from, const fr_point *to) {
    fr_cost cheapest = FR_BLOCKED;
    bool on_line = true;
    for (const fr_point *cell = from + 1; cell <= to; cell++) {
        if (plain_step(plain, cell[-1], *cell).heading == PLAIN_LINK) {
            return to == from + 1;
        }
        lower(&cheapest, price_of(plain, *cell), 0);
        on_line &= (to->x - from->x) * (cell->y - from->y) == (to->y - from->y) * (cell->x - from->x);
    }
    for (int i = 0; i < plain->board->count && !on_line; i++) {
        const fr_point cell = plain_cell(plain->board, i);
        const fr_point low = {2 * cell.x - 1, 2 * cell.y - 1};
        const bool is_end = same_cell(cell, *from) || same_cell(cell, *to);
        if ((!is_end && price_of(plain, cell) > cheapest &&
             touches(*from, *to, low, (fr_point){low.x + 2, low.y + 2})) ||
            touches_barrier(plain, *from, *to, cell, (fr_point){cell.x + 1, cell.y}) ||
            touches_barrier(plain, *from, *to, cell, (fr_point){cell.x, cell.y + 1})) {
            return false;
        }
    }
    return true;
}
