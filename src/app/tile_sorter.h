// Gives an import's kinds of tile their terrains in bulk, with undo.
#ifndef APP_TILE_SORTER_H
#define APP_TILE_SORTER_H

#include "ui/widgets.h"
#include "views/artwork.h"

typedef struct Assignment {
    fr_kind_state state;
    fr_terrain_def terrain;
} Assignment;

typedef struct TileChange {
    int kind, stroke;
    Assignment before;
} TileChange;

typedef struct SortedKind {
    char name[FR_NAME_SIZE];
    Assignment assignment;
} SortedKind;

typedef struct TileSorter {
    Artwork *source;
    Assignment brush;
    bool *picked; // for each kind: under the pointer, or within the box being dragged
    TileChange *changes;
    size_t change_count, change_capacity;
    int strokes;
    SortedKind *sorted; // in the levels shown before, oldest first
    size_t sorted_count, sorted_capacity;
} TileSorter;

// Takes the source over, in place of the one before. With same_kinds, as in another level of one file, kinds keep the
// terrains that they were given. False when memory runs out.
bool sorter_start(TileSorter *sorter, Artwork *source, bool same_kinds);
void sorter_free(TileSorter *sorter);
const fr_import_info *sorter_info(const TileSorter *sorter);

void sorter_unpick(TileSorter *sorter);
// Gives the picked kinds the assignment, as one step of undo.
void sorter_assign(TileSorter *sorter, Ui *ui, const Assignment *assignment);
void sorter_undo(TileSorter *sorter, Ui *ui);

// tile_sources.c: the places where kinds are picked. Each assigns on a click or at the end of a drag.

void sorter_sheet(TileSorter *sorter, Ui *ui, Rect area, int index, MapView *view);
void sorter_list(TileSorter *sorter, Ui *ui, Rect area, Scroll *scroll);
// canvas is a blank document of the import's size.
void sorter_map(TileSorter *sorter, Ui *ui, Rect area, const fr_document *canvas, MapView *view);

#endif
