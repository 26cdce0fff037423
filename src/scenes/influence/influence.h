// The influence scene's state.
#ifndef SCENES_INFLUENCE_INFLUENCE_H
#define SCENES_INFLUENCE_INFLUENCE_H

#include "scenes/common/runs.h"
#include "scenes/influence/influence_rules.h"
#include "scenes/tactics/inquiry.h"
#include "views/search_view.h"

typedef struct Spread {
    fr_influence_query query;
    fr_unit unit;
} Spread;

typedef struct InfluenceScene {
    Hand hand;
    Territory territory;
    int turns;
    uint64_t generation; // of the grid that the past turns belong to
    Spread spread;       // the selected unit's
    Replay replay;
    Timeline timeline;
    Inquiry inquiry;
    fr_search *probe;
    Scroll side;
} InfluenceScene;

bool influence_is_stepping(const InfluenceScene *scene);
void influence_end_turn(InfluenceScene *scene, Stage *stage);
void influence_forget(InfluenceScene *scene);

// influence_panels.c

void influence_side(InfluenceScene *scene, Stage *stage, Rect side);
void influence_narrate(const InfluenceScene *scene, const Stage *stage, const SearchView *search, char *text,
                       size_t size);

#endif
