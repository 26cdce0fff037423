// Where every cell costs the same, many paths tie, and it is enough to follow those that take their diagonal steps as
// early as they can. Such a path keeps its direction, or leaves a diagonal along one of the two straight lines beside
// it, unless it has just passed the corner of a wall. Without diagonals, steps along the row play their part.
#ifndef CORE_TURNS_H
#define CORE_TURNS_H

#include "core/directions.h"
#include "frontier/grid.h"

// By the direction in which a path arrives at a cell, or NOWHERE if it starts there. Sets of directions are bits.
typedef struct Turns {
    ptrdiff_t witness[NOWHERE + 1];   // the offset of the cell whose moves show the walls: itself, or the one before
    uint8_t natural[NOWHERE + 1];     // the ways on over open ground
    uint8_t onward[NOWHERE + 1][256]; // by the witness's moves: those, and the ways that walls force
} Turns;

FR_INLINE bool fr_cuts_corners(fr_rules rules) {
    return rules.diagonal != FR_DIAGONAL_NONE && rules.corners != FR_CORNERS_STRICT;
}

void fr_find_turns(Turns *turns, fr_rules rules, const ptrdiff_t *offsets);

// moves points at the cell's own.
FR_INLINE unsigned fr_onward(const Turns *turns, int arrival, const uint8_t *moves) {
    return turns->onward[arrival][moves[turns->witness[arrival]]] & *moves;
}

#endif
