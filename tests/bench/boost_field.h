// Boost Graph's Dijkstra on a compressed sparse row graph of a map, for callers in C. Diagonals may squeeze.
#ifndef TESTS_BENCH_BOOST_FIELD_H
#define TESTS_BENCH_BOOST_FIELD_H

#include "frontier/base.h"

FR_BEGIN_API

typedef struct BoostField BoostField;

// costs has each cell's, in row order.
BoostField *boost_field_create(const fr_cost *costs, int width, int height, bool diagonals);
void boost_field_destroy(BoostField *field);
// Boost has one version with a colour map and one without. Returns each cell's value.
const fr_cost *boost_field_compute(BoostField *field, int source, bool colour_map);

FR_END_API

#endif
