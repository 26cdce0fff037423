// What the suites of the fields scene share.
#ifndef TESTS_SCENES_FIELDS_SCENE_H
#define TESTS_SCENES_FIELDS_SCENE_H

#include "driver/driver.h"
#include "scenes/fields/fields.h"

extern App *app;

// Both set app.
const Fields *open_preset(const char *preset);
const Fields *open_map(const char *map, const char *mode);

void step_on(int steps);

#endif
