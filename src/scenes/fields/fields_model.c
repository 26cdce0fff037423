// Keeps the fields up to date with the map and the controls, and moves the agents over them.
#include "scenes/fields/fields.h"

#include "ui/grow.h"
#include "views/words.h"

#include <math.h>
#include <stdlib.h>

// Every cell of a flee field is a source, so on a large map it covers only this many steps around the player.
enum { FLEE_STEPS = 120 };
// Working ahead takes a dozen times the field's memory.
enum { MOST_CELLS_WORKED_AHEAD = 1536 * 1536 };
enum { CHASE_SPREAD = 40, FLEE_SPREAD = 6 };

bool fields_has_den(FieldsMode mode) {
    return mode == FIELDS_FLEE || mode == FIELDS_DANGER;
}

bool fields_pointer_is_busy(const Stage *stage) {
    return stage->map->gesture.held && !stage->map->gesture.released;
}

bool fields_works_ahead(const Stage *stage) {
    return !fields_pointer_is_busy(stage) && !stage->ui->instant && !grid_is_small(stage->grid) &&
           fr_grid_width(stage->grid) * fr_grid_height(stage->grid) <= MOST_CELLS_WORKED_AHEAD;
}

fr_point fields_next_cell(const Fields *fields, int side, fr_point cell) {
    const fr_search *field = field_shown(&fields->jobs[side]);
    return fields->settings.mode == FIELDS_FLEE && side == 0 ? fr_field_climb(field, cell) : fr_field_flow(field, cell);
}

fr_cost fields_refuge_cost(const Fields *fields, int side) {
    const Flock *flock = &fields->flocks[side];
    if (flock->count == 0 || !flock->agents[0].placed || !field_shown(&fields->jobs[side])) {
        return FR_BLOCKED;
    }
    fr_point cell = flock->agents[0].cell;
    for (fr_point next; !same_cell(next = fields_next_cell(fields, side, cell), cell);) {
        cell = next;
    }
    return fr_field_value(field_shown(&fields->jobs[0]), cell);
}

fr_cost fields_crowd_extent(const Fields *fields) {
    const fr_search *field = field_shown(&fields->jobs[0]);
    fr_cost highest = 0;
    for (size_t i = 0; field && i < fields->crowd.count; i++) {
        const fr_cost value = fr_field_value(field, fields->crowd.cells[i]);
        highest = value != FR_BLOCKED && value > highest ? value : highest;
    }
    return highest;
}

DenRoute fields_den_route(const Fields *fields, int side) {
    const fr_search *field = field_shown(&fields->jobs[side]);
    DenRoute route = {field ? fr_field_value(field, fields->markers.goal) : FR_BLOCKED, 0};
    if (route.walk == FR_BLOCKED) {
        return route;
    }
    for (fr_point cell = fields->markers.goal, next; !same_cell(next = fr_field_flow(field, cell), cell); cell = next) {
        route.danger += danger_layer_at(&fields->danger, next);
    }
    // Only the first field counts the danger.
    route.walk -= side == 0 ? route.danger : 0;
    return route;
}

void fields_release_agents(Fields *fields) {
    flock_scatter(&fields->flocks[0]);
    flock_scatter(&fields->flocks[1]);
    crowd_scatter(&fields->crowd);
}

void fields_free(Fields *fields) {
    for (int i = 0; i < 2; i++) {
        field_job_free(&fields->jobs[i]);
        flock_free(&fields->flocks[i]);
    }
    last_repair_free(&fields->repair);
    crowd_free(&fields->crowd);
    danger_layer_free(&fields->danger);
    map_pair_free(&fields->maps);
    free(fields->sources);
    replay_attach(&fields->replay, NULL);
    *fields = (Fields){.timeline = fields->timeline};
}

// A source may have been walled in since it was placed, or be a unit that flies.
static void add_source(Fields *fields, const Stage *stage, fr_point cell) {
    if (fr_grid_cost(stage->grid, stage_profile(stage), cell) != FR_BLOCKED) {
        fields->sources[fields->source_count++] = (fr_source){cell, 0};
    }
}

static bool gather_sources(Fields *fields, const Stage *stage) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    fields->source_count = 0;
    if (!GROW(fields->sources, fields->source_capacity, (size_t)count + 1)) {
        return false;
    }
    add_source(fields, stage, fields->markers.start);
    for (int i = 0; i < count; i++) {
        if (units[i].team == SOURCE_TEAM && !same_cell(units[i].at, fields->markers.start)) {
            add_source(fields, stage, units[i].at);
        }
    }
    return true;
}

