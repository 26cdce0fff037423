// Following edits. The edit itself finds by how much its new steps undercut each field, which estimates then allow for.
// Mending takes that slack away again, by raising the cells that fall short and all that lie behind them.
#include "core/prepare/state.h"

#include <string.h>

// A larger edit that makes anything cheaper takes longer to follow than it is likely to save.
enum { MOST_CELLS_TO_FOLLOW = 4096 };

FR_INLINE void take_offer(Nearness *needed, const Nearness *other, int weight) {
    const uint16_t fall = (uint16_t)least(weight, AT_LANDMARK);
    FR_VECTORISE
    for (int i = 0; i < LANDMARK_FIELDS; i++) {
        const uint16_t offer = fr_excess(other->by_field[i], fall);
        needed->by_field[i] = offer > needed->by_field[i] ? offer : needed->by_field[i];
    }
}

// The least nearness that a passable cell's steps allow it, or its own where that is higher.
static Nearness needed_nearness(const fr_profile *profile, fr_point at) {
    const fr_grid *grid = profile->grid;
    const Preparation *preparation = profile->preparation;
    const uint32_t cell = fr_index_of(grid, at);
    Nearness needed = preparation->nearness[cell];
    for (unsigned moves = profile->moves[cell] | profile->moves_in[cell]; moves != 0; moves &= moves - 1) {
        const int direction = fr_lowest_bit(moves);
        const uint32_t other = cell + (uint32_t)grid->offsets[direction];
        take_offer(&needed, &preparation->nearness[other],
                   fr_step_weight(preparation, profile->cells[cell], profile->cells[other], direction >= UP_RIGHT));
    }
    const LinkEnd *ends;
    for (size_t i = fr_usable_links(profile, at, &ends); i-- > 0;) {
        if (fr_passable(profile, fr_point_of(grid, ends[i].other))) {
            take_offer(&needed, &preparation->nearness[ends[i].other], fr_link_weight(profile, &ends[i]));
        }
    }
    return needed;
}

static unsigned unusable_fields(const Preparation *preparation) {
    unsigned fields = 0;
    for (int i = 0; i < LANDMARK_FIELDS; i++) {
        fields |= (unsigned)(preparation->slack.by_field[i] == UNUSABLE) << i;
    }
    return fields;
}

enum { ALL_FIELDS = (1 << LANDMARK_FIELDS) - 1 };

// A path enters a cell once, so it gains no more than what all of them fall short by. Returns the fields that do.
static unsigned count_shortfall(Preparation *preparation, uint32_t cell, const Nearness *needed) {
    Counted *counted = &preparation->counted[cell % COUNTED_CELLS];
    *counted = counted->cell == cell ? *counted : (Counted){.cell = cell};
    unsigned fields = 0;
    for (int i = 0; i < LANDMARK_FIELDS; i++) {
        const uint16_t shortfall = (uint16_t)(needed->by_field[i] - preparation->nearness[cell].by_field[i]);
        const uint16_t more = fr_excess(shortfall, counted->shortfall.by_field[i]);
        counted->shortfall.by_field[i] = (uint16_t)(counted->shortfall.by_field[i] + more);
        preparation->slack.by_field[i] = (uint16_t)least(preparation->slack.by_field[i] + more, UNUSABLE);
        fields |= (unsigned)(shortfall > 0) << i;
    }
    return fields;
}

static void check_cell(fr_profile *profile, fr_point at, unsigned unusable) {
    Preparation *preparation = profile->preparation;
    const uint32_t cell = fr_index_of(profile->grid, at);
    unsigned fields = unusable;
    if (unusable != ALL_FIELDS) {
        const Nearness needed = needed_nearness(profile, at);
        if (memcmp(&needed, &preparation->nearness[cell], sizeof needed) != 0) {
            fields |= count_shortfall(preparation, cell, &needed);
        }
    }
    preparation->unmended[cell / BLOCK_CELLS] |= (uint16_t)fields;
}

void fr_forget_slack(Preparation *preparation, int field) {
    preparation->slack.by_field[field] = 0;
    for (int i = 0; i < COUNTED_CELLS; i++) {
        preparation->counted[i].shortfall.by_field[field] = 0;
    }
}

static void follow_cheaper(fr_profile *profile, fr_point first, fr_point end) {
    const fr_grid *grid = profile->grid;
    Preparation *preparation = profile->preparation;
    if (preparation->pass <= RECORDING) {
        preparation->slack.by_field[greatest(preparation->work.field, 0)] = UNUSABLE; // its flood may have passed
    }
    const unsigned unusable = unusable_fields(preparation);
    fr_point at;
    for (at.y = first.y; at.y < end.y && unusable != ALL_FIELDS; at.y++) {
        for (at.x = first.x; at.x < end.x; at.x++) {
            if (fr_passable(profile, at)) {
                preparation->nearness[fr_index_of(grid, at)] = needed_nearness(profile, at);
            }
        }
    }
    for (at.y = first.y - 1; at.y <= end.y; at.y++) {
        for (at.x = first.x - 1; at.x <= end.x; at.x++) {
            if (!fr_passable(profile, at)) {
                continue;
            }
            fr_join_regions(profile, fr_index_of(grid, at), false);
            check_cell(profile, at, unusable);
            const LinkEnd *ends;
            for (size_t i = fr_usable_links(profile, at, &ends); i-- > 0;) {
                const fr_point other = fr_point_of(grid, ends[i].other);
                if (fr_passable(profile, other)) {
                    check_cell(profile, other, unusable);
                }
            }
        }
    }
}

