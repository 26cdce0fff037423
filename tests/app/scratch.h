// A folder for one test, which is also its working folder, removed at exit.
#ifndef TESTS_APP_SCRATCH_H
#define TESTS_APP_SCRATCH_H

#include "driver/driver.h"

// Returns a data folder inside it.
const char *scratch_enter(void);
void write_file(const char *name, const char *text);
bool file_exists(const char *name);
int files_matching(const char *pattern);
// The terrain of a cell in a saved map.
bool file_has(const char *name, int x, int y, const char *terrain);

// Types a name into the open file browser, and presses Enter.
void enter_name(const char *name);
void open_file(const char *name);

#endif
