// Seeded boards of every kind, and their rules written out plainly, sharing no code with the library.
#ifndef TESTS_TACTICS_PLAIN_BOARD_H
#define TESTS_TACTICS_PLAIN_BOARD_H

#include "tactics/world.h"

#define CHECK(condition) REQUIRE(condition, "seed %d: %s", board->seed, #condition)

enum { BOARD_SIDE = 70, BOARD_CELLS = 350, BOARD_TERRAINS = 4, BOARD_MOVERS = 4, BOARD_MIXES = 17 * 3 * 3 };

typedef struct PlainMover {
    fr_body body;
    fr_cost costs[BOARD_TERRAINS];
    fr_profile *profile;
} PlainMover;

typedef struct PlainBoard {
    int seed;
    uint64_t random;
    int width, height, count;
    fr_tiling tiling;
    fr_rules rules;
    int barrier_kinds, link_kinds; // 0 for none, 1 for two-way ones only, 2 for one-way ones too
    bool even;
    uint16_t cells[BOARD_CELLS]; // terrain 1 is an opaque wall
    bool barred[BOARD_CELLS][BOARD_CELLS];
    fr_cost links[BOARD_CELLS][BOARD_CELLS]; // 0 where there is none
    PlainMover movers[BOARD_MOVERS];         // a walker, a flier, and on squares two large ones
    int mover_count;
    fr_grid *grid;
    fr_search *search;
} PlainBoard;

// BOARD_MIXES seeds in a row cover every mix of tiling, diagonals, corners, barriers and links.
PlainBoard *plain_board_create(int seed);
void plain_board_destroy(PlainBoard *board);
// One random edit of the terrain, the costs, the barriers or the links, in both the grid and its plain copy.
void plain_board_edit(PlainBoard *board);

fr_point plain_cell(const PlainBoard *board, int index);
int plain_index(const PlainBoard *board, fr_point cell);
fr_point plain_any_cell(PlainBoard *board);
bool plain_on_map(const PlainBoard *board, fr_point cell);

// The square of the distance between two centres, times 4.
int plain_gap(fr_tiling tiling, fr_point a, fr_point b);
// From the nearest covered cell: in sides crossed, and as plain_gap.
int plain_distance(const PlainBoard *board, fr_point position, int size, fr_point cell);
int plain_body_gap(const PlainBoard *board, fr_point position, int size, fr_point cell);
// The same by a reach, to a cell and to the nearest cell of another body.
int plain_reach(const PlainBoard *board, fr_reach reach, fr_point position, int size, fr_point cell);
int plain_reach_between(const PlainBoard *board, fr_reach reach, fr_point position, int size, fr_point other,
                        int other_size);

// These are FR_BLOCKED where the rules forbid it. A step may be a link.
fr_cost plain_entry(const PlainBoard *board, const PlainMover *mover, fr_point position);
fr_cost plain_step_cost(const PlainBoard *board, const PlainMover *mover, fr_point from, fr_point to);

typedef struct PlainFlood {
    fr_point source;
    bool backward, by_steps;
    const bool *closed, *halting; // by position; may be NULL
} PlainFlood;

void plain_flood(const PlainBoard *board, const PlainMover *mover, PlainFlood flood, fr_cost *values);
// Fails unless the path is a legal walk from the start that costs what it says.
void plain_expect_walk(const PlainBoard *board, const PlainMover *mover, const fr_path *path, fr_point start);

#endif
