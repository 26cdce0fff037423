// Fields of every kind, driven at every speed between edits of every kind, against the plain rules.
#include "support/suite.h"
#include "tactics/plain_board.h"

enum { MOST_SOURCES = 3, MOST_AVOIDED = 4, FIELD_UNITS = 4 };

typedef struct FieldTrial {
    PlainBoard *board;
    PlainMover by_default; // its costs are the terrains' own
    const PlainMover *mover;
    fr_field_query query;
    fr_source sources[MOST_SOURCES];
    fr_point avoided[MOST_AVOIDED];
    fr_cost extra[BOARD_CELLS];
    fr_unit_type type, flier;
    fr_unit units[FIELD_UNITS]; // all but the mover, whose team is 0
    size_t unit_count;
    fr_board *units_board;
    fr_search *spare;
} FieldTrial;

static int pick(FieldTrial *trial, int limit) {
    return roll(&trial->board->random, limit);
}

static bool is_shut(const FieldTrial *trial, fr_point position) {
    bool shut = false;
    for (size_t i = 0; i < trial->query.avoid_count; i++) {
        shut |= plain_distance(trial->board, position, trial->mover->body.size, trial->avoided[i]) == 0;
    }
    for (size_t i = 0; i < trial->unit_count; i++) {
        shut |= trial->units[i].team != 0 &&
                plain_distance(trial->board, position, trial->mover->body.size, trial->units[i].at) == 0;
    }
    return shut;
}

static fr_cost step_cost(const FieldTrial *trial, fr_point from, fr_point to) {
    const fr_cost step = plain_step_cost(trial->board, trial->mover, from, to);
    return step == FR_BLOCKED || is_shut(trial, to) ? FR_BLOCKED : step + trial->extra[plain_index(trial->board, to)];
}

// What a cell's value gains on passing to another.
static fr_cost gain(const FieldTrial *trial, fr_point parent, fr_point child) {
    return trial->query.direction == FR_FIELD_TO ? step_cost(trial, child, parent) : step_cost(trial, parent, child);
}

static void plain_field(const FieldTrial *trial, fr_cost *values) {
    const PlainBoard *board = trial->board;
    bool done[BOARD_CELLS] = {false};
    for (int i = 0; i < BOARD_CELLS; i++) {
        values[i] = FR_BLOCKED;
    }
    for (size_t i = 0; i < trial->query.source_count; i++) {
        fr_cost *value = &values[plain_index(board, trial->sources[i].cell)];
        *value = trial->sources[i].value < *value ? trial->sources[i].value : *value;
    }
    for (int round = 0; round < board->count; round++) {
        int next = -1;
        for (int i = 0; i < board->count; i++) {
            next = !done[i] && (next < 0 || values[i] < values[next]) ? i : next;
        }
        done[next] = true;
        values[next] = trial->query.bounded && values[next] > trial->query.bound ? FR_BLOCKED : values[next];
        for (int i = 0; i < board->count && values[next] != FR_BLOCKED; i++) {
            const fr_cost step = done[i] ? FR_BLOCKED : gain(trial, plain_cell(board, next), plain_cell(board, i));
            values[i] = step != FR_BLOCKED && values[next] + step < values[i] ? values[next] + step : values[i];
        }
    }
}

static bool is_open(const FieldTrial *trial, fr_point position) {
    return plain_entry(trial->board, trial->mover, position) != FR_BLOCKED;
}

static bool sources_are_open(const FieldTrial *trial) {
    bool open = true;
    for (size_t i = 0; i < trial->query.source_count; i++) {
        open &= is_open(trial, trial->sources[i].cell);
    }
    return open;
}

// The mover stays off the board, on its first source, and the others keep clear of it.
static void place_units(FieldTrial *trial) {
    PlainBoard *board = trial->board;
    trial->unit_count = 0;
    CHECK(fr_board_set(trial->units_board, trial->units, 0, NULL) == FR_OK);
    for (int i = 1; i < FIELD_UNITS; i++) {
        const fr_point at = plain_any_cell(board);
        trial->units[trial->unit_count] = (fr_unit){&trial->flier, i % 3, at};
        if (plain_distance(board, trial->query.unit->at, trial->mover->body.size, at) > 0 &&
            fr_board_set(trial->units_board, trial->units, trial->unit_count + 1, NULL) == FR_OK) {
            trial->unit_count++;
        }
    }
}

