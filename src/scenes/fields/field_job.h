// A field that is computed in slices on a spare search, so that agents keep following the last one meanwhile.
#ifndef SCENES_FIELDS_FIELD_JOB_H
#define SCENES_FIELDS_FIELD_JOB_H

#include "frontier/field.h"
#include "ui/ui.h"

// Zeroed at first.
typedef struct FieldJob {
    const fr_search *shown; // NULL until the first is finished, and after a failure
    fr_cost lowest, highest;
    fr_status status; // FR_RUNNING while a newer one is under way
    fr_search *searches[2];
    fr_cost coming_lowest;
} FieldJob;

void field_job_begin(FieldJob *job, const fr_grid *grid, const fr_field_query *query);
// threat must have just finished.
void field_job_begin_flee(FieldJob *job, const FieldJob *threat);
// True in the call that finishes it. A small map's field is never sliced.
bool field_job_work(FieldJob *job, Ui *ui);
// The cells that the one under way has settled.
uint64_t field_job_progress(const FieldJob *job);
// Shows nothing, and drops the one under way.
void field_job_clear(FieldJob *job);
void field_job_free(FieldJob *job);

bool field_is_small(const fr_grid *grid);

#endif
