// The life of a search object, and the three ways of driving it.
#include "core/search/state.h"

#include <string.h>

fr_status fr_search_create(const fr_grid *grid, fr_search **search) {
    fr_search *made = fr_allocate(&grid->allocator, 1, sizeof *made);
    *search = NULL;
    if (!made) {
        return FR_OUT_OF_MEMORY;
    }
    made->grid = grid;
    made->allocator = grid->allocator;
    made->progress.status = FR_NOT_BEGUN;
    memcpy(made->offsets, grid->offsets, sizeof made->offsets);
    if (!fr_records_create(&made->records, &made->allocator, grid->size) || !fr_cell_set_create(&made->avoided, grid) ||
        !fr_cell_set_create(&made->landings, grid)) {
        fr_search_destroy(made);
        return FR_OUT_OF_MEMORY;
    }
    *search = made;
    return FR_OK;
}

void fr_search_destroy(fr_search *search) {
    if (!search || search->borrowed) {
        return;
    }
    fr_records_destroy(&search->records, &search->allocator);
    fr_queue_destroy(&search->queue, &search->allocator);
    fr_release(&search->allocator, search->trace.events);
    fr_release(&search->allocator, search->changes.items);
    fr_release(&search->allocator, search->sources);
    fr_release(&search->allocator, search->path.items);
    fr_release(&search->allocator, search->stops.items);
    fr_release(&search->allocator, search->waypoints.items);
    fr_labels_destroy(&search->labels, &search->allocator);
    fr_repair_destroy(&search->repair, &search->allocator);
    fr_cell_set_destroy(&search->avoided, &search->allocator);
    fr_cell_set_destroy(&search->landings, &search->allocator);
    for (int name = 0; name < GOAL_NAMES; name++) {
        fr_goal_destroy(&search->goals[name], &search->allocator);
    }
    fr_release(&search->allocator, search);
}

const fr_grid *fr_search_grid(const fr_search *search) {
    return search->grid;
}

void fr_search_drop_events(fr_search *search) {
    fr_trace_clear(&search->trace);
    search->changes.count = 0;
    search->changes.lowest = UINT32_MAX;
    search->changes.highest = 0;
}

static void forget_query(fr_search *search) {
    fr_search_drop_events(search);
    fr_records_clear(&search->records);
    fr_queue_clear(&search->queue);
    fr_repair_clear(&search->repair);
    search->source_count = search->labels.count = search->waypoints.count = 0;
    search->goals[ASKED_GOAL].count = search->goals[SUBSTITUTE_GOAL].count = 0;
    search->progress = (SearchProgress){.status = FR_NOT_BEGUN};
    search->plan = (Plan){.profile = search->grid->defaults,
                          .tiling = search->grid->tiling,
                          .size = 1,
                          .revision = search->grid->revision,
                          .unchecked_revision = search->grid->revision,
                          .bound = FR_BLOCKED};
}

void fr_plan_follow_grid(Plan *plan) {
    const fr_grid *grid = plan->profile->grid;
    plan->revision = plan->unchecked_revision = grid->revision;
    plan->method.diagonals = grid->rules.diagonal != FR_DIAGONAL_NONE || fr_is_hex(plan->tiling);
    plan->method.linked = fr_uses_links(plan->profile);
}

fr_status fr_search_reset(fr_search *search, const fr_profile *profile, fr_queue queue) {
    if (search->borrowed) {
        return FR_BAD_ARGUMENT;
    }
    forget_query(search);
    profile = fr_profile_or_default(search->grid, profile);
    const fr_status status =
        (unsigned)queue > FR_QUEUE_SORT ? FR_BAD_ARGUMENT : fr_check_profile(search->grid, profile);
    if (status != FR_OK) {
        return status;
    }
    Plan *plan = &search->plan;
    plan->profile = profile;
    plan->size = profile->body.size;
    plan->asked_queue = queue;
    fr_plan_follow_grid(plan);
    return FR_OK;
}

fr_status fr_search_refuse(fr_search *search, fr_status cause) {
    fr_search_reset(search, NULL, FR_QUEUE_DEFAULT);
    return cause;
}

bool fr_search_reserve_sources(fr_search *search, size_t count) {
    fr_source *moved = fr_reserve(&search->allocator, search->sources, &search->source_capacity, count, sizeof *moved);
    search->sources = moved ? moved : search->sources;
    return moved != NULL;
}

bool fr_points_reserve(Points *points, const fr_allocator *allocator, size_t count) {
    fr_point *moved = fr_reserve(allocator, points->items, &points->capacity, count, sizeof *moved);
    points->items = moved ? moved : points->items;
    return moved != NULL;
}

static bool reserve_changes(fr_search *search, size_t count) {
    RecordChanges *changes = &search->changes;
    RecordChange *moved = fr_reserve(&search->allocator, changes->items, &changes->capacity, count, sizeof *moved);
    changes->items = moved ? moved : changes->items;
    return moved != NULL;
}

bool fr_search_reserve_trace(fr_search *search, size_t sifts) {
    if (fr_trace_reserve(&search->trace, &search->allocator, sifts * EVENTS_A_SIFT) &&
        reserve_changes(search, search->changes.count + sifts)) {
        return true;
    }
    search->progress.status = FR_OUT_OF_MEMORY;
    return false;
}

