#include "scenes/fields/flock.h"

#include "scenes/common/walking.h"
#include "ui/grow.h"
#include "views/words.h"

#include <stdlib.h>

// Shared among the agents that look for a place in one frame.
enum { PLACING_TRIES = 8000, FEWEST_TRIES = 8 };

void flock_scatter(Flock *flock) {
    flock->count = 0;
    flock->dice = (Dice){1};
}

bool flock_resize(Flock *flock, size_t count) {
    if (!GROW(flock->agents, flock->capacity, count + 1)) {
        return false;
    }
    for (size_t i = flock->count; i < count; i++) {
        Agent *agent = &flock->agents[i];
        *agent = (Agent){.pace = dice_between(&flock->dice, 0.7F, 1.3F)};
        agent->offset.x = dice_between(&flock->dice, -0.5F, 0.5F);
        agent->offset.y = dice_between(&flock->dice, -0.5F, 0.5F);
    }
    flock->count = count;
    return true;
}

static int roll_near(Dice *dice, int centre, int spread, int size) {
    const int low = clamped_int(centre - spread, 0, size - 1);
    return low + dice_roll(dice, clamped_int(centre + spread, 0, size - 1) - low + 1);
}

static void place(Agent *agent, Flock *flock, const Steering *steering) {
    const fr_grid *grid = fr_search_grid(steering->field);
    for (size_t tries = FEWEST_TRIES + PLACING_TRIES / flock->count; tries > 0 && !agent->placed; tries--) {
        agent->cell.x = roll_near(&flock->dice, steering->spawn.x, steering->spread, fr_grid_width(grid));
        agent->cell.y = roll_near(&flock->dice, steering->spawn.y, steering->spread, fr_grid_height(grid));
        agent->placed = fr_field_value(steering->field, agent->cell) != FR_BLOCKED &&
                        fr_grid_cost(grid, steering->profile, agent->cell) != FR_BLOCKED;
    }
    agent->next = agent->cell;
    agent->stride = 0;
}

static fr_point steer(const Steering *steering, fr_point cell) {
    if (steering->behaviour == BEHAVIOUR_CLIMB) {
        return fr_field_climb(steering->field, cell);
    }
    const fr_point next = fr_field_flow(steering->field, cell);
    return steering->behaviour == BEHAVIOUR_CHASE && fr_field_value(steering->field, next) == 0 ? cell : next;
}

// Expensive ground slows an agent, though never to a crawl. 0 if it has no step, or an edit has taken that away.
static float step_seconds(const Agent *agent, const Steering *steering, const fr_grid *grid) {
    const fr_cost entry = fr_grid_cost(grid, steering->profile, agent->next);
    if (entry == FR_BLOCKED || same_cell(agent->next, agent->cell)) {
        return 0;
    }
    const fr_cost length = walked_length(grid, steering->profile, agent->cell, agent->next);
    const fr_cost cost = length == FR_BLOCKED ? fr_grid_link_cost(grid, agent->cell, agent->next) : entry;
    if (cost == FR_BLOCKED) {
        return 0;
    }
    const float cells = length == FR_BLOCKED ? 1 : (float)fr_cost_value(length);
    return cells * clamped((float)fr_cost_value(cost), 0.5F, 5) / (steering->pace * agent->pace);
}

// False if it has nowhere to go.
static bool walk(Agent *agent, const Steering *steering, const fr_grid *grid, float seconds) {
    for (;;) {
        float whole = step_seconds(agent, steering, grid);
        if (whole == 0) {
            agent->next = steer(steering, agent->cell);
            agent->stride = 0;
            whole = step_seconds(agent, steering, grid);
        }
        if (whole == 0) {
            return false;
        }
        if (seconds < (1 - agent->stride) * whole) {
            agent->stride += seconds / whole;
            return true;
        }
        seconds -= (1 - agent->stride) * whole;
        agent->cell = agent->next;
    }
}

bool flock_move(Flock *flock, const Steering *steering, float seconds) {
    const fr_grid *grid = fr_search_grid(steering->field);
    bool moving = false;
    for (size_t i = 0; i < flock->count; i++) {
        Agent *agent = &flock->agents[i];
        if (!agent->placed || fr_grid_cost(grid, steering->profile, agent->cell) == FR_BLOCKED) {
            agent->placed = false;
            place(agent, flock, steering);
        }
        moving |= agent->placed && walk(agent, steering, grid, seconds);
    }
    return moving;
}

void flock_free(Flock *flock) {
    free(flock->agents);
    *flock = (Flock){0};
}
