// A field on the map: its heat, numbers and arrows, the routes down it, and the agents.
#include "scenes/fields/fields.h"

#include "views/map_draw.h"
#include "views/words.h"

#include <math.h>

#define ARROW_SPACING 16.0F
#define GAPLESS_CELL 5.0F
// A repair may be behind the brush for this long before the map is dimmed to say so.
#define PATIENCE_SECONDS 0.5

enum { LONGEST_ROUTE = 8192, SHADES = 256 };

typedef struct HeatMap {
    const fr_search *field;
    const DangerLayer *danger;   // or NULL
    const TouchedCells *touched; // or NULL
    fr_cost lowest;
    float shades_a_cost;
    Color shades[2][SHADES]; // of any cell, and of a repaired one: mixed once a frame, instead of once a cell
} HeatMap;

static HeatMap heat_map_of(const Fields *fields, const MapView *view, int side) {
    const FieldJob *field = &fields->jobs[side];
    HeatMap heat_map = {.field = fields_on_screen(fields, side),
                        .danger = fields->settings.mode == FIELDS_DANGER ? &fields->danger : NULL,
                        .touched = fields_touched(fields, side),
                        .lowest = field->lowest[field->job.front],
                        .shades_a_cost =
                            SHADES / (greater((float)(field->highest - field->lowest[field->job.front]), 0) + 1)};
    // Where the point is the crowd or the danger, the field stays in the background.
    const bool is_faint = fields->settings.mode >= FIELDS_CROWD && !fields->rewound;
    // On small cells a repair has no outline to speak of.
    const float repair_share = view->cell < DETAIL_CELL ? 0.45F : 0.2F;
    for (int i = 0; i < SHADES; i++) {
        const Color heat = color_heat((float)i / (SHADES - 1));
        heat_map.shades[0][i] = faded(heat, is_faint ? 0.35F : 0.7F);
        heat_map.shades[1][i] = faded(color_between(heat, COLOR_GOOD, repair_share), is_faint ? 0.45F : 0.7F);
    }
    return heat_map;
}

static Color heat_tint(const void *context, fr_point cell) {
    const HeatMap *heat_map = context;
    const fr_cost value = fr_field_value(heat_map->field, cell);
    if (value == FR_BLOCKED) {
        return COLOR_NONE;
    }
    const int shade = (int)clamped((float)(value - heat_map->lowest) * heat_map->shades_a_cost, 0, SHADES - 1);
    const Color heat = heat_map->shades[heat_map->touched && is_touched(heat_map->touched, cell)][shade];
    const fr_cost danger = heat_map->danger ? danger_layer_at(heat_map->danger, cell) : 0;
    if (danger == 0) {
        return heat;
    }
    return faded(color_between(heat, COLOR_ATTACK, lesser(0.4F + (float)fr_cost_value(danger) / 12, 1)), 0.7F);
}

static bool is_dangerous(const void *danger, fr_point cell) {
    return danger_layer_at(danger, cell) > 0;
}

static bool is_repaired(const void *touched, fr_point cell) {
    return is_touched(touched, cell);
}

// On small cells, only some get an arrow.
static void draw_arrows(Ui *ui, const MapView *view, const Fields *fields, int side) {
    const fr_grid *grid = fr_search_grid(field_shown(&fields->jobs[side]));
    const int stride = (int)ceilf(ARROW_SPACING / view->cell);
    const bool numbered = fields->settings.numbers && view->cell >= LABEL_CELL;
    const float size = lesser(view->cell * (float)stride, 40) * (numbered ? 0.16F : 0.28F);
    for (int y = view->first.y / stride * stride; y <= view->last.y; y += stride) {
        for (int x = view->first.x / stride * stride; x <= view->last.x; x += stride) {
            const fr_point cell = {x, y};
            const fr_point next = fields_next_cell(fields, side, cell);
            if (same_cell(next, cell)) {
                continue;
            }
            const Vec direction = step_direction(view, cell, next);
            const Vec way = {direction.x * size, direction.y * size};
            // Beside a number, it stands on the way to the next cell.
            const Vec at = numbered ? step_exit(view, grid, cell, next) : map_cell_centre(view, cell);
            const Vec tail = {at.x - way.x, at.y - way.y};
            draw_arrow(ui, tail, (Vec){at.x + way.x, at.y + way.y}, greater(1, size / 6), size * 0.7F, COLOR_SOFT);
        }
    }
}

