// A camera over a grid, and what the mouse and keyboard do to its cells. map_draw.h draws through it.
#ifndef VIEWS_MAP_VIEW_H
#define VIEWS_MAP_VIEW_H

#include "frontier/grid.h"
#include "frontier/passages.h"
#include "ui/ui.h"

// A click or a drag on the map. With the map focused, the arrows move a cursor, Enter clicks (Shift and Alt count),
// Delete right-clicks, and Ctrl+Enter starts a drag that Enter ends.
typedef struct Gesture {
    bool pressed, released; // in this pass
    bool held;              // from the press to the release, both included
    bool acting;            // held, and this pass pressed, moved or released
    bool erasing;           // the right button
    bool by_keyboard;
    unsigned mods;                   // at the press
    fr_point anchor, previous, cell; // pressed on, in the pass before, and now; the last two may be off the map
    float travel;                    // of the mouse since the press, in points
    const void *owner;
} Gesture;

typedef struct MapView {
    // The camera. It eases toward the wanted zoom.
    bool zoomed; // false: the whole map fits
    Vec centre;  // in cells
    float wanted_cell;
    Vec pivot;

    // This pass's layout.
    Rect area;  // without the rulers
    Vec rulers; // the room that they take at the left and the top
    int width, height;
    fr_tiling tiling;
    bool diamonds;           // squares, shown as their isometric artwork has them
    float cell;              // a square's side or a hexagon's width, in points
    Vec span, pitch, margin; // in those: the whole map, from one column or row to the next, and before the first
    Vec origin;
    fr_point first, last; // the corners of what is visible

    bool hovering; // the mouse, or the keyboard's cursor, is on a cell
    bool has_cursor;
    fr_point hover;
    Gesture gesture;
    const void *tool; // if set, it owns plain presses, even those on a marker or a unit

    // The cell for an inspector: the hovered one, or else the last that the pointer rested on.
    bool inspecting, has_rested;
    fr_point inspected, rested;
    double hover_since;

    const struct Artwork *artwork; // drawn instead of terrain colours, unless NULL
    bool no_rulers;
    struct MapSheet *sheet; // for drawing; NULL if memory ran out
} MapView;

#define LARGEST_CELL 240.0F
#define RULER_GAP 3.0F

void map_view_free(MapView *view);
// Lays the map out in area and takes zooming, panning, hovering and gestures. Call it once a pass, before the rest.
void map_view_place(MapView *view, Ui *ui, Rect area, const fr_grid *grid);
// The same for cells that are not a grid's, such as a tile sheet's. They have no rulers.
void map_view_place_cells(MapView *view, Ui *ui, Rect area, int width, int height);
void map_view_fit(MapView *view);
// Lays a view out as another is, moved sideways. It takes no input.
void map_view_mirror(MapView *mirror, const MapView *view, float shift);
// The room for the number of one of count rows or columns.
float ruler_number_width(int count);

// Decides whose a gesture is: the first owner, any address, to want it when it is pressed keeps it until the release.
// True in each pass in which that owner should act.
bool map_claim(MapView *view, const void *owner, bool wanted);

// Where cells are. Nothing else knows their shape.

typedef struct MapSide {
    Vec from, to;
    fr_point beyond; // may be off the map
} MapSide;

enum { MOST_SIDES = 6 };

static inline bool has_links(const fr_grid *grid) {
    return fr_grid_next_link(grid, &(size_t){0}, &(fr_link){0});
}

static inline bool map_is_square(const MapView *view) {
    return view->tiling == FR_TILING_SQUARE && !view->diamonds;
}

// Works out the rest of the layout's shape from the size, the tiling and the artwork.
void map_shape_measure(MapView *view);
Vec map_cell_centre(const MapView *view, fr_point cell);
// For something on its way from cell to cell: whole coordinates give that cell's centre.
Vec map_between(const MapView *view, float x, float y);
Chamfer map_cell_shape(const MapView *view, fr_point cell);
// Each runs clockwise. Returns how many they are.
int map_cell_sides(const MapView *view, fr_point cell, MapSide sides[MOST_SIDES]);
// May be off the map.
fr_point map_cell_at(const MapView *view, Vec point);
// The corners of the map's cells that may show in a rectangle.
void map_cells_in(const MapView *view, Rect rect, fr_point *first, fr_point *last);
// A square cell, or a square that lies about inside another.
Rect map_cell_rect(const MapView *view, fr_point cell);
// In the artwork's units, which on squares are cells from the map's corner.
Vec map_point(const MapView *view, float x, float y);
Rect map_rect(const MapView *view);
// What is on screen of the map, with its rulers.
Rect map_extent(const MapView *view);
fr_point map_nearest_cell(const MapView *view, fr_point cell);
bool map_has_cell(const MapView *view, fr_point cell);
bool map_shows(const MapView *view, fr_point cell);

// By the grid's rules. FR_BLOCKED unless the cells are neighbours.
static inline fr_cost step_length(const fr_grid *grid, fr_point from, fr_point to) {
    return fr_step_length(fr_grid_tiling(grid), fr_grid_rules(grid).diagonal, from, to);
}

#endif
