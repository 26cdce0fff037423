#include "scenes/stage.h"

#include "ui/marks.h"
#include "views/passage_tools.h"
#include "views/worksheet.h"

#include <math.h>
#include <string.h>

#define MAP_TOOLS_WIDTH 138.0F
#define EXPORT_MARGIN 8.0F
#define ALONE_WIDTH 400.0F
#define MOST_NOTE_LINES 10

// Its controls still have their sizes and their keys.
static Rect off_screen(float width, float height) {
    return (Rect){-width - 1000, -height - 1000, width, height};
}

static void draw_heading(Stage *stage, Rect *area, StageOptions options) {
    Ui *ui = stage->ui;
    Rect heading = cut_top(area, CONTROL_HEIGHT);
    stage->header_tools = cut_right(&heading, stage->header_tools_width);
    const char *own_title = stage->document ? fr_document_title(stage->document) : "";
    const char *title = own_title[0] ? verbatim(own_title) : options.title;
    Style style = STYLE_TITLE;
    style.size = text_width(ui, style, title) > heading.w ? 16 : style.size;
    draw_text(ui, heading, style, title);
    if (stage->document && fr_document_note(stage->document)[0]) {
        note_view(ui, area, stage->document, MOST_NOTE_LINES);
    } else if (!stage->presenting && stage->card_height == 0) {
        // A lesson says what to do itself.
        const char *hint = stage->document && stage->brush->passage ? passage_hint(stage->brush) : options.hint;
        style = text_width(ui, STYLE_LABEL, hint) > area->w ? STYLE_SMALL : STYLE_LABEL;
        draw_text(ui, cut_top(area, 20), style, hint);
    }
}

float stage_side_width(const Stage *stage) {
    return floorf(clamped(stage->area.w * 0.295F, 318, 440));
}

static void note_part(Stage *stage, const char *name) {
    if (name && stage->parts.count < MAX_PHRASES) {
        stage->parts.items[stage->parts.count++] = name;
    }
}

static bool is_among(const Phrases *names, const char *name) {
    bool found = false;
    for (int i = 0; i < names->count; i++) {
        found |= strcmp(names->items[i], name) == 0;
    }
    return found;
}

bool stage_has_part(const Stage *stage, const char *name) {
    return is_among(&stage->parts, name);
}

static StageLayout layout_alone(Stage *stage) {
    const Rect hidden = off_screen(800, 600);
    const Rect whole = rect_inset(stage->area, EXPORT_MARGIN, EXPORT_MARGIN);
    const bool is_main = stage_has_part(stage, stage->only);
    stage->header_tools = stage->map_tools = stage->card = hidden;
    return (StageLayout){hidden, is_main ? whole : hidden, hidden, hidden, is_main ? hidden : whole};
}

StageLayout stage_layout(Stage *stage, StageOptions options) {
    stage->parts.count = 0;
    note_part(stage, options.main_name ? options.main_name : stage->document ? "map" : NULL);
    if (stage->only) {
        return layout_alone(stage);
    }
    Ui *ui = stage->ui;
    const bool roomy = ui->screen.h >= 760;
    const float margin = ui->screen.w >= 1280 ? 18 : 12;
    Rect rest = rect_inset(stage->area, margin, roomy ? 18 : 10);
    StageLayout layout = {0};
    const float footer_gap = stage->document ? 4 : GAP;
    if (options.footer_height > 0 && stage->presenting) {
        layout.footer = cut_bottom(&rest, options.footer_height);
        cut_bottom(&rest, GAP);
    }
    layout.side = cut_right(&rest, stage_side_width(stage));
    cut_right(&rest, margin);
    stage->card = cut_top(&layout.side, lesser(stage->card_height, layout.side.h));
    cut_top(&layout.side, stage->card_height > 0 ? lesser(GAP, layout.side.h) : 0);
    draw_heading(stage, &rest, options);
    cut_top(&rest, roomy ? 8 : 5);

    if (options.footer_height > 0 && !stage->presenting) {
        layout.footer = cut_bottom(&rest, options.footer_height);
        cut_bottom(&rest, footer_gap);
    }
    if (stage->document) {
        layout.palette = stage->presenting ? off_screen(800, 30) : cut_top(&rest, 30);
        cut_top(&rest, roomy ? GAP : 7);
        layout.legend = cut_bottom(&rest, 24);
        stage->map_tools =
            stage->presenting ? off_screen(MAP_TOOLS_WIDTH, 24) : cut_right(&layout.legend, MAP_TOOLS_WIDTH);
        cut_bottom(&rest, 4);
    }
    layout.main = rest;
    ui->notice.place = (Vec){rect_centre(rest).x, rest.y + 8};
    return layout;
}

