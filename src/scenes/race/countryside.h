// Generated maps for races.
#ifndef SCENES_RACE_COUNTRYSIDE_H
#define SCENES_RACE_COUNTRYSIDE_H

#include "frontier/io.h"

// A square of open ground with woods, mud, ponds and walls, and a start and a goal on opposite sides. Patches have the
// same size and density whatever the side, so a larger map is simply more of the same. NULL on failure.
fr_document *countryside_create(int side, fr_error *error);

#endif
