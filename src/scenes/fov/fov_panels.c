// The field of view in controls, numbers and words.
#include "scenes/fov/fov.h"
#include "views/code_view.h"
#include "views/rules_view.h"
#include "views/words.h"

#define RADIUS_ROW (SLIDER_HEIGHT + 6)

// It stands with the plot while that is shown.
static void radius_slider(FovScene *scene, Stage *stage, Rect *area) {
    override_slider(&fov_radius, stage, cut_top(area, SLIDER_HEIGHT), &scene->selection, fov_own_vision(scene, stage),
                    &scene->slider_top);
    cut_top(area, RADIUS_ROW - SLIDER_HEIGHT);
}

// Hexagons have no algorithms to compare, so that overlay is left out.
static void overlay_row(const FovScene *scene, Stage *stage, Rect row) {
    const int first = has_hexagons(stage->grid) ? OVERLAY_COMPARE + 1 : 0;
    const int count = OVERLAY_COUNT - first;
    const int before = (int)scene->overlay - first;
    int chosen = (before + ui_action(stage->ui, &fov_overlay.next)) % count;
    ui_segments(stage->ui, row, translate(fov_overlay.name), fov_overlay.labels + first, count, &chosen);
    if (chosen != before) {
        stage_set(stage, fov_overlay.setting, chosen + first);
    }
}

static void show_controls(void *state, Stage *stage, Rect rect) {
    FovScene *scene = state;
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    if (has_hexagons(stage->grid)) {
        draw_paragraph(stage->ui, cut_top(&area, 2 * CONTROL_ROW), STYLE_LABEL,
                       TR("Hexagons have one algorithm, the symmetric one, and one shape: the radius counts steps."));
    } else {
        choice_row(stage, control_row(&area), &fov_algorithm);
    }
    if (!fov_counts_work(stage)) {
        radius_slider(scene, stage, &area);
    }
    if (!has_hexagons(stage->grid)) {
        choice_row(stage, control_row(&area), &fov_shape);
    }
    overlay_row(scene, stage, control_row(&area));
    fr_error error;
    if (scene->overlay == OVERLAY_FOG &&
        ui_button(stage->ui, control_row(&area), TR("Forget what was seen"), LOOK_PLAIN) &&
        !fr_document_forget_fog(stage->document, selected_unit(&scene->selection, stage).unit.team, &error)) {
        ui_complain(stage->ui, error.text);
    }
    setting_toggle(stage, area, TR("Count the work"), NULL, WORK_SETTING, fov_counts_work(stage));
}

static void show_code(void *state, Stage *stage, Rect rect) {
    fov_code(state, stage, ui_panel(stage->ui, rect, TR("Code"), NULL));
}

static void show_work(void *state, Stage *stage, Rect rect) {
    FovScene *scene = state;
    Rect area = ui_panel(stage->ui, rect, TR("Cells examined"), TR("by radius r"));
    radius_slider(scene, stage, &area);
    work_chart_draw(&scene->chart, &scene->sights, stage->ui, area);
}

static const char *verdict(const FovScene *scene, int algorithm, fr_point cell) {
    fr_point wall;
    if (sights_see(&scene->sights, algorithm, cell)) {
        return TR("cell|visible");
    }
    if (!sights_in_radius(&scene->sights, cell)) {
        return TR("beyond the radius");
    }
    return fov_blocker(scene, algorithm, cell, &wall) ? TR("hidden by the wall at {1}", wall) : TR("cell|hidden");
}

static float inspector_height(const FovScene *scene) {
    return (float)(scene->overlay == OVERLAY_COMPARE ? ALGORITHMS + 1 : 2) * ROW_HEIGHT;
}

