// One Dijkstra map, and the agents that it steers.
#include "scenes/fields/fields.h"

#include "scenes/common/playback.h"
#include "scenes/common/settings.h"
#include "views/code_view.h"
#include "views/rules_view.h"
#include "views/words.h"

#define MODE_SETTING "fields.mode"
#define NUMBERS_SETTING "fields.numbers"
#define ARROWS_SETTING "fields.arrows"
#define FLEE_FIELD_SETTING "fields.flee_field"
#define MAKES_ROOM_SETTING "fields.makes_room"
#define MORE_SETTING "fields.more"

// The arrow keys stay with the timeline.
#define SLIDER(name, low, high, step) \
    { name, low, high, step, NULL, true }

static const SliderSetting bound_slider = {"fields.bound", 60,
                                           SLIDER(MSG("Highest value"), 1, 60, 1)}; // the top means none
static const SliderSetting monsters_slider = {"fields.monsters", 5, SLIDER(MSG("Monsters"), 1, 100, 1)};
static const SliderSetting runners_slider = {"fields.runners", 2, SLIDER(MSG("Monsters"), 1, 50, 1)};
static const SliderSetting crowd_slider = {"fields.agents", 3000, SLIDER(MSG("Agents"), 100, 10000, 100)};
static const SliderSetting radius_slider = {"fields.danger.radius", 4, SLIDER(MSG("Danger radius"), 1, 16, 1)};
static const SliderSetting peak_slider = {"fields.danger.cost", 12, SLIDER(MSG("Extra cost at a tower"), 0, 20, 1)};

static const char *const directions[] = {[FR_FIELD_FROM] = MSG("From sources"), [FR_FIELD_TO] = MSG("To sources")};
static const ChoiceSetting direction_choice = {"fields.direction", MSG("Direction"), directions, COUNT_OF(directions),
                                               .fallback = FR_FIELD_TO};

static const char *const repair_displays[] = {[REPAIRS_HIDDEN] = MSG("repairs|Hide"),
                                              [REPAIRS_MARKED] = MSG("repairs|Mark"),
                                              [REPAIRS_REPLAYED] = MSG("repairs|Replay")};
static const ChoiceSetting repairs_choice = {
    "fields.repairs",           MSG("Repairs"),    repair_displays, COUNT_OF(repair_displays),
    .fallback = REPAIRS_MARKED, .shows_name = true};

static const Demo courtyard = {"courtyard.frontier", NULL};
static const Demo pasture = {"pasture.frontier", NULL};
static const Demo keep = {"keep.frontier", NULL};
static const Demo wells = {"wells.frontier", NULL};
static const Demo dead_end = {"dead-end.frontier", NULL};
static const Demo plaza = {"plaza.frontier", NULL};
static const Demo gap = {"gap.frontier", NULL};
static const Demo towers = {"towers.frontier", NULL};

static const struct {
    const char *label, *preset, *title;
    const SliderSetting *sliders[2];
} modes[FIELDS_MODES] = {
    [FIELDS_HEAT] = {MSG("Heat"), "sources", MSG("Fields: every cell at once"), {&bound_slider}},
    [FIELDS_CHASE] = {MSG("Chase"), "chase", MSG("Fields: chase"), {&monsters_slider}},
    [FIELDS_FLEE] = {MSG("Flee"), "flee", MSG("Fields: flee"), {&runners_slider}},
    [FIELDS_CROWD] = {MSG("Crowd"), "crowd", MSG("Fields: flow"), {&crowd_slider}},
    [FIELDS_DANGER] = {MSG("Danger"), "danger", MSG("Fields: danger"), {&radius_slider, &peak_slider}},
};

static const Action next_mode = {MSG("Next use of the field"), 'a', 0};
static const Action pause_agents = {MSG("Stop the agents, or let them go"), 'g', 0};
static const Action release = {MSG("Start the agents over"), 'r', 0};
static const Action toggle_numbers = {MSG("Numbers on or off"), 'n', 0};
static const Action toggle_arrows = {MSG("Arrows on or off"), 'w', 0};

