#include "core/queue/ring.h"

#include <string.h>

// A bucket with no memory yet points here, since C allows no arithmetic on NULL. Nothing is ever stored in it.
static const RingEntry nothing;

static RingEntry *memory_of(const Bucket *bucket) {
    return bucket->first == &nothing ? NULL : bucket->first;
}

static bool make_buckets(Ring *ring, const fr_allocator *allocator, size_t count) {
    Bucket *buckets = fr_reserve(allocator, ring->buckets, &ring->capacity, count, sizeof *buckets);
    if (!buckets) {
        return false;
    }
    ring->buckets = buckets;
    for (; ring->made < count; ring->made++) {
        RingEntry *none = (RingEntry *)&nothing;
        buckets[ring->made] = (Bucket){none, none, none};
    }
    ring->mask = count - 1;
    return true;
}

bool fr_ring_open(Ring *ring, const fr_allocator *allocator, fr_cost first, fr_cost span, fr_cost width) {
    ring->shift = fr_highest_bit((uint64_t)width);
    if (!make_buckets(ring, allocator, (size_t)2 << fr_highest_bit(((uint64_t)span >> ring->shift) + 1))) {
        return false;
    }
    ring->current = fr_ring_place(ring, first);
    return true;
}

void fr_ring_clear(Ring *ring) {
    for (size_t i = 0; ring->buckets && i <= ring->mask; i++) {
        ring->buckets[i].end = ring->buckets[i].first;
    }
    ring->taken = 0;
}

void fr_ring_destroy(Ring *ring, const fr_allocator *allocator) {
    for (size_t i = 0; i < ring->made; i++) {
        fr_release(allocator, memory_of(&ring->buckets[i]));
    }
    fr_release(allocator, ring->buckets);
}

bool fr_bucket_reserve(Bucket *bucket, const fr_allocator *allocator, size_t more) {
    const size_t count = (size_t)(bucket->end - bucket->first);
    size_t capacity = (size_t)(bucket->limit - bucket->first);
    RingEntry *first = fr_reserve(allocator, memory_of(bucket), &capacity, count + more, sizeof *first);
    if (first) {
        *bucket = (Bucket){first, first + count, first + capacity};
    }
    return first != NULL;
}

bool fr_ring_copy(Ring *copy, const Ring *original, const fr_allocator *allocator) {
    if (!make_buckets(copy, allocator, original->mask + 1)) {
        return false;
    }
    copy->shift = original->shift;
    copy->current = original->current;
    copy->taken = original->taken;
    for (size_t i = 0; i <= original->mask; i++) {
        const size_t count = (size_t)(original->buckets[i].end - original->buckets[i].first);
        if (count > 0) {
            if (!fr_bucket_reserve(&copy->buckets[i], allocator, count)) {
                return false;
            }
            memcpy(copy->buckets[i].first, original->buckets[i].first, count * sizeof(RingEntry));
            copy->buckets[i].end += count;
        }
    }
    return true;
}
