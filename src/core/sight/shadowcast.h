// The sweep that both shadowcasters share: a beam lights a row, then each gap between that row's walls carries a
// narrower beam one row further. They differ only in their WallShape, which is inlined into it.
//
// All the beams at one depth go before any at the next. They do not depend on each other, and the usual case has no
// branch, so a processor works on several at once.
#ifndef CORE_SIGHT_SHADOWCAST_H
#define CORE_SIGHT_SHADOWCAST_H

#include "core/sight/sight.h"

// Each function speaks of a beam's low edge. Mirrored, it serves for the high one.
typedef struct WallShape {
    // The divisor of a cell's high slope, (2 * column + 1) / run, on either side of the axis.
    int (*run)(int depth, bool is_low_side);
    // The first column that the beam touches.
    int (*first_column)(Fixed low, int depth);
    bool needs_centre;    // a clear cell is lit only if the beam holds its centre
    bool shadows_overlap; // two walls can close the gap between them
} WallShape;

// What the four rows at one depth share.
typedef struct SweepRow {
    int depth;
    Fixed half_cell[2]; // the slope that half a column adds, on the high side of the axis and on the low side
} SweepRow;

// A low slope, raised if need be to clear the cell before a column.
FR_INLINE Fixed narrowed(const WallShape *shape, const SweepRow *row, Fixed low, int column) {
    Fixed past_wall = (2 * (Fixed)column - 1) * row->half_cell[shape->shadows_overlap && column <= 0];
    return past_wall > low ? past_wall : low;
}

// Writes the beam that passes through the clear cells from first to last. Returns whether there is any.
FR_INLINE bool pass_gap(const WallShape *shape, const SweepRow *row, Beam beam, int first, int last, Beam *onward) {
    beam.low = narrowed(shape, row, beam.low, first);
    beam.mirrored_high = narrowed(shape, row, beam.mirrored_high, -last);
    *onward = beam;
    return !shape->shadows_overlap || beam.low + beam.mirrored_high <= SLOPE_SLACK;
}

// The bits of the word in which column 0 is bit AXIS.
FR_INLINE uint64_t columns_between(int first, int mirrored_last) {
    return UINT64_MAX << (AXIS + first) & UINT64_MAX >> (63 - AXIS + mirrored_last);
}

// Lights a row that lies in one word, and pushes the beams that get through. The first of them is written whether or
// not there is a gap, and kept if there is.
FR_INLINE Beam *cross_near_row(const WallShape *shape, const SweepRow *row, Beam beam, int first, int last, Beam *top) {
    const Quadrant *quadrant = beam.quadrant;
    uint64_t cells = columns_between(first, -last);
    uint64_t centres = columns_between(round_up(row->depth * beam.low), round_up(row->depth * beam.mirrored_high));
    uint64_t gaps = cells & quadrant->near_gaps;
    *quadrant->lit |= shape->needs_centre ? cells & (quadrant->near_walls | centres) : cells;
    if (!quadrant->near_gaps) {
        return top;
    }
    do {
        const uint64_t stop = UINT64_C(1) << 63;
        uint64_t past_gap = gaps + (gaps & -gaps);
        int start = fr_lowest_bit(gaps | stop) - AXIS;
        int end = fr_lowest_bit(past_gap | stop) - AXIS - 1;
        top += pass_gap(shape, row, beam, start, end, top) & (gaps != 0);
        gaps &= past_gap;
    } while (gaps);
    return top;
}

// The same for any row, 64 cells at a time.
FR_INLINE Beam *cross_far_row(const WallShape *shape, const SweepRow *row, Beam beam, int first, int last, Beam *top) {
    const Quadrant *quadrant = beam.quadrant;
    uint64_t misses_first = shape->needs_centre && first < round_up(row->depth * beam.low);
    uint64_t misses_last = shape->needs_centre && -last < round_up(row->depth * beam.mirrored_high);
    bool in_gap = false;
    int gap = first;
    for (int column = first; column <= last; column += 64) {
        int count = least(last - column + 1, 64);
        uint64_t clear = ~read_bits(quadrant->walls, quadrant->near_shift + AXIS + column) & low_bits(count);
        uint64_t missed = (misses_first & (column == first)) | (misses_last & (column + count > last)) << (count - 1);
        set_bits(quadrant->lit, AXIS + column, low_bits(count) ^ (clear & missed));
        uint64_t edges = row->depth < quadrant->last_depth ? (clear ^ (clear << 1 | in_gap)) & low_bits(count) : 0;
        for (; edges; edges &= edges - 1) {
            int edge = column + fr_lowest_bit(edges);
            top += in_gap && pass_gap(shape, row, beam, gap, edge - 1, top);
            gap = edge;
            in_gap = !in_gap;
        }
    }
    return top + (in_gap && pass_gap(shape, row, beam, gap, last, top));
}

