// Whether two positions are joined, found by walking from one toward the other and round whatever is in the way, with a
// hand on its wall. A walk that comes back to where it left the line, and never met it further on, is shut in.
#include "core/search/ends.h"

// The line runs along a row and then along a column. Returns how far along it a cell lies, or -1.
static int progress_along(fr_point from, fr_point to, fr_point cell) {
    const bool in_row = cell.y == from.y && cell.x >= least(from.x, to.x) && cell.x <= greatest(from.x, to.x);
    const bool in_column = cell.x == to.x && cell.y >= least(from.y, to.y) && cell.y <= greatest(from.y, to.y);
    return in_row || in_column ? abs(cell.x - from.x) + abs(cell.y - from.y) : -1;
}

static unsigned open_sides(const fr_profile *profile, uint32_t cell) {
    return (profile->moves[cell] | profile->moves_in[cell]) & STRAIGHT_DIRECTIONS;
}

// The first of some sides, clockwise from a direction.
static int first_side_from(unsigned sides, int direction) {
    return (direction + fr_lowest_bit((sides | sides << 4) >> direction)) & 3;
}

// Every other step joins only what straight ones do.
static bool is_planar(const fr_profile *profile) {
    const fr_rules rules = profile->grid->rules;
    return !fr_is_hex(profile->grid->tiling) && !fr_uses_links(profile) &&
           (rules.diagonal == FR_DIAGONAL_NONE || rules.corners != FR_CORNERS_SQUEEZE);
}

static Joined walk_outlines(const fr_profile *profile, fr_point from, fr_point to, uint64_t *steps) {
    const fr_grid *grid = profile->grid;
    fr_point at = from;
    while (!fr_same_cell(at, to)) {
        const int progress = progress_along(from, to, at);
        const uint32_t left_at = fr_index_of(grid, at);
        if (open_sides(profile, left_at) == 0) {
            return APART;
        }
        const int ahead = at.x != to.x ? (at.x < to.x ? RIGHT : LEFT) : at.y < to.y ? DOWN : UP;
        const int first = first_side_from(open_sides(profile, left_at), ahead);
        uint32_t cell = left_at;
        for (int direction = first;;) {
            if (*steps == 0) {
                return NOT_YET_KNOWN;
            }
            --*steps;
            cell += (uint32_t)grid->offsets[direction];
            at = fr_neighbour(at, direction);
            if (FR_RARELY(at.y == from.y || at.x == to.x) && progress_along(from, to, at) > progress) {
                break;
            }
            direction = first_side_from(open_sides(profile, cell), (direction + 3) & 3);
            if (cell == left_at && direction == first) {
                return APART;
            }
        }
    }
    return PERHAPS_JOINED;
}

typedef struct OutlineSurvey {
    const fr_search *search;
    uint64_t steps;
    Joined joined;
} OutlineSurvey;

static bool walk_from_end(void *context, fr_point end) {
    OutlineSurvey *survey = context;
    const Plan *plan = &survey->search->plan;
    if (fr_can_stop_on(survey->search, end)) {
        survey->joined = walk_outlines(plan->profile, end, plan->start, &survey->steps);
    }
    return survey->joined == APART;
}

Joined fr_survey_outlines(fr_search *search, uint64_t steps) {
    if (!is_planar(search->plan.profile)) {
        return PERHAPS_JOINED;
    }
    OutlineSurvey survey = {search, steps, APART};
    fr_visit_ends(search, walk_from_end, &survey);
    return survey.joined;
}
