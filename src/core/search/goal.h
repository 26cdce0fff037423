// Where a path may end: the positions within some distance of any of some cells. A goal can say "am I there?" and
// "how far at least?", in time that hardly grows with the number of its cells.
#ifndef CORE_SEARCH_GOAL_H
#define CORE_SEARCH_GOAL_H

#include "core/grid.h"

enum { MOST_TARGETS = 8 };

// In axial coordinates, both corners included.
typedef struct CellBox {
    fr_point first, last;
} CellBox;

// A node of a k-d tree, which is split when a question first needs its halves.
typedef struct GoalNode {
    CellBox box; // round the positions that cover its cells
    uint32_t first, count;
    uint32_t halves; // the index of the first; 0 until it is split
} GoalNode;

typedef struct GoalShape {
    fr_tiling tiling;
    fr_reach reach;
    int size; // of the body
    int least, most;
} GoalShape;

typedef struct Goal {
    GoalShape shape;
    fr_point *cells;
    size_t count, capacity;
    GoalNode *nodes;
    size_t node_count, node_capacity;
    CellBox targets[MOST_TARGETS]; // together they hold all of the cells; the estimate aims at these
    size_t target_count;
} Goal;

// To make a goal, set its shape, set count to 0, add at least one cell of the map, and complete it. Both calls return
// false when memory runs out.
bool fr_goal_add(Goal *goal, const fr_allocator *allocator, const fr_point *cells, size_t count);
bool fr_goal_complete(Goal *goal, const fr_allocator *allocator);
bool fr_goal_copy(Goal *copy, const Goal *original, const fr_allocator *allocator);
void fr_goal_destroy(Goal *goal, const fr_allocator *allocator);

bool fr_goal_includes(Goal *goal, fr_point position);
// What it would cost to get there if every step cost as little as these.
fr_cost fr_goal_estimate(const Goal *goal, fr_point position, fr_cost straight, fr_cost diagonal);
// The fr_squared_distance from the body to the nearest of the cells, or anything above enough if it is above that.
int fr_goal_squared_distance(Goal *goal, fr_point position, int enough);

// Shows a visitor the positions of the map that the goal includes, some more than once, until it returns false.
// It shows at most a few for each cell of the map.
typedef bool PositionVisitor(void *context, fr_point position);
void fr_goal_visit(Goal *goal, const fr_grid *grid, PositionVisitor *visitor, void *context);

#endif
