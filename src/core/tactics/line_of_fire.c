// Neighbouring positions see much the same, so most of them have few cells in range that are still hidden, and a line
// to each of those is cheaper than a field of view.
#include "core/tactics/line_of_fire.h"

#include "core/sight/sight.h"
#include "core/tactics/board.h"

#include <string.h>

enum { SHORT_RANGE = 24, FEW_HIDDEN = 12, FIRST_RADIUS = AXIS, CELLS_AN_EXPANSION = 256 };

bool fr_line_of_fire_begin(LineOfFire *fire, const fr_grid *grid, const AttackRing *ring, const fr_zone *attacks) {
    const fr_point last = {attacks->left + attacks->width - 1, attacks->top + attacks->height - 1};
    if ((!fire->sight && fr_sight_create(grid, &fire->sight) != FR_OK) ||
        !fr_zone_reset(&fire->hidden, &grid->allocator, (fr_point){attacks->left, attacks->top}, last)) {
        return false;
    }
    memcpy(fire->hidden.zone.words, attacks->words,
           fr_zone_words(attacks->width, attacks->height) * sizeof *attacks->words);
    fire->grid = grid;
    fire->ring = *ring;
    fire->hidden_count = fr_zone_count(attacks);
    fire->cursor = 0;
    fire->radius = FIRST_RADIUS;
    return true;
}

// Is given a word of the hidden zone, the cell of its lowest bit, and those of its cells that are in range, of which
// there is at least one. Returns whether to go on.
typedef bool HiddenVisit(void *context, uint64_t *word, fr_point first, uint64_t cells);

// Visits the hidden cells that are in range of a position, and within a rectangle. False if the visit ended it.
FR_INLINE bool visit_hidden(const LineOfFire *fire, fr_point position, const fr_zone *within, HiddenVisit *visit,
                            void *context) {
    const AttackRing ring = fire->ring;
    const fr_zone hidden = fire->hidden.zone;
    const int left = greatest(within->left, hidden.left) - hidden.left;
    const int right = least(within->left + within->width - hidden.left, hidden.width) - 1;
    const int end = least(position.y + ring.size + ring.max, within->top + within->height);
    for (int y = greatest(position.y - ring.max, within->top); y < end; y++) {
        uint64_t *row = zone_row(&hidden, y);
        RowSpan spans[2];
        for (int i = fr_ring_spans(&ring, position, y, spans); i-- > 0;) {
            const int last = least(spans[i].last - hidden.left, right);
            for (int x = greatest(spans[i].first - hidden.left, left); x <= last; x = (x | 63) + 1) {
                const uint64_t cells = row[x >> 6] & low_bits(least(last - x + 1, 64)) << (x & 63);
                if (cells && !visit(context, &row[x >> 6], (fr_point){hidden.left + (x & ~63), y}, cells)) {
                    return false;
                }
            }
        }
    }
    return true;
}

typedef struct FewHidden {
    fr_point cells[FEW_HIDDEN];
    int count;
} FewHidden;

// NOLINTNEXTLINE(readability-non-const-parameter): other visits write the word
FR_INLINE bool list_hidden(void *context, uint64_t *word, fr_point first, uint64_t cells) {
    FewHidden *few = context;
    (void)word;
    for (; cells && few->count < FEW_HIDDEN; cells &= cells - 1) {
        few->cells[few->count++] = (fr_point){first.x + fr_lowest_bit(cells), first.y};
    }
    return !cells;
}

// False, with nothing done, if there are more than a few.
static bool aim_at_few(LineOfFire *fire, fr_point position) {
    FewHidden few;
    few.count = 0;
    if (!visit_hidden(fire, position, &fire->hidden.zone, list_hidden, &few)) {
        return false;
    }
    for (int i = 0; i < few.count; i++) {
        if (fr_body_sees(fire->grid, position, fire->ring.size, few.cells[i])) {
            zone_unset(&fire->hidden.zone, few.cells[i]);
            fire->hidden_count--;
        }
    }
    return true;
}

typedef struct Revealing {
    const fr_zone *view;
    size_t count;
} Revealing;

FR_INLINE bool reveal(void *context, uint64_t *word, fr_point first, uint64_t cells) {
    Revealing *revealing = context;
    const uint64_t seen = cells & zone_bits(revealing->view, first);
    *word ^= seen;
    revealing->count += (size_t)fr_count_bits(seen);
    return true;
}

// A view takes time for all of its radius, lit or not, so that grows only while the light gets as far.
static fr_status look_from(LineOfFire *fire, fr_point eye) {
    const int farthest = fire->ring.max + fire->ring.size - 1;
    const fr_shape shape = fr_is_hex(fire->ring.tiling) ? FR_SHAPE_CIRCLE : FR_SHAPE_SQUARE;
    for (;; fire->radius *= 2) {
        const fr_sight_query query = {.viewer = eye, .radius = least(fire->radius, farthest), .shape = shape};
        const fr_status status = fr_sight_find(fire->sight, &query);
        if (status != FR_OK || query.radius == farthest || fr_sight_depth(fire->sight) < query.radius) {
            return status;
        }
    }
}

static fr_status reveal_views(LineOfFire *fire, fr_point position, uint64_t *budget) {
    for (int i = 0; i < fire->ring.size * fire->ring.size; i++) {
        const fr_status status = look_from(fire, fr_covered_cell(position, fire->ring.size, i));
        if (status != FR_OK) {
            return status;
        }
        Revealing revealing = {fr_sight_zone(fire->sight), 0};
        visit_hidden(fire, position, revealing.view, reveal, &revealing);
        fire->hidden_count -= revealing.count;
        fr_spend(budget, fire->sight->counts.steps +
                             (uint64_t)(revealing.view->width * revealing.view->height / CELLS_AN_EXPANSION));
    }
    return FR_OK;
}

fr_status fr_line_of_fire_spend(LineOfFire *fire, const fr_zone *stands, const fr_zone *attacks, uint64_t *budget) {
    for (fr_point position; fire->hidden_count > 0; fr_spend(budget, 1)) {
        if (*budget == 0) {
            return FR_RUNNING;
        }
        if (!fr_zone_next(stands, &fire->cursor, &position)) {
            break;
        }
        const bool is_done = fire->ring.max <= SHORT_RANGE && aim_at_few(fire, position);
        const fr_status status = is_done ? FR_OK : reveal_views(fire, position, budget);
        if (status != FR_OK) {
            return status;
        }
    }
    for (size_t i = fr_zone_words(attacks->width, attacks->height); i-- > 0;) {
        attacks->words[i] &= ~fire->hidden.zone.words[i];
    }
    return FR_OK;
}

void fr_line_of_fire_release(LineOfFire *fire, const fr_allocator *allocator) {
    fr_zone_release(&fire->hidden, allocator);
    fr_sight_destroy(fire->sight);
}
