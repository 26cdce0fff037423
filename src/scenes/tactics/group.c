#include "scenes/groups.h"

extern const Scene range_scene, influence_scene, fov_scene, battle_scene;

static const Scene *const scenes[] = {&range_scene, &influence_scene, &fov_scene, &battle_scene};

const SceneGroup tactics_scenes = {"TACTICS", scenes, COUNT_OF(scenes)};
