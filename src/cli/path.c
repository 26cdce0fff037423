// The command path.
#include "cli/commands.h"
#include "cli/output.h"
#include "frontier/field.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const reasons[] = {[FR_FOUND] = NULL,
                                      [FR_START_BLOCKED] = "start blocked",
                                      [FR_GOAL_BLOCKED] = "goal blocked",
                                      [FR_UNREACHABLE] = "unreachable",
                                      [FR_TOO_FAR] = "too far"};

static void put_count(const char *lead, const fr_path *path, size_t count) {
    cli_put_cost(lead, path->length > 0 ? (fr_cost)count * FR_COST_ONE : FR_BLOCKED);
}

// Of several goals, the first that the path ends on or in range of. NULL if there is no such path.
static const fr_point *goal_reached(const fr_grid *grid, const fr_query *query, const fr_path *path) {
    const fr_unit_type type = {.profile = query->unit ? query->unit->type->profile : query->profile};
    for (size_t i = 0; path->outcome == FR_FOUND && i < query->goal_count; i++) {
        const int distance =
            fr_unit_distance(grid, &(fr_unit){&type, 0, path->cells[path->length - 1]}, query->goals[i]);
        if (distance >= query->within_min && distance <= query->within_max) {
            return &query->goals[i];
        }
    }
    return NULL;
}

static void print_json(const fr_grid *grid, const fr_query *query, const fr_path *path, uint64_t expanded) {
    printf("\"found\": %s", path->outcome == FR_FOUND ? "true" : "false");
    cli_put_cost(", \"cost\": ", path->length > 0 ? path->cost : FR_BLOCKED);
    printf(", \"expanded\": %" PRIu64, expanded);
    cli_put_text(", \"reason\": ", reasons[path->outcome]);
    cli_put_cells(", \"path\": ", path->cells, path->length);
    const fr_point *goal = goal_reached(grid, query, path);
    if (goal) {
        printf(", \"goal\": [%d, %d]", goal->x, goal->y);
    } else if (query->goals) {
        cli_put_text(", \"goal\": ", NULL);
    }
    if (query->turns) {
        put_count(", \"turns\": ", path, path->turns);
        cli_put_cost(", \"left\": ", path->length > 0 ? path->left : FR_BLOCKED);
        cli_put_cells(", \"stops\": ", path->stops, path->turns);
    }
    if (query->straight) {
        put_count(", \"bends\": ", path, path->bends);
    }
    if (query->smooth) {
        cli_put_cells(", \"waypoints\": ", path->waypoints, path->waypoint_count);
    }
    puts("}");
}

static void draw(const fr_document *document, const fr_query *query, const fr_path *path) {
    Picture picture;
    cli_picture_whole(&picture, document);
    cli_picture_mark_cells(&picture, query->avoid, query->avoid_count, 'x');
    cli_picture_mark_cells(&picture, path->cells, path->length, '*');
    cli_picture_mark_cells(&picture, path->waypoints, path->waypoint_count, '+');
    cli_picture_mark_cells(&picture, query->goals ? query->goals : &query->goal, query->goals ? query->goal_count : 1,
                           'G');
    if (query->unit) {
        cli_picture_mark_units(&picture, document);
    }
    cli_picture_mark(&picture, query->unit ? query->unit->at : query->start, query->unit ? '@' : 'S');
    for (size_t i = 0; i < path->turns; i++) {
        cli_picture_mark(&picture, path->stops[i], (char)('0' + (i + 1) % 10));
    }
    cli_picture_print(&picture);
}

static void list_cells(const char *lead, const fr_point *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        printf("%s %d,%d", i == 0 ? lead : "", cells[i].x, cells[i].y);
    }
}

