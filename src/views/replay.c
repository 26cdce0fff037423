#include "views/replay.h"

#include "ui/grow.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define CHECKPOINT_CELLS (24 * 1024 * 1024)
#define SMALLEST_GAP 20000

static size_t cell_count(const Replay *replay) {
    return (size_t)fr_grid_width(replay->grid) * (size_t)fr_grid_height(replay->grid);
}

static fr_search *spare(const Replay *replay) {
    return replay->searches[!replay->seeking.front];
}

static void start(const Replay *replay, Job *job) {
    job_start(job, !replay->request.slow && grid_is_small(replay->grid), FR_OK);
}

// A large search takes most of a frame's share to copy, and cannot be copied in slices.
static bool may_copy(const Replay *replay, Ui *ui) {
    return grid_is_small(replay->grid) || ui_claim_share(ui);
}

void replay_attach(Replay *replay, const fr_grid *grid) {
    for (int i = 0; i < REPLAY_CHECKPOINTS; i++) {
        fr_search_destroy(replay->checkpoints[i]);
    }
    fr_search_destroy(replay->searches[0]);
    fr_search_destroy(replay->searches[1]);
    free(replay->settled_at);
    free(replay->events);
    *replay = (Replay){.grid = grid};
}

static bool failed(Replay *replay, fr_status status) {
    if (status == FR_OK || status == FR_RUNNING) {
        return false;
    }
    replay->status = status;
    replay->shown = NULL;
    replay->moment = (Moment){0};
    replay->result = (ReplayResult){0};
    replay->outdated = false;
    job_clear(&replay->measuring);
    job_clear(&replay->seeking);
    return true;
}

static fr_status allocate(Replay *replay) {
    for (int i = 0; i < 2; i++) {
        if (!replay->searches[i] && fr_search_create(replay->grid, &replay->searches[i]) != FR_OK) {
            return FR_OUT_OF_MEMORY;
        }
    }
    if (!replay->settled_at || replay->high_water > UINT32_MAX / 2) {
        free(replay->settled_at);
        replay->settled_at = calloc(cell_count(replay), sizeof *replay->settled_at);
        replay->high_water = 0;
    }
    return replay->settled_at ? FR_OK : FR_OUT_OF_MEMORY;
}

bool replay_request(Replay *replay, ReplayRequest request) {
    if (!job_key_changed(&replay->measuring, HASH_OF((int64_t)request.key, (int64_t)fr_grid_revision(replay->grid)))) {
        return false;
    }
    assert(request.size <= sizeof replay->query);
    memcpy(replay->query, request.query, request.size);
    replay->request = request;
    replay->outdated = replay->shown != NULL;
    start(replay, &replay->measuring);
    job_clear(&replay->seeking);
    replay->status = FR_OK;
    replay->progress = 0;
    replay->dearest = 0;

    const size_t cells = cell_count(replay);
    replay->checkpoint_count = 0;
    replay->checkpoint_limit = clamped_int((int)(CHECKPOINT_CELLS / cells), 0, REPLAY_CHECKPOINTS);
    replay->checkpoint_gap = cells / (size_t)(replay->checkpoint_limit + 1);
    replay->checkpoint_gap =
        replay->checkpoint_gap < SMALLEST_GAP && !request.slow ? SMALLEST_GAP : replay->checkpoint_gap + 1;
    if (!failed(replay, allocate(replay))) {
        replay->epoch = replay->high_water;
        failed(replay, request.begin(spare(replay), replay->query));
    }
    return true;
}

static fr_status begin_path(fr_search *search, const void *query) {
    return fr_search_begin(search, query);
}

uint64_t path_query_key(const fr_query *query) {
    const uint64_t key = HASH_OF(query->start.x, query->start.y, query->goal.x, query->goal.y, query->algorithm,
                                 query->queue, query->nearest, query->weighted, query->weight, (intptr_t)query->profile,
                                 (intptr_t)query->extra, (int64_t)query->goal_count, query->within_min,
                                 query->within_max, query->limited, query->limit, query->straight, query->smooth);
    return hash_bytes(hash_bytes(key, query->goals, query->goal_count * sizeof *query->goals), query->avoid,
                      query->avoid_count * sizeof *query->avoid);
}

bool replay_request_path(Replay *replay, const fr_query *query) {
    return replay_request(replay, (ReplayRequest){path_query_key(query), begin_path, query, sizeof *query,
                                                  query->queue == FR_QUEUE_SCAN || query->queue == FR_QUEUE_SORT});
}

const fr_query *replay_path_query(const Replay *replay) {
    static const fr_query none;
    return replay->request.begin == begin_path ? (const void *)replay->query : &none;
}

