// The danger zone: one range for each enemy, and a count of the attack zones over each cell.
//
// Counts have 16 bits and are packed four to a word, so that a long attack range is added four cells at a time.
#include "core/memory.h"
#include "core/tactics/range.h"
#include "core/tactics/tiles.h"
#include "core/tactics/unit_loop.h"

// The 16 words of 64 cells are two rows of a tile, which follow each other in memory.
enum { ROWS_FOR_64_CELLS = 16 / TILE_SIDE };
_Static_assert(FR_MAX_UNITS <= INT16_MAX, "a count must fit its bits");

struct fr_danger {
    fr_range *range;
    fr_board *without_lifted; // made by the first query that lifts a unit
    Tiles counts;
    fr_danger_query query;
    uint64_t board_revision;
    fr_point target; // a copy of the query's
    UnitLoop loop;
    size_t *threats;
    size_t threat_count, threat_capacity;
};

// Where the tiles hold the first word of the 64 cells that this one is among.
static fr_point words_of(fr_point cell) {
    return (fr_point){(cell.x >> 6) * TILE_SIDE, cell.y * ROWS_FOR_64_CELLS};
}

fr_status fr_danger_create(const fr_grid *grid, fr_danger **danger) {
    const fr_point size = words_of((fr_point){grid->width + 63, grid->height});
    *danger = fr_allocate(&grid->allocator, 1, sizeof **danger);
    if (*danger && fr_tiles_create(&(*danger)->counts, &grid->allocator, size.x, size.y) &&
        fr_range_create(grid, &(*danger)->range) == FR_OK) {
        (*danger)->loop.state = FR_NOT_BEGUN;
        return FR_OK;
    }
    fr_danger_destroy(*danger);
    *danger = NULL;
    return FR_OUT_OF_MEMORY;
}

void fr_danger_destroy(fr_danger *danger) {
    if (danger) {
        fr_range_destroy(danger->range);
        fr_board_destroy(danger->without_lifted);
        fr_release(&danger->counts.allocator, danger->threats);
        fr_tiles_destroy(&danger->counts);
        fr_release(&danger->counts.allocator, danger);
    }
}

static fr_status lift(fr_danger *danger, const fr_danger_query *query) {
    const fr_unit *unit = query->lifted;
    if (unit->team != query->team || fr_board_team_at(query->board, unit->at) != query->team) {
        return FR_NO_UNIT;
    }
    fr_status status = danger->without_lifted ? FR_OK : fr_board_create(query->board->grid, &danger->without_lifted);
    return status == FR_OK ? fr_board_copy_moved(danger->without_lifted, query->board, unit->at, NULL) : status;
}

static fr_status check_danger_query(const fr_grid *grid, const fr_danger_query *query) {
    if (!query->board || query->board->grid != grid || (!query->target && query->target_size != 0)) {
        return FR_BAD_ARGUMENT;
    }
    if (!is_team(query->team)) {
        return FR_BAD_TEAM;
    }
    return query->target ? fr_check_target(grid, *query->target, query->target_size) : FR_OK;
}

static fr_status reserve_threats(fr_danger *danger, size_t count) {
    size_t *threats =
        fr_reserve(&danger->counts.allocator, danger->threats, &danger->threat_capacity, count + 1, sizeof *threats);
    danger->threats = threats ? threats : danger->threats;
    return threats ? FR_OK : FR_OUT_OF_MEMORY;
}

fr_status fr_danger_begin(fr_danger *danger, const fr_danger_query *query) {
    const fr_grid *grid = danger->range->grid;
    fr_tiles_clear(&danger->counts);
    danger->loop.state = FR_NOT_BEGUN;
    danger->threat_count = 0;
    fr_status status = check_danger_query(grid, query);
    status = status == FR_OK ? reserve_threats(danger, query->board->count) : status;
    status = status == FR_OK && query->lifted ? lift(danger, query) : status;
    if (status == FR_OK) {
        danger->query = *query;
        danger->query.target_size = greatest(query->target_size, 1);
        danger->target = query->target ? *query->target : (fr_point){0, 0};
        danger->board_revision = query->board->revision;
        danger->loop = (UnitLoop){.state = FR_RUNNING,
                                  .units = query->board->units,
                                  .count = query->board->count,
                                  .team = query->team,
                                  .allies = query->board->allies,
                                  .enemies = true,
                                  .grid = grid,
                                  .revision = grid->revision};
    }
    return status;
}

