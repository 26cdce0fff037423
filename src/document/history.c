// Committing edits, and undoing them.
#include "document/check.h"
#include "document/document.h"
#include "document/footprint.h"
#include "document/text.h"

#include <stdlib.h>
#include <string.h>

// Leaves the list its room.
static void release_patches(UndoStep *step) {
    while (step->patches.count > 0) {
        fr_patch_release(&step->patches.items[--step->patches.count]);
    }
    step->patch_bytes = 0;
}

static void release_step(fr_document *document, UndoStep *step) {
    fr_state_release(&step->state);
    fr_cells_release(&step->cells);
    release_patches(step);
    free(step->patches.items);
    free(step->settings.items);
    document->history_bytes -= step->total_bytes;
}

static void drop_steps_from(fr_document *document, int first) {
    while (document->steps.count > first) {
        release_step(document, &document->steps.items[--document->steps.count]);
    }
    if (document->saved > first) {
        document->saved = -1;
    }
}

// Drops a sixteenth more than it must, so that the list is not moved for every small edit.
static void drop_oldest_steps(fr_document *document) {
    const size_t wanted = document->history_limit - document->history_limit / 16;
    UndoStep *steps = document->steps.items;
    int dropped = 0;
    while (document->history_bytes > wanted && dropped < document->done - 1) {
        release_step(document, &steps[dropped++]);
    }
    document->steps.count -= dropped;
    memmove(steps, steps + dropped, (size_t)document->steps.count * sizeof *steps);
    document->done -= dropped;
    document->saved = document->saved >= dropped ? document->saved - dropped : -1;
}

// Ends an edit: counts what its step now holds, and keeps history within its limit.
static void weigh_step(fr_document *document, UndoStep *step) {
    document->history_bytes -= step->total_bytes;
    step->total_bytes = sizeof *step + (size_t)step->patches.capacity * sizeof(Patch) + step->patch_bytes +
                        (size_t)step->settings.capacity * sizeof(KeptSetting) +
                        fr_state_bytes_beyond(&step->state, &document->state) +
                        (size_t)step->cells.width * (size_t)step->cells.height * sizeof *step->cells.terrains;
    document->history_bytes += step->total_bytes;
    if (document->history_bytes > document->history_limit) {
        drop_oldest_steps(document);
    }
}

// The step that the next edit will join, or NULL if it starts one.
static UndoStep *open_step(const fr_document *document) {
    return document->extending ? &document->steps.items[document->done - 1] : NULL;
}

// The step for an edit that can no longer fail. Room for it must have been reserved.
static UndoStep *take_step(fr_document *document) {
    if (!document->extending) {
        drop_steps_from(document, document->done);
        document->steps.items[document->steps.count++] = (UndoStep){.state = fr_state_copy(&document->state)};
        document->done++;
        document->extending = document->groups > 0;
    }
    document->revision++;
    return &document->steps.items[document->done - 1];
}

typedef enum StepRoom { FOR_PATCH, FOR_SETTING } StepRoom;

// The same, with room for one more patch or setting. Without the memory it is NULL, and history is as it was.
static UndoStep *take_step_with_room(fr_document *document, StepRoom room, fr_error *error) {
    UndoStep first = {0};
    UndoStep *open = open_step(document);
    UndoStep *lists = open ? open : &first;
    if ((!open && !LIST_RESERVE(&document->steps, 1, error)) ||
        !(room == FOR_PATCH ? LIST_RESERVE(&lists->patches, 1, error) : LIST_RESERVE(&lists->settings, 1, error))) {
        return NULL;
    }
    UndoStep *step = take_step(document);
    step->patches = lists->patches;
    step->settings = lists->settings;
    return step;
}

static void adopt_state(fr_document *document, State *state) {
    fr_state_release(&document->state);
    document->state = *state;
    *state = (State){0};
}

static void adopt_live(fr_document *document, Live *live) {
    fr_live_destroy(document->live);
    document->live = live;
    document->grid_generation++;
}

