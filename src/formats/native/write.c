// jansson spells the strings and the reals. The layout is ours: a line for each terrain, row and unit, so that files
// read and diff well, and no tree is built for a large map.
#include "formats/native.h"

#include "document/document.h"
#include "document/passages.h"
#include "document/text.h"
#include "formats/json.h"
#include "os/path.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct Output {
    FILE *stream;
    const fr_document *document;
    const State *state;
    int version;
    bool out_of_memory;
} Output;

static const char *spell(bool value) {
    return value ? "true" : "false";
}

// Each of these first writes the text that leads up to the value.

static void put_text(Output *out, const char *lead, const char *text) {
    fputs(lead, out->stream);
    json_t *value = text ? json_string(text) : json_null();
    out->out_of_memory |= json_dumpf(value, out->stream, JSON_ENCODE_ANY) != 0 && !ferror(out->stream);
    json_decref(value);
}

static void put_cost(const Output *out, const char *lead, fr_cost cost) {
    const char *quote = cost == FR_BLOCKED ? "\"" : "";
    fprintf(out->stream, "%s%s%s%s", lead, quote, fr_cost_format(cost).text, quote);
}

static void put_pair(const Output *out, const char *lead, fr_point pair) {
    fprintf(out->stream, "%s[%d, %d]", lead, pair.x, pair.y);
}

// 15 digits where they read back exactly, so that 0.15 is not written 0.14999999999999999.
static void put_real(Output *out, const char *lead, double number) {
    char text[64];
    json_t *value = json_real(number);
    size_t length = json_dumpb(value, text, sizeof text, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_t *back = json_loadb(text, length, JSON_DECODE_ANY, NULL);
    if (!json_equal(value, back)) {
        length = json_dumpb(value, text, sizeof text, JSON_ENCODE_ANY);
    }
    out->out_of_memory |= length == 0;
    fprintf(out->stream, "%s%.*s", lead, (int)length, text);
    json_decref(back);
    json_decref(value);
}

static void start_line(const Output *out, int index, int depth) {
    fprintf(out->stream, "%s\n%*s", index > 0 ? "," : "", 2 * depth, "");
}

static void put_terrains(Output *out) {
    fputs(",\n  \"terrain\": [", out->stream);
    for (int i = 0; i < count_of(out->state, PART_TERRAINS); i++) {
        const fr_terrain_def *terrain = &terrains_of(out->state)[i];
        start_line(out, i, 2);
        put_text(out, "{\"name\": ", terrain->name);
        put_text(out, ", \"symbol\": ", terrain->symbol);
        put_cost(out, ", \"cost\": ", terrain->cost);
        fprintf(out->stream, "%s, \"color\": \"#%06" PRIx32 "\"}", terrain->opaque ? ", \"opaque\": true" : "",
                terrain->color);
    }
    fputs("\n  ]", out->stream);
}

static void put_rows(Output *out) {
    const fr_grid *grid = fr_document_grid(out->document);
    const fr_terrain_def *terrains = terrains_of(out->state);
    const int width = fr_grid_width(grid);
    fputs(",\n  \"rows\": [", out->stream);
    for (int y = 0; y < fr_grid_height(grid); y++) {
        const uint16_t *row = fr_grid_row(grid, y);
        char line[2 * FR_MAX_SIDE + 1];
        char *end = line;
        for (int x = 0; x < width; x++) {
            for (const char *symbol = terrains[row[x]].symbol; *symbol; symbol++) {
                *end++ = *symbol;
            }
        }
        *end = '\0';
        start_line(out, y, 2);
        put_text(out, "", line);
    }
    fputs("\n  ]", out->stream);
}

// The pair, and each further team that is allied with all before it.
static unsigned widest_group(const fr_allies *allies, int first, int second) {
    unsigned group = 1U << first | 1U << second;
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        bool fits = true;
        for (int member = 0; member < FR_MAX_TEAMS; member++) {
            fits &= !(group >> member & 1) || fr_allied(allies, team, member);
        }
        group |= (unsigned)fits << team;
    }
    return group;
}

static void put_group(const Output *out, unsigned group, fr_allies *written) {
    int teams[FR_MAX_TEAMS];
    size_t count = 0;
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        if (group >> team & 1) {
            fprintf(out->stream, "%s\"%s\"", count > 0 ? ", " : "[", fr_team_names[team]);
            teams[count++] = team;
        }
    }
    fputs("]", out->stream);
    fr_allies_add(written, teams, count);
}

static void put_allies(const Output *out) {
    const fr_allies *allies = &out->state->allies;
    fr_allies written = {0};
    for (int a = 0; a < FR_MAX_TEAMS; a++) {
        for (int b = a + 1; b < FR_MAX_TEAMS; b++) {
            if (fr_allied(allies, a, b) && !fr_allied(&written, a, b)) {
                fputs(fr_allied_pairs(&written) ? ", " : ",\n            \"allies\": [", out->stream);
                put_group(out, widest_group(allies, a, b), &written);
            }
        }
    }
    fputs(fr_allied_pairs(&written) ? "]" : "", out->stream);
}

