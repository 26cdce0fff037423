// The side column: the controls, the queue, the code and the cell.
#include "scenes/dijkstra/dijkstra.h"
#include "scenes/dijkstra/walk.h"
#include "ui/grow.h"
#include "views/code_view.h"
#include "views/rules_view.h"
#include "views/words.h"

#include <string.h>

#define SMALLEST_HEAP 118.0F
#define SMALLEST_LIST 55.0F

static const struct {
    const char *setting, *label;
} extras[EXTRA_COUNT] = {
    [EXTRA_EDGES] = {"dijkstra.edges", MSG("Draw the graph")},
    [EXTRA_ARROWS] = {"dijkstra.arrows", MSG("Draw came_from as arrows")},
    [EXTRA_WALK] = {"dijkstra.walk", MSG("Walk back from the goal")},
    [EXTRA_TIES] = {"dijkstra.ties", MSG("Number equal entries")},
    [EXTRA_HASTY] = {"dijkstra.hasty", MSG("Compare with marking on push")},
};

bool extra_is_on(const Stage *stage, Extra extra) {
    return stage_choice(stage, extras[extra].setting, 0, 2);
}

void extra_set(Stage *stage, Extra extra, bool on) {
    if (on != extra_is_on(stage, extra)) {
        stage_set(stage, extras[extra].setting, on);
    }
}

static void extra_toggle(DijkstraScene *scene, Stage *stage, Rect row, Extra extra) {
    bool on = extra_is_on(stage, extra);
    if (!ui_toggle(stage->ui, row, translate(extras[extra].label), &on)) {
        return;
    }
    if (on && (extra == EXTRA_EDGES || extra == EXTRA_HASTY) &&
        stage->map->width * stage->map->height > MOST_GRAPH_CELLS) {
        ui_complain(stage->ui, TR("That is shown on maps of up to {1} cells.", (size_t)MOST_GRAPH_CELLS));
        return;
    }
    if (on && extra == EXTRA_HASTY && options_steer(&scene->options)) {
        ui_complain(stage->ui, TR("That is shown for one goal, with no distance, limit or cells to avoid."));
        return;
    }
    extra_set(stage, extra, on);
    if (extra == EXTRA_WALK && on) {
        scene->timeline.speed = lesser((float)scene->timeline.speed, 3 + (float)scene->replay.result.length / 10);
        timeline_play_from_start(&scene->timeline);
    } else if (extra == EXTRA_WALK || extra == EXTRA_HASTY) {
        timeline_jump(&scene->timeline, UINT64_MAX);
    }
}

static float more_height(const DijkstraScene *scene, const Stage *stage) {
    return CONTROL_ROW + (scene->more_tab == OPTION_GROUPS
                              ? EXTRA_COUNT * TOGGLE_ROW
                              : options_height(&scene->options, stage, (OptionGroup)scene->more_tab));
}

static void more_panel(void *state, Stage *stage, Rect rect) {
    static const char *const tabs[] = {MSG("Goals"), MSG("Limits"), MSG("path|Shape"), MSG("tab|Explain")};
    DijkstraScene *scene = state;
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    if (ui_segments(stage->ui, control_row(&area), TR("More"), tabs, COUNT_OF(tabs), &scene->more_tab)) {
        options_put_down(stage->brush);
    }
    if (scene->more_tab < OPTION_GROUPS) {
        options_controls(&scene->options, stage, area, (OptionGroup)scene->more_tab);
        return;
    }
    for (int extra = 0; extra < EXTRA_COUNT; extra++) {
        extra_toggle(scene, stage, cut_top(&area, TOGGLE_ROW), (Extra)extra);
    }
}

static void goals_panel(void *state, Stage *stage, Rect rect) {
    options_controls(&((DijkstraScene *)state)->options, stage, ui_panel(stage->ui, rect, NULL, NULL), OPTIONS_GOALS);
}

static void limits_panel(void *state, Stage *stage, Rect rect) {
    options_controls(&((DijkstraScene *)state)->options, stage, ui_panel(stage->ui, rect, NULL, NULL), OPTIONS_LIMITS);
}

