#include "fuzz/targets/targets.h"

#include "frontier/geometry.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 48 };

static const char *choose_name(Choices *choices) {
    static const char *const names[] = {"forest",           "wall", "tank",     "road",        "\"quoted\" \\ /",
                                        "%s%n 100%",        " ",    "日本語 🌲", "tab\tline\n", "blocked",
                                        "caf\xc3\xa9 \x7f", "*",    "",         "bad \xff"};
    return names[choose(choices, (int)(sizeof names / sizeof *names))];
}

// Sometimes one too low or too high.
static int choose_index(Choices *choices, int count) {
    const int choice = choose(choices, 256);
    return choice == 255 ? -1 : choice == 254 || count == 0 ? count : choice % count;
}

static bool paint(fr_document *document, Choices *choices, fr_error *error) {
    int count = 0;
    fr_document_terrains(document, &count);
    const int terrain = choose_index(choices, count);
    const fr_point a = choose_cell(choices, fr_document_grid(document));
    const fr_point b = choose_cell(choices, fr_document_grid(document));
    switch (choose(choices, 4)) {
    case 0:
        return fr_document_paint(document, a, terrain, error);
    case 1:
        return fr_document_paint_line(document, a, b, choose(choices, 5), terrain, error);
    case 2:
        return fr_document_paint_rect(document, a, b, terrain, error);
    default:
        return fr_document_fill(document, a, terrain, error);
    }
}

static bool change_terrain(fr_document *document, Choices *choices, fr_error *error) {
    static const char symbols[][3] = {"", ".", "\"", "\\", " ", "ab", "\x01", "z"};
    const char *name = choose_name(choices);
    const fr_cost cost = choose_cost(choices);
    fr_terrain_def terrain = fr_terrain_make(name, cost, choose(choices, 2));
    memcpy(terrain.symbol, symbols[choose(choices, 8)], sizeof terrain.symbol);
    terrain.color ^= (uint32_t)choose(choices, 256) << 9;
    int count = 0;
    fr_document_terrains(document, &count);
    switch (choose(choices, 5)) {
    case 0:
        return fr_document_remove_terrain(document, choose_index(choices, count), error);
    case 1:
    case 2:
        return fr_document_use_terrain(document, &terrain, error) >= 0;
    default:
        return fr_document_set_terrain(document, choose_index(choices, count), &terrain, error);
    }
}

static bool change_type(fr_document *document, Choices *choices, fr_error *error) {
    int count = 0;
    fr_unit_def def = *fr_document_unit_types(document, &count);
    const int index = choose_index(choices, count);
    const char *name = choose_name(choices);
    switch (choose(choices, 6)) {
    case 2:
        return fr_document_remove_unit_type(document, index, error);
    case 0:
        return fr_document_set_unit_cost(document, index, name, choose_cost(choices), error);
    case 1:
        return choose(choices, 2) ? fr_document_clear_unit_cost(document, index, name, error)
                                  : fr_document_use_preset(document, (fr_unit_preset)choose(choices, 2), error);
    default:
        memcpy(def.name, name, strlen(name) + 1);
        def.type.move = choose_cost(choices);
        def.type.healing = choose(choices, 3) * FR_COST(0.25);
        def.type.attack_max = choose_distance(choices);
        def.type.vision = choose_distance(choices);
        def.type.fires_in_place = choose(choices, 2);
        def.type.needs_sight = choose(choices, 2);
        def.body.size = choose_index(choices, 4);
        def.body.flies = choose(choices, 2);
        return choose(choices, 2) ? fr_document_add_unit_type(document, &def, error) >= 0
                                  : fr_document_set_unit_type(document, index, &def, error);
    }
}

static bool change_unit(fr_document *document, Choices *choices, fr_error *error) {
    int units = 0;
    int types = 0;
    fr_document_units(document, &units);
    fr_document_unit_types(document, &types);
    const int unit = choose_index(choices, units);
    const int type = choose_index(choices, types);
    const int team = choose_index(choices, FR_MAX_TEAMS);
    const fr_point cell = choose_cell(choices, fr_document_grid(document));
    switch (choose(choices, 8)) {
    case 0:
        return fr_document_move_unit(document, unit, cell, error);
    case 1:
        return fr_document_set_unit(document, unit, type, team, error);
    case 2:
        return fr_document_remove_unit(document, unit, error);
    case 3:
        return fr_document_set_unit_moved(document, unit, choose(choices, 2), error);
    default:
        return fr_document_add_unit(document, type, team, cell, error) >= 0;
    }
}