static void put_rules(const Output *out) {
    const State *state = out->state;
    if (state->markers[FR_START].placed) {
        put_pair(out, ",\n  \"start\": ", state->markers[FR_START].at);
    }
    if (state->markers[FR_GOAL].placed) {
        put_pair(out, ",\n  \"goal\": ", state->markers[FR_GOAL].at);
    }
    fputs(",\n  \"rules\": {", out->stream);
    if (out->version > 1) {
        fprintf(out->stream, "\"grid\": \"%s\", ", fr_tiling_names[state->tiling]);
    }
    if (out->version > 1 && state->tiling == FR_TILING_SQUARE) {
        fprintf(out->stream, "\"reach\": \"%s\", ", fr_reach_names[state->rules.reach]);
    }
    fprintf(out->stream, "\"diagonal\": \"%s\", \"corners\": \"%s\", \"zone_of_control\": %s",
            fr_diagonal_names[state->rules.diagonal], fr_corner_names[state->rules.corners],
            spell(state->zone_of_control));
    put_allies(out);
    fputs("}", out->stream);
}

static void put_passages(const Output *out, Part part, const char *key) {
    if (count_of(out->state, part) == 0) {
        return;
    }
    fprintf(out->stream, ",\n  \"%s\": [", key);
    for (int i = 0; i < count_of(out->state, part); i++) {
        const Passage *passage = &passages_of(out->state, part)[i];
        start_line(out, i, 2);
        put_pair(out, "{\"from\": ", passage->from);
        put_pair(out, ", \"to\": ", passage->to);
        if (part == PART_LINKS) {
            put_cost(out, ", \"cost\": ", passage->cost);
        }
        fputs(passage->one_way ? ", \"one_way\": true}" : "}", out->stream);
    }
    fputs("\n  ]", out->stream);
}

static void put_types(Output *out) {
    fputs(",\n  \"unit_types\": [", out->stream);
    for (int i = 0; i < count_of(out->state, PART_TYPES); i++) {
        const fr_unit_def *def = &types_of(out->state)[i];
        start_line(out, i, 2);
        put_text(out, "{\"name\": ", def->name);
        put_cost(out, ", \"move\": ", def->type.move);
        put_pair(out, ", \"attack\": ", (fr_point){def->type.attack_min, def->type.attack_max});
        fprintf(out->stream, ", \"move_and_fire\": %s, \"vision\": %d", spell(!def->type.fires_in_place),
                def->type.vision);
        put_cost(out, ",\n     \"strength\": ", def->type.strength);
        put_cost(out, ", \"damage\": ", def->type.damage);
        put_cost(out, ", \"healing\": ", def->type.healing);
        if (out->version > 1) {
            fprintf(out->stream, ", \"size\": %d, \"flies\": %s, \"needs_sight\": %s", def->body.size,
                    spell(def->body.flies), spell(def->type.needs_sight));
        }
        fputs(", \"costs\": {", out->stream);
        for (int j = 0; j < def->cost_count; j++) {
            put_text(out, j > 0 ? ", " : "", def->costs[j].terrain);
            put_cost(out, ": ", def->costs[j].cost);
        }
        fputs("}}", out->stream);
    }
    fputs("\n  ]", out->stream);
}

static void put_units(Output *out) {
    fputs(",\n  \"units\": [", out->stream);
    for (int i = 0; i < count_of(out->state, PART_UNITS); i++) {
        const Unit *unit = &units_of(out->state)[i];
        start_line(out, i, 2);
        put_text(out, "{\"type\": ", types_of(out->state)[unit->type].name);
        put_text(out, ", \"team\": ", fr_team_names[unit->team]);
        put_pair(out, ", \"at\": ", unit->at);
        fputs(unit->moved ? ", \"moved\": true}" : "}", out->stream);
    }
    fprintf(out->stream, "\n  ],\n  \"turn\": %d", out->state->turn);
    const int team = fr_state_team_out_of_turn(out->state);
    if (team >= 0) {
        put_text(out, ",\n  \"to_move\": ", fr_team_names[team]);
    }
}

static void put_seen(const Output *out, const fr_zone *seen) {
    for (int y = 0; y < seen->height; y++) {
        char line[FR_MAX_SIDE];
        for (int x = 0; x < seen->width; x++) {
            line[x] = fr_zone_has(seen, (fr_point){x, y}) ? '1' : '0';
        }
        start_line(out, y, 3);
        fprintf(out->stream, "\"%.*s\"", seen->width, line);
    }
}

static void put_fog(const Output *out) {
    int written = 0;
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        const fr_zone seen = fr_document_fog(out->document, team);
        if (seen.words) {
            fputs(written == 0 ? ",\n  \"fog\": {" : "", out->stream);
            start_line(out, written++, 2);
            fprintf(out->stream, "\"%s\": [", fr_team_names[team]);
            put_seen(out, &seen);
            fputs("\n    ]", out->stream);
        }
    }
    fputs(written > 0 ? "\n  }" : "", out->stream);
}

