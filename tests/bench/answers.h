// Path queries whose right costs are known.
#ifndef TESTS_BENCH_ANSWERS_H
#define TESTS_BENCH_ANSWERS_H

#include "bench/bench.h"

// Published lengths are rounded, some to two decimals.
#define PUBLISHED_TOLERANCE 0.006

typedef struct KnownQuery {
    fr_point start, goal;
    double cost; // -1 if there is no path
} KnownQuery;

// As KnownQuery has it.
double known_cost(const fr_path *path);
// Reads each cell of a path, and requires that it answers the query, with no more than that many steps by a link.
void check_path(const fr_path *path, const KnownQuery *query, double tolerance, int links, const char *map);

#endif
