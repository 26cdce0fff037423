// The controls. Each draws itself in the rectangle given and reports what the user did to it.
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/draw.h"

typedef enum Look { LOOK_PLAIN, LOOK_PRIMARY, LOOK_QUIET, LOOK_DISABLED } Look;
typedef enum Icon {
    ICON_FIRST,
    ICON_BACK,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_FORWARD,
    ICON_LAST,
    ICON_SETTINGS,
    ICON_UNDO,
    ICON_REDO
} Icon;

void ui_focus_ring(Ui *ui, Touch touch, Rect rect, float radius);
float ui_button_width(const Ui *ui, const char *label);
bool ui_button(Ui *ui, Rect rect, const char *label, Look look);
// A button that its action's key presses too. A NULL label shows the action's name.
bool ui_action_button(Ui *ui, Rect rect, const char *label, const Action *action, Look look);
bool ui_icon_button(Ui *ui, Rect rect, Icon icon, const Action *action, Look look);
// A row of a list or of the sidebar; note is shown at its right, and may be NULL.
bool ui_list_row(Ui *ui, Rect rect, const char *label, const char *note, bool selected);

// These return true when they changed the value. Segments' labels are messages, marked with MSG, or scratch text.
bool ui_segments(Ui *ui, Rect rect, const char *name, const char *const *labels, int count, int *chosen);
// Segments with their name at the left.
bool ui_choice(Ui *ui, Rect rect, const char *name, const char *const *labels, int count, int *chosen);
bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *on);

typedef struct Slider {
    const char *name;
    double low, high, step;
    const char *text;   // shown for the value; NULL shows the number
    bool leaves_arrows; // a click does not give it the keyboard
} Slider;

// Name and value above a track, in SLIDER_HEIGHT. It takes drags, the wheel and the arrow keys.
bool ui_slider(Ui *ui, Rect rect, Slider slider, double *value);
// The track alone.
bool ui_track(Ui *ui, Rect rect, Slider slider, unsigned touch_flags, double *value);
void ui_progress(Ui *ui, Rect rect, float share);

typedef enum FieldResult { FIELD_IDLE, FIELD_LEFT, FIELD_ENTERED } FieldResult;

// Pass the present value in text on every pass. When the user presses Enter, or leaves after a change, text holds what
// they typed. Esc abandons it.
FieldResult ui_field(Ui *ui, Rect rect, const char *name, Align align, char *text, size_t size);

// Containers.

// A card. Returns the room inside it; title and note may be NULL.
Rect ui_panel(Ui *ui, Rect rect, const char *title, const char *note);
// Cuts a card with that much room inside, and the gap below it, from the top of a column.
Rect ui_panel_from(Ui *ui, Rect *column, float inner_height, const char *title, const char *note);
// Of a card with that much room inside.
float card_height(float inner_height, bool titled);
// Cuts a row from the top of area: a muted label and a value at the right.
void ui_fact(Ui *ui, Rect *area, const char *label, const char *format, ...) PRINTF_LIKE(4, 5);

typedef struct Scroll {
    float offset;
    Rect view;
    float content_height;
    int first_widget;
} Scroll;

// Returns where the content goes, at least as tall as the view. The bar sits just outside the view's right edge.
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height);
void ui_scroll_end(Ui *ui, Scroll *scroll);

// A box that floats over the rest, as a tip or a menu does.
void ui_popup(Ui *ui, Rect rect, float radius, Color color);
// Dims the screen, unblocks input unless it is covered, and returns the room inside a centred card.
Rect ui_dialog(Ui *ui, float width, float height, const char *title);
// Cuts a button from the right of a dialog's bottom row.
bool ui_dialog_button(Ui *ui, Rect *row, const char *label, Look look);

#endif
