// The one search: pop the cheapest entry, settle its cell, and relax that cell's successors.
// Dijkstra takes the priority to be the cost so far, A* adds an estimate of the rest, and BFS counts every step as 1.
#ifndef CORE_SEARCH_EXPAND_H
#define CORE_SEARCH_EXPAND_H

#include "core/search/batch.h"
#include "core/search/ends.h"
#include "core/search/jumps.h"

FR_INLINE Place place_of(const fr_search *search, uint32_t cell) {
    return (Place){cell, fr_point_of(search->grid, cell)};
}

FR_INLINE void push_next_source(fr_search *search, Method method) {
    const fr_source source = search->sources[search->progress.seeded++];
    const Place place = {fr_index_of(search->grid, source.cell), source.cell};
    if (source.value < fr_best_cost(&search->records, place.cell) && source.value <= search->plan.bound) {
        remember(search, method, place.cell);
        fr_records_lower(&search->records, true, place.cell, source.value, fr_parent_link(place.cell, NOWHERE));
        push_if(search, method, true, place, source.value);
    }
}

FR_INLINE uint32_t pop(fr_search *search, Method method) {
    Trace *trace = trace_of(search, method);
    fr_event *popped = trace ? trace->end++ : NULL; // it comes before the events of the heap's repair
    size_t slot;
    const QueueEntry entry = fr_queue_pop(&search->queue, method.queue, trace, &slot);
    if (trace) {
        trace->popped = entry;
        *popped = (fr_event){.kind = FR_EVENT_POPPED,
                             .cell = fr_point_of(search->grid, entry.cell),
                             .priority = entry.priority,
                             .slot = (uint32_t)slot,
                             .other_slot = (uint32_t)fr_queue_size(&search->queue)};
    }
    if (method.labelled) {
        search->labels.popped = entry.order;
    }
    return entry.cell;
}

// Returns false, and changes nothing, if the cell is settled already, which makes the popped entry stale.
FR_INLINE bool settle(fr_search *search, Method method, Place place, fr_cost cost) {
    const uint32_t link = search->records.links[place.cell];
    const bool fresh =
        method.labelled ? !fr_label_is_stale(search, search->labels.popped, SIZE_MAX) : !(link & FR_SETTLED_BIT);
    remember(search, method, place.cell);
    fr_record(trace_of(search, method), (fr_event){.kind = fresh ? FR_EVENT_SETTLED : FR_EVENT_STALE,
                                                   .cell = place.at,
                                                   .from = fr_point_of(search->grid, link & FR_PARENT_MASK),
                                                   .after = cost,
                                                   .priority = search->trace.popped.priority});
    search->records.links[place.cell] = link | FR_SETTLED_BIT;
    return fresh;
}

// Pops that many entries, and puts the cells that they settle in the batch. Returns how many those are.
FR_INLINE size_t pop_and_settle(fr_search *search, Method method, size_t pops, SettledBatch *batch) {
    const RingEntry *popped = method.batched ? fr_queue_pop_batch(&search->queue, pops) : NULL;
    size_t settled = 0;
    for (size_t i = 0; i < pops; i++) {
        const uint32_t cell = method.batched ? popped[i].cell : pop(search, method);
        const fr_cost cost =
            method.labelled ? fr_popped_label(&search->labels)->cost : fr_best_cost(&search->records, cell);
        batch->cells[settled] = cell;
        batch->costs[settled] = cost;
        settled += settle(search, method, place_of(search, cell), cost);
    }
    return settled;
}

FR_INLINE void visit_neighbours(fr_search *search, Method method, Place from, fr_cost cost) {
    if (method.queue == QUEUE_CALENDAR && !method.prunes && search->plan.diagonal == search->plan.straight) {
        // Among steps that tie, the straight one is pushed first and must be popped first, or paths would zigzag.
        search->queue.fifo_from = (uint32_t)search->queue.pushed;
    }
    for (unsigned left = directions_from(search, method, from.cell, cost); left != 0; left &= left - 1) {
        step(search, method, from, cost, fr_lowest_bit(left));
    }
    if (method.linked) {
        visit_links(search, method.traced, from, cost);
    }
}

