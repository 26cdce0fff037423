// Reads the unit types, the units, whose turn it is and what each team has seen.
#include "formats/native/reader.h"

#include "document/check.h"
#include "document/text.h"

#include <stdlib.h>

typedef LIST(fr_cost_entry) CostEntries;

static bool read_cost_table(const json_t *object, CostEntries *entries, fr_error *error) {
    json_t *table = NULL;
    if (!fr_json_object(object, "costs", &table, error)) {
        return false;
    }
    for (void *field = json_object_iter(table); field; field = json_object_iter_next(table, field)) {
        const char *name = json_object_iter_key(field);
        fr_cost_entry entry = {0};
        fr_copy_text(entry.terrain, sizeof entry.terrain, name);
        if (entries->count == MAX_COST_ENTRIES) {
            return FAIL_AS(error, FR_ERROR_LIMIT, "the cost tables have at most %d lines in all", MAX_COST_ENTRIES);
        }
        if (!fr_check_name(name, "a terrain", error) || !fr_native_cost(table, name, &entry.cost, error) ||
            !LIST_PUSH(entries, entry, error)) {
            return false;
        }
    }
    return true;
}

static bool read_body(const json_t *object, fr_body *body, fr_error *error) {
    body->size = 1;
    return fr_json_int(object, "size", &body->size, error) && fr_json_bool(object, "flies", &body->flies, error) &&
           (body->size != 0 || FAIL(error, "the size is %d, but must be 1 to %d", 0, FR_MAX_BODY_SIZE));
}

static bool read_type(json_t *object, int version, fr_unit_def *def, CostEntries *entries, fr_error *error) {
    *def = (fr_unit_def){.type = {.vision = 3, .strength = FR_COST_ONE, .damage = FR_COST_ONE}};
    if (!fr_json_require(object, KEYS("name"), error) || !fr_native_name(object, def->name, "a unit type", error)) {
        return FAIL_AT(error, "unit_types");
    }
    fr_unit_type *type = &def->type;
    def->body.flies = version == 1 && fr_flies_in_version_1(def->name);
    fr_point attack = {1, 1};
    bool move_and_fire = true;
    const int first_entry = entries->count;
    const bool valid = fr_json_allow(object,
                                     KEYS("name", "move", "attack", "move_and_fire", "vision", "strength", "damage",
                                          "healing", "size", "flies", "needs_sight", "costs"),
                                     error) &&
                       fr_json_require(object, KEYS("move"), error) &&
                       fr_native_cost(object, "move", &type->move, error) &&
                       fr_json_pair(object, "attack", &attack, error) &&
                       fr_json_bool(object, "move_and_fire", &move_and_fire, error) &&
                       fr_json_int(object, "vision", &type->vision, error) &&
                       fr_native_cost(object, "strength", &type->strength, error) &&
                       fr_native_cost(object, "damage", &type->damage, error) &&
                       fr_native_cost(object, "healing", &type->healing, error) &&
                       fr_json_bool(object, "needs_sight", &type->needs_sight, error) &&
                       read_body(object, &def->body, error) && read_cost_table(object, entries, error);
    type->attack_min = attack.x;
    type->attack_max = attack.y;
    type->fires_in_place = !move_and_fire;
    def->cost_count = entries->count - first_entry;
    return valid || FAIL_AT(error, "unit type \"%s\"", def->name);
}

static bool read_types(NativeReader *reader) {
    json_t *list;
    int count;
    if (!fr_native_list(reader, "unit_types", FR_MAX_UNIT_TYPES, &list, &count)) {
        return false;
    }
    if (!list) {
        return fr_state_set_default_types(&reader->state, reader->error);
    }
    fr_unit_def types[FR_MAX_UNIT_TYPES];
    CostEntries entries = {0};
    bool valid = LIST_RESERVE(&entries, 1, reader->error);
    for (int i = 0; valid && i < count; i++) {
        valid = read_type(json_array_get(list, (size_t)i), reader->version, &types[i], &entries, reader->error);
    }
    for (int i = 0, first = 0; valid && i < count; first += types[i++].cost_count) {
        types[i].costs = entries.items + first;
    }
    valid = valid && fr_state_set_types(&reader->state, types, count, reader->error);
    free(entries.items);
    return valid;
}

