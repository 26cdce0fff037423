// Teams: who is allied with whom, and whose turn it is.
#include "document/check.h"
#include "document/document.h"
#include "document/text.h"

#include <limits.h>

unsigned fr_state_teams(const State *state) {
    unsigned teams = 0;
    for (int i = 0; i < count_of(state, PART_UNITS); i++) {
        teams |= 1U << units_of(state)[i].team;
    }
    return teams;
}

// The first of the teams that is not before this one, going round. With no units, a and b take turns.
static int first_team_from(const State *state, int team) {
    const unsigned teams = fr_state_teams(state);
    while (teams && !(teams >> team % FR_MAX_TEAMS & 1)) {
        team++;
    }
    return teams ? team % FR_MAX_TEAMS : state->turn % 2;
}

int fr_state_team_by_turn(const State *state) {
    const unsigned teams = fr_state_teams(state);
    int playing[FR_MAX_TEAMS];
    int count = 0;
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        if (teams >> team & 1) {
            playing[count++] = team;
        }
    }
    return count > 0 ? playing[state->turn % count] : state->turn % 2;
}

// A lone a or b keeps the turn's parity, so that a map which gains the other team still fits version 1 of the file.
void fr_state_give_turn(State *state, int team) {
    const unsigned teams = fr_state_teams(state);
    state->to_move = teams == 1 || teams == 2 ? state->turn % 2 : team;
}

int fr_state_team_out_of_turn(const State *state) {
    const int team = first_team_from(state, state->to_move);
    return team == fr_state_team_by_turn(state) ? -1 : team;
}

int fr_document_team_to_move(const fr_document *document) {
    return first_team_from(&document->state, document->state.to_move);
}

bool fr_document_team_has_units(const fr_document *document, int team) {
    return fr_check_team(team, NULL) && fr_state_teams(&document->state) >> team & 1;
}

static bool begin_turn(fr_document *document, State *next, fr_error *error) {
    const int count = count_of(next, PART_UNITS);
    Unit *units = fr_state_rewrite(next, PART_UNITS, count, sizeof *units, error);
    for (int i = 0; units && i < count; i++) {
        units[i].moved = false;
    }
    return fr_commit_if(units != NULL, document, next, error);
}

bool fr_document_set_turn(fr_document *document, int turn, fr_error *error) {
    if (turn < 0) {
        return FAIL(error, "the turn is %d, but cannot be negative", turn);
    }
    State next = fr_state_copy(&document->state);
    next.turn = turn;
    fr_state_give_turn(&next, fr_state_team_by_turn(&next));
    return begin_turn(document, &next, error);
}

bool fr_document_end_turn(fr_document *document, fr_error *error) {
    if (document->state.turn == INT_MAX) {
        return FAIL_AS(error, FR_ERROR_LIMIT, "a map has at most %d turns", INT_MAX);
    }
    State next = fr_state_copy(&document->state);
    next.turn++;
    fr_state_give_turn(&next, first_team_from(&next, fr_document_team_to_move(document) + 1));
    return begin_turn(document, &next, error);
}

const fr_allies *fr_document_allies(const fr_document *document) {
    return &document->state.allies;
}

bool fr_document_set_allied(fr_document *document, int team, int other, bool allied, fr_error *error) {
    if (!fr_check_team(team, error) || !fr_check_team(other, error)) {
        return false;
    }
    if (team == other) {
        return FAIL(error, "an alliance needs two teams, but both are %c", 'a' + team);
    }
    State next = fr_state_copy(&document->state);
    next.allies = (fr_allies){0};
    for (int a = 0; a < FR_MAX_TEAMS; a++) {
        for (int b = 0; b < a; b++) {
            const bool is_the_pair = (a == team && b == other) || (a == other && b == team);
            if (is_the_pair ? allied : fr_allied(&document->state.allies, a, b)) {
                fr_allies_add(&next.allies, (const int[]){a, b}, 2);
            }
        }
    }
    return fr_commit(document, &next, error);
}

uint32_t fr_allied_pairs(const fr_allies *allies) {
    uint32_t pairs = 0;
    for (int a = 0; a < FR_MAX_TEAMS; a++) {
        for (int b = 0; b < a; b++) {
            pairs = pairs << 1 | fr_allied(allies, a, b);
        }
    }
    return pairs;
}

fr_status fr_document_fill_board(const fr_document *document, fr_board *board) {
    const fr_status status =
        fr_board_set(board, document->live->units, (size_t)count_of(&document->state, PART_UNITS), NULL);
    if (status == FR_OK) {
        fr_board_set_allies(board, &document->state.allies);
    }
    return status;
}
