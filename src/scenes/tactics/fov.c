// Field of view by three algorithms, step by step, and the fog that a walk clears.
#include "scenes/tactics/eyes.h"
#include "views/rules_view.h"
#include "views/words.h"

#include <math.h>
#include <stdio.h>

#define ALGORITHM_SETTING "fov.algorithm"
#define RADIUS_SETTING "fov.radius"
#define SHAPE_SETTING "fov.shape"
#define OVERLAY_SETTING "fov.overlay"
#define COLOR_SHADOW 0x3c050608U
#define CONTROLS_HEIGHT (2 * CONTROL_ROW + SLIDER_HEIGHT + 6 + CONTROL_HEIGHT)
#define TABLE_HEIGHT (18 + ALGORITHMS * (ROW_HEIGHT + 8))
#define INSPECTOR_HEIGHT ((ALGORITHMS + 1) * ROW_HEIGHT)

enum { LARGEST_RADIUS = 32 };

typedef enum Overlay { OVERLAY_COMPARE, OVERLAY_ONE_WAY, OVERLAY_FOG, OVERLAY_NONE, OVERLAY_COUNT } Overlay;

typedef struct Lookout {
    const fr_grid *grid;
    Hand hand;
    Eyes eyes;
    Timeline timeline;
    Overlay overlay;
    fr_zone memory; // the document's, for this frame
    Scroll side;
} Lookout;

static const Demo hall = {"hall.frontier", NULL};

static bool is_lit(const void *state, fr_point cell) {
    const Eyes *eyes = &((const Lookout *)state)->eyes;
    return eyes->ready && fr_sight_sees(eyes->shown, cell);
}

static bool is_explored(const Lookout *lookout, fr_point cell) {
    return lookout->overlay != OVERLAY_FOG || is_lit(lookout, cell) || fr_zone_has(&lookout->memory, cell);
}

static bool knows(const void *state, const fr_unit *unit) {
    return ((const Lookout *)state)->overlay != OVERLAY_FOG || is_lit(state, unit->at);
}

static void start(void *state) {
    Lookout *lookout = state;
    lookout->timeline = timeline_make(5, NULL);
    lookout->hand = (Hand){.stands_in = true, .knows = knows, .context = lookout};
}

static void attach(void *state, Stage *stage, bool fresh) {
    Lookout *lookout = state;
    lookout->grid = stage->grid;
    if (fresh) {
        hand_reset(&lookout->hand, stage);
        timeline_jump(&lookout->timeline, UINT64_MAX);
    }
}

static void detach(void *state) {
    eyes_free(&((Lookout *)state)->eyes);
}

static fr_sight_query chosen_query(const Stage *stage, fr_point viewer) {
    return (fr_sight_query){viewer, stage_choice(stage, RADIUS_SETTING, FR_DEFAULT_SIGHT_RADIUS, LARGEST_RADIUS + 1),
                            (fr_sight_algorithm)stage_choice(stage, ALGORITHM_SETTING, 0, ALGORITHMS),
                            (fr_shape)stage_choice(stage, SHAPE_SETTING, 0, FR_SHAPE_SQUARE + 1)};
}

static void update(void *state, Stage *stage) {
    Lookout *lookout = state;
    const fr_unit viewer = hand_piece(&lookout->hand, stage).unit;
    const fr_sight_query query = chosen_query(stage, viewer.at);
    lookout->overlay = (Overlay)stage_choice(stage, OVERLAY_SETTING, 0, OVERLAY_COUNT);
    lookout->memory = fr_document_fog(stage->document, viewer.team);
    eyes_update(&lookout->eyes, stage, viewer.type ? &query : NULL, &lookout->timeline,
                lookout->overlay == OVERLAY_ONE_WAY);
}

