// The scenarios of the Grid-based Path Planning Competition's dynamic track: patches are stamped on a map that is open
// at first, between path queries.
#ifndef TESTS_BENCH_DYNAMIC_H
#define TESTS_BENCH_DYNAMIC_H

#include "bench/answers.h"
#include "bench/maps.h"

typedef struct DynamicCommand {
    const BenchMap *patch; // NULL for a query
    fr_point at;
    KnownQuery query;
} DynamicCommand;

typedef struct DynamicScenario {
    BenchMap map; // a name and a size, with no cells
    BenchMap *patches;
    DynamicCommand *commands;
    int patch_count, command_count, query_count;
} DynamicScenario;

// From NAME.scen, and NAME.patch beside it.
DynamicScenario dynamic_read(const char *path);
// Caves in which small squares are dug and filled, with the costs that Dijkstra finds.
DynamicScenario dynamic_generate(const Benchmark *bench, int side);
void dynamic_free(DynamicScenario *scenario);

#endif