// Several threats share the area that one would get.
static fr_cost flee_bound(const Fields *fields, const Stage *stage) {
    const fr_cost underfoot = fr_grid_cost(stage->grid, stage_profile(stage), fields->markers.start);
    const float steps = ceilf(FLEE_STEPS / sqrtf(greater(1, (float)fields->source_count)));
    return (fr_cost)steps * (underfoot < FR_COST_ONE ? underfoot : FR_COST_ONE);
}

// False when memory runs out.
static bool make_query(Fields *fields, const Stage *stage) {
    const FieldsSettings *settings = &fields->settings;
    const bool dangerous = settings->mode == FIELDS_DANGER;
    if (!gather_sources(fields, stage) ||
        (dangerous &&
         !danger_layer_update(&fields->danger, stage->document, settings->danger_radius, settings->danger_peak))) {
        return false;
    }
    fields->query = (fr_field_query){.sources = fields->sources,
                                     .source_count = fields->source_count,
                                     .direction = settings->direction,
                                     .bounded = settings->bound > 0,
                                     .bound = settings->bound * FR_COST_ONE,
                                     .profile = stage_profile(stage),
                                     .extra = dangerous ? fields->danger.extra : NULL};
    if (settings->mode == FIELDS_FLEE && !grid_is_small(stage->grid)) {
        fields->query.bounded = true;
        fields->query.bound = flee_bound(fields, stage);
    }
    return true;
}

// New rules would touch every cell, so they count as a new query.
static uint64_t key_of_query(const Fields *fields, fr_rules rules) {
    const fr_field_query *query = &fields->query;
    return hash_bytes(HASH_OF(fields->settings.mode, fields->settings.flee_field, rules.diagonal, rules.corners,
                              query->direction, query->bound, (intptr_t)query->profile,
                              query->extra ? (int64_t)fields->danger.key : 0),
                      query->sources, query->source_count * sizeof *query->sources);
}

static void compute_fields(Fields *fields, const fr_grid *grid) {
    fields->repair.exists = false;
    field_job_begin(&fields->jobs[0], grid, fields->query);
    if (fields->settings.mode == FIELDS_DANGER) {
        fr_field_query without_danger = fields->query;
        without_danger.extra = NULL;
        field_job_begin(&fields->jobs[1], grid, without_danger);
    }
}

// A field under way takes the edit in by itself. False if they must be computed instead.
static bool repair_fields(Fields *fields) {
    FieldJob *jobs = fields->jobs;
    if (job_is_done(&jobs[0].job)) {
        last_repair_begin(&fields->repair, &jobs[0]);
    }
    const bool has_two = fields->settings.mode == FIELDS_DANGER;
    if (has_two && job_is_done(&jobs[1].job)) {
        field_job_begin_repair(&jobs[1], NULL);
    }
    return job_is_running(&jobs[0].job) && (!has_two || job_is_running(&jobs[1].job));
}

static void follow_changes(Fields *fields, const Stage *stage) {
    if (!make_query(fields, stage)) {
        fields->repair.exists = false;
        job_start(&fields->jobs[0].job, false, FR_OUT_OF_MEMORY);
        job_clear(&fields->jobs[1].job);
        return;
    }
    const uint64_t query_key = key_of_query(fields, fr_grid_rules(stage->grid));
    const bool is_same_query = query_key == fields->query_key;
    if (is_same_query && fields->grid_revision == fr_grid_revision(stage->grid) &&
        job_failure(&fields->jobs[0].job) == FR_OK) {
        return;
    }
    fields->query_key = query_key;
    fields->grid_revision = fr_grid_revision(stage->grid);
    fields->runs++;
    // A flee field under way is of a threat that has changed.
    if (fields->settings.flee_field) {
        fields->jobs[1].job.status = FR_OK;
    }
    if (!is_same_query || !repair_fields(fields)) {
        compute_fields(fields, stage->grid);
    }
}

static void run_jobs(Fields *fields, Stage *stage) {
    Ui *ui = stage->ui;
    FieldJob *jobs = fields->jobs;
    if (field_job_run(&jobs[0], ui)) {
        last_repair_finish(&fields->repair, &jobs[0]);
        if (fields->settings.flee_field) {
            field_job_begin_flee(&jobs[1], &jobs[0]);
        }
    }
    if (!job_is_running(&jobs[0].job)) {
        field_job_run(&jobs[1], ui);
    }
    fields->current_at = job_is_running(&jobs[0].job) ? fields->current_at : ui->now;
    if (!fields_pointer_is_busy(stage)) {
        fields->repair.goes_on = false;
        field_job_survey(&jobs[0], ui);
    }
    const bool has_two = fields->settings.mode == FIELDS_DANGER;
    if (fields_works_ahead(stage) && field_is_settled(&jobs[0]) && !job_is_running(&jobs[1].job) &&
        field_job_ready_spare(&jobs[0], ui) &&
        (!has_two || !job_is_done(&jobs[1].job) || field_job_ready_spare(&jobs[1], ui))) {
        last_repair_ready(&fields->repair, &jobs[0], ui);
    }
}

