// A move range is Dijkstra's search, stopped at the move points.
#include "scenes/tactics/verdict.h"
#include "views/code_view.h"
#include "views/rules_view.h"
#include "views/search_view.h"
#include "views/words.h"

#include <math.h>
#include <stdio.h>

#define MOVE_SETTING "range.move"
#define LONGEST_SLIDE 20

typedef struct Ranger {
    Hand hand;
    Replay replay;
    Timeline timeline;
    fr_board *board;
    fr_unit_type type; // the unit's own, with the slider's move points
    fr_range_query query;
    uint64_t key;
    Verdict verdict;
    Scroll side;
} Ranger;

static const Demo foothills = {"foothills.frontier", NULL};
static const Demo meadow = {"meadow.frontier", NULL};
static const char *const step_modes[] = {"Line", "Cell"};
static const Action jump = {"Go to the step that settles the cell", 'j', 0};

static double move_points(const Ranger *ranger, const Stage *stage) {
    const fr_unit_type *named = stage->unit_type ? hand_piece(&ranger->hand, stage).unit.type : NULL;
    return stage_setting(stage, MOVE_SETTING, named ? fr_cost_value(named->move) : 6, 0, fr_cost_value(FR_MAX_MOVE));
}

static void start(void *state) {
    Ranger *ranger = state;
    ranger->timeline = timeline_make(20, step_modes);
    ranger->hand.stands_in = true;
}

static void attach(void *state, Stage *stage, bool fresh) {
    Ranger *ranger = state;
    replay_attach(&ranger->replay, stage->grid);
    succeeded(stage->ui, fr_board_create(stage->grid, &ranger->board));
    if (fresh) {
        hand_reset(&ranger->hand, stage);
        timeline_jump(&ranger->timeline, UINT64_MAX);
    }
}

static void detach(void *state) {
    Ranger *ranger = state;
    replay_attach(&ranger->replay, NULL);
    verdict_free(&ranger->verdict);
    fr_board_destroy(ranger->board);
    ranger->board = NULL;
    ranger->key = 0;
}

static fr_status begin(fr_search *search, const void *query) {
    return fr_search_begin_range(search, query);
}

static bool is_finished(const Ranger *ranger) {
    return ranger->replay.shown && !ranger->replay.outdated && replay_at_end(&ranger->replay);
}

static void update(void *state, Stage *stage) {
    Ranger *ranger = state;
    const Piece piece = hand_piece(&ranger->hand, stage);
    const fr_cost move = cost_of(move_points(ranger, stage));
    const uint64_t key = KEY(REVISION(stage), piece.index, piece.type, move);
    if (!ranger->board) {
        return;
    }
    if (key != ranger->key) {
        int count = 0;
        const fr_unit *units = fr_document_units(stage->document, &count);
        succeeded(stage->ui, fr_board_set(ranger->board, units, (size_t)count, NULL));
        ranger->key = key;
        ranger->type = piece.unit.type ? *piece.unit.type : (fr_unit_type){0};
        ranger->type.move = move;
        ranger->query =
            (fr_range_query){.unit = {piece.unit.type ? &ranger->type : NULL, piece.unit.team, piece.unit.at},
                             .board = ranger->board,
                             .zone_of_control = fr_document_zone_of_control(stage->document)};
    }
    replay_request(&ranger->replay, (ReplayRequest){key, begin, &ranger->query, sizeof ranger->query, false});
    replay_update(&ranger->replay, &ranger->timeline, stage->ui);
}

// Settled, and free to stop on.
static bool is_in_reach(const void *state, fr_point cell) {
    const Ranger *ranger = state;
    return ranger->replay.shown && fr_search_cell(ranger->replay.shown, cell).state == FR_SETTLED &&
           (fr_board_team_at(ranger->board, cell) < 0 || same_cell(cell, ranger->query.unit.at));
}

static Color tint(const void *state, fr_point cell) {
    const Ranger *ranger = state;
    return is_in_reach(ranger, cell) ? move_tint(fr_search_cell(ranger->replay.shown, cell).cost, ranger->type.move)
                                     : COLOR_NONE;
}

static uint64_t cells_in_reach(const Ranger *ranger) {
    size_t count = 0;
    const fr_unit *units = fr_board_units(ranger->board, &count);
    uint64_t cells = fr_search_counts(ranger->replay.shown).expanded;
    for (size_t i = 0; i < count; i++) {
        cells -=
            fr_search_cell(ranger->replay.shown, units[i].at).state == FR_SETTLED && !is_in_reach(ranger, units[i].at);
    }
    return cells;
}

