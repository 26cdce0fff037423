// Field of view by three algorithms, step by step, and the fog that a walk clears.
#include "scenes/fov/fov.h"

#include "views/words.h"

enum { LARGEST_RADIUS = 32 };

static const Demo pillars = {"pillars.frontier", NULL};
static const Demo steppe = {"steppe.frontier", NULL};
static const Demo hall = {"hall.frontier", NULL};

static const char *const shapes[] = {MSG("Circle"), MSG("Diamond"), MSG("Square")};
static const char *const overlays[OVERLAY_COUNT] = {MSG("Compare"), MSG("One-way"), MSG("Fog"), MSG("overlay|Plain")};
const ChoiceSetting fov_algorithm = {"fov.algorithm", MSG("Algorithm"), sight_names, ALGORITHMS,
                                     .next = {MSG("Next algorithm"), 'n', 0}};
const ChoiceSetting fov_shape = {"fov.shape", MSG("Shape"), shapes, COUNT_OF(shapes), .shows_name = true};
const ChoiceSetting fov_overlay = {"fov.overlay", MSG("Overlay"), overlays,
                                   OVERLAY_COUNT, OVERLAY_NONE,   .next = {MSG("Next overlay"), 'o', 0}};
const Override fov_radius = {
    {"fov.radius", FR_DEFAULT_SIGHT_RADIUS, {.name = MSG("Vision radius"), .high = LARGEST_RADIUS, .step = 1}},
    "fov.own_vision",
    LARGEST_RADIUS};

int fov_own_vision(const FovScene *scene, const Stage *stage) {
    const fr_unit_type *type = selected_unit(&scene->selection, stage).unit.type;
    return type ? type->vision : 0;
}

bool fov_counts_work(const Stage *stage) {
    return stage_choice(stage, WORK_SETTING, 0, 2);
}

bool fov_is_lit(const void *state, fr_point cell) {
    const SightResults *sights = &((const FovScene *)state)->sights;
    return sights->ready && fr_zone_has(sights_lit(sights), cell);
}

bool fov_is_explored(const FovScene *scene, fr_point cell) {
    if (scene->overlay != OVERLAY_FOG || fov_is_lit(scene, cell)) {
        return true;
    }
    const bool is_yet_to_come = !sights_at_end(&scene->sights) &&
                                same_cell(scene->discovered_from, scene->sights.query.viewer) &&
                                fr_zone_has(&scene->discovered.zone, cell);
    return !is_yet_to_come && fr_zone_has(&scene->memory, cell);
}

static bool knows(const void *state, const fr_unit *unit) {
    const int size = unit_size(unit);
    bool known = ((const FovScene *)state)->overlay != OVERLAY_FOG;
    FOR_COVERED_CELLS(unit->at, size, cell) {
        known = known || fov_is_lit(state, cell);
    }
    return known;
}

static void start(void *state) {
    FovScene *scene = state;
    scene->timeline = timeline_make(5, NULL);
    scene->selection = (Selection){.stands_in = true, .knows = knows, .context = scene};
}

static void attach(void *state, Stage *stage, bool fresh) {
    FovScene *scene = state;
    scene->grid = stage->grid;
    selection_attach(&scene->selection, &scene->timeline, stage, fresh);
}

static void detach(void *state) {
    FovScene *scene = state;
    sights_free(&scene->sights);
    zone_free(&scene->discovered);
    scene->chart = (WorkChart){0};
}

static void update(void *state, Stage *stage) {
    FovScene *scene = state;
    const fr_unit viewer = selected_unit(&scene->selection, stage).unit;
    fr_sight_query query = {
        .viewer = viewer.at,
        .radius = (int)override_value(&fov_radius, stage, &scene->selection, fov_own_vision(scene, stage))};
    scene->overlay = (Overlay)choice_value(stage, &fov_overlay);
    // What hexagons lack stays in the settings, for when the map is of squares again.
    if (!has_hexagons(stage->grid)) {
        query.algorithm = (fr_sight_algorithm)choice_value(stage, &fov_algorithm);
        query.shape = (fr_shape)choice_value(stage, &fov_shape);
    } else if (scene->overlay == OVERLAY_COMPARE) {
        scene->overlay = OVERLAY_NONE;
    }
    scene->memory = fr_document_fog(stage->document, viewer.team);
    sights_update(&scene->sights, stage, viewer.type ? &query : NULL, unit_size(&viewer), &scene->timeline,
                  scene->overlay == OVERLAY_ONE_WAY);
    if (fov_counts_work(stage)) {
        work_chart_measure(&scene->chart, &scene->sights);
    }
}

