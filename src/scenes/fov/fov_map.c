// The field of view on the map.
#include "scenes/fov/fov.h"

#include <math.h>

const fr_zone *fov_marked_cells(const FovScene *scene) {
    static const fr_zone none = {0};
    const SightResults *sights = &scene->sights;
    if (!sights_at_end(sights) || scene->overlay > OVERLAY_ONE_WAY) {
        return &none;
    }
    return scene->overlay == OVERLAY_COMPARE ? &sights->differing.zone : &sights->one_way.zone;
}

static Color mark_color(const FovScene *scene) {
    return scene->overlay == OVERLAY_COMPARE ? COLOR_DIFFERS : COLOR_ONE_WAY;
}

static Color visible_shade(void) {
    return faded(COLOR_VISIBLE, 0.3F);
}

static Color hidden_shade(void) {
    return faded(COLOR_UNKNOWN, 0.35F);
}

// Light enough that remembered ground stands out from the unknown.
static Color remembered_shade(void) {
    return faded(COLOR_REMEMBERED, 0.5F);
}

static Color tint(const void *state, fr_point cell) {
    const FovScene *scene = state;
    const bool is_lit = fov_is_lit(scene, cell);
    if (!is_lit && !fov_is_explored(scene, cell)) {
        return COLOR_UNKNOWN;
    }
    if (is_lit) {
        return visible_shade();
    }
    return scene->overlay == OVERLAY_FOG ? remembered_shade() : hidden_shade();
}

// The initials of the algorithms that see the cell, or an arrow the way that sight goes.
static void draw_mark(const FovScene *scene, const Stage *stage, fr_point cell) {
    const MapView *map = stage->map;
    map_fill(map, stage->ui, cell, faded(mark_color(scene), 0.3F));
    if (map->cell < DETAIL_CELL) {
        return;
    }
    if (scene->overlay == OVERLAY_ONE_WAY) {
        const Vec centre = map_cell_centre(map, cell);
        const Vec viewer = map_cell_centre(map, scene->sights.query.viewer);
        const float share =
            (fov_is_lit(scene, cell) ? 0.3F : -0.3F) * map->cell / hypotf(viewer.x - centre.x, viewer.y - centre.y);
        draw_arrow(stage->ui, vec_between(centre, viewer, share), vec_between(centre, viewer, -share), 1.6F,
                   map->cell * 0.24F, COLOR_ONE_WAY);
        return;
    }
    static const char *const initials[1 << ALGORITHMS] = {
        "", MSG("sight|S"), MSG("sight|R"), MSG("sight|SR"), MSG("sight|B"), MSG("sight|SB"), MSG("sight|RB"), ""};
    int seers = 0;
    for (int i = 0; i < ALGORITHMS; i++) {
        seers |= sights_see(&scene->sights, i, cell) << i;
    }
    map_label(map, stage->ui, cell, COLOR_TEXT, translate(initials[seers]));
}

bool fov_blocker(const FovScene *scene, int algorithm, fr_point cell, fr_point *wall) {
    return scene->sights.ready && !sights_see(&scene->sights, algorithm, cell) &&
           fr_sight_blocker(scene->sights.whole[algorithm], cell, wall) && fov_is_explored(scene, *wall);
}

void fov_draw_map(const FovScene *scene, Stage *stage) {
    Ui *ui = stage->ui;
    const MapView *map = stage->map;
    const SightResults *sights = &scene->sights;
    if (!map_begin(stage->map, ui, stage->document, tint, scene)) {
        return;
    }
    map_outline(map, ui, fov_is_lit, scene, faded(COLOR_VISIBLE, 0.55F));
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(fov_marked_cells(scene), &cursor, &cell);) {
        draw_mark(scene, stage, cell);
    }
    if (sights_at_end(sights) && map->inspecting &&
        fov_blocker(scene, (int)sights->query.algorithm, map->inspected, &cell)) {
        draw_line(ui, map_cell_centre(map, sights->query.viewer), map_cell_centre(map, map->inspected), 1.5F,
                  faded(COLOR_BAD, 0.85F));
        map_frame(map, ui, cell, 2.5F, COLOR_BAD);
    }
    if (sights->ready) {
        sights_draw_step(sights, stage);
    }
    units_draw(&scene->selection, stage, NULL);
    brush_preview(stage->brush, ui, map);
    map_end(map, ui);
}

void fov_legend(const FovScene *scene, Ui *ui, StageLayout *layout) {
    MapLegend legend = {0};
    const Color ground = theme_colors.terrains[0];
    legend_add(&legend, MARK_FILL, color_over(ground, visible_shade()), TR("Visible"));
    if (scene->overlay == OVERLAY_FOG) {
        legend_add(&legend, MARK_FILL, color_over(ground, remembered_shade()), TR("Remembered"));
        legend_add(&legend, MARK_FILL, COLOR_UNKNOWN, TR("Unknown"));
    } else {
        legend_add(&legend, MARK_FILL, color_over(ground, hidden_shade()), TR("Hidden"));
    }
    if (!sights_at_end(&scene->sights)) {
        legend_add(&legend, MARK_LINE, COLOR_ACCENT,
                   scene->sights.query.algorithm == FR_SIGHT_BRESENHAM ? TR("sight|Line") : TR("Beam"));
    } else if (scene->overlay == OVERLAY_COMPARE) {
        legend_add(&legend, MARK_FILL, faded(COLOR_DIFFERS, 0.5F), TR("Seen by only some: S, R, B"));
    } else if (scene->overlay == OVERLAY_ONE_WAY) {
        legend_add(&legend, MARK_ARROW, COLOR_ONE_WAY, TR("One-way sight"));
    }
    legend_draw(&legend, ui, layout);
}
