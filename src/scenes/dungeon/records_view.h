// A search's three records as tables: the queue, the cost so far and where each cell came from.
#ifndef SCENES_DUNGEON_RECORDS_VIEW_H
#define SCENES_DUNGEON_RECORDS_VIEW_H

#include "ui/widgets.h"
#include "views/replay.h"

// Zeroed at first.
typedef struct RecordsView {
    fr_entry *entries;
    size_t entry_count, entry_capacity;
    struct Record *records;
    size_t record_count, record_capacity;
    uint64_t key; // of the moment that is listed
    bool partial; // the search reaches farther than the records listed
    bool is_pointed_at;
    fr_point pointed; // the cell of the row under the mouse
    Scroll scroll;
} RecordsView;

#define RECORDS_HEIGHT 175.0F // the least

// A titled panel. The rows of the hovered cell, which may be NULL, are marked.
void records_view(RecordsView *view, Ui *ui, Rect rect, const Replay *replay, const fr_point *hovered);
void records_view_free(RecordsView *view);

#endif
