// Parsing a command's options, and its help.
#ifndef CLI_CALL_H
#define CLI_CALL_H

#include "cli/cli.h"

enum { MAX_OPTIONS = 40, MAX_OPERANDS = 4 };

typedef struct CliValues {
    const CliOption *option;
    const char **values;
    int count;
} CliValues;

struct CliCall {
    const CliCommand *command;
    CliValues options[MAX_OPTIONS]; // the command's own, then those for maps, then the common ones
    int option_count;
    const char *operands[MAX_OPERANDS];
    int operand_count;
    const char **storage;
};

// argv[0] is skipped. False after a message. Release the call either way.
bool cli_parse(CliCall *call, const CliCommand *command, int argc, char **argv);
void cli_release(CliCall *call);

// Prints "frontier NAME OPERANDS", and returns its length.
int cli_print_usage(const CliCommand *command);
void cli_print_options(const CliOption *options);

extern const CliOption cli_map_options[];
extern const CliOption cli_common_options[];

#endif
