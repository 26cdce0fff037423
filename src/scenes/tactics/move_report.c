#include "scenes/tactics/move_report.h"

#include "views/words.h"

// The unbounded search goes this many cells past the zone, which is a small part of a frame.
enum { UNBOUNDED_CELLS = 20000, MOST_TERMS = 3 };

void move_report_free(MoveReport *report) {
    fr_search_destroy(report->unbounded_search);
    *report = (MoveReport){0};
}

static bool search_unbounded(MoveReport *report, const Stage *stage, const fr_range_query *query, uint64_t key) {
    if (report->unbounded_key == key) {
        return true;
    }
    fr_unit_type type = *query->unit.type;
    fr_range_query unbounded = *query;
    type.move = FR_MAX_MOVE;
    unbounded.unit.type = &type;
    fr_status status = report->unbounded_search ? FR_OK : fr_search_create(stage->grid, &report->unbounded_search);
    status = status == FR_OK ? fr_search_begin_range(report->unbounded_search, &unbounded) : status;
    status = status == FR_OK ? fr_search_advance(report->unbounded_search, UNBOUNDED_CELLS) : status;
    report->unbounded_finished = status == FR_OK;
    report->unbounded_key = status == FR_OK || status == FR_RUNNING ? key : 0;
    return report->unbounded_key == key;
}

static bool can_be_covered(const Stage *stage, const fr_unit *unit, fr_point cell) {
    const int size = unit_size(unit);
    const fr_point first = first_covering(cell, size);
    bool passable = false;
    FOR_COVERED_CELLS(first, size, position) {
        passable |= fr_grid_cost(stage->grid, unit->type->profile, position) != FR_BLOCKED;
    }
    return passable;
}

static MoveOutcome judge_outside(MoveReport *report, const Stage *stage, const fr_range_query *query, uint64_t key) {
    if (!can_be_covered(stage, &query->unit, report->cell)) {
        return MOVE_BLOCKED;
    }
    if (!search_unbounded(report, stage, query, key)) {
        return MOVE_OUT_OF_MEMORY;
    }
    report->cost = cheapest_cover(report->unbounded_search, report->size, query, report->cell, NULL);
    if (report->cost != FR_BLOCKED) {
        return MOVE_SHORT;
    }
    return report->unbounded_finished ? MOVE_CUT_OFF : MOVE_FAR;
}

static const fr_unit *unit_on(const fr_board *board, fr_point cell) {
    const fr_unit *unit = fr_board_team_at(board, cell) >= 0 ? fr_board_units(board, NULL) : NULL;
    while (unit && !unit_covers(unit, cell)) {
        unit++;
    }
    return unit;
}

void move_report_update(MoveReport *report, const Stage *stage, const fr_range_query *query, fr_search *range,
                        uint64_t key) {
    report->outcome = MOVE_NONE;
    report->route = (fr_path){0};
    if (!range || !stage->map->inspecting) {
        return;
    }
    const fr_point cell = stage->map->inspected;
    report->standing = unit_on(query->board, cell);
    report->cell = cell;
    report->search = range;
    report->move = query->unit.type->move;
    report->size = unit_size(&query->unit);
    report->cost = cheapest_cover(range, report->size, query, cell, &report->position);
    if (unit_covers(&query->unit, cell)) {
        report->outcome = MOVE_HERE;
    } else if (report->standing) {
        report->outcome =
            fr_allied(fr_board_allies(query->board), query->unit.team, report->standing->team) ? MOVE_ALLY : MOVE_ENEMY;
    } else if (report->cost == FR_BLOCKED) {
        report->outcome = judge_outside(report, stage, query, key);
    } else {
        report->outcome =
            fr_search_route(range, report->position, &report->route) == FR_OK ? MOVE_REACHED : MOVE_OUT_OF_MEMORY;
    }
}