static bool is_wanted(const Stage *stage, const Panel *panels, int count, int index) {
    const char *name = panels[index].name;
    if (stage->only) {
        return strcmp(stage->only, name) == 0;
    }
    const bool listed = !stage->panels || is_among(stage->panels, name);
    const int first = strcmp(panels[0].name, "controls") == 0;
    return stage->presenting && !stage->panels ? index == (first + stage->presented) % count : listed;
}

void stage_panels(Stage *stage, Rect side, void *context, const Panel *panels, int count) {
    float least = -GAP;
    int growing = 0;
    for (int i = 0; i < count; i++) {
        const bool wanted = is_wanted(stage, panels, count, i);
        if (!wanted && stage->ui->input.kind == INPUT_KEY) {
            panels[i].show(context, stage, off_screen(ALONE_WIDTH, panels[i].height));
        }
        note_part(stage, panels[i].name);
        least += wanted ? panels[i].height + GAP : 0;
        growing += wanted && panels[i].grows;
    }
    if (least < 0 || side.h <= 0) {
        return;
    }
    const float spare = growing ? floorf(greater(0, side.h - least) / (float)growing) : 0;
    side.w = stage->only && !growing ? lesser(side.w, ALONE_WIDTH) : side.w;
    Rect column = ui_scroll_begin(stage->ui, &stage->side, side, least);
    for (int i = 0; i < count; i++) {
        if (is_wanted(stage, panels, count, i)) {
            const Rect rect = cut_top(&column, panels[i].height + (panels[i].grows ? spare : 0));
            ui_spot(stage->ui, rect_inset(rect, 2, 2), "panel %s", panels[i].name);
            panels[i].show(context, stage, rect);
            cut_top(&column, GAP);
        }
    }
    ui_scroll_end(stage->ui, &stage->side);
}

void stage_status(Stage *stage, Rect footer, const char *text) {
    Ui *ui = stage->ui;
    const Rect inside = ui_panel(ui, footer, NULL, NULL);
    if (text_width(ui, STYLE_BODY, text) <= inside.w) {
        draw_text(ui, inside, STYLE_BODY, text);
        return;
    }
    const Style small = colored(STYLE_SMALL, COLOR_TEXT);
    clip_push(ui, footer);
    draw_paragraph(ui, rect_around(rect_centre(inside), inside.w, paragraph_height(ui, inside.w, small, text)), small,
                   text);
    clip_pop(ui);
}

void stage_open(Stage *stage, const char *scene, const char *preset) {
    stage->next_scene = scene;
    stage->next_preset = preset;
}

void stage_show_step(Stage *stage, const LessonStep *step) {
    stage->next_step = step;
}

double stage_setting(const Stage *stage, const char *name, double fallback, double low, double high) {
    return fmax(low, fmin(fr_document_setting(stage->document, name, fallback), high));
}

int stage_choice(const Stage *stage, const char *name, int fallback, int count) {
    return (int)stage_setting(stage, name, fallback, 0, count - 1);
}

void stage_set(Stage *stage, const char *name, double value) {
    fr_error error;
    if (!fr_document_set_setting(stage->document, name, value, &error)) {
        ui_complain(stage->ui, error.text);
    }
}

const fr_profile *stage_profile(const Stage *stage) {
    const int type = stage->unit_type ? fr_document_find_unit_type(stage->document, stage->unit_type) : -1;
    return type < 0 ? NULL : fr_document_unit_types(stage->document, NULL)[type].type.profile;
}
