// Whether an edit changed anything. Parts that two states share are not looked into.
#include "document/state.h"

#include <string.h>

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_point(fr_point a, fr_point b) {
    return a.x == b.x && a.y == b.y;
}

static bool same_terrain(const fr_terrain_def *a, const fr_terrain_def *b) {
    return same_text(a->name, b->name) && same_text(a->symbol, b->symbol) && a->color == b->color &&
           a->cost == b->cost && a->opaque == b->opaque;
}

static bool same_type(const fr_unit_def *a, const fr_unit_def *b) {
    const fr_unit_type *x = &a->type;
    const fr_unit_type *y = &b->type;
    bool same = same_text(a->name, b->name) && x->move == y->move && x->attack_min == y->attack_min &&
                x->attack_max == y->attack_max && x->fires_in_place == y->fires_in_place && x->vision == y->vision &&
                x->strength == y->strength && x->damage == y->damage && x->healing == y->healing &&
                a->cost_count == b->cost_count;
    for (int i = 0; same && i < a->cost_count; i++) {
        same = a->costs[i].cost == b->costs[i].cost && same_text(a->costs[i].terrain, b->costs[i].terrain);
    }
    return same;
}

static bool same_unit(const Unit *a, const Unit *b) {
    return a->type == b->type && a->team == b->team && same_point(a->at, b->at) && a->moved == b->moved;
}

static bool same_source(const Source *a, const Source *b) {
    const fr_map_source *x = &a->described;
    const fr_map_source *y = &b->described;
    bool same = a->checksum == b->checksum && same_point(a->origin, b->origin) && same_text(x->path, y->path) &&
                same_text(x->layer, y->layer) && same_text(x->level, y->level) && x->mapping_count == y->mapping_count;
    for (int i = 0; same && i < x->mapping_count; i++) {
        const fr_mapping *p = &x->mapping[i];
        const fr_mapping *q = &y->mapping[i];
        same = same_text(p->kind, q->kind) && same_text(p->terrain, q->terrain) && p->given.cost == q->given.cost &&
               p->given.opaque == q->given.opaque;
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
    default:
        return ((const uint64_t *)items_of(a, part))[i] == ((const uint64_t *)items_of(b, part))[i];
    }
}

bool fr_state_equal(const State *a, const State *b) {
    bool same = a->rules.diagonal == b->rules.diagonal && a->rules.corners == b->rules.corners &&
                a->zone_of_control == b->zone_of_control && a->turn == b->turn;
    for (int i = FR_START; same && i <= FR_GOAL; i++) {
        same = a->markers[i].placed == b->markers[i].placed && same_point(a->markers[i].at, b->markers[i].at);
    }
    for (Part part = PART_TERRAINS; same && part < PART_COUNT; part++) {
        same = count_of(a, part) == count_of(b, part);
        for (int i = 0; same && a->parts[part] != b->parts[part] && i < count_of(a, part); i++) {
            same = same_item(a, b, part, i);
        }
    }
    return same;
}

bool fr_cells_equal(const Cells *cells, const fr_grid *grid) {
    bool same = cells->width == fr_grid_width(grid) && cells->height == fr_grid_height(grid);
    for (int y = 0; same && y < cells->height; y++) {
        same = memcmp(cells_row(cells, y), fr_grid_row(grid, y), (size_t)cells->width * sizeof(uint16_t)) == 0;
    }
    return same;
}