const char *move_report_sentence(const MoveReport *report) {
    const fr_point cell = report->cell;
    switch (report->outcome) {
    case MOVE_HERE:
        return TR("The unit stands on {1}.", cell);
    case MOVE_REACHED:
        return TR("{1} costs {2} of {3} move points.", cell, cost_words(report->cost), cost_words(report->move));
    case MOVE_OUT_OF_MEMORY:
        return TR("{1} cannot be checked: out of memory.", cell);
    case MOVE_ALLY:
        return TR("{1} holds an ally. The unit can pass it, but cannot stop there.", cell);
    case MOVE_ENEMY:
        return TR("{1} holds an enemy, who blocks the way.", cell);
    case MOVE_BLOCKED:
        return report->size > 1 ? TR("This unit does not fit on {1}.", cell)
                                : TR("{1} is terrain that this unit cannot enter.", cell);
    case MOVE_SHORT:
        return TR("{1} would cost {2}, which is {3} more than the unit has.", cell, cost_words(report->cost),
                  cost_words(report->cost - report->move));
    case MOVE_FAR:
        return TR("{1} is far out of reach.", cell);
    case MOVE_CUT_OFF:
        return TR("{1} is cut off: no number of move points would reach it.", cell);
    case MOVE_LATER:
        return TR("{1} is out of reach this turn.", cell);
    case MOVE_UNEXPLORED:
        return TR("{1} is unexplored, and out of reach this turn.", cell);
    default:
        return NULL;
    }
}

typedef struct CostTerm {
    int terrain; // an index, or one of those below
    uint64_t steps;
    fr_cost cost;
} CostTerm;

enum { UNEXPLORED = -1, OTHER_TERRAIN = -2, LINK = -3, LARGE_STEP = -4 };

// What the step into a cell of the route pays for.
static int priced_by(const MoveReport *report, const Stage *stage, size_t index) {
    const fr_point from = report->route.cells[index - 1];
    const fr_point to = report->route.cells[index];
    if (report->size > 1) {
        return LARGE_STEP;
    }
    const fr_cost paid = fr_search_cell(report->search, to).cost - fr_search_cell(report->search, from).cost;
    return fr_grid_link_cost(stage->grid, from, to) == paid ? LINK : fr_grid_get(stage->grid, to);
}

// The route's steps by terrain, in the order met. Those that find no row of their own share the last.
static int sum_route(const MoveReport *report, const Stage *stage, MapTest explored, const void *context,
                     CostTerm *terms) {
    const fr_point *cells = report->route.cells;
    int count = 0;
    for (size_t i = 1; i < report->route.length; i++) {
        const int terrain = !explored || explored(context, cells[i]) ? priced_by(report, stage, i) : UNEXPLORED;
        int row = 0;
        while (row < count && terms[row].terrain != terrain) {
            row++;
        }
        if (row == MOST_TERMS) {
            terms[--row].terrain = OTHER_TERRAIN;
        } else if (row == count) {
            terms[count++] = (CostTerm){.terrain = terrain};
        }
        terms[row].steps++;
        terms[row].cost +=
            fr_search_cell(report->search, cells[i]).cost - fr_search_cell(report->search, cells[i - 1]).cost;
    }
    return count;
}

static const char *terrain_label(const Stage *stage, int terrain) {
    if (terrain < 0) {
        static const char *const labels[] = {MSG("unexplored"), MSG("other terrain"), MSG("cost|link"),
                                             MSG("cost|step")};
        return translate(labels[-1 - terrain]);
    }
    return translate_name(fr_document_terrains(stage->document, NULL)[terrain].name);
}

void move_report_facts(const MoveReport *report, const Stage *stage, Rect *area, MapTest explored,
                       const void *context) {
    Ui *ui = stage->ui;
    if (report->outcome == MOVE_REACHED) {
        CostTerm terms[MOST_TERMS];
        const int count = sum_route(report, stage, explored, context, terms);
        for (int i = 0; i < count; i++) {
            ui_fact(ui, area, TR("{1} × {2}", terms[i].steps, terrain_label(stage, terms[i].terrain)), "%s%s",
                    i ? "+ " : "", cost_words(terms[i].cost).text);
        }
        ui_fact(ui, area, TR("Move points left"), "%s − %s = %s", cost_words(report->move).text,
                cost_words(report->cost).text, cost_words(report->move - report->cost).text);
    } else if (report->outcome == MOVE_SHORT) {
        ui_fact(ui, area, TR("Cheapest path"), "%s", cost_words(report->cost).text);
        ui_fact(ui, area, TR("Move points missing"), "%s − %s = %s", cost_words(report->cost).text,
                cost_words(report->move).text, cost_words(report->cost - report->move).text);
    } else if (report->outcome != MOVE_NONE) {
        cut_top(area, 2);
        cut_top(area, draw_paragraph(ui, *area, STYLE_LABEL, move_report_sentence(report)) + 2);
    }
}
