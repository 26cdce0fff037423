#include "formats/build.h"

#include "document/document.h"
#include "document/passages.h"
#include "document/presets.h"
#include "document/text.h"
#include "formats/barriers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Builder {
    const fr_import *import;
    fr_terrain_def *terrains;     // with room for two more for each kind
    bool in_use[FR_MAX_TERRAINS]; // by some kind, so that its cost must stay as it is
    int terrain_count;
    Names *terrain_names;
    uint16_t *terrain_of_kind;
    const fr_kind **by_cost;
    fr_error *error;
} Builder;

static bool refuse_undecided(const fr_import *import, fr_error *error) {
    enum { MOST = 16 };
    int count = 0;
    fr_error_set(error, import->suspects > 0 ? "nothing says whether these are walls:" : "no cost is known for");
    fr_error_classify(error, import->suspects > 0 ? FR_ERROR_SUSPECTS : FR_ERROR_UNKNOWN_KINDS);
    for (int i = 0; i < import->kinds.count; i++) {
        const fr_kind *kind = &import->kinds.items[i];
        if ((import->suspects > 0 ? kind->is_suspect : kind->waiting > 0) && count++ < MOST) {
            fr_error_append(error, "%s \"%.40s\"", count > 1 ? "," : "", kind->name);
            if (import->facts.items[i].doubt && count == 1) {
                fr_error_append(error, " (%.160s)", import->facts.items[i].doubt);
            }
        }
    }
    if (count > MOST) {
        fr_error_append(error, " and %d more", count - MOST);
    }
    return false;
}

static bool alike(const fr_terrain_def *a, const fr_terrain_def *b) {
    return a->cost == b->cost && a->opaque == b->opaque;
}

static bool append_terrain(Builder *builder, const fr_terrain_def *terrain) {
    if (builder->terrain_count == FR_MAX_TERRAINS) {
        return FAIL_AS(builder->error, FR_ERROR_LIMIT, "the map has more than %d terrains", FR_MAX_TERRAINS);
    }
    builder->terrains[builder->terrain_count] = *terrain;
    return fr_names_put(&builder->terrain_names, terrain->name, builder->terrain_count++, builder->error);
}

// Finds or adds a terrain. A namesake of another cost is re-costed if no kind needs it; otherwise this one is numbered.
static bool place_terrain(Builder *builder, const fr_terrain_def *wanted, uint16_t *result) {
    fr_terrain_def terrain = *wanted;
    char stem[FR_NAME_SIZE - 16];
    fr_copy_text(stem, sizeof stem, wanted->name);
    int index = fr_names_find(builder->terrain_names, terrain.name);
    for (int number = 2; index >= 0 && builder->in_use[index] && !alike(&builder->terrains[index], wanted); number++) {
        snprintf(terrain.name, sizeof terrain.name, "%s (%d)", stem, number);
        index = fr_names_find(builder->terrain_names, terrain.name);
    }
    if (index < 0) {
        index = builder->terrain_count;
        if (!append_terrain(builder, &terrain)) {
            return false;
        }
    }
    builder->terrains[index].cost = wanted->cost;
    builder->terrains[index].opaque = wanted->opaque;
    builder->in_use[index] = true;
    *result = (uint16_t)index;
    return true;
}

static int compare_costs(const void *first, const void *second) {
    const fr_kind *a = *(const fr_kind *const *)first;
    const fr_kind *b = *(const fr_kind *const *)second;
    if (a->terrain.cost != b->terrain.cost) {
        return a->terrain.cost < b->terrain.cost ? -1 : 1;
    }
    return a < b ? -1 : a > b;
}

static bool place_mapped_kinds(Builder *builder) {
    const fr_kind *kinds = builder->import->kinds.items;
    size_t count = 0;
    for (int i = 0; i < builder->import->kinds.count; i++) {
        if (kinds[i].state == FR_KIND_MAPPED) {
            builder->by_cost[count++] = &kinds[i];
            const int namesake = fr_names_find(builder->terrain_names, kinds[i].terrain.name);
            if (namesake >= 0 && alike(&builder->terrains[namesake], &kinds[i].terrain)) {
                builder->in_use[namesake] = true;
            }
        }
    }
    qsort(builder->by_cost, count, sizeof(const fr_kind *), compare_costs);
    for (size_t i = 0; i < count; i++) {
        const fr_kind *kind = builder->by_cost[i];
        if (!place_terrain(builder, &kind->terrain, &builder->terrain_of_kind[kind - kinds])) {
            return false;
        }
    }
    return true;
}

