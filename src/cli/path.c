// The command path.
#include "cli/commands.h"
#include "cli/output.h"
#include "frontier/search.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const reasons[] = {[FR_FOUND] = NULL,
                                      [FR_START_BLOCKED] = "start blocked",
                                      [FR_GOAL_BLOCKED] = "goal blocked",
                                      [FR_UNREACHABLE] = "unreachable",
                                      [FR_TOO_FAR] = "too far"};

static void print_event(const fr_event *event) {
    static const char *const rejections[] = {
        [FR_REJECTED_BLOCKED] = "blocked",   [FR_REJECTED_CORNER] = "cuts a corner", [FR_REJECTED_DEARER] = "dearer",
        [FR_REJECTED_TIE] = "a tie",         [FR_REJECTED_SEEN] = "already seen",    [FR_REJECTED_TOO_FAR] = "too far",
        [FR_REJECTED_OCCUPIED] = "occupied", [FR_REJECTED_BARRIER] = "a barrier"};
    const fr_point cell = event->cell;
    const fr_point from = event->from;
    const fr_cost_text after = cli_rounded(event->after);
    const fr_cost_text priority = cli_rounded(event->priority);
    switch (event->kind) {
    case FR_EVENT_POPPED:
        printf("popped %d,%d with priority %s", cell.x, cell.y, priority.text);
        break;
    case FR_EVENT_STALE:
        printf("stale %d,%d", cell.x, cell.y);
        break;
    case FR_EVENT_SETTLED:
        printf("settled %d,%d at %s", cell.x, cell.y, after.text);
        break;
    case FR_EVENT_EXAMINED:
        printf("examined %d,%d from %d,%d for %s", cell.x, cell.y, from.x, from.y, after.text);
        break;
    case FR_EVENT_IMPROVED:
        printf("improved %d,%d from %s to %s", cell.x, cell.y,
               event->before == FR_BLOCKED ? "unseen" : cli_rounded(event->before).text, after.text);
        break;
    case FR_EVENT_REJECTED:
        printf("rejected %d,%d from %d,%d: %s", cell.x, cell.y, from.x, from.y, rejections[event->reason]);
        break;
    case FR_EVENT_PUSHED:
        printf("pushed %d,%d with priority %s", cell.x, cell.y, priority.text);
        break;
    case FR_EVENT_COMPARED:
    case FR_EVENT_SWAPPED:
        printf("%s slots %" PRIu32 " and %" PRIu32, event->kind == FR_EVENT_COMPARED ? "compared" : "swapped",
               event->slot, event->other_slot);
        break;
    case FR_EVENT_SCANNED:
        printf("scanned from %d,%d to %d,%d", from.x, from.y, cell.x, cell.y);
        break;
    case FR_EVENT_DONE:
        fputs("done", stdout);
        break;
    case FR_EVENT_CLEARED:
        printf("cleared %d,%d", cell.x, cell.y);
        break;
    }
}

// In JSON, this opens the object.
static fr_status trace(fr_search *search, bool json) {
    fputs(json ? "{\"trace\": [" : "", stdout);
    fr_status status;
    const char *lead = "\n\"";
    for (fr_event event; (status = fr_search_next(search, &event)) == FR_RUNNING; lead = ",\n\"") {
        fputs(json ? lead : "", stdout);
        print_event(&event);
        putchar(json ? '"' : '\n');
    }
    fputs(json ? "],\n" : "\n", stdout);
    return status;
}

static void print_json(const fr_path *path, uint64_t expanded) {
    printf("\"found\": %s", path->outcome == FR_FOUND ? "true" : "false");
    cli_put_cost(", \"cost\": ", path->length > 0 ? path->cost : FR_BLOCKED);
    printf(", \"expanded\": %" PRIu64, expanded);
    cli_put_text(", \"reason\": ", reasons[path->outcome]);
    fputs(", \"path\": [", stdout);
    for (size_t i = 0; i < path->length; i++) {
        cli_open_cell(i > 0 ? ", " : "", path->cells[i]);
        putchar(']');
    }
    puts("]}");
}

