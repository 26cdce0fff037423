// What a search remembers, and then a hero who walks its route and plans again on finding a hidden trap.
#include "scenes/dungeon/dungeon.h"

#include "scenes/common/settings.h"
#include "views/code_view.h"
#include "views/rules_view.h"
#include "views/words.h"

#include <math.h>

#define PARENTS_SETTING "dungeon.parents"
#define AWAY_SETTING "dungeon.away"
#define BFS_SETTING "dungeon.bfs"
#define PAUSE_SECONDS 1.6
#define SLOWEST_PACE 3.0F // cells a second
#define LONGEST_WALK_SECONDS 12.0F

enum { MOST_COUNTED_CELLS = 256 * 256 };

static const Demo small_crypt = {"crypt.frontier", NULL};
static const Demo cellars = {"dungeon.frontier", NULL};
static const Demo floors = {"floors.frontier", NULL};
static const Stamp trap_stamp = {MSG("Hidden trap"), MARK_OUTLINE, &COLOR_DIFFERS};
static const Action walk = {MSG("Walk or stop"), 'w', 0};
static const Action start_over = {MSG("Start over"), 'r', 0};
static const Action next_tie = {MSG("Next tie"), 'n', 0};
static const Action *const commands[] = {&walk, &start_over, &next_tie};

static DungeonLayers layers_of(const Stage *stage) {
    return (DungeonLayers){.parents = stage_choice(stage, PARENTS_SETTING, 0, 2),
                           .away = stage_choice(stage, AWAY_SETTING, 0, 2),
                           .bfs = stage_choice(stage, BFS_SETTING, 0, 2)};
}

static void plan_from(Dungeon *dungeon, fr_point cell) {
    hero_drop_route(&dungeon->hero);
    dungeon->origin = cell;
    dungeon->plans++;
}

static void go_home(Dungeon *dungeon, Stage *stage) {
    dungeon->markers = markers_of(stage->document);
    dungeon->arrived = dungeon->found_trap = dungeon->skips_to_trap = false;
    dungeon->skip = (SkipRequest){0};
    dungeon->resume_at = 0;
    hero_forget_traps(&dungeon->hero, stage->grid);
    plan_from(dungeon, dungeon->markers.start);
    if (!hero_place(&dungeon->hero, dungeon->origin)) {
        ui_complain(stage->ui, fr_status_text(FR_OUT_OF_MEMORY));
    }
}

static void replay_from_start(Dungeon *dungeon, Stage *stage) {
    go_home(dungeon, stage);
    dungeon->walking = true;
    timeline_play_from_start(&dungeon->timeline);
}

static void start(void *state) {
    ((Dungeon *)state)->timeline = timeline_make(10, line_or_cell);
}

static void attach(void *state, Stage *stage, bool fresh) {
    Dungeon *dungeon = state;
    replay_attach(&dungeon->plan, stage->grid);
    replay_attach(&dungeon->bfs, stage->grid);
    dungeon->revision = fr_document_revision(stage->document);
    dungeon->walking = false;
    if (fresh && stage->demo) {
        replay_from_start(dungeon, stage);
        return;
    }
    go_home(dungeon, stage);
    if (fresh) {
        timeline_jump(&dungeon->timeline, UINT64_MAX);
    }
}

static void detach(void *state) {
    Dungeon *dungeon = state;
    replay_attach(&dungeon->plan, NULL);
    replay_attach(&dungeon->bfs, NULL);
    hero_free(&dungeon->hero);
    records_view_free(&dungeon->records);
}

// A hero who is on the way plans again from there; any other goes back to the start and waits.
static void follow_edits(Dungeon *dungeon, Stage *stage) {
    if (dungeon->revision == fr_document_revision(stage->document)) {
        return;
    }
    dungeon->revision = fr_document_revision(stage->document);
    const Markers markers = markers_of(stage->document);
    const Hero *hero = &dungeon->hero;
    if (dungeon->arrived || hero->walked.count < 2 || !same_cell(markers.start, dungeon->markers.start) ||
        fr_grid_cost(stage->grid, stage_profile(stage), hero_cell(hero)) == FR_BLOCKED) {
        dungeon->walking = false;
        go_home(dungeon, stage);
        return;
    }
    dungeon->markers = markers;
    dungeon->found_trap = false;
    hero_review_traps(&dungeon->hero, stage->document, stage_profile(stage));
    plan_from(dungeon, hero_cell(hero));
}

static fr_status begin_search(fr_search *search, const void *query) {
    return fr_search_begin(search, query);
}

