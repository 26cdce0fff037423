// Answers "why?" for one cell of a search.
#include "views/search_view.h"

#include "ui/widgets.h"
#include "views/words.h"

#include <stdio.h>

static const Action jump = {"Go to the step that settles the cell", 'j', 0};

static void cost_facts(const SearchView *search, Ui *ui, Rect *area, fr_point cell, fr_cell seen) {
    const fr_search *shown = search->replay->shown;
    const char *label = search->algorithm == FR_BFS ? "Steps so far" : "Cost so far";
    const bool source = same_cell(seen.parent, cell);
    const fr_cost before = fr_search_cell(shown, seen.parent).cost;
    char sum[4 * sizeof(Words)];
    snprintf(sum, sizeof sum, "%s + %s = %s", cost_words(before).text, cost_words(seen.cost - before).text,
             cost_words(seen.cost).text);
    const Words alone = cost_words(seen.cost);
    if (search->algorithm == FR_ASTAR || search->algorithm == FR_JPS) {
        const fr_cost estimate = fr_search_estimate(shown, cell);
        ui_fact(ui, area, "g", "%s;  h %s;  f %s", source ? alone.text : sum, cost_words(estimate).text,
                cost_words(seen.cost + estimate).text);
    } else {
        ui_fact(ui, area, label, "%s", source ? alone.text : sum);
    }
    if (source) {
        ui_fact(ui, area, "Came from", "nowhere: it is the start");
    } else {
        ui_fact(ui, area, "Came from", "%s, queued at step %s", cell_words(seen.parent).text,
                count_words(replay_settled_at(search->replay, seen.parent)).text);
    }
}

static void settling_row(const SearchView *search, Ui *ui, Rect row, fr_point cell, fr_cell_state state,
                         Timeline *timeline) {
    const uint64_t step = replay_settled_at(search->replay, cell);
    if (step == 0) {
        ui_fact(ui, &row, "Settled", state == FR_QUEUED ? "no: the search ends first" : "not in this search");
        ui_action(ui, &jump);
        return;
    }
    char label[80];
    snprintf(label, sizeof label, "%s step %s", state == FR_SETTLED ? "at" : "later, at", count_words(step).text);
    if (ui_action_button(ui, cut_right(&row, ui_button_width(ui, label) - 6), label, &jump, LOOK_PLAIN)) {
        timeline_jump(timeline, step);
    }
    draw_text(ui, row, STYLE_LABEL, "Settled");
}

void search_inspector(const SearchView *search, Ui *ui, Rect *column, const MapView *view, Timeline *timeline) {
    const Replay *replay = search->replay;
    if (!view->inspecting) {
        const Rect area = ui_panel_from(ui, column, SEARCH_INSPECTOR_HEIGHT, "Cell", NULL);
        draw_paragraph(ui, area, STYLE_LABEL,
                       "Rest the pointer on a cell to see why it costs what it does, and when it was settled.");
        ui_action(ui, &jump);
        return;
    }
    const fr_point cell = view->inspected;
    const fr_grid *grid = fr_document_grid(search->document);
    const fr_cost cost = fr_grid_cost(grid, search->profile, cell);
    char title[sizeof(Words) + 8];
    char note[FR_NAME_SIZE + 64];
    snprintf(title, sizeof title, "Cell %s", cell_words(cell).text);
    snprintf(note, sizeof note, cost == FR_BLOCKED ? "%s, blocked" : "%s, %s to enter",
             fr_document_terrains(search->document, NULL)[fr_grid_get(grid, cell)].name, cost_words(cost).text);
    Rect area = ui_panel_from(ui, column, SEARCH_INSPECTOR_HEIGHT, title, note);
    if (!replay->shown || replay->outdated) {
        draw_text(ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL,
                  replay->status == FR_OK ? "Searching…" : "There is no search.");
        return;
    }
    const fr_cell seen = fr_search_cell(replay->shown, cell);
    if (seen.state == FR_UNSEEN) {
        ui_fact(ui, &area, "Cost so far", "∞");
        ui_fact(ui, &area, "Came from", cost == FR_BLOCKED ? "nothing can enter it" : "no way found yet");
    } else {
        cost_facts(search, ui, &area, cell, seen);
    }
    settling_row(search, ui, area, cell, seen.state, timeline);
}
