// File names. Every char * returned is the caller's to free, and NULL comes with an error.
#ifndef FORMATS_PATH_H
#define FORMATS_PATH_H

#include "frontier/document.h"

// In any case. The extension includes its dot.
bool fr_has_extension(const char *path, const char *extension);
// With the links in its folder resolved. The folder must exist.
char *fr_path_absolute(const char *path, fr_error *error);
// The same, but if the file is itself a link, the file that it leads to.
char *fr_path_target(const char *path, fr_error *error);
// Where a reference found in a file leads. The file's path must be absolute.
char *fr_path_beside(const char *file, const char *reference, fr_error *error);
// The reference by which one file reaches another. Both paths must be absolute.
char *fr_path_between(const char *file, const char *other, fr_error *error);

#endif