// In a large search a bucket's cells lie far apart, and the rows that they spread into are not yet in the processor's
// cache, so those are asked for ahead.
FR_INLINE void prefetch_around(const fr_search *search, size_t middle) {
    const size_t row = (size_t)search->offsets[DOWN];
    const size_t above = middle < 2 * row ? middle : middle - 2 * row;
    const size_t below = middle + 2 * row >= search->records.size ? middle : middle + 2 * row;
    for (size_t i = 0; i < 2; i++) {
        const size_t cell = i == 0 ? above : below;
        FR_PREFETCH(&search->records.costs[cell]);
        FR_PREFETCH(&search->records.links[cell]);
        FR_PREFETCH(&search->plan.profile->cells[cell]);
    }
    FR_PREFETCH(&search->plan.profile->moves[middle]);
}

// The entries that the next batch will pop, if the search is large enough for that to help.
FR_INLINE const RingEntry *worth_prefetching(const fr_search *search, Method method, size_t *count) {
    enum { CELLS_IN_CACHE = 100000 };
    const RingEntry *coming = fr_ring_peek(&search->queue.ring, count);
    const size_t most = !method.bounded && search->progress.expanded > CELLS_IN_CACHE ? BATCH_CELLS : 0;
    *count = *count < most ? *count : most;
    return coming;
}

// The same steps in the same order as visiting each cell's neighbours in turn.
FR_INLINE void visit_all_neighbours(fr_search *search, Method method, SettledBatch *batch, size_t count) {
    size_t steps = 0;
    for (size_t i = 0; i < count; i++) {
        const unsigned directions = directions_from(search, method, batch->cells[i], batch->costs[i]);
        steps += fr_batch_list_steps(batch, steps, i, &search->grid->direction_sets, directions);
    }
    size_t coming;
    const RingEntry *next = worth_prefetching(search, method, &coming);
    for (size_t i = 0; i < coming; i++) {
        prefetch_around(search, next[i].cell);
    }
    for (size_t i = 0; i < steps; i++) {
        const size_t listed = batch->steps[i];
        const size_t number = listed / DIRECTIONS;
        step(search, method, place_of(search, batch->cells[number]), batch->costs[number], (int)(listed % DIRECTIONS));
    }
}

// One entry, or for a batch as many as are ready. Once the goal is queued, any of them may be the last.
FR_INLINE size_t how_many_pops(const fr_search *search, Method method, size_t ready, uint64_t limit) {
    if (!method.batched || fr_best_cost(&search->records, search->plan.goal_cell) != FR_BLOCKED) {
        return 1;
    }
    limit = limit < BATCH_CELLS ? limit : BATCH_CELLS;
    return ready < limit ? ready : (size_t)limit;
}

FR_INLINE bool is_goal(fr_search *search, Method method, Place place) {
    return method.wide ? fr_has_arrived(search, place) : place.cell == search->plan.goal_cell;
}

// Whether the best cell left shows that no path is within the limit. The nearest cell could still be any.
FR_INLINE bool is_past_limit(const fr_search *search, Method method, Place place, fr_cost cost) {
    const Plan *plan = &search->plan;
    return method.bounded && method.guided && !plan->nearest && !plan->overestimates &&
           cost + fr_estimate(search, method, place.cell, place.at) > plan->bound;
}

// One turn of the search, which expands no more than limit cells.
FR_INLINE void expand(fr_search *search, Method method, uint64_t limit) {
    const size_t ready = fr_queue_ready(&search->queue, method.queue);
    if (ready == 0) {
        fr_search_finish(search, FR_UNREACHABLE);
        return;
    }
    SettledBatch batch;
    const size_t settled = pop_and_settle(search, method, how_many_pops(search, method, ready, limit), &batch);
    if (settled == 0) {
        return;
    }
    const size_t last = method.batched ? settled - 1 : 0;
    const Place place = place_of(search, batch.cells[last]);
    search->progress.expanded += settled;
    search->progress.current = place.cell;
    if (!method.guided && FR_RARELY(search->repair.progress.lists_touched)) {
        fr_repair_touch(search, batch.cells, settled);
    }
    if (is_goal(search, method, place)) {
        fr_search_finish(search, FR_FOUND);
    } else if (is_past_limit(search, method, place, batch.costs[last])) {
        fr_search_finish(search, FR_TOO_FAR);
    } else if (method.special && search->plan.extra && !extra_costs_are_valid(search, place)) {
        search->progress.status = FR_BAD_VALUE;
    } else if (method.jumps) {
        visit_jump_points(search, method, place, batch.costs[last]);
    } else if (method.batched) {
        visit_all_neighbours(search, method, &batch, settled);
    } else {
        visit_neighbours(search, method, place, batch.costs[last]);
    }
}

#endif