static void print_text(const fr_document *document, const fr_query *query, const fr_path *path, uint64_t expanded) {
    Picture picture;
    cli_picture_whole(&picture, document);
    for (size_t i = 0; i < path->length; i++) {
        cli_picture_mark(&picture, path->cells[i], '*');
    }
    cli_picture_mark(&picture, query->goal, 'G');
    cli_picture_mark(&picture, query->start, 'S');
    cli_picture_print(&picture);
    if (path->outcome != FR_FOUND) {
        printf("no path: %s; ", reasons[path->outcome]);
    }
    if (path->length > 0) {
        const fr_point end = path->cells[path->length - 1];
        if (path->outcome != FR_FOUND) {
            printf("nearest cell %d,%d, ", end.x, end.y);
        }
        printf("cost %s, steps %zu, ", cli_rounded(path->cost).text, path->length - 1);
    }
    printf("cells expanded %" PRIu64 "\n", expanded);
}

static int search_and_print(const CliCall *call, const fr_document *document, const fr_query *query,
                            fr_search *search) {
    const bool json = cli_value(call, "json");
    const bool traced = cli_value(call, "trace");
    fr_path path;
    fr_status status = fr_search_begin(search, query);
    if (status == FR_OK) {
        status = traced ? trace(search, json) : fr_search_run(search);
    }
    if (status == FR_OK) {
        status = fr_search_path(search, &path);
    }
    if (status != FR_OK) {
        return cli_fail_status(call, status);
    }
    if (json) {
        fputs(traced ? "" : "{", stdout);
        print_json(&path, fr_search_counts(search).expanded);
    } else {
        print_text(document, query, &path, fr_search_counts(search).expanded);
    }
    return path.length > 0 ? CLI_DONE : CLI_NO_ANSWER;
}

static int find_path(const CliCall *call, fr_document *document) {
    fr_query query = {.profile = cli_profile(call, document), .nearest = cli_value(call, "nearest")};
    int algorithm = FR_AUTO;
    int queue = -1;
    if (!cli_choice(call, "algo", &algorithm) || !cli_choice(call, "queue", &queue) ||
        !cli_cost(call, "weight", 0, FR_MAX_WEIGHT, &query.weight) ||
        !cli_cell_or_marker(call, "from", document, FR_START, &query.start) ||
        !cli_cell_or_marker(call, "to", document, FR_GOAL, &query.goal)) {
        return CLI_BAD_INPUT;
    }
    query.weighted = cli_value(call, "weight");
    if (query.weighted && algorithm != FR_AUTO && algorithm != FR_ASTAR) {
        return cli_fail("--weight multiplies the estimate of A*, so --algo must be astar or auto");
    }
    query.algorithm = (fr_algorithm)algorithm;
    query.queue = (fr_queue)(FR_QUEUE_HEAP + queue);
    fr_search *search = NULL;
    const fr_status status = fr_search_create(fr_document_grid(document), &search);
    const int result =
        status == FR_OK ? search_and_print(call, document, &query, search) : cli_fail_status(call, status);
    fr_search_destroy(search);
    return result;
}

static int run_path(const CliCall *call) {
    return cli_with_map(call, find_path);
}

static const CliOption options[] = {
    {"from", "X,Y", "the start (default: the map's)"},
    {"to", "X,Y", "the goal (default: the map's)"},
    {"algo", CLI_ALGORITHMS, "the algorithm; auto is the fastest exact one"},
    {"queue", "heap|buckets|scan|sort", "the priority queue (default: the fastest)"},
    {"weight", "W", "use A* with its estimate times W, 0 to 10; above 1, paths may be dearer"},
    {"nearest", NULL, "if there is no path, go to the reachable cell nearest the goal"},
    {"trace", NULL, "print each event of the search on a line"},
    {0}};

const CliCommand cli_path = {"path", "MAP", "Find the cheapest path", options, true, run_path};
