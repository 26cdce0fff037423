// Draws a map, and what scenes lay over it, through a MapView.
#ifndef VIEWS_MAP_DRAW_H
#define VIEWS_MAP_DRAW_H

#include "frontier/document.h"
#include "ui/draw.h"
#include "views/map_view.h"

// The smallest cells, in points, that get a zone's border; glyphs, outlines and a digit; and a number of two digits.
#define OUTLINE_CELL 4.0F
#define DETAIL_CELL 11.0F
#define LABEL_CELL 17.0F

// Runs a statement for every cell on screen. Meant for cells of DETAIL_CELL or more, of which there are few.
#define FOR_VISIBLE_CELLS(view, cell) \
    for (fr_point cell = (view)->first; (cell).y <= (view)->last.y; (cell) = map_next_cell(view, cell))

static inline fr_point map_next_cell(const MapView *view, fr_point cell) {
    return cell.x < view->last.x ? (fr_point){cell.x + 1, cell.y} : (fr_point){view->first.x, cell.y + 1};
}

// A translucent colour over a cell. Open ground takes all of it, other terrain so little that it stays recognisable,
// and walls none. A shadow, which is COLOR_UNKNOWN faded, falls on all alike, and an opaque colour hides the terrain.
// Called up to 400,000 times a frame.
typedef Color (*MapTint)(const void *context, fr_point cell);
typedef bool (*MapTest)(const void *context, fr_point cell);

// Draws the terrain under tint (which may be NULL) and clips to the view until map_end. Returns whether anything is
// being drawn; when not, skip the overlays and map_end.
bool map_begin(MapView *view, Ui *ui, const fr_document *document, MapTint tint, const void *context);
// Draws the numbers, the mark on the hovered cell and the rulers, and ends the clip.
void map_end(const MapView *view, Ui *ui);

// Notes a cell's number. map_end draws them all at one size, or none if the longest does not fit: centred, over any
// line, and in the nearest colour that can be read there.
void map_label(const MapView *view, Ui *ui, fr_point cell, Color color, const char *text);
// A small second line under the number, on large cells.
void map_caption(const MapView *view, fr_point cell, const char *text);
// Leaves out the text of the cells that something round stands on.
void map_cover(const MapView *view, Vec at, float radius);
// Lights the rulers for the cell that the narration names, in this frame.
void map_name_cell(const MapView *view, fr_point cell);

void map_fill(const MapView *view, Ui *ui, fr_point cell, Color color);
// A band just inside a cell's outline.
void map_rim(const MapView *view, Ui *ui, fr_point cell, float width, Color color);
void map_side(Ui *ui, MapSide side, float width, Color color);
// A rounded frame around one cell, large enough to see at any zoom.
void map_frame(const MapView *view, Ui *ui, fr_point cell, float stroke, Color color);
// The numbers of its cells become beads on it.
void map_path(const MapView *view, Ui *ui, const fr_point *cells, size_t length, Color color);
// Whether such a path shows a step as dots, since only a link can make it.
bool map_is_leap(fr_point from, fr_point to);
// The border of the cells that pass a test, which is also asked about cells just off the map. Nothing on tiny cells.
void map_outline(const MapView *view, Ui *ui, MapTest inside, const void *context, Color color);
// A ring on each end, and perhaps an arrow between them. map_begin draws the map's own, and map_end its barriers.
void map_link(const MapView *view, Ui *ui, fr_link link, bool joined, bool strong);
void map_hatch(const MapView *view, Ui *ui, fr_point cell, Color color);
// A lettered disc, or a square, that takes the place of its cell's number.
void map_token(const MapView *view, Ui *ui, Vec at, bool square, Color color, const char *letter);
// The same, but it shows its cell's number if there is one.
void map_marker(const MapView *view, Ui *ui, fr_point cell, bool square, Color color, const char *letter);
float map_token_radius(const MapView *view);
// Whether the gesture is on the token of a cell. On small cells a token is larger than its cell.
bool map_token_is_grabbed(const MapView *view, const Ui *ui, fr_point cell);
// Dims the last result while a new one is computed. A negative share means that the total is unknown.
void map_busy(const MapView *view, Ui *ui, const char *text, float share);

#endif
