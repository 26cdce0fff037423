// The min-heap alone, as a tree and as the array that it really is.
#include "scenes/common/dice.h"
#include "scenes/common/fact.h"
#include "scenes/heap/heap_history.h"
#include "scenes/stage.h"
#include "ui/marks.h"
#include "ui/utf8.h"
#include "views/code_view.h"
#include "views/heap_view.h"
#include "views/legend.h"
#include "views/rules_view.h"
#include "views/words.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define ARRAY_ROW 39.0F

enum { ARRAY_COLUMNS = 11, ARRAY_ROWS = 3, LARGEST_VALUE = 999, CODE_LINES = 10, LONGEST_LIST = 256 };

typedef struct HeapScene {
    HeapHistory history;
    Timeline timeline;
    HeapView view;
    char typed[LONGEST_LIST];
    bool automatic;
    Dice dice;
    int hovered_slot;
} HeapScene;

static const char *const step_modes[] = {MSG("code|Line"), MSG("step|Whole")};
static const Action push_random = {MSG("Push random"), 'r', 0};
static const Action pop = {MSG("Pop"), 'p', 0};
static const Action type_value = {MSG("Type a value to push"), 'v', 0};
static const Action clear = {MSG("Clear"), 'c', 0};
static const Action toggle_auto = {MSG("Push and pop by itself"), 'a', 0};

// Plays the operations that follow from the step before them.
static void load(HeapScene *scene, const int *values, int count, int already_done) {
    scene->history.count = 0;
    for (int i = 0; i < count; i++) {
        heap_history_add(&scene->history, (uint64_t)i, (HeapOperation){values[i] < 0, values[i] * FR_COST_ONE});
    }
    scene->automatic = false;
    scene->view.count = 0;
    timeline_set_last(&scene->timeline, (uint64_t)count);
    timeline_jump(&scene->timeline, (uint64_t)already_done);
    scene->timeline.playing = already_done < count;
}

static void show_bubbling(void *state, Stage *stage) {
    static const int values[] = {12, 25, 17, 40, 31, 58, 23, 64, 47, 36, 52, 71, 4};
    (void)stage;
    load(state, values, COUNT_OF(values), COUNT_OF(values) - 1);
}

