// Why a unit can or cannot move to a cell: its route as a sum, or the move points that are missing.
#ifndef SCENES_TACTICS_MOVE_REPORT_H
#define SCENES_TACTICS_MOVE_REPORT_H

#include "scenes/tactics/overlay.h"

#define MOVE_REPORT_HEIGHT (4 * ROW_HEIGHT)

typedef enum MoveOutcome {
    MOVE_NONE,
    MOVE_HERE,
    MOVE_REACHED,
    MOVE_OUT_OF_MEMORY,
    MOVE_ALLY,
    MOVE_ENEMY,
    MOVE_BLOCKED,
    MOVE_SHORT,
    MOVE_FAR,
    MOVE_CUT_OFF,
    MOVE_LATER, // in place of the last three, under fog
    MOVE_UNEXPLORED,
} MoveOutcome;

// Zeroed at first. The search and the route last until the range is next asked anything.
typedef struct MoveReport {
    MoveOutcome outcome;
    fr_point cell;
    fr_point position;       // where the unit would stand to cover the cell
    const fr_unit *standing; // on the cell, of the query's board; or NULL
    int size;
    fr_cost cost, move;
    const fr_search *search;
    fr_path route;

    // The same range with no bound, to learn what a cell outside the zone would cost.
    fr_search *unbounded_search;
    uint64_t unbounded_key;
    bool unbounded_finished;
} MoveReport;

void move_report_free(MoveReport *report);
// Judges the inspected cell. range is the query's finished search, or NULL for MOVE_NONE; key changes with the query.
void move_report_update(MoveReport *report, const Stage *stage, const fr_range_query *query, fr_search *range,
                        uint64_t key);
// One sentence; NULL for MOVE_NONE.
const char *move_report_sentence(const MoveReport *report);
// Cuts its rows from area. explored, unless NULL, says which cells' terrain may be named.
void move_report_facts(const MoveReport *report, const Stage *stage, Rect *area, MapTest explored, const void *context);

#endif
