// Notices when files are saved by another program.
#ifndef APP_WATCH_H
#define APP_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Watch {
    char **files;
    int count;
    uint64_t reported, seen; // stamps
} Watch;

// A fingerprint of the files' sizes and times.
uint64_t files_stamp(const char *const *files, int count);

// stamp is theirs from when they were read, so that a change since then is reported too.
void watch_files(Watch *watch, const char *const *files, int count, uint64_t stamp);
void watch_clear(Watch *watch);
// True once for each change, when the files have stood still since the last call: an editor may be half way through.
bool watch_changed(Watch *watch);

#endif
