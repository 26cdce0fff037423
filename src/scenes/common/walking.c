#include "scenes/common/walking.h"

#include "language/text.h"
#include "views/words.h"

#include <math.h>

double straight_distance(fr_tiling tiling, fr_point from, fr_point to) {
    const double x = to.x - from.x;
    const double y = to.y - from.y;
    return tiling == FR_TILING_SQUARE ? sqrt(x * x + y * y) : fr_distance(tiling, from, to);
}

static bool is_barred(const fr_grid *grid, fr_body body, fr_point from, fr_point to) {
    bool barred = false;
    for (int i = 0; i < body.size * body.size && !body.flies; i++) {
        const fr_point part = {i % body.size, i / body.size};
        barred |= fr_grid_is_barred(grid, (fr_point){from.x + part.x, from.y + part.y},
                                    (fr_point){to.x + part.x, to.y + part.y});
    }
    return barred;
}

fr_cost walked_length(const fr_grid *grid, const fr_profile *profile, fr_point from, fr_point to) {
    return is_barred(grid, fr_profile_body(profile), from, to) ? FR_BLOCKED : step_length(grid, from, to);
}

bool is_leap(const fr_grid *grid, fr_point from, fr_point to) {
    return !same_cell(from, to) && step_length(grid, from, to) == FR_BLOCKED;
}

bool find_link_out(const fr_grid *grid, fr_point cell, fr_link *link) {
    for (size_t cursor = 0; fr_grid_next_link(grid, &cursor, link);) {
        if (!link->one_way && same_cell(link->to, cell)) {
            *link = (fr_link){cell, link->from, link->cost, false};
        }
        if (same_cell(link->from, cell)) {
            return true;
        }
    }
    return false;
}

Vec step_point(const MapView *view, const fr_grid *grid, fr_point from, fr_point to, float share) {
    return vec_between(map_cell_centre(view, from), map_cell_centre(view, to),
                       is_leap(grid, from, to) ? roundf(share) : share);
}

Vec step_direction(const MapView *view, fr_point from, fr_point to) {
    const Vec tail = map_cell_centre(view, from);
    const Vec head = map_cell_centre(view, to);
    const float length = hypotf(head.x - tail.x, head.y - tail.y);
    return (Vec){(head.x - tail.x) / length, (head.y - tail.y) / length};
}

Vec step_exit(const MapView *view, const fr_grid *grid, fr_point from, fr_point to) {
    const Vec centre = map_cell_centre(view, from);
    if (!is_leap(grid, from, to)) {
        return vec_between(centre, map_cell_centre(view, to), 0.5F);
    }
    const Vec way = step_direction(view, from, to);
    return (Vec){centre.x + way.x * view->cell / 2, centre.y + way.y * view->cell / 2};
}

static fr_point slanted_neighbour(fr_tiling tiling, fr_point cell, int way) {
    static const fr_point pointy[] = {{1, -1}, {0, 1}, {-1, 1}, {0, -1}};
    static const fr_point flat[] = {{1, -1}, {1, 0}, {-1, 1}, {-1, 0}};
    const fr_point step = (has_flat_tops(tiling) ? flat : pointy)[way];
    const fr_point axial = fr_to_axial(tiling, cell);
    return fr_from_axial(tiling, (fr_point){axial.x + step.x, axial.y + step.y});
}

static bool take_link(Ui *ui, const fr_grid *grid, fr_body body, fr_point *cell) {
    if (body.size > 1) {
        ui_complain(ui, TR("A large unit cannot take a link."));
        return false;
    }
    fr_link link;
    if (!find_link_out(grid, *cell, &link)) {
        ui_complain(ui, TR("No link leads out of {1}.", *cell));
        return false;
    }
    *cell = link.to;
    return true;
}

bool walk_by_keys(Ui *ui, const WalkKeys *keys, const fr_grid *grid, const fr_profile *profile, fr_point *cell) {
    static const fr_point straight[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const fr_point from = *cell;
    for (int way = 0; way < COUNT_OF(keys->straight); way++) {
        if (ui_action(ui, &keys->straight[way])) {
            *cell = (fr_point){from.x + straight[way].x, from.y + straight[way].y};
        }
    }
    for (int way = 0; way < COUNT_OF(keys->slanted) && has_hexagons(grid); way++) {
        if (ui_action(ui, &keys->slanted[way])) {
            *cell = slanted_neighbour(fr_grid_tiling(grid), from, way);
        }
    }
    if (has_links(grid) && ui_action(ui, &keys->link)) {
        return take_link(ui, grid, fr_profile_body(profile), cell);
    }
    if (is_barred(grid, fr_profile_body(profile), from, *cell)) {
        ui_complain(ui, TR("A barrier is in the way from {1} to {2}.", from, *cell));
        return false;
    }
    return !same_cell(from, *cell);
}
