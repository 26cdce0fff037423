// Arrays that grow.
#ifndef DOCUMENT_LIST_H
#define DOCUMENT_LIST_H

#include "frontier/document.h"

// A zeroed one is empty; free() its items.
#define LIST(Item)                                                    \
    struct {                                                          \
        Item *items; /* NOLINT(bugprone-macro-parentheses): a type */ \
        int count, capacity;                                          \
    }

// Makes room for more items. False, with the error set, when memory runs out.
#define LIST_RESERVE(list, more, error)                                                               \
    (((list)->items && (list)->capacity - (list)->count >= (more)) ||                                 \
     ((list)->items = fr_list_grow((list)->items, &(list)->capacity, (int64_t)(list)->count + (more), \
                                   sizeof *(list)->items, error),                                     \
      (list)->items && (list)->capacity - (list)->count >= (more)))

#define LIST_PUSH(list, item, error) (LIST_RESERVE(list, 1, error) && ((list)->items[(list)->count++] = (item), true))

// Returns the items, moved; or as they were, with the capacity unchanged.
void *fr_list_grow(void *items, int *capacity, int64_t needed, size_t item_size, fr_error *error);

#endif