// An edit of one unit has looked for others in its way already.
static bool has_type_grown(const State *from, const State *to) {
    bool grown = false;
    for (int i = 0; i < count_of(from, PART_TYPES) && i < count_of(to, PART_TYPES); i++) {
        grown |= size_of_type(to, i) > size_of_type(from, i);
    }
    return grown;
}

bool fr_commit(fr_document *document, State *state, fr_error *error) {
    if (fr_state_equal(state, &document->state)) {
        fr_state_release(state);
        return true;
    }
    const bool ready =
        fr_check_units(state, (Ground){.grid = document->live->grid}, has_type_grown(&document->state, state), error) &&
        LIST_RESERVE(&document->steps, 1, error) &&
        fr_live_begin_update(document->live, &document->state, state, error);
    if (!ready) {
        fr_state_release(state);
        return false;
    }
    UndoStep *step = take_step(document);
    fr_live_finish_update(document->live, &document->state, state);
    adopt_state(document, state);
    weigh_step(document, step);
    return true;
}

bool fr_commit_if(bool ready, fr_document *document, State *state, fr_error *error) {
    if (!ready) {
        fr_state_release(state);
    }
    return ready && fr_commit(document, state, error);
}

static void apply_patches(fr_grid *grid, const UndoStep *step, bool backward) {
    for (int i = 0; i < step->patches.count; i++) {
        fr_patch_apply(&step->patches.items[backward ? step->patches.count - 1 - i : i], grid, backward);
    }
}

// Turns the map as it is now into the map as it was when the step began.
static void revert_cells(const UndoStep *step, Cells *cells) {
    for (int i = step->patches.count - 1; i >= 0; i--) {
        fr_patch_revert_cells(&step->patches.items[i], cells);
    }
}

bool fr_commit_map(fr_document *document, State *state, Cells *cells, fr_error *error) {
    if (fr_state_equal(state, &document->state) && fr_cells_equal(cells, document->live->grid)) {
        fr_cells_release(cells);
        fr_state_release(state);
        return true;
    }
    const bool already_kept = open_step(document) && open_step(document)->cells.terrains;
    Cells old = {0};
    const bool ready = fr_check_map(state, cells, error) && LIST_RESERVE(&document->steps, 1, error) &&
                       (already_kept || fr_cells_from_grid(&old, document->live->grid, error));
    Live *live = ready ? fr_live_create(state, cells, error) : NULL;
    fr_cells_release(cells);
    if (!live) {
        fr_cells_release(&old);
        fr_state_release(state);
        return false;
    }
    UndoStep *step = take_step(document);
    if (!already_kept) {
        revert_cells(step, &old);
        release_patches(step);
        step->cells = old;
    }
    adopt_live(document, live);
    adopt_state(document, state);
    weigh_step(document, step);
    return true;
}

// The list must have room.
static void keep_patch(UndoStep *step, Patch *patch) {
    step->patch_bytes += fr_patch_bytes(patch);
    step->patches.items[step->patches.count++] = *patch;
    *patch = (Patch){0};
}

// However long a group goes on painting, its step stays in proportion to the map. Without the memory, this can wait.
static void merge_patches(UndoStep *step, const fr_grid *grid) {
    if (step->patches.count < 2 || step->patch_bytes < 8 * (size_t)fr_grid_width(grid) * (size_t)fr_grid_height(grid)) {
        return;
    }
    Cells before;
    Patch merged = {0};
    if (fr_cells_from_grid(&before, grid, NULL)) {
        revert_cells(step, &before);
        if (fr_patch_between(&merged, &before, grid, NULL)) {
            release_patches(step);
            keep_patch(step, &merged);
        }
    }
    fr_patch_release(&merged);
    fr_cells_release(&before);
}

bool fr_commit_patch(fr_document *document, Patch *patch, fr_error *error) {
    if (patch->before_count == 0) {
        return true;
    }
    UndoStep *step = take_step_with_room(document, FOR_PATCH, error);
    if (!step) {
        return false;
    }
    fr_patch_apply(patch, document->live->grid, false);
    if (!step->cells.terrains) {
        keep_patch(step, patch);
        merge_patches(step, document->live->grid);
    }
    weigh_step(document, step);
    return true;
}

