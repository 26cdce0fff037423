// A ring of any shape is a list of strokes, and a stroke is drawn from a whole row of positions at once: smear the
// row's bits to the stroke's length, and shift them to its place. Strokes are listed from short to long, so that each
// smear mostly builds on the last.
#include "core/tactics/attack.h"

#include "core/memory.h"

#include <limits.h>
#include <string.h>

// Leaves out what cannot land in the zone from any position.
FR_INLINE void add_strokes(AttackZone *attacks, const AttackRing *ring, const fr_zone *stands, fr_point origin,
                           int down) {
    const fr_zone *zone = &attacks->cells.zone;
    const int leftmost = zone->left - (stands->left + stands->width - 1);
    const int rightmost = zone->left + zone->width - 1 - stands->left;
    RowSpan spans[2];
    for (int i = fr_ring_spans(ring, origin, origin.y + down, spans); i-- > 0;) {
        const int first = greatest(spans[i].first - origin.x, leftmost);
        const int last = least(spans[i].last - origin.x, rightmost);
        attacks->strokes[attacks->stroke_count] = (RingStroke){{first, down}, last - first + 1};
        attacks->stroke_count += first <= last;
    }
}

// Beside the ring's hole the spans grow outward, and beyond it they grow inward. Of two rows of flat-topped hexagons
// that are equally far, the one toward which the origin is shifted has the longer span.
static void list_strokes(AttackZone *attacks, const AttackRing *ring, const fr_zone *stands, fr_point origin) {
    const int farthest = least(ring->max, attacks->cells.zone.height - 1);
    const bool upper_first = fr_is_shifted(ring->tiling, origin);
    attacks->stroke_count = 0;
    for (int i = 0; i <= farthest; i++) {
        const int apart = i < ring->min ? i : farthest - (i - ring->min);
        for (int down = -apart; down<ring->size + apart; down += apart> 0 ? 2 * apart + ring->size - 1 : 1) {
            add_strokes(attacks, ring, stands, origin, upper_first ? down : ring->size - 1 - down);
        }
    }
}

// Which positions have their ring's shape in common with an origin: a mask for the even rows, and one for the odd.
typedef struct AlikePositions {
    uint64_t in_row[2];
} AlikePositions;

static AlikePositions positions_like(fr_tiling tiling, const fr_zone *stands, fr_point origin) {
    if (!fr_is_hex(tiling)) {
        return (AlikePositions){{UINT64_MAX, UINT64_MAX}};
    }
    if (fr_shifts_rows(tiling)) {
        return origin.y & 1 ? (AlikePositions){{0, UINT64_MAX}} : (AlikePositions){{UINT64_MAX, 0}};
    }
    const uint64_t columns = UINT64_C(0x5555555555555555) << ((origin.x + stands->left) & 1);
    return (AlikePositions){{columns, columns}};
}

// The usual case, in which a row with all that it can hit fits one word. The scratch holds every row's smear.
static void draw_narrow(const AttackZone *attacks, const fr_zone *stands, AlikePositions alike) {
    const fr_zone zone = attacks->cells.zone;
    const int rows = stands->height;
    const uint64_t in_zone = low_bits(zone.width);
    uint64_t *smears = attacks->scratch;
    int length = INT_MAX;
    for (size_t i = 0; i < attacks->stroke_count; i++) {
        const RingStroke stroke = attacks->strokes[i];
        for (int row = 0; row < rows && stroke.length < length; row++) {
            smears[row] = stands->words[row] & alike.in_row[(stands->top + row) & 1];
        }
        for (length = stroke.length < length ? 1 : length; length < stroke.length;) {
            const int step = least(length, stroke.length - length);
            for (int row = 0; row < rows; row++) {
                smears[row] |= smears[row] << step;
            }
            length += step;
        }
        const int across = stands->left + stroke.offset.x - zone.left;
        const int down = stands->top + stroke.offset.y - zone.top;
        const int end = least(rows, zone.height - down);
        for (int row = greatest(-down, 0); row < end; row++) {
            zone.words[row + down] |= (across < 0 ? smears[row] >> -across : smears[row] << across) & in_zone;
        }
    }
}

// Any other case. One row's smear lies between margins of zeroes, so that any word of the zone can be read from it.
typedef struct WideScratch {
    uint64_t *smear;
    int smear_words;
    uint64_t *is_full; // by row of the zone: a long range soon fills most, and those are skipped
} WideScratch;

static int smear_words(const fr_zone *zone, const fr_zone *stands) {
    return zone_stride(zone) + zone_stride(stands) + 1;
}

static size_t scratch_words(const fr_zone *zone, const fr_zone *stands) {
    return (size_t)zone_stride(zone) + 2 * (size_t)smear_words(zone, stands) + (size_t)zone->height;
}

