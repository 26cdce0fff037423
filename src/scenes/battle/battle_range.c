// The selected unit's zones, and what the last change of a rule did to them.
#include "scenes/battle/battle.h"

#include <string.h>

static uint64_t rules_key(const Stage *stage, int type) {
    const fr_unit_def *def = &fr_document_unit_types(stage->document, NULL)[type];
    const fr_rules rules = fr_grid_rules(stage->grid);
    uint64_t key = HASH_OF(def->type.move, def->type.attack_min, def->type.attack_max, def->type.fires_in_place,
                           def->body.flies, def->type.needs_sight, rules.diagonal, rules.corners, rules.reach,
                           fr_document_zone_of_control(stage->document));
    for (int i = 0; i < def->cost_count; i++) {
        key =
            hash_bytes(HASH_OF((int64_t)key, def->costs[i].cost), def->costs[i].terrain, strlen(def->costs[i].terrain));
    }
    return key;
}

// Keeps the old zones if only a rule has changed, and drops them if the unit or the terrain has, or after an undo.
static fr_status note_change(UnitRange *range, const Stage *stage, SelectedUnit selected) {
    const uint64_t subject =
        HASH_OF(selected.index, selected.type, unit_size(&selected.unit), selected.unit.at.x, selected.unit.at.y,
                fr_document_turn(stage->document), fr_document_unit_moved(stage->document, selected.index));
    const uint64_t rules = rules_key(stage, selected.type);
    const bool rule_changed = range->job.has_result && subject == range->subject_key && rules != range->rules_key &&
                              !fr_document_can_redo(stage->document);
    const fr_range *shown = range->buffers[range->job.front];
    if (rule_changed && !(range->compares && range->changed_by)) {
        if (!zone_copy(&range->old_moves, fr_range_moves(shown)) ||
            !zone_copy(&range->old_attacks, fr_range_attacks(shown))) {
            return FR_OUT_OF_MEMORY;
        }
        range->changed_by = stage->ui->active;
    }
    range->compares = rule_changed;
    range->subject_key = subject;
    range->rules_key = rules;
    return FR_OK;
}

static size_t count_missing(const fr_zone *zone, const fr_zone *from) {
    size_t count = 0;
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(zone, &cursor, &cell);) {
        count += !fr_zone_has(from, cell);
    }
    return count;
}

static ZoneChange compare(const fr_zone *now, const fr_zone *before, bool of_attacks) {
    return (ZoneChange){now, before, count_missing(now, before), count_missing(before, now), of_attacks};
}

static ZoneChange find_change(const UnitRange *range) {
    if (!range->compares) {
        return (ZoneChange){0};
    }
    const fr_range *shown = range->buffers[range->job.front];
    const ZoneChange moves = compare(fr_range_moves(shown), &range->old_moves.zone, false);
    const ZoneChange change =
        moves.gained || moves.lost ? moves : compare(fr_range_attacks(shown), &range->old_attacks.zone, true);
    return change.gained || change.lost ? change : (ZoneChange){0};
}

static fr_status begin_range(Battle *battle, const Stage *stage, SelectedUnit selected) {
    UnitRange *range = &battle->range;
    const bool moved = fr_document_unit_moved(stage->document, selected.index);
    const fr_status status = note_change(range, stage, selected);
    range->type = *selected.unit.type;
    range->type.move = moved ? 0 : range->type.move;
    range->size = unit_size(&selected.unit);
    range->can_fire = !moved || !range->type.fires_in_place;
    range->query = (fr_range_query){.unit = {&range->type, selected.unit.team, selected.unit.at},
                                    .board = battle->known.board,
                                    .zone_of_control = battle->known.zone_of_control};
    return status == FR_OK ? fr_range_begin(range->buffers[!range->job.front], &range->query) : status;
}

static fr_status range_slice(void *range, uint64_t expansions) {
    return fr_range_advance(range, expansions);
}

void battle_update_range(Battle *battle, const Stage *stage) {
    UnitRange *range = &battle->range;
    const SelectedUnit selected = selected_unit(&battle->selection, stage);
    if (job_key_changed(&range->job, HASH_OF((int64_t)battle->known.key, selected.index))) {
        battle->change = (ZoneChange){0};
        if (battle->known.status == FR_OK && selected.unit.type) {
            job_start(&range->job, grid_is_small(stage->grid), begin_range(battle, stage, selected));
        } else {
            job_clear(&range->job);
            range->query.unit = (fr_unit){0};
        }
    }
    range->changed_by = range->changed_by == stage->ui->active ? range->changed_by : 0;
    if (job_run(&range->job, stage->ui, range_slice, range->buffers[!range->job.front])) {
        battle->change = find_change(range);
    }
}