// Unknown kinds take the terrain of "*", but one that the file calls opaque still blocks sight.
static fr_terrain_def terrain_of(const fr_import *import, int kind) {
    if (import->kinds.items[kind].state == FR_KIND_MAPPED) {
        return import->kinds.items[kind].terrain;
    }
    const fr_terrain_def *rest = &import->kinds.items[FR_REST_KIND].terrain;
    const bool darker = import->facts.items[kind].given.opaque && !rest->opaque;
    return darker ? fr_terrain_for_cost((fr_terrain){rest->cost, true}) : *rest;
}

static bool place_other_kinds(Builder *builder) {
    const fr_import *import = builder->import;
    const fr_kind *kinds = import->kinds.items;
    for (int i = 0; kinds[FR_REST_KIND].state == FR_KIND_MAPPED && i < import->kinds.count; i++) {
        if (kinds[i].state == FR_KIND_UNKNOWN || (i == FR_EMPTY_KIND && kinds[i].state == FR_KIND_IGNORED)) {
            const fr_terrain_def terrain = terrain_of(import, i);
            if (!place_terrain(builder, &terrain, &builder->terrain_of_kind[i])) {
                return false;
            }
        }
    }
    return true;
}

// Where a cell's terrain is in terrain_of_kind, whose second half is for cells that something makes opaque.
static size_t slot_of(const fr_import *import, size_t cell) {
    const bool is_darkened = import->cover.has_opaque && (import->cover.cells[cell] & COVER_OPAQUE);
    return (size_t)fr_import_decide(import, cell) + (is_darkened ? (size_t)import->kinds.count : 0);
}

static bool place_darkened_kinds(Builder *builder) {
    const fr_import *import = builder->import;
    const size_t kinds = (size_t)import->kinds.count;
    uint16_t *darkened = builder->terrain_of_kind + kinds;
    memset(darkened, 0xff, kinds * sizeof *darkened);
    const size_t area = import->cover.has_opaque ? (size_t)import->width * (size_t)import->height : 0;
    for (size_t cell = 0; cell < area; cell++) {
        const size_t slot = slot_of(import, cell);
        if (slot < kinds || darkened[slot - kinds] != UINT16_MAX) {
            continue;
        }
        const fr_terrain_def clear = terrain_of(import, (int)(slot - kinds));
        const fr_terrain_def dark = fr_terrain_for_cost((fr_terrain){clear.cost, true});
        darkened[slot - kinds] = builder->terrain_of_kind[slot - kinds];
        if (clear.cost != 0 && !clear.opaque && !place_terrain(builder, &dark, &darkened[slot - kinds])) {
            return false;
        }
    }
    return true;
}

static bool build_terrains(Builder *builder, State *state) {
    for (int i = 0; i < count_of(state, PART_TERRAINS); i++) {
        if (!append_terrain(builder, &terrains_of(state)[i])) {
            return false;
        }
    }
    if (!place_mapped_kinds(builder) || !place_other_kinds(builder) || !place_darkened_kinds(builder)) {
        return false;
    }
    fr_settle_symbols(builder->terrains, builder->terrain_count);
    void *terrains =
        fr_state_rewrite(state, PART_TERRAINS, builder->terrain_count, sizeof(fr_terrain_def), builder->error);
    return terrains && memcpy(terrains, builder->terrains, (size_t)builder->terrain_count * sizeof(fr_terrain_def));
}

uint16_t *fr_import_place_terrains(const fr_import *import, State *state, fr_error *error) {
    const size_t kinds = (size_t)import->kinds.count;
    Builder builder = {.import = import,
                       .terrains = calloc((size_t)count_of(state, PART_TERRAINS) + 2 * kinds, sizeof(fr_terrain_def)),
                       .terrain_of_kind = calloc(2 * kinds, sizeof(uint16_t)),
                       .by_cost = calloc(kinds, sizeof(const fr_kind *)),
                       .error = error};
    const bool placed = ((builder.terrains && builder.terrain_of_kind && builder.by_cost) || FAIL_MEMORY(error)) &&
                        build_terrains(&builder, state);
    json_decref(builder.terrain_names);
    free(builder.by_cost);
    free(builder.terrains);
    if (!placed) {
        free(builder.terrain_of_kind);
    }
    return placed ? builder.terrain_of_kind : NULL;
}

