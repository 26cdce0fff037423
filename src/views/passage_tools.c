#include "views/passage_tools.h"

#include "ui/widgets.h"
#include "views/cost_field.h"
#include "views/map_draw.h"
#include "views/words.h"

#include <math.h>

// A press that moves less than this, in points, is a click.
#define CLICK_TRAVEL 4.0F

const char *passage_hint(const Brush *brush) {
    if (brush->passage == PASSAGE_BARRIER) {
        return TR("Drag along the cells' sides, or click near one side.");
    }
    return brush->erases_passages ? TR("Click an end of a link to remove it.") : TR("Drag from cell to cell.");
}

static void switch_in_row(Ui *ui, Rect *row, const char *label, bool *on) {
    ui_toggle(ui, cut_left(row, text_width(ui, STYLE_VALUE, label) + 42), label, on);
    cut_left(row, PADDING);
}

void passage_palette(Brush *brush, Ui *ui, Rect row) {
    static const char *const kinds[] = {MSG("Barrier"), MSG("passage|Link")};
    row = rect_inset(row, 0, 1);
    int kind = brush->passage == PASSAGE_LINK;
    const Rect segments =
        cut_left(&row, ui_button_width(ui, translate(kinds[0])) + ui_button_width(ui, translate(kinds[1])));
    ui_segments(ui, segments, "Passage", kinds, COUNT_OF(kinds), &kind);
    brush->passage = kind ? PASSAGE_LINK : PASSAGE_BARRIER;
    cut_left(&row, PADDING);
    switch_in_row(ui, &row, TR("Erase"), &brush->erases_passages);
    if (brush->erases_passages) {
        return;
    }
    switch_in_row(ui, &row, TR("passage|One-way"), &brush->one_way);
    if (brush->passage == PASSAGE_BARRIER) {
        return;
    }
    draw_text(ui, cut_left(&row, text_width(ui, STYLE_LABEL, TR("Cost")) + 6), STYLE_LABEL, TR("Cost"));
    fr_cost cost = brush->link_cost;
    if (cost_field(ui, cut_left(&row, 52), "Link cost", ALIGN_LEFT, &cost) && cost == FR_BLOCKED) {
        ui_complain(ui, TR("A link cannot be blocked. Switch on Erase to remove one."));
    } else {
        brush->link_cost = cost;
    }
}

static bool is_erasing(const Brush *brush, const MapView *view) {
    return brush->erases_passages || view->gesture.erasing;
}

