// Who controls the ground: both teams' influence, and one unit's spread step by step.
#include "scenes/tactics/influence.h"

static const Demo front_line = {"front.frontier", NULL};
static const Demo massed = {"massed.frontier", NULL};

static void start(void *state) {
    ((Front *)state)->timeline = timeline_make(40, line_or_cell);
}

static void attach(void *state, Stage *stage, bool fresh) {
    Front *front = state;
    // The past turns outlast a visit to another scene, but not their grid.
    const uint64_t generation = fr_document_grid_generation(stage->document);
    if (fresh || generation != front->generation) {
        sway_free(&front->sway);
        front->turns = 0;
    }
    front->generation = generation;
    replay_attach(&front->replay, stage->grid);
    succeeded(stage->ui, fr_search_create(stage->grid, &front->probe));
    hand_attach(&front->hand, &front->timeline, stage, fresh);
}

static void detach(void *state) {
    Front *front = state;
    replay_attach(&front->replay, NULL);
    sway_rest(&front->sway);
    fr_search_destroy(front->probe);
    front->probe = NULL;
    front->inquiry = (Inquiry){0};
}

static void stop(void *state) {
    sway_free(&((Front *)state)->sway);
}

static fr_status begin(fr_search *search, const void *query) {
    const Spread *spread = query;
    return fr_search_begin_spread(search, &spread->query, &spread->unit);
}

static void update(void *state, Stage *stage) {
    Front *front = state;
    const SwayRules rules = influence_rules(stage);
    const Piece piece = hand_piece(&front->hand, stage);
    sway_update(&front->sway, stage, &rules, (uint64_t)REVISION(stage));
    front->spread = (Spread){rules.query, piece.unit};
    const uint64_t key = KEY(REVISION(stage), piece.index, rules.query.radius, rules.query.by_steps);
    replay_request(&front->replay, (ReplayRequest){key, begin, &front->spread, sizeof front->spread, false});
    replay_update(&front->replay, &front->timeline, stage->ui);
}

// Before the timeline's end, the map shows the selected unit's spread alone.
bool front_is_stepping(const Front *front) {
    return front->replay.shown && !replay_at_end(&front->replay);
}

static Color tint(const void *state, fr_point cell) {
    const Front *front = state;
    if (!front_is_stepping(front)) {
        return sway_tint(&front->sway, cell);
    }
    const fr_cell seen = fr_search_cell(front->replay.shown, cell);
    const fr_unit *unit = &front->spread.unit;
    return seen.state == FR_SETTLED ? sway_shade(unit->team, weighted_share(&front->sway.rules, unit, seen.cost))
                                    : COLOR_NONE;
}

void front_forget(Front *front) {
    sway_forget(&front->sway);
    front->turns = 0;
}

void front_end_turn(Front *front, Stage *stage) {
    sway_end_turn(&front->sway, stage->ui);
    front->turns++;
}

static Color tint_by_blocks(const void *blocks, fr_point cell) {
    return block_tint(*(BlockTint *const *)blocks, cell);
}

static void draw_map(const Front *front, Stage *stage, const SearchView *search) {
    Ui *ui = stage->ui;
    BlockTint blocks;
    block_tint_begin(&blocks, stage, tint, front, front_is_stepping(front) ? 1 : front->spread.query.count);
    if (!map_begin(stage->map, ui, stage->document, tint_by_blocks, &(BlockTint *){&blocks})) {
        return;
    }
    if (front_is_stepping(front)) {
        search_draw(search, ui, stage->map);
    } else {
        sway_draw(&front->sway, stage, NULL, NULL);
    }
    units_draw(&front->hand, stage, NULL);
    if (front->sway.busy) {
        map_busy(stage->map, ui, "Spreading influence…", -1);
    }
    brush_preview(stage->brush, ui, stage->map);
    map_end(stage->map, ui);
}

static void legend(const Front *front, Ui *ui, StageLayout *layout) {
    Key key = {0};
    key_add(&key, MARK_DISC, COLOR_BLUE, "Blue");
    key_add(&key, MARK_SQUARE, COLOR_RED, "Red");
    if (front_is_stepping(front)) {
        key_add(&key, MARK_OUTLINE, COLOR_ACCENT, "Queued");
        key_add(&key, MARK_FILL, COLOR_NONE, "Numbers: distance");
    } else {
        key_add(&key, MARK_HATCH, COLOR_DISPUTED, "Disputed");
        key_add(&key, MARK_FILL, COLOR_NONE, "Neutral");
        key_add(&key, MARK_LINE, COLOR_ACCENT, "Front line");
    }
    key_draw(&key, ui, layout);
}

static void frame(void *state, Stage *stage) {
    Front *front = state;
    Ui *ui = stage->ui;
    StageLayout layout =
        stage_layout(stage, (StagePlan){"Influence: who holds the ground?",
                                        "Drag the units. The Blue and Red brushes add more; a right click removes one.",
                                        .footer_height = TIMELINE_HEIGHT});
    legend(front, ui, &layout);
    hand_edit_map(&front->hand, stage, &layout, true);

    const SearchView search = {&front->replay, stage->document, NULL, FR_DIJKSTRA, front->timeline.by_line};
    char narration[512] = "";
    if (ui->drawing) {
        front_narrate(front, stage, &search, narration, sizeof narration);
    }
    timeline_panel(&front->timeline, ui, layout.footer, narration);
    front_side(front, stage, layout.side);
    draw_map(front, stage, &search);
}

static Timeline *timeline(void *state) {
    return &((Front *)state)->timeline;
}

static void show(Front *front, Stage *stage, int layer, fr_combine combine, double threshold) {
    stage_set(stage, LAYER_SETTING, layer);
    stage_set(stage, COMBINE_SETTING, combine);
    stage_set(stage, STEPS_SETTING, false);
    stage_set(stage, RADIUS_SETTING, 8);
    stage_set(stage, THRESHOLD_SETTING, threshold);
    front_forget(front);
    front->timeline.by_line = false;
    timeline_jump(&front->timeline, UINT64_MAX);
}

static void show_control(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_CONTROL, FR_COMBINE_SUM, 0.15);
}

static void show_disputed(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_CONTROL, FR_COMBINE_SUM, 0.45);
}

static void show_max(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_CONTROL, FR_COMBINE_MAX, 0.15);
}

static void show_threat(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_THREAT, FR_COMBINE_SUM, 0.15);
}

static void show_support(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_SUPPORT, FR_COMBINE_SUM, 0.15);
}

static void show_mix(void *state, Stage *stage) {
    show(state, stage, LAYER_MIX, FR_COMBINE_SUM, 0.15);
}

static void show_decay(void *state, Stage *stage) {
    show_control(state, stage);
    update(state, stage);
    front_end_turn(state, stage);
}

static void show_spread(void *state, Stage *stage) {
    Front *front = state;
    show_control(front, stage);
    front->timeline.speed = 20;
    timeline_play_from_start(&front->timeline);
}

static const Preset presets[] = {
    {"control", NULL, show_control}, {"disputed", NULL, show_disputed}, {"max", &massed, show_max},
    {"threat", NULL, show_threat},   {"support", NULL, show_support},   {"mix", NULL, show_mix},
    {"decay", NULL, show_decay},     {"spread", NULL, show_spread},
};

const Scene influence_scene = {
    .name = "influence",
    .label = "Influence",
    .demo = &front_line,
    .state_size = sizeof(Front),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .start = start,
    .attach = attach,
    .detach = detach,
    .stop = stop,
    .update = update,
    .frame = frame,
    .timeline = timeline,
};