static void choose_query(FieldTrial *trial, fr_unit *unit) {
    fr_field_query *query = &trial->query;
    *query = (fr_field_query){.sources = trial->sources, .profile = trial->mover->profile, .avoid = trial->avoided};
    query->direction = (fr_field_direction)pick(trial, 2);
    query->queue = pick(trial, 2) ? FR_QUEUE_DEFAULT : (fr_queue)pick(trial, 5);
    query->bounded = pick(trial, 3) == 0;
    query->bound = query->bounded ? pick(trial, 12) * FR_COST_ONE : 0;
    query->extra = pick(trial, 4) == 0 ? trial->extra : NULL;
    query->survives_edits = pick(trial, 2);
    const fr_cost scale = (fr_cost[]){0, FR_COST_ONE, FR_COST_ONE / 3, 100000 * FR_COST_ONE}[pick(trial, 4)];
    for (int tries = 0; tries < 8 && query->source_count < 1 + (size_t)trial->board->seed % MOST_SOURCES; tries++) {
        trial->sources[query->source_count].cell = plain_any_cell(trial->board);
        trial->sources[query->source_count].value = (pick(trial, 12) - 4) * scale;
        query->source_count += is_open(trial, trial->sources[query->source_count].cell);
    }
    for (int count = pick(trial, 3) == 0 ? MOST_AVOIDED : 0; count > 0; count--) {
        trial->avoided[query->avoid_count++] = plain_any_cell(trial->board);
    }
    for (int i = 0; i < BOARD_CELLS; i++) {
        trial->extra[i] = query->extra && pick(trial, 4) == 0 ? pick(trial, 300000000) : 0;
    }
    trial->unit_count = 0;
    if (pick(trial, 3) == 0) {
        trial->type.profile = trial->mover->profile;
        *unit = (fr_unit){&trial->type, 0, trial->sources[0].cell};
        query->unit = unit;
        query->board = trial->units_board;
        place_units(trial);
    }
}

static void paint_patch(FieldTrial *trial) {
    PlainBoard *board = trial->board;
    const fr_point corner = plain_any_cell(board);
    const uint16_t terrain = (uint16_t)pick(trial, BOARD_TERRAINS);
    uint64_t words[2] = {0};
    fr_zone zone = {corner.x, corner.y, corner.x + 3 <= board->width ? 3 : 1, corner.y + 2 <= board->height ? 2 : 1,
                    words};
    for (int i = 0; i < 3; i++) {
        const int x = corner.x + pick(trial, zone.width);
        const fr_point cell = {x, corner.y + pick(trial, zone.height)};
        fr_zone_add(&zone, cell);
        board->cells[plain_index(board, cell)] = terrain;
    }
    CHECK(fr_grid_set_zone(board->grid, &zone, &terrain, 1) == FR_OK);
}

static void change_terrain(FieldTrial *trial) {
    const PlainBoard *board = trial->board;
    fr_terrain terrains[BOARD_TERRAINS];
    trial->by_default.costs[3] = pick(trial, 4) == 0 ? FR_BLOCKED : (1 + pick(trial, 6)) * FR_COST_ONE / 2;
    for (int i = 0; i < BOARD_TERRAINS; i++) {
        terrains[i] = (fr_terrain){trial->by_default.costs[i], i == 1};
    }
    CHECK(fr_grid_set_terrains(board->grid, terrains, BOARD_TERRAINS) == FR_OK);
}

static void edit_anything(FieldTrial *trial) {
    PlainBoard *board = trial->board;
    const int choice = pick(trial, 24);
    if (choice < 2) {
        paint_patch(trial);
    } else if (choice == 2) {
        change_terrain(trial);
    } else if (choice == 3 && board->tiling == FR_TILING_SQUARE) {
        board->rules.diagonal = (fr_diagonal)pick(trial, 4);
        board->rules.corners = (fr_corners)pick(trial, 3);
        CHECK(fr_grid_set_rules(board->grid, board->rules) == FR_OK);
    } else if (choice < 6 && trial->query.board) {
        place_units(trial);
    } else if (choice < 10 && trial->query.extra) {
        const fr_point cell = plain_any_cell(board);
        trial->extra[plain_index(board, cell)] = pick(trial, 3) * FR_COST_ONE;
        CHECK(fr_field_note_extra(board->search, cell) == FR_OK);
    } else {
        plain_board_edit(board);
    }
}

// One event, with what looking inside shows on both sides of it.
static fr_status read_event(const PlainBoard *board) {
    fr_event event;
    const fr_status status = fr_search_next(board->search, &event);
    if (status == FR_RUNNING && (event.kind == FR_EVENT_CLEARED || event.kind == FR_EVENT_IMPROVED)) {
        fr_cost values[BOARD_CELLS];
        CHECK(fr_field_value(board->search, event.cell) == event.after && fr_search_back(board->search));
        fr_field_values(board->search, values);
        CHECK(values[plain_index(board, event.cell)] == event.before && event.before != event.after);
        CHECK(fr_search_next(board->search, &event) == FR_RUNNING);
    }
    return status;
}

// Some events or a slice, at times on a copy that takes the original's place.
static fr_status drive_a_little(FieldTrial *trial) {
    PlainBoard *board = trial->board;
    if (pick(trial, 8) == 0) {
        fr_search *original = board->search;
        CHECK(fr_search_copy(trial->spare, original) == FR_OK);
        board->search = trial->spare;
        trial->spare = original;
    }
    fr_status status = pick(trial, 2) ? fr_search_advance(board->search, (uint64_t)pick(trial, 30)) : FR_RUNNING;
    for (int events = pick(trial, 12); events > 0 && status == FR_RUNNING; events--) {
        status = read_event(board);
    }
    return status;
}