static void draw_map(const Ranger *ranger, Stage *stage, const SearchView *search) {
    Ui *ui = stage->ui;
    const MapView *map = stage->map;
    if (!map_begin(stage->map, ui, stage->document, tint, ranger)) {
        return;
    }
    map_outline(map, ui, is_in_reach, ranger, COLOR_MOVE_EDGE);
    if (!replay_at_end(&ranger->replay)) {
        search_draw(search, ui, map);
    } else if (map->cell >= LABEL_CELL) {
        FOR_VISIBLE_CELLS(map, cell) {
            if (is_in_reach(ranger, cell) && !same_cell(cell, ranger->query.unit.at)) {
                map_label(map, ui, cell, COLOR_TEXT, cost_label(fr_search_cell(ranger->replay.shown, cell).cost).text);
            }
        }
    }
    route_draw(stage, &ranger->verdict.route);
    search_draw_busy(&ranger->replay, ui, map);
    units_draw(&ranger->hand, stage, NULL);
    brush_preview(stage->brush, ui, map);
    map_end(map, ui);
}

static void narrate(const Ranger *ranger, const Stage *stage, const SearchView *search, char *text, size_t size) {
    if (ranger->replay.status == FR_ON_BLOCKED_CELL) {
        snprintf(text, size, "The unit is on a cell that it cannot enter. Shift+click to put it elsewhere.");
    } else if (!ranger->query.unit.type) {
        snprintf(text, size, "This map has no unit types. The battle scene can add a preset's.");
    } else if (!is_finished(ranger)) {
        search_narrate(search, text, size);
    } else if (!stage->map->hovering || !verdict_words(&ranger->verdict, text, size)) {
        const uint64_t cells = cells_in_reach(ranger);
        snprintf(text, size, "%s move points reach %s %s. Any further step would cost too much, so the queue ran dry.",
                 cost_words(ranger->type.move).text, count_words(cells).text, plural(cells, "cell", "cells"));
    }
}

static void controls(Ranger *ranger, Stage *stage, Rect area) {
    if (hand_type_picker(&ranger->hand, stage, control_row(&area))) {
        stage_set(stage, MOVE_SETTING, fr_cost_value(hand_piece(&ranger->hand, stage).unit.type->move));
    }
    double move = move_points(ranger, stage);
    const Slider slider = {.name = "Move points", .high = fmax(LONGEST_SLIDE, move), .step = 1};
    if (ui_slider(stage->ui, cut_top(&area, SLIDER_HEIGHT), slider, &move)) {
        stage_set(stage, MOVE_SETTING, move);
    }
    cut_top(&area, 6);
    rules_view(stage->ui, &area, stage->document);
}

static void inspector(Ranger *ranger, Stage *stage, Rect *column) {
    Rect area = {0};
    const bool shown = cell_panel(
        stage, column, VERDICT_HEIGHT + ROW_HEIGHT,
        "Point at a cell to see its route and what each terrain on it costs, or how many move points are missing.",
        true, &area);
    const uint64_t step = stage->map->inspecting ? replay_settled_at(&ranger->replay, stage->map->inspected) : 0;
    char label[80];
    snprintf(label, sizeof label, "Settled at step %s", count_words(step).text);
    Rect row = cut_bottom(&area, ROW_HEIGHT);
    if (step == 0) {
        ui_action(stage->ui, &jump);
    } else if (ui_action_button(stage->ui, cut_right(&row, ui_button_width(stage->ui, label)), label, &jump,
                                LOOK_PLAIN)) {
        timeline_jump(&ranger->timeline, step);
    }
    const fr_cell seen = shown && ranger->replay.shown ? fr_search_cell(ranger->replay.shown, stage->map->inspected)
                                                       : (fr_cell){.state = FR_UNSEEN};
    if (seen.state != FR_UNSEEN && !same_cell(seen.parent, stage->map->inspected)) {
        draw_textf(stage->ui, row, STYLE_LABEL, "From %s", cell_words(seen.parent).text);
    }
    if (shown && is_finished(ranger)) {
        verdict_facts(&ranger->verdict, stage, &area, NULL, NULL);
    } else if (shown) {
        ui_fact(stage->ui, &area, "Cost so far", "%s",
                seen.state == FR_UNSEEN ? "not reached" : cost_words(seen.cost).text);
    }
}

static const char *const code[] = {
    "queue.push(unit, 0)",
    "while queue is not empty:",
    "  cell = queue.pop_cheapest()",
    "  add cell to the zone",
    "  for next in neighbours(cell):",
    "    total = cost[cell] + enter(next)",
    "    if total > move_points: continue",
    "    if total < cost[next]:",
    "      cost[next], from[next] = total, cell",
    "      queue.push(next, total)",
};

static int code_line(const fr_event *event, bool is_first_step) {
    switch (event ? event->kind : FR_EVENT_DONE) {
    case FR_EVENT_POPPED:
    case FR_EVENT_STALE:
        return 2;
    case FR_EVENT_SETTLED:
        return 3;
    case FR_EVENT_EXAMINED:
        return 5;
    case FR_EVENT_REJECTED:
        if (event->reason == FR_REJECTED_TOO_FAR) {
            return 6;
        }
        return event->reason == FR_REJECTED_DEARER || event->reason == FR_REJECTED_TIE ? 7 : 4;
    case FR_EVENT_IMPROVED:
        return is_first_step ? 0 : 8;
    case FR_EVENT_DONE:
        return -1;
    default:
        return is_first_step ? 0 : 9;
    }
}

