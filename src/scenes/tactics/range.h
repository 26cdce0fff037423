// The range scene's state.
#ifndef SCENES_TACTICS_RANGE_H
#define SCENES_TACTICS_RANGE_H

#include "scenes/common/runs.h"
#include "scenes/tactics/plots.h"
#include "scenes/tactics/verdict.h"
#include "views/search_view.h"

#define MOVE_SETTING "range.move"

typedef struct Ranger {
    Hand hand;
    Replay replay;
    Timeline timeline;
    Skip skip;
    fr_board *board;
    fr_unit_type type; // the unit's own, with the slider's move points
    fr_range_query query;
    uint64_t key;
    Verdict verdict;
    Census census;
    double slider_top;
    Scroll side;
} Ranger;

double ranger_move_points(const Ranger *ranger, const Stage *stage);
bool ranger_is_finished(const Ranger *ranger);
// A MapTest on a Ranger, at the timeline's step.
bool ranger_reaches(const void *state, fr_point cell);

bool is_over_budget(const Replay *replay, const fr_event *event);
void ranger_skip_to_refusal(Ranger *ranger, bool from_start);

// range_panels.c

void ranger_side(Ranger *ranger, Stage *stage, Rect side);
void ranger_narrate(const Ranger *ranger, const Stage *stage, const SearchView *search, char *text, size_t size);

#endif
