// The sentence under the battle's map.
#include "scenes/battle/battle.h"

#include "views/words.h"

static bool hits_this_turn(const Battle *battle, const fr_unit *enemy) {
    const int size = unit_size(enemy);
    bool hits = false;
    FOR_COVERED_CELLS(enemy->at, size, cell) {
        hits |= battle_can_hit(battle, cell);
    }
    return hits;
}

// The first known enemy that the selected unit could hit from a cell, and how many there are.
static const fr_unit *find_targets(const Battle *battle, const Stage *stage, fr_point from, uint64_t *count) {
    const fr_unit *unit = &battle->range.query.unit;
    const fr_unit *first = NULL;
    *count = 0;
    for (size_t i = 0; battle->range.can_fire && i < battle->known.count; i++) {
        const fr_unit *other = &battle->known.units[i];
        if (battle_is_enemy(battle, other->team) && hits_unit(stage->grid, unit, from, other)) {
            first = first ? first : other;
            ++*count;
        }
    }
    return first;
}

static const char *targets_sentence(const Battle *battle, const Stage *stage, fr_point from) {
    const bool is_here = same_cell(from, battle->range.query.unit.at);
    uint64_t count = 0;
    const fr_unit *target = find_targets(battle, stage, from, &count);
    if (count > 1) {
        return is_here ? TRN(count, "From here it can hit {1} enemy.", "From here it can hit {1} enemies.")
                       : TRN(count, "From there it can hit {1} enemy.", "From there it can hit {1} enemies.");
    }
    if (!target) {
        return NULL;
    }
    const char *name = unit_phrase(stage->document, target);
    return is_here ? TR("From here it can hit {1}.", name) : TR("From there it can hit {1}.", name);
}

static const char *hover_sentences(const Battle *battle, const Stage *stage, const char *unit) {
    const MoveReport *report = &battle->report;
    const bool can_hit = battle_can_hit(battle, report->cell);
    if (report->outcome == MOVE_ENEMY) {
        return SENTENCES(enemy_sentences(&battle->preview, unit, unit_phrase(stage->document, report->standing),
                                         hits_this_turn(battle, report->standing)),
                         battle->preview.kind >= PREVIEW_APPROACH ? NULL : TR("Click the enemy to see its own zones."));
    }
    if (report->outcome == MOVE_REACHED) {
        return SENTENCES(move_report_sentence(report), targets_sentence(battle, stage, report->position));
    }
    return SENTENCES(cell_sentences(&battle->preview, report),
                     can_hit && report->outcome != MOVE_ALLY && !battle_knows_wall(battle, stage, report->cell)
                         ? capitalized(TR("{1} can hit it, though.", unit))
                         : NULL);
}

static const char *step_sentence(const Battle *battle, const char *unit) {
    const fr_point cell = battle->steps.cell;
    const fr_unit_type *type = &battle->range.type;
    if (battle->steps.phase == PHASE_START) {
        return TR("First, a search from {1} finds where {2} can stop.", cell, unit);
    }
    if (battle->steps.phase == PHASE_ATTACKS) {
        return type->attack_min == type->attack_max
                   ? TR("From {1}, the cells at distance {2} join the attack zone.", cell, type->attack_max)
                   : TR("From {1}, the cells at a distance of {2} to {3} join the attack zone.", cell, type->attack_min,
                        type->attack_max);
    }
    if (!position_is_free(&battle->range.query, cell)) {
        return battle->range.size > 1 ? TR("At {1} it would overlap an ally, so it can pass but cannot stop.", cell)
                                      : TR("{1} holds an ally. The unit can pass it, but cannot stop there.", cell);
    }
    return TR("{1} costs {2}, and joins the move zone.", cell, cost_words(fr_range_cost(battle_zones(battle), cell)));
}

static const char *change_sentence(const ZoneChange *change) {
    return change->of_attacks ? TRN(change->gained, "The attack zone gained {1} cell and lost {2}.",
                                    "The attack zone gained {1} cells and lost {2}.", change->lost)
                              : TRN(change->gained, "The move zone gained {1} cell and lost {2}.",
                                    "The move zone gained {1} cells and lost {2}.", change->lost);
}

static const char *zone_sentence(const Battle *battle, const char *unit) {
    const size_t cells = fr_zone_count(fr_range_moves(battle_zones(battle)));
    if (battle->range.size > 1) {
        return capitalized(TRN(cells, "{2} has {1} position to stop at.", "{2} has {1} positions to stop at.", unit));
    }
    return capitalized(battle->range.query.unit.team == battle->known.team
                           ? TRN(cells, "{2} can stop on {1} cell.", "{2} can stop on {1} cells.", unit)
                           : TRN(cells, "{2} can stop on {1} cell when its turn comes.",
                                 "{2} can stop on {1} cells when its turn comes.", unit));
}

const char *battle_narration(const Battle *battle, const Stage *stage) {
    const SelectedUnit selected = selected_unit(&battle->selection, stage);
    if (battle_failure(battle) != FR_OK) {
        return failure_text(battle_failure(battle));
    }
    if (!selected.unit.type) {
        return TR("The team to move has no units. Choose the Blue or the Red brush, and click to add some.");
    }
    if (!battle->range.job.has_result) {
        return TR("Computing the zones…");
    }
    const char *unit = unit_phrase(stage->document, &selected.unit);
    if (battle->steps.phase != PHASE_DONE) {
        return step_sentence(battle, unit);
    }
    const MoveOutcome outcome = stage->map->hovering ? battle->report.outcome : MOVE_NONE;
    const char *targets = targets_sentence(battle, stage, selected.unit.at);
    if (fr_document_unit_moved(stage->document, selected.index) && outcome != MOVE_ENEMY) {
        return SENTENCES(capitalized(battle->range.can_fire ? TR("{1} has moved.", unit)
                                                            : TR("{1} has moved, so it cannot fire this turn.", unit)),
                         targets);
    }
    if (outcome != MOVE_NONE && outcome != MOVE_HERE) {
        return hover_sentences(battle, stage, unit);
    }
    return battle->change.now ? change_sentence(&battle->change) : SENTENCES(zone_sentence(battle, unit), targets);
}