static void draw_numbers(Ui *ui, const MapView *view, const fr_search *field) {
    FOR_VISIBLE_CELLS(view, cell) {
        const fr_cost value = fr_field_value(field, cell);
        // Tenths of a long negative number would not fit a small cell.
        const bool whole = view->cell < 44 && value <= -10 * FR_COST_ONE;
        const bool queued = fr_search_cell(field, cell).state == FR_QUEUED;
        if (value != FR_BLOCKED) {
            map_label(view, ui, cell, queued ? COLOR_QUEUED : COLOR_TEXT,
                      cost_label(whole ? (value - FR_COST_ONE / 2) / FR_COST_ONE * FR_COST_ONE : value).text);
        }
    }
}

static void draw_route(Ui *ui, const MapView *view, const Fields *fields, int side, fr_point from, Color color) {
    fr_point cells[LONGEST_ROUTE];
    size_t length = 0;
    for (fr_point cell = from; length < LONGEST_ROUTE && (length == 0 || !same_cell(cell, cells[length - 1]));
         cell = fields_next_cell(fields, side, cell)) {
        cells[length++] = cell;
    }
    map_path(view, ui, cells, length, color);
}

static void draw_routes(const Fields *fields, Ui *ui, const MapView *view, int side) {
    if (fields->settings.mode == FIELDS_DANGER && field_shown(&fields->jobs[1])) {
        draw_route(ui, view, fields, 1, fields->markers.goal, COLOR_ACCENT);
    }
    if (fields_has_den(fields->settings.mode)) {
        draw_route(ui, view, fields, side, fields->markers.goal, COLOR_PATH);
    }
    // Downhill on a field from the sources is not the way that its values were walked.
    if (view->hovering && !view->gesture.held &&
        (fields->settings.direction == FR_FIELD_TO || fields->settings.mode == FIELDS_FLEE)) {
        draw_route(ui, view, fields, side, view->hover, faded(COLOR_STRONG, 0.8F));
    }
}

static void draw_monster(Ui *ui, Vec at, float size) {
    for (int layer = 0; layer < 2; layer++) {
        const float half = layer ? size : size + 2.5F;
        draw_triangle(ui, (Vec){at.x, at.y - half * 1.1F}, (Vec){at.x - half, at.y + half * 0.7F},
                      (Vec){at.x + half, at.y + half * 0.7F}, layer ? COLOR_AGENT : COLOR_HALO);
    }
}

// Where cells show numbers, monsters keep to the corners. Those that share a den each have a place of their own.
static Vec place_in_cell(const Agent *agent, size_t index, const FieldsSettings *settings) {
    const bool shares = fields_has_den(settings->mode);
    if (settings->numbers) {
        return (Vec){shares && index & 1 ? -0.3F : 0.3F, shares && index & 2 ? 0.33F : -0.3F};
    }
    return shares ? (Vec){agent->offset.x / 2, agent->offset.y / 2} : (Vec){0, 0};
}

static void draw_monsters(const Fields *fields, int side, Ui *ui, const MapView *view, const fr_grid *grid) {
    const Flock *flock = &fields->flocks[side];
    const float size = greater(3.5F, view->cell * (fields->settings.numbers ? 0.16F : 0.22F));
    // The square in which they scatter must fit inside a cell.
    const float room = view->cell * (has_hexagons(grid) ? 0.8F : 1);
    for (size_t i = 0; i < flock->count; i++) {
        const Agent *agent = &flock->agents[i];
        const Vec place = step_point(view, grid, agent->cell, agent->next, agent->stride);
        const Vec aside = place_in_cell(agent, i, &fields->settings);
        const Vec at = {place.x + aside.x * room, place.y + aside.y * room};
        if (agent->placed && rect_holds(view->area, at)) {
            draw_monster(ui, at, size);
        }
    }
}

// On tiny cells the gaps between agents would shimmer, so there shades tell them apart instead.
static void draw_crowd(const Crowd *crowd, Ui *ui, const MapView *view, const fr_grid *grid) {
    const bool is_solid = view->cell < GAPLESS_CELL;
    const float size = is_solid ? greater(2, ceilf(view->cell)) : floorf(view->cell * 0.7F);
    const Rect shown = rect_inset(view->area, -size, -size);
    for (size_t i = 0; i < crowd->count; i++) {
        const Vec at = step_point(view, grid, crowd->before[i], crowd->cells[i], crowd->stride);
        if (!rect_holds(shown, at)) {
            continue;
        }
        const Color color = color_between(COLOR_AGENT, COLOR_BACKGROUND, is_solid ? 0.08F * (float)(2 + i % 4) : 0);
        if (view->cell < DETAIL_CELL) {
            draw_box(ui, rect_around(at, size, size), 0, color);
        } else {
            draw_disc(ui, at, size / 2, color);
        }
    }
}