static void shape_panel(void *state, Stage *stage, Rect rect) {
    options_controls(&((DijkstraScene *)state)->options, stage, ui_panel(stage->ui, rect, NULL, NULL), OPTIONS_SHAPE);
}

static void hasty_panel(void *state, Stage *stage, Rect rect) {
    extra_toggle(state, stage, ui_panel(stage->ui, rect, NULL, NULL), EXTRA_HASTY);
}

static void rules_panel(void *state, Stage *stage, Rect rect) {
    (void)state;
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    rules_view(stage->ui, &area, stage->document);
}

static void preset_row(Stage *stage, Rect row) {
    static const Demo *const demos[] = {&pond_demo, &lake_demo, &marsh_demo, &rooms_demo, &negative_demo};
    static const char *const labels[] = {MSG("Pond"), MSG("Lake"), MSG("Marsh"), MSG("Rooms"), MSG("cost|Negative")};
    static const char *const presets[] = {"pond", "lake", "stale", "jps", "negative"};
    int demo = -1;
    for (int i = 0; i < COUNT_OF(demos); i++) {
        demo = demos[i] == stage->demo ? i : demo;
    }
    if (ui_segments(stage->ui, row, TR("Preset"), labels, COUNT_OF(demos), &demo)) {
        stage_open(stage, "dijkstra", presets[demo]);
    }
}

static bool has_weight(const Stage *stage) {
    return FR_BFS + choice_value(stage, &algorithm_choice) == FR_ASTAR;
}

static const char *weight_text(double weight) {
    if (weight == weight_slider.slider.high) {
        return TR("{1}: almost greedy", weight);
    }
    return weight == 0 ? TR("0: Dijkstra") : weight == 1 ? TR("1: plain A*") : NULL;
}

// A lesson chooses the map and its rules itself.
static float controls_height(const Stage *stage) {
    if (stage->demo == &negative_demo) {
        return DIAGRAM_CONTROLS_HEIGHT + (stage->panels ? 0 : CONTROL_ROW);
    }
    return CONTROL_HEIGHT + (has_weight(stage) ? 6 + SLIDER_HEIGHT : 0) +
           (stage->panels ? 0 : CONTROL_ROW + 6 + rules_view_height(stage->document));
}

static void controls_panel(void *state, Stage *stage, Rect rect) {
    DijkstraScene *scene = state;
    Ui *ui = stage->ui;
    Rect area = ui_panel(ui, rect, NULL, NULL);
    if (!stage->panels) {
        preset_row(stage, control_row(&area));
    }
    if (stage->demo == &negative_demo) {
        diagram_controls(stage, area);
        return;
    }
    Rect row = control_row(&area);
    if (!stage->panels) {
        const char *label = scene->shows_more ? TR("Less") : TR("More");
        const Rect button = cut_right(&row, ui_button_width(ui, label) - 8);
        if (ui_button(ui, button, label, LOOK_QUIET)) {
            scene->shows_more = !scene->shows_more;
            options_put_down(stage->brush);
        }
        if (!scene->shows_more && options_steer(&scene->options)) {
            draw_disc(ui, (Vec){button.x + button.w - 4, button.y + 6}, 3, COLOR_ACCENT);
        }
        cut_right(&row, 4);
    }
    choice_row(stage, row, &algorithm_choice);
    if (has_weight(stage)) {
        setting_slider(stage, cut_top(&area, SLIDER_HEIGHT), &weight_slider,
                       weight_text(setting_value(stage, &weight_slider)));
        cut_top(&area, 6);
    }
    if (!stage->panels) {
        rules_view(ui, &area, stage->document);
    }
}

