// What the fields show, in a sentence, and for one cell.
#include "scenes/fields/fields.h"

#include "scenes/common/cell_panel.h"
#include "views/words.h"

static const char *say_danger(const Fields *fields) {
    const DenRoute best = fields_den_route(fields, 0);
    const DenRoute direct = fields_den_route(fields, 1);
    if (best.walk == FR_BLOCKED) {
        return TR("No path leads from the den to a source. Drag the den somewhere else.");
    }
    if (fields->danger.tower_count == 0) {
        return TR("There is no danger yet. Choose the Tower brush, and click near the path.");
    }
    if (best.walk == direct.walk) {
        return TR("The short way is the cheapest: {1} to walk + {2} for danger = {3}.", cost_words(best.walk),
                  cost_words(best.danger), cost_words(best.walk + best.danger));
    }
    return SENTENCES(TR("Detour: {1} to walk + {2} for danger = {3}.", cost_words(best.walk), cost_words(best.danger),
                        cost_words(best.walk + best.danger)),
                     TR("Short way: {1} + {2} = {3}.", cost_words(direct.walk), cost_words(direct.danger),
                        cost_words(direct.walk + direct.danger)));
}

static size_t count_cut_off(const Fields *fields) {
    const fr_search *field = field_shown(&fields->jobs[0]);
    size_t count = 0;
    for (size_t i = 0; field && i < fields->crowd.count; i++) {
        count += fr_field_value(field, fields->crowd.cells[i]) == FR_BLOCKED;
    }
    return count;
}

static const char *say_crowd(const Fields *fields) {
    const Crowd *crowd = &fields->crowd;
    if (crowd->status != FR_OK) {
        return crowd->status == FR_LARGE_CROWD
                   ? TR("This unit is too large for a crowd, whose agents cover one cell each.")
                   : failure_text(crowd->status);
    }
    if (crowd->moved == 0 && count_cut_off(fields) > 0) {
        return TRN(count_cut_off(fields), "The crowd is at rest, with {1} agent cut off.",
                   "The crowd is at rest, with {1} agents cut off.");
    }
    if (crowd->moved == 0) {
        return TRN(crowd->count, "{1} agent is at rest, up to {2} from a source.",
                   "{1} agents are at rest, up to {2} from a source.", cost_words(fields_crowd_extent(fields)));
    }
    return crowd->count < (size_t)fields->settings.agents
               ? TRN(crowd->count, "There is room for {1} agent.", "There is room for {1} agents.")
               : TRN(crowd->count, "It steers {1} agent.", "It steers {1} agents.");
}

static const char *say_work(const Fields *fields) {
    const TouchedCells *touched = fields_touched(fields, 0);
    const uint64_t reached = fields->jobs[0].reached;
    return touched ? TRN(touched->count, "The repair touched {1} cell, against {2} for a new search.",
                         "The repair touched {1} cells, against {2} for a new search.", reached)
                   : TRN(reached, "One search gave a value to {1} cell.", "One search gave a value to {1} cells.");
}

static const char *say_fields(const Fields *fields) {
    const char *made = say_work(fields);
    const uint64_t agents = flock_count_placed(&fields->flocks[0]);
    switch (fields->settings.mode) {
    case FIELDS_CHASE:
        return SENTENCES(made, TRN(agents, "{1} monster follows the values down to the player.",
                                   "{1} monsters follow the values down to the player."));
    case FIELDS_FLEE:
        return SENTENCES(
            TR("Climbing ends at a cost of {1} from the player.", cost_words(fields_refuge_cost(fields, 0))),
            fields->settings.flee_field
                ? TR("The flee field leads to a cost of {1}.", cost_words(fields_refuge_cost(fields, 1)))
                : NULL);
    case FIELDS_CROWD:
        return SENTENCES(made, say_crowd(fields));
    case FIELDS_DANGER:
        return say_danger(fields);
    default:
        return SENTENCES(made, fields->settings.direction == FR_FIELD_TO
                                   ? TR("Each value is the cost to the nearest source.")
                                   : TR("Each value is the cost from the nearest source."));
    }
}

