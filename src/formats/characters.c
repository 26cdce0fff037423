// The two formats that draw a map with a character a cell: plain text, and the Moving AI benchmarks.
#include "document/cost.h"
#include "document/text.h"
#include "formats/import.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static const fr_terrain wall = {FR_BLOCKED, true};

typedef struct Legend {
    KindFacts (*facts_of)(char symbol);
    bool has_markers;
    bool has_spaces; // as cells, which also fill short rows
} Legend;

static KindFacts facts_in_text(char symbol) {
    if (symbol >= '1' && symbol <= '9') {
        return (KindFacts){.given = {(symbol - '0') * FR_COST_ONE, false}};
    }
    for (int i = 0; i < FR_STANDARD_TERRAINS; i++) {
        const fr_terrain_def *terrain = &fr_standard_terrains()[i];
        if (terrain->symbol[0] == symbol) {
            return (KindFacts){.given = {terrain->cost, terrain->opaque},
                               .label = i == FR_GROUND || i == FR_WALL ? NULL : terrain->name};
        }
    }
    return (KindFacts){0};
}

static KindFacts facts_in_moving_ai(char symbol) {
    if (strchr(".GS", symbol)) {
        return (KindFacts){.given = {FR_COST_ONE, false}};
    }
    if (strchr("@OT", symbol)) {
        return (KindFacts){.given = wall};
    }
    return symbol == 'W' ? (KindFacts){.given = {FR_BLOCKED, false}, .label = "deep water"} : (KindFacts){0};
}

typedef struct CharacterReader {
    fr_import *import;
    Legend legend;
    uint32_t ascii_tiles[256]; // 0 until the character is met, and always for the others
    Names *other_tiles;
} CharacterReader;

static uint32_t find_tile(CharacterReader *reader, const char *symbol, size_t width) {
    char name[5] = "";
    memcpy(name, symbol, width);
    const int known =
        width == 1 ? (int)reader->ascii_tiles[(unsigned char)name[0]] : fr_names_find(reader->other_tiles, name);
    if (known > 0) {
        return (uint32_t)known;
    }
    const bool is_space = name[0] == ' ' && reader->legend.has_spaces;
    const KindFacts facts = is_space ? (KindFacts){.alias = " "} : reader->legend.facts_of(name[0]);
    const uint32_t tile = fr_import_add_tile(
        reader->import, fr_import_kind(reader->import, is_space ? "space" : name, &facts), NO_PICTURE);
    if (width == 1) {
        reader->ascii_tiles[(unsigned char)name[0]] = tile;
        return tile;
    }
    return tile && fr_names_put(&reader->other_tiles, name, (int)tile, reader->import->error) ? tile : 0;
}

// For a character that is new, a marker, or longer than a byte. Returns its tile, or 0.
static uint32_t read_character(CharacterReader *reader, Bytes rest, fr_point cell, size_t *width) {
    fr_import *import = reader->import;
    *width = fr_utf8_width(rest.data, rest.size);
    if (*width == 0) {
        fr_error_set(import->error, "column %d is not UTF-8; save the file as UTF-8 text", cell.x + 1);
        return 0;
    }
    if (!reader->legend.has_markers || !strchr("S@G", rest.data[0])) {
        return find_tile(reader, rest.data, *width);
    }
    Marker *marker = &import->base.markers[rest.data[0] == 'G' ? FR_GOAL : FR_START];
    if (marker->placed) {
        fr_error_set(import->error, "a second %s in column %d; the first is at (%d, %d)",
                     rest.data[0] == 'G' ? "goal" : "start", cell.x + 1, marker->at.x, marker->at.y);
        return 0;
    }
    *marker = (Marker){true, cell};
    return find_tile(reader, ".", 1);
}

static int64_t count_characters(Bytes line) {
    int64_t count = 0;
    for (size_t at = 0; at < line.size; count++) {
        const size_t width = fr_utf8_width(line.data + at, line.size - at);
        at += width > 0 ? width : 1;
    }
    return count;
}

static bool read_row(CharacterReader *reader, Bytes line, int y, uint32_t *row) {
    const int columns = reader->import->width;
    size_t at = 0;
    int x = 0;
    for (; x < columns && at < line.size; x++) {
        size_t width = 1;
        row[x] = reader->ascii_tiles[(unsigned char)line.data[at]];
        if (row[x] == 0) {
            row[x] = read_character(reader, (Bytes){line.data + at, line.size - at}, (fr_point){x, y}, &width);
            if (row[x] == 0) {
                return false;
            }
        }
        at += width;
    }
    for (; x < columns && reader->legend.has_spaces; x++) {
        row[x] = find_tile(reader, " ", 1);
        if (row[x] == 0) {
            return false;
        }
    }
    return (x == columns && at == line.size) ||
           FAIL(reader->import->error, "the row has %lld cells, but the map is %d wide",
                (long long)count_characters(line), columns);
}

