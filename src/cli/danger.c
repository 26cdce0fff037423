// The command danger.
#include "cli/commands.h"
#include "cli/output.h"
#include "frontier/range.h"

#include <stdio.h>

// The enemies that can hit the cell of --on, as indices of the map's units.
typedef struct Threats {
    bool is_asked;
    fr_point cell;
    size_t units[FR_MAX_UNITS], count;
} Threats;

static fr_status find_threats(fr_danger *danger, fr_danger_query query, Threats *threats) {
    query.target = &threats->cell;
    const fr_status status = fr_danger_find(danger, &query);
    const size_t *units = fr_danger_threats(danger, &threats->count);
    for (size_t i = 0; i < threats->count; i++) {
        threats->units[i] = units[i];
    }
    return status;
}

static fr_cost danger_at(const void *danger, fr_point cell) {
    return fr_danger_at(danger, cell) * FR_COST_ONE;
}

static void print_json(const fr_document *document, const fr_danger *danger, const Threats *threats) {
    cli_put_table("{\"values\": ", fr_document_grid(document), danger_at, danger);
    fputs(threats->is_asked ? ",\n\"threats\": [" : "", stdout);
    for (size_t i = 0; i < threats->count; i++) {
        const fr_unit *unit = &fr_document_units(document, NULL)[threats->units[i]];
        cli_put_text(i > 0 ? ", {\"type\": " : "{\"type\": ", cli_type_name(document, threats->units[i]));
        printf(", \"team\": \"%c\", \"at\": [%d, %d]}", 'a' + unit->team, unit->at.x, unit->at.y);
    }
    puts(threats->is_asked ? "]}" : "}");
}

static void print_threats(const fr_document *document, const Threats *threats) {
    printf("%d,%d can be hit by%s\n", threats->cell.x, threats->cell.y, threats->count > 0 ? ":" : " no enemy");
    for (size_t i = 0; i < threats->count; i++) {
        const fr_unit *unit = &fr_document_units(document, NULL)[threats->units[i]];
        printf("  team %c's %s at %d,%d\n", 'a' + unit->team, cli_type_name(document, threats->units[i]), unit->at.x,
               unit->at.y);
    }
}

static void print_text(const fr_document *document, const fr_danger *danger, const fr_danger_query *query,
                       const Threats *threats) {
    const fr_grid *grid = fr_document_grid(document);
    Picture picture;
    cli_picture_whole(&picture, document);
    size_t cells = 0;
    for (int y = 0; y < fr_grid_height(grid); y++) {
        for (int x = 0; x < fr_grid_width(grid); x++) {
            const int count = fr_danger_at(danger, (fr_point){x, y});
            if (count > 0) {
                cli_picture_mark(&picture, (fr_point){x, y}, (char)(count > 9 ? '+' : '0' + count));
                cells++;
            }
        }
    }
    cli_picture_mark_units(&picture, document);
    if (query->lifted) {
        cli_picture_mark(&picture, query->lifted->at, '@');
    }
    cli_picture_print(&picture);
    printf("%steam %c can be hit on %s; a digit is by how many enemies\n",
           query->lifted ? "with @ lifted off the board, " : "", 'a' + query->team, cli_cell_count(cells).text);
    if (threats->is_asked) {
        print_threats(document, threats);
    }
}

// The team in danger, and with --at the unit of it that is about to move.
static bool choose_endangered(const CliCall *call, const fr_document *document, fr_danger_query *query) {
    if (!cli_choice(call, "team", &query->team) || !cli_unit_at(call, document, &query->lifted)) {
        return false;
    }
    const fr_unit *unit = query->lifted;
    if (unit && cli_value(call, "team") && query->team != unit->team) {
        cli_fail("--team: the unit --at %s is of team %c", cli_value(call, "at"), 'a' + unit->team);
        return false;
    }
    query->team = unit ? unit->team : query->team;
    return true;
}

static int show_danger(const CliCall *call, const fr_document *document, fr_board *board) {
    const fr_grid *grid = fr_document_grid(document);
    fr_danger_query query = {.board = board, .zone_of_control = fr_document_zone_of_control(document)};
    Threats threats = {.is_asked = cli_value(call, "on")};
    if (!choose_endangered(call, document, &query) || !cli_cell(call, "on", grid, &threats.cell)) {
        return CLI_BAD_INPUT;
    }
    fr_danger *danger = NULL;
    fr_status status = fr_danger_create(grid, &danger);
    status = status == FR_OK && threats.is_asked ? find_threats(danger, query, &threats) : status;
    status = status == FR_OK ? fr_danger_find(danger, &query) : status;
    if (status == FR_OK && cli_value(call, "json")) {
        print_json(document, danger, &threats);
    } else if (status == FR_OK) {
        print_text(document, danger, &query, &threats);
    }
    fr_danger_destroy(danger);
    return status == FR_OK ? CLI_DONE : cli_fail_status(call, status);
}

static int find_danger(const CliCall *call, fr_document *document) {
    return cli_with_board(call, document, show_danger);
}

static int run_danger(const CliCall *call) {
    return cli_with_map(call, find_danger);
}

static const CliOption options[] = {{"team", CLI_TEAMS, "the team in danger (default: a)"},
                                    {"at", "X,Y", "the unit in danger, which is lifted off the board"},
                                    {"on", "X,Y", "also name the enemies that can hit this cell"},
                                    {0}};

const CliCommand cli_danger = {"danger", "MAP", "Count the enemies that can hit each cell", options, true, run_danger};