const char *fields_narration(Fields *fields, const Stage *stage) {
    for (int i = 0; i <= (fields->settings.flee_field || fields->settings.mode == FIELDS_DANGER); i++) {
        if (job_failure(&fields->jobs[i].job) != FR_OK) {
            return failure_text(job_failure(&fields->jobs[i].job));
        }
        if (!field_shown(&fields->jobs[i])) {
            return TR("The field is spreading.");
        }
    }
    if (fr_grid_cost(stage->grid, stage_profile(stage), fields->markers.start) == FR_BLOCKED) {
        return TR("The player is on a blocked cell, which cannot be a source. Drag it to an open one.");
    }
    return fields->rewound ? fields_step_narration(fields, stage) : say_fields(fields);
}

// A value is a neighbour's plus a step, unless the cell kept the value that it started with.
static const char *origin_of_value(const Fields *fields, fr_point cell, int side) {
    const fr_search *field = fields_on_screen(fields, side);
    const fr_cell seen = fr_search_cell(field, cell);
    // Where neighbours tie, the one that agents take.
    const bool flows = (side || fields->settings.direction == FR_FIELD_TO) && !fields_is_building(fields, side);
    const fr_point via = flows ? fr_field_flow(field, cell) : seen.parent;
    const fr_cost before = fr_field_value(field, via);
    if (!same_cell(via, cell)) {
        return TR("{1} at {2} + {3} = {4}", cost_words(before), via, cost_words(seen.cost - before),
                  cost_words(seen.cost));
    }
    return side ? TR("{1}: not lowered", cost_words(seen.cost)) : TR("{1}: a source", cost_words(seen.cost));
}

static void explain_layer(const Fields *fields, Ui *ui, Rect *area, fr_point cell, int side) {
    const fr_cost threat =
        field_shown(&fields->jobs[0]) ? fr_field_value(field_shown(&fields->jobs[0]), cell) : FR_BLOCKED;
    if (side && threat != FR_BLOCKED) {
        ui_fact(ui, area, TR("Started at"), "%s × %s = %s", cost_words(FR_FLEE_FACTOR).text, cost_words(threat).text,
                cost_words(fr_field_flee_start(threat)).text);
    } else if (fields->settings.mode == FIELDS_DANGER) {
        ui_fact(ui, area, TR("Danger"), "%s",
                TR("{1} more to enter", cost_words(danger_layer_at(&fields->danger, cell))));
    }
}

void fields_inspector(const Fields *fields, Stage *stage, Rect *column, int side) {
    Ui *ui = stage->ui;
    const fr_search *field = fields_on_screen(fields, side);
    Rect area;
    if (!cell_panel(stage, column, FIELDS_INSPECTOR_HEIGHT,
                    TR("Point at a cell to see how it got its value, and the next step from there."), NOTE_COST,
                    &area) ||
        !field) {
        return;
    }
    const fr_point cell = stage->map->inspected;
    if (fr_field_value(field, cell) == FR_BLOCKED) {
        const bool blocked = fr_grid_cost(stage->grid, stage_profile(stage), cell) == FR_BLOCKED;
        ui_fact(ui, &area, TR("Value"), "%s", blocked ? TR("none: it is blocked") : TR("none: not reached"));
        return;
    }
    ui_fact(ui, &area, TR("Value"), "%s", origin_of_value(fields, cell, side));
    explain_layer(fields, ui, &area, cell, side);
    if (fields_is_building(fields, side)) {
        return;
    }
    const bool climbs = fields->settings.mode == FIELDS_FLEE && side == 0;
    const fr_point next = fields_next_cell(fields, side, cell);
    // A field from its sources may have come by a one-way step.
    const bool is_bottom = same_cell(fr_search_cell(field, cell).parent, cell);
    const char *stays = climbs      ? TR("none: this is a top")
                        : is_bottom ? TR("none: this is the bottom")
                                    : TR("none: no way back");
    const char *goes = climbs ? TR("up to {1}", next) : TR("down to {1}", next);
    ui_fact(ui, &area, TR("agent|Next step"), "%s", same_cell(next, cell) ? stays : goes);
}