static bool walk(FovScene *scene, Stage *stage, fr_unit viewer) {
    static const WalkKeys keys = {
        {{MSG("Walk up"), 'w', 0}, {MSG("Walk right"), 'd', 0}, {MSG("Walk down"), 's', 0}, {MSG("Walk left"), 'a', 0}},
        {{MSG("Walk up and right"), 'e', 0},
         {MSG("Walk down and right"), 'c', 0},
         {MSG("Walk down and left"), 'z', 0},
         {MSG("Walk up and left"), 'q', 0}},
        {MSG("Take the link"), 'x', 0}};
    return walk_by_keys(stage->ui, &keys, stage->grid, viewer.type ? viewer.type->profile : NULL, &viewer.at) &&
           selection_move(&scene->selection, stage, viewer.at);
}

// What was seen at both ends of a move is remembered with it, so that undoing the move forgets it again.
static void move_viewer(FovScene *scene, Stage *stage, const StageLayout *layout) {
    const fr_unit before = selected_unit(&scene->selection, stage).unit;
    const bool put = selection_edit_map(&scene->selection, stage, layout, true);
    const bool walked = walk(scene, stage, before);
    if ((put || walked) && scene->overlay == OVERLAY_FOG) {
        const fr_unit after = selected_unit(&scene->selection, stage).unit;
        sights_remember(&scene->sights, stage, before.team, before.at, NULL);
        if (!same_cell(after.at, before.at) || after.team != before.team) {
            sights_remember(&scene->sights, stage, after.team, after.at, &scene->discovered);
            scene->discovered_from = after.at;
        }
    }
}

static void frame(void *state, Stage *stage) {
    FovScene *scene = state;
    Ui *ui = stage->ui;
    const char *hint = ui->by_finger ? TR("Drag the viewer, or paint the map.")
                       : has_hexagons(stage->grid)
                           ? TR("Drag the viewer, or walk with W, A, S, D and Q, E, Z, C. Drag elsewhere to paint.")
                           : TR("Drag the viewer, or walk with W, A, S and D. Drag elsewhere to paint.");
    StageLayout layout = stage_layout(
        stage, (StageOptions){TR("Field of view: who sees what?"), hint, .footer_height = TIMELINE_HEIGHT});
    fov_legend(scene, ui, &layout);
    move_viewer(scene, stage, &layout);

    timeline_panel(&scene->timeline, ui, layout.footer, ui->drawing ? fov_narration(scene, stage) : "");
    fov_side(scene, stage, layout.side);
    fov_draw_map(scene, stage);
}

static bool keep_stand_ins(const void *state, Stage *stage, fr_error *error) {
    const FovScene *scene = state;
    return override_keep_stand_in(&fov_radius, stage, &scene->selection, fov_own_vision(scene, stage), error);
}

static Timeline *timeline(void *state) {
    return &((FovScene *)state)->timeline;
}

// With a speed above 0 it plays from the start.
static void show(FovScene *scene, Stage *stage, fr_sight_algorithm algorithm, Overlay overlay, double speed) {
    stage_set(stage, fov_algorithm.setting, algorithm);
    stage_set(stage, fov_overlay.setting, overlay);
    stage_set(stage, WORK_SETTING, 0);
    selection_reset(&scene->selection, stage);
    override_set(&fov_radius, stage, fov_own_vision(scene, stage), FR_DEFAULT_SIGHT_RADIUS);
    stage_set(stage, fov_shape.setting, FR_SHAPE_CIRCLE);
    timeline_jump(&scene->timeline, UINT64_MAX);
    if (speed > 0) {
        scene->timeline.speed = speed;
        timeline_play_from_start(&scene->timeline);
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
    stage_set(stage, WORK_SETTING, 1);
}

static void show_view(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_SYMMETRIC, OVERLAY_NONE, 0);
}

static void show_work(void *state, Stage *stage) {
    show_view(state, stage);
    stage_set(stage, WORK_SETTING, 1);
}

static const Preset presets[] = {
    {"compare", &hall, show_compare}, {"oneway", &hall, show_one_way}, {"fog", &hall, show_fog},
    {"shadows", &hall, show_beams},   {"lines", &hall, show_lines},    {"small", NULL, show_view},
    {"work", &steppe, show_work},
};

static void link_state(void *state, const Stage *stage, LinkValues *values) {
    (void)stage;
    selection_link(&((FovScene *)state)->selection, values);
}

const Scene fov_scene = {
    .name = "fov",
    .label = MSG("Field of view"),
    .demo = &pillars,
    .state_size = sizeof(FovScene),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = fov_facts,
    .fact_count = FOV_FACTS,
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .link = link_state,
    .keep_stand_ins = keep_stand_ins,
};
