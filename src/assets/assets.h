// The files of assets/, embedded at build time so that the program runs from any folder.
#ifndef ASSETS_ASSETS_H
#define ASSETS_ASSETS_H

#include <stddef.h>

typedef struct Asset {
    const char *name;           // its path under assets/
    const unsigned char *bytes; // followed by a zero byte, so text is a C string
    size_t size;
} Asset;

// Ends with an entry whose name is NULL.
extern const Asset assets[];

// NULL if there is none of that name.
const Asset *asset_find(const char *name);

#endif