static bool walk(Lookout *lookout, Stage *stage, fr_point from) {
    static const Action actions[] = {
        {"Walk up", 'w', 0}, {"Walk left", 'a', 0}, {"Walk down", 's', 0}, {"Walk right", 'd', 0}};
    static const fr_point steps[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    bool walked = false;
    for (int i = 0; i < COUNT_OF(actions); i++) {
        walked |= ui_action(stage->ui, &actions[i]) &&
                  hand_move(&lookout->hand, stage, (fr_point){from.x + steps[i].x, from.y + steps[i].y});
    }
    return walked;
}

// What was seen at both ends of a move is remembered with it, so that undoing the move forgets it again.
static void move_viewer(Lookout *lookout, Stage *stage) {
    const fr_unit before = hand_piece(&lookout->hand, stage).unit;
    const bool put = hand_edit(&lookout->hand, stage);
    const bool walked = walk(lookout, stage, before.at);
    if ((put || walked) && lookout->overlay == OVERLAY_FOG) {
        const fr_unit after = hand_piece(&lookout->hand, stage).unit;
        eyes_remember(&lookout->eyes, stage, before.team, before.at);
        eyes_remember(&lookout->eyes, stage, after.team, after.at);
    }
}

static const fr_zone *marked_cells(const Lookout *lookout) {
    static const fr_zone none = {0};
    const Eyes *eyes = &lookout->eyes;
    if (!eyes_at_end(eyes) || lookout->overlay > OVERLAY_ONE_WAY) {
        return &none;
    }
    return lookout->overlay == OVERLAY_COMPARE ? &eyes->differing.zone : &eyes->one_way.zone;
}

static Color mark_color(const Lookout *lookout) {
    return lookout->overlay == OVERLAY_COMPARE ? COLOR_DIFFERS : COLOR_ONE_WAY;
}

static Color tint(const void *state, fr_point cell) {
    const Lookout *lookout = state;
    if (is_lit(lookout, cell)) {
        return faded(COLOR_LIGHT, blocks_sight(lookout->grid, cell) ? 0.08F : 0.28F);
    }
    if (lookout->overlay != OVERLAY_FOG) {
        return COLOR_SHADOW;
    }
    return fr_zone_has(&lookout->memory, cell) ? COLOR_REMEMBERED : COLOR_UNKNOWN;
}

// The initials of the algorithms that see the cell, or an arrow the way that sight goes.
static void draw_mark(const Lookout *lookout, const Stage *stage, fr_point cell) {
    const MapView *map = stage->map;
    const Rect rect = map_cell_rect(map, cell);
    draw_box(stage->ui, rect_inset(rect, map->cell * 0.08F, map->cell * 0.08F), map->cell * 0.15F,
             faded(mark_color(lookout), 0.3F));
    if (map->cell < DETAIL_CELL) {
        return;
    }
    if (lookout->overlay == OVERLAY_ONE_WAY) {
        const Vec centre = rect_centre(rect);
        const Vec viewer = map_cell_centre(map, lookout->eyes.query.viewer);
        const float share =
            (is_lit(lookout, cell) ? 0.3F : -0.3F) * map->cell / hypotf(viewer.x - centre.x, viewer.y - centre.y);
        draw_arrow(stage->ui, vec_between(centre, viewer, share), vec_between(centre, viewer, -share), 1.6F,
                   map->cell * 0.24F, COLOR_ONE_WAY);
        return;
    }
    char initials[ALGORITHMS + 1] = "";
    for (int i = 0, length = 0; i < ALGORITHMS; i++) {
        if (fr_sight_sees(lookout->eyes.whole[i], cell)) {
            initials[length++] = sight_names[i][0];
        }
    }
    draw_text(stage->ui, rect_inset(rect, -4, 0),
              (Style){FACE_BOLD, floorf(clamped(map->cell * 0.38F, 8, 22)), 0xffeadcffU, ALIGN_CENTRE}, initials);
}

static bool find_blocker(const Lookout *lookout, int algorithm, fr_point cell, fr_point *wall) {
    return lookout->eyes.ready && fr_sight_blocker(lookout->eyes.whole[algorithm], cell, wall) &&
           is_explored(lookout, *wall);
}

static void draw_map(const Lookout *lookout, Stage *stage) {
    Ui *ui = stage->ui;
    const MapView *map = stage->map;
    const Eyes *eyes = &lookout->eyes;
    if (!map_begin(stage->map, ui, stage->document, tint, lookout)) {
        return;
    }
    map_outline(map, ui, is_lit, lookout, faded(COLOR_LIGHT, 0.55F));
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(marked_cells(lookout), &cursor, &cell);) {
        draw_mark(lookout, stage, cell);
    }
    if (eyes_at_end(eyes) && map->inspecting &&
        find_blocker(lookout, (int)eyes->query.algorithm, map->inspected, &cell)) {
        draw_line(ui, map_cell_centre(map, eyes->query.viewer), map_cell_centre(map, map->inspected), 1.5F,
                  faded(COLOR_RED, 0.85F));
        map_frame(map, ui, cell, 2.5F, COLOR_RED);
    }
    if (eyes->ready) {
        eyes_draw_step(eyes, stage);
    }
    units_draw(&lookout->hand, stage, NULL);
    brush_preview(stage->brush, ui, map);
    map_end(map, ui);
}

