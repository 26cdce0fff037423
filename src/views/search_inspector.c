// Answers "why?" for one cell of a search.
#include "views/search_view.h"

#include "ui/widgets.h"
#include "views/words.h"

static const Action jump = {MSG("Go to the step that settles the cell"), 'j', 0};

static const char *why_unseen(const Replay *replay, fr_point cell, fr_cost cost) {
    const fr_query *query = replay_path_query(replay);
    for (size_t i = 0; i < query->avoid_count; i++) {
        if (same_cell(query->avoid[i], cell)) {
            return TR("nowhere: it is avoided");
        }
    }
    return cost == FR_BLOCKED ? TR("nothing can enter it") : TR("no way found yet");
}

static void cost_facts(const SearchView *search, Ui *ui, Rect *area, fr_point cell, fr_cell seen) {
    const bool source = same_cell(seen.parent, cell);
    const char *sum = source ? TR("{1}", cost_words(seen.cost)) : search_sum(search, seen.parent, cell, seen.cost);
    if (search->algorithm == FR_ASTAR || search->algorithm == FR_JPS) {
        const fr_cost estimate = fr_search_estimate(search->replay->shown, cell);
        ui_fact(ui, area, TR("g + h = f"), "%s",
                TR("{1} + {2} = {3}", cost_words(seen.cost), cost_words(estimate), cost_words(seen.cost + estimate)));
    } else {
        ui_fact(ui, area, search->algorithm == FR_BFS ? TR("Steps so far") : TR("Cost so far"), "%s", sum);
    }
    ui_fact(ui, area, TR("Came from"), "%s",
            source ? TR("nowhere: it is the start")
                   : TR("{1}, queued at step {2}", seen.parent, replay_settled_at(search->replay, seen.parent)));
}

static void settling_row(const SearchView *search, Ui *ui, Rect row, fr_point cell, fr_cell_state state,
                         Timeline *timeline) {
    const uint64_t step = replay_settled_at(search->replay, cell);
    const Rect button = cut_right(&row, ui_button_width(ui, TR("step|Go")) - 6);
    if (ui_action_button(ui, button, TR("step|Go"), &jump, step ? LOOK_PLAIN : LOOK_DISABLED)) {
        timeline_jump(timeline, step);
    }
    cut_right(&row, 8);
    ui_fact(ui, &row, TR("cell|Popped"), "%s",
            step == 0             ? TR("not in this search")
            : state == FR_SETTLED ? TR("at step {1}", step)
                                  : TR("later, at step {1}", step));
}

void search_inspector(const SearchView *search, Ui *ui, Rect *column, const MapView *view, Timeline *timeline) {
    const Replay *replay = search->replay;
    if (!view->inspecting) {
        const Rect area = ui_panel_from(ui, column, SEARCH_INSPECTOR_HEIGHT, TR("Cell"), NULL);
        draw_paragraph(ui, area, STYLE_LABEL, TR("Point at a cell to see how the search reached it."));
        ui_action(ui, &jump);
        return;
    }
    const fr_point cell = view->inspected;
    const fr_grid *grid = fr_document_grid(search->document);
    const fr_cost cost = fr_grid_cost(grid, search->profile, cell);
    Rect area = ui_panel_from(ui, column, SEARCH_INSPECTOR_HEIGHT, TR("Cell {1}", cell),
                              cell_cost_note(search->document, search->profile, cell));
    if (!replay_is_current(replay)) {
        draw_text(ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL,
                  replay->status == FR_OK ? TR("Searching…") : TR("There is no search."));
        return;
    }
    const fr_cell seen = fr_search_cell(replay->shown, cell);
    if (seen.state == FR_UNSEEN) {
        ui_fact(ui, &area, TR("Cost so far"), "∞");
        ui_fact(ui, &area, TR("Came from"), "%s", why_unseen(replay, cell, cost));
    } else {
        cost_facts(search, ui, &area, cell, seen);
    }
    settling_row(search, ui, area, cell, seen.state, timeline);
}

const char *cell_cost_note(const fr_document *document, const fr_profile *profile, fr_point cell) {
    const fr_grid *grid = fr_document_grid(document);
    const char *terrain = translate_name(fr_document_terrains(document, NULL)[fr_grid_get(grid, cell)].name);
    const fr_cost cost = fr_grid_cost(grid, profile, cell);
    return cost == FR_BLOCKED ? TR("{1}, blocked", terrain) : TR("{1}, {2} to enter", terrain, cost_words(cost));
}