static void request(const Dungeon *dungeon, const Stage *stage, Replay *replay, fr_algorithm algorithm) {
    const fr_query query = {.start = dungeon->origin,
                            .goal = dungeon->markers.goal,
                            .algorithm = algorithm,
                            .queue = FR_QUEUE_HEAP,
                            .profile = stage_profile(stage),
                            .extra = dungeon->hero.extra};
    replay_request(
        replay, (ReplayRequest){.key = dungeon->plans, .begin = begin_search, .query = &query, .size = sizeof query});
}

bool dungeon_has_path(const Dungeon *dungeon) {
    return replay_is_current(&dungeon->plan) && replay_at_end(&dungeon->plan) &&
           dungeon->plan.result.outcome == FR_FOUND;
}

static bool is_tie(const Replay *replay, const fr_event *event) {
    (void)replay;
    return event->kind == FR_EVENT_REJECTED && event->reason == FR_REJECTED_TIE;
}

static void skip_to(Dungeon *dungeon, SkipRequest skip) {
    dungeon->skip = skip;
    dungeon->timeline.playing = dungeon->timeline.gliding = false;
    dungeon->walking = false;
}

static void skip_to_tie(Dungeon *dungeon, bool from_start) {
    skip_to(dungeon, (SkipRequest){is_tie, MSG("There are no more ties in this search."), from_start});
}

// True if the hero has learnt something, and needs a new plan.
static bool move_hero(Dungeon *dungeon, Stage *stage) {
    Ui *ui = stage->ui;
    Hero *hero = &dungeon->hero;
    fr_path path;
    if (hero->route.count == 0) {
        if (hero->walked.count == 0 || fr_search_path(dungeon->plan.shown, &path) != FR_OK ||
            !hero_take_route(hero, path)) {
            ui_complain(ui, fr_status_text(FR_OUT_OF_MEMORY));
            dungeon->walking = false;
            return false;
        }
    }
    const bool skips_to_trap = dungeon->skips_to_trap;
    // An export shows the search, and leaves the hero standing.
    if (!skips_to_trap && ui->instant) {
        return false;
    }
    if (!skips_to_trap && ui->now < dungeon->resume_at) {
        ui_wake_in(ui, dungeon->resume_at - ui->now);
        return false;
    }
    const float pace = greater(SLOWEST_PACE, (float)hero->route.count / LONGEST_WALK_SECONDS);
    const WalkResult result =
        hero_walk(hero, stage->document, stage_profile(stage), skips_to_trap ? INFINITY : pace * (float)ui->elapsed);
    dungeon->found_trap = result == HERO_FINDS_TRAP;
    dungeon->arrived = result == HERO_ARRIVES;
    dungeon->walking = !skips_to_trap && (result == HERO_WALKS || result == HERO_FINDS_TRAP);
    dungeon->skips_to_trap = false;
    if (result == HERO_OUT_OF_MEMORY) {
        ui_complain(ui, fr_status_text(FR_OUT_OF_MEMORY));
    } else if (result == HERO_FINDS_TRAP) {
        dungeon->resume_at = ui->now + PAUSE_SECONDS;
        plan_from(dungeon, hero_cell(hero));
    }
    ui_wake_in(ui, 0);
    return dungeon->found_trap;
}

static void update_plan(Dungeon *dungeon, Stage *stage) {
    request(dungeon, stage, &dungeon->plan, FR_DIJKSTRA);
    replay_update(&dungeon->plan, &dungeon->timeline, stage->ui);
}

static void update(void *state, Stage *stage) {
    Dungeon *dungeon = state;
    Ui *ui = stage->ui;
    follow_edits(dungeon, stage);
    const bool was_searching = dungeon->timeline.playing;
    update_plan(dungeon, stage);
    if (was_searching) {
        dungeon->resume_at = ui->now + PAUSE_SECONDS;
    }
    playback_skip(&dungeon->skip, &dungeon->plan, &dungeon->timeline, ui);
    if (dungeon->walking && dungeon_has_path(dungeon) && move_hero(dungeon, stage)) {
        update_plan(dungeon, stage);
    }
    if (layers_of(stage).bfs) {
        request(dungeon, stage, &dungeon->bfs, FR_BFS);
        replay_prepare(&dungeon->bfs, ui);
        replay_seek(&dungeon->bfs, ui, UINT64_MAX, WHOLE_STEP);
    }
}

static bool has_set_out(const Dungeon *dungeon) {
    return dungeon_has_path(dungeon) && (dungeon->hero.walked.count > 1 || dungeon->found_trap);
}

