// The command line: a table of commands, their options, and the one way in which they read maps and report errors.
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "frontier/io.h"
#include "os/printf_like.h"

enum { CLI_DONE = 0, CLI_NO_ANSWER = 1, CLI_BAD_INPUT = 2 };

typedef struct CliOption {
    const char *name;  // without the dashes
    const char *value; // as help shows it: choices as "a|b|c", and "..." after it if it can be repeated; NULL: a switch
    const char *help;
} CliOption;

// A command line that has been parsed.
typedef struct CliCall CliCall;

typedef struct CliCommand {
    const char *name;     // NULL for the command that runs when none is named
    const char *operands; // as help shows them, such as "MAP SCEN"; "[MAP]" is optional; NULL for none
    const char *summary;
    const CliOption *options; // ends with a zeroed one; may be NULL
    bool reads_map;           // also takes the options for rules and imports
    int (*run)(const CliCall *call);
} CliCommand;

// Runs one of the built-in commands or of the extra ones, and returns the exit status. All take --help and --json.
int cli_main(int argc, char **argv, const CliCommand *extra, size_t extra_count);

// Prints "frontier: " and the message as one line on standard error. Returns CLI_BAD_INPUT.
int cli_fail(const char *format, ...) PRINTF_LIKE(1, 2);

// NULL if there is no such operand.
const char *cli_operand(const CliCall *call, int index);
// An option's value: NULL if it was not given, "" for a switch that was.
const char *cli_value(const CliCall *call, const char *option);
// Every value of a repeatable option, in order.
const char *const *cli_values(const CliCall *call, const char *option, int *count);

// These leave the result alone if the option was not given. They print a message and return false if it is wrong.
bool cli_int(const CliCall *call, const char *option, int least, int most, int *result);
bool cli_cost(const CliCall *call, const char *option, fr_cost least, fr_cost most, fr_cost *result);
// The value's position among the option's "a|b|c".
bool cli_choice(const CliCall *call, const char *option, int *result);
// "X,Y", on the grid.
bool cli_cell(const CliCall *call, const char *option, const fr_grid *grid, fr_point *result);
// "MAX", which starts at 0, or "MIN-MAX".
bool cli_span(const CliCall *call, const char *option, int *least, int *most);

typedef struct CliCells {
    fr_point *items; // the caller frees them, whether or not they could be read
    size_t count;
} CliCells;

// Every "X,Y" of a repeatable option.
bool cli_cells(const CliCall *call, const char *option, const fr_grid *grid, CliCells *result);

// Two options that make no sense together.
typedef struct CliConflict {
    const char *option, *other, *reason;
} CliConflict;

// The list ends with a zeroed one. False after a message.
bool cli_check_conflicts(const CliCall *call, const CliConflict *conflicts);

// Opens the first operand with all the map options, and names what an import left out. NULL after a message.
fr_document *cli_open_map(const CliCall *call);
// Its parts, for a caller that asks about unknown kinds itself. The options point into the call.
bool cli_open_options(const CliCall *call, fr_open_options *options);
// Prints why a map did not open, and the options that would help. import may be NULL. Returns CLI_BAD_INPUT.
int cli_fail_to_open(const fr_error *error, const fr_import *import);
// Applies the options for rules and checks --unit, leaving nothing unsaved. False after a message.
bool cli_apply_map_options(const CliCall *call, fr_document *document);
// The type that --unit names, or NULL.
const fr_unit_def *cli_unit_type(const CliCall *call, const fr_document *document);

#endif
