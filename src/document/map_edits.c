// Edits of the map's size, markers, rules and fog.
#include "document/check.h"
#include "document/document.h"
#include "document/footprint.h"
#include "document/passages.h"
#include "document/text.h"

static fr_point shifted(fr_point cell, fr_point shift) {
    return (fr_point){cell.x + shift.x, cell.y + shift.y};
}

static bool refit_units(State *state, const Cells *cells, fr_point shift, fr_error *error) {
    const int count = count_of(state, PART_UNITS);
    Unit *units = fr_state_rewrite(state, PART_UNITS, count, sizeof *units, error);
    if (!units) {
        return false;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Unit unit = units[i];
        unit.at = shifted(unit.at, shift);
        if (fr_check_can_stand(state, &unit, (Ground){.cells = cells}, NULL)) {
            units[kept++] = unit;
        }
    }
    state->parts[PART_UNITS]->count = kept;
    return true;
}

static bool refit_fog(State *state, int team, fr_zone old, const Cells *cells, fr_error *error) {
    fr_zone seen;
    fr_state_clear(state, fog_part(team));
    if (!fr_state_rewrite_fog(state, team, cells->width, cells->height, &seen, error)) {
        return false;
    }
    fr_zone_merge(&seen, &old);
    return true;
}

bool fr_state_refit(State *state, const fr_grid *old, const Cells *cells, fr_point shift, fr_error *error) {
    for (int i = FR_START; i <= FR_GOAL; i++) {
        const fr_point at = shifted(state->markers[i].at, shift);
        state->markers[i] = state->markers[i].placed && cells_contain(cells, at) ? (Marker){true, at} : (Marker){0};
    }
    State before = fr_state_copy(state);
    bool ready =
        fr_refit_passages(state, cells->width, cells->height, shift, error) && refit_units(state, cells, shift, error);
    for (int team = 0; ready && team < FR_MAX_TEAMS; team++) {
        fr_zone fog = fr_state_fog(&before, team, fr_grid_width(old), fr_grid_height(old));
        fog.left = shift.x;
        fog.top = shift.y;
        ready = !fog.words || refit_fog(state, team, fog, cells, error);
    }
    fr_state_release(&before);
    return ready;
}

bool fr_document_resize(fr_document *document, int width, int height, int terrain, fr_error *error) {
    const fr_grid *grid = document->live->grid;
    const int old_width = fr_grid_width(grid);
    Cells cells;
    if (!fr_check_terrain_index(document, terrain, error) || !fr_cells_create(&cells, width, height, error)) {
        return false;
    }
    for (int y = 0; y < height; y++) {
        const uint16_t *old = fr_grid_row(grid, y);
        for (int x = 0; x < width; x++) {
            cells_row(&cells, y)[x] = old && x < old_width ? old[x] : (uint16_t)terrain;
        }
    }
    State next = fr_state_copy(&document->state);
    if (!fr_state_refit(&next, grid, &cells, (fr_point){0, 0}, error)) {
        fr_state_release(&next);
        fr_cells_release(&cells);
        return false;
    }
    return fr_commit_map(document, &next, &cells, error);
}

bool fr_document_set_tiling(fr_document *document, fr_tiling tiling, fr_error *error) {
    Cells cells;
    if (tiling == document->state.tiling) {
        return true;
    }
    if (!fr_cells_from_grid(&cells, document->live->grid, error)) {
        return false;
    }
    State next = fr_state_copy(&document->state);
    fr_state_set_tiling(&next, tiling);
    return fr_commit_map(document, &next, &cells, error);
}

static bool put_marker(fr_document *document, fr_marker which, Marker marker, fr_error *error) {
    if ((unsigned)which > FR_GOAL) {
        return FAIL(error, "a marker is the start or the goal");
    }
    State next = fr_state_copy(&document->state);
    next.markers[which] = marker;
    return fr_commit(document, &next, error);
}

bool fr_document_set_marker(fr_document *document, fr_marker marker, fr_point cell, fr_error *error) {
    return fr_check_cell(document, cell, error) && put_marker(document, marker, (Marker){true, cell}, error);
}

bool fr_document_clear_marker(fr_document *document, fr_marker marker, fr_error *error) {
    return put_marker(document, marker, (Marker){0}, error);
}

bool fr_document_set_rules(fr_document *document, fr_rules rules, fr_error *error) {
    State next = fr_state_copy(&document->state);
    next.rules = rules;
    return fr_commit_if(fr_check_rules(&next, error), document, &next, error);
}

bool fr_document_set_zone_of_control(fr_document *document, bool on, fr_error *error) {
    State next = fr_state_copy(&document->state);
    next.zone_of_control = on;
    return fr_commit(document, &next, error);
}

static bool holds_unseen(const fr_document *document, int team, const fr_zone *zone) {
    const fr_zone seen = fr_document_fog(document, team);
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(zone, &cursor, &cell);) {
        if (!fr_zone_has(&seen, cell) && fr_grid_contains(document->live->grid, cell)) {
            return true;
        }
    }
    return false;
}

bool fr_document_reveal(fr_document *document, int team, const fr_zone *zone, fr_error *error) {
    if (!fr_check_team(team, error)) {
        return false;
    }
    if (!holds_unseen(document, team, zone)) {
        return true;
    }
    const fr_grid *grid = document->live->grid;
    State next = fr_state_copy(&document->state);
    fr_zone seen;
    const bool ready = fr_state_rewrite_fog(&next, team, fr_grid_width(grid), fr_grid_height(grid), &seen, error);
    if (ready) {
        fr_zone_merge(&seen, zone);
    }
    return fr_commit_if(ready, document, &next, error);
}

bool fr_document_forget_fog(fr_document *document, int team, fr_error *error) {
    if (!fr_check_team(team, error)) {
        return false;
    }
    State next = fr_state_copy(&document->state);
    fr_state_clear(&next, fog_part(team));
    return fr_commit(document, &next, error);
}
