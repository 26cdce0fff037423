#include "core/world.h"

#include <stdlib.h>
#include <string.h>

static PathWorld *new_world(const int *hundredths) {
    PathWorld *world = calloc(1, sizeof *world);
    ck_assert_ptr_nonnull(world);
    for (int i = 0; i < WORLD_WALL; i++) {
        world->terrains[i].cost = hundredths[i] * (FR_COST_ONE / 100);
    }
    world->terrains[WORLD_WALL] = (fr_terrain){FR_BLOCKED, true};
    return world;
}

static PathWorld *with_grid(PathWorld *world) {
    const fr_grid_desc desc = {.width = world->width,
                               .height = world->height,
                               .terrains = world->terrains,
                               .terrain_count = WORLD_TERRAINS,
                               .cells = world->cells,
                               .rules = world->rules};
    EXPECT_OK(fr_grid_create(&desc, &world->grid));
    EXPECT_OK(fr_search_create(world->grid, &world->search));
    return world;
}

PathWorld *world_create(int seed, bool uniform) {
    static const int palettes[][WORLD_WALL] = {
        {100, 200, 500, 1000}, {25, 100, 300, 10}, {100, 137, 250, 999}, {1, 100, 100000, 733}, {300, 600, 600, 900}};
    static const int sides[][2] = {{6, 6}, {14, 14}, {14, 14}, {30, 30}, {150, 8}, {8, 150}};
    uint64_t random = mix(0, seed);
    PathWorld *world = new_world(palettes[roll(&random, 5)]);
    const int *side = sides[roll(&random, 6)];
    world->width = 1 + roll(&random, side[0]);
    world->height = 1 + roll(&random, side[1]);
    world->rules = (fr_rules){.diagonal = (fr_diagonal)(seed % 4), .corners = (fr_corners)(seed / 4 % 3)};
    const int walls = (int[]){0, 1, 5, 15, 30, 40}[roll(&random, 6)];
    for (int i = 0; i < world->width * world->height; i++) {
        const bool wall = roll(&random, 100) < walls;
        world->cells[i] = (uint16_t)(wall ? WORLD_WALL : uniform ? 0 : roll(&random, WORLD_WALL));
    }
    world->random = random;
    return with_grid(world);
}

PathWorld *world_draw(const char *picture, fr_rules rules) {
    static const char symbols[] = ".259#";
    PathWorld *world = new_world((const int[]){100, 200, 500, 900});
    world->rules = rules;
    world->width = (int)strcspn(picture, "\n");
    for (uint16_t *cell = world->cells; *picture; picture++) {
        if (*picture == '\n') {
            world->height++;
        } else {
            *cell++ = (uint16_t)(strchr(symbols, *picture) - symbols);
        }
    }
    return with_grid(world);
}

void world_destroy(PathWorld *world) {
    fr_search_destroy(world->search);
    fr_grid_destroy(world->grid);
    free(world);
}

void world_add_extra(PathWorld *world) {
    for (int i = 0; i < world->width * world->height; i++) {
        world->extra_costs[i] = roll(&world->random, 3) == 0 ? roll(&world->random, 700000000) : 0;
    }
    world->extra = world->extra_costs;
}

void world_paint(PathWorld *world, fr_point cell, int terrain) {
    world->cells[index_at(world, cell)] = (uint16_t)terrain;
    EXPECT_OK(fr_grid_set(world->grid, cell, terrain));
}

bool world_is_uniform(const PathWorld *world) {
    fr_cost only = FR_BLOCKED;
    for (int i = 0; i < world->width * world->height; i++) {
        const fr_cost cost = world->terrains[world->cells[i]].cost;
        if (cost != FR_BLOCKED && only != FR_BLOCKED && cost != only) {
            return false;
        }
        only = cost == FR_BLOCKED ? only : cost;
    }
    return !world->extra;
}

fr_point cell_at(const PathWorld *world, int index) {
    return (fr_point){index % world->width, index / world->width};
}

fr_point any_cell(PathWorld *world) {
    return cell_at(world, roll(&world->random, world->width * world->height));
}

int index_at(const PathWorld *world, fr_point cell) {
    return cell.y * world->width + cell.x;
}

bool is_open(const PathWorld *world, fr_point cell) {
    return cell.x >= 0 && cell.x < world->width && cell.y >= 0 && cell.y < world->height &&
           world->terrains[world->cells[index_at(world, cell)]].cost != FR_BLOCKED;
}

bool same_cell(fr_point a, fr_point b) {
    return a.x == b.x && a.y == b.y;
}