static void print_route(const fr_grid *grid, const fr_query *query, const fr_path *path) {
    const fr_point *goal = goal_reached(grid, query, path);
    const fr_point end = path->cells[path->length - 1];
    if (path->outcome != FR_FOUND) {
        printf("nearest cell %d,%d, ", end.x, end.y);
    } else if (goal && (goal->x != end.x || goal->y != end.y)) {
        printf("to %d,%d for the goal %d,%d, ", end.x, end.y, goal->x, goal->y);
    } else if (query->goals || query->within_max > 0) {
        printf("to %d,%d, ", end.x, end.y);
    }
    printf("cost %s, steps %zu, ", cli_rounded(path->cost).text, path->length - 1);
    if (query->straight) {
        printf("bends %zu, ", path->bends);
    }
}

static void print_text(const fr_document *document, const fr_query *query, const fr_path *path, uint64_t expanded) {
    draw(document, query, path);
    if (path->outcome != FR_FOUND) {
        printf("no path: %s; ", reasons[path->outcome]);
    }
    if (path->length > 0) {
        print_route(fr_document_grid(document), query, path);
    }
    printf("cells expanded %" PRIu64, expanded);
    if (query->turns && path->length > 0) {
        printf("\nturns %zu, move points left %s", path->turns, cli_rounded(path->left).text);
    }
    list_cells(", stops", path->stops, path->turns);
    list_cells("\nwaypoints (+)", path->waypoints, path->waypoint_count);
    putchar('\n');
    if (path->outcome == FR_GOAL_BLOCKED && query->within_max == 0 && !query->nearest) {
        puts("--within 1 would end beside the goal, and --nearest as near to it as can be");
    }
}

// The refusals that depend on the map, by the names of their options.
static int refuse(const CliCall *call, fr_status status) {
    switch (status) {
    case FR_BAD_LIMIT:
        return cli_fail("--limit cannot be given with --algo bfs unless every step costs the same");
    case FR_CANNOT_SMOOTH:
        return cli_fail("--smooth: %s", fr_status_text(status));
    case FR_MIXED_COSTS:
    case FR_CANNOT_JUMP:
        return cli_fail("%s: --algo jps: %s", cli_operand(call, 0), fr_status_text(status));
    default:
        return cli_fail_status(call, status);
    }
}

static int search_and_print(const CliCall *call, const fr_document *document, const fr_query *query) {
    const bool json = cli_value(call, "json");
    const bool traced = cli_value(call, "trace");
    fr_search *search = NULL;
    fr_path path = {0};
    fr_status status = fr_search_create(fr_document_grid(document), &search);
    status = status == FR_OK ? fr_search_begin(search, query) : status;
    if (status == FR_OK) {
        status = traced ? cli_trace(search, json) : fr_search_run(search);
    }
    status = status == FR_OK ? fr_search_path(search, &path) : status;
    if (status == FR_OK && json) {
        fputs(traced ? "" : "{", stdout);
        print_json(fr_document_grid(document), query, &path, fr_search_counts(search).expanded);
    } else if (status == FR_OK) {
        print_text(document, query, &path, fr_search_counts(search).expanded);
    }
    fr_search_destroy(search);
    return status != FR_OK ? refuse(call, status) : path.length > 0 ? CLI_DONE : CLI_NO_ANSWER;
}

static const CliConflict conflicts[] = {{"at", "from", "the unit starts where it stands"},
                                        {"at", "unit", "the unit there has its own type"},
                                        {"turns", "limit", "a plan is bounded by each turn's move points"},
                                        {"turns", "nearest", "a plan ends only at its goal"},
                                        {"turns", "straight", "a plan is chosen for its turns, not its shape"},
                                        {"turns", "smooth", "a plan moves from cell to cell"},
                                        {0}};

static bool read_method(const CliCall *call, fr_query *query) {
    int algorithm = FR_AUTO;
    int queue = -1;
    if (!cli_choice(call, "algo", &algorithm) || !cli_choice(call, "queue", &queue) ||
        !cli_cost(call, "weight", 0, FR_MAX_WEIGHT, &query->weight)) {
        return false;
    }
    query->algorithm = (fr_algorithm)algorithm;
    query->queue = (fr_queue)(FR_QUEUE_HEAP + queue);
    const char *exact = query->turns ? "turns" : query->straight ? "straight" : NULL;
    if (query->weighted && algorithm != FR_AUTO && algorithm != FR_ASTAR) {
        cli_fail("--weight multiplies the estimate of A*, so --algo must be astar or auto");
    } else if (exact && (algorithm == FR_BFS || algorithm == FR_JPS)) {
        cli_fail("--%s compares all the ways to a cell, so --algo must be dijkstra, astar or auto", exact);
    } else if (exact && query->weight > FR_COST_ONE) {
        cli_fail("--%s is exact, so --weight cannot be above 1", exact);
    } else {
        return true;
    }
    return false;
}

