#include "formats/native.h"

#include "document/check.h"
#include "document/cost.h"
#include "document/document.h"
#include "document/passages.h"
#include "document/presets.h"
#include "document/text.h"
#include "formats/json.h"
#include "os/path.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *const fr_diagonal_names[] = {"none", "1", "1.5", "sqrt2", NULL};
const char *const fr_corner_names[] = {"strict", "cut", "squeeze", NULL};
const char *const fr_reach_names[] = {"diamond", "square", "circle", NULL};
const char *const fr_tiling_names[] = {"square", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q", NULL};
const char *const fr_team_names[] = {"a", "b", "c", "d", "e", "f", "g", "h", NULL};

typedef struct NativeReader {
    json_t *root;
    int version;
    State state;
    Cells cells;
    uint16_t terrain_of_symbol[SYMBOL_CODES]; // plus one
    Names *terrain_names;
    fr_error *error;
} NativeReader;

static bool read_name(const json_t *object, char *name, const char *what, fr_error *error) {
    const char *text = "";
    if (!fr_json_text(object, "name", &text, error) || !fr_check_name(text, what, error)) {
        return false;
    }
    fr_copy_text(name, FR_NAME_SIZE, text);
    return true;
}

static bool read_cost(const json_t *object, const char *key, fr_cost *cost, fr_error *error) {
    const json_t *value = json_object_get(object, key);
    if (json_is_number(value)) {
        return fr_cost_from_number(json_number_value(value), cost) ||
               FAIL(error, "\"%s\" is %.10g, which is too large or has more than two decimals", key,
                    json_number_value(value));
    }
    return !value || (json_is_string(value) && fr_cost_parse(json_string_value(value), cost)) ||
           FAIL(error, "\"%s\" must be a number or \"blocked\"", key);
}

static bool match_choice(const json_t *value, const char *what, const char *const *names, int *result,
                         fr_error *error) {
    // People write the diagonals 1 and 1.5 as numbers, too.
    fr_cost number = 0;
    const bool numeric = json_is_number(value) && fr_cost_from_number(json_number_value(value), &number);
    const fr_cost_text spelled = fr_cost_format(number);
    const char *text = json_is_string(value) ? json_string_value(value) : numeric ? spelled.text : "";
    for (*result = 0; names[*result]; ++*result) {
        if (strcmp(names[*result], text) == 0) {
            return true;
        }
    }
    if (json_is_string(value) || numeric) {
        fr_error_set(error, "\"%s\" is \"%.80s\", but must be one of", what, text);
    } else {
        fr_error_set(error, "\"%s\" must be one of", what);
    }
    for (int i = 0; names[i]; i++) {
        fr_error_append(error, "%s %s", i > 0 ? "," : "", names[i]);
    }
    return false;
}

static bool read_choice(const json_t *object, const char *key, const char *const *names, int *result, fr_error *error) {
    const json_t *value = fr_json_get(object, key);
    return !value || match_choice(value, key, names, result, error);
}

static bool read_version(const json_t *root, int *version, fr_error *error) {
    if (!fr_json_get(root, "frontier")) {
        return FAIL(error, "\"frontier\", the version of the format, is missing");
    }
    if (!fr_json_int(root, "frontier", version, error)) {
        return false;
    }
    if (*version > NATIVE_VERSION) {
        return FAIL_AS(error, FR_ERROR_UNSUPPORTED,
                       "the file is of version %d, newer than this program, which reads version %d", *version,
                       NATIVE_VERSION);
    }
    return *version > 0 || FAIL(error, "there is no version %d of the format", *version);
}

static bool read_symbol(NativeReader *reader, const json_t *object, fr_terrain_def *terrains, int index) {
    const char *symbol = "";
    if (!fr_json_text(object, "symbol", &symbol, reader->error)) {
        return false;
    }
    const int code = fr_symbol_code(symbol, strlen(symbol));
    if (code < 0) {
        return FAIL(reader->error, "the symbol must be one or two printable ASCII characters");
    }
    if (reader->terrain_of_symbol[code]) {
        return FAIL(reader->error, "the symbol \"%s\" already stands for %s", symbol,
                    terrains[reader->terrain_of_symbol[code] - 1].name);
    }
    reader->terrain_of_symbol[code] = (uint16_t)(index + 1);
    fr_copy_text(terrains[index].symbol, sizeof terrains->symbol, symbol);
    return strlen(symbol) == strlen(terrains[0].symbol) || FAIL(reader->error, "all symbols must be of one length");
}

static bool read_terrain(NativeReader *reader, json_t *object, fr_terrain_def *terrains, int index) {
    fr_error *error = reader->error;
    char name[FR_NAME_SIZE];
    if (!fr_json_require(object, KEYS("name"), error) || !read_name(object, name, "a terrain", error)) {
        return FAIL_AT(error, "terrain %d", index + 1);
    }
    fr_terrain given = {0};
    bool valid = fr_json_allow(object, KEYS("name", "symbol", "cost", "opaque", "color"), error) &&
                 fr_json_require(object, KEYS("symbol", "cost"), error) &&
                 read_cost(object, "cost", &given.cost, error) && fr_json_bool(object, "opaque", &given.opaque, error);
    terrains[index] = fr_terrain_make(name, given.cost, given.opaque);
    valid = valid && fr_json_color(object, "color", &terrains[index].color, error) &&
            read_symbol(reader, object, terrains, index) && fr_names_put(&reader->terrain_names, name, index, error);
    return valid || FAIL_AT(error, "terrain \"%s\"", name);
}

// Refuses a list that is past its limit, so that no memory is taken for it.
static bool read_list(const NativeReader *reader, const char *key, int most, json_t **list, int *count) {
    *list = NULL;
    if (!fr_json_array(reader->root, key, list, reader->error)) {
        return false;
    }
    *count = (int)json_array_size(*list);
    return *count <= most ||
           FAIL_AS(reader->error, FR_ERROR_LIMIT, "\"%s\" has %d entries, past the limit of %d", key, *count, most);
}

static bool read_terrains(NativeReader *reader) {
    json_t *list;
    int count;
    if (!read_list(reader, "terrain", FR_MAX_TERRAINS, &list, &count)) {
        return false;
    }
    fr_terrain_def *terrains = fr_state_rewrite(&reader->state, PART_TERRAINS, count, sizeof *terrains, reader->error);
    for (int i = 0; terrains && i < count; i++) {
        if (!read_terrain(reader, json_array_get(list, (size_t)i), terrains, i)) {
            return false;
        }
    }
    return terrains && fr_check_terrains(terrains, count, reader->error);
}

static bool get_row(const json_t *rows, int y, size_t length, const char **text, fr_error *error) {
    const json_t *row = json_array_get(rows, (size_t)y);
    *text = json_string_value(row);
    if (!*text) {
        return FAIL(error, "row %d must be a string", y + 1);
    }
    return json_string_length(row) == length ||
           FAIL(error, "row %d has %zu characters, where %zu were expected", y + 1, json_string_length(row), length);
}

static bool read_row(NativeReader *reader, const char *text, int y, size_t step) {
    uint16_t *row = cells_row(&reader->cells, y);
    for (int x = 0; x < reader->cells.width; x++, text += step) {
        const unsigned first = (unsigned char)text[0];
        const unsigned second = (unsigned char)text[step - 1];
        const unsigned code = step == 1 ? first : first * 128 + second;
        const int terrain = (first | second) < 128 && first >= ' ' ? reader->terrain_of_symbol[code] : 0;
        if (terrain == 0) {
            const size_t width = fr_utf8_width(text, strlen(text));
            return FAIL(reader->error, "row %d: no terrain has the symbol \"%.*s\", found at (%d, %d)", y + 1,
                        (int)(width > step ? width : step), text, x, y);
        }
        row[x] = (uint16_t)(terrain - 1);
    }
    return true;
}

static bool read_rows(NativeReader *reader) {
    json_t *rows = NULL;
    if (!fr_json_array(reader->root, "rows", &rows, reader->error)) {
        return false;
    }
    if (!json_is_string(json_array_get(rows, 0))) {
        return FAIL(reader->error, "\"rows\" must hold strings, one for each row of the map");
    }
    const size_t step = strlen(terrains_of(&reader->state)[0].symbol);
    const size_t width = (json_string_length(json_array_get(rows, 0)) + step - 1) / step;
    if (!fr_cells_create(&reader->cells, (int64_t)width, (int64_t)json_array_size(rows), reader->error)) {
        return false;
    }
    for (int y = 0; y < reader->cells.height; y++) {
        const char *text;
        if (!get_row(rows, y, width * step, &text, reader->error) || !read_row(reader, text, y, step)) {
            return false;
        }
    }
    return true;
}

static bool read_marker(NativeReader *reader, const char *key, fr_marker which) {
    Marker *marker = &reader->state.markers[which];
    marker->placed = fr_json_get(reader->root, key) != NULL;
    return fr_json_pair(reader->root, key, &marker->at, reader->error);
}

static bool read_alliance(const json_t *group, fr_allies *allies, fr_error *error) {
    if (json_array_size(group) < 2) {
        return FAIL(error, "it must be a list of two teams or more, such as [\"a\", \"c\"]");
    }
    int teams[FR_MAX_TEAMS];
    unsigned listed = 0;
    for (size_t i = 0; i < json_array_size(group); i++) {
        int team = 0;
        if (!match_choice(json_array_get(group, i), "team", fr_team_names, &team, error)) {
            return false;
        }
        if (listed >> team & 1) {
            return FAIL(error, "it lists team %s twice", fr_team_names[team]);
        }
        listed |= 1U << team;
        teams[i] = team;
    }
    return fr_allies_add(allies, teams, json_array_size(group)) == FR_OK;
}

static bool read_allies(const json_t *rules, fr_allies *allies, fr_error *error) {
    json_t *groups = NULL;
    bool valid = fr_json_array(rules, "allies", &groups, error);
    for (size_t i = 0; valid && i < json_array_size(groups); i++) {
        valid =
            read_alliance(json_array_get(groups, i), allies, error) || FAIL_AT(error, "group %zu of \"allies\"", i + 1);
    }
    return valid;
}

static bool read_rules(NativeReader *reader) {
    fr_error *error = reader->error;
    State *state = &reader->state;
    json_t *rules = NULL;
    int diagonal = 0;
    int corners = 0;
    int reach = 0;
    int tiling = 0;
    const bool valid =
        fr_json_object(reader->root, "rules", &rules, error) &&
        fr_json_allow(rules, KEYS("grid", "diagonal", "corners", "reach", "zone_of_control", "allies"), error) &&
        read_choice(rules, "grid", fr_tiling_names, &tiling, error) &&
        read_choice(rules, "diagonal", fr_diagonal_names, &diagonal, error) &&
        read_choice(rules, "corners", fr_corner_names, &corners, error) &&
        read_choice(rules, "reach", fr_reach_names, &reach, error) &&
        fr_json_bool(rules, "zone_of_control", &state->zone_of_control, error) &&
        read_allies(rules, &state->allies, error);
    state->rules = (fr_rules){(fr_diagonal)diagonal, (fr_corners)corners, (fr_reach)reach};
    state->tiling = (fr_tiling)tiling;
    return (valid && fr_check_rules(state, error)) || FAIL_AT(error, "rules");
}

static bool read_passage(json_t *object, bool is_link, Passage *passage, fr_error *error) {
    return fr_json_require(object, is_link ? KEYS("from", "to", "cost") : KEYS("from", "to"), error) &&
           fr_json_allow(object, is_link ? KEYS("from", "to", "cost", "one_way") : KEYS("from", "to", "one_way"),
                         error) &&
           fr_json_pair(object, "from", &passage->from, error) && fr_json_pair(object, "to", &passage->to, error) &&
           read_cost(object, "cost", &passage->cost, error) &&
           fr_json_bool(object, "one_way", &passage->one_way, error);
}

static bool read_passages(NativeReader *reader, Part part) {
    const bool is_link = part == PART_LINKS;
    json_t *list;
    int count;
    if (!read_list(reader, is_link ? "links" : "barriers", is_link ? FR_MAX_LINKS : FR_MAX_BARRIERS, &list, &count)) {
        return false;
    }
    Passage *passages = calloc((size_t)count + 1, sizeof *passages);
    bool valid = passages || FAIL_MEMORY(reader->error);
    for (int i = 0; valid && i < count; i++) {
        valid = read_passage(json_array_get(list, (size_t)i), is_link, &passages[i], reader->error) ||
                FAIL_AT(reader->error, "%s %d", is_link ? "link" : "barrier", i + 1);
    }
    valid = valid && fr_state_set_passages(&reader->state, part, passages, count, reader->error);
    free(passages);
    return valid;
}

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
        if (!fr_check_name(name, "a terrain", error) || !read_cost(table, name, &entry.cost, error) ||
            !LIST_PUSH(entries, entry, error)) {
            return false;
        }
    }
    return true;
}

