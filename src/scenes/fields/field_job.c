#include "scenes/fields/field_job.h"

static fr_search *spare(const FieldJob *field) {
    return field->searches[!field->job.front];
}

static fr_status prepare_spare(FieldJob *field, const fr_grid *grid, fr_cost lowest) {
    field->lowest[!field->job.front] = lowest;
    return spare(field) ? FR_OK : fr_search_create(grid, &field->searches[!field->job.front]);
}

void field_job_begin(FieldJob *field, const fr_grid *grid, const fr_field_query *query) {
    const fr_status status = prepare_spare(field, grid, 0);
    job_start(&field->job, grid_is_small(grid), status == FR_OK ? fr_field_begin(spare(field), query) : status);
}

void field_job_begin_flee(FieldJob *field, const FieldJob *threat) {
    const fr_grid *grid = fr_search_grid(field_shown(threat));
    const fr_status status = prepare_spare(field, grid, fr_field_flee_start(threat->highest));
    job_start(&field->job, grid_is_small(grid),
              status == FR_OK ? fr_field_begin_flee(spare(field), field_shown(threat)) : status);
}

bool field_job_run(FieldJob *field, Ui *ui) {
    if (!job_run(&field->job, ui, search_slice, spare(field))) {
        return false;
    }
    // Cells are settled in order of value, near enough for a scale of colours.
    const fr_counts counts = fr_search_counts(field_shown(field));
    field->highest =
        counts.expanded > 0 ? fr_field_value(field_shown(field), counts.current) : field->lowest[field->job.front];
    field->reached = counts.expanded;
    field->swaps++;
    return true;
}

uint64_t field_job_progress(const FieldJob *field) {
    return fr_search_counts(spare(field)).expanded;
}

void field_job_free(FieldJob *field) {
    fr_search_destroy(field->searches[0]);
    fr_search_destroy(field->searches[1]);
    *field = (FieldJob){0};
}
