// The binary min-heap that searches use, and the events in which it and they describe their work.
#ifndef FRONTIER_HEAP_H
#define FRONTIER_HEAP_H

#include "base.h"

FR_BEGIN_API

typedef enum fr_event_kind {
    FR_EVENT_POPPED,   // cell left the queue with priority; the heap's last entry, in other_slot, took the root's
    FR_EVENT_STALE,    // that entry was out of date, and is skipped
    FR_EVENT_SETTLED,  // cell's cost, after, is final; counts as one expansion
    FR_EVENT_EXAMINED, // the step from -> cell would total after; the best so far is before
    FR_EVENT_IMPROVED, // cell's cost went from before to after, and its parent is now from
    FR_EVENT_REJECTED, // the step from -> cell is not taken, for reason
    FR_EVENT_PUSHED,   // cell entered the queue with priority, in slot
    FR_EVENT_COMPARED, // the entries in slot and other_slot were compared
    FR_EVENT_SWAPPED,  // and changed places
    FR_EVENT_SCANNED,  // jump point search scanned from -> cell
    FR_EVENT_DONE,
    FR_EVENT_CLEARED, // the repair of a field took away cell's value, which was before
} fr_event_kind;

typedef enum fr_rejection {
    FR_REJECTED_BLOCKED,
    FR_REJECTED_CORNER,
    FR_REJECTED_DEARER,
    FR_REJECTED_TIE,
    FR_REJECTED_SEEN,     // BFS queued the cell before, or A* with a weight above 1 has settled it
    FR_REJECTED_TOO_FAR,  // past the bound
    FR_REJECTED_OCCUPIED, // an enemy stands there, or the query avoids it
    FR_REJECTED_BARRIER,
} fr_rejection;

// The fields that a kind does not use are 0.
typedef struct fr_event {
    fr_event_kind kind;
    fr_rejection reason;
    fr_point cell, from;
    fr_cost before, after, priority;
    uint32_t slot, other_slot;
} fr_event;

typedef struct fr_entry {
    fr_cost priority;
    uint32_t order; // how many pushes came before this one; an entry's identity
    fr_point cell;
    bool stale; // its cell has been improved or settled since
} fr_entry;

// Equal priorities leave in the order in which they came. The children of slot i are slots 2i + 1 and 2i + 2.
typedef struct fr_heap fr_heap;

// allocator may be NULL, for libc's.
FR_API fr_status fr_heap_create(const fr_allocator *allocator, fr_heap **heap);
FR_API void fr_heap_destroy(fr_heap *heap);
// Empties the heap and its events, and keeps its memory.
FR_API void fr_heap_clear(fr_heap *heap);
// A push or a pop is atomic, and replaces the events waiting to be read with its own. Each is O(log size).
// A push may allocate. A pop returns false if the heap is empty; entry may be NULL.
FR_API fr_status fr_heap_push(fr_heap *heap, fr_cost priority, fr_point cell);
FR_API bool fr_heap_pop(fr_heap *heap, fr_entry *entry);
// Reads the next event of the last push or pop; false when none is left.
FR_API bool fr_heap_next(fr_heap *heap, fr_event *event);
// Copies the first slots, as they stand after the events read so far. O(slots copied).
// Returns the heap's size at that moment.
FR_API size_t fr_heap_entries(const fr_heap *heap, fr_entry *entries, size_t capacity);

FR_END_API

#endif
