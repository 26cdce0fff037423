// The row of chips and tools that chooses the brush.
#include "views/brush.h"

#include "ui/widgets.h"
#include "views/glyphs.h"
#include "views/passage_tools.h"
#include "views/terrains.h"
#include "views/words.h"

#include <string.h>

#define CHIP_GAP 4.0F
#define TOOL_WIDTH 26.0F

enum { MAX_CHIPS = 24 };

const Stamp start_stamp = {MSG("Start"), MARK_DISC, &COLOR_START};
const Stamp goal_stamp = {MSG("Goal"), MARK_SQUARE, &COLOR_GOAL};

static const Action next_chip = {MSG("Next brush"), 'b', 0};
static const Action previous_chip = {MSG("Previous brush"), 'b', MOD_SHIFT};
static const Action next_tool = {MSG("Next tool"), 't', 0};
static const Action wider = {MSG("Wider brush"), ']', 0};
static const Action narrower = {MSG("Narrower brush"), '[', 0};

// How much the chips say. A tight row says less before it leaves any out.
typedef enum Wording { ALL_NAMES, CHOSEN_NAME, COSTS_ONLY, CHOSEN_COST } Wording;

typedef struct Chip {
    const fr_terrain_def *terrain;
    const Stamp *stamp;
    const char *label;
    Words cost;
} Chip;

typedef struct Chips {
    Chip chips[MAX_CHIPS];
    int count, chosen;
    bool has_more;
    Wording wording;
} Chips;

static void add_terrain(Chips *row, const Brush *brush, const fr_terrain_def *terrain, Palette palette) {
    for (int i = 0; i < row->count; i++) {
        if (row->chips[i].terrain == terrain) {
            return;
        }
    }
    const bool chosen = strcmp(terrain->name, brush->terrain.name) == 0;
    if (row->count >= MAX_CHIPS - palette.stamp_count - !chosen) {
        row->has_more = true;
        return;
    }
    if (chosen && !brush->stamp) {
        row->chosen = row->count;
    }
    const Words cost = palette.hide_costs || terrain->cost == FR_BLOCKED ? (Words){""} : cost_words(terrain->cost);
    const char *name = capitalized(translate_name(terrain->name));
    row->chips[row->count++] = (Chip){terrain, NULL, cost.text[0] ? TR("{1} {2}", name, cost) : name, cost};
}

// The standard terrains lead, so that painting one for the first time does not reorder the row.
static void gather(Chips *row, const Brush *brush, const fr_document *document, Palette palette) {
    int count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(document, &count);
    for (int i = 0; i < FR_STANDARD_TERRAINS; i++) {
        if (palette.standard & TERRAIN_BIT(i)) {
            add_terrain(row, brush, terrain_in(document, &fr_standard_terrains()[i]), palette);
        }
    }
    for (int i = 0; i < count; i++) {
        add_terrain(row, brush, &terrains[i], palette);
    }
    const int last_terrain = row->count - 1;
    for (int i = 0; i < palette.stamp_count; i++) {
        row->chosen = palette.stamps[i] == brush->stamp ? row->count : row->chosen;
        Chip *chip = &row->chips[row->count++];
        *chip = (Chip){.stamp = palette.stamps[i], .label = translate(palette.stamps[i]->name)};
    }
    row->chosen = row->chosen < 0 ? last_terrain : row->chosen;
}

static const char *chip_text(const Chips *row, int index) {
    const bool chosen = index == row->chosen;
    if (row->wording == ALL_NAMES || (row->wording == CHOSEN_NAME && chosen)) {
        return row->chips[index].label;
    }
    return row->wording != CHOSEN_COST || chosen ? row->chips[index].cost.text : "";
}

static float chip_width(const Ui *ui, const char *text) {
    return text[0] ? lesser(text_width(ui, STYLE_SMALL, text), 150) + 38 : 30;
}

