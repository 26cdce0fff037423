#include "document/presets.h"

#include "document/check.h"
#include "document/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define ONE FR_COST_ONE

static const fr_terrain_def standard[FR_STANDARD_TERRAINS] = {
    [FR_GROUND] = {"ground", ".", 0x27312d, ONE, false},
    [FR_FOREST] = {"forest", "f", 0x1f4a35, 2 * ONE, false},
    [FR_MOUNTAIN] = {"mountain", "^", 0x5b5560, 3 * ONE, false},
    [FR_MUD] = {"mud", ",", 0x55402c, 5 * ONE, false},
    [FR_WATER] = {"water", "~", 0x1b3a5c, 10 * ONE, false},
    [FR_WALL] = {"wall", "#", 0x0a0b0e, FR_BLOCKED, true},
};

static const fr_cost_entry on_foot[] = {{"ground", ONE}, {"forest", 2 * ONE}, {"mountain", 3 * ONE}};
static const fr_cost_entry on_treads[] = {{"ground", ONE}, {"forest", 3 * ONE}, {"mountain", FR_BLOCKED}};
static const fr_cost_entry in_the_air[] = {{"*", ONE}};
static const fr_cost_entry towed[] = {{"ground", ONE}, {"forest", 4 * ONE}, {"mountain", FR_BLOCKED}};

#define UNIT(name, moves, nearest, farthest, in_place, sight, table, flies)                       \
    {                                                                                             \
        name, {NULL, (moves)*ONE, nearest, farthest, in_place, sight, ONE, ONE, 0, false}, table, \
            (int)(sizeof(table) / sizeof *(table)), {                                             \
            1, flies                                                                              \
        }                                                                                         \
    }

static const fr_unit_def presets[][4] = {
    [FR_UNITS_DEFAULT] = {UNIT("infantry", 5, 1, 1, false, 6, on_foot, false),
                          UNIT("tank", 7, 1, 1, false, 6, on_treads, false),
                          UNIT("heli", 9, 1, 1, false, 8, in_the_air, true),
                          UNIT("artillery", 5, 1, 3, false, 4, towed, false)},
    [FR_UNITS_ADVANCE_WARS] = {UNIT("infantry", 3, 1, 1, false, 6, on_foot, false),
                               UNIT("tank", 7, 1, 1, false, 6, on_treads, false),
                               UNIT("heli", 6, 1, 1, false, 8, in_the_air, true),
                               UNIT("artillery", 5, 2, 3, true, 4, towed, false)},
};

const fr_terrain_def *fr_standard_terrains(void) {
    return standard;
}

const fr_terrain_def *fr_find_standard_terrain(const char *name) {
    for (int i = 0; i < FR_STANDARD_TERRAINS; i++) {
        if (strcasecmp(standard[i].name, name) == 0) {
            return &standard[i];
        }
    }
    return NULL;
}

const fr_unit_def *fr_preset_unit_types(fr_unit_preset preset, int *count) {
    if (count) {
        *count = (int)(sizeof presets[0] / sizeof presets[0][0]);
    }
    return presets[preset == FR_UNITS_ADVANCE_WARS ? preset : FR_UNITS_DEFAULT];
}

fr_cost fr_unit_def_cost(const fr_unit_def *type, const fr_terrain_def *terrain) {
    const bool wall = terrain->cost == FR_BLOCKED && terrain->opaque;
    fr_cost cost = terrain->cost;
    for (int i = 0; i < type->cost_count; i++) {
        if (strcmp(type->costs[i].terrain, terrain->name) == 0) {
            return type->costs[i].cost;
        }
        if (!wall && strcmp(type->costs[i].terrain, "*") == 0) {
            cost = type->costs[i].cost;
        }
    }
    return cost;
}

static uint32_t blend(uint32_t from, uint32_t to, fr_cost part, fr_cost whole) {
    uint32_t color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const fr_cost a = from >> shift & 0xff;
        const fr_cost b = to >> shift & 0xff;
        color |= (uint32_t)(a + (b - a) * part / whole) << shift;
    }
    return color;
}

// Cheap ground is pale like a road; dear ground goes through ochre to red.
static uint32_t color_for_cost(fr_cost cost, bool opaque) {
    if (cost == FR_BLOCKED) {
        return opaque ? standard[FR_WALL].color : 0x10223a;
    }
    if (opaque) {
        return 0x454a58;
    }
    if (cost <= ONE) {
        return blend(0x4f5548, standard[FR_GROUND].color, cost > 0 ? cost : 0, ONE);
    }
    if (cost <= 9 * ONE) {
        return blend(0x30392c, 0x74582a, cost - ONE, 8 * ONE);
    }
    return blend(0x74482a, 0x7a2633, (cost < 50 * ONE ? cost : 50 * ONE) - 9 * ONE, 41 * ONE);
}