static bool change_fog(fr_document *document, Choices *choices, fr_error *error) {
    const int team = choose_index(choices, FR_MAX_TEAMS);
    if (choose(choices, 8) == 7) {
        return fr_document_forget_fog(document, team, error);
    }
    uint64_t words[3];
    for (int i = 0; i < 3; i++) {
        words[i] = (uint64_t)choose(choices, 256);
    }
    const int left = choose(choices, 72) - 4;
    const fr_zone zone = {left, choose(choices, 12) - 2, 8, 3, words};
    return fr_document_reveal(document, team, &zone, error);
}

static bool change_rules(fr_document *document, Choices *choices, fr_error *error) {
    const int first = choose_index(choices, 4);
    const int second = choose_index(choices, 3);
    switch (choose(choices, 8)) {
    case 0:
        return fr_document_set_rules(
            document, (fr_rules){(fr_diagonal)first, (fr_corners)second, (fr_reach)choose_index(choices, 3)}, error);
    case 4:
        return fr_document_end_turn(document, error);
    case 5:
    case 6:
        return fr_document_set_allied(document, first, choose_index(choices, FR_MAX_TEAMS), second != 0, error);
    case 1:
        return fr_document_set_zone_of_control(document, first % 2, error);
    case 2:
        return fr_document_set_turn(document, choose_distance(choices), error);
    case 3:
        return fr_document_clear_marker(document, (fr_marker)second, error);
    default:
        return fr_document_set_marker(document, (fr_marker)second, choose_cell(choices, fr_document_grid(document)),
                                      error);
    }
}

// The second cell is mostly next to the first, as a barrier needs.
static bool change_passage(fr_document *document, Choices *choices, fr_error *error) {
    const fr_point a = choose_cell(choices, fr_document_grid(document));
    const fr_grid *grid = fr_document_grid(document);
    fr_point around[FR_MAX_NEIGHBOURS];
    const int count = fr_grid_get(grid, a) < 0 ? 0 : fr_neighbours(fr_grid_tiling(grid), FR_DIAGONAL_NONE, a, around);
    const int side = choose(choices, 8);
    const fr_point b = side < count ? around[side] : choose_cell(choices, grid);
    const bool one_way = choose(choices, 2);
    switch (choose(choices, 6)) {
    case 0:
        return fr_document_remove_barrier(document, a, b, error);
    case 1:
        return fr_document_remove_link(document, a, b, error);
    case 2:
        return fr_document_set_link(document, (fr_link){a, b, choose_cost(choices), one_way}, error);
    default:
        return fr_document_set_barrier(document, (fr_barrier){a, b, one_way}, error);
    }
}

static bool replace_map(fr_document *document, Choices *choices, fr_error *error) {
    const int width = choose(choices, 70);
    const int height = choose(choices, 14);
    if (choose(choices, 3) == 0) {
        return fr_document_set_tiling(document, (fr_tiling)(width % 8 < 6 ? width % 8 : 0), error);
    }
    return choose(choices, 2) ? fr_document_resize(document, width, height, choose(choices, 8), error)
                              : fr_document_generate(document, (fr_map_style)(height % 5), (uint64_t)width, error);
}

bool edit_at_random(fr_document *document, Choices *choices, fr_error *error) {
    static bool (*const edits[])(fr_document *, Choices *, fr_error *) = {
        paint,        paint,       paint,          change_terrain, change_terrain, change_type,
        change_type,  change_unit, change_unit,    change_unit,    change_fog,     change_rules,
        change_rules, replace_map, change_passage, change_passage};
    return edits[choose(choices, (int)(sizeof edits / sizeof *edits))](document, choices, error);
}

static int count_words(const char *text, const char *word) {
    int count = 0;
    for (text = strstr(text, word); text; text = strstr(text + 1, word)) {
        count++;
    }
    return count;
}

// The file is written from the document's own lists, each passage with one "from".
static void require_passages(const fr_grid *grid, const char *text) {
    int count = 0;
    for (size_t cursor = 0; fr_grid_next_barrier(grid, &cursor, &(fr_barrier){0});) {
        count++;
    }
    for (size_t cursor = 0; fr_grid_next_link(grid, &cursor, &(fr_link){0});) {
        count++;
    }
    REQUIRE(count == count_words(text, "{\"from\": ["));
}

