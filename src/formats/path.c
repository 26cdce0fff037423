#include "formats/path.h"

#include "document/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool fr_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

// The length of the folder, with its last slash.
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

static char *join(const char *head, size_t head_length, const char *middle, const char *tail, fr_error *error) {
    const size_t size = head_length + strlen(middle) + strlen(tail) + 1;
    char *joined = malloc(size);
    if (joined) {
        snprintf(joined, size, "%.*s%s%s", (int)head_length, head, middle, tail);
    } else {
        fr_error_set(error, "out of memory");
    }
    return joined;
}

char *fr_path_absolute(const char *path, fr_error *error) {
    const size_t length = folder_length(path);
    char *folder = join(path, length, ".", "", error);
    char *real = folder ? realpath(folder, NULL) : NULL;
    if (folder && !real) {
        fr_error_set(error, "%s", strerror(errno));
    }
    char *absolute = real ? join(real, strlen(real), real[1] ? "/" : "", path + length, error) : NULL;
    free(real);
    free(folder);
    return absolute;
}

char *fr_path_target(const char *path, fr_error *error) {
    char *real = realpath(path, NULL);
    return real ? real : fr_path_absolute(path, error);
}

// Takes "." and ".." and doubled slashes out of an absolute path.
static void simplify(char *path) {
    size_t end = 0;
    for (const char *part = path; *part;) {
        part += strspn(part, "/");
        const size_t length = strcspn(part, "/");
        if (length == 2 && part[0] == '.' && part[1] == '.') {
            while (end > 0 && path[--end] != '/') {
            }
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            path[end++] = '/';
            memmove(path + end, part, length);
            end += length;
        }
        part += length;
    }
    path[end > 0 ? end : 1] = '\0';
}

char *fr_path_beside(const char *file, const char *reference, fr_error *error) {
    char *path = join(file, reference[0] == '/' ? 0 : folder_length(file), "", reference, error);
    if (path) {
        simplify(path);
    }
    return path;
}

char *fr_path_between(const char *file, const char *other, fr_error *error) {
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == other[i]; i++) {
        shared = file[i] == '/' ? i + 1 : shared;
    }
    char *path = join("", 0, "", other + shared, error);
    for (const char *slash = strchr(file + shared, '/'); path && slash; slash = strchr(slash + 1, '/')) {
        char *longer = join("", 0, "../", path, error);
        free(path);
        path = longer;
    }
    return path;
}
