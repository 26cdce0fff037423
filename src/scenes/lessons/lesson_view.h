// A scene's lesson, as a dialog.
#ifndef SCENES_LESSONS_LESSON_VIEW_H
#define SCENES_LESSONS_LESSON_VIEW_H

#include "scenes/stage.h"

// Call it in every pass while it is open. True when it should close; a thing to try has then been passed to stage_try.
bool lesson_view(Stage *stage, const Scene *scene, Scroll *scroll);

#endif
