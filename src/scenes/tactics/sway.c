#include "scenes/tactics/sway.h"

#include <math.h>

void sway_rest(Sway *sway) {
    for (int team = 0; team < TEAMS; team++) {
        fr_influence_destroy(sway->shown[team]);
        fr_influence_destroy(sway->next[team]);
    }
    fr_influence_destroy(sway->part);
    *sway = (Sway){.past = {sway->past[0], sway->past[1]}, .has_past = sway->has_past};
}

void sway_free(Sway *sway) {
    sway_rest(sway);
    for (int team = 0; team < TEAMS; team++) {
        fr_influence_destroy(sway->past[team]);
    }
    *sway = (Sway){0};
}

static fr_status restart(Sway *sway, const fr_grid *grid) {
    fr_influence **layers[] = {&sway->part,    &sway->next[0],  &sway->next[1], &sway->past[0],
                               &sway->past[1], &sway->shown[0], &sway->shown[1]};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (!*layers[i] && fr_influence_create(grid, layers[i]) != FR_OK) {
            return FR_OUT_OF_MEMORY;
        }
    }
    fr_influence_clear(sway->next[0]);
    fr_influence_clear(sway->next[1]);
    sway->parts_done = 0;
    sway->in_part = false;
    return FR_RUNNING;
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

static fr_status publish(Sway *sway) {
    fr_status status = FR_OK;
    for (int team = 0; team < TEAMS && status == FR_OK; team++) {
        if (!sway->has_past) {
            exchange(&sway->shown[team], &sway->next[team]);
            continue;
        }
        status = copy(sway->shown[team], sway->past[team]);
        status = status == FR_OK ? fr_influence_decay(sway->shown[team], sway->next[team], sway->rules.kept) : status;
    }
    return status;
}

// A lone layer of weight 1 is the sum already, which on a large map saves a frame's worth of copying.
static fr_status add_part(Sway *sway, int team, fr_layer layer) {
    const fr_cost *weights = sway->rules.weights;
    if (weights[layer] != FR_COST_ONE || weights[0] + weights[1] + weights[2] != FR_COST_ONE) {
        return fr_influence_add(sway->next[team], sway->part, weights[layer]);
    }
    exchange(&sway->next[team], &sway->part);
    return FR_OK;
}

static fr_status do_slice(Sway *sway) {
    if (sway->parts_done == TEAMS * LAYERS) {
        return publish(sway);
    }
    fr_influence_query query = sway->rules.query;
    query.team = sway->parts_done / LAYERS;
    query.layer = (fr_layer)(sway->parts_done % LAYERS);
    const fr_cost weight = sway->rules.weights[query.layer];
    fr_status status = FR_OK;
    if (weight != 0) {
        status = sway->in_part ? FR_OK : fr_influence_begin(sway->part, &query);
        status = status == FR_OK ? fr_influence_advance(sway->part, SLICE) : status;
        status = status == FR_OK ? add_part(sway, query.team, query.layer) : status;
    }
    sway->in_part = status == FR_RUNNING;
    sway->parts_done += status == FR_OK;
    return status == FR_OK ? FR_RUNNING : status;
}

void sway_update(Sway *sway, const Stage *stage, const SwayRules *rules, uint64_t key) {
    const fr_influence_query *query = &rules->query;
    key = KEY((int64_t)key, query->radius, query->by_steps, query->combine, rules->weights[0], rules->weights[1],
              rules->weights[2], rules->kept);
    sway->rules = *rules;
    fr_status status = sway->busy ? FR_RUNNING : FR_OK;
    if (key != sway->key) {
        sway->key = key;
        status = restart(sway, stage->grid);
    }
    for (int slices = 0; status == FR_RUNNING && may_continue(stage->ui, &slices);) {
        status = do_slice(sway);
    }
    sway->busy = status == FR_RUNNING;
    if (!succeeded(stage->ui, status)) {
        sway_free(sway);
        sway->key = key;
    }
}

void sway_end_turn(Sway *sway, Ui *ui) {
    for (int team = 0; team < TEAMS && sway->shown[team]; team++) {
        succeeded(ui, copy(sway->past[team], sway->shown[team]));
    }
    sway->has_past = true;
    sway->key = 0;
}

