// A field as a Job, so that agents keep following the last one while the next is made or repaired.
#ifndef SCENES_FIELDS_FIELD_JOB_H
#define SCENES_FIELDS_FIELD_JOB_H

#include "frontier/field.h"
#include "views/job.h"

// A repair does not tell how far the whole field reaches, so that is counted afterwards, a row at a time.
typedef struct FieldSurvey {
    Job job;
    int row;
    fr_cost highest;
    uint64_t reached;
} FieldSurvey;

// Zeroed at first.
typedef struct FieldJob {
    Job job;
    fr_search *searches[2];
    fr_cost lowest[2], highest; // the values of each search start at its lowest; the front one's end at highest
    uint64_t reached;           // how many cells the front one has a value for
    uint64_t swaps;
    uint64_t revision;  // of the grid, when the work under way began
    bool repairs;       // the work under way, or else the last, is a repair
    bool spare_is_copy; // of the front one
    FieldSurvey survey;
} FieldJob;

// NULL until the first is finished, and after a failure.
static inline const fr_search *field_shown(const FieldJob *field) {
    return field->job.has_result ? field->searches[field->job.front] : NULL;
}

// Whether the field shown is the latest, and highest and reached are its own.
static inline bool field_is_settled(const FieldJob *field) {
    return job_is_done(&field->job) && !job_is_running(&field->survey.job);
}

// Edits that come while it runs are taken in as they come.
void field_job_begin(FieldJob *field, const fr_grid *grid, fr_field_query query);
// threat must have just finished.
void field_job_begin_flee(FieldJob *field, const FieldJob *threat);
// For a job that is done. It repairs a copy of from, a finished field of the same query, or for NULL whatever is
// quickest.
void field_job_begin_repair(FieldJob *field, const fr_search *from);
// For a job that is done, ahead of any edit: makes the copy that its repair would wait for. True once there is one.
bool field_job_ready_spare(FieldJob *field, Ui *ui);
// True in the call that finishes it.
bool field_job_run(FieldJob *field, Ui *ui);
// Counts the field in what is left of the frame's time.
void field_job_survey(FieldJob *field, Ui *ui);
// The cells that the one under way has settled.
uint64_t field_job_progress(const FieldJob *field);
void field_job_free(FieldJob *field);

#endif
