#include "core/grid.h"

#include "core/memory.h"

#include <string.h>

static const fr_terrain ground_and_wall[] = {{.cost = FR_COST_ONE}, {.cost = FR_BLOCKED, .opaque = true}};

static fr_status check_terrains(const fr_terrain *terrains, int count) {
    if (!terrains || count < 1 || count > FR_MAX_TERRAINS) {
        return FR_BAD_TERRAIN;
    }
    for (int i = 0; i < count; i++) {
        if (!fr_is_terrain_cost(terrains[i].cost)) {
            return FR_BAD_COST;
        }
    }
    return FR_OK;
}

static fr_status check_rules(fr_tiling tiling, fr_rules rules) {
    if ((unsigned)tiling > FR_TILING_HEX_EVEN_Q || (unsigned)rules.diagonal > FR_DIAGONAL_SQRT2 ||
        (unsigned)rules.corners > FR_CORNERS_SQUEEZE || (unsigned)rules.reach > FR_REACH_CIRCLE) {
        return FR_BAD_ARGUMENT;
    }
    const bool needs_squares = rules.diagonal != FR_DIAGONAL_NONE || rules.reach != FR_REACH_DIAMOND;
    return fr_is_hex(tiling) && needs_squares ? FR_NOT_ON_HEXAGONS : FR_OK;
}

static uint16_t *row_of(const fr_grid *grid, int y) {
    return grid->cells + fr_index_of(grid, (fr_point){0, y});
}

void fr_grid_fill_bits(const fr_grid *grid, BitMap *map, const bool *flags, fr_point first, fr_point end) {
    first = (fr_point){first.x / 64 * 64, first.y / 64 * 64};
    end = (fr_point){least((end.x + 63) / 64 * 64, grid->width), least((end.y + 63) / 64 * 64, grid->height)};
    fr_bitmap_fill(map, first, end, row_of(grid, 0), grid->stride, flags);
}

static void fill_opaque(fr_grid *grid) {
    bool opaque[FR_MAX_TERRAINS];
    for (int i = 0; i < grid->terrain_count; i++) {
        opaque[i] = grid->terrains[i].opaque;
    }
    fr_grid_fill_bits(grid, &grid->opaque, opaque, (fr_point){0, 0}, (fr_point){grid->width, grid->height});
}

static fr_status copy_cells(fr_grid *grid, const uint16_t *cells) {
    if (!cells) {
        grid->terrain_cells[0] = (uint32_t)(grid->width * grid->height);
        return FR_OK;
    }
    for (int y = 0; y < grid->height; y++, cells += grid->width) {
        for (int x = 0; x < grid->width; x++) {
            if (cells[x] >= grid->terrain_count) {
                return FR_BAD_TERRAIN;
            }
            grid->terrain_cells[cells[x]]++;
        }
        memcpy(row_of(grid, y), cells, (size_t)grid->width * sizeof *cells);
    }
    return FR_OK;
}

// Rows a power of two apart would compete for the same few places in the processor's cache.
static uint32_t choose_stride(int width) {
    const uint32_t stride = (uint32_t)width + 2;
    return (stride + 8) % 128 < 16 ? stride + 24 : stride;
}

static void fill_direction_tables(fr_grid *grid) {
    DirectionSets *sets = &grid->direction_sets;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        grid->offsets[direction] = fr_dy[direction] * (ptrdiff_t)grid->stride + fr_dx[direction];
        for (int set = 0; set < 256; set++) {
            if (set >> direction & 1) {
                sets->members[set][sets->count[set]++] = (uint8_t)direction;
            }
        }
    }
    fr_fill_pruning(&grid->pruning, grid->rules, grid->offsets);
}

static fr_status build(fr_grid *grid, const fr_grid_desc *desc) {
    grid->allocator = desc->allocator;
    grid->width = desc->width;
    grid->height = desc->height;
    grid->rules = desc->rules;
    grid->tiling = desc->tiling;
    grid->stride = choose_stride(desc->width);
    grid->reciprocal = (UINT64_C(1) << RECIPROCAL_BITS) / grid->stride + 1;
    grid->size = (size_t)grid->stride * (size_t)(desc->height + 2);
    fill_direction_tables(grid);
    grid->terrain_count = desc->terrains ? desc->terrain_count : 2;
    memcpy(grid->terrains, desc->terrains ? desc->terrains : ground_and_wall,
           (size_t)grid->terrain_count * sizeof(fr_terrain));
    grid->cells = fr_allocate(&grid->allocator, grid->size, sizeof *grid->cells);
    if (!grid->cells || !fr_bitmap_create(&grid->opaque, &grid->allocator, grid->width, grid->height)) {
        return FR_OUT_OF_MEMORY;
    }
    const fr_status status = copy_cells(grid, desc->cells);
    if (status != FR_OK) {
        return status;
    }
    fill_opaque(grid);
    fr_profile *defaults = NULL;
    return fr_profile_create(grid, NULL, 0, &defaults);
}

