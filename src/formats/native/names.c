// What the reader and the writer must agree on.
#include "formats/native.h"

#include <string.h>

const char *const fr_diagonal_names[] = {"none", "1", "1.5", "sqrt2", NULL};
const char *const fr_corner_names[] = {"strict", "cut", "squeeze", NULL};
const char *const fr_reach_names[] = {"diamond", "square", "circle", NULL};
const char *const fr_tiling_names[] = {"square", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q", NULL};
const char *const fr_team_names[] = {"a", "b", "c", "d", "e", "f", "g", "h", NULL};

bool fr_flies_in_version_1(const char *type) {
    return strcmp(type, "heli") == 0;
}
