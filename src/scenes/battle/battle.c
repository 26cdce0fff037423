// Two small armies, and all the rules at once: move and attack zones, danger, influence, fog and zones of control.
#include "scenes/battle/battle.h"

static const Demo skirmish = {"skirmish.frontier", NULL};
static const Demo patrol = {"patrol.frontier", NULL};
static const Demo crossfire = {"crossfire.frontier", NULL};
static const Demo pass = {"pass.frontier", NULL};
static const Demo hexagons = {"hexagons.frontier", NULL};
static const Demo gates = {"gates.frontier", NULL};
static const Demo ambush = {"ambush.frontier", NULL};
static const Demo archers = {"archers.frontier", NULL};
static const Demo alliance = {"alliance.frontier", NULL};

static void start(void *state) {
    ((Battle *)state)->timeline = timeline_make(10, NULL);
}

static void attach(void *state, Stage *stage, bool fresh) {
    Battle *battle = state;
    battle->selection.knows = battle_knows;
    battle->selection.context = battle;
    battle_allocate(battle, stage);
    if (fresh || battle->commands) {
        stage->brush->stamp = &command_stamp;
    }
    if (fresh) {
        selection_reset(&battle->selection, stage);
        timeline_jump(&battle->timeline, UINT64_MAX);
        battle->known.team = fr_document_team_to_move(stage->document);
        battle_select(battle, stage, stage->unit_type ? battle->selection.type : -1);
    }
}

static void detach(void *state) {
    battle_free(state);
}

static void update(void *state, Stage *stage) {
    battle_update(state, stage);
}

static const char *hint(const Brush *brush) {
    if (brush_team(brush) >= 0) {
        return TR("A click adds a unit. To give orders, choose the arrow.");
    }
    return brush->stamp ? TR("Click a unit, then a blue cell to move it. Drag it to put it anywhere.")
                        : TR("Drag to paint. To give orders, choose the arrow.");
}

static void frame(void *state, Stage *stage) {
    Battle *battle = state;
    Ui *ui = stage->ui;
    // A click or a key acts on what is known now, though no frame may have been drawn since the last edit.
    if (!ui->drawing && ui->input.kind != INPUT_MOVE) {
        battle_update_knowledge(battle, stage);
    }
    StageLayout layout = stage_layout(stage, (StageOptions){TR("Battle: move and attack zones"), hint(stage->brush),
                                                            .footer_height = TIMELINE_HEIGHT});
    battle_legend(battle, stage, &layout);
    selection_palette(&battle->selection, stage, layout.palette, true, &command_stamp);
    battle->commands = stage->brush->stamp == &command_stamp;
    map_view_place(stage->map, ui, layout.main, stage->grid);
    battle_command(battle, stage);
    brush_paint(stage->brush, ui, stage->map, stage->document);
    if (ui->drawing) {
        battle_inspect(battle, stage);
        battle_update_preview(battle, stage);
    }
    timeline_panel(&battle->timeline, ui, layout.footer, ui->drawing ? battle_narration(battle, stage) : "");
    battle_side(battle, stage, layout.side);
    battle_draw_map(battle, stage);
}

static Timeline *timeline(void *state) {
    return &((Battle *)state)->timeline;
}

#define ON(layer) (1U << (layer))

static void show(Battle *battle, Stage *stage, const char *type, unsigned layers) {
    for (int i = 0; i < LAYER_COUNT; i++) {
        battle_set_layer(stage, (BattleLayer)i, layers & ON(i));
    }
    stage->brush->stamp = &command_stamp;
    battle->timeline.speed = 10;
    timeline_jump(&battle->timeline, UINT64_MAX);
    battle_update_knowledge(battle, stage);
    battle_select(battle, stage, fr_document_find_unit_type(stage->document, type));
}

static void show_tank(void *state, Stage *stage) {
    show(state, stage, "tank", ON(LAYER_ZONES));
}

static void show_heli(void *state, Stage *stage) {
    show(state, stage, "heli", ON(LAYER_ZONES));
}

static void show_artillery(void *state, Stage *stage) {
    show(state, stage, "artillery", ON(LAYER_ZONES));
}

static void show_danger(void *state, Stage *stage) {
    show(state, stage, "infantry", ON(LAYER_ZONES) | ON(LAYER_DANGER));
}

static void show_influence(void *state, Stage *stage) {
    show(state, stage, "tank", ON(LAYER_INFLUENCE));
}

static void show_fog(void *state, Stage *stage) {
    show(state, stage, "heli", ON(LAYER_ZONES) | ON(LAYER_FOG));
}

static void show_patrol(void *state, Stage *stage) {
    show(state, stage, "infantry", ON(LAYER_ZONES));
    ((Battle *)state)->timeline.speed = 5;
}

static void show_infantry(void *state, Stage *stage) {
    show(state, stage, "infantry", ON(LAYER_ZONES));
}

static void show_ogre(void *state, Stage *stage) {
    show(state, stage, "ogre", ON(LAYER_ZONES));
}

static void show_ambush(void *state, Stage *stage) {
    show(state, stage, "tank", ON(LAYER_ZONES) | ON(LAYER_FOG));
}

static const Preset presets[] = {
    {"tank", NULL, show_tank},
    {"heli", NULL, show_heli},
    {"artillery", NULL, show_artillery},
    {"danger", &crossfire, show_danger},
    {"influence", NULL, show_influence},
    {"fog", NULL, show_fog},
    {"patrol", &patrol, show_patrol},
    {"pass", &pass, show_tank},
    {"ambush", &ambush, show_ambush},
    {"hexagons", &hexagons, show_infantry},
    {"large", &gates, show_ogre},
    {"fire", &archers, show_artillery},
    {"allies", &alliance, show_infantry},
};

static void link_state(void *state, const Stage *stage, LinkValues *values) {
    (void)stage;
    selection_link(&((Battle *)state)->selection, values);
}

const Scene battle_scene = {
    .name = "battle",
    .label = MSG("Battle"),
    .demo = &skirmish,
    .state_size = sizeof(Battle),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = battle_facts,
    .fact_count = BATTLE_FACTS,
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .link = link_state,
};
