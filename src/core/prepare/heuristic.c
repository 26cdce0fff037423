// From the landmarks' fields and a path's ends to the bounds that an estimate compares each cell with.
#include "core/prepare/state.h"

#include <string.h>

bool fr_heuristic_begin(LandmarkHeuristic *heuristic, const fr_profile *profile) {
    const Preparation *preparation = profile->preparation;
    if (!preparation || preparation->abandoned || preparation->field_count == 0) {
        return false;
    }
    *heuristic = (LandmarkHeuristic){.cells = preparation->nearness,
                                     .unit = preparation->unit,
                                     .end_cost = FR_MAX_COST,
                                     .uneven = !fr_is_even(profile),
                                     .exact = preparation->exact};
    memset(&heuristic->low, 0xff, sizeof heuristic->low);
    return true;
}

void fr_heuristic_add_end(LandmarkHeuristic *heuristic, const fr_profile *profile, uint32_t cell) {
    const fr_cost cost = profile->step[0][profile->cells[cell]];
    heuristic->end_cost = cost < heuristic->end_cost ? cost : heuristic->end_cost;
    const Nearness end = heuristic->cells[cell];
    for (int i = 0; i < LANDMARK_FIELDS; i++) {
        heuristic->low.by_field[i] = (uint16_t)least(heuristic->low.by_field[i], end.by_field[i]);
        heuristic->high.by_field[i] = (uint16_t)greatest(heuristic->high.by_field[i], end.by_field[i]);
    }
}

static fr_cost rebate_of_links(const fr_profile *profile) {
    const Links *links = &profile->grid->links;
    fr_cost rebate = 0;
    for (size_t i = 0; i < links->count; i++) {
        const LinkEnd *end = &links->ends[i];
        const bool usable = end->cell < end->other && profile->open[profile->cells[end->cell]] &&
                            profile->open[profile->cells[end->other]];
        const fr_cost gap = usable ? fr_link_gap(profile, end) : 0;
        rebate -= gap < 0 ? gap : 0;
    }
    return rebate;
}

bool fr_heuristic_complete(LandmarkHeuristic *heuristic, const fr_profile *profile) {
    enum { MOST_STEPS_OF_SLACK = 32 };
    if (heuristic->low.by_field[0] > heuristic->high.by_field[0]) {
        return false; // it was given no end
    }
    const Preparation *preparation = profile->preparation;
    const int being_mended =
        preparation->pass == SEEDING || preparation->pass == MENDING ? preparation->work.field : -1;
    const int most_slack = MOST_STEPS_OF_SLACK * (int)(preparation->common_cost / preparation->unit);
    int slack_in_use = -1;
    for (int i = 0; i < LANDMARK_FIELDS; i++) {
        const int slack = preparation->slack.by_field[i];
        const bool usable = i != being_mended && i < preparation->field_count && slack <= most_slack;
        uint16_t *low = &heuristic->low.by_field[i];
        uint16_t *high = &heuristic->high.by_field[i];
        *low = (uint16_t)(usable ? greatest(*low - slack, 0) : 0);
        *high = (uint16_t)(usable ? least(*high + slack, AT_LANDMARK) : AT_LANDMARK);
        slack_in_use = usable ? greatest(slack_in_use, slack) : slack_in_use;
    }
    heuristic->slack = greatest(slack_in_use, 0) * heuristic->unit;
    heuristic->rebate = heuristic->uneven && fr_uses_links(profile) ? rebate_of_links(profile) : 0;
    return slack_in_use >= 0;
}
