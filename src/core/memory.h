// Memory through the user's allocator. A block remembers its size, so callers need not.
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include "frontier/base.h"

// A zeroed array, or NULL. From libc, a large one takes neither time nor memory until its pages are touched.
void *fr_allocate(const fr_allocator *allocator, size_t count, size_t size);
// Accepts NULL. The allocator may lie inside the block.
void fr_release(const fr_allocator *allocator, void *block);
// Returns block (which may be NULL), moved if need be, with room for count items; *capacity is its room, in items.
// The new room is not zeroed. Returns NULL, and leaves both as they were, when memory runs out.
void *fr_reserve(const fr_allocator *allocator, void *block, size_t *capacity, size_t count, size_t size);

#endif
