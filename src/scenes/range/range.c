// A move range is Dijkstra's search, stopped at the move points.
#include "scenes/range/range.h"
#include "scenes/common/fact.h"
#include "views/words.h"

static const Demo foothills = {"foothills.frontier", NULL};
static const Demo meadow = {"meadow.frontier", NULL};
static const Demo clearing = {"clearing.frontier", NULL};
static const Demo journey = {"journey.frontier", NULL};
static const Demo plain = {"plain.frontier", NULL};

const Override range_move = {{"range.move", 6, {.name = MSG("Move points"), .high = CHART_POINTS, .step = 1}},
                             "range.own_move",
                             (double)FR_MAX_MOVE / FR_COST_ONE};

double range_own_move(const RangeScene *scene, const Stage *stage) {
    const fr_unit_type *type = selected_unit(&scene->selection, stage).unit.type;
    return type ? fr_cost_value(type->move) : 0;
}

static void start(void *state) {
    RangeScene *scene = state;
    scene->timeline = timeline_make(20, line_or_cell);
    scene->selection.stands_in = true;
}

static void attach(void *state, Stage *stage, bool fresh) {
    RangeScene *scene = state;
    replay_attach(&scene->replay, stage->grid);
    selection_attach(&scene->selection, &scene->timeline, stage, fresh);
}

static void detach(void *state) {
    RangeScene *scene = state;
    replay_attach(&scene->replay, NULL);
    move_report_free(&scene->report);
    preview_free(&scene->preview);
    range_chart_free(&scene->chart);
    fr_board_destroy(scene->board);
    scene->board = NULL;
    scene->key = 0;
    scene->skip = (SkipRequest){0};
    scene->query = (fr_range_query){0};
}

static fr_status begin(fr_search *search, const void *state) {
    const RangeScene *scene = *(const RangeScene *const *)state;
    return scene->board_status == FR_OK ? fr_search_begin_range(search, &scene->query) : scene->board_status;
}

bool range_is_finished(const RangeScene *scene) {
    return replay_is_current(&scene->replay) && replay_at_end(&scene->replay);
}

static void update(void *state, Stage *stage) {
    RangeScene *scene = state;
    const SelectedUnit selected = selected_unit(&scene->selection, stage);
    const fr_cost move = cost_of(override_value(&range_move, stage, &scene->selection, range_own_move(scene, stage)));
    const uint64_t key = HASH_OF(stage_revision(stage), selected.index, selected.type, move);
    if (key != scene->key) {
        const fr_status status = scene->board ? FR_OK : fr_board_create(stage->grid, &scene->board);
        scene->board_status = status == FR_OK ? fr_document_fill_board(stage->document, scene->board) : status;
        scene->key = key;
        scene->type = selected.unit.type ? *selected.unit.type : (fr_unit_type){0};
        scene->type.move = move;
        scene->query =
            (fr_range_query){.unit = {selected.unit.type ? &scene->type : NULL, selected.unit.team, selected.unit.at},
                             .board = scene->board,
                             .zone_of_control = fr_document_zone_of_control(stage->document)};
    }
    replay_request(&scene->replay, (ReplayRequest){key, begin, &scene, sizeof(RangeScene *), false});
    replay_update(&scene->replay, &scene->timeline, stage->ui);
    playback_skip(&scene->skip, &scene->replay, &scene->timeline, stage->ui);
}

static bool is_over_budget(const Replay *replay, const fr_event *event) {
    (void)replay;
    return event->kind == FR_EVENT_REJECTED && event->reason == FR_REJECTED_TOO_FAR;
}

const fr_event *range_refusal(const RangeScene *scene) {
    const fr_event *event = moment_event(&scene->replay.moment);
    const bool is_shown = event && scene->timeline.by_line && replay_is_current(&scene->replay);
    return is_shown && is_over_budget(&scene->replay, event) ? event : NULL;
}

void range_skip_to_refusal(RangeScene *scene, bool from_start) {
    scene->skip = (SkipRequest){is_over_budget, MSG("No later step goes over the limit."), from_start};
    scene->timeline.playing = scene->timeline.gliding = false;
}