bool fr_flies_in_version_1(const char *type) {
    return strcmp(type, "heli") == 0;
}

static bool read_body(const json_t *object, fr_body *body, fr_error *error) {
    body->size = 1;
    return fr_json_int(object, "size", &body->size, error) && fr_json_bool(object, "flies", &body->flies, error) &&
           (body->size != 0 || FAIL(error, "the size is %d, but must be 1 to %d", 0, FR_MAX_BODY_SIZE));
}

static bool read_type(json_t *object, int version, fr_unit_def *def, CostEntries *entries, fr_error *error) {
    *def = (fr_unit_def){.type = {.vision = 3, .strength = FR_COST_ONE, .damage = FR_COST_ONE}};
    if (!fr_json_require(object, KEYS("name"), error) || !read_name(object, def->name, "a unit type", error)) {
        return FAIL_AT(error, "unit_types");
    }
    fr_unit_type *type = &def->type;
    def->body.flies = version == 1 && fr_flies_in_version_1(def->name);
    fr_point attack = {1, 1};
    bool move_and_fire = true;
    const int first_entry = entries->count;
    const bool valid =
        fr_json_allow(object,
                      KEYS("name", "move", "attack", "move_and_fire", "vision", "strength", "damage", "healing", "size",
                           "flies", "needs_sight", "costs"),
                      error) &&
        fr_json_require(object, KEYS("move"), error) && read_cost(object, "move", &type->move, error) &&
        fr_json_pair(object, "attack", &attack, error) &&
        fr_json_bool(object, "move_and_fire", &move_and_fire, error) &&
        fr_json_int(object, "vision", &type->vision, error) && read_cost(object, "strength", &type->strength, error) &&
        read_cost(object, "damage", &type->damage, error) && read_cost(object, "healing", &type->healing, error) &&
        fr_json_bool(object, "needs_sight", &type->needs_sight, error) && read_body(object, &def->body, error) &&
        read_cost_table(object, entries, error);
    type->attack_min = attack.x;
    type->attack_max = attack.y;
    type->fires_in_place = !move_and_fire;
    def->cost_count = entries->count - first_entry;
    return valid || FAIL_AT(error, "unit type \"%s\"", def->name);
}

