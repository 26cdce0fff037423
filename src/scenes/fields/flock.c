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

// An agent in mid-step holds both of its cells.
static bool is_free(const Flock *flock, const Steering *steering, fr_point cell) {
    if (steering->spread == 0 && same_cell(cell, steering->spawn)) {
        return true;
    }
    for (size_t i = 0; i < flock->count; i++) {
        const Agent *other = &flock->agents[i];
        if (other->placed && (same_cell(other->cell, cell) || same_cell(other->next, cell))) {
            return false;
        }
    }
    return true;
}

static void place(Agent *agent, Flock *flock, const Steering *steering) {
    const fr_grid *grid = fr_search_grid(steering->field);
    for (size_t tries = FEWEST_TRIES + PLACING_TRIES / flock->count; tries > 0 && !agent->placed; tries--) {
        agent->cell.x = roll_near(&flock->dice, steering->spawn.x, steering->spread, fr_grid_width(grid));
        agent->cell.y = roll_near(&flock->dice, steering->spawn.y, steering->spread, fr_grid_height(grid));
        const fr_cost value = fr_field_value(steering->field, agent->cell);
        const bool is_on_prey = steering->behaviour == BEHAVIOUR_CHASE && steering->spread > 0 && value == 0;
        agent->placed = value != FR_BLOCKED && !is_on_prey &&
                        fr_grid_cost(grid, steering->profile, agent->cell) != FR_BLOCKED &&
                        is_free(flock, steering, agent->cell);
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

// False if it stayed where it was. One that has just arrived may have made room for another.
static bool walk(Agent *agent, const Flock *flock, const Steering *steering, float seconds) {
    const fr_grid *grid = fr_search_grid(steering->field);
    for (bool has_stepped = false;; has_stepped = true) {
        float whole = step_seconds(agent, steering, grid);
        if (whole == 0) {
            const fr_point wanted = steer(steering, agent->cell);
            agent->next = is_free(flock, steering, wanted) ? wanted : agent->cell;
            agent->stride = 0;
            whole = step_seconds(agent, steering, grid);
        }
        if (whole == 0) {
            return has_stepped;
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
        moving |= agent->placed && walk(agent, flock, steering, seconds);
    }
    return moving;
}

size_t flock_count_placed(const Flock *flock) {
    size_t count = 0;
    for (size_t i = 0; i < flock->count; i++) {
        count += flock->agents[i].placed;
    }
    return count;
}

void flock_free(Flock *flock) {
    free(flock->agents);
    *flock = (Flock){0};
}