static void put_view(Output *out) {
    const fr_document *document = out->document;
    if (document->scene[0] != '\0') {
        put_text(out, ",\n  \"scene\": ", document->scene);
    }
    for (int i = 0; i < document->settings.count; i++) {
        fputs(i == 0 ? ",\n  \"settings\": {" : "", out->stream);
        start_line(out, i, 2);
        put_text(out, "", document->settings.items[i].name);
        put_real(out, ": ", document->settings.items[i].value);
    }
    fputs(document->settings.count > 0 ? "\n  }" : "", out->stream);
}

static void put_mapping(Output *out, const fr_map_source *source) {
    fputs(",\n    \"mapping\": {", out->stream);
    for (int i = 0; i < source->mapping_count; i++) {
        start_line(out, i, 3);
        put_text(out, "", source->mapping[i].kind);
        put_text(out, ": ", source->mapping[i].terrain);
    }
    fputs("\n    },\n    \"given\": {", out->stream);
    for (int i = 0, written = 0; i < source->mapping_count; i++) {
        const fr_mapping *entry = &source->mapping[i];
        if (entry->given.cost != 0) {
            start_line(out, written++, 3);
            put_text(out, "", entry->kind);
            put_cost(out, ": {\"cost\": ", entry->given.cost);
            fputs(entry->given.opaque ? ", \"opaque\": true}" : "}", out->stream);
        }
    }
    fputs("\n    }", out->stream);
}

static void put_source(Output *out, const Source *source, const char *file) {
    char path[FR_PATH_SIZE];
    fr_path_between(path, file, source->described.path);
    // JSON cannot hold a name that is not UTF-8. Losing the link to the source is better than losing the save.
    fr_utf8_repair(path);
    put_text(out, ",\n  \"source\": {\n    \"path\": ", path);
    if (source->described.layer) {
        put_text(out, ",\n    \"layer\": ", source->described.layer);
    }
    if (source->described.level) {
        put_text(out, ",\n    \"level\": ", source->described.level);
    }
    if (source->described.numbers != FR_NUMBERS_AUTO) {
        put_text(out, ",\n    \"numbers\": ", source->described.numbers == FR_NUMBERS_IDS ? "ids" : "costs");
    }
    if (source->revised) {
        fputs(",\n    \"revised\": true", out->stream);
    }
    if (source->origin.x != 0 || source->origin.y != 0) {
        put_pair(out, ",\n    \"origin\": ", source->origin);
    }
    fprintf(out->stream, ",\n    \"checksum\": \"%016" PRIx64 "\"", source->checksum);
    put_mapping(out, &source->described);
    fputs("\n  }", out->stream);
}

static bool has_teams_of_version_2(const State *state) {
    bool has_more_fog = false;
    for (int team = 2; team < FR_MAX_TEAMS; team++) {
        has_more_fog |= count_of(state, fog_part(team)) > 0;
    }
    return has_more_fog || fr_state_teams(state) >> 2 || fr_allied_pairs(&state->allies) ||
           fr_state_team_out_of_turn(state) >= 0;
}

// A map that uses nothing new stays readable by older programs.
static int oldest_version(const State *state) {
    const Source *source = source_of(state);
    bool is_new = count_of(state, PART_CAPTION) || count_of(state, PART_BARRIERS) || count_of(state, PART_LINKS) ||
                  state->tiling != FR_TILING_SQUARE || state->rules.reach != FR_REACH_DIAMOND ||
                  has_teams_of_version_2(state) ||
                  (source && (source->revised || source->described.numbers != FR_NUMBERS_AUTO));
    for (const fr_unit_def *def = types_of(state); def < types_of(state) + count_of(state, PART_TYPES); def++) {
        is_new |= def->type.needs_sight || def->body.size > 1 || def->body.flies != fr_flies_in_version_1(def->name);
    }
    return is_new ? 2 : 1;
}

static void put_caption(Output *out) {
    if (fr_document_title(out->document)[0]) {
        put_text(out, ",\n  \"title\": ", fr_document_title(out->document));
    }
    if (fr_document_note(out->document)[0]) {
        put_text(out, ",\n  \"note\": ", fr_document_note(out->document));
    }
}

bool fr_write_native(FILE *stream, const fr_document *document, const char *path, fr_error *error) {
    Output out = {
        .stream = stream, .document = document, .state = &document->state, .version = oldest_version(&document->state)};
    fprintf(stream, "{\n  \"frontier\": %d", out.version);
    put_caption(&out);
    put_terrains(&out);
    put_rows(&out);
    put_rules(&out);
    put_passages(&out, PART_BARRIERS, "barriers");
    put_passages(&out, PART_LINKS, "links");
    put_types(&out);
    put_units(&out);
    put_fog(&out);
    put_view(&out);
    if (source_of(out.state)) {
        put_source(&out, source_of(out.state), path);
    }
    fputs("\n}\n", stream);
    return !out.out_of_memory || FAIL_MEMORY(error);
}
