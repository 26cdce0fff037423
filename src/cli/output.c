#include "cli/output.h"

#include <jansson.h>
#include <stdio.h>

#ifdef _WIN32
#define putchar_unlocked _putchar_nolock
#endif

// Commands run on one thread, and the lock would cost more than the writing.
static void put(const char *text) {
    for (; *text; text++) {
        putchar_unlocked(*text);
    }
}

void cli_put_text(const char *lead, const char *text) {
    put(lead);
    json_t *value = text ? json_string(text) : json_null();
    json_dumpf(value, stdout, JSON_ENCODE_ANY);
    json_decref(value);
}

static fr_cost_text json_number_of(fr_cost cost) {
    return cost == FR_BLOCKED ? (fr_cost_text){"null"} : fr_cost_format(cost);
}

void cli_put_cost(const char *lead, fr_cost cost) {
    put(lead);
    put(json_number_of(cost).text);
}

void cli_open_cell(const char *lead, fr_point cell) {
    put(lead);
    cli_put_cost("[", cell.x * FR_COST_ONE);
    cli_put_cost(", ", cell.y * FR_COST_ONE);
}

void cli_put_cells(const char *lead, const fr_point *cells, size_t count) {
    put(lead);
    put("[");
    for (size_t i = 0; i < count; i++) {
        cli_open_cell(i > 0 ? ", " : "", cells[i]);
        put("]");
    }
    put("]");
}

void cli_put_zone(const char *lead, const fr_zone *zone) {
    put(lead);
    put("[");
    const char *separator = "";
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(zone, &cursor, &cell); separator = ", ") {
        cli_open_cell(separator, cell);
        put("]");
    }
    put("]");
}

void cli_put_table(const char *lead, const fr_grid *grid, CellValue *value, const void *context) {
    const int width = fr_grid_width(grid);
    // Most of a table of danger or influence repeats the cell before.
    fr_cost last = 0;
    fr_cost_text number = json_number_of(last);
    put(lead);
    for (int y = 0; y < fr_grid_height(grid); y++) {
        put(y > 0 ? ",\n" : "[\n");
        for (int x = 0; x < width; x++) {
            const fr_cost cost = value(context, (fr_point){x, y});
            if (cost != last) {
                number = json_number_of(cost);
                last = cost;
            }
            putchar_unlocked(x > 0 ? ',' : '[');
            put(number.text);
        }
        put("]");
    }
    put("]");
}

fr_cost_text cli_rounded(fr_cost cost) {
    const fr_cost unit = FR_COST_ONE / 10000;
    return fr_cost_format(cost == FR_BLOCKED ? cost : (cost + (cost < 0 ? -unit : unit) / 2) / unit * unit);
}

CountText cli_cell_count(size_t count) {
    CountText result;
    snprintf(result.text, sizeof result.text, "%zu cell%s", count, count == 1 ? "" : "s");
    return result;
}

TeamsText cli_teams_text(unsigned teams) {
    TeamsText result;
    size_t length = (size_t)snprintf(result.text, sizeof result.text, "%s", teams & (teams - 1) ? "teams " : "team ");
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        const unsigned later = teams >> (team + 1);
        if (teams >> team & 1) {
            const char *joint = later == 0 ? "" : later & (later - 1) ? ", " : " and ";
            length += (size_t)snprintf(result.text + length, sizeof result.text - length, "%c%s", 'a' + team, joint);
        }
    }
    return result;
}

unsigned cli_side_of(const fr_document *document, int team) {
    unsigned side = 1U << team;
    for (int other = 0; other < FR_MAX_TEAMS; other++) {
        if (fr_allied(fr_document_allies(document), team, other) && fr_document_team_has_units(document, other)) {
            side |= 1U << other;
        }
    }
    return side;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

void cli_picture_around(Picture *picture, const fr_document *document, fr_point centre, int reach) {
    const fr_grid *grid = fr_document_grid(document);
    const fr_point size = {fr_grid_width(grid), fr_grid_height(grid)};
    reach = size.x <= PICTURE_SIDE && size.y <= PICTURE_SIDE ? FR_MAX_SIDE : least(reach, FR_MAX_SIDE);
    picture->corner = (fr_point){centre.x - least(reach, centre.x), centre.y - least(reach, centre.y)};
    const int width = least(centre.x + reach + 1, size.x) - picture->corner.x;
    const int height = least(centre.y + reach + 1, size.y) - picture->corner.y;
    picture->cropped = width < size.x || height < size.y;
    picture->scale = ((width > height ? width : height) - 1) / PICTURE_SIDE + 1;
    picture->columns = (width - 1) / picture->scale + 1;
    picture->rows = (height - 1) / picture->scale + 1;
    const fr_terrain_def *terrains = fr_document_terrains(document, NULL);
    for (int row = 0; row < picture->rows; row++) {
        for (int column = 0; column < picture->columns; column++) {
            picture->text[row][column] = terrains[fr_grid_get(grid, cli_picture_cell(picture, column, row))].symbol[0];
        }
    }
}

void cli_picture_whole(Picture *picture, const fr_document *document) {
    cli_picture_around(picture, document, (fr_point){0, 0}, FR_MAX_SIDE);
}

fr_point cli_picture_cell(const Picture *picture, int column, int row) {
    return (fr_point){picture->corner.x + column * picture->scale, picture->corner.y + row * picture->scale};
}

void cli_picture_mark(Picture *picture, fr_point cell, char mark) {
    const int column = (cell.x - picture->corner.x) / picture->scale;
    const int row = (cell.y - picture->corner.y) / picture->scale;
    if (cell.x >= picture->corner.x && cell.y >= picture->corner.y && column < picture->columns &&
        row < picture->rows) {
        picture->text[row][column] = mark;
    }
}

void cli_picture_mark_cells(Picture *picture, const fr_point *cells, size_t count, char mark) {
    for (size_t i = 0; i < count; i++) {
        cli_picture_mark(picture, cells[i], mark);
    }
}

void cli_picture_mark_zone(Picture *picture, const fr_zone *zone, char mark) {
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(zone, &cursor, &cell);) {
        cli_picture_mark(picture, cell, mark);
    }
}

void cli_picture_mark_units(Picture *picture, const fr_document *document) {
    int count = 0;
    const fr_unit *units = fr_document_units(document, &count);
    for (int i = 0; i < count; i++) {
        const int size = fr_profile_body(units[i].type->profile).size;
        for (int j = 0; j < size * size; j++) {
            cli_picture_mark(picture, (fr_point){units[i].at.x + j % size, units[i].at.y + j / size},
                             (char)('A' + units[i].team));
        }
    }
}

void cli_picture_print(const Picture *picture) {
    for (int row = 0; row < picture->rows; row++) {
        printf("%.*s\n", picture->columns, picture->text[row]);
    }
    if (picture->cropped) {
        printf("(the part of the map from %d,%d)\n", picture->corner.x, picture->corner.y);
    }
    if (picture->scale > 1) {
        printf("(a character is %d by %d cells)\n", picture->scale, picture->scale);
    }
    putchar('\n');
}