static void show_sorting(void *state, Stage *stage) {
    static const int values[] = {42, 7, 88, 19, 63, 3, 55, 28, 74, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    (void)stage;
    load(state, values, COUNT_OF(values), 9);
}

static void show_ties(void *state, Stage *stage) {
    static const int values[] = {5, 9, 5, 5, 9, 5, 5, -1, -1, -1};
    (void)stage;
    load(state, values, COUNT_OF(values), 7);
}

static void show_empty(void *state, Stage *stage) {
    (void)stage;
    load(state, NULL, 0, 0);
}

static void start(void *state) {
    HeapScene *scene = state;
    scene->timeline = timeline_make(2, step_modes);
    scene->timeline.by_line = true;
    show_bubbling(scene, NULL);
}

static void stop(void *state) {
    fr_heap_destroy(((HeapScene *)state)->history.heap);
}

static void complain_of_size(Ui *ui) {
    ui_complain(ui, TR("This view holds {1} entries. Pop some first.", (int)HEAP_MOST_ENTRIES));
}

// Operations queue up while the timeline plays; from a paused moment in the past, they branch off.
static uint64_t branching_step(const Timeline *timeline) {
    return timeline->playing ? timeline->last : timeline->step;
}

static void operate(HeapScene *scene, Ui *ui, HeapOperation operation) {
    Timeline *timeline = &scene->timeline;
    const uint64_t after = branching_step(timeline);
    const size_t size = heap_history_size(&scene->history, after);
    if (operation.pop && size == 0) {
        ui_complain(ui, TR("The heap is empty, so there is nothing to pop."));
    } else if (!operation.pop && size == HEAP_MOST_ENTRIES) {
        complain_of_size(ui);
    } else if (!heap_history_add(&scene->history, after, operation)) {
        scene->automatic = false;
        ui_complain(ui, TR("The history holds {1} operations. Clear it to go on.", (size_t)HEAP_MOST_OPERATIONS));
    } else {
        timeline->last = scene->history.count;
        timeline->at_end = false;
        timeline->owed = timeline->playing || scene->automatic ? timeline->owed : 0.999;
        timeline->playing = true;
    }
}

static HeapOperation random_push(HeapScene *scene) {
    return (HeapOperation){false, (1 + dice_roll(&scene->dice, 99)) * FR_COST_ONE};
}

static void update(void *state, Stage *stage) {
    HeapScene *scene = state;
    Timeline *timeline = &scene->timeline;
    timeline_follow(timeline, stage->ui,
                    (EventSource){&scene->history, &scene->history.moment, heap_history_seek, true});
    scene->automatic &= timeline->playing || timeline->at_end;
    if (scene->automatic && timeline->at_end) {
        // The fuller the heap, the likelier a pop.
        const bool pops = (size_t)dice_roll(&scene->dice, HEAP_MOST_ENTRIES - 4) + 4 <
                          heap_history_size(&scene->history, timeline->last);
        operate(scene, stage->ui, pops ? (HeapOperation){.pop = true} : random_push(scene));
        ui_wake_in(stage->ui, 0);
    }
}

// Commas, semicolons and spaces, and their Japanese forms.
static bool separates(const char *text) {
    const uint32_t c = text_character(text);
    return c == ',' || c == ';' || c == ' ' || c == 0x3000 || c == 0x3001 || c == 0xff0c;
}

// Returns how many values there are; 0 if any is not one.
static size_t parse_list(const char *text, fr_cost values[LONGEST_LIST]) {
    size_t count = 0;
    for (size_t at = 0; text[at];) {
        size_t end = at;
        while (text[end] && !separates(text + end)) {
            end = text_next(text, end);
        }
        char word[LONGEST_LIST];
        snprintf(word, sizeof word, "%.*s", (int)(end - at), text + at);
        text_simplify_number(word);
        if (end > at && (!fr_cost_parse(word, &values[count]) || values[count] < 0 ||
                         values[count++] > LARGEST_VALUE * FR_COST_ONE)) {
            return 0;
        }
        at = text[end] ? text_next(text, end) : end;
    }
    return count;
}

static void push_typed(HeapScene *scene, Ui *ui) {
    fr_cost values[LONGEST_LIST];
    const size_t count = parse_list(scene->typed, values);
    if (count == 0) {
        ui_complain(ui,
                    TR("Type a number from 0 to {1}, such as 2.5, or a list, such as 7, 3, 9, 1.", (int)LARGEST_VALUE));
    } else if (heap_history_size(&scene->history, branching_step(&scene->timeline)) + count > HEAP_MOST_ENTRIES) {
        complain_of_size(ui);
    } else {
        for (size_t i = 0; i < count; i++) {
            operate(scene, ui, (HeapOperation){false, values[i]});
        }
        scene->typed[0] = '\0';
    }
}

static void operation_buttons(HeapScene *scene, Ui *ui, Rect row) {
    const char *const labels[] = {TR("Pop"), TR("heap|Random"), TR("Clear")};
    float spare = row.w - 2 * 6;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        spare -= ui_button_width(ui, labels[i]);
    }
    Rect places[COUNT_OF(labels)];
    for (int i = 0; i < COUNT_OF(labels); i++) {
        places[i] = cut_left(&row, ui_button_width(ui, labels[i]) + spare / 3);
        cut_left(&row, 6);
    }
    if (ui_action_button(ui, places[0], labels[0], &pop, LOOK_PLAIN)) {
        operate(scene, ui, (HeapOperation){.pop = true});
    }
    if (ui_action_button(ui, places[1], labels[1], &push_random, LOOK_PLAIN)) {
        operate(scene, ui, random_push(scene));
    }
    if (ui_action_button(ui, places[2], labels[2], &clear, LOOK_PLAIN)) {
        load(scene, NULL, 0, 0);
    }
}

