// Relaxation, the step that every search repeats: offer a cell a way in, and queue it if that is its cheapest yet.
// Like all of the kernel, these are inlined with a constant Method, so what a method does not use costs it nothing.
#ifndef CORE_SEARCH_RELAX_H
#define CORE_SEARCH_RELAX_H

#include "core/search/estimate.h"

FR_INLINE Place place_of(const fr_search *search, uint32_t cell) {
    return (Place){cell, fr_point_of(search->grid, cell)};
}

FR_INLINE Trace *trace_of(fr_search *search, Method method) {
    return method.traced ? &search->trace : NULL;
}

// Keeps a cell's record as it stands, before the next event changes it.
FR_INLINE void remember(fr_search *search, Method method, uint32_t cell) {
    if (method.traced) {
        RecordChanges *changes = &search->changes;
        changes->items[changes->count++] = (RecordChange){.cost = fr_best_cost(&search->records, cell),
                                                          .link = search->records.links[cell],
                                                          .cell = cell,
                                                          .event = (size_t)(search->trace.end - search->trace.events)};
        changes->lowest = cell < changes->lowest ? cell : changes->lowest;
        changes->highest = cell > changes->highest ? cell : changes->highest;
    }
}

// Notes cells whose values a repair has taken away or made final.
FR_INLINE void touch(fr_search *search, const uint32_t *cells, size_t count) {
    Touched *touched = &search->repair.touched;
    if (FR_RARELY(touched->kind == TOUCHED_LISTED) && !fr_touched_add(touched, search->grid, cells, count)) {
        search->progress.status = FR_OUT_OF_MEMORY;
    }
}

// An estimate that is rounded already is rounded on down to its bucket, which keeps it a bound and spares the sorting.
// The goal's priority must stay exact, as must any that is set against a limit. Meanwhile the landmark costs that the
// cell's neighbours will need are asked for.
FR_INLINE fr_cost priority_by_landmarks(const fr_search *search, Method method, uint32_t cell, QueueEntry entry) {
    const LandmarkHeuristic *heuristic = &search->plan.heuristic;
    FR_PREFETCH(heuristic->cells + cell + search->offsets[UP]);
    FR_PREFETCH(heuristic->cells + cell + search->offsets[DOWN]);
    const bool rounds = !heuristic->exact && !method.jumps && !method.bounded && !method.labelled && entry.estimate > 0;
    return rounds ? fr_calendar_round(&search->queue.calendar, entry.priority) : entry.priority;
}

FR_INLINE PushRules push_rules(Method method) {
    return (PushRules){.may_fall = method.landmarks || method.linked || method.wide,
                       .may_wait = method.diagonals && !method.prunes};
}

FR_INLINE void push(fr_search *search, Method method, Place place, fr_cost cost) {
    const fr_cost estimate = fr_estimate(search, method, place.cell, place.at);
    QueueEntry entry = {.priority = cost + estimate, .estimate = estimate, .cell = place.cell};
    if (method.landmarks && method.queue == QUEUE_CALENDAR) {
        entry.priority = priority_by_landmarks(search, method, place.cell, entry);
    }
    if (method.labelled) {
        entry.estimate = fr_newest_label_rank(&search->labels, estimate);
    }
    Trace *trace = trace_of(search, method);
    fr_record(trace, (fr_event){.kind = FR_EVENT_PUSHED,
                                .cell = place.at,
                                .after = cost,
                                .priority = entry.priority,
                                .slot = (uint32_t)fr_queue_size(&search->queue)});
    if (!fr_queue_push(&search->queue, method.queue, &search->allocator, entry, push_rules(method), trace)) {
        search->progress.status = FR_OUT_OF_MEMORY;
    }
}

// A step from one cell to another, for a total cost, where the best so far is best.
typedef struct StepOffer {
    Place from, to;
    fr_cost best, total;
} StepOffer;

FR_INLINE void report(fr_search *search, Method method, StepOffer offer, fr_event_kind kind, fr_rejection reason) {
    fr_record(trace_of(search, method), (fr_event){.kind = kind,
                                                   .reason = reason,
                                                   .cell = offer.to.at,
                                                   .from = offer.from.at,
                                                   .before = offer.best,
                                                   .after = offer.total});
}

// Rejects a step that has no cost, since it cannot be taken.
FR_INLINE void refuse(fr_search *search, Method method, Place from, Place to, fr_rejection reason) {
    report(search, method, (StepOffer){from, to, fr_best_cost(&search->records, to.cell), FR_BLOCKED},
           FR_EVENT_REJECTED, reason);
}

FR_INLINE fr_rejection why_not(const fr_search *search, StepOffer offer) {
    if (offer.total < offer.best) {
        return FR_REJECTED_TOO_FAR;
    }
    if (search->plan.breadth_first) {
        return FR_REJECTED_SEEN;
    }
    return offer.total == offer.best ? FR_REJECTED_TIE : FR_REJECTED_DEARER;
}

FR_INLINE void relax(fr_search *search, Method method, Place from, Place to, int direction, fr_cost total) {
    const StepOffer offer = {from, to, fr_best_cost(&search->records, to.cell), total};
    const bool allowed = !method.bounded || total <= search->plan.bound;
    report(search, method, offer, FR_EVENT_EXAMINED, 0);
    if (!allowed || total >= offer.best) {
        report(search, method, offer, FR_EVENT_REJECTED, why_not(search, offer));
        return;
    }
    remember(search, method, to.cell);
    report(search, method, offer, FR_EVENT_IMPROVED, 0);
    fr_records_improve(&search->records, to.cell, total,
                       fr_parent_link(from.cell, method.prunes ? direction : NOWHERE));
    push(search, method, to, total);
}

#endif
