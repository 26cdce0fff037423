// Fog of war: the views of a team's units and its allies, merged.
#include "core/memory.h"
#include "core/sight/sight.h"
#include "core/tactics/board.h"

typedef struct OwnedFog {
    fr_fog fog;
    fr_allocator allocator;
    uint64_t words[];
} OwnedFog;

fr_status fr_fog_create(const fr_grid *grid, fr_fog **fog) {
    const size_t words = fr_zone_words(grid->width, grid->height);
    OwnedFog *owned = fr_allocate(&grid->allocator, 1, sizeof *owned + 2 * words * sizeof *owned->words);
    *fog = (fr_fog *)owned;
    if (!owned) {
        return FR_OUT_OF_MEMORY;
    }
    owned->allocator = grid->allocator;
    owned->fog.visible = (fr_zone){0, 0, grid->width, grid->height, owned->words};
    owned->fog.seen = (fr_zone){0, 0, grid->width, grid->height, owned->words + words};
    return FR_OK;
}

void fr_fog_destroy(fr_fog *fog) {
    if (fog) {
        fr_release(&((OwnedFog *)fog)->allocator, fog);
    }
}

static bool has_cells(const fr_zone *zone) {
    return zone->width > 0 && zone->height > 0;
}

static bool is_fog(const fr_fog *fog) {
    const fr_zone *visible = &fog->visible;
    const fr_zone *seen = &fog->seen;
    if (!has_cells(visible) || !visible->words) {
        return false;
    }
    if (!has_cells(seen)) {
        return !seen->words;
    }
    return seen->words && seen->words != visible->words && zone_covers(visible, (fr_point){seen->left, seen->top}) &&
           zone_covers(visible, (fr_point){seen->left + seen->width - 1, seen->top + seen->height - 1});
}

static fr_status add_view(fr_sight *sight, const fr_fog_query *query, const fr_unit *unit, fr_zone *visible) {
    if (!unit->type) {
        return FR_BAD_ARGUMENT;
    }
    const int size = size_of_unit(unit);
    fr_sight *spare = NULL;
    fr_status status = size > 1 && fr_is_hex(sight->grid->tiling) ? FR_NOT_ON_HEXAGONS : fr_sight_spare(sight, &spare);
    for (int i = 0; status == FR_OK && i < size * size; i++) {
        const fr_point viewer = fr_covered_cell(unit->at, size, i);
        status = fr_sight_find(spare, &(fr_sight_query){viewer, unit->type->vision, query->algorithm, query->shape});
        fr_zone_merge(visible, fr_sight_zone(spare));
    }
    return status;
}

fr_status fr_fog_update(fr_sight *sight, const fr_fog_query *query, const fr_fog *fog) {
    if (!is_fog(fog)) {
        return FR_BAD_FOG;
    }
    fr_zone visible = fog->visible;
    fr_zone seen = fog->seen;
    fr_zone_clear(&visible);
    fr_status status = !is_team(query->team)               ? FR_BAD_TEAM
                       : query->count > 0 && !query->units ? FR_BAD_ARGUMENT
                                                           : FR_OK;
    for (size_t i = 0; status == FR_OK && i < query->count; i++) {
        if (fr_allied(&query->allies, query->team, query->units[i].team)) {
            status = add_view(sight, query, &query->units[i], &visible);
        }
    }
    if (status == FR_OK) {
        fr_zone_merge(&seen, &visible);
    } else {
        fr_zone_clear(&visible);
    }
    return status;
}
