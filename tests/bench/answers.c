#include "bench/answers.h"

#include <math.h>

double known_cost(const fr_path *path) {
    return path->outcome == FR_FOUND ? fr_cost_value(path->cost) : -1;
}

void check_path(const fr_path *path, const KnownQuery *query, double tolerance, int links, const char *map) {
    fr_point at = query->start;
    for (size_t i = 0; i < path->length; i++) {
        links -= !bench_adjacent(at, path->cells[i]);
        at = path->cells[i];
    }
    bench_require(fabs(known_cost(path) - query->cost) <= tolerance, "a wrong cost on %s, from %d,%d to %d,%d", map,
                  query->start.x, query->start.y, query->goal.x, query->goal.y);
    bench_require(query->cost < 0 || (links >= 0 && bench_same_cell(at, query->goal)), "a broken path on %s", map);
}