static const char *queue_caption(const HeapPicture *picture, const fr_entry *hovered, fr_algorithm algorithm) {
    if (hovered) {
        return hovered->stale ? TR("{1} at {2}: stale", hovered->cell, cost_words(hovered->priority))
                              : TR("{1} at {2}, push number {3}", hovered->cell, cost_words(hovered->priority),
                                   (uint64_t)hovered->order + 1);
    }
    if (!heap_root_is_least(picture)) {
        return TR("The heap is getting back in order.");
    }
    if (picture->count == 0) {
        return "";
    }
    bool has_stale = false;
    for (size_t i = 0; i < picture->count && i < 15; i++) {
        has_stale |= picture->entries[i].stale;
    }
    const char *next = TR("Next: {1}.", picture->entries[0].cell);
    if (picture->shows_ties && algorithm != FR_BFS) {
        return algorithm == FR_DIJKSTRA ? TR("Ties go to the first in (#).") : TR("Ties: lower h, then first in (#).");
    }
    return SENTENCES(next, has_stale ? TR("Hollow: stale.") : NULL);
}

static void offer_even_ground(Stage *stage, Rect area) {
    const char *label = TR("Show JPS on even ground");
    if (ui_button(stage->ui, rect_around(rect_centre(area), ui_button_width(stage->ui, label) + 12, 32), label,
                  LOOK_PRIMARY)) {
        stage_open(stage, "dijkstra", "jps");
    }
}

// Room for the longest number of the whole run, so that the tree keeps its shape.
static int label_length(const DijkstraScene *scene, const Stage *stage) {
    const fr_cost highest = scene->replay.result.dearest + fr_search_estimate(scene->replay.shown, scene->query.start);
    const bool fractions = fr_grid_rules(stage->grid).diagonal >= FR_DIAGONAL_1_5 || scene->query.weighted;
    return (int)greater(fractions ? 4 : 2, (float)strlen(cost_label(highest).text));
}

static void queue_panel(void *state, Stage *stage, Rect rect) {
    DijkstraScene *scene = state;
    Ui *ui = stage->ui;
    const Replay *replay = &scene->replay;
    const bool plain_queue = scene->query.algorithm == FR_BFS;
    const fr_counts counts = replay->shown ? fr_search_counts(replay->shown) : (fr_counts){0};
    Rect area = ui_panel(ui, rect, plain_queue ? TR("Queue") : TR("Priority queue"), TR("{1} waiting", counts.queued));
    if (replay->status == FR_MIXED_COSTS || replay->status == FR_CANNOT_JUMP) {
        offer_even_ground(stage, area);
    }
    if (!ui->drawing || !replay->shown || !GROW(scene->entries, scene->entry_capacity, (size_t)counts.queued + 1)) {
        return;
    }
    const HeapPicture picture = {
        .entries = scene->entries,
        .count = fr_search_entries(replay->shown, scene->entries, scene->entry_capacity),
        .event = scene->timeline.beat > 0 || scene->timeline.by_line ? moment_event(&replay->moment) : NULL,
        .beat = scene->timeline.beat,
        .label_length = label_length(scene, stage),
        .linked = stage->map->hovering ? &stage->map->hover : NULL,
        .shows_ties = extra_is_on(stage, EXTRA_TIES),
    };
    const Rect caption = cut_bottom(&area, 16);
    const fr_entry *hovered =
        plain_queue ? queue_view(ui, area, &picture) : heap_view(&scene->heap, ui, area, &picture);
    draw_text(ui, caption, STYLE_SMALL,
              replay_at_end(replay) && !hovered ? "" : queue_caption(&picture, hovered, scene->query.algorithm));
    scene->has_link = hovered != NULL;
    scene->link = hovered ? hovered->cell : scene->link;
}

static void code_panel(void *state, Stage *stage, Rect rect) {
    const DijkstraScene *scene = state;
    const Replay *replay = &scene->replay;
    const fr_counts counts = replay->shown ? fr_search_counts(replay->shown) : (fr_counts){0};
    // A whole step is narrated by its pop, so the code points there too unless the step is unfolding.
    Moment moment = replay->moment;
    const bool whole = !scene->timeline.by_line && !scene->timeline.gliding && !replay_at_end(replay);
    while (whole && moment.read > 0 && moment_event(&moment)->kind != FR_EVENT_SETTLED) {
        moment.read--;
    }
    const Rect area =
        ui_panel(stage->ui, rect, TR("Code"), TR("{1} pushed, {2} expanded", counts.pushed, counts.expanded));
    search_code_view(stage->ui, area, &scene->query, stage->grid, replay->shown ? search_code_line(&moment) : -1);
}

