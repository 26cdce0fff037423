// The command fov.
#include "cli/commands.h"
#include "cli/output.h"
#include "frontier/sight.h"

#include <limits.h>
#include <stdio.h>

static void hide_unseen(Picture *picture, const fr_zone *visible) {
    for (int row = 0; row < picture->rows; row++) {
        for (int column = 0; column < picture->columns; column++) {
            if (!fr_zone_has(visible, cli_picture_cell(picture, column, row))) {
                picture->text[row][column] = ' ';
            }
        }
    }
}

static void print_json(const fr_zone *visible) {
    cli_put_zone("{\"visible\": ", visible);
    puts("}");
}

static fr_status show_viewer(const CliCall *call, const fr_document *document, const fr_sight_query *query,
                             fr_sight *sight) {
    const fr_status status = fr_sight_find(sight, query);
    const fr_zone *visible = fr_sight_zone(sight);
    if (status == FR_OK && cli_value(call, "json")) {
        print_json(visible);
    } else if (status == FR_OK) {
        Picture picture;
        cli_picture_around(&picture, document, query->viewer, query->radius);
        hide_unseen(&picture, visible);
        cli_picture_mark(&picture, query->viewer, '@');
        cli_picture_print(&picture);
        printf("@ sees %s within radius %d\n", cli_cell_count(fr_zone_count(visible)).text, query->radius);
    }
    return status;
}

static fr_status show_team(const CliCall *call, const fr_document *document, int team, const fr_sight_query *like,
                           fr_sight *sight) {
    int count = 0;
    const fr_unit *units = fr_document_units(document, &count);
    const fr_fog_query query = {.units = units,
                                .count = (size_t)count,
                                .team = team,
                                .algorithm = like->algorithm,
                                .shape = like->shape,
                                .allies = *fr_document_allies(document)};
    fr_fog *fog = NULL;
    fr_status status = fr_fog_create(fr_document_grid(document), &fog);
    status = status == FR_OK ? fr_fog_update(sight, &query, fog) : status;
    if (status == FR_OK && cli_value(call, "json")) {
        print_json(&fog->visible);
    } else if (status == FR_OK) {
        Picture picture;
        cli_picture_whole(&picture, document);
        cli_picture_mark_units(&picture, document);
        hide_unseen(&picture, &fog->visible);
        cli_picture_print(&picture);
        printf("%s in sight of %s\n", cli_cell_count(fr_zone_count(&fog->visible)).text,
               cli_teams_text(cli_side_of(document, team)).text);
    }
    fr_fog_destroy(fog);
    return status;
}

static const CliConflict conflicts[] = {{"team", "at", "a team looks from where its units stand"},
                                        {"team", "radius", "each unit looks as far as its vision"},
                                        {"team", "unit", "each unit looks as far as its vision"},
                                        {0}};

static int look(const CliCall *call, fr_document *document) {
    const fr_unit_def *type = cli_unit_type(call, document);
    fr_sight_query query = {.radius = type ? type->type.vision : FR_DEFAULT_SIGHT_RADIUS};
    int algorithm = FR_SIGHT_SYMMETRIC;
    int shape = FR_SHAPE_CIRCLE;
    int team = -1;
    if (!cli_check_conflicts(call, conflicts) || !cli_int(call, "radius", 0, INT_MAX, &query.radius) ||
        !cli_choice(call, "algo", &algorithm) || !cli_choice(call, "shape", &shape) ||
        !cli_choice(call, "team", &team) ||
        (team < 0 && !cli_cell_or_marker(call, "at", document, FR_START, &query.viewer))) {
        return CLI_BAD_INPUT;
    }
    if (cli_value(call, "shape") && fr_grid_tiling(fr_document_grid(document)) != FR_TILING_SQUARE) {
        return cli_fail("--shape: on hexagons the radius is a number of steps, and has no other shape");
    }
    query.algorithm = (fr_sight_algorithm)algorithm;
    query.shape = (fr_shape)shape;
    fr_sight *sight = NULL;
    fr_status status = fr_sight_create(fr_document_grid(document), &sight);
    if (status == FR_OK) {
        status = team < 0 ? show_viewer(call, document, &query, sight) : show_team(call, document, team, &query, sight);
    }
    fr_sight_destroy(sight);
    return status == FR_OK ? CLI_DONE : cli_fail_status(call, status);
}

static int run_fov(const CliCall *call) {
    return cli_with_map(call, look);
}

static const CliOption options[] = {{"at", "X,Y", "the viewer (default: the map's start)"},
                                    {"team", CLI_TEAMS, "in place of one viewer, this team's units and its allies'"},
                                    {"unit", "TYPE", "look as far as this unit type's vision"},
                                    {"radius", "N", "how far it sees (default: the vision of --unit, or 8)"},
                                    {"algo", "symmetric|recursive|bresenham", "the algorithm (default: symmetric)"},
                                    {"shape", "circle|diamond|square", "the shape of the radius (default: circle)"},
                                    {0}};

const CliCommand cli_fov = {"fov", "MAP", "Show what can be seen from a cell, or by a team", options, true, run_fov};
