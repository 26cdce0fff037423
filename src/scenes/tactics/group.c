#include "scenes/groups.h"

const SceneGroup tactics_scenes = {"TACTICS", NULL, 0};
