#include "formats/scenario.h"

#include "document/cost.h"
#include "document/text.h"
#include "os/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, NUMBERS };

// From the end, since the map's name before them can hold spaces.
static bool take_last_number(Bytes *line, double *number) {
    size_t start = line->size;
    while (start > 0 && line->data[start - 1] != ' ' && line->data[start - 1] != '\t') {
        start--;
    }
    char word[64] = "";
    if (start == 0 || line->size - start >= sizeof word) {
        return false;
    }
    memcpy(word, line->data + start, line->size - start);
    *line = fr_trim_end((Bytes){line->data, start});
    return fr_parse_number(word, number);
}

static bool read_query(Bytes line, const fr_grid *grid, ScenarioQuery *query, fr_error *error) {
    double numbers[NUMBERS];
    for (int i = LENGTH; i >= 0; i--) {
        if (!take_last_number(&line, &numbers[i]) ||
            (i < LENGTH && (numbers[i] != floor(numbers[i]) || fabs(numbers[i]) > 1e9))) {
            return FAIL(error, "a query is a bucket, a map, its width and height, the start's and the goal's x and y, "
                               "and a length");
        }
    }
    if (numbers[WIDTH] != fr_grid_width(grid) || numbers[HEIGHT] != fr_grid_height(grid)) {
        return FAIL(error, "the query is for a map of %.0f by %.0f cells, but this one is %d by %d", numbers[WIDTH],
                    numbers[HEIGHT], fr_grid_width(grid), fr_grid_height(grid));
    }
    query->start = (fr_point){(int)numbers[START_X], (int)numbers[START_Y]};
    query->goal = (fr_point){(int)numbers[GOAL_X], (int)numbers[GOAL_Y]};
    query->length = numbers[LENGTH];
    const fr_point doubtful = fr_grid_contains(grid, query->start) ? query->goal : query->start;
    return fr_grid_contains(grid, doubtful) || FAIL(error, "(%d, %d) is off the map", doubtful.x, doubtful.y);
}

static bool parse_scenario(Bytes text, const fr_grid *grid, Scenario *scenario, fr_error *error) {
    *scenario = (Scenario){0};
    bool valid = fr_start_text(&text, error);
    Lines lines = {.rest = text};
    for (Bytes line; valid && fr_next_filled_line(&lines, &line);) {
        const size_t length = strlen("version");
        if (scenario->count > 0 || line.size < length || strncasecmp(line.data, "version", length) != 0) {
            ScenarioQuery query = {.line = lines.number};
            valid = (read_query(line, grid, &query, error) && LIST_PUSH(scenario, query, error)) ||
                    FAIL_AT(error, "line %d", lines.number);
        }
    }
    if (!valid || scenario->count == 0) {
        free(scenario->items);
        *scenario = (Scenario){0};
        return valid && FAIL(error, "the file holds no queries");
    }
    return true;
}

bool fr_read_scenario(const char *path, const fr_grid *grid, Scenario *scenario, fr_error *error) {
    size_t size = 0;
    char *text = fr_read_file(path, MAX_FILE_MIB, &size, error);
    const bool valid = text && parse_scenario((Bytes){text, size}, grid, scenario, error);
    free(text);
    return valid || FAIL_AT(error, "%s", path);
}
