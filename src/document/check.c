#include "document/check.h"

#include "document/cost.h"
#include "document/footprint.h"
#include "document/passages.h"
#include "document/text.h"

#include <inttypes.h>
#include <string.h>

bool fr_check_size(int64_t width, int64_t height, fr_error *error) {
    return (width >= 1 && height >= 1 && width <= FR_MAX_SIDE && height <= FR_MAX_SIDE) ||
           FAIL_AS(error, width < 1 || height < 1 ? FR_ERROR_INVALID : FR_ERROR_LIMIT,
                   "the map is %" PRId64 " by %" PRId64 " cells, but each side must be 1 to %d", width, height,
                   FR_MAX_SIDE);
}

bool fr_check_name(const char *name, const char *what, fr_error *error) {
    const size_t length = strnlen(name, FR_NAME_SIZE);
    if (length == 0) {
        return FAIL(error, "%s needs a name", what);
    }
    if (length == FR_NAME_SIZE) {
        return FAIL(error, "the name of %s is longer than %d bytes", what, FR_NAME_SIZE - 1);
    }
    return fr_is_utf8(name, length) || FAIL(error, "the name of %s is not UTF-8", what);
}

bool fr_check_team(int team, fr_error *error) {
    return (team >= 0 && team < FR_MAX_TEAMS) ||
           FAIL(error, "there is no team %d; the teams are 0 to %d", team, FR_MAX_TEAMS - 1);
}

bool fr_check_terrain(const fr_terrain_def *terrain, fr_error *error) {
    if (!fr_check_name(terrain->name, "a terrain", error)) {
        return false;
    }
    if (strcmp(terrain->name, "*") == 0) {
        return FAIL(error, "a terrain cannot be named \"*\", which in a cost table means all the others");
    }
    if (terrain->color > 0xffffff) {
        return FAIL(error, "the colour of terrain \"%s\" is not 0xRRGGBB", terrain->name);
    }
    return fr_check_step_cost(terrain->cost, error) || FAIL_AT(error, "terrain \"%s\"", terrain->name);
}

bool fr_check_terrains(const fr_terrain_def *terrains, int count, fr_error *error) {
    if (count < 1 || count > FR_MAX_TERRAINS) {
        return FAIL(error, "a map has 1 to %d terrains, not %d", FR_MAX_TERRAINS, count);
    }
    for (int i = 0; i < count; i++) {
        if (!fr_check_terrain(&terrains[i], error)) {
            return false;
        }
        for (int j = 0; j < i; j++) {
            if (strcmp(terrains[i].name, terrains[j].name) == 0) {
                return FAIL(error, "there is already a terrain named \"%s\"", terrains[i].name);
            }
        }
    }
    return true;
}

static bool check_amount(fr_cost amount, fr_cost most, const char *what, fr_error *error) {
    return (amount >= 0 && amount <= most && amount % HUNDREDTH == 0) ||
           FAIL(error, "%s is %s, but must be 0 to %s with at most two decimals", what, fr_cost_format(amount).text,
                fr_cost_format(most).text);
}

static bool check_numbers(const fr_unit_type *type, fr_error *error) {
    if (type->attack_min < 0) {
        return FAIL(error, "the minimum attack range is %d, but cannot be negative", type->attack_min);
    }
    if (type->attack_min > type->attack_max) {
        return FAIL(error, "the minimum attack range, %d, is above the maximum, %d", type->attack_min,
                    type->attack_max);
    }
    if (type->vision < 0) {
        return FAIL(error, "the vision radius is %d, but cannot be negative", type->vision);
    }
    return check_amount(type->move, FR_MAX_MOVE, "move", error) &&
           check_amount(type->strength, FR_MAX_STRENGTH, "strength", error) &&
           check_amount(type->damage, FR_MAX_STRENGTH, "damage", error) &&
           check_amount(type->healing, FR_MAX_STRENGTH, "healing", error);
}