static float distance_between(Vec a, Vec b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

static Vec middle_of(MapSide side) {
    return vec_between(side.from, side.to, 0.5F);
}

// Of the cell at a point. False if no barrier can stand there.
static bool nearest_side(const MapView *view, Vec at, MapSide *nearest) {
    const fr_point cell = map_cell_at(view, at);
    MapSide sides[MOST_SIDES];
    int i = map_cell_sides(view, cell, sides);
    for (*nearest = sides[0]; --i > 0;) {
        *nearest =
            distance_between(at, middle_of(sides[i])) < distance_between(at, middle_of(*nearest)) ? sides[i] : *nearest;
    }
    return map_has_cell(view, cell) && map_has_cell(view, nearest->beyond);
}

static void put_barrier(const Brush *brush, const MapView *view, Ui *ui, fr_document *document, fr_barrier barrier) {
    fr_error error;
    if (!(is_erasing(brush, view) ? fr_document_remove_barrier(document, barrier.from, barrier.to, &error)
                                  : fr_document_set_barrier(document, barrier, &error))) {
        ui_complain(ui, error.text);
    }
}

// Takes each side that the pointer runs along, and not those that it crosses. A one-way barrier opens to the right of
// the stroke.
static void stroke_sides(const Brush *brush, Ui *ui, const MapView *view, fr_document *document) {
    const Vec step = ui->mouse_step;
    const float length = hypotf(step.x, step.y);
    const int samples = length > 0 ? (int)lesser(length * 8 / view->cell, 4000) + 1 : 0;
    for (int i = 0; i < samples; i++) {
        const Vec at =
            vec_between(ui->mouse, (Vec){ui->mouse.x - step.x, ui->mouse.y - step.y}, (float)i / (float)samples);
        MapSide side;
        if (!nearest_side(view, at, &side)) {
            continue;
        }
        const float side_length = distance_between(side.from, side.to);
        const float along =
            ((side.to.x - side.from.x) * step.x + (side.to.y - side.from.y) * step.y) / (side_length * length);
        if (fabsf(along) > 0.6F && distance_between(at, middle_of(side)) < side_length * 0.36F) {
            // Sides run clockwise, so their own cell is on their right.
            const fr_point cell = map_cell_at(view, at);
            put_barrier(brush, view, ui, document,
                        along > 0 ? (fr_barrier){side.beyond, cell, brush->one_way}
                                  : (fr_barrier){cell, side.beyond, brush->one_way});
        }
    }
}

static void paint_barriers(const Brush *brush, Ui *ui, const MapView *view, fr_document *document) {
    const Gesture *gesture = &view->gesture;
    MapSide side;
    if (gesture->by_keyboard) {
        if (gesture->released && !same_cell(gesture->anchor, gesture->cell)) {
            put_barrier(brush, view, ui, document, (fr_barrier){gesture->anchor, gesture->cell, brush->one_way});
        }
    } else if (gesture->travel >= CLICK_TRAVEL) {
        stroke_sides(brush, ui, view, document);
    } else if (gesture->released && nearest_side(view, ui->mouse, &side)) {
        put_barrier(brush, view, ui, document, (fr_barrier){gesture->cell, side.beyond, brush->one_way});
    }
}

static bool remove_links_of(fr_document *document, fr_point cell, fr_error *error) {
    fr_link link;
    for (size_t cursor = 0; fr_grid_next_link(fr_document_grid(document), &cursor, &link);) {
        if (same_cell(link.from, cell) || same_cell(link.to, cell)) {
            if (!fr_document_remove_link(document, link.from, link.to, error)) {
                return false;
            }
            cursor = 0;
        }
    }
    return true;
}

static void paint_link(const Brush *brush, Ui *ui, const MapView *view, fr_document *document) {
    const Gesture *gesture = &view->gesture;
    const fr_link link = {gesture->anchor, gesture->cell, brush->link_cost, brush->one_way};
    fr_error error;
    bool done = true;
    if (is_erasing(brush, view)) {
        done = !gesture->acting || remove_links_of(document, gesture->cell, &error);
    } else if (gesture->released && same_cell(link.from, link.to)) {
        ui_notify(ui, TR("Drag from cell to cell."));
    } else if (gesture->released && map_has_cell(view, link.from) && map_has_cell(view, link.to)) {
        done = fr_document_set_link(document, link, &error);
    }
    if (!done) {
        ui_complain(ui, error.text);
    }
}

void passage_paint(const Brush *brush, Ui *ui, MapView *view, fr_document *document) {
    const Gesture *gesture = &view->gesture;
    if (!gesture->held || gesture->owner != brush || ui->drawing) {
        return;
    }
    if (brush->passage == PASSAGE_BARRIER) {
        paint_barriers(brush, ui, view, document);
    } else {
        paint_link(brush, ui, view, document);
    }
}

void passage_preview(const Brush *brush, Ui *ui, const MapView *view) {
    const Gesture *gesture = &view->gesture;
    MapSide side;
    if (brush->passage == PASSAGE_LINK && gesture->held && gesture->owner == brush && !is_erasing(brush, view)) {
        map_link(view, ui, (fr_link){gesture->anchor, gesture->cell, brush->link_cost, brush->one_way}, true, true);
    } else if (brush->passage == PASSAGE_BARRIER && view->hovering && !view->has_cursor &&
               nearest_side(view, ui->mouse, &side)) {
        draw_line(ui, side.from, side.to, clamped(view->cell * 0.18F, 3, 10), faded(COLOR_BARRIER, 0.55F));
    }
}
