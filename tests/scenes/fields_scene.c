#include "scenes/fields_scene.h"

App *app;

const Fields *open_preset(const char *preset) {
    app = drive("fields", NULL);
    ck_assert(app_show(app, "fields", preset));
    frame();
    return app_scene_state(app);
}

const Fields *open_map(const char *map, const char *mode) {
    app = drive("fields", map);
    click(mode);
    return app_scene_state(app);
}

void step_on(int steps) {
    for (int i = 0; i < steps; i++) {
        key(KEY_RIGHT, 0);
    }
    settle();
}