static FieldsSettings settings_of(const Stage *stage) {
    enum { RAIDERS = 3 };
    const FieldsMode mode = (FieldsMode)stage_choice(stage, MODE_SETTING, FIELDS_CHASE, FIELDS_MODES);
    FieldsSettings settings = {.mode = mode,
                               .direction = mode == FIELDS_FLEE ? FR_FIELD_FROM : FR_FIELD_TO,
                               .numbers = stage_choice(stage, NUMBERS_SETTING, mode < FIELDS_CROWD, 2),
                               .arrows = stage_choice(stage, ARROWS_SETTING, 0, 2),
                               .flee_field = mode == FIELDS_FLEE && stage_choice(stage, FLEE_FIELD_SETTING, 1, 2),
                               .makes_room = stage_choice(stage, MAKES_ROOM_SETTING, 1, 2),
                               .repairs = (RepairDisplay)choice_value(stage, &repairs_choice)};
    if (mode == FIELDS_HEAT) {
        settings.direction = (fr_field_direction)choice_value(stage, &direction_choice);
        settings.bound = (int)setting_value(stage, &bound_slider) % (int)bound_slider.slider.high;
    } else if (mode == FIELDS_DANGER) {
        settings.agents = RAIDERS;
        settings.danger_radius = (int)setting_value(stage, &radius_slider);
        settings.danger_peak = (int)setting_value(stage, &peak_slider);
    } else {
        settings.agents = (int)setting_value(stage, modes[mode].sliders[0]);
    }
    return settings;
}

static void start(void *state) {
    ((Fields *)state)->timeline = timeline_make(10, line_or_cell);
}

static void attach(void *state, Stage *stage, bool fresh) {
    Fields *fields = state;
    replay_attach(&fields->replay, stage->grid);
    fields_release_agents(fields);
    fields->is_filmed = settings_of(stage).mode == FIELDS_CROWD;
    if (fresh) {
        timeline_jump(&fields->timeline, UINT64_MAX);
    }
}

static void detach(void *state) {
    fields_free(state);
}

static void update(void *state, Stage *stage) {
    Fields *fields = state;
    fields_update(fields, stage, settings_of(stage));
    fields->is_filmed = fields->settings.mode == FIELDS_CROWD;
}

// Each use has a demo of its own; the user's map stays.
static void choose_mode(Stage *stage, Rect row, FieldsMode present) {
    const char *labels[FIELDS_MODES];
    for (int i = 0; i < FIELDS_MODES; i++) {
        labels[i] = modes[i].label;
    }
    int mode = (int)present;
    ui_segments(stage->ui, row, TR("field|Use"), labels, FIELDS_MODES, &mode);
    mode = (mode + ui_action(stage->ui, &next_mode)) % FIELDS_MODES;
    if (mode != (int)present && stage->demo) {
        stage_open(stage, "fields", modes[mode].preset);
    } else if (mode != (int)present) {
        stage_set(stage, MODE_SETTING, mode);
    }
}

static void count_slider(Stage *stage, Rect *area, const SliderSetting *setting) {
    const double value = setting_value(stage, setting);
    const Words number = count_words((uint64_t)value);
    setting_slider(stage, cut_top(area, SLIDER_HEIGHT), setting,
                   setting == &bound_slider && value == setting->slider.high ? TR("no limit") : number.text);
    cut_top(area, 4);
}

static void start_over(Fields *fields) {
    fields_release_agents(fields);
    fields->paused = false;
    timeline_jump(&fields->timeline, UINT64_MAX);
}

static void agent_buttons(Fields *fields, Ui *ui, Rect row) {
    fields->paused ^= ui_action_button(ui, rect_column(row, 0, 2, 6),
                                       fields->paused ? TR("agents|Go") : TR("agents|Stop"), &pause_agents, LOOK_PLAIN);
    if (ui_action_button(ui, rect_column(row, 1, 2, 6), TR("Start over"), &release, LOOK_PLAIN)) {
        start_over(fields);
    }
}

static float controls_height(const Stage *stage, FieldsMode mode) {
    const float more = CONTROL_ROW + (mode == FIELDS_CROWD ? TOGGLE_ROW : 0);
    return 2 * CONTROL_ROW + (modes[mode].sliders[1] ? 2.0F : 1.0F) * (SLIDER_HEIGHT + 4) +
           (mode == FIELDS_FLEE ? 2.0F : 1.0F) * TOGGLE_ROW + 4 + rules_view_height(stage->document) + TOGGLE_ROW +
           (shows_more(stage, MORE_SETTING) ? more : 0);
}