// Also lights the rulers for the cell that it names.
static const char *narrate(const Dungeon *dungeon, const Stage *stage, const SearchView *search) {
    const Hero *hero = &dungeon->hero;
    const ReplayResult *result = &dungeon->plan.result;
    if (!has_set_out(dungeon)) {
        return search_narration(search);
    }
    if (dungeon->found_trap) {
        const fr_point trap = hero->traps.cells[hero->traps.count - 1];
        map_name_cell(stage->map, trap);
        return SENTENCES(
            TR("A hidden trap at {1}! It costs {2} now, so the hero searches again.", trap, cost_words(TRAP_COST)),
            TRN(result->length - 1, "The new path costs {2}, in {1} step.", "The new path costs {2}, in {1} steps.",
                cost_words(result->cost)));
    }
    if (dungeon->arrived) {
        return SENTENCES(TRN(hero->walked.count - 1, "The hero arrived in {1} step.", "The hero arrived in {1} steps."),
                         hero->traps.count > 0 ? TR("Hidden traps found: {1}.", hero->traps.count) : NULL);
    }
    const fr_cost behind = fr_search_cell(dungeon->plan.shown, hero_cell(hero)).cost;
    map_name_cell(stage->map, hero_cell(hero));
    if (is_leap(stage->grid, hero_cell(hero), hero_next_cell(hero))) {
        return TR("The hero takes the link from {1} to {2}. The rest costs {3}.", hero_cell(hero), hero_next_cell(hero),
                  cost_words(result->cost - behind));
    }
    return TR("The hero follows the path, and is at {1}. The rest costs {2}.", hero_cell(hero),
              cost_words(result->cost - behind));
}

enum { HERO_PLANS, HERO_LOOPS, HERO_LOOKS, HERO_TESTS, HERO_LEARNS, HERO_PLANS_AGAIN, HERO_MOVES, HERO_LINES };

int dungeon_code_line(const Dungeon *dungeon) {
    if (!has_set_out(dungeon) || dungeon->found_trap) {
        return dungeon->hero.traps.count > 0 ? HERO_PLANS_AGAIN : HERO_PLANS;
    }
    return dungeon->arrived ? HERO_LOOPS : HERO_MOVES;
}

static void show_code(void *state, Stage *stage, Rect rect) {
    static const char *const lines[HERO_LINES] = {
        [HERO_PLANS] = MSG("path = dijkstra(hero, goal)"),
        [HERO_LOOPS] = MSG("while hero is not at goal:"),
        [HERO_LOOKS] = MSG("  next = next_cell(path)"),
        [HERO_TESTS] = MSG("  if next hides a trap:"),
        [HERO_LEARNS] = MSG("    enter[next] = 50  # now it is known"),
        [HERO_PLANS_AGAIN] = MSG("    path = dijkstra(hero, goal)"),
        [HERO_MOVES] = MSG("  else: move(hero, next)"),
    };
    code_view(stage->ui, ui_panel(stage->ui, rect, TR("Code"), NULL), lines, HERO_LINES, dungeon_code_line(state));
}

static bool is_on_the_move(const Dungeon *dungeon) {
    return dungeon->walking && dungeon_has_path(dungeon);
}

static void obey(Dungeon *dungeon, Stage *stage, const Action *action) {
    if (action == &start_over) {
        replay_from_start(dungeon, stage);
    } else if (action == &next_tie) {
        skip_to_tie(dungeon, dungeon->timeline.at_end);
    } else {
        const bool stops = is_on_the_move(dungeon);
        if (dungeon->arrived) {
            go_home(dungeon, stage);
        }
        dungeon->walking = !stops;
        dungeon->resume_at = 0;
        timeline_jump(&dungeon->timeline, UINT64_MAX);
    }
}

static void hero_buttons(Dungeon *dungeon, Stage *stage, Rect row) {
    const char *const labels[COUNT_OF(commands)] = {is_on_the_move(dungeon) ? TR("agents|Stop") : TR("Walk")};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (ui_action_button(stage->ui, rect_column(row, i, COUNT_OF(commands), 6), labels[i], commands[i],
                             LOOK_PLAIN)) {
            obey(dungeon, stage, commands[i]);
        }
    }
}

