// How units and their types are named and drawn.
#include "scenes/tactics/units.h"

#include "ui/hash.h"
#include "views/initials.h"

#include <math.h>
#include <string.h>

enum { MOST_SEGMENTS = 6, MOST_TOKENS = 600 };

// -1 for a type that is not the document's own.
static int type_index(const fr_document *document, const fr_unit *unit) {
    int index = 0;
    const fr_unit_def *types = fr_document_unit_types(document, &index);
    while (--index >= 0 && &types[index].type != unit->type) {
    }
    return index;
}

static const char *name_of(const fr_document *document, const fr_unit *unit) {
    const int index = type_index(document, unit);
    return index < 0 ? "?" : fr_document_unit_types(document, NULL)[index].name;
}

const char *unit_type_name(const fr_document *document, const fr_unit *unit) {
    return capitalized(translate_name(name_of(document, unit)));
}

const char *unit_title(const fr_document *document, const fr_unit *unit) {
    return capitalized(TR("unit|{1} {2}", team_word(unit->team), translate_name(name_of(document, unit))));
}

// An article may have to agree with the name, so the types that we ship have phrases of their own. So has red, the one
// colour that agrees with it in Spanish.
const char *unit_phrase(const fr_document *document, const fr_unit *unit) {
    static const struct {
        const char *name, *phrase, *red;
    } shipped[] = {
        {"infantry", MSG("the {1} infantry"), MSG("the red infantry")},
        {"tank", MSG("the {1} tank"), MSG("the red tank")},
        {"heli", MSG("the {1} heli"), MSG("the red heli")},
        {"artillery", MSG("the {1} artillery"), MSG("the red artillery")},
        {"ogre", MSG("the {1} ogre"), MSG("the red ogre")},
        {"medic", MSG("the {1} medic"), MSG("the red medic")},
    };
    const char *name = name_of(document, unit);
    const char *color = team_word(unit->team);
    for (int i = 0; i < COUNT_OF(shipped); i++) {
        if (strcmp(name, shipped[i].name) == 0) {
            return unit->team == 1 ? translate(shipped[i].red)
                                   : translate_list(TEXT_ARGUMENTS(shipped[i].phrase, color));
        }
    }
    return unit->team == 1 ? TR("the red {1}", translate_name(name)) : TR("the {1} {2}", color, translate_name(name));
}

// For more types than fit side by side.
static bool type_stepper(Ui *ui, Rect row, const fr_unit_def *types, int count, int *type) {
    const bool back = ui_button(ui, cut_left(&row, 30), "‹", LOOK_PLAIN);
    const int step = ui_button(ui, cut_right(&row, 30), "›", LOOK_PLAIN) - back;
    *type = (*type + step + count) % count;
    draw_text(ui, row, aligned(STYLE_VALUE, ALIGN_CENTRE),
              TR("{1}  ({2} of {3})", capitalized(translate_name(types[*type].name)), *type + 1, count));
    return step != 0;
}

bool type_picker(Ui *ui, Rect row, const fr_document *document, int *type) {
    int count = 0;
    const fr_unit_def *types = fr_document_unit_types(document, &count);
    if (count == 0) {
        draw_text(ui, row, STYLE_LABEL, TR("This map has no unit types."));
        return false;
    }
    *type = clamped_int(*type, 0, count - 1);
    const char *labels[MOST_SEGMENTS];
    float width = 0;
    for (int i = 0; i < count && i < MOST_SEGMENTS; i++) {
        labels[i] = capitalized(translate_name(types[i].name));
        width += text_width(ui, (Style){FACE_BOLD, 13, COLOR_TEXT, ALIGN_CENTRE}, labels[i]) + 7;
    }
    return count > MOST_SEGMENTS || width > row.w ? type_stepper(ui, row, types, count, type)
                                                  : ui_segments(ui, row, "Unit type", labels, count, type);
}

// Where the middle of a unit is drawn, for a position in cells.
static Vec token_centre(const MapView *map, const fr_unit *unit, Vec position) {
    const float half = (float)(unit_size(unit) - 1) / 2;
    return map_between(map, position.x + half, position.y + half);
}

// A shape with points grows less, to stay on its cells.
static float token_radius(const MapView *map, const fr_unit *unit) {
    const float growth = team_stamps[unit->team].mark > MARK_SQUARE ? 0.41F : 0.5F;
    return map_token_radius(map) + (float)(unit_size(unit) - 1) * map->cell * growth;
}

