// What the timeline replays: the making of a field, or its last repair.
#include "scenes/fields/fields.h"

bool fields_replays_repair(const Fields *fields) {
    return fields->settings.repairs == REPAIRS_REPLAYED && fields->repair.exists;
}

int fields_replayed_side(const Fields *fields) {
    return fields->settings.flee_field && !fields_replays_repair(fields);
}

bool fields_is_building(const Fields *fields, int side) {
    return fields->rewound && side == fields_replayed_side(fields) && replay_is_current(&fields->replay);
}

const fr_search *fields_on_screen(const Fields *fields, int side) {
    return fields_is_building(fields, side) ? fields->replay.shown : field_shown(&fields->jobs[side]);
}

const TouchedCells *fields_touched(const Fields *fields, int side) {
    if (side != 0 || !fields->repair.exists || fields->settings.repairs == REPAIRS_HIDDEN) {
        return NULL;
    }
    if (fields->rewound) {
        return fields_replays_repair(fields) && fields_is_building(fields, 0) ? &fields->repair.replayed : NULL;
    }
    return &fields->repair.touched;
}

static fr_status begin_field(fr_search *search, const void *query) {
    return fr_field_begin(search, query);
}

// The field that a flee field or a repair starts from.
typedef struct EarlierField {
    const fr_search *field;
} EarlierField;

static fr_status begin_flee(fr_search *search, const void *threat) {
    return fr_field_begin_flee(search, ((const EarlierField *)threat)->field);
}

static fr_status begin_repair(fr_search *search, const void *before) {
    const fr_status status = fr_search_copy(search, ((const EarlierField *)before)->field);
    return status == FR_OK ? fr_field_begin_repair(search) : status;
}

static void request_replay(Fields *fields) {
    const bool repairs = fields_replays_repair(fields);
    const uint64_t key = HASH_OF((int64_t)fields->runs, repairs);
    const EarlierField earlier = {repairs ? fields->repair.before : field_shown(&fields->jobs[0])};
    replay_request(&fields->replay,
                   repairs || fields->settings.flee_field
                       ? (ReplayRequest){key, repairs ? begin_repair : begin_flee, &earlier, sizeof earlier, false}
                       : (ReplayRequest){key, begin_field, &fields->query, sizeof fields->query, false});
}

// Only its replay knows how long a repair is.
static bool prepares_ahead(const Fields *fields, const Stage *stage) {
    return fields_works_ahead(stage) ||
           (fields_replays_repair(fields) && (grid_is_small(stage->grid) || !fields_pointer_is_busy(stage)));
}

static void set_length(Timeline *timeline, uint64_t last) {
    if (timeline->last != last) {
        timeline_set_last(timeline, last);
    }
}

// The replay borrows the sources and the threat, so it waits for the jobs.
void fields_follow_timeline(Fields *fields, Stage *stage) {
    Ui *ui = stage->ui;
    Timeline *timeline = &fields->timeline;
    Replay *replay = &fields->replay;
    const FieldJob *made = &fields->jobs[fields_replayed_side(fields)];
    fields->rewound = false;
    if (!job_is_done(&fields->jobs[0].job) || !field_is_settled(made)) {
        return;
    }
    if (!fields_replays_repair(fields)) {
        set_length(timeline, made->reached);
    }
    const bool is_at_end = timeline->at_end && !timeline->nudges;
    if (is_at_end && !prepares_ahead(fields, stage)) {
        return;
    }
    request_replay(fields);
    const bool is_ready = replay_prepare(replay, ui);
    if (is_ready) {
        set_length(timeline, replay->result.counts.expanded);
    }
    if (is_at_end) {
        return;
    }
    // A step back from the end waits for the replay, which would otherwise drop it.
    if (is_ready || replay->status != FR_OK) {
        replay_update(replay, timeline, ui);
    }
    // No heap is on screen, so its swaps are not worth waiting for.
    if (timeline->gliding) {
        timeline->gliding = false;
        replay_seek(replay, ui, timeline->step, timeline->read);
    }
    fields->rewound = !replay_is_current(replay) || !replay_at_end(replay);
    if (fields_replays_repair(fields) && fields_is_building(fields, 0) &&
        !last_repair_follow(
            &fields->repair, replay->shown,
            HASH_OF((int64_t)fields->runs, (int64_t)replay->moment.step, (int64_t)replay->moment.read))) {
        ui_complain(ui, fr_status_text(FR_OUT_OF_MEMORY));
    }
}
