// Symmetric sight between two cells, and the cells that its light crosses.
//
// Only the light that heads for the far cell matters. That wedge is never wider than a cell, so a wall can trim it from
// one side or stop it, but not split it.
#include "core/sight/sight.h"

// The way from one cell to another: depth steps ahead, and column (0 to depth) steps across. All but those are axial.
typedef struct Course {
    fr_tiling tiling;
    fr_point origin, ahead, across;
    int depth, column;
} Course;

static Course course_between(fr_tiling tiling, fr_point from, fr_point to) {
    if (fr_is_hex(tiling)) {
        const SextantCell end = fr_sextant_of(tiling, from, to);
        return (Course){tiling,
                        fr_to_axial(tiling, from),
                        fr_sextant_ahead(end.sextant),
                        fr_sextant_across(end.sextant),
                        end.depth,
                        end.column};
    }
    const SquareLine line = fr_square_line(from, to);
    const fr_point along_x = {line.step.x, 0};
    const fr_point along_y = {0, line.step.y};
    return line.width >= line.height ? (Course){tiling, from, along_x, along_y, line.width, line.height}
                                     : (Course){tiling, from, along_y, along_x, line.height, line.width};
}

FR_INLINE fr_point cell_on_course(const Course *course, int depth, int column) {
    return fr_unsheared(course->tiling,
                        fr_stepped(fr_stepped(course->origin, course->ahead, depth), course->across, column));
}

FR_INLINE bool stops_light(const fr_grid *grid, fr_point cell) {
    return !fr_on_grid(grid, cell) || is_opaque(grid, cell);
}

FR_INLINE bool is_below(fr_slope slope, fr_slope other) {
    return slope.rise * other.run < other.rise * slope.run;
}

// A ray of light. One that runs along the edge between two cells passes just above it, or just below.
typedef struct Ray {
    fr_slope slope;
    bool above;
} Ray;

FR_INLINE int column_of_ray(Ray ray, int depth) {
    return (2 * depth * ray.slope.rise + ray.slope.run - !ray.above) / (2 * ray.slope.run);
}

// Finds the ray that reaches the far cell nearest its centre. A clear cell is seen only by its centre, and a wall by
// any part.
static bool find_ray(const fr_grid *grid, const Course *course, Ray *ray) {
    const fr_slope centre = {course->column, course->depth};
    fr_slope low = {2 * course->column - 1, 2 * course->depth};
    fr_slope high = {2 * course->column + 1, 2 * course->depth};
    for (int depth = 1, column = 0; depth < course->depth; depth++) {
        column += !is_below(low, (fr_slope){2 * column + 1, 2 * depth});
        const fr_slope edge = {2 * column + 1, 2 * depth};
        const bool low_stopped = stops_light(grid, cell_on_course(course, depth, column));
        const bool high_stopped =
            is_below(edge, high) ? stops_light(grid, cell_on_course(course, depth, column + 1)) : low_stopped;
        if (low_stopped && high_stopped) {
            return false;
        }
        low = low_stopped ? edge : low;
        high = high_stopped ? edge : high;
        column += low_stopped;
    }
    const bool too_low = is_below(centre, low);
    const bool too_high = is_below(high, centre);
    *ray = (Ray){too_low ? low : too_high ? high : centre, is_below(centre, high)};
    return !(too_low || too_high) || is_opaque(grid, cell_on_course(course, course->depth, course->column));
}

bool fr_in_line_of_sight(const fr_grid *grid, fr_point from, fr_point to) {
    const Course course = course_between(grid->tiling, from, to);
    return find_ray(grid, &course, &(Ray){0});
}

size_t fr_shot(const fr_grid *grid, fr_point from, fr_point to, fr_point *cells, size_t capacity) {
    if (!fr_on_grid(grid, from) || !fr_on_grid(grid, to)) {
        return 0;
    }
    const Course course = course_between(grid->tiling, from, to);
    Ray ray;
    if (course.depth == 0 || !find_ray(grid, &course, &ray)) {
        return fr_line(grid->tiling, from, to, cells, capacity);
    }
    for (int depth = 0; depth <= course.depth && (size_t)depth < capacity; depth++) {
        cells[depth] = cell_on_course(&course, depth, column_of_ray(ray, depth));
    }
    return (size_t)course.depth + 1;
}