static void controls_panel(void *state, Stage *stage, Rect rect) {
    HeapScene *scene = state;
    Ui *ui = stage->ui;
    Rect area = ui_panel(ui, rect, NULL, NULL);
    Rect row = control_row(&area);
    draw_text(ui, cut_left(&row, text_width(ui, STYLE_LABEL, TR("Values")) + 8), STYLE_LABEL, TR("Values"));
    const Rect button = cut_right(&row, ui_button_width(ui, TR("Push")));
    cut_right(&row, 6);
    const bool entered =
        ui_field(ui, row, TR("Values"), ALIGN_LEFT, scene->typed, sizeof scene->typed) == FIELD_ENTERED;
    if (ui_button(ui, button, TR("Push"), LOOK_PRIMARY) || entered) {
        push_typed(scene, ui);
    }
    if (ui_action(ui, &type_value)) {
        ui_focus(ui, "Values");
    }
    operation_buttons(scene, ui, control_row(&area));
    if (!stage->panels) {
        const bool was_automatic = scene->automatic;
        ui_toggle(ui, control_row(&area), translate(toggle_auto.name), &scene->automatic);
        scene->automatic ^= ui_action(ui, &toggle_auto);
        scene->timeline.playing |= scene->automatic && !was_automatic && !scene->timeline.at_end;
    }
}

static int code_line(const HeapHistory *history) {
    const fr_event *event = moment_event(&history->moment);
    if (!event) {
        return -1;
    }
    const bool popping = history->operations[history->moment.step - 1].pop;
    const bool siblings = (event->slot - 1) / 2 == (event->other_slot - 1) / 2;
    switch (event->kind) {
    case FR_EVENT_COMPARED:
        return popping ? 8 - siblings : 2;
    case FR_EVENT_SWAPPED:
        return popping ? 9 : 3;
    default:
        return popping ? 5 : 1;
    }
}

static void code_panel(void *state, Stage *stage, Rect rect) {
    static const char *const code[CODE_LINES] = {
        MSG("push(value):"),
        MSG("  i = append(value)"),
        MSG("  while heap[i] < heap[parent(i)]:"),
        MSG("    swap(i, parent(i)); i = parent(i)"),
        MSG("pop():"),
        MSG("  take(heap[0]); heap[0] = last; i = 0"),
        MSG("  while has_children(i):"),
        MSG("    child = lesser_child(i)"),
        MSG("    if heap[i] < heap[child]: stop"),
        MSG("    swap(i, child); i = child"),
    };
    code_view(stage->ui, ui_panel(stage->ui, rect, TR("Code"), NULL), code, CODE_LINES,
              code_line(&((HeapScene *)state)->history));
}

static int levels_of(const HeapHistory *history) {
    return (int)ceil(log2((double)history->entry_count + 1));
}

static void work_panel(void *state, Stage *stage, Rect rect) {
    const HeapHistory *history = &((HeapScene *)state)->history;
    Ui *ui = stage->ui;
    Rect area = ui_panel(ui, rect, TR("Work so far"), NULL);
    ui_fact(ui, &area, TR("Levels"), "%d", levels_of(history));
    ui_fact(ui, &area, TR("Comparisons"), "%s", count_words(history->comparisons).text);
    ui_fact(ui, &area, TR("Swaps"), "%s", count_words(history->swaps).text);
}

// As many of the latest as fit.
static void popped_panel(void *state, Stage *stage, Rect rect) {
    const HeapHistory *history = &((HeapScene *)state)->history;
    Ui *ui = stage->ui;
    const Rect area = ui_panel(ui, rect, TR("heap|Popped"), NULL);
    char list[HEAP_MOST_ENTRIES * (sizeof(Words) + 2)] = "";
    size_t first = history->popped_count > HEAP_MOST_ENTRIES ? history->popped_count - HEAP_MOST_ENTRIES : 0;
    do {
        size_t length = (size_t)snprintf(list, sizeof list, "%s", first ? "…" : "");
        for (size_t i = first; i < history->popped_count; i++) {
            length += (size_t)snprintf(list + length, sizeof list - length, "%s%s", length ? ", " : "",
                                       heap_history_name(history, history->popped[i]).text);
        }
    } while (paragraph_height(ui, area.w, STYLE_VALUE, list) > area.h && ++first < history->popped_count);
    draw_paragraph(ui, area, list[0] ? STYLE_VALUE : STYLE_LABEL, list[0] ? list : TR("Nothing yet."));
}