// Returns whether the row is now full.
static bool add_smear(const fr_zone *zone, int y, const uint64_t *smear, int first) {
    uint64_t *row = zone_row(zone, y);
    const int last = zone_stride(zone) - 1;
    uint64_t all = UINT64_MAX;
    for (int i = 0; i < last; i++) {
        row[i] |= read_bits(smear + i, first);
        all &= row[i];
    }
    const uint64_t in_zone = low_bits(zone->width - 64 * last);
    row[last] |= read_bits(smear + last, first) & in_zone;
    return all == UINT64_MAX && row[last] == in_zone;
}

static void draw_from_row(const AttackZone *attacks, const WideScratch *scratch, const fr_zone *stands, int y,
                          uint64_t alike) {
    const fr_zone *zone = &attacks->cells.zone;
    uint64_t *smear = scratch->smear;
    int length = INT_MAX;
    for (size_t i = 0; i < attacks->stroke_count; i++) {
        const RingStroke stroke = attacks->strokes[i];
        const int row = y + stroke.offset.y - zone->top;
        if (row < 0 || row >= zone->height || scratch->is_full[row]) {
            continue;
        }
        for (int word = 0; word < scratch->smear_words && stroke.length < length; word++) {
            smear[word] = word < zone_stride(stands) ? zone_row(stands, y)[word] & alike : 0;
        }
        for (length = stroke.length < length ? 1 : length; length < stroke.length;) {
            const int step = least(length, stroke.length - length);
            length += step;
            for (int word = least((stands->width + length) >> 6, scratch->smear_words - 1); word >= 0; word--) {
                smear[word] |= read_bits(smear + word, -step);
            }
        }
        scratch->is_full[row] =
            add_smear(zone, y + stroke.offset.y, smear, zone->left - stands->left - stroke.offset.x);
    }
}

static void draw_wide(const AttackZone *attacks, const fr_zone *stands, AlikePositions alike) {
    const fr_zone *zone = &attacks->cells.zone;
    const int words = smear_words(zone, stands);
    const WideScratch scratch = {attacks->scratch + words, words, attacks->scratch + 2 * words + zone_stride(zone)};
    memset(attacks->scratch, 0, scratch_words(zone, stands) * sizeof *attacks->scratch);
    for (int y = stands->top; y < stands->top + stands->height; y++) {
        if (alike.in_row[y & 1]) {
            draw_from_row(attacks, &scratch, stands, y, alike.in_row[y & 1]);
        }
    }
}

static bool reserve_drawing(AttackZone *attacks, const fr_allocator *allocator, size_t stroke_count, size_t words) {
    if (stroke_count > attacks->stroke_capacity) {
        RingStroke *strokes =
            fr_reserve(allocator, attacks->strokes, &attacks->stroke_capacity, stroke_count, sizeof *strokes);
        attacks->strokes = strokes ? strokes : attacks->strokes;
    }
    if (words > attacks->scratch_capacity) {
        uint64_t *scratch = fr_reserve(allocator, attacks->scratch, &attacks->scratch_capacity, words, sizeof *scratch);
        attacks->scratch = scratch ? scratch : attacks->scratch;
    }
    return stroke_count <= attacks->stroke_capacity && words <= attacks->scratch_capacity;
}

bool fr_attack_zone_find(AttackZone *attacks, const fr_grid *grid, const AttackRing *ring, const fr_zone *stands) {
    const int beyond = ring->size - 1 + ring->max;
    const fr_point first = {greatest(stands->left - ring->max, 0), greatest(stands->top - ring->max, 0)};
    const fr_point last = {least(stands->left + stands->width + beyond, grid->width) - 1,
                           least(stands->top + stands->height + beyond, grid->height) - 1};
    const fr_zone *zone = &attacks->cells.zone;
    if (!fr_zone_reset(&attacks->cells, &grid->allocator, first, last) ||
        !reserve_drawing(attacks, &grid->allocator, 2 * (2 * (size_t)ring->max + (size_t)ring->size),
                         scratch_words(zone, stands))) {
        return false;
    }
    // On hexagons a ring has one shape round (0, 0), and another round (1, 1), of which just one is shifted.
    for (int i = 0; i <= fr_is_hex(ring->tiling); i++) {
        const fr_point origin = {i, i};
        list_strokes(attacks, ring, stands, origin);
        (stands->width + ring->max + beyond <= 64 ? draw_narrow : draw_wide)(
            attacks, stands, positions_like(ring->tiling, stands, origin));
    }
    return true;
}

void fr_attack_zone_release(AttackZone *attacks, const fr_allocator *allocator) {
    fr_zone_release(&attacks->cells, allocator);
    fr_release(allocator, attacks->strokes);
    fr_release(allocator, attacks->scratch);
}