static void more_controls(Stage *stage, Rect *area, const FieldsSettings *settings) {
    const bool shown = shows_more(stage, MORE_SETTING);
    more_toggle(stage, cut_top(area, TOGGLE_ROW), MORE_SETTING);
    if (shown && settings->mode == FIELDS_CROWD) {
        setting_toggle(stage, cut_top(area, TOGGLE_ROW), TR("Agents make room"), NULL, MAKES_ROOM_SETTING,
                       settings->makes_room);
    }
    if (shown) {
        cut_top(area, CONTROL_ROW - CONTROL_HEIGHT);
        choice_row(stage, cut_top(area, CONTROL_HEIGHT), &repairs_choice);
    }
}

static void show_controls(void *state, Stage *stage, Rect rect) {
    const FieldsSettings settings = settings_of(stage);
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    choose_mode(stage, control_row(&area), settings.mode);
    for (int i = 0; i < 2 && modes[settings.mode].sliders[i]; i++) {
        count_slider(stage, &area, modes[settings.mode].sliders[i]);
    }
    if (settings.mode == FIELDS_HEAT) {
        choice_row(stage, control_row(&area), &direction_choice);
    } else {
        agent_buttons(state, stage->ui, control_row(&area));
    }
    if (settings.mode == FIELDS_FLEE) {
        setting_toggle(stage, cut_top(&area, TOGGLE_ROW), TR("Flee field"), NULL, FLEE_FIELD_SETTING,
                       settings.flee_field);
    }
    const Rect row = cut_top(&area, TOGGLE_ROW);
    setting_toggle(stage, rect_column(row, 0, 2, 24), TR("Numbers"), &toggle_numbers, NUMBERS_SETTING,
                   settings.numbers);
    setting_toggle(stage, rect_column(row, 1, 2, 24), TR("Arrows"), &toggle_arrows, ARROWS_SETTING, settings.arrows);
    cut_top(&area, 4);
    rules_view(stage->ui, &area, stage->document);
    more_controls(stage, &area, &settings);
}

static void show_buttons(void *state, Stage *stage, Rect rect) {
    agent_buttons(state, stage->ui, ui_panel(stage->ui, rect, NULL, NULL));
}

static void show_code(void *state, Stage *stage, Rect rect) {
    fields_code(state, stage, ui_panel(stage->ui, rect, TR("Code"), NULL));
}

static void show_cell(void *state, Stage *stage, Rect rect) {
    const Fields *fields = state;
    rect.h += GAP;
    fields_inspector(fields, stage, &rect, fields->settings.flee_field && fields->maps.leading);
}

static void draw_pair(Fields *fields, Stage *stage) {
    static const char *const captions[] = {MSG("Climb the field"), MSG("Go down the flee field")};
    for (int side = 0; side < 2; side++) {
        MapView *view = fields->maps.sides[side];
        const Rect map = map_extent(view);
        draw_text(stage->ui, (Rect){view->area.x, map.y - CONTROL_HEIGHT, view->area.w, CONTROL_HEIGHT},
                  aligned(STYLE_HEADING, ALIGN_CENTRE), translate(captions[side]));
        fields_draw(fields, stage, view, side);
    }
}

static const char *hint(const Ui *ui, FieldsMode mode) {
    if (ui->by_finger) {
        return TR("Drag the player, or paint the map.");
    }
    return fields_has_den(mode) ? TR("Shift+click moves the player, and Ctrl+click the den. Drag to paint.")
                                : TR("Shift+click or Shift+arrows move the player. Drag to paint.");
}

