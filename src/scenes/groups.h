// The sidebar's groups.
#ifndef SCENES_GROUPS_H
#define SCENES_GROUPS_H

#include "scenes/scene.h"

extern const SceneGroup search_scenes, tactics_scenes, practice_scenes;

#endif
