#include "scenes/fov/sight_results.h"

const char *const sight_names[ALGORITHMS] = {MSG("Symmetric"), MSG("Recursive"), MSG("Bresenham")};

void sights_free(SightResults *sights) {
    for (int i = 0; i < ALGORITHMS; i++) {
        fr_sight_destroy(sights->whole[i]);
        zone_free(&sights->seen[i]);
    }
    fr_sight_destroy(sights->shown);
    fr_sight_destroy(sights->spare);
    zone_free(&sights->differing);
    zone_free(&sights->one_way);
    *sights = (SightResults){0};
}

static fr_zone surroundings(const SightResults *sights, fr_point viewer) {
    const int radius = sights->query.radius;
    const int side = 2 * radius + sights->size;
    return (fr_zone){viewer.x - radius, viewer.y - radius, side, side, NULL};
}

// The first cell comes last, so that its view is the one left in sight.
static fr_status look_from_body(const SightResults *sights, fr_sight *sight, fr_sight_query query, ZoneCopy *seen) {
    const fr_point position = query.viewer;
    fr_status status = zone_blank(seen, surroundings(sights, position)) ? FR_OK : FR_OUT_OF_MEMORY;
    for (int i = sights->size * sights->size; status == FR_OK && i-- > 0;) {
        query.viewer = (fr_point){position.x + i % sights->size, position.y + i / sights->size};
        status = fr_sight_find(sight, &query);
        fr_zone_merge(&seen->zone, fr_sight_zone(sight));
    }
    return status;
}

static fr_status look(SightResults *sights, const fr_grid *grid) {
    fr_sight **all[] = {&sights->shown, &sights->spare, &sights->whole[0], &sights->whole[1], &sights->whole[2]};
    fr_status status = FR_OK;
    for (int i = 0; i < COUNT_OF(all) && status == FR_OK; i++) {
        status = *all[i] ? FR_OK : fr_sight_create(grid, all[i]);
    }
    fr_sight_query query = sights->query;
    sights->tiling = fr_grid_tiling(grid);
    sights->algorithms = has_hexagons(grid) ? 1 : ALGORITHMS;
    for (int i = 0; i < sights->algorithms && status == FR_OK; i++) {
        query.algorithm = (fr_sight_algorithm)i;
        status = look_from_body(sights, sights->whole[i], query, &sights->seen[i]);
    }
    // The first test allocates, so the later ones cannot fail.
    return status == FR_OK ? fr_sight_test(sights->spare, &query, query.viewer, &(bool){0}) : status;
}

static bool algorithms_differ(const SightResults *sights, const fr_grid *grid, fr_point cell) {
    (void)grid;
    bool differ = false;
    for (int i = 1; i < sights->algorithms; i++) {
        differ |= sights_see(sights, i, cell) != sights_see(sights, 0, cell);
    }
    return differ;
}

bool sights_in_radius(const SightResults *sights, fr_point cell) {
    fr_sight_query query = sights->query;
    query.viewer = (fr_point){clamped_int(cell.x, query.viewer.x, query.viewer.x + sights->size - 1),
                              clamped_int(cell.y, query.viewer.y, query.viewer.y + sights->size - 1)};
    return sights->tiling == FR_TILING_SQUARE ? fr_sight_in_radius(&query, cell)
                                              : fr_distance(sights->tiling, query.viewer, cell) <= query.radius;
}

bool sights_seen_from(const SightResults *sights, fr_point cell) {
    fr_sight_query query = sights->query;
    query.viewer = cell;
    bool visible = false;
    FOR_COVERED_CELLS(sights->query.viewer, sights->size, covered) {
        if (!visible) {
            fr_sight_test(sights->spare, &query, covered, &visible);
        }
    }
    return visible;
}

static bool is_one_way(const SightResults *sights, const fr_grid *grid, fr_point cell) {
    return !blocks_sight(grid, cell) &&
           sights_seen_from(sights, cell) != sights_see(sights, (int)sights->query.algorithm, cell);
}

