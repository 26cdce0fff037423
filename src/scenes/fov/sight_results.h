// What one viewer sees by each algorithm, and one algorithm's run at any step.
#ifndef SCENES_FOV_SIGHT_RESULTS_H
#define SCENES_FOV_SIGHT_RESULTS_H

#include "scenes/common/walking.h"
#include "scenes/tactics/overlay.h"

enum { ALGORITHMS = FR_SIGHT_BRESENHAM + 1 };

extern const char *const sight_names[ALGORITHMS]; // messages

// Zeroed at first.
typedef struct SightResults {
    fr_status status;
    bool ready; // there is a viewer, and every result below is for its query
    fr_sight_query query;
    int size; // of the viewer, who looks from each cell that it covers; the query is for the first
    fr_tiling tiling;
    int algorithms; // how many of whole are found: hexagons have only the first
    fr_sight *whole[ALGORITHMS];
    ZoneCopy seen[ALGORITHMS]; // from any of the viewer's cells
    ZoneCopy differing;        // cells on which the algorithms disagree
    ZoneCopy one_way;          // clear cells that see the viewer but are not seen, or the reverse

    fr_sight *shown; // the query's algorithm, at the timeline's step
    const fr_zone *shown_zone;
    fr_sight_event event; // that step's; FR_SIGHT_DONE at the end
    uint64_t step;

    fr_sight *spare;
    uint64_t key;
    bool has_one_way;
} SightResults;

static inline bool blocks_sight(const fr_grid *grid, fr_point cell) {
    return fr_grid_terrains(grid, &(int){0})[fr_grid_get(grid, cell)].opaque;
}

static inline bool sights_see(const SightResults *sights, int algorithm, fr_point cell) {
    return fr_zone_has(&sights->seen[algorithm].zone, cell);
}

void sights_free(SightResults *sights);
// Once a frame. query is NULL if there is no viewer.
void sights_update(SightResults *sights, const Stage *stage, const fr_sight_query *query, int size, Timeline *timeline,
                   bool with_one_way);
bool sights_at_end(const SightResults *sights);
// What is lit at the timeline's step.
const fr_zone *sights_lit(const SightResults *sights);
bool sights_in_radius(const SightResults *sights, fr_point cell);
// Whether someone on a cell would see the viewer.
bool sights_seen_from(const SightResults *sights, fr_point cell);
// Adds the view from a position to a team's fog memory. added, unless NULL, gets the cells that were not in it yet.
void sights_remember(const SightResults *sights, const Stage *stage, int team, fr_point viewer, ZoneCopy *added);

// The step's beam or line, on the map and in a sentence.
void sights_draw_step(const SightResults *sights, const Stage *stage);
const char *sights_step_narration(const SightResults *sights, const fr_grid *grid);

typedef enum BeamFate { BEAM_GOES_ON, BEAM_NARROWS, BEAM_MEETS_EDGE, BEAM_SPLITS, BEAM_IS_STOPPED, BEAM_ENDS } BeamFate;

// For a step that is a row.
BeamFate sights_beam_fate(const SightResults *sights, const fr_grid *grid);

#endif