static void controls(const Lookout *lookout, Stage *stage, Rect area) {
    static const char *const shapes[] = {"Circle", "Diamond", "Square"};
    static const char *const overlays[OVERLAY_COUNT] = {"Compare", "One-way", "Fog", "Plain"};
    static const Action next_algorithm = {"Next algorithm", 'n', 0};
    static const Action next_overlay = {"Next overlay", 'o', 0};
    Ui *ui = stage->ui;
    fr_sight_query query = chosen_query(stage, lookout->eyes.query.viewer);
    int algorithm = ((int)query.algorithm + ui_action(ui, &next_algorithm)) % ALGORITHMS;
    ui_segments(ui, control_row(&area), "Algorithm", sight_names, ALGORITHMS, &algorithm);
    if (algorithm != (int)query.algorithm) {
        stage_set(stage, ALGORITHM_SETTING, algorithm);
    }
    if (ui_slider_int(ui, cut_top(&area, SLIDER_HEIGHT), "Vision radius", 0, LARGEST_RADIUS, &query.radius)) {
        stage_set(stage, RADIUS_SETTING, query.radius);
    }
    cut_top(&area, 6);
    setting_choice(stage, &area, "Shape", SHAPE_SETTING, shapes, COUNT_OF(shapes));
    const int before = stage_choice(stage, OVERLAY_SETTING, 0, OVERLAY_COUNT);
    int overlay = (before + ui_action(ui, &next_overlay)) % OVERLAY_COUNT;
    ui_segments(ui, control_row(&area), "Overlay", overlays, OVERLAY_COUNT, &overlay);
    if (overlay != before) {
        stage_set(stage, OVERLAY_SETTING, overlay);
    }
}

static void work_table(const Lookout *lookout, Ui *ui, Rect area) {
    const Eyes *eyes = &lookout->eyes;
    Rect heading = cut_top(&area, 18);
    draw_text(ui, cut_right(&heading, 80), aligned(STYLE_SMALL, ALIGN_RIGHT), "Examined");
    draw_text(ui, heading, aligned(STYLE_SMALL, ALIGN_RIGHT), "Seen");
    float most = 1;
    for (int i = 0; eyes->ready && i < ALGORITHMS; i++) {
        most = greater(most, (float)fr_sight_progress(eyes->whole[i]).examined);
    }
    for (int i = 0; eyes->ready && ui->drawing && i < ALGORITHMS; i++) {
        const bool chosen = i == (int)eyes->query.algorithm;
        fr_sight *sight = chosen ? eyes->shown : eyes->whole[i];
        const uint64_t examined = fr_sight_progress(sight).examined;
        const Style style =
            colored(chosen ? (Style){FACE_BOLD, 13, 0, ALIGN_LEFT} : STYLE_VALUE, chosen ? COLOR_ACCENT : COLOR_SOFT);
        Rect row = cut_top(&area, ROW_HEIGHT);
        draw_text(ui, cut_right(&row, 80), aligned(style, ALIGN_RIGHT), count_words(examined).text);
        draw_text(ui, cut_right(&row, 60), aligned(style, ALIGN_RIGHT),
                  count_words(fr_zone_count(fr_sight_zone(sight))).text);
        draw_text(ui, row, style, sight_names[i]);
        Rect bar = rect_inset(cut_top(&area, 8), 0, 2);
        draw_box(ui, bar, 2, COLOR_RAISED);
        bar.w *= (float)examined / most;
        draw_box(ui, bar, 2, chosen ? COLOR_ACCENT : COLOR_FAINT);
    }
}

typedef struct Phrase {
    char text[80];
} Phrase;

