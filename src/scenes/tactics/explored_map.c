#include "scenes/tactics/explored_map.h"

#include <stdlib.h>

// The map's own terrains come after this one.
enum { UNEXPLORED };

static fr_status find_explored(ZoneCopy *explored, const fr_grid *grid, const fr_board *board, const fr_zone *visible,
                               const fr_zone *remembered) {
    if (!zone_blank(explored, (fr_zone){.width = fr_grid_width(grid), .height = fr_grid_height(grid)})) {
        return FR_OUT_OF_MEMORY;
    }
    fr_zone_merge(&explored->zone, visible);
    fr_zone_merge(&explored->zone, remembered);
    size_t count = 0;
    const fr_unit *units = fr_board_units(board, &count);
    for (size_t i = 0; i < count; i++) {
        FOR_COVERED_CELLS(units[i].at, unit_size(&units[i]), cell) {
            fr_zone_add(&explored->zone, cell);
        }
    }
    return FR_OK;
}

// It starts on a word of the zone, and on an even row, so that hexagons keep their neighbours.
static fr_zone crop_of(const fr_zone *explored) {
    const int words = (int)fr_zone_words(explored->width, 1);
    fr_point least = {explored->width, explored->height};
    fr_point end = {0, 0};
    for (int y = 0; y < explored->height; y++) {
        for (int i = 0; i < words; i++) {
            if (explored->words[y * words + i]) {
                least = (fr_point){least.x < 64 * i ? least.x : 64 * i, least.y < y ? least.y : y - y % 2};
                end = (fr_point){end.x > 64 * (i + 1) ? end.x : 64 * (i + 1), y + 1};
            }
        }
    }
    end.x = end.x < explored->width ? end.x : explored->width;
    return (fr_zone){least.x, least.y, end.x - least.x, end.y - least.y, NULL};
}

// By default every terrain is passable, so that any unit may stand where it does. Only the mover pays real costs.
static fr_status copy_cells(ExploredMap *map, const fr_grid *whole, const fr_zone *explored) {
    const fr_zone crop = crop_of(explored);
    int count = 0;
    const fr_terrain *own = fr_grid_terrains(whole, &count);
    fr_terrain *terrains = malloc((size_t)(count + 1) * sizeof *terrains);
    uint16_t *cells = calloc((size_t)crop.width * (size_t)crop.height + 1, sizeof *cells);
    fr_status status = FR_OUT_OF_MEMORY;
    map->origin = (fr_point){crop.left, crop.top};
    if (terrains && cells) {
        for (int i = 0; i <= count; i++) {
            terrains[i] = (fr_terrain){FR_COST_ONE, i == UNEXPLORED || own[i - 1].opaque};
        }
        for (int y = 0; y < crop.height; y++) {
            const uint16_t *row = fr_grid_row(whole, crop.top + y) + crop.left;
            const uint64_t *known = explored->words + fr_zone_words(explored->width, crop.top + y) + crop.left / 64;
            for (int x = 0; x < crop.width; x++) {
                cells[y * crop.width + x] = (uint16_t)(known[x / 64] >> x % 64 & 1 ? row[x] + 1 : UNEXPLORED);
            }
        }
        status = fr_grid_create(&(fr_grid_desc){crop.width, crop.height, terrains, count + 1, cells,
                                                fr_grid_rules(whole), .tiling = fr_grid_tiling(whole)},
                                &map->grid);
    }
    free(terrains);
    free(cells);
    return status;
}

