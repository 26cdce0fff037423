// The map's units, for the commands that ask about them.
#include "cli/commands.h"

int cli_with_board(const CliCall *call, const fr_document *document,
                   int (*run)(const CliCall *call, const fr_document *document, fr_board *board)) {
    fr_board *board = NULL;
    fr_status status = fr_board_create(fr_document_grid(document), &board);
    status = status == FR_OK ? fr_document_fill_board(document, board) : status;
    const int result = status == FR_OK ? run(call, document, board) : cli_fail_status(call, status);
    fr_board_destroy(board);
    return result;
}

const fr_unit *cli_unit_on(const fr_document *document, fr_point cell) {
    const int index = fr_document_unit_at(document, cell);
    return index >= 0 ? &fr_document_units(document, NULL)[index] : NULL;
}

bool cli_unit_at(const CliCall *call, const fr_document *document, const fr_unit **unit) {
    fr_point at = {-1, -1};
    if (!cli_cell(call, "at", fr_document_grid(document), &at)) {
        return false;
    }
    *unit = cli_unit_on(document, at);
    if (cli_value(call, "at") && !*unit) {
        cli_fail("--at: there is no unit at %d,%d", at.x, at.y);
        return false;
    }
    return true;
}

const char *cli_type_name(const fr_document *document, size_t unit) {
    return fr_document_unit_types(document, NULL)[fr_document_type_of_unit(document, (int)unit)].name;
}