// Returns the slot under the mouse, or -1.
static int draw_array(const HeapScene *scene, Ui *ui, Rect area, const HeapPicture *picture) {
    int hovered = -1;
    for (int slot = 0; slot < HEAP_MOST_ENTRIES && (size_t)slot <= picture->count; slot++) {
        const int line = slot / ARRAY_COLUMNS;
        Rect box = rect_column((Rect){area.x, area.y + ARRAY_ROW * (float)line, area.w, ARRAY_ROW - 2},
                               slot % ARRAY_COLUMNS, ARRAY_COLUMNS, 3);
        draw_textf(ui, cut_bottom(&box, 14), (Style){FACE_MONO, 11, COLOR_MUTED, ALIGN_CENTRE}, "%d", slot);
        if ((size_t)slot == picture->count) {
            draw_outline(ui, box, 5, 1, COLOR_LINE);
            continue;
        }
        const Words name = heap_history_name(&scene->history, (size_t)picture->entries[slot].cell.y);
        const bool least = slot == 0 && heap_root_is_least(picture);
        const Style style = {FACE_MONO, 12, least ? COLOR_ON_TOKEN : COLOR_TEXT, ALIGN_CENTRE};
        const Words label =
            text_width(ui, style, name.text) < box.w ? name : cost_label(picture->entries[slot].priority);
        draw_box(ui, box, 5, least ? COLOR_GOOD : COLOR_RAISED);
        draw_text(ui, box, style, label.text);
        draw_outline(ui, box, 5, 2, heap_event_touches(picture->event, (size_t)slot) ? COLOR_ACCENT : COLOR_NONE);
        draw_outline(ui, box, 5, 2, slot == scene->hovered_slot ? COLOR_STRONG : COLOR_NONE);
        ui_spot(ui, box, "array %d", slot);
        hovered = ui_hovers(ui, box) ? slot : hovered;
    }
    return hovered;
}

static void draw_legend(const HeapHistory *history, Ui *ui, Rect *tree) {
    MapLegend legend = {0};
    legend_add(&legend, MARK_DISC, COLOR_GOOD, TR("The least"));
    legend_add(&legend, MARK_OUTLINE, COLOR_ACCENT, TR("Compared or swapped"));
    bool has_ties = false;
    for (size_t i = 0; i < history->entry_count; i++) {
        has_ties |= history->ranks[i] > 0;
    }
    if (has_ties) {
        legend_add(&legend, MARK_FILL, COLOR_NONE, TR("#1: first in among equals"));
    }
    const Rect row = cut_bottom(tree, 18);
    legend_draw_in(&legend, ui, row, tree);
}

// The tree and the array keep their shape through the whole history.
static size_t greatest_size(const HeapHistory *history) {
    size_t size = 0;
    size_t greatest = 0;
    for (size_t i = 0; i < history->count; i++) {
        size = history->operations[i].pop ? size - 1 : size + 1;
        greatest = size > greatest ? size : greatest;
    }
    return greatest;
}

static void draw_heap(HeapScene *scene, Ui *ui, Rect main) {
    const HeapHistory *history = &scene->history;
    const bool hovering = scene->hovered_slot >= 0 && (size_t)scene->hovered_slot < history->entry_count;
    const size_t greatest = greatest_size(history);
    const HeapPicture picture = {history->entries,
                                 history->entry_count,
                                 moment_event(&history->moment),
                                 scene->timeline.beat,
                                 .most_levels = greatest > 15 ? 5 : 4,
                                 .label_length = 3,
                                 .linked = hovering ? &history->entries[scene->hovered_slot].cell : NULL,
                                 .ranks = history->ranks};
    const float rows = greatest < 2 * (size_t)ARRAY_COLUMNS ? 2 : ARRAY_ROWS;
    const Rect array = cut_bottom(&main, card_height(rows * ARRAY_ROW, true));
    cut_bottom(&main, GAP);
    Rect tree = ui_panel(ui, main, TR("As a tree"), TR("no child is less than its parent"));
    draw_legend(history, ui, &tree);
    const fr_entry *node = heap_view(&scene->view, ui, tree, &picture);
    const int box = draw_array(
        scene, ui, ui_panel(ui, array, TR("As an array"), TR("the children of slot i are 2i + 1 and 2i + 2")),
        &picture);
    const int hovered = node ? node->cell.x : box;
    if (hovered != scene->hovered_slot) {
        scene->hovered_slot = hovered;
        ui_wake_in(ui, 0);
    }
}

