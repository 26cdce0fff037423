// The eight directions, in the order in which searches try them.
#ifndef CORE_DIRECTIONS_H
#define CORE_DIRECTIONS_H

#include "core/compiler.h"
#include "frontier/base.h"

// Diagonal 4 + d lies between d and d + 1.
enum { UP, RIGHT, DOWN, LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, UP_LEFT, DIRECTIONS, NOWHERE = DIRECTIONS };
static const int fr_dx[DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
static const int fr_dy[DIRECTIONS] = {-1, 0, 1, 0, -1, 1, 1, -1};

// For each set of directions, as bits, its members in order and their count.
typedef struct DirectionSets {
    uint8_t members[256][DIRECTIONS];
    uint8_t count[256];
} DirectionSets;

FR_INLINE fr_point fr_neighbour(fr_point cell, int direction) {
    return (fr_point){cell.x + fr_dx[direction], cell.y + fr_dy[direction]};
}

// Turns a direction clockwise by eighths of a circle.
FR_INLINE int fr_turned(int direction, int eighths) {
    static const int clockwise[] = {UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT};
    return clockwise[(2 * (direction % 4) + direction / 4 + eighths + DIRECTIONS) % DIRECTIONS];
}

#endif