// The grid, the profiles and the units must say what the document does.
static void require_in_step(const fr_document *document) {
    const fr_grid *grid = fr_document_grid(document);
    const fr_terrain_def *terrains = fr_document_terrains(document, NULL);
    int type_count = 0;
    const fr_unit_def *types = fr_document_unit_types(document, &type_count);
    for (int i = 0; i < fr_grid_width(grid) * fr_grid_height(grid); i += 5) {
        const fr_point cell = {i % fr_grid_width(grid), i / fr_grid_width(grid)};
        const fr_terrain_def *terrain = &terrains[fr_grid_get(grid, cell)];
        const fr_unit_def *type = &types[i / 5 % type_count];
        REQUIRE(fr_grid_cost(grid, NULL, cell) == terrain->cost);
        const fr_body body = fr_profile_body(type->type.profile);
        REQUIRE(body.size == type->body.size && body.flies == type->body.flies);
        REQUIRE(body.size > 1 || fr_grid_cost(grid, type->type.profile, cell) == fr_unit_def_cost(type, terrain));
    }
    int unit_count = 0;
    const fr_unit *units = fr_document_units(document, &unit_count);
    REQUIRE(unit_count == 0 || fr_document_team_has_units(document, fr_document_team_to_move(document)));
    for (int i = 0; i < unit_count; i++) {
        REQUIRE(units[i].type == &types[fr_document_type_of_unit(document, i)].type);
        REQUIRE(fr_unit_check(grid, &units[i]) == FR_OK && fr_document_unit_at(document, units[i].at) == i);
    }
}

static void require_text(const fr_document *document, const char *expected) {
    char *text = document_text(document);
    REQUIRE(expected && strcmp(text, expected) == 0);
    require_passages(fr_document_grid(document), text);
    free(text);
    require_in_step(document);
}

// A plain model of history: the document's text after each step.
typedef struct Model {
    char *texts[MOST_STEPS + 1];
    int done, count;
} Model;

static void take_step(fr_document *document, Choices *choices, Model *model) {
    const uint64_t revision = fr_document_revision(document);
    const int grouped = choose(choices, 4);
    if (grouped == 0) {
        fr_error error = {.text = ""};
        const bool accepted = edit_at_random(document, choices, &error);
        REQUIRE(accepted || (error.text[0] != '\0' && fr_document_revision(document) == revision));
    } else {
        fr_document_begin(document);
        for (int i = 0; i <= grouped; i++) {
            edit_at_random(document, choices, NULL);
        }
        fr_document_end(document);
    }
    if (fr_document_revision(document) == revision) {
        require_text(document, model->texts[model->done]);
        return;
    }
    while (model->count > model->done + 1) {
        free(model->texts[--model->count]);
    }
    model->texts[model->count++] = document_text(document);
    model->done++;
    REQUIRE(grouped || strcmp(model->texts[model->done], model->texts[model->done - 1]) != 0);
    require_in_step(document);
}

static void travel(fr_document *document, Model *model, int to) {
    while (model->done != to) {
        REQUIRE(model->done > to ? fr_document_undo(document) : fr_document_redo(document));
        model->done += model->done > to ? -1 : 1;
        require_text(document, model->texts[model->done]);
    }
    REQUIRE(fr_document_can_undo(document) == (to > 0) && fr_document_can_redo(document) == (to + 1 < model->count));
    REQUIRE(fr_document_unsaved(document) == (to > 0));
}

void fuzz_edits(const uint8_t *data, size_t size) {
    Choices choices = {data, size};
    fr_document *document = fr_document_create(9, 7, NULL);
    REQUIRE(document);
    Model model = {.texts = {document_text(document)}, .count = 1};
    for (int step = 0; step < MOST_STEPS && choices.size > 0; step++) {
        if (choose(&choices, 10) == 9) {
            travel(document, &model, choose(&choices, model.count));
        } else {
            take_step(document, &choices, &model);
        }
    }
    require_round_trip(document);
    travel(document, &model, 0);
    while (model.count > 0) {
        free(model.texts[--model.count]);
    }
    fr_document_destroy(document);
}
