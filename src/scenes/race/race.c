// Two searches side by side, on one map and one clock.
#include "scenes/race/race.h"

#include "scenes/common/map_legend.h"
#include "scenes/common/settings.h"
#include "scenes/race/countryside.h"
#include "scenes/stage.h"
#include "views/rules_view.h"
#include "views/words.h"

#include <math.h>

#define LANE_MARGIN 5.0F

static fr_document *make_country(fr_error *error) {
    return countryside_create(200, error);
}

static fr_document *make_meadow(fr_error *error) {
    return countryside_create(64, error);
}

static const Demo creek = {"creek.frontier", NULL};
static const Demo river = {"river.frontier", NULL};
static const Demo country = {"country", make_country};
static const Demo meadow = {"meadow", make_meadow};
static const Demo halls = {"halls.frontier", NULL};

typedef struct Matchup {
    const char *preset, *label, *title;
    const Demo *demo;
    SearchSetup setups[2];
    double speed;
} Matchup;

enum { CREEK, RIVER, ASTAR, SCAN, SORT, JPS, MATCHUPS };

#define ON_HEAP(algorithm) \
    { algorithm, FR_QUEUE_HEAP }

static const Matchup matchups[MATCHUPS] = {
    [CREEK] =
        {"creek", MSG("Creek"), MSG("Race: steps against cost"), &creek, {ON_HEAP(FR_BFS), ON_HEAP(FR_DIJKSTRA)}, 5},
    [RIVER] =
        {"river", MSG("River"), MSG("Race: steps against cost"), &river, {ON_HEAP(FR_BFS), ON_HEAP(FR_DIJKSTRA)}, 20},
    [ASTAR] =
        {"astar", MSG("A*"), MSG("Race: what A* saves"), &country, {ON_HEAP(FR_DIJKSTRA), ON_HEAP(FR_ASTAR)}, 4000},
    [SCAN] = {"scan",
              MSG("List"),
              MSG("Race: heap against list"),
              &meadow,
              {ON_HEAP(FR_DIJKSTRA), {FR_DIJKSTRA, FR_QUEUE_SCAN}},
              600},
    [SORT] = {"sort",
              MSG("Sorted"),
              MSG("Race: heap against sorting"),
              &meadow,
              {ON_HEAP(FR_DIJKSTRA), {FR_DIJKSTRA, FR_QUEUE_SORT}},
              600},
    [JPS] = {"jps", MSG("JPS"), MSG("Race: what jumping saves"), &halls, {ON_HEAP(FR_ASTAR), ON_HEAP(FR_JPS)}, 5},
};

static const char *const queue_names[] = {MSG("Heap"), MSG("Buckets"), MSG("List"), MSG("Sorted")};
static const ChoiceSetting searches[2] = {
    {"race.left.algorithm", MSG("Left search"), lane_algorithm_names, COUNT_OF(lane_algorithm_names), 0,
     .next = {MSG("Next left search"), 'a', 0}},
    {"race.right.algorithm", MSG("Right search"), lane_algorithm_names, COUNT_OF(lane_algorithm_names), 1,
     .next = {MSG("Next right search"), 'a', MOD_SHIFT}},
};
static const ChoiceSetting queues[2] = {
    {"race.left.queue", MSG("Left"), queue_names, COUNT_OF(queue_names), .next = {MSG("Next left queue"), 'q', 0}},
    {"race.right.queue", MSG("Right"), queue_names, COUNT_OF(queue_names),
     .next = {MSG("Next right queue"), 'q', MOD_SHIFT}},
};
static const Action next_matchup = {MSG("Next race"), 'r', 0};
static const Action stop_or_resume = {MSG("Stop or resume slow work"), 'x', 0};

static SearchSetup setup_of(const Stage *stage, int side) {
    return (SearchSetup){(fr_algorithm)(FR_BFS + choice_value(stage, &searches[side])),
                         (fr_queue)(FR_QUEUE_HEAP + choice_value(stage, &queues[side]))};
}

// The race that is set up, or -1.
static int matchup_of(const Stage *stage) {
    for (int i = 0; i < MATCHUPS; i++) {
        bool same = matchups[i].demo == stage->demo;
        for (int side = 0; same && side < 2; side++) {
            const SearchSetup setup = setup_of(stage, side);
            same =
                setup.algorithm == matchups[i].setups[side].algorithm && setup.queue == matchups[i].setups[side].queue;
        }
        if (same) {
            return i;
        }
    }
    return -1;
}

static void start(void *state) {
    ((Race *)state)->timeline = timeline_make(matchups[CREEK].speed, NULL);
}

