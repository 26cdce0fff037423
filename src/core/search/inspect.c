// Looking inside a search. A pop is atomic, so a moment within it is shown by undoing the events not yet read.
#include "core/search/estimate.h"

size_t fr_search_unread(const fr_search *search) {
    return search->trace.unread == search->trace.end ? 0 : (size_t)(search->trace.end - search->trace.unread);
}

bool fr_search_back(fr_search *search) {
    if (search->trace.unread == search->trace.events) {
        return false;
    }
    search->trace.unread--;
    return true;
}

fr_cell fr_search_cell(const fr_search *search, fr_point cell) {
    const fr_cell unseen = {FR_UNSEEN, FR_BLOCKED, cell};
    if (!fr_on_grid(search->grid, cell)) {
        return unseen;
    }
    const uint32_t index = fr_index_of(search->grid, cell);
    const RecordChange *change = first_unread_change(search, index);
    const fr_cost cost = change ? change->cost : fr_best_cost(&search->records, index);
    if (cost == FR_BLOCKED) {
        return unseen;
    }
    const uint32_t link = change ? change->link : search->records.links[index];
    return (fr_cell){link & FR_SETTLED_BIT ? FR_SETTLED : FR_QUEUED, cost,
                     fr_point_of(search->grid, link & FR_PARENT_MASK)};
}

bool fr_search_jumped_to(const fr_search *search, fr_point cell) {
    if (!search->plan.method.jumps || fr_search_cell(search, cell).state == FR_UNSEEN) {
        return false;
    }
    const uint32_t index = fr_index_of(search->grid, cell);
    const RecordChange *change = first_unread_change(search, index);
    return fr_arrival_of(change ? change->link : search->records.links[index]) != NOWHERE;
}

fr_counts fr_search_counts(const fr_search *search) {
    const SearchProgress *progress = &search->progress;
    const Queue *queue = &search->queue;
    fr_counts counts = {.expanded = progress->expanded,
                        .pushed = queue->pushed,
                        .stale = queue->popped - progress->expanded,
                        .comparisons = queue->entries.comparisons,
                        .queued = fr_queue_size(queue)};
    uint32_t current = progress->current;
    for (const fr_event *event = search->trace.end; event != search->trace.unread;) {
        const fr_event_kind kind = (--event)->kind;
        counts.expanded -= kind == FR_EVENT_SETTLED;
        counts.stale -= kind == FR_EVENT_STALE;
        counts.comparisons -= kind == FR_EVENT_COMPARED;
        counts.pushed -= kind == FR_EVENT_PUSHED;
        counts.queued -= kind == FR_EVENT_PUSHED;
        current = kind == FR_EVENT_SETTLED ? progress->previous : current;
        if (kind == FR_EVENT_POPPED) {
            counts.queued++;
            counts.comparisons = progress->previous_comparisons;
        }
    }
    counts.current = fr_point_of(search->grid, current);
    return counts;
}

fr_cost fr_search_estimate(const fr_search *search, fr_point cell) {
    Method method = search->plan.method;
    // An edit may have led to a new preparation, and freed the one that the search used.
    method.landmarks = method.landmarks && !fr_search_is_outdated(search);
    return fr_on_grid(search->grid, cell) ? fr_estimate(search, method, fr_index_of(search->grid, cell), cell) : 0;
}

typedef struct Listing {
    const fr_search *search;
    fr_entry *entries;
} Listing;

static void list_entry(void *context, size_t position, QueueEntry entry) {
    const Listing *listing = context;
    const fr_point at = fr_point_of(listing->search->grid, entry.cell);
    const fr_cell cell = fr_search_cell(listing->search, at);
    const bool stale =
        listing->search->plan.method.labelled
            ? fr_label_is_stale(listing->search, entry.order, (size_t)fr_search_counts(listing->search).pushed)
            : cell.state == FR_SETTLED || entry.priority - fr_search_estimate(listing->search, at) > cell.cost;
    listing->entries[position] =
        (fr_entry){.priority = entry.priority, .order = entry.order, .cell = at, .stale = stale};
}

size_t fr_search_entries(const fr_search *search, fr_entry *entries, size_t capacity) {
    Listing listing = {search, entries};
    return fr_queue_visit(&search->queue, &search->trace, capacity, list_entry, &listing);
}
