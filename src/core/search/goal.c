#include "core/search/goal.h"

#include "core/memory.h"

#include <limits.h>
#include <string.h>

// Each split halves a side of the box, which is at most 2^14 long.
enum { DEEPEST_GOAL_NODE = 32 };

bool fr_goal_add(Goal *goal, const fr_allocator *allocator, const fr_point *cells, size_t count) {
    fr_point *moved = fr_reserve(allocator, goal->cells, &goal->capacity, goal->count + count, sizeof *moved);
    if (moved) {
        goal->cells = moved;
        memcpy(moved + goal->count, cells, count * sizeof *moved);
        goal->count += count;
    }
    return moved != NULL;
}

static fr_point axial_of(const Goal *goal, fr_point cell) {
    return fr_is_hex(goal->shape.tiling) ? fr_axial_offset(goal->shape.tiling, (fr_point){0, 0}, cell) : cell;
}

static void add_goal_node(Goal *goal, uint32_t first, uint32_t count) {
    CellBox box = {{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}};
    for (uint32_t i = first; i < first + count; i++) {
        const fr_point cell = axial_of(goal, goal->cells[i]);
        box = (CellBox){{least(box.first.x, cell.x), least(box.first.y, cell.y)},
                        {greatest(box.last.x, cell.x), greatest(box.last.y, cell.y)}};
    }
    box.first.x -= goal->shape.size - 1;
    box.first.y -= goal->shape.size - 1;
    goal->nodes[goal->node_count++] = (GoalNode){box, first, count, 0};
}

// 0 for a node of one cell.
static int spread_of(const Goal *goal, const GoalNode *node) {
    return greatest(node->box.last.x - node->box.first.x, node->box.last.y - node->box.first.y) + 1 - goal->shape.size;
}

// Splits a node of several cells across the middle of its longer side, unless that is done already.
static uint32_t halves_of(Goal *goal, GoalNode *node) {
    if (node->halves != 0) {
        return node->halves;
    }
    const CellBox box = node->box;
    const bool across = box.last.x - box.first.x >= box.last.y - box.first.y;
    const int middle = (across ? box.last.x : box.last.y) - (spread_of(goal, node) + 1) / 2;
    uint32_t low = node->first;
    for (uint32_t i = low; i < node->first + node->count; i++) {
        const fr_point cell = goal->cells[i];
        const fr_point axial = axial_of(goal, cell);
        if ((across ? axial.x : axial.y) <= middle) {
            goal->cells[i] = goal->cells[low];
            goal->cells[low++] = cell;
        }
    }
    node->halves = (uint32_t)goal->node_count;
    add_goal_node(goal, node->first, low - node->first);
    add_goal_node(goal, low, node->first + node->count - low);
    return node->halves;
}

static bool reserve_goal_nodes(Goal *goal, const fr_allocator *allocator) {
    GoalNode *nodes = fr_reserve(allocator, goal->nodes, &goal->node_capacity, 2 * goal->count, sizeof *nodes);
    goal->nodes = nodes ? nodes : goal->nodes;
    return nodes != NULL;
}

bool fr_goal_complete(Goal *goal, const fr_allocator *allocator) {
    if (!reserve_goal_nodes(goal, allocator)) {
        return false;
    }
    goal->node_count = 0;
    add_goal_node(goal, 0, (uint32_t)goal->count);
    GoalNode *targets[MOST_TARGETS] = {goal->nodes};
    for (goal->target_count = 1; goal->target_count < MOST_TARGETS; goal->target_count++) {
        size_t widest = 0;
        for (size_t i = 1; i < goal->target_count; i++) {
            widest = spread_of(goal, targets[i]) > spread_of(goal, targets[widest]) ? i : widest;
        }
        if (spread_of(goal, targets[widest]) == 0) {
            break;
        }
        targets[widest] = goal->nodes + halves_of(goal, targets[widest]);
        targets[goal->target_count] = targets[widest] + 1;
    }
    for (size_t i = 0; i < goal->target_count; i++) {
        goal->targets[i] = targets[i]->box;
    }
    return true;
}

