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
                                     .two_way = preparation->symmetric || fr_is_reversible(profile),
                                     .exact = preparation->exact};
    memset(&heuristic->low, 0xff, sizeof heuristic->low);
    return true;
}

void fr_heuristic_add_end(LandmarkHeuristic *heuristic, uint32_t cell) {
    const Nearness end = heuristic->cells[cell];
    for (int i = 0; i < LANDMARK_FIELDS; i++) {
        heuristic->low.by_field[i] = (uint16_t)least(heuristic->low.by_field[i], end.by_field[i]);
        heuristic->high.by_field[i] = (uint16_t)greatest(heuristic->high.by_field[i], end.by_field[i]);
    }
}

bool fr_heuristic_complete(LandmarkHeuristic *heuristic, const fr_profile *profile) {
    enum { MOST_STEPS_OF_SLACK = 32 };
    const Preparation *preparation = profile->preparation;
    const int being_mended = preparation->pass == SEEDING || preparation->pass == MENDING ? preparation->work.field : -1;
    const int most_slack = least(fr_weight_of(preparation, MOST_STEPS_OF_SLACK * profile->costs.least), UNUSABLE - 1);
    int slack_in_use = -1;
    for (int i = 0; i < LANDMARK_FIELDS; i++) {
        const int slack = preparation->slack.by_field[i];
        const bool usable = i != being_mended && i < preparation->field_count && slack <= most_slack;
        const unsigned travel = usable ? fr_travel_of(preparation, i) : 0;
        uint16_t *low = &heuristic->low.by_field[i];
        uint16_t *high = &heuristic->high.by_field[i];
        *low = (uint16_t)(travel & INWARD ? greatest(*low - slack, 0) : 0);
        *high = (uint16_t)(travel & OUTWARD ? least(*high + slack, AT_LANDMARK) : AT_LANDMARK);
        slack_in_use = usable ? greatest(slack_in_use, slack) : slack_in_use;
    }
    heuristic->slack = greatest(slack_in_use, 0) * heuristic->unit;
    return slack_in_use >= 0;
}
