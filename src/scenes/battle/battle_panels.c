// The battle's side column.
#include "scenes/battle/battle.h"
#include "scenes/battle/type_list.h"
#include "scenes/tactics/team_panel.h"
#include "views/code_view.h"
#include "views/words.h"

#define INSPECTOR_HEIGHT (MOVE_REPORT_HEIGHT + 2 * ROW_HEIGHT)
#define CONTROLS_HEIGHT (CONTROL_ROW + 3 * TOGGLE_ROW)

enum { MOST_NAMED = 6 };

static const char *const pages[] = {MSG("Code"), MSG("Unit types"), MSG("Costs"), MSG("Rules")};
static const ChoiceSetting page_choice = {"battle.page", MSG("Panel"), pages, COUNT_OF(pages), .fallback = 0};

// The last is a rule of the document, not just a way of looking at it.
static const Action switches[LAYER_COUNT + 1] = {
    {MSG("Move and attack"), 'r', 0}, {MSG("Danger zone"), 'g', 0},      {MSG("Influence"), 'i', 0},
    {MSG("Fog of war"), 'o', 0},      {MSG("Zones of control"), 'z', 0},
};
static const Action end_turn = {MSG("End turn"), 'e', 0};

static void flip(Battle *battle, Stage *stage, int index) {
    fr_error error;
    if (index < LAYER_COUNT) {
        battle_set_layer(stage, (BattleLayer)index, !battle->layers[index]);
        battle->range.compares = false;
        battle->change = (ZoneChange){0};
    } else if (!fr_document_set_zone_of_control(stage->document, !fr_document_zone_of_control(stage->document),
                                                &error)) {
        ui_complain(stage->ui, error.text);
    }
}

static void turn_row(Battle *battle, Stage *stage, Rect row) {
    Ui *ui = stage->ui;
    const uint64_t turn = (uint64_t)fr_document_turn(stage->document) + 1;
    if (ui_action_button(ui, cut_right(&row, ui_button_width(ui, translate(end_turn.name))), NULL, &end_turn,
                         LOOK_PLAIN)) {
        battle_end_turn(battle, stage);
    }
    const Stamp *stamp = &team_stamps[battle->known.team];
    draw_legend_mark(ui, rect_around(rect_centre(cut_left(&row, 14)), 14, 14), stamp->mark, *stamp->color);
    cut_left(&row, 7);
    draw_text(ui, row, STYLE_HEADING, TR("Turn {1}: {2} to move", turn, team_word(battle->known.team)));
}

static void controls(void *state, Stage *stage, Rect rect) {
    static const char *const labels[] = {MSG("Zones"), MSG("Danger"), MSG("Influence"), MSG("Fog"),
                                         MSG("Zones of control")};
    Battle *battle = state;
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    turn_row(battle, stage, control_row(&area));
    Rect row = {0};
    for (int i = 0; i < COUNT_OF(switches); i++) {
        row = i % 2 ? row : cut_top(&area, TOGGLE_ROW);
        bool on = i < LAYER_COUNT ? battle->layers[i] : fr_document_zone_of_control(stage->document);
        if (ui_toggle(stage->ui, i < LAYER_COUNT ? rect_column(row, i % 2, 2, 26) : row, translate(labels[i]), &on)) {
            flip(battle, stage, i);
        }
    }
    if (!panels_are_picked(stage)) {
        choice_row(stage, cut_bottom(&area, CONTROL_HEIGHT), &page_choice);
    }
}

typedef enum ZoneLine {
    AT_EMPTY,
    AT_SEARCH,
    AT_NOTE,
    AT_ALLY,
    AT_MOVE,
    AT_STOPS,
    AT_ATTACK,
    AT_DRAW,
    ZONE_LINES
} ZoneLine;

