// Units on the map: how they look, and how the user picks, drags, adds and removes them.
#ifndef SCENES_TACTICS_UNITS_H
#define SCENES_TACTICS_UNITS_H

#include "scenes/stage.h"
#include "views/map_draw.h"

enum { TEAMS = FR_DOCUMENT_TEAMS };

// The brushes that add a unit, by team.
extern const Stamp team_stamps[TEAMS];

typedef struct Title {
    char text[FR_NAME_SIZE + 8];
} Title;

Title capitalised(const char *name);
// "blue" or "red".
const char *team_name(int team);
// "blue tank", for a unit of the document or a copy of one.
Title unit_title(const fr_document *document, const fr_unit *unit);

typedef struct Hand {
    int selected;
    int type;       // of the next unit added
    bool stands_in; // a map without units shows one all the same, which becomes real when it is first moved
    // Under fog, the units that the user may know of; NULL for all.
    bool (*knows)(const void *context, const fr_unit *unit);
    const void *context;
    bool dragging, refused;
    bool has_own_values; // the unit is the user's, so a slider that tries values starts from its type's
} Hand;

// The selected unit. unit.type is NULL if there is none; index is -1 if it is only a stand-in.
typedef struct Piece {
    int index, type;
    fr_unit unit;
} Piece;

// Starts with the first unit, or the first of the type named on the command line.
void hand_reset(Hand *hand, const Stage *stage);
// The same if the document is fresh, and then the timeline shows that unit's finished result.
void hand_attach(Hand *hand, Timeline *timeline, const Stage *stage, bool fresh);
Piece hand_piece(const Hand *hand, const Stage *stage);
// The index of the known unit on a cell, or -1.
int hand_unit_at(const Hand *hand, const Stage *stage, fr_point cell);
void hand_select(Hand *hand, const Stage *stage, int unit);
// Claims drags of a unit, Shift+click, a right click on a unit, and the team brushes. True if a unit was put somewhere.
bool hand_edit(Hand *hand, Stage *stage);
// The palette and the map of a scene that only paints and places units. True if a unit was put somewhere.
bool hand_edit_map(Hand *hand, Stage *stage, const StageLayout *layout, bool hide_costs);
// Puts the selected unit on a cell, or says why not.
bool hand_move(Hand *hand, Stage *stage, fr_point cell);
// Cuts a panel for hand_type_picker from a column, titled with the selected unit.
Rect hand_panel(const Hand *hand, const Stage *stage, Rect *column, float height);
// A row that changes the selected unit's type. True if it did.
bool hand_type_picker(Hand *hand, Stage *stage, Rect row);
// A row that chooses among the document's unit types. True if it changed.
bool type_picker(Ui *ui, Rect row, const fr_document *document, int *type);

// The selected unit glides to its cell, or is drawn at walker (in cells) unless that is NULL.
void units_draw(const Hand *hand, const Stage *stage, const Vec *walker);

#endif
