// Loads the file that a designer tuned in the window, and lists where each of its units can move and attack.
#include <frontier/frontier.h>
#include <frontier/io.h>
#include <stdio.h>

static void print_range(const fr_range *range) {
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(fr_range_moves(range), &cursor, &cell);) {
        printf("  move %d,%d for %g\n", cell.x, cell.y, fr_cost_value(fr_range_cost(range, cell)));
    }
    for (size_t cursor = 0; fr_zone_next(fr_range_attacks(range), &cursor, &cell);) {
        printf("  attack %d,%d\n", cell.x, cell.y);
    }
}

static fr_status print_units(const fr_document *level) {
    int count = 0;
    const fr_unit *units = fr_document_units(level, &count);
    const fr_unit_def *types = fr_document_unit_types(level, NULL);
    fr_board *board = NULL;
    fr_range *range = NULL;
    fr_status status = fr_board_create(fr_document_grid(level), &board);
    status = status ? status : fr_board_set(board, units, (size_t)count, NULL);
    status = status ? status : fr_range_create(fr_document_grid(level), &range);
    for (int i = 0; i < count && status == FR_OK; i++) {
        const fr_range_query query = {
            .unit = units[i], .board = board, .zone_of_control = fr_document_zone_of_control(level)};
        status = fr_range_find(range, &query);
        printf("%s at %d,%d\n", types[fr_document_type_of_unit(level, i)].name, units[i].at.x, units[i].at.y);
        print_range(range);
    }
    fr_range_destroy(range);
    fr_board_destroy(board);
    return status;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: ranges FILE.frontier\n", stderr);
        return 2;
    }
    fr_error error;
    fr_document *level = fr_document_open(argv[1], NULL, &error);
    if (!level) {
        fprintf(stderr, "ranges: %s\n", error.text);
        return 2;
    }
    const fr_status status = print_units(level);
    if (status != FR_OK) {
        fprintf(stderr, "ranges: %s\n", fr_status_text(status));
    }
    fr_document_destroy(level);
    return status != FR_OK;
}
