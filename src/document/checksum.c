// Checksums that are the same on every machine, and after a save. Files hold them, so they must not change.
#include "document/document.h"
#include "document/passages.h"

uint64_t fr_checksum_row(uint64_t checksum, const uint16_t *row, int width) {
    for (int x = 0; x < width; x++) {
        checksum = (checksum ^ (row[x] + 1U)) * UINT64_C(0x100000001b3);
    }
    return checksum ^ checksum >> 29;
}

uint64_t fr_checksum_cells(const fr_grid *grid) {
    uint64_t checksum = 0;
    for (int y = 0; y < fr_grid_height(grid); y++) {
        checksum = fr_checksum_row(checksum, fr_grid_row(grid, y), fr_grid_width(grid));
    }
    return checksum;
}

static uint64_t fold(uint64_t checksum, uint64_t value) {
    checksum = (checksum ^ value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return checksum ^ checksum >> 32;
}

static uint64_t fold_numbers(uint64_t checksum, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        checksum = fold(checksum, (uint64_t)numbers[i]);
    }
    return checksum;
}

#define FOLD(checksum, ...) \
    fold_numbers(checksum, (const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

// For what later releases added: at 0 it leaves the checksum as it was without it.
static uint64_t fold_addition(uint64_t checksum, uint64_t value) {
    return value ? fold(checksum, value) : checksum;
}

// The text may be NULL.
static uint64_t fold_text(uint64_t checksum, const char *text) {
    for (const char *c = text; c && *c; c++) {
        checksum = fold(checksum, (unsigned char)*c);
    }
    return fold(checksum, text ? 0 : 256);
}

uint64_t fr_checksum_map(const fr_document *document, const char *salt) {
    const State *state = &document->state;
    const fr_grid *grid = document->live->grid;
    uint64_t sum = fold_text(fr_checksum_cells(grid), salt);
    sum = FOLD(sum, fr_grid_width(grid), fr_grid_height(grid), state->tiling, state->turn, count_of(state, PART_UNITS));
    sum = fold_text(sum, source_of(state) ? source_of(state)->described.layer : NULL);
    for (Part part = PART_BARRIERS; part <= PART_LINKS; part++) {
        for (const Passage *p = passages_of(state, part); p < passages_of(state, part) + count_of(state, part); p++) {
            sum = FOLD(sum, p->from.x, p->from.y, p->to.x, p->to.y, p->cost, p->one_way);
        }
    }
    if (count_of(state, PART_CAPTION)) {
        sum = fold_text(fold_text(sum, fr_document_title(document)), fr_document_note(document));
    }
    for (int i = FR_START; i <= FR_GOAL; i++) {
        sum = FOLD(sum, state->markers[i].placed, state->markers[i].at.x, state->markers[i].at.y);
    }
    for (int i = 0; i < count_of(state, PART_UNITS); i++) {
        const Unit *unit = &units_of(state)[i];
        sum = FOLD(sum, unit->type, unit->team, unit->at.x, unit->at.y, unit->moved);
    }
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        const uint64_t *words = items_of(state, fog_part(team));
        const uint64_t count = (uint64_t)count_of(state, fog_part(team));
        sum = team < 2 ? fold(sum, count) : fold_addition(sum, count * (uint64_t)team);
        for (int i = 0; i < count_of(state, fog_part(team)); i++) {
            sum = fold(sum, words[i]);
        }
    }
    const int out_of_turn = fr_state_team_out_of_turn(state) + 1;
    return fold_addition(sum, (uint64_t)out_of_turn);
}

uint64_t fr_checksum_tuning(const fr_document *document, const char *salt) {
    const State *state = &document->state;
    uint64_t sum = FOLD(fold_text(0, salt), state->rules.diagonal, state->rules.corners, state->zone_of_control);
    sum = fold_addition(sum, (uint64_t)state->rules.reach << 32 | fr_allied_pairs(&state->allies));
    for (int i = 0; i < count_of(state, PART_TERRAINS); i++) {
        const fr_terrain_def *terrain = &terrains_of(state)[i];
        sum = fold_text(fold_text(sum, terrain->name), terrain->symbol);
        sum = FOLD(sum, terrain->color, terrain->cost, terrain->opaque);
    }
    for (int i = 0; i < count_of(state, PART_TYPES); i++) {
        const fr_unit_def *def = &types_of(state)[i];
        const fr_unit_type *type = &def->type;
        sum = FOLD(fold_text(sum, def->name), type->move, type->attack_min, type->attack_max, type->fires_in_place,
                   type->vision, type->strength, type->damage, type->healing, def->body.size, def->body.flies,
                   def->cost_count);
        sum = fold_addition(sum, type->needs_sight);
        for (int j = 0; j < def->cost_count; j++) {
            sum = FOLD(fold_text(sum, def->costs[j].terrain), def->costs[j].cost);
        }
    }
    const fr_map_source *source = fr_document_source(document);
    for (int i = 0; source && i < source->mapping_count; i++) {
        sum = fold_text(fold_text(sum, source->mapping[i].kind), source->mapping[i].terrain);
    }
    return sum;
}
