// A battle on mixed terrain, with errands for a unit to run and every object that a game would ask about them.
#ifndef TESTS_BENCH_ARENA_H
#define TESTS_BENCH_ARENA_H

#include "bench/maps.h"

enum { ERRAND_GOALS = 4, ERRAND_AVOIDED = 20, ARENA_TEAMS = 4, ARENA_MOVE = 10, ARENA_VISION = 8 };

// The first goal can be reached past the enemies and the avoided cells. The tree and the boulder stand beside it.
typedef struct Errand {
    fr_point start, goals[ERRAND_GOALS], tree, boulder;
    fr_point avoid[ERRAND_AVOIDED]; // round the start
    fr_cost cost;                   // of the way past them
} Errand;

typedef struct Arena {
    BenchMeter meter;
    fr_grid *grid;
    fr_unit_type types[2]; // by whether they need sight
    fr_allies allies;
    fr_board *boards[2][2]; // the same units, by whether they need sight and whether they have allies
    fr_search *search;
    fr_range *range;
    fr_danger *danger;
    fr_influence *influence;
    fr_sight *sight;
    fr_fog *fog;
    fr_cost *values; // room for a field
    Errand *errands; // one more than errand_count, to be asked first
    int errand_count;
    uint64_t read; // the sum of the cells that were read
} Arena;

// The map lies in the middle of a grid of that side, and ground fills the rest. Near errands stay well inside the map,
// so their answers do not depend on the side. The others go anywhere.
Arena *arena_create(const Benchmark *bench, const BenchMap *map, int side, bool near, int errands);
void arena_destroy(Arena *arena);

#endif
