// Jump point search with nothing prepared, which is also what FR_AUTO then runs on even ground.
#include "bench/trials.h"

BENCH_JOB(jps) {
    trials_against_libtcod(bench, "jps", FR_JPS, false);
}
