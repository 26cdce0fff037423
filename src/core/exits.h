// The single steps out of a cell, or into it, as a search's profile allows them: to its neighbours, then by its links.
#ifndef CORE_EXITS_H
#define CORE_EXITS_H

#include "core/search/mover.h"

// Zeroed, there are none.
typedef struct Exits {
    fr_point cell;
    bool backward; // they are the steps into the cell
    unsigned moves;
    const LinkEnd *links;
    size_t link_count;
    // The step given last.
    fr_point to; // its other end
    bool diagonal;
    fr_cost link; // 0 for a step between neighbours
} Exits;

// The cell is on the map.
FR_INLINE Exits fr_exits(const fr_profile *profile, fr_point cell, bool backward) {
    const LinkEnd *links;
    const size_t link_count = fr_usable_links(profile, cell, &links);
    const unsigned moves = (backward ? profile->moves_in : profile->moves)[fr_index_of(profile->grid, cell)];
    return (Exits){.cell = cell, .backward = backward, .moves = moves, .links = links, .link_count = link_count};
}

// False after the last.
FR_INLINE bool fr_next_exit(const fr_profile *profile, Exits *exits) {
    if (exits->moves != 0) {
        const int direction = fr_lowest_bit(exits->moves);
        exits->moves &= exits->moves - 1;
        exits->to = fr_neighbour(exits->cell, direction);
        exits->diagonal = direction >= UP_RIGHT;
        return true;
    }
    while (exits->link_count > 0) {
        exits->link_count--;
        const LinkEnd *end = exits->links++;
        exits->to = fr_point_of(profile->grid, end->other);
        exits->link = exits->backward ? end->in : end->out;
        if (exits->link != FR_BLOCKED && fr_passable(profile, exits->to)) {
            return true;
        }
    }
    return false;
}

#endif
