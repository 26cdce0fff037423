#include "document/state.h"

#include "document/check.h"
#include "document/text.h"

#include <stdlib.h>
#include <string.h>

static Block *create_block(int count, size_t size, fr_error *error) {
    Block *block = calloc(1, sizeof *block + size);
    if (!block) {
        fr_error_no_memory(error);
        return NULL;
    }
    atomic_init(&block->users, 1);
    block->count = count;
    block->bytes = sizeof *block + size;
    return block;
}

static void replace(State *state, Part part, Block *block) {
    Block *old = state->parts[part];
    state->parts[part] = block;
    if (old && atomic_fetch_sub(&old->users, 1) == 1) {
        free(old);
    }
}

State fr_state_copy(const State *state) {
    for (int part = 0; part < PART_COUNT; part++) {
        if (state->parts[part]) {
            atomic_fetch_add(&state->parts[part]->users, 1);
        }
    }
    return *state;
}

void fr_state_clear(State *state, Part part) {
    replace(state, part, NULL);
}

void fr_state_release(State *state) {
    for (int part = 0; part < PART_COUNT; part++) {
        fr_state_clear(state, (Part)part);
    }
}

size_t fr_state_bytes_beyond(const State *state, const State *other) {
    size_t bytes = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        bytes += state->parts[part] && state->parts[part] != other->parts[part] ? state->parts[part]->bytes : 0;
    }
    return bytes;
}

void *fr_state_rewrite(State *state, Part part, int count, size_t item_size, fr_error *error) {
    Block *block = create_block(count, (size_t)count * item_size, error);
    if (!block) {
        return NULL;
    }
    const int kept = count < count_of(state, part) ? count : count_of(state, part);
    memcpy(block->items, items_of(state, part), (size_t)kept * item_size);
    replace(state, part, block);
    return block->items;
}

bool fr_state_set_types(State *state, const fr_unit_def *types, int count, fr_error *error) {
    if (!fr_check_types(types, count, error)) {
        return false;
    }
    size_t size = (size_t)count * sizeof *types;
    for (int i = 0; i < count; i++) {
        size += (size_t)types[i].cost_count * sizeof(fr_cost_entry);
    }
    Block *block = create_block(count, size, error);
    if (!block) {
        return false;
    }
    fr_unit_def *copies = (void *)block->items;
    fr_cost_entry *entries = (void *)(copies + count);
    for (int i = 0; i < count; i++) {
        copies[i] = types[i];
        copies[i].type.profile = NULL;
        copies[i].body.size += copies[i].body.size == 0;
        copies[i].costs = entries;
        for (int j = 0; j < types[i].cost_count; j++) {
            *entries++ = types[i].costs[j];
        }
    }
    replace(state, PART_TYPES, block);
    return true;
}

static size_t size_of_text(const char *text) {
    return text ? strlen(text) + 1 : 0;
}

static const char *pack_text(char **room, const char *text) {
    if (!text) {
        return NULL;
    }
    const char *copy = memcpy(*room, text, size_of_text(text));
    *room += size_of_text(text);
    return copy;
}

bool fr_state_set_source(State *state, const Source *source, fr_error *error) {
    const fr_map_source *from = &source->described;
    size_t size = sizeof *source + size_of_text(from->path) + size_of_text(from->layer) + size_of_text(from->level);
    for (int i = 0; i < from->mapping_count; i++) {
        size += sizeof(fr_mapping) + size_of_text(from->mapping[i].kind) + size_of_text(from->mapping[i].terrain);
    }
    Block *block = create_block(1, size, error);
    if (!block) {
        return false;
    }
    Source *copy = (void *)block->items;
    fr_mapping *mapping = (void *)(copy + 1);
    char *room = (char *)(mapping + from->mapping_count);
    *copy = *source;
    copy->described.path = pack_text(&room, from->path);
    copy->described.layer = pack_text(&room, from->layer);
    copy->described.level = pack_text(&room, from->level);
    copy->described.mapping = mapping;
    for (int i = 0; i < from->mapping_count; i++) {
        mapping[i] = from->mapping[i];
        mapping[i].kind = pack_text(&room, mapping[i].kind);
        mapping[i].terrain = pack_text(&room, mapping[i].terrain);
    }
    replace(state, PART_SOURCE, block);
    return true;
}

bool fr_state_rewrite_fog(State *state, int team, int width, int height, fr_zone *zone, fr_error *error) {
    const int words = (int)fr_zone_words(width, height);
    *zone = (fr_zone){0, 0, width, height, fr_state_rewrite(state, fog_part(team), words, sizeof(uint64_t), error)};
    return zone->words != NULL;
}

fr_zone fr_state_fog(const State *state, int team, int width, int height) {
    Block *block = team >= 0 && team < FR_MAX_TEAMS ? state->parts[PART_FOG + team] : NULL;
    return block ? (fr_zone){0, 0, width, height, (void *)block->items} : (fr_zone){0};
}

int fr_state_find_terrain(const State *state, const char *name) {
    for (int i = 0; i < count_of(state, PART_TERRAINS); i++) {
        if (strcmp(terrains_of(state)[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

int fr_state_find_type(const State *state, const char *name) {
    for (int i = 0; i < count_of(state, PART_TYPES); i++) {
        if (strcmp(types_of(state)[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

bool fr_state_admits(const State *state, int type, int terrain) {
    return fr_unit_def_cost(&types_of(state)[type], &terrains_of(state)[terrain]) != FR_BLOCKED;
}

void fr_state_set_tiling(State *state, fr_tiling tiling) {
    state->tiling = tiling;
    if (tiling != FR_TILING_SQUARE) {
        state->rules = (fr_rules){.corners = state->rules.corners};
    }
}

bool fr_cells_create(Cells *cells, int64_t width, int64_t height, fr_error *error) {
    *cells = (Cells){0};
    if (!fr_check_size(width, height, error)) {
        return false;
    }
    *cells = (Cells){(int)width, (int)height, calloc((size_t)(width * height), sizeof(uint16_t))};
    return cells->terrains || FAIL_MEMORY(error);
}

bool fr_cells_from_grid(Cells *cells, const fr_grid *grid, fr_error *error) {
    if (!fr_cells_create(cells, fr_grid_width(grid), fr_grid_height(grid), error)) {
        return false;
    }
    for (int y = 0; y < cells->height; y++) {
        memcpy(cells_row(cells, y), fr_grid_row(grid, y), (size_t)cells->width * sizeof(uint16_t));
    }
    return true;
}

void fr_cells_release(Cells *cells) {
    free(cells->terrains);
    *cells = (Cells){0};
}