static int running_line(const Battle *battle) {
    switch (battle->steps.phase) {
    case PHASE_START:
        return AT_EMPTY;
    case PHASE_MOVES:
        return position_is_free(&battle->range.query, battle->steps.cell) ? AT_MOVE : AT_ALLY;
    case PHASE_ATTACKS:
        return AT_ATTACK;
    default:
        return battle->timeline.last > 0 ? AT_DRAW : -1;
    }
}

static void code_panel(void *state, Stage *stage, Rect rect) {
    const Battle *battle = state;
    const char *const lines[ZONE_LINES] = {
        MSG("moves = []; attacks = []"),
        MSG("for cell in dijkstra(unit, move_points):"),
        MSG("  # enemies block the search"),
        MSG("  if has_ally(cell): continue"),
        MSG("  moves.add(cell)"),
        battle->range.type.fires_in_place ? MSG("for stop in [unit.cell]:") : MSG("for stop in moves:"),
        MSG("  attacks.add(cells_in_range(stop))"),
        MSG("draw(attacks, red); draw(moves, blue)"),
    };
    code_view(stage->ui, ui_panel(stage->ui, rect, TR("Code"), NULL), lines, ZONE_LINES, running_line(battle));
}

static int edited_type(const Battle *battle, const Stage *stage) {
    int count = 0;
    fr_document_unit_types(stage->document, &count);
    return clamped_int(battle->selection.type, 0, count - 1);
}

static void choose_type(Battle *battle, const Stage *stage, int type) {
    const int before = battle->selection.index;
    battle_select(battle, stage, type);
    if (fr_document_type_of_unit(stage->document, battle->selection.index) != type) {
        battle->selection.index = before;
        ui_notify(stage->ui, TR("The team to move has no unit of this type. Its brush adds one."));
    }
    battle->selection.type = type;
}

static void type_panel(void *state, Stage *stage, Rect rect) {
    Battle *battle = state;
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    int type = edited_type(battle, stage);
    if (type_picker(stage->ui, control_row(&area), stage->document, &type)) {
        choose_type(battle, stage, type);
    }
    if (type_editor(&battle->editor, stage, area, &type)) {
        battle->selection.type = type;
        battle->selected_type = fr_document_type_of_unit(stage->document, battle->selection.index);
    }
}

static void types_panel(void *state, Stage *stage, Rect rect) {
    int type = edited_type(state, stage);
    if (type_list(stage, rect, &type)) {
        choose_type(state, stage, type);
    }
}

static void costs_panel(void *state, Stage *stage, Rect rect) {
    Battle *battle = state;
    cost_table(&battle->editor, stage, rect, edited_type(battle, stage));
}

static void rules_panel(void *state, Stage *stage, Rect rect) {
    (void)state;
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    rules_view(stage->ui, &area, stage->document);
    reach_view(stage->ui, &area, stage->document);
    preview_toggle(stage, area);
}

static void teams_panel(void *state, Stage *stage, Rect rect) {
    team_panel(&((Battle *)state)->selection, stage, rect);
}

// With one team to fear, its colour goes without saying.
static bool has_several_enemies(const Battle *battle) {
    unsigned teams = 0;
    for (size_t i = 0; i < battle->known.count; i++) {
        teams |= (unsigned)battle_is_enemy(battle, battle->known.units[i].team) << battle->known.units[i].team;
    }
    return teams & (teams - 1);
}

// The first few of them, with an ellipsis for the rest.
static const char *threat_names(const Battle *battle, const Stage *stage, size_t named) {
    const bool by_team = has_several_enemies(battle);
    const char *names = NULL;
    for (size_t i = 0; i < named; i++) {
        const char *name = (by_team ? unit_title : unit_type_name)(stage->document, battle_threat(battle, i));
        names = i > 0 ? TR("list|{1}, {2}", names, name) : name;
    }
    return battle_threat(battle, named) ? TR("list|{1}, {2}", names, "…") : names;
}

