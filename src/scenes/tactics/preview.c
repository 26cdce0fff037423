#include "scenes/tactics/preview.h"

#include "views/words.h"

#define PREVIEW_SETTING "tactics.plans"

static void drop_plan(Preview *preview) {
    turn_plan_free(&preview->plan);
    explored_map_free(&preview->explored);
}

void preview_free(Preview *preview) {
    aim_free(&preview->aim);
    drop_plan(preview);
    preview->kind = PREVIEW_NONE;
}

static bool previews_are_on(const Stage *stage) {
    return stage_choice(stage, PREVIEW_SETTING, true, 2);
}

void preview_toggle(Stage *stage, Rect row) {
    setting_toggle(stage, row, TR("Plans and where to stand"), NULL, PREVIEW_SETTING, previews_are_on(stage));
}

static PreviewKind unfinished(Preview *preview, const Job *job) {
    preview->failure = job_failure(job);
    return preview->failure == FR_OK ? PREVIEW_NONE : PREVIEW_FAILED;
}

static PreviewKind update_plan(Preview *preview, const Stage *stage, const PreviewQuery *query, const fr_unit *enemy) {
    TurnPlan *plan = &preview->plan;
    const fr_point cell = enemy ? enemy->at : query->report->cell;
    if (query->mover->unit.type->move == 0) {
        return PREVIEW_NONE;
    }
    if (query->visible && !preview->explored.grid) {
        // A stroke would copy the map again in every frame.
        if (stage->map->gesture.held && !grid_is_small(stage->grid)) {
            return PREVIEW_NONE;
        }
        drop_plan(preview);
        preview->failure =
            explored_map_make(&preview->explored, stage, query->mover, query->visible, query->remembered);
        if (preview->failure != FR_OK) {
            drop_plan(preview);
            return PREVIEW_FAILED;
        }
    }
    if (job_key_changed(&plan->job, HASH_OF(cell.x, cell.y))) {
        turn_plan_begin(plan, stage, query->mover, cell, enemy, query->visible ? &preview->explored : NULL);
    }
    turn_plan_run(plan, stage->ui);
    if (!job_is_done(&plan->job)) {
        return job_is_running(&plan->job) ? PREVIEW_PLANNING : unfinished(preview, &plan->job);
    }
    if (plan->path.outcome == FR_TOO_FAR) {
        return PREVIEW_GAVE_UP;
    }
    if (plan->path.outcome != FR_FOUND) {
        return enemy ? PREVIEW_NONE : PREVIEW_NO_PLAN;
    }
    if (plan->path.turns == 0) {
        return PREVIEW_NONE;
    }
    return enemy ? PREVIEW_APPROACH : PREVIEW_PLAN;
}

static PreviewKind update_aim(Preview *preview, const Stage *stage, const PreviewQuery *query) {
    Aim *aim = &preview->aim;
    const fr_unit *enemy = query->report->standing;
    if (job_key_changed(&aim->job, HASH_OF(enemy->at.x, enemy->at.y))) {
        aim_begin(aim, stage, query->mover, enemy);
    }
    aim_run(aim, stage->ui);
    if (!job_is_done(&aim->job)) {
        return unfinished(preview, &aim->job);
    }
    return aim->count > 0 ? PREVIEW_AIM : update_plan(preview, stage, query, enemy);
}

void preview_update(Preview *preview, const Stage *stage, const PreviewQuery *query) {
    // A key can come back, though the board under an unfinished job has changed and changed again.
    if (query->key != preview->key) {
        preview->key = query->key;
        preview->aim.job = preview->plan.job = (Job){0};
        if (preview->explored.grid) {
            drop_plan(preview);
        }
    }
    const MoveOutcome outcome = query->report && previews_are_on(stage) ? query->report->outcome : MOVE_NONE;
    if (outcome == MOVE_ENEMY && query->can_fire) {
        preview->kind = update_aim(preview, stage, query);
    } else if (outcome == MOVE_SHORT || outcome == MOVE_FAR || outcome == MOVE_LATER ||
               (outcome == MOVE_CUT_OFF && query->mover->zone_of_control)) {
        preview->kind = update_plan(preview, stage, query, NULL);
    } else {
        preview->kind = PREVIEW_NONE;
    }
}

size_t preview_turns(const Preview *preview) {
    return preview->kind == PREVIEW_PLAN || preview->kind == PREVIEW_APPROACH ? preview->plan.path.turns : 0;
}

bool preview_fires_from(const Preview *preview, fr_point cell) {
    return preview->kind == PREVIEW_AIM && fr_zone_has(&preview->aim.cells.zone, cell);
}

