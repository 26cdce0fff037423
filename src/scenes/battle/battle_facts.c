// What a lesson may claim of the battle on screen.
#include "scenes/battle/battle.h"
#include "scenes/common/fact.h"

// cost is -1 outside the move zone, and team where no unit is known. seen is 2 in sight, 1 remembered and 0 unknown.
DEFINE_FACT(Battle, cost_fact, scene->range.job.has_result,
            battle_can_stop(scene, at) ? fr_cost_value(battle_cost_at(scene, at)) : -1)
DEFINE_FACT(Battle, hits_fact, scene->range.job.has_result, battle_can_hit(scene, at))
DEFINE_FACT(Battle, danger_fact, job_is_done(&scene->danger.job), battle_danger_at(scene, at))
DEFINE_FACT(Battle, team_fact, scene->known.status == FR_OK, fr_board_team_at(scene->known.board, at))
DEFINE_FACT(Battle, seen_fact, true, battle_sees(scene, at) + battle_explored(scene, at))
DEFINE_FACT(Battle, phase_fact, true, scene->steps.phase)
DEFINE_FACT(Battle, unit_x_fact, true, scene->range.query.unit.at.x)
DEFINE_FACT(Battle, unit_y_fact, true, scene->range.query.unit.at.y)
DEFINE_FACT(Battle, unit_moved_fact, true, fr_document_unit_moved(stage->document, scene->selection.index))
DEFINE_FACT(Battle, unit_danger_fact, job_is_done(&scene->danger.job),
            battle_danger_at(scene, scene->range.query.unit.at))
DEFINE_FACT(Battle, turns_fact, true, preview_turns(&scene->preview))
DEFINE_FACT(Battle, fires_fact, true, preview_fires_from(&scene->preview, at))
DEFINE_FACT(Battle, places_fact, true, scene->preview.kind == PREVIEW_AIM ? scene->preview.aim.count : 0)
DEFINE_FACT(Battle, to_move_fact, true, scene->known.team)
DEFINE_FACT(Battle, enemy_fact, scene->known.status == FR_OK,
            battle_is_enemy(scene, fr_board_team_at(scene->known.board, at)))

const Fact battle_facts[BATTLE_FACTS] = {
    {"cost", cost_fact},
    {"hits", hits_fact},
    {"danger", danger_fact},
    {"team", team_fact},
    {"seen", seen_fact},
    {"phase", phase_fact},
    {"unit.x", unit_x_fact},
    {"unit.y", unit_y_fact},
    {"unit.moved", unit_moved_fact},
    {"unit.danger", unit_danger_fact},
    {"turns", turns_fact},
    {"fires", fires_fact},
    {"places", places_fact},
    {"to_move", to_move_fact},
    {"enemy", enemy_fact},
};
