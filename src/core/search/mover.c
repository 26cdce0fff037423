#include "core/search/mover.h"

static fr_status check_mover(const fr_grid *grid, const Mover *mover) {
    const fr_unit *unit = mover->unit;
    if ((mover->board && mover->board->grid != grid) || (mover->avoid_count > 0 && !mover->avoid)) {
        return FR_BAD_ARGUMENT;
    }
    if (!unit) {
        return mover->board ? FR_BAD_MOVER : FR_OK;
    }
    const fr_status status = fr_unit_check(grid, unit);
    if (status != FR_OK && status != FR_ON_BLOCKED_CELL) {
        return status;
    }
    if (mover->profile && mover->profile != unit->type->profile) {
        return FR_BAD_MOVER;
    }
    const fr_board *board = mover->board;
    const bool is_taken = status == FR_OK && board && fr_marks_beneath(board, unit) & enemy_here(board, unit->team);
    return is_taken ? FR_ON_OTHER_UNIT : FR_OK;
}

void fr_plan_follow_board(Plan *plan) {
    plan->unchecked_revision = UINT64_MAX;
    plan->board_revision = plan->board->revision;
    plan->occupied_bits = enemy_here(plan->board, plan->team);
}

static void plan_among_units(Plan *plan, const Mover *mover) {
    const fr_board *board = mover->board;
    plan->method.marked = true;
    plan->board = board;
    plan->team = mover->unit->team;
    fr_plan_follow_board(plan);
    plan->marks = board->marks;
    plan->maybe_covered = plan->size > 1 ? (Marks)-1 : 0;
    plan->halting_bits = mover->zone_of_control ? enemy_beside(board, mover->unit->team) : 0;
}

static fr_status take_avoided(fr_search *search, const Mover *mover) {
    const int overhang = search->plan.size - 1;
    for (size_t i = 0; i < mover->avoid_count; i++) {
        const fr_point cell = mover->avoid[i];
        if (!fr_on_grid(search->grid, cell)) {
            return FR_OFF_MAP;
        }
        const CellPatch covering = {{cell.x - overhang, cell.y - overhang}, {cell.x + 1, cell.y + 1}};
        if (!fr_cell_set_add(&search->avoided, search->grid, covering)) {
            return FR_OUT_OF_MEMORY;
        }
    }
    search->plan.method.avoids = mover->avoid_count > 0;
    return FR_OK;
}

fr_status fr_search_reset_for(fr_search *search, const Mover *mover, fr_queue queue) {
    fr_status status = check_mover(search->grid, mover);
    if (status != FR_OK) {
        return fr_search_refuse(search, status);
    }
    status = fr_search_reset(search, mover->unit ? mover->unit->type->profile : mover->profile, queue);
    if (status != FR_OK) {
        return status;
    }
    if (mover->unit && mover->board) {
        plan_among_units(&search->plan, mover);
    }
    fr_cell_set_clear(&search->avoided);
    return take_avoided(search, mover);
}

bool fr_can_stop_on(const fr_search *search, fr_point position) {
    const Plan *plan = &search->plan;
    if (fr_same_cell(position, plan->start)) {
        return true;
    }
    return fr_passable(plan->profile, position) &&
           !(plan->method.avoids && fr_cell_set_has(&search->avoided, position)) &&
           !(plan->board && fr_marks_if_moved(plan->board, plan->start, plan->size, position) & ANYONE_HERE);
}
