// The influence scene's state.
#ifndef SCENES_INFLUENCE_INFLUENCE_H
#define SCENES_INFLUENCE_INFLUENCE_H

#include "scenes/common/playback.h"
#include "scenes/influence/contributors.h"
#include "scenes/influence/influence_rules.h"
#include "views/search_view.h"

typedef struct SpreadQuery {
    fr_influence_query query;
    fr_unit unit;
} SpreadQuery;

typedef struct InfluenceScene {
    Selection selection;
    Territory territory;
    int turns;
    uint64_t generation; // of the grid that the past turns belong to
    uint64_t sides_key;  // and of their teams and alliances
    SpreadQuery spread;  // the selected unit's
    Replay replay;
    Timeline timeline;
    Contributors contributors;
} InfluenceScene;

bool influence_is_stepping(const InfluenceScene *scene);
// What the selected unit adds to a cell, or -1 if its spread has not settled it yet.
fr_cost influence_share_at(const InfluenceScene *scene, fr_point cell);
void influence_end_turn(InfluenceScene *scene, Stage *stage);
void influence_forget(InfluenceScene *scene);

// influence_panels.c

void influence_side(InfluenceScene *scene, Stage *stage, Rect side);

// influence_text.c

const char *influence_narration(const InfluenceScene *scene, const Stage *stage, const SearchView *search);

#endif