fr_cost range_cost_at(const RangeScene *scene, fr_point cell) {
    return scene->replay.shown
               ? cheapest_cover(scene->replay.shown, unit_size(&scene->query.unit), &scene->query, cell, NULL)
               : FR_BLOCKED;
}

bool range_reaches(const void *state, fr_point cell) {
    return range_cost_at(state, cell) != FR_BLOCKED;
}

static Color tint(const void *state, fr_point cell) {
    const RangeScene *scene = state;
    const fr_cost cost = range_cost_at(scene, cell);
    return cost == FR_BLOCKED ? COLOR_NONE : move_tint(cost, scene->type.move);
}

static void draw_map(const RangeScene *scene, Stage *stage, const SearchView *search) {
    Ui *ui = stage->ui;
    const MapView *map = stage->map;
    if (!map_begin(stage->map, ui, stage->document, tint, scene)) {
        return;
    }
    map_outline(map, ui, range_reaches, scene, COLOR_MOVE_EDGE);
    if (!replay_at_end(&scene->replay)) {
        search_draw(search, ui, map);
    } else if (map->cell >= DETAIL_CELL) {
        FOR_VISIBLE_CELLS(map, cell) {
            if (range_reaches(scene, cell) && !unit_covers(&scene->query.unit, cell)) {
                map_label(map, ui, cell, COLOR_TEXT, cost_label(range_cost_at(scene, cell)).text);
            }
        }
    }
    if (range_is_finished(scene) && map->hovering) {
        map_name_cell(map, map->hover);
    }
    route_draw(stage, &scene->query.unit, &scene->report.route);
    preview_draw(&scene->preview, stage);
    search_draw_busy(&scene->replay, ui, map);
    units_draw(&scene->selection, stage, NULL);
    brush_preview(stage->brush, ui, map);
    map_end(map, ui);
}

// Whether the costs on the palette are the unit's own.
static bool pays_defaults(const RangeScene *scene, const Stage *stage) {
    const SelectedUnit selected = selected_unit(&scene->selection, stage);
    int count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(stage->document, &count);
    bool same = true;
    for (int i = 0; selected.unit.type && same && i < count; i++) {
        same = fr_unit_def_cost(&fr_document_unit_types(stage->document, NULL)[selected.type], &terrains[i]) ==
               terrains[i].cost;
    }
    return same;
}

static void draw_legend(const RangeScene *scene, Ui *ui, StageLayout *layout) {
    MapLegend legend = {0};
    legend_add(&legend, MARK_FILL, move_tint(0, 1), TR("Move zone"));
    legend_add(&legend, MARK_LINE, range_is_finished(scene) ? COLOR_STRONG : COLOR_PATH, TR("Path"));
    if (!range_is_finished(scene)) {
        legend_add(&legend, MARK_OUTLINE, COLOR_QUEUED, TR("Queued"));
    }
    if (scene->timeline.by_line) {
        legend_add(&legend, MARK_ARROW, COLOR_BAD, TR("Refused"));
    }
    legend_draw(&legend, ui, layout);
}

static void frame(void *state, Stage *stage) {
    RangeScene *scene = state;
    Ui *ui = stage->ui;
    StageLayout layout =
        stage_layout(stage, (StageOptions){TR("Range: how far can it go?"),
                                           TR("Point at a cell to see the path. Drag the unit, or paint the map."),
                                           .footer_height = TIMELINE_HEIGHT});
    draw_legend(scene, ui, &layout);
    selection_edit_map(&scene->selection, stage, &layout, !pays_defaults(scene, stage));

    const SearchView search = {&scene->replay, stage->document, scene->type.profile, FR_DIJKSTRA,
                               scene->timeline.by_line};
    if (ui->drawing) {
        move_report_update(&scene->report, stage, &scene->query, range_is_finished(scene) ? scene->replay.shown : NULL,
                           scene->key);
        preview_update(&scene->preview, stage,
                       &(PreviewQuery){&scene->report, &scene->query, scene->key, .can_fire = true});
    }
    timeline_panel(&scene->timeline, ui, layout.footer, ui->drawing ? range_narration(scene, stage, &search) : "");
    range_side(scene, stage, layout.side);
    draw_map(scene, stage, &search);
}

