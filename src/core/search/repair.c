#include "core/exits.h"
#include "core/search/mover.h"
#include "core/search/relax.h"

// Once more cells are suspect than this share of those that have values, computing the field anew is the quicker way.
// A few are always mended, since that takes no time and tells which of them changed.
enum { CELLS_A_SUSPECT = 24, FEW_SUSPECTS = 2048 };

FR_INLINE void suspect(fr_search *search, uint32_t cell) {
    if (!fr_indices_add(&search->repair.suspects, &search->allocator, cell)) {
        search->progress.status = FR_OUT_OF_MEMORY;
    }
}

static void add_seed(fr_search *search, Seed seed) {
    SeedList *seeds = &search->repair.seeds;
    Seed *moved = fr_reserve(&search->allocator, seeds->items, &seeds->capacity, seeds->count + 1, sizeof *moved);
    if (moved) {
        seeds->items = moved;
        seeds->items[seeds->count++] = seed;
    } else {
        search->progress.status = FR_OUT_OF_MEMORY;
    }
}

void fr_repair_clear(Repair *repair) {
    fr_touched_reset(&repair->touched, TOUCHED_UNKEPT);
    repair->progress = (RepairProgress){0};
    repair->noted.count = repair->suspects.count = repair->seeds.count = 0;
}

void fr_repair_destroy(Repair *repair, const fr_allocator *allocator) {
    fr_release(allocator, repair->noted.cells);
    fr_release(allocator, repair->suspects.cells);
    fr_release(allocator, repair->seeds.items);
    fr_touched_destroy(&repair->touched, allocator);
}

bool fr_repair_copy(fr_search *copy, const fr_search *original) {
    Repair *to = &copy->repair;
    const Repair *from = &original->repair;
    to->progress = from->progress;
    to->seeds.count = 0;
    for (size_t i = 0; i < from->seeds.count; i++) {
        add_seed(copy, from->seeds.items[i]);
    }
    return to->seeds.count == from->seeds.count && fr_touched_copy(&to->touched, &from->touched, copy->grid) &&
           fr_indices_copy(&to->noted, &from->noted, &copy->allocator) &&
           fr_indices_copy(&to->suspects, &from->suspects, &copy->allocator);
}

// The stages.

static Method method_of_repair(const fr_search *search, bool traced) {
    return (Method){.queue = search->plan.method.queue, .traced = traced};
}

// The directions of the neighbours whose values are below a limit. Finding them takes no branch to be guessed wrong.
FR_INLINE unsigned directions_below(const fr_search *search, uint32_t cell, fr_cost limit) {
    unsigned directions = 0;
    FR_UNROLL
    for (int direction = UP_LEFT; direction >= 0; direction--) {
        const size_t next = cell + (size_t)search->offsets[direction];
        directions = 2 * directions + (fr_best_cost(&search->records, next) < limit);
    }
    return directions;
}

FR_INLINE void check_extra_cost(fr_search *search, fr_point cell) {
    if ((uint64_t)fr_extra_cost(search, cell) > FR_MAX_COST) {
        search->progress.status = FR_BAD_VALUE;
    }
}

// The cheapest way into a cell from those whose values are below a limit. It costs FR_BLOCKED if there is none.
FR_INLINE Seed best_way_in(fr_search *search, uint32_t cell, fr_cost limit) {
    const Plan *plan = &search->plan;
    const fr_point at = fr_point_of(search->grid, cell);
    Seed best = {FR_BLOCKED, cell, cell};
    Exits ways = fr_passable(plan->profile, at) ? fr_exits(plan->profile, at, !plan->method.backward) : (Exits){0};
    ways.moves &= directions_below(search, cell, limit);
    while (fr_next_exit(plan->profile, &ways)) {
        const uint32_t parent = fr_index_of(search->grid, ways.to);
        const fr_cost value = fr_best_cost(&search->records, parent);
        if (value >= limit) {
            continue;
        }
        check_extra_cost(search, at);
        const fr_cost step =
            fr_search_entry_cost(search, plan->method.backward ? ways.to : at, ways.diagonal, ways.link);
        if (step != FR_BLOCKED && value + step < best.cost) {
            best = (Seed){value + step, cell, parent};
        }
    }
    return best;
}

