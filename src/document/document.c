#include "document/document.h"

#include "document/check.h"
#include "document/footprint.h"
#include "document/passages.h"
#include "document/presets.h"
#include "document/text.h"
#include "frontier/prepare.h"

#include <stdlib.h>
#include <string.h>

fr_document *fr_document_assemble(State *state, Cells *cells, fr_error *error) {
    Live *live = fr_check_map(state, cells, error) ? fr_live_create(state, cells, error) : NULL;
    fr_cells_release(cells);
    fr_document *document = live ? calloc(1, sizeof *document) : NULL;
    if (!document) {
        if (live) {
            fr_error_no_memory(error);
        }
        fr_live_destroy(live);
        fr_state_release(state);
        return NULL;
    }
    document->state = *state;
    document->live = live;
    document->history_limit = FR_HISTORY_LIMIT;
    *state = (State){0};
    return document;
}

fr_document *fr_document_create(int width, int height, fr_error *error) {
    State state = {0};
    Cells cells;
    fr_terrain_def *terrains = fr_state_rewrite(&state, PART_TERRAINS, FR_STANDARD_TERRAINS, sizeof *terrains, error);
    if (!terrains || !fr_state_set_default_types(&state, error) || !fr_cells_create(&cells, width, height, error)) {
        fr_state_release(&state);
        return NULL;
    }
    memcpy(terrains, fr_standard_terrains(), FR_STANDARD_TERRAINS * sizeof *terrains);
    return fr_document_assemble(&state, &cells, error);
}

bool fr_snapshot_take(Snapshot *snapshot, const fr_document *document, fr_error *error) {
    *snapshot = (Snapshot){0};
    if (!LIST_RESERVE(&snapshot->settings, document->settings.count, error) ||
        !fr_cells_from_grid(&snapshot->cells, document->live->grid, error)) {
        free(snapshot->settings.items);
        *snapshot = (Snapshot){0};
        return false;
    }
    snapshot->state = fr_state_copy(&document->state);
    for (int i = 0; i < document->settings.count; i++) {
        snapshot->settings.items[snapshot->settings.count++] = document->settings.items[i];
    }
    memcpy(snapshot->scene, document->scene, sizeof snapshot->scene);
    return true;
}

fr_document *fr_snapshot_assemble(Snapshot *snapshot, fr_error *error) {
    fr_document *document = fr_document_assemble(&snapshot->state, &snapshot->cells, error);
    if (document) {
        document->settings = snapshot->settings;
        memcpy(document->scene, snapshot->scene, sizeof document->scene);
    } else {
        free(snapshot->settings.items);
    }
    *snapshot = (Snapshot){0};
    return document;
}

fr_document *fr_document_clone(const fr_document *document, fr_error *error) {
    Snapshot snapshot;
    return fr_snapshot_take(&snapshot, document, error) ? fr_snapshot_assemble(&snapshot, error) : NULL;
}

void fr_document_destroy(fr_document *document) {
    if (!document) {
        return;
    }
    fr_document_forget_history(document);
    fr_state_release(&document->state);
    fr_live_destroy(document->live);
    free(document->steps.items);
    free(document->settings.items);
    free(document->path);
    free(document);
}

const fr_grid *fr_document_grid(const fr_document *document) {
    return document->live->grid;
}

uint64_t fr_document_grid_generation(const fr_document *document) {
    return document->grid_generation;
}

uint64_t fr_document_revision(const fr_document *document) {
    return document->revision;
}

fr_status fr_document_prepare(fr_document *document, const fr_profile *profile, uint64_t visits) {
    Live *live = document->live;
    for (int i = 0; profile && i < LIVE_PROFILES; i++) {
        if (live->profiles[i] == profile) {
            return fr_grid_prepare_some(live->grid, live->profiles[i], visits);
        }
    }
    return profile ? FR_BAD_ARGUMENT : fr_grid_prepare_some(live->grid, NULL, visits);
}

static void tell_count(const fr_document *document, Part part, int *count) {
    if (count) {
        *count = count_of(&document->state, part);
    }
}

const fr_terrain_def *fr_document_terrains(const fr_document *document, int *count) {
    tell_count(document, PART_TERRAINS, count);
    return terrains_of(&document->state);
}

int fr_document_find_terrain(const fr_document *document, const char *name) {
    return fr_state_find_terrain(&document->state, name);
}

bool fr_document_marker(const fr_document *document, fr_marker marker, fr_point *cell) {
    if ((unsigned)marker > FR_GOAL || !document->state.markers[marker].placed) {
        return false;
    }
    *cell = document->state.markers[marker].at;
    return true;
}

bool fr_document_zone_of_control(const fr_document *document) {
    return document->state.zone_of_control;
}

const fr_unit_def *fr_document_unit_types(const fr_document *document, int *count) {
    tell_count(document, PART_TYPES, count);
    return document->live->types;
}

int fr_document_find_unit_type(const fr_document *document, const char *name) {
    return fr_state_find_type(&document->state, name);
}

const fr_unit *fr_document_units(const fr_document *document, int *count) {
    tell_count(document, PART_UNITS, count);
    return document->live->units;
}

int fr_document_type_of_unit(const fr_document *document, int unit) {
    return unit >= 0 && unit < count_of(&document->state, PART_UNITS) ? units_of(&document->state)[unit].type : -1;
}

int fr_document_unit_at(const fr_document *document, fr_point cell) {
    const Unit *units = units_of(&document->state);
    for (int i = 0; i < count_of(&document->state, PART_UNITS); i++) {
        if (fr_footprint_covers(&document->state, &units[i], cell)) {
            return i;
        }
    }
    return -1;
}

bool fr_document_unit_moved(const fr_document *document, int unit) {
    return fr_document_type_of_unit(document, unit) >= 0 && units_of(&document->state)[unit].moved;
}

int fr_document_turn(const fr_document *document) {
    return document->state.turn;
}

fr_zone fr_document_fog(const fr_document *document, int team) {
    const fr_grid *grid = document->live->grid;
    return fr_state_fog(&document->state, team, fr_grid_width(grid), fr_grid_height(grid));
}

bool fr_document_seen(const fr_document *document, int team, fr_point cell) {
    const fr_zone fog = fr_document_fog(document, team);
    return fr_zone_has(&fog, cell);
}

const fr_map_source *fr_document_source(const fr_document *document) {
    const Source *source = source_of(&document->state);
    return source ? &source->described : NULL;
}

bool fr_document_painted(const fr_document *document) {
    const Source *source = source_of(&document->state);
    const uint64_t beyond_cells = source ? source->checksum - fr_checksum_cells(document->live->grid) : 0;
    return beyond_cells != 0 && beyond_cells != fr_checksum_barriers(&document->state);
}

const char *fr_document_path(const fr_document *document) {
    return document->path;
}

bool fr_check_terrain_index(const fr_document *document, int terrain, fr_error *error) {
    return (terrain >= 0 && terrain < count_of(&document->state, PART_TERRAINS)) ||
           FAIL(error, "there is no terrain %d", terrain);
}

bool fr_check_cell(const fr_document *document, fr_point cell, fr_error *error) {
    return fr_grid_contains(document->live->grid, cell) || FAIL(error, "(%d, %d) is off the map", cell.x, cell.y);
}
