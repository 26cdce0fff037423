#include "document/live.h"

#include "document/text.h"

#include <stdlib.h>

static void list_terrains(const State *state, fr_terrain *terrains) {
    for (int i = 0; i < count_of(state, PART_TERRAINS); i++) {
        terrains[i] = (fr_terrain){terrains_of(state)[i].cost, terrains_of(state)[i].opaque};
    }
}

// Returns whether any differs from the default.
static bool list_costs(const State *state, int type, fr_cost *costs) {
    bool differs = false;
    for (int i = 0; i < count_of(state, PART_TERRAINS); i++) {
        costs[i] = fr_unit_def_cost(&types_of(state)[type], &terrains_of(state)[i]);
        differs |= costs[i] != terrains_of(state)[i].cost;
    }
    return differs;
}

static bool costs_may_differ(const State *a, const State *b) {
    return a->parts[PART_TERRAINS] != b->parts[PART_TERRAINS] || a->parts[PART_TYPES] != b->parts[PART_TYPES];
}

bool fr_live_reserve(Live *live, const State *from, const State *to, fr_error *error) {
    fr_cost costs[FR_MAX_TERRAINS];
    for (int i = 0; costs_may_differ(from, to) && i < count_of(to, PART_TYPES); i++) {
        if (!live->profiles[i] && list_costs(to, i, costs)) {
            const fr_status status =
                fr_profile_create(live->grid, costs, count_of(to, PART_TERRAINS), &live->profiles[i]);
            if (status != FR_OK) {
                return FAIL(error, "%s", fr_status_text(status));
            }
        }
    }
    return true;
}

static void update_costs(Live *live, const State *state) {
    fr_terrain terrains[FR_MAX_TERRAINS];
    list_terrains(state, terrains);
    fr_grid_set_terrains(live->grid, terrains, count_of(state, PART_TERRAINS));
    for (int i = 0; i < count_of(state, PART_TYPES); i++) {
        if (live->profiles[i]) {
            fr_cost costs[FR_MAX_TERRAINS];
            list_costs(state, i, costs);
            fr_profile_set_costs(live->profiles[i], costs, count_of(state, PART_TERRAINS));
        }
        live->types[i] = types_of(state)[i];
        live->types[i].type.profile = live->profiles[i];
    }
}

void fr_live_update(Live *live, const State *from, const State *to) {
    fr_grid_set_rules(live->grid, to->rules);
    if (costs_may_differ(from, to)) {
        update_costs(live, to);
    }
    for (int i = 0; from->parts[PART_UNITS] != to->parts[PART_UNITS] && i < count_of(to, PART_UNITS); i++) {
        const Unit *unit = &units_of(to)[i];
        live->units[i] = (fr_unit){&live->types[unit->type].type, unit->team, unit->at};
    }
}

static bool fill_live(Live *live, const State *state, const Cells *cells, fr_error *error) {
    fr_terrain terrains[FR_MAX_TERRAINS];
    list_terrains(state, terrains);
    const fr_grid_desc desc = {.width = cells->width,
                               .height = cells->height,
                               .terrains = terrains,
                               .terrain_count = count_of(state, PART_TERRAINS),
                               .cells = cells->terrains,
                               .rules = state->rules};
    const fr_status status = fr_grid_create(&desc, &live->grid);
    if (status != FR_OK) {
        return FAIL(error, "%s", fr_status_text(status));
    }
    const State nothing = {0};
    if (!fr_live_reserve(live, &nothing, state, error)) {
        return false;
    }
    fr_live_update(live, &nothing, state);
    return true;
}

Live *fr_live_create(const State *state, const Cells *cells, fr_error *error) {
    Live *live = calloc(1, sizeof *live);
    if (live ? fill_live(live, state, cells, error) : FAIL_MEMORY(error)) {
        return live;
    }
    fr_live_destroy(live);
    return NULL;
}

void fr_live_destroy(Live *live) {
    if (!live) {
        return;
    }
    for (int i = 0; i < FR_MAX_UNIT_TYPES; i++) {
        fr_profile_destroy(live->profiles[i]);
    }
    fr_grid_destroy(live->grid);
    free(live);
}
