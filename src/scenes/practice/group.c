#include "scenes/groups.h"

extern const Scene quiz_scene;

static const Scene *const scenes[] = {&quiz_scene};

const SceneGroup practice_scenes = {"PRACTICE", scenes, COUNT_OF(scenes)};
