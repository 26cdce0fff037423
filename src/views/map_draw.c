#include "views/map_draw.h"

#include "ui/marks.h"
#include "ui/widgets.h"
#include "views/map_sheet.h"
#include "views/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_on_map(const void *view, fr_point cell) {
    return map_has_cell(view, cell);
}

bool map_begin(MapView *view, Ui *ui, const fr_document *document, MapTint tint, const void *context) {
    if (!ui->drawing) {
        return false;
    }
    draw_outline(ui, rect_inset(rect_overlap(map_rect(view), view->area), -1, -1), 0, 1,
                 map_is_square(view) ? COLOR_LINE : COLOR_NONE);
    clip_push(ui, view->area);
    map_draw_terrain(view, ui, document, tint, context);
    if (!map_is_square(view) && view->cell >= DETAIL_CELL) {
        map_outline(view, ui, is_on_map, view, COLOR_LINE);
    }
    map_begin_passages(view, ui, fr_document_grid(document), tint, context);
    return true;
}

static void spot_marked_cells(const MapView *view, Ui *ui) {
    for (int i = 0; i < ui->marks.count; i++) {
        fr_point cell;
        if (sscanf(ui->marks.names[i], "cell %d,%d", &cell.x, &cell.y) == 2 && map_shows(view, cell)) {
            ui_spot(ui, rect_inset(map_cell_rect(view, cell), 1, 1), "%s", ui->marks.names[i]);
        }
    }
}

void map_end(const MapView *view, Ui *ui) {
    spot_marked_cells(view, ui);
    if (view->inspecting) {
        map_frame(view, ui, view->inspected, view->hovering ? 2 : 1,
                  faded(COLOR_STRONG, view->hovering ? 0.95F : 0.55F));
    }
    map_draw_barriers(view, ui);
    map_draw_notes(view, ui);
    clip_pop(ui);
    if (view->has_cursor) {
        draw_outline(ui, rect_inset(rect_overlap(map_rect(view), view->area), -2, -2), 2, 2,
                     view->gesture.held ? COLOR_ACCENT : COLOR_FOCUS);
    }
    map_draw_rulers(view, ui);
}

void map_fill(const MapView *view, Ui *ui, fr_point cell, Color color) {
    if (map_is_square(view)) {
        draw_box(ui, map_cell_rect(view, cell), 0, color);
    } else {
        draw_chamfer(ui, map_cell_shape(view, cell), 0, 0, color);
    }
    CellNote *note = map_note(view, cell);
    if (note) {
        note->ground = color_over(note->ground, color);
    }
}

void map_rim(const MapView *view, Ui *ui, fr_point cell, float width, Color color) {
    if (!map_is_square(view)) {
        draw_chamfer(ui, map_cell_shape(view, cell), 0.5F, width, color);
        return;
    }
    const Rect rect = map_cell_rect(view, cell);
    draw_outline(ui, (Rect){rect.x + 1, rect.y + 1, rect.w - 1, rect.h - 1}, 0, width, color);
}

void map_frame(const MapView *view, Ui *ui, fr_point cell, float stroke, Color color) {
    const float size = greater(view->cell, 9);
    if (!map_is_square(view)) {
        draw_chamfer(ui, map_cell_shape(view, cell), (view->cell - size) / 2, stroke, color);
        return;
    }
    draw_outline(ui, rect_around(map_cell_centre(view, cell), size, size), lesser(size * 0.15F, 6), stroke, color);
}

static bool goes_straight_on(const MapView *view, const fr_point *at) {
    const fr_point axial[] = {fr_to_axial(view->tiling, at[-1]), fr_to_axial(view->tiling, at[0]),
                              fr_to_axial(view->tiling, at[1])};
    const fr_point *cell = &axial[1];
    return cell[0].x - cell[-1].x == cell[1].x - cell[0].x && cell[0].y - cell[-1].y == cell[1].y - cell[0].y;
}

// Dots, so that a link's own arrow shows through.
static void draw_leap(Ui *ui, Vec from, Vec to, float width, Color color) {
    const int dots = (int)lesser(hypotf(to.x - from.x, to.y - from.y) / (width * 2.5F), 400);
    for (int i = 1; i < dots; i++) {
        draw_disc(ui, vec_between(from, to, (float)i / (float)dots), width * 0.55F, color);
    }
}

bool map_is_leap(fr_point from, fr_point to) {
    return abs(to.x - from.x) > 1 || abs(to.y - from.y) > 1;
}

void map_path(const MapView *view, Ui *ui, const fr_point *cells, size_t length, Color color) {
    const float width = clamped(view->cell * 0.13F, view->cell < DETAIL_CELL ? 2 : 3, 8);
    // An edge first, so that the line reads over any terrain.
    for (int layer = view->cell < DETAIL_CELL; layer < 2; layer++) {
        size_t from = 0;
        for (size_t i = 1; i < length; i++) {
            if (map_is_leap(cells[i - 1], cells[i])) {
                if (layer) {
                    draw_leap(ui, map_cell_centre(view, cells[i - 1]), map_cell_centre(view, cells[i]), width, color);
                }
                from = i;
            } else if (i + 1 == length || !goes_straight_on(view, &cells[i])) {
                draw_line(ui, map_cell_centre(view, cells[from]), map_cell_centre(view, cells[i]),
                          layer ? width : width + 2, layer ? color : faded(COLOR_HALO, 0.65F));
                from = i;
            }
        }
    }
    for (size_t i = 0; i < length && view->cell >= DETAIL_CELL; i++) {
        CellNote *note = map_note(view, cells[i]);
        if (note) {
            note->route = color;
        }
    }
}

