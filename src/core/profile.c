// What searches read of a map under one cost table: the cost of each step, and (by moves.c) the legal moves.
#include "core/grid.h"
#include "core/memory.h"
#include "core/prepare/prepare.h"

#include <string.h>

bool fr_is_terrain_cost(fr_cost cost) {
    return cost == FR_BLOCKED || (cost > 0 && cost <= FR_MAX_COST && cost % FR_HUNDREDTH == 0);
}

static void find_cost_bounds(fr_profile *profile) {
    profile->costs = (CostBounds){0};
    for (int i = 0; i < profile->grid->terrain_count; i++) {
        if (profile->open[i] && profile->grid->terrain_cells[i] > 0) {
            fr_include_cost(&profile->costs, profile->step[0][i]);
        }
    }
    if (profile->costs.most == 0) {
        fr_include_cost(&profile->costs, FR_COST_ONE);
    }
}

fr_cost fr_dearest_terrain_step(const fr_profile *profile) {
    const fr_grid *grid = profile->grid;
    const fr_cost most = profile->costs.most;
    return grid->rules.diagonal == FR_DIAGONAL_NONE ? most : fr_diagonal_cost(grid->tiling, grid->rules.diagonal, most);
}

CostBounds fr_step_costs(const fr_profile *profile) {
    const fr_grid *grid = profile->grid;
    CostBounds costs = profile->costs;
    costs.most = fr_dearest_terrain_step(profile);
    if (fr_uses_links(profile)) {
        fr_include_cost(&costs, grid->links.costs.least);
        fr_include_cost(&costs, grid->links.costs.most);
        costs.divisor = fr_common_divisor(costs.divisor, grid->links.costs.divisor);
    }
    return costs;
}

static fr_cost given_cost(const fr_profile *profile, int terrain) {
    return terrain < profile->own_count ? profile->own[terrain] : profile->grid->terrains[terrain].cost;
}

static fr_cost tabled_cost(const fr_profile *profile, int terrain) {
    return profile->open[terrain] ? profile->step[0][terrain] : FR_BLOCKED;
}

void fr_profile_note_change(fr_profile *profile, fr_point first, fr_point end, bool cheaper) {
    const int overhang = profile->body.size - 1;
    first = (fr_point){greatest(first.x - overhang, 0), greatest(first.y - overhang, 0)};
    fr_journal_add(&profile->journal, (JournalEntry){first, end, profile->grid->revision});
    fr_preparation_follow_edit(profile, first, end, cheaper);
}

static int compare_costs(fr_cost a, fr_cost b) {
    return (a > b) - (a < b);
}

// O(terrains * distinct costs), and those are few.
static void rank_terrains(fr_profile *profile) {
    const int count = profile->grid->terrain_count;
    fr_cost distinct[FR_MAX_TERRAINS];
    int found = 0;
    for (int i = 0; i < count; i++) {
        int j = 0;
        while (j < found && distinct[j] != profile->step[0][i]) {
            j++;
        }
        distinct[j] = profile->step[0][i];
        found += j == found;
    }
    for (int i = 0; i < count; i++) {
        int rank = 0;
        for (int j = 0; j < found; j++) {
            rank += distinct[j] <= profile->step[0][i];
        }
        profile->rank[i] = (int16_t)(profile->open[i] ? rank : 0);
    }
}

// Whether new costs change which of two terrains on the map is the cheaper, if either is.
static bool reorders_terrains(const fr_profile *profile) {
    const fr_grid *grid = profile->grid;
    for (int i = 0; i < grid->terrain_count; i++) {
        const bool changed = grid->terrain_cells[i] > 0 && given_cost(profile, i) != tabled_cost(profile, i);
        for (int j = 0; changed && j < grid->terrain_count; j++) {
            if (grid->terrain_cells[j] > 0 && compare_costs(given_cost(profile, i), given_cost(profile, j)) !=
                                                  compare_costs(tabled_cost(profile, i), tabled_cost(profile, j))) {
                return true;
            }
        }
    }
    return false;
}

