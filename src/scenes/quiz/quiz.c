// Rounds of questions on the course, and endless ones on what a search does next.
#include "scenes/quiz/quiz.h"

#include "scenes/common/map_legend.h"
#include "scenes/common/settings.h"
#include "views/markers.h"
#include "views/rules_view.h"

extern const Demo pond_demo;

static const char *const algorithm_names[] = {MSG("BFS"), MSG("Dijkstra"), MSG("A*")};
static const Stamp answer_stamp = {MSG("verb|Answer"), MARK_ARROW, &COLOR_STRONG};
static const Action other_page = {MSG("Questions or pops"), 'q', 0};
static const ChoiceSetting algorithm_choice = {"quiz.algorithm",
                                               MSG("Algorithm"),
                                               algorithm_names,
                                               COUNT_OF(algorithm_names),
                                               1,
                                               .next = {MSG("Next algorithm"), 'a', 0}};

static fr_algorithm chosen_algorithm(const Stage *stage) {
    return (fr_algorithm)(FR_BFS + choice_value(stage, &algorithm_choice));
}

static void turn_to(Quiz *quiz, Stage *stage, QuizPage page) {
    quiz->page = page;
    if (page == PAGE_POPS) {
        stage->brush->stamp = &answer_stamp;
    }
}

static void attach(void *state, Stage *stage, bool fresh) {
    Quiz *quiz = state;
    turn_to(quiz, stage, quiz->page);
    (void)fresh;
    if (!quiz->text.source) {
        quiz->dice.state = (uint64_t)(stage->ui->now * 1e6);
        if (!quiz_text_load(&quiz->text)) {
            ui_complain(stage->ui, TR("The questions cannot be read."));
        }
    }
}

static void detach(void *state) {
    drill_free(&((Quiz *)state)->drill);
}

static void stop(void *state) {
    quiz_text_free(&((Quiz *)state)->text);
}

// Also in input passes, so that an answer is never given to the question of an older map.
static void keep_drill_current(Quiz *quiz, const Stage *stage) {
    PopDrill *drill = &quiz->drill;
    const uint64_t revision = fr_document_revision(stage->document);
    if (drill->search && quiz->revision == revision && drill->query.algorithm == chosen_algorithm(stage)) {
        return;
    }
    const Markers markers = markers_of(stage->document);
    quiz->wants_camera |= !drill->search || quiz->revision == revision;
    quiz->revision = revision;
    drill_begin(drill, stage->grid,
                &(fr_query){.start = markers.start,
                            .goal = markers.goal,
                            .algorithm = chosen_algorithm(stage),
                            .queue = FR_QUEUE_HEAP,
                            .profile = stage_profile(stage)},
                &quiz->dice);
}

static void choose_page(Quiz *quiz, Stage *stage, Rect row) {
    static const char *const pages[] = {MSG("Questions"), MSG("Next pop")};
    int page = (int)quiz->page;
    ui_segments(stage->ui, row, "Quiz page", pages, COUNT_OF(pages), &page);
    page ^= ui_action(stage->ui, &other_page);
    if (page != (int)quiz->page) {
        turn_to(quiz, stage, (QuizPage)page);
    }
}

static void page_panel(void *state, Stage *stage, Rect rect) {
    choose_page(state, stage, ui_panel(stage->ui, rect, NULL, NULL));
}

static void overview_panel(void *state, Stage *stage, Rect rect) {
    round_overview(&((const Quiz *)state)->round, stage, rect);
}

static void questions_page(Quiz *quiz, Stage *stage) {
    const StageLayout layout =
        stage_layout(stage, (StageOptions){.title = TR("Quiz: ten questions"),
                                           .hint = TR("Click an answer or press its letter. Each one is explained.")});
    // This page shows no map, so it takes the room of the map's tools too.
    Rect area = layout.main;
    if (!stage->only) {
        area.y = stage->presenting ? area.y : layout.palette.y;
        area.h = layout.legend.y + layout.legend.h - area.y;
    }
    stage->map_tools = (Rect){0};
    if (stage->quiz.round == 0) {
        round_begin(stage);
    }
    if (quiz->text.source) {
        quiz->round = round_deal(&quiz->text, &stage->quiz);
        round_view(&quiz->round, stage, &quiz->scroll, area);
    }
    const Panel panels[] = {
        {"controls", card_height(CONTROL_HEIGHT, false), false, page_panel},
        {"round", card_height((ROUND_LENGTH + 1) * OVERVIEW_ROW, true), false, overview_panel},
    };
    stage_panels(stage, layout.side, quiz, panels, quiz->text.source ? COUNT_OF(panels) : 1);
}

static void drill_controls(void *state, Stage *stage, Rect rect) {
    Quiz *quiz = state;
    Ui *ui = stage->ui;
    Rect area = ui_panel(ui, rect, NULL, NULL);
    area.h += CONTROL_ROW - CONTROL_HEIGHT;
    choose_page(quiz, stage, control_row(&area));
    choice_row(stage, control_row(&area), &algorithm_choice);
    rules_view(ui, &area, stage->document);
}

