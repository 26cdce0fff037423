// What a game adds to a map, on random cells of ground. Each of these serves as a trial's furnish.
#ifndef TESTS_BENCH_FURNITURE_H
#define TESTS_BENCH_FURNITURE_H

#include "bench/trials.h"

enum { PIECES = 20, LINKS = 4 };

// Different cells of ground, where no query starts or ends. The trial's seed decides them.
void free_cells(const PathTrial *trial, fr_point *cells, int count);

// PIECES cells of cost 2.
void add_doors(fr_grid *grid, const PathTrial *trial);
// The same, on one cell of ground in a hundred.
void add_forest(fr_grid *grid, const PathTrial *trial);
// PIECES of each.
void add_barriers(fr_grid *grid, const PathTrial *trial);
void add_one_way_steps(fr_grid *grid, const PathTrial *trial);
// LINKS, of cost 1 and both ways.
void add_links(fr_grid *grid, const PathTrial *trial);

#endif
