#include "scenes/tactics/territory.h"

#include "views/words.h"

static fr_influence *front(const Territory *territory, int side) {
    return territory->sums[territory->job.front][side];
}

static fr_influence *spare(const Territory *territory, int side) {
    return territory->sums[!territory->job.front][side];
}

void territory_pause(Territory *territory) {
    for (int side = 0; side < SIDES; side++) {
        fr_influence_destroy(territory->sums[0][side]);
        fr_influence_destroy(territory->sums[1][side]);
    }
    fr_influence_destroy(territory->part);
    *territory = (Territory){.past = {territory->past[0], territory->past[1]}, .has_past = territory->has_past};
}

void territory_free(Territory *territory) {
    territory_pause(territory);
    for (int side = 0; side < SIDES; side++) {
        fr_influence_destroy(territory->past[side]);
    }
    *territory = (Territory){0};
}

static fr_status begin(Territory *territory, const fr_grid *grid) {
    for (int side = 0; side < SIDES; side++) {
        fr_influence **layers[] = {&territory->sums[0][side], &territory->sums[1][side], &territory->past[side],
                                   &territory->part};
        for (int i = 0; i < COUNT_OF(layers); i++) {
            if (!*layers[i] && fr_influence_create(grid, layers[i]) != FR_OK) {
                return FR_OUT_OF_MEMORY;
            }
        }
        fr_influence_clear(spare(territory, side));
    }
    territory->parts_done = 0;
    territory->in_part = false;
    return FR_OK;
}

static fr_status copy(fr_influence *to, const fr_influence *from) {
    fr_influence_clear(to);
    return fr_influence_add(to, from, FR_COST_ONE);
}

static void exchange(fr_influence **a, fr_influence **b) {
    fr_influence *first = *a;
    *a = *b;
    *b = first;
}

// The job is about to swap, so the mix is made in place of the old result and the two then trade places.
static fr_status mix_in_past(Territory *territory) {
    fr_status status = FR_OK;
    for (int side = 0; side < SIDES && territory->has_past && status == FR_OK; side++) {
        fr_influence *mix = front(territory, side);
        status = copy(mix, territory->past[side]);
        status = status == FR_OK ? fr_influence_decay(mix, spare(territory, side), territory->rules.kept) : status;
        exchange(&territory->sums[0][side], &territory->sums[1][side]);
    }
    return status;
}

// A lone layer of weight 1 is the sum already, which on a large map saves a frame's worth of copying.
static fr_status add_part(Territory *territory, int side, fr_layer layer) {
    const fr_cost *weights = territory->rules.weights;
    if (weights[layer] != FR_COST_ONE || weights[0] + weights[1] + weights[2] != FR_COST_ONE) {
        return fr_influence_add(spare(territory, side), territory->part, weights[layer]);
    }
    exchange(&territory->sums[!territory->job.front][side], &territory->part);
    return FR_OK;
}

static fr_status territory_slice(void *self, uint64_t expansions) {
    Territory *territory = self;
    if (territory->parts_done == SIDES * LAYERS) {
        return mix_in_past(territory);
    }
    fr_influence_query query = territory->rules.query;
    const int side = territory->parts_done / LAYERS;
    query.enemies = side == ENEMY_SIDE;
    query.layer = (fr_layer)(territory->parts_done % LAYERS);
    const fr_cost weight = territory->rules.weights[query.layer];
    fr_status status = FR_OK;
    if (weight != 0) {
        status = territory->in_part ? FR_OK : fr_influence_begin(territory->part, &query);
        status = status == FR_OK ? fr_influence_advance(territory->part, expansions) : status;
        status = status == FR_OK ? add_part(territory, side, query.layer) : status;
    }
    territory->in_part = status == FR_RUNNING;
    territory->parts_done += status == FR_OK;
    return status == FR_OK ? FR_RUNNING : status;
}

static void name_sides(Territory *territory) {
    const fr_influence_query *query = &territory->rules.query;
    bool present[FR_MAX_TEAMS] = {false};
    for (size_t i = 0; i < query->count; i++) {
        present[query->units[i].team] = true;
    }
    int others[SIDES] = {0};
    territory->leaders[OWN_SIDE] = query->team;
    territory->leaders[ENEMY_SIDE] = query->team == 0;
    for (int team = FR_MAX_TEAMS - 1; team >= 0; team--) {
        const bool is_enemy = !fr_allied(&query->allies, query->team, team);
        others[is_enemy] += present[team] && team != query->team;
        territory->leaders[ENEMY_SIDE] = present[team] && is_enemy ? team : territory->leaders[ENEMY_SIDE];
    }
    territory->has_several[OWN_SIDE] = others[OWN_SIDE] > 0;
    territory->has_several[ENEMY_SIDE] =
        others[ENEMY_SIDE] > 1 || fr_allied(&query->allies, query->team, territory->leaders[ENEMY_SIDE]);
}

