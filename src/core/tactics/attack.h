// The cells within a unit's attack range of the positions where it can stand.
#ifndef CORE_TACTICS_ATTACK_H
#define CORE_TACTICS_ATTACK_H

#include "core/grid.h"
#include "core/tactics/zone.h"

#include <frontier/unit.h>

// The ring of cells that a unit can hit round one position.
typedef struct AttackRing {
    fr_tiling tiling;
    fr_reach reach;
    int size, min, max;
} AttackRing;

FR_INLINE AttackRing fr_attack_ring(const fr_grid *grid, const fr_unit_type *type, int size) {
    const int beyond_map = grid->width + grid->height;
    return (AttackRing){grid->tiling, grid->rules.reach, size, least(type->attack_min, beyond_map),
                        least(type->attack_max, beyond_map)};
}

// Writes the one or two spans that a ring has in row y, which is within its range, and returns how many they are.
FR_INLINE int fr_ring_spans(const AttackRing *ring, fr_point position, int y, RowSpan spans[2]) {
    spans[0] = fr_span_within(ring->tiling, ring->reach, position, ring->size, ring->max, y);
    if (fr_rows_apart(position, ring->size, y) >= ring->min) {
        return 1;
    }
    const RowSpan too_near = fr_span_within(ring->tiling, ring->reach, position, ring->size, ring->min - 1, y);
    spans[1] = (RowSpan){too_near.last + 1, spans[0].last};
    spans[0].last = too_near.first - 1;
    return 2;
}

// One span of a ring, as seen from its position.
typedef struct RingStroke {
    fr_point offset;
    int length;
} RingStroke;

// Zeroed at first. Its memory is kept between queries.
typedef struct AttackZone {
    OwnedZone cells;
    RingStroke *strokes;
    size_t stroke_count, stroke_capacity;
    uint64_t *scratch;
    size_t scratch_capacity;
} AttackZone;

// O(rows of stands * rows within range * words in a row) at most. False when memory runs out.
bool fr_attack_zone_find(AttackZone *attacks, const fr_grid *grid, const AttackRing *ring, const fr_zone *stands);
void fr_attack_zone_release(AttackZone *attacks, const fr_allocator *allocator);

#endif
