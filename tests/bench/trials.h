// A trial is a map with path queries whose right costs are known.
#ifndef TESTS_BENCH_TRIALS_H
#define TESTS_BENCH_TRIALS_H

#include "bench/answers.h"
#include "bench/maps.h"

enum { MOST_QUERIES = 200 };

typedef struct PathTrial {
    BenchMap map;
    fr_rules rules;
    fr_tiling tiling;
    void (*furnish)(fr_grid *grid, const struct PathTrial *trial); // NULL, or what edits each new grid
    uint64_t seed;                                                 // for furnish
    int links;                                                     // how many furnish adds
    const fr_point *avoid;                                         // by every query
    size_t avoid_count;
    const fr_unit *units; // if any, the queries are those of one more, of the first one's type and team
    size_t unit_count;
    bool mapped; // its searches have no page faults, which would blur a ratio of short times
    const char *group;
    KnownQuery queries[MOST_QUERIES];
    int query_count;
    double tolerance;  // of the costs: published ones are rounded
    double libtcod_us; // 0 until it is measured
} PathTrial;

// Random queries on a generated map, with the costs that Dijkstra finds. The caller frees map.cells.
void trial_generate(PathTrial *trial, const Benchmark *bench, BenchMapKind kind, int side, fr_diagonal diagonal);
// The trials on even ground: those of --maps, then generated ones. They are made once, and last to the end.
PathTrial *even_trials(const Benchmark *bench, int *count);
// Copies those that have room for a game's doors and units, and makes them mapped. Start *cursor at 0, and call until
// it returns false.
bool next_large_trial(const Benchmark *bench, int *cursor, PathTrial *trial);

// Gives the queries the costs that A* finds on an unprepared grid, after a change to the trial.
void trial_solve(PathTrial *trial);

// meter may be NULL.
fr_grid *trial_grid(const PathTrial *trial, BenchMeter *meter);
// The mean microseconds of a query on a new search, with its path read and checked.
double trial_run(const PathTrial *trial, const fr_grid *grid, fr_algorithm algorithm);
// The same on a new grid. bytes may be NULL; a second pass counts there the memory of the search and its preparation.
double trial_time(const PathTrial *trial, fr_algorithm algorithm, bool prepared, size_t *bytes);
// Reports a job on every even trial, beside libtcod's A*.
void trials_against_libtcod(Benchmark *bench, const char *job, fr_algorithm algorithm, bool prepared);

#endif
