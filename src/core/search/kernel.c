// The one search: pop the cheapest entry, settle its cell, and relax that cell's successors.
#include "core/search/jumps.h"

FR_INLINE Place place_of(const fr_search *search, uint32_t cell) {
    return (Place){cell, fr_point_of(search->grid, cell)};
}

FR_INLINE void push_next_source(fr_search *search, Method method) {
    const fr_source source = search->sources[search->progress.seeded++];
    const Place place = {fr_index_of(search->grid, source.cell), source.cell};
    if (source.value < fr_best_cost(&search->records, place.cell) && source.value <= search->plan.bound) {
        remember(search, method, place.cell);
        fr_records_set(&search->records, place.cell, source.value, place.cell);
        push(search, method, place, source.value);
    }
}

FR_INLINE Place pop(fr_search *search, Method method) {
    Trace *trace = trace_of(search, method);
    fr_event *popped = trace ? trace->end++ : NULL; // it comes before the events of the heap's repair
    size_t slot;
    const Entry entry = fr_queue_pop(&search->queue, method.queue, trace, &slot);
    const Place place = place_of(search, entry.cell);
    if (trace) {
        trace->popped = entry;
        *popped = (fr_event){.kind = FR_EVENT_POPPED,
                             .cell = place.at,
                             .priority = entry.priority,
                             .slot = (uint32_t)slot,
                             .other_slot = (uint32_t)fr_queue_size(&search->queue)};
    }
    return place;
}

FR_INLINE fr_cost settle(fr_search *search, Method method, Place place) {
    const fr_cost cost = fr_best_cost(&search->records, place.cell);
    remember(search, method, place.cell);
    fr_record(trace_of(search, method),
              (fr_event){.kind = FR_EVENT_SETTLED,
                         .cell = place.at,
                         .from = fr_point_of(search->grid, fr_parent(&search->records, place.cell)),
                         .after = cost});
    search->records.links[place.cell] |= FR_SETTLED_BIT;
    search->progress.current = place.cell;
    search->progress.expanded++;
    return cost;
}

FR_INLINE bool ends_the_move(const fr_search *search, Method method, uint32_t cell) {
    return method.marked && search->plan.marks[cell] & search->plan.halting_bits &&
           fr_parent(&search->records, cell) != cell;
}

FR_INLINE void expand(fr_search *search, Method method) {
    if (fr_queue_size(&search->queue) == 0) {
        fr_search_finish(search, false);
        return;
    }
    const Place place = pop(search, method);
    if (search->records.links[place.cell] & FR_SETTLED_BIT) {
        fr_record(trace_of(search, method), (fr_event){.kind = FR_EVENT_STALE,
                                                       .cell = place.at,
                                                       .after = fr_best_cost(&search->records, place.cell),
                                                       .priority = search->trace.popped.priority});
        return;
    }
    const fr_cost cost = settle(search, method, place);
    if (method.queue == QUEUE_CALENDAR && search->plan.diagonal == search->plan.straight) {
        // Among steps that tie, the straight one is pushed first and must be popped first, or paths would zigzag.
        search->queue.elders = (uint32_t)search->queue.pushed;
    }
    if (place.cell == search->plan.goal_cell) {
        fr_search_finish(search, true);
    } else if (method.special && search->plan.extra && !extra_costs_are_valid(search, place)) {
        search->progress.status = FR_BAD_VALUE;
    } else if (method.jumps) {
        visit_jump_points(search, method, place, cost);
    } else if (!ends_the_move(search, method, place.cell)) {
        visit_neighbours(search, method, place, cost);
    }
}

// The three speeds follow. Each passes the kernel a method with as much of it constant as is worth a copy of the code.

FR_INLINE void trace_once(fr_search *search, Method method) {
    if (search->progress.seeded < search->source_count) {
        push_next_source(search, method);
    } else {
        expand(search, method);
    }
}

void fr_kernel_trace(fr_search *search) {
    Method method = search->plan.method;
    method.traced = true;
    if (method.queue == QUEUE_HEAP && !method.jumps && !method.special && !method.marked && !method.landmarks) {
        trace_once(search, (Method){.queue = QUEUE_HEAP,
                                    .guided = method.guided,
                                    .backward = method.backward,
                                    .diagonals = method.diagonals,
                                    .traced = true});
    } else {
        trace_once(search, method);
    }
}

FR_INLINE void expand_until(fr_search *search, Method method, uint64_t expanded) {
    while (search->progress.status == FR_RUNNING && search->progress.expanded < expanded &&
           (!method.jumps || search->plan.method.jumps)) {
        expand(search, method);
    }
}

// Defines a copy of the untraced kernel for one method, with and without diagonals.
#define KERNEL(name, ...)                                                             \
    static FR_APART void name(fr_search *search, uint64_t expanded) {                 \
        if (search->plan.method.diagonals) {                                          \
            expand_until(search, (Method){.diagonals = true, __VA_ARGS__}, expanded); \
        } else {                                                                      \
            expand_until(search, (Method){__VA_ARGS__}, expanded);                    \
        }                                                                             \
    }

KERNEL(dijkstra_from, .queue = QUEUE_RING)
KERNEL(dijkstra_to, .queue = QUEUE_RING, .backward = true)
KERNEL(dijkstra_among_units, .queue = QUEUE_RING, .marked = true)
KERNEL(astar, .queue = QUEUE_CALENDAR, .guided = true)
KERNEL(astar_with_landmarks, .queue = QUEUE_CALENDAR, .guided = true, .landmarks = true)
KERNEL(jps, .queue = QUEUE_CALENDAR, .guided = true, .jumps = true, .landmarks = search->plan.method.landmarks)
KERNEL(on_the_heap, .queue = QUEUE_HEAP, .guided = search->plan.method.guided)

static FR_APART void any_method(fr_search *search, uint64_t expanded) {
    Method method = search->plan.method;
    method.traced = false;
    expand_until(search, method, expanded);
}

typedef void Kernel(fr_search *search, uint64_t expanded);

static Kernel *kernel_for(Method method) {
    if (method.special || (method.marked && method.queue != QUEUE_RING)) {
        return any_method;
    }
    if (method.queue == QUEUE_RING) {
        return method.marked ? dijkstra_among_units : method.backward ? dijkstra_to : dijkstra_from;
    }
    if (method.queue == QUEUE_CALENDAR) {
        return method.jumps ? jps : method.landmarks ? astar_with_landmarks : astar;
    }
    const bool plain = !method.jumps && !method.landmarks && !method.backward;
    return method.queue == QUEUE_HEAP && plain ? on_the_heap : any_method;
}

void fr_kernel_advance(fr_search *search, uint64_t expansions) {
    Progress *progress = &search->progress;
    const uint64_t target = expansions > UINT64_MAX - progress->expanded ? UINT64_MAX : progress->expanded + expansions;
    do {
        Method method = search->plan.method;
        method.traced = false;
        while (progress->status == FR_RUNNING && progress->seeded < search->source_count) {
            push_next_source(search, method);
        }
        kernel_for(method)(search, target);
        // Only a search that has changed its method (see fr_search_finish) comes round again.
    } while (progress->status == FR_RUNNING && progress->expanded < target);
}
