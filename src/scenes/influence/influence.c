// Who controls the ground: two sides' influence, and one unit's spread step by step.
#include "scenes/influence/influence.h"
#include "scenes/common/fact.h"
#include "views/words.h"

#include <stdlib.h>

static const Demo front_line = {"front.frontier", NULL};
static const Demo massed = {"massed.frontier", NULL};
static const Demo three_teams = {"alliance.frontier", NULL};
static const Demo outposts = {"outposts.frontier", NULL};

static void start(void *state) {
    ((InfluenceScene *)state)->timeline = timeline_make(20, line_or_cell);
}

static void attach(void *state, Stage *stage, bool fresh) {
    InfluenceScene *scene = state;
    // The past turns outlast a visit to another scene, but not their grid.
    const uint64_t generation = fr_document_grid_generation(stage->document);
    if (fresh || generation != scene->generation) {
        territory_free(&scene->territory);
        scene->turns = 0;
    }
    scene->generation = generation;
    replay_attach(&scene->replay, stage->grid);
    selection_attach(&scene->selection, &scene->timeline, stage, fresh);
}

static void detach(void *state) {
    InfluenceScene *scene = state;
    replay_attach(&scene->replay, NULL);
    territory_pause(&scene->territory);
    contributors_free(&scene->contributors);
}

static void stop(void *state) {
    territory_free(&((InfluenceScene *)state)->territory);
}

static fr_status begin(fr_search *search, const void *query) {
    const SpreadQuery *spread = query;
    return fr_search_begin_spread(search, &spread->query, &spread->unit);
}

static void update(void *state, Stage *stage) {
    InfluenceScene *scene = state;
    const TerritoryRules rules = influence_rules(stage);
    const SelectedUnit selected = selected_unit(&scene->selection, stage);
    const uint64_t sides_key = hash_bytes(HASH_OF(rules.query.team), &rules.query.allies, sizeof rules.query.allies);
    if (sides_key != scene->sides_key) {
        scene->sides_key = sides_key;
        influence_forget(scene);
    }
    territory_update(&scene->territory, stage, &rules, (uint64_t)stage_revision(stage));
    scene->spread = (SpreadQuery){rules.query, selected.unit};
    const uint64_t key = HASH_OF(stage_revision(stage), selected.index, rules.query.radius, rules.query.by_steps);
    replay_request(&scene->replay, (ReplayRequest){key, begin, &scene->spread, sizeof scene->spread, false});
    replay_update(&scene->replay, &scene->timeline, stage->ui);
}

// Before the timeline's end, the map shows the selected unit's spread alone.
bool influence_is_stepping(const InfluenceScene *scene) {
    return scene->replay.shown && !replay_at_end(&scene->replay);
}

fr_cost influence_share_at(const InfluenceScene *scene, fr_point cell) {
    const fr_unit *unit = &scene->spread.unit;
    const fr_cost distance = cheapest_cover(scene->replay.shown, unit_size(unit), NULL, cell, NULL);
    return distance == FR_BLOCKED ? -1 : weighted_share(&scene->territory.rules, unit, distance);
}

static Color tint(const void *state, fr_point cell) {
    const InfluenceScene *scene = state;
    if (!influence_is_stepping(scene)) {
        return territory_tint(&scene->territory, cell);
    }
    const fr_cost share = influence_share_at(scene, cell);
    return share < 0 ? COLOR_NONE : territory_shade(scene->spread.unit.team, share);
}

void influence_forget(InfluenceScene *scene) {
    territory_forget(&scene->territory);
    scene->turns = 0;
}

void influence_end_turn(InfluenceScene *scene, Stage *stage) {
    const fr_status status = territory_end_turn(&scene->territory);
    scene->turns = status == FR_OK ? scene->turns + 1 : 0;
    if (status != FR_OK) {
        ui_complain(stage->ui, TR("The past turns cannot be kept: {1}.", translate_error(fr_status_text(status))));
    }
}

static Color tint_by_blocks(const void *blocks, fr_point cell) {
    return block_tint(*(BlockTint *const *)blocks, cell);
}

