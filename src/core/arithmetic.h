// Small sums on numbers and cells.
#ifndef CORE_ARITHMETIC_H
#define CORE_ARITHMETIC_H

#include "frontier/base.h"

#include <stdlib.h>

#define FR_HUNDREDTH (FR_COST_ONE / 100)

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int greatest(int a, int b) {
    return a > b ? a : b;
}

static inline int sign_of(int number) {
    return (number > 0) - (number < 0);
}

// Whether a number is in hundredths, and between the bounds.
static inline bool is_hundredths(fr_cost number, fr_cost low, fr_cost high) {
    return number >= low && number <= high && number % FR_HUNDREDTH == 0;
}

// Too little for any step, and what a plain number comes to where FR_COST was forgotten.
static inline bool is_unscaled(fr_cost number) {
    return number > 0 && number < FR_HUNDREDTH;
}

static inline bool fr_same_cell(fr_point a, fr_point b) {
    return a.x == b.x && a.y == b.y;
}

static inline int64_t fr_common_divisor(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static inline void fr_spend(uint64_t *budget, uint64_t used) {
    *budget -= used < *budget ? used : *budget;
}

// Rounded down. Newton's method, which falls to the root from a power of two above it.
static inline int64_t fr_square_root(int64_t number) {
    int64_t root = 1;
    for (int64_t rest = number; rest > 0; rest >>= 2) {
        root *= 2;
    }
    while (root * root > number) {
        root = (root + number / root) / 2;
    }
    return root;
}

// Of some costs; divisor divides them all. Zeroed, it holds none.
typedef struct CostBounds {
    fr_cost least, most, divisor;
} CostBounds;

static inline void fr_include_cost(CostBounds *bounds, fr_cost cost) {
    bounds->least = bounds->least == 0 || cost < bounds->least ? cost : bounds->least;
    bounds->most = cost > bounds->most ? cost : bounds->most;
    bounds->divisor = fr_common_divisor(cost, bounds->divisor);
}

#endif
