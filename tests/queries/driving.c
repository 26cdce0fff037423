#include "queries/driving.h"

#include "support/random.h"

#include <stdlib.h>
#include <string.h>

int seed_count(int usual) {
    const char *asked = getenv("SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

fr_status drive_by_copies(fr_search *searches[2], uint64_t *random) {
    fr_status status = FR_RUNNING;
    for (int most = 30; status == FR_RUNNING; most += most / 4) {
        status = fr_search_copy(searches[1], searches[0]);
        status = status == FR_OK ? fr_search_advance(searches[1], (uint64_t)roll(random, most)) : status;
        fr_event event;
        for (int events = roll(random, 4 * most); events > 0 && status == FR_RUNNING; events--) {
            status = fr_search_next(searches[1], &event);
        }
        const fr_status copied = fr_search_copy(searches[0], searches[1]);
        status = copied == FR_OK ? status : copied;
    }
    return status;
}

static bool same_cells(const fr_point *a, const fr_point *b, size_t count) {
    return count == 0 || memcmp(a, b, count * sizeof *a) == 0;
}

bool ends_alike(fr_search *search, fr_search *other) {
    fr_path a;
    fr_path b;
    return fr_search_path(search, &a) == FR_OK && fr_search_path(other, &b) == FR_OK && a.outcome == b.outcome &&
           a.cost == b.cost && a.length == b.length && same_cells(a.cells, b.cells, a.length) && a.turns == b.turns &&
           a.left == b.left && same_cells(a.stops, b.stops, a.turns) && a.bends == b.bends &&
           a.waypoint_count == b.waypoint_count && same_cells(a.waypoints, b.waypoints, a.waypoint_count) &&
           fr_search_counts(search).expanded == fr_search_counts(other).expanded;
}
