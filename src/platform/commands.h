// The commands that need the window's code: the window itself, `render` and `scenes`.
#ifndef PLATFORM_COMMANDS_H
#define PLATFORM_COMMANDS_H

#include "cli/cli.h"

enum { WINDOW_COMMAND_COUNT = 3 };

extern const CliCommand window_commands[WINDOW_COMMAND_COUNT];

#endif
