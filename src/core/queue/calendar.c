#include "core/queue/calendar.h"

#include <string.h>

static bool reserve(Calendar *calendar, const fr_allocator *allocator, size_t count) {
    if (!calendar->buckets) {
        calendar->buckets = fr_allocate(allocator, 1, sizeof *calendar->buckets);
    }
    CalendarNode *nodes = fr_reserve(allocator, calendar->nodes, &calendar->capacity, count, sizeof *nodes);
    calendar->nodes = nodes ? nodes : calendar->nodes;
    return calendar->buckets && nodes;
}

bool fr_calendar_open(Calendar *calendar, const fr_allocator *allocator, fr_cost first, fr_cost span) {
    if (!reserve(calendar, allocator, 1)) {
        return false;
    }
    calendar->nodes[0] = (CalendarNode){.priority = FR_BLOCKED};
    calendar->front = (CalendarNode){.priority = first};
    calendar->made = 1;
    calendar->spare = 0;
    calendar->passed = 0;
    calendar->fifo_from = UINT32_MAX;
    calendar->shift = fr_highest_bit((uint64_t)span / (CALENDAR_BUCKETS - 2) + 1) + 1;
    calendar->current = fr_calendar_due(calendar, first);
    return true;
}

void fr_calendar_clear(Calendar *calendar) {
    CalendarBuckets *buckets = calendar->buckets;
    for (int word = 0; buckets && word < CALENDAR_BUCKETS / 64; word++) {
        for (; buckets->busy[word] != 0; buckets->busy[word] &= buckets->busy[word] - 1) {
            buckets->first[64 * word + fr_lowest_bit(buckets->busy[word])] = 0;
        }
    }
}

void fr_calendar_destroy(Calendar *calendar, const fr_allocator *allocator) {
    fr_release(allocator, calendar->buckets);
    fr_release(allocator, calendar->nodes);
}

bool fr_calendar_copy(Calendar *copy, const Calendar *original, const fr_allocator *allocator) {
    if (!reserve(copy, allocator, original->made)) {
        return false;
    }
    *copy->buckets = *original->buckets;
    memcpy(copy->nodes, original->nodes, original->made * sizeof *copy->nodes);
    copy->front = original->front;
    copy->made = original->made;
    copy->spare = original->spare;
    copy->passed = original->passed;
    copy->fifo_from = original->fifo_from;
    copy->shift = original->shift;
    copy->current = original->current;
    return true;
}

bool fr_calendar_add_spare(Calendar *calendar, const fr_allocator *allocator) {
    enum { BATCH = 32 };
    if (!reserve(calendar, allocator, calendar->made + BATCH)) {
        return false;
    }
    for (int i = 0; i < BATCH; i++) {
        calendar->nodes[calendar->made].next = calendar->spare;
        calendar->spare = (uint32_t)calendar->made++;
    }
    return true;
}

uint64_t fr_calendar_next_due(Calendar *calendar, uint64_t from) {
    uint64_t earliest = UINT64_MAX;
    for (uint64_t bucket = from; bucket < from + CALENDAR_BUCKETS && bucket <= earliest;
         bucket = fr_calendar_next_busy(calendar->buckets, bucket + 1)) {
        const uint64_t due = fr_calendar_first_due(calendar, bucket);
        earliest = due < earliest ? due : earliest;
        calendar->passed++;
    }
    return earliest;
}