static bool is_checkpoint_due(const Replay *replay) {
    return replay->checkpoint_count < replay->checkpoint_limit &&
           replay->progress == replay->checkpoint_gap * (uint64_t)(replay->checkpoint_count + 1);
}

// A checkpoint only saves time, so one that does not fit in memory is no failure.
static void leave_checkpoint(Replay *replay) {
    fr_search **slot = &replay->checkpoints[replay->checkpoint_count];
    if ((*slot || fr_search_create(replay->grid, slot) == FR_OK) && fr_search_copy(*slot, spare(replay)) == FR_OK) {
        replay->checkpoint_count++;
    } else {
        replay->checkpoint_limit = replay->checkpoint_count;
    }
}

static fr_status note_result(Replay *replay) {
    // A query that is not for a path has none, and that is no failure.
    fr_path path = {.outcome = FR_UNREACHABLE};
    if (fr_search_path(spare(replay), &path) == FR_OUT_OF_MEMORY) {
        return FR_OUT_OF_MEMORY;
    }
    replay->result =
        (ReplayResult){fr_search_counts(spare(replay)), path.outcome, path.cost, path.length, replay->dearest};
    return FR_OK;
}

typedef struct Measuring {
    Replay *replay;
    Ui *ui;
} Measuring;

static fr_status measure_slice(void *work, uint64_t expansions) {
    const Measuring *measuring = work;
    Replay *replay = measuring->replay;
    fr_search *search = spare(replay);
    const size_t width = (size_t)fr_grid_width(replay->grid);
    fr_status status = FR_RUNNING;
    for (uint64_t i = 0; i < expansions && status == FR_RUNNING; i++) {
        if (is_checkpoint_due(replay)) {
            if (!may_copy(replay, measuring->ui)) {
                break;
            }
            leave_checkpoint(replay);
        }
        status = fr_search_advance(search, 1);
        const fr_counts counts = fr_search_counts(search);
        if (counts.expanded > replay->progress) {
            replay->progress = counts.expanded;
            replay->high_water = replay->epoch + (uint32_t)counts.expanded;
            replay->settled_at[(size_t)counts.current.y * width + (size_t)counts.current.x] = replay->high_water;
            const fr_cost cost = fr_search_cell(search, counts.current).cost;
            replay->dearest = cost > replay->dearest ? cost : replay->dearest;
        }
    }
    return status == FR_OK ? note_result(replay) : status;
}

bool replay_prepare(Replay *replay, Ui *ui) {
    job_run(&replay->measuring, ui, measure_slice, &(Measuring){replay, ui});
    failed(replay, replay->measuring.status);
    return job_is_done(&replay->measuring);
}

// Reads a whole step from a search that stands just before it. The last step runs on to the DONE event.
static fr_status trace_step(Replay *replay, fr_search *search, uint64_t step) {
    size_t count = 0;
    bool settled = step == 0;
    fr_status status = FR_RUNNING;
    while (!settled || fr_search_unread(search) > 0 || step == replay->result.counts.expanded) {
        if (!GROW(replay->events, replay->event_capacity, count + 1)) {
            return FR_OUT_OF_MEMORY;
        }
        status = fr_search_next(search, &replay->events[count]);
        if (status != FR_RUNNING) {
            break;
        }
        settled |= replay->events[count++].kind == FR_EVENT_SETTLED;
    }
    replay->moment = (Moment){step, replay->events, count, count};
    return status;
}

static uint64_t before(uint64_t step) {
    return step - (step > 0);
}

static int checkpoint_before(const Replay *replay, uint64_t step) {
    const uint64_t index = before(step) / replay->checkpoint_gap;
    return index < (uint64_t)replay->checkpoint_count ? (int)index : replay->checkpoint_count;
}

// Puts a search at the latest known point before a step, from where advance_slice takes it on.
static fr_status rewind_to(Replay *replay, fr_search *search, uint64_t step) {
    const int index = checkpoint_before(replay, step);
    replay->advancing = search;
    replay->expanded = replay->checkpoint_gap * (uint64_t)index;
    replay->seek_step = step;
    return index ? fr_search_copy(search, replay->checkpoints[index - 1])
                 : replay->request.begin(search, replay->query);
}

// FR_OK once the search stands just before seek_step.
static fr_status advance_slice(void *self, uint64_t expansions) {
    Replay *replay = self;
    const uint64_t left = before(replay->seek_step) - replay->expanded;
    // Even with no expansion to go, advancing queues the sources and drops the unread events of the step before.
    const fr_status status = fr_search_advance(replay->advancing, left < expansions ? left : expansions);
    // A repair spends some of that on clearing cells.
    replay->expanded = fr_search_counts(replay->advancing).expanded;
    return status == FR_RUNNING && replay->expanded >= before(replay->seek_step) ? FR_OK : status;
}

