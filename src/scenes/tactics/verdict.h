// Why a unit can or cannot move to a cell: its route as a sum, or the move points that are missing.
#ifndef SCENES_TACTICS_VERDICT_H
#define SCENES_TACTICS_VERDICT_H

#include "scenes/tactics/overlay.h"

#define VERDICT_HEIGHT (4 * ROW_HEIGHT)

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
typedef struct Verdict {
    Finding finding;
    fr_point cell;
    fr_cost cost, move;
    const fr_search *search;
    fr_path route;

    // The same range with no bound, to learn what a cell outside the zone would cost.
    fr_search *scout;
    uint64_t scout_key;
    bool scout_finished;
} Verdict;

void verdict_free(Verdict *verdict);
// Judges the inspected cell. range is the query's finished search, or NULL for no finding; key changes with the query.
void verdict_update(Verdict *verdict, const Stage *stage, const fr_range_query *query, fr_search *range, uint64_t key);
// One sentence. False if there is no finding.
bool verdict_words(const Verdict *verdict, char *text, size_t size);
// Cuts its rows from area. explored, unless NULL, says which cells' terrain may be named.
void verdict_facts(const Verdict *verdict, const Stage *stage, Rect *area, MapTest explored, const void *context);

#endif