static void question_panel(void *state, Stage *stage, Rect rect) {
    Quiz *quiz = state;
    keep_drill_current(quiz, stage);
    if (drill_panel(&quiz->drill, stage->ui, rect)) {
        drill_next(&quiz->drill, &quiz->dice);
        quiz->wants_camera = true;
    }
}

// A click paints only once another brush has been chosen. A queued cell answers even under a marker.
static void use_map(Quiz *quiz, Stage *stage) {
    PopDrill *drill = &quiz->drill;
    const Gesture *gesture = &stage->map->gesture;
    const bool answers = gesture->pressed && stage->map->hovering && stage->brush->stamp == &answer_stamp &&
                         !gesture->erasing && !gesture->mods && drill->candidate_count > 0;
    if (map_claim(stage->map, drill, answers && fr_search_cell(drill->search, gesture->cell).state == FR_QUEUED) &&
        gesture->pressed) {
        drill_answer(drill, gesture->cell);
    }
    markers_edit(stage->brush, stage->ui, stage->map, stage->document);
    if (map_claim(stage->map, &answer_stamp, answers && !drill->answered) && gesture->pressed) {
        ui_complain(stage->ui,
                    TR("{1} is not queued, so it cannot be popped. Choose an outlined cell.", gesture->cell));
    }
    brush_paint(stage->brush, stage->ui, stage->map, stage->document);
}

static void draw_legend(const Stage *stage, StageLayout *layout) {
    MapLegend legend = {0};
    legend_add(&legend, MARK_FILL, color_heat(0.5F), TR("Settled"));
    legend_add(&legend, MARK_OUTLINE, COLOR_QUEUED, TR("Queued"));
    legend_add(&legend, MARK_FILL, COLOR_NONE,
               chosen_algorithm(stage) == FR_BFS ? TR("Numbers: steps so far") : TR("Numbers: cost so far"));
    legend_draw(&legend, stage->ui, layout);
}

static void status_line(const PopDrill *drill, Stage *stage, Rect footer) {
    const char *cell = NULL;
    if (stage->map->hovering && drill->candidate_count > 0) {
        cell = drill_cell_sentence(drill, stage->map->hover);
    } else if (!drill->answered && drill->candidate_count > 0) {
        cell = TR("The search is paused just before a pop.");
    }
    const char *score = TR("{1} of {2} right, {3} in a row.", drill->correct, drill->asked, drill->streak);
    stage_status(stage, footer, SENTENCES(drill->asked > 0 ? score : NULL, cell));
}

static void pops_page(Quiz *quiz, Stage *stage) {
    static const Stamp *const stamps[] = {&answer_stamp, &start_stamp, &goal_stamp};
    Ui *ui = stage->ui;
    StageLayout layout =
        stage_layout(stage, (StageOptions){TR("Quiz: the next pop"), TR("Click any queued cell, or press its letter."),
                                           .footer_height = STATUS_HEIGHT});
    keep_drill_current(quiz, stage);
    draw_legend(stage, &layout);
    brush_palette(stage->brush, ui, layout.palette, stage->document,
                  (Palette){SEARCH_TERRAINS, false, stamps, COUNT_OF(stamps)});
    map_view_place(stage->map, ui, layout.main, stage->grid);
    if (quiz->wants_camera && ui->drawing) {
        quiz->wants_camera = false;
        drill_aim_camera(&quiz->drill, stage->map);
        ui->working = true;
        ui_wake_in(ui, 0);
    }
    use_map(quiz, stage);
    const Panel panels[] = {
        {"controls", card_height(2 * CONTROL_ROW + rules_view_height(stage->document), false), false, drill_controls},
        {"question", DRILL_PANEL_HEIGHT, true, question_panel},
    };
    stage_panels(stage, layout.side, quiz, panels, COUNT_OF(panels));
    drill_draw_map(&quiz->drill, stage);
    status_line(&quiz->drill, stage, layout.footer);
}

static void frame(void *state, Stage *stage) {
    Quiz *quiz = state;
    if (quiz->page == PAGE_QUESTIONS) {
        questions_page(quiz, stage);
    } else {
        pops_page(quiz, stage);
    }
}

static void show_questions(void *state, Stage *stage) {
    Quiz *quiz = state;
    quiz->page = PAGE_QUESTIONS;
    round_begin(stage);
}

static void show_pops(void *state, Stage *stage) {
    turn_to(state, stage, PAGE_POPS);
    stage_set(stage, algorithm_choice.setting, FR_DIJKSTRA - FR_BFS);
}

static void show_astar(void *state, Stage *stage) {
    turn_to(state, stage, PAGE_POPS);
    stage_set(stage, algorithm_choice.setting, FR_ASTAR - FR_BFS);
}

static const Preset presets[] = {
    {"questions", NULL, show_questions}, {"pops", NULL, show_pops}, {"astar", NULL, show_astar}};

const Scene quiz_scene = {
    .name = "quiz",
    .label = MSG("Quiz"),
    .demo = &pond_demo,
    .state_size = sizeof(Quiz),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .attach = attach,
    .detach = detach,
    .stop = stop,
    .frame = frame,
};