// A switch over a setting, with what it counts beside its name.
static void layer_switch(Stage *stage, Rect *area, const char *label, const char *setting, bool on, const char *note) {
    Rect row = cut_top(area, ROW_HEIGHT + 2);
    setting_toggle(stage, row, label, NULL, setting, on);
    cut_right(&row, 42);
    cut_left(&row, text_width(stage->ui, STYLE_VALUE, label) + 6);
    draw_text(stage->ui, row, aligned(STYLE_SMALL, ALIGN_RIGHT), on ? note : "");
}

static void layer_switches(const Dungeon *dungeon, Stage *stage, Rect *area) {
    const DungeonLayers layers = layers_of(stage);
    const ReplayResult *bfs = &dungeon->bfs.result;
    const char *bfs_note = "";
    const char *away_note = "";
    if (replay_is_current(&dungeon->bfs) && bfs->outcome == FR_FOUND) {
        bfs_note = TRN(bfs->length - 1, "{1} step, cost {2}", "{1} steps, cost {2}", cost_words(bfs->cost));
    }
    if (stage->ui->drawing && layers.away && replay_is_current(&dungeon->plan) &&
        stage->map->width * stage->map->height <= MOST_COUNTED_CELLS) {
        away_note = TRN(dungeon_count_away(dungeon), "{1} cell", "{1} cells");
    }
    layer_switch(stage, area, TR("BFS path"), BFS_SETTING, layers.bfs, bfs_note);
    layer_switch(stage, area, TR("Away from the goal"), AWAY_SETTING, layers.away, away_note);
    layer_switch(stage, area, TR("Came-from arrows"), PARENTS_SETTING, layers.parents, "");
}

static void choose_demo(Stage *stage, Rect row) {
    static const char *const labels[] = {MSG("map|Small"), MSG("map|Large"), MSG("map|Floors")};
    static const char *const names[COUNT_OF(labels)] = {"small", "walk", "floors"};
    int chosen = stage->demo == &floors ? 2 : stage->demo == &cellars;
    if (ui_choice(stage->ui, row, TR("Map"), labels, COUNT_OF(labels), &chosen)) {
        stage_open(stage, "dungeon", names[chosen]);
    }
}

static void show_controls(void *state, Stage *stage, Rect rect) {
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    hero_buttons(state, stage, control_row(&area));
    layer_switches(state, stage, &area);
    cut_top(&area, 4);
    if (stage->demo) {
        choose_demo(stage, control_row(&area));
    }
    rules_view(stage->ui, &area, stage->document);
}

static void show_buttons(void *state, Stage *stage, Rect rect) {
    hero_buttons(state, stage, ui_panel(stage->ui, rect, NULL, NULL));
}

static void show_tables(void *state, Stage *stage, Rect rect) {
    Dungeon *dungeon = state;
    records_view(&dungeon->records, stage->ui, rect, &dungeon->plan, stage->map->hovering ? &stage->map->hover : NULL);
}

static void side_column(Dungeon *dungeon, Stage *stage, Rect side) {
    const float controls =
        (stage->demo ? 2.0F : 1.0F) * CONTROL_ROW + 3 * (ROW_HEIGHT + 2) + 4 + rules_view_height(stage->document);
    const Panel panels[] = {
        {"controls", card_height(controls, false), false, show_controls},
        {"records", RECORDS_HEIGHT, true, show_tables},
        {"code", card_height(HERO_LINES * (CODE_LINE_HEIGHT + 4), true), false, show_code},
        {"buttons", card_height(CONTROL_HEIGHT, false), false, show_buttons}, // only for lessons
    };
    stage_panels(stage, side, dungeon, panels, COUNT_OF(panels) - !stage->panels);
}

// A map that has no hidden traps yet gets their terrain with the first one.
static void hide_first_trap(Stage *stage) {
    static const fr_terrain_def terrain = {HIDDEN_TRAP, "?", 0x3d3a2a, FR_COST_ONE, false};
    const Gesture *gesture = &stage->map->gesture;
    if (stage->brush->stamp == &trap_stamp && gesture->pressed && !gesture->erasing && !gesture->owner &&
        stage->map->hovering) {
        stage->brush->stamp = NULL;
        stage->brush->terrain = terrain;
        fr_document_use_terrain(stage->document, &terrain, &(fr_error){0});
    }
}