static void suspect_children(fr_search *search, uint32_t cell) {
    const Records *records = &search->records;
    const fr_profile *profile = search->plan.profile;
    Exits ways = fr_exits(profile, fr_point_of(search->grid, cell), search->plan.method.backward);
    unsigned children = 0;
    FR_UNROLL
    for (int direction = UP_LEFT; direction >= 0; direction--) {
        children = 2 * children + (fr_parent(records, cell + (uint32_t)search->offsets[direction]) == cell);
    }
    ways.moves &= children;
    while (fr_next_exit(profile, &ways)) {
        const uint32_t next = fr_index_of(search->grid, ways.to);
        if (fr_best_cost(records, next) != FR_BLOCKED && fr_parent(records, next) == cell) {
            suspect(search, next);
        }
    }
}

// A suspect keeps its value if any cell bears it out, so a repair stops where another way ties. Should that cell be
// cleared later, the suspect is by then its child, and is checked again: the order does not matter.
static void check_suspect(fr_search *search, uint32_t cell, bool traced) {
    Records *records = &search->records;
    const fr_cost value = fr_best_cost(records, cell);
    if (value == FR_BLOCKED) {
        return;
    }
    if (fr_parent(records, cell) == cell) {
        check_extra_cost(search, fr_point_of(search->grid, cell)); // a source that stands is not settled again
        return;
    }
    const Seed way = best_way_in(search, cell, value);
    if (way.cost <= value) {
        records->links[cell] = (records->links[cell] & FR_SETTLED_BIT) | fr_parent_link(way.parent, NOWHERE);
        return;
    }
    const Method method = method_of_repair(search, traced);
    remember(search, method, cell);
    fr_record(trace_of(search, method), (fr_event){.kind = FR_EVENT_CLEARED,
                                                   .cell = fr_point_of(search->grid, cell),
                                                   .before = value,
                                                   .after = FR_BLOCKED});
    fr_records_forget(records, cell);
    touch(search, &cell, 1);
    suspect_children(search, cell);
}

static void offer_seed(fr_search *search, Seed seed) {
    if (seed.cost < fr_best_cost(&search->records, seed.cell) && seed.cost <= search->plan.bound) {
        add_seed(search, seed);
    }
}

static size_t most_suspects(const fr_search *search) {
    return FEW_SUSPECTS + fr_records_count(&search->records) / CELLS_A_SUSPECT;
}

static void end_mending(Repair *repair) {
    repair->suspects.count = repair->seeds.count = repair->progress.checked = 0;
    repair->progress.stage = REPAIR_SPREADING;
}

// Listing most of a large map would hold up a slice, and tell the caller next to nothing.
static void touch_all_with_values(fr_search *search) {
    const size_t count = fr_records_count(&search->records);
    if (count > FEW_SUSPECTS && count > search->grid->size / 2) {
        fr_touched_reset(&search->repair.touched, TOUCHED_EVERYWHERE);
        return;
    }
    uint32_t cell;
    for (size_t cursor = 0; fr_records_next(&search->records, &cursor, &cell);) {
        touch(search, &cell, 1);
    }
}

static void begin_anew(fr_search *search) {
    if (search->repair.touched.kind == TOUCHED_LISTED) {
        touch_all_with_values(search);
    }
    fr_records_clear(&search->records);
    fr_queue_drop_entries(&search->queue);
    end_mending(&search->repair);
    search->progress.seeded = 0;
    if (search->progress.status == FR_RUNNING) {
        fr_search_launch(search);
    }
}

// Sources come first, so that they win ties as they do in a new field.
static void begin_finding_rim(fr_search *search) {
    Repair *repair = &search->repair;
    repair->progress.stage = REPAIR_FINDING_RIM;
    repair->progress.offered = repair->seeds.count = 0;
    for (size_t i = 0; i < search->source_count; i++) {
        const uint32_t cell = fr_index_of(search->grid, search->sources[i].cell);
        offer_seed(search, (Seed){search->sources[i].value, cell, cell});
    }
}

static void keep_entry(void *context, size_t position, QueueEntry entry) {
    fr_search *search = context;
    (void)position;
    if (entry.priority == fr_best_cost(&search->records, entry.cell) && !fr_is_settled(&search->records, entry.cell)) {
        add_seed(search, (Seed){.cost = entry.priority, .cell = entry.cell});
    }
}

static FR_APART void push_seed(fr_search *search, Seed seed, bool is_new, bool traced) {
    const Method method = method_of_repair(search, traced);
    const Place to = {seed.cell, fr_point_of(search->grid, seed.cell)};
    if (is_new) {
        relax(search, method, (Place){seed.parent, fr_point_of(search->grid, seed.parent)}, to, NOWHERE, seed.cost);
    } else {
        push(search, method, to, seed.cost);
    }
}

