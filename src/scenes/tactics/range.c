// A move range is Dijkstra's search, stopped at the move points.
#include "scenes/tactics/range.h"
#include "views/words.h"

static const Demo foothills = {"foothills.frontier", NULL};
static const Demo meadow = {"meadow.frontier", NULL};

double ranger_move_points(const Ranger *ranger, const Stage *stage) {
    const fr_unit_type *named = stage->unit_type ? hand_piece(&ranger->hand, stage).unit.type : NULL;
    return stage_setting(stage, MOVE_SETTING, named ? fr_cost_value(named->move) : 6, 0, fr_cost_value(FR_MAX_MOVE));
}

static void start(void *state) {
    Ranger *ranger = state;
    ranger->timeline = timeline_make(20, line_or_cell);
    ranger->hand.stands_in = true;
}

static void attach(void *state, Stage *stage, bool fresh) {
    Ranger *ranger = state;
    replay_attach(&ranger->replay, stage->grid);
    succeeded(stage->ui, fr_board_create(stage->grid, &ranger->board));
    hand_attach(&ranger->hand, &ranger->timeline, stage, fresh);
}

static void detach(void *state) {
    Ranger *ranger = state;
    replay_attach(&ranger->replay, NULL);
    verdict_free(&ranger->verdict);
    census_free(&ranger->census);
    fr_board_destroy(ranger->board);
    ranger->board = NULL;
    ranger->key = 0;
    ranger->skip = (Skip){0};
    ranger->query = (fr_range_query){0};
}

static fr_status begin(fr_search *search, const void *query) {
    return fr_search_begin_range(search, query);
}

bool ranger_is_finished(const Ranger *ranger) {
    return run_is_current(&ranger->replay) && replay_at_end(&ranger->replay);
}

static void update(void *state, Stage *stage) {
    Ranger *ranger = state;
    const Piece piece = hand_piece(&ranger->hand, stage);
    const fr_cost move = cost_of(ranger_move_points(ranger, stage));
    const uint64_t key = KEY(REVISION(stage), piece.index, piece.type, move);
    if (!ranger->board) {
        return;
    }
    if (key != ranger->key) {
        int count = 0;
        const fr_unit *units = fr_document_units(stage->document, &count);
        succeeded(stage->ui, fr_board_set(ranger->board, units, (size_t)count, NULL));
        ranger->key = key;
        ranger->type = piece.unit.type ? *piece.unit.type : (fr_unit_type){0};
        ranger->type.move = move;
        ranger->query =
            (fr_range_query){.unit = {piece.unit.type ? &ranger->type : NULL, piece.unit.team, piece.unit.at},
                             .board = ranger->board,
                             .zone_of_control = fr_document_zone_of_control(stage->document)};
    }
    replay_request(&ranger->replay, (ReplayRequest){key, begin, &ranger->query, sizeof ranger->query, false});
    replay_update(&ranger->replay, &ranger->timeline, stage->ui);
    run_skip(&ranger->skip, &ranger->replay, &ranger->timeline, stage->ui);
}

bool is_over_budget(const Replay *replay, const fr_event *event) {
    (void)replay;
    return event->kind == FR_EVENT_REJECTED && event->reason == FR_REJECTED_TOO_FAR;
}

void ranger_skip_to_refusal(Ranger *ranger, bool from_start) {
    ranger->skip = (Skip){is_over_budget, "No more steps pass the move points.", from_start};
    ranger->timeline.playing = ranger->timeline.gliding = false;
}

// Settled, and free to stop on.
bool ranger_reaches(const void *state, fr_point cell) {
    const Ranger *ranger = state;
    return ranger->replay.shown && fr_search_cell(ranger->replay.shown, cell).state == FR_SETTLED &&
           (fr_board_team_at(ranger->board, cell) < 0 || same_cell(cell, ranger->query.unit.at));
}

static Color tint(const void *state, fr_point cell) {
    const Ranger *ranger = state;
    return ranger_reaches(ranger, cell) ? move_tint(fr_search_cell(ranger->replay.shown, cell).cost, ranger->type.move)
                                        : COLOR_NONE;
}

