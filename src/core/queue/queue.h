// The queues behind one face. Callers pass the kind as a constant, so that only its own code remains.
#ifndef CORE_QUEUE_QUEUE_H
#define CORE_QUEUE_QUEUE_H

#include "core/queue/calendar.h"
#include "core/queue/list.h"
#include "core/queue/ring.h"

typedef enum QueueKind { QUEUE_HEAP, QUEUE_RING, QUEUE_CALENDAR, QUEUE_SCAN, QUEUE_SORT } QueueKind;

typedef struct Queue {
    QueueKind kind;
    size_t pushed, popped;
    Entries entries;
    Ring ring;
    Calendar calendar;
} Queue;

// The priorities that a search will push: the least, the most by which two queued ones differ, and a width within
// which their order does not matter.
typedef struct Priorities {
    fr_cost first, span, width;
} Priorities;

void fr_queue_clear(Queue *queue);
// The same, but it keeps its counts, in which the entries are stale.
void fr_queue_drop_entries(Queue *queue);
// The queue is clear.
bool fr_queue_open(Queue *queue, const fr_allocator *allocator, QueueKind kind, Priorities priorities);
// Makes a heap of a calendar's entries. Returns false, and changes nothing, if memory runs out.
bool fr_queue_move_to_heap(Queue *queue, const fr_allocator *allocator);
bool fr_queue_copy(Queue *copy, const Queue *original, const fr_allocator *allocator);
void fr_queue_destroy(Queue *queue, const fr_allocator *allocator);

// Shows a visitor the first entries as they stood before the unread events. Returns how many there were in all.
typedef void EntryVisitor(void *context, size_t position, QueueEntry entry);
size_t fr_queue_visit(const Queue *queue, const Trace *trace, size_t limit, EntryVisitor *visit, void *context);

FR_INLINE size_t fr_queue_size(const Queue *queue) {
    return queue->pushed - queue->popped;
}

// Returns false if memory runs out.
FR_INLINE bool fr_queue_push(Queue *queue, QueueKind kind, const fr_allocator *allocator, QueueEntry entry,
                             PushRules rules, Trace *trace) {
    const size_t size = fr_queue_size(queue);
    bool stored;
    entry.order = (uint32_t)queue->pushed;
    if (kind == QUEUE_RING) {
        stored = fr_ring_push(&queue->ring, allocator, (RingEntry){entry.priority, entry.cell, entry.order});
    } else if (kind == QUEUE_CALENDAR) {
        stored = fr_calendar_push(&queue->calendar, allocator, entry, rules);
    } else {
        stored = fr_entries_reserve(&queue->entries, allocator, kind == QUEUE_SORT ? 2 * size + 2 : size + 1);
        if (stored && kind == QUEUE_HEAP) {
            fr_heap_insert(&queue->entries, size, entry, trace);
        } else if (stored) {
            queue->entries.slots[size] = entry;
        }
    }
    queue->pushed += stored;
    return stored;
}

// How many of the next entries are sure to come before any that their cells will push; 0 if the queue is empty.
FR_INLINE size_t fr_queue_ready(Queue *queue, QueueKind kind) {
    if (fr_queue_size(queue) == 0) {
        return 0;
    }
    return kind == QUEUE_RING ? fr_ring_turn(&queue->ring) : 1;
}

// The queue is a ring, with that many entries ready.
FR_INLINE const RingEntry *fr_queue_pop_batch(Queue *queue, size_t count) {
    queue->popped += count;
    return fr_ring_pop(&queue->ring, count);
}

// An entry is ready. *slot is where the entry lay.
FR_INLINE QueueEntry fr_queue_pop(Queue *queue, QueueKind kind, Trace *trace, size_t *slot) {
    const size_t size = queue->pushed - queue->popped++;
    *slot = 0;
    if (kind == QUEUE_RING) {
        const RingEntry *entry = fr_ring_pop(&queue->ring, 1);
        return (QueueEntry){.priority = entry->priority, .cell = entry->cell, .order = entry->order};
    }
    if (kind == QUEUE_CALENDAR) {
        return fr_calendar_pop(&queue->calendar);
    }
    if (kind == QUEUE_HEAP) {
        const QueueEntry root = queue->entries.slots[0];
        fr_heap_remove_root(&queue->entries, size, trace);
        return root;
    }
    *slot = kind == QUEUE_SCAN ? fr_list_scan(&queue->entries, size) : fr_list_sort(&queue->entries, size);
    return fr_list_remove(&queue->entries, size, *slot);
}

#endif