static void draw_shares(const InfluenceScene *scene, const Stage *stage) {
    const MapView *map = stage->map;
    FOR_VISIBLE_CELLS(map, cell) {
        if (fr_search_cell(scene->replay.shown, cell).state == FR_QUEUED) {
            map_frame(map, stage->ui, cell, 1.5F, COLOR_QUEUED);
        }
        if (influence_share_at(scene, cell) >= 0) {
            map_label(map, stage->ui, cell, COLOR_TEXT, cost_label(influence_share_at(scene, cell)).text);
        }
    }
}

static void draw_leads(const Territory *territory, const Stage *stage) {
    FOR_VISIBLE_CELLS(stage->map, cell) {
        if (territory_control(territory, cell) != FR_NEUTRAL) {
            const fr_cost lead = llabs(territory_at(territory, 0, cell) - territory_at(territory, 1, cell));
            map_label(stage->map, stage->ui, cell, COLOR_TEXT, cost_label(lead).text);
        }
    }
}

static bool shows_leads(const InfluenceScene *scene, const Stage *stage) {
    return !influence_is_stepping(scene) && stage_choice(stage, NUMBERS_SETTING, false, 2);
}

static void draw_map(const InfluenceScene *scene, Stage *stage, const SearchView *search) {
    Ui *ui = stage->ui;
    BlockTint blocks;
    block_tint_begin(&blocks, stage, tint, scene, influence_is_stepping(scene) ? 1 : scene->spread.query.count);
    if (!map_begin(stage->map, ui, stage->document, tint_by_blocks, &(BlockTint *){&blocks})) {
        return;
    }
    fr_point named = stage->map->hover;
    if (influence_is_stepping(scene) ? search_narrated_cell(search, &named) : stage->map->hovering) {
        map_name_cell(stage->map, named);
    }
    if (!influence_is_stepping(scene)) {
        territory_draw(&scene->territory, stage, NULL, NULL);
    } else if (stage->map->cell >= DETAIL_CELL) {
        draw_shares(scene, stage);
        map_frame(stage->map, ui, fr_search_counts(scene->replay.shown).expanded ? named : scene->spread.unit.at, 2,
                  COLOR_PATH);
    }
    if (shows_leads(scene, stage) && stage->map->cell >= DETAIL_CELL) {
        draw_leads(&scene->territory, stage);
    }
    units_draw(&scene->selection, stage, NULL);
    if (job_is_running(&scene->territory.job)) {
        map_busy(stage->map, ui, TR("Spreading influence…"), -1);
    }
    brush_preview(stage->brush, ui, stage->map);
    map_end(stage->map, ui);
}

static void draw_legend(const InfluenceScene *scene, const Stage *stage, StageLayout *layout) {
    MapLegend legend = {0};
    if (influence_is_stepping(scene)) {
        legend_add(&legend, MARK_FILL, *team_stamps[scene->spread.unit.team].color, TR("What this unit adds"));
        legend_add(&legend, MARK_OUTLINE, COLOR_QUEUED, TR("Queued"));
    } else {
        for (int side = 0; side < SIDES; side++) {
            const Stamp *stamp = &team_stamps[scene->territory.leaders[side]];
            legend_add(&legend, scene->territory.has_several[side] ? MARK_FILL : stamp->mark, *stamp->color,
                       capitalized(territory_side_word(&scene->territory, side)));
        }
        legend_add(&legend, MARK_FILL, COLOR_DISPUTED, TR("Disputed"));
        legend_add(&legend, MARK_LINE, COLOR_STRONG, TR("Front line"));
    }
    if (shows_leads(scene, stage)) {
        legend_add(&legend, MARK_FILL, COLOR_NONE, TR("Numbers: the difference"));
    }
    legend_draw(&legend, stage->ui, layout);
}