void fr_profile_refresh(fr_profile *profile, bool rules_changed) {
    const fr_grid *grid = profile->grid;
    const bool reordered = rules_changed || reorders_terrains(profile);
    bool walls_changed = false;
    bool costs_changed = false;
    bool cheaper = rules_changed;
    for (int i = 0; i < grid->terrain_count; i++) {
        const fr_cost cost = given_cost(profile, i);
        const bool open = cost != FR_BLOCKED;
        if (grid->terrain_cells[i] > 0 && (cost != tabled_cost(profile, i) || rules_changed)) {
            costs_changed = true;
            cheaper |= cost < tabled_cost(profile, i);
        }
        walls_changed |= open != profile->open[i] && grid->terrain_cells[i] > 0;
        profile->open[i] = open;
        profile->step[0][i] = open ? cost : 0;
        profile->step[1][i] = open ? fr_diagonal_cost(grid->tiling, grid->rules.diagonal, cost) : 0;
    }
    find_cost_bounds(profile);
    rank_terrains(profile);
    fr_preparation_follow_terrains(profile);
    const fr_point end = {grid->width, grid->height};
    if (walls_changed && !fr_is_large(profile)) {
        fr_profile_update_walls(profile, (fr_point){0, 0}, end);
    } else if (reordered || (costs_changed && fr_is_large(profile))) {
        fr_profile_update_around(profile, (fr_point){0, 0}, end);
    }
    if (costs_changed) {
        fr_profile_note_change(profile, (fr_point){0, 0}, end, cheaper);
    }
}

void fr_profile_repaint(fr_profile *profile, fr_point cell, int old_terrain, int new_terrain) {
    const fr_cost before = tabled_cost(profile, old_terrain);
    const fr_cost after = tabled_cost(profile, new_terrain);
    if (profile->grid->terrain_cells[old_terrain] == 0 || profile->grid->terrain_cells[new_terrain] == 1) {
        find_cost_bounds(profile);
    }
    const fr_point end = {cell.x + 1, cell.y + 1};
    if (!fr_is_large(profile) && profile->open[old_terrain] != profile->open[new_terrain]) {
        fr_profile_update_wall(profile, cell, profile->open[new_terrain]);
    } else if (fr_is_large(profile) || after != before) {
        fr_profile_update_around(profile, cell, end);
    }
    if (after != before) {
        fr_profile_note_change(profile, cell, end, after < before);
    }
}

void fr_profile_repaint_many(fr_profile *profile, const Repaint *repaint) {
    // Which terrain took whose place is not known, so any that was added may have replaced any that was removed.
    fr_cost cheapest[2] = {FR_BLOCKED, FR_BLOCKED};
    fr_cost dearest[2] = {0, 0};
    for (int i = 0; i < profile->grid->terrain_count; i++) {
        const fr_cost cost = tabled_cost(profile, i);
        for (int added = 0; added < 2; added++) {
            if ((added ? repaint->added : repaint->removed)[i] > 0) {
                cheapest[added] = cost < cheapest[added] ? cost : cheapest[added];
                dearest[added] = cost > dearest[added] ? cost : dearest[added];
            }
        }
    }
    const bool cheaper = cheapest[true] < dearest[false];
    const bool changed = cheaper || dearest[true] > cheapest[false];
    find_cost_bounds(profile);
    if (!fr_is_large(profile) && fr_repaint_may_change(profile->grid, repaint, profile->open)) {
        fr_profile_update_walls(profile, repaint->first, repaint->end);
    } else if (fr_is_large(profile) || changed) {
        fr_profile_update_around(profile, repaint->first, repaint->end);
    }
    if (changed) {
        fr_profile_note_change(profile, repaint->first, repaint->end, cheaper);
    }
}

static fr_status take_costs(fr_profile *profile, const fr_cost *costs, int count) {
    if (count < 0 || count > FR_MAX_TERRAINS || (count > 0 && !costs)) {
        return FR_BAD_TERRAIN;
    }
    for (int i = 0; i < count; i++) {
        if (!fr_is_terrain_cost(costs[i])) {
            return FR_BAD_COST;
        }
    }
    for (int i = 0; i < count; i++) {
        profile->own[i] = costs[i];
    }
    profile->own_count = count;
    return FR_OK;
}

fr_status fr_profile_set_costs(fr_profile *profile, const fr_cost *costs, int count) {
    const fr_status status = profile->grid ? take_costs(profile, costs, count) : FR_BAD_ARGUMENT;
    for (int i = 0; status == FR_OK && i < profile->grid->terrain_count; i++) {
        if (given_cost(profile, i) != tabled_cost(profile, i)) {
            fr_note_profile_edit(profile);
            fr_profile_refresh(profile, false);
            break;
        }
    }
    return status;
}