static void threats_fact(const Battle *battle, const Stage *stage, Rect *area) {
    Ui *ui = stage->ui;
    const size_t count = (size_t)battle_danger_at(battle, battle->threats.cell);
    const char *label = TR("Threatened by");
    if (count == 0) {
        const bool is_blind = battle->known.foggy && battle_endangered_team(battle) == battle->known.team;
        ui_fact(ui, area, label, "%s", is_blind ? TR("no enemy in sight") : TR("no enemy"));
        return;
    }
    if (count <= MOST_NAMED && fact_fits(ui, *area, label, threat_names(battle, stage, count))) {
        ui_fact(ui, area, label, "%s", threat_names(battle, stage, count));
        return;
    }
    ui_fact(ui, area, label, "%s", TRN(count, "{1} enemy", "{1} enemies"));
    const Style style = aligned(STYLE_SMALL, ALIGN_RIGHT);
    for (size_t named = count < MOST_NAMED ? count : MOST_NAMED; named > 0; named--) {
        const char *names = threat_names(battle, stage, named);
        if (paragraph_height(ui, area->w, style, names) <= area->h) {
            cut_top(area, draw_paragraph(ui, *area, style, names));
            return;
        }
    }
}

static void inspector(void *state, Stage *stage, Rect rect) {
    const Battle *battle = state;
    const fr_point cell = stage->map->inspected;
    Rect area;
    rect.h += GAP;
    if (!cell_panel(stage, &rect, INSPECTOR_HEIGHT,
                    TR("Point at a cell to see what its path costs, and which enemies could hit it."),
                    stage->ui->drawing && battle_explored(battle, cell) ? NOTE_TERRAIN : NOTE_UNEXPLORED, &area)) {
        return;
    }
    preview_facts(&battle->preview, &battle->report, stage, &area, battle_explored, battle);
    if (battle_tells_threats(battle, stage)) {
        threats_fact(battle, stage, &area);
    }
    if (battle->layers[LAYER_INFLUENCE] && battle->territory.job.has_result && area.h >= ROW_HEIGHT - 1 &&
        battle_explored(battle, cell)) {
        territory_fact(&battle->territory, stage->ui, &area,
                       battle->report.outcome == MOVE_REACHED ? TR("Influence now") : TR("Influence"), cell);
    }
}

void battle_side(Battle *battle, Stage *stage, Rect side) {
    for (int i = 0; i < COUNT_OF(switches); i++) {
        if (ui_action(stage->ui, &switches[i])) {
            flip(battle, stage, i);
        }
    }
    const float rules_height = rules_view_height(stage->document) + CONTROL_ROW - CONTROL_HEIGHT +
                               reach_view_height(stage->document) + TOGGLE_ROW;
    const Panel all[] = {
        {"controls", card_height(CONTROLS_HEIGHT + (panels_are_picked(stage) ? 0 : CONTROL_ROW), false), false,
         controls},
        {"code", card_height(ZONE_LINES * (CODE_LINE_HEIGHT + 4), true), false, code_panel},
        {"unit", card_height(CONTROL_ROW + type_editor_height(stage), false), false, type_panel},
        {"types", card_height(type_list_height(stage), true), false, types_panel},
        {"costs", card_height(cost_table_height(stage), true), false, costs_panel},
        {"rules", card_height(rules_height, false), false, rules_panel},
        {"teams", card_height(TEAM_PANEL_HEIGHT, true), false, teams_panel},
        {"cell", card_height(INSPECTOR_HEIGHT, true), false, inspector},
    };
    if (panels_are_picked(stage)) {
        stage_panels(stage, side, battle, all, COUNT_OF(all));
        return;
    }
    enum { CONTROLS, CODE, UNIT, TYPES, COSTS, RULES, TEAMS, CELL };
    const int page = (const int[]){CODE, UNIT, COSTS, RULES}[choice_value(stage, &page_choice)];
    const int below = page == UNIT && type_editor_shows_more(stage) ? TYPES : page == RULES ? TEAMS : CELL;
    const Panel chosen[] = {all[CONTROLS], all[page], all[below], all[CELL]};
    stage_panels(stage, side, battle, chosen, COUNT_OF(chosen) - (page != RULES));
}
