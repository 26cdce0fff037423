// The built-in commands, and what they share.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/cli.h"

extern const CliCommand cli_info, cli_path, cli_scen, cli_field, cli_range, cli_danger, cli_influence, cli_fov,
    cli_convert;

// Opens the map, runs the command on it, and closes it.
int cli_with_map(const CliCall *call, int (*run)(const CliCall *call, fr_document *document));
// The costs of --unit, or NULL for the defaults.
const fr_profile *cli_profile(const CliCall *call, const fr_document *document);
// The option's cell, or else the map's marker. False after a message.
bool cli_cell_or_marker(const CliCall *call, const char *option, const fr_document *document, fr_marker marker,
                        fr_point *cell);
// Prints the status as an error about the map. Returns CLI_BAD_INPUT.
int cli_fail_status(const CliCall *call, fr_status status);

// Runs the command with the map's units and alliances on a board.
int cli_with_board(const CliCall *call, const fr_document *document,
                   int (*run)(const CliCall *call, const fr_document *document, fr_board *board));
// The unit that covers a cell, or NULL.
const fr_unit *cli_unit_on(const fr_document *document, fr_point cell);
// The unit that covers the cell of --at, or NULL without that option. False after a message if there is none.
bool cli_unit_at(const CliCall *call, const fr_document *document, const fr_unit **unit);
const char *cli_type_name(const fr_document *document, size_t unit);

#define CLI_TEAMS "a|b|c|d|e|f|g|h"
// In the order of fr_algorithm.
#define CLI_ALGORITHMS "auto|bfs|dijkstra|astar|jps"

#endif