static float total_width(const Ui *ui, const Chips *row) {
    float width = row->has_more ? 30 + CHIP_GAP : 0;
    for (int i = 0; i < row->count; i++) {
        width += chip_width(ui, chip_text(row, i)) + CHIP_GAP;
    }
    return width;
}

static void make_it_fit(const Ui *ui, Chips *row, float width) {
    while (row->wording < CHOSEN_COST && total_width(ui, row) > width) {
        row->wording++;
    }
    for (int i = row->count - 1; i >= 0 && total_width(ui, row) > width; i--) {
        if (row->chips[i].terrain && i != row->chosen) {
            memmove(&row->chips[i], &row->chips[i + 1], (size_t)(--row->count - i) * sizeof(Chip));
            row->chosen -= row->chosen > i;
            row->has_more = true;
        }
    }
}

static bool chip_button(Ui *ui, Rect rect, const Chip *chip, const char *text, bool chosen) {
    const Touch touch = ui_touch(ui, chip->label, rect, 0);
    draw_box(ui, rect, 8, touch.hovered ? COLOR_RAISED : chosen ? COLOR_PANEL : COLOR_NONE);
    draw_outline(ui, rect, 8, 1.5F, chosen ? COLOR_ACCENT : COLOR_NONE);
    ui_focus_ring(ui, touch, rect, 8);
    if (text != chip->label) {
        ui_tip(ui, touch, rect, chip->label);
    }
    const Vec centre = rect_centre(cut_left(&rect, 30));
    if (chip->terrain) {
        draw_swatch(ui, rect_around(centre, 18, 18), chip->terrain);
    } else {
        draw_legend_mark(ui, rect_around(centre, 15, 15), chip->stamp->mark, *chip->stamp->color);
    }
    draw_text(ui, (Rect){rect.x, rect.y, rect.w - 7, rect.h}, colored(STYLE_SMALL, chosen ? COLOR_TEXT : COLOR_SOFT),
              text);
    return touch.clicked;
}

static void draw_tool(Ui *ui, Tool tool, Vec at, Color ink) {
    if (tool == TOOL_BRUSH) {
        draw_line(ui, (Vec){at.x + 5, at.y - 5}, (Vec){at.x, at.y}, 2.2F, ink);
        draw_disc(ui, (Vec){at.x - 2.5F, at.y + 2.5F}, 3.2F, ink);
    } else if (tool == TOOL_LINE) {
        draw_line(ui, (Vec){at.x - 5, at.y + 5}, (Vec){at.x + 5, at.y - 5}, 1.6F, ink);
    } else if (tool == TOOL_RECTANGLE) {
        draw_outline(ui, rect_around(at, 13, 10), 1, 1.5F, ink);
    } else {
        draw_triangle(ui, (Vec){at.x, at.y - 7}, (Vec){at.x - 3.8F, at.y}, (Vec){at.x + 3.8F, at.y}, ink);
        draw_disc(ui, (Vec){at.x, at.y + 2}, 4.3F, ink);
    }
}

static void size_button(Brush *brush, Ui *ui, Rect rect) {
    static const int sizes[] = {1, 3, 5, 9, 17, 33};
    const Touch touch = ui_touch(ui, "Brush size", rect, 0);
    const int wheel = ui_wheel_notches(ui, rect);
    int index = 0;
    while (index + 1 < COUNT_OF(sizes) && sizes[index] < brush->size) {
        index++;
    }
    index = (index + touch.clicked) % COUNT_OF(sizes) + (ui_action(ui, &wider) || wheel > 0) -
            (ui_action(ui, &narrower) || wheel < 0);
    brush->size = sizes[clamped_int(index, 0, COUNT_OF(sizes) - 1)];
    draw_box(ui, rect, 6, touch.hovered ? COLOR_RAISED : COLOR_NONE);
    draw_textf(ui, rect, aligned(colored(STYLE_SMALL, COLOR_SOFT), ALIGN_CENTRE), "×%d", brush->size);
    ui_focus_ring(ui, touch, rect, 6);
    ui_tip(ui, touch, rect, TR("Brush size  ( [ and ] )"));
}

