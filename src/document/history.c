// Committing edits, and undoing them.
#include "document/check.h"
#include "document/document.h"
#include "document/text.h"

#include <stdlib.h>
#include <string.h>

static void drop_steps_from(fr_document *document, int first) {
    while (document->steps.count > first) {
        Step *step = &document->steps.items[--document->steps.count];
        fr_state_release(&step->state);
        fr_cells_release(&step->cells);
        free(step->runs.items);
    }
    if (document->saved > first) {
        document->saved = -1;
    }
}

// The step that the next edit will join, or NULL if it starts one.
static Step *open_step(const fr_document *document) {
    return document->extending ? &document->steps.items[document->done - 1] : NULL;
}

// The step for an edit that can no longer fail. Room for it must have been reserved.
static Step *take_step(fr_document *document) {
    if (!document->extending) {
        drop_steps_from(document, document->done);
        document->steps.items[document->steps.count++] = (Step){.state = fr_state_copy(&document->state)};
        document->done++;
        document->extending = document->groups > 0;
    }
    document->revision++;
    return &document->steps.items[document->done - 1];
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

static bool check_footings(const fr_document *document, const State *state, fr_error *error) {
    for (int i = 0; i < count_of(state, PART_UNITS); i++) {
        const Unit *unit = &units_of(state)[i];
        if (!fr_check_footing(state, unit, fr_grid_get(document->live->grid, unit->at), error)) {
            return false;
        }
    }
    return true;
}

bool fr_commit(fr_document *document, State *state, fr_error *error) {
    if (fr_state_equal(state, &document->state)) {
        fr_state_release(state);
        return true;
    }
    const bool ready = check_footings(document, state, error) && LIST_RESERVE(&document->steps, 1, error) &&
                       fr_live_reserve(document->live, &document->state, state, error);
    if (!ready) {
        fr_state_release(state);
        return false;
    }
    take_step(document);
    fr_live_update(document->live, &document->state, state);
    adopt_state(document, state);
    return true;
}

bool fr_commit_if(bool ready, fr_document *document, State *state, fr_error *error) {
    if (!ready) {
        fr_state_release(state);
    }
    return ready && fr_commit(document, state, error);
}

// Makes a step hold the whole map as it was when the step began, given the map as it is now.
static void keep_whole_map(Step *step, Cells *now) {
    for (int i = step->runs.count - 1; i >= 0; i--) {
        const Run run = step->runs.items[i];
        for (int x = run.x; x < run.x + run.length; x++) {
            cells_row(now, run.y)[x] = run.before;
        }
    }
    free(step->runs.items);
    step->runs = (Runs){0};
    step->cells = *now;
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
    Step *step = take_step(document);
    if (!already_kept) {
        keep_whole_map(step, &old);
    }
    adopt_live(document, live);
    adopt_state(document, state);
    return true;
}

static void paint_runs(fr_grid *grid, const Runs *runs, bool backward) {
    for (int i = 0; i < runs->count; i++) {
        const Run run = runs->items[backward ? runs->count - 1 - i : i];
        for (int x = run.x; x < run.x + run.length; x++) {
            fr_grid_set(grid, (fr_point){x, run.y}, backward ? run.before : run.after);
        }
    }
}

bool fr_commit_runs(fr_document *document, Runs *runs, fr_error *error) {
    Step *open = open_step(document);
    const bool ready = open ? LIST_RESERVE(&open->runs, runs->count, error) : LIST_RESERVE(&document->steps, 1, error);
    if (ready && runs->count > 0) {
        Step *step = take_step(document);
        paint_runs(document->live->grid, runs, false);
        if (!open) {
            step->runs = *runs;
            *runs = (Runs){0};
        }
        for (int i = 0; i < runs->count; i++) {
            step->runs.items[step->runs.count++] = runs->items[i];
        }
    }
    free(runs->items);
    return ready;
}

static bool cross_whole_map(fr_document *document, Step *step) {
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

static bool cross_runs(fr_document *document, const Step *step, bool backward) {
    if (!fr_live_reserve(document->live, &document->state, &step->state, NULL)) {
        return false;
    }
    // A step may add a terrain and paint with it, and the grid must have the terrain whenever a cell does.
    if (backward) {
        paint_runs(document->live->grid, &step->runs, true);
    }
    fr_live_update(document->live, &document->state, &step->state);
    if (!backward) {
        paint_runs(document->live->grid, &step->runs, false);
    }
    return true;
}

static bool cross_step(fr_document *document, bool backward) {
    document->groups = 0;
    document->extending = false;
    if (!(backward ? fr_document_can_undo(document) : fr_document_can_redo(document))) {
        return false;
    }
    Step *step = &document->steps.items[document->done - backward];
    if (!(step->cells.terrains ? cross_whole_map(document, step) : cross_runs(document, step, backward))) {
        return false;
    }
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
