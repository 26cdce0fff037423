// The cheapest path with the fewest bends. Of the cheapest ways into a cell, it keeps one for each heading, unless
// another can turn to that heading and still have no more bends.
#include "core/search/state.h"

// The same heading on hexagons is another direction from a shifted row or column.
static int heading_of(const fr_grid *grid, uint32_t from, LabelStep step) {
    if (!fr_is_hex(grid->tiling) || step.direction == NOWHERE) {
        return step.direction;
    }
    const fr_point offset = fr_axial_offset(grid->tiling, fr_point_of(grid, from), fr_point_of(grid, step.cell));
    return fr_direction_between((fr_point){0, 0}, offset);
}

static size_t extend_straight(fr_search *search, const Label *from, LabelStep step, Label ways[MOST_EXTENSIONS]) {
    const int heading = heading_of(search->grid, from->cell, step);
    const bool bends = from->cost > 0 && (heading != from->heading || heading == NOWHERE);
    ways[0] = (Label){.cost = from->cost + step.cost, .bends = from->bends + bends, .heading = (uint8_t)heading};
    return 1;
}

static bool is_as_straight(const fr_search *search, const Label *better, const Label *worse) {
    (void)search;
    return better->cost != worse->cost ? better->cost < worse->cost
                                       : better->bends + (better->heading != worse->heading) <= worse->bends;
}

static fr_status give_bends(fr_search *search, const Label *end, fr_path *path) {
    (void)search;
    path->bends = end->bends;
    return FR_OK;
}

const LabelRule *fr_straight_rule(void) {
    static const LabelRule rule = {extend_straight, is_as_straight, give_bends};
    return &rule;
}