bool fr_goal_copy(Goal *copy, const Goal *original, const fr_allocator *allocator) {
    copy->count = 0;
    if (original->count == 0) {
        return true;
    }
    if (!fr_goal_add(copy, allocator, original->cells, original->count) || !reserve_goal_nodes(copy, allocator)) {
        return false;
    }
    memcpy(copy->nodes, original->nodes, original->node_count * sizeof *copy->nodes);
    memcpy(copy->targets, original->targets, sizeof copy->targets);
    copy->shape = original->shape;
    copy->node_count = original->node_count;
    copy->target_count = original->target_count;
    return true;
}

void fr_goal_destroy(Goal *goal, const fr_allocator *allocator) {
    fr_release(allocator, goal->cells);
    fr_release(allocator, goal->nodes);
}

static int gap_to_interval(int number, int first, int last) {
    return greatest(greatest(first - number, number - last), 0);
}

static int gap_across_interval(int number, int first, int last) {
    return greatest(number - first, last - number);
}

typedef int IntervalGap(int number, int first, int last);

// The columns and rows from a place to a box, or across it to its far side. Among hexagons, the steps stand in x alone.
FR_INLINE fr_point box_gap(const Goal *goal, CellBox box, fr_point axial, IntervalGap *along) {
    const fr_point gap = {along(axial.x, box.first.x, box.last.x), along(axial.y, box.first.y, box.last.y)};
    if (!fr_is_hex(goal->shape.tiling)) {
        return gap;
    }
    const int third = along(axial.x + axial.y, box.first.x + box.first.y, box.last.x + box.last.y);
    return (fr_point){greatest(greatest(gap.x, gap.y), third), 0};
}

FR_INLINE int length_of_gap(const Goal *goal, fr_point gap) {
    return fr_reach_distance(FR_TILING_SQUARE, goal->shape.reach, (fr_point){0, 0}, gap);
}

bool fr_goal_includes(Goal *goal, fr_point position) {
    const fr_point axial = axial_of(goal, position);
    uint32_t stack[DEEPEST_GOAL_NODE];
    stack[0] = 0;
    for (size_t stacked = 1; stacked > 0;) {
        GoalNode *node = &goal->nodes[stack[--stacked]];
        const fr_point gap = box_gap(goal, node->box, axial, gap_to_interval);
        if (greatest(gap.x, gap.y) > goal->shape.most) {
            continue;
        }
        const int distance = length_of_gap(goal, gap);
        if (distance > goal->shape.most) {
            continue;
        }
        if (spread_of(goal, node) == 0) {
            if (distance >= goal->shape.least) {
                return true;
            }
        } else if (length_of_gap(goal, box_gap(goal, node->box, axial, gap_across_interval)) >= goal->shape.least) {
            stack[stacked++] = halves_of(goal, node);
            stack[stacked++] = node->halves + 1;
        }
    }
    return false;
}

int fr_goal_squared_distance(Goal *goal, fr_point position, int enough) {
    const fr_point axial = axial_of(goal, position);
    int nearest = enough == INT_MAX ? enough : enough + 1;
    uint32_t stack[DEEPEST_GOAL_NODE];
    stack[0] = 0;
    for (size_t stacked = 1; stacked > 0;) {
        GoalNode *node = &goal->nodes[stack[--stacked]];
        const fr_point gap = box_gap(goal, node->box, axial, gap_to_interval);
        const int squared = gap.x * gap.x + gap.y * gap.y;
        // Two steps among hexagons may be only the root of 3 long.
        const int at_least = fr_is_hex(goal->shape.tiling) ? squared - squared / 4 : squared;
        if (spread_of(goal, node) == 0) {
            const fr_point cell = goal->cells[node->first];
            const fr_point covered = fr_nearest_covered(position, goal->shape.size, cell);
            nearest = least(nearest, fr_squared_distance(goal->shape.tiling, covered, cell));
        } else if (at_least < nearest) {
            stack[stacked++] = halves_of(goal, node);
            stack[stacked++] = node->halves + 1;
        }
    }
    return nearest;
}