static void attach(void *state, Stage *stage, bool fresh) {
    Race *race = state;
    replay_attach(&race->lanes[0].replay, stage->grid);
    replay_attach(&race->lanes[1].replay, stage->grid);
    if (fresh) {
        race->timeline.speed = playback_speed(stage);
        playback_open(&race->timeline, stage);
    }
}

static void detach(void *state) {
    Race *race = state;
    replay_attach(&race->lanes[0].replay, NULL);
    replay_attach(&race->lanes[1].replay, NULL);
    queue_chart_pause(&race->chart);
    map_pair_free(&race->maps);
}

static void request(Race *race, const Stage *stage, int side) {
    Lane *lane = &race->lanes[side];
    lane->setup = setup_of(stage, side);
    const fr_query query = {.start = race->markers.start,
                            .goal = race->markers.goal,
                            .algorithm = lane->setup.algorithm,
                            .queue = lane->setup.algorithm == FR_BFS ? FR_QUEUE_HEAP : lane->setup.queue,
                            .profile = stage_profile(stage)};
    if (replay_request_path(&lane->replay, &query)) {
        race->timed = race->stopped = false;
        race->measuring |= setup_is_slow(lane->setup);
    }
}

static void run_lanes(Race *race, Ui *ui) {
    // The quicker side goes first, or a slow queue would take all of every frame.
    const int first = setup_is_slow(race->lanes[0].setup);
    Replay *replays[] = {&race->lanes[first].replay, &race->lanes[!first].replay};
    Timeline *timeline = &race->timeline;
    // The clock waits until both sides are ready, and one that is ready early shows its own moment meanwhile.
    if (race->timed) {
        timeline_update(timeline, ui);
    }
    uint64_t last = 0;
    for (int i = 0; i < 2; i++) {
        replay_prepare(replays[i], ui);
        replay_seek(replays[i], ui, timeline->at_end ? UINT64_MAX : timeline->kept_step, WHOLE_STEP);
        last = replays[i]->result.counts.expanded > last ? replays[i]->result.counts.expanded : last;
    }
    if (!race->timed && !job_is_running(&replays[0]->measuring) && !job_is_running(&replays[1]->measuring)) {
        race->timed = true;
        timeline_set_last(timeline, last);
        ui_wake_in(ui, timeline->playing || timeline->nudges ? 0 : INFINITY);
    }
}

static void measure(Race *race, Ui *ui) {
    race->measuring =
        race->measuring && queue_chart_measure(&race->chart, ui) && !queue_chart_is_complete(&race->chart);
}

static void update(void *state, Stage *stage) {
    Race *race = state;
    race->markers = markers_of(stage->document);
    request(race, stage, 0);
    request(race, stage, 1);
    if (race->stopped) {
        return;
    }
    // The plot and the lanes take turns to go first, since either could use up every frame.
    const bool plot_first = stage->ui->frame % 2 == 0;
    if (plot_first) {
        measure(race, stage->ui);
    }
    run_lanes(race, stage->ui);
    if (!plot_first) {
        measure(race, stage->ui);
    }
}

static bool is_catching_up(const Replay *replay) {
    return job_is_running(&replay->measuring) || replay->outdated || job_is_running(&replay->seeking);
}

static bool shows_loops(const Stage *stage) {
    return stage_choice(stage, "race.loops", 0, 2);
}

static void controls_panel(void *state, Stage *stage, Rect rect) {
    (void)state;
    Ui *ui = stage->ui;
    Rect area = ui_panel(ui, rect, NULL, NULL);
    const char *labels[MATCHUPS];
    for (int i = 0; i < MATCHUPS; i++) {
        labels[i] = matchups[i].label;
    }
    int matchup = matchup_of(stage);
    if (ui_segments(ui, control_row(&area), TR("Preset"), labels, MATCHUPS, &matchup)) {
        stage_open(stage, "race", matchups[matchup].preset);
    } else if (ui_action(ui, &next_matchup)) {
        stage_open(stage, "race", matchups[(matchup + 1) % MATCHUPS].preset);
    }
    rules_view(ui, &area, stage->document);
    setting_toggle(stage, cut_top(&area, TOGGLE_ROW), TR("Show the two loops"), NULL, "race.loops", shows_loops(stage));
}

static bool has_plot(const Race *race) {
    return race->measuring || queue_chart_is_complete(&race->chart);
}