static void side_column(Ranger *ranger, Stage *stage, Rect side) {
    Ui *ui = stage->ui;
    const float controls_height = CONTROL_ROW + SLIDER_HEIGHT + 6 + rules_view_height(stage->document);
    const float others = ui_panel_height(controls_height, false) + ui_panel_height(VERDICT_HEIGHT + ROW_HEIGHT, true) +
                         ui_panel_height(0, true) - GAP;
    const float code_height = clamped(side.h - others, COUNT_OF(code) * 15.0F, COUNT_OF(code) * 22.0F);
    Rect column = ui_scroll_begin(ui, &ranger->side, side, others + code_height);
    controls(ranger, stage, ui_panel_from(ui, &column, controls_height, NULL, NULL));
    inspector(ranger, stage, &column);
    const fr_counts counts = ranger->replay.shown ? fr_search_counts(ranger->replay.shown) : (fr_counts){0};
    char note[3 * sizeof(Words)];
    snprintf(note, sizeof note, "%s settled, %s queued", count_words(counts.expanded).text,
             count_words(counts.queued).text);
    const Moment *moment = &ranger->replay.moment;
    code_view(ui, ui_panel_from(ui, &column, code_height, "Code", note), code, COUNT_OF(code),
              code_line(moment_event(moment), moment->step == 0));
    ui_scroll_end(ui, &ranger->side);
}

// Whether the costs on the palette are the unit's own.
static bool pays_defaults(const Ranger *ranger, const Stage *stage) {
    const Piece piece = hand_piece(&ranger->hand, stage);
    int count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(stage->document, &count);
    bool same = true;
    for (int i = 0; piece.unit.type && same && i < count; i++) {
        same = fr_unit_def_cost(&fr_document_unit_types(stage->document, NULL)[piece.type], &terrains[i]) ==
               terrains[i].cost;
    }
    return same;
}

static void frame(void *state, Stage *stage) {
    static const Stamp *const stamps[] = {&team_stamps[0], &team_stamps[1]};
    Ranger *ranger = state;
    Ui *ui = stage->ui;
    StageLayout layout =
        stage_layout(stage, (StagePlan){"Range: how far can it go?",
                                        "Hover for the route. Drag the unit, or Shift+click. Drag elsewhere to paint.",
                                        .footer_height = TIMELINE_HEIGHT});
    brush_palette(stage->brush, ui, layout.palette, stage->document,
                  (Palette){TACTICS_TERRAINS, !pays_defaults(ranger, stage), stamps, COUNT_OF(stamps)});
    map_view_place(stage->map, ui, layout.main, stage->grid);
    hand_edit(&ranger->hand, stage);
    brush_paint(stage->brush, ui, stage->map, stage->document);

    const SearchView search = {&ranger->replay, stage->document, ranger->type.profile, FR_DIJKSTRA,
                               ranger->timeline.by_line};
    char narration[256] = "";
    if (ui->drawing) {
        verdict_update(&ranger->verdict, stage, &ranger->query, is_finished(ranger) ? ranger->replay.shown : NULL,
                       ranger->key);
        narrate(ranger, stage, &search, narration, sizeof narration);
    }
    timeline_panel(&ranger->timeline, ui, layout.footer, narration);
    side_column(ranger, stage, layout.side);
    draw_map(ranger, stage, &search);
    legend_entry(ui, &layout.legend, MARK_FILL, move_tint(0, 1), "Cheap");
    legend_entry(ui, &layout.legend, MARK_FILL, move_tint(1, 1), "At the limit");
    legend_entry(ui, &layout.legend, MARK_OUTLINE, COLOR_ACCENT, "Queued");
    legend_entry(ui, &layout.legend, MARK_LINE, is_finished(ranger) ? COLOR_WHITE : COLOR_GREEN, "Route");
}

static Timeline *timeline(void *state) {
    return &((Ranger *)state)->timeline;
}

static void show_move(Ranger *ranger, Stage *stage, double move) {
    stage_set(stage, MOVE_SETTING, move);
    ranger->timeline.by_line = false;
    timeline_jump(&ranger->timeline, UINT64_MAX);
}

static void show_zone(void *state, Stage *stage) {
    show_move(state, stage, 6);
}

static void show_far(void *state, Stage *stage) {
    show_move(state, stage, 12);
}

static void show_steps(void *state, Stage *stage) {
    Ranger *ranger = state;
    show_move(ranger, stage, 6);
    ranger->timeline.speed = 10;
    timeline_play_from_start(&ranger->timeline);
}

static const Preset presets[] = {{"forest", NULL, show_zone},
                                 {"far", NULL, show_far},
                                 {"steps", NULL, show_steps},
                                 {"diagonal", &meadow, show_zone}};

const Scene range_scene = {
    .name = "range",
    .label = "Range",
    .demo = &foothills,
    .state_size = sizeof(Ranger),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
};