fr_cost reference_step(const PathWorld *world, fr_point from, fr_point to) {
    if (abs(to.x - from.x) > 1 || abs(to.y - from.y) > 1 || same_cell(from, to) || !is_open(world, from) ||
        !is_open(world, to)) {
        return FR_BLOCKED;
    }
    int64_t length = 1000000;
    if (from.x != to.x && from.y != to.y) {
        const int sides = is_open(world, (fr_point){from.x, to.y}) + is_open(world, (fr_point){to.x, from.y});
        if (world->rules.diagonal == FR_DIAGONAL_NONE || sides < (int[]){2, 1, 0}[world->rules.corners]) {
            return FR_BLOCKED;
        }
        length = (int[]){0, 1000000, 1500000, 1414214}[world->rules.diagonal];
    }
    const int index = index_at(world, to);
    return world->terrains[world->cells[index]].cost / 1000000 * length + (world->extra ? world->extra[index] : 0);
}

static bool lower_from_neighbours(const PathWorld *world, Measure measure, fr_cost *values, int index) {
    const fr_point cell = cell_at(world, index);
    const fr_cost before = values[index];
    for (int n = 0; n < 9; n++) {
        const fr_point other = {cell.x + n % 3 - 1, cell.y + n / 3 - 1};
        const fr_cost step =
            measure == COST_TO ? reference_step(world, cell, other) : reference_step(world, other, cell);
        if (step != FR_BLOCKED && values[index_at(world, other)] != FR_BLOCKED) {
            const fr_cost total = values[index_at(world, other)] + (measure == STEPS_FROM ? FR_COST_ONE : step);
            values[index] = total < values[index] ? total : values[index];
        }
    }
    return values[index] != before;
}

void reference_relax(const PathWorld *world, Measure measure, fr_cost *values) {
    const int count = world->width * world->height;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 2 * count; i++) {
            changed |= lower_from_neighbours(world, measure, values, i < count ? i : 2 * count - 1 - i);
        }
    }
}

void reference_costs(const PathWorld *world, Measure measure, fr_point source, fr_cost *values) {
    for (int i = 0; i < WORLD_CELLS; i++) {
        values[i] = i == index_at(world, source) ? 0 : FR_BLOCKED;
    }
    reference_relax(world, measure, values);
}

void expect_walk(const PathWorld *world, const fr_path *path, fr_point start, fr_point end) {
    EXPECT(path->length > 0 && same_cell(path->cells[0], start) && same_cell(path->cells[path->length - 1], end));
    fr_cost total = 0;
    for (size_t i = 1; i < path->length; i++) {
        const fr_cost step = reference_step(world, path->cells[i - 1], path->cells[i]);
        EXPECT(step != FR_BLOCKED);
        total += step;
    }
    EXPECT(total == path->cost);
}

uint64_t mix(uint64_t hash, int64_t value) {
    hash = (hash + (uint64_t)value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static uint64_t mix_cell(uint64_t hash, fr_point cell) {
    return mix(mix(hash, cell.x), cell.y);
}

uint64_t hash_path(const fr_path *path) {
    uint64_t hash = mix(mix(0, path->outcome), path->cost);
    for (size_t i = 0; i < path->length; i++) {
        hash = mix_cell(hash, path->cells[i]);
    }
    return hash;
}

uint64_t hash_event(const fr_event *event) {
    uint64_t hash = mix_cell(mix_cell(mix(mix(0, event->kind), event->reason), event->cell), event->from);
    hash = mix(mix(mix(hash, event->before), event->after), event->priority);
    return mix(mix(hash, event->slot), event->other_slot);
}

uint64_t hash_moment(const PathWorld *world, const fr_search *search) {
    const fr_counts counts = fr_search_counts(search);
    uint64_t hash = mix(mix(mix(0, (int64_t)counts.expanded), (int64_t)counts.pushed), (int64_t)counts.stale);
    hash = mix_cell(mix(mix(hash, (int64_t)counts.comparisons), (int64_t)counts.queued), counts.current);
    for (int i = 0; i < world->width * world->height; i++) {
        const fr_cell cell = fr_search_cell(search, cell_at(world, i));
        hash = mix_cell(mix(mix(hash, cell.state), cell.cost), cell.parent);
    }
    fr_entry entries[WORLD_CELLS];
    const size_t size = fr_search_entries(search, entries, WORLD_CELLS);
    EXPECT(size == counts.queued);
    for (size_t i = 0; i < size && i < WORLD_CELLS; i++) {
        hash = mix_cell(mix(mix(mix(hash, entries[i].priority), entries[i].order), entries[i].stale), entries[i].cell);
    }
    return hash;
}
