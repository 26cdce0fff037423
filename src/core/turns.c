#include "core/turns.h"

#include <string.h>

static unsigned bit_of(int direction, int eighths) {
    return 1U << fr_turned(direction, eighths);
}

// The ways that a path must add on one hand (-1 or 1), given the moves of its witness.
static unsigned forced(int arrival, int hand, unsigned moves, bool cuts) {
    if (arrival >= UP_RIGHT) {
        return cuts && !(moves & bit_of(arrival, 3 * hand)) ? bit_of(arrival, 2 * hand) : 0;
    }
    const unsigned sideways = bit_of(arrival, 2 * hand);
    return moves & sideways ? 0 : bit_of(arrival, hand) | (cuts ? 0 : sideways);
}

void fr_find_turns(Turns *turns, fr_rules rules, const ptrdiff_t *offsets) {
    const bool diagonals = rules.diagonal != FR_DIAGONAL_NONE;
    const bool cuts = fr_cuts_corners(rules);
    for (int arrival = 0; arrival < DIRECTIONS; arrival++) {
        const int fan = arrival >= UP_RIGHT ? 1 : !diagonals && fr_dx[arrival] != 0 ? 2 : 0;
        const unsigned natural = bit_of(arrival, -fan) | bit_of(arrival, 0) | bit_of(arrival, fan);
        turns->witness[arrival] = cuts ? 0 : -offsets[arrival];
        turns->natural[arrival] = (uint8_t)natural;
        for (unsigned moves = 0; moves < 256; moves++) {
            turns->onward[arrival][moves] =
                (uint8_t)(natural | forced(arrival, -1, moves, cuts) | forced(arrival, 1, moves, cuts));
        }
    }
    memset(turns->onward[NOWHERE], 0xff, sizeof turns->onward[NOWHERE]);
}
