#include "views/markers.h"

#include "views/map_draw.h"
#include "views/words.h"

// The first passable cell in row order from a place, forward or backward.
static fr_point passable_from(const fr_grid *grid, fr_point from, int direction) {
    const int width = fr_grid_width(grid);
    const int cells = width * fr_grid_height(grid);
    const fr_terrain *terrains = fr_grid_terrains(grid, &(int){0});
    for (int i = 0, at = from.y * width + from.x; i < cells; i++, at = (at + direction + cells) % cells) {
        if (terrains[fr_grid_row(grid, at / width)[at % width]].cost != FR_BLOCKED) {
            return (fr_point){at % width, at / width};
        }
    }
    return from;
}

Markers markers_of(const fr_document *document) {
    const fr_grid *grid = fr_document_grid(document);
    const fr_point inset = {fr_grid_width(grid) / 5, fr_grid_height(grid) / 5};
    Markers markers = {inset, {fr_grid_width(grid) - 1 - inset.x, fr_grid_height(grid) - 1 - inset.y}};
    if (!fr_document_marker(document, FR_START, &markers.start)) {
        markers.start = passable_from(grid, markers.start, 1);
    }
    if (!fr_document_marker(document, FR_GOAL, &markers.goal)) {
        markers.goal = passable_from(grid, markers.goal, -1);
    }
    return markers;
}

bool marker_keep(fr_document *document, fr_marker marker, fr_error *error) {
    const Markers markers = markers_of(document);
    return fr_document_set_marker(document, marker, marker == FR_START ? markers.start : markers.goal, error);
}

void markers_edit(const Brush *brush, Ui *ui, MapView *view, fr_document *document) {
    const Gesture *gesture = &view->gesture;
    if (!gesture->acting || gesture->erasing) {
        return;
    }
    const Markers markers = markers_of(document);
    const bool plain = !gesture->mods && view->hovering;
    map_claim(view, &start_stamp, (gesture->mods & MOD_SHIFT) && view->hovering);
    map_claim(view, &goal_stamp, (gesture->mods & MOD_ALT) && view->hovering);
    const bool unclaimed = !gesture->owner;
    map_claim(view, &start_stamp, plain && map_token_is_grabbed(view, ui, markers.start));
    map_claim(view, &goal_stamp, plain && map_token_is_grabbed(view, ui, markers.goal));
    // Taking hold of a marker does not move it yet.
    if (unclaimed && gesture->owner) {
        return;
    }
    const bool moves_start = map_claim(view, &start_stamp, plain && brush->stamp == &start_stamp);
    const bool moves_goal = map_claim(view, &goal_stamp, plain && brush->stamp == &goal_stamp);
    if ((!moves_start && !moves_goal) || (!gesture->pressed && same_cell(gesture->cell, gesture->previous))) {
        return;
    }
    fr_error error;
    if (!fr_document_set_marker(document, moves_start ? FR_START : FR_GOAL, map_nearest_cell(view, gesture->cell),
                                &error)) {
        ui_complain(ui, error.text);
    }
}

void goal_draw(fr_point goal, Ui *ui, const MapView *view) {
    map_marker(view, ui, goal, true, *goal_stamp.color, TR("goal|G"));
}

void markers_draw(Markers markers, Ui *ui, const MapView *view) {
    goal_draw(markers.goal, ui, view);
    map_marker(view, ui, markers.start, false, *start_stamp.color, TR("start|S"));
}
