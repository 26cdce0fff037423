#include "views/legend.h"

#include <math.h>

#define LINE_HEIGHT 15.0F
#define MARK_SIDE 12.0F
#define MARK_GAP 5.0F
#define ENTRY_GAP 13.0F

enum { HEAT_BANDS = 6 };

void draw_silhouette(Ui *ui, Vec at, float radius, Mark mark, Color color) {
    const int shape = (int)mark - (mark_is_hollow(mark) ? MARK_HOLLOW_DISC - MARK_DISC : 0);
    if (shape == MARK_DISC) {
        draw_disc(ui, at, radius, color);
    } else if (shape == MARK_SQUARE) {
        draw_box(ui, rect_around(at, radius * 1.8F, radius * 1.8F), radius * 0.3F, color);
    } else {
        const Vec half =
            shape == MARK_DIAMOND ? (Vec){radius * 1.2F, radius * 1.2F} : (Vec){radius * 1.1F, radius * 0.92F};
        const Vec cut = {shape == MARK_DIAMOND ? half.x : half.x / 2, half.y};
        draw_chamfer(ui, (Chamfer){rect_around(at, 2 * half.x, 2 * half.y), cut}, 0, 0, color);
    }
}

void draw_token_mark(Ui *ui, Vec at, float radius, Mark mark, Color color) {
    draw_silhouette(ui, at, radius, mark, color);
    if (mark_is_hollow(mark)) {
        draw_silhouette(ui, at, radius - clamped(radius * 0.2F, 2, 6), mark, COLOR_HALO);
    }
}

void draw_legend_mark(Ui *ui, Rect rect, Mark mark, Color color) {
    const Vec middle = rect_centre(rect);
    switch (mark) {
    case MARK_FILL:
        // A tint is shown as it looks on open ground.
        draw_box(ui, rect, 2, color ? color_over(theme_colors.terrains[0], color) : COLOR_NONE);
        draw_outline(ui, rect, 2, 1, faded(COLOR_STRONG, 0.16F));
        break;
    case MARK_OUTLINE:
        draw_box(ui, rect, 3, faded(color, 0.2F));
        draw_outline(ui, rect, 3, 1.5F, color);
        break;
    case MARK_HATCH:
        draw_box(ui, rect, 2, faded(color, 0.3F));
        draw_line(ui, (Vec){rect.x + 2, rect.y + rect.h - 2}, (Vec){rect.x + rect.w - 2, rect.y + 2}, 1.3F, color);
        break;
    case MARK_LINE:
        draw_line(ui, (Vec){rect.x, middle.y}, (Vec){rect.x + rect.w, middle.y}, 3, color);
        break;
    case MARK_ARROW:
        draw_arrow(ui, (Vec){rect.x, middle.y}, (Vec){rect.x + rect.w, middle.y}, 1.5F, 6, color);
        break;
    case MARK_DISC:
        draw_disc(ui, middle, rect.h / 2, color);
        break;
    case MARK_SQUARE:
        draw_box(ui, rect, 3, color);
        break;
    case MARK_HEAT:
        for (int i = 0; i < HEAT_BANDS; i++) {
            draw_box(ui, rect_column(rect, i, HEAT_BANDS, 0), 0, color_heat((float)i / (HEAT_BANDS - 1)));
        }
        break;
    default:
        draw_token_mark(ui, middle, rect.h / 2, mark, color);
    }
}

void legend_add_item(MapLegend *legend, LegendItem item) {
    if (legend->count < MOST_LEGEND_ITEMS) {
        legend->items[legend->count++] = item;
    }
}

void legend_add(MapLegend *legend, Mark mark, Color color, const char *label) {
    legend_add_item(legend, (LegendItem){.mark = mark, .color = color, .label = label});
}

void draw_signed_mark(Ui *ui, Rect rect, Mark mark, Color color, const char *sign) {
    draw_legend_mark(ui, rect, mark, color);
    draw_text(ui, rect_inset(rect, -rect.w, 0),
              (Style){FACE_BOLD, floorf(rect.h * 0.85F),
                      color_readable(COLOR_ON_TOKEN, color_over(COLOR_BACKGROUND, color)), ALIGN_CENTRE},
              sign);
}

static float mark_width(const LegendItem *item) {
    return item->mark == MARK_HEAT ? 30 : MARK_SIDE;
}

static void draw_item(const LegendItem *item, Ui *ui, Rect rect) {
    ui_name_part(ui, "Legend entry", rect);
    const Rect mark = rect_around(rect_centre(cut_left(&rect, mark_width(item))), mark_width(item), MARK_SIDE);
    if (item->draw) {
        item->draw(ui, mark);
    } else if (item->sign) {
        draw_signed_mark(ui, mark, item->mark, item->color, item->sign);
    } else {
        draw_legend_mark(ui, mark, item->mark, item->color);
    }
    cut_left(&rect, MARK_GAP);
    draw_text(ui, rect, STYLE_SMALL, item->label);
}

void legend_draw_in(const MapLegend *legend, Ui *ui, Rect row, Rect *above) {
    Rect places[MOST_LEGEND_ITEMS];
    Vec at = {0};
    for (int i = 0; i < legend->count; i++) {
        const float width =
            mark_width(&legend->items[i]) + MARK_GAP + text_width(ui, STYLE_SMALL, legend->items[i].label);
        at = at.x > 0 && at.x + width > row.w ? (Vec){0, at.y + LINE_HEIGHT} : at;
        places[i] = (Rect){row.x + at.x, at.y, width + ENTRY_GAP, LINE_HEIGHT};
        at.x += places[i].w;
    }
    const float extra = greater(0, at.y + LINE_HEIGHT - row.h);
    const float top = rect_centre(row).y - (at.y + LINE_HEIGHT + extra) / 2;
    cut_bottom(above, extra);
    for (int i = 0; i < legend->count; i++) {
        places[i].y += top;
        draw_item(&legend->items[i], ui, places[i]);
    }
}
