#include "scenes/common/key.h"

#include <math.h>

#define LINE_HEIGHT 15.0F
#define MARK_SIDE 12.0F
#define MARK_GAP 5.0F
#define ENTRY_GAP 13.0F

void key_add_entry(Key *key, KeyEntry entry) {
    if (key->count < MOST_KEY_ENTRIES) {
        key->entries[key->count++] = entry;
    }
}

void key_add(Key *key, Mark mark, Color color, const char *label) {
    key_add_entry(key, (KeyEntry){.mark = mark, .color = color, .label = label});
}

void draw_signed_mark(Ui *ui, Rect rect, Mark mark, Color color, const char *sign) {
    draw_legend_mark(ui, rect, mark, color);
    draw_text(ui, rect_inset(rect, -rect.w, 0), (Style){FACE_BOLD, floorf(rect.h * 0.85F), COLOR_INK, ALIGN_CENTRE},
              sign);
}

static float mark_width(const KeyEntry *entry) {
    return entry->mark == MARK_HEAT ? 30 : MARK_SIDE;
}

static void draw_entry(const KeyEntry *entry, Ui *ui, Rect rect) {
    const Rect mark = rect_around(rect_centre(cut_left(&rect, mark_width(entry))), mark_width(entry), MARK_SIDE);
    if (entry->draw) {
        entry->draw(ui, mark);
    } else if (entry->sign) {
        draw_signed_mark(ui, mark, entry->mark, entry->color, entry->sign);
    } else {
        draw_legend_mark(ui, mark, entry->mark, entry->color);
    }
    cut_left(&rect, MARK_GAP);
    draw_text(ui, rect, STYLE_SMALL, entry->label);
}

void key_draw(const Key *key, Ui *ui, StageLayout *layout) {
    const Rect row = layout->legend;
    Rect places[MOST_KEY_ENTRIES];
    Vec at = {0};
    for (int i = 0; i < key->count; i++) {
        const float width =
            mark_width(&key->entries[i]) + MARK_GAP + text_width(ui, STYLE_SMALL, key->entries[i].label);
        at = at.x > 0 && at.x + width > row.w ? (Vec){0, at.y + LINE_HEIGHT} : at;
        places[i] = (Rect){row.x + at.x, at.y, width + ENTRY_GAP, LINE_HEIGHT};
        at.x += places[i].w;
    }
    const float extra = greater(0, at.y - LINE_HEIGHT);
    const float top = rect_centre(row).y - (at.y + LINE_HEIGHT + extra) / 2;
    cut_bottom(&layout->main, extra);
    for (int i = 0; i < key->count; i++) {
        places[i].y += top;
        draw_entry(&key->entries[i], ui, places[i]);
    }
}