void territory_update(Territory *territory, const Stage *stage, const TerritoryRules *rules, uint64_t key) {
    const fr_influence_query *query = &rules->query;
    key = HASH_OF((int64_t)key, query->radius, query->by_steps, query->combine, rules->weights[0], rules->weights[1],
                  rules->weights[2], rules->kept, query->team);
    // Another team's result would show in the wrong colours.
    territory->job.has_result &= query->team == territory->rules.query.team;
    territory->rules = *rules;
    if (job_key_changed(&territory->job, key)) {
        name_sides(territory);
        job_start(&territory->job, grid_is_small(stage->grid), begin(territory, stage->grid));
    }
    job_run(&territory->job, stage->ui, territory_slice, territory);
}

fr_status territory_end_turn(Territory *territory) {
    fr_status status = job_failure(&territory->job);
    for (int side = 0; side < SIDES && territory->job.has_result && status == FR_OK; side++) {
        status = copy(territory->past[side], front(territory, side));
    }
    territory->has_past = status == FR_OK;
    territory->job.key = 0;
    return status;
}

void territory_forget(Territory *territory) {
    territory->has_past = false;
    territory->job.key = 0;
}

fr_cost territory_at(const Territory *territory, int side, fr_point cell) {
    return territory->job.has_result ? fr_influence_at(front(territory, side), cell) : 0;
}

const char *territory_side_word(const Territory *territory, int side) {
    const char *color = team_word(territory->leaders[side]);
    if (!territory->has_several[side]) {
        return color;
    }
    return side == OWN_SIDE ? TR("{1}'s side", color) : TR("side|the enemy");
}

void territory_fact(const Territory *territory, Ui *ui, Rect *area, const char *label, fr_point cell) {
    const Words own = cost_words(territory_at(territory, OWN_SIDE, cell));
    const Words enemy = cost_words(territory_at(territory, ENEMY_SIDE, cell));
    const char *named = TR("sides|{1} {2}, {3} {4}", territory_side_word(territory, OWN_SIDE), own,
                           territory_side_word(territory, ENEMY_SIDE), enemy);
    ui_fact(ui, area, label, "%s", fact_fits(ui, *area, label, named) ? named : TR("own {1}, enemy {2}", own, enemy));
}

bool territory_lingers(const Territory *territory, fr_point cell) {
    bool lingers = false;
    for (int side = 0; side < SIDES && territory->has_past && job_is_done(&territory->job); side++) {
        lingers |= territory_at(territory, side, cell) > fr_influence_at(spare(territory, side), cell);
    }
    return lingers;
}

fr_control territory_control(const Territory *territory, fr_point cell) {
    return fr_influence_control(territory_at(territory, OWN_SIDE, cell), territory_at(territory, ENEMY_SIDE, cell),
                                territory->rules.threshold);
}

// From 0 to 1, rising quickly at first so that a faint presence shows, and never quite full so that a sum does too.
static float depth_of(fr_cost value) {
    const float number = (float)value / (float)FR_COST_ONE;
    return number / (number + 0.9F);
}

Color territory_shade(int team, fr_cost value) {
    return faded(COLOR_TEAM(team), 0.08F + 0.62F * depth_of(value));
}

Color territory_tint(const Territory *territory, fr_point cell) {
    const fr_cost own = territory_at(territory, OWN_SIDE, cell);
    const fr_cost enemy = territory_at(territory, ENEMY_SIDE, cell);
    switch (fr_influence_control(own, enemy, territory->rules.threshold)) {
    case FR_HELD_BY_A:
        return territory_shade(territory->leaders[OWN_SIDE], own - enemy);
    case FR_HELD_BY_B:
        return territory_shade(territory->leaders[ENEMY_SIDE], enemy - own);
    case FR_DISPUTED:
        return faded(COLOR_DISPUTED, 0.42F);
    default:
        return COLOR_NONE;
    }
}

// 1 where the own side leads, -1 where the enemy does or they tie, and 0 where there is nobody.
static int lean_of(const Territory *territory, fr_point cell) {
    const fr_cost own = territory_at(territory, OWN_SIDE, cell);
    const fr_cost enemy = territory_at(territory, ENEMY_SIDE, cell);
    return own > enemy ? 1 : -(enemy > 0);
}

static void draw_front(const Territory *territory, const Stage *stage, fr_point cell) {
    MapSide sides[MOST_SIDES];
    const int count = lean_of(territory, cell) > 0 ? map_cell_sides(stage->map, cell, sides) : 0;
    for (int i = 0; i < count; i++) {
        if (lean_of(territory, sides[i].beyond) < 0) {
            map_side(stage->ui, sides[i], clamped(stage->map->cell * 0.1F, 1, 3), COLOR_STRONG);
        }
    }
}

void territory_draw(const Territory *territory, const Stage *stage, MapTest shown, const void *context) {
    if (stage->map->cell < 4) {
        return;
    }
    FOR_VISIBLE_CELLS(stage->map, cell) {
        if (!shown || shown(context, cell)) {
            draw_front(territory, stage, cell);
        }
    }
}
