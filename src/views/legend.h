// The legend under a map.
#ifndef VIEWS_LEGEND_H
#define VIEWS_LEGEND_H

#include "ui/draw.h"

typedef enum Mark {
    MARK_FILL,
    MARK_OUTLINE,
    MARK_HATCH,
    MARK_LINE,
    MARK_ARROW,
    MARK_DISC,
    MARK_SQUARE,
    MARK_DIAMOND,
    MARK_HEXAGON,
    MARK_HOLLOW_DISC,
    MARK_HOLLOW_SQUARE,
    MARK_HOLLOW_DIAMOND,
    MARK_HOLLOW_HEXAGON,
    MARK_HEAT
} Mark;

enum { MOST_LEGEND_ITEMS = 14 };

typedef struct LegendItem {
    Mark mark;
    Color color;
    const char *label;
    const char *sign;                // written on the mark; or NULL
    void (*draw)(Ui *ui, Rect rect); // in place of the mark; or NULL
} LegendItem;

// Zeroed at first.
typedef struct MapLegend {
    LegendItem items[MOST_LEGEND_ITEMS];
    int count;
} MapLegend;

void legend_add_item(MapLegend *legend, LegendItem item);
void legend_add(MapLegend *legend, Mark mark, Color color, const char *label);
// On as many lines as it needs, which end at the foot of row. Those that row has no room for are cut from above.
void legend_draw_in(const MapLegend *legend, Ui *ui, Rect row, Rect *above);

static inline bool mark_is_hollow(Mark mark) {
    return mark >= MARK_HOLLOW_DISC && mark <= MARK_HOLLOW_HEXAGON;
}

// For the marks from MARK_DISC to MARK_HOLLOW_HEXAGON, each about as heavy as a disc of that radius. A silhouette is
// filled even if its mark is hollow.
void draw_silhouette(Ui *ui, Vec at, float radius, Mark mark, Color color);
void draw_token_mark(Ui *ui, Vec at, float radius, Mark mark, Color color);
void draw_legend_mark(Ui *ui, Rect rect, Mark mark, Color color);
// A letter or a number on a mark, as on the map.
void draw_signed_mark(Ui *ui, Rect rect, Mark mark, Color color, const char *sign);

#endif