// Whether a wall on a cell would part the open cells round it, as a door in a corridor does.
static bool is_chokepoint(const fr_profile *profile, fr_point cell) {
    int runs = 0;
    for (int direction = UP; direction <= LEFT; direction++) {
        const bool joins_next = fr_passable(profile, fr_neighbour(cell, fr_turned(direction, 1))) &&
                                fr_passable(profile, fr_neighbour(cell, fr_turned(direction, 2)));
        runs += fr_passable(profile, fr_neighbour(cell, direction)) && !joins_next;
    }
    return runs > 1;
}

static int64_t too_blunt(const fr_profile *profile) {
    enum { CELLS_FOR_ONE_DEARER = 128 };
    return (int64_t)profile->grid->size / CELLS_FOR_ONE_DEARER + 1;
}

bool fr_is_blunt(const fr_profile *profile) {
    const Preparation *preparation = profile->preparation;
    const bool outgrown = profile->open_cells > 2 * preparation->open_cells + SMALLEST_LARGE_REGION;
    return outgrown || preparation->merged || preparation->bluntness >= too_blunt(profile);
}

void fr_preparation_follow_edit(fr_profile *profile, fr_point first, fr_point end, bool cheaper) {
    Preparation *preparation = profile->preparation;
    if (!preparation) {
        return;
    }
    const int cells = (end.x - first.x) * (end.y - first.y);
    preparation->edits += (uint64_t)cells;
    if (preparation->abandoned) {
        return;
    }
    const bool slight = cells == 1 && (cheaper != fr_passable(profile, first) || !is_chokepoint(profile, first));
    const int64_t bluntness = preparation->bluntness + (cheaper ? -1 : 1) * (slight ? 1 : too_blunt(profile));
    preparation->bluntness = bluntness > 0 ? bluntness : 0;
    const LinkEnd *ends;
    // A link weighs less when a cell at its end becomes dearer.
    cheaper |= cells == 1 ? fr_usable_links(profile, first, &ends) > 0 : fr_uses_links(profile) && !fr_is_even(profile);
    preparation->abandoned = cheaper && cells > MOST_CELLS_TO_FOLLOW;
    if (cheaper && !preparation->abandoned) {
        follow_cheaper(profile, first, end);
    }
}

// Where no step is rounded, many paths tie with the estimate, and the least slack makes a search try them all.
int fr_next_to_mend(const fr_profile *profile, int field, bool thorough) {
    enum { STEPS_OF_SLACK = 2 };
    const Preparation *preparation = profile->preparation;
    const fr_cost tolerated = thorough || preparation->exact ? 0 : STEPS_OF_SLACK * profile->costs.least;
    while (field < preparation->field_count && preparation->slack.by_field[field] != UNUSABLE &&
           preparation->slack.by_field[field] * preparation->unit <= tolerated) {
        field++;
    }
    return field < preparation->field_count ? field : LANDMARK_FIELDS;
}

fr_status fr_begin_mending(fr_profile *profile, int field) {
    Preparation *preparation = profile->preparation;
    PreparationWork *work = &preparation->work;
    work->field = field = fr_next_to_mend(profile, field, work->thorough);
    work->cursor = 0;
    preparation->pass = field < LANDMARK_FIELDS ? SEEDING : IDLE;
    if (preparation->pass == IDLE) {
        return FR_OK;
    }
    fr_note_landmark_edit(profile);
    fr_forget_slack(preparation, field);
    // The field's values are every sixteenth number of the one block of memory.
    uint16_t *values = (uint16_t *)preparation->nearness + field;
    const bool begun = fr_wave_begin(&work->wave, &profile->allocator, values, LANDMARK_FIELDS);
    return begun ? FR_OK : FR_OUT_OF_MEMORY;
}

static bool seed_block(fr_profile *profile, size_t block) {
    const fr_grid *grid = profile->grid;
    PreparationWork *work = &profile->preparation->work;
    bool seeded = true;
    for (uint32_t cell = (uint32_t)block * BLOCK_CELLS; seeded && cell < (block + 1) * BLOCK_CELLS; cell++) {
        const fr_point at = fr_point_of(grid, cell);
        if (fr_on_grid(grid, at) && fr_passable(profile, at)) {
            const unsigned needed = needed_nearness(profile, at).by_field[work->field];
            seeded = fr_wave_raise(&work->wave, &profile->allocator, cell, needed);
        }
    }
    return seeded;
}

fr_status fr_mend_some(fr_profile *profile, uint64_t *visits) {
    Preparation *preparation = profile->preparation;
    PreparationWork *work = &preparation->work;
    if (preparation->pass == MENDING) {
        if (!fr_wave_spread(&work->wave, profile, visits)) {
            return FR_OUT_OF_MEMORY;
        }
        return work->wave.waiting == 0 ? fr_begin_mending(profile, work->field + 1) : FR_OK;
    }
    const uint16_t bit = (uint16_t)(1U << work->field);
    for (; *visits > 0 && work->cursor * BLOCK_CELLS < profile->grid->size; work->cursor++) {
        const bool unmended = preparation->unmended[work->cursor] & bit;
        const uint64_t spent = unmended ? BLOCK_CELLS : work->cursor % BLOCK_CELLS == 0;
        *visits -= spent < *visits ? spent : *visits;
        preparation->unmended[work->cursor] &= (uint16_t)~bit;
        if (unmended && !seed_block(profile, work->cursor)) {
            return FR_OUT_OF_MEMORY;
        }
    }
    preparation->pass = work->cursor * BLOCK_CELLS < profile->grid->size ? SEEDING : MENDING;
    return FR_OK;
}
