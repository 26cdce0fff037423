// The palette above a map, and painting with it.
#ifndef VIEWS_BRUSH_H
#define VIEWS_BRUSH_H

#include "frontier/edit.h"
#include "views/legend.h"
#include "views/map_view.h"

#define TERRAIN_BIT(standard) (1U << (standard))
#define SEARCH_TERRAINS                                                                              \
    (TERRAIN_BIT(FR_GROUND) | TERRAIN_BIT(FR_FOREST) | TERRAIN_BIT(FR_MUD) | TERRAIN_BIT(FR_WATER) | \
     TERRAIN_BIT(FR_WALL))
#define TACTICS_TERRAINS \
    (TERRAIN_BIT(FR_GROUND) | TERRAIN_BIT(FR_FOREST) | TERRAIN_BIT(FR_MOUNTAIN) | TERRAIN_BIT(FR_WALL))

// A brush that is not a terrain: a marker, a unit, a source. The scene that offers it acts on it. Keep them static.
typedef struct Stamp {
    const char *name;
    Mark mark;
    const Color *color;
} Stamp;

extern const Stamp start_stamp, goal_stamp;

typedef enum Tool { TOOL_BRUSH, TOOL_LINE, TOOL_RECTANGLE, TOOL_FILL, TOOL_COUNT } Tool;

typedef enum PassageTool { PASSAGE_NONE, PASSAGE_BARRIER, PASSAGE_LINK } PassageTool;

typedef struct Brush {
    const Stamp *stamp; // NULL: the terrain is chosen
    fr_terrain_def terrain;
    Tool tool;
    int size;
    PassageTool passage; // in place of the terrain, until a stamp is chosen
    bool one_way, erases_passages;
    fr_cost link_cost;
    bool wants_terrain_list; // the user asked for the terrains that the palette has no room for
} Brush;

typedef struct Palette {
    unsigned standard; // TERRAIN_BITs to offer even if the map has none of them yet; its own are always offered
    bool hide_costs;   // where cost depends on the unit
    const Stamp *const *stamps;
    int stamp_count;
} Palette;

Brush brush_default(void);
// The chips and the tools. A choice that this palette lacks gives way to one that it has.
void brush_palette(Brush *brush, Ui *ui, Rect row, const fr_document *document, Palette palette);
// Paints, or erases, with any gesture that nothing has claimed. Call it after the claims.
void brush_paint(const Brush *brush, Ui *ui, MapView *view, fr_document *document);
// What a line, a rectangle or a wide brush is about to cover. Call it before map_end.
void brush_preview(const Brush *brush, Ui *ui, const MapView *view);

#endif
