// Each command from start to exit, in wall time, with its peak memory.
#include "bench/app/launch.h"
#include "bench/trials.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const files[] = {"in.frontier", "in.map", "in.scen", "out.frontier", "out.png"};
static const char symbols[BENCH_TERRAINS + 1] = ".#f^,~";

static FILE *create(const char *folder, const char *name) {
    char path[128];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    bench_require(file != NULL, "cannot write %s", path);
    return file;
}

static void spell_row(const BenchMap *map, int y, const char *alphabet, char *row) {
    for (int x = 0; x < map->width; x++) {
        row[x] = alphabet[map->cells[y * map->width + x]];
    }
    row[map->width] = '\0';
}

// The longest query gives the start and the goal, and a helicopter of each team stands on them.
static void write_document(const char *folder, const PathTrial *trial, const KnownQuery *query) {
    static const char *const names[] = {"ground", "wall", "forest", "mountain", "mud", "water"};
    json_t *terrains = json_array();
    json_t *rows = json_array();
    for (int i = 0; i < BENCH_TERRAINS; i++) {
        const fr_terrain terrain = bench_terrains[i];
        json_t *cost = terrain.cost == FR_BLOCKED ? json_string("blocked") : json_real(fr_cost_value(terrain.cost));
        json_array_append_new(terrains, json_pack("{ss ss# so sb}", "name", names[i], "symbol", symbols + i, 1, "cost",
                                                  cost, "opaque", terrain.opaque));
    }
    for (int y = 0; y < trial->map.height; y++) {
        char row[FR_MAX_SIDE + 1];
        spell_row(&trial->map, y, symbols, row);
        json_array_append_new(rows, json_string(row));
    }
    json_t *start = json_pack("[ii]", query->start.x, query->start.y);
    json_t *goal = json_pack("[ii]", query->goal.x, query->goal.y);
    json_t *document = json_pack("{si so so so so s[{ss ss sO}{ss ss sO}]}", "frontier", 1, "terrain", terrains, "rows",
                                 rows, "start", start, "goal", goal, "units", "type", "heli", "team", "a", "at", start,
                                 "type", "heli", "team", "b", "at", goal);
    FILE *file = create(folder, "in.frontier");
    json_dumpf(document, file, JSON_INDENT(1));
    fclose(file);
    json_decref(document);
}

static void write_scenario(const char *folder, const PathTrial *trial) {
    const BenchMap *map = &trial->map;
    FILE *file = create(folder, "in.map");
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", map->height, map->width);
    for (int y = 0; y < map->height; y++) {
        char row[FR_MAX_SIDE + 1];
        spell_row(map, y, ".@", row);
        fprintf(file, "%s\n", row);
    }
    fclose(file);
    file = create(folder, "in.scen");
    fprintf(file, "version 1\n");
    for (const KnownQuery *query = trial->queries; query < trial->queries + trial->query_count; query++) {
        fprintf(file, "0 in.map %d %d %d %d %d %d %f\n", map->width, map->height, query->start.x, query->start.y,
                query->goal.x, query->goal.y, query->cost);
    }
    fclose(file);
}

static void measure(Benchmark *bench, const char *folder, const PathTrial *trial, const char *input, const char *name,
                    const char *arguments) {
    char group[16];
    snprintf(group, sizeof group, "%d²", trial->map.width);
    BenchRow row = {.job = "command", .input = input, .group = group};
    if (bench_wants(bench, &row)) {
        launch(bench, folder, name, arguments, &row);
        bench_report(bench, row);
    }
}

static void set_cell(const char *variable, fr_point cell) {
    char text[32];
    snprintf(text, sizeof text, "%d,%d", cell.x, cell.y);
    bench_require(setenv(variable, text, true) == 0, "cannot set %s", variable);
}

static void measure_all(Benchmark *bench, const char *folder, int side) {
    const Benchmark few = {.quick = true, .seed = bench->seed};
    PathTrial trial;
    trial_generate(&trial, &few, BENCH_LANDSCAPE, side, FR_DIAGONAL_NONE);
    const KnownQuery *longest = trial.queries;
    for (int i = 0; i < trial.query_count; i++) {
        longest = trial.queries[i].cost > longest->cost ? &trial.queries[i] : longest;
    }
    write_document(folder, &trial, longest);
    // The shell fills these in.
    set_cell("START", longest->start);
    set_cell("GOAL", longest->goal);
    set_cell("OTHER", longest == trial.queries ? longest[1].goal : longest[-1].goal);
    static const char *const commands[][3] = {
        {"info", "info", "--json"},
        {"path", "path", "--json"},
        {"path, two goals", "path", "--json --to $GOAL --to $OTHER --within 1-3"},
        {"path, limit and avoid", "path", "--json --limit 100000 --avoid $OTHER"},
        {"path, as a unit", "path", "--json --at $START --within 1"},
        {"path, turns", "path", "--json --at $START --within 1 --turns"},
        {"path, straight", "path", "--json --straight"},
        {"path, smooth", "path", "--json --smooth"},
        {"field", "field", "--json --from $START"},
        {"field, as a unit", "field", "--json --at $START --to $START --avoid $OTHER"},
        {"range", "range", "--json --at $START"},
        {"danger", "danger", "--json --team a"},
        {"influence", "influence", "--json"},
        {"fov", "fov", "--json --at $START"},
        {"convert", "convert", "out.frontier"},
        {"render", "render", "--out out.png"},
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "in.frontier %s", commands[i][2]);
        measure(bench, folder, &trial, commands[i][0], commands[i][1], arguments);
    }
    free(trial.map.cells);

    trial_generate(&trial, &few, BENCH_CAVES, side, FR_DIAGONAL_SQRT2);
    write_scenario(folder, &trial);
    measure(bench, folder, &trial, "scen", "scen", "in.map in.scen --json");
    free(trial.map.cells);
}

BENCH_JOB(command) {
    char folder[] = "/tmp/frontier-bench-XXXXXX";
    bench_require(mkdtemp(folder) != NULL, "cannot make a folder in /tmp");
    measure_all(bench, folder, 32);
    measure_all(bench, folder, bench->quick ? 256 : 1024);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        char path[128];
        snprintf(path, sizeof path, "%s/%s", folder, files[i]);
        remove(path);
    }
    rmdir(folder);
}
