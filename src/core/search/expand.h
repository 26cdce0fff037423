// The one search: pop the cheapest entry, settle its cell, and relax that cell's successors.
// Dijkstra takes the priority to be the cost so far, A* adds an estimate of the rest, and BFS counts every step as 1.
#ifndef CORE_SEARCH_EXPAND_H
#define CORE_SEARCH_EXPAND_H

#include "core/search/batch.h"
#include "core/search/ends.h"
#include "core/search/neighbours.h"

FR_INLINE void push_next_source(fr_search *search, Method method) {
    const fr_source source = search->sources[search->progress.seeded++];
    const Place place = {fr_index_of(search->grid, source.cell), source.cell};
    if (source.value < fr_best_cost(&search->records, place.cell) && source.value <= search->plan.bound) {
        remember(search, method, place.cell);
        fr_records_improve(&search->records, place.cell, source.value, fr_parent_link(place.cell, NOWHERE));
        push(search, method, place, source.value);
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
    fr_records_settle(&search->records, place.cell);
    return fresh;
}

// A batch of one cell, or of none.
FR_INLINE void pop_and_settle(fr_search *search, Method method, SettledBatch *batch) {
    const uint32_t cell = pop(search, method);
    batch->cells[0] = cell;
    batch->costs[0] = method.labelled ? fr_popped_label(&search->labels)->cost : fr_best_cost(&search->records, cell);
    batch->count = settle(search, method, place_of(search, cell), batch->costs[0]);
}

FR_INLINE void visit_neighbours(fr_search *search, Method method, Place from, fr_cost cost) {
    if (method.queue == QUEUE_CALENDAR && push_rules(method).may_wait &&
        search->plan.diagonal == search->plan.straight) {
        // Among steps that tie, the straight one is pushed first and must be popped first, or paths would zigzag.
        search->queue.calendar.fifo_from = (uint32_t)search->queue.pushed;
    }
    for (unsigned left = directions_from(search, method, from.cell, cost); left != 0; left &= left - 1) {
        step(search, method, from, cost, fr_lowest_bit(left));
    }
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
    BatchSteps steps;
    if (method.batched) {
        settle_batch(search, method, batch_size(search, method, ready, limit), &batch, &steps);
    } else {
        pop_and_settle(search, method, &batch);
    }
    const size_t settled = batch.count;
    if (settled == 0) {
        return;
    }
    const size_t last = method.batched ? settled - 1 : 0;
    const Place place = place_of(search, batch.cells[last]);
    search->progress.expanded += settled;
    search->progress.current = place.cell;
    if (!method.guided) {
        touch(search, batch.cells, settled);
    }
    if (is_goal(search, method, place)) {
        fr_search_finish(search, FR_FOUND);
    } else if (is_past_limit(search, method, place, batch.costs[last])) {
        fr_search_finish(search, FR_TOO_FAR);
    } else if (has_bad_extra_cost(search, method, place.at)) {
        search->progress.status = FR_BAD_VALUE;
    } else if (method.jumps) {
        fr_visit_jump_points(search, method.traced, place, batch.costs[last]);
    } else {
        if (method.batched) {
            visit_batch(search, method, &batch, &steps);
        } else {
            visit_neighbours(search, method, place, batch.costs[last]);
        }
        if (method.linked) {
            fr_visit_links(search, method.traced, place, batch.costs[last]);
        }
    }
}

#endif
