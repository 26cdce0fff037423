// The command field.
#include "frontier/field.h"

#include "cli/commands.h"
#include "cli/output.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_COLUMNS_OF_NUMBERS = 24 };

static fr_cost value_at(const void *search, fr_point cell) {
    return fr_field_value(search, cell);
}

typedef struct FieldSummary {
    size_t cells;
    fr_cost least, most;
} FieldSummary;

static FieldSummary measure(const fr_grid *grid, const fr_search *search) {
    FieldSummary summary = {0, FR_BLOCKED, INT64_MIN};
    for (int y = 0; y < fr_grid_height(grid); y++) {
        for (int x = 0; x < fr_grid_width(grid); x++) {
            const fr_cost value = fr_field_value(search, (fr_point){x, y});
            if (value != FR_BLOCKED) {
                summary.cells++;
                summary.least = value < summary.least ? value : summary.least;
                summary.most = value > summary.most ? value : summary.most;
            }
        }
    }
    return summary;
}

static bool is_avoided(const fr_field_query *query, fr_point cell) {
    bool avoided = false;
    for (size_t i = 0; i < query->avoid_count; i++) {
        avoided |= query->avoid[i].x == cell.x && query->avoid[i].y == cell.y;
    }
    return avoided;
}

static void print_obstacle(const fr_document *document, const fr_field_query *query, fr_point cell) {
    const int team = query->board ? fr_board_team_at(query->board, cell) : -1;
    const char letter[] = {(char)('A' + team), '\0'};
    const char *mark = fr_document_terrains(document, NULL)[fr_grid_get(fr_document_grid(document), cell)].symbol;
    printf(" %5s", team >= 0 ? letter : is_avoided(query, cell) ? "x" : mark);
}

static void print_numbers(const fr_document *document, const fr_field_query *query, const fr_search *search) {
    const fr_grid *grid = fr_document_grid(document);
    for (int y = 0; y < fr_grid_height(grid); y++) {
        for (int x = 0; x < fr_grid_width(grid); x++) {
            const fr_cost value = fr_field_value(search, (fr_point){x, y});
            if (value == FR_BLOCKED) {
                print_obstacle(document, query, (fr_point){x, y});
            } else {
                printf(" %5.4g", fr_cost_value(value));
            }
        }
        putchar('\n');
    }
    putchar('\n');
}

static void print_bands(const fr_document *document, const fr_search *search, FieldSummary summary) {
    const fr_cost band = (summary.most - summary.least) / 10 + 1;
    Picture picture;
    cli_picture_whole(&picture, document);
    for (int row = 0; row < picture.rows; row++) {
        for (int column = 0; column < picture.columns; column++) {
            const fr_cost value = fr_field_value(search, cli_picture_cell(&picture, column, row));
            if (value != FR_BLOCKED) {
                picture.text[row][column] = (char)('0' + (value - summary.least) / band);
            }
        }
    }
    cli_picture_print(&picture);
    fputs("0 is the lowest tenth and 9 the highest; ", stdout);
}

static void print_field(const CliCall *call, const fr_document *document, const fr_field_query *query,
                        const fr_search *search) {
    const fr_grid *grid = fr_document_grid(document);
    if (cli_value(call, "json")) {
        cli_put_table("{\"values\": ", grid, value_at, search);
        puts("}");
        return;
    }
    const FieldSummary summary = measure(grid, search);
    if (fr_grid_width(grid) <= MOST_COLUMNS_OF_NUMBERS) {
        print_numbers(document, query, search);
    } else {
        print_bands(document, search, summary);
    }
    printf("%s reached, with values from %s to %s\n", cli_cell_count(summary.cells).text,
           cli_rounded(summary.least).text, cli_rounded(summary.most).text);
}

// What keeps the mover out of a position of passable ground, or NULL.
static const char *obstacle_at(const fr_field_query *query, fr_point position) {
    const int size = fr_profile_body(query->unit ? query->unit->type->profile : query->profile).size;
    for (int i = 0; i < size * size; i++) {
        const fr_point cell = {position.x + i % size, position.y + i / size};
        const int team = query->unit ? fr_board_team_at(query->board, cell) : -1;
        if (team >= 0 && !fr_allied(fr_board_allies(query->board), query->unit->team, team)) {
            return "an enemy";
        }
        if (is_avoided(query, cell)) {
            return "--avoid";
        }
    }
    return NULL;
}