static Bytes cells_of(Bytes line, Legend legend) {
    while (legend.has_spaces && line.size > 0 && line.data[line.size - 1] == '\t') {
        line.size--;
    }
    return legend.has_spaces ? line : fr_trim_end(line);
}

static bool read_rows(fr_import *import, Lines *lines, Legend legend) {
    const Layer *layer = fr_import_add_layer(import, "");
    CharacterReader reader = {.import = import, .legend = legend};
    bool valid = layer != NULL;
    for (int y = 0; valid && y < import->height; y++) {
        Bytes line;
        if (fr_next_line(lines, &line)) {
            valid = read_row(&reader, cells_of(line, legend), y, layer->cells + (size_t)y * (size_t)import->width) ||
                    FAIL_AT(import->error, "line %d", lines->number);
        } else {
            valid = FAIL(import->error, "the file is cut off after line %d, with %d of its %d rows", lines->number, y,
                         import->height);
        }
    }
    json_decref(reader.other_tiles);
    return valid;
}

static bool has_inner_space(Lines lines) {
    for (Bytes line; fr_next_filled_line(&lines, &line);) {
        if (memchr(line.data, ' ', line.size)) {
            return true;
        }
    }
    return false;
}

bool fr_read_text_map(fr_import *import, Bytes text) {
    if (!fr_start_text(&text, import->error)) {
        return false;
    }
    Lines scout = {.rest = text};
    Lines rows = scout;
    const Legend legend = {facts_in_text, true, has_inner_space(scout)};
    int64_t width = 0;
    int last = 0;
    for (Bytes line; fr_next_line(&scout, &line);) {
        line = cells_of(line, legend);
        if (line.size > 0) {
            const int64_t cells = last == 0 || legend.has_spaces ? count_characters(line) : 0;
            width = cells > width ? cells : width;
            last = scout.number;
        } else if (last == 0) {
            rows = scout;
        }
    }
    import->revised = legend.has_spaces;
    return fr_import_set_size(import, width, last - rows.number) && read_rows(import, &rows, legend) &&
           (!legend.has_spaces || fr_import_note(import, "read spaces as cells, which makes the map %d by %d",
                                                 import->width, import->height));
}

static bool read_side(const char *line, const char *key, double *side) {
    const size_t length = strlen(key);
    return strncasecmp(line, key, length) == 0 && fr_parse_number(line + length + strspn(line + length, " \t"), side) &&
           *side == floor(*side) && fabs(*side) < 1e18;
}

static bool read_header(fr_import *import, Lines *lines) {
    double width = NAN;
    double height = NAN;
    for (Bytes line; fr_next_filled_line(lines, &line);) {
        char text[64] = "";
        memcpy(text, line.data, line.size < sizeof text ? line.size : sizeof text - 1);
        const char *words = text + strspn(text, " \t");
        if (strcasecmp(words, "map") == 0) {
            return isnan(width) || isnan(height) ? FAIL(import->error, "line %d: the header gives no %s", lines->number,
                                                        isnan(width) ? "width" : "height")
                                                 : fr_import_set_size(import, (int64_t)width, (int64_t)height);
        }
        if (strncasecmp(words, "type", strlen("type")) != 0 && !read_side(words, "width", &width) &&
            !read_side(words, "height", &height)) {
            return FAIL(import->error,
                        "line %d: a Moving AI map starts with \"type octile\", \"height N\", \"width N\" and \"map\", "
                        "not \"%.20s\"",
                        lines->number, words);
        }
    }
    return FAIL(import->error, "the file is cut off in its header, after line %d", lines->number);
}

bool fr_read_moving_ai(fr_import *import, Bytes text) {
    if (!fr_start_text(&text, import->error)) {
        return false;
    }
    Lines lines = {.rest = text};
    if (!read_header(import, &lines) || !read_rows(import, &lines, (Legend){facts_in_moving_ai, false, false})) {
        return false;
    }
    import->base.rules = (fr_rules){.diagonal = FR_DIAGONAL_SQRT2, .corners = FR_CORNERS_STRICT};
    Bytes extra;
    return !fr_next_filled_line(&lines, &extra) ||
           FAIL(import->error, "line %d: there are more rows than the header's %d", lines.number, import->height);
}