static void draw_initials(const Stage *stage, const fr_unit *unit, Vec at, Color color) {
    const Mark mark = team_stamps[unit->team].mark;
    const float radius = token_radius(stage->map, unit);
    const Words letters = unit_initials(stage->document, type_index(stage->document, unit));
    const float size = unit_size(unit) == 1 ? radius * (mark_is_hollow(mark) ? 1 : 1.1F) : lesser(radius * 0.8F, 40);
    const float room = radius * (mark > MARK_SQUARE ? 1.35F : 1.6F);
    Style style = {FACE_BOLD, floorf(greater(9, size)),
                   mark_is_hollow(mark) ? COLOR_TEXT : color_readable(COLOR_ON_TOKEN, color), ALIGN_CENTRE};
    style.size = floorf(style.size * lesser(1, room / greater(1, text_width(stage->ui, style, letters.text))));
    draw_text(stage->ui, rect_around(at, 4 * radius, 2 * radius), style, verbatim(letters.text));
}

static void draw_token(const Stage *stage, const fr_unit *unit, Vec at, bool spent) {
    const Mark mark = team_stamps[unit->team].mark;
    const Color color = spent ? color_between(COLOR_TEAM(unit->team), COLOR_FAINT, 0.6F) : COLOR_TEAM(unit->team);
    const float radius = token_radius(stage->map, unit);
    draw_silhouette(stage->ui, at, radius + 1.6F, mark, COLOR_HALO);
    draw_token_mark(stage->ui, at, radius, mark, color);
    map_cover(stage->map, at, radius);
    draw_initials(stage, unit, at, color);
    if (spent) {
        // A tick, so that having moved does not rest on colour.
        const float size = map_token_radius(stage->map) * 0.42F;
        const Vec corner = {at.x + radius * 0.76F, at.y + radius * 0.76F};
        const Vec foot = {corner.x - size * 0.15F, corner.y + size * 0.4F};
        draw_disc(stage->ui, corner, size, COLOR_ON_TOKEN);
        draw_line(stage->ui, (Vec){corner.x - size * 0.5F, corner.y}, foot, 1.5F, COLOR_TEXT);
        draw_line(stage->ui, foot, (Vec){corner.x + size * 0.5F, corner.y - size * 0.4F}, 1.5F, COLOR_TEXT);
    }
}

static void draw_selected(const Stage *stage, SelectedUnit selected, const Vec *moving_at) {
    const UiId id =
        hash_bytes(hash_bytes(HASH_SEED, &stage->map, sizeof(void *)), &selected.index, sizeof selected.index);
    const Vec cell = moving_at ? *moving_at
                               : (Vec){ui_ease(stage->ui, id, (float)selected.unit.at.x),
                                       ui_ease(stage->ui, id + 1, (float)selected.unit.at.y)};
    const Vec at = token_centre(stage->map, &selected.unit, cell);
    draw_silhouette(stage->ui, at, token_radius(stage->map, &selected.unit) + 3.5F,
                    team_stamps[selected.unit.team].mark, COLOR_STRONG);
    draw_token(stage, &selected.unit, at, !moving_at && fr_document_unit_moved(stage->document, selected.index));
}

void unit_ring_draw(const Stage *stage, const fr_unit *unit, Color color) {
    const Vec at = token_centre(stage->map, unit, (Vec){(float)unit->at.x, (float)unit->at.y});
    draw_silhouette(stage->ui, at, token_radius(stage->map, unit) + 5.5F, team_stamps[unit->team].mark, color);
}

static bool is_on_show(const Selection *selection, const Stage *stage, const fr_unit *unit) {
    const MapView *map = stage->map;
    const fr_point nearest = {clamped_int(unit->at.x, map->first.x, map->last.x),
                              clamped_int(unit->at.y, map->first.y, map->last.y)};
    return unit_covers(unit, nearest) && (!selection->knows || selection->knows(selection->context, unit));
}

void units_draw(const Selection *selection, const Stage *stage, const Vec *moving_at) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    const SelectedUnit selected = selected_unit(selection, stage);
    int shown = 0;
    for (int i = 0; i < count; i++) {
        shown += is_on_show(selection, stage, &units[i]);
    }
    for (int i = 0; i < count; i++) {
        if (i == selected.index || !is_on_show(selection, stage, &units[i])) {
            continue;
        }
        const Vec at = token_centre(stage->map, &units[i], (Vec){(float)units[i].at.x, (float)units[i].at.y});
        if (shown > MOST_TOKENS) {
            const float size = greater(3, stage->map->cell * ((float)unit_size(&units[i]) - 0.3F));
            draw_token_mark(stage->ui, at, size / 2, size > 4 ? team_stamps[units[i].team].mark : MARK_SQUARE,
                            COLOR_TEAM(units[i].team));
        } else {
            draw_token(stage, &units[i], at, fr_document_unit_moved(stage->document, i));
        }
    }
    if (selected.unit.type) {
        draw_selected(stage, selected, moving_at);
    }
    const Gesture *gesture = &stage->map->gesture;
    if (gesture->held && gesture->owner == selection && selection->refused) {
        map_fill(stage->map, stage->ui, gesture->cell, faded(COLOR_BAD, 0.55F));
    }
}
