// The copies of the one search in expand.h. Each is compiled with as much of its method constant as kernels.h says.
#include "core/search/expand.h"
#include "core/search/method.h"

static unsigned parts_of(Method method) {
    return (method.guided ? IS_GUIDED : 0U) | (method.landmarks ? HAS_LANDMARKS : 0U) |
           (method.prunes ? IS_PRUNED : 0U) | (method.jumps ? HAS_JUMPS : 0U) | (method.backward ? IS_BACKWARD : 0U) |
           (method.bounded ? IS_BOUNDED : 0U) | (method.marked ? IS_MARKED : 0U) | (method.linked ? HAS_LINKS : 0U) |
           (method.special ? IS_SPECIAL : 0U) | (method.avoids ? AVOIDS : 0U) | (method.wide ? IS_WIDE : 0U) |
           (method.labelled ? IS_LABELLED : 0U) | (method.uneven ? IS_UNEVEN : 0U);
}

FR_INLINE bool has_part(unsigned part, unsigned always, unsigned optional, bool planned) {
    return always & part || (optional & part && planned);
}

// The planned method as a row of the table sees it. On the ring it settles cells in batches, unless it is special.
FR_INLINE Method specialised(const Method *planned, QueueKind queue, unsigned always, unsigned optional,
                             bool diagonals) {
    return (Method){.queue = queue,
                    .guided = has_part(IS_GUIDED, always, optional, planned->guided),
                    .landmarks = has_part(HAS_LANDMARKS, always, optional, planned->landmarks),
                    .prunes = has_part(IS_PRUNED, always, optional, planned->prunes),
                    .jumps = has_part(HAS_JUMPS, always, optional, planned->jumps),
                    .uneven = has_part(IS_UNEVEN, always, optional, planned->uneven),
                    .backward = has_part(IS_BACKWARD, always, optional, planned->backward),
                    .diagonals = diagonals,
                    .bounded = has_part(IS_BOUNDED, always, optional, planned->bounded),
                    .marked = has_part(IS_MARKED, always, optional, planned->marked),
                    .avoids = has_part(AVOIDS, always, optional, planned->avoids),
                    .wide = has_part(IS_WIDE, always, optional, planned->wide),
                    .linked = has_part(HAS_LINKS, always, optional, planned->linked),
                    .special = has_part(IS_SPECIAL, always, optional, planned->special),
                    .labelled = has_part(IS_LABELLED, always, optional, planned->labelled),
                    .batched = queue == QUEUE_RING && !(always & IS_SPECIAL)};
}

void fr_visit_links(fr_search *search, bool traced, Place from, fr_cost cost) {
    Method method = search->plan.method;
    method.traced = traced;
    const LinkEnd *ends;
    const size_t count = fr_usable_links(search->plan.profile, from.at, &ends);
    if (count == 0 || ends_move(search, method, from.cell)) {
        return;
    }
    for (size_t i = 0; i < count && (!method.traced || fr_search_reserve_trace(search, 1)); i++) {
        const Place to = {ends[i].other, fr_point_of(search->grid, ends[i].other)};
        const fr_cost link = method.backward ? ends[i].in : ends[i].out;
        if (link == FR_BLOCKED) {
            continue;
        }
        if (!fr_passable(search->plan.profile, to.at)) {
            refuse(search, method, from, to, FR_REJECTED_BLOCKED);
        } else {
            offer_step(search, method, from, to, NOWHERE, cost + (search->plan.count_steps ? FR_COST_ONE : link));
        }
    }
}

FR_INLINE void trace_once(fr_search *search, Method method) {
    if (search->progress.seeded < search->source_count) {
        push_next_source(search, method);
    } else {
        expand(search, method, 1);
    }
}

// The planned method, to run cell by cell.
FR_INLINE Method untraced(const fr_search *search) {
    Method method = search->plan.method;
    method.traced = method.batched = false;
    return method;
}

FR_INLINE bool is_review_due(const fr_search *search) {
    return search->plan.review != NO_REVIEW && search->progress.expanded == search->plan.review_at;
}

void fr_kernel_requeue(fr_search *search) {
    uint32_t cell;
    for (size_t cursor = 0; fr_records_next(&search->records, &cursor, &cell);) {
        if (!fr_is_settled(&search->records, cell)) {
            push(search, untraced(search), place_of(search, cell), fr_best_cost(&search->records, cell));
        }
    }
}

void fr_kernel_trace(fr_search *restrict search) {
    if (is_review_due(search)) {
        fr_review_method(search);
        return;
    }
    Method method = search->plan.method;
    method.traced = true;
    method.batched = false;
    if (search->plan.kernel == KERNEL_textbook) {
        trace_once(
            search,
            (Method){.queue = QUEUE_HEAP, .guided = method.guided, .diagonals = method.diagonals, .traced = true});
    } else {
        trace_once(search, method);
    }
}

FR_INLINE void expand_until(fr_search *search, Method method, uint64_t expanded) {
    while (search->progress.status == FR_RUNNING && search->progress.expanded < expanded &&
           (!(method.jumps || (method.guided && method.bounded)) || search->progress.seeded == search->source_count)) {
        expand(search, method, expanded - search->progress.expanded);
    }
}

#define DEFINE_KERNEL(name, queue, always, optional)                                              \
    static FR_APART void name(fr_search *restrict search, uint64_t expanded) {                    \
        const Method *planned = &search->plan.method;                                             \
        if (planned->diagonals) {                                                                 \
            expand_until(search, specialised(planned, queue, always, optional, true), expanded);  \
        } else {                                                                                  \
            expand_until(search, specialised(planned, queue, always, optional, false), expanded); \
        }                                                                                         \
    }

FR_KERNELS(DEFINE_KERNEL)

static FR_APART void general_kernel(fr_search *search, uint64_t expanded) {
    expand_until(search, untraced(search), expanded);
}

typedef struct Kernel {
    void (*run)(fr_search *search, uint64_t expanded);
    QueueKind queue;
    unsigned always, optional;
} Kernel;

#define KERNEL_ROW(name, queue, always, optional) {name, queue, always, optional},
static const Kernel kernels[KERNEL_COUNT] = {{.run = general_kernel}, FR_KERNELS(KERNEL_ROW)};

KernelName fr_kernel_for(Method method) {
    const unsigned parts = parts_of(method);
    FR_UNROLL
    for (int name = KERNEL_general + 1; name < KERNEL_COUNT; name++) {
        if (kernels[name].queue == method.queue && (parts & ~kernels[name].optional) == kernels[name].always) {
            return (KernelName)name;
        }
    }
    return KERNEL_general;
}

void fr_kernel_advance(fr_search *search, uint64_t expansions) {
    SearchProgress *progress = &search->progress;
    const uint64_t target = expansions > UINT64_MAX - progress->expanded ? UINT64_MAX : progress->expanded + expansions;
    do {
        if (progress->status == FR_RUNNING && expansions > 0 && is_review_due(search)) {
            fr_review_method(search);
        }
        const Method method = untraced(search);
        while (progress->status == FR_RUNNING && progress->seeded < search->source_count) {
            push_next_source(search, method);
        }
        const Plan *plan = &search->plan;
        kernels[plan->kernel].run(search,
                                  plan->review != NO_REVIEW && plan->review_at < target ? plan->review_at : target);
        // Only a search that changes its method, in a review or in fr_search_finish, comes round again.
    } while (progress->status == FR_RUNNING && progress->expanded < target);
}
