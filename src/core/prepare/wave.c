// Makes a field, and mends it. The kernel would begin with every cell unseen; this begins with the values as they are.
#include "core/memory.h"
#include "core/prepare/state.h"

bool fr_wave_begin(Wave *wave, const fr_allocator *allocator, uint16_t *values, size_t stride) {
    wave->values = values;
    wave->stride = stride;
    wave->highest = 0;
    wave->first = wave->first ? wave->first : fr_allocate(allocator, AT_LANDMARK + 1, sizeof *wave->first);
    return wave->first != NULL;
}

void fr_wave_destroy(Wave *wave, const fr_allocator *allocator) {
    fr_release(allocator, wave->first);
    fr_release(allocator, wave->nodes);
}

// Node 0 ends every list.
static FR_APART bool add_wave_node(Wave *wave, const fr_allocator *allocator) {
    WaveNode *nodes = fr_reserve(allocator, wave->nodes, &wave->capacity, wave->made + 2, sizeof *nodes);
    if (nodes) {
        wave->nodes = nodes;
        wave->spare = (uint32_t)++wave->made;
        nodes[wave->spare].next = 0;
    }
    return nodes != NULL;
}

FR_INLINE bool queue_cell(Wave *wave, const fr_allocator *allocator, size_t stride, uint32_t cell, unsigned value) {
    if (FR_RARELY(wave->spare == 0) && !add_wave_node(wave, allocator)) {
        return false;
    }
    const uint32_t node = wave->spare;
    wave->spare = wave->nodes[node].next;
    wave->nodes[node] = (WaveNode){cell, wave->first[value]};
    wave->first[value] = node;
    wave->waiting++;
    wave->values[cell * stride] = (uint16_t)value;
    return true;
}

bool fr_wave_raise(Wave *wave, const fr_allocator *allocator, uint32_t cell, unsigned value) {
    if (value <= wave->values[cell * wave->stride]) {
        return true;
    }
    wave->highest = value > wave->highest ? value : wave->highest;
    return queue_cell(wave, allocator, wave->stride, cell, value);
}

static FR_APART bool spread_by_links(Wave *wave, const fr_profile *profile, uint32_t cell, unsigned value) {
    const fr_point at = fr_point_of(profile->grid, cell);
    const LinkEnd *ends;
    const size_t count = fr_usable_links(profile, at, &ends);
    bool raised = true;
    for (size_t i = 0; raised && i < count; i++) {
        if (fr_passable(profile, fr_point_of(profile->grid, ends[i].other))) {
            raised = fr_wave_raise(wave, &profile->allocator, ends[i].other,
                                   (unsigned)greatest((int)value - fr_link_weight(profile, &ends[i]), 0));
        }
    }
    return raised;
}

// The neighbours to raise are found first, which takes no branch to be guessed wrong.
FR_INLINE bool spread_from(Wave *wave, const fr_profile *profile, uint32_t cell, int value, size_t stride, bool even) {
    const Preparation *preparation = profile->preparation;
    const ptrdiff_t row = profile->grid->offsets[DOWN];
    const uint16_t here = profile->cells[cell];
    int offers[DIRECTIONS];
    unsigned rising = 0;
    FR_UNROLL
    for (int direction = UP_LEFT; direction >= 0; direction--) {
        const size_t next = cell + (size_t)(fr_dy[direction] * row) + (size_t)fr_dx[direction];
        offers[direction] =
            value - fr_step_weight(preparation, here, even ? here : profile->cells[next], direction >= UP_RIGHT);
        rising = 2 * rising + (offers[direction] > wave->values[next * stride]);
    }
    rising &= (unsigned)(profile->moves[cell] | profile->moves_in[cell]);
    for (; rising != 0; rising &= rising - 1) {
        const int direction = fr_lowest_bit(rising);
        const uint32_t next = cell + (uint32_t)profile->grid->offsets[direction];
        // In place, each row's values are far apart in memory, and this cell's turn comes soon.
        FR_PREFETCH(&wave->values[(next - (size_t)row) * stride]);
        FR_PREFETCH(&wave->values[(next + (size_t)row) * stride]);
        if (!queue_cell(wave, &profile->allocator, stride, next, (unsigned)offers[direction])) {
            return false;
        }
    }
    return true;
}

FR_INLINE bool spread_wave(Wave *restrict wave, const fr_profile *profile, uint64_t *visits, size_t stride, bool even) {
    const bool linked = fr_uses_links(profile);
    uint64_t left = *visits;
    for (; left > 0 && wave->waiting > 0; left--) {
        while (wave->first[wave->highest] == 0) {
            wave->highest--;
        }
        const unsigned value = wave->highest;
        const uint32_t node = wave->first[value];
        const uint32_t cell = wave->nodes[node].cell;
        wave->first[value] = wave->nodes[node].next;
        wave->nodes[node].next = wave->spare;
        wave->spare = node;
        wave->waiting--;
        if (wave->values[cell * stride] == value && (!spread_from(wave, profile, cell, (int)value, stride, even) ||
                                                     (linked && !spread_by_links(wave, profile, cell, value)))) {
            return false;
        }
    }
    *visits = left;
    return true;
}

bool fr_wave_spread(Wave *wave, const fr_profile *profile, uint64_t *visits) {
    return fr_is_even(profile) ? spread_wave(wave, profile, visits, wave->stride, true)
                               : spread_wave(wave, profile, visits, wave->stride, false);
}