fr_status fr_grid_create(const fr_grid_desc *desc, fr_grid **grid) {
    *grid = NULL;
    if (desc->width < 1 || desc->width > FR_MAX_SIDE || desc->height < 1 || desc->height > FR_MAX_SIDE) {
        return FR_BAD_SIZE;
    }
    const bool by_default = !desc->terrains && (desc->terrain_count == 0 || desc->terrain_count == 2);
    fr_status status = check_rules(desc->tiling, desc->rules);
    status = status != FR_OK || by_default ? status : check_terrains(desc->terrains, desc->terrain_count);
    if (status != FR_OK) {
        return status;
    }
    fr_grid *made = fr_allocate(&desc->allocator, 1, sizeof *made);
    status = made ? build(made, desc) : FR_OUT_OF_MEMORY;
    if (status == FR_OK) {
        *grid = made;
    } else {
        fr_grid_destroy(made);
    }
    return status;
}

void fr_grid_destroy(fr_grid *grid) {
    if (!grid) {
        return;
    }
    for (fr_profile *profile = grid->defaults; profile; profile = profile->next) {
        profile->grid = NULL;
    }
    fr_profile_destroy(grid->defaults);
    fr_bitmap_destroy(&grid->opaque, &grid->allocator);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        fr_release(&grid->allocator, grid->barriers.barred[direction].words);
    }
    fr_release(&grid->allocator, grid->links.ends);
    fr_release(&grid->allocator, grid->links.cells.words);
    fr_release(&grid->allocator, grid->cells);
    fr_release(&grid->allocator, grid);
}

int fr_grid_width(const fr_grid *grid) {
    return grid->width;
}

int fr_grid_height(const fr_grid *grid) {
    return grid->height;
}

bool fr_grid_contains(const fr_grid *grid, fr_point cell) {
    return fr_on_grid(grid, cell);
}

int fr_grid_get(const fr_grid *grid, fr_point cell) {
    return fr_on_grid(grid, cell) ? grid->cells[fr_index_of(grid, cell)] : -1;
}

const uint16_t *fr_grid_row(const fr_grid *grid, int y) {
    return fr_on_grid(grid, (fr_point){0, y}) ? row_of(grid, y) : NULL;
}

const fr_terrain *fr_grid_terrains(const fr_grid *grid, int *count) {
    if (count) {
        *count = grid->terrain_count;
    }
    return grid->terrains;
}

fr_rules fr_grid_rules(const fr_grid *grid) {
    return grid->rules;
}

fr_tiling fr_grid_tiling(const fr_grid *grid) {
    return grid->tiling;
}

uint64_t fr_grid_revision(const fr_grid *grid) {
    return grid->revision;
}

fr_cost fr_grid_cost(const fr_grid *grid, const fr_profile *profile, fr_point cell) {
    profile = fr_profile_or_default(grid, profile);
    if (!fr_on_grid(grid, cell) || profile->grid != grid) {
        return FR_BLOCKED;
    }
    const int terrain = profile->cells[fr_index_of(grid, cell)];
    return profile->open[terrain] ? profile->step[0][terrain] : FR_BLOCKED;
}

fr_status fr_grid_set(fr_grid *grid, fr_point cell, int terrain) {
    const int old = fr_grid_get(grid, cell);
    if (old < 0) {
        return FR_OFF_MAP;
    }
    if (terrain < 0 || terrain >= grid->terrain_count) {
        return FR_BAD_TERRAIN;
    }
    if (terrain == old) {
        return FR_OK;
    }
    grid->cells[fr_index_of(grid, cell)] = (uint16_t)terrain;
    grid->terrain_cells[old]--;
    grid->terrain_cells[terrain]++;
    fr_note_map_edit(grid);
    fr_bitmap_set(&grid->opaque, cell, grid->terrains[terrain].opaque);
    for (fr_profile *profile = grid->defaults; profile; profile = profile->next) {
        fr_profile_repaint(profile, cell, old, terrain);
    }
    return FR_OK;
}

static void refresh_profiles(fr_grid *grid, bool rules_changed) {
    fr_note_map_edit(grid);
    for (fr_profile *profile = grid->defaults; profile; profile = profile->next) {
        fr_profile_refresh(profile, rules_changed);
    }
}

fr_status fr_grid_set_terrains(fr_grid *grid, const fr_terrain *terrains, int count) {
    const fr_status status = check_terrains(terrains, count);
    if (status != FR_OK) {
        return status;
    }
    bool changed = count != grid->terrain_count;
    bool sight_changed = false;
    for (int i = 0; i < grid->terrain_count; i++) {
        if (i < count) {
            const bool turned = terrains[i].opaque != grid->terrains[i].opaque;
            changed |= turned || terrains[i].cost != grid->terrains[i].cost;
            sight_changed |= turned && grid->terrain_cells[i] > 0;
        } else if (grid->terrain_cells[i] > 0) {
            return FR_BAD_TERRAIN;
        }
    }
    if (changed) {
        memmove(grid->terrains, terrains, (size_t)count * sizeof *terrains);
        grid->terrain_count = count;
        refresh_profiles(grid, false);
    }
    if (sight_changed) {
        fill_opaque(grid);
    }
    return FR_OK;
}

fr_status fr_grid_set_rules(fr_grid *grid, fr_rules rules) {
    const fr_status status = check_rules(grid->tiling, rules);
    if (status != FR_OK) {
        return status;
    }
    if (rules.diagonal != grid->rules.diagonal || rules.corners != grid->rules.corners) {
        grid->rules = rules;
        fr_fill_pruning(&grid->pruning, rules, grid->offsets);
        refresh_profiles(grid, true);
    } else if (rules.reach != grid->rules.reach) {
        grid->rules = rules;
        fr_note_map_edit(grid); // no step changes, so profiles and preparations hold
    }
    return FR_OK;
}
