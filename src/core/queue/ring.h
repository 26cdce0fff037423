// Dijkstra's buckets: a ring of first-in first-out lists, each for a range of costs no wider than the cheapest step.
// No cell can improve another in its own bucket, so a bucket needs no order and nothing is ever compared.
// When every step costs the same, this is the plain queue of BFS.
#ifndef CORE_QUEUE_RING_H
#define CORE_QUEUE_RING_H

#include "core/queue/trace.h"

typedef struct RingEntry {
    fr_cost priority;
    uint32_t cell, order;
} RingEntry;

typedef struct Bucket {
    RingEntry *first, *end, *limit;
} Bucket;

typedef struct Ring {
    Bucket *buckets;
    size_t made, capacity;
    size_t mask; // one less than the number of buckets in use, a power of two
    int shift;   // a bucket is 2^shift wide
    size_t current, taken;
} Ring;

// Readies an empty ring for priorities from first on that are never more than span apart.
bool fr_ring_open(Ring *ring, const fr_allocator *allocator, fr_cost first, fr_cost span, fr_cost width);
void fr_ring_clear(Ring *ring);
void fr_ring_destroy(Ring *ring, const fr_allocator *allocator);
bool fr_ring_copy(Ring *copy, const Ring *original, const fr_allocator *allocator);
bool fr_bucket_reserve(Bucket *bucket, const fr_allocator *allocator, size_t more);

FR_INLINE size_t fr_ring_place(const Ring *ring, fr_cost priority) {
    return (size_t)((uint64_t)priority >> ring->shift) & ring->mask;
}

FR_INLINE bool fr_ring_push(const Ring *ring, const fr_allocator *allocator, RingEntry entry) {
    Bucket *bucket = &ring->buckets[fr_ring_place(ring, entry.priority)];
    if (FR_RARELY(bucket->end == bucket->limit) && !fr_bucket_reserve(bucket, allocator, 1)) {
        return false;
    }
    *bucket->end++ = entry;
    return true;
}

// Moves on to the first bucket with entries left, and returns how many. The ring is not empty.
FR_INLINE size_t fr_ring_turn(Ring *ring) {
    Bucket *bucket = &ring->buckets[ring->current];
    while (bucket->first + ring->taken == bucket->end) {
        bucket->end = bucket->first;
        ring->taken = 0;
        ring->current = (ring->current + 1) & ring->mask;
        bucket = &ring->buckets[ring->current];
    }
    return (size_t)(bucket->end - bucket->first) - ring->taken;
}

// The entries left in the current bucket.
FR_INLINE const RingEntry *fr_ring_peek(const Ring *ring) {
    return ring->buckets[ring->current].first + ring->taken;
}

// Pops that many entries of the current bucket. No push goes there, so they stay where they are.
FR_INLINE const RingEntry *fr_ring_pop(Ring *ring, size_t count) {
    const RingEntry *first = fr_ring_peek(ring);
    ring->taken += count;
    return first;
}

#endif
