// The dialog that holds the scene's lesson.
#include "app/dialogs.h"
#include "scenes/lessons/lesson_view.h"

static void show(App *app, void *state) {
    if (lesson_view(&app->stage, scene_at(app->scene), state) || ui_key(&app->ui, 'l', 0)) {
        dialog_close(app);
    }
}

void lesson_open(App *app) {
    static const DialogKind kind = {sizeof(Scroll), show, .yields = true};
    dialog_open(app, &kind);
}
