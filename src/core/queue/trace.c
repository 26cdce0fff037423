#include "core/queue/trace.h"

#include <string.h>

bool fr_trace_reserve(Trace *trace, const fr_allocator *allocator, size_t events) {
    const size_t read = trace->events ? (size_t)(trace->unread - trace->events) : 0;
    const size_t count = trace->events ? (size_t)(trace->end - trace->events) : 0;
    fr_event *moved = fr_reserve(allocator, trace->events, &trace->capacity, count + events, sizeof *moved);
    if (!moved) {
        return false;
    }
    trace->events = moved;
    trace->unread = moved + read;
    trace->end = moved + count;
    return true;
}

bool fr_trace_copy(Trace *copy, const Trace *original, const fr_allocator *allocator) {
    fr_trace_clear(copy);
    if (original->end == original->events) {
        return true;
    }
    const size_t count = (size_t)(original->end - original->events);
    if (!fr_trace_reserve(copy, allocator, count)) {
        return false;
    }
    memcpy(copy->events, original->events, count * sizeof(fr_event));
    copy->unread += original->unread - original->events;
    copy->end += count;
    copy->popped = original->popped;
    return true;
}

size_t fr_trace_count_unread(const Trace *trace, fr_event_kind kind) {
    size_t count = 0;
    for (const fr_event *event = trace->unread; event != trace->end; event++) {
        count += event->kind == kind;
    }
    return count;
}
