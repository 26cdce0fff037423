// What the last stroke of the brush did to a field: the field as it stood before, and the cells that were touched.
#ifndef SCENES_FIELDS_LAST_REPAIR_H
#define SCENES_FIELDS_LAST_REPAIR_H

#include "scenes/fields/field_job.h"

// The cells that one or more repairs have touched. Zeroed at first.
typedef struct TouchedCells {
    size_t count;
    uint64_t *bits; // in row order
    int width, height;
    fr_point *listed; // by the last repair
    size_t capacity;
} TouchedCells;

// False off the map.
static inline bool is_touched(const TouchedCells *touched, fr_point cell) {
    const size_t index = (size_t)cell.y * (size_t)touched->width + (size_t)cell.x;
    return (unsigned)cell.x < (unsigned)touched->width && (unsigned)cell.y < (unsigned)touched->height &&
           touched->bits[index / 64] >> index % 64 & 1;
}

// Zeroed at first.
typedef struct LastRepair {
    bool exists;  // the field was last changed by a repair, and this is its record
    bool goes_on; // the stroke has not ended
    fr_search *before;
    TouchedCells touched;
    TouchedCells replayed; // up to the timeline's moment
    uint64_t replayed_key;
} LastRepair;

// For a job that is done, after an edit. Short of memory, the field is repaired but no record is kept.
void last_repair_begin(LastRepair *repair, FieldJob *field);
// Ahead of the first edit, since a first copy is the slowest.
void last_repair_ready(LastRepair *repair, const FieldJob *field, Ui *ui);
// For a job that has just finished.
void last_repair_finish(LastRepair *repair, const FieldJob *field);
// Lists what a replay has touched so far; key tells its moments apart. False when memory runs out.
bool last_repair_follow(LastRepair *repair, const fr_search *replayed, uint64_t key);
void last_repair_free(LastRepair *repair);

#endif
