// A preparation's life, and whether edits call for nothing, for mending or for a new one.
#include "frontier/prepare.h"

#include "core/memory.h"
#include "core/prepare/state.h"

#include <string.h>

enum { VISITS_A_CELL = 36 };

static void end_work(PreparationWork *work, const fr_allocator *allocator) {
    fr_wave_destroy(&work->wave, allocator);
    fr_release(allocator, work->flooded);
    fr_release(allocator, work->crowding);
    fr_release(allocator, work->landmarks);
    *work = (PreparationWork){0};
}

void fr_preparation_destroy(Preparation *preparation, const fr_allocator *allocator) {
    if (preparation) {
        end_work(&preparation->work, allocator);
        fr_release(allocator, preparation->regions);
        fr_release(allocator, preparation->nearness_memory);
        fr_release(allocator, preparation->unmended);
        fr_release(allocator, preparation);
    }
}

static void drop_preparation(fr_profile *profile) {
    if (profile->preparation) {
        fr_note_landmark_edit(profile);
        fr_preparation_destroy(profile->preparation, &profile->allocator);
        profile->preparation = NULL;
    }
}

void fr_grid_unprepare(fr_grid *grid, fr_profile *profile) {
    profile = profile ? profile : grid->defaults;
    if (profile->preparation && profile->grid == grid) {
        drop_preparation(profile);
        fr_note_profile_edit(profile);
    }
}

static fr_status begin_from_nothing(fr_profile *profile) {
    const uint64_t debt = profile->preparation ? profile->preparation->debt : 0;
    const size_t size = profile->grid->size;
    const fr_allocator *allocator = &profile->allocator;
    drop_preparation(profile);
    Preparation *made = profile->preparation = fr_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return FR_OUT_OF_MEMORY;
    }
    made->debt = debt;
    memset(&made->slack, 0xff, sizeof made->slack);
    made->regions = fr_allocate(allocator, size, sizeof *made->regions);
    made->nearness_memory = fr_allocate(allocator, size + 1, sizeof *made->nearness);
    made->unmended = fr_allocate(allocator, size / BLOCK_CELLS + 1, sizeof *made->unmended);
    made->work = (PreparationWork){.field = -1, .flooded = fr_allocate(allocator, size, sizeof(uint16_t))};
    made->work.crowding = fr_allocate(allocator, size, sizeof(uint16_t));
    if (!made->regions || !made->nearness_memory || !made->unmended || !made->work.flooded || !made->work.crowding) {
        return FR_OUT_OF_MEMORY;
    }
    const size_t gap = sizeof(Nearness) - (uintptr_t)made->nearness_memory % sizeof(Nearness);
    made->nearness = (Nearness *)((char *)made->nearness_memory + gap);
    return FR_OK;
}

// A world that changes before every call would spend more on upkeep than its queries could save. There each call pays
// off a small share of a whole preparation, and work waits while more than one is owed. A few cells are always mended.
static fr_status begin_what_is_due(fr_profile *profile) {
    enum { CALLS_FOR_A_WHOLE = 64, FEW_CELLS = 4 };
    Preparation *preparation = profile->preparation;
    const uint64_t whole = (uint64_t)profile->grid->size * VISITS_A_CELL;
    const uint64_t paid = whole / CALLS_FOR_A_WHOLE;
    preparation->debt -= paid < preparation->debt ? paid : preparation->debt;
    const bool affordable = preparation->edits == 0 || preparation->debt <= whole;
    if (preparation->abandoned || fr_is_blunt(profile)) {
        if (affordable) {
            return begin_from_nothing(profile);
        }
        if (preparation->abandoned) {
            return FR_OK;
        }
    }
    preparation->work.thorough = preparation->edits == 0;
    return affordable || preparation->edits <= FEW_CELLS ? fr_begin_mending(profile, 0) : FR_OK;
}

fr_status fr_grid_prepare_some(fr_grid *grid, fr_profile *profile, uint64_t visits) {
    profile = profile ? profile : grid->defaults;
    if (profile->grid != grid) {
        return FR_BAD_ARGUMENT;
    }
    fr_status status = FR_OK;
    if (profile->preparation && profile->preparation->pass == IDLE) {
        status = begin_what_is_due(profile);
    } else if (!profile->preparation || profile->preparation->abandoned) {
        status = begin_from_nothing(profile);
    }
    Preparation *preparation = profile->preparation;
    while (status == FR_OK && preparation->pass != IDLE && visits > 0) {
        const uint64_t before = visits;
        status = (preparation->pass <= RECORDING ? fr_build_some : fr_mend_some)(profile, &visits);
        preparation->debt += before - visits;
    }
    if (status != FR_OK) {
        drop_preparation(profile);
        return status;
    }
    if (preparation->pass != IDLE) {
        return FR_RUNNING;
    }
    preparation->edits = 0;
    end_work(&preparation->work, &profile->allocator);
    return FR_OK;
}

fr_status fr_grid_prepare(fr_grid *grid, fr_profile *profile) {
    return fr_grid_prepare_some(grid, profile, UINT64_MAX);
}

bool fr_grid_is_prepared(const fr_grid *grid, const fr_profile *profile) {
    profile = fr_profile_or_default(grid, profile);
    const Preparation *preparation = profile->preparation;
    return profile->grid == grid && preparation && preparation->pass == IDLE && !preparation->abandoned &&
           !fr_is_blunt(profile) && fr_next_to_mend(profile, 0, false) == LANDMARK_FIELDS;
}

size_t fr_grid_prepared_bytes(const fr_grid *grid, const fr_profile *profile) {
    profile = fr_profile_or_default(grid, profile);
    return profile->grid == grid && profile->preparation ? grid->size * (sizeof(uint32_t) + sizeof(Nearness)) : 0;
}
