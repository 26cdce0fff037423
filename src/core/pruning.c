#include "core/pruning.h"

#include <string.h>

static unsigned bit_of(int direction, int eighths) {
    return 1U << fr_turned(direction, eighths);
}

// The ways that a path must add on one side (-1 or 1), given the moves that show the walls beside it.
static unsigned forced(int arrival, int side, unsigned moves, bool cuts) {
    if (arrival >= UP_RIGHT) {
        return cuts && !(moves & bit_of(arrival, 3 * side)) ? bit_of(arrival, 2 * side) : 0;
    }
    const unsigned sideways = bit_of(arrival, 2 * side);
    return moves & sideways ? 0 : bit_of(arrival, side) | (cuts ? 0 : sideways);
}

static Bypass bypass_of(int arrival, int onward, bool diagonals) {
    const fr_point before = {0, 0};
    const fr_point after = fr_neighbour(fr_neighbour(before, arrival), onward);
    const fr_point between = {greatest(least(after.x, 1), -1), diagonals ? greatest(least(after.y, 1), -1) : 0};
    return (Bypass){(uint8_t)fr_direction_between(before, between), (uint8_t)fr_direction_between(between, after)};
}

void fr_fill_pruning(Pruning *pruning, fr_rules rules, const ptrdiff_t *offsets) {
    const bool diagonals = rules.diagonal != FR_DIAGONAL_NONE;
    const bool cuts = fr_cuts_corners(rules);
    for (int arrival = 0; arrival < DIRECTIONS; arrival++) {
        const int fan = arrival >= UP_RIGHT ? 1 : !diagonals && fr_dx[arrival] != 0 ? 2 : 0;
        const unsigned natural = bit_of(arrival, -fan) | bit_of(arrival, 0) | bit_of(arrival, fan);
        pruning->wall_offset[arrival] = cuts ? 0 : -offsets[arrival];
        pruning->natural[arrival] = (uint8_t)natural;
        for (int onward = 0; onward < DIRECTIONS; onward++) {
            pruning->bypasses[arrival][onward] = bypass_of(arrival, onward, diagonals);
        }
        for (unsigned moves = 0; moves < 256; moves++) {
            pruning->onward[arrival][moves] =
                (uint8_t)(natural | forced(arrival, -1, moves, cuts) | forced(arrival, 1, moves, cuts));
        }
    }
    memset(pruning->onward[NOWHERE], 0xff, sizeof pruning->onward[NOWHERE]);
}