void sway_forget(Sway *sway) {
    sway->has_past = false;
    sway->key = 0;
}

fr_cost sway_at(const Sway *sway, int team, fr_point cell) {
    return sway->shown[team] ? fr_influence_at(sway->shown[team], cell) : 0;
}

bool sway_lingers(const Sway *sway, fr_point cell) {
    bool lingers = false;
    for (int team = 0; team < TEAMS && sway->shown[team] && sway->has_past && !sway->busy; team++) {
        lingers |= sway_at(sway, team, cell) > fr_influence_at(sway->next[team], cell);
    }
    return lingers;
}

fr_control sway_control(const Sway *sway, fr_point cell) {
    return fr_influence_control(sway_at(sway, 0, cell), sway_at(sway, 1, cell), sway->rules.threshold);
}

// From 0 to 1, rising quickly at first so that a faint presence shows, and never quite full so that a sum does too.
static float depth_of(fr_cost value) {
    const float number = (float)value / (float)FR_COST_ONE;
    return number / (number + 0.9F);
}

Color sway_shade(int team, fr_cost value) {
    return faded(team_stamps[team].color, lesser(0.12F + 0.8F * depth_of(value), 0.75F));
}

Color sway_tint(const Sway *sway, fr_point cell) {
    const fr_cost blue = sway_at(sway, 0, cell);
    const fr_cost red = sway_at(sway, 1, cell);
    switch (fr_influence_control(blue, red, sway->rules.threshold)) {
    case FR_HELD_BY_A:
        return sway_shade(0, blue - red);
    case FR_HELD_BY_B:
        return sway_shade(1, red - blue);
    case FR_DISPUTED:
        return faded(COLOR_DISPUTED, 0.42F);
    default:
        return COLOR_NONE;
    }
}

// 1 where blue leads, -1 where red does or they tie, and 0 where there is nobody.
static int lean_of(const Sway *sway, fr_point cell) {
    const fr_cost blue = sway_at(sway, 0, cell);
    const fr_cost red = sway_at(sway, 1, cell);
    return blue > red ? 1 : -(red > 0);
}

static void draw_mark(const Sway *sway, const Stage *stage, fr_point cell) {
    const MapView *map = stage->map;
    const fr_control control = sway_control(sway, cell);
    if (control == FR_DISPUTED) {
        map_hatch(map, stage->ui, cell, faded(COLOR_WHITE, 0.45F));
    } else if (control != FR_NEUTRAL) {
        const int team = control == FR_HELD_BY_B;
        const float size = roundf(greater(3, map->cell * (team ? 0.14F : 0.16F)));
        const Color color = faded(color_between(team_stamps[team].color, COLOR_WHITE, 0.45F), 0.7F);
        draw_box(stage->ui, rect_around(map_cell_centre(map, cell), size, size), team ? 0 : size / 2, color);
    }
}

static void draw_front(const Sway *sway, const Stage *stage, fr_point cell) {
    const MapView *map = stage->map;
    const int lean = lean_of(sway, cell);
    const float width = clamped(map->cell * 0.1F, 1, 3);
    const Rect rect = rect_inset(map_cell_rect(map, cell), -width / 2, -width / 2);
    if (lean != 0 && lean_of(sway, (fr_point){cell.x + 1, cell.y}) == -lean) {
        draw_box(stage->ui, (Rect){rect.x + rect.w - width, rect.y, width, rect.h}, 0, COLOR_ACCENT);
    }
    if (lean != 0 && lean_of(sway, (fr_point){cell.x, cell.y + 1}) == -lean) {
        draw_box(stage->ui, (Rect){rect.x, rect.y + rect.h - width, rect.w, width}, 0, COLOR_ACCENT);
    }
}

void sway_draw(const Sway *sway, const Stage *stage, MapTest shown, const void *context) {
    if (stage->map->cell < 4) {
        return;
    }
    FOR_VISIBLE_CELLS(stage->map, cell) {
        if (!shown || shown(context, cell)) {
            if (stage->map->cell >= DETAIL_CELL) {
                draw_mark(sway, stage, cell);
            }
            draw_front(sway, stage, cell);
        }
    }
}
