// The command info.
#include "cli/commands.h"
#include "cli/output.h"
#include "document/document.h"
#include "formats/native.h"

#include <stdio.h>

typedef struct TerrainCounts {
    const fr_terrain_def *terrains;
    int count;
    fr_cost costs[FR_MAX_TERRAINS];
    size_t cells[FR_MAX_TERRAINS];
    size_t passable;
} TerrainCounts;

static void count_terrains(TerrainCounts *counts, const fr_document *document, const fr_unit_def *type) {
    const fr_grid *grid = fr_document_grid(document);
    const int width = fr_grid_width(grid);
    for (int y = 0; y < fr_grid_height(grid); y++) {
        const uint16_t *row = fr_grid_row(grid, y);
        for (int x = 0; x < width; x++) {
            counts->cells[row[x]]++;
        }
    }
    counts->terrains = fr_document_terrains(document, &counts->count);
    for (int i = 0; i < counts->count; i++) {
        counts->costs[i] = type ? fr_unit_def_cost(type, &counts->terrains[i]) : counts->terrains[i].cost;
        counts->passable += counts->costs[i] == FR_BLOCKED ? 0 : counts->cells[i];
    }
}

// A plain square map says nothing of these.
static bool is_plain(const fr_document *document) {
    return fr_grid_tiling(fr_document_grid(document)) == FR_TILING_SQUARE &&
           count_of(&document->state, PART_BARRIERS) == 0 && count_of(&document->state, PART_LINKS) == 0;
}

// Nor does a map on which a fights b say anything of teams.
static bool has_teams(const fr_document *document) {
    bool found = false;
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        found |= fr_document_team_has_units(document, team) && (team > 1 || cli_side_of(document, team) != 1U << team);
    }
    return found;
}

static void put_teams(const fr_document *document) {
    const char *lead = ",\n\"teams\": [";
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        if (!fr_document_team_has_units(document, team)) {
            continue;
        }
        printf("%s{\"name\": \"%c\", \"allies\": [", lead, 'a' + team);
        const unsigned allies = cli_side_of(document, team) & ~(1U << team);
        for (int other = 0; other < FR_MAX_TEAMS; other++) {
            if (allies >> other & 1) {
                printf("\"%c\"%s", 'a' + other, allies >> (other + 1) ? ", " : "");
            }
        }
        fputs("]}", stdout);
        lead = ", ";
    }
    printf("], \"to_move\": \"%c\"", 'a' + fr_document_team_to_move(document));
}

static void print_teams(const fr_document *document) {
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        const unsigned allies = cli_side_of(document, team) & ~(1U << team);
        if (fr_document_team_has_units(document, team)) {
            printf("team %c%s is allied with %s\n", 'a' + team,
                   team == fr_document_team_to_move(document) ? ", to move," : "",
                   allies ? cli_teams_text(allies).text : "none");
        }
    }
}

static void print_json(const fr_document *document, const TerrainCounts *counts) {
    const fr_grid *grid = fr_document_grid(document);
    printf("{\"width\": %d, \"height\": %d, \"passable\": %zu, \"terrain\": [", fr_grid_width(grid),
           fr_grid_height(grid), counts->passable);
    for (int i = 0; i < counts->count; i++) {
        cli_put_text(i > 0 ? ",\n{\"name\": " : "\n{\"name\": ", counts->terrains[i].name);
        cli_put_text(", \"symbol\": ", counts->terrains[i].symbol);
        printf(", \"cost\": %s, \"opaque\": %s, \"cells\": %zu}",
               counts->costs[i] == FR_BLOCKED ? "\"blocked\"" : fr_cost_format(counts->costs[i]).text,
               counts->terrains[i].opaque ? "true" : "false", counts->cells[i]);
    }
    int units = 0;
    fr_document_units(document, &units);
    const fr_rules rules = fr_grid_rules(grid);
    printf("],\n\"diagonal\": \"%s\", \"corners\": \"%s\", \"units\": %d", fr_diagonal_names[rules.diagonal],
           fr_corner_names[rules.corners], units);
    if (!is_plain(document)) {
        printf(", \"grid\": \"%s\", \"barriers\": %d, \"links\": %d", fr_tiling_names[fr_grid_tiling(grid)],
               count_of(&document->state, PART_BARRIERS), count_of(&document->state, PART_LINKS));
    }
    if (rules.reach != FR_REACH_DIAMOND) {
        printf(", \"reach\": \"%s\"", fr_reach_names[rules.reach]);
    }
    if (has_teams(document)) {
        put_teams(document);
    }
    for (int marker = FR_START; marker <= FR_GOAL; marker++) {
        fr_point cell;
        if (fr_document_marker(document, (fr_marker)marker, &cell)) {
            printf(", \"%s\": [%d, %d]", marker == FR_START ? "start" : "goal", cell.x, cell.y);
        }
    }
    puts("}");
}

static void print_text(const fr_document *document, const TerrainCounts *counts) {
    const fr_grid *grid = fr_document_grid(document);
    Picture picture;
    cli_picture_whole(&picture, document);
    for (int marker = FR_START; marker <= FR_GOAL; marker++) {
        fr_point cell;
        if (fr_document_marker(document, (fr_marker)marker, &cell)) {
            cli_picture_mark(&picture, cell, marker == FR_START ? 'S' : 'G');
        }
    }
    cli_picture_mark_units(&picture, document);
    cli_picture_print(&picture);
    int units = 0;
    fr_document_units(document, &units);
    const fr_rules rules = fr_grid_rules(grid);
    printf("%d by %d cells, %zu passable; diagonals %s, corners %s; units: %d\n", fr_grid_width(grid),
           fr_grid_height(grid), counts->passable, fr_diagonal_names[rules.diagonal], fr_corner_names[rules.corners],
           units);
    if (!is_plain(document)) {
        printf("grid %s; barriers: %d; links: %d\n", fr_tiling_names[fr_grid_tiling(grid)],
               count_of(&document->state, PART_BARRIERS), count_of(&document->state, PART_LINKS));
    }
    if (rules.reach != FR_REACH_DIAMOND) {
        printf("reach %s\n", fr_reach_names[rules.reach]);
    }
    if (has_teams(document)) {
        print_teams(document);
    }
    for (int i = 0; i < counts->count; i++) {
        const fr_terrain_def *terrain = &counts->terrains[i];
        printf("  %-2s %-16s %7s %15s%s\n", terrain->symbol, terrain->name, fr_cost_format(counts->costs[i]).text,
               cli_cell_count(counts->cells[i]).text, terrain->opaque ? ", opaque" : "");
    }
}

static int describe(const CliCall *call, fr_document *document) {
    TerrainCounts counts = {0};
    count_terrains(&counts, document, cli_unit_type(call, document));
    (cli_value(call, "json") ? print_json : print_text)(document, &counts);
    return CLI_DONE;
}

static int run_info(const CliCall *call) {
    return cli_with_map(call, describe);
}

static const CliOption options[] = {{"unit", "TYPE", "show this unit type's costs"}, {0}};

const CliCommand cli_info = {"info", "MAP", "Show a map's size, terrains and rules", options, true, run_info};
