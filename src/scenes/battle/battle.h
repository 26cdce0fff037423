// The battle scene's state. Everything drawn or said is computed from the known units alone, which is what keeps fog
// from leaking: only walking along a route looks at the others.
#ifndef SCENES_BATTLE_BATTLE_H
#define SCENES_BATTLE_BATTLE_H

#include "scenes/battle/type_editor.h"
#include "scenes/tactics/preview.h"
#include "scenes/tactics/territory.h"

typedef enum BattleLayer { LAYER_ZONES, LAYER_DANGER, LAYER_INFLUENCE, LAYER_FOG, LAYER_COUNT } BattleLayer;

// What the team to move knows.
typedef struct TeamKnowledge {
    uint64_t key;
    fr_status status; // unless FR_OK, nothing is known
    int team;
    fr_allies allies;
    bool foggy, zone_of_control;
    ZoneCopy visible;
    fr_zone memory; // the document's
    fr_unit *units;
    size_t count, capacity;
    fr_board *board;
    fr_sight *sight;
} TeamKnowledge;

// The selected unit's zones.
typedef struct UnitRange {
    Job job;
    fr_range *buffers[2];
    fr_unit_type type;
    fr_range_query query;
    int size; // of its unit
    bool can_fire;

    // The zones before the last change of a rule, while that change is the latest thing to have happened.
    bool compares;
    ZoneCopy old_moves, old_attacks;
    uint64_t subject_key, rules_key;
    UiId changed_by; // the slider being dragged, whose whole drag counts as one change
} UnitRange;

// The cells gained and lost by the last change of a rule: of the move zone, or else of the attack zone.
typedef struct ZoneChange {
    const fr_zone *now, *before; // NULL if there are none
    size_t gained, lost;
    bool of_attacks;
} ZoneChange;

typedef enum ZonePhase { PHASE_DONE, PHASE_START, PHASE_MOVES, PHASE_ATTACKS } ZonePhase;

// Those zones part of the way: a step for each cell that the search settles, then one for each cell to attack from.
typedef struct ZoneSteps {
    uint64_t range_key, key;
    fr_status status;
    ZonePhase phase;
    fr_point cell;     // that the step is about
    fr_search *search; // made when the user first steps
    ZoneCopy attacks;  // so far, in PHASE_ATTACKS
} ZoneSteps;

// Danger is the selected unit's, with that unit lifted off the board, since it will not be there to block.
typedef struct Danger {
    Job job;
    fr_danger *buffers[2];
    int shown_team;
} Danger;

// The enemies that could hit the inspected cell. Where the unit stands on it or can move to it, they are exact: the
// board has it there.
typedef struct Threats {
    Job job;
    fr_point cell, target;
    fr_board *moved;       // with the unit at its destination
    const fr_board *board; // that one, or the known units'
    fr_danger *danger;
} Threats;

// A unit on its way. The document already has it at the end.
typedef struct MoveAnimation {
    fr_point *cells;
    size_t length, capacity;
    float share;
    int unit;
    uint64_t revision;
} MoveAnimation;

typedef struct Battle {
    bool allocated; // every library object was made
    Selection selection;
    int selected_type; // the selected unit's, as last seen; the selection's type is the one being edited
    bool commands;     // the brush was Command when the scene was last shown
    bool layers[LAYER_COUNT];
    TeamKnowledge known;
    UnitRange range;
    ZoneChange change;
    Timeline timeline;
    ZoneSteps steps;
    Danger danger;
    Threats threats;
    Territory territory;
    MoveReport report;
    Preview preview;
    MoveAnimation animation;

    TypeEditor editor;
} Battle;

extern const Stamp command_stamp;

// The selected unit's zones, if range.job has a result.
static inline fr_range *battle_zones(const Battle *battle) {
    return battle->range.buffers[battle->range.job.front];
}

static inline bool battle_is_searching(const Battle *battle) {
    return battle->steps.phase == PHASE_START || battle->steps.phase == PHASE_MOVES;
}

// The search behind them, as far as the timeline has come.
static inline const fr_search *battle_search(const Battle *battle) {
    return battle_is_searching(battle) ? battle->steps.search : fr_range_search(battle_zones(battle));
}

// battle_state.c

void battle_allocate(Battle *battle, const Stage *stage);
void battle_free(Battle *battle);
void battle_set_layer(Stage *stage, BattleLayer layer, bool on);
// This and the updates of the other files catch up with the document, and cost nothing if it has not changed.
void battle_update_knowledge(Battle *battle, const Stage *stage);
// Once a frame: the knowledge, the range and all the layers.
void battle_update(Battle *battle, const Stage *stage);
// Once a frame, when the inspected cell is known.
void battle_inspect(Battle *battle, const Stage *stage);
// Once a frame, after that.
void battle_update_preview(Battle *battle, const Stage *stage);
// Why something that should be on screen is not, or FR_OK.
fr_status battle_failure(const Battle *battle);
bool battle_sees(const Battle *battle, fr_point cell);
// Walls carry no marks, but leaving an unexplored one bare would give it away.
bool battle_knows_wall(const Battle *battle, const Stage *stage, fr_point cell);
// A MapTest, and a Selection's test, on a Battle.
bool battle_explored(const void *battle, fr_point cell);
bool battle_knows(const void *battle, const fr_unit *unit);

// battle_range.c and battle_danger.c

void battle_update_range(Battle *battle, const Stage *stage);
void battle_update_danger(Battle *battle, const Stage *stage);
void battle_update_threats(Battle *battle, const Stage *stage);
// The selected unit's team, or else the one to move.
int battle_endangered_team(const Battle *battle);
// Whether a team is an enemy of that one. False for -1, which is nobody.
bool battle_is_enemy(const Battle *battle, int team);
// Whether the threats to the inspected cell are known, and of interest: not for a wall, nor for an enemy's cell.
bool battle_tells_threats(const Battle *battle, const Stage *stage);
// One of them, or NULL past the last.
const fr_unit *battle_threat(const Battle *battle, size_t index);
// How many known enemies could hit a cell.
int battle_danger_at(const Battle *battle, fr_point cell);

// battle_steps.c

// Once a frame, after the range: moves the timeline, and the steps with it.
void battle_update_steps(Battle *battle, const Stage *stage);
// What it costs to stop on a cell, or to cover it, as far as the timeline has come; or FR_BLOCKED.
fr_cost battle_cost_at(const Battle *battle, fr_point cell);
// Whether a cell is in the move zone, or the attack zone, as far as the timeline has built it.
bool battle_can_stop(const Battle *battle, fr_point cell);
bool battle_can_hit(const Battle *battle, fr_point cell);

// battle_facts.c

enum { BATTLE_FACTS = 15 };
extern const Fact battle_facts[BATTLE_FACTS];

// battle_orders.c

// Selects the first unit of the team to move, preferring one of a type (or -1) that has not moved.
void battle_select(Battle *battle, const Stage *stage, int type);
// Takes the map's gestures, other than painting.
void battle_command(Battle *battle, Stage *stage);
void battle_end_turn(Battle *battle, Stage *stage);
// Moves the animation on. False if there is none; otherwise at is where the unit is, in cells.
bool battle_animate_move(Battle *battle, const Stage *stage, Vec *at);

// battle_map.c, battle_text.c and battle_panels.c

void battle_draw_map(Battle *battle, Stage *stage);
void battle_legend(const Battle *battle, const Stage *stage, StageLayout *layout);
const char *battle_narration(const Battle *battle, const Stage *stage);
void battle_side(Battle *battle, Stage *stage, Rect side);

#endif
