#include "formats/replace.h"

#include "document/text.h"
#include "formats/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FAIL_SYSTEM(error) FAIL(error, "%s", strerror(errno))

// Unlike mkstemp, this lets the umask decide a new file's permissions.
static char *create_temporary(const char *path, int *file, fr_error *error) {
    for (int attempt = 0;; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".frontier-%ld-%d.tmp", (long)getpid(), attempt);
        char *temporary = fr_path_beside(path, name, error);
        if (!temporary) {
            return NULL;
        }
        *file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (*file >= 0) {
            return temporary;
        }
        const int cause = errno;
        free(temporary);
        if (cause != EEXIST) {
            fr_error_set(error, "%s", strerror(cause));
            return NULL;
        }
    }
}

// Closes the file.
static bool write_durably(int file, Writer *writer, const void *context, fr_error *error) {
    FILE *stream = fdopen(file, "w");
    if (!stream) {
        close(file);
        return FAIL_MEMORY(error);
    }
    const bool written = writer(stream, context, error) &&
                         ((fflush(stream) == 0 && !ferror(stream) && fsync(file) == 0) || FAIL_SYSTEM(error));
    const bool closed = fclose(stream) == 0;
    return written && (closed || FAIL_SYSTEM(error));
}

// Makes the rename durable. Some file systems cannot do it, and the file is already in place, so it may fail quietly.
static void sync_folder(const char *path) {
    char *name = fr_path_beside(path, ".", NULL);
    const int folder = name ? open(name, O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(name);
}

bool fr_replace_file(const char *path, Writer *writer, const void *context, fr_error *error) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return FAIL(error, "it is not an ordinary file");
    }
    if (exists && access(path, W_OK) != 0) {
        return FAIL_SYSTEM(error);
    }
    int file = -1;
    char *temporary = create_temporary(path, &file, error);
    if (!temporary) {
        return false;
    }
    if (exists) {
        fchmod(file, old.st_mode & 0777);
    }
    const bool replaced =
        write_durably(file, writer, context, error) && (rename(temporary, path) == 0 || FAIL_SYSTEM(error));
    if (replaced) {
        sync_folder(path);
    } else {
        unlink(temporary);
    }
    free(temporary);
    return replaced;
}