static void tool_buttons(Brush *brush, Ui *ui, Rect rect) {
    static const char *const names[TOOL_COUNT] = {MSG("Freehand"), MSG("Line tool"), MSG("Rectangle"),
                                                  MSG("tool|Fill")};
    if (ui_action(ui, &next_tool)) {
        brush->tool = (Tool)((brush->tool + 1) % TOOL_COUNT);
        ui_notify(ui, translate(names[brush->tool]));
    }
    rect = rect_inset(rect, 2, 2);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        const Rect button = cut_left(&rect, TOOL_WIDTH);
        const Touch touch = ui_touch(ui, translate(names[tool]), button, 0);
        brush->tool = touch.clicked ? tool : brush->tool;
        draw_box(ui, button, 6, brush->tool == tool ? COLOR_RAISED : COLOR_NONE);
        draw_tool(ui, tool, rect_centre(button), brush->tool == tool || touch.hovered ? COLOR_TEXT : COLOR_MUTED);
        ui_focus_ring(ui, touch, button, 6);
        ui_tip(ui, touch, button, translate(names[tool]));
    }
    size_button(brush, ui, rect);
}

static void passages_button(Brush *brush, Ui *ui, Rect rect) {
    const char *name = TR("Barriers and links");
    const Touch touch = ui_touch(ui, name, rect, 0);
    if (touch.clicked) {
        brush->passage = brush->passage ? PASSAGE_NONE : PASSAGE_BARRIER;
        brush->erases_passages = false;
        brush->stamp = NULL;
    }
    const Color ink = brush->passage ? COLOR_ON_TOKEN : touch.hovered ? COLOR_TEXT : COLOR_MUTED;
    const Vec at = rect_centre(rect);
    draw_box(ui, rect, 6, brush->passage ? COLOR_ACCENT : COLOR_NONE);
    // A fence.
    for (int i = -1; i <= 1; i += 2) {
        draw_box(ui, rect_around((Vec){at.x + 4 * (float)i, at.y}, 2, 14), 1, ink);
        draw_box(ui, rect_around((Vec){at.x, at.y + 2.5F * (float)i}, 16, 1.5F), 0, ink);
    }
    ui_focus_ring(ui, touch, rect, 6);
    ui_tip(ui, touch, rect, name);
}

void brush_palette(Brush *brush, Ui *ui, Rect row, const fr_document *document, Palette palette) {
    brush->passage = brush->stamp ? PASSAGE_NONE : brush->passage;
    passages_button(brush, ui, rect_inset(cut_right(&row, TOOL_WIDTH), 0, 2));
    if (brush->passage) {
        passage_palette(brush, ui, row);
        return;
    }
    const Rect tools = cut_right(&row, TOOL_WIDTH * TOOL_COUNT + 34);
    Chips chips = {.chosen = -1};
    brush->terrain = *terrain_in(document, &brush->terrain);
    gather(&chips, brush, document, palette);
    int chosen = (chips.chosen + ui_action(ui, &next_chip) - ui_action(ui, &previous_chip) + chips.count) % chips.count;
    chips.chosen = chosen;

    make_it_fit(ui, &chips, row.w);
    chosen = chips.chosen;
    for (int i = 0; i < chips.count; i++) {
        const char *text = chip_text(&chips, i);
        chosen = chip_button(ui, cut_left(&row, chip_width(ui, text)), &chips.chips[i], text, i == chips.chosen)
                     ? i
                     : chosen;
        cut_left(&row, CHIP_GAP);
    }
    brush->stamp = chips.chips[chosen].stamp;
    if (!brush->stamp) {
        brush->terrain = *chips.chips[chosen].terrain;
    }
    if (chips.has_more && ui_button(ui, cut_left(&row, 30), "…", LOOK_PLAIN)) {
        brush->wants_terrain_list = true;
    }
    tool_buttons(brush, ui, tools);
}