// The seeds may lie before all that is queued, and steps may cost what they did not, so the queue is made again.
static void begin_seeding(fr_search *search) {
    SeedList *seeds = &search->repair.seeds;
    const size_t new_count = seeds->count;
    if (fr_queue_size(&search->queue) > 0) {
        fr_queue_visit(&search->queue, &search->trace, SIZE_MAX, keep_entry, search);
    }
    CostSpan span = {0};
    for (size_t i = 0; i < seeds->count; i++) {
        fr_widen_span(&span, seeds->items[i].cost, i == 0);
    }
    fr_queue_drop_entries(&search->queue);
    if (search->progress.status != FR_RUNNING || fr_search_launch_within(search, span) != FR_OK) {
        return;
    }
    for (size_t i = new_count; i < seeds->count; i++) {
        push_seed(search, seeds->items[i], false, false);
    }
    seeds->count = new_count;
    search->repair.progress.seeded = 0;
    search->repair.progress.stage = REPAIR_SEEDING;
}

// Deals with one cell, or moves on to the next stage.
FR_INLINE void repair_once(fr_search *search, bool traced) {
    Repair *repair = &search->repair;
    RepairProgress *progress = &repair->progress;
    if (progress->stage == REPAIR_CLEARING) {
        if (repair->suspects.count > most_suspects(search)) {
            begin_anew(search);
        } else if (progress->checked < repair->suspects.count) {
            check_suspect(search, repair->suspects.cells[progress->checked++], traced);
        } else {
            begin_finding_rim(search);
        }
    } else if (progress->stage == REPAIR_FINDING_RIM) {
        if (progress->offered < repair->suspects.count) {
            const uint32_t cell = repair->suspects.cells[progress->offered++];
            offer_seed(search, best_way_in(search, cell, fr_best_cost(&search->records, cell)));
        } else {
            begin_seeding(search);
        }
    } else if (progress->seeded < repair->seeds.count) {
        push_seed(search, repair->seeds.items[progress->seeded++], true, traced);
    } else {
        end_mending(repair);
    }
}

static FR_APART uint64_t repair_some(fr_search *search, uint64_t budget, bool traced) {
    const RepairProgress *progress = &search->repair.progress;
    uint64_t done = 0;
    for (; done < budget && progress->stage != REPAIR_SPREADING && search->progress.status == FR_RUNNING; done++) {
        repair_once(search, traced);
    }
    return done;
}

void fr_repair_trace(fr_search *search) {
    repair_some(search, 1, true);
}

// Edits may undo as much as the slices between them do. So slices grow once they have done the field's work twice.
static uint64_t grown_budget(fr_search *search, uint64_t budget) {
    RepairProgress *progress = &search->repair.progress;
    const size_t cells = fr_records_count(&search->records);
    progress->most_cells = cells > progress->most_cells ? cells : progress->most_cells;
    const uint64_t factor = 1 + progress->effort / (2 * progress->most_cells + FEW_SUSPECTS);
    return budget > UINT64_MAX / factor ? UINT64_MAX : budget * factor;
}

void fr_repair_advance(fr_search *search, uint64_t budget) {
    RepairProgress *progress = &search->repair.progress;
    const uint64_t expanded = search->progress.expanded;
    budget = search->plan.survives_edits ? grown_budget(search, budget) : budget;
    const uint64_t done = repair_some(search, budget, false);
    if (progress->stage == REPAIR_SPREADING) {
        fr_kernel_advance(search, budget - done);
    }
    progress->effort += done + search->progress.expanded - expanded;
}

// Taking edits in.

// False if the journal no longer has them all, or they cover too much.
static bool suspect_edited(fr_search *search) {
    const fr_grid *grid = search->grid;
    const Journal *journal = &search->plan.profile->journal;
    const JournalEntry *edit;
    for (size_t age = 0; (edit = fr_journal_since(journal, search->plan.revision, age)); age++) {
        const fr_point first = {greatest(edit->first.x - 1, 0), greatest(edit->first.y - 1, 0)};
        const fr_point end = {least(edit->end.x + 1, grid->width), least(edit->end.y + 1, grid->height)};
        if (search->repair.suspects.count + (size_t)(end.x - first.x) * (size_t)(end.y - first.y) >
            most_suspects(search)) {
            return false;
        }
        for (fr_point at = first; at.y < end.y; at.y++) {
            for (at.x = first.x; at.x < end.x; at.x++) {
                suspect(search, fr_index_of(grid, at));
            }
        }
    }
    return fr_journal_reaches(journal, search->plan.revision);
}

