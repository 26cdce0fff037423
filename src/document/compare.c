// Comparing states and documents. Parts that two states share are not looked into.
#include "document/document.h"
#include "document/passages.h"
#include "document/text.h"

#include <math.h>
#include <string.h>

static bool same_point(fr_point a, fr_point b) {
    return a.x == b.x && a.y == b.y;
}

static bool same_terrain(const fr_terrain_def *a, const fr_terrain_def *b) {
    return fr_same_text(a->name, b->name) && fr_same_text(a->symbol, b->symbol) && a->color == b->color &&
           a->cost == b->cost && a->opaque == b->opaque;
}

static bool same_type(const fr_unit_def *a, const fr_unit_def *b) {
    const fr_unit_type *x = &a->type;
    const fr_unit_type *y = &b->type;
    bool same = fr_same_text(a->name, b->name) && x->move == y->move && x->attack_min == y->attack_min &&
                x->attack_max == y->attack_max && x->fires_in_place == y->fires_in_place && x->vision == y->vision &&
                x->strength == y->strength && x->damage == y->damage && x->healing == y->healing &&
                x->needs_sight == y->needs_sight && a->cost_count == b->cost_count && a->body.size == b->body.size &&
                a->body.flies == b->body.flies;
    for (int i = 0; same && i < a->cost_count; i++) {
        same = a->costs[i].cost == b->costs[i].cost && fr_same_text(a->costs[i].terrain, b->costs[i].terrain);
    }
    return same;
}

static bool same_unit(const Unit *a, const Unit *b) {
    return a->type == b->type && a->team == b->team && same_point(a->at, b->at) && a->moved == b->moved;
}

static bool same_source(const Source *a, const Source *b) {
    const fr_map_source *x = &a->described;
    const fr_map_source *y = &b->described;
    bool same = a->checksum == b->checksum && same_point(a->origin, b->origin) && fr_same_text(x->path, y->path) &&
                fr_same_text(x->layer, y->layer) && fr_same_text(x->level, y->level) &&
                x->mapping_count == y->mapping_count && x->numbers == y->numbers && a->revised == b->revised;
    for (int i = 0; same && i < x->mapping_count; i++) {
        const fr_mapping *p = &x->mapping[i];
        const fr_mapping *q = &y->mapping[i];
        same = fr_same_text(p->kind, q->kind) && fr_same_text(p->terrain, q->terrain) &&
               p->given.cost == q->given.cost && p->given.opaque == q->given.opaque;
    }
    return same;
}

static bool same_item(const State *a, const State *b, Part part, int i) {
    switch (part) {
    case PART_TERRAINS:
        return same_terrain(&terrains_of(a)[i], &terrains_of(b)[i]);
    case PART_TYPES:
        return same_type(&types_of(a)[i], &types_of(b)[i]);
    case PART_UNITS:
        return same_unit(&units_of(a)[i], &units_of(b)[i]);
    case PART_SOURCE:
        return same_source(items_of(a, part), items_of(b, part));
    case PART_BARRIERS:
    case PART_LINKS:
        return fr_same_passage(&passages_of(a, part)[i], &passages_of(b, part)[i]);
    case PART_CAPTION:
        return memcmp(items_of(a, part), items_of(b, part), sizeof(Caption)) == 0;
    default:
        return ((const uint64_t *)items_of(a, part))[i] == ((const uint64_t *)items_of(b, part))[i];
    }
}

static bool same_part(const State *a, const State *b, Part part) {
    bool same = count_of(a, part) == count_of(b, part);
    for (int i = 0; same && a->parts[part] != b->parts[part] && i < count_of(a, part); i++) {
        same = same_item(a, b, part, i);
    }
    return same;
}

static unsigned state_differences(const State *a, const State *b) {
    static const unsigned of_part[PART_FOG] = {
        [PART_TERRAINS] = FR_DIFFERENT_TERRAINS, [PART_TYPES] = FR_DIFFERENT_UNIT_TYPES,
        [PART_UNITS] = FR_DIFFERENT_UNITS,       [PART_SOURCE] = FR_DIFFERENT_SOURCE,
        [PART_BARRIERS] = FR_DIFFERENT_PASSAGES, [PART_LINKS] = FR_DIFFERENT_PASSAGES,
        [PART_CAPTION] = FR_DIFFERENT_CAPTION};
    unsigned found = a->tiling == b->tiling ? 0U : FR_DIFFERENT_CELLS;
    if (a->turn != b->turn || fr_state_team_out_of_turn(a) != fr_state_team_out_of_turn(b)) {
        found |= FR_DIFFERENT_TURN;
    }
    if (a->rules.diagonal != b->rules.diagonal || a->rules.corners != b->rules.corners ||
        a->rules.reach != b->rules.reach || a->zone_of_control != b->zone_of_control ||
        fr_allied_pairs(&a->allies) != fr_allied_pairs(&b->allies)) {
        found |= FR_DIFFERENT_RULES;
    }
    for (int i = FR_START; i <= FR_GOAL; i++) {
        if (a->markers[i].placed != b->markers[i].placed || !same_point(a->markers[i].at, b->markers[i].at)) {
            found |= FR_DIFFERENT_MARKERS;
        }
    }
    for (Part part = PART_TERRAINS; part < PART_COUNT; part++) {
        if (!same_part(a, b, part)) {
            found |= part < PART_FOG ? of_part[part] : FR_DIFFERENT_FOG;
        }
    }
    return found;
}

bool fr_state_equal(const State *a, const State *b) {
    return state_differences(a, b) == 0;
}

bool fr_cells_equal(const Cells *cells, const fr_grid *grid) {
    bool same = cells->width == fr_grid_width(grid) && cells->height == fr_grid_height(grid);
    for (int y = 0; same && y < cells->height; y++) {
        same = memcmp(cells_row(cells, y), fr_grid_row(grid, y), (size_t)cells->width * sizeof(uint16_t)) == 0;
    }
    return same;
}

static bool same_cells(const fr_grid *a, const fr_grid *b) {
    bool same = fr_grid_width(a) == fr_grid_width(b) && fr_grid_height(a) == fr_grid_height(b);
    for (int y = 0; same && y < fr_grid_height(a); y++) {
        same = memcmp(fr_grid_row(a, y), fr_grid_row(b, y), (size_t)fr_grid_width(a) * sizeof(uint16_t)) == 0;
    }
    return same;
}

static bool same_settings(const fr_document *a, const fr_document *b) {
    bool same = fr_same_text(a->scene, b->scene) && a->settings.count == b->settings.count;
    for (int i = 0; same && i < a->settings.count; i++) {
        same = fr_document_setting(b, a->settings.items[i].name, NAN) == a->settings.items[i].value;
    }
    return same;
}

unsigned fr_document_differences(const fr_document *a, const fr_document *b) {
    return state_differences(&a->state, &b->state) |
           (same_cells(a->live->grid, b->live->grid) ? 0U : FR_DIFFERENT_CELLS) |
           (same_settings(a, b) ? 0U : FR_DIFFERENT_SETTINGS);
}
