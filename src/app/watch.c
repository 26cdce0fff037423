#include "app/watch.h"

#include "ui/hash.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

uint64_t files_stamp(const char *const *files, int count) {
    uint64_t hash = HASH_SEED;
    for (int i = 0; i < count; i++) {
        struct stat status = {0};
        stat(files[i], &status);
        const int64_t parts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, (int64_t)status.st_ino};
        hash = hash_bytes(hash, parts, sizeof parts);
    }
    return hash;
}

void watch_clear(Watch *watch) {
    for (int i = 0; i < watch->count; i++) {
        free(watch->files[i]);
    }
    free(watch->files);
    *watch = (Watch){0};
}

void watch_files(Watch *watch, const char *const *files, int count, uint64_t stamp) {
    watch_clear(watch);
    watch->files = calloc((size_t)count + 1, sizeof *watch->files);
    if (!watch->files) {
        return;
    }
    for (int i = 0; i < count; i++) {
        watch->files[watch->count] = strdup(files[i]);
        watch->count += watch->files[watch->count] != NULL;
    }
    watch->reported = watch->seen = stamp;
}

bool watch_changed(Watch *watch) {
    const uint64_t before = watch->seen;
    watch->seen = files_stamp((const char *const *)watch->files, watch->count);
    if (watch->seen != before || watch->seen == watch->reported) {
        return false;
    }
    watch->reported = watch->seen;
    return true;
}