static void move_within_step(Replay *replay, size_t read) {
    Moment *moment = &replay->moment;
    while (moment->read > read && fr_search_back(replay->shown)) {
        moment->read--;
    }
    // The search remembers only its last pop, and this step began with stale ones.
    if (moment->read > read) {
        fr_status status = rewind_to(replay, replay->shown, moment->step);
        for (status = status == FR_OK ? FR_RUNNING : status; status == FR_RUNNING;) {
            status = advance_slice(replay, UINT64_MAX);
        }
        if (failed(replay, status)) {
            return;
        }
        moment->read = 0;
    }
    for (fr_event event; moment->read < read && moment->read < moment->count; moment->read++) {
        if (failed(replay, fr_search_next(replay->shown, &event))) {
            return;
        }
    }
}

// A seek that has begun is finished even if the target moves on, or a long drag backward would never show anything.
static void seek_on_spare(Replay *replay, Ui *ui, uint64_t step) {
    if (!job_is_running(&replay->seeking)) {
        if (checkpoint_before(replay, step) > 0 && !may_copy(replay, ui)) {
            return;
        }
        start(replay, &replay->seeking);
        failed(replay, rewind_to(replay, spare(replay), step));
    }
    if (job_run(&replay->seeking, ui, advance_slice, replay)) {
        replay->shown = replay->advancing;
        replay->outdated = false;
        failed(replay, trace_step(replay, replay->shown, replay->seek_step));
    }
    failed(replay, replay->seeking.status);
}

// Forward, every step on the way is a true moment, so the search on show goes as far as time allows.
static void seek_ahead(Replay *replay, Ui *ui, uint64_t step) {
    move_within_step(replay, WHOLE_STEP);
    if (!replay->shown) {
        return;
    }
    replay->advancing = replay->shown;
    replay->expanded = replay->moment.step;
    replay->seek_step = step;
    Job job = {0};
    start(replay, &job);
    job_run(&job, ui, advance_slice, replay);
    if (!failed(replay, job.status)) {
        failed(replay, trace_step(replay, replay->shown, replay->expanded + 1));
    }
}

void replay_seek(Replay *replay, Ui *ui, uint64_t step, size_t read) {
    if (!job_is_done(&replay->measuring)) {
        return;
    }
    const Moment *moment = &replay->moment;
    step = step < replay->result.counts.expanded ? step : replay->result.counts.expanded;
    const bool checkpoint_is_nearer =
        replay->checkpoint_gap * (uint64_t)checkpoint_before(replay, step) > moment->step + SMALLEST_GAP;
    if (!replay_is_current(replay) || job_is_running(&replay->seeking) || step < moment->step || checkpoint_is_nearer) {
        seek_on_spare(replay, ui, step);
    } else if (step > moment->step) {
        seek_ahead(replay, ui, step);
    }
    if (replay_is_current(replay) && !job_is_running(&replay->seeking) && moment->step == step) {
        move_within_step(replay, read);
    } else if (replay->status == FR_OK) {
        ui->working = true;
        ui_wake_in(ui, 0);
    }
}

static void seek_source(void *self, Ui *ui, uint64_t step, size_t read) {
    replay_seek(self, ui, step, read);
}

void replay_update(Replay *replay, Timeline *timeline, Ui *ui) {
    const bool was_measuring = job_is_running(&replay->measuring);
    if (!replay_prepare(replay, ui)) {
        timeline->nudges = 0;
        if (replay->status != FR_OK) {
            timeline_set_last(timeline, 0);
        }
        return;
    }
    if (was_measuring) {
        timeline_set_last(timeline, replay->result.counts.expanded);
    }
    if (!replay_is_current(replay)) {
        replay_seek(replay, ui, timeline->step, timeline->read);
    }
    if (replay_is_current(replay)) {
        timeline_follow(timeline, ui, (EventSource){replay, &replay->moment, seek_source, false});
    }
}

uint64_t replay_settled_at(const Replay *replay, fr_point cell) {
    if (!replay_is_current(replay) || !fr_grid_contains(replay->grid, cell)) {
        return 0;
    }
    const uint32_t stamp = replay->settled_at[(size_t)cell.y * (size_t)fr_grid_width(replay->grid) + (size_t)cell.x];
    return stamp > replay->epoch ? stamp - replay->epoch : 0;
}

bool replay_at_end(const Replay *replay) {
    const fr_event *event = moment_event(&replay->moment);
    return event && event->kind == FR_EVENT_DONE;
}

bool replay_is_current(const Replay *replay) {
    return replay->shown && !replay->outdated;
}
