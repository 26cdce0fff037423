// The colours, marks and zones that the tactics scenes share.
#ifndef SCENES_TACTICS_OVERLAY_H
#define SCENES_TACTICS_OVERLAY_H

#include "frontier/frontier.h"
#include "scenes/common/cell_panel.h"
#include "scenes/common/map_legend.h"
#include "scenes/common/settings.h"
#include "scenes/tactics/units.h"
#include "views/job.h"

// A setting in hundredths.
fr_cost cost_of(double number);

// One translucent colour over another.
Color layered(Color below, Color top);
// Stronger where cheaper.
Color move_tint(fr_cost cost, fr_cost move);
void zone_outline(const Stage *stage, const fr_zone *zone, Color color);
// For a large unit, with the outline of where it would stand.
void route_draw(const Stage *stage, const fr_unit *unit, const fr_path *route);

// A costly tint that, for a crowd seen from far off, is worked out once for each small block of cells.
enum { BLOCK_SIDE = 4, BLOCKS_ACROSS = FR_MAX_SIDE / BLOCK_SIDE };
typedef struct BlockTint {
    MapTint tint;
    const void *context;
    bool coarse;
    int rows[BLOCKS_ACROSS]; // 1 more than the row of blocks that each colour is for
    Color colors[BLOCKS_ACROSS];
} BlockTint;

// Once a frame, before it is used.
void block_tint_begin(BlockTint *blocks, const Stage *stage, MapTint tint, const void *context, size_t units);
Color block_tint(BlockTint *blocks, fr_point cell);

// A copy of a zone. Zeroed, it is empty.
typedef struct ZoneCopy {
    fr_zone zone;
    size_t capacity;
} ZoneCopy;

// An empty zone over another's rectangle, and a copy. False, and 0 by 0, when memory runs out.
bool zone_blank(ZoneCopy *kept, fr_zone rectangle);
bool zone_copy(ZoneCopy *kept, const fr_zone *zone);
void zone_free(ZoneCopy *kept);

// Whether ui_fact has room for a value beside its label.
static inline bool fact_fits(const Ui *ui, Rect area, const char *label, const char *value) {
    return text_width(ui, STYLE_LABEL, label) + 10 + text_width(ui, STYLE_VALUE, value) <= area.w;
}

// Whether a lesson or an export picks the panels by name, so that those which are off by default must be listed too.
static inline bool panels_are_picked(const Stage *stage) {
    return stage->panels || stage->only;
}

// A slider whose end moves on, up to highest, as the keys or the wheel push it there. top is the caller's to keep, so
// that the scale holds still during a drag.
bool open_slider(Ui *ui, Rect rect, Slider slider, double highest, double *top, double *value);

#endif