uint64_t fr_import_fill_cells(const fr_import *import, const uint16_t *terrain_of_kind, const Cells *cells) {
    uint64_t checksum = 0;
    size_t cell = 0;
    for (int y = 0; y < cells->height; y++) {
        uint16_t *row = cells_row(cells, y);
        for (int x = 0; x < cells->width; x++) {
            row[x] = terrain_of_kind[slot_of(import, cell++)];
        }
        checksum = fr_checksum_row(checksum, row, cells->width);
    }
    return checksum;
}

bool fr_import_record_source(const fr_import *import, const uint16_t *terrain_of_kind, State *state, Source source,
                             fr_error *error) {
    fr_mapping *mapping = calloc((size_t)import->kinds.count, sizeof *mapping);
    if (!mapping) {
        return FAIL_MEMORY(error);
    }
    source.described = (fr_map_source){import->path, import->layer, import->level, mapping, 0, import->numbers};
    for (int i = 0; i < import->kinds.count; i++) {
        const fr_kind *kind = &import->kinds.items[i];
        const fr_terrain given = import->facts.items[i].given;
        if (kind->state != FR_KIND_UNKNOWN) {
            const char *terrain = kind->state == FR_KIND_MAPPED ? terrains_of(state)[terrain_of_kind[i]].name : NULL;
            mapping[source.described.mapping_count++] =
                (fr_mapping){kind->name, terrain, given.cost != 0 ? given : (fr_terrain){0}};
        }
    }
    const bool recorded = !import->path || fr_state_set_source(state, &source, error);
    free(mapping);
    return recorded;
}

static Source source_with(const fr_import *import, uint64_t checksum) {
    return (Source){.origin = import->origin, .checksum = checksum, .revised = import->revised};
}

bool fr_import_lay_out(const fr_import *import, State *state, Cells *cells, fr_error *error) {
    if (import->asks_numbers) {
        return FAIL_AS(error, FR_ERROR_NUMBERS,
                       "its numbers are whole and all above 10, so they could be costs or tile IDs");
    }
    if (!import->info.is_settled) {
        return refuse_undecided(import, error);
    }
    if (import->tiling != FR_TILING_SQUARE) {
        fr_state_set_tiling(state, import->tiling);
    }
    uint16_t *terrain_of_kind = fr_import_place_terrains(import, state, error);
    const bool built =
        terrain_of_kind && fr_import_place_barriers(import, state, error) &&
        fr_cells_create(cells, import->width, import->height, error) &&
        fr_import_record_source(
            import, terrain_of_kind, state,
            source_with(import, fr_import_fill_cells(import, terrain_of_kind, cells) + fr_checksum_barriers(state)),
            error);
    free(terrain_of_kind);
    return built;
}

fr_document *fr_import_build(const fr_import *import, fr_error *error) {
    State state = fr_state_copy(&import->base);
    Cells cells = {0};
    fr_import_find_markers(import, state.markers);
    const bool ready = fr_import_lay_out(import, &state, &cells, error) && fr_import_place_units(import, &state, error);
    fr_document *document = ready ? fr_document_assemble(&state, &cells, error) : NULL;
    fr_state_release(&state);
    fr_cells_release(&cells);
    if (!document) {
        fr_error_locate(error, "%s", import->name);
    }
    return document;
}

// A document needs a terrain for its cell, though nothing is sorted yet.
static bool provide_terrain(State *state, fr_error *error) {
    if (count_of(state, PART_TERRAINS) > 0) {
        return true;
    }
    fr_terrain_def *terrain = fr_state_rewrite(state, PART_TERRAINS, 1, sizeof *terrain, error);
    return terrain && memcpy(terrain, &fr_standard_terrains()[FR_GROUND], sizeof *terrain);
}

fr_document *fr_import_draft(const fr_import *import, bool with_mapping, fr_error *error) {
    State state = fr_state_copy(&import->base);
    Cells cells = {0};
    memset(state.markers, 0, sizeof state.markers);
    uint16_t *terrain_of_kind = with_mapping ? fr_import_place_terrains(import, &state, error) : NULL;
    const bool ready = (!with_mapping || (terrain_of_kind && fr_import_record_source(import, terrain_of_kind, &state,
                                                                                     source_with(import, 0), error))) &&
                       provide_terrain(&state, error) && fr_cells_create(&cells, 1, 1, error);
    fr_document *draft = ready ? fr_document_assemble(&state, &cells, error) : NULL;
    free(terrain_of_kind);
    fr_state_release(&state);
    fr_cells_release(&cells);
    return draft;
}
