#include "scenes/groups.h"

const SceneGroup practice_scenes = {"PRACTICE", NULL, 0};
