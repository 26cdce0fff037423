#include "os/path.h"

#include "os/folder.h"
#include "os/native.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

static bool is_slash(char character) {
    return character && strchr(fr_slashes, character);
}

// Gives path the first bytes of head, a slash if they need one, and tail.
static bool combine(char path[FR_PATH_SIZE], const char *head, size_t length, const char *tail) {
    char combined[FR_PATH_SIZE];
    const char *slash = length > 0 && !is_slash(head[length - 1]) ? "/" : "";
    if (snprintf(combined, sizeof combined, "%.*s%s%s", (int)length, head, slash, tail) >= FR_PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    for (size_t i = 0, size = strlen(combined) + 1; i < size; i++) {
        path[i] = (char)(is_slash(combined[i]) ? '/' : combined[i]);
    }
    return true;
}

const char *fr_path_name(const char *path) {
    const char *name = path + fr_root_length(path);
    for (const char *slash; (slash = strpbrk(name, fr_slashes));) {
        name = slash + 1;
    }
    return name;
}

const char *fr_path_extension(const char *path) {
    const char *dot = strrchr(fr_path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool fr_path_has_extension(const char *path, const char *extension) {
    return strcasecmp(fr_path_extension(path), extension) == 0;
}

bool fr_path_is_absolute(const char *path) {
    return fr_root_length(path) > 0;
}

void fr_path_folder(char folder[FR_PATH_SIZE], const char *path) {
    size_t length = (size_t)(fr_path_name(path) - path);
    length -= length > fr_root_length(path);
    char cut[FR_PATH_SIZE] = ".";
    if (length > 0) {
        snprintf(cut, sizeof cut, "%.*s", (int)length, path);
    }
    combine(folder, "", 0, cut);
}

bool fr_path_join(char path[FR_PATH_SIZE], const char *folder, const char *name) {
    char home[FR_PATH_SIZE];
    if (name[0] == '~' && (is_slash(name[1]) || !name[1]) && fr_home_folder(home)) {
        return combine(path, home, strlen(home), name + (name[1] ? 2 : 1));
    }
    const size_t root = fr_root_length(name);
    return root > 0 ? combine(path, name, root, name + root) : combine(path, folder, strlen(folder), name);
}

// Takes "." and ".." and doubled slashes out of what follows a root.
static void simplify(char *names) {
    size_t end = 0;
    for (const char *name = names; *name;) {
        name += strspn(name, "/");
        const size_t length = strcspn(name, "/");
        if (length == 2 && name[0] == '.' && name[1] == '.') {
            while (end > 0 && names[--end] != '/') {
            }
        } else if (length > 1 || (length == 1 && name[0] != '.')) {
            if (end > 0) {
                names[end++] = '/';
            }
            memmove(names + end, name, length);
            end += length;
        }
        name += length;
    }
    names[end] = '\0';
}

bool fr_path_beside(char path[FR_PATH_SIZE], const char *file, const char *reference, fr_error *error) {
#ifdef __EMSCRIPTEN__
    if (strncmp(file, FR_PICKED_FOLDER, strlen(FR_PICKED_FOLDER)) == 0) {
        reference = fr_path_name(reference);
    }
#endif
    if (!combine(path, file, fr_path_is_absolute(reference) ? 0 : (size_t)(fr_path_name(file) - file), reference)) {
        return fr_fail_with_errno(error);
    }
    simplify(path + fr_root_length(path));
    return true;
}

void fr_path_between(char reference[FR_PATH_SIZE], const char *file, const char *other) {
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == other[i]; i++) {
        shared = file[i] == '/' ? i + 1 : shared;
    }
    char way[FR_PATH_SIZE];
    bool exists = shared >= fr_root_length(file) && combine(way, "", 0, other + shared);
    for (const char *slash = strchr(file + shared, '/'); exists && slash; slash = strchr(slash + 1, '/')) {
        exists = combine(way, "..", 2, way);
    }
    if (!combine(reference, "", 0, exists ? way : other)) {
        reference[0] = '\0';
    }
}

bool fr_path_absolute(char absolute[FR_PATH_SIZE], const char *path, fr_error *error) {
    // The dot makes sure that it is a folder, and keeps "/" from meaning Windows' list of drives.
    char folder[FR_PATH_SIZE];
    const char *name = fr_path_name(path);
    if (snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path) >= FR_PATH_SIZE) {
        return fr_fail_with(error, strerror(ENAMETOOLONG));
    }
    return (fr_real_path(folder, folder) && combine(absolute, folder, strlen(folder), name)) ||
           fr_fail_with_errno(error);
}

bool fr_path_target(char target[FR_PATH_SIZE], const char *path, fr_error *error) {
    return fr_real_path(target, path) || fr_path_absolute(target, path, error);
}