static void frame(void *state, Stage *stage) {
    static const Stamp *const stamps[] = {&start_stamp, &goal_stamp, &trap_stamp};
    Dungeon *dungeon = state;
    Ui *ui = stage->ui;
    const bool has_traps = fr_document_find_terrain(stage->document, HIDDEN_TRAP) >= 0;
    const char *hint = !has_traps && has_links(stage->grid)
                           ? TR("A link is one step, however far it leads. Press “Walk” to watch the hero.")
                           : TR("You can see the hidden trap (?). The hero finds it one step before.");
    StageLayout layout =
        stage_layout(stage, (StageOptions){TR("Dungeon: plan, walk, replan"), hint, .footer_height = TIMELINE_HEIGHT});
    dungeon_legend(dungeon, stage, &layout, layers_of(stage));
    brush_palette(stage->brush, ui, layout.palette, stage->document,
                  (Palette){stage->demo ? 0 : SEARCH_TERRAINS, false, stamps, COUNT_OF(stamps) - has_traps});
    map_view_place(stage->map, ui, layout.main, stage->grid);
    markers_edit(stage->brush, ui, stage->map, stage->document);
    hide_first_trap(stage);
    brush_paint(stage->brush, ui, stage->map, stage->document);

    const SearchView search = {&dungeon->plan, stage->document, stage_profile(stage), FR_DIJKSTRA,
                               dungeon->timeline.by_line};
    side_column(dungeon, stage, layout.side);
    timeline_panel(&dungeon->timeline, ui, layout.footer, ui->drawing ? narrate(dungeon, stage, &search) : "");
    dungeon_draw(dungeon, stage, &search, layers_of(stage));
}

static Timeline *timeline(void *state) {
    return &((Dungeon *)state)->timeline;
}

static void play(Dungeon *dungeon, Stage *stage, double speed) {
    dungeon->timeline.speed = speed;
    dungeon->timeline.by_line = false;
    replay_from_start(dungeon, stage);
}

static void show_walk(void *state, Stage *stage) {
    play(state, stage, 20);
}

static void show_records(void *state, Stage *stage) {
    play(state, stage, 2);
}

static void show_tie(void *state, Stage *stage) {
    Dungeon *dungeon = state;
    play(dungeon, stage, 2);
    skip_to_tie(dungeon, true);
}

static bool settles_goal(const Replay *replay, const fr_event *event) {
    return event->kind == FR_EVENT_SETTLED && replay->result.outcome == FR_FOUND &&
           replay->moment.step == replay->result.counts.expanded;
}

static void show_final(void *state, Stage *stage) {
    play(state, stage, 1);
    skip_to(state, (SkipRequest){settles_goal, MSG("This search never reaches its goal."), true});
}

static void show_found(void *state, Stage *stage) {
    Dungeon *dungeon = state;
    play(dungeon, stage, 20);
    timeline_jump(&dungeon->timeline, UINT64_MAX);
    dungeon->skips_to_trap = true;
}

static void show_small(void *state, Stage *stage) {
    play(state, stage, 10);
}

// The finished search, and a hero who waits.
static void show_plan(void *state, Stage *stage) {
    Dungeon *dungeon = state;
    play(dungeon, stage, 5);
    timeline_jump(&dungeon->timeline, UINT64_MAX);
    dungeon->walking = false;
}

static const Preset presets[] = {
    {"walk", &cellars, show_walk},   {"records", &cellars, show_records}, {"tie", &cellars, show_tie},
    {"final", &cellars, show_final}, {"found", &cellars, show_found},     {"small", NULL, show_small},
    {"plan", NULL, show_plan},       {"trap", NULL, show_found},          {"floors", &floors, show_plan},
};

static void link_state(void *state, const Stage *stage, LinkValues *values) {
    Dungeon *dungeon = state;
    if (values->is_opening) {
        hero_forget_traps(&dungeon->hero, stage->grid);
        dungeon->skips_to_trap = false;
        dungeon->skip = (SkipRequest){0};
        dungeon->plans++;
    }
    hero_link(&dungeon->hero, stage->document, stage_profile(stage), values);
    dungeon->origin = link_cell(values, dungeon->origin, stage->grid);
    dungeon->arrived = link_value(values, dungeon->arrived, 0, 1);
    dungeon->found_trap = link_value(values, dungeon->found_trap, 0, dungeon->hero.traps.count > 0);
    // A link opens at rest, so a hero who is on the way waits there.
    const bool will_walk = link_value(values, dungeon->walking && !dungeon->timeline.at_end, 0, 1);
    dungeon->walking = values->is_opening ? will_walk : dungeon->walking;
}

const Scene dungeon_scene = {
    .name = "dungeon",
    .label = MSG("Dungeon"),
    .demo = &small_crypt,
    .state_size = sizeof(Dungeon),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = dungeon_facts,
    .fact_count = DUNGEON_FACTS,
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .link = link_state,
    .keep_stand_ins = keep_markers,
};
