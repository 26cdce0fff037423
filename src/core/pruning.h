// The pruning rules of jump point search: which neighbours are natural, and which a wall forces.
//
// Where every cell costs the same, many paths tie, and it is enough to follow those that take their diagonal steps as
// early as they can. Such a path keeps its direction, or leaves a diagonal along one of the two straight lines beside
// it, unless it has just passed the corner of a wall. Without diagonals, steps along the row play their part.
#ifndef CORE_PRUNING_H
#define CORE_PRUNING_H

#include "core/geometry.h"
#include "frontier/grid.h"

// The other way from the cell before to the cell after: one step, or two with the diagonal first.
typedef struct Bypass {
    uint8_t first, then;
} Bypass;

// By the direction in which a path arrives at a cell, or NOWHERE if it starts there. Sets of directions are bits.
typedef struct Pruning {
    ptrdiff_t wall_offset[NOWHERE + 1];      // of the cell whose moves show the walls: itself, or the one before
    uint8_t natural[NOWHERE + 1];            // the ways on over open ground
    uint8_t onward[NOWHERE + 1][256];        // by that cell's moves: the natural ways and the forced ones
    Bypass bypasses[DIRECTIONS][DIRECTIONS]; // for each way on that is neither natural nor straight back
} Pruning;

FR_INLINE bool fr_cuts_corners(fr_rules rules) {
    return rules.diagonal != FR_DIAGONAL_NONE && rules.corners != FR_CORNERS_STRICT;
}

void fr_fill_pruning(Pruning *pruning, fr_rules rules, const ptrdiff_t *offsets);

// moves points at the cell's own.
FR_INLINE unsigned fr_onward(const Pruning *pruning, int arrival, const uint8_t *moves) {
    return pruning->onward[arrival][moves[pruning->wall_offset[arrival]]] & *moves;
}

#endif
