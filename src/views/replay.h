// Holds a search at whatever moment a timeline names.
//
// There is no log. A new query is first run to its end, to learn its length and leave a few checkpoints. Going back is
// then running untraced from a checkpoint to the step before, and tracing one step. Both happen on a spare search, in
// slices, so that the one on show stays whole meanwhile.
#ifndef VIEWS_REPLAY_H
#define VIEWS_REPLAY_H

#include "views/job.h"
#include "views/timeline.h"

enum { REPLAY_CHECKPOINTS = 7, REPLAY_QUERY_SIZE = 256 };

typedef fr_status (*ReplayBegin)(fr_search *search, const void *query);

typedef struct ReplayRequest {
    uint64_t key; // changes whenever the query does; the grid's own edits are noticed anyway
    ReplayBegin begin;
    const void *query; // copied, but what it points to must last until the key changes
    size_t size;
    bool slow; // a teaching queue: sliced even on a small map
} ReplayRequest;

// The end of the run.
typedef struct ReplayResult {
    fr_counts counts;
    fr_outcome outcome; // this and the next two are for path queries
    fr_cost cost;
    size_t length;
    fr_cost dearest; // the highest cost of a settled cell
} ReplayResult;

typedef struct Replay {
    // For views.
    fr_search *shown; // NULL until the first run is ready, and after a failure
    Moment moment;
    ReplayResult result;
    fr_status status;  // why there is nothing to show
    bool outdated;     // shown belongs to an earlier query
    uint64_t progress; // expansions of the run being prepared

    const fr_grid *grid;
    ReplayRequest request;
    _Alignas(max_align_t) unsigned char query[REPLAY_QUERY_SIZE];
    Job measuring, seeking;
    fr_search *searches[2]; // the buffers of seeking; measuring borrows the spare one
    fr_search *advancing;   // toward seek_step
    uint64_t expanded, seek_step;
    fr_cost dearest;
    fr_search *checkpoints[REPLAY_CHECKPOINTS];
    int checkpoint_count, checkpoint_limit;
    uint64_t checkpoint_gap;
    uint32_t *settled_at; // for each cell, offset by epoch so that it need not be cleared
    uint32_t epoch, high_water;
    fr_event *events;
    size_t event_capacity;
} Replay;

// Frees everything, and takes a new grid or NULL. A zeroed Replay is valid.
void replay_attach(Replay *replay, const fr_grid *grid);
// Call one of these two every frame. It starts over only if something changed, and is then true.
bool replay_request(Replay *replay, ReplayRequest request);
bool replay_request_path(Replay *replay, const fr_query *query);
// The query of the last request, if that was for a path; otherwise one of zeros.
const fr_query *replay_path_query(const Replay *replay);
// A hash of all that the window's path queries set.
uint64_t path_query_key(const fr_query *query);
// Once a frame: does a slice of work, and moves the timeline and the search.
void replay_update(Replay *replay, Timeline *timeline, Ui *ui);

// The two halves of replay_update, for several searches on one clock. True when the run is ready.
bool replay_prepare(Replay *replay, Ui *ui);
// step is cut to the run's length.
void replay_seek(Replay *replay, Ui *ui, uint64_t step, size_t read);

// The step that settles a cell, whether or not it has come; 0 if none does.
uint64_t replay_settled_at(const Replay *replay, fr_point cell);
bool replay_at_end(const Replay *replay);
// Whether what is shown belongs to the latest query.
bool replay_is_current(const Replay *replay);

#endif
