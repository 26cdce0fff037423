#include "frontier/base.h"

const char *fr_status_text(fr_status status) {
    switch (status) {
    case FR_OK:
        return "done";
    case FR_RUNNING:
        return "still running";
    case FR_OUT_OF_MEMORY:
        return "out of memory";
    case FR_BAD_ARGUMENT:
        return "an argument is not valid for this call";
    case FR_BAD_SIZE:
        return "a map is 1 to 8192 cells a side, and a board holds up to 10000 units";
    case FR_BAD_COST:
        return "a cost is 0.01 to 1000 with at most two decimals, or blocked";
    case FR_BAD_TERRAIN:
        return "every cell needs a terrain from a table of 1 to 4096";
    case FR_BAD_RADIUS:
        return "the radius is out of range";
    case FR_BAD_ATTACK_RANGE:
        return "the minimum attack range is negative or above the maximum";
    case FR_OFF_MAP:
        return "the cell is off the map";
    case FR_ON_BLOCKED_CELL:
        return "the cell is blocked";
    case FR_ON_OTHER_UNIT:
        return "another unit stands on the cell";
    case FR_MIXED_COSTS:
        return "jump point search needs every passable cell to have the same cost";
    case FR_NOT_BEGUN:
        return "no search has begun";
    case FR_GRID_CHANGED:
        return "the grid was edited during the search";
    case FR_BAD_TEAM:
        return "there is no such team";
    case FR_BAD_MOVE:
        return "move points are 0, or 0.01 to 1000000, as FR_COST gives them";
    case FR_BAD_STRENGTH:
        return "strength, damage and healing are 0 to 1000 with at most two decimals, and their total is limited";
    case FR_BAD_VALUE:
        return "a starting value is past a billion, or an extra cost is not 0 to 1000";
    case FR_BAD_BOUND:
        return "a bound counts only with the flag bounded, and is not above 0 and below 0.01: see FR_COST";
    case FR_BAD_FOG:
        return "fog needs a visible zone with words of its own, whose rectangle holds that of the seen zone";
    case FR_NO_UNIT:
        return "no such unit stands on the cell";
    case FR_BOARD_CHANGED:
        return "the board was changed during the query";
    case FR_BAD_WEIGHT:
        return "a weight is for A* only, is 0 to 10 with at most two decimals, and counts only with the flag weighted";
    case FR_NOT_ON_HEXAGONS:
        return "hexagons have no diagonals, no large units, and only symmetric sight in its default shape";
    case FR_BAD_BARRIER:
        return "a barrier lies between two cells that share a side";
    case FR_BAD_LINK:
        return "a link joins two different cells for 0.01 to 1000 with at most two decimals, and a map has up to 10000";
    case FR_BAD_BODY:
        return "a unit is 1 to 4 cells a side";
    case FR_CANNOT_JUMP:
        return "jump point search does not work on hexagons";
    case FR_BAD_GOALS:
        return "a query has goal or a list of at least one in goals, and not both";
    case FR_BAD_WITHIN:
        return "the least distance to stop at is negative or above the most";
    case FR_BAD_LIMIT:
        return "a limit is 0 or at least 0.01, counts only with the flag limited, and for BFS needs every step to cost "
               "the same";
    case FR_BAD_MOVER:
        return "a board needs a unit, and a unit takes the place of the start and the profile";
    case FR_BAD_TURNS:
        return "a plan over turns needs a unit, and does not go with limit, nearest, straight or smooth";
    case FR_BAD_CONTROL:
        return "zones of control count only in a plan over turns";
    case FR_BAD_ALGORITHM:
        return "a straight path or a plan over turns cannot use BFS, jump point search or a weight above 1";
    case FR_CANNOT_SMOOTH:
        return "a path on hexagons or for a large unit cannot be smoothed";
    case FR_LARGE_CROWD:
        return "the agents of a crowd cover one cell each, so its field cannot be a large unit's";
    case FR_CANNOT_REPAIR:
        return "only a from or to field can be repaired: begin a flee field, a range or a path again";
    }
    return "unknown status";
}

double fr_cost_value(fr_cost cost) {
    return (double)cost / (double)FR_COST_ONE;
}
