#include "bench/bench.h"

#include <getopt.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JOB(name) void bench_job_##name(Benchmark *bench);
#include "jobs.inc"
#undef JOB

static const struct {
    const char *name;
    void (*run)(Benchmark *bench);
} jobs[] = {
#define JOB(name) {#name, bench_job_##name},
#include "jobs.inc" // NOLINT(readability-duplicate-include): the same list, with another meaning
};
enum { JOB_COUNT = sizeof jobs / sizeof *jobs };

static int usage(FILE *out, int status) {
    fputs("usage: frontier_bench [OPTIONS]\n"
          "  --json         print a list of rows, not tables\n"
          "  --quick        smaller inputs and fewer queries\n"
          "  --maps DIR     also use the Moving AI maps (NAME.map, NAME.map.scen) in DIR\n"
          "  --dynamic DIR  also use the dynamic scenarios (NAME.scen, NAME.patch) in DIR\n"
          "  --seed N       generate other maps\n"
          "  --map TEXT     where a job has many maps, use those whose names hold TEXT\n"
          "  --only TEXT    give only the rows whose group or input holds TEXT\n"
          "  --job NAME     run only this job, or these:",
          out);
    for (size_t i = 0; i < JOB_COUNT; i++) {
        fprintf(out, " %s", jobs[i].name);
    }
    fputc('\n', out);
    return status;
}

static bool choose(bool *chosen, const char *name) {
    for (size_t i = 0; i < JOB_COUNT; i++) {
        if (strcmp(jobs[i].name, name) == 0) {
            chosen[i] = true;
            return true;
        }
    }
    fprintf(stderr, "frontier_bench: there is no job called %s\n", name);
    return false;
}

static bool read_seed(uint64_t *seed, const char *text) {
    char *end;
    *seed = strtoull(text, &end, 10);
    return end != text && *end == '\0';
}

int main(int argc, char **argv) {
    static const struct option options[] = {
        {"json", no_argument, NULL, 'j'},       {"quick", no_argument, NULL, 'q'},
        {"maps", required_argument, NULL, 'm'}, {"dynamic", required_argument, NULL, 'd'},
        {"map", required_argument, NULL, 'n'},  {"only", required_argument, NULL, 'r'},
        {"seed", required_argument, NULL, 's'}, {"job", required_argument, NULL, 'o'},
        {"help", no_argument, NULL, 'h'},       {0}};
    Benchmark bench = {.seed = 1};
    bool as_json = false;
    bool all = true;
    bool chosen[JOB_COUNT] = {false};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option == 'h') {
            return usage(stdout, EXIT_SUCCESS);
        }
        if (option == '?' || (option == 'o' && !choose(chosen, optarg)) ||
            (option == 's' && !read_seed(&bench.seed, optarg))) {
            return usage(stderr, 2);
        }
        as_json |= option == 'j';
        all &= option != 'o';
        bench.quick |= option == 'q';
        bench.maps = option == 'm' ? optarg : bench.maps;
        bench.dynamic = option == 'd' ? optarg : bench.dynamic;
        bench.map = option == 'n' ? optarg : bench.map;
        bench.only = option == 'r' ? optarg : bench.only;
    }
    if (optind < argc) {
        return usage(stderr, 2);
    }

    bench.rows = json_array();
    for (size_t i = 0; i < JOB_COUNT; i++) {
        if (all || chosen[i]) {
            fprintf(stderr, "timing %s\n", jobs[i].name);
            jobs[i].run(&bench);
        }
    }
    bench_require(json_array_size(bench.rows) > 0, "--map and --only leave no row");
    if (as_json) {
        json_dumpf(bench.rows, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(6));
        putchar('\n');
    } else {
        bench_print_tables(&bench);
    }
    json_decref(bench.rows);
    return EXIT_SUCCESS;
}
