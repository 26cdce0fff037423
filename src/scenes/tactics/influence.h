// The influence scene's state.
#ifndef SCENES_TACTICS_INFLUENCE_H
#define SCENES_TACTICS_INFLUENCE_H

#include "scenes/common/runs.h"
#include "scenes/tactics/influence_rules.h"
#include "scenes/tactics/inquiry.h"
#include "views/search_view.h"

typedef struct Spread {
    fr_influence_query query;
    fr_unit unit;
} Spread;

typedef struct Front {
    Hand hand;
    Sway sway;
    int turns;
    uint64_t generation; // of the grid that the past turns belong to
    Spread spread;       // the selected unit's
    Replay replay;
    Timeline timeline;
    Inquiry inquiry;
    fr_search *probe;
    Scroll side;
} Front;

bool front_is_stepping(const Front *front);
void front_end_turn(Front *front, Stage *stage);
void front_forget(Front *front);

// influence_panels.c

void front_side(Front *front, Stage *stage, Rect side);
void front_narrate(const Front *front, const Stage *stage, const SearchView *search, char *text, size_t size);

#endif
