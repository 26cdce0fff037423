// The .frontier file.
#ifndef FORMATS_NATIVE_H
#define FORMATS_NATIVE_H

#include "formats/bytes.h"

#include <stdio.h>

enum { NATIVE_VERSION = 2 };

// How the file spells the rules and the teams. Each list ends with NULL.
extern const char *const fr_diagonal_names[];
extern const char *const fr_corner_names[];
extern const char *const fr_reach_names[];
extern const char *const fr_tiling_names[];
extern const char *const fr_team_names[];

// The file's absolute path locates its source; with none, the document has no source.
fr_document *fr_read_native(Bytes text, const char *path, fr_error *error);
bool fr_write_native(FILE *stream, const fr_document *document, const char *path, fr_error *error);
// Version 1 cannot say that a type flies, and its heli does.
bool fr_flies_in_version_1(const char *type);

#endif