static void show_cell(void *state, Stage *stage, Rect rect) {
    const FovScene *scene = state;
    const fr_point cell = stage->map->inspected;
    const bool explored = stage->ui->drawing && fov_is_explored(scene, cell);
    Rect area;
    rect.h += GAP;
    if (!cell_panel(stage, &rect, inspector_height(scene), TR("Point at a cell to see which wall hides it."),
                    explored ? NOTE_TERRAIN : NOTE_UNEXPLORED, &area) ||
        !scene->sights.ready) {
        return;
    }
    for (int i = 0; i < ALGORITHMS; i++) {
        if (scene->overlay == OVERLAY_COMPARE || i == (int)scene->sights.query.algorithm) {
            ui_fact(stage->ui, &area, translate(sight_names[i]), "%s", verdict(scene, i, cell));
        }
    }
    if (explored && !blocks_sight(stage->grid, cell)) {
        ui_fact(stage->ui, &area, TR("Sees the viewer"), "%s",
                sights_seen_from(&scene->sights, cell) ? TR("yes") : TR("no"));
    }
}

void fov_side(FovScene *scene, Stage *stage, Rect side) {
    const bool counts_work = fov_counts_work(stage);
    const float controls =
        (scene->overlay == OVERLAY_FOG ? 4.0F : 3.0F) * CONTROL_ROW + (counts_work ? 0 : RADIUS_ROW) + TOGGLE_ROW;
    const Panel work = {"work", card_height(RADIUS_ROW + WORK_CHART_HEIGHT, true), true, show_work};
    const Panel code = {"code", card_height(FOV_CODE_LINES * CODE_LINE_HEIGHT, true), true, show_code};
    const Panel cell = {"cell", card_height(inspector_height(scene), true), false, show_cell};
    const Panel panels[] = {{"controls", card_height(controls, false), false, show_controls},
                            counts_work ? work : code,
                            counts_work ? code : cell};
    stage_panels(stage, side, scene, panels, COUNT_OF(panels));
}

static const char *say_cell(const FovScene *scene, fr_point cell) {
    fr_point wall;
    if (fov_is_lit(scene, cell)) {
        return TR("{1} is visible.", cell);
    }
    if (scene->overlay == OVERLAY_FOG) {
        return fov_is_explored(scene, cell) ? TR("{1} is remembered: its terrain is shown, but no unit.", cell)
                                            : TR("{1} has never been seen.", cell);
    }
    if (!sights_in_radius(&scene->sights, cell)) {
        return TR("{1} is beyond the radius.", cell);
    }
    return fov_blocker(scene, (int)scene->sights.query.algorithm, cell, &wall)
               ? TR("{1} is hidden by the wall at {2}.", cell, wall)
               : TR("{1} is hidden.", cell);
}

static const char *say_view(const FovScene *scene) {
    const size_t marked = fr_zone_count(fov_marked_cells(scene));
    if (scene->overlay == OVERLAY_COMPARE && marked > 0) {
        return SENTENCES(
            TRN(marked, "The three algorithms disagree on {1} cell.", "The three algorithms disagree on {1} cells."),
            TR("The letters say which of them see it: S is symmetric, R recursive and B Bresenham."));
    }
    if (scene->overlay == OVERLAY_ONE_WAY) {
        return SENTENCES(TRN(marked, "Sight is one-way for {1} cell.", "Sight is one-way for {1} cells."),
                         marked ? TR("Each arrow points from the one who sees to the one who is seen.")
                                : TR("Whoever the viewer sees can see the viewer."));
    }
    return SENTENCES(TRN(fr_zone_count(sights_lit(&scene->sights)), "{1} cell is visible.", "{1} cells are visible."),
                     scene->overlay == OVERLAY_FOG ? TR("Move the viewer: what you have seen stays on the map, dimmer.")
                     : scene->sights.size > 1
                         ? TR("A large unit looks from every cell that it covers. The timeline follows the first.")
                         : TR("Press Space to watch the light spread."));
}

const char *fov_narration(const FovScene *scene, const Stage *stage) {
    const SightResults *sights = &scene->sights;
    if (!selected_unit(&scene->selection, stage).unit.type) {
        return TR("This map has no unit types. Add some in the Battle scene.");
    }
    if (!sights->ready) {
        return sights->status == FR_OK ? "" : failure_text(sights->status);
    }
    if (!sights_at_end(sights)) {
        return sights_step_narration(sights, stage->grid);
    }
    if (stage->map->hovering) {
        map_name_cell(stage->map, stage->map->hover);
        return say_cell(scene, stage->map->hover);
    }
    return say_view(scene);
}
