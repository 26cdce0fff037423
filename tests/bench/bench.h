// The benchmark's harness. A file job_NAME.c that defines BENCH_JOB(NAME) is found by the build, and run by --job NAME.
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "frontier/frontier.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Benchmark {
    bool quick;             // all jobs together then have 30 seconds
    const char *maps;       // a folder of Moving AI maps and scenarios, or NULL
    const char *dynamic;    // a folder of dynamic scenarios, or NULL
    const char *map, *only; // what a map's name must hold, and a row's group or input; NULL: anything
    uint64_t seed;          // of the generated maps
    struct json_t *rows;
} Benchmark;

#define BENCH_JOB(name)                      \
    void bench_job_##name(Benchmark *bench); \
    void bench_job_##name(Benchmark *bench)

typedef struct BenchRow {
    const char *job, *input;
    double ours_us;
    const char *peer; // NULL: none
    double peer_us;
    const char *group;  // the rows of one job and group share a line of the summary; may be NULL
    size_t bytes;       // of memory; 0: not measured
    const char *note;   // may be NULL
    const char *unlike; // how the two sides' work differs, the same for the whole group; may be NULL
} BenchRow;

// Gives the row these times, if it has none or their ratio is worse.
void bench_keep_worse(BenchRow *row, double ours_us, double peer_us);
// Whether the command line asks for these. A job need not ask, but saves time by it.
bool bench_wants_map(const Benchmark *bench, const char *name);
bool bench_wants(const Benchmark *bench, const BenchRow *row);
// Copies the row's text, if it is wanted.
void bench_report(Benchmark *bench, BenchRow row);
// A summary, then each job's rows, in Markdown.
void bench_print_tables(const Benchmark *bench);

// Ends the benchmark with a message and exit status 1 unless the condition holds.
void bench_require(bool condition, const char *format, ...) __attribute__((format(printf, 2, 3)));
// The same, for a call that must return FR_OK.
void bench_ok(fr_status status);
// Zeroed, and never NULL.
void *bench_allocate(size_t count, size_t size);
// For reading, and never NULL.
FILE *bench_open(const char *path);
// The files of a folder that end so, of which there must be one. None if folder is NULL. The caller calls globfree.
glob_t bench_find_files(const char *folder, const char *ending);

static inline bool bench_same_cell(fr_point a, fr_point b) {
    return a.x == b.x && a.y == b.y;
}

// Or the same.
static inline bool bench_adjacent(fr_point a, fr_point b) {
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

// The processor time of this thread, in microseconds.
double bench_now_us(void);
// The microseconds of one call. It is never repeated, since caches and branch predictors would learn its queries.
double bench_time(void (*run)(void *context), void *context);
// The microseconds since *clock, which becomes now.
double bench_lap(double *clock);
// From the least.
void bench_sort(double *times, int count);

// An allocator that keeps count. The meter must outlive what is allocated through it. The library zeroes its
// blocks at once, which would spare a timed query the page faults that it has with the default allocator.
typedef struct BenchMeter {
    size_t bytes, allocations;
} BenchMeter;
fr_allocator bench_metered(BenchMeter *meter);

#endif
