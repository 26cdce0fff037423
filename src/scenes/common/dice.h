// Seeded random numbers that are the same on every machine. Any state is a valid seed.
#ifndef SCENES_COMMON_DICE_H
#define SCENES_COMMON_DICE_H

#include <stdint.h>

typedef struct Dice {
    uint64_t state;
} Dice;

// From 0 to sides - 1.
static inline int dice_roll(Dice *dice, int sides) {
    dice->state = dice->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((dice->state >> 32) * (uint64_t)sides >> 32);
}

static inline float dice_between(Dice *dice, float low, float high) {
    enum { STEPS = 1 << 16 };
    return low + (high - low) * (float)dice_roll(dice, STEPS) / STEPS;
}

// Fills order with 0 to count - 1, shuffled.
static inline void dice_shuffle(Dice *dice, int *order, int count) {
    for (int i = 0; i < count; i++) {
        const int other = dice_roll(dice, i + 1);
        order[i] = other == i ? i : order[other];
        order[other] = i;
    }
}

#endif
