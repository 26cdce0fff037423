#include "scenes/dijkstra/options.h"

#include "frontier/geometry.h"
#include "scenes/common/settings.h"
#include "views/map_draw.h"
#include "views/markers.h"
#include "views/rules_view.h"
#include "views/terrains.h"
#include "views/words.h"

#include <math.h>
#include <stdlib.h>

#define LIMIT_SETTING "dijkstra.limit" // negative for none
#define STRAIGHT_SETTING "dijkstra.straight"
#define SMOOTH_SETTING "dijkstra.smooth"
#define HIGHEST_LIMIT 1e9

enum { FARTHEST = 12, LIMIT_STEPS_A_SIDE = 2 };

static const CellListSetting more_goals = {
    "dijkstra.goals", {MSG("More goals"), MARK_HOLLOW_SQUARE, &COLOR_GOAL}, 15, false};
static const CellListSetting avoided = {
    "dijkstra.avoid", {MSG("Avoid"), MARK_DIAMOND, &COLOR_DANGER}, MOST_LISTED_CELLS, true};
static const SliderSetting within_min = {
    "dijkstra.within_min", 0, {MSG("No nearer than"), 0, FARTHEST, 1, .leaves_arrows = true}};
static const SliderSetting within_max = {
    "dijkstra.within_max", 0, {MSG("Stop within"), 0, FARTHEST, 1, .leaves_arrows = true}};

static int body_size(const Stage *stage) {
    return stage_profile(stage) ? fr_profile_body(stage_profile(stage)).size : 1;
}

// Why a path cannot be smoothed, or NULL.
static const char *smoothing_refusal(const Stage *stage) {
    if (fr_grid_tiling(fr_document_grid(stage->document)) != FR_TILING_SQUARE) {
        return TR("Paths on hexagons are not smoothed.");
    }
    return body_size(stage) > 1 ? TR("Large units' paths are not smoothed.") : NULL;
}

PathOptions options_read(const Stage *stage) {
    const double limit = stage_setting(stage, LIMIT_SETTING, -1, -1, HIGHEST_LIMIT);
    PathOptions options = {
        .goals = cell_list_read(stage, &more_goals),
        .avoided = cell_list_read(stage, &avoided),
        .within_min = (int)fmin(setting_value(stage, &within_min), setting_value(stage, &within_max)),
        .within_max = (int)setting_value(stage, &within_max),
        .limited = limit >= 0,
        .limit = limit >= 0 ? llround(limit * 100) * (FR_COST_ONE / 100) : 0,
        .straight = stage_choice(stage, STRAIGHT_SETTING, 0, 2),
        .smooth = stage_choice(stage, SMOOTH_SETTING, 0, 2) && !smoothing_refusal(stage),
    };
    options.goals.cells[options.goals.count++] = markers_of(stage->document).goal;
    return options;
}

void options_apply(const PathOptions *options, fr_query *query) {
    if (options->goals.count > 1) {
        query->goals = options->goals.cells;
        query->goal_count = (size_t)options->goals.count;
    } else {
        query->goal = options->goals.cells[0];
    }
    query->within_min = options->within_min;
    query->within_max = options->within_max;
    query->limited = options->limited;
    query->limit = options->limit;
    query->avoid = options->avoided.count > 0 ? options->avoided.cells : NULL;
    query->avoid_count = (size_t)options->avoided.count;
}

bool options_steer(const PathOptions *options) {
    return options->goals.count > 1 || options->avoided.count > 0 || options->within_max > 0 || options->limited;
}

bool options_list_cells(const fr_document *document) {
    return fr_document_setting(document, more_goals.name, 0) >= 1 ||
           fr_document_setting(document, avoided.name, 0) >= 1;
}

const Stamp *options_stamp(const Brush *brush) {
    return brush->stamp == &more_goals.stamp || brush->stamp == &avoided.stamp ? brush->stamp : NULL;
}

void options_put_down(Brush *brush) {
    brush->stamp = options_stamp(brush) ? NULL : brush->stamp;
}

void options_edit(Stage *stage) {
    // The list in hand goes first, so that a goal can be put on an avoided cell, and the other way round.
    const bool avoids = stage->brush->stamp == &avoided.stamp;
    cell_list_edit(stage, avoids ? &avoided : &more_goals);
    cell_list_edit(stage, avoids ? &more_goals : &avoided);
}

// The first goal that a position is at the asked distance from, or -1.
static int goal_in_range(const PathOptions *options, const fr_grid *grid, fr_point position, int size) {
    for (int i = 0; i < options->goals.count; i++) {
        const fr_point goal = options->goals.cells[i];
        const fr_point nearest = {clamped_int(goal.x, position.x, position.x + size - 1),
                                  clamped_int(goal.y, position.y, position.y + size - 1)};
        if (abs(goal.x - nearest.x) > options->within_max || abs(goal.y - nearest.y) > options->within_max) {
            continue;
        }
        const int distance = fr_reach_distance(fr_grid_tiling(grid), fr_grid_rules(grid).reach, nearest, goal);
        if (distance >= options->within_min && distance <= options->within_max) {
            return i;
        }
    }
    return -1;
}

typedef struct Ends {
    const PathOptions *options;
    const Stage *stage;
    int size;
} Ends;

static bool is_end(const void *context, fr_point position) {
    const Ends *ends = context;
    const fr_grid *grid = ends->stage->grid;
    if (goal_in_range(ends->options, grid, position, ends->size) < 0 ||
        fr_grid_cost(grid, stage_profile(ends->stage), position) == FR_BLOCKED) {
        return false;
    }
    bool is_avoided = false;
    for (int i = 0; i < ends->size * ends->size; i++) {
        const fr_point cell = {position.x + i % ends->size, position.y + i / ends->size};
        is_avoided |= cell_list_find(&ends->options->avoided, cell) >= 0;
    }
    return !is_avoided || same_cell(position, markers_of(ends->stage->document).start);
}

