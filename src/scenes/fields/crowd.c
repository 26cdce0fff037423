#include "scenes/fields/crowd.h"

#include "ui/geometry.h"
#include "ui/grow.h"
#include "ui/hash.h"

#include <stdlib.h>
#include <string.h>

// A new agent takes the highest of a few free cells, and the tries to find them are shared.
enum { CANDIDATES = 6, TRIES_AN_AGENT = 40, SPARE_TRIES = 20000, MOST_STEPS_A_FRAME = 2 };

void crowd_scatter(Crowd *crowd) {
    crowd->count = crowd->moved = 0;
    crowd->key = 0;
    crowd->dice = (Dice){1};
}

static bool *taken_at(const Crowd *crowd, const fr_grid *grid, fr_point cell) {
    return &crowd->taken[(size_t)cell.y * (size_t)fr_grid_width(grid) + (size_t)cell.x];
}

static void mark_cells(const Crowd *crowd, const fr_grid *grid, bool taken) {
    for (size_t i = 0; i < crowd->count; i++) {
        *taken_at(crowd, grid, crowd->cells[i]) = taken;
    }
}

static bool allocate(Crowd *crowd, const fr_grid *grid, size_t count) {
    if (!crowd->taken) {
        crowd->taken = calloc((size_t)fr_grid_width(grid) * (size_t)fr_grid_height(grid), sizeof *crowd->taken);
    }
    return crowd->taken && (crowd->stepper || fr_crowd_create(grid, &crowd->stepper) == FR_OK) &&
           GROW(crowd->cells, crowd->capacity, count + 1) && GROW(crowd->before, crowd->before_capacity, count + 1);
}

static void drop_agents(Crowd *crowd, const CrowdOrders *orders, const fr_grid *grid) {
    size_t kept = 0;
    for (size_t i = 0; i < crowd->count && kept < orders->wanted; i++) {
        crowd->cells[kept] = crowd->cells[i];
        crowd->before[kept] = crowd->before[i];
        kept += fr_grid_cost(grid, orders->profile, crowd->cells[i]) != FR_BLOCKED;
    }
    crowd->count = kept;
}

static void add_agents(Crowd *crowd, const CrowdOrders *orders, const fr_grid *grid) {
    const size_t count = orders->wanted < orders->room ? orders->wanted : orders->room;
    if (crowd->count >= count) {
        return;
    }
    mark_cells(crowd, grid, true);
    fr_point best = {0};
    fr_cost highest = 0;
    int candidates = 0;
    for (size_t tries = TRIES_AN_AGENT * (count - crowd->count) + SPARE_TRIES; tries > 0 && crowd->count < count;
         tries--) {
        fr_point cell = {.x = dice_roll(&crowd->dice, fr_grid_width(grid))};
        cell.y = dice_roll(&crowd->dice, fr_grid_height(grid));
        const fr_cost value = fr_field_value(orders->field, cell);
        if (value == FR_BLOCKED || *taken_at(crowd, grid, cell) ||
            fr_grid_cost(grid, orders->profile, cell) == FR_BLOCKED) {
            continue;
        }
        if (candidates++ == 0 || value > highest) {
            best = cell;
            highest = value;
        }
        if (candidates == CANDIDATES) {
            candidates = 0;
            *taken_at(crowd, grid, best) = true;
            crowd->cells[crowd->count] = crowd->before[crowd->count] = best;
            crowd->count++;
        }
    }
    mark_cells(crowd, grid, false);
}

// What a game tries first, kept to show how it jams.
static void step_downhill(Crowd *crowd, const fr_search *field) {
    const fr_grid *grid = fr_search_grid(field);
    mark_cells(crowd, grid, true);
    crowd->moved = 0;
    for (size_t i = 0; i < crowd->count; i++) {
        const fr_point next = fr_field_flow(field, crowd->cells[i]);
        if (!*taken_at(crowd, grid, next)) {
            *taken_at(crowd, grid, crowd->cells[i]) = false;
            *taken_at(crowd, grid, next) = true;
            crowd->cells[i] = next;
            crowd->moved++;
        }
    }
    mark_cells(crowd, grid, false);
}

static void take_step(Crowd *crowd, const CrowdOrders *orders) {
    memcpy(crowd->before, crowd->cells, crowd->count * sizeof *crowd->cells);
    if (orders->makes_room) {
        crowd->status = fr_crowd_step(crowd->stepper, orders->field, crowd->cells, crowd->count, &crowd->moved);
    } else {
        step_downhill(crowd, orders->field);
    }
    crowd->steps += crowd->moved > 0;
}

bool crowd_move(Crowd *crowd, const CrowdOrders *orders, float seconds) {
    const fr_grid *grid = fr_search_grid(orders->field);
    const uint64_t key = HASH_OF((int64_t)fr_grid_revision(grid), (int64_t)orders->version, (int64_t)orders->wanted,
                                 (int64_t)orders->room, orders->makes_room);
    if (key != crowd->key) {
        crowd->key = key;
        crowd->status = fr_profile_body(orders->profile).size > 1 ? FR_LARGE_CROWD
                        : allocate(crowd, grid, orders->wanted)   ? FR_OK
                                                                  : FR_OUT_OF_MEMORY;
        if (crowd->status != FR_OK) {
            crowd->count = crowd->moved = 0;
            return false;
        }
        drop_agents(crowd, orders, grid);
        add_agents(crowd, orders, grid);
        if (crowd->moved == 0) {
            crowd->steps = 0;
            crowd->stride = seconds = 0;
            take_step(crowd, orders);
        }
    }
    crowd->stride += lesser(seconds * orders->pace, MOST_STEPS_A_FRAME);
    while (crowd->stride >= 1 && crowd->moved > 0) {
        crowd->stride -= 1;
        take_step(crowd, orders);
    }
    crowd->stride = crowd->moved > 0 ? crowd->stride : 0;
    return crowd->moved > 0;
}

void crowd_free(Crowd *crowd) {
    fr_crowd_destroy(crowd->stepper);
    free(crowd->cells);
    free(crowd->before);
    free(crowd->taken);
    *crowd = (Crowd){0};
}