bool fr_commit_setting(fr_document *document, int index, double value, fr_error *error) {
    Setting *setting = &document->settings.items[index];
    if (setting->value == value) {
        return true;
    }
    UndoStep *step = take_step_with_room(document, FOR_SETTING, error);
    if (!step) {
        return false;
    }
    step->settings.items[step->settings.count++] = (KeptSetting){index, setting->value};
    setting->value = value;
    weigh_step(document, step);
    return true;
}

// In order, since a step may change one setting several times.
static void cross_settings(fr_document *document, UndoStep *step, bool backward) {
    for (int i = 0; i < step->settings.count; i++) {
        KeptSetting *kept = &step->settings.items[backward ? step->settings.count - 1 - i : i];
        const double near_side = document->settings.items[kept->index].value;
        document->settings.items[kept->index].value = kept->value;
        kept->value = near_side;
    }
}

static bool cross_whole_map(fr_document *document, UndoStep *step) {
    Cells now;
    Live *live =
        fr_cells_from_grid(&now, document->live->grid, NULL) ? fr_live_create(&step->state, &step->cells, NULL) : NULL;
    if (!live) {
        fr_cells_release(&now);
        return false;
    }
    adopt_live(document, live);
    fr_cells_release(&step->cells);
    step->cells = now;
    return true;
}

static bool cross_patches(fr_document *document, const UndoStep *step, bool backward) {
    if (!fr_live_begin_update(document->live, &document->state, &step->state, NULL)) {
        return false;
    }
    // A step may add a terrain and paint with it, and the grid must have the terrain whenever a cell does.
    if (backward) {
        apply_patches(document->live->grid, step, true);
    }
    fr_live_finish_update(document->live, &document->state, &step->state);
    if (!backward) {
        apply_patches(document->live->grid, step, false);
    }
    return true;
}

static bool cross_step(fr_document *document, bool backward) {
    document->groups = 0;
    document->extending = false;
    if (!(backward ? fr_document_can_undo(document) : fr_document_can_redo(document))) {
        return false;
    }
    UndoStep *step = &document->steps.items[document->done - backward];
    if (!(step->cells.terrains ? cross_whole_map(document, step) : cross_patches(document, step, backward))) {
        return false;
    }
    cross_settings(document, step, backward);
    const State near_side = document->state;
    document->state = step->state;
    step->state = near_side;
    document->done += backward ? -1 : 1;
    document->revision++;
    return true;
}

bool fr_document_undo(fr_document *document) {
    return cross_step(document, true);
}

bool fr_document_redo(fr_document *document) {
    return cross_step(document, false);
}

bool fr_document_can_undo(const fr_document *document) {
    return document->done > 0;
}

bool fr_document_can_redo(const fr_document *document) {
    return document->done < document->steps.count;
}

size_t fr_document_history_bytes(const fr_document *document) {
    return document->history_bytes;
}

void fr_document_limit_history(fr_document *document, size_t bytes) {
    document->history_limit = bytes;
}

void fr_document_begin(fr_document *document) {
    document->groups++;
}

void fr_document_end(fr_document *document) {
    document->groups -= document->groups > 0;
    document->extending &= document->groups > 0;
}

void fr_document_cancel(fr_document *document) {
    if (document->extending && fr_document_undo(document)) {
        drop_steps_from(document, document->done);
    }
    document->groups = 0;
}

bool fr_document_unsaved(const fr_document *document) {
    return document->saved != document->done;
}

void fr_document_mark_saved(fr_document *document) {
    document->saved = document->done;
    document->extending = false;
}

void fr_document_mark_unsaved(fr_document *document) {
    document->saved = -1;
}

void fr_document_forget_history(fr_document *document) {
    drop_steps_from(document, 0);
    document->done = 0;
    fr_document_mark_saved(document);
}
