// Why a unit can or cannot move to a cell: its route as a sum, or the move points that are missing.
#ifndef SCENES_TACTICS_MOVE_REPORT_H
#define SCENES_TACTICS_MOVE_REPORT_H

#include "scenes/tactics/overlay.h"

#define MOVE_REPORT_HEIGHT (4 * ROW_HEIGHT)

typedef enum Finding {
    FINDING_NONE,
    FINDING_HERE,
    FINDING_REACHED,
    FINDING_ALLY,
    FINDING_ENEMY,
    FINDING_BLOCKED,
    FINDING_SHORT,
    FINDING_FAR,
    FINDING_CUT_OFF,
    FINDING_UNEXPLORED,
} Finding;

// Zeroed at first. The search and the route last until the range is next asked anything.
typedef struct MoveReport {
    Finding finding;
    fr_point cell;
    fr_cost cost, move;
    const fr_search *search;
    fr_path route;

    // The same range with no bound, to learn what a cell outside the zone would cost.
    fr_search *scout;
    uint64_t scout_key;
    bool scout_finished;
} MoveReport;

void move_report_free(MoveReport *report);
// Judges the inspected cell. range is the query's finished search, or NULL for no finding; key changes with the query.
void move_report_update(MoveReport *report, const Stage *stage, const fr_range_query *query, fr_search *range,
                        uint64_t key);
// One sentence. False if there is no finding.
bool move_report_words(const MoveReport *report, char *text, size_t size);
// Cuts its rows from area. explored, unless NULL, says which cells' terrain may be named.
void move_report_facts(const MoveReport *report, const Stage *stage, Rect *area, MapTest explored, const void *context);

#endif
