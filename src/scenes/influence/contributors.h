// Which units influence one cell. Each unit near enough spreads in turn, and the largest shares are kept.
#ifndef SCENES_INFLUENCE_CONTRIBUTORS_H
#define SCENES_INFLUENCE_CONTRIBUTORS_H

#include "scenes/tactics/territory.h"

enum { MOST_CONTRIBUTORS = 4 };

typedef struct Contribution {
    size_t unit; // among those of the territory's query
    fr_cost weight, distance;
} Contribution;

// Zeroed at first.
typedef struct Contributors {
    Job job;
    Contribution largest[MOST_CONTRIBUTORS]; // by weight, the greatest first
    int kept, total;

    const TerritoryRules *rules;
    fr_point cell;
    int64_t near; // no unit that is more cells away matters
    fr_search *search;
    size_t next;
    bool spreading;
} Contributors;

void contributors_free(Contributors *contributors);
// Once a frame.
void contributors_update(Contributors *contributors, const Stage *stage, const Territory *territory, fr_point cell);

#endif
