// Seeded random maps. All arithmetic is integer, so a seed means the same map everywhere.
#include "document/document.h"
#include "document/presets.h"
#include "document/text.h"

#include <stdlib.h>
#include <string.h>

// Until the end, cells hold fr_standard_terrain values.
typedef struct Generator {
    Cells cells;
    uint64_t seed, draws;
    fr_point start, goal;
} Generator;

// The finaliser of SplitMix64.
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static int below(Generator *generator, int bound) {
    return (int)(scramble(generator->seed + ++generator->draws * UINT64_C(0x9e3779b97f4a7c15)) % (uint64_t)bound);
}

static uint16_t *cell_at(const Generator *generator, fr_point cell) {
    return &cells_row(&generator->cells, cell.y)[cell.x];
}

static void fill_rect(const Generator *generator, fr_point corner, int width, int height, fr_standard_terrain terrain) {
    for (int y = corner.y; y < corner.y + height; y++) {
        for (int x = corner.x; x < corner.x + width; x++) {
            *cell_at(generator, (fr_point){x, y}) = (uint16_t)terrain;
        }
    }
}

// Clears the walls on a way between two cells, which wanders or else turns one corner.
static void dig(Generator *generator, fr_point at, fr_point to, bool wander) {
    for (;;) {
        if (*cell_at(generator, at) == FR_WALL) {
            *cell_at(generator, at) = FR_GROUND;
        }
        const int across = abs(to.x - at.x);
        const int down = abs(to.y - at.y);
        if (across + down == 0) {
            return;
        }
        if (wander ? below(generator, across + down) < across : across > 0) {
            at.x += to.x > at.x ? 1 : -1;
        } else {
            at.y += to.y > at.y ? 1 : -1;
        }
    }
}

static void join_far_corners(Generator *generator) {
    const int width = generator->cells.width;
    const int height = generator->cells.height;
    generator->start = (fr_point){width / 8, height / 8};
    generator->goal = (fr_point){width - 1 - width / 8, height - 1 - height / 8};
    dig(generator, generator->start, generator->goal, true);
}

static int walls_around(const Cells *cells, int x, int y) {
    int walls = 0;
    for (int i = 0; i < 9; i++) {
        const fr_point cell = {x + i % 3 - 1, y + i / 3 - 1};
        walls += !cells_contain(cells, cell) || cells_row(cells, cell.y)[cell.x] == FR_WALL;
    }
    return walls;
}

// Noise, smoothed by letting each cell join the majority around it.
static bool draw_caves(Generator *generator, fr_error *error) {
    Cells next;
    if (!fr_cells_create(&next, generator->cells.width, generator->cells.height, error)) {
        return false;
    }
    for (int i = 0; i < next.width * next.height; i++) {
        generator->cells.terrains[i] = below(generator, 100) < 44 ? FR_WALL : FR_GROUND;
    }
    for (int round = 0; round < 4; round++) {
        for (int y = 0; y < next.height; y++) {
            for (int x = 0; x < next.width; x++) {
                cells_row(&next, y)[x] = walls_around(&generator->cells, x, y) >= 5 ? FR_WALL : FR_GROUND;
            }
        }
        const Cells smoothed = next;
        next = generator->cells;
        generator->cells = smoothed;
    }
    fr_cells_release(&next);
    join_far_corners(generator);
    return true;
}

// Halves an area until it holds one room, and joins the halves. Returns a cell inside one of its rooms.
static fr_point split_rooms(Generator *generator, fr_point corner, int width, int height) {
    enum { SMALLEST = 6 };
    const bool across = width >= height;
    const int side = across ? width : height;
    if (side <= 2 * SMALLEST) {
        const int left = width > 2 ? 1 + below(generator, width / 5 + 1) : 0;
        const int top = height > 2 ? 1 + below(generator, height / 5 + 1) : 0;
        const int room_width = width - left - (width > 2);
        const int room_height = height - top - (height > 2);
        fill_rect(generator, (fr_point){corner.x + left, corner.y + top}, room_width, room_height, FR_GROUND);
        generator->goal = (fr_point){corner.x + left + room_width / 2, corner.y + top + room_height / 2};
        if (corner.x == 0 && corner.y == 0) {
            generator->start = (fr_point){left, top};
        }
        return generator->goal;
    }
    const int least = side / 3 > SMALLEST ? side / 3 : SMALLEST;
    const int cut = least + below(generator, side - 2 * least + 1);
    const fr_point first = split_rooms(generator, corner, across ? cut : width, across ? height : cut);
    const fr_point second = across ? split_rooms(generator, (fr_point){corner.x + cut, corner.y}, width - cut, height)
                                   : split_rooms(generator, (fr_point){corner.x, corner.y + cut}, width, height - cut);
    dig(generator, first, second, false);
    return below(generator, 2) ? first : second;
}

