#include "scenes/race/growth.h"

#include "scenes/race/countryside.h"
#include "views/markers.h"
#include "views/words.h"

enum { SLICE = 16, KEY_ROW = 18 };

static const struct {
    const char *name;
    fr_queue queue;
    Color color;
} series[GROWTH_QUEUES] = {
    [GROWTH_HEAP] = {"Heap", FR_QUEUE_HEAP, COLOR_GREEN},
    [GROWTH_SCAN] = {"Scan", FR_QUEUE_SCAN, COLOR_BLUE},
    [GROWTH_SORT] = {"Sort", FR_QUEUE_SORT, COLOR_RED},
};

static int side_of(int size) {
    return (size + 1) * GROWTH_SIDE_STEP;
}

bool growth_is_complete(const Growth *growth) {
    return growth->runs == GROWTH_SIZES * GROWTH_QUEUES;
}

void growth_rest(Growth *growth) {
    fr_search_destroy(growth->search);
    fr_document_destroy(growth->map);
    growth->search = NULL;
    growth->map = NULL;
    growth->begun = false;
}

static fr_status begin_run(Growth *growth) {
    if (!growth->map) {
        growth->map = countryside_create(side_of(growth->runs / GROWTH_QUEUES), &(fr_error){0});
    }
    if (!growth->map ||
        (!growth->search && fr_search_create(fr_document_grid(growth->map), &growth->search) != FR_OK)) {
        return FR_OUT_OF_MEMORY;
    }
    const Markers markers = markers_of(growth->map);
    growth->begun = true;
    return fr_search_begin(growth->search, &(fr_query){.start = markers.start,
                                                       .goal = markers.goal,
                                                       .algorithm = FR_DIJKSTRA,
                                                       .queue = series[growth->runs % GROWTH_QUEUES].queue});
}

static void end_run(Growth *growth) {
    growth->comparisons[growth->runs / GROWTH_QUEUES][growth->runs % GROWTH_QUEUES] =
        fr_search_counts(growth->search).comparisons;
    growth->begun = false;
    if (++growth->runs % GROWTH_QUEUES == 0) {
        growth_rest(growth);
    }
}

bool growth_measure(Growth *growth, Ui *ui) {
    while (!growth_is_complete(growth) && !ui_out_of_time(ui)) {
        fr_status status = growth->begun ? FR_OK : begin_run(growth);
        status = status == FR_OK ? fr_search_advance(growth->search, SLICE) : status;
        if (status == FR_OK) {
            end_run(growth);
        } else if (status != FR_RUNNING) {
            growth_rest(growth);
            ui_complain(ui, "The queues cannot be measured: %s.", fr_status_text(status));
            return false;
        }
    }
    return true;
}

// A shape for each queue, so that the lines differ without colour.
static void draw_point(Ui *ui, int queue, Vec at) {
    const Color color = series[queue].color;
    if (queue == GROWTH_HEAP) {
        draw_disc(ui, at, 3.5F, color);
    } else if (queue == GROWTH_SCAN) {
        draw_box(ui, rect_around(at, 6, 6), 0, color);
    } else {
        draw_triangle(ui, (Vec){at.x, at.y - 4.5F}, (Vec){at.x - 4.5F, at.y + 3.5F}, (Vec){at.x + 4.5F, at.y + 3.5F},
                      color);
    }
}

static void draw_key(Ui *ui, Rect area, const uint64_t *counts, int side) {
    for (int queue = GROWTH_QUEUES; queue-- > 0;) {
        Rect row = cut_top(&area, KEY_ROW);
        draw_point(ui, queue, rect_centre(cut_left(&row, 10)));
        cut_left(&row, 6);
        draw_textf(ui, row, STYLE_SMALL, "%s on %d×%d", series[queue].name, side, side);
        draw_text(ui, row, aligned(colored(STYLE_CODE, COLOR_TEXT), ALIGN_RIGHT), count_words(counts[queue]).text);
    }
}

// The least of 1, 2, 4, 10, 20, 40 and so on that holds a count.
static uint64_t axis_top(uint64_t most) {
    uint64_t top = 10;
    for (int i = 0; top < most; i++) {
        top = i % 3 == 2 ? top * 5 / 2 : top * 2;
    }
    return top;
}

static float column_of(Rect plot, int size) {
    return plot.x + plot.w * (float)(size + 1) / GROWTH_SIZES;
}

static void draw_axes(Ui *ui, Rect plot, uint64_t top) {
    const Style style = {FACE_REGULAR, 11, COLOR_MUTED, ALIGN_RIGHT};
    for (uint64_t half = 0; half <= 2; half++) {
        const float y = plot.y + plot.h * (1 - (float)half / 2);
        const double value = (double)(top * half) / 2;
        const double unit = value >= 1e6 ? 1e6 : value >= 1e3 ? 1e3 : 1;
        draw_box(ui, (Rect){plot.x, y, plot.w, 1}, 0, half ? COLOR_RAISED : COLOR_LINE);
        draw_textf(ui, (Rect){plot.x - 40, y - 7, 35, 14}, style, "%g%s", value / unit,
                   unit == 1e6   ? "M"
                   : unit == 1e3 ? "k"
                                 : "");
    }
    for (int size = 1; size < GROWTH_SIZES; size += 2) {
        draw_textf(ui, rect_around((Vec){column_of(plot, size), plot.y + plot.h + 13}, 40, 14),
                   aligned(style, ALIGN_CENTRE), "%d²", side_of(size));
    }
}

void growth_plot(const Growth *growth, Ui *ui, Rect area) {
    const int sizes = growth->runs / GROWTH_QUEUES;
    if (sizes == 0) {
        return;
    }
    const uint64_t *largest = growth->comparisons[sizes - 1];
    const uint64_t top = axis_top(largest[GROWTH_SORT]);
    draw_key(ui, cut_bottom(&area, GROWTH_QUEUES * KEY_ROW), largest, side_of(sizes - 1));
    const Rect plot = {area.x + 32, area.y + 8, area.w - 44, area.h - 36};
    draw_axes(ui, plot, top);
    for (int queue = GROWTH_QUEUES; queue-- > 0;) {
        Vec from = {0};
        for (int size = 0; size < sizes; size++) {
            const Vec at = {column_of(plot, size),
                            plot.y + plot.h * (1 - (float)growth->comparisons[size][queue] / (float)top)};
            draw_line(ui, size ? from : at, at, 2, series[queue].color);
            draw_point(ui, queue, at);
            from = at;
        }
    }
}