static bool copy_lists(fr_search *copy, const fr_search *original) {
    const size_t changes = original->changes.count;
    if (!fr_search_reserve_sources(copy, original->source_count) || !reserve_changes(copy, changes)) {
        return false;
    }
    copy->source_count = original->source_count;
    if (copy->source_count > 0) {
        memcpy(copy->sources, original->sources, copy->source_count * sizeof *copy->sources);
    }
    if (changes > 0) {
        memcpy(copy->changes.items, original->changes.items, changes * sizeof(RecordChange));
    }
    copy->changes.count = changes;
    copy->changes.lowest = original->changes.lowest;
    copy->changes.highest = original->changes.highest;
    return true;
}

static bool copy_waypoints(fr_search *copy, const Points *original) {
    if (original->count > 0 && !fr_points_reserve(&copy->waypoints, &copy->allocator, original->count)) {
        return false;
    }
    for (size_t i = 0; i < original->count; i++) {
        copy->waypoints.items[i] = original->items[i];
    }
    copy->waypoints.count = original->count;
    return true;
}

static bool copy_options(fr_search *copy, const fr_search *original) {
    bool copied = !original->plan.method.avoids || fr_cell_set_copy(&copy->avoided, &original->avoided, copy->grid);
    copied = copied && fr_labels_copy(copy, original) && copy_waypoints(copy, &original->waypoints);
    for (int name = 0; copied && name < GOAL_NAMES; name++) {
        copied = fr_goal_copy(&copy->goals[name], &original->goals[name], &copy->allocator);
    }
    copy->shortcuts = original->shortcuts;
    return copied &&
           (!original->plan.method.uneven || fr_cell_set_copy(&copy->landings, &original->landings, copy->grid));
}

fr_status fr_search_copy(fr_search *copy, const fr_search *original) {
    if (copy->grid != original->grid || copy->borrowed) {
        return fr_search_refuse(copy, FR_BAD_ARGUMENT);
    }
    if (copy == original) {
        return FR_OK;
    }
    if (!copy_lists(copy, original) || !copy_options(copy, original) || !fr_repair_copy(copy, original) ||
        !fr_queue_copy(&copy->queue, &original->queue, &copy->allocator) ||
        !fr_trace_copy(&copy->trace, &original->trace, &copy->allocator)) {
        return fr_search_refuse(copy, FR_OUT_OF_MEMORY);
    }
    fr_records_copy(&copy->records, &original->records);
    copy->plan = original->plan;
    copy->progress = original->progress;
    return FR_OK;
}

// Records events until there is one to read.
static fr_status refill(fr_search *search) {
    enum { SIFTS_A_POP = DIRECTIONS + 1 };
    SearchProgress *progress = &search->progress;
    while (progress->status == FR_RUNNING || (progress->status == FR_OK && !progress->announced)) {
        fr_search_drop_events(search);
        const bool roomy =
            search->trace.capacity >= SIFTS_A_POP * EVENTS_A_SIFT && search->changes.capacity >= SIFTS_A_POP;
        if (!roomy && !fr_search_reserve_trace(search, SIFTS_A_POP)) {
            break;
        }
        progress->previous = progress->current;
        progress->previous_comparisons = search->queue.entries.comparisons;
        if (progress->status == FR_OK) {
            progress->announced = true;
            fr_record(&search->trace, (fr_event){.kind = FR_EVENT_DONE});
        } else if (search->repair.progress.stage != REPAIR_SPREADING) {
            fr_repair_trace(search);
        } else {
            fr_kernel_trace(search);
        }
        if (fr_is_failure(progress->status)) {
            fr_search_drop_events(search);
        } else if (search->trace.unread != search->trace.end) {
            return FR_RUNNING;
        }
    }
    return progress->status;
}

FR_INLINE fr_status read_event(fr_search *search, fr_event *event) {
    *event = *search->trace.unread++;
    return FR_RUNNING;
}

// FR_OK if it may go on.
static fr_status meet_edits(fr_search *search) {
    return search->plan.survives_edits ? fr_repair_catch_up(search) : fr_search_interruption(search);
}

static FR_APART fr_status check_and_read(fr_search *search, fr_event *event) {
    const fr_status interruption = meet_edits(search);
    if (interruption != FR_OK) {
        return interruption;
    }
    const fr_status status = search->trace.unread == search->trace.end ? refill(search) : FR_RUNNING;
    return status == FR_RUNNING ? read_event(search, event) : status;
}

fr_status fr_search_next(fr_search *search, fr_event *event) {
    if (FR_RARELY(search->trace.unread == search->trace.end ||
                  search->plan.unchecked_revision != search->grid->revision)) {
        return check_and_read(search, event);
    }
    return read_event(search, event);
}

fr_status fr_search_advance(fr_search *search, uint64_t expansions) {
    const fr_status interruption = meet_edits(search);
    if (interruption != FR_OK) {
        return interruption;
    }
    fr_search_drop_events(search);
    if (search->plan.is_field) {
        fr_repair_advance(search, expansions);
    } else {
        fr_kernel_advance(search, expansions);
    }
    return search->progress.status;
}

fr_status fr_search_run(fr_search *search) {
    return fr_search_advance(search, UINT64_MAX);
}

fr_status fr_find_path(fr_search *search, const fr_query *query, fr_path *path) {
    *path = (fr_path){.outcome = FR_UNREACHABLE, .cost = FR_BLOCKED};
    fr_status status = fr_search_begin(search, query);
    status = status == FR_OK ? fr_search_run(search) : status;
    return status == FR_OK ? fr_search_path(search, path) : status;
}
