#include "scenes/groups.h"

extern const Scene dijkstra_scene, race_scene, heap_scene, dungeon_scene, fields_scene;

static const Scene *const scenes[] = {&dijkstra_scene, &race_scene, &heap_scene, &dungeon_scene, &fields_scene};

const SceneGroup search_scenes = {"SEARCH", scenes, COUNT_OF(scenes)};
