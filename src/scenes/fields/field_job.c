#include "scenes/fields/field_job.h"

enum { UNSLICED_CELLS = 128 * 128, SLICE = 4096 };

bool field_is_small(const fr_grid *grid) {
    return fr_grid_width(grid) * fr_grid_height(grid) <= UNSLICED_CELLS;
}

static int spare_index(const FieldJob *job) {
    return job->shown && job->shown == job->searches[0];
}

static fr_status make_spare(FieldJob *job, const fr_grid *grid) {
    fr_search **spare = &job->searches[spare_index(job)];
    return *spare ? FR_OK : fr_search_create(grid, spare);
}

static void note_beginning(FieldJob *job, fr_status status, fr_cost lowest) {
    job->status = status == FR_OK ? FR_RUNNING : status;
    job->shown = status == FR_OK ? job->shown : NULL;
    job->coming_lowest = lowest;
}

void field_job_begin(FieldJob *job, const fr_grid *grid, const fr_field_query *query) {
    const fr_status status = make_spare(job, grid);
    note_beginning(job, status == FR_OK ? fr_field_begin(job->searches[spare_index(job)], query) : status, 0);
}

void field_job_begin_flee(FieldJob *job, const FieldJob *threat) {
    const fr_status status = make_spare(job, fr_search_grid(threat->shown));
    note_beginning(job, status == FR_OK ? fr_field_begin_flee(job->searches[spare_index(job)], threat->shown) : status,
                   -threat->highest - threat->highest / 5);
}

bool field_job_work(FieldJob *job, Ui *ui) {
    fr_search *spare = job->searches[spare_index(job)];
    if (job->status != FR_RUNNING) {
        return false;
    }
    do {
        job->status = fr_search_advance(spare, SLICE);
    } while (job->status == FR_RUNNING && (field_is_small(fr_search_grid(spare)) || !ui_out_of_time(ui)));
    if (job->status != FR_OK) {
        job->shown = job->status == FR_RUNNING ? job->shown : NULL;
        return false;
    }
    // Cells are settled in order of value, near enough for a scale of colours.
    const fr_counts counts = fr_search_counts(spare);
    job->shown = spare;
    job->lowest = job->coming_lowest;
    job->highest = counts.expanded > 0 ? fr_field_value(spare, counts.current) : job->lowest;
    return true;
}

uint64_t field_job_progress(const FieldJob *job) {
    return job->status == FR_RUNNING ? fr_search_counts(job->searches[spare_index(job)]).expanded : 0;
}

void field_job_clear(FieldJob *job) {
    job->shown = NULL;
    job->status = FR_OK;
}

void field_job_free(FieldJob *job) {
    fr_search_destroy(job->searches[0]);
    fr_search_destroy(job->searches[1]);
    *job = (FieldJob){0};
}
