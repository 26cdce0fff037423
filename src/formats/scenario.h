// A Moving AI scenario: queries on one map, each with its published length.
#ifndef FORMATS_SCENARIO_H
#define FORMATS_SCENARIO_H

#include "document/list.h"
#include "formats/bytes.h"

typedef struct ScenarioQuery {
    int line;
    fr_point start, goal;
    double length;
} ScenarioQuery;

typedef LIST(ScenarioQuery) Scenario;

// Refuses a scenario that is empty or does not fit the grid. On success, the caller frees its items.
bool fr_read_scenario(const char *path, const fr_grid *grid, Scenario *scenario, fr_error *error);

#endif
