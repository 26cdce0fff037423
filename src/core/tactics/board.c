#include "core/tactics/board.h"

#include "core/memory.h"

#include <string.h>

fr_status fr_board_create(const fr_grid *grid, fr_board **board) {
    Marks *marks = fr_allocate(&grid->allocator, grid->size, sizeof *marks);
    *board = marks ? fr_allocate(&grid->allocator, 1, sizeof **board) : NULL;
    if (!*board) {
        fr_release(&grid->allocator, marks);
        return FR_OUT_OF_MEMORY;
    }
    **board = (fr_board){.grid = grid, .allocator = grid->allocator, .marks = marks};
    return FR_OK;
}

void fr_board_destroy(fr_board *board) {
    if (board) {
        fr_release(&board->allocator, board->marks);
        fr_release(&board->allocator, board->units);
        fr_release(&board->allocator, board->sizes);
        fr_release(&board->allocator, board);
    }
}

// The cell may be in the grid's margin.
static Marks *marks_at(const fr_board *board, fr_point cell) {
    return &board->marks[fr_index_of(board->grid, cell)];
}

FR_INLINE void stamp_marks(Marks *marks, int team, int shift) {
    *marks = team < 0 ? 0 : *marks | 1U << (team + shift);
}

FR_INLINE void stamp_cell(const fr_board *board, fr_tiling tiling, fr_point cell, int team) {
    Marks *marks = marks_at(board, cell);
    stamp_marks(marks, team, MARKS_HERE);
    FR_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        stamp_marks(marks + board->grid->offsets[direction], team,
                    fr_sides(tiling, cell) >> direction & 1 ? MARKS_AT_SIDE : MARKS_AT_CORNER);
    }
}

static FR_APART void stamp_any(const fr_board *board, fr_point position, int size, int team) {
    for (int i = 0; i < size * size; i++) {
        stamp_cell(board, board->grid->tiling, fr_covered_cell(position, size, i), team);
    }
}

// Marks a unit of a team, or for -1 wipes all the marks that one of that size can have left.
FR_INLINE void stamp(const fr_board *board, fr_point position, int size, int team) {
    if (size == 1 && !fr_is_hex(board->grid->tiling)) {
        stamp_cell(board, FR_TILING_SQUARE, position, team);
    } else {
        stamp_any(board, position, size, team);
    }
}

static void wipe_all(const fr_board *board) {
    for (size_t i = 0; i < board->count; i++) {
        stamp(board, board->units[i].at, board->sizes[i], -1);
    }
}

Marks fr_marks_past_two(const Marks *marks, ptrdiff_t stride, int size) {
    Marks all = 0;
    for (int edge = 2; edge < size; edge++) {
        for (int i = 0; i <= edge; i++) {
            all |= marks[edge * stride + i] | marks[i * stride + edge];
        }
    }
    return all;
}

Marks fr_marks_if_moved(const fr_board *board, fr_point from, int size, fr_point position) {
    Marks all = 0;
    for (fr_point cell = position; fr_on_grid(board->grid, cell) && cell.y < position.y + size;
         cell = (fr_point){position.x, cell.y + 1}) {
        for (; cell.x < least(position.x + size, board->grid->width); cell.x++) {
            all |= *marks_at(board, cell) & ~(Marks)(fr_covers(from, size, cell) ? ANYONE_HERE : 0);
        }
    }
    return all;
}

// Marks units on a wiped board, up to the first that cannot stand there.
static fr_status mark_checked(const fr_board *board, const fr_unit *units, size_t count, size_t *marked) {
    for (*marked = 0; *marked < count; ++*marked) {
        const fr_unit *unit = &units[*marked];
        fr_status status = fr_unit_check(board->grid, unit);
        if (status != FR_OK) {
            return status;
        }
        if (fr_marks_beneath(board, unit) & ANYONE_HERE) {
            return FR_ON_OTHER_UNIT;
        }
        stamp(board, unit->at, size_of_unit(unit), unit->team);
    }
    return FR_OK;
}

static void mark_all(const fr_board *board) {
    for (size_t i = 0; i < board->count; i++) {
        stamp(board, board->units[i].at, board->sizes[i], board->units[i].team);
    }
}

static bool reserve_units(fr_board *board, size_t count) {
    if (count > board->capacity) {
        fr_unit *units = fr_reserve(&board->allocator, board->units, &board->capacity, count, sizeof *units);
        board->units = units ? units : board->units;
    }
    if (count > board->size_capacity) {
        uint8_t *sizes = fr_reserve(&board->allocator, board->sizes, &board->size_capacity, count, sizeof *sizes);
        board->sizes = sizes ? sizes : board->sizes;
    }
    return count <= board->capacity && count <= board->size_capacity;
}

