// Which units bear on one cell. Each unit near enough is asked in turn, in slices, and the weightiest are kept.
#ifndef SCENES_TACTICS_INQUIRY_H
#define SCENES_TACTICS_INQUIRY_H

#include "scenes/tactics/overlay.h"

enum { MOST_WITNESSES = 4 };

typedef struct Witness {
    size_t unit;
    fr_cost weight;   // it counts if this is above 0
    fr_cost distance; // for the asker's own use
} Witness;

typedef struct Question {
    uint64_t key; // changes with everything but the cell
    fr_point cell;
    const fr_unit *units;
    size_t count;
    // How many cells away a unit could matter, if no step costs less than cheapest. Negative: it never does.
    int64_t (*reach)(const void *context, const fr_unit *unit, fr_cost cheapest);
    // Does a slice for one unit. FR_RUNNING, or FR_OK with the answer.
    fr_status (*ask)(void *context, const fr_unit *unit, fr_point cell, bool begin, Witness *answer);
    void *context;
} Question;

// Zeroed at first, and again to start over.
typedef struct Inquiry {
    bool finished;
    Witness witnesses[MOST_WITNESSES]; // the weightiest first
    int kept, total;

    uint64_t key;
    fr_cost cheapest;
    size_t next;
    bool asking;
} Inquiry;

// Once a frame.
void inquiry_update(Inquiry *inquiry, const Stage *stage, const Question *question);

#endif
