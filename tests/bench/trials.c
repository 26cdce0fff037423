#include "bench/trials.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int wanted_queries(const Benchmark *bench) {
    return bench->quick ? 16 : MOST_QUERIES;
}

void trial_generate(PathTrial *trial, const Benchmark *bench, BenchMapKind kind, int side, fr_diagonal diagonal) {
    *trial = (PathTrial){.map = bench_generate(bench, kind, side),
                         .rules = {.diagonal = diagonal},
                         .seed = bench->seed,
                         .group = "generated"};
    fr_grid *grid = bench_grid(&trial->map, trial->rules, NULL);
    fr_search *search = bench_search(grid);
    uint64_t state = bench->seed << 32;
    while (trial->query_count < wanted_queries(bench)) {
        const fr_point start = bench_mainland(search, &state);
        const int cell = bench_random(&state, side * side);
        const fr_point goal = {cell % side, cell / side};
        const fr_cost cost = fr_field_value(search, goal);
        if (cost != FR_BLOCKED && cost > 0) {
            trial->queries[trial->query_count++] = (KnownQuery){start, goal, fr_cost_value(cost)};
        }
    }
    fr_search_destroy(search);
    fr_grid_destroy(grid);
}

static bool read_query(FILE *file, KnownQuery *query) {
    return fscanf(file, "%*d %*s %*d %*d %d %d %d %d %lf", &query->start.x, &query->start.y, &query->goal.x,
                  &query->goal.y, &query->cost) == 5;
}

// A scenario goes from its shortest queries to its longest, so they are taken at even intervals.
static void read_queries(PathTrial *trial, const char *path, int wanted) {
    FILE *file = bench_open(path);
    bench_require(fscanf(file, "version %*s") == 0, "%s is not a Moving AI scenario", path);
    const long first = ftell(file);
    int count = 0;
    KnownQuery query;
    while (read_query(file, &query)) {
        count++;
    }
    bench_require(count > 0, "%s has no queries", path);
    fseek(file, first, SEEK_SET);
    wanted = wanted < count ? wanted : count;
    for (int i = 0; trial->query_count < wanted && read_query(file, &query); i++) {
        if (i == (2 * trial->query_count + 1) * count / (2 * wanted)) {
            trial->queries[trial->query_count++] = query;
        }
    }
    fclose(file);
}

static void trial_read(PathTrial *trial, const Benchmark *bench, char *scenario) {
    static const char *const headline[] = {"den520d",      "brc202d",   "Aftershock",   "Boston_0_512",
                                           "Paris_0_1024", "8room_000", "maze512-32-0", "random512-10-0"};
    *trial = (PathTrial){.rules = {.diagonal = FR_DIAGONAL_SQRT2},
                         .seed = bench->seed,
                         .group = "other Moving AI maps",
                         .tolerance = PUBLISHED_TOLERANCE};
    read_queries(trial, scenario, wanted_queries(bench));
    *strrchr(scenario, '.') = '\0';
    trial->map = bench_read_map(scenario);
    for (size_t i = 0; i < sizeof headline / sizeof *headline; i++) {
        trial->group = strcmp(trial->map.name, headline[i]) == 0 ? "the eight maps" : trial->group;
    }
}

PathTrial *even_trials(const Benchmark *bench, int *count) {
    static const struct {
        BenchMapKind kind;
        int side;
    } generated[] = {
        {BENCH_SCATTER, 8}, {BENCH_SCATTER, 32}, {BENCH_SCATTER, 512}, {BENCH_CAVES, 512}, {BENCH_ROOMS, 512}};
    enum { GENERATED = sizeof generated / sizeof *generated };
    static PathTrial *trials;
    static int made;
    if (!trials) {
        glob_t found = bench_find_files(bench->maps, ".map.scen");
        trials = bench_allocate(found.gl_pathc + GENERATED, sizeof *trials);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            if (bench_wants_map(bench, strrchr(found.gl_pathv[i], '/'))) {
                trial_read(&trials[made++], bench, found.gl_pathv[i]);
            }
        }
        globfree(&found);
        for (int i = 0; i < GENERATED; i++) {
            if (bench_wants_map(bench, bench_map_kinds[generated[i].kind])) {
                trial_generate(&trials[made++], bench, generated[i].kind, generated[i].side, FR_DIAGONAL_SQRT2);
            }
        }
    }
    *count = made;
    return trials;
}

bool next_large_trial(const Benchmark *bench, int *cursor, PathTrial *trial) {
    int count;
    const PathTrial *trials = even_trials(bench, &count);
    while (*cursor < count) {
        *trial = trials[(*cursor)++];
        trial->mapped = true;
        if (trial->map.width * trial->map.height >= 64 * 64) {
            return true;
        }
    }
    return false;
}

fr_grid *trial_grid(const PathTrial *trial, BenchMeter *meter) {
    static BenchMeter unread;
    fr_grid_desc desc = bench_describe(&trial->map, trial->rules, !meter && trial->mapped ? &unread : meter);
    desc.tiling = trial->tiling;
    fr_grid *grid;
    bench_ok(fr_grid_create(&desc, &grid));
    if (trial->furnish) {
        trial->furnish(grid, trial);
    }
    return grid;
}

typedef struct PathRun {
    const PathTrial *trial;
    fr_search *search;
    fr_algorithm algorithm;
    fr_board *board;
    TCOD_path_t libtcod;
} PathRun;

