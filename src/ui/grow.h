#ifndef UI_GROW_H
#define UI_GROW_H

#include <stdbool.h>
#include <stddef.h>

// Makes a heap array hold at least count items; false, with the array untouched, when memory runs out.
#define GROW(array, capacity, count) grow_array(&(array), &(capacity), (count), sizeof *(array))

bool grow_array(void *array_address, size_t *capacity, size_t count, size_t item_size);

#endif
