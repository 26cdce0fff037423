// One search on a map that the user paints, beside its queue and its code.
#include "scenes/dijkstra/dijkstra.h"

#include "scenes/common/map_legend.h"
#include "scenes/common/playback.h"
#include "scenes/dijkstra/shape.h"
#include "scenes/dijkstra/walk.h"
#include "views/words.h"

#include <math.h>
#include <stdlib.h>

// The diagram has no use for a map, but its settings are kept in one.
static fr_document *make_blank(fr_error *error) {
    return fr_document_create(8, 5, error);
}

const Demo pond_demo = {"pond.frontier", NULL};
const Demo lake_demo = {"lake.frontier", NULL};
const Demo marsh_demo = {"marsh.frontier", NULL};
const Demo rooms_demo = {"rooms.frontier", NULL};
const Demo negative_demo = {"negative", make_blank};
static const Demo tiny_demo = {"tiny.frontier", NULL};
static const Demo creek_demo = {"creek.frontier", NULL};
static const Demo mud_demo = {"mud.frontier", NULL};
static const Demo yard_demo = {"yard.frontier", NULL};
static const Demo errands_demo = {"errands.frontier", NULL};
static const Demo guards_demo = {"guards.frontier", NULL};
static const Demo green_demo = {"green.frontier", NULL};

static const char *const algorithm_names[] = {MSG("BFS"), MSG("Dijkstra"), MSG("A*"), MSG("JPS")};
const ChoiceSetting algorithm_choice = {"dijkstra.algorithm",
                                        MSG("Algorithm"),
                                        algorithm_names,
                                        COUNT_OF(algorithm_names),
                                        1,
                                        .next = {MSG("Next algorithm"), 'a', 0}};
const SliderSetting weight_slider = {"dijkstra.weight", 1, {MSG("Weight of h"), 0, 10, 0.5, .leaves_arrows = true}};

static void start(void *state) {
    ((DijkstraScene *)state)->timeline = timeline_make(1, line_or_cell);
}

static void attach(void *state, Stage *stage, bool fresh) {
    DijkstraScene *scene = state;
    replay_attach(&scene->replay, stage->grid);
    if (fresh) {
        options_put_down(stage->brush);
        scene->timeline.speed = playback_speed(stage);
        playback_open(&scene->timeline, stage);
    }
}

static void detach(void *state) {
    DijkstraScene *scene = state;
    replay_attach(&scene->replay, NULL);
    side_path_free(&scene->cheapest);
    side_path_free(&scene->shaped);
    map_graph_free(&scene->map);
    graph_search_free(&scene->diagram.search);
    free(scene->entries);
    scene->entries = NULL;
    scene->entry_capacity = 0;
}

static fr_query query_of(const Stage *stage, const PathOptions *options) {
    const fr_algorithm algorithm = (fr_algorithm)(FR_BFS + choice_value(stage, &algorithm_choice));
    const double weight = setting_value(stage, &weight_slider);
    const bool weighted = algorithm == FR_ASTAR && weight != 1;
    fr_query query = {.start = markers_of(stage->document).start,
                      .algorithm = algorithm,
                      .queue = FR_QUEUE_HEAP,
                      .profile = stage_profile(stage),
                      .weighted = weighted,
                      .weight = weighted ? (fr_cost)llround(weight * (double)FR_COST_ONE) : 0};
    options_apply(options, &query);
    return query;
}

static bool is_inflated(const DijkstraScene *scene) {
    return scene->query.weight > FR_COST_ONE;
}

fr_cost dijkstra_overpaid(const DijkstraScene *scene) {
    if (!is_inflated(scene)) {
        return scene->query.algorithm == FR_BFS ? FR_BLOCKED : 0;
    }
    const fr_path *cheapest = side_path(&scene->cheapest);
    return cheapest ? scene->replay.result.cost - cheapest->cost : FR_BLOCKED;
}

