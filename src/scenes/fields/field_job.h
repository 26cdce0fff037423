// A field as a Job, so that agents keep following the last one while the next is made.
#ifndef SCENES_FIELDS_FIELD_JOB_H
#define SCENES_FIELDS_FIELD_JOB_H

#include "frontier/field.h"
#include "views/job.h"

// Zeroed at first.
typedef struct FieldJob {
    Job job;
    fr_search *searches[2];
    fr_cost lowest[2], highest; // the values of each search start at its lowest; the front one's end at highest
    uint64_t reached;           // how many cells the front one has a value for
    uint64_t swaps;
} FieldJob;

// NULL until the first is finished, and after a failure.
static inline const fr_search *field_shown(const FieldJob *field) {
    return field->job.has_result ? field->searches[field->job.front] : NULL;
}

void field_job_begin(FieldJob *field, const fr_grid *grid, const fr_field_query *query);
// threat must have just finished.
void field_job_begin_flee(FieldJob *field, const FieldJob *threat);
// True in the call that finishes it.
bool field_job_run(FieldJob *field, Ui *ui);
// The cells that the one under way has settled.
uint64_t field_job_progress(const FieldJob *field);
void field_job_free(FieldJob *field);

#endif
