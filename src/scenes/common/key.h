// The legend under a map, on as many lines as its entries need.
#ifndef SCENES_COMMON_KEY_H
#define SCENES_COMMON_KEY_H

#include "scenes/stage.h"

enum { MOST_KEY_ENTRIES = 14 };

typedef struct KeyEntry {
    Mark mark;
    Color color;
    const char *label;
    const char *sign;                // written on the mark; or NULL
    void (*draw)(Ui *ui, Rect rect); // in place of the mark; or NULL
} KeyEntry;

// Zeroed at first.
typedef struct Key {
    KeyEntry entries[MOST_KEY_ENTRIES];
    int count;
} Key;

void key_add_entry(Key *key, KeyEntry entry);
void key_add(Key *key, Mark mark, Color color, const char *label);
// The legend's row holds two lines. More take room from layout->main, so call it before the map is placed.
void key_draw(const Key *key, Ui *ui, StageLayout *layout);

// A letter or a number on a mark, as on the map.
void draw_signed_mark(Ui *ui, Rect rect, Mark mark, Color color, const char *sign);

#endif