// Takes the beams at the sweep's depth across their rows, until they or the steps run out. Returns the steps taken.
FR_INLINE uint64_t sweep_depth(const WallShape *shape, bool is_near, fr_sight *sight, uint64_t steps,
                               fr_sight_event *event) {
    Sweep *sweep = &sight->sweep;
    const int depth = sweep->depth;
    const SweepRow row = {depth,
                          {sight->reciprocals[shape->run(depth, false)], sight->reciprocals[shape->run(depth, true)]}};
    const Beam *beam = sweep->next;
    const uint64_t taken = (uint64_t)(sweep->end - beam) < steps ? (uint64_t)(sweep->end - beam) : steps;
    const Beam *end = sweep->next += taken;
    Beam *top = sweep->top;
    int examined = 0;
    for (; beam < end; beam++) {
        int first = greatest(shape->first_column(beam->low, depth), beam->quadrant->first);
        int last = -greatest(shape->first_column(beam->mirrored_high, depth), beam->quadrant->mirrored_last);
        top = is_near ? cross_near_row(shape, &row, *beam, first, last, top)
                      : cross_far_row(shape, &row, *beam, first, last, top);
        examined += greatest(last - first + 1, 0);
        if (event) {
            *event = (fr_sight_event){.examined = examined, .beams = (int)(top - sweep->top)};
            fr_sight_describe_row(sight, beam, first, last, event);
        }
    }
    sweep->top = top;
    sight->counts.steps += taken;
    sight->counts.examined += (uint64_t)examined;
    return taken;
}

FR_INLINE void enter_row(Quadrant *quadrant, int depth, int extent) {
    quadrant->walls += quadrant->wall_step;
    quadrant->lit += quadrant->lit_step;
    quadrant->first = greatest(quadrant->first_on_map, -extent);
    quadrant->mirrored_last = greatest(quadrant->mirrored_last_on_map, -extent);
    quadrant->near_walls = read_bits(quadrant->walls, quadrant->near_shift & 63);
    quadrant->near_gaps = depth < quadrant->last_depth ? ~quadrant->near_walls : 0;
}

// Moves one row out. False if no beam got that far.
FR_INLINE bool deepen(fr_sight *sight) {
    Sweep *sweep = &sight->sweep;
    if (sweep->onward == sweep->top) {
        return false;
    }
    const int depth = ++sweep->depth;
    const int extent = sight->extents[depth];
    sweep->next = sweep->onward;
    sweep->end = sweep->top;
    sweep->onward = sweep->top = sight->beams + (depth % 2 ? sight->beam_capacity / 2 : 0);
    FR_UNROLL
    for (int i = 0; i < QUADRANTS; i++) {
        if (depth <= sweep->quadrants[i].last_depth) {
            enter_row(&sweep->quadrants[i], depth, extent);
        }
    }
    return true;
}

FR_INLINE bool sweep_outward(const WallShape *shape, fr_sight *sight, uint64_t steps, fr_sight_event *event) {
    while (steps > 0) {
        if (sight->sweep.next == sight->sweep.end && !deepen(sight)) {
            return false;
        }
        steps -= sight->sweep.depth <= AXIS ? sweep_depth(shape, true, sight, steps, event)
                                            : sweep_depth(shape, false, sight, steps, event);
    }
    return true;
}

FR_INLINE bool shadowcast(const WallShape *shape, fr_sight *sight, uint64_t steps, fr_sight_event *event) {
    return event ? sweep_outward(shape, sight, 1, event) : sweep_outward(shape, sight, steps, NULL);
}

#endif
