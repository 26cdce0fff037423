// The battle's layers on the map.
#include "scenes/battle/battle.h"

#include "views/words.h"

static bool shows_zones(const Battle *battle) {
    return battle->layers[LAYER_ZONES] && battle->range.job.has_result && battle->animation.length == 0;
}

static bool shows_danger(const Battle *battle) {
    return battle->layers[LAYER_DANGER] && battle->steps.phase == PHASE_DONE;
}

// The outline takes in the allies on the way, or it would ring each of them.
static bool is_passed(const void *state, fr_point cell) {
    const Battle *battle = state;
    return cheapest_cover(battle_search(battle), battle->range.size, NULL, cell, NULL) != FR_BLOCKED;
}

// Red goes only outside the blue, and not under allies.
static bool is_red(const Battle *battle, fr_point cell) {
    if (!battle_can_hit(battle, cell) || battle_can_stop(battle, cell)) {
        return false;
    }
    const int team = fr_board_team_at(battle->known.board, cell);
    return team < 0 || battle_is_enemy(battle, team);
}

// A unit that fires in place can hit only a part of its move zone, where red would not show which.
static bool marks_fire(const Battle *battle) {
    return shows_zones(battle) && battle->range.can_fire && battle->range.type.fires_in_place &&
           !battle_is_searching(battle);
}

static Color layers_tint(const void *state, fr_point cell) {
    const Battle *battle = state;
    const int threats = shows_danger(battle) ? battle_danger_at(battle, cell) : 0;
    const Color control = battle->layers[LAYER_INFLUENCE] ? territory_tint(&battle->territory, cell) : COLOR_NONE;
    return layered(faded(control, shows_zones(battle) ? 0.5F : 1),
                   threats ? faded(COLOR_DANGER, 0.14F + 0.12F * lesser((float)threats, 4)) : COLOR_NONE);
}

typedef struct BattleMap {
    const Battle *battle;
    const Stage *stage;
    BlockTint *layers;
} BattleMap;

static Color tint(const void *context, fr_point cell) {
    const BattleMap *map = context;
    const Battle *battle = map->battle;
    Color fog = COLOR_NONE;
    if (!battle_sees(battle, cell)) {
        fog = battle_explored(battle, cell) ? COLOR_REMEMBERED : COLOR_UNKNOWN;
    }
    Color color = COLOR_NONE;
    if (shows_zones(battle) && battle_can_stop(battle, cell)) {
        color = move_tint(battle_cost_at(battle, cell), battle->range.type.move);
    } else if (shows_zones(battle) && !shows_danger(battle) && is_red(battle, cell)) {
        color = faded(COLOR_ATTACK, 0.5F);
    } else if (fog != COLOR_UNKNOWN && (battle->layers[LAYER_INFLUENCE] || battle->layers[LAYER_DANGER])) {
        color = block_tint(map->layers, cell);
    }
    if (fog == COLOR_NONE || color == COLOR_NONE) {
        return fog | color;
    }
    return battle_knows_wall(battle, map->stage, cell) ? fog : layered(fog, faded(color, 0.6F));
}

static bool is_under_fire(const void *context, fr_point cell) {
    const BattleMap *map = context;
    return battle_can_hit(map->battle, cell) && !battle_knows_wall(map->battle, map->stage, cell);
}

// What the step's cell can hit.
static bool is_aimed_at(const void *context, fr_point cell) {
    const BattleMap *map = context;
    const Battle *battle = map->battle;
    return fr_unit_can_hit(map->stage->grid, &battle->range.query.unit, battle->steps.cell, cell) &&
           !battle_knows_wall(battle, map->stage, cell);
}

static void draw_details(const Battle *battle, const Stage *stage, fr_point cell) {
    const MapView *map = stage->map;
    Ui *ui = stage->ui;
    if (fr_board_team_at(battle->known.board, cell) >= 0) {
        if (shows_zones(battle) && is_red(battle, cell)) {
            map_frame(map, ui, cell, 2, COLOR_ATTACK);
        }
        return;
    }
    if (battle_knows_wall(battle, stage, cell)) {
        return;
    }
    if (battle->known.zone_of_control &&
        fr_board_controlled(battle->known.board, battle_endangered_team(battle), cell)) {
        map_rim(map, ui, cell, 1.5F, COLOR_QUEUED);
    }
    if (shows_danger(battle)) {
        const int threats = battle_explored(battle, cell) ? battle_danger_at(battle, cell) : 0;
        if (threats > 0) {
            map_label(map, ui, cell, COLOR_STRONG, count_words((uint64_t)threats).text);
        }
    } else if (shows_zones(battle) && battle_is_searching(battle) && battle_can_stop(battle, cell)) {
        map_label(map, ui, cell, COLOR_TEXT, cost_label(battle_cost_at(battle, cell)).text);
    }
}