static void note_barred_goals(const fr_field_query *query) {
    for (size_t i = 0; query->direction == FR_FIELD_TO && i < query->source_count; i++) {
        const fr_point goal = query->sources[i].cell;
        if (obstacle_at(query, goal)) {
            fprintf(stderr, "frontier: note: %s blocks %d,%d, so nothing leads there; give --to the cells beside it\n",
                    obstacle_at(query, goal), goal.x, goal.y);
        }
    }
}

static bool check_sources(const char *option, const fr_document *document, const fr_profile *profile, CliCells cells) {
    const fr_grid *grid = fr_document_grid(document);
    for (size_t i = 0; i < cells.count; i++) {
        const fr_point cell = cells.items[i];
        if (fr_grid_cost(grid, profile, cell) != FR_BLOCKED) {
            continue;
        }
        const int size = fr_profile_body(profile).size;
        if (size > 1) {
            cli_fail("--%s %d,%d is blocked to a unit of %d by %d cells", option, cell.x, cell.y, size, size);
        } else {
            cli_fail("--%s %d,%d is on %s, which is blocked", option, cell.x, cell.y,
                     fr_document_terrains(document, NULL)[fr_grid_get(grid, cell)].name);
        }
        return false;
    }
    return true;
}

static int compute_and_print(const CliCall *call, const fr_document *document, fr_field_query query, CliCells cells) {
    fr_source *sources = calloc(cells.count, sizeof *sources);
    for (size_t i = 0; sources && i < cells.count; i++) {
        sources[i].cell = cells.items[i];
    }
    query.sources = sources;
    query.source_count = cells.count;
    fr_search *search = NULL;
    fr_status status = sources ? fr_search_create(fr_document_grid(document), &search) : FR_OUT_OF_MEMORY;
    status = status == FR_OK ? fr_field_compute(search, &query) : status;
    if (status == FR_OK && cli_value(call, "flee")) {
        status = fr_field_begin_flee(search, search);
        status = status == FR_OK ? fr_search_run(search) : status;
    }
    if (status == FR_OK) {
        print_field(call, document, &query, search);
        note_barred_goals(&query);
    }
    fr_search_destroy(search);
    free(sources);
    return status == FR_OK ? CLI_DONE : cli_fail_status(call, status);
}

// board is NULL without --at.
static int show_field(const CliCall *call, const fr_document *document, fr_board *board) {
    const fr_grid *grid = fr_document_grid(document);
    const char *option = cli_value(call, "to") ? "to" : cli_value(call, "flee") ? "flee" : "from";
    fr_field_query query = {.direction = cli_value(call, "to") ? FR_FIELD_TO : FR_FIELD_FROM,
                            .profile = cli_profile(call, document),
                            .board = board};
    CliCells sources = {0};
    CliCells avoided = {0};
    int result = CLI_BAD_INPUT;
    if (cli_unit_at(call, document, &query.unit) && cli_cells(call, option, grid, &sources) &&
        cli_cells(call, "avoid", grid, &avoided) &&
        check_sources(option, document, query.unit ? query.unit->type->profile : query.profile, sources)) {
        fr_point own = query.unit ? query.unit->at : (fr_point){0};
        query.avoid = avoided.items;
        query.avoid_count = avoided.count;
        result = compute_and_print(call, document, query, sources.count > 0 ? sources : (CliCells){&own, 1});
    }
    free(sources.items);
    free(avoided.items);
    return result;
}

static int make_field(const CliCall *call, fr_document *document) {
    const int given = !!cli_value(call, "from") + !!cli_value(call, "to") + !!cli_value(call, "flee");
    if (given > 1 || (given == 0 && !cli_value(call, "at"))) {
        return cli_fail("field needs one of --from, --to and --flee, and only one");
    }
    if (!cli_check_conflicts(call, (const CliConflict[]){{"at", "unit", "the unit there has its own type"}, {0}})) {
        return CLI_BAD_INPUT;
    }
    return cli_value(call, "at") ? cli_with_board(call, document, show_field) : show_field(call, document, NULL);
}

static const CliOption options[] = {
    {"from", "X,Y...", "the cost of walking from the nearest of these"},
    {"to", "X,Y...", "the cost of walking to the nearest of these"},
    {"flee", "X,Y...", "the field that leads away from these"},
    {"avoid", "X,Y...", "never enter these cells"},
    {"unit", "TYPE", "use this unit type's costs, size and flight"},
    {"at", "X,Y", "walk as the unit there, whose enemies block; by default, from where it stands"},
    {0}};

static int run_field(const CliCall *call) {
    return cli_with_map(call, make_field);
}

const CliCommand cli_field = {"field", "MAP", "Give every cell its cost from or to some cells",
                              options, true,  run_field};
