#include "app/paths.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot, extension) == 0;
}

bool path_join(char path[PATH_SIZE], const char *folder, const char *name) {
    const char *home = getenv("HOME");
    if (name[0] == '~' && (name[1] == '/' || !name[1]) && home) {
        folder = home;
        name += name[1] ? 2 : 1;
    } else if (name[0] == '/') {
        folder = "";
    }
    const bool needs_slash = folder[0] && folder[strlen(folder) - 1] != '/';
    return snprintf(path, PATH_SIZE, "%s%s%s", folder, needs_slash ? "/" : "", name) < PATH_SIZE;
}

void path_to_folder(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) {
        slash[slash == path] = '\0';
    }
}

bool fail(fr_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}