static void draw_sign(Ui *ui, Vec at, float radius, bool gained) {
    draw_disc(ui, at, radius, gained ? COLOR_GOOD : COLOR_LOST);
    draw_line(ui, (Vec){at.x - radius * 0.5F, at.y}, (Vec){at.x + radius * 0.5F, at.y}, greater(1.2F, radius * 0.26F),
              COLOR_ON_TOKEN);
    if (gained) {
        draw_line(ui, (Vec){at.x, at.y - radius * 0.5F}, (Vec){at.x, at.y + radius * 0.5F},
                  greater(1.2F, radius * 0.26F), COLOR_ON_TOKEN);
    }
}

static void draw_change(const Battle *battle, const Stage *stage) {
    const MapView *map = stage->map;
    const ZoneChange *change = &battle->change;
    if (!change->now || !shows_zones(battle) || battle->steps.phase != PHASE_DONE || map->cell < 4) {
        return;
    }
    FOR_VISIBLE_CELLS(map, cell) {
        const bool now = fr_zone_has(change->now, cell);
        // On a blue cell, a sign would be taken for a change in where the unit can move.
        if (now != fr_zone_has(change->before, cell) && !(change->of_attacks && battle_can_stop(battle, cell)) &&
            !battle_knows_wall(battle, stage, cell)) {
            const Vec centre = map_cell_centre(map, cell);
            draw_sign(stage->ui, (Vec){centre.x - map->cell * 0.24F, centre.y + map->cell * 0.24F},
                      greater(2, map->cell * 0.15F), now);
        }
    }
}

static void draw_zones(const BattleMap *context) {
    const Battle *battle = context->battle;
    const MapView *map = context->stage->map;
    Ui *ui = context->stage->ui;
    map_outline(map, ui, is_passed, battle, COLOR_MOVE_EDGE);
    if (battle->steps.phase == PHASE_ATTACKS) {
        map_outline(map, ui, is_aimed_at, context, COLOR_FIRE);
    } else if (marks_fire(battle)) {
        map_outline(map, ui, is_under_fire, context, COLOR_FIRE);
    }
    if (battle->steps.phase != PHASE_DONE) {
        map_frame(map, ui, battle->steps.cell, 2.5F, COLOR_PATH);
        map_name_cell(map, battle->steps.cell);
    } else if (map->hovering) {
        map_name_cell(map, map->hover);
    }
}

// Costs are shown along it only, and give way to the danger counts.
static void draw_route(const Battle *battle, const Stage *stage) {
    const fr_path *route = &battle->report.route;
    route_draw(stage, &battle->range.query.unit, route);
    for (size_t i = 1; i < route->length && !shows_danger(battle) && stage->map->cell >= DETAIL_CELL; i++) {
        map_label(stage->map, stage->ui, route->cells[i], COLOR_TEXT,
                  cost_label(fr_search_cell(battle->report.search, route->cells[i]).cost).text);
    }
}

// From the destination. Only where walls matter is the way of a shot worth its ink.
static void draw_shots(const Battle *battle, const Stage *stage) {
    if (battle->report.outcome != MOVE_REACHED || !battle->range.type.needs_sight) {
        return;
    }
    for (size_t i = 0; i < battle->known.count; i++) {
        if (battle_is_enemy(battle, battle->known.units[i].team)) {
            shot_draw(stage, shot_find(stage->grid, &battle->range.query.unit, battle->report.position,
                                       &battle->known.units[i]));
        }
    }
}

// Names do not tell two tanks apart.
static void draw_threats(const Battle *battle, const Stage *stage) {
    for (size_t i = 0; battle_threat(battle, i); i++) {
        unit_ring_draw(stage, battle_threat(battle, i), COLOR_DANGER);
    }
}

