// The fastest exact method, on a prepared grid.
#include "bench/trials.h"

BENCH_JOB(auto) {
    trials_against_libtcod(bench, "auto", FR_AUTO, true);
}