bool options_allow_end(const PathOptions *options, const Stage *stage, fr_point position) {
    return is_end(&(Ends){options, stage, body_size(stage)}, position);
}

void options_draw_ends(const PathOptions *options, const Stage *stage) {
    const MapView *view = stage->map;
    const Ends ends = {options, stage, body_size(stage)};
    if (options->within_max == 0) {
        return;
    }
    const int margin = options->within_max + ends.size - 1;
    const int side = margin + 1 + options->within_max;
    const Color color = faded(COLOR_GOAL, view->cell < OUTLINE_CELL ? 0.5F : 0.2F);
    for (int i = 0; i < options->goals.count; i++) {
        for (int j = 0; j < side * side; j++) {
            const fr_point cell = {options->goals.cells[i].x - margin + j % side,
                                   options->goals.cells[i].y - margin + j / side};
            if (map_shows(view, cell) && goal_in_range(options, stage->grid, cell, ends.size) == i &&
                is_end(&ends, cell)) {
                map_fill(view, stage->ui, cell, color);
            }
        }
    }
    map_outline(view, stage->ui, is_end, &ends, COLOR_GOAL);
}

void options_draw_tokens(const PathOptions *options, const Stage *stage) {
    const MapView *view = stage->map;
    Ui *ui = stage->ui;
    for (int i = 0; i + 1 < options->goals.count; i++) {
        goal_draw(options->goals.cells[i], ui, view);
    }
    const float radius = greater(lesser(map_token_radius(view) * 0.8F, view->cell * 0.4F), 3);
    // All the halos first: from far off, each would cover its neighbours.
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < options->avoided.count; i++) {
            draw_silhouette(ui, map_cell_centre(view, options->avoided.cells[i]), layer ? radius : radius + 1.5F,
                            avoided.stamp.mark, layer ? *avoided.stamp.color : COLOR_HALO);
        }
    }
}

void options_legend(const PathOptions *options, MapLegend *legend) {
    if (options->within_max > 0) {
        legend_add(legend, MARK_OUTLINE, COLOR_GOAL, TR("May end here"));
    }
    if (options->avoided.count > 0) {
        legend_add(legend, avoided.stamp.mark, *avoided.stamp.color, TR("Avoided"));
    }
}

// A lesson chooses the rules itself.
static bool shows_reach(const PathOptions *options, const Stage *stage) {
    return options->within_max > 0 && !stage->panels;
}

static void goal_controls(const PathOptions *options, Stage *stage, Rect area) {
    cell_list_row(stage, control_row(&area), &more_goals, TR("Goals"), options->goals.count);
    const Rect sliders = cut_top(&area, SLIDER_HEIGHT);
    // Each pushes the other along.
    setting_slider(stage, rect_column(sliders, 0, 2, 16), &within_max, NULL);
    const double most = setting_value(stage, &within_max);
    if (setting_value(stage, &within_min) > most) {
        stage_set(stage, within_min.name, most);
    }
    setting_slider(stage, rect_column(sliders, 1, 2, 16), &within_min, NULL);
    if (setting_value(stage, &within_min) > most) {
        stage_set(stage, within_max.name, setting_value(stage, &within_min));
    }
    if (shows_reach(options, stage)) {
        cut_top(&area, 6);
        reach_view(stage->ui, &area, stage->document);
    }
}

// The track spans a long way over the map's floor, and its last notch is no limit.
static void limit_slider(const PathOptions *options, Stage *stage, Rect rect) {
    const fr_grid *grid = fr_document_grid(stage->document);
    const double step = fr_cost_value(terrain_floor(stage->document)->cost);
    const double none = step * LIMIT_STEPS_A_SIDE * (fr_grid_width(grid) + fr_grid_height(grid));
    const Words words = cost_words(options->limit);
    const Slider slider = {TR("Cost limit"), 0, none, step, options->limited ? words.text : TR("limit|None"), true};
    double value = options->limited ? fr_cost_value(options->limit) : none;
    if (ui_slider(stage->ui, rect, slider, &value)) {
        stage_set(stage, LIMIT_SETTING, value > none - step / 2 ? -1 : value);
    }
}

static void shape_controls(const PathOptions *options, Stage *stage, Rect area) {
    setting_toggle(stage, cut_top(&area, TOGGLE_ROW), TR("Show the straightest path"), NULL, STRAIGHT_SETTING,
                   options->straight);
    if (smoothing_refusal(stage)) {
        draw_text(stage->ui, area, STYLE_LABEL, smoothing_refusal(stage));
    } else {
        setting_toggle(stage, area, TR("Show the smoothed path"), NULL, SMOOTH_SETTING, options->smooth);
    }
}

float options_height(const PathOptions *options, const Stage *stage, OptionGroup group) {
    const float reach = group == OPTIONS_GOALS && shows_reach(options, stage) ? reach_view_height(stage->document) : 0;
    return group == OPTIONS_SHAPE ? 2 * TOGGLE_ROW : CONTROL_ROW + SLIDER_HEIGHT + reach;
}

void options_controls(const PathOptions *options, Stage *stage, Rect area, OptionGroup group) {
    if (group == OPTIONS_GOALS) {
        goal_controls(options, stage, area);
    } else if (group == OPTIONS_LIMITS) {
        cell_list_row(stage, control_row(&area), &avoided, TR("Cells to avoid"), options->avoided.count);
        limit_slider(options, stage, area);
    } else {
        shape_controls(options, stage, area);
    }
}