static void frame(void *state, Stage *stage) {
    Fields *fields = state;
    Ui *ui = stage->ui;
    const FieldsSettings settings = settings_of(stage);
    StageLayout layout = stage_layout(stage, (StageOptions){translate(modes[settings.mode].title),
                                                            hint(ui, settings.mode), .footer_height = TIMELINE_HEIGHT});
    fields_legend(fields, ui, &layout);
    brush_palette(stage->brush, ui, layout.palette, stage->document, fields_palette(stage, settings.mode));
    if (settings.flee_field) {
        cut_top(&layout.main, CONTROL_HEIGHT);
        map_pair_place(&fields->maps, stage->map, ui, layout.main, stage->grid);
    } else {
        map_view_place(stage->map, ui, layout.main, stage->grid);
    }
    fields_edit_tokens(fields, stage, settings.mode);
    brush_paint(stage->brush, ui, stage->map, stage->document);
    timeline_panel(&fields->timeline, ui, layout.footer, ui->drawing ? fields_narration(fields, stage) : "");
    const Panel panels[] = {
        {"controls", card_height(controls_height(stage, settings.mode), false), false, show_controls},
        {"code", card_height(FIELDS_CODE_LINES * CODE_LINE_HEIGHT, true), true, show_code},
        {"cell", card_height(FIELDS_INSPECTOR_HEIGHT, true), false, show_cell},
        {"buttons", card_height(CONTROL_HEIGHT, false), false, show_buttons}, // only for lessons
    };
    stage_panels(stage, layout.side, fields, panels, COUNT_OF(panels) - !stage->panels);
    if (!ui->drawing) {
        return;
    }
    if (settings.flee_field) {
        draw_pair(fields, stage);
    } else {
        fields_draw(fields, stage, stage->map, 0);
    }
}

static Timeline *timeline(void *state) {
    Fields *fields = state;
    return fields->is_filmed ? NULL : &fields->timeline;
}

static bool keep_stand_ins(const void *state, Stage *stage, fr_error *error) {
    (void)state;
    return marker_keep(stage->document, FR_START, error) &&
           (!fields_has_den(settings_of(stage).mode) || marker_keep(stage->document, FR_GOAL, error));
}

static void show(Fields *fields, Stage *stage, FieldsMode mode) {
    stage_set(stage, MODE_SETTING, mode);
    for (int i = 0; i < 2 && modes[mode].sliders[i]; i++) {
        stage_set(stage, modes[mode].sliders[i]->name, modes[mode].sliders[i]->fallback);
    }
    fields->is_filmed = mode == FIELDS_CROWD;
    fields->timeline.by_line = false;
    start_over(fields);
}

static void show_climb(void *state, Stage *stage) {
    show(state, stage, FIELDS_FLEE);
    stage_set(stage, FLEE_FIELD_SETTING, 0);
}

static void show_sources(void *state, Stage *stage) {
    show(state, stage, FIELDS_HEAT);
}

static void show_chase(void *state, Stage *stage) {
    show(state, stage, FIELDS_CHASE);
}

static void show_flee(void *state, Stage *stage) {
    show(state, stage, FIELDS_FLEE);
    stage_set(stage, FLEE_FIELD_SETTING, 1);
}

static void show_crowd(void *state, Stage *stage) {
    show(state, stage, FIELDS_CROWD);
    stage_set(stage, crowd_slider.name, crowd_slider.slider.high);
}

static void show_gap(void *state, Stage *stage) {
    show(state, stage, FIELDS_CROWD);
    stage_set(stage, crowd_slider.name, crowd_slider.slider.low);
}

static void show_danger(void *state, Stage *stage) {
    show(state, stage, FIELDS_DANGER);
}

static const Preset presets[] = {
    {"sources", &wells, show_sources}, {"chase", &keep, show_chase},     {"flee", &dead_end, show_flee},
    {"crowd", &plaza, show_crowd},     {"danger", &towers, show_danger}, {"tiny", &courtyard, show_sources},
    {"climb", &pasture, show_climb},   {"gap", &gap, show_gap},
};

static void link_state(void *state, const Stage *stage, LinkValues *values) {
    (void)stage;
    Fields *fields = state;
    fields->paused = link_value(values, fields->paused, 0, 1);
}

const Scene fields_scene = {
    .name = "fields",
    .label = MSG("Fields"),
    .demo = &keep,
    .state_size = sizeof(Fields),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = fields_facts,
    .fact_count = FIELDS_FACTS,
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .link = link_state,
    .keep_stand_ins = keep_stand_ins,
};