// Adds 1 for each bit, of which there is at least one.
static void count_cells(int64_t *words, uint64_t cells) {
    for (int i = fr_lowest_bit(cells) / 4, last = fr_highest_bit(cells) / 4; i <= last; i++) {
        // The product holds the four bits four times over, 15 bits apart, which puts each at the foot of its count.
        words[i] += (int64_t)((cells >> 4 * i & 15) * UINT64_C(0x200040008001) & UINT64_C(0x1000100010001));
    }
}

static fr_status count_zone(Tiles *counts, const fr_zone *zone) {
    const int shift = zone->left & 63;
    const int stride = zone_stride(zone);
    for (int y = zone->top; y < zone->top + zone->height; y++) {
        const uint64_t *row = zone_row(zone, y);
        uint64_t spill = 0;
        for (int i = 0; i < stride || spill != 0; i++) {
            const uint64_t word = i < stride ? row[i] : 0;
            const uint64_t cells = word << shift | spill;
            spill = word >> 1 >> (63 - shift);
            if (cells == 0) {
                continue;
            }
            int64_t *words = tiles_write(counts, words_of((fr_point){zone->left + 64 * i, y}));
            if (!words) {
                return FR_OUT_OF_MEMORY;
            }
            count_cells(words, cells);
        }
    }
    return FR_OK;
}

// Whether an enemy is too far from the target to hit it, whatever lies between. No step of a move or of an attack's
// range covers more than one row and one column.
static bool is_too_far(const fr_danger *danger, const fr_unit *unit) {
    const int apart = greatest(abs(unit->at.x - danger->target.x), abs(unit->at.y - danger->target.y));
    const int steps = unit->type->fires_in_place ? 0 : fr_most_steps(danger->loop.grid, unit);
    return apart - steps - FR_MAX_BODY_SIZE >= unit->type->attack_max;
}

static bool holds_target(const fr_danger *danger, const fr_zone *attacks) {
    const int size = danger->query.target_size;
    bool holds = !danger->query.target;
    for (int i = 0; !holds && i < size * size; i++) {
        holds = fr_zone_has(attacks, fr_covered_cell(danger->target, size, i));
    }
    return holds;
}

static fr_status count_enemy(void *owner, const fr_unit *unit, bool begin, uint64_t *budget) {
    fr_danger *danger = owner;
    if (begin && danger->query.target && is_too_far(danger, unit)) {
        return FR_OK;
    }
    const fr_range_query query = {.unit = *unit,
                                  .board = danger->query.lifted ? danger->without_lifted : danger->query.board,
                                  .zone_of_control = danger->query.zone_of_control};
    fr_status status = begin ? fr_range_begin(danger->range, &query) : FR_OK;
    status = status == FR_OK ? fr_range_spend(danger->range, budget) : status;
    const fr_zone *attacks = fr_range_attacks(danger->range);
    if (status != FR_OK || !holds_target(danger, attacks)) {
        return status;
    }
    danger->threats[danger->threat_count++] = danger->loop.next;
    return count_zone(&danger->counts, attacks);
}

fr_status fr_danger_advance(fr_danger *danger, uint64_t expansions) {
    if (danger->loop.state != FR_RUNNING) {
        return danger->loop.state;
    }
    if (danger->query.board->revision != danger->board_revision) {
        danger->loop.state = FR_NOT_BEGUN;
        return FR_BOARD_CHANGED;
    }
    return fr_unit_loop_advance(&danger->loop, expansions, count_enemy, danger);
}

fr_status fr_danger_find(fr_danger *danger, const fr_danger_query *query) {
    fr_status status = fr_danger_begin(danger, query);
    return status == FR_OK ? fr_danger_advance(danger, UINT64_MAX) : status;
}

int fr_danger_at(const fr_danger *danger, fr_point cell) {
    const bool known = danger->loop.state == FR_OK && fr_on_grid(danger->range->grid, cell);
    const int64_t *words = known ? tiles_find(&danger->counts, words_of(cell)) : NULL;
    return words ? (uint16_t)(words[(cell.x & 63) / 4] >> 16 * (cell.x & 3)) : 0;
}

const size_t *fr_danger_threats(const fr_danger *danger, size_t *count) {
    *count = danger->loop.state == FR_OK ? danger->threat_count : 0;
    return danger->threats;
}