static int longest_side(const fr_grid *grid) {
    return fr_grid_width(grid) > fr_grid_height(grid) ? fr_grid_width(grid) : fr_grid_height(grid);
}

static Steering steering_of(const Fields *fields, const Stage *stage, int side) {
    const int longest = longest_side(stage->grid);
    Steering steering = {field_shown(&fields->jobs[side]),
                         stage_profile(stage),
                         BEHAVIOUR_CHASE,
                         2.5F,
                         fields->markers.start,
                         CHASE_SPREAD};
    if (fields->settings.mode == FIELDS_CHASE) {
        steering.pace = greater(steering.pace, (float)longest / 30);
        steering.spread = clamped_int(longest / 4, CHASE_SPREAD, FR_MAX_SIDE);
    } else if (fields->settings.mode == FIELDS_DANGER) {
        steering.pace = greater(5, (float)longest / 12);
        steering.spawn = fields->markers.goal;
        steering.spread = 0;
    } else if (fields->settings.mode == FIELDS_FLEE) {
        const bool in_reach = fr_field_value(steering.field, fields->markers.goal) != FR_BLOCKED;
        steering.behaviour = side ? BEHAVIOUR_DESCEND : BEHAVIOUR_CLIMB;
        steering.pace = clamped((float)longest / 3, 4, 7);
        steering.spawn = in_reach ? fields->markers.goal : fields->markers.start;
        steering.spread = in_reach ? 0 : FLEE_SPREAD;
    }
    return steering;
}

static bool move_monsters(Fields *fields, Stage *stage, float seconds) {
    bool moving = false;
    for (int side = 0; side <= fields->settings.flee_field && field_shown(&fields->jobs[side]); side++) {
        const Steering steering = steering_of(fields, stage, side);
        if (!flock_resize(&fields->flocks[side], (size_t)fields->settings.agents)) {
            ui_complain(stage->ui, fr_status_text(FR_OUT_OF_MEMORY));
        }
        moving |= flock_move(&fields->flocks[side], &steering, seconds);
    }
    return moving;
}

// It may fill half of the field, since a full one would have nowhere to go.
static bool move_crowd(Fields *fields, const Stage *stage, float seconds) {
    const FieldJob *field = &fields->jobs[0];
    const CrowdOrders orders = {.field = field_shown(field),
                                .profile = stage_profile(stage),
                                .version = field->swaps,
                                .wanted = (size_t)fields->settings.agents,
                                .room = (size_t)field->reached / 2,
                                .makes_room = fields->settings.makes_room,
                                .pace = clamped((float)longest_side(stage->grid) / 16, 8, 50)};
    return orders.field && crowd_move(&fields->crowd, &orders, seconds);
}

static void move_agents(Fields *fields, Stage *stage) {
    const float seconds = fields->paused ? 0 : (float)stage->ui->elapsed;
    fields->moving = fields->settings.mode == FIELDS_CROWD ? move_crowd(fields, stage, seconds)
                                                           : move_monsters(fields, stage, seconds);
    if (fields->moving && !fields->paused) {
        ui_wake_in(stage->ui, 0);
    }
}

void fields_update(Fields *fields, Stage *stage, FieldsSettings settings) {
    const uint64_t key = HASH_OF(stage_revision(stage), settings.mode, settings.direction, settings.bound,
                                 settings.danger_radius, settings.danger_peak, settings.flee_field);
    const Markers markers = markers_of(stage->document);
    const bool is_new_use =
        settings.mode != fields->settings.mode || settings.flee_field != fields->settings.flee_field;
    if (is_new_use) {
        job_clear(&fields->jobs[0].job);
        job_clear(&fields->jobs[1].job);
    }
    if (is_new_use || (fields_has_den(settings.mode) && !same_cell(markers.goal, fields->markers.goal))) {
        fields_release_agents(fields);
    }
    fields->settings = settings;
    fields->markers = markers;
    if (key != fields->key) {
        fields->key = key;
        fields->current_at = job_is_running(&fields->jobs[0].job) ? fields->current_at : stage->ui->now;
        follow_changes(fields, stage);
    }
    // A large field takes all that is left of the frame's time, so the agents have theirs first.
    const bool agents_lead = job_is_running(&fields->jobs[0].job) && !grid_is_small(stage->grid);
    if (agents_lead) {
        move_agents(fields, stage);
        ui_wake_in(stage->ui, 0);
    }
    run_jobs(fields, stage);
    fields_follow_timeline(fields, stage);
    if (fields->rewound) {
        fields_release_agents(fields);
        fields->moving = false;
    } else if (!agents_lead || !fields->moving) {
        move_agents(fields, stage);
    }
}
