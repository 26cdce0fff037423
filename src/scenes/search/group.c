#include "scenes/groups.h"

extern const Scene dijkstra_scene, heap_scene;

static const Scene *const scenes[] = {&dijkstra_scene, &heap_scene};

const SceneGroup search_scenes = {"SEARCH", scenes, COUNT_OF(scenes)};
