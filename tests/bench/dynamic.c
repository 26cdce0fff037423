#include "bench/dynamic.h"

#include <stdlib.h>
#include <string.h>

static void read_patches(DynamicScenario *scenario, FILE *file) {
    const char *name = scenario->map.name;
    bench_require(fscanf(file, " type patch patches %7d", &scenario->patch_count) == 1 && scenario->patch_count > 0,
                  "%s has no patches", name);
    scenario->patches = bench_allocate((size_t)scenario->patch_count, sizeof(BenchMap));
    for (int i = 0; i < scenario->patch_count; i++) {
        int id = -1;
        bench_require(fscanf(file, " patch %7d", &id) == 1 && id == i, "%s lacks patch %d", name, i);
        scenario->patches[i] = bench_read_cells(file, name);
    }
}

static bool read_command(const DynamicScenario *scenario, FILE *file, DynamicCommand *command) {
    *command = (DynamicCommand){0};
    KnownQuery *query = &command->query;
    char kind = 0;
    int id = -1;
    if (fscanf(file, " %c", &kind) != 1) {
        return false;
    }
    if (kind == 'P' && fscanf(file, "%*d %7d %4d %4d", &id, &command->at.x, &command->at.y) == 3 && id >= 0 &&
        id < scenario->patch_count) {
        command->patch = &scenario->patches[id];
        return true;
    }
    bench_require(kind == 'Q' && fscanf(file, "%*d %4d %4d %4d %4d %lf", &query->start.x, &query->start.y,
                                        &query->goal.x, &query->goal.y, &query->cost) == 5,
                  "%s has a broken command", scenario->map.name);
    return true;
}

// Closes both files.
static DynamicScenario read_files(BenchMap named, FILE *commands, FILE *patches) {
    DynamicScenario scenario = {.map = named};
    bench_require(fscanf(commands, " version 2 height %4d width %4d cost 1 octile patch %*s commands",
                         &scenario.map.height, &scenario.map.width) == 2,
                  "%s is not a dynamic scenario", named.name);
    read_patches(&scenario, patches);
    const long first = ftell(commands);
    for (DynamicCommand command; read_command(&scenario, commands, &command); scenario.command_count++) {
        scenario.query_count += !command.patch;
    }
    bench_require(scenario.query_count > 0, "%s has no queries", named.name);
    fseek(commands, first, SEEK_SET);
    scenario.commands = bench_allocate((size_t)scenario.command_count, sizeof(DynamicCommand));
    for (int i = 0; i < scenario.command_count; i++) {
        read_command(&scenario, commands, &scenario.commands[i]);
    }
    fclose(commands);
    fclose(patches);
    return scenario;
}

DynamicScenario dynamic_read(const char *path) {
    char patches[4096];
    snprintf(patches, sizeof patches, "%.*s.patch", (int)(strrchr(path, '.') - path), path);
    BenchMap named = {0};
    bench_name_after(&named, path);
    return read_files(named, bench_open(path), bench_open(patches));
}

enum { STAMP = 3, BATCHES = 20, BATCH_STAMPS = 10, BATCH_QUERIES = 10 };

static void write_patches(FILE *file, const BenchMap *map) {
    fprintf(file, "type patch\npatches 3\npatch 0\nheight %d\nwidth %d\nmap\n", map->height, map->width);
    for (int i = 0; i < map->width * map->height; i++) {
        fputc(map->cells[i] == BENCH_WALL ? '@' : '.', file);
        fputs((i + 1) % map->width ? "" : "\n", file);
    }
    fputs("patch 1\nheight 3\nwidth 3\nmap\n...\n...\n...\npatch 2\nheight 3\nwidth 3\nmap\n@@@\n@@@\n@@@\n", file);
}

static void write_batch(FILE *file, int batch, fr_grid *grid, fr_search *search, uint64_t *state) {
    for (int i = 0; i < BATCH_STAMPS; i++) {
        const int x = bench_random(state, fr_grid_width(grid) - STAMP);
        const int y = bench_random(state, fr_grid_height(grid) - STAMP);
        fprintf(file, "P %d %d %d %d\n", batch, 1 + i % 2, x, y);
        for (int cell = 0; cell < STAMP * STAMP; cell++) {
            bench_ok(fr_grid_set(grid, (fr_point){x + cell % STAMP, y + cell / STAMP}, i % 2));
        }
    }
    for (int i = 0; i < BATCH_QUERIES; i++) {
        const fr_point start = bench_cell_of(grid, BENCH_GROUND, state);
        const fr_point goal = bench_cell_of(grid, BENCH_GROUND, state);
        fr_path path;
        bench_ok(fr_find_path(search, &(fr_query){start, goal, .algorithm = FR_DIJKSTRA}, &path));
        fprintf(file, "Q %d %d %d %d %d %f\n", batch, start.x, start.y, goal.x, goal.y, known_cost(&path));
    }
}

// It goes through files, so that the reader is tested where no published scenario is at hand.
DynamicScenario dynamic_generate(const Benchmark *bench, int side) {
    FILE *commands = tmpfile();
    FILE *patches = tmpfile();
    bench_require(commands && patches, "cannot make a temporary file");
    BenchMap map = bench_generate(bench, BENCH_CAVES, side);
    write_patches(patches, &map);
    fr_grid *grid = bench_grid(&map, (fr_rules){.diagonal = FR_DIAGONAL_SQRT2}, NULL);
    fr_search *search = bench_search(grid);
    fprintf(commands, "version 2\nheight %d\nwidth %d\ncost 1 octile\npatch caves\ncommands\nP 0 0 0 0\n", side, side);
    uint64_t state = bench->seed << 32;
    for (int batch = 0; batch < BATCHES; batch++) {
        write_batch(commands, batch, grid, search, &state);
    }
    fr_search_destroy(search);
    fr_grid_destroy(grid);
    free(map.cells);
    map.cells = NULL;
    fseek(commands, 0, SEEK_SET);
    fseek(patches, 0, SEEK_SET);
    return read_files(map, commands, patches);
}

void dynamic_free(DynamicScenario *scenario) {
    for (int i = 0; i < scenario->patch_count; i++) {
        free(scenario->patches[i].cells);
    }
    free(scenario->patches);
    free(scenario->commands);
}
