// Cells that the user places on the map for a query. They are settings that change by edits, so they are saved and
// undone.
#ifndef SCENES_DIJKSTRA_CELL_LIST_H
#define SCENES_DIJKSTRA_CELL_LIST_H

#include "scenes/stage.h"

enum { MOST_LISTED_CELLS = 200 };

// The setting NAME is the count, and NAME.1 and on are the cells, each as 10000 × y + x.
typedef struct CellListSetting {
    const char *name;
    Stamp stamp;
    int most;
    bool is_painted; // a drag adds every cell that it meets
} CellListSetting;

typedef struct CellList {
    fr_point cells[MOST_LISTED_CELLS];
    int count;
} CellList;

// Without those that are off the map.
CellList cell_list_read(const Stage *stage, const CellListSetting *setting);
// The index, or -1.
int cell_list_find(const CellList *list, fr_point cell);
// Its stamp adds a cell, or removes one that is there, as the right button does. Any other brush drags one.
void cell_list_edit(Stage *stage, const CellListSetting *setting);
// A label and a count, with buttons that take up the stamp and empty the list.
void cell_list_row(Stage *stage, Rect row, const CellListSetting *setting, const char *label, int count);

#endif
