#include "core/queue/queue.h"

#include <string.h>

void fr_queue_drop_entries(Queue *queue) {
    if (queue->kind == QUEUE_RING) {
        fr_ring_clear(&queue->ring);
    } else if (queue->kind == QUEUE_CALENDAR) {
        fr_calendar_clear(&queue->calendar);
    }
    queue->kind = QUEUE_HEAP;
    queue->popped = queue->pushed;
}

void fr_queue_clear(Queue *queue) {
    fr_queue_drop_entries(queue);
    queue->pushed = queue->popped = 0;
    queue->entries.comparisons = 0;
}

bool fr_queue_open(Queue *queue, const fr_allocator *allocator, QueueKind kind, Priorities priorities) {
    if (kind == QUEUE_RING &&
        !fr_ring_open(&queue->ring, allocator, priorities.first, priorities.span, priorities.width)) {
        return false;
    }
    if (kind == QUEUE_CALENDAR && !fr_calendar_open(&queue->calendar, allocator, priorities.first, priorities.span)) {
        return false;
    }
    queue->kind = kind;
    return true;
}

bool fr_queue_move_to_heap(Queue *queue, const fr_allocator *allocator) {
    const size_t size = fr_queue_size(queue);
    if (!fr_entries_reserve(&queue->entries, allocator, size)) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        fr_heap_insert(&queue->entries, i, fr_calendar_pop(&queue->calendar), NULL);
    }
    queue->kind = QUEUE_HEAP;
    return true;
}

static bool copy_entries(Queue *copy, const Queue *original, const fr_allocator *allocator) {
    const size_t size = fr_queue_size(original);
    if (original->kind == QUEUE_RING) {
        return fr_ring_copy(&copy->ring, &original->ring, allocator);
    }
    if (original->kind == QUEUE_CALENDAR) {
        return fr_calendar_copy(&copy->calendar, &original->calendar, allocator);
    }
    if (size == 0) {
        return true;
    }
    if (!fr_entries_reserve(&copy->entries, allocator, original->kind == QUEUE_SORT ? 2 * size : size)) {
        return false;
    }
    memcpy(copy->entries.slots, original->entries.slots, size * sizeof(QueueEntry));
    return true;
}

bool fr_queue_copy(Queue *copy, const Queue *original, const fr_allocator *allocator) {
    fr_queue_clear(copy);
    copy->kind = original->kind;
    copy->pushed = original->pushed;
    copy->popped = original->popped;
    copy->entries.comparisons = original->entries.comparisons;
    return copy_entries(copy, original, allocator);
}

void fr_queue_destroy(Queue *queue, const fr_allocator *allocator) {
    fr_release(allocator, queue->entries.slots);
    fr_ring_destroy(&queue->ring, allocator);
    fr_calendar_destroy(&queue->calendar, allocator);
}

// A walk over a queue other than the heap. It leaves out the unread pushes and puts an unread pop back.
typedef struct QueueWalk {
    EntryVisitor *visit;
    void *context;
    size_t position, limit;
    size_t pushed;      // by the events read
    size_t popped_slot; // SIZE_MAX if no pop is unread
    QueueEntry popped;
} QueueWalk;

static void restore_pop(QueueWalk *walk) {
    if (walk->position == walk->popped_slot && walk->position < walk->limit) {
        walk->visit(walk->context, walk->position++, walk->popped);
    }
}

static void pass(QueueWalk *walk, fr_cost priority, uint32_t cell, uint32_t order) {
    if (order < walk->pushed && walk->position < walk->limit) {
        walk->visit(walk->context, walk->position++, (QueueEntry){.priority = priority, .cell = cell, .order = order});
        restore_pop(walk);
    }
}

static void walk_ring(QueueWalk *walk, const Ring *ring) {
    for (size_t i = 0; i <= ring->mask; i++) {
        const Bucket *bucket = &ring->buckets[(ring->current + i) & ring->mask];
        const RingEntry *entry = bucket->first + (i == 0 ? ring->taken : 0);
        for (; entry != bucket->end && walk->position < walk->limit; entry++) {
            pass(walk, entry->priority, entry->cell, entry->order);
        }
    }
}

// Passes the entries of the year that begins at a bucket. Returns when the earliest of the later ones is due.
static uint64_t walk_year(QueueWalk *walk, const Calendar *calendar, uint64_t first) {
    const CalendarNode *nodes = calendar->nodes;
    uint64_t next = UINT64_MAX;
    for (uint64_t bucket = first; bucket < first + CALENDAR_BUCKETS && walk->position < walk->limit; bucket++) {
        for (uint32_t n = calendar->buckets->first[bucket % CALENDAR_BUCKETS]; n != 0; n = nodes[n].next) {
            const uint64_t due = fr_calendar_due(calendar, nodes[n].priority);
            if (due > bucket) {
                next = due < next ? due : next;
            } else if (due == bucket || bucket == calendar->current) {
                pass(walk, nodes[n].priority, nodes[n].cell, nodes[n].order);
            }
        }
    }
    return next;
}

static void walk_calendar(QueueWalk *walk, const Calendar *calendar) {
    if (calendar->front.cell != 0) {
        pass(walk, calendar->front.priority, calendar->front.cell, calendar->front.order);
    }
    for (uint64_t first = calendar->current; first != UINT64_MAX && walk->position < walk->limit;) {
        first = walk_year(walk, calendar, first);
    }
}

size_t fr_queue_visit(const Queue *queue, const Trace *trace, size_t limit, EntryVisitor *visit, void *context) {
    const size_t size = fr_size_before_unread(fr_queue_size(queue), trace);
    limit = limit < size ? limit : size;
    if (queue->kind == QUEUE_HEAP) {
        for (size_t slot = 0; slot < limit; slot++) {
            visit(context, slot, fr_heap_slot_before_unread(&queue->entries, trace, slot));
        }
        return size;
    }
    QueueWalk walk = {.visit = visit,
                      .context = context,
                      .limit = limit,
                      .pushed = queue->pushed - fr_trace_count_unread(trace, FR_EVENT_PUSHED),
                      .popped_slot = fr_trace_count_unread(trace, FR_EVENT_POPPED) ? trace->unread->slot : SIZE_MAX,
                      .popped = trace->popped};
    restore_pop(&walk);
    if (queue->kind == QUEUE_RING) {
        walk_ring(&walk, &queue->ring);
    } else if (queue->kind == QUEUE_CALENDAR) {
        walk_calendar(&walk, &queue->calendar);
    } else {
        for (size_t slot = 0; slot < fr_queue_size(queue); slot++) {
            const QueueEntry *entry = &queue->entries.slots[slot];
            pass(&walk, entry->priority, entry->cell, entry->order);
        }
    }
    return size;
}
