// The life cycle of a field of view, and its results.
#include "core/sight/sight.h"

#include "core/memory.h"

#include <stdlib.h>

// Past this, every shape holds the whole of any map.
#define MAX_RADIUS (2 * FR_MAX_SIDE)

// Columns are turned into rows this many at a time, so there are spare ones after the last.
enum { BLOCK = 8 };

fr_status fr_sight_create(const fr_grid *grid, fr_sight **sight) {
    *sight = fr_allocate(&grid->allocator, 1, sizeof **sight);
    if (!*sight) {
        return FR_OUT_OF_MEMORY;
    }
    **sight = (fr_sight){.grid = grid, .allocator = grid->allocator, .state = FR_NOT_BEGUN};
    return FR_OK;
}

fr_status fr_sight_spare(fr_sight *sight, fr_sight **spare) {
    const fr_status status = sight->spare ? FR_OK : fr_sight_create(sight->grid, &sight->spare);
    *spare = sight->spare;
    return status;
}

void fr_sight_destroy(fr_sight *sight) {
    for (fr_sight *spare; sight; sight = spare) {
        spare = sight->spare;
        fr_zone_release(&sight->rows, &sight->allocator);
        fr_zone_release(&sight->columns, &sight->allocator);
        fr_release(&sight->allocator, sight->extents);
        fr_release(&sight->allocator, sight->beams);
        fr_release(&sight->allocator, sight->sextants.beams);
        fr_release(&sight->allocator, sight->reciprocals);
        fr_release(&sight->allocator, sight);
    }
}

static bool in_shape(fr_shape shape, int64_t radius, int64_t across, int64_t down) {
    if (across > radius || down > radius) {
        return false;
    }
    if (shape == FR_SHAPE_CIRCLE) {
        return across * across + down * down <= radius * radius;
    }
    return shape == FR_SHAPE_SQUARE || across + down <= radius;
}

bool fr_sight_in_radius(const fr_sight_query *query, fr_point cell) {
    return (unsigned)query->shape <= FR_SHAPE_SQUARE &&
           in_shape(query->shape, query->radius, llabs((int64_t)cell.x - query->viewer.x),
                    llabs((int64_t)cell.y - query->viewer.y));
}

bool fr_sight_reaches(const fr_sight *sight, fr_point cell) {
    const fr_tiling tiling = sight->grid->tiling;
    return fr_is_hex(tiling) ? fr_hex_distance(tiling, sight->query.viewer, cell) <= sight->query.radius
                             : fr_sight_in_radius(&sight->query, cell);
}

static bool prepare_reciprocals(fr_sight *sight, size_t count) {
    size_t known = sight->reciprocal_count;
    Fixed *reciprocals =
        fr_reserve(&sight->allocator, sight->reciprocals, &sight->reciprocal_count, count, sizeof(Fixed));
    if (!reciprocals) {
        return false;
    }
    for (size_t run = known > 0 ? known : 1; run < sight->reciprocal_count; run++) {
        reciprocals[run] = FIXED_ONE / (Fixed)run;
    }
    sight->reciprocals = reciprocals;
    return true;
}

// Measures the shape, and makes room for the beams.
static bool prepare_shape(fr_sight *sight, int radius, fr_shape shape) {
    if (sight->extent_count > 0 && sight->extent_radius == radius && sight->extent_shape == shape) {
        return true;
    }
    int count = least(radius, greatest(sight->grid->width, sight->grid->height)) + 1;
    // Two beams of a quadrant are parted by at least a cell's shadow, so there are fewer of them than its row has
    // cells.
    size_t most_beams = (2 * (size_t)count + 1) * QUADRANTS * 2;
    Beam *beams = fr_reserve(&sight->allocator, sight->beams, &sight->beam_capacity, most_beams, sizeof *beams);
    if (!beams) {
        return false;
    }
    sight->beams = beams;
    if (!prepare_reciprocals(sight, 2 * (size_t)count)) {
        return false;
    }
    int *extents = fr_reserve(&sight->allocator, sight->extents, &sight->extent_capacity, (size_t)count, sizeof(int));
    if (!extents) {
        return false;
    }
    int column = least(radius, count);
    for (int depth = 0; depth < count; depth++) {
        while (!in_shape(shape, radius, column, depth)) {
            column--;
        }
        extents[depth] = least(column, depth);
    }
    sight->extents = extents;
    sight->extent_count = count;
    sight->extent_radius = radius;
    sight->extent_shape = shape;
    return true;
}