// A random walk over every other cell, which backs up at dead ends.
static bool draw_maze(Generator *generator, fr_error *error) {
    static const fr_point steps[] = {{0, -2}, {2, 0}, {0, 2}, {-2, 0}};
    generator->goal = (fr_point){(generator->cells.width - 1) & ~1, (generator->cells.height - 1) & ~1};
    *cell_at(generator, generator->start) = FR_GROUND;
    LIST(fr_point) trail = {0};
    bool ready = LIST_PUSH(&trail, generator->start, error);
    while (ready && trail.count > 0) {
        const fr_point at = trail.items[trail.count - 1];
        fr_point choices[4];
        int count = 0;
        for (int i = 0; i < 4; i++) {
            const fr_point next = {at.x + steps[i].x, at.y + steps[i].y};
            if (cells_contain(&generator->cells, next) && *cell_at(generator, next) == FR_WALL) {
                choices[count++] = next;
            }
        }
        if (count == 0) {
            trail.count--;
        } else {
            const fr_point next = choices[below(generator, count)];
            dig(generator, at, next, false);
            ready = LIST_PUSH(&trail, next, error);
        }
    }
    free(trail.items);
    return ready;
}

// 0 to 255, blended between random values that lie scale cells apart.
static int smooth_noise(uint64_t seed, int x, int y, int scale) {
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2;
        const int lower = corner / 2;
        const int place = (y / scale + lower) * 2 * FR_MAX_SIDE + x / scale + right;
        const int weight = (right ? x % scale : scale - x % scale) * (lower ? y % scale : scale - y % scale);
        sum += weight * (int)(scramble(seed + (uint64_t)place) & 0xff);
    }
    return sum / (scale * scale);
}

static int landscape(uint64_t seed, int x, int y) {
    return (2 * smooth_noise(scramble(seed), x, y, 9) + smooth_noise(scramble(~seed), x, y, 4)) / 3;
}

static void draw_open(Generator *generator) {
    for (int y = 0; y < generator->cells.height; y++) {
        for (int x = 0; x < generator->cells.width; x++) {
            const int height = landscape(generator->seed, x, y);
            const fr_standard_terrain plain =
                landscape(scramble(generator->seed + 1), x, y) > 150 ? FR_FOREST : FR_GROUND;
            const fr_standard_terrain low = height < 72 ? FR_WATER : FR_MUD;
            const fr_standard_terrain high = height > 192 ? FR_WALL : FR_MOUNTAIN;
            cells_row(&generator->cells, y)[x] = (uint16_t)(height < 86 ? low : height > 170 ? high : plain);
        }
    }
    join_far_corners(generator);
}

static bool draw(Generator *generator, fr_map_style style, fr_error *error) {
    fill_rect(generator, (fr_point){0, 0}, generator->cells.width, generator->cells.height, FR_WALL);
    switch (style) {
    case FR_MAP_CAVES:
        return draw_caves(generator, error);
    case FR_MAP_ROOMS:
        split_rooms(generator, (fr_point){0, 0}, generator->cells.width, generator->cells.height);
        return true;
    case FR_MAP_MAZE:
        return draw_maze(generator, error);
    case FR_MAP_OPEN:
        draw_open(generator);
        return true;
    }
    return FAIL(error, "there is no such style of map");
}

// Turns standard terrains into the state's own, adding those that it lacks.
static bool adopt_terrains(const Cells *cells, State *state, fr_error *error) {
    int indices[FR_STANDARD_TERRAINS];
    memset(indices, -1, sizeof indices);
    for (int i = 0; i < cells->width * cells->height; i++) {
        int *index = &indices[cells->terrains[i]];
        if (*index < 0) {
            const fr_terrain_def *terrain = &fr_standard_terrains()[cells->terrains[i]];
            const int known = fr_state_find_terrain(state, terrain->name);
            *index = known >= 0 ? known : fr_state_add_terrain(state, terrain, error);
            if (*index < 0) {
                return false;
            }
        }
        cells->terrains[i] = (uint16_t)*index;
    }
    return true;
}

bool fr_document_generate(fr_document *document, fr_map_style style, uint64_t seed, fr_error *error) {
    const fr_grid *grid = document->live->grid;
    Generator generator = {.seed = scramble(seed)};
    State next = fr_state_copy(&document->state);
    if (!fr_cells_create(&generator.cells, fr_grid_width(grid), fr_grid_height(grid), error) ||
        !draw(&generator, style, error) || !adopt_terrains(&generator.cells, &next, error)) {
        fr_cells_release(&generator.cells);
        fr_state_release(&next);
        return false;
    }
    fr_state_clear(&next, PART_UNITS);
    fr_state_clear(&next, PART_SOURCE);
    fr_state_clear(&next, PART_BARRIERS);
    fr_state_clear(&next, PART_LINKS);
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        fr_state_clear(&next, fog_part(team));
    }
    next.markers[FR_START] = (Marker){true, generator.start};
    next.markers[FR_GOAL] = (Marker){true, generator.goal};
    return fr_commit_map(document, &next, &generator.cells, error);
}
