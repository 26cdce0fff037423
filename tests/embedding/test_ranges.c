// The example that loads a .frontier file gets the ranges that the command and the window show.
// RANGES and FRONTIER in the environment name other builds of the two programs.
#include "driver/driver.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LEVEL PROJECT_DIR "/tests/embedding/ranges/ford.frontier"

enum { WIDTH = 10, HEIGHT = 5, UNITS = 3 };

static const fr_point units[UNITS] = {{3, 2}, {2, 3}, {7, 1}};

typedef struct Text {
    char text[8192];
} Text;

static Text output_of(const char *command) {
    setenv("RANGES", RANGES_PROGRAM, 0);
    setenv("FRONTIER", FRONTIER_PROGRAM, 0);
    setenv("LEVEL", LEVEL, 1);
    Text output = {0};
    FILE *pipe = popen(command, "r");
    ck_assert_ptr_nonnull(pipe);
    ck_assert_uint_lt(fread(output.text, 1, sizeof output.text - 1, pipe), sizeof output.text - 1);
    ck_assert_int_eq(pclose(pipe), 0);
    return output;
}

// The indented lines that the example prints under one unit.
static Text example_lines(fr_point unit) {
    const Text all = output_of("\"$RANGES\" \"$LEVEL\"");
    char heading[32];
    snprintf(heading, sizeof heading, " at %d,%d\n", unit.x, unit.y);
    const char *first = strstr(all.text, heading);
    ck_assert_ptr_nonnull(first);
    first += strlen(heading);
    const char *end = first;
    while (*end == ' ') {
        end += strcspn(end, "\n") + 1;
    }
    Text lines = {0};
    memcpy(lines.text, first, (size_t)(end - first));
    return lines;
}

static double number(const json_t *array, size_t index) {
    return json_number_value(json_array_get(array, index));
}

START_TEST(the_command_agrees) {
    char command[96];
    snprintf(command, sizeof command, "\"$FRONTIER\" range \"$LEVEL\" --at %d,%d --json", units[_i].x, units[_i].y);
    json_t *answer = json_loads(output_of(command).text, 0, NULL);
    ck_assert_uint_gt(json_array_size(json_object_get(answer, "move")), 1);
    Text lines = {0};
    FILE *out = fmemopen(lines.text, sizeof lines.text, "w");
    size_t index;
    const json_t *cell;
    json_array_foreach(json_object_get(answer, "move"), index, cell) {
        fprintf(out, "  move %g,%g for %g\n", number(cell, 0), number(cell, 1), number(cell, 2));
    }
    json_array_foreach(json_object_get(answer, "attack"), index, cell) {
        fprintf(out, "  attack %g,%g\n", number(cell, 0), number(cell, 1));
    }
    fclose(out);
    json_decref(answer);
    const Text example = example_lines(units[_i]);
    ck_assert_str_eq(example.text, lines.text);
}
END_TEST

static bool holds_unit(int x, int y) {
    for (int i = 0; i < UNITS; i++) {
        if (units[i].x == x && units[i].y == y) {
            return true;
        }
    }
    return false;
}

static void compare_hovered_cell(const Text *lines, int x, int y) {
    char words[64];
    const int length = snprintf(words, sizeof words, "move %d,%d for ", x, y);
    const char *move = strstr(lines->text, words);
    if (move) {
        snprintf(words, sizeof words, "(%d, %d) costs %g of", x, y, strtod(move + length, NULL));
        ck_assert_shows(words);
        return;
    }
    snprintf(words, sizeof words, "(%d, %d) costs", x, y);
    ck_assert_msg(!shows(words), "only the window reaches %d,%d", x, y);
    snprintf(words, sizeof words, "attack %d,%d\n", x, y);
    // "It can hit it, though." may be broken across lines.
    ck_assert_msg(shows("though.") == (strstr(lines->text, words) != NULL), "they differ on hitting %d,%d", x, y);
}

START_TEST(the_window_agrees) {
    const Text lines = example_lines(units[_i]);
    drive("battle", output_of("cat \"$LEVEL\"").text);
    click_cell(units[_i].x, units[_i].y, 0);
    settle();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (!holds_unit(x, y)) {
                hover_cell(x, y);
                compare_hovered_cell(&lines, x, y);
            }
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_command_agrees, 0, UNITS);
    tcase_add_loop_test(tests, the_window_agrees, 0, UNITS);
}