static bool check_body(fr_body body, fr_error *error) {
    return (body.size >= 0 && body.size <= FR_MAX_BODY_SIZE) ||
           FAIL(error, "the size is %d, but must be 1 to %d", body.size, FR_MAX_BODY_SIZE);
}

static bool check_cost_table(const fr_cost_entry *entries, int count, fr_error *error) {
    for (int i = 0; i < count; i++) {
        if (!fr_check_name(entries[i].terrain, "a terrain in a cost table", error)) {
            return false;
        }
        if (!fr_check_step_cost(entries[i].cost, error)) {
            return FAIL_AT(error, "on \"%s\"", entries[i].terrain);
        }
        for (int j = 0; j < i; j++) {
            if (strcmp(entries[i].terrain, entries[j].terrain) == 0) {
                return FAIL(error, "the cost table lists \"%s\" twice", entries[i].terrain);
            }
        }
    }
    return true;
}

bool fr_check_types(const fr_unit_def *types, int count, fr_error *error) {
    if (count > FR_MAX_UNIT_TYPES) {
        return FAIL_AS(error, FR_ERROR_LIMIT, "a map has at most %d unit types", FR_MAX_UNIT_TYPES);
    }
    int room = MAX_COST_ENTRIES;
    for (int i = 0; i < count; i++) {
        const fr_unit_def *type = &types[i];
        if (!fr_check_name(type->name, "a unit type", error)) {
            return false;
        }
        if (type->cost_count < 0 || type->cost_count > room) {
            return FAIL_AS(error, FR_ERROR_LIMIT, "the cost tables have at most %d lines in all", MAX_COST_ENTRIES);
        }
        room -= type->cost_count;
        if (!check_numbers(&type->type, error) || !check_body(type->body, error) ||
            !check_cost_table(type->costs, type->cost_count, error)) {
            return FAIL_AT(error, "unit type \"%s\"", type->name);
        }
        for (int j = 0; j < i; j++) {
            if (strcmp(type->name, types[j].name) == 0) {
                return FAIL(error, "there is already a unit type named \"%s\"", type->name);
            }
        }
    }
    return true;
}

bool fr_check_rules(const State *state, fr_error *error) {
    if ((unsigned)state->rules.diagonal > FR_DIAGONAL_SQRT2 || (unsigned)state->rules.corners > FR_CORNERS_SQUEEZE) {
        return FAIL(error, "there is no such rule for diagonals or corners");
    }
    if ((unsigned)state->tiling > FR_TILING_HEX_EVEN_Q) {
        return FAIL(error, "there is no such tiling");
    }
    if ((unsigned)state->rules.reach > FR_REACH_CIRCLE) {
        return FAIL(error, "there is no such reach");
    }
    if (state->tiling != FR_TILING_SQUARE && state->rules.reach != FR_REACH_DIAMOND) {
        return FAIL(error, "on hexagons distance is a number of steps, and there is no other reach");
    }
    return state->tiling == FR_TILING_SQUARE || state->rules.diagonal == FR_DIAGONAL_NONE ||
           FAIL(error, "hexagons have no diagonals");
}

bool fr_check_map(const State *state, const Cells *cells, fr_error *error) {
    if (!fr_check_terrains(terrains_of(state), count_of(state, PART_TERRAINS), error)) {
        return false;
    }
    for (int i = FR_START; i <= FR_GOAL; i++) {
        const Marker marker = state->markers[i];
        if (marker.placed && !cells_contain(cells, marker.at)) {
            return FAIL(error, "the %s at (%d, %d) is off the map", i == FR_START ? "start" : "goal", marker.at.x,
                        marker.at.y);
        }
    }
    if (count_of(state, PART_UNITS) > FR_MAX_UNITS) {
        return FAIL_AS(error, FR_ERROR_LIMIT, "a map has at most %d units", FR_MAX_UNITS);
    }
    return fr_check_rules(state, error) && fr_check_passages(state, cells->width, cells->height, error) &&
           fr_check_units(state, (Ground){.cells = cells}, true, error);
}