void battle_draw_map(Battle *battle, Stage *stage) {
    Ui *ui = stage->ui;
    const MapView *map = stage->map;
    Vec moving_at;
    const bool moving = ui->drawing && battle_animate_move(battle, stage, &moving_at);
    BlockTint layers;
    block_tint_begin(&layers, stage, layers_tint, battle, battle->known.count);
    const BattleMap context = {battle, stage, &layers};
    if (battle->known.status != FR_OK || !map_begin(stage->map, ui, stage->document, tint, &context)) {
        return;
    }
    if (battle->layers[LAYER_INFLUENCE]) {
        territory_draw(&battle->territory, stage, battle_explored, battle);
    }
    if (map->cell >= DETAIL_CELL) {
        FOR_VISIBLE_CELLS(map, cell) {
            draw_details(battle, stage, cell);
        }
    }
    if (shows_zones(battle)) {
        draw_zones(&context);
    }
    draw_change(battle, stage);
    if (moving) {
        route_draw(stage, &battle->range.query.unit,
                   &(fr_path){.cells = battle->animation.cells, .length = battle->animation.length});
    } else if (battle->steps.phase == PHASE_DONE) {
        draw_route(battle, stage);
        draw_shots(battle, stage);
        preview_draw(&battle->preview, stage);
    }
    if (shows_danger(battle) && battle_tells_threats(battle, stage)) {
        draw_threats(battle, stage);
    }
    units_draw(&battle->selection, stage, moving ? &moving_at : NULL);
    if (job_is_running(&battle->range.job) || (battle->layers[LAYER_DANGER] && job_is_running(&battle->danger.job)) ||
        (battle->layers[LAYER_INFLUENCE] && job_is_running(&battle->territory.job))) {
        map_busy(map, ui, TR("Computing the zones…"), -1);
    }
    brush_preview(stage->brush, ui, map);
    map_end(map, ui);
}

static void add_allies(const Battle *battle, MapLegend *legend) {
    const int own = battle_endangered_team(battle);
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        if (team != own && fr_allied(&battle->known.allies, own, team)) {
            legend_add(legend, team_stamps[team].mark, COLOR_TEAM(team), TR("Ally"));
        }
    }
}

void battle_legend(const Battle *battle, const Stage *stage, StageLayout *layout) {
    MapLegend legend = {0};
    if (battle->layers[LAYER_ZONES]) {
        legend_add(&legend, MARK_FILL, COLOR_MOVE, TR("zone|Move"));
    }
    if (battle->layers[LAYER_ZONES] && !shows_danger(battle)) {
        legend_add(&legend, MARK_FILL, COLOR_ATTACK, TR("zone|Attack"));
    }
    if (battle->steps.phase == PHASE_ATTACKS) {
        legend_add(&legend, MARK_OUTLINE, COLOR_FIRE, TR("In range of this cell"));
    } else if (marks_fire(battle)) {
        legend_add(&legend, MARK_OUTLINE, COLOR_FIRE, TR("In range without moving"));
    }
    if (battle->change.now) {
        const bool attacks = battle->change.of_attacks;
        legend_add_item(&legend, (LegendItem){MARK_DISC, COLOR_GOOD, attacks ? TR("Attack gained") : TR("Move gained"),
                                              .sign = "+"});
        legend_add_item(
            &legend, (LegendItem){MARK_DISC, COLOR_LOST, attacks ? TR("Attack lost") : TR("Move lost"), .sign = "−"});
    }
    if (shows_danger(battle)) {
        legend_add_item(&legend, (LegendItem){MARK_SQUARE, COLOR_DANGER, TR("Enemies that can hit it"), .sign = "2"});
    }
    if (battle->known.zone_of_control) {
        legend_add(&legend, MARK_OUTLINE, COLOR_QUEUED, TR("Ends a move"));
    }
    if (battle->layers[LAYER_INFLUENCE]) {
        legend_add(&legend, MARK_LINE, COLOR_STRONG, TR("Front line"));
        legend_add(&legend, MARK_FILL, COLOR_DISPUTED, TR("Disputed"));
    }
    if (battle->layers[LAYER_FOG]) {
        legend_add(&legend, MARK_FILL, color_over(theme_colors.terrains[0], COLOR_REMEMBERED), TR("Remembered"));
        legend_add(&legend, MARK_FILL, COLOR_UNKNOWN, TR("Unknown"));
    }
    add_allies(battle, &legend);
    legend_draw(&legend, stage->ui, layout);
}
