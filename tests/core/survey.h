// Many seeded queries of every kind, boiled down to one number.
#ifndef TESTS_CORE_SURVEY_H
#define TESTS_CORE_SURVEY_H

#include "core/world.h"

// Hashes paths, fields, counts and events. Only reads the world, and asserts nothing, so any thread may call it.
uint64_t survey(const PathWorld *world, fr_search *search, uint64_t seed);
// The same for paths with goals, limits, cells to avoid, units, turns, bends and waypoints.
uint64_t survey_options(const PathWorld *world, fr_search *search, uint64_t seed);

#endif