static void update(void *state, Stage *stage) {
    DijkstraScene *scene = state;
    Ui *ui = stage->ui;
    const bool was_walking = scene->walking;
    scene->walking = extra_is_on(stage, EXTRA_WALK);
    scene->timeline.modes = scene->walking || stage->demo == &negative_demo ? NULL : line_or_cell;
    if (stage->demo == &negative_demo) {
        diagram_update(&scene->diagram, stage, &scene->timeline);
        return;
    }
    scene->options = options_read(stage);
    scene->query = query_of(stage, &scene->options);
    replay_request_path(&scene->replay, &scene->query);
    if (scene->walking) {
        walk_update(&scene->replay, &scene->timeline, ui);
    } else {
        if (was_walking) {
            timeline_set_last(&scene->timeline, scene->replay.result.counts.expanded);
        }
        replay_update(&scene->replay, &scene->timeline, ui);
    }
    // They show only beside a search, so they do not hold up its start.
    if (replay_is_current(&scene->replay)) {
        const fr_query cheapest = cheapest_query(scene->query);
        const fr_query shaped = shape_query(&scene->options, scene->query);
        side_path_update(&scene->cheapest, ui, stage->grid, is_inflated(scene) ? &cheapest : NULL);
        side_path_update(&scene->shaped, ui, stage->grid, shaped.straight || shaped.smooth ? &shaped : NULL);
    }
    if (extra_is_on(stage, EXTRA_EDGES) || extra_is_on(stage, EXTRA_HASTY)) {
        map_graph_update(&scene->map, ui, stage->grid, &scene->query);
    }
}

SearchView dijkstra_view(DijkstraScene *scene, const Stage *stage) {
    return (SearchView){&scene->replay, stage->document, stage_profile(stage), scene->query.algorithm,
                        scene->timeline.by_line};
}

static bool has_arrived(const DijkstraScene *scene) {
    return replay_is_current(&scene->replay) && replay_at_end(&scene->replay) &&
           scene->replay.result.outcome == FR_FOUND;
}

// NULL unless it is on show.
static const fr_path *shaped_path(const DijkstraScene *scene) {
    return has_arrived(scene) && !scene->walking ? side_path(&scene->shaped) : NULL;
}

// The graph knows nothing of the options, nor that a large unit stops on any position that covers the goal.
static bool shows_hasty(const DijkstraScene *scene, const Stage *stage) {
    const bool is_large = scene->query.profile && fr_profile_body(scene->query.profile).size > 1;
    return !is_large && !options_steer(&scene->options) && extra_is_on(stage, EXTRA_HASTY) &&
           scene->query.algorithm == FR_DIJKSTRA && !scene->walking && has_arrived(scene) &&
           hasty_path_cost(&scene->map) != FR_BLOCKED;
}

// An inflated estimate settles cells at too high a cost, and so may miss a path within the limit.
static bool starts_again(const DijkstraScene *scene) {
    const Replay *replay = &scene->replay;
    return is_inflated(scene) && replay_is_current(replay) && replay->moment.step > 1 && !replay_at_end(replay) &&
           same_cell(fr_search_counts(replay->shown).current, scene->query.start);
}

static const char *narration(const DijkstraScene *scene, const Stage *stage, const SearchView *search) {
    if (starts_again(scene)) {
        return TR("With its weight it found no path within the limit, so it starts again as plain A*.");
    }
    if (!has_arrived(scene)) {
        return search_narration(search);
    }
    if (scene->walking) {
        const char *text = walk_narration(&scene->replay, scene->timeline.step);
        return text ? text : search_narration(search);
    }
    if (shows_hasty(scene, stage)) {
        return TR("Marking on pop finds a path of cost {1}. Marking on push finds one of cost {2}.",
                  cost_words(scene->replay.result.cost), cost_words(hasty_path_cost(&scene->map)));
    }
    if (job_failure(&scene->shaped.job) != FR_OK) {
        return failure_text(scene->shaped.job.status);
    }
    if (shaped_path(scene)) {
        return shape_narration(&scene->options, shaped_path(scene), scene->replay.result.cost);
    }
    const fr_cost excess = dijkstra_overpaid(scene);
    if (is_inflated(scene) && excess != 0) {
        return search_success(&scene->replay, excess == FR_BLOCKED
                                                  ? NULL
                                                  : TR("That is {1} more than the cheapest.", cost_words(excess)));
    }
    return search_narration(search);
}