// The most columns and rows together that a position may stop short by. 99/70 is just above the root of 2.
static int most_sides_within(GoalShape shape) {
    return shape.reach == FR_REACH_DIAMOND ? shape.most : shape.most * (shape.reach == FR_REACH_SQUARE ? 140 : 99) / 70;
}

// Every reach lies within a square and within a diamond. The walk to either is known, and the longer one is the bound.
FR_INLINE fr_cost estimate_within(const Goal *goal, fr_point position, int square, fr_cost straight, fr_cost diagonal) {
    const fr_point axial = axial_of(goal, position);
    const int diamond = most_sides_within(goal->shape);
    fr_cost estimate = FR_BLOCKED;
    for (size_t i = 0; i < goal->target_count; i++) {
        const fr_point gap = box_gap(goal, goal->targets[i], axial, gap_to_interval);
        const int longer = greatest(gap.x, gap.y);
        const int shorter = least(gap.x, gap.y);
        const int sides = greatest(longer + shorter - diamond, 0);
        const int steps = greatest(longer - diamond, (sides + 1) / 2);
        const fr_cost to_diamond = steps * straight + (sides - steps) * (diagonal - straight);
        const fr_cost to_square =
            greatest(longer - square, 0) * straight + greatest(shorter - square, 0) * (diagonal - straight);
        const fr_cost walk = square > 0 && to_diamond > to_square ? to_diamond : to_square;
        estimate = walk < estimate ? walk : estimate;
    }
    return estimate;
}

fr_cost fr_goal_estimate(const Goal *goal, fr_point position, fr_cost straight, fr_cost diagonal) {
    return goal->shape.most == 0 ? estimate_within(goal, position, 0, straight, diagonal)
                                 : estimate_within(goal, position, goal->shape.most, straight, diagonal);
}

typedef struct GoalVisit {
    PositionVisitor *visit;
    void *context;
    uint64_t work; // the rows and positions looked at
} GoalVisit;

// The positions within a distance of a cell are the cells within that distance of a body whose last cell it is.
static bool visit_goal_row(const Goal *goal, int width, fr_point body, int y, GoalVisit *visit) {
    const GoalShape shape = goal->shape;
    const RowSpan outer = fr_span_within(shape.tiling, shape.reach, body, shape.size, shape.most, y);
    const RowSpan inner = fr_rows_apart(body, shape.size, y) < shape.least
                              ? fr_span_within(shape.tiling, shape.reach, body, shape.size, shape.least - 1, y)
                              : (RowSpan){0, -1};
    for (int x = greatest(outer.first, 0); x <= least(outer.last, width - 1); x++, visit->work++) {
        if (x >= inner.first && x <= inner.last) {
            x = inner.last;
        } else if (!visit->visit(visit->context, (fr_point){x, y})) {
            return false;
        }
    }
    return true;
}

static void visit_whole_map(Goal *goal, const fr_grid *grid, const GoalVisit *visit) {
    for (fr_point at = {0, 0}; at.y < grid->height; at.y++) {
        for (at.x = 0; at.x < grid->width; at.x++) {
            if (fr_goal_includes(goal, at) && !visit->visit(visit->context, at)) {
                return;
            }
        }
    }
}

void fr_goal_visit(Goal *goal, const fr_grid *grid, PositionVisitor *visitor, void *context) {
    enum { MOST_WORK_A_CELL = 4 };
    const GoalShape shape = goal->shape;
    GoalVisit visit = {visitor, context, 0};
    for (size_t i = 0; i < goal->count; i++) {
        // The surroundings of many cells may overlap without end.
        if (visit.work > MOST_WORK_A_CELL * (uint64_t)grid->size) {
            visit_whole_map(goal, grid, &visit);
            return;
        }
        const fr_point body = {goal->cells[i].x + 1 - shape.size, goal->cells[i].y + 1 - shape.size};
        const int last = least(goal->cells[i].y + shape.most, grid->height - 1);
        for (int y = greatest(body.y - shape.most, 0); y <= last; y++, visit.work++) {
            if (!visit_goal_row(goal, grid->width, body, y, &visit)) {
                return;
            }
        }
    }
}