static bool keep_stand_ins(const void *state, Stage *stage, fr_error *error) {
    const RangeScene *scene = state;
    return override_keep_stand_in(&range_move, stage, &scene->selection, range_own_move(scene, stage), error);
}

static Timeline *timeline(void *state) {
    return &((RangeScene *)state)->timeline;
}

static void show_move(RangeScene *scene, Stage *stage, double move) {
    selection_reset(&scene->selection, stage);
    override_set(&range_move, stage, range_own_move(scene, stage), move);
    scene->timeline.by_line = false;
    scene->timeline.speed = 20;
    timeline_jump(&scene->timeline, UINT64_MAX);
}

static void show_zone(void *state, Stage *stage) {
    show_move(state, stage, 6);
}

static void show_far(void *state, Stage *stage) {
    show_move(state, stage, 12);
}

static void show_steps(void *state, Stage *stage) {
    RangeScene *scene = state;
    show_move(scene, stage, 6);
    scene->timeline.speed = 10;
    timeline_play_from_start(&scene->timeline);
}

static void show_limit(void *state, Stage *stage) {
    RangeScene *scene = state;
    show_move(scene, stage, 6);
    scene->timeline.speed = 1;
    range_skip_to_refusal(scene, true);
}

static void show_small(void *state, Stage *stage) {
    show_move(state, stage, 3);
    ((RangeScene *)state)->timeline.speed = 4;
}

static void show_open(void *state, Stage *stage) {
    show_move(state, stage, 4);
}

static const Preset presets[] = {
    {"forest", NULL, show_zone}, {"far", NULL, show_far},           {"steps", NULL, show_steps},
    {"limit", NULL, show_limit}, {"diagonal", &meadow, show_zone},  {"small", &clearing, show_small},
    {"open", &plain, show_open}, {"journey", &journey, show_small},
};

static const double diagonal_lengths[] = {0, 1, 1.5, 1.41};

// A cost is -1 outside the zone. refused is the total that the line on show turns down, or 0.
DEFINE_FACT(RangeScene, cost_fact, scene->replay.shown,
            range_reaches(scene, at) ? fr_cost_value(range_cost_at(scene, at)) : -1)
DEFINE_FACT(RangeScene, cells_fact, scene->replay.shown, count_free_positions(scene->replay.shown, &scene->query))
DEFINE_FACT(RangeScene, move_fact, scene->query.unit.type, fr_cost_value(scene->type.move))
DEFINE_FACT(RangeScene, refused_fact, scene->replay.shown,
            range_refusal(scene) ? fr_cost_value(range_refusal(scene)->after) : 0)
DEFINE_FACT(RangeScene, diagonal_fact, scene->replay.shown, diagonal_lengths[fr_grid_rules(stage->grid).diagonal])
DEFINE_FACT(RangeScene, turns_fact, true, preview_turns(&scene->preview))
DEFINE_FACT(RangeScene, left_fact, preview_turns(&scene->preview), fr_cost_value(scene->preview.plan.path.left))
DEFINE_FACT(RangeScene, plan_cost_fact, preview_turns(&scene->preview), fr_cost_value(scene->preview.plan.path.cost))
DEFINE_FACT(RangeScene, cheapest_fact, scene->report.outcome == MOVE_SHORT, fr_cost_value(scene->report.cost))

static const Fact facts[] = {{"cost", cost_fact},       {"cells", cells_fact},       {"move", move_fact},
                             {"refused", refused_fact}, {"diagonal", diagonal_fact}, {"cheapest", cheapest_fact},
                             {"turns", turns_fact},     {"left", left_fact},         {"plan.cost", plan_cost_fact}};

static void link_state(void *state, const Stage *stage, LinkValues *values) {
    (void)stage;
    selection_link(&((RangeScene *)state)->selection, values);
}

const Scene range_scene = {
    .name = "range",
    .label = MSG("Range"),
    .demo = &foothills,
    .state_size = sizeof(RangeScene),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = facts,
    .fact_count = COUNT_OF(facts),
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .link = link_state,
    .keep_stand_ins = keep_stand_ins,
};