static fr_status check_sight_query(const fr_grid *grid, const fr_sight_query *query) {
    if ((unsigned)query->algorithm > FR_SIGHT_BRESENHAM || (unsigned)query->shape > FR_SHAPE_SQUARE) {
        return FR_BAD_ARGUMENT;
    }
    if (fr_is_hex(grid->tiling) && (query->algorithm != FR_SIGHT_SYMMETRIC || query->shape != FR_SHAPE_CIRCLE)) {
        return FR_NOT_ON_HEXAGONS;
    }
    if (query->radius < 0) {
        return FR_BAD_RADIUS;
    }
    return fr_on_grid(grid, query->viewer) ? FR_OK : FR_OFF_MAP;
}

// Empties a result, starting it far enough to the left that the viewer falls on bit AXIS.
static bool reset_around(fr_sight *sight, OwnedZone *result, fr_point viewer, fr_point first, fr_point last) {
    first.x -= (AXIS - (viewer.x - first.x)) & 63;
    return fr_zone_reset(result, &sight->allocator, first, last);
}

static fr_status prepare(fr_sight *sight, const fr_sight_query *query) {
    int radius = least(query->radius, MAX_RADIUS);
    fr_point viewer = query->viewer;
    fr_point first = {greatest(viewer.x - radius, 0), greatest(viewer.y - radius, 0)};
    fr_point last = {least(viewer.x + radius, sight->grid->width - 1),
                     least(viewer.y + radius, sight->grid->height - 1)};
    if (!prepare_shape(sight, radius, query->shape) || !reset_around(sight, &sight->rows, viewer, first, last) ||
        !reset_around(sight, &sight->columns, transposed(viewer), transposed(first),
                      (fr_point){last.y, last.x + BLOCK})) {
        return FR_OUT_OF_MEMORY;
    }
    zone_set(&sight->rows.zone, viewer);
    sight->query = *query;
    sight->first = first;
    sight->last = last;
    sight->map_revision = sight->grid->map_revision;
    if (fr_is_hex(sight->grid->tiling)) {
        return fr_sight_begin_sextants(sight) ? FR_OK : FR_OUT_OF_MEMORY;
    }
    fr_sight_begin_sweep(sight);
    sight->target = (fr_point){first.x - 1, first.y};
    return FR_OK;
}

static void forget_view(fr_sight *sight) {
    sight->state = FR_NOT_BEGUN;
    empty_zone(&sight->rows);
    empty_zone(&sight->columns);
}

fr_status fr_sight_begin(fr_sight *sight, const fr_sight_query *query) {
    fr_status status = check_sight_query(sight->grid, query);
    if (status == FR_OK) {
        status = prepare(sight, query);
    }
    sight->counts = (fr_sight_counts){0};
    sight->steps_in_rows = 0;
    sight->state = FR_RUNNING;
    if (status != FR_OK) {
        forget_view(sight);
    }
    return status;
}

static fr_status take_steps(fr_sight *sight, uint64_t steps, fr_sight_event *event) {
    static bool (*const algorithms[])(fr_sight *, uint64_t, fr_sight_event *) = {
        [FR_SIGHT_SYMMETRIC] = fr_sight_symmetric,
        [FR_SIGHT_RECURSIVE] = fr_sight_recursive,
        [FR_SIGHT_BRESENHAM] = fr_sight_bresenham,
    };
    if (sight->state != FR_RUNNING) {
        return sight->state;
    }
    if (sight->map_revision != sight->grid->map_revision) {
        return FR_GRID_CHANGED;
    }
    if (!(fr_is_hex(sight->grid->tiling) ? fr_sight_sextants : algorithms[sight->query.algorithm])(sight, steps,
                                                                                                   event)) {
        sight->state = FR_OK;
    }
    return sight->state;
}

fr_status fr_sight_next(fr_sight *sight, fr_sight_event *event) {
    bool was_running = sight->state == FR_RUNNING;
    fr_status status = take_steps(sight, 1, event);
    if (was_running && status == FR_OK) {
        *event = (fr_sight_event){.kind = FR_SIGHT_DONE};
        return FR_RUNNING;
    }
    return status;
}

fr_status fr_sight_advance(fr_sight *sight, uint64_t steps) {
    return take_steps(sight, steps, NULL);
}

fr_status fr_sight_run(fr_sight *sight) {
    return take_steps(sight, UINT64_MAX, NULL);
}

