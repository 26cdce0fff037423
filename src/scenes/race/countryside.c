#include "scenes/race/countryside.h"

#include "scenes/common/dice.h"

enum { CELLS_A_PATCH = 130, SEED = 7 };

static bool add_patch(fr_document *document, Dice *dice, int side, fr_error *error) {
    static const int terrains[] = {FR_FOREST, FR_FOREST, FR_FOREST, FR_MUD, FR_WATER, FR_WALL, FR_WALL};
    const int terrain = terrains[dice_roll(dice, sizeof terrains / sizeof *terrains)];
    fr_point from;
    from.x = dice_roll(dice, side);
    from.y = dice_roll(dice, side);
    fr_point to = from;
    if (terrain == FR_WALL) {
        *(dice_roll(dice, 2) ? &to.x : &to.y) += 8;
        return fr_document_paint_line(document, from, to, 1, terrain, error);
    }
    to.x += dice_roll(dice, 7) - 3;
    to.y += dice_roll(dice, 7) - 3;
    return fr_document_paint_line(document, from, to, 3 + dice_roll(dice, 5), terrain, error);
}

static bool add_marker(fr_document *document, fr_marker marker, fr_point cell, fr_error *error) {
    return fr_document_paint_line(document, cell, cell, 5, FR_GROUND, error) &&
           fr_document_set_marker(document, marker, cell, error);
}

fr_document *countryside_create(int side, fr_error *error) {
    fr_document *document = fr_document_create(side, side, error);
    Dice dice = {SEED};
    bool fine = document != NULL;
    for (int i = 0; fine && i < side * side / CELLS_A_PATCH; i++) {
        fine = add_patch(document, &dice, side, error);
    }
    if (fine && add_marker(document, FR_START, (fr_point){side / 4, side / 2}, error) &&
        add_marker(document, FR_GOAL, (fr_point){side - 1 - side / 8, side / 2}, error)) {
        fr_document_forget_history(document);
        return document;
    }
    fr_document_destroy(document);
    return NULL;
}
