// Units on the map: how they look, and how the user picks, drags, adds and removes them.
#ifndef SCENES_TACTICS_UNITS_H
#define SCENES_TACTICS_UNITS_H

#include "scenes/tactics/footprint.h"
#include "scenes/tactics/teams.h"
#include "views/map_draw.h"

// For a unit of the document or a copy of one, as scratch text: "Tank", "Blue tank" for a heading, and "the blue tank"
// for a sentence.
const char *unit_type_name(const fr_document *document, const fr_unit *unit);
const char *unit_title(const fr_document *document, const fr_unit *unit);
const char *unit_phrase(const fr_document *document, const fr_unit *unit);

// Which unit is selected, and what is being done to it.
typedef struct Selection {
    int index;      // of the selected unit
    int type;       // of the next unit added
    bool stands_in; // a map without units shows one all the same, which becomes real when it is first moved
    // Under fog, the units that the user may know of; NULL for all.
    bool (*knows)(const void *context, const fr_unit *unit);
    const void *context;
    bool dragging, refused;
    fr_point grip;       // from a dragged unit's position to the cell that it is held by
    bool has_own_values; // the unit is the user's, so a slider that tries values starts from its type's
} Selection;

// The selected unit. unit.type is NULL if there is none; index is -1 if it is only a stand-in.
typedef struct SelectedUnit {
    int index, type;
    fr_unit unit;
} SelectedUnit;

// Starts with the first unit, or the first of the type named on the command line.
void selection_reset(Selection *selection, const Stage *stage);
// The same if the document is fresh, and then the timeline shows that unit's finished result.
void selection_attach(Selection *selection, Timeline *timeline, const Stage *stage, bool fresh);
SelectedUnit selected_unit(const Selection *selection, const Stage *stage);
void selection_set(Selection *selection, const Stage *stage, int unit);
void selection_link(Selection *selection, LinkValues *values);
// Claims drags of a unit, Shift+click, a right click on a unit, and the team brushes. True if a unit was put somewhere.
bool selection_edit(Selection *selection, Stage *stage);
// The terrains, own unless it is NULL, and the brushes of a few teams: blue, red, the brush's, and those on the map.
void selection_palette(const Selection *selection, Stage *stage, Rect row, bool hide_costs, const Stamp *own);
// The palette and the map of a scene that only paints and places units. True if a unit was put somewhere.
bool selection_edit_map(Selection *selection, Stage *stage, const StageLayout *layout, bool hide_costs);
// Puts the selected unit on a cell, or says why not.
bool selection_move(Selection *selection, Stage *stage, fr_point cell);
// A card for selection_type_picker, titled with the selected unit. Returns the room inside it.
Rect selection_panel(const Selection *selection, const Stage *stage, Rect rect);
// A row that changes the selected unit's type. True if it did.
bool selection_type_picker(Selection *selection, Stage *stage, Rect row);
// A row that chooses among the document's unit types. True if it changed.
bool type_picker(Ui *ui, Rect row, const fr_document *document, int *type);

// A wide rim for a unit's token, which is drawn over it.
void unit_ring_draw(const Stage *stage, const fr_unit *unit, Color color);
// The selected unit glides to its cell, or is drawn at moving_at (in cells) unless that is NULL.
void units_draw(const Selection *selection, const Stage *stage, const Vec *moving_at);

#endif
