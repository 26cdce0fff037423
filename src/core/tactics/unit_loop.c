#include "core/tactics/unit_loop.h"

static bool takes_part(const UnitLoop *loop, const fr_unit *unit) {
    return are_allied(&loop->allies, loop->team, unit->team) != loop->enemies;
}

// An edit of a profile that none of the units has does not count.
static bool is_loop_outdated(const UnitLoop *loop) {
    const fr_grid *grid = loop->grid;
    bool outdated = grid->map_revision > loop->revision;
    for (size_t i = 0; !outdated && grid->revision != loop->revision && i < loop->count; i++) {
        const fr_unit *unit = &loop->units[i];
        outdated = takes_part(loop, unit) && fr_edited_since(grid, unit->type->profile, loop->revision);
    }
    return outdated;
}

static fr_status run_units(UnitLoop *loop, uint64_t budget, UnitSlice *slice, void *owner) {
    for (; loop->next < loop->count; loop->next++) {
        if (!takes_part(loop, &loop->units[loop->next])) {
            continue;
        }
        const fr_status status = slice(owner, &loop->units[loop->next], !loop->under_way, &budget);
        loop->under_way = status == FR_RUNNING;
        if (status != FR_OK) {
            return status;
        }
    }
    return FR_OK;
}

fr_status fr_unit_loop_advance(UnitLoop *loop, uint64_t expansions, UnitSlice *slice, void *owner) {
    const fr_status status = is_loop_outdated(loop) ? FR_GRID_CHANGED : run_units(loop, expansions, slice, owner);
    loop->revision = loop->grid->revision;
    loop->state = fr_is_failure(status) ? FR_NOT_BEGUN : status;
    return status;
}
