// Sight as its authors describe it, a cell at a time, with no care for speed.
#ifndef TESTS_TACTICS_PLAIN_SIGHT_H
#define TESTS_TACTICS_PLAIN_SIGHT_H

#include <frontier/frontier.h>

// Fills a flag for each cell of the map, in row order.
void plain_sight(const fr_grid *grid, const fr_sight_query *query, bool *visible);

#endif
