// Seeded path queries with any mix of options, and their rules written out plainly, sharing no code with the library.
#ifndef TESTS_QUERIES_PLAIN_QUERY_H
#define TESTS_QUERIES_PLAIN_QUERY_H

#include "tactics/plain_board.h"

enum { PLAIN_GOALS = 12, PLAIN_AVOIDED = 12, PLAIN_UNITS = 40, PLAIN_STEPS = 10 * BOARD_CELLS };
enum { PLAIN_LINK = 25, PLAIN_HEADINGS };

// A way from one position to another, by their indices.
typedef struct PlainStep {
    int from, to;
    int heading;  // PLAIN_LINK for a link
    fr_cost cost; // extra included
} PlainStep;

typedef struct PlainQuery {
    PlainBoard *board;
    int number; // of the query on that board
    fr_query query;
    const PlainMover *mover;
    fr_point start;

    fr_point goals[PLAIN_GOALS], avoid[PLAIN_AVOIDED];
    size_t goal_count;
    fr_cost extra[BOARD_CELLS];
    fr_unit_type types[BOARD_MOVERS];
    fr_unit unit, others[PLAIN_UNITS];
    size_t other_count;
    bool allied; // the unit's team is 0, and this says whether team 1 is its ally; team 2 never is
    fr_board *placed;

    // By position: it cannot be entered; it cannot be ended on; entering it ends a turn; it is an end.
    bool closed[BOARD_CELLS], crowded[BOARD_CELLS], halting[BOARD_CELLS], qualifies[BOARD_CELLS];
    PlainStep steps[PLAIN_STEPS];
    int step_count;
} PlainQuery;

#define VERIFY(condition) REQUIRE(condition, "seed %d, query %d: %s", plain->board->seed, plain->number, #condition)

PlainQuery *plain_query_create(int seed);
void plain_query_destroy(PlainQuery *plain);
// Draws the next query, now and then after an edit or a preparation. Its algorithm and queue are the defaults.
void plain_query_draw(PlainQuery *plain);
// Puts the others on the board, and the unit at a position, or for NULL nowhere.
void plain_query_place(const PlainQuery *plain, const fr_point *position);

// The references, all by Bellman-Ford. Each is FR_BLOCKED where there is no way.

// By position: the least cost, or the fewest steps.
void plain_costs(const PlainQuery *plain, bool by_steps, fr_cost *costs);
// The least of some values over the ends.
fr_cost plain_best_end(const PlainQuery *plain, const fr_cost *values);
// By position: the fewest bends of a cheapest way.
void plain_bends(const PlainQuery *plain, const fr_cost *costs, fr_cost *bends);
// The fewest turns, and the most points left in the last.
fr_cost plain_turns(const PlainQuery *plain, fr_cost *left);

// The cheapest step between two positions, and among equals no link. Fails if there is none.
PlainStep plain_step(const PlainQuery *plain, fr_point from, fr_point to);
// Whether one leg may replace the steps from one cell of a path to a later one.
bool plain_leg_is_allowed(const PlainQuery *plain, const fr_point *from, const fr_point *to);

#endif