static bool read_start(const CliCall *call, const fr_document *document, fr_query *query) {
    if (query->turns && !cli_value(call, "at")) {
        cli_fail("--turns needs --at X,Y, the unit whose move points make a turn");
        return false;
    }
    return cli_value(call, "at") ? cli_unit_at(call, document, &query->unit)
                                 : cli_cell_or_marker(call, "from", document, FR_START, &query->start);
}

// board is NULL without --at.
static int show_path(const CliCall *call, const fr_document *document, fr_board *board) {
    fr_query query = {.profile = cli_profile(call, document),
                      .nearest = cli_value(call, "nearest"),
                      .weighted = cli_value(call, "weight"),
                      .limited = cli_value(call, "limit"),
                      .board = board,
                      .turns = cli_value(call, "turns"),
                      .zone_of_control = cli_value(call, "turns") && fr_document_zone_of_control(document),
                      .straight = cli_value(call, "straight"),
                      .smooth = cli_value(call, "smooth")};
    CliCells goals = {0};
    CliCells avoided = {0};
    const bool valid = cli_check_conflicts(call, conflicts) && read_method(call, &query) &&
                       cli_span(call, "within", &query.within_min, &query.within_max) &&
                       cli_cost(call, "limit", 0, FR_MAX_VALUE, &query.limit) && read_start(call, document, &query) &&
                       cli_cells(call, "avoid", fr_document_grid(document), &avoided) &&
                       cli_cells(call, "to", fr_document_grid(document), &goals) &&
                       (goals.count > 1 || cli_cell_or_marker(call, "to", document, FR_GOAL, &query.goal));
    if (goals.count > 1) {
        query.goals = goals.items;
        query.goal_count = goals.count;
    }
    query.avoid = avoided.items;
    query.avoid_count = avoided.count;
    const int result = valid ? search_and_print(call, document, &query) : CLI_BAD_INPUT;
    free(goals.items);
    free(avoided.items);
    return result;
}

static int find_path(const CliCall *call, fr_document *document) {
    return cli_value(call, "at") ? cli_with_board(call, document, show_path) : show_path(call, document, NULL);
}

static int run_path(const CliCall *call) {
    return cli_with_map(call, find_path);
}

static const CliOption options[] = {
    {"from", "X,Y", "the start (default: the map's)"},
    {"unit", "TYPE", "use this unit type's costs, size and flight"},
    {"at", "X,Y", "go as the unit there: enemies block, and allies can be passed"},
    {"to", "X,Y...", "the goal (default: the map's); of several, the cheapest to reach"},
    {"within", "MAX|MIN-MAX", "stop at this distance from a goal"},
    {"limit", "COST", "give up on paths that cost more"},
    {"avoid", "X,Y...", "never enter these cells"},
    {"nearest", NULL, "if there is no path, go to the reachable cell nearest the goal"},
    {"turns", NULL, "with --at, plan the fewest turns of that unit's move points"},
    {"straight", NULL, "of the cheapest paths, take the one with the fewest bends"},
    {"smooth", NULL, "also give waypoints for free movement, joined by straight legs"},
    {"algo", CLI_ALGORITHMS, "the algorithm; auto is the fastest exact one"},
    {"queue", "heap|buckets|scan|sort", "the priority queue (default: the fastest); bfs needs none"},
    {"weight", "W", "use A* with its estimate times W, 0 to 10; above 1, paths may cost more"},
    {"trace", NULL, "print each event of the search on a line"},
    {0}};

const CliCommand cli_path = {"path", "MAP", "Find the cheapest path", options, true, run_path};
