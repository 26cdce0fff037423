// Dijkstra on the ring. The cells of a bucket cannot improve each other, so they are expanded together: the same steps
// in the same order as one at a time, but by three long loops in place of many short ones, whose ends a processor
// cannot guess. For the same reason a loop never branches on an item: it writes it, and then counts it or not.
#ifndef CORE_SEARCH_BATCH_H
#define CORE_SEARCH_BATCH_H

#include "core/search/neighbours.h"

#include <string.h>

enum { BATCH_CELLS = 32, BATCH_STEPS = BATCH_CELLS * DIRECTIONS };

// The cells that one turn of the kernel has settled.
typedef struct SettledBatch {
    uint32_t cells[BATCH_CELLS];
    fr_cost costs[BATCH_CELLS];
    size_t count;
} SettledBatch;

// The steps that they may offer. Each is the number of its cell times DIRECTIONS, plus a direction.
typedef struct BatchSteps {
    uint8_t steps[BATCH_STEPS];
    size_t count;
} BatchSteps;

// Those that have lowered a cell's cost.
typedef struct Improvements {
    fr_cost totals[BATCH_STEPS];
    uint32_t from[BATCH_STEPS], to[BATCH_STEPS];
} Improvements;

// How many of the entries that are ready can be popped together. Once the goal is queued, any of them may be the last.
// A cell's links are visited after its steps, so one that has any ends the batch.
FR_INLINE size_t batch_size(const fr_search *search, Method method, size_t ready, uint64_t limit) {
    if (fr_best_cost(&search->records, search->plan.goal_cell) != FR_BLOCKED) {
        return 1;
    }
    limit = limit < BATCH_CELLS ? limit : BATCH_CELLS;
    const size_t most = ready < limit ? ready : (size_t)limit;
    for (size_t i = 0; method.linked && i < most; i++) {
        const fr_point at = fr_point_of(search->grid, fr_ring_peek(&search->queue.ring)[i].cell);
        if (fr_plane_get(&search->grid->links.cells, at.y, at.x)) {
            return i + 1;
        }
    }
    return most;
}

// Lists the steps of the batch's number-th cell in these directions, from a position on. Returns how many they are.
FR_INLINE size_t list_steps(const DirectionSets *sets, uint8_t *position, size_t number, unsigned directions) {
    uint64_t steps;
    memcpy(&steps, sets->members[directions], sizeof steps);
    steps += number * DIRECTIONS * UINT64_C(0x0101010101010101);
    memcpy(position, &steps, sizeof steps);
    return sets->count[directions];
}

FR_INLINE void settle_and_list_steps(fr_search *search, Method method, size_t pops, SettledBatch *batch,
                                     BatchSteps *listed) {
    const RingEntry *popped = fr_queue_pop_batch(&search->queue, pops);
    const DirectionSets *sets = &search->grid->direction_sets;
    // Where many entries are stale, it pays to sift them out first.
    const bool sifts = method.diagonals && !method.bounded && !method.looks_for_unseen;
    size_t settled = 0;
    size_t count = 0;
    for (size_t i = 0; i < pops; i++) {
        const uint32_t cell = popped[i].cell;
        const fr_cost cost = fr_best_cost(&search->records, cell);
        const unsigned fresh = fr_records_settle(&search->records, cell);
        if (!sifts) {
            const unsigned directions = directions_from(search, method, cell, cost) & -fresh;
            count += list_steps(sets, listed->steps + count, settled, directions);
        }
        batch->cells[settled] = cell;
        batch->costs[settled] = cost;
        settled += fresh;
    }
    for (size_t i = 0; sifts && i < settled; i++) {
        const unsigned directions = directions_from(search, method, batch->cells[i], batch->costs[i]);
        count += list_steps(sets, listed->steps + count, i, directions);
    }
    batch->count = settled;
    listed->count = count;
}

// Each branch has its own copy of the loop.
FR_INLINE void settle_batch(fr_search *search, Method method, size_t pops, SettledBatch *batch, BatchSteps *listed) {
    if (method.backward) { // NOLINT(bugprone-branch-clone)
        settle_and_list_steps(search, method, pops, batch, listed);
    } else if (!method.bounded && search->plan.first_way_is_best) {
        method.looks_for_unseen = true;
        settle_and_list_steps(search, method, pops, batch, listed);
    } else {
        settle_and_list_steps(search, method, pops, batch, listed);
    }
}

// Returns how many improvements there were. No step that was listed passes the bound.
FR_INLINE size_t lower_costs(fr_search *search, Method method, const SettledBatch *batch, const BatchSteps *listed,
                             Improvements *improvements) {
    Records records = search->records;
    records.seen_mask = fr_records_listed(&records) ? records.seen_mask : 0; // a wrapped list is never read
    size_t count = 0;
    for (size_t i = 0; i < listed->count; i++) {
        const size_t step = listed->steps[i];
        const size_t number = step / DIRECTIONS;
        const int direction = (int)(step % DIRECTIONS);
        const uint32_t from = batch->cells[number];
        const Place to = beside(search, place_of(search, from), direction);
        if (method.backward || !fr_is_shut(search, method, to)) {
            const fr_cost total = batch->costs[number] + terrain_cost(search, method, from, to.cell, direction);
            improvements->totals[count] = total;
            improvements->from[count] = from;
            improvements->to[count] = to.cell;
            count += fr_records_lower(&records, to.cell, total);
        }
    }
    search->records.seen_count = records.seen_count;
    return count;
}

// In a large search a bucket's cells lie far apart, and what they spread into is not yet in the processor's cache. It
// most likely lies further along the same line.
FR_INLINE void prefetch_beyond(const fr_search *search, uint32_t from, uint32_t to) {
    const uint32_t beyond = to + 2 * (to - from);
    const size_t cell = beyond < search->records.size ? beyond : NO_CELL;
    FR_PREFETCH(&search->records.costs[cell]);
    FR_PREFETCH(&search->records.links[cell]);
    FR_PREFETCH(&search->plan.profile->cells[cell]);
    FR_PREFETCH(&search->plan.profile->moves[cell]);
}

FR_INLINE void visit_batch(fr_search *search, Method method, const SettledBatch *batch, const BatchSteps *listed) {
    enum { CELLS_IN_CACHE = 150000, CELLS_CLOSE_TOGETHER = 20000 };
    Improvements improved;
    const size_t count = lower_costs(search, method, batch, listed, &improved);
    const Ring ring = search->queue.ring;
    uint32_t *links = search->records.links;
    const size_t pushed = search->queue.pushed;
    for (size_t i = 0; i < count; i++) {
        links[improved.to[i]] = fr_parent_link(improved.from[i], NOWHERE);
        if (!fr_ring_push(&ring, &search->allocator,
                          (RingEntry){improved.totals[i], improved.to[i], (uint32_t)(pushed + i)})) {
            search->progress.status = FR_OUT_OF_MEMORY;
            search->queue.pushed--;
        }
    }
    search->queue.pushed += count;
    if (!method.bounded && search->records.size > CELLS_IN_CACHE && search->progress.expanded > CELLS_CLOSE_TOGETHER) {
        for (size_t i = 0; i < count; i++) {
            prefetch_beyond(search, improved.from[i], improved.to[i]);
        }
    }
}

#endif
