// Mending a field after edits. Cells whose values the map no longer bears out are cleared, their rim is offered its
// best ways in, and the kernel spreads from there as it does from sources.
#ifndef CORE_SEARCH_REPAIR_H
#define CORE_SEARCH_REPAIR_H

#include "core/search/touched.h"
#include "frontier/search.h"

// A way into a cell. A source's comes from itself.
typedef struct Seed {
    fr_cost cost;
    uint32_t cell, parent;
} Seed;

typedef struct SeedList {
    Seed *items;
    size_t count, capacity;
} SeedList;

// In the last stage the kernel has the search to itself.
typedef enum RepairStage { REPAIR_SPREADING, REPAIR_CLEARING, REPAIR_FINDING_RIM, REPAIR_SEEDING } RepairStage;

typedef struct RepairProgress {
    RepairStage stage;
    size_t checked, offered, seeded; // how far the first three have come in their lists
    // Since the field was last finished: the work that slices have done, and the most cells that have had a value.
    uint64_t effort, most_cells;
} RepairProgress;

typedef struct Repair {
    RepairProgress progress;
    IndexList noted;    // cells whose extra cost has changed
    IndexList suspects; // cells whose values may be wrong, some more than once
    SeedList seeds;
    Touched touched;
} Repair;

// Forgets all but its memory. O(cells touched).
void fr_repair_clear(Repair *repair);
void fr_repair_destroy(Repair *repair, const fr_allocator *allocator);
// False if memory runs out.
bool fr_repair_copy(fr_search *copy, const fr_search *original);

// For a field that survives edits: takes in any that have come. Fails as fr_field_begin_repair does.
fr_status fr_repair_catch_up(fr_search *search);
// Like the kernel's two calls, which they go on to.
void fr_repair_advance(fr_search *search, uint64_t budget);
void fr_repair_trace(fr_search *search);

#endif
