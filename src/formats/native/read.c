// Reads the file as a whole, and the map itself: its terrains, cells, rules and passages.
#include "formats/native/reader.h"

#include "document/check.h"
#include "document/passages.h"
#include "document/text.h"

#include <stdlib.h>
#include <string.h>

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
    if (!fr_json_require(object, KEYS("name"), error) || !fr_native_name(object, name, "a terrain", error)) {
        return FAIL_AT(error, "terrain %d", index + 1);
    }
    fr_terrain given = {0};
    bool valid = fr_json_allow(object, KEYS("name", "symbol", "cost", "opaque", "color"), error) &&
                 fr_json_require(object, KEYS("symbol", "cost"), error) &&
                 fr_native_cost(object, "cost", &given.cost, error) &&
                 fr_json_bool(object, "opaque", &given.opaque, error);
    terrains[index] = fr_terrain_make(name, given.cost, given.opaque);
    valid = valid && fr_json_color(object, "color", &terrains[index].color, error) &&
            read_symbol(reader, object, terrains, index) && fr_names_put(&reader->terrain_names, name, index, error);
    return valid || FAIL_AT(error, "terrain \"%s\"", name);
}

static bool read_terrains(NativeReader *reader) {
    json_t *list;
    int count;
    if (!fr_native_list(reader, "terrain", FR_MAX_TERRAINS, &list, &count)) {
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
        if (!fr_native_row(rows, y, width * step, &text, reader->error) || !read_row(reader, text, y, step)) {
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
        if (!fr_native_match_choice(json_array_get(group, i), "team", fr_team_names, &team, error)) {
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
        fr_native_choice(rules, "grid", fr_tiling_names, &tiling, error) &&
        fr_native_choice(rules, "diagonal", fr_diagonal_names, &diagonal, error) &&
        fr_native_choice(rules, "corners", fr_corner_names, &corners, error) &&
        fr_native_choice(rules, "reach", fr_reach_names, &reach, error) &&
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
           fr_native_cost(object, "cost", &passage->cost, error) &&
           fr_json_bool(object, "one_way", &passage->one_way, error);
}

static bool read_passages(NativeReader *reader, Part part) {
    const bool is_link = part == PART_LINKS;
    json_t *list;
    int count;
    if (!fr_native_list(reader, is_link ? "links" : "barriers", is_link ? FR_MAX_LINKS : FR_MAX_BARRIERS, &list,
                        &count)) {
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
           read_passages(reader, PART_LINKS) && fr_native_read_units(reader) &&
           (!source || fr_native_read_source(reader, source, path) || FAIL_AT(reader->error, "source"));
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
