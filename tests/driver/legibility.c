#include "driver/legibility.h"

#include "support/suite.h"
#include "ui/grow.h"
#include "ui/raster.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A few pixels of a line may fall on a soft edge.
enum { STRAY_PERCENT = 3, INK_COVERAGE = 96 };

typedef struct Dot {
    int at;
    Color below;
} Dot;

typedef struct InkedLine {
    const Shape *shape;
    Rect ink;
    size_t first_dot, dot_count;
} InkedLine;

typedef struct Judge {
    const Ui *ui;
    FaultReport report;
    void *context;
    Canvas picture; // of all but the text
    Canvas mask;
    Dot *dots;
    InkedLine *lines;
    size_t dot_count, dot_capacity, line_count, line_capacity;
} Judge;

static const char *text_of(const Judge *judge, const Shape *shape) {
    return draw_list_text(&judge->ui->list, shape);
}

static void complain(const Judge *judge, const InkedLine *line, const char *fault) {
    judge->report(judge->context, text_of(judge, line->shape), fault);
}

static void paint_one(const Judge *judge, Canvas canvas, Shape shape) {
    DrawList list = judge->ui->list;
    list.shapes = &shape;
    list.count = 1;
    raster_paint(canvas, &list, judge->ui->fonts);
}

static bool is_inside(Rect inner, Rect outer) {
    const Rect shared = rect_overlap(inner, outer);
    return shared.w >= inner.w - 1 && shared.h >= inner.h - 1;
}

// Finds the pixels that a line inks, and what they lie on so far.
static InkedLine trace(Judge *judge, const Shape *shape) {
    const Canvas mask = judge->mask;
    const Rect whole = {0, 0, (float)mask.width, (float)mask.height};
    const Rect area = rect_overlap(rect_inset(shape->bounds, -1, -1), whole);
    Shape white = *shape;
    white.color = 0xffffffffU;
    white.clip = whole;
    paint_one(judge, mask, white);
    InkedLine line = {shape, .first_dot = judge->dot_count};
    if (!GROW(judge->dots, judge->dot_capacity, judge->dot_count + (size_t)((area.w + 2) * (area.h + 2)))) {
        ck_abort_msg("out of memory");
    }
    Vec low = {INFINITY, INFINITY};
    Vec high = {0, 0};
    for (int y = (int)area.y; y < (int)(area.y + area.h); y++) {
        for (int x = (int)area.x; x < (int)(area.x + area.w); x++) {
            const int at = y * mask.stride + x;
            if ((mask.pixels[at] & 0xff) >= INK_COVERAGE) {
                const Vec point = {(float)x, (float)y};
                low = (Vec){lesser(low.x, point.x), lesser(low.y, point.y)};
                high = (Vec){greater(high.x, point.x + 1), greater(high.y, point.y + 1)};
                if (rect_holds(shape->clip, point)) {
                    judge->dots[judge->dot_count++] = (Dot){at, judge->picture.pixels[at]};
                }
            }
            mask.pixels[at] = 0;
        }
    }
    line.dot_count = judge->dot_count - line.first_dot;
    line.ink = high.x > 0 ? (Rect){low.x, low.y, high.x - low.x, high.y - low.y} : (Rect){0};
    return line;
}

static bool scrolls(const Ui *ui, Rect clip) {
    for (int i = 0; i < ui->widget_count; i++) {
        const Rect bar = ui->widgets[i].rect;
        if (strcmp(ui->widgets[i].name, "Scroll bar") == 0 &&
            fabsf(bar.x * ui->scale - clip.x - clip.w) < 20 * ui->scale && bar.y * ui->scale <= clip.y + 1 &&
            (bar.y + bar.h) * ui->scale >= clip.y + clip.h - 1) {
            return true;
        }
    }
    return false;
}

// The topmost box under a line, such as its button or its card, or NULL.
static const Shape *box_under(const Judge *judge, const InkedLine *line) {
    const Rect ink = rect_overlap(line->ink, line->shape->clip);
    for (const Shape *box = line->shape; box-- > judge->ui->list.shapes;) {
        if (box->kind == SHAPE_BOX && box->box.stroke == 0 && box->color >= COLOR_OPAQUE && box->bounds.h >= 8) {
            const Rect shared = rect_overlap(rect_overlap(box->bounds, box->clip), ink);
            if (shared.w > 1 && shared.h > 1) {
                return box;
            }
        }
    }
    return NULL;
}