static bool read_unit(const State *state, json_t *object, Unit *unit, fr_error *error) {
    const char *type = "";
    if (!fr_json_require(object, KEYS("type", "team", "at"), error) ||
        !fr_json_allow(object, KEYS("type", "team", "at", "moved"), error) ||
        !fr_json_text(object, "type", &type, error) ||
        !fr_native_choice(object, "team", fr_team_names, &unit->team, error) ||
        !fr_json_pair(object, "at", &unit->at, error) || !fr_json_bool(object, "moved", &unit->moved, error)) {
        return false;
    }
    unit->type = fr_state_find_type(state, type);
    return unit->type >= 0 || FAIL(error, "there is no unit type \"%.200s\"", type);
}

static bool read_units(NativeReader *reader) {
    json_t *list;
    int count;
    if (!fr_native_list(reader, "units", FR_MAX_UNITS, &list, &count)) {
        return false;
    }
    Unit *units = fr_state_rewrite(&reader->state, PART_UNITS, count, sizeof *units, reader->error);
    for (int i = 0; units && i < count; i++) {
        if (!read_unit(&reader->state, json_array_get(list, (size_t)i), &units[i], reader->error)) {
            return FAIL_AT(reader->error, "unit %d", i + 1);
        }
    }
    return units != NULL;
}

static bool read_turn(NativeReader *reader) {
    State *state = &reader->state;
    if (!fr_json_int(reader->root, "turn", &state->turn, reader->error)) {
        return false;
    }
    if (state->turn < 0) {
        return FAIL(reader->error, "\"turn\" cannot be negative");
    }
    int team = fr_state_team_by_turn(state);
    if (!fr_native_choice(reader->root, "to_move", fr_team_names, &team, reader->error)) {
        return false;
    }
    fr_state_give_turn(state, team);
    return !fr_json_get(reader->root, "to_move") || fr_state_teams(state) >> team & 1 ||
           FAIL(reader->error, "\"to_move\" is %s, a team that has no units", fr_team_names[team]);
}

static bool read_seen(NativeReader *reader, const json_t *rows, int team) {
    const Cells *cells = &reader->cells;
    if (json_array_size(rows) != (size_t)cells->height) {
        return FAIL(reader->error, "it must have the map's %d rows", cells->height);
    }
    fr_zone seen;
    if (!fr_state_rewrite_fog(&reader->state, team, cells->width, cells->height, &seen, reader->error)) {
        return false;
    }
    for (int y = 0; y < cells->height; y++) {
        const char *text;
        if (!fr_native_row(rows, y, (size_t)cells->width, &text, reader->error)) {
            return false;
        }
        for (int x = 0; x < cells->width; x++) {
            if (text[x] == '1') {
                fr_zone_add(&seen, (fr_point){x, y});
            } else if (text[x] != '0') {
                return FAIL(reader->error, "row %d may hold only 0 and 1", y + 1);
            }
        }
    }
    return true;
}

static bool read_fog(NativeReader *reader) {
    json_t *fog = NULL;
    if (!fr_json_object(reader->root, "fog", &fog, reader->error) ||
        !(fr_json_allow(fog, fr_team_names, reader->error) || FAIL_AT(reader->error, "fog"))) {
        return false;
    }
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        const json_t *rows = fr_json_get(fog, fr_team_names[team]);
        if (rows && !read_seen(reader, rows, team)) {
            return FAIL_AT(reader->error, "the fog of team %s", fr_team_names[team]);
        }
    }
    return true;
}

bool fr_native_read_units(NativeReader *reader) {
    return read_types(reader) && read_units(reader) && read_turn(reader) && read_fog(reader);
}