// An extra cost is a part of each step into its cell.
static void suspect_noted(fr_search *search) {
    const fr_profile *profile = search->plan.profile;
    for (IndexList *noted = &search->repair.noted; noted->count > 0;) {
        const uint32_t cell = noted->cells[--noted->count];
        suspect(search, cell);
        for (Exits ways = fr_exits(profile, fr_point_of(search->grid, cell), true); fr_next_exit(profile, &ways);) {
            suspect(search, fr_index_of(search->grid, ways.to));
        }
    }
}

static fr_status check_field(const fr_search *search) {
    if (fr_is_failure(search->progress.status)) {
        return search->progress.status;
    }
    return search->plan.is_field && !search->plan.flees ? FR_OK : FR_CANNOT_REPAIR;
}

static fr_status check_repair(const fr_search *search) {
    const Plan *plan = &search->plan;
    const fr_status status = check_field(search);
    if (status != FR_OK) {
        return status;
    }
    if (!fr_search_has_profile(search)) {
        return FR_GRID_CHANGED;
    }
    for (size_t i = 0; i < search->source_count; i++) {
        if (!fr_passable(plan->profile, search->sources[i].cell)) {
            return FR_ON_BLOCKED_CELL;
        }
    }
    return FR_OK;
}

static fr_status take_edits(fr_search *search) {
    Plan *plan = &search->plan;
    fr_search_drop_events(search);
    fr_records_tidy(&search->records);
    search->progress.status = FR_RUNNING;
    search->progress.announced = false;
    search->progress.seeded = search->source_count;
    search->repair.progress.stage = REPAIR_CLEARING;
    suspect_noted(search);
    const bool can_mend = !fr_board_has_changed(plan) && suspect_edited(search);
    fr_plan_follow_grid(plan);
    if (plan->board) {
        fr_plan_follow_board(plan);
    }
    if (!can_mend) {
        begin_anew(search);
    }
    return search->progress.status == FR_RUNNING ? FR_OK : search->progress.status;
}

fr_status fr_field_begin_repair(fr_search *search) {
    const fr_status status = check_repair(search);
    if (status != FR_OK) {
        return status;
    }
    Repair *repair = &search->repair;
    if (search->progress.status == FR_OK) {
        fr_touched_reset(&repair->touched, TOUCHED_LISTED);
        repair->progress = (RepairProgress){0};
        search->progress = (SearchProgress){0};
        fr_queue_clear(&search->queue);
    }
    return take_edits(search);
}

fr_status fr_field_repair(fr_search *search) {
    const fr_status status = fr_field_begin_repair(search);
    return status == FR_OK ? fr_search_run(search) : status;
}

fr_status fr_repair_catch_up(fr_search *search) {
    const bool is_behind =
        fr_search_is_outdated(search) || fr_board_has_changed(&search->plan) || search->repair.noted.count > 0;
    return is_behind ? fr_field_begin_repair(search) : FR_OK;
}

fr_status fr_field_note_extra(fr_search *search, fr_point cell) {
    IndexList *noted = &search->repair.noted;
    const fr_status status = check_field(search);
    if (status != FR_OK || !search->plan.extra) {
        return status != FR_OK ? status : FR_BAD_ARGUMENT;
    }
    if (!fr_on_grid(search->grid, cell)) {
        return FR_OFF_MAP;
    }
    return fr_indices_add(noted, &search->allocator, fr_index_of(search->grid, cell)) ? FR_OK : FR_OUT_OF_MEMORY;
}

size_t fr_field_touched(const fr_search *search, fr_point *cells, size_t capacity) {
    const fr_grid *grid = search->grid;
    const Touched *touched = &search->repair.touched;
    if (touched->kind == TOUCHED_EVERYWHERE) {
        size_t count = 0;
        for (fr_point at = {0, 0}; at.y < grid->height && count < capacity; at.y++) {
            for (at.x = 0; at.x < grid->width && count < capacity; at.x++) {
                cells[count++] = at;
            }
        }
        return (size_t)grid->width * (size_t)grid->height;
    }
    const bool last_is_unread = fr_trace_count_unread(&search->trace, FR_EVENT_CLEARED) > 0 ||
                                fr_trace_count_unread(&search->trace, FR_EVENT_SETTLED) > 0;
    const size_t count = last_is_unread ? touched->count_before : touched->list.count;
    for (size_t i = 0; i < count && i < capacity; i++) {
        cells[i] = fr_point_of(grid, touched->list.cells[i]);
    }
    return count;
}
