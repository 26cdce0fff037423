#include "scenes/dijkstra/shape.h"

#include "scenes/dijkstra/side_path.h"
#include "views/map_draw.h"
#include "views/words.h"

#define COLOR_STRAIGHT COLOR_SCAN
#define COLOR_SMOOTH COLOR_STRONG

fr_query shape_query(const PathOptions *options, fr_query query) {
    query.smooth = options->smooth;
    if (options->straight) {
        query = cheapest_query(query);
        query.straight = true;
    }
    return query;
}

// A link is left to the dots of the path below, or it would look like a walk through walls.
static void draw_legs(const fr_path *path, Ui *ui, const MapView *view, float width, Color color) {
    const fr_point *to = path->cells;
    for (size_t i = 1; i < path->waypoint_count; i++) {
        const fr_point *from = to;
        while (!same_cell(*to, path->waypoints[i])) {
            to++;
        }
        if (to > from + 1 || !map_is_leap(*from, *to)) {
            draw_line(ui, map_cell_centre(view, *from), map_cell_centre(view, *to), width, color);
        }
    }
}

void shape_draw(const PathOptions *options, const fr_path *path, Ui *ui, const MapView *view) {
    if (options->straight) {
        map_path(view, ui, path->cells, path->length, COLOR_STRAIGHT);
    }
    const float width = clamped(view->cell * 0.06F, 1.5F, 4);
    draw_legs(path, ui, view, width + 2, faded(COLOR_HALO, 0.65F));
    draw_legs(path, ui, view, width, COLOR_SMOOTH);
    for (size_t i = 1; i + 1 < path->waypoint_count; i++) {
        draw_disc(ui, map_cell_centre(view, path->waypoints[i]), 2 * width + 1.5F, COLOR_HALO);
        draw_disc(ui, map_cell_centre(view, path->waypoints[i]), 2 * width, COLOR_SMOOTH);
    }
}

void shape_legend(const PathOptions *options, MapLegend *legend) {
    if (options->straight) {
        legend_add(legend, MARK_LINE, COLOR_STRAIGHT, TR("path|Straightest"));
    }
    if (options->smooth) {
        legend_add(legend, MARK_LINE, COLOR_SMOOTH, TR("path|Smoothed"));
    }
}

const char *shape_narration(const PathOptions *options, const fr_path *path, fr_cost found) {
    const char *straight = path->cost == found
                               ? TRN(path->bends, "The straightest costs the same, with {1} bend.",
                                     "The straightest costs the same, with {1} bends.")
                               : TRN(path->bends, "The straightest costs only {2}, with {1} bend.",
                                     "The straightest costs only {2}, with {1} bends.", cost_words(path->cost));
    const size_t legs = path->waypoint_count - (path->waypoint_count > 0);
    return SENTENCES(
        TR("The path costs {1}.", cost_words(found)), options->straight ? straight : NULL,
        options->smooth ? TRN(legs, "Smoothed, it is {1} straight leg.", "Smoothed, it is {1} straight legs.") : NULL);
}