static bool read_types(NativeReader *reader) {
    json_t *list;
    int count;
    if (!read_list(reader, "unit_types", FR_MAX_UNIT_TYPES, &list, &count)) {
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
        !read_choice(object, "team", fr_team_names, &unit->team, error) ||
        !fr_json_pair(object, "at", &unit->at, error) || !fr_json_bool(object, "moved", &unit->moved, error)) {
        return false;
    }
    unit->type = fr_state_find_type(state, type);
    return unit->type >= 0 || FAIL(error, "there is no unit type \"%.200s\"", type);
}

static bool read_units(NativeReader *reader) {
    json_t *list;
    int count;
    if (!read_list(reader, "units", FR_MAX_UNITS, &list, &count)) {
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
    if (!read_choice(reader->root, "to_move", fr_team_names, &team, reader->error)) {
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
        if (!get_row(rows, y, (size_t)cells->width, &text, reader->error)) {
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

static bool read_mapping(const NativeReader *reader, json_t *table, const json_t *given, fr_mapping *mapping) {
    fr_error *error = reader->error;
    for (void *field = json_object_iter(table); field; field = json_object_iter_next(table, field), mapping++) {
        mapping->kind = json_object_iter_key(field);
        const json_t *facts = json_object_get(given, mapping->kind);
        if (!fr_json_text(table, mapping->kind, &mapping->terrain, error) ||
            !read_cost(facts, "cost", &mapping->given.cost, error) ||
            (mapping->given.cost != 0 && !fr_check_step_cost(mapping->given.cost, error)) ||
            !fr_json_bool(facts, "opaque", &mapping->given.opaque, error)) {
            return false;
        }
        if (mapping->terrain && fr_names_find(reader->terrain_names, mapping->terrain) < 0) {
            return FAIL(error, "the mapping names \"%.200s\", which is not a terrain", mapping->terrain);
        }
    }
    return true;
}

static bool read_source(NativeReader *reader, json_t *object, const char *file) {
    fr_error *error = reader->error;
    Source source = {0};
    fr_map_source *described = &source.described;
    json_t *table = NULL;
    json_t *given = NULL;
    const char *checksum = "";
    const char *numbers = NULL;
    if (!fr_json_require(object, KEYS("path"), error) ||
        !fr_json_allow(object,
                       KEYS("path", "layer", "level", "origin", "checksum", "mapping", "given", "numbers", "revised"),
                       error) ||
        !fr_json_text(object, "numbers", &numbers, error) || !fr_json_bool(object, "revised", &source.revised, error) ||
        !fr_json_text(object, "path", &described->path, error) ||
        !fr_json_text(object, "layer", &described->layer, error) ||
        !fr_json_text(object, "level", &described->level, error) ||
        !fr_json_pair(object, "origin", &source.origin, error) || !fr_json_text(object, "checksum", &checksum, error) ||
        !fr_json_object(object, "mapping", &table, error) || !fr_json_object(object, "given", &given, error)) {
        return false;
    }
    if (numbers) {
        described->numbers = strcmp(numbers, "ids") == 0 ? FR_NUMBERS_IDS : FR_NUMBERS_COSTS;
        if (described->numbers == FR_NUMBERS_COSTS && strcmp(numbers, "costs") != 0) {
            return FAIL(error, "\"numbers\" must be costs or ids");
        }
    }
    source.checksum = strtoumax(checksum, NULL, 16);
    described->mapping_count = (int)json_object_size(table);
    fr_mapping *mapping = calloc((size_t)described->mapping_count + 1, sizeof *mapping);
    char path[FR_PATH_SIZE];
    const bool placed = fr_path_beside(path, file ? file : "/", described->path, error);
    described->mapping = mapping;
    described->path = path;
    const bool valid = placed && (mapping || FAIL_MEMORY(error)) && read_mapping(reader, table, given, mapping) &&
                       (!file || fr_state_set_source(&reader->state, &source, error));
    free(mapping);
    return valid;
}

static bool read_caption(NativeReader *reader) {
    const char *title = "";
    const char *note = "";
    return fr_json_text(reader->root, "title", &title, reader->error) &&
           fr_json_text(reader->root, "note", &note, reader->error) &&
           fr_state_set_caption(&reader->state, title, note, reader->error);
}

static bool read_state(NativeReader *reader, const char *path) {
    json_t *source = fr_json_get(reader->root, "source");
    return read_version(reader->root, &reader->version, reader->error) &&
           fr_json_allow(reader->root,
                         KEYS("frontier", "title", "note", "terrain", "rows", "start", "goal", "rules", "barriers",
                              "links", "unit_types", "units", "turn", "to_move", "fog", "scene", "settings", "source"),
                         reader->error) &&
           fr_json_require(reader->root, KEYS("terrain", "rows"), reader->error) && read_caption(reader) &&
           read_terrains(reader) && read_rows(reader) && read_marker(reader, "start", FR_START) &&
           read_marker(reader, "goal", FR_GOAL) && read_rules(reader) && read_passages(reader, PART_BARRIERS) &&
           read_passages(reader, PART_LINKS) && read_types(reader) && read_units(reader) && read_turn(reader) &&
           read_fog(reader) && (!source || read_source(reader, source, path) || FAIL_AT(reader->error, "source"));
}

static bool read_view(const json_t *root, fr_document *document, fr_error *error) {
    const char *scene = "";
    json_t *settings = NULL;
    bool valid = fr_json_text(root, "scene", &scene, error) && fr_document_set_scene(document, scene, error) &&
                 fr_json_object(root, "settings", &settings, error);
    for (void *field = json_object_iter(settings); valid && field; field = json_object_iter_next(settings, field)) {
        const char *name = json_object_iter_key(field);
        double value = 0;
        valid = fr_json_number(settings, name, &value, error) && fr_document_set_setting(document, name, value, error);
    }
    return valid;
}

fr_document *fr_read_native(Bytes text, const char *path, fr_error *error) {
    NativeReader reader = {.root = fr_json_parse(text, error), .error = error};
    fr_document *document =
        reader.root && read_state(&reader, path) ? fr_document_assemble(&reader.state, &reader.cells, error) : NULL;
    if (document && !read_view(reader.root, document, error)) {
        fr_document_destroy(document);
        document = NULL;
    }
    fr_state_release(&reader.state);
    fr_cells_release(&reader.cells);
    json_decref(reader.terrain_names);
    json_decref(reader.root);
    return document;
}
