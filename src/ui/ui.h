// An immediate-mode interface. The same code runs in two kinds of pass: one for each input, which draws nothing, and
// then one for the frame, which has no input. So a change shows in the frame that made it, whatever the order of the
// widgets, and no click is lost however fast it comes. Coordinates are points; the draw list is in pixels.
#ifndef UI_UI_H
#define UI_UI_H

#include "language/text.h"
#include "os/printf_like.h"
#include "ui/draw_list.h"
#include "ui/fonts.h"
#include "ui/input.h"

enum { MAX_WIDGETS = 512, MAX_ACTIONS = 96, MAX_FIELD_TEXT = 1024, MAX_CLIPS = 8, MAX_EASES = 128, MAX_SPOTS = 48 };

typedef uint64_t UiId;

// A named command with its key. The help lists those that the last frame offered.
typedef struct Action {
    const char *name; // marked with MSG
    int key;
    unsigned mods;
} Action;

typedef struct Widget {
    UiId id;
    Rect rect;
    unsigned flags;
    char name[48];
} Widget;

typedef struct TextEdit {
    UiId id;
    Rect rect;
    char text[MAX_FIELD_TEXT];
    size_t cursor;
    char composing[256]; // shown at the cursor
    Rect caret;          // where an input method should put its window
    bool all_selected, changed;
} TextEdit;

typedef struct Ease {
    UiId id;
    float value;
    uint64_t frame;
} Ease;

typedef struct Spot {
    int mark;
    Rect rect;
} Spot;

typedef struct Ui {
    const Fonts *fonts;
    bool (*system_keeps)(int key, unsigned mods); // for itself, as a browser does Ctrl+T; may be NULL
    DrawList list;
    float scale; // pixels a point
    Rect screen;

    bool drawing;   // this is the frame's pass
    bool blocked;   // a dialog is above: widgets and actions ignore input
    bool covered;   // the dialog being shown lies under another
    Input input;    // this pass's; whoever uses it calls ui_consume
    Vec mouse;      // in points
    Vec mouse_step; // how far this pass moved it
    Button held_button;
    bool by_finger;   // the last press was a finger's, so hints leave out the right button
    float wheel_part; // of a notch, left over from small scrolls
    double now;       // seconds; set by whoever runs the passes
    double elapsed;   // for motion: since the last frame, not counting idle time; 0 outside the frame's pass
    double frame_time;
    double wake_in;  // when the next frame is due without input; INFINITY when idle
    double deadline; // the fr_steady_seconds() at which sliced work should yield
    bool instant;    // motion jumps to its end: stills and exports
    bool working;    // sliced work is unfinished
    bool was_moving;
    struct {
        double until; // for when it is granted
        bool refused;
    } claim; // of ui_claim_share()
    uint64_t frame;

    UiId active, focus;
    unsigned focus_flags;
    bool focus_visible, focus_moved;
    TextEdit edit, finished_edit;

    Widget widgets[MAX_WIDGETS];
    int widget_count;
    const Action *actions[MAX_ACTIONS];
    int action_count;
    Rect clips[MAX_CLIPS];
    int clip_depth;
    Ease eases[MAX_EASES];

    struct {
        const char *const *names;
        int count, spot_count;
        Spot spots[MAX_SPOTS];
    } marks;
    struct {
        UiId id;
        double since;
        Rect anchor;
        char text[160];
    } tip;
    struct {
        char text[640];
        double until;
        bool is_problem;
        Vec place; // of its top edge's middle
    } notice;
} Ui;

void ui_init(Ui *ui, const Fonts *fonts);
void ui_free(Ui *ui);
void ui_resize(Ui *ui, int width, int height, float scale);
void ui_begin_input(Ui *ui, const Input *input);
// work_seconds is the frame's share for sliced work.
void ui_begin_frame(Ui *ui, double work_seconds);
void ui_end(Ui *ui);

// Interaction.

enum {
    TOUCH_NO_TAB = 1,      // never takes the keyboard
    TOUCH_ARROWS = 2,      // with the focus, it takes the arrow keys, Home and End
    TOUCH_TEXT = 4,        // with the focus, it takes all typing
    TOUCH_CLICK_FOCUS = 8, // a click gives it the focus
    TOUCH_ANY_BUTTON = 16, // the middle and right buttons press it too
};

typedef struct Touch {
    UiId id;
    bool hovered, focused;
    bool pressed, held, released;
    bool clicked; // released over it, or Enter with the focus
} Touch;

// The one hover, press and focus routine. A name is known by its English, and need not be unique.
Touch ui_touch(Ui *ui, const char *name, Rect rect, unsigned flags);
// Lets lessons and tests find a part of a widget, such as a segment, as they find a widget.
void ui_name_part(Ui *ui, const char *name, Rect rect);
bool ui_hovers(const Ui *ui, Rect rect);
void ui_focus(Ui *ui, const char *name);
// Whether a text field has the keyboard.
bool ui_is_typing(const Ui *ui);
void ui_consume(Ui *ui);
// These consume the input that they report.
bool ui_key(Ui *ui, int key, unsigned mods);
float ui_wheel(Ui *ui, Rect over);
// In whole notches, to which a touchpad's small scrolls add up.
int ui_wheel_notches(Ui *ui, Rect over);
// Offers an action, which must be static; true when its key was pressed and the focus has no use for that key.
bool ui_action(Ui *ui, const Action *action);
// Whether it has a key that reaches the window.
bool ui_has_key(const Ui *ui, const Action *action);
void action_key_name(const Action *action, char *name, size_t size);

// Time.

// Asks for another frame; 0 means at once.
void ui_wake_in(Ui *ui, double seconds);
// For sliced work: true once this frame's share is spent, and then another frame follows.
bool ui_out_of_time(Ui *ui);
// For work that cannot be sliced: true if it may have this frame's share, or else the next frame is kept free for it.
bool ui_claim_share(Ui *ui);
// The share of the remaining way that eased motion covers in this frame. It arrives in about that many seconds.
float ui_ease_share(const Ui *ui, float seconds);
// A value that follows its target.
float ui_ease(Ui *ui, UiId id, float target);

// Messages, drawn over everything.

void ui_tip(Ui *ui, Touch touch, Rect anchor, const char *text);
void ui_notify(Ui *ui, const char *text);
// Says why something was declined or failed. A sentence from the library is translated here.
void ui_complain(Ui *ui, const char *text);

#endif
