// Seeded numbers that are the same on every machine. Any state is a valid seed.
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include "frontier/base.h"

// From 0 to one less than limit.
static inline int roll(uint64_t *state, int limit) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((*state >> 33) % (uint64_t)limit);
}

// In two statements, since C leaves the order of an initialiser's calls to the compiler.
static inline fr_point roll_cell(uint64_t *state, int width, int height) {
    const int x = roll(state, width);
    return (fr_point){x, roll(state, height)};
}

#endif
