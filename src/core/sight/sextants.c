// Symmetric shadowcasting on hexagons. A sextant's rows do not lie along the rows of bits that shadowcast.h lights a
// word at a time, so this goes cell by cell. Beams wait in a ring, which takes each depth before the next.
#include "core/memory.h"
#include "core/sight/sight.h"

static void queue_beam(Sextants *sextants, SextantBeam beam) {
    const size_t slot = sextants->first + sextants->count++;
    sextants->beams[slot < sextants->capacity ? slot : slot - sextants->capacity] = beam;
}

bool fr_sight_begin_sextants(fr_sight *sight) {
    Sextants *sextants = &sight->sextants;
    sextants->last_depth = least(sight->query.radius, sight->grid->width + sight->grid->height);
    // Two beams of a sextant are parted by at least a cell's shadow.
    const size_t most = SEXTANTS * ((size_t)sextants->last_depth + 2);
    SextantBeam *beams = fr_reserve(&sight->allocator, sextants->beams, &sextants->capacity, most, sizeof *beams);
    if (!beams) {
        return false;
    }
    sextants->beams = beams;
    sextants->first = sextants->count = 0;
    sextants->depth = 0;
    sextants->centre = fr_to_axial(sight->grid->tiling, sight->query.viewer);
    for (int sextant = 0; sextant < SEXTANTS && sextants->last_depth > 0; sextant++) {
        queue_beam(sextants, (SextantBeam){sextant, 1, {0, 1}, {1, 1}});
    }
    return true;
}

void fr_sight_aim_sextants(fr_sight *sight, fr_point cell) {
    Sextants *sextants = &sight->sextants;
    sextants->count = 0;
    for (int sextant = 0; sextant < SEXTANTS; sextant++) {
        const SextantCell place = fr_place_in_sextant(sight->grid->tiling, sight->query.viewer, sextant, cell);
        if (place.depth > 0 && place.column >= 0 && place.column <= place.depth) {
            // A column to spare on each side, so that the new edges cannot touch the cell.
            const int run = 2 * place.depth;
            queue_beam(sextants, (SextantBeam){sextant,
                                               1,
                                               {greatest(2 * place.column - 3, 0), run},
                                               {least(2 * place.column + 3, run), run}});
            sextants->last_depth = place.depth;
        }
    }
}

static fr_point cell_in_beam(const fr_sight *sight, const SextantBeam *beam, int column) {
    return fr_cell_of_sextant(sight->grid->tiling, sight->query.viewer,
                              (SextantCell){beam->sextant, beam->depth, column});
}

// Lights a cell if it is a wall or the beam holds its centre. Returns whether light passes it.
FR_INLINE bool light_hex(fr_sight *sight, const SextantBeam *beam, int column, fr_point cell) {
    if (!fr_on_grid(sight->grid, cell)) {
        return false;
    }
    const bool clear = !is_opaque(sight->grid, cell);
    if (!clear || (beam->depth * beam->low.rise <= column * beam->low.run &&
                   column * beam->high.run <= beam->depth * beam->high.rise)) {
        zone_set(&sight->rows.zone, cell);
    }
    return clear;
}

// Each run of clear cells carries a beam one row further.
static void cross_hex_row(fr_sight *sight, const SextantBeam *beam, int first, int last) {
    const fr_tiling tiling = sight->grid->tiling;
    const int depth = beam->depth;
    const fr_point ahead = fr_sextant_ahead(beam->sextant);
    const fr_point across = fr_sextant_across(beam->sextant);
    const fr_point axis = fr_stepped(sight->sextants.centre, ahead, depth);
    for (int column = first; column <= last; column++) {
        const int gap = column;
        while (column <= last &&
               light_hex(sight, beam, column, fr_unsheared(tiling, fr_stepped(axis, across, column)))) {
            column++;
        }
        if (column > gap && depth < sight->sextants.last_depth) {
            queue_beam(&sight->sextants,
                       (SextantBeam){beam->sextant, depth + 1,
                                     gap > first ? (fr_slope){2 * gap - 1, 2 * depth} : beam->low,
                                     column <= last ? (fr_slope){2 * column - 1, 2 * depth} : beam->high});
        }
    }
}

static fr_slope lowest_terms(fr_slope slope) {
    const int divisor = (int)fr_common_divisor(slope.rise, slope.run);
    return (fr_slope){slope.rise / divisor, slope.run / divisor};
}

bool fr_sight_sextants(fr_sight *sight, uint64_t steps, fr_sight_event *event) {
    Sextants *sextants = &sight->sextants;
    for (; steps > 0; steps--) {
        if (sextants->count == 0) {
            return false;
        }
        const SextantBeam beam = sextants->beams[sextants->first];
        sextants->first = sextants->first + 1 < sextants->capacity ? sextants->first + 1 : 0;
        sextants->depth = beam.depth;
        const size_t waiting = --sextants->count;
        const int first = (2 * beam.depth * beam.low.rise + beam.low.run) / (2 * beam.low.run);
        const int last = (2 * beam.depth * beam.high.rise + beam.high.run - 1) / (2 * beam.high.run);
        cross_hex_row(sight, &beam, first, last);
        const int examined = last - first + 1;
        sight->counts.steps++;
        sight->counts.examined += (uint64_t)examined;
        if (event) {
            *event = (fr_sight_event){.kind = FR_SIGHT_ROW,
                                      .first = cell_in_beam(sight, &beam, first),
                                      .last = cell_in_beam(sight, &beam, last),
                                      .examined = examined,
                                      .ahead = fr_sextant_ahead(beam.sextant),
                                      .across = fr_sextant_across(beam.sextant),
                                      .depth = beam.depth,
                                      .low = lowest_terms(beam.low),
                                      .high = lowest_terms(beam.high),
                                      .beams = (int)(sextants->count - waiting)};
        }
    }
    return true;
}
