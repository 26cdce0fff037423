// Field of view by three algorithms, step by step, and the fog that a walk clears.
#include "scenes/tactics/fov.h"

static const Demo hall = {"hall.frontier", NULL};

bool fov_is_lit(const void *state, fr_point cell) {
    const Eyes *eyes = &((const Lookout *)state)->eyes;
    return eyes->ready && fr_sight_sees(eyes->shown, cell);
}

bool fov_is_explored(const Lookout *lookout, fr_point cell) {
    return lookout->overlay != OVERLAY_FOG || fov_is_lit(lookout, cell) || fr_zone_has(&lookout->memory, cell);
}

static bool knows(const void *state, const fr_unit *unit) {
    return ((const Lookout *)state)->overlay != OVERLAY_FOG || fov_is_lit(state, unit->at);
}

static void start(void *state) {
    Lookout *lookout = state;
    lookout->timeline = timeline_make(5, NULL);
    lookout->hand = (Hand){.stands_in = true, .knows = knows, .context = lookout};
}

static void attach(void *state, Stage *stage, bool fresh) {
    Lookout *lookout = state;
    lookout->grid = stage->grid;
    if (fresh) {
        hand_reset(&lookout->hand, stage);
        timeline_jump(&lookout->timeline, UINT64_MAX);
    }
}

static void detach(void *state) {
    eyes_free(&((Lookout *)state)->eyes);
}

fr_sight_query fov_query(const Stage *stage, fr_point viewer) {
    return (fr_sight_query){viewer, stage_choice(stage, RADIUS_SETTING, FR_DEFAULT_SIGHT_RADIUS, LARGEST_RADIUS + 1),
                            (fr_sight_algorithm)stage_choice(stage, ALGORITHM_SETTING, 0, ALGORITHMS),
                            (fr_shape)stage_choice(stage, SHAPE_SETTING, 0, FR_SHAPE_SQUARE + 1)};
}

static void update(void *state, Stage *stage) {
    Lookout *lookout = state;
    const fr_unit viewer = hand_piece(&lookout->hand, stage).unit;
    const fr_sight_query query = fov_query(stage, viewer.at);
    lookout->overlay = (Overlay)stage_choice(stage, OVERLAY_SETTING, 0, OVERLAY_COUNT);
    lookout->memory = fr_document_fog(stage->document, viewer.team);
    eyes_update(&lookout->eyes, stage, viewer.type ? &query : NULL, &lookout->timeline,
                lookout->overlay == OVERLAY_ONE_WAY);
}

static bool walk(Lookout *lookout, Stage *stage, fr_point from) {
    static const Action actions[] = {
        {"Walk up", 'w', 0}, {"Walk left", 'a', 0}, {"Walk down", 's', 0}, {"Walk right", 'd', 0}};
    static const fr_point steps[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    bool walked = false;
    for (int i = 0; i < COUNT_OF(actions); i++) {
        walked |= ui_action(stage->ui, &actions[i]) &&
                  hand_move(&lookout->hand, stage, (fr_point){from.x + steps[i].x, from.y + steps[i].y});
    }
    return walked;
}

// What was seen at both ends of a move is remembered with it, so that undoing the move forgets it again.
static void move_viewer(Lookout *lookout, Stage *stage) {
    const fr_unit before = hand_piece(&lookout->hand, stage).unit;
    const bool put = hand_edit(&lookout->hand, stage);
    const bool walked = walk(lookout, stage, before.at);
    if ((put || walked) && lookout->overlay == OVERLAY_FOG) {
        const fr_unit after = hand_piece(&lookout->hand, stage).unit;
        eyes_remember(&lookout->eyes, stage, before.team, before.at);
        eyes_remember(&lookout->eyes, stage, after.team, after.at);
    }
}

static void frame(void *state, Stage *stage) {
    static const Stamp *const stamps[] = {&team_stamps[0], &team_stamps[1]};
    Lookout *lookout = state;
    Ui *ui = stage->ui;
    const StageLayout layout = stage_layout(
        stage, (StagePlan){"Field of view: who sees what?",
                           "Walk with W, A, S and D, drag the viewer, or Shift+click. Drag elsewhere to paint.",
                           .footer_height = TIMELINE_HEIGHT});
    brush_palette(stage->brush, ui, layout.palette, stage->document,
                  (Palette){TACTICS_TERRAINS, true, stamps, COUNT_OF(stamps)});
    map_view_place(stage->map, ui, layout.main, stage->grid);
    move_viewer(lookout, stage);
    brush_paint(stage->brush, ui, stage->map, stage->document);

    char narration[256] = "";
    if (ui->drawing) {
        fov_narrate(lookout, stage, narration, sizeof narration);
    }
    timeline_panel(&lookout->timeline, ui, layout.footer, narration);
    fov_side(lookout, stage, layout.side);
    fov_draw_map(lookout, stage);
    fov_legend(lookout, ui, layout.legend);
}

static Timeline *timeline(void *state) {
    return &((Lookout *)state)->timeline;
}

// With a speed above 0 it plays from the start.
static void show(Lookout *lookout, Stage *stage, fr_sight_algorithm algorithm, Overlay overlay, double speed) {
    stage_set(stage, ALGORITHM_SETTING, algorithm);
    stage_set(stage, OVERLAY_SETTING, overlay);
    stage_set(stage, RADIUS_SETTING, FR_DEFAULT_SIGHT_RADIUS);
    stage_set(stage, SHAPE_SETTING, FR_SHAPE_CIRCLE);
    timeline_jump(&lookout->timeline, UINT64_MAX);
    if (speed > 0) {
        lookout->timeline.speed = speed;
        timeline_play_from_start(&lookout->timeline);
    }
}

static void show_compare(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_SYMMETRIC, OVERLAY_COMPARE, 0);
}

static void show_one_way(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_RECURSIVE, OVERLAY_ONE_WAY, 0);
}

static void show_fog(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_SYMMETRIC, OVERLAY_FOG, 0);
}

static void show_beams(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_SYMMETRIC, OVERLAY_NONE, 3);
}

static void show_lines(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_BRESENHAM, OVERLAY_NONE, 20);
}

static const Preset presets[] = {
    {"compare", NULL, show_compare}, {"oneway", NULL, show_one_way}, {"fog", NULL, show_fog},
    {"shadows", NULL, show_beams},   {"lines", NULL, show_lines},
};

const Scene fov_scene = {
    .name = "fov",
    .label = "Field of view",
    .demo = &hall,
    .state_size = sizeof(Lookout),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
};
