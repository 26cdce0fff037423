// Estimates from landmarks (ALT). If a landmark is 90 from the goal and 20 from a cell, then that cell is at least 70
// from the goal, whatever lies between them.
//
// A step costs what the cell that it enters does, so a way there and the way back differ. Take half of the last cell's
// cost off a way and put half of the first one's on, and they are nearly the same: so one field serves both.
//
// A field need not hold true distances. It gives a bound so long as no step changes it by more than the step costs, so
// an edit that makes steps dearer leaves it sound, and one that makes them cheaper can be checked where it happened.
#ifndef CORE_PREPARE_LANDMARKS_H
#define CORE_PREPARE_LANDMARKS_H

#include "core/grid.h"

enum { LANDMARK_FIELDS = 16, AT_LANDMARK = UINT16_MAX };

// For each field, AT_LANDMARK less a cell's distance in whole units, so that zeroed memory means out of reach.
typedef struct Nearness {
    uint16_t by_field[LANDMARK_FIELDS];
} Nearness;

// What the estimates for one goal need.
typedef struct LandmarkHeuristic {
    Nearness low, high; // a path's end lies between these
    const Nearness *cells;
    fr_cost unit;
    fr_cost end_cost; // the least that entering an end costs
    fr_cost rebate;   // what links may save beyond what the fields can hold
    fr_cost slack;    // the most by which edits have left the estimate inconsistent
    bool uneven;      // cells differ in cost
    bool exact;       // no step's cost was rounded
} LandmarkHeuristic;

FR_INLINE uint16_t fr_excess(uint16_t number, uint16_t over) {
    return (uint16_t)((number > over ? number : over) - over);
}

FR_INLINE fr_cost fr_landmark_estimate(const LandmarkHeuristic *heuristic, const fr_profile *profile, uint32_t cell) {
    // Shifted into the signed range, whose maximum more processors have an instruction for.
    int16_t most = INT16_MIN;
    FR_VECTORISE
    for (int i = 0; i < LANDMARK_FIELDS; i++) {
        const uint16_t nearness = heuristic->cells[cell].by_field[i];
        const int16_t gap = (int16_t)((fr_excess(heuristic->low.by_field[i], nearness) |
                                       fr_excess(nearness, heuristic->high.by_field[i])) +
                                      INT16_MIN);
        most = (int16_t)(gap > most ? gap : most);
    }
    const fr_cost ends = heuristic->uneven ? (heuristic->end_cost - profile->step[0][profile->cells[cell]]) / 2 : 0;
    return (most - INT16_MIN) * heuristic->unit + ends - heuristic->rebate;
}

#endif
