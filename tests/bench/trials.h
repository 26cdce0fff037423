// A trial is a map with path queries whose right costs are known.
#ifndef TESTS_BENCH_TRIALS_H
#define TESTS_BENCH_TRIALS_H

#include "bench/maps.h"

enum { MOST_QUERIES = 200 };

typedef struct TrialQuery {
    fr_point start, goal;
    double cost;
} TrialQuery;

typedef struct Trial {
    BenchMap map;
    fr_rules rules;
    const char *group;
    TrialQuery queries[MOST_QUERIES];
    int query_count;
    double libtcod_us; // 0 until it is measured
} Trial;

// Random queries on a generated map, with the costs that Dijkstra finds. The caller frees map.cells.
void trial_generate(Trial *trial, const Bench *bench, BenchMapKind kind, int side, fr_diagonal diagonal);
// The trials on even ground: those of --maps, then generated ones. They are made once, and last to the end.
Trial *even_trials(const Bench *bench, int *count);

// The mean microseconds of a query, path included, with every cost checked. *bytes is the memory of the search and of
// its preparation.
double trial_time(const Bench *bench, const Trial *trial, fr_algorithm algorithm, bool prepared, size_t *bytes);
// Reports a job on every even trial, beside libtcod's A*.
void trials_against_libtcod(Bench *bench, const char *job, fr_algorithm algorithm, bool prepared);

#endif
