#include "scenes/tactics/move_report.h"

#include "views/words.h"

#include <stdio.h>

// The scout goes this many cells past the zone, which is a small part of a frame.
enum { SCOUTED_CELLS = 20000, MOST_TERMS = 3 };

void move_report_free(MoveReport *report) {
    fr_search_destroy(report->scout);
    *report = (MoveReport){0};
}

static bool scout(MoveReport *report, const Stage *stage, const fr_range_query *query, uint64_t key) {
    if (report->scout_key == key) {
        return true;
    }
    fr_unit_type tireless = *query->unit.type;
    fr_range_query unbounded = *query;
    tireless.move = FR_MAX_MOVE;
    unbounded.unit.type = &tireless;
    fr_status status = report->scout ? FR_OK : fr_search_create(stage->grid, &report->scout);
    status = status == FR_OK ? fr_search_begin_range(report->scout, &unbounded) : status;
    status = status == FR_OK ? fr_search_advance(report->scout, SCOUTED_CELLS) : status;
    report->scout_finished = status == FR_OK;
    report->scout_key = status == FR_OK || status == FR_RUNNING ? key : 0;
    return report->scout_key == key;
}

static Finding judge_outside(MoveReport *report, const Stage *stage, const fr_range_query *query, uint64_t key) {
    if (fr_grid_cost(stage->grid, query->unit.type->profile, report->cell) == FR_BLOCKED) {
        return FINDING_BLOCKED;
    }
    if (!scout(report, stage, query, key)) {
        return FINDING_FAR;
    }
    const fr_cell seen = fr_search_cell(report->scout, report->cell);
    report->cost = seen.cost;
    if (seen.state == FR_SETTLED) {
        return FINDING_SHORT;
    }
    return report->scout_finished ? FINDING_CUT_OFF : FINDING_FAR;
}

void move_report_update(MoveReport *report, const Stage *stage, const fr_range_query *query, fr_search *range,
                        uint64_t key) {
    report->finding = FINDING_NONE;
    report->route = (fr_path){0};
    if (!range || !stage->map->inspecting) {
        return;
    }
    const fr_point cell = stage->map->inspected;
    const int standing = fr_board_team_at(query->board, cell);
    report->cell = cell;
    report->search = range;
    report->move = query->unit.type->move;
    report->cost = fr_search_cell(range, cell).cost;
    if (same_cell(cell, query->unit.at)) {
        report->finding = FINDING_HERE;
    } else if (standing >= 0) {
        report->finding = standing == query->unit.team ? FINDING_ALLY : FINDING_ENEMY;
    } else if (report->cost == FR_BLOCKED) {
        report->finding = judge_outside(report, stage, query, key);
    } else if (fr_search_route(range, cell, &report->route) == FR_OK) {
        report->finding = FINDING_REACHED;
    }
}

static const char *reason(Finding finding) {
    static const char *const reasons[] = {
        [FINDING_HERE] = "is where the unit stands",
        [FINDING_ALLY] = "holds an ally, who can be passed but not stopped on",
        [FINDING_ENEMY] = "holds an enemy, who blocks the way",
        [FINDING_BLOCKED] = "is terrain that this unit cannot enter",
        [FINDING_FAR] = "is far out of reach",
        [FINDING_CUT_OFF] = "is cut off: no number of move points would reach it",
        [FINDING_UNEXPLORED] = "is unexplored, and out of reach this turn",
    };
    return reasons[finding];
}

bool move_report_words(const MoveReport *report, char *text, size_t size) {
    const Words cell = cell_words(report->cell);
    if (report->finding == FINDING_REACHED) {
        snprintf(text, size, "%s costs %s of %s move points.", cell.text, cost_words(report->cost).text,
                 cost_words(report->move).text);
    } else if (report->finding == FINDING_SHORT) {
        const fr_cost missing = report->cost - report->move;
        snprintf(text, size, "%s would cost %s: %s move %s short.", cell.text, cost_words(report->cost).text,
                 cost_words(missing).text, missing == FR_COST_ONE ? "point" : "points");
    } else if (report->finding != FINDING_NONE) {
        snprintf(text, size, "%s %s.", cell.text, reason(report->finding));
    }
    return report->finding != FINDING_NONE;
}

typedef struct Term {
    const char *terrain;
    uint64_t steps;
    fr_cost cost;
} Term;

// The route's steps by terrain, in the order met. Those that find no row of their own share the last.
static int sum_route(const MoveReport *report, const Stage *stage, MapTest explored, const void *context, Term *terms) {
    const fr_terrain_def *terrains = fr_document_terrains(stage->document, NULL);
    const fr_point *cells = report->route.cells;
    int count = 0;
    for (size_t i = 1; i < report->route.length; i++) {
        const char *terrain =
            !explored || explored(context, cells[i]) ? terrains[fr_grid_get(stage->grid, cells[i])].name : "unexplored";
        int row = 0;
        while (row < count && terms[row].terrain != terrain) {
            row++;
        }
        if (row == MOST_TERMS) {
            terms[--row].terrain = "other terrain";
        } else if (row == count) {
            terms[count++] = (Term){.terrain = terrain};
        }
        terms[row].steps++;
        terms[row].cost +=
            fr_search_cell(report->search, cells[i]).cost - fr_search_cell(report->search, cells[i - 1]).cost;
    }
    return count;
}

void move_report_facts(const MoveReport *report, const Stage *stage, Rect *area, MapTest explored,
                       const void *context) {
    Ui *ui = stage->ui;
    if (report->finding == FINDING_REACHED) {
        Term terms[MOST_TERMS];
        const int count = sum_route(report, stage, explored, context, terms);
        for (int i = 0; i < count; i++) {
            char label[sizeof(Words) + FR_NAME_SIZE + 8];
            snprintf(label, sizeof label, "%s × %s", count_words(terms[i].steps).text, terms[i].terrain);
            ui_fact(ui, area, label, "%s%s", i ? "+ " : "", cost_words(terms[i].cost).text);
        }
        ui_fact(ui, area, "Move points left", "%s − %s = %s", cost_words(report->move).text,
                cost_words(report->cost).text, cost_words(report->move - report->cost).text);
    } else if (report->finding == FINDING_SHORT) {
        ui_fact(ui, area, "Cheapest route", "%s", cost_words(report->cost).text);
        ui_fact(ui, area, "Move points missing", "%s − %s = %s", cost_words(report->cost).text,
                cost_words(report->move).text, cost_words(report->cost - report->move).text);
    } else if (report->finding != FINDING_NONE) {
        char text[96];
        snprintf(text, sizeof text, "This %s.", reason(report->finding));
        cut_top(area, 2);
        cut_top(area, draw_paragraph(ui, *area, STYLE_LABEL, text) + 2);
    }
}