static void expect_new_field(FieldTrial *trial, fr_cost *values) {
    const PlainBoard *board = trial->board;
    fr_cost copied[BOARD_CELLS];
    plain_field(trial, values);
    fr_field_values(board->search, copied);
    CHECK(fr_field_compute(trial->spare, &trial->query) == FR_OK);
    for (int i = 0; i < board->count; i++) {
        const fr_point at = plain_cell(board, i);
        const fr_cell cell = fr_search_cell(board->search, at);
        CHECK(copied[i] == values[i] && cell.cost == values[i] && fr_field_value(trial->spare, at) == values[i]);
        CHECK(cell.state == (values[i] == FR_BLOCKED ? FR_UNSEEN : FR_SETTLED));
        CHECK(same_cell(fr_field_flow(board->search, at), fr_field_flow(trial->spare, at)));
        CHECK(same_cell(cell.parent, at) ||
              gain(trial, cell.parent, at) == values[i] - values[plain_index(board, cell.parent)]);
    }
}

static void expect_touched(const PlainBoard *board, const fr_cost *before, const fr_cost *after) {
    fr_point cells[BOARD_CELLS];
    bool touched[BOARD_CELLS] = {false};
    const size_t count = fr_field_touched(board->search, cells, BOARD_CELLS);
    for (size_t i = 0; i < count; i++) {
        CHECK(!touched[plain_index(board, cells[i])]);
        touched[plain_index(board, cells[i])] = true;
    }
    for (int i = 0; i < board->count; i++) {
        CHECK(touched[i] || before[i] == after[i]);
    }
}

// It may be so while its last events are unread.
static bool is_finished(fr_search *field) {
    fr_path path;
    return fr_search_path(field, &path) == FR_BAD_ARGUMENT;
}

// Edits the map a few times on the way, and returns whether the field could be finished.
static bool finish_amid_edits(FieldTrial *trial, int edits, bool *was_finished) {
    const PlainBoard *board = trial->board;
    fr_status status = FR_RUNNING;
    for (bool first = true; status == FR_RUNNING || edits > 0; first = false) {
        if (edits > 0 && (first || status == FR_OK || pick(trial, 3) == 0)) {
            *was_finished |= !first && is_finished(board->search);
            for (int batch = 1 + pick(trial, 2); batch > 0; batch--) {
                edit_anything(trial);
            }
            edits--;
            if (!sources_are_open(trial)) {
                CHECK(fr_field_begin_repair(board->search) == FR_ON_BLOCKED_CELL);
                return false;
            }
            CHECK((trial->query.survives_edits && !first) || fr_field_begin_repair(board->search) == FR_OK);
            CHECK(fr_search_advance(board->search, 0) <= FR_RUNNING);
        }
        status = drive_a_little(trial);
        CHECK(status == FR_OK || status == FR_RUNNING);
    }
    return true;
}

static int try_field(FieldTrial *trial) {
    const PlainBoard *board = trial->board;
    fr_unit unit;
    fr_cost values[2][BOARD_CELLS];
    int round = 0;
    choose_query(trial, &unit);
    CHECK(fr_field_begin(board->search, &trial->query) == FR_OK);
    for (bool restarted = false; round < 5 && finish_amid_edits(trial, 1 + pick(trial, 5) / 2, &restarted); round++) {
        expect_new_field(trial, values[round % 2]);
        if (round > 0 && !restarted) {
            expect_touched(board, values[1 - round % 2], values[round % 2]);
        }
        restarted = false;
    }
    return round;
}

START_TEST(a_repaired_field_equals_a_new_one) {
    int finished = 0;
    for (int seed = 0; seed < 2 * BOARD_MIXES; seed++) {
        PlainBoard *board = plain_board_create(seed);
        FieldTrial trial = {.board = board,
                            .by_default = {.body.size = 1, .costs = {FR_COST(1), FR_BLOCKED, FR_COST(1), FR_COST(1)}},
                            .flier.profile = board->movers[1].profile};
        CHECK(fr_search_create(board->grid, &trial.spare) == FR_OK);
        CHECK(fr_board_create(board->grid, &trial.units_board) == FR_OK);
        for (int i = 0; i <= board->mover_count; i++) {
            trial.mover = i < board->mover_count ? &board->movers[i] : &trial.by_default;
            finished += try_field(&trial);
        }
        fr_board_destroy(trial.units_board);
        fr_search_destroy(trial.spare);
        plain_board_destroy(board);
    }
    ck_assert_int_gt(finished, 25 * BOARD_MIXES);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_repaired_field_equals_a_new_one);
}
