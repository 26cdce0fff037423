// Editing a document's unit types and their cost table in place.
#ifndef SCENES_BATTLE_TYPE_EDITOR_H
#define SCENES_BATTLE_TYPE_EDITOR_H

#include "scenes/tactics/overlay.h"
#include "views/rules_view.h"

// Zeroed at first.
typedef struct TypeEditor {
    double slider_tops[4];
    int first_terrain;
} TypeEditor;

bool type_editor_shows_more(const Stage *stage);
float type_editor_height(const Stage *stage);
// The numbers of one type and the choice of a preset; behind More, its line of fire, name, body and amounts. True if it
// added or deleted a type, and set type to the one to edit now.
bool type_editor(TypeEditor *editor, Stage *stage, Rect area, int *type);

float cost_table_height(const Stage *stage);
// A titled card that shows the rows around type, and pages through the terrains.
void cost_table(TypeEditor *editor, Stage *stage, Rect rect, int type);

#endif