static void draw_map(const DijkstraScene *scene, Stage *stage, const SearchView *search) {
    Ui *ui = stage->ui;
    MapView *view = stage->map;
    if (!map_begin(view, ui, stage->document, search_tint, search)) {
        return;
    }
    options_draw_ends(&scene->options, stage);
    if (extra_is_on(stage, EXTRA_EDGES)) {
        draw_graph(&scene->map.graph, ui, view, stage->grid);
    }
    if (scene->replay.shown && (scene->walking || extra_is_on(stage, EXTRA_ARROWS))) {
        draw_came_from(&scene->replay, ui, view);
    }
    if (shaped_path(scene)) {
        // Without the numbers, which would hide the lines.
        const fr_path found = walk_so_far(&scene->replay, UINT64_MAX);
        map_path(view, ui, found.cells, found.length, COLOR_PATH);
        shape_draw(&scene->options, shaped_path(scene), ui, view);
    } else if (scene->walking || extra_is_on(stage, EXTRA_ARROWS)) {
        search_draw_cells(search, ui, view);
    } else {
        search_draw(search, ui, view);
    }
    if (scene->walking) {
        walk_draw(&scene->replay, scene->timeline.step, ui, view);
    }
    if (shows_hasty(scene, stage)) {
        draw_hasty_path(&scene->map, &scene->replay, ui, view);
    }
    search_draw_busy(&scene->replay, ui, view);
    options_draw_tokens(&scene->options, stage);
    markers_draw(markers_of(stage->document), ui, view);
    if (scene->has_link) {
        map_frame(view, ui, scene->link, 2.5F, COLOR_STRONG);
    }
    brush_preview(stage->brush, ui, view);
    map_end(view, ui);
}

static void draw_legend(const DijkstraScene *scene, Stage *stage, const SearchView *search, StageLayout *layout) {
    MapLegend legend = {0};
    search_legend(search, &legend);
    options_legend(&scene->options, &legend);
    shape_legend(&scene->options, &legend);
    if (shows_hasty(scene, stage)) {
        legend_add(&legend, MARK_LINE, COLOR_BAD, TR("Marked on push"));
    }
    legend_draw(&legend, stage->ui, layout);
}

static void diagram_frame(DijkstraScene *scene, Stage *stage) {
    StageLayout layout =
        stage_layout(stage, (StageOptions){TR("A negative cost fools Dijkstra"),
                                           TR("Step through both algorithms, and change the cost from B to A."),
                                           .footer_height = TIMELINE_HEIGHT});
    // The diagram takes the rows of the palette and the legend too, unless they are off the screen.
    const float above = layout.palette.x > 0 ? layout.main.y - layout.palette.y : 0;
    layout.main.y -= above;
    layout.main.h += above + (layout.legend.x > 0 ? layout.legend.h - 2 : 0);
    stage->map_tools.x = -stage->area.w;
    diagram_draw(&scene->diagram, stage->ui, layout.main);
    timeline_panel(&scene->timeline, stage->ui, layout.footer, diagram_narration(&scene->diagram));
    dijkstra_panels(scene, stage, layout.side);
}

static const char *hint(const Stage *stage) {
    if (options_stamp(stage->brush)) {
        return TR("Click a cell to add it, and again to take it away.");
    }
    return stage->ui->by_finger ? TR("Drag to paint; ground erases. Drag S or G to move it.")
                                : TR("Drag to paint, right-drag to erase. Drag S or G to move it.");
}

static void frame(void *state, Stage *stage) {
    static const char *const titles[] = {MSG("BFS: the fewest steps"), MSG("Dijkstra: the cheapest path"),
                                         MSG("A*: aim at the goal"), MSG("JPS: skip open ground")};
    DijkstraScene *scene = state;
    Ui *ui = stage->ui;
    if (stage->demo == &negative_demo) {
        diagram_frame(scene, stage);
        return;
    }
    const Stamp *const stamps[] = {&start_stamp, &goal_stamp, options_stamp(stage->brush)};
    StageLayout layout = stage_layout(stage, (StageOptions){translate(titles[choice_value(stage, &algorithm_choice)]),
                                                            hint(stage), .footer_height = TIMELINE_HEIGHT});
    const SearchView search = dijkstra_view(scene, stage);
    brush_palette(stage->brush, ui, layout.palette, stage->document,
                  (Palette){SEARCH_TERRAINS, false, stamps, stamps[2] ? 3 : 2});
    draw_legend(scene, stage, &search, &layout);
    map_view_place(stage->map, ui, layout.main, stage->grid);
    markers_edit(stage->brush, ui, stage->map, stage->document);
    options_edit(stage);
    brush_paint(stage->brush, ui, stage->map, stage->document);
    timeline_panel(&scene->timeline, ui, layout.footer, ui->drawing ? narration(scene, stage, &search) : "");
    dijkstra_panels(scene, stage, layout.side);
    draw_map(scene, stage, &search);
}