static void frame(void *state, Stage *stage) {
    InfluenceScene *scene = state;
    Ui *ui = stage->ui;
    const char *hint = ui->by_finger ? TR("Drag the units. Add more with a team's brush; a long press removes one.")
                                     : TR("Drag the units. Add more with a team's brush; right-click removes one.");
    StageLayout layout = stage_layout(
        stage, (StageOptions){TR("Influence: who holds the ground?"), hint, .footer_height = TIMELINE_HEIGHT});
    draw_legend(scene, stage, &layout);
    selection_edit_map(&scene->selection, stage, &layout, true);

    const SearchView search = {&scene->replay, stage->document, NULL, FR_DIJKSTRA, scene->timeline.by_line};
    timeline_panel(&scene->timeline, ui, layout.footer, ui->drawing ? influence_narration(scene, stage, &search) : "");
    influence_side(scene, stage, layout.side);
    draw_map(scene, stage, &search);
}

static Timeline *timeline(void *state) {
    return &((InfluenceScene *)state)->timeline;
}

static void show(InfluenceScene *scene, Stage *stage, int layer, fr_combine combine, double threshold) {
    stage_set(stage, LAYER_SETTING, layer);
    stage_set(stage, COMBINE_SETTING, combine);
    stage_set(stage, STEPS_SETTING, false);
    stage_set(stage, TEAM_SETTING, 0);
    stage_set(stage, RADIUS_SETTING, 8);
    stage_set(stage, THRESHOLD_SETTING, threshold);
    stage_set(stage, NUMBERS_SETTING, false);
    stage_set(stage, MORE_SETTING, false);
    influence_forget(scene);
    scene->timeline.by_line = false;
    scene->timeline.speed = 20;
    timeline_jump(&scene->timeline, UINT64_MAX);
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
    stage_set(stage, MORE_SETTING, true);
    update(state, stage);
    influence_end_turn(state, stage);
}

static void show_spread(void *state, Stage *stage) {
    InfluenceScene *scene = state;
    show_control(scene, stage);
    timeline_play_from_start(&scene->timeline);
}

static void show_pair(void *state, Stage *stage) {
    InfluenceScene *scene = state;
    show_control(scene, stage);
    selection_reset(&scene->selection, stage);
    scene->timeline.speed = 5;
    stage_set(stage, RADIUS_SETTING, 5);
    stage_set(stage, NUMBERS_SETTING, true);
}

static const Preset presets[] = {
    {"control", NULL, show_control}, {"disputed", NULL, show_disputed},
    {"max", &massed, show_max},      {"threat", NULL, show_threat},
    {"support", NULL, show_support}, {"mix", NULL, show_mix},
    {"decay", NULL, show_decay},     {"spread", NULL, show_spread},
    {"pair", &outposts, show_pair},  {"allies", &three_teams, show_control},
};

// blue is the own side and red the enemy. holder is an fr_control. share is the selected unit's, or -1 where its spread
// has not settled yet.
DEFINE_FACT(InfluenceScene, blue_fact, true, fr_cost_value(territory_at(&scene->territory, 0, at)))
DEFINE_FACT(InfluenceScene, red_fact, true, fr_cost_value(territory_at(&scene->territory, 1, at)))
DEFINE_FACT(InfluenceScene, holder_fact, true, territory_control(&scene->territory, at))
DEFINE_FACT(InfluenceScene, share_fact, scene->replay.shown,
            influence_share_at(scene, at) >= 0 ? fr_cost_value(influence_share_at(scene, at)) : -1)
DEFINE_FACT(InfluenceScene, turn_fact, true, scene->turns + 1)

static const Fact facts[] = {
    {"blue", blue_fact}, {"red", red_fact}, {"holder", holder_fact}, {"share", share_fact}, {"turn", turn_fact}};

static void link_state(void *state, const Stage *stage, LinkValues *values) {
    (void)stage;
    selection_link(&((InfluenceScene *)state)->selection, values);
}

const Scene influence_scene = {
    .name = "influence",
    .label = MSG("Influence"),
    .demo = &front_line,
    .state_size = sizeof(InfluenceScene),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = facts,
    .fact_count = COUNT_OF(facts),
    .start = start,
    .attach = attach,
    .detach = detach,
    .stop = stop,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .link = link_state,
};
