// Both shadowcasters, beside the faster of libtcod's two. libtcod gets each view as a map of its own, cropped to the
// radius and made before the clock starts.
#include "bench/viewpoints.h"

#include <libtcod/fov.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Run {
    fr_point viewers[VIEWPOINTS];
    fr_sight *sight;
    fr_sight_query query;
    TCOD_Map *crops[VIEWPOINTS];
    TCOD_fov_algorithm_t peer;
} Run;

static void run_ours(void *context) {
    Run *run = context;
    for (int i = 0; i < VIEWPOINTS; i++) {
        run->query.viewer = run->viewers[i];
        bench_ok(fr_sight_find(run->sight, &run->query));
    }
}

static void run_libtcod(void *context) {
    const Run *run = context;
    const int radius = run->query.radius;
    for (int i = 0; i < VIEWPOINTS; i++) {
        TCOD_map_compute_fov(run->crops[i], radius, radius, radius, true, run->peer);
    }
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
static double agreement(Run *run) {
    const int radius = run->query.radius;
    const int side = 2 * radius + 1;
    double cells = 0;
    double same = 0;
    for (int i = 0; i < VIEWPOINTS; i += 10) {
        run->query.viewer = run->viewers[i];
        bench_ok(fr_sight_find(run->sight, &run->query));
        for (int j = 0; j < side * side; j++) {
            const fr_point offset = {j % side - radius, j / side - radius};
            const fr_point cell = {run->viewers[i].x + offset.x, run->viewers[i].y + offset.y};
            if (offset.x * offset.x + offset.y * offset.y < radius * radius) {
                cells++;
                same += fr_sight_sees(run->sight, cell) == TCOD_map_is_in_fov(run->crops[i], j % side, j / side);
            }
        }
    }
    return same / cells;
}

static void compare(Bench *bench, Run *run, const BenchMap *map) {
    static const char *const names[] = {[FR_SIGHT_SYMMETRIC] = "symmetric", [FR_SIGHT_RECURSIVE] = "recursive"};
    static const TCOD_fov_algorithm_t peers[] = {
        [FR_SIGHT_SYMMETRIC] = FOV_SYMMETRIC_SHADOWCAST, [FR_SIGHT_RECURSIVE] = FOV_SHADOW};
    double peer_us = INFINITY;
    double shares[2];
    for (int i = 0; i < 2; i++) {
        run->query.algorithm = (fr_sight_algorithm)i;
        run->peer = peers[i];
        peer_us = fmin(peer_us, bench_time(bench, run_libtcod, run) / VIEWPOINTS);
        shares[i] = agreement(run);
        bench_require(shares[i] > 0.97, "libtcod agrees with %s sight on only %.3f of %s", names[i], shares[i],
                      map->name);
    }
    for (int i = 0; i < 2; i++) {
        char group[32];
        char input[160];
        char note[48];
        snprintf(group, sizeof group, "radius %d", run->query.radius);
        snprintf(input, sizeof input, "%s, %s, %s", map->name, names[i], group);
        snprintf(note, sizeof note, "%.2f%% of cells agree", 100 * shares[i]);
        run->query.algorithm = (fr_sight_algorithm)i;
        bench_report(bench, (BenchRow){"fov", input, bench_time(bench, run_ours, run) / VIEWPOINTS, "libtcod", peer_us,
                                       group, .note = note});
    }
}

BENCH_JOB(fov) {
    Run *run = bench_allocate(1, sizeof *run);
    for (BenchMapKind kind = BENCH_SCATTER; kind <= (bench->quick ? BENCH_CAVES : BENCH_LANDSCAPE); kind++) {
        const BenchMap map = bench_generate(bench, kind, 256);
        fr_grid *grid = bench_grid(&map, (fr_rules){0}, NULL);
        bench_ok(fr_sight_create(grid, &run->sight));
        bench_viewpoints(bench, &map, 32, run->viewers);
        for (int radius = 8; radius <= 32; radius *= 4) {
            run->query.radius = radius;
            for (int i = 0; i < VIEWPOINTS; i++) {
                run->crops[i] = crop(&map, run->viewers[i], radius);
            }
            compare(bench, run, &map);
            for (int i = 0; i < VIEWPOINTS; i++) {
                TCOD_map_delete(run->crops[i]);
            }
        }
        fr_sight_destroy(run->sight);
        fr_grid_destroy(grid);
        free(map.cells);
    }
    free(run);
}