static bool is_same_unit(const fr_unit *a, const fr_unit *b) {
    return a->type == b->type && a->team == b->team && fr_same_cell(a->at, b->at);
}

// The board has room for them. They may be its own.
static void take_units(fr_board *board, const fr_unit *units, size_t count) {
    size_t same = 0;
    while (same < count && same < board->count && is_same_unit(&board->units[same], &units[same])) {
        same++;
    }
    if (same < count) {
        memmove(board->units, units, count * sizeof *units);
    }
    board->revision += same < count || count != board->count;
    board->count = count;
}

fr_status fr_board_set(fr_board *board, const fr_unit *units, size_t count, size_t *culprit) {
    size_t marked = 0;
    wipe_all(board);
    fr_status status = count > FR_MAX_UNITS  ? FR_BAD_SIZE
                       : count > 0 && !units ? FR_BAD_ARGUMENT
                                             : mark_checked(board, units, count, &marked);
    if (culprit) {
        *culprit = marked < count ? marked : 0;
    }
    if (status == FR_OK && !reserve_units(board, count)) {
        status = FR_OUT_OF_MEMORY;
    }
    if (status == FR_OK) {
        const size_t placed = board->count;
        take_units(board, units, count);
        for (size_t i = 0; i < count; i++) {
            const int size = size_of_unit(&board->units[i]);
            board->revision += i < placed && board->sizes[i] != size;
            board->sizes[i] = (uint8_t)size;
        }
    } else {
        for (size_t i = 0; i < marked; i++) {
            stamp(board, units[i].at, size_of_unit(&units[i]), -1);
        }
        mark_all(board);
    }
    return status;
}

void fr_board_set_allies(fr_board *board, const fr_allies *allies) {
    const fr_allies next = allies ? *allies : (fr_allies){0};
    board->revision += memcmp(&next, &board->allies, sizeof next) != 0;
    board->allies = next;
}

const fr_allies *fr_board_allies(const fr_board *board) {
    return &board->allies;
}

static fr_status check_destination(const fr_board *board, size_t mover, fr_point to) {
    const fr_unit *unit = &board->units[mover];
    if (size_of_unit(unit) != board->sizes[mover]) {
        return FR_BAD_BODY; // its type has been given another since it was placed
    }
    if (fr_marks_if_moved(board, unit->at, board->sizes[mover], to) & ANYONE_HERE) {
        return FR_ON_OTHER_UNIT;
    }
    return fr_unit_check(board->grid, &(fr_unit){unit->type, unit->team, to});
}

fr_status fr_board_copy_moved(fr_board *copy, const fr_board *board, fr_point from, const fr_point *to) {
    if (copy->grid != board->grid) {
        return FR_BAD_ARGUMENT;
    }
    size_t mover = 0;
    while (mover < board->count && !fr_same_cell(board->units[mover].at, from)) {
        mover++;
    }
    if (mover == board->count) {
        return FR_NO_UNIT;
    }
    const fr_point destination = to ? *to : from; // to may point into the copy
    const fr_status status = to ? check_destination(board, mover, destination) : FR_OK;
    if (status != FR_OK || !reserve_units(copy, board->count)) {
        return status != FR_OK ? status : FR_OUT_OF_MEMORY;
    }
    wipe_all(copy);
    memmove(copy->sizes, board->sizes, board->count);
    take_units(copy, board->units, board->count);
    if (to) {
        copy->units[mover].at = destination;
    } else {
        memmove(&copy->units[mover], &copy->units[mover + 1], (--copy->count - mover) * sizeof *copy->units);
        memmove(&copy->sizes[mover], &copy->sizes[mover + 1], copy->count - mover);
    }
    copy->allies = board->allies;
    copy->revision++;
    mark_all(copy);
    return FR_OK;
}

const fr_unit *fr_board_units(const fr_board *board, size_t *count) {
    if (count) {
        *count = board->count;
    }
    return board->units;
}

int fr_board_team_at(const fr_board *board, fr_point cell) {
    unsigned here = fr_on_grid(board->grid, cell) ? *marks_at(board, cell) & ANYONE_HERE : 0;
    return here ? fr_lowest_bit(here) : -1;
}

bool fr_board_controlled(const fr_board *board, int team, fr_point cell) {
    return is_team(team) && fr_on_grid(board->grid, cell) && *marks_at(board, cell) & enemy_beside(board, team);
}