static fr_status copy_passages(ExploredMap *map, const fr_grid *whole, const fr_zone *explored) {
    fr_status status = FR_OK;
    fr_barrier barrier;
    for (size_t cursor = 0; status == FR_OK && fr_grid_next_barrier(whole, &cursor, &barrier);) {
        const fr_barrier copy = {cell_within(barrier.from, map->origin), cell_within(barrier.to, map->origin),
                                 barrier.one_way};
        if ((fr_zone_has(explored, barrier.from) || fr_zone_has(explored, barrier.to)) &&
            fr_grid_contains(map->grid, copy.from) && fr_grid_contains(map->grid, copy.to)) {
            status = fr_grid_add_barrier(map->grid, copy);
        }
    }
    fr_link link;
    for (size_t cursor = 0; status == FR_OK && fr_grid_next_link(whole, &cursor, &link);) {
        if (fr_zone_has(explored, link.from) && fr_zone_has(explored, link.to)) {
            link.from = cell_within(link.from, map->origin);
            link.to = cell_within(link.to, map->origin);
            status = fr_grid_add_link(map->grid, link);
        }
    }
    return status;
}

static fr_status copy_mover(ExploredMap *map, const fr_document *document, const fr_range_query *mover) {
    const fr_profile *profile = mover->unit.type->profile;
    int count = 0;
    const fr_unit_def *defs = fr_document_unit_types(document, &count);
    const fr_unit_def *def = NULL;
    for (int i = 0; i < count; i++) {
        def = defs[i].type.profile == profile ? &defs[i] : def;
    }
    const fr_terrain_def *terrains = fr_document_terrains(document, &count);
    fr_cost *costs = malloc((size_t)(count + 1) * sizeof *costs);
    if (!costs) {
        return FR_OUT_OF_MEMORY;
    }
    costs[UNEXPLORED] = FR_BLOCKED;
    for (int i = 0; i < count; i++) {
        costs[i + 1] = def ? fr_unit_def_cost(def, &terrains[i]) : terrains[i].cost;
    }
    const fr_status status =
        fr_profile_create_for(map->grid, fr_profile_body(profile), costs, count + 1, map->profiles);
    free(costs);
    map->types[0] = *mover->unit.type;
    map->types[0].profile = map->profiles[0];
    map->mover = *mover;
    map->mover.unit = (fr_unit){map->types, mover->unit.team, cell_within(mover->unit.at, map->origin)};
    return status;
}

static fr_status copy_board(ExploredMap *map, const fr_board *board) {
    size_t count = 0;
    const fr_unit *units = fr_board_units(board, &count);
    fr_unit *copies = malloc((count + 1) * sizeof *copies);
    fr_status status = copies ? fr_board_create(map->grid, &map->board) : FR_OUT_OF_MEMORY;
    for (size_t i = 0; status == FR_OK && i < count; i++) {
        const int size = unit_size(&units[i]);
        if (size > 1 && !map->profiles[size]) {
            status = fr_profile_create_for(map->grid, (fr_body){.size = size}, NULL, 0, &map->profiles[size]);
            map->types[size].profile = map->profiles[size];
        }
        copies[i] = (fr_unit){&map->types[size], units[i].team, cell_within(units[i].at, map->origin)};
    }
    if (status == FR_OK) {
        fr_board_set_allies(map->board, fr_board_allies(board));
        status = fr_board_set(map->board, copies, count, NULL);
    }
    free(copies);
    map->mover.board = map->board;
    return status;
}

fr_status explored_map_make(ExploredMap *map, const Stage *stage, const fr_range_query *mover, const fr_zone *visible,
                            const fr_zone *remembered) {
    ZoneCopy explored = {0};
    fr_status status = find_explored(&explored, stage->grid, mover->board, visible, remembered);
    status = status == FR_OK ? copy_cells(map, stage->grid, &explored.zone) : status;
    status = status == FR_OK ? copy_passages(map, stage->grid, &explored.zone) : status;
    status = status == FR_OK ? copy_mover(map, stage->document, mover) : status;
    zone_free(&explored);
    return status == FR_OK ? copy_board(map, mover->board) : status;
}

void explored_map_free(ExploredMap *map) {
    fr_board_destroy(map->board);
    for (int i = 0; i < COUNT_OF(map->profiles); i++) {
        fr_profile_destroy(map->profiles[i]);
    }
    fr_grid_destroy(map->grid);
    *map = (ExploredMap){0};
}
