// Inside a board: the marks by which a search knows where units stand.
#ifndef CORE_TACTICS_BOARD_H
#define CORE_TACTICS_BOARD_H

#include "core/grid.h"

#include <frontier/unit.h>

// Three sets of teams: those that stand on the cell, across a side of it, and across a corner. They hold whatever the
// reach and the alliances are, which only choose the bits to look at.
typedef uint32_t Marks;
enum { MARKS_HERE = 0, MARKS_AT_SIDE = FR_MAX_TEAMS, MARKS_AT_CORNER = 2 * FR_MAX_TEAMS };

struct fr_board {
    const fr_grid *grid;
    fr_allocator allocator;
    Marks *marks; // by the grid's index
    fr_unit *units;
    uint8_t *sizes; // of the units when they were placed, so that they can be lifted once their types are gone
    size_t count, capacity, size_capacity;
    fr_allies allies;
    uint64_t revision; // grows when the units or the alliances change
};

enum { ANYONE_HERE = (1 << FR_MAX_TEAMS) - 1 };

static inline bool is_team(int team) {
    return team >= 0 && team < FR_MAX_TEAMS;
}

// fr_allied, where the first is known to be a team.
static inline bool are_allied(const fr_allies *allies, int team, int other) {
    return is_team(other) && (1U << team | allies->of[team]) >> other & 1;
}

static inline Marks enemy_here(const fr_board *board, int team) {
    return ANYONE_HERE & ~(1U << team | board->allies.of[team]);
}

// At distance 1, which takes in the corners only for a square reach.
static inline Marks enemy_beside(const fr_board *board, int team) {
    const Marks enemies = enemy_here(board, team);
    return enemies << MARKS_AT_SIDE | (board->grid->rules.reach == FR_REACH_SQUARE ? enemies << MARKS_AT_CORNER : 0);
}

static inline int size_of_unit(const fr_unit *unit) {
    return unit->type->profile ? unit->type->profile->body.size : 1;
}

// Whether any cell that a body covers has a line of sight to a cell of the map.
bool fr_body_sees(const fr_grid *grid, fr_point position, int size, fr_point cell);
// fr_unit_can_hit for a unit of a sound type and a known size. Its profile may be gone.
bool fr_hits_from(const fr_grid *grid, const fr_unit *unit, int size, fr_point from, fr_point target);

// The marks of a square's cells together, less its top left 2 by 2.
Marks fr_marks_past_two(const Marks *marks, ptrdiff_t stride, int size);

// The marks of a square of 2 or more cells a side together, from that of its top left cell.
FR_INLINE Marks fr_marks_of_square(const Marks *marks, ptrdiff_t stride, int size) {
    const Marks corner = marks[0] | marks[1] | marks[stride] | marks[stride + 1];
    return FR_RARELY(size > 2) ? corner | fr_marks_past_two(marks, stride, size) : corner;
}

// The marks of the cells that a unit covers. Its position is passable.
FR_INLINE Marks fr_marks_beneath(const fr_board *board, const fr_unit *unit) {
    const Marks *marks = &board->marks[fr_index_of(board->grid, unit->at)];
    const int size = size_of_unit(unit);
    return size > 1 ? fr_marks_of_square(marks, board->grid->offsets[DOWN], size) : *marks;
}

// The marks of the map's cells that a unit would cover at a position, as if nobody stood on those that it covers now.
Marks fr_marks_if_moved(const fr_board *board, fr_point from, int size, fr_point position);

#endif