static Timeline *timeline(void *state) {
    return &((DijkstraScene *)state)->timeline;
}

static void play(DijkstraScene *scene, Stage *stage, fr_algorithm algorithm, double speed) {
    stage_set(stage, algorithm_choice.setting, algorithm - FR_BFS);
    extra_set(stage, EXTRA_WALK, false);
    scene->timeline.speed = speed;
    scene->timeline.by_line = false;
    timeline_play_from_start(&scene->timeline);
}

static void show_dijkstra(void *state, Stage *stage) {
    play(state, stage, FR_DIJKSTRA, 150);
}

static void show_dijkstra_slowly(void *state, Stage *stage) {
    play(state, stage, FR_DIJKSTRA, 5);
}

static void show_bfs(void *state, Stage *stage) {
    play(state, stage, FR_BFS, 150);
}

static void show_bfs_slowly(void *state, Stage *stage) {
    play(state, stage, FR_BFS, 3);
}

static void show_astar(void *state, Stage *stage) {
    play(state, stage, FR_ASTAR, 40);
}

static void show_jps(void *state, Stage *stage) {
    play(state, stage, FR_JPS, 3);
}

static void show_diagram(void *state, Stage *stage) {
    play(state, stage, FR_DIJKSTRA, 1);
}

static void show_lines(void *state, Stage *stage) {
    play(state, stage, FR_DIJKSTRA, 1);
    timeline(state)->by_line = true;
}

static bool improves_queued_cell(const Replay *replay, const fr_event *event) {
    (void)replay;
    return event->kind == FR_EVENT_IMPROVED && event->before != FR_BLOCKED;
}

// It stops at the end of that step, where the old entry has gone stale.
static void show_stale(void *state, Stage *stage) {
    DijkstraScene *scene = state;
    play(scene, stage, FR_DIJKSTRA, 3);
    update(scene, stage);
    SkipRequest skip = {improves_queued_cell, MSG("No queued cell gets cheaper in this search."), true};
    playback_skip(&skip, &scene->replay, &scene->timeline, stage->ui);
    scene->timeline.by_line = false;
    timeline_jump(&scene->timeline, scene->timeline.step);
}

static const Preset presets[] = {
    {"pond", &pond_demo, show_dijkstra_slowly},
    {"lake", &lake_demo, show_dijkstra},
    {"bfs", &lake_demo, show_bfs},
    {"astar", &lake_demo, show_astar},
    {"lines", &lake_demo, show_lines},
    {"stale", &marsh_demo, show_stale},
    {"jps", &rooms_demo, show_jps},
    {"tiny", &tiny_demo, show_bfs_slowly},
    {"creek", &creek_demo, show_dijkstra_slowly},
    {"mud", &mud_demo, show_dijkstra_slowly},
    {"yard", &yard_demo, show_jps},
    {"goals", &errands_demo, show_dijkstra_slowly},
    {"avoid", &guards_demo, show_dijkstra_slowly},
    {"shape", &green_demo, show_astar},
    {"negative", &negative_demo, show_diagram},
};

static void link_state(void *state, const Stage *stage, LinkValues *values) {
    (void)stage;
    DijkstraScene *scene = state;
    scene->shows_more = link_value(values, scene->shows_more, 0, 1);
    // Counted from the extras, which a link without this value has open.
    scene->more_tab = OPTION_GROUPS - (int)link_value(values, OPTION_GROUPS - scene->more_tab, 0, OPTION_GROUPS);
}

const Scene dijkstra_scene = {
    .name = "dijkstra",
    .label = MSG("scene|Paths"),
    .demo = &pond_demo,
    .state_size = sizeof(DijkstraScene),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = dijkstra_facts,
    .fact_count = DIJKSTRA_FACTS,
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .link = link_state,
    .keep_stand_ins = keep_markers,
    .has_placed_cells = options_list_cells,
};
