// What pointing shows beyond this turn's move: the plan to a far cell, and where to stand to hit an enemy.
#ifndef SCENES_TACTICS_PREVIEW_H
#define SCENES_TACTICS_PREVIEW_H

#include "scenes/tactics/aim.h"
#include "scenes/tactics/move_report.h"
#include "scenes/tactics/turn_plan.h"

typedef enum PreviewKind {
    PREVIEW_NONE,
    PREVIEW_PLAN,     // to the cell
    PREVIEW_NO_PLAN,  // no number of turns reaches the cell
    PREVIEW_AIM,      // the enemy can be hit this turn
    PREVIEW_APPROACH, // the plan to where it can be hit later
    PREVIEW_PLANNING,
    PREVIEW_GAVE_UP,
    PREVIEW_FAILED,
} PreviewKind;

typedef struct PreviewQuery {
    const MoveReport *report; // NULL for no preview
    const fr_range_query *mover;
    uint64_t key; // changes with the mover and its board
    bool can_fire;
    const fr_zone *visible, *remembered; // NULL without fog. A plan keeps to them, so as to give no other ground away
} PreviewQuery;

// Zeroed at first.
typedef struct Preview {
    PreviewKind kind;
    fr_status failure; // for PREVIEW_FAILED
    uint64_t key;
    Aim aim;
    ExploredMap explored; // under fog, once a plan has needed it for this key
    TurnPlan plan;
} Preview;

void preview_free(Preview *preview);
// Once a frame, after the report.
void preview_update(Preview *preview, const Stage *stage, const PreviewQuery *query);
// Under the units.
void preview_draw(const Preview *preview, const Stage *stage);
// The switch that turns previews off.
void preview_toggle(Stage *stage, Rect row);

// For a report of MOVE_ENEMY, whether the unit of that phrase can hit it. For any other, the report's sentence, and how
// many turns the cell takes.
const char *enemy_sentences(const Preview *preview, const char *unit, const char *enemy, bool can_hit);
const char *cell_sentences(const Preview *preview, const MoveReport *report);
// The report's rows and the preview's, as for move_report_facts.
void preview_facts(const Preview *preview, const MoveReport *report, const Stage *stage, Rect *area, MapTest explored,
                   const void *context);

// For lessons: the turns of the plan on show, or 0; and whether the unit could fire from a cell.
size_t preview_turns(const Preview *preview);
bool preview_fires_from(const Preview *preview, fr_point cell);

#endif