static void frame(void *state, Stage *stage) {
    HeapScene *scene = state;
    Ui *ui = stage->ui;
    const StageLayout layout =
        stage_layout(stage, (StageOptions){TR("Min-heap: the least is on top"),
                                           TR("Push a value, or a list such as 7, 3, 9, 1. Then pop."),
                                           .footer_height = TIMELINE_HEIGHT, .main_name = "heap"});
    if (ui->drawing) {
        draw_heap(scene, ui, layout.main);
    }
    timeline_panel(&scene->timeline, ui, layout.footer, ui->drawing ? heap_history_narration(&scene->history) : "");
    const Panel panels[] = {
        {"controls", card_height((stage->panels ? 2.0F : 3.0F) * CONTROL_ROW - 6, false), false, controls_panel},
        {"code", card_height(CODE_LINES * 18, true), false, code_panel},
        {"work", card_height(3 * ROW_HEIGHT, true), false, work_panel},
        {"popped", card_height(2 * ROW_HEIGHT, true), true, popped_panel},
    };
    stage_panels(stage, layout.side, scene, panels, COUNT_OF(panels));
}

#define FACT(...) DEFINE_FACT(HeapScene, __VA_ARGS__)

FACT(slot_value, (size_t)at.x < scene->history.entry_count, fr_cost_value(scene->history.entries[at.x].priority))
FACT(popped_value, (size_t)at.x < scene->history.popped_count,
     fr_cost_value(scene->history.operations[scene->history.popped[at.x]].value))
FACT(entry_count, true, scene->history.entry_count)
FACT(level_count, true, levels_of(&scene->history))
FACT(swap_count, true, scene->history.swaps)
FACT(comparison_count, true, scene->history.comparisons)
FACT(pop_count, true, scene->history.popped_count)
FACT(tie_rank, (size_t)at.x < scene->history.entry_count, scene->history.ranks[at.x])

static const Fact facts[] = {
    {"root", slot_value},    {"slot", slot_value},  {"entries", entry_count},
    {"levels", level_count}, {"swaps", swap_count}, {"comparisons", comparison_count},
    {"popped", pop_count},   {"out", popped_value}, {"rank", tie_rank},
};

static Timeline *timeline(void *state) {
    return &((HeapScene *)state)->timeline;
}

static const Preset presets[] = {{"bubble", NULL, show_bubbling},
                                 {"sort", NULL, show_sorting},
                                 {"ties", NULL, show_ties},
                                 {"empty", NULL, show_empty}};

static void link_state(void *state, const Stage *stage, LinkValues *values) {
    (void)stage;
    HeapScene *scene = state;
    HeapHistory *history = &scene->history;
    size_t size = 0;
    history->count = (size_t)link_value(values, (int64_t)history->count, 0, HEAP_MOST_OPERATIONS);
    for (size_t i = 0; i < history->count; i++) {
        HeapOperation *operation = &history->operations[i];
        // A pop is -1. An empty heap can only be pushed, and a full one only popped.
        const fr_cost value = link_value(values, operation->pop ? -1 : operation->value, size == 0 ? 0 : -1,
                                         size == HEAP_MOST_ENTRIES ? -1 : LARGEST_VALUE * FR_COST_ONE);
        *operation = values->is_opening ? (HeapOperation){value < 0, value} : *operation;
        size = operation->pop ? size - 1 : size + 1;
    }
    if (values->is_opening) {
        timeline_set_last(&scene->timeline, history->count);
    }
}

const Scene heap_scene = {
    .name = "heap",
    .label = MSG("Min-heap"),
    .state_size = sizeof(HeapScene),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .facts = facts,
    .fact_count = COUNT_OF(facts),
    .start = start,
    .stop = stop,
    .update = update,
    .frame = frame,
    .timeline = timeline,
    .link = link_state,
};
