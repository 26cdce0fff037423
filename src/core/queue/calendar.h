// A*'s buckets, as a calendar queue. A step can leave f as it was, so no width makes order needless. Instead the
// buckets are so narrow that one seldom holds two different priorities, and each is a sorted list, which makes this an
// exact priority queue. Among equals the newest is first, which sends the search straight for the goal. The buckets
// come round again like the days of a year, and an entry for a later year waits at the end of its list.
#ifndef CORE_QUEUE_CALENDAR_H
#define CORE_QUEUE_CALENDAR_H

#include "core/queue/trace.h"

enum { CALENDAR_BUCKETS = 4096 };

typedef struct CalendarNode {
    fr_cost priority;
    uint32_t cell, order;
    uint32_t next; // node 0 ends every list, with a priority that nothing passes
} CalendarNode;

typedef struct CalendarBuckets {
    uint32_t first[CALENDAR_BUCKETS];
    uint64_t busy[CALENDAR_BUCKETS / 64]; // a bit for each bucket that is not empty
} CalendarBuckets;

typedef struct Calendar {
    CalendarBuckets *buckets;
    CalendarNode *nodes;
    size_t made, capacity;
    uint32_t spare;
    uint32_t fifo_from; // see PushRules
    // An entry that nothing precedes is held here and never filed, as a third of all are. Its cell is 0 if there is
    // none; its priority is always one that no filed entry is below.
    CalendarNode front;
    int shift;        // a bucket is 2^shift wide
    uint64_t current; // the bucket of the last pop, counted from priority 0
    uint64_t passed;  // entries that were in the way of a push or a pop
} Calendar;

// Readies an empty calendar for priorities from first on, with a year of at least span.
bool fr_calendar_open(Calendar *calendar, const fr_allocator *allocator, fr_cost first, fr_cost span);
void fr_calendar_clear(Calendar *calendar);
void fr_calendar_destroy(Calendar *calendar, const fr_allocator *allocator);
bool fr_calendar_copy(Calendar *copy, const Calendar *original, const fr_allocator *allocator);
bool fr_calendar_add_spare(Calendar *calendar, const fr_allocator *allocator);
// When the next entry is due, given the next bucket that is not empty. O(buckets).
uint64_t fr_calendar_next_due(Calendar *calendar, uint64_t from);

// A bucket, counted from priority 0.
FR_INLINE uint64_t fr_calendar_due(const Calendar *calendar, fr_cost priority) {
    return (uint64_t)priority >> calendar->shift;
}

// When the first entry of a bucket that is not empty is due.
FR_INLINE uint64_t fr_calendar_first_due(const Calendar *calendar, uint64_t bucket) {
    return fr_calendar_due(calendar, calendar->nodes[calendar->buckets->first[bucket % CALENDAR_BUCKETS]].priority);
}

// The first bucket from this one on that is not empty. There is one.
FR_INLINE uint64_t fr_calendar_next_busy(const CalendarBuckets *buckets, uint64_t from) {
    uint64_t ahead = buckets->busy[from % CALENDAR_BUCKETS / 64] >> from % 64;
    while (ahead == 0) {
        from += 64 - from % 64;
        ahead = buckets->busy[from % CALENDAR_BUCKETS / 64];
    }
    return from + (uint64_t)fr_lowest_bit(ahead);
}

FR_INLINE fr_cost fr_calendar_round(const Calendar *calendar, fr_cost priority) {
    return priority >> calendar->shift << calendar->shift;
}

// What a push must allow for. A caller whose flags are constants pays only for those that are set.
typedef struct PushRules {
    bool may_fall; // below the last priority popped, as a rounded estimate from landmarks lets it
    bool may_wait; // behind equals of order fifo_from or later; before any other equal, it goes first
} PushRules;

FR_INLINE bool fr_calendar_waits(const Calendar *calendar, PushRules rules, const CalendarNode *equal) {
    return rules.may_wait && equal->order >= calendar->fifo_from;
}

FR_INLINE bool fr_calendar_file(Calendar *calendar, const fr_allocator *allocator, QueueEntry entry, PushRules rules) {
    if (FR_RARELY(calendar->spare == 0) && !fr_calendar_add_spare(calendar, allocator)) {
        return false;
    }
    CalendarNode *nodes = calendar->nodes;
    const uint32_t node = calendar->spare;
    calendar->spare = nodes[node].next;

    const uint64_t due = fr_calendar_due(calendar, entry.priority);
    const size_t bucket = (rules.may_fall && due < calendar->current ? calendar->current : due) % CALENDAR_BUCKETS;
    uint32_t *link = &calendar->buckets->first[bucket];
    while (FR_RARELY(nodes[*link].priority - fr_calendar_waits(calendar, rules, &nodes[*link]) < entry.priority)) {
        link = &nodes[*link].next;
        calendar->passed++;
    }
    nodes[node] = (CalendarNode){entry.priority, entry.cell, entry.order, *link};
    *link = node;
    calendar->buckets->busy[bucket / 64] |= UINT64_C(1) << bucket % 64;
    return true;
}

FR_INLINE bool fr_calendar_push(Calendar *calendar, const fr_allocator *allocator, QueueEntry entry, PushRules rules) {
    const CalendarNode front = calendar->front;
    if (entry.priority <= front.priority && (front.cell == 0 || !fr_calendar_waits(calendar, rules, &front))) {
        calendar->front = (CalendarNode){.priority = entry.priority, .cell = entry.cell, .order = entry.order};
        if (front.cell == 0) {
            return true;
        }
        entry = (QueueEntry){.priority = front.priority, .cell = front.cell, .order = front.order};
    }
    return fr_calendar_file(calendar, allocator, entry, rules);
}

FR_INLINE CalendarNode fr_calendar_take_first(Calendar *calendar) {
    CalendarBuckets *buckets = calendar->buckets;
    uint64_t current = fr_calendar_next_busy(buckets, calendar->current);
    if (FR_RARELY(fr_calendar_first_due(calendar, current) > current)) {
        current = fr_calendar_next_due(calendar, current);
    }
    calendar->current = current;

    const size_t bucket = current % CALENDAR_BUCKETS;
    const uint32_t node = buckets->first[bucket];
    const CalendarNode popped = calendar->nodes[node];
    buckets->first[bucket] = popped.next;
    buckets->busy[bucket / 64] ^= (uint64_t)(popped.next == 0) << bucket % 64;
    calendar->nodes[node].next = calendar->spare;
    calendar->spare = node;
    return popped;
}

// The calendar is not empty.
FR_INLINE QueueEntry fr_calendar_pop(Calendar *calendar) {
    const CalendarNode popped = calendar->front.cell != 0 ? calendar->front : fr_calendar_take_first(calendar);
    calendar->front.priority = popped.priority;
    calendar->front.cell = 0;
    return (QueueEntry){.priority = popped.priority, .cell = popped.cell, .order = popped.order};
}

#endif
