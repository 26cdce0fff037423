#include "scenes/fields/field_job.h"

static fr_search *spare(const FieldJob *field) {
    return field->searches[!field->job.front];
}

static fr_status prepare_spare(FieldJob *field, const fr_grid *grid, fr_cost lowest) {
    field->lowest[!field->job.front] = lowest;
    field->repairs = field->spare_is_copy = false;
    field->revision = fr_grid_revision(grid);
    return spare(field) ? FR_OK : fr_search_create(grid, &field->searches[!field->job.front]);
}

void field_job_begin(FieldJob *field, const fr_grid *grid, fr_field_query query) {
    const fr_status status = prepare_spare(field, grid, 0);
    query.survives_edits = true;
    job_start(&field->job, grid_is_small(grid), status == FR_OK ? fr_field_begin(spare(field), &query) : status);
}

void field_job_begin_flee(FieldJob *field, const FieldJob *threat) {
    const fr_grid *grid = fr_search_grid(field_shown(threat));
    const fr_status status = prepare_spare(field, grid, fr_field_flee_start(threat->highest));
    job_start(&field->job, grid_is_small(grid),
              status == FR_OK ? fr_field_begin_flee(spare(field), field_shown(threat)) : status);
}

// After one repair the spare holds the same field, a few edits behind, and catching up is quicker than copying.
void field_job_begin_repair(FieldJob *field, const fr_search *from) {
    const fr_grid *grid = fr_search_grid(field_shown(field));
    from = from || field->repairs ? from : field_shown(field);
    from = from == field_shown(field) && field->spare_is_copy ? NULL : from;
    fr_status status = prepare_spare(field, grid, 0);
    status = status == FR_OK && from ? fr_search_copy(spare(field), from) : status;
    field->repairs = true;
    job_start(&field->job, grid_is_small(grid), status == FR_OK ? fr_field_begin_repair(spare(field)) : status);
}

bool field_job_ready_spare(FieldJob *field, Ui *ui) {
    if (!field->spare_is_copy && ui_claim_share(ui)) {
        const fr_search *front = field_shown(field);
        field->spare_is_copy =
            prepare_spare(field, fr_search_grid(front), 0) == FR_OK && fr_search_copy(spare(field), front) == FR_OK;
    }
    return field->spare_is_copy;
}

static fr_status survey_rows(void *self, uint64_t rows) {
    FieldJob *field = self;
    FieldSurvey *survey = &field->survey;
    const fr_search *search = field_shown(field);
    const int width = fr_grid_width(fr_search_grid(search));
    for (; survey->row < fr_grid_height(fr_search_grid(search)); survey->row++, rows--) {
        if (rows == 0) {
            return FR_RUNNING;
        }
        for (int x = 0; x < width; x++) {
            const fr_cost value = fr_field_value(search, (fr_point){x, survey->row});
            survey->reached += value != FR_BLOCKED;
            survey->highest = value != FR_BLOCKED && value > survey->highest ? value : survey->highest;
        }
    }
    field->reached = survey->reached;
    field->highest = survey->highest;
    return FR_OK;
}

bool field_job_run(FieldJob *field, Ui *ui) {
    if (!job_run(&field->job, ui, search_slice, spare(field))) {
        return false;
    }
    const fr_search *search = field_shown(field);
    const fr_counts counts = fr_search_counts(search);
    field->swaps++;
    field->survey = (FieldSurvey){.highest = field->lowest[field->job.front]};
    if (grid_is_small(fr_search_grid(search))) {
        survey_rows(field, UINT64_MAX);
        return true;
    }
    // Cells are settled in order of value, near enough for a scale of colours.
    if (!field->repairs) {
        field->reached = counts.expanded;
        field->highest = counts.expanded > 0 ? fr_field_value(search, counts.current) : field->survey.highest;
    }
    if (field->repairs || fr_grid_revision(fr_search_grid(search)) != field->revision) {
        job_start(&field->survey.job, false, FR_OK);
    }
    return true;
}

void field_job_survey(FieldJob *field, Ui *ui) {
    if (job_is_done(&field->job)) {
        job_run(&field->survey.job, ui, survey_rows, field);
    }
}

uint64_t field_job_progress(const FieldJob *field) {
    return fr_search_counts(spare(field)).expanded;
}

void field_job_free(FieldJob *field) {
    fr_search_destroy(field->searches[0]);
    fr_search_destroy(field->searches[1]);
    *field = (FieldJob){0};
}
