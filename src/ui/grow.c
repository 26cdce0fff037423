#include "ui/grow.h"

#include <stdlib.h>
#include <string.h>

bool grow_array(void *array_address, size_t *capacity, size_t count, size_t item_size) {
    if (count <= *capacity) {
        return true;
    }
    void *array = NULL;
    memcpy(&array, array_address, sizeof array);
    const size_t wanted = count + count / 2 + 16;
    array = realloc(array, wanted * item_size);
    if (!array) {
        return false;
    }
    memcpy(array_address, &array, sizeof array);
    *capacity = wanted;
    return true;
}
