#include "bench/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void bench_require(bool condition, const char *format, ...) {
    if (condition) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    fputs("frontier_bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void bench_ok(fr_status status) {
    if (status != FR_OK) {
        bench_require(false, "%s", fr_status_text(status));
    }
}

void *bench_allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    bench_ok(block ? FR_OK : FR_OUT_OF_MEMORY);
    return block;
}

FILE *bench_open(const char *path) {
    FILE *file = fopen(path, "r");
    bench_require(file != NULL, "cannot read %s", path);
    return file;
}

glob_t bench_find_files(const char *folder, const char *ending) {
    glob_t found = {0};
    if (folder) {
        char pattern[4096];
        snprintf(pattern, sizeof pattern, "%s/*%s", folder, ending);
        bench_require(glob(pattern, 0, NULL, &found) == 0, "%s holds no NAME%s", folder, ending);
    }
    return found;
}

double bench_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

double bench_time(void (*run)(void *context), void *context) {
    const double start = bench_now_us();
    run(context);
    return bench_now_us() - start;
}

double bench_lap(double *clock) {
    const double start = *clock;
    *clock = bench_now_us();
    return *clock - start;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void bench_sort(double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, ascending);
}

static void *metered_resize(void *context, void *block, size_t old_size, size_t new_size) {
    BenchMeter *meter = context;
    meter->bytes += new_size - old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    meter->allocations++;
    return realloc(block, new_size);
}

fr_allocator bench_metered(BenchMeter *meter) {
    return (fr_allocator){metered_resize, meter};
}
