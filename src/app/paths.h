// File names, and errors about them.
#ifndef APP_PATHS_H
#define APP_PATHS_H

#include "frontier/document.h"
#include "ui/ui.h"

enum { PATH_SIZE = 4096 };

// The part after the last slash.
const char *path_name(const char *path);
// In any case; extension includes its dot.
bool path_has_extension(const char *path, const char *extension);
// name within folder, unless name is absolute or starts with "~/". False if that does not fit.
bool path_join(char path[PATH_SIZE], const char *folder, const char *name);
// Cuts the last part off an absolute path.
void path_to_folder(char *path);

// Fills the error in and returns false.
bool fail(fr_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