static PathRun open_run(const PathTrial *trial, const fr_grid *grid, fr_algorithm algorithm) {
    PathRun run = {.trial = trial, .search = bench_search(grid), .algorithm = algorithm};
    if (trial->units) {
        run.board = bench_board(grid, trial->units, trial->unit_count);
    }
    return run;
}

static void close_run(PathRun *run) {
    fr_search_destroy(run->search);
    fr_board_destroy(run->board);
}

static fr_path ask(const PathRun *run, const KnownQuery *known) {
    const PathTrial *trial = run->trial;
    fr_query query = {known->start,
                      known->goal,
                      .algorithm = run->algorithm,
                      .avoid = trial->avoid,
                      .avoid_count = trial->avoid_count,
                      .board = run->board};
    fr_unit unit;
    if (run->board) {
        unit = (fr_unit){trial->units->type, trial->units->team, known->start};
        query.unit = &unit;
    }
    fr_path path;
    bench_ok(fr_find_path(run->search, &query, &path));
    return path;
}

void trial_solve(PathTrial *trial) {
    fr_grid *grid = trial_grid(trial, NULL);
    PathRun run = open_run(trial, grid, FR_ASTAR);
    for (KnownQuery *query = trial->queries; query < trial->queries + trial->query_count; query++) {
        const fr_path path = ask(&run, query);
        query->cost = known_cost(&path);
    }
    trial->tolerance = 0;
    close_run(&run);
    fr_grid_destroy(grid);
}

static void run_ours(void *context) {
    const PathRun *run = context;
    const PathTrial *trial = run->trial;
    for (int i = 0; i < trial->query_count; i++) {
        const fr_path path = ask(run, &trial->queries[i]);
        check_path(&path, &trial->queries[i], trial->tolerance, trial->links, trial->map.name);
    }
}

double trial_run(const PathTrial *trial, const fr_grid *grid, fr_algorithm algorithm) {
    PathRun run = open_run(trial, grid, algorithm);
    const double us = bench_time(run_ours, &run) / trial->query_count;
    close_run(&run);
    return us;
}

static size_t count_bytes(const PathTrial *trial, fr_algorithm algorithm, bool prepared) {
    BenchMeter meter = {0};
    fr_grid *grid = trial_grid(trial, &meter);
    const size_t grid_bytes = meter.bytes;
    PathRun run = open_run(trial, grid, algorithm);
    bench_ok(prepared ? fr_grid_prepare(grid, NULL) : FR_OK);
    bench_time(run_ours, &run);
    const size_t bytes = meter.bytes - grid_bytes;
    close_run(&run);
    fr_grid_destroy(grid);
    return bytes;
}

double trial_time(const PathTrial *trial, fr_algorithm algorithm, bool prepared, size_t *bytes) {
    fr_grid *grid = trial_grid(trial, NULL);
    bench_ok(prepared ? fr_grid_prepare(grid, NULL) : FR_OK);
    const double us = trial_run(trial, grid, algorithm);
    fr_grid_destroy(grid);
    if (bytes) {
        *bytes = count_bytes(trial, algorithm, prepared);
    }
    return us;
}

// libtcod cuts corners, so its paths are shorter than the published ones, and need only lead to the goal.
static void run_libtcod(void *context) {
    const PathRun *run = context;
    for (int i = 0; i < run->trial->query_count; i++) {
        const KnownQuery *query = &run->trial->queries[i];
        fr_point at = query->start;
        TCOD_path_compute(run->libtcod, at.x, at.y, query->goal.x, query->goal.y);
        for (fr_point next; TCOD_path_walk(run->libtcod, &next.x, &next.y, false);) {
            at = bench_adjacent(at, next) ? next : at;
        }
        bench_require(bench_same_cell(at, query->goal), "libtcod found no path on %s", run->trial->map.name);
    }
}

static double time_libtcod(const PathTrial *trial) {
    const BenchMap *map = &trial->map;
    TCOD_Map *peer_map = TCOD_map_new(map->width, map->height);
    for (int i = 0; i < map->width * map->height; i++) {
        const bool open = map->cells[i] != BENCH_WALL;
        TCOD_map_set_properties(peer_map, i % map->width, i / map->width, open, open);
    }
    PathRun run = {.trial = trial, .libtcod = TCOD_path_new_using_map(peer_map, sqrtf(2))};
    const double us = bench_time(run_libtcod, &run) / trial->query_count;
    TCOD_path_delete(run.libtcod);
    TCOD_map_delete(peer_map);
    return us;
}

void trials_against_libtcod(Benchmark *bench, const char *job, fr_algorithm algorithm, bool prepared) {
    int count;
    PathTrial *trials = even_trials(bench, &count);
    for (PathTrial *trial = trials; trial < trials + count; trial++) {
        if (trial->libtcod_us == 0) {
            trial->libtcod_us = time_libtcod(trial);
        }
        BenchRow row = {job, trial->map.name, .peer = "libtcod's A\\*", .peer_us = trial->libtcod_us,
                        .group = trial->group};
        row.unlike = prepared              ? "We are prepared, and the peer is not"
                     : algorithm == FR_JPS ? "Another algorithm"
                                           : NULL;
        row.ours_us = trial_time(trial, algorithm, prepared, &row.bytes);
        bench_report(bench, row);
    }
}
