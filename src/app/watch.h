// Notices when files are saved by another program.
#ifndef APP_WATCH_H
#define APP_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Watch {
    char **files;
    int count;
    uint64_t reported, seen; // fingerprints of their sizes and times
} Watch;

// Starts from the files as they are now.
void watch_files(Watch *watch, const char *const *files, int count);
void watch_clear(Watch *watch);
// True once for each change, when the files have stood still since the last call: an editor may be half way through.
bool watch_changed(Watch *watch);

#endif