fr_terrain_def fr_terrain_make(const char *name, fr_cost cost, bool opaque) {
    const fr_terrain_def *namesake = fr_find_standard_terrain(name);
    fr_terrain_def terrain = namesake ? *namesake : (fr_terrain_def){.color = color_for_cost(cost, opaque)};
    fr_copy_text(terrain.name, sizeof terrain.name, name);
    terrain.cost = cost;
    terrain.opaque = opaque;
    return terrain;
}

fr_terrain_def fr_terrain_for_cost(fr_terrain terrain) {
    if (terrain.cost == FR_BLOCKED) {
        return terrain.opaque ? standard[FR_WALL] : fr_terrain_make("blocked", FR_BLOCKED, false);
    }
    if (terrain.cost == ONE && !terrain.opaque) {
        return standard[FR_GROUND];
    }
    const fr_cost_text cost = fr_cost_format(terrain.cost);
    char name[FR_NAME_SIZE];
    snprintf(name, sizeof name, "cost %s%s", cost.text, terrain.opaque ? ", opaque" : "");
    fr_terrain_def made = fr_terrain_make(name, terrain.cost, terrain.opaque);
    if (strlen(cost.text) == 1) {
        made.symbol[0] = cost.text[0];
    }
    return made;
}

int fr_symbol_code(const char *symbol, size_t length) {
    int code = 0;
    for (size_t i = 0; i < length; i++) {
        if (symbol[i] < ' ' || symbol[i] > '~' || i >= 2) {
            return -1;
        }
        code = code * 128 + symbol[i];
    }
    return length > 0 ? code : -1;
}

// Those that need no escape in JSON, the easiest to read first.
static const char alphabet[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                               "+=%&$!?:;/|<>()[]{}-_'`*@.,^~#";
enum { LETTERS = sizeof alphabet - 1 };

// Takes the terrain's symbol if it is free, doubling a single character where symbols are two long.
static bool claim_symbol(fr_terrain_def *terrain, size_t length, bool *taken) {
    char *symbol = terrain->symbol;
    if (length == 2 && symbol[1] == '\0') {
        symbol[1] = symbol[0];
    }
    symbol[length] = '\0';
    const int code = fr_symbol_code(symbol, length);
    if (code < 0 || taken[code]) {
        memset(symbol, 0, sizeof terrain->symbol);
        return false;
    }
    taken[code] = true;
    return true;
}

void fr_settle_symbols(fr_terrain_def *terrains, int count) {
    const size_t length = count > LETTERS || strnlen(terrains[0].symbol, 2) == 2 ? 2 : 1;
    bool taken[SYMBOL_CODES] = {false};
    for (int i = 0; i < count; i++) {
        claim_symbol(&terrains[i], length, taken);
    }
    int next = 0;
    for (int i = 0; i < count; i++) {
        fr_terrain_def *terrain = &terrains[i];
        if (terrain->symbol[0] != '\0') {
            continue;
        }
        if (strchr(alphabet, terrain->name[0])) {
            terrain->symbol[0] = terrain->name[0];
        }
        for (; !claim_symbol(terrain, length, taken); next++) {
            terrain->symbol[0] = alphabet[next % LETTERS];
            terrain->symbol[1] = alphabet[next / LETTERS];
        }
    }
}

int fr_state_add_terrain(State *state, const fr_terrain_def *terrain, fr_error *error) {
    const int index = count_of(state, PART_TERRAINS);
    const fr_terrain_def added = *terrain;
    fr_terrain_def *terrains = fr_state_rewrite(state, PART_TERRAINS, index + 1, sizeof added, error);
    if (!terrains) {
        return -1;
    }
    terrains[index] = added;
    if (!fr_check_terrains(terrains, index + 1, error)) {
        return -1;
    }
    fr_settle_symbols(terrains, index + 1);
    return index;
}

bool fr_state_set_default_types(State *state, fr_error *error) {
    int count = 0;
    const fr_unit_def *types = fr_preset_unit_types(FR_UNITS_DEFAULT, &count);
    return fr_state_set_types(state, types, count, error);
}
