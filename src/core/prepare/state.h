// Inside a preparation. It is made, and later mended, by passes over the map that can each stop anywhere and that edits
// may come between.
#ifndef CORE_PREPARE_STATE_H
#define CORE_PREPARE_STATE_H

#include "core/prepare/prepare.h"

typedef enum Pass { JOINING, LISTING, FLOODING, RECORDING, SEEDING, MENDING, IDLE } Pass;

// A terrain's part in the weight of a step, in whole units, rounded down.
typedef struct StepParts {
    int32_t entering[2]; // straight and diagonally, less leaving
    int32_t leaving;     // half of what it costs above the commonest terrain
} StepParts;

// Cells that wait to pass their nearness on, in a list for each value.
typedef struct WaveNode {
    uint32_t cell, next;
} WaveNode;

typedef struct Wave {
    uint16_t *values; // of the field, by cell
    size_t stride;    // from one cell's value to the next
    uint32_t *first;
    WaveNode *nodes;
    size_t made, capacity, waiting;
    uint32_t spare;
    unsigned highest; // no list above it has a cell
} Wave;

// A large region's next landmark.
typedef struct Landmark {
    uint32_t region, cell;
    unsigned crowding; // of that cell; in the first flood, its nearness
} Landmark;

// What is needed only while the work goes on.
typedef struct PreparationWork {
    size_t cursor; // the next cell or block of the pass
    int field;     // -1 for a first flood that only finds a far cell and the scale
    Wave wave;
    uint16_t *flooded, *crowding; // by cell: the field that is being made, and how near the landmarks so far are
    Landmark *landmarks;          // in order of region
    size_t landmark_count, landmark_capacity;
    bool thorough; // even a little slack is mended
} PreparationWork;

// A smaller region is searched quickly enough without landmarks.
enum { SMALLEST_LARGE_REGION = 64 };
// Blocks are runs of this many indices.
enum { BLOCK_CELLS = 64, COUNTED_CELLS = 127, UNUSABLE = AT_LANDMARK };

// A cell's shortfall that is in the slack already, so that a door that keeps swinging adds it only once.
typedef struct Counted {
    uint32_t cell;
    Nearness shortfall;
} Counted;

struct Preparation {
    Pass pass;
    bool abandoned; // after an edit too large to follow
    bool merged;    // an edit has joined two regions that have landmarks of their own, which do not mix well
    uint32_t *regions;
    void *nearness_memory;
    Nearness *nearness; // within that memory, so placed that none straddles two cache lines
    int field_count;    // how many are made
    fr_cost common_cost, unit;
    bool exact;
    StepParts parts[NO_ROOM + 1];

    // What edits have done. A field's slack is the most by which it may now overstate any distance.
    Nearness slack;
    Counted counted[COUNTED_CELLS]; // by the remainder of a cell's index
    uint16_t *unmended;             // by block: a bit for each field that may fall short there
    int64_t open_cells;             // the profile's, when the landmarks were placed
    int64_t bluntness;              // how much dearer the map has become than the fields know
    uint64_t edits;                 // since the work was last asked for
    uint64_t debt;                  // cell visits that have been spent and that time has not yet paid for
    PreparationWork work;
};

// regions.c: a union-find forest. Regions are joined by edits, and never split.

// Joins a cell to those that it has a step to or from, or with only_earlier to those of a lower index.
void fr_join_regions(fr_profile *profile, uint32_t cell, bool only_earlier);
uint32_t fr_region_of(const Preparation *preparation, uint32_t cell);
// Points a cell straight at its region. Returns the region's size if the cell names it, and otherwise 0.
uint32_t fr_flatten_region(Preparation *preparation, uint32_t cell);

// wave.c: Dijkstra's search on a field's own small numbers, in place. It visits only the cells whose values rise.

// These return false when memory runs out.
bool fr_wave_begin(Wave *wave, const fr_allocator *allocator, uint16_t *values, size_t stride);
bool fr_wave_raise(Wave *wave, const fr_allocator *allocator, uint32_t cell, unsigned value);
// Until no cell waits or the visits are spent.
bool fr_wave_spread(Wave *wave, const fr_profile *profile, uint64_t *visits);
void fr_wave_destroy(Wave *wave, const fr_allocator *allocator);

// build.c and mend.c: each does some of the pass under way, and moves on to the next at its end.

fr_status fr_build_some(fr_profile *profile, uint64_t *visits);
fr_status fr_mend_some(fr_profile *profile, uint64_t *visits);
// The first field from this one on whose slack is worth mending, or LANDMARK_FIELDS.
int fr_next_to_mend(const fr_profile *profile, int field, bool thorough);
fr_status fr_begin_mending(fr_profile *profile, int field);
// For a field that is about to be made or mended.
void fr_forget_slack(Preparation *preparation, int field);
// Whether edits have changed so much that new fields would give far better estimates.
bool fr_is_blunt(const fr_profile *profile);

// The most by which a field may differ across a step between two terrains, whichever way it is taken.
FR_INLINE int fr_step_weight(const Preparation *preparation, uint16_t one, uint16_t other, bool diagonal) {
    const StepParts *a = &preparation->parts[one];
    const StepParts *b = &preparation->parts[other];
    return greatest(least(a->leaving + b->entering[diagonal], b->leaving + a->entering[diagonal]), 0);
}

// The same for a link, as a cost. It is below 0 where the link is cheap and its two cells differ much.
FR_INLINE fr_cost fr_link_gap(const fr_profile *profile, const LinkEnd *end) {
    const fr_cost apart = profile->step[0][profile->cells[end->cell]] - profile->step[0][profile->cells[end->other]];
    return (end->out < end->in ? end->out : end->in) - (apart < 0 ? -apart : apart) / 2;
}

FR_INLINE int fr_link_weight(const fr_profile *profile, const LinkEnd *end) {
    const fr_cost units = fr_link_gap(profile, end) / profile->preparation->unit;
    return units < 0 ? 0 : units < AT_LANDMARK ? (int)units : AT_LANDMARK;
}

// Ends the searches under way that use the landmarks.
FR_INLINE void fr_note_landmark_edit(fr_profile *profile) {
    profile->landmark_revision = ++profile->grid->revision;
}

#endif
