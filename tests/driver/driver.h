// Drives the whole window with scripted input and no display. Every gesture is followed by a frame.
// Each test runs in a process of its own, so there is one window, and it is closed at exit.
#ifndef TESTS_DRIVER_DRIVER_H
#define TESTS_DRIVER_DRIVER_H

#include "app/app.h"
#include "frontier/io.h"
#include "support/suite.h"

// Starts afresh at 1440×900. map is a text map, or a .frontier file's JSON, or NULL for the demo.
App *drive(const char *scene, const char *map);
// The same with a data folder, as a second start of the program would have.
App *drive_in(const char *data_folder);
void drive_stop(void);
int scene_count(void);

void frame(void);
// Frames, a 60th of a second apart, and the chores between them.
void wait_seconds(double seconds);
// Frames until nothing moves or works. Fails if that never happens.
void settle(void);

void key(int code, unsigned mods);
void type_text(const char *text);
// In points.
void move_to(Vec at);
void press_at(Vec at, Button button, unsigned mods);
void release_at(Vec at, Button button);
void click_at(Vec at, unsigned mods);
void wheel_at(Vec at, float notches);

Vec cell_centre(int x, int y);
void hover_cell(int x, int y);
void click_cell(int x, int y, unsigned mods);
// In one jump, as a very fast mouse would.
void drag_cells(fr_point from, fr_point to, Button button);

// By a widget's name. Fails if there is none.
Rect widget_rect(const char *name);
// Clicks the widget of that name, or else the text, as for a segment.
void click(const char *name);
// Drags a slider to a share of its track.
void slide(const char *name, float share);

// Whether the frame holds a line of text with these words in it.
bool shows(const char *words);
#define ck_assert_shows(words) ck_assert_msg(shows(words), "\"%s\" is not on screen", words)
// The first that judge_text() finds, or NULL.
const char *layout_fault(void);
uint64_t picture_hash(void);
const char *terrain_at(int x, int y);
bool stands_at(int unit, int x, int y);

// Edits of the open map that must succeed.
void set_tiling(fr_tiling tiling);
void set_barrier(fr_barrier barrier);
void set_link(fr_link link);

#endif