// The link of the grid's list that points at a profile; for NULL, the end of the list.
static fr_profile **link_to(fr_grid *grid, const fr_profile *profile) {
    fr_profile **link = &grid->defaults;
    while (*link != profile) {
        link = &(*link)->next;
    }
    return link;
}

bool fr_has_profile(const fr_grid *grid, const fr_profile *profile, uint64_t revision) {
    const fr_profile *listed = grid->defaults;
    while (listed && listed != profile) {
        listed = listed->next;
    }
    return listed && listed->first_revision <= revision;
}

bool fr_edited_since(const fr_grid *grid, const fr_profile *profile, uint64_t revision) {
    profile = fr_profile_or_default(grid, profile);
    return grid->map_revision > revision || !fr_has_profile(grid, profile, revision) || profile->revision > revision;
}

bool fr_profile_split_moves(fr_profile *profile) {
    if (profile->moves_in != profile->moves || profile->body.flies) {
        return true;
    }
    uint8_t *moves_in = fr_allocate(&profile->allocator, profile->grid->size, sizeof *moves_in);
    if (moves_in) {
        profile->moves_in = memcpy(moves_in, profile->moves, profile->grid->size);
    }
    return moves_in != NULL;
}

static bool allocate_maps(fr_profile *profile) {
    const fr_grid *grid = profile->grid;
    const fr_allocator *allocator = &profile->allocator;
    profile->cells = fr_is_large(profile) ? fr_allocate(allocator, grid->size, sizeof *profile->cells) : grid->cells;
    profile->moves = profile->moves_in = fr_allocate(allocator, grid->size, sizeof *profile->moves);
    return profile->cells && profile->moves && (grid->barriers.one_way == 0 || fr_profile_split_moves(profile)) &&
           fr_bitmap_create(&profile->passable, allocator, grid->width, grid->height) &&
           fr_bitmap_create(&profile->irregular, allocator, grid->width, grid->height) &&
           fr_bitmap_create(&profile->clear[0], allocator, grid->width, grid->height) &&
           fr_bitmap_create(&profile->clear[1], allocator, grid->width, grid->height);
}

fr_status fr_profile_create_for(fr_grid *grid, fr_body body, const fr_cost *costs, int count, fr_profile **profile) {
    *profile = NULL;
    if (body.size < 0 || body.size > FR_MAX_BODY_SIZE) {
        return FR_BAD_BODY;
    }
    fr_profile *made = fr_allocate(&grid->allocator, 1, sizeof *made);
    if (!made) {
        return FR_OUT_OF_MEMORY;
    }
    made->grid = grid;
    made->allocator = grid->allocator;
    made->body = (fr_body){greatest(body.size, 1), body.flies};
    fr_status status = take_costs(made, costs, count);
    if (status == FR_OK) {
        status = allocate_maps(made) ? FR_OK : FR_OUT_OF_MEMORY;
    }
    if (status != FR_OK) {
        made->grid = NULL; // it is not in the grid's list yet
        fr_profile_destroy(made);
        return status;
    }
    made->revision = made->first_revision = grid->revision;
    *link_to(grid, NULL) = made;
    fr_profile_refresh(made, true);
    *profile = made;
    return FR_OK;
}

fr_status fr_profile_create(fr_grid *grid, const fr_cost *costs, int count, fr_profile **profile) {
    return fr_profile_create_for(grid, (fr_body){0}, costs, count, profile);
}

fr_body fr_profile_body(const fr_profile *profile) {
    return profile ? profile->body : (fr_body){.size = 1};
}

void fr_profile_destroy(fr_profile *profile) {
    if (!profile) {
        return;
    }
    if (profile->grid) {
        fr_note_profile_edit(profile);
        *link_to(profile->grid, profile) = profile->next;
    }
    fr_preparation_destroy(profile->preparation, &profile->allocator);
    fr_bitmap_destroy(&profile->passable, &profile->allocator);
    fr_bitmap_destroy(&profile->irregular, &profile->allocator);
    fr_bitmap_destroy(&profile->clear[0], &profile->allocator);
    fr_bitmap_destroy(&profile->clear[1], &profile->allocator);
    fr_release(&profile->allocator, fr_is_large(profile) ? profile->cells : NULL);
    fr_release(&profile->allocator, profile->moves_in != profile->moves ? profile->moves_in : NULL);
    fr_release(&profile->allocator, profile->moves);
    fr_release(&profile->allocator, profile);
}