static void queues_panel(void *state, Stage *stage, Rect rect) {
    Race *race = state;
    Ui *ui = stage->ui;
    Rect area = ui_panel(ui, rect, TR("Queue"), NULL);
    const char *label = TR("Plot the work");
    const float width = ui_button_width(ui, label);
    if (!has_plot(race) && ui_button(ui, (Rect){area.x + area.w - width, rect.y + 7, width, 24}, label, LOOK_QUIET)) {
        race->measuring = true;
        race->stopped = false;
    }
    const float name_width = greater(text_width(ui, STYLE_LABEL, translate(queues[0].name)),
                                     text_width(ui, STYLE_LABEL, translate(queues[1].name)));
    for (int side = 0; side < 2; side++) {
        Rect row = control_row(&area);
        draw_text(ui, cut_left(&row, name_width + 8), STYLE_LABEL, translate(queues[side].name));
        if (setup_of(stage, side).algorithm == FR_BFS) {
            draw_text(ui, row, STYLE_LABEL, TR("BFS takes the oldest"));
        } else {
            choice_row(stage, row, &queues[side]);
        }
    }
}

static void chart_panel(void *state, Stage *stage, Rect rect) {
    Race *race = state;
    // A lesson or an export may ask for it by name.
    if (!has_plot(race) && !race->chart.failed) {
        race->measuring = stage->ui->working = true;
        ui_wake_in(stage->ui, 0);
    }
    queue_chart_draw(&race->chart, stage->ui, rect);
}

static void difference_panel(void *state, Stage *stage, Rect rect) {
    (void)state;
    draw_paragraph(stage->ui, ui_panel(stage->ui, rect, TR("The difference"), NULL), colored(STYLE_VALUE, COLOR_SOFT),
                   setups_difference(setup_of(stage, 0), setup_of(stage, 1)));
}

static SearchView view_of(Race *race, const Stage *stage, int side) {
    return (SearchView){&race->lanes[side].replay, stage->document, stage_profile(stage),
                        setup_of(stage, side).algorithm, false};
}

static void inspector_panel(void *state, Stage *stage, Rect rect) {
    Race *race = state;
    const SearchView search = view_of(race, stage, race->maps.leading);
    search_inspector(&search, stage->ui, &rect, stage->map, &race->timeline);
}

static void side_column(Race *race, Stage *stage, Rect side) {
    const float difference = paragraph_height(stage->ui, side.w - 2 * PADDING, STYLE_VALUE,
                                              setups_difference(setup_of(stage, 0), setup_of(stage, 1)));
    const float controls = CONTROL_ROW + rules_view_height(stage->document) + 6 + TOGGLE_ROW;
    Panel panels[5] = {{"controls", card_height(controls, false), false, controls_panel}};
    int count = 1;
    // Of two queues, the plot says more than the words.
    const bool by_name = stage->panels || stage->only;
    if (has_plot(race) || by_name) {
        panels[count++] = (Panel){"chart", QUEUE_CHART_HEIGHT, true, chart_panel};
    }
    if (!has_plot(race) || by_name || setup_of(stage, 0).algorithm != setup_of(stage, 1).algorithm) {
        panels[count++] = (Panel){"difference", card_height(difference, true), false, difference_panel};
    }
    panels[count++] = (Panel){"queues", card_height(CONTROL_ROW + CONTROL_HEIGHT, true), false, queues_panel};
    panels[count++] = (Panel){"cell", card_height(SEARCH_INSPECTOR_HEIGHT, true), false, inspector_panel};
    stage_panels(stage, side, race, panels, count);
}

static void draw_lane(const Race *race, Stage *stage, const SearchView *search, MapView *view) {
    Ui *ui = stage->ui;
    if (!map_begin(view, ui, stage->document, search_tint, search)) {
        return;
    }
    search_draw(search, ui, view);
    markers_draw(race->markers, ui, view);
    if (race->stopped && is_catching_up(search->replay)) {
        map_busy(view, ui, TRN(search->replay->progress, "Stopped at {1} cell", "Stopped at {1} cells"),
                 (float)search->replay->progress / ((float)view->width * (float)view->height));
    } else {
        search_draw_busy(search->replay, ui, view);
    }
    brush_preview(stage->brush, ui, view);
    map_end(view, ui);
}

// Offered for as long as there is slow work to stop.
static void stop_button(Race *race, Ui *ui, Rect *row) {
    bool slow = race->measuring || race->stopped;
    for (int side = 0; side < 2; side++) {
        slow |= setup_is_slow(race->lanes[side].setup) && is_catching_up(&race->lanes[side].replay);
    }
    const char *label = race->stopped ? TR("Resume") : TR("Stop");
    if (slow &&
        ui_action_button(ui, cut_right(row, ui_button_width(ui, label)), label, &stop_or_resume, LOOK_PRIMARY)) {
        race->stopped = !race->stopped;
    }
    cut_right(row, slow ? GAP : 0);
}

