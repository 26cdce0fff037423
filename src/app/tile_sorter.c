#include "app/tile_sorter.h"

#include "ui/grow.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const fr_import_info *sorter_info(const TileSorter *sorter) {
    return fr_import_describe(sorter->source->import);
}

void sorter_free(TileSorter *sorter) {
    artwork_destroy(sorter->source);
    free(sorter->picked);
    free(sorter->changes);
    free(sorter->sorted);
}

static bool remember_sorting(TileSorter *sorter) {
    const fr_import_info *info = sorter_info(sorter);
    if (!GROW(sorter->sorted, sorter->sorted_capacity, sorter->sorted_count + (size_t)info->kind_count)) {
        return false;
    }
    for (const fr_kind *kind = info->kinds; kind < info->kinds + info->kind_count; kind++) {
        SortedKind *sorted = &sorter->sorted[sorter->sorted_count++];
        snprintf(sorted->name, sizeof sorted->name, "%s", kind->name);
        sorted->assignment = (Assignment){kind->state, kind->terrain};
    }
    return true;
}

static bool recall_sorting(TileSorter *sorter) {
    const fr_import_info *info = sorter_info(sorter);
    for (int kind = 0; kind < info->kind_count; kind++) {
        size_t newest = sorter->sorted_count;
        while (newest > 0 && strcmp(sorter->sorted[newest - 1].name, info->kinds[kind].name) != 0) {
            newest--;
        }
        const Assignment *given = newest > 0 ? &sorter->sorted[newest - 1].assignment : NULL;
        if (given &&
            !fr_import_assign(sorter->source->import, &kind, 1, given->state, &given->terrain, &(fr_error){0})) {
            return false;
        }
    }
    return true;
}

bool sorter_start(TileSorter *sorter, Artwork *source, bool same_kinds) {
    sorter->sorted_count = same_kinds ? sorter->sorted_count : 0;
    const bool remembered = !same_kinds || remember_sorting(sorter);
    artwork_destroy(sorter->source);
    free(sorter->picked);
    sorter->source = source;
    sorter->change_count = 0;
    sorter->strokes = 0;
    sorter->picked = calloc((size_t)sorter_info(sorter)->kind_count, sizeof *sorter->picked);
    return remembered && sorter->picked && recall_sorting(sorter);
}

void sorter_unpick(TileSorter *sorter) {
    memset(sorter->picked, 0, (size_t)sorter_info(sorter)->kind_count * sizeof *sorter->picked);
}

static bool assign(TileSorter *sorter, Ui *ui, const int *kinds, int count, const Assignment *assignment) {
    fr_error error;
    const bool assigned =
        fr_import_assign(sorter->source->import, kinds, count, assignment->state, &assignment->terrain, &error);
    if (!assigned) {
        ui_complain(ui, "%s", error.text);
    }
    return assigned;
}

void sorter_assign(TileSorter *sorter, Ui *ui, const Assignment *assignment) {
    const fr_import_info *info = sorter_info(sorter);
    int *kinds = malloc((size_t)info->kind_count * sizeof *kinds);
    if (!kinds || !GROW(sorter->changes, sorter->change_capacity, sorter->change_count + (size_t)info->kind_count)) {
        ui_complain(ui, "%s", fr_status_text(FR_OUT_OF_MEMORY));
        free(kinds);
        return;
    }
    int count = 0;
    for (int kind = 0; kind < info->kind_count; kind++) {
        if (sorter->picked[kind]) {
            sorter->changes[sorter->change_count + (size_t)count] =
                (TileChange){kind, sorter->strokes, {info->kinds[kind].state, info->kinds[kind].terrain}};
            kinds[count++] = kind;
        }
    }
    if (count > 0 && assign(sorter, ui, kinds, count, assignment)) {
        sorter->change_count += (size_t)count;
        sorter->strokes++;
    }
    free(kinds);
}

void sorter_undo(TileSorter *sorter, Ui *ui) {
    enum { BATCH = 256 };
    sorter->strokes -= sorter->strokes > 0;
    // Each assignment passes over the whole map, so kinds that return to the same state go together.
    while (sorter->change_count > 0 && sorter->changes[sorter->change_count - 1].stroke == sorter->strokes) {
        const Assignment before = sorter->changes[sorter->change_count - 1].before;
        int kinds[BATCH];
        int count = 0;
        for (; count < BATCH && sorter->change_count > 0; sorter->change_count--) {
            const TileChange *change = &sorter->changes[sorter->change_count - 1];
            if (change->stroke != sorter->strokes || change->before.state != before.state ||
                (before.state == FR_KIND_MAPPED && strcmp(change->before.terrain.name, before.terrain.name) != 0)) {
                break;
            }
            kinds[count++] = change->kind;
        }
        assign(sorter, ui, kinds, count, &before);
    }
}
