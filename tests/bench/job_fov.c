// Both shadowcasters, beside the faster of libtcod's two. libtcod gets each view as a map of its own, cropped to the
// radius and made before the clock starts. Each side is timed until its cells can be looked up (for ours, as a
// zone), and on other viewpoints until it has also listed them.
#include "bench/viewpoints.h"

#include <libtcod/fov.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FAR_RADIUS = 32, MOST_SEEN = (2 * FAR_RADIUS + 1) * (2 * FAR_RADIUS + 1) };

typedef struct SightRun {
    fr_point viewers[VIEWPOINTS];
    fr_sight *sight;
    fr_sight_query query;
    TCOD_Map *crops[VIEWPOINTS];
    TCOD_fov_algorithm_t peer;
    bool listing;
    fr_point cells[MOST_SEEN];
    int64_t sum; // of the columns listed
} SightRun;

static const fr_zone *look(SightRun *run, fr_point viewer) {
    run->query.viewer = viewer;
    bench_ok(fr_sight_find(run->sight, &run->query));
    return fr_sight_zone(run->sight);
}

static void run_ours(void *context) {
    SightRun *run = context;
    int64_t sum = 0;
    for (int i = 0; i < VIEWPOINTS; i++) {
        const fr_zone *view = look(run, run->viewers[i]);
        const size_t count = run->listing ? fr_zone_cells(view, run->cells, MOST_SEEN) : 0;
        for (size_t cell = 0; cell < count; cell++) {
            sum += run->cells[cell].x;
        }
    }
    run->sum = sum;
}

// Its cells are read in place, which is faster than a call for each.
static void run_libtcod(void *context) {
    SightRun *run = context;
    const int radius = run->query.radius;
    const int side = 2 * radius + 1;
    int64_t sum = 0;
    for (int i = 0; i < VIEWPOINTS; i++) {
        TCOD_map_compute_fov(run->crops[i], radius, radius, radius, true, run->peer);
        for (int y = 0; run->listing && y < side; y++) {
            for (int x = 0; x < side; x++) {
                sum += run->crops[i]->cells[y * side + x].fov ? x : 0;
            }
        }
    }
    run->sum = sum;
}

static TCOD_Map *crop(const BenchMap *map, fr_point viewer, int radius) {
    const int side = 2 * radius + 1;
    TCOD_Map *cropped = TCOD_map_new(side, side);
    for (int i = 0; i < side * side; i++) {
        const int cell = (viewer.y - radius + i / side) * map->width + viewer.x - radius + i % side;
        TCOD_map_set_properties(cropped, i % side, i / side, !bench_terrains[map->cells[cell]].opaque, true);
    }
    return cropped;
}

// libtcod's slopes are floats and its rounding its own, so the two differ on the edges of shadows and of the circle.
// Returns the share of the cells strictly inside the circle on which they agree.
static double agreement(SightRun *run) {
    const int radius = run->query.radius;
    const int side = 2 * radius + 1;
    double cells = 0;
    double same = 0;
    for (int i = 0; i < VIEWPOINTS; i += 10) {
        const fr_zone *view = look(run, run->viewers[i]);
        for (int j = 0; j < side * side; j++) {
            const fr_point offset = {j % side - radius, j / side - radius};
            const fr_point cell = {run->viewers[i].x + offset.x, run->viewers[i].y + offset.y};
            if (offset.x * offset.x + offset.y * offset.y < radius * radius) {
                cells++;
                same += fr_zone_has(view, cell) == TCOD_map_is_in_fov(run->crops[i], j % side, j / side);
            }
        }
    }
    return same / cells;
}

static void compare(Benchmark *bench, SightRun *run, const BenchMap *map) {
    static const char *const names[] = {[FR_SIGHT_SYMMETRIC] = "symmetric", [FR_SIGHT_RECURSIVE] = "recursive"};
    static const TCOD_fov_algorithm_t peers[] = {
        [FR_SIGHT_SYMMETRIC] = FOV_SYMMETRIC_SHADOWCAST, [FR_SIGHT_RECURSIVE] = FOV_SHADOW};
    double ours_us[2];
    double peer_us = INFINITY;
    double shares[2];
    for (int i = 0; i < 2; i++) {
        run->query.algorithm = (fr_sight_algorithm)i;
        run->peer = peers[i];
        ours_us[i] = bench_time(run_ours, run) / VIEWPOINTS;
        peer_us = fmin(peer_us, bench_time(run_libtcod, run) / VIEWPOINTS);
        shares[i] = agreement(run);
        bench_require(shares[i] > 0.97, "libtcod agrees with %s sight on only %.3f of %s", names[i], shares[i],
                      map->name);
    }
    for (int i = 0; i < 2; i++) {
        char group[32];
        char input[160];
        char note[48];
        snprintf(group, sizeof group, "radius %d%s", run->query.radius, run->listing ? ", cells listed" : "");
        snprintf(input, sizeof input, "%s, %s", map->name, names[i]);
        snprintf(note, sizeof note, "%.2f%% of cells agree", 100 * shares[i]);
        bench_report(bench,
                     (BenchRow){"fov", input, ours_us[i], "libtcod's shadowcasting", peer_us, group, .note = note});
    }
}

static void compare_on(Benchmark *bench, BenchMapKind kind, int radius, bool listing) {
    SightRun run = {.query.radius = radius, .listing = listing};
    const BenchMap map = bench_generate(bench, kind, 256);
    fr_grid *grid = bench_grid(&map, (fr_rules){0}, NULL);
    bench_ok(fr_sight_create(grid, &run.sight));
    bench_viewpoints(&(Benchmark){.seed = bench->seed + listing}, &map, FAR_RADIUS, run.viewers);
    for (int i = 0; i < VIEWPOINTS; i++) {
        run.crops[i] = crop(&map, run.viewers[i], radius);
    }
    compare(bench, &run, &map);
    for (int i = 0; i < VIEWPOINTS; i++) {
        TCOD_map_delete(run.crops[i]);
    }
    fr_sight_destroy(run.sight);
    fr_grid_destroy(grid);
    free(map.cells);
}

BENCH_JOB(fov) {
    for (int listing = 0; listing < 2; listing++) {
        for (int radius = 8; radius <= FAR_RADIUS; radius *= 4) {
            for (BenchMapKind kind = BENCH_SCATTER; kind <= (bench->quick ? BENCH_CAVES : BENCH_LANDSCAPE); kind++) {
                compare_on(bench, kind, radius, listing);
            }
        }
    }
}
