// The range scene's state.
#ifndef SCENES_RANGE_RANGE_H
#define SCENES_RANGE_RANGE_H

#include "scenes/common/playback.h"
#include "scenes/range/range_chart.h"
#include "scenes/tactics/override.h"
#include "scenes/tactics/preview.h"
#include "views/search_view.h"

typedef struct RangeScene {
    Selection selection;
    Replay replay;
    Timeline timeline;
    SkipRequest skip;
    fr_board *board;
    fr_status board_status;
    fr_unit_type type; // the unit's own, with the slider's move points
    fr_range_query query;
    uint64_t key;
    MoveReport report;
    Preview preview;
    RangeChart chart;
    double slider_top;
} RangeScene;

extern const Override range_move;

// The selected unit's, whatever the slider says.
double range_own_move(const RangeScene *scene, const Stage *stage);
bool range_is_finished(const RangeScene *scene);
// What it costs to stop on a cell, or to cover it, at the timeline's step; FR_BLOCKED outside the zone.
fr_cost range_cost_at(const RangeScene *scene, fr_point cell);
// A MapTest on a RangeScene, at the timeline's step.
bool range_reaches(const void *state, fr_point cell);

// The event on show, if it is a line that turns a step down for its cost; or NULL.
const fr_event *range_refusal(const RangeScene *scene);
void range_skip_to_refusal(RangeScene *scene, bool from_start);

// range_panels.c

void range_side(RangeScene *scene, Stage *stage, Rect side);
const char *range_narration(const RangeScene *scene, const Stage *stage, const SearchView *search);

#endif