static void judge_place(const Judge *judge, const InkedLine *line) {
    const Shape *shape = line->shape;
    const Rect shown = rect_overlap(line->ink, shape->clip);
    const Shape *box = box_under(judge, line);
    const float right = shape->bounds.x + shape->bounds.w;
    if (shape->text.shortened) {
        complain(judge, line, "is shortened");
    } else if (shown.w < line->ink.w - 1 || right > (float)judge->mask.width + 1 ||
               (shown.h < line->ink.h - 1 && !scrolls(judge->ui, shape->clip))) {
        complain(judge, line, "is clipped");
    } else if (box && !is_inside(shown, rect_inset(box->bounds, -1, -1))) {
        complain(judge, line, "crosses the edge of a box");
    }
}

static void judge_contrast(const Judge *judge, const InkedLine *line) {
    size_t faint = 0;
    float least = READABLE_CONTRAST;
    Color known = COLOR_NONE;
    float contrast = 0;
    for (const Dot *dot = judge->dots + line->first_dot; dot < judge->dots + judge->dot_count; dot++) {
        if (dot->below != known) {
            known = dot->below;
            contrast = color_contrast(color_over(known, line->shape->color), known);
            least = lesser(least, contrast);
        }
        faint += contrast < READABLE_CONTRAST;
    }
    if (faint * 100 > line->dot_count * STRAY_PERCENT) {
        char fault[80];
        snprintf(fault, sizeof fault, "in #%08x has a contrast of only %.1f", line->shape->color, (double)least);
        complain(judge, line, fault);
    }
}

// A menu, a tip or a notice, which is meant to lie on what is drawn before it.
static bool is_under_popup(const Judge *judge, const InkedLine *line) {
    const DrawList *list = &judge->ui->list;
    for (const Shape *box = line->shape; box < list->shapes + list->count; box++) {
        const Rect shared = rect_overlap(box->bounds, line->ink);
        if (box->kind == SHAPE_BOX && box->color == COLOR_SHADOW && shared.w > 0 && shared.h > 0) {
            return true;
        }
    }
    return false;
}

static void judge_cover(const Judge *judge, const InkedLine *line) {
    size_t changed = 0;
    for (size_t i = 0; i < line->dot_count; i++) {
        const Dot dot = judge->dots[line->first_dot + i];
        const Color now = judge->picture.pixels[dot.at];
        changed += now != dot.below && color_contrast(now, dot.below) > 1.15F;
    }
    if (changed > 2 && changed * 100 > line->dot_count * STRAY_PERCENT && !is_under_popup(judge, line)) {
        complain(judge, line, "is painted over");
    }
    const Rect ink = rect_overlap(line->ink, line->shape->clip);
    for (const InkedLine *other = line + 1; other < judge->lines + judge->line_count; other++) {
        if (other->ink.y >= ink.y + ink.h || other->ink.x >= ink.x + ink.w || other->ink.x + other->ink.w <= ink.x) {
            continue;
        }
        const Rect shared = rect_overlap(ink, rect_overlap(other->ink, other->shape->clip));
        if (shared.w > 1 && shared.h > 1 && !is_under_popup(judge, line)) {
            char fault[200];
            snprintf(fault, sizeof fault, "overlaps \"%s\"", text_of(judge, other->shape));
            complain(judge, line, fault);
        }
    }
}

static Canvas blank_canvas(const Ui *ui) {
    const int width = (int)lroundf(ui->screen.w * ui->scale);
    const int height = (int)lroundf(ui->screen.h * ui->scale);
    const Canvas canvas = {calloc((size_t)width * (size_t)height, sizeof(Color)), width, height, width};
    ck_assert_ptr_nonnull(canvas.pixels);
    return canvas;
}

void judge_text(const Ui *ui, FaultReport report, void *context) {
    const DrawList *list = &ui->list;
    Judge judge = {ui, report, context, blank_canvas(ui), .mask = blank_canvas(ui)};
    // A dialog's own card hides whatever its text could lie on.
    const Shape *first = list->shapes;
    for (const Shape *shape = first; shape < list->shapes + list->count; shape++) {
        first = shape->kind == SHAPE_BOX && shape->color == COLOR_SCRIM ? shape + 1 : first;
    }
    for (const Shape *shape = first; shape < list->shapes + list->count; shape++) {
        if (shape->kind != SHAPE_TEXT) {
            paint_one(&judge, judge.picture, *shape);
            continue;
        }
        const InkedLine line = trace(&judge, shape);
        judge_place(&judge, &line);
        judge_contrast(&judge, &line);
        if (!GROW(judge.lines, judge.line_capacity, judge.line_count + 1)) {
            ck_abort_msg("out of memory");
        }
        judge.lines[judge.line_count++] = line;
    }
    for (size_t i = 0; i < judge.line_count; i++) {
        judge_cover(&judge, &judge.lines[i]);
    }
    free(judge.picture.pixels);
    free(judge.mask.pixels);
    free(judge.dots);
    free(judge.lines);
}