static void draw_legend(const Race *race, Ui *ui, StageLayout *layout) {
    MapLegend legend = {0};
    legend_add(&legend, MARK_HEAT, COLOR_NONE, TR("Expanded"));
    legend_add(&legend, MARK_OUTLINE, COLOR_QUEUED, TR("Queued"));
    legend_add(&legend, MARK_LINE, COLOR_PATH, TR("Path"));
    if (race->lanes[0].setup.algorithm == FR_JPS || race->lanes[1].setup.algorithm == FR_JPS) {
        legend_add(&legend, MARK_ARROW, COLOR_SCAN, TR("jps|Scan"));
    }
    legend_draw(&legend, ui, layout);
}

static void frame(void *state, Stage *stage) {
    static const Stamp *const stamps[] = {&start_stamp, &goal_stamp};
    const unsigned few_terrains = TERRAIN_BIT(FR_GROUND) | TERRAIN_BIT(FR_WALL);
    Race *race = state;
    Ui *ui = stage->ui;
    const int matchup = matchup_of(stage);
    StageLayout layout = stage_layout(
        stage, (StageOptions){matchup < 0 ? TR("Race: two searches") : translate(matchups[matchup].title),
                              TR("Paint on either side. Drag S or G to move it."), .footer_height = TIMELINE_HEIGHT});
    brush_palette(stage->brush, ui, layout.palette, stage->document,
                  (Palette){stage->demo ? few_terrains : SEARCH_TERRAINS, false, stamps, COUNT_OF(stamps)});
    stop_button(race, ui, &layout.legend);
    draw_legend(race, ui, &layout);
    Rect maps = rect_inset(layout.main, 0, LANE_MARGIN);
    const Rect choices = control_row(&maps);
    const Rect scores =
        cut_bottom(&maps, (shows_loops(stage) ? LANE_LOOP_HEIGHT : LANE_SCORE_HEIGHT) + 2 * LANE_MARGIN);
    map_pair_place(&race->maps, stage->map, ui, maps, stage->grid);
    markers_edit(stage->brush, ui, stage->map, stage->document);
    brush_paint(stage->brush, ui, stage->map, stage->document);

    for (int side = 0; side < 2; side++) {
        const SearchView search = view_of(race, stage, side);
        ui_panel(ui, map_pair_half(ui, layout.main, side), NULL, NULL);
        choice_row(stage, rect_inset(map_pair_half(ui, choices, side), LANE_MARGIN, 0), &searches[side]);
        draw_lane(race, stage, &search, race->maps.sides[side]);
        const Rect below = rect_inset(map_pair_half(ui, scores, side), PADDING, LANE_MARGIN);
        if (shows_loops(stage)) {
            lane_loop(&race->lanes[side], ui, below);
        } else {
            lane_score(&race->lanes[side], &race->lanes[!side], ui, below);
        }
    }
    timeline_panel(&race->timeline, ui, layout.footer,
                   race->stopped ? TR("Stopped. Resume, or choose a quicker queue.") : lanes_narration(race->lanes));
    side_column(race, stage, layout.side);
}

static Timeline *timeline(void *state) {
    return &((Race *)state)->timeline;
}

static void run_matchup(Race *race, Stage *stage, const Matchup *matchup) {
    for (int side = 0; side < 2; side++) {
        stage_set(stage, searches[side].setting, matchup->setups[side].algorithm - FR_BFS);
        stage_set(stage, queues[side].setting, matchup->setups[side].queue - FR_QUEUE_HEAP);
    }
    race->stopped = false;
    race->timeline.speed = matchup->speed;
    timeline_play_from_start(&race->timeline);
}

static void show_creek(void *state, Stage *stage) {
    run_matchup(state, stage, &matchups[CREEK]);
}

static void show_river(void *state, Stage *stage) {
    run_matchup(state, stage, &matchups[RIVER]);
}

static void show_astar(void *state, Stage *stage) {
    run_matchup(state, stage, &matchups[ASTAR]);
}

static void show_scan(void *state, Stage *stage) {
    run_matchup(state, stage, &matchups[SCAN]);
}

static void show_sort(void *state, Stage *stage) {
    run_matchup(state, stage, &matchups[SORT]);
}

static void show_jps(void *state, Stage *stage) {
    run_matchup(state, stage, &matchups[JPS]);
}

static const Preset presets[] = {
    {"creek", &creek, show_creek}, {"river", &river, show_river}, {"astar", &country, show_astar},
    {"scan", &meadow, show_scan},  {"sort", &meadow, show_sort},  {"jps", &halls, show_jps},
};

const Scene race_scene = {
    .name = "race",
    .label = MSG("Race"),
    .demo = &creek,
    .state_size = sizeof(Race),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = race_facts,
    .fact_count = RACE_FACTS,
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .keep_stand_ins = keep_markers,
};
