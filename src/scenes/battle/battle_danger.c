// Who could hit a cell: a count for every cell, and the units themselves for the inspected one.
#include "scenes/battle/battle.h"

#include "views/words.h"

// The selected unit, unless there is none or it is being dragged out of sight.
static const fr_unit *mover(const Battle *battle) {
    const fr_unit *unit = &battle->range.query.unit;
    return unit->type && fr_board_team_at(battle->known.board, unit->at) == unit->team ? unit : NULL;
}

int battle_endangered_team(const Battle *battle) {
    return mover(battle) ? mover(battle)->team : battle->known.team;
}

bool battle_is_enemy(const Battle *battle, int team) {
    return team >= 0 && !fr_allied(&battle->known.allies, battle_endangered_team(battle), team);
}

static fr_status danger_slice(void *danger, uint64_t expansions) {
    return fr_danger_advance(danger, expansions);
}

void battle_update_danger(Battle *battle, const Stage *stage) {
    Danger *danger = &battle->danger;
    const TeamKnowledge *known = &battle->known;
    fr_danger *spare = danger->buffers[!danger->job.front];
    if (job_key_changed(&danger->job, battle->range.job.key)) {
        const int team = battle_endangered_team(battle);
        const fr_danger_query query = {known->board, team, known->zone_of_control, .lifted = mover(battle)};
        danger->job.has_result &= team == danger->shown_team;
        danger->shown_team = team;
        job_start(&danger->job, grid_is_small(stage->grid), fr_danger_begin(spare, &query));
    }
    job_run(&danger->job, stage->ui, danger_slice, spare);
}

int battle_danger_at(const Battle *battle, fr_point cell) {
    const Danger *danger = &battle->danger;
    if (job_is_done(&battle->threats.job) && same_cell(cell, battle->threats.cell)) {
        size_t count = 0;
        fr_danger_threats(battle->threats.danger, &count);
        return (int)count;
    }
    return danger->job.has_result ? fr_danger_at(danger->buffers[danger->job.front], cell) : 0;
}

bool battle_tells_threats(const Battle *battle, const Stage *stage) {
    const fr_point cell = battle->threats.cell;
    return job_is_done(&battle->threats.job) && !battle_knows_wall(battle, stage, cell) &&
           !battle_is_enemy(battle, fr_board_team_at(battle->known.board, cell));
}

const fr_unit *battle_threat(const Battle *battle, size_t index) {
    size_t count = 0;
    const size_t *enemies = fr_danger_threats(battle->threats.danger, &count);
    return index < count ? &fr_board_units(battle->threats.board, NULL)[enemies[index]] : NULL;
}

static fr_status begin_threats(Battle *battle) {
    Threats *threats = &battle->threats;
    const MoveReport *report = &battle->report;
    const fr_unit *unit = mover(battle);
    fr_danger_query query = {battle->known.board, battle_endangered_team(battle), battle->known.zone_of_control,
                             .lifted = unit, .target = &threats->target};
    fr_status status = FR_OK;
    threats->target = threats->cell;
    if (unit && (report->outcome == MOVE_REACHED || report->outcome == MOVE_HERE)) {
        threats->target = report->position;
        status = fr_board_copy_moved(threats->moved, query.board, unit->at, &report->position);
        query.board = threats->moved;
        query.lifted = NULL;
        query.target_size = report->size;
    }
    threats->board = query.board;
    return status == FR_OK ? fr_danger_begin(threats->danger, &query) : status;
}

void battle_update_threats(Battle *battle, const Stage *stage) {
    Threats *threats = &battle->threats;
    threats->cell = stage->map->inspected;
    if (job_key_changed(&threats->job, HASH_OF((int64_t)battle->range.job.key, threats->cell.x, threats->cell.y))) {
        job_start(&threats->job, grid_is_small(stage->grid), begin_threats(battle));
    }
    job_run(&threats->job, stage->ui, danger_slice, threats->danger);
}
