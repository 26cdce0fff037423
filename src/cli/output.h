// What commands print: pieces of JSON, streamed so that no map is too large, and pictures in text.
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "frontier/io.h"
#include "frontier/search.h"

// Each first prints the text that leads up to its value.

void cli_put_text(const char *lead, const char *text);
// null for FR_BLOCKED.
void cli_put_cost(const char *lead, fr_cost cost);
// [x, y] without its closing bracket, so that more can follow.
void cli_open_cell(const char *lead, fr_point cell);
void cli_put_cells(const char *lead, const fr_point *cells, size_t count);
void cli_put_zone(const char *lead, const fr_zone *zone);

typedef fr_cost CellValue(const void *context, fr_point cell);
// Rows of columns.
void cli_put_table(const char *lead, const fr_grid *grid, CellValue *value, const void *context);

// Runs a search that has begun, and prints its events. In JSON, this opens the object.
fr_status cli_trace(fr_search *search, bool json);

// To four decimals, for people.
fr_cost_text cli_rounded(fr_cost cost);

typedef struct CountText {
    char text[sizeof "18446744073709551615 cells"];
} CountText;

// "1 cell" or "2 cells".
CountText cli_cell_count(size_t count);

typedef struct TeamsText {
    char text[sizeof "teams a, b, c, d, e, f, g and h"];
} TeamsText;

// "team a" or "teams a, b and c", from a bit for each team.
TeamsText cli_teams_text(unsigned teams);
// A bit for the team, and for each of its allies that has units.
unsigned cli_side_of(const fr_document *document, int team);

enum { PICTURE_SIDE = 160 };

// Part of a map, a character a cell; or, if that part is large, a character for each square of scale cells a side.
typedef struct Picture {
    fr_point corner;
    int columns, rows, scale;
    bool cropped;
    char text[PICTURE_SIDE][PICTURE_SIDE];
} Picture;

// Draws the terrain's symbols. A map too large to draw whole is cropped to within reach of the centre.
void cli_picture_around(Picture *picture, const fr_document *document, fr_point centre, int reach);
void cli_picture_whole(Picture *picture, const fr_document *document);
// The cell that a character stands for.
fr_point cli_picture_cell(const Picture *picture, int column, int row);
void cli_picture_mark(Picture *picture, fr_point cell, char mark);
void cli_picture_mark_cells(Picture *picture, const fr_point *cells, size_t count, char mark);
void cli_picture_mark_zone(Picture *picture, const fr_zone *zone, char mark);
// A for team a's, B for team b's, and so on.
void cli_picture_mark_units(Picture *picture, const fr_document *document);
void cli_picture_print(const Picture *picture);

#endif