static void draw_building(Fields *fields, const Stage *stage, const MapView *view) {
    // In a flee field every cell is queued.
    if (fields_replayed_side(fields) == 0 && view->cell >= DETAIL_CELL) {
        FOR_VISIBLE_CELLS(view, cell) {
            if (fr_search_cell(fields->replay.shown, cell).state == FR_QUEUED) {
                map_frame(view, stage->ui, cell, 1.5F, COLOR_QUEUED);
            }
        }
    }
    const fr_counts counts = fr_search_counts(fields->replay.shown);
    if (counts.expanded > 0) {
        map_frame(view, stage->ui, counts.current, 2.5F, COLOR_STRONG);
    }
    const SearchView search = fields_search_view(fields, stage);
    fr_point named;
    if (search_narrated_cell(&search, &named)) {
        map_name_cell(view, named);
    }
}

void fields_draw(Fields *fields, Stage *stage, MapView *view, int side) {
    Ui *ui = stage->ui;
    const FieldsSettings *settings = &fields->settings;
    const FieldJob *field = &fields->jobs[side];
    const HeatMap heat_map = heat_map_of(fields, view, side);
    if (!map_begin(view, ui, stage->document, field_shown(field) ? heat_tint : NULL, &heat_map)) {
        return;
    }
    if (field_shown(field)) {
        if (heat_map.danger) {
            map_outline(view, ui, is_dangerous, heat_map.danger, COLOR_ATTACK);
        }
        if (heat_map.touched) {
            map_outline(view, ui, is_repaired, heat_map.touched, COLOR_GOOD);
        }
        if (fields_is_building(fields, side)) {
            draw_building(fields, stage, view);
        }
        if (settings->arrows && !fields_is_building(fields, side)) {
            draw_arrows(ui, view, fields, side);
        }
        if (!fields->rewound) {
            draw_routes(fields, ui, view, side);
        }
        if (settings->numbers && view->cell >= DETAIL_CELL) {
            draw_numbers(ui, view, heat_map.field);
        }
        draw_monsters(fields, side, ui, view, stage->grid);
        draw_crowd(&fields->crowd, ui, view, stage->grid);
    }
    fields_draw_tokens(fields, stage, view);
    if (job_is_running(&field->job) && (!field->repairs || ui->now > fields->current_at + PATIENCE_SECONDS)) {
        const char *text = TRN(field_job_progress(field), "Spreading… {1} cell", "Spreading… {1} cells");
        map_busy(view, ui, text, (float)field_job_progress(field) / ((float)view->width * (float)view->height));
    } else if (fields->rewound && side == fields_replayed_side(fields)) {
        search_draw_busy(&fields->replay, ui, view);
    }
    brush_preview(stage->brush, ui, view);
    map_end(view, ui);
}

static void draw_monster_mark(Ui *ui, Rect rect) {
    draw_monster(ui, rect_centre(rect), rect.h / 2);
}

static void add_agents(MapLegend *legend, const Fields *fields) {
    const FieldsMode mode = fields->settings.mode;
    if (mode == FIELDS_CROWD) {
        legend_add(legend, MARK_DISC, COLOR_AGENT, TR("Agent"));
    } else if (mode != FIELDS_HEAT) {
        legend_add_item(legend, (LegendItem){.label = TR("Monster"), .draw = draw_monster_mark});
    }
    if (fields_has_den(mode)) {
        legend_add(legend, MARK_LINE, COLOR_PATH, TR("Path"));
    }
    if (mode == FIELDS_DANGER) {
        legend_add(legend, MARK_LINE, COLOR_ACCENT, TR("Short way"));
    }
    if (fields->settings.arrows) {
        legend_add(legend, MARK_ARROW, COLOR_SOFT, TR("agent|Next step"));
    }
}

void fields_legend(const Fields *fields, Ui *ui, StageLayout *layout) {
    MapLegend legend = {0};
    const FieldsMode mode = fields->settings.mode;
    if (mode != FIELDS_DANGER || fields->rewound) {
        legend_add(&legend, MARK_HEAT, COLOR_NONE, TR("Low to high"));
    }
    if (mode == FIELDS_DANGER) {
        legend_add(&legend, MARK_OUTLINE, COLOR_ATTACK, TR("Danger"));
    }
    if (fields->rewound) {
        legend_add(&legend, MARK_OUTLINE, COLOR_STRONG, TR("Just popped"));
        legend_add(&legend, fields_replayed_side(fields) ? MARK_DISC : MARK_OUTLINE, COLOR_QUEUED, TR("Queued"));
    } else {
        add_agents(&legend, fields);
    }
    if (fields_touched(fields, 0)) {
        legend_add(&legend, MARK_OUTLINE, COLOR_GOOD, TR("Repaired"));
    }
    legend_draw(&legend, ui, layout);
}
