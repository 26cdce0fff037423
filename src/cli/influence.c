// The command influence.
#include "frontier/influence.h"

#include "cli/commands.h"
#include "cli/output.h"
#include "document/cost.h"

#include <math.h>
#include <stdio.h>

typedef struct TeamInfluence {
    int team;
    fr_influence *sides[2]; // the team with its allies, and its enemies
    fr_cost threshold;
} TeamInfluence;

static const char marks[] = {[FR_NEUTRAL] = '.', [FR_HELD_BY_A] = 'a', [FR_HELD_BY_B] = 'b', [FR_DISPUTED] = '='};

static fr_control control_at(const TeamInfluence *influence, fr_point cell) {
    return fr_influence_control(fr_influence_at(influence->sides[0], cell), fr_influence_at(influence->sides[1], cell),
                                influence->threshold);
}

static fr_cost influence_at(const void *influence, fr_point cell) {
    return fr_influence_at(influence, cell);
}

static void print_json(const fr_document *document, const TeamInfluence *influence) {
    const fr_grid *grid = fr_document_grid(document);
    cli_put_table("{\"a\": ", grid, influence_at, influence->sides[0]);
    cli_put_table(",\n\"b\": ", grid, influence_at, influence->sides[1]);
    fputs(",\n\"control\": [", stdout);
    for (int y = 0; y < fr_grid_height(grid); y++) {
        char row[FR_MAX_SIDE];
        for (int x = 0; x < fr_grid_width(grid); x++) {
            row[x] = marks[control_at(influence, (fr_point){x, y})];
        }
        printf("%s\n\"%.*s\"", y > 0 ? "," : "", fr_grid_width(grid), row);
    }
    puts("]}");
}

static void print_summary(const fr_document *document, int team, const size_t *cells) {
    const unsigned side = cli_side_of(document, team);
    unsigned enemies = 0;
    for (int other = 0; other < FR_MAX_TEAMS; other++) {
        enemies |= (unsigned)fr_document_team_has_units(document, other) << other & ~side;
    }
    // The marks a and b need explaining unless they are the teams' own letters.
    const bool is_a_against_b = side == 1 && (enemies | 2) == 2 && !fr_allied(fr_document_allies(document), 0, 1);
    if (is_a_against_b) {
        printf("team a holds %s and team b %zu", cli_cell_count(cells[FR_HELD_BY_A]).text, cells[FR_HELD_BY_B]);
    } else {
        printf("%s (a) held by %s, and %zu (b) by %s", cli_cell_count(cells[FR_HELD_BY_A]).text,
               cli_teams_text(side).text, cells[FR_HELD_BY_B], enemies ? cli_teams_text(enemies).text : "enemies");
    }
    printf("; %zu disputed (=), and %zu neutral\n", cells[FR_DISPUTED], cells[FR_NEUTRAL]);
}

static void print_text(const fr_document *document, const TeamInfluence *influence) {
    const fr_grid *grid = fr_document_grid(document);
    Picture picture;
    cli_picture_whole(&picture, document);
    size_t cells[sizeof marks] = {0};
    for (int y = 0; y < fr_grid_height(grid); y++) {
        for (int x = 0; x < fr_grid_width(grid); x++) {
            const fr_control control = control_at(influence, (fr_point){x, y});
            cells[control]++;
            if (control != FR_NEUTRAL) {
                cli_picture_mark(&picture, (fr_point){x, y}, marks[control]);
            }
        }
    }
    cli_picture_mark_units(&picture, document);
    cli_picture_print(&picture);
    print_summary(document, influence->team, cells);
}

// Shares are not whole hundredths, so this need not be either.
static bool read_threshold(const CliCall *call, fr_cost *threshold) {
    const char *value = cli_value(call, "threshold");
    double number = fr_cost_value(*threshold);
    if (value && (!fr_parse_number(value, &number) || number < 0 || number > 1e7)) {
        cli_fail("--threshold is %s, but must be a number from 0 to 10000000", value);
        return false;
    }
    *threshold = llround(number * FR_COST_ONE);
    return true;
}

static int find_influence(const CliCall *call, fr_document *document) {
    int count = 0;
    const fr_unit *units = fr_document_units(document, &count);
    fr_influence_query query = {.units = units,
                                .count = (size_t)count,
                                .allies = *fr_document_allies(document),
                                .radius = FR_DEFAULT_INFLUENCE_RADIUS};
    TeamInfluence influence = {.threshold = FR_DEFAULT_THRESHOLD};
    int combine = FR_COMBINE_SUM;
    if (!cli_cost(call, "radius", FR_COST(0.01), FR_MAX_INFLUENCE_RADIUS, &query.radius) ||
        !read_threshold(call, &influence.threshold) || !cli_choice(call, "combine", &combine) ||
        !cli_choice(call, "team", &influence.team)) {
        return CLI_BAD_INPUT;
    }
    query.combine = (fr_combine)combine;
    query.team = influence.team;
    fr_status status = FR_OK;
    for (int side = 0; status == FR_OK && side < 2; side++) {
        query.enemies = side == 1;
        status = fr_influence_create(fr_document_grid(document), &influence.sides[side]);
        status = status == FR_OK ? fr_influence_find(influence.sides[side], &query) : status;
    }
    if (status == FR_OK) {
        (cli_value(call, "json") ? print_json : print_text)(document, &influence);
    }
    fr_influence_destroy(influence.sides[0]);
    fr_influence_destroy(influence.sides[1]);
    return status == FR_OK ? CLI_DONE : cli_fail_status(call, status);
}

static int run_influence(const CliCall *call) {
    return cli_with_map(call, find_influence);
}

static const CliOption options[] = {
    {"team", CLI_TEAMS, "set this team and its allies (a) against its enemies (b) (default: a)"},
    {"radius", "N", "the path cost at which a unit's share fades to 0 (default: 8)"},
    {"combine", "sum|max|capped", "how the shares on a cell combine (default: sum)"},
    {"threshold", "T", "a lead smaller than this is disputed (default: 0.15)"},
    {0}};

const CliCommand cli_influence = {"influence", "MAP", "Show which side controls each cell",
                                  options,     true,  run_influence};