void map_side(Ui *ui, MapSide side, float width, Color color) {
    if (fabsf(side.to.x - side.from.x) > 0.01F && fabsf(side.to.y - side.from.y) > 0.01F) {
        draw_line(ui, side.from, side.to, width, color);
        return;
    }
    const Vec middle = vec_between(side.from, side.to, 0.5F);
    draw_box(ui, rect_around(middle, fabsf(side.to.x - side.from.x) + width, fabsf(side.to.y - side.from.y) + width), 0,
             color);
}

void map_outline(const MapView *view, Ui *ui, MapTest inside, const void *context, Color color) {
    if (view->cell < OUTLINE_CELL) {
        return;
    }
    const float width = view->cell < DETAIL_CELL ? 1 : 2;
    FOR_VISIBLE_CELLS(view, cell) {
        if (!inside(context, cell)) {
            continue;
        }
        MapSide sides[MOST_SIDES];
        for (int i = map_cell_sides(view, cell, sides); i-- > 0;) {
            if (!inside(context, sides[i].beyond)) {
                map_side(ui, sides[i], width, color);
            }
        }
    }
}

void map_hatch(const MapView *view, Ui *ui, fr_point cell, Color color) {
    const Rect rect = rect_inset(map_cell_rect(view, cell), view->cell * 0.12F, view->cell * 0.12F);
    draw_line(ui, (Vec){rect.x, rect.y + rect.h}, (Vec){rect.x + rect.w, rect.y}, greater(1, view->cell / 32), color);
}

float map_token_radius(const MapView *view) {
    return greater(lesser(view->cell * 0.42F, 5 + view->cell * 0.26F), 7);
}

bool map_token_is_grabbed(const MapView *view, const Ui *ui, fr_point cell) {
    const Vec centre = map_cell_centre(view, cell);
    const bool on_token = hypotf(ui->mouse.x - centre.x, ui->mouse.y - centre.y) <= map_token_radius(view);
    return same_cell(view->gesture.cell, cell) || (on_token && !view->gesture.by_keyboard);
}

static void draw_body(const MapView *view, Ui *ui, Vec at, bool square, Color color) {
    const float radius = map_token_radius(view);
    if (square) {
        const Rect rect = rect_around(at, radius * 1.8F, radius * 1.8F);
        draw_box(ui, rect_inset(rect, -1.5F, -1.5F), radius * 0.3F + 1.5F, COLOR_HALO);
        draw_box(ui, rect, radius * 0.3F, color);
    } else {
        draw_disc(ui, at, radius + 1.5F, COLOR_HALO);
        draw_disc(ui, at, radius, color);
    }
}

void map_draw_letter(const MapView *view, Ui *ui, Vec at, Color below, const char *letter) {
    const float radius = map_token_radius(view);
    Style style = {FACE_BOLD, floorf(greater(9, radius * 1.1F)), color_readable(COLOR_ON_TOKEN, below | COLOR_OPAQUE),
                   ALIGN_CENTRE};
    style.size = floorf(style.size * lesser(1, radius * 1.6F / greater(1, text_width(ui, style, letter))));
    draw_text(ui, rect_around(at, radius * 4, radius * 2), style, letter);
}

void map_token(const MapView *view, Ui *ui, Vec at, bool square, Color color, const char *letter) {
    draw_body(view, ui, at, square, color);
    map_draw_letter(view, ui, at, color, letter);
    map_cover(view, at, map_token_radius(view));
}

void map_marker(const MapView *view, Ui *ui, fr_point cell, bool square, Color color, const char *letter) {
    CellNote *note = map_note(view, cell);
    if (!note) {
        map_token(view, ui, map_cell_centre(view, cell), square, color, letter);
        return;
    }
    draw_body(view, ui, map_cell_centre(view, cell), square, color);
    note->marker = color;
    note->covered = false;
    snprintf(note->letter, sizeof note->letter, "%s", letter);
}

void map_busy(const MapView *view, Ui *ui, const char *text, float share) {
    const Rect map = rect_overlap(map_rect(view), view->area);
    map_draw_notes(view, ui);
    draw_box(ui, map, 0, faded(COLOR_BACKGROUND, 0.4F));
    Rect card =
        rect_around((Vec){rect_centre(map).x, map.y + 32}, greater(220, text_width(ui, STYLE_VALUE, text) + 40), 42);
    draw_box(ui, card, 9, COLOR_PANEL);
    card = rect_inset(card, 14, 6);
    draw_text(ui, cut_top(&card, 20), STYLE_VALUE, text);
    ui_progress(ui, card, share < 0 ? (float)fmod(ui->now, 1) : share);
}