// A hovered node of the heap is explained like a hovered cell.
static void inspector_panel(void *state, Stage *stage, Rect rect) {
    DijkstraScene *scene = state;
    MapView inspected = *stage->map;
    inspected.inspecting |= scene->has_link;
    inspected.inspected = scene->has_link ? map_nearest_cell(stage->map, scene->link) : inspected.inspected;
    const SearchView search = dijkstra_view(scene, stage);
    search_inspector(&search, stage->ui, &rect, &inspected, &scene->timeline);
}

static void walk_list_panel(void *state, Stage *stage, Rect rect) {
    const DijkstraScene *scene = state;
    walk_list(&scene->replay, scene->timeline.step, stage->ui, ui_panel(stage->ui, rect, TR("Path"), NULL));
}

static void walk_code_panel(void *state, Stage *stage, Rect rect) {
    const DijkstraScene *scene = state;
    walk_code(&scene->replay, scene->timeline.step, stage->ui, ui_panel(stage->ui, rect, TR("Code"), NULL));
}

static void diagram_code_panel(void *state, Stage *stage, Rect rect) {
    diagram_code(&((DijkstraScene *)state)->diagram, stage->ui, ui_panel(stage->ui, rect, TR("Code"), NULL));
}

static void answers_panel(void *state, Stage *stage, Rect rect) {
    diagram_answers(&((DijkstraScene *)state)->diagram, stage->ui,
                    ui_panel(stage->ui, rect, TR("Cost from S to G"), NULL));
}

void dijkstra_panels(DijkstraScene *scene, Stage *stage, Rect side) {
    static const Panel option_panels[OPTION_GROUPS] = {
        {"goals", .show = goals_panel}, {"limits", .show = limits_panel}, {"shape", .show = shape_panel}};
    Panel panels[9] = {{"controls", card_height(controls_height(stage), false), false, controls_panel}};
    int count = 1;
    if (stage->panels) {
        panels[count++] = (Panel){"rules", card_height(rules_view_height(stage->document), false), false, rules_panel};
        panels[count++] = (Panel){"hasty", card_height(TOGGLE_ROW, false), false, hasty_panel};
        for (OptionGroup group = 0; group < OPTION_GROUPS; group++) {
            panels[count] = option_panels[group];
            panels[count++].height = card_height(options_height(&scene->options, stage, group), false);
        }
    } else if (scene->shows_more && stage->demo != &negative_demo && !stage->presenting) {
        panels[count++] = (Panel){"more", card_height(more_height(scene, stage), false), false, more_panel};
    }
    if (stage->demo == &negative_demo) {
        panels[count++] = (Panel){"code", card_height(DIAGRAM_CODE_LINES * 18, true), false, diagram_code_panel};
        panels[count++] = (Panel){"answers", card_height(DIAGRAM_METHODS * ROW_HEIGHT, true), false, answers_panel};
    } else if (scene->walking) {
        panels[count++] = (Panel){"code", card_height(WALK_CODE_LINES * 18, true), false, walk_code_panel};
        panels[count++] = (Panel){"path", card_height(SMALLEST_LIST, true), true, walk_list_panel};
    } else {
        const float queue_height = scene->query.algorithm == FR_BFS ? SMALLEST_LIST + 16 : SMALLEST_HEAP;
        const float line_height = side.h >= 740 || stage->panels ? 19 : CODE_LINE_HEIGHT;
        panels[count++] = (Panel){"heap", card_height(queue_height, true), true, queue_panel};
        panels[count++] = (Panel){"code", card_height(SEARCH_CODE_LINES * line_height, true), false, code_panel};
        panels[count++] = (Panel){"cell", card_height(SEARCH_INSPECTOR_HEIGHT, true), false, inspector_panel};
    }
    scene->has_link = false;
    stage_panels(stage, side, scene, panels, count);
}
