// Labels, for searches in which the cheapest way into a cell is not the only one worth keeping. Each entry of the queue
// then stands for a label, which is one way, and a cell keeps every label that no other of its labels dominates.
// The cell's record shows the best of them. straight.c and turns.c each give the rule for one such search.
#ifndef CORE_SEARCH_LABELS_H
#define CORE_SEARCH_LABELS_H

#include "core/arithmetic.h"
#include "core/compiler.h"
#include "frontier/search.h"

// The source's label is its own parent, and ends every cell's list.
enum { SOURCE_LABEL = 0 };

typedef struct Label {
    fr_cost cost;
    uint32_t cell;
    uint32_t parent, older; // the label that it extends, and the one that its cell was given before it
    uint32_t bends;         // among equal priorities, the fewest go first
    uint8_t heading;        // of its last step; NOWHERE for a link
    bool passing;           // the mover may not stop on its cell
} Label;

typedef struct Labels {
    Label *items; // a label's number is its entry's order
    size_t count, capacity;
    uint32_t *newest; // by cell; meaningless while the cell is unseen
    size_t newest_capacity;
    uint32_t popped;
} Labels;

enum { MOST_EXTENSIONS = 2 };

// A step that the kernel allows, out of the popped label's cell.
typedef struct LabelStep {
    uint32_t cell;
    int direction; // NOWHERE for a link
    fr_cost cost;
} LabelStep;

typedef struct LabelRule {
    // Writes the cost, bends, heading and passing of each way to take a step, and returns how many those are.
    size_t (*extend)(fr_search *search, const Label *from, LabelStep step, Label ways[MOST_EXTENSIONS]);
    // Whether all that can follow one label of a cell can follow another as well.
    bool (*dominates)(const fr_search *search, const Label *better, const Label *worse);
    // Completes a path that has the label's cells and cost.
    fr_status (*describe)(fr_search *search, const Label *end, fr_path *path);
} LabelRule;

const LabelRule *fr_straight_rule(void);
const LabelRule *fr_turns_rule(void);

// Makes the source's label. The first call on a search reserves 4 bytes a cell, and touches none of them.
bool fr_labels_begin(fr_search *search, fr_point source);
bool fr_labels_copy(fr_search *copy, const fr_search *original);
void fr_labels_destroy(Labels *labels, const fr_allocator *allocator);

// The kernel's relaxation: offers a cell the ways that follow the popped label by a step, for that total cost.
void fr_labels_offer(fr_search *search, bool traced, uint32_t cell, int direction, fr_cost total);
// Whether one of the first labels, that many, has come to dominate this one. O(labels of its cell).
bool fr_label_is_stale(const fr_search *search, uint32_t label, size_t count);
// The label that a seen cell's record shows.
const Label *fr_best_label(const fr_search *search, fr_point cell);

FR_INLINE const Label *fr_popped_label(const Labels *labels) {
    return &labels->items[labels->popped];
}

// What orders equal priorities: the bends, and then the estimate, as far as 32 bits tell it.
FR_INLINE fr_cost fr_newest_label_rank(const Labels *labels, fr_cost estimate) {
    const fr_cost hundredths = estimate / FR_HUNDREDTH;
    return (fr_cost)labels->items[labels->count - 1].bends << 32 | (hundredths < UINT32_MAX ? hundredths : UINT32_MAX);
}

#endif
