// The command range.
#include "frontier/range.h"

#include "cli/commands.h"
#include "cli/output.h"

#include <stdio.h>
#include <stdlib.h>

// For a cell with no unit on it, when --unit names no type either.
static const fr_unit_type plain_type = {.move = 6 * FR_COST_ONE, .attack_min = 1, .attack_max = 1};

// The positions from which the unit can hit the cell of --target, cheapest first.
typedef struct Firing {
    bool is_asked;
    fr_point target;
    CliCells positions;
} Firing;

// A large unit on that cell may be hit on any of its own.
static fr_status find_firing(const fr_document *document, const fr_range *range, Firing *firing) {
    const fr_unit *there = cli_unit_on(document, firing->target);
    const int size = there ? fr_profile_body(there->type->profile).size : 1;
    const size_t most = fr_zone_count(fr_range_moves(range));
    firing->positions.items = calloc(most, sizeof(fr_point));
    if (!firing->positions.items) {
        return FR_OUT_OF_MEMORY;
    }
    firing->positions.count =
        fr_range_firing_positions(range, there ? there->at : firing->target, size, firing->positions.items, most);
    return FR_OK;
}

static void put_position(const char *lead, const fr_range *range, fr_point cell) {
    cli_open_cell(lead, cell);
    cli_put_cost(", ", fr_range_cost(range, cell));
    putchar(']');
}

static void print_json(const fr_range *range, const Firing *firing) {
    fputs("{\"move\": [", stdout);
    const char *separator = "";
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(fr_range_moves(range), &cursor, &cell); separator = ", ") {
        put_position(separator, range, cell);
    }
    cli_put_zone("],\n\"attack\": ", fr_range_attacks(range));
    fputs(firing->is_asked ? ",\n\"firing\": [" : "", stdout);
    for (size_t i = 0; i < firing->positions.count; i++) {
        put_position(i > 0 ? ", " : "", range, firing->positions.items[i]);
    }
    puts(firing->is_asked ? "]}" : "}");
}

static void print_firing(const fr_range *range, const Firing *firing) {
    if (firing->positions.count == 0) {
        printf("it cannot hit %d,%d this turn\n", firing->target.x, firing->target.y);
        return;
    }
    const fr_point best = firing->positions.items[0];
    printf("it can hit %d,%d from %zu of them (*); the cheapest is %d,%d, at %s\n", firing->target.x, firing->target.y,
           firing->positions.count, best.x, best.y, cli_rounded(fr_range_cost(range, best)).text);
}

static int reach_of(const fr_zone *zone, fr_point centre, int reach) {
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(zone, &cursor, &cell);) {
        reach = abs(cell.x - centre.x) > reach ? abs(cell.x - centre.x) : reach;
        reach = abs(cell.y - centre.y) > reach ? abs(cell.y - centre.y) : reach;
    }
    return reach;
}

static void print_text(const fr_document *document, const fr_unit *unit, const fr_range *range, const Firing *firing) {
    const fr_zone *moves = fr_range_moves(range);
    const fr_zone *attacks = fr_range_attacks(range);
    Picture picture;
    cli_picture_around(&picture, document, unit->at, reach_of(moves, unit->at, reach_of(attacks, unit->at, 0)) + 2);
    cli_picture_mark_zone(&picture, attacks, 'x');
    cli_picture_mark_zone(&picture, moves, 'o');
    cli_picture_mark_cells(&picture, firing->positions.items, firing->positions.count, '*');
    cli_picture_mark_units(&picture, document);
    cli_picture_mark(&picture, unit->at, '@');
    cli_picture_print(&picture);
    printf("with %s move points, @ can stop on %s (o) and hit %zu (x, where it cannot stop)\n",
           fr_cost_format(unit->type->move).text, cli_cell_count(fr_zone_count(moves)).text, fr_zone_count(attacks));
    if (firing->is_asked) {
        print_firing(range, firing);
    }
}

// The unit on the cell or a new one, with the changes that the options ask for.
static bool choose_unit(const CliCall *call, const fr_document *document, fr_unit *unit, fr_unit_type *type) {
    if (!cli_cell_or_marker(call, "at", document, FR_START, &unit->at)) {
        return false;
    }
    const fr_unit *there = cli_unit_on(document, unit->at);
    const fr_unit_def *named = cli_unit_type(call, document);
    *type = named ? named->type : there ? *there->type : plain_type;
    unit->type = type;
    unit->team = there ? there->team : 0;
    unit->at = there ? there->at : unit->at;
    if (!cli_cost(call, "move", 0, FR_MAX_MOVE, &type->move) || !cli_choice(call, "team", &unit->team)) {
        return false;
    }
    const fr_grid *grid = fr_document_grid(document);
    if (fr_profile_body(type->profile).size == 1 && fr_grid_cost(grid, type->profile, unit->at) == FR_BLOCKED) {
        cli_fail("%s: the unit at %d,%d cannot stand on %s, which is blocked to it", cli_operand(call, 0), unit->at.x,
                 unit->at.y, fr_document_terrains(document, NULL)[fr_grid_get(grid, unit->at)].name);
        return false;
    }
    return true;
}

static int show_range(const CliCall *call, const fr_document *document, fr_board *board) {
    fr_range_query query = {.board = board, .zone_of_control = fr_document_zone_of_control(document)};
    fr_unit_type type;
    Firing firing = {.is_asked = cli_value(call, "target")};
    if (!choose_unit(call, document, &query.unit, &type) ||
        !cli_cell(call, "target", fr_document_grid(document), &firing.target)) {
        return CLI_BAD_INPUT;
    }
    // The unit as the options change it takes the place of the one that stands there.
    fr_status status =
        cli_unit_on(document, query.unit.at) ? fr_board_copy_moved(board, board, query.unit.at, NULL) : FR_OK;
    fr_range *range = NULL;
    status = status == FR_OK ? fr_range_create(fr_document_grid(document), &range) : status;
    status = status == FR_OK ? fr_range_find(range, &query) : status;
    status = status == FR_OK && firing.is_asked ? find_firing(document, range, &firing) : status;
    if (status == FR_OK && cli_value(call, "json")) {
        print_json(range, &firing);
    } else if (status == FR_OK) {
        print_text(document, &query.unit, range, &firing);
    }
    free(firing.positions.items);
    fr_range_destroy(range);
    return status == FR_OK ? CLI_DONE : cli_fail_status(call, status);
}

static int find_range(const CliCall *call, fr_document *document) {
    return cli_with_board(call, document, show_range);
}

static int run_range(const CliCall *call) {
    return cli_with_map(call, find_range);
}

static const CliOption options[] = {{"at", "X,Y", "where the unit stands (default: the map's start)"},
                                    {"unit", "TYPE", "its type (default: its own)"},
                                    {"move", "N", "its move points (default: its type's, or 6)"},
                                    {"team", CLI_TEAMS, "its team (default: its own, or a)"},
                                    {"target", "X,Y", "also show where it can stand to hit this cell"},
                                    {0}};

const CliCommand cli_range = {"range", "MAP", "Show where a unit can move and attack", options, true, run_range};