void preview_draw(const Preview *preview, const Stage *stage) {
    if (preview->kind == PREVIEW_AIM) {
        aim_draw(&preview->aim, stage);
    } else if (preview_turns(preview) > 0) {
        turn_plan_draw(&preview->plan, stage);
    }
}

// NULL if there is nothing to add.
static const char *plan_sentence(const Preview *preview) {
    const size_t turns = preview_turns(preview);
    switch (preview->kind) {
    case PREVIEW_PLAN:
        return TRN(turns, "It takes {1} turn.", "It takes {1} turns.");
    case PREVIEW_APPROACH:
        return TRN(turns, "It needs {1} turn to get into position.", "It needs {1} turns to get into position.");
    case PREVIEW_NO_PLAN:
        return TR("No number of turns would reach it.");
    case PREVIEW_PLANNING:
        return TR("Planning the turns…");
    case PREVIEW_GAVE_UP:
        return TR("The search for a plan stopped after {1} steps.", (size_t)MOST_PLAN_EXPANSIONS);
    case PREVIEW_FAILED:
        return failure_text(preview->failure);
    default:
        return NULL;
    }
}

const char *enemy_sentences(const Preview *preview, const char *unit, const char *enemy, bool can_hit) {
    // Whether it can hit may be the very thing that failed.
    if (preview->kind == PREVIEW_FAILED) {
        return plan_sentence(preview);
    }
    if (preview->kind == PREVIEW_AIM) {
        const size_t count = preview->aim.count;
        return capitalized(unit_size(&preview->aim.unit) > 1
                               ? TRN(count, "{2} can hit {3} this turn, from {1} position on the green cells.",
                                     "{2} can hit {3} this turn, from {1} positions on the green cells.", unit, enemy)
                               : TRN(count, "{2} can hit {3} this turn, from {1} green cell.",
                                     "{2} can hit {3} this turn, from {1} green cells.", unit, enemy));
    }
    return SENTENCES(capitalized(can_hit ? TR("{1} can hit {2} this turn.", unit, enemy)
                                         : TR("{1} cannot hit {2} this turn.", unit, enemy)),
                     plan_sentence(preview));
}

const char *cell_sentences(const Preview *preview, const MoveReport *report) {
    if (report->outcome == MOVE_CUT_OFF && preview->kind == PREVIEW_PLAN) {
        return SENTENCES(TR("A zone of control ends the move before {1}.", report->cell), plan_sentence(preview));
    }
    if (report->outcome == MOVE_SHORT && preview->kind == PREVIEW_NO_PLAN) {
        return TR("No number of turns would reach {1}: every way has a stretch that costs more than a whole turn.",
                  report->cell);
    }
    if (report->outcome == MOVE_LATER && preview->kind == PREVIEW_NO_PLAN) {
        return TR("No number of turns would reach {1} over explored ground.", report->cell);
    }
    // The plan on the map is then not the path that the report has priced.
    if (report->outcome == MOVE_SHORT && preview->kind == PREVIEW_PLAN && preview->plan.path.cost > report->cost) {
        return SENTENCES(TR("The cheapest way to {1} costs {2}, but the quickest costs {3}.", report->cell,
                            cost_words(report->cost), cost_words(preview->plan.path.cost)),
                         plan_sentence(preview));
    }
    const bool is_said = report->outcome == MOVE_CUT_OFF && preview->kind == PREVIEW_NO_PLAN;
    return SENTENCES(move_report_sentence(report), is_said ? NULL : plan_sentence(preview));
}

void preview_facts(const Preview *preview, const MoveReport *report, const Stage *stage, Rect *area, MapTest explored,
                   const void *context) {
    Ui *ui = stage->ui;
    if (preview->kind == PREVIEW_AIM) {
        const fr_path *route = &preview->aim.route;
        ui_fact(ui, area, TR("Places to fire from"), "%s", count_words(preview->aim.count).text);
        ui_fact(ui, area, TR("The cheapest"), "%s",
                TR("{1}, for {2}", route->cells[route->length - 1], cost_words(route->cost)));
        return;
    }
    if (preview_turns(preview) == 0 || report->outcome == MOVE_SHORT) {
        move_report_facts(report, stage, area, explored, context);
    }
    if (preview_turns(preview) > 0) {
        ui_fact(ui, area, preview->kind == PREVIEW_PLAN ? TR("Turns") : TR("Turns to get into position"), "%s",
                count_words(preview_turns(preview)).text);
        ui_fact(ui, area, TR("Points left in the last turn"), "%s", cost_words(preview->plan.path.left).text);
    }
}
