// The field of view on the map.
#include "scenes/tactics/fov.h"

#include <math.h>

#define COLOR_SHADOW 0x3c050608U
#define COLOR_STONE 0xff9aa5c4U

const fr_zone *fov_marked_cells(const Lookout *lookout) {
    static const fr_zone none = {0};
    const Eyes *eyes = &lookout->eyes;
    if (!eyes_at_end(eyes) || lookout->overlay > OVERLAY_ONE_WAY) {
        return &none;
    }
    return lookout->overlay == OVERLAY_COMPARE ? &eyes->differing.zone : &eyes->one_way.zone;
}

static Color mark_color(const Lookout *lookout) {
    return lookout->overlay == OVERLAY_COMPARE ? COLOR_DIFFERS : COLOR_ONE_WAY;
}

// Walls are paler here than in other scenes, or they would be lost in the shadows that they cast.
static Color tint(const void *state, fr_point cell) {
    const Lookout *lookout = state;
    const bool is_lit = fov_is_lit(lookout, cell);
    if (!is_lit && !fov_is_explored(lookout, cell)) {
        return COLOR_UNKNOWN;
    }
    if (blocks_sight(lookout->grid, cell)) {
        return faded(COLOR_STONE, is_lit ? 0.75F : 0.42F);
    }
    if (is_lit) {
        return faded(COLOR_LIGHT, 0.28F);
    }
    return lookout->overlay == OVERLAY_FOG ? COLOR_REMEMBERED : COLOR_SHADOW;
}

// The initials of the algorithms that see the cell, or an arrow the way that sight goes.
static void draw_mark(const Lookout *lookout, const Stage *stage, fr_point cell) {
    const MapView *map = stage->map;
    const Rect rect = map_cell_rect(map, cell);
    draw_box(stage->ui, rect_inset(rect, map->cell * 0.08F, map->cell * 0.08F), map->cell * 0.15F,
             faded(mark_color(lookout), 0.3F));
    if (map->cell < DETAIL_CELL) {
        return;
    }
    if (lookout->overlay == OVERLAY_ONE_WAY) {
        const Vec centre = rect_centre(rect);
        const Vec viewer = map_cell_centre(map, lookout->eyes.query.viewer);
        const float share =
            (fov_is_lit(lookout, cell) ? 0.3F : -0.3F) * map->cell / hypotf(viewer.x - centre.x, viewer.y - centre.y);
        draw_arrow(stage->ui, vec_between(centre, viewer, share), vec_between(centre, viewer, -share), 1.6F,
                   map->cell * 0.24F, COLOR_ONE_WAY);
        return;
    }
    char initials[ALGORITHMS + 1] = "";
    for (int i = 0, length = 0; i < ALGORITHMS; i++) {
        if (fr_sight_sees(lookout->eyes.whole[i], cell)) {
            initials[length++] = sight_names[i][0];
        }
    }
    draw_text(stage->ui, rect_inset(rect, -4, 0),
              (Style){FACE_BOLD, floorf(clamped(map->cell * 0.38F, 8, 22)), 0xffeadcffU, ALIGN_CENTRE}, initials);
}

bool fov_blocker(const Lookout *lookout, int algorithm, fr_point cell, fr_point *wall) {
    return lookout->eyes.ready && fr_sight_blocker(lookout->eyes.whole[algorithm], cell, wall) &&
           fov_is_explored(lookout, *wall);
}

void fov_draw_map(const Lookout *lookout, Stage *stage) {
    Ui *ui = stage->ui;
    const MapView *map = stage->map;
    const Eyes *eyes = &lookout->eyes;
    if (!map_begin(stage->map, ui, stage->document, tint, lookout)) {
        return;
    }
    map_outline(map, ui, fov_is_lit, lookout, faded(COLOR_LIGHT, 0.55F));
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(fov_marked_cells(lookout), &cursor, &cell);) {
        draw_mark(lookout, stage, cell);
    }
    if (eyes_at_end(eyes) && map->inspecting &&
        fov_blocker(lookout, (int)eyes->query.algorithm, map->inspected, &cell)) {
        draw_line(ui, map_cell_centre(map, eyes->query.viewer), map_cell_centre(map, map->inspected), 1.5F,
                  faded(COLOR_RED, 0.85F));
        map_frame(map, ui, cell, 2.5F, COLOR_RED);
    }
    if (eyes->ready) {
        eyes_draw_step(eyes, stage);
    }
    units_draw(&lookout->hand, stage, NULL);
    brush_preview(stage->brush, ui, map);
    map_end(map, ui);
}

void fov_legend(const Lookout *lookout, Ui *ui, StageLayout *layout) {
    Key key = {0};
    key_add(&key, MARK_OUTLINE, COLOR_LIGHT, "Visible");
    key_add(&key, MARK_FILL, faded(COLOR_STONE, 0.6F), "Blocks sight");
    if (lookout->overlay == OVERLAY_FOG) {
        key_add(&key, MARK_FILL, COLOR_REMEMBERED | 0xff000000U, "Remembered");
    }
    key_add(&key, MARK_FILL, COLOR_UNKNOWN, lookout->overlay == OVERLAY_FOG ? "Unknown" : "Hidden");
    if (!eyes_at_end(&lookout->eyes)) {
        key_add(&key, MARK_LINE, COLOR_ACCENT, lookout->eyes.query.algorithm == FR_SIGHT_BRESENHAM ? "Line" : "Beam");
    } else if (lookout->overlay == OVERLAY_COMPARE) {
        key_add(&key, MARK_FILL, faded(COLOR_DIFFERS, 0.5F), "Seen by only some: S, R, B");
    } else if (lookout->overlay == OVERLAY_ONE_WAY) {
        key_add(&key, MARK_ARROW, COLOR_ONE_WAY, "One-way sight");
    }
    key_draw(&key, ui, layout);
}
