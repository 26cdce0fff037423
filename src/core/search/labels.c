#include "core/search/relax.h"

static bool reserve_labels(fr_search *search, size_t count) {
    Labels *labels = &search->labels;
    Label *items = fr_reserve(&search->allocator, labels->items, &labels->capacity, count, sizeof *items);
    labels->items = items ? items : labels->items;
    return items != NULL;
}

static bool reserve_lists(fr_search *search) {
    Labels *labels = &search->labels;
    labels->newest = fr_reserve(&search->allocator, labels->newest, &labels->newest_capacity, search->records.size,
                                sizeof *labels->newest);
    return labels->newest != NULL;
}

bool fr_labels_begin(fr_search *search, fr_point source) {
    Labels *labels = &search->labels;
    if (!reserve_lists(search) || !reserve_labels(search, 1)) {
        return false;
    }
    const uint32_t cell = fr_index_of(search->grid, source);
    labels->items[SOURCE_LABEL] = (Label){.cell = cell, .heading = NOWHERE};
    labels->newest[cell] = SOURCE_LABEL;
    labels->count = 1;
    return true;
}

bool fr_labels_copy(fr_search *copy, const fr_search *original) {
    const size_t count = original->labels.count;
    if (count > 0 && !(reserve_lists(copy) && reserve_labels(copy, count))) {
        return false;
    }
    Labels *labels = &copy->labels;
    for (uint32_t i = 0; i < count; i++) {
        labels->items[i] = original->labels.items[i];
        labels->newest[labels->items[i].cell] = i;
    }
    labels->count = count;
    return true;
}

void fr_labels_destroy(Labels *labels, const fr_allocator *allocator) {
    fr_release(allocator, labels->items);
    fr_release(allocator, labels->newest);
}

bool fr_label_is_stale(const fr_search *search, uint32_t label, size_t count) {
    const Label *items = search->labels.items;
    for (uint32_t rival = search->labels.newest[items[label].cell]; rival != label; rival = items[rival].older) {
        if (rival < count && search->plan.label_rule->dominates(search, &items[rival], &items[label])) {
            return true;
        }
    }
    return false;
}

const Label *fr_best_label(const fr_search *search, fr_point cell) {
    const Label *items = search->labels.items;
    const fr_cell shown = fr_search_cell(search, cell);
    const uint32_t parent = fr_index_of(search->grid, shown.parent);
    uint32_t label = search->labels.newest[fr_index_of(search->grid, cell)];
    while (items[label].cost != shown.cost || items[items[label].parent].cell != parent) {
        label = items[label].older;
    }
    return &items[label];
}

// How a new way compares with the labels that its cell has.
typedef enum Merit { DOMINATED, WORTH_KEEPING, BEST_YET } Merit;

static Merit merit_of(const fr_search *search, const Label *way) {
    const Label *items = search->labels.items;
    Merit merit = way->cell == items[SOURCE_LABEL].cell ? DOMINATED : BEST_YET;
    for (uint32_t rival = way->older; rival != SOURCE_LABEL && merit != DOMINATED; rival = items[rival].older) {
        if (search->plan.label_rule->dominates(search, &items[rival], way)) {
            merit = DOMINATED;
        } else if (items[rival].cost < way->cost ||
                   (items[rival].cost == way->cost && items[rival].bends <= way->bends)) {
            merit = WORTH_KEEPING;
        }
    }
    return merit;
}

static void offer_label(fr_search *search, Method method, Place from, Place to, Label *way) {
    Labels *labels = &search->labels;
    const StepOffer offer = {from, to, fr_best_cost(&search->records, to.cell), way->cost};
    way->cell = to.cell;
    way->parent = labels->popped;
    way->older = offer.best == FR_BLOCKED ? SOURCE_LABEL : labels->newest[to.cell];
    const Merit merit = way->cost > search->plan.bound ? DOMINATED : merit_of(search, way);
    report(search, method, offer, FR_EVENT_EXAMINED, 0);
    if (merit == DOMINATED) {
        report(search, method, offer, FR_EVENT_REJECTED, why_not(search, offer));
        return;
    }
    if (!reserve_labels(search, labels->count + 1)) {
        search->progress.status = FR_OUT_OF_MEMORY;
        return;
    }
    labels->newest[to.cell] = (uint32_t)labels->count;
    labels->items[labels->count++] = *way;
    if (merit == BEST_YET) {
        remember(search, method, to.cell);
        report(search, method, offer, FR_EVENT_IMPROVED, 0);
        fr_records_improve(&search->records, to.cell, way->cost, fr_parent_link(from.cell, 0));
    }
    push(search, method, to, way->cost);
}

void fr_labels_offer(fr_search *search, bool traced, uint32_t cell, int direction, fr_cost total) {
    Method method = search->plan.method;
    method.traced = traced;
    const Label *popped = fr_popped_label(&search->labels);
    const Place here = {popped->cell, fr_point_of(search->grid, popped->cell)};
    const Place there = {cell, fr_point_of(search->grid, cell)};
    const LabelStep step = {cell, direction, total - popped->cost};
    Label ways[MOST_EXTENSIONS];
    const size_t count = search->plan.label_rule->extend(search, popped, step, ways);
    if (traced && !fr_search_reserve_trace(search, MOST_EXTENSIONS)) {
        return;
    }
    if (count == 0) {
        refuse(search, method, here, there, FR_REJECTED_TOO_FAR);
    }
    for (size_t i = 0; i < count && search->progress.status == FR_RUNNING; i++) {
        offer_label(search, method, here, there, &ways[i]);
    }
}
