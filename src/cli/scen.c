// The command scen, which checks and times the queries of a Moving AI scenario.
#include "cli/commands.h"
#include "formats/scenario.h"
#include "frontier/search.h"
#include "os/clock.h"
#include "os/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// Published lengths have as few as two decimals.
static const double tolerance = 0.006;

// Reading the clock can take longer than a query, so it is read once a batch.
enum { PROGRESS_WIDTH = 32, BATCH = 32, MOST_LISTED = 10 };

typedef struct Results {
    int wrong;
    double search_us, prepare_us;
} Results;

static void judge(const ScenarioQuery *asked, const fr_path *path, bool quiet, Results *results) {
    const bool found = path->outcome == FR_FOUND;
    if (found && fabs(fr_cost_value(path->cost) - asked->length) <= tolerance) {
        return;
    }
    if (results->wrong++ < MOST_LISTED && !quiet) {
        printf("line %d: %d,%d to %d,%d should cost %g, but got %s\n", asked->line, asked->start.x, asked->start.y,
               asked->goal.x, asked->goal.y, asked->length, found ? fr_cost_format(path->cost).text : "no path");
    }
}

// In Moving AI's maps, a unit that starts on water stays on it.
typedef struct Waters {
    int terrain;
    const fr_grid *land;
    fr_grid *grid; // on which only that terrain is open; NULL if no query needs it
    fr_search *search;
} Waters;

static bool starts_on_water(const Waters *waters, fr_point start) {
    return waters->terrain >= 0 && fr_grid_get(waters->land, start) == waters->terrain;
}

static fr_status open_waters(Waters *waters, const fr_document *document, const fr_profile *profile,
                             const Scenario *scenario) {
    *waters = (Waters){.terrain = fr_document_find_terrain(document, "deep water"), .land = fr_document_grid(document)};
    bool is_needed = false;
    for (int i = 0; i < scenario->count; i++) {
        const fr_point start = scenario->items[i].start;
        is_needed |= starts_on_water(waters, start) && fr_grid_cost(waters->land, profile, start) == FR_BLOCKED;
    }
    if (!is_needed) {
        return FR_OK;
    }
    fr_terrain terrains[FR_MAX_TERRAINS];
    int count = 0;
    fr_grid_terrains(waters->land, &count);
    for (int i = 0; i < count; i++) {
        terrains[i] = (fr_terrain){i == waters->terrain ? FR_COST_ONE : FR_BLOCKED, false};
    }
    waters->grid = fr_document_copy_grid(document, NULL, NULL);
    const fr_status status = waters->grid ? fr_grid_set_terrains(waters->grid, terrains, count) : FR_OUT_OF_MEMORY;
    return status == FR_OK ? fr_search_create(waters->grid, &waters->search) : status;
}

static fr_status find_path(fr_search *search, const Waters *waters, fr_query query, fr_path *path) {
    const bool swims = waters->search && starts_on_water(waters, query.start);
    query.profile = swims ? NULL : query.profile;
    return fr_find_path(swims ? waters->search : search, &query, path);
}

static fr_status run_queries(fr_search *search, const Waters *waters, fr_query query, const Scenario *scenario,
                             bool quiet, Results *results) {
    const bool show_progress = fr_is_terminal(stderr);
    fr_status status = FR_OK;
    for (int first = 0; status == FR_OK && first < scenario->count; first += BATCH) {
        fr_path paths[BATCH];
        const int count = scenario->count - first < BATCH ? scenario->count - first : BATCH;
        if (show_progress) {
            fprintf(stderr, "%d of %d queries\r", first, scenario->count);
            fflush(stderr);
        }
        const double began = fr_thread_seconds();
        for (int i = 0; status == FR_OK && i < count; i++) {
            query.start = scenario->items[first + i].start;
            query.goal = scenario->items[first + i].goal;
            status = find_path(search, waters, query, &paths[i]);
        }
        results->search_us += (fr_thread_seconds() - began) * 1e6;
        fprintf(stderr, "%*s", show_progress ? PROGRESS_WIDTH : 0, show_progress ? "\r" : "");
        fflush(stderr);
        for (int i = 0; status == FR_OK && i < count; i++) {
            judge(&scenario->items[first + i], &paths[i], quiet, results);
        }
    }
    return status;
}

static int check_scenario(const CliCall *call, fr_document *document) {
    int algorithm = FR_AUTO;
    Scenario scenario = {0};
    fr_error error;
    if (!cli_choice(call, "algo", &algorithm)) {
        return CLI_BAD_INPUT;
    }
    if (!fr_read_scenario(cli_operand(call, 1), fr_document_grid(document), &scenario, &error)) {
        return cli_fail("%s", error.text);
    }
    const bool json = cli_value(call, "json");
    const fr_query query = {.algorithm = (fr_algorithm)algorithm, .profile = cli_profile(call, document)};
    Results results = {0};
    fr_search *search = NULL;
    fr_status status = fr_search_create(fr_document_grid(document), &search);
    if (status == FR_OK && algorithm == FR_AUTO) {
        const double began = fr_thread_seconds();
        status = fr_document_prepare(document, query.profile, UINT64_MAX);
        results.prepare_us = (fr_thread_seconds() - began) * 1e6;
    }
    Waters waters = {0};
    status = status == FR_OK ? open_waters(&waters, document, query.profile, &scenario) : status;
    status = status == FR_OK ? run_queries(search, &waters, query, &scenario, json, &results) : status;
    fr_search_destroy(search);
    fr_search_destroy(waters.search);
    fr_grid_destroy(waters.grid);
    free(scenario.items);
    if (status != FR_OK) {
        return cli_fail_status(call, status);
    }
    printf(json                  ? "{\"queries\": %d, \"wrong\": %d, \"mean_us\": %.4f, \"prepare_us\": %.1f}\n"
           : scenario.count == 1 ? "%d query, %d wrong; %.2f microseconds, after %.0f of preparation\n"
                                 : "%d queries, %d wrong; %.2f microseconds a query, after %.0f of preparation\n",
           scenario.count, results.wrong, results.search_us / scenario.count, results.prepare_us);
    return results.wrong > 0 ? CLI_NO_ANSWER : CLI_DONE;
}

static int run_scen(const CliCall *call) {
    return cli_with_map(call, check_scenario);
}

static const CliOption options[] = {{"algo", CLI_ALGORITHMS, "the algorithm; auto prepares the map first"},
                                    {"unit", "TYPE", "use this unit type's costs, size and flight"},
                                    {0}};

const CliCommand cli_scen = {"scen", "MAP SCEN", "Check and time a Moving AI scenario", options, true, run_scen};