fr_status fr_sight_find(fr_sight *sight, const fr_sight_query *query) {
    fr_status status = fr_sight_begin(sight, query);
    return status == FR_OK ? fr_sight_run(sight) : status;
}

fr_status fr_sight_test(fr_sight *sight, const fr_sight_query *query, fr_point cell, bool *visible) {
    fr_sight *spare = NULL;
    fr_status status = fr_sight_spare(sight, &spare);
    status = status == FR_OK ? fr_sight_begin(spare, query) : status;
    *visible = status == FR_OK && fr_on_grid(sight->grid, cell) && fr_sight_reaches(spare, cell);
    if (*visible && query->algorithm == FR_SIGHT_BRESENHAM) {
        *visible = !fr_sight_line_wall(sight->grid, query->viewer, cell, &(fr_point){0}, &(int){0});
    } else if (*visible) {
        (fr_is_hex(sight->grid->tiling) ? fr_sight_aim_sextants : fr_sight_aim_sweep)(spare, cell);
        status = fr_sight_run(spare);
        *visible = fr_sight_sees(spare, cell);
    }
    return status;
}

bool fr_sight_sees(const fr_sight *sight, fr_point cell) {
    if (!zone_covers(&sight->rows.zone, cell) || cell.x < sight->first.x) {
        return false;
    }
    bool in_rows = zone_get(&sight->rows.zone, cell);
    bool in_columns = zone_get(&sight->columns.zone, transposed(cell));
    return in_rows || in_columns;
}

// Turns eight words over, as eight blocks of 8 by 8 bits: bit j of a byte of word i becomes bit i of that byte of word
// j.
FR_INLINE void transpose_blocks(uint64_t words[BLOCK]) {
    static const uint64_t masks[] = {UINT64_C(0x5555555555555555), UINT64_C(0x3333333333333333),
                                     UINT64_C(0x0f0f0f0f0f0f0f0f)};
    FR_UNROLL
    for (int stage = 0; stage < 3; stage++) {
        const int apart = 1 << stage;
        FR_UNROLL
        for (int i = 0; i < BLOCK; i++) {
            if (!(i & apart)) {
                const uint64_t differing = (words[i] >> apart ^ words[i + apart]) & masks[stage];
                words[i] ^= differing << apart;
                words[i + apart] ^= differing;
            }
        }
    }
}

// Adds to the rows what eight columns hold in one word each, as far as a word of the rows goes.
FR_INLINE void add_columns(const fr_zone *rows, const fr_zone *columns, int x, int word) {
    const int skipped = word == 0 ? rows->top - columns->left : 0;
    const uint64_t *column = zone_row(columns, x) + word;
    uint64_t lit[BLOCK];
    uint64_t any = 0;
    FR_UNROLL
    for (int i = 0; i < BLOCK; i++) {
        lit[i] = column[(ptrdiff_t)i * zone_stride(columns)] >> skipped;
        any |= lit[i];
    }
    if (!any) {
        return;
    }
    transpose_blocks(lit);
    const ptrdiff_t stride = zone_stride(rows);
    const int shift = (x - rows->left) & 63;
    uint64_t *row = zone_row(rows, columns->left + 64 * word + skipped) + ((x - rows->left) >> 6);
    for (int left = least(64, columns->width - 64 * word) - skipped;;) {
        FR_UNROLL
        for (int i = 0; i < BLOCK; i++, row += stride) {
            *row |= (lit[i] & UINT8_MAX) << shift;
            lit[i] >>= BLOCK;
            if (--left == 0) {
                return;
            }
        }
    }
}

const fr_zone *fr_sight_zone(fr_sight *sight) {
    if (sight->steps_in_rows == sight->counts.steps) {
        return &sight->rows.zone;
    }
    sight->steps_in_rows = sight->counts.steps;
    // Copies, which the compiler need not read again after each store.
    const fr_zone rows = sight->rows.zone;
    const fr_zone columns = sight->columns.zone;
    for (int x = columns.top; x < columns.top + columns.height - BLOCK;) {
        x += x == sight->query.viewer.x; // its column is lit by rows alone
        for (int word = 0; word < zone_stride(&columns); word++) {
            add_columns(&rows, &columns, x, word);
        }
        x += least(BLOCK, 64 - ((x - rows.left) & 63));
    }
    return &sight->rows.zone;
}

fr_sight_counts fr_sight_progress(const fr_sight *sight) {
    return sight->counts;
}