static Phrase why_seen(const Lookout *lookout, int algorithm, fr_point cell) {
    Phrase phrase = {"hidden"};
    fr_point wall;
    if (fr_sight_sees(lookout->eyes.whole[algorithm], cell)) {
        phrase = (Phrase){"visible"};
    } else if (!fr_sight_in_radius(&lookout->eyes.query, cell)) {
        phrase = (Phrase){"beyond the radius"};
    } else if (find_blocker(lookout, algorithm, cell, &wall)) {
        snprintf(phrase.text, sizeof phrase.text, "hidden by the wall at %s", cell_words(wall).text);
    }
    return phrase;
}

static void inspector(const Lookout *lookout, Stage *stage, Rect *column) {
    const fr_point cell = stage->map->inspected;
    const bool explored = stage->ui->drawing && is_explored(lookout, cell);
    Rect area;
    if (!cell_panel(stage, column, INSPECTOR_HEIGHT,
                    "Point at a cell to see which algorithms see it, and which wall hides it.", explored, &area) ||
        !lookout->eyes.ready) {
        return;
    }
    for (int i = 0; i < ALGORITHMS; i++) {
        ui_fact(stage->ui, &area, sight_names[i], "%s", why_seen(lookout, i, cell).text);
    }
    if (explored && !blocks_sight(stage->grid, cell)) {
        ui_fact(stage->ui, &area, "Sees the viewer", "%s", eyes_seen_from(&lookout->eyes, cell) ? "yes" : "no");
    }
}

static void side_column(Lookout *lookout, Stage *stage, Rect side) {
    Ui *ui = stage->ui;
    const bool foggy = lookout->overlay == OVERLAY_FOG;
    const float controls_height = CONTROLS_HEIGHT + (foggy ? CONTROL_ROW : 0);
    const float height = ui_panel_height(controls_height, false) + ui_panel_height(TABLE_HEIGHT, true) +
                         ui_panel_height(INSPECTOR_HEIGHT, true) - GAP;
    Rect column = ui_scroll_begin(ui, &lookout->side, side, height);
    Rect area = ui_panel_from(ui, &column, controls_height, NULL, NULL);
    controls(lookout, stage, area);
    fr_error error;
    if (foggy && ui_button(ui, cut_bottom(&area, CONTROL_HEIGHT), "Forget what was seen", LOOK_PLAIN) &&
        !fr_document_forget_fog(stage->document, hand_piece(&lookout->hand, stage).unit.team, &error)) {
        ui_complain(ui, "%s", error.text);
    }
    work_table(lookout, ui, ui_panel_from(ui, &column, TABLE_HEIGHT, "Work", "in cells"));
    inspector(lookout, stage, &column);
    ui_scroll_end(ui, &lookout->side);
}

static void narrate(const Lookout *lookout, const Stage *stage, char *text, size_t size) {
    const Eyes *eyes = &lookout->eyes;
    const size_t marked = fr_zone_count(marked_cells(lookout));
    const Words count = count_words(marked);
    const char *cells = plural(marked, "cell", "cells");
    if (!eyes->ready) {
        snprintf(text, size, "This map has no unit types. The battle scene can add a preset's.");
    } else if (!eyes_at_end(eyes)) {
        eyes_narrate_step(eyes, stage->grid, text, size);
    } else if (stage->map->hovering) {
        snprintf(text, size, "%s is %s.", cell_words(stage->map->hover).text,
                 why_seen(lookout, (int)eyes->query.algorithm, stage->map->hover).text);
    } else if (lookout->overlay == OVERLAY_COMPARE && marked > 0) {
        snprintf(text, size, "The three algorithms disagree on %s %s. The initials say which of them see each one.",
                 count.text, cells);
    } else if (lookout->overlay == OVERLAY_ONE_WAY) {
        snprintf(text, size,
                 marked ? "Sight is one-way for %s %s. Each arrow points from the one who sees to the one who is seen."
                        : "Sight is one-way for %s %s: whoever the viewer sees can see the viewer.",
                 count.text, cells);
    } else if (lookout->overlay == OVERLAY_FOG) {
        snprintf(text, size, "Walk with W, A, S and D. What was seen stays on the map in grey, but without its units.");
    } else {
        const size_t seen = fr_zone_count(fr_sight_zone(eyes->shown));
        snprintf(text, size, "%s %s visible. Press Space to watch the light spread.", count_words(seen).text,
                 plural(seen, "cell is", "cells are"));
    }
}

