#include "scenes/fields/last_repair.h"

#include "ui/grow.h"

#include <stdlib.h>
#include <string.h>

static bool clear_touched(TouchedCells *touched, const fr_grid *grid) {
    const size_t words = (size_t)fr_grid_width(grid) * (size_t)fr_grid_height(grid) / 64 + 1;
    touched->bits = touched->bits ? touched->bits : malloc(words * sizeof *touched->bits);
    if (!touched->bits) {
        return false;
    }
    memset(touched->bits, 0, words * sizeof *touched->bits);
    touched->width = fr_grid_width(grid);
    touched->height = fr_grid_height(grid);
    touched->count = 0;
    return true;
}

static bool add_touched(TouchedCells *touched, const fr_search *field) {
    const size_t count = fr_field_touched(field, NULL, 0);
    if (!GROW(touched->listed, touched->capacity, count + 1)) {
        return false;
    }
    fr_field_touched(field, touched->listed, count);
    for (size_t i = 0; i < count; i++) {
        const size_t index = (size_t)touched->listed[i].y * (size_t)touched->width + (size_t)touched->listed[i].x;
        touched->count += ~touched->bits[index / 64] >> index % 64 & 1;
        touched->bits[index / 64] |= UINT64_C(1) << index % 64;
    }
    return true;
}

static bool keep_before(LastRepair *repair, const fr_search *field) {
    return (repair->before || fr_search_create(fr_search_grid(field), &repair->before) == FR_OK) &&
           fr_search_copy(repair->before, field) == FR_OK;
}

void last_repair_ready(LastRepair *repair, const FieldJob *field, Ui *ui) {
    if (!repair->before && ui_claim_share(ui)) {
        keep_before(repair, field_shown(field));
    }
}

// On a small map each part of a stroke is repaired from the stroke's start, just as the timeline will replay it. On a
// large one that would fall ever further behind the brush, so the repairs add up.
void last_repair_begin(LastRepair *repair, FieldJob *field) {
    const fr_grid *grid = fr_search_grid(field_shown(field));
    const fr_search *from = NULL;
    if (!repair->goes_on) {
        from = field_shown(field);
        repair->exists = keep_before(repair, from);
    } else if (repair->exists && grid_is_small(grid)) {
        from = repair->before;
    }
    repair->goes_on = true;
    repair->exists = repair->exists && (!from || clear_touched(&repair->touched, grid));
    field_job_begin_repair(field, from);
}

// The library computes a field anew once much of it is in doubt, and on a large map marking all of it tells nothing.
void last_repair_finish(LastRepair *repair, const FieldJob *field) {
    const fr_search *search = field_shown(field);
    const bool is_partial =
        grid_is_small(fr_search_grid(search)) || fr_field_touched(search, NULL, 0) < field->reached / 2;
    repair->exists = repair->exists && is_partial && add_touched(&repair->touched, search);
}

bool last_repair_follow(LastRepair *repair, const fr_search *replayed, uint64_t key) {
    const bool is_known = key == repair->replayed_key;
    repair->replayed_key = key;
    return is_known ||
           (clear_touched(&repair->replayed, fr_search_grid(replayed)) && add_touched(&repair->replayed, replayed));
}

void last_repair_free(LastRepair *repair) {
    fr_search_destroy(repair->before);
    free(repair->touched.bits);
    free(repair->touched.listed);
    free(repair->replayed.bits);
    free(repair->replayed.listed);
    *repair = (LastRepair){0};
}
