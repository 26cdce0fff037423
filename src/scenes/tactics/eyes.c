#include "scenes/tactics/eyes.h"

const char *const sight_names[ALGORITHMS] = {"Symmetric", "Recursive", "Bresenham"};

void eyes_free(Eyes *eyes) {
    for (int i = 0; i < ALGORITHMS; i++) {
        fr_sight_destroy(eyes->whole[i]);
    }
    fr_sight_destroy(eyes->shown);
    fr_sight_destroy(eyes->spare);
    zone_drop(&eyes->differing);
    zone_drop(&eyes->one_way);
    *eyes = (Eyes){0};
}

static fr_status look(Eyes *eyes, const fr_grid *grid) {
    fr_sight **sights[] = {&eyes->shown, &eyes->spare, &eyes->whole[0], &eyes->whole[1], &eyes->whole[2]};
    fr_status status = FR_OK;
    for (int i = 0; i < COUNT_OF(sights) && status == FR_OK; i++) {
        status = *sights[i] ? FR_OK : fr_sight_create(grid, sights[i]);
    }
    fr_sight_query query = eyes->query;
    for (int i = 0; i < ALGORITHMS && status == FR_OK; i++) {
        query.algorithm = (fr_sight_algorithm)i;
        status = fr_sight_find(eyes->whole[i], &query);
    }
    return status;
}

static bool algorithms_differ(const Eyes *eyes, const fr_grid *grid, fr_point cell) {
    (void)grid;
    const bool first = fr_sight_sees(eyes->whole[0], cell);
    return fr_sight_sees(eyes->whole[1], cell) != first || fr_sight_sees(eyes->whole[2], cell) != first;
}

bool eyes_seen_from(const Eyes *eyes, fr_point cell) {
    fr_sight_query query = eyes->query;
    query.viewer = cell;
    bool visible = false;
    fr_sight_test(eyes->spare, &query, eyes->query.viewer, &visible);
    return visible;
}

static bool is_one_way(const Eyes *eyes, const fr_grid *grid, fr_point cell) {
    return !blocks_sight(grid, cell) &&
           eyes_seen_from(eyes, cell) != fr_sight_sees(eyes->whole[eyes->query.algorithm], cell);
}

// Collects the cells in the radius that pass a test.
static void collect(const Eyes *eyes, const fr_grid *grid, bool (*test)(const Eyes *, const fr_grid *, fr_point),
                    KeptZone *into) {
    const int radius = eyes->query.radius;
    const fr_point corner = {eyes->query.viewer.x - radius, eyes->query.viewer.y - radius};
    const int side = 2 * radius + 1;
    zone_blank(into, (fr_zone){corner.x, corner.y, side, side, NULL});
    for (int i = 0; i < side * side; i++) {
        const fr_point cell = {corner.x + i % side, corner.y + i / side};
        if (fr_grid_contains(grid, cell) && fr_sight_in_radius(&eyes->query, cell) && test(eyes, grid, cell)) {
            fr_zone_add(&into->zone, cell);
        }
    }
}

// Sight is quick enough that going to any step is running it again.
static fr_status seek(Eyes *eyes, uint64_t step) {
    eyes->step = step;
    eyes->event = (fr_sight_event){0};
    fr_status status = fr_sight_begin(eyes->shown, &eyes->query);
    if (status == FR_OK && step > 0) {
        fr_sight_advance(eyes->shown, step - 1);
        status = fr_sight_next(eyes->shown, &eyes->event);
    }
    return status;
}

void eyes_update(Eyes *eyes, const Stage *stage, const fr_sight_query *query, Timeline *timeline, bool with_one_way) {
    const uint64_t key = query ? KEY((int64_t)fr_grid_revision(stage->grid), query->viewer.x, query->viewer.y,
                                     query->radius, query->algorithm, query->shape)
                               : 0;
    const bool changed = key != eyes->key;
    if (changed) {
        eyes->key = key;
        eyes->query = query ? *query : eyes->query;
        eyes->has_one_way = false;
        eyes->ready = query && succeeded(stage->ui, look(eyes, stage->grid));
    }
    if (!eyes->ready) {
        return;
    }
    if (changed) {
        collect(eyes, stage->grid, algorithms_differ, &eyes->differing);
        timeline_set_last(timeline, fr_sight_progress(eyes->whole[eyes->query.algorithm]).steps + 1);
    }
    if (with_one_way && !eyes->has_one_way) {
        collect(eyes, stage->grid, is_one_way, &eyes->one_way);
        eyes->has_one_way = true;
    }
    timeline_update(timeline, stage->ui);
    if (changed || eyes->step != timeline->step) {
        eyes->ready = succeeded(stage->ui, seek(eyes, timeline->step));
    }
}

bool eyes_at_end(const Eyes *eyes) {
    return eyes->ready && eyes->event.kind == FR_SIGHT_DONE;
}

void eyes_remember(const Eyes *eyes, const Stage *stage, int team, fr_point viewer) {
    fr_sight_query query = eyes->query;
    query.viewer = viewer;
    fr_error error;
    if (eyes->ready && fr_sight_find(eyes->spare, &query) == FR_OK &&
        !fr_document_reveal(stage->document, team, fr_sight_zone(eyes->spare), &error)) {
        ui_complain(stage->ui, "%s", error.text);
    }
}