static void draw_map(const Ranger *ranger, Stage *stage, const SearchView *search) {
    Ui *ui = stage->ui;
    const MapView *map = stage->map;
    if (!map_begin(stage->map, ui, stage->document, tint, ranger)) {
        return;
    }
    map_outline(map, ui, ranger_reaches, ranger, COLOR_MOVE_EDGE);
    if (!replay_at_end(&ranger->replay)) {
        search_draw(search, ui, map);
    } else if (map->cell >= LABEL_CELL) {
        FOR_VISIBLE_CELLS(map, cell) {
            if (ranger_reaches(ranger, cell) && !same_cell(cell, ranger->query.unit.at)) {
                map_label(map, ui, cell, COLOR_TEXT, cost_label(fr_search_cell(ranger->replay.shown, cell).cost).text);
            }
        }
    }
    route_draw(stage, &ranger->verdict.route);
    search_draw_busy(&ranger->replay, ui, map);
    units_draw(&ranger->hand, stage, NULL);
    brush_preview(stage->brush, ui, map);
    map_end(map, ui);
}

// Whether the costs on the palette are the unit's own.
static bool pays_defaults(const Ranger *ranger, const Stage *stage) {
    const Piece piece = hand_piece(&ranger->hand, stage);
    int count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(stage->document, &count);
    bool same = true;
    for (int i = 0; piece.unit.type && same && i < count; i++) {
        same = fr_unit_def_cost(&fr_document_unit_types(stage->document, NULL)[piece.type], &terrains[i]) ==
               terrains[i].cost;
    }
    return same;
}

static void legend(const Ranger *ranger, Ui *ui, StageLayout *layout) {
    Key key = {0};
    key_add(&key, MARK_FILL, move_tint(0, 1), "Cheap");
    key_add(&key, MARK_FILL, move_tint(1, 1), "At the limit");
    key_add(&key, MARK_OUTLINE, COLOR_ACCENT, "Queued");
    key_add(&key, MARK_LINE, ranger_is_finished(ranger) ? COLOR_WHITE : COLOR_GREEN, "Route");
    if (ranger->timeline.by_line) {
        key_add(&key, MARK_ARROW, COLOR_RED, "Refused");
    }
    key_draw(&key, ui, layout);
}

static void frame(void *state, Stage *stage) {
    Ranger *ranger = state;
    Ui *ui = stage->ui;
    StageLayout layout =
        stage_layout(stage, (StagePlan){"Range: how far can it go?",
                                        "Hover for the route. Drag the unit, or Shift+click. Drag elsewhere to paint.",
                                        .footer_height = TIMELINE_HEIGHT});
    legend(ranger, ui, &layout);
    hand_edit_map(&ranger->hand, stage, &layout, !pays_defaults(ranger, stage));

    const SearchView search = {&ranger->replay, stage->document, ranger->type.profile, FR_DIJKSTRA,
                               ranger->timeline.by_line};
    char narration[256] = "";
    if (ui->drawing) {
        verdict_update(&ranger->verdict, stage, &ranger->query,
                       ranger_is_finished(ranger) ? ranger->replay.shown : NULL, ranger->key);
        ranger_narrate(ranger, stage, &search, narration, sizeof narration);
    }
    timeline_panel(&ranger->timeline, ui, layout.footer, narration);
    ranger_side(ranger, stage, layout.side);
    draw_map(ranger, stage, &search);
}

static Timeline *timeline(void *state) {
    return &((Ranger *)state)->timeline;
}

static void show_move(Ranger *ranger, Stage *stage, double move) {
    stage_set(stage, MOVE_SETTING, move);
    hand_reset(&ranger->hand, stage);
    ranger->timeline.by_line = false;
    timeline_jump(&ranger->timeline, UINT64_MAX);
}

static void show_zone(void *state, Stage *stage) {
    show_move(state, stage, 6);
}

static void show_far(void *state, Stage *stage) {
    show_move(state, stage, 12);
}

static void show_steps(void *state, Stage *stage) {
    Ranger *ranger = state;
    show_move(ranger, stage, 6);
    ranger->timeline.speed = 10;
    timeline_play_from_start(&ranger->timeline);
}

static void show_limit(void *state, Stage *stage) {
    Ranger *ranger = state;
    show_move(ranger, stage, 6);
    ranger->timeline.speed = 1;
    ranger_skip_to_refusal(ranger, true);
}

static const Preset presets[] = {{"forest", NULL, show_zone},
                                 {"far", NULL, show_far},
                                 {"steps", NULL, show_steps},
                                 {"limit", NULL, show_limit},
                                 {"diagonal", &meadow, show_zone}};

const Scene range_scene = {
    .name = "range",
    .label = "Range",
    .demo = &foothills,
    .state_size = sizeof(Ranger),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
};
