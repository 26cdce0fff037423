// What is true of a unit or a team with no board.
#include "core/sight/sight.h"
#include "core/tactics/board.h"

fr_status fr_allies_add(fr_allies *allies, const int *teams, size_t count) {
    if (!allies || (count > 0 && !teams)) {
        return FR_BAD_ARGUMENT;
    }
    unsigned group = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_team(teams[i])) {
            return FR_BAD_TEAM;
        }
        group |= 1U << teams[i];
    }
    for (size_t i = 0; i < count; i++) {
        allies->of[teams[i]] |= (uint8_t)(group & ~(1U << teams[i]));
    }
    return FR_OK;
}

bool fr_allied(const fr_allies *allies, int team, int other) {
    return team == other || (allies && is_team(team) && are_allied(allies, team, other));
}

int fr_next_team(const fr_unit *units, size_t count, int team) {
    unsigned present = 0;
    for (size_t i = 0; i < count; i++) {
        present |= is_team(units[i].team) ? 1U << units[i].team : 0;
    }
    const unsigned later = is_team(team) ? present & ~1U << team : 0;
    return present ? fr_lowest_bit(later ? later : present) : -1;
}

fr_status fr_unit_type_check(const fr_unit_type *type) {
    if (!type) {
        return FR_BAD_ARGUMENT;
    }
    if (type->move < 0 || type->move > FR_MAX_MOVE || is_unscaled(type->move)) {
        return FR_BAD_MOVE;
    }
    if (type->attack_min < 0 || type->attack_min > type->attack_max) {
        return FR_BAD_ATTACK_RANGE;
    }
    if (type->vision < 0) {
        return FR_BAD_RADIUS;
    }
    bool in_bounds = is_hundredths(type->strength, 0, FR_MAX_STRENGTH) &&
                     is_hundredths(type->damage, 0, FR_MAX_STRENGTH) &&
                     is_hundredths(type->healing, 0, FR_MAX_STRENGTH);
    return in_bounds ? FR_OK : FR_BAD_STRENGTH;
}

fr_status fr_unit_check(const fr_grid *grid, const fr_unit *unit) {
    fr_status status = fr_unit_type_check(unit->type);
    if (status != FR_OK) {
        return status;
    }
    const fr_profile *profile = fr_profile_or_default(grid, unit->type->profile);
    status = fr_check_profile(grid, profile);
    if (status != FR_OK) {
        return status;
    }
    if (!is_team(unit->team)) {
        return FR_BAD_TEAM;
    }
    if (!fr_on_grid(grid, unit->at)) {
        return FR_OFF_MAP;
    }
    return fr_passable(profile, unit->at) ? FR_OK : FR_ON_BLOCKED_CELL;
}

static int distance_from(const fr_grid *grid, fr_point position, int size, fr_point cell) {
    if (!fr_on_grid(grid, position) || !fr_on_grid(grid, cell)) {
        return -1;
    }
    return fr_reach_distance(grid->tiling, grid->rules.reach, fr_nearest_covered(position, size, cell), cell);
}

int fr_unit_distance(const fr_grid *grid, const fr_unit *unit, fr_point cell) {
    return unit->type ? distance_from(grid, unit->at, size_of_unit(unit), cell) : -1;
}

bool fr_body_sees(const fr_grid *grid, fr_point position, int size, fr_point cell) {
    for (int i = 0; i < size * size; i++) {
        const fr_point viewer = fr_covered_cell(position, size, i);
        if (fr_on_grid(grid, viewer) && fr_in_line_of_sight(grid, viewer, cell)) {
            return true;
        }
    }
    return false;
}

bool fr_hits_from(const fr_grid *grid, const fr_unit *unit, int size, fr_point from, fr_point target) {
    const fr_unit_type *type = unit->type;
    const int distance = distance_from(grid, from, size, target);
    return distance >= type->attack_min && distance <= type->attack_max &&
           (!type->fires_in_place || fr_same_cell(from, unit->at)) &&
           (!type->needs_sight || fr_body_sees(grid, from, size, target));
}

bool fr_unit_can_hit(const fr_grid *grid, const fr_unit *unit, fr_point from, fr_point target) {
    return fr_unit_type_check(unit->type) == FR_OK && fr_hits_from(grid, unit, size_of_unit(unit), from, target);
}