static void legend(const Lookout *lookout, Ui *ui, Rect row) {
    legend_entry(ui, &row, MARK_OUTLINE, COLOR_LIGHT, "Visible");
    if (lookout->overlay == OVERLAY_FOG) {
        legend_entry(ui, &row, MARK_FILL, COLOR_REMEMBERED | 0xff000000U, "Remembered");
    }
    legend_entry(ui, &row, MARK_FILL, COLOR_UNKNOWN, lookout->overlay == OVERLAY_FOG ? "Unknown" : "Hidden");
    if (!eyes_at_end(&lookout->eyes)) {
        legend_entry(ui, &row, MARK_LINE, COLOR_ACCENT,
                     lookout->eyes.query.algorithm == FR_SIGHT_BRESENHAM ? "Line" : "Beam");
    } else if (lookout->overlay == OVERLAY_COMPARE) {
        legend_entry(ui, &row, MARK_FILL, faded(COLOR_DIFFERS, 0.5F), "Seen by only some: S, R, B");
    } else if (lookout->overlay == OVERLAY_ONE_WAY) {
        legend_entry(ui, &row, MARK_ARROW, COLOR_ONE_WAY, "One-way sight");
    }
}

static void frame(void *state, Stage *stage) {
    static const Stamp *const stamps[] = {&team_stamps[0], &team_stamps[1]};
    Lookout *lookout = state;
    Ui *ui = stage->ui;
    const StageLayout layout = stage_layout(
        stage, (StagePlan){"Field of view: who sees what?",
                           "Walk with W, A, S and D, drag the viewer, or Shift+click. Drag elsewhere to paint.",
                           .footer_height = TIMELINE_HEIGHT});
    brush_palette(stage->brush, ui, layout.palette, stage->document,
                  (Palette){TACTICS_TERRAINS, true, stamps, COUNT_OF(stamps)});
    map_view_place(stage->map, ui, layout.main, stage->grid);
    move_viewer(lookout, stage);
    brush_paint(stage->brush, ui, stage->map, stage->document);

    char narration[256] = "";
    if (ui->drawing) {
        narrate(lookout, stage, narration, sizeof narration);
    }
    timeline_panel(&lookout->timeline, ui, layout.footer, narration);
    side_column(lookout, stage, layout.side);
    draw_map(lookout, stage);
    legend(lookout, ui, layout.legend);
}

static Timeline *timeline(void *state) {
    return &((Lookout *)state)->timeline;
}

// With a speed above 0 it plays from the start.
static void show(Lookout *lookout, Stage *stage, fr_sight_algorithm algorithm, Overlay overlay, double speed) {
    stage_set(stage, ALGORITHM_SETTING, algorithm);
    stage_set(stage, OVERLAY_SETTING, overlay);
    stage_set(stage, RADIUS_SETTING, FR_DEFAULT_SIGHT_RADIUS);
    stage_set(stage, SHAPE_SETTING, FR_SHAPE_CIRCLE);
    timeline_jump(&lookout->timeline, UINT64_MAX);
    if (speed > 0) {
        lookout->timeline.speed = speed;
        timeline_play_from_start(&lookout->timeline);
    }
}

static void show_compare(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_SYMMETRIC, OVERLAY_COMPARE, 0);
}

static void show_one_way(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_RECURSIVE, OVERLAY_ONE_WAY, 0);
}

static void show_fog(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_SYMMETRIC, OVERLAY_FOG, 0);
}

static void show_beams(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_SYMMETRIC, OVERLAY_NONE, 3);
}

static void show_lines(void *state, Stage *stage) {
    show(state, stage, FR_SIGHT_BRESENHAM, OVERLAY_NONE, 20);
}

static const Preset presets[] = {
    {"compare", NULL, show_compare}, {"oneway", NULL, show_one_way}, {"fog", NULL, show_fog},
    {"shadows", NULL, show_beams},   {"lines", NULL, show_lines},
};

const Scene fov_scene = {
    .name = "fov",
    .label = "Field of view",
    .demo = &hall,
    .state_size = sizeof(Lookout),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
};
