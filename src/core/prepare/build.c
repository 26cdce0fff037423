// Preparing from nothing: join the cells into regions, list the large ones, and then for each field flood the map and
// record the flood, while looking for the cell that the landmarks so far crowd least.
// Each large region has landmarks of its own, and one flood from many sources serves them all.
#include "core/memory.h"
#include "core/prepare/state.h"

#include <string.h>

// Units to a step of the commonest terrain. The first flood has few, so that it reaches far.
enum { FIRST_UNITS_A_STEP = 5, MOST_UNITS_A_STEP = 200 };

static fr_cost commonest_cost(const fr_profile *profile) {
    const fr_grid *grid = profile->grid;
    int commonest = -1;
    for (int i = 0; i < grid->terrain_count; i++) {
        if (profile->open[i] && (commonest < 0 || grid->terrain_cells[i] > grid->terrain_cells[commonest])) {
            commonest = i;
        }
    }
    return commonest < 0 ? FR_COST_ONE : profile->step[0][commonest];
}

static int32_t whole_units(fr_cost cost, fr_cost unit) {
    return (int32_t)(cost / unit - (cost % unit < 0));
}

static StepParts parts_of_terrain(const fr_profile *profile, int terrain, fr_cost unit) {
    const fr_cost leaving = (profile->step[0][terrain] - profile->preparation->common_cost) / 2;
    return (StepParts){{whole_units(profile->step[0][terrain] - leaving, unit),
                        whole_units(profile->step[1][terrain] - leaving, unit)},
                       whole_units(leaving, unit)};
}

void fr_preparation_follow_terrains(fr_profile *profile) {
    Preparation *preparation = profile->preparation;
    for (int i = 0; preparation && preparation->unit > 0 && i < profile->grid->terrain_count; i++) {
        preparation->parts[i] = parts_of_terrain(profile, i, preparation->unit);
    }
}

// How much of the map's steps is lost by rounding them down to a unit, in millionths of a step.
static uint64_t rounding_loss(const fr_profile *profile, fr_cost unit) {
    const fr_grid *grid = profile->grid;
    uint64_t loss = 0;
    for (int i = 0; i < grid->terrain_count; i++) {
        const StepParts parts = parts_of_terrain(profile, i, unit);
        for (int diagonal = 0; diagonal < 2 && profile->open[i]; diagonal++) {
            const fr_cost step = profile->step[diagonal][i];
            const fr_cost lost = step - (parts.entering[diagonal] + parts.leaving) * unit;
            loss += (uint64_t)((lost * 1000000 + step - 1) / step) * grid->terrain_cells[i];
        }
    }
    return loss;
}

// Of the units that give a step no more than so many, the one that rounds least.
static void choose_unit(fr_profile *profile, fr_cost most_units) {
    Preparation *preparation = profile->preparation;
    const fr_cost common = preparation->common_cost;
    uint64_t least_loss = UINT64_MAX;
    for (fr_cost units = 1; units == 1 || (units <= most_units && least_loss > 0); units++) {
        const uint64_t loss = rounding_loss(profile, common / units);
        preparation->unit = loss < least_loss ? common / units : preparation->unit;
        least_loss = loss < least_loss ? loss : least_loss;
    }
    preparation->exact = least_loss == 0;
    fr_preparation_follow_terrains(profile);
}

// The farthest that two cells are apart is seldom above 8/5 of the first flood's reach, and a field that is cut off at
// 0 still gives a bound.
static void choose_scale(fr_profile *profile) {
    const Preparation *preparation = profile->preparation;
    unsigned lowest = AT_LANDMARK - 1;
    for (size_t i = 0; i < preparation->work.landmark_count; i++) {
        const unsigned nearness = preparation->work.landmarks[i].crowding;
        lowest = nearness < lowest ? nearness : lowest;
    }
    const fr_cost first_units = preparation->common_cost / preparation->unit;
    const fr_cost units = lowest == 0 ? 1 : first_units * AT_LANDMARK * 5 / (8 * (fr_cost)(AT_LANDMARK - lowest));
    choose_unit(profile, units < MOST_UNITS_A_STEP ? units : MOST_UNITS_A_STEP);
}

static fr_status begin_flood(fr_profile *profile) {
    Preparation *preparation = profile->preparation;
    PreparationWork *work = &preparation->work;
    if (work->field == LANDMARK_FIELDS || work->landmark_count == 0) {
        return fr_begin_mending(profile, 0);
    }
    bool begun = fr_wave_begin(&work->wave, &profile->allocator, work->flooded, 1);
    for (size_t i = 0; begun && i < work->landmark_count; i++) {
        begun = fr_wave_raise(&work->wave, &profile->allocator, work->landmarks[i].cell, AT_LANDMARK);
        work->landmarks[i].crowding = AT_LANDMARK;
    }
    fr_forget_slack(preparation, greatest(work->field, 0));
    preparation->pass = FLOODING;
    work->cursor = 0;
    return begun ? FR_OK : FR_OUT_OF_MEMORY;
}

