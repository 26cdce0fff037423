#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

typedef union Header {
    size_t bytes;
    max_align_t alignment;
} Header;

// The size of a block with its header, or 0 if that overflows.
static size_t block_bytes(size_t count, size_t size) {
    return count > (SIZE_MAX - sizeof(Header)) / size ? 0 : sizeof(Header) + count * size;
}

static void *resize(const fr_allocator *allocator, void *block, size_t bytes) {
    Header *old = block ? (Header *)block - 1 : NULL;
    Header *header = allocator->resize ? allocator->resize(allocator->context, old, old ? old->bytes : 0, bytes)
                                       : realloc(old, bytes);
    if (!header) {
        return NULL;
    }
    header->bytes = bytes;
    return header + 1;
}

void *fr_allocate(const fr_allocator *allocator, size_t count, size_t size) {
    const size_t bytes = block_bytes(count, size);
    if (bytes == 0) {
        return NULL;
    }
    if (!allocator->resize) {
        Header *header = calloc(1, bytes);
        return header ? header + 1 : NULL;
    }
    void *block = resize(allocator, NULL, bytes);
    return block ? memset(block, 0, count * size) : NULL;
}

void fr_release(const fr_allocator *allocator, void *block) {
    if (!block) {
        return;
    }
    Header *header = (Header *)block - 1;
    if (allocator->resize) {
        allocator->resize(allocator->context, header, header->bytes, 0);
    } else {
        free(header);
    }
}

void *fr_reserve(const fr_allocator *allocator, void *block, size_t *capacity, size_t count, size_t size) {
    if (block && count <= *capacity) {
        return block;
    }
    const size_t grown = 2 * *capacity + 16;
    const size_t room = count > grown ? count : grown;
    const size_t bytes = block_bytes(room, size);
    void *moved = bytes ? resize(allocator, block, bytes) : NULL;
    if (moved) {
        *capacity = room;
    }
    return moved;
}
