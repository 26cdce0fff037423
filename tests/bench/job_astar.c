// A* with nothing prepared.
#include "bench/trials.h"

BENCH_JOB(astar) {
    trials_against_libtcod(bench, "astar", FR_ASTAR, false);
}
