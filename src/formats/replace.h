// Writing a file so that a crash or a full disk leaves either the old one or the new one, whole.
#ifndef FORMATS_REPLACE_H
#define FORMATS_REPLACE_H

#include "frontier/document.h"

#include <stdio.h>

// A writer may leave the stream's own errors unchecked.
typedef bool Writer(FILE *stream, const void *context, fr_error *error);

// The path must be absolute. An old file's permissions are kept.
bool fr_replace_file(const char *path, Writer *writer, const void *context, fr_error *error);

#endif
