// Links, as a sorted list of their ends, so that the order in which they were added changes no answer.
#include "core/grid.h"
#include "core/memory.h"

#include <string.h>

// The position of the first end that does not come before this one.
static size_t position_of_end(const Links *links, uint32_t cell, uint32_t other) {
    size_t low = 0;
    for (size_t high = links->count; low < high;) {
        const size_t middle = (low + high) / 2;
        const LinkEnd *end = &links->ends[middle];
        if (end->cell < cell || (end->cell == cell && end->other < other)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static LinkEnd *find_end(const Links *links, uint32_t cell, uint32_t other) {
    const size_t position = position_of_end(links, cell, other);
    const bool found =
        position < links->count && links->ends[position].cell == cell && links->ends[position].other == other;
    return found ? &links->ends[position] : NULL;
}

size_t fr_links_at(const Links *links, uint32_t cell, const LinkEnd **ends) {
    const size_t first = position_of_end(links, cell, 0);
    *ends = links->ends + first;
    return position_of_end(links, cell + 1, 0) - first;
}

fr_cost fr_grid_link_cost(const fr_grid *grid, fr_point from, fr_point to) {
    const LinkEnd *end = fr_on_grid(grid, from) && fr_on_grid(grid, to)
                             ? find_end(&grid->links, fr_index_of(grid, from), fr_index_of(grid, to))
                             : NULL;
    return end ? end->out : FR_BLOCKED;
}

static void include_link_end(Links *links, const LinkEnd *end) {
    links->one_way |= end->out != end->in;
    if (end->out != FR_BLOCKED) {
        fr_include_cost(&links->costs, end->out);
    }
}

static void summarise_links(Links *links) {
    links->costs = (CostBounds){0};
    links->one_way = false;
    for (size_t i = 0; i < links->count; i++) {
        include_link_end(links, &links->ends[i]);
    }
}

static void note_link_edit(fr_grid *grid, uint32_t one, uint32_t another, bool cheaper) {
    fr_note_map_edit(grid);
    for (fr_profile *profile = grid->defaults; profile; profile = profile->next) {
        for (int i = 0; i < 2 && !fr_is_large(profile); i++) {
            const fr_point end = fr_point_of(grid, i == 0 ? one : another);
            fr_profile_update_around(profile, end, (fr_point){end.x + 1, end.y + 1});
            fr_profile_note_change(profile, end, (fr_point){end.x + 1, end.y + 1}, cheaper);
        }
    }
}

static void mark_linked(fr_grid *grid, uint32_t cell) {
    const fr_point at = fr_point_of(grid, cell);
    const LinkEnd *ends;
    fr_plane_set(&grid->links.cells, at.y, at.x, fr_links_at(&grid->links, cell, &ends) > 0);
}

static void insert_end(fr_grid *grid, LinkEnd end) {
    Links *links = &grid->links;
    const size_t position = position_of_end(links, end.cell, end.other);
    memmove(&links->ends[position + 1], &links->ends[position], (links->count++ - position) * sizeof end);
    links->ends[position] = end;
    include_link_end(links, &end);
    mark_linked(grid, end.cell);
}

static fr_status link_new_pair(fr_grid *grid, LinkEnd end) {
    Links *links = &grid->links;
    if (links->count / 2 == FR_MAX_LINKS) {
        return FR_BAD_LINK;
    }
    LinkEnd *ends = fr_reserve(&grid->allocator, links->ends, &links->capacity, links->count + 2, sizeof *ends);
    links->ends = ends ? ends : links->ends;
    if (!ends ||
        (!links->cells.words && !fr_plane_create(&links->cells, &grid->allocator, grid->height, grid->width))) {
        return FR_OUT_OF_MEMORY;
    }
    insert_end(grid, end);
    insert_end(grid, (LinkEnd){end.other, end.cell, end.in, end.out});
    note_link_edit(grid, end.cell, end.other, true);
    return FR_OK;
}

fr_status fr_grid_add_link(fr_grid *grid, fr_link link) {
    if (!fr_on_grid(grid, link.from) || !fr_on_grid(grid, link.to)) {
        return FR_OFF_MAP;
    }
    if (fr_same_cell(link.from, link.to) || !is_hundredths(link.cost, 1, FR_MAX_COST)) {
        return FR_BAD_LINK;
    }
    const LinkEnd added = {fr_index_of(grid, link.from), fr_index_of(grid, link.to), link.cost,
                           link.one_way ? FR_BLOCKED : link.cost};
    LinkEnd *near_end = find_end(&grid->links, added.cell, added.other);
    LinkEnd *far_end = find_end(&grid->links, added.other, added.cell);
    if (!near_end || !far_end) {
        return link_new_pair(grid, added);
    }
    if (added.out < near_end->out || added.in < near_end->in) {
        near_end->out = far_end->in = added.out < near_end->out ? added.out : near_end->out;
        near_end->in = far_end->out = added.in < near_end->in ? added.in : near_end->in;
        summarise_links(&grid->links);
        note_link_edit(grid, added.cell, added.other, true);
    }
    return FR_OK;
}

static void remove_end(fr_grid *grid, uint32_t cell, uint32_t other) {
    Links *links = &grid->links;
    const size_t position = position_of_end(links, cell, other);
    memmove(&links->ends[position], &links->ends[position + 1], (--links->count - position) * sizeof(LinkEnd));
    mark_linked(grid, cell);
}

fr_status fr_grid_remove_link(fr_grid *grid, fr_point a, fr_point b) {
    if (!fr_on_grid(grid, a) || !fr_on_grid(grid, b)) {
        return FR_OFF_MAP;
    }
    const uint32_t one = fr_index_of(grid, a);
    const uint32_t another = fr_index_of(grid, b);
    if (find_end(&grid->links, one, another)) {
        remove_end(grid, one, another);
        remove_end(grid, another, one);
        summarise_links(&grid->links);
        note_link_edit(grid, one, another, false);
    }
    return FR_OK;
}

bool fr_grid_next_link(const fr_grid *grid, size_t *cursor, fr_link *link) {
    while (*cursor < grid->links.count) {
        const LinkEnd *end = &grid->links.ends[(*cursor)++];
        const bool one_way = end->out != end->in;
        if (one_way ? end->out != FR_BLOCKED : end->cell < end->other) {
            *link = (fr_link){fr_point_of(grid, end->cell), fr_point_of(grid, end->other), end->out, one_way};
            return true;
        }
    }
    return false;
}