static bool list_region(fr_profile *profile, uint32_t cell) {
    PreparationWork *work = &profile->preparation->work;
    if (fr_flatten_region(profile->preparation, cell) < SMALLEST_LARGE_REGION) {
        return true;
    }
    Landmark *landmarks = fr_reserve(&profile->allocator, work->landmarks, &work->landmark_capacity,
                                     work->landmark_count + 1, sizeof *landmarks);
    if (landmarks) {
        work->landmarks = landmarks;
        landmarks[work->landmark_count++] = (Landmark){.region = cell, .cell = cell};
    }
    return landmarks != NULL;
}

static int compare_regions(const void *region, const void *landmark) {
    const uint32_t wanted = *(const uint32_t *)region;
    return (wanted > ((const Landmark *)landmark)->region) - (wanted < ((const Landmark *)landmark)->region);
}

// Falls with the logarithm of the distance, so the least sum over the landmarks is the greatest product of distances.
// That picks cells spread round the rim, which lie behind more paths than the cell farthest from its nearest landmark.
static uint16_t crowding_at(uint16_t nearness) {
    enum { FRACTION_BITS = 8, MOST_CROWDING = UINT16_MAX / LANDMARK_FIELDS };
    const unsigned distance = (unsigned)greatest(AT_LANDMARK - nearness, 1);
    const int doublings = fr_highest_bit(distance);
    const int fraction = (int)((distance << FRACTION_BITS >> doublings) % (1 << FRACTION_BITS));
    return (uint16_t)(MOST_CROWDING - (doublings << FRACTION_BITS) - fraction);
}

static void record_flood(fr_profile *profile, size_t first, size_t end) {
    Preparation *preparation = profile->preparation;
    PreparationWork *work = &preparation->work;
    const int field = work->field;
    uint32_t label = 0;
    Landmark *next = NULL;
    for (size_t cell = first; cell < end; cell++) {
        const uint16_t nearness = work->flooded[cell];
        if (nearness == 0 && profile->moves[cell] == 0) {
            continue;
        }
        uint16_t crowding = nearness;
        if (field >= 0) {
            preparation->nearness[cell].by_field[field] = nearness;
            crowding = work->crowding[cell] += crowding_at(nearness);
        }
        if (preparation->regions[cell] != label) {
            label = preparation->regions[cell];
            const uint32_t region = fr_region_of(preparation, (uint32_t)cell);
            next = bsearch(&region, work->landmarks, work->landmark_count, sizeof *next, compare_regions);
        }
        if (next && crowding < next->crowding) {
            *next = (Landmark){next->region, (uint32_t)cell, crowding};
        }
    }
    memset(work->flooded + first, 0, (end - first) * sizeof *work->flooded);
}

static fr_status end_pass(fr_profile *profile) {
    Preparation *preparation = profile->preparation;
    PreparationWork *work = &preparation->work;
    work->cursor = 0;
    if (preparation->pass == JOINING) {
        preparation->pass = LISTING;
        return FR_OK;
    }
    if (preparation->pass == LISTING) {
        preparation->open_cells = profile->open_cells;
        preparation->common_cost = commonest_cost(profile);
        choose_unit(profile, FIRST_UNITS_A_STEP);
    } else if (++work->field == 0) {
        choose_scale(profile);
    } else {
        preparation->field_count = work->field;
    }
    return begin_flood(profile);
}

fr_status fr_build_some(fr_profile *profile, uint64_t *visits) {
    Preparation *preparation = profile->preparation;
    PreparationWork *work = &preparation->work;
    if (preparation->pass == FLOODING) {
        const bool spread = fr_wave_spread(&work->wave, profile, visits);
        preparation->pass = work->wave.waiting == 0 ? RECORDING : FLOODING;
        return spread ? FR_OK : FR_OUT_OF_MEMORY;
    }
    const size_t first = work->cursor;
    const size_t left = profile->grid->size - first;
    work->cursor += *visits < left ? (size_t)*visits : left;
    *visits -= work->cursor - first;
    if (preparation->pass == RECORDING) {
        record_flood(profile, first, work->cursor);
    }
    for (size_t cell = first; preparation->pass == JOINING && cell < work->cursor; cell++) {
        fr_join_regions(profile, (uint32_t)cell, true);
    }
    for (size_t cell = first; preparation->pass == LISTING && cell < work->cursor; cell++) {
        if (!list_region(profile, (uint32_t)cell)) {
            return FR_OUT_OF_MEMORY;
        }
    }
    return work->cursor == profile->grid->size ? end_pass(profile) : FR_OK;
}