// Collects the cells in the radius that pass a test. False when memory runs out.
static bool collect(const SightResults *sights, const fr_grid *grid,
                    bool (*test)(const SightResults *, const fr_grid *, fr_point), ZoneCopy *into) {
    const fr_zone around = surroundings(sights, sights->query.viewer);
    const bool fits = zone_blank(into, around);
    for (int i = 0; fits && i < around.width * around.height; i++) {
        const fr_point cell = {around.left + i % around.width, around.top + i / around.width};
        if (fr_grid_contains(grid, cell) && sights_in_radius(sights, cell) && test(sights, grid, cell)) {
            fr_zone_add(&into->zone, cell);
        }
    }
    return fits;
}

// Sight is quick enough that going to any step is running it again.
static fr_status seek(SightResults *sights, uint64_t step) {
    sights->step = step;
    sights->event = (fr_sight_event){0};
    fr_status status = fr_sight_begin(sights->shown, &sights->query);
    if (status == FR_OK && step > 0) {
        fr_sight_advance(sights->shown, step - 1);
        status = fr_sight_next(sights->shown, &sights->event);
    }
    sights->shown_zone = fr_sight_zone(sights->shown);
    return status;
}

static void note(SightResults *sights, fr_status status) {
    sights->status = status == FR_RUNNING ? FR_OK : status;
    sights->ready = sights->status == FR_OK;
}

void sights_update(SightResults *sights, const Stage *stage, const fr_sight_query *query, int size, Timeline *timeline,
                   bool with_one_way) {
    const uint64_t key = query ? HASH_OF((int64_t)fr_grid_revision(stage->grid), query->viewer.x, query->viewer.y,
                                         query->radius, query->algorithm, query->shape, size)
                               : 0;
    const bool changed = key != sights->key;
    if (changed) {
        sights->key = key;
        sights->query = query ? *query : sights->query;
        sights->size = size;
        sights->has_one_way = false;
        note(sights, query ? look(sights, stage->grid) : FR_NOT_BEGUN);
    }
    if (!sights->ready) {
        return;
    }
    if ((changed && !collect(sights, stage->grid, algorithms_differ, &sights->differing)) ||
        (with_one_way && !sights->has_one_way && !collect(sights, stage->grid, is_one_way, &sights->one_way))) {
        note(sights, FR_OUT_OF_MEMORY);
        return;
    }
    sights->has_one_way |= with_one_way;
    if (changed) {
        timeline_set_last(timeline, fr_sight_progress(sights->whole[sights->query.algorithm]).steps + 1);
    }
    timeline_update(timeline, stage->ui);
    if (changed || sights->step != timeline->step) {
        note(sights, seek(sights, timeline->step));
    }
}

bool sights_at_end(const SightResults *sights) {
    return sights->ready && sights->event.kind == FR_SIGHT_DONE;
}

const fr_zone *sights_lit(const SightResults *sights) {
    return sights_at_end(sights) ? &sights->seen[sights->query.algorithm].zone : sights->shown_zone;
}

static void keep_unknown(const fr_zone *view, fr_zone memory, ZoneCopy *unknown) {
    fr_point cell;
    const bool fits = zone_blank(unknown, *view);
    for (size_t cursor = 0; fits && fr_zone_next(view, &cursor, &cell);) {
        if (!fr_zone_has(&memory, cell)) {
            fr_zone_add(&unknown->zone, cell);
        }
    }
}

void sights_remember(const SightResults *sights, const Stage *stage, int team, fr_point viewer, ZoneCopy *added) {
    fr_sight_query query = sights->query;
    query.viewer = viewer;
    ZoneCopy view = {0};
    fr_error error;
    if (sights->ready && look_from_body(sights, sights->spare, query, &view) == FR_OK) {
        if (added) {
            keep_unknown(&view.zone, fr_document_fog(stage->document, team), added);
        }
        if (!fr_document_reveal(stage->document, team, &view.zone, &error)) {
            ui_complain(stage->ui, error.text);
        }
    }
    zone_free(&view);
}
