// What every part of the library shares: statuses, cells, costs and the allocator.
//
// These rules hold for every function of the library, unless its own comment says otherwise.
// - Ownership: what a create call makes is yours until its destroy call, which accepts NULL. Arguments are copied, not
//   kept. Objects may be destroyed in any order; once a grid is gone, the only call left for its objects is destroy.
// - Errors: a call that can fail returns a status, FR_OUT_OF_MEMORY included, and leaves its objects usable. A failed
//   create call sets its result to NULL. Pointers must not be NULL. Nothing prints, exits or aborts.
// - Cost: O(1), and no allocation.
// - Threads: there are no globals. Any number of threads may use an object through const pointers at once; a call that
//   takes it without const needs it alone. An allocator that several threads reach must be thread-safe itself.
#ifndef FRONTIER_BASE_H
#define FRONTIER_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define FR_BEGIN_API extern "C" {
#define FR_END_API }
#else
#define FR_BEGIN_API
#define FR_END_API
#endif

// Marks what a shared library exports.
#if defined(_WIN32) && defined(FR_BUILDING_SHARED)
#define FR_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define FR_API __attribute__((visibility("default")))
#else
#define FR_API
#endif

FR_BEGIN_API

#define FR_MAX_SIDE 8192
#define FR_MAX_TERRAINS 4096
#define FR_MAX_UNITS 10000

typedef enum fr_status {
    FR_OK,
    FR_RUNNING, // not a failure: there is more to do
    FR_OUT_OF_MEMORY,
    FR_BAD_ARGUMENT,
    FR_BAD_SIZE,
    FR_BAD_COST,
    FR_BAD_TERRAIN,
    FR_BAD_RADIUS,
    FR_BAD_ATTACK_RANGE,
    FR_OFF_MAP,
    FR_ON_BLOCKED_CELL,
    FR_ON_OTHER_UNIT,
    FR_MIXED_COSTS,
    FR_NOT_BEGUN,
    FR_GRID_CHANGED,
    FR_BAD_VALUE,
    FR_BAD_TEAM,
    FR_BAD_MOVE,
    FR_BAD_STRENGTH,
    FR_BAD_BOUND,
    FR_BAD_FOG,
    FR_NO_UNIT,
    FR_BOARD_CHANGED,
    FR_BAD_WEIGHT,
    FR_NOT_ON_HEXAGONS,
    FR_BAD_BARRIER,
    FR_BAD_LINK,
    FR_BAD_BODY,
    FR_CANNOT_JUMP,
    FR_BAD_GOALS,
    FR_BAD_WITHIN,
    FR_BAD_LIMIT,
    FR_BAD_MOVER,
    FR_BAD_TURNS,
    FR_BAD_CONTROL,
    FR_BAD_ALGORITHM,
    FR_CANNOT_SMOOTH,
    FR_LARGE_CROWD,
    FR_CANNOT_REPAIR,
} fr_status;

// A static phrase that names the cause.
FR_API const char *fr_status_text(fr_status status);

// A cell, from the top left; y grows downward.
typedef struct fr_point {
    int x, y;
} fr_point;

// Fixed point: hundredths of a cost times millionths of a step, so that sums are exact on every machine.
typedef int64_t fr_cost;

#define FR_COST_ONE INT64_C(100000000)
// The dearest passable terrain, and the most extra cost of a cell.
#define FR_MAX_COST (1000 * FR_COST_ONE)
// The cost of what cannot be entered or was not reached.
#define FR_BLOCKED INT64_MAX
// A number with at most two decimals as a cost: FR_COST(2.5). It reads its argument once, and a constant gives a
// constant. The offset makes any cost positive, so that the cast rounds to the nearest hundredth.
#define FR_COST(number) (((fr_cost)((double)(number)*100 + (1e13 + 0.5)) - (fr_cost)1e13) * (FR_COST_ONE / 100))

// A cost as an ordinary number, for display.
FR_API double fr_cost_value(fr_cost cost);

// One hook with realloc's meaning: a NULL block allocates, and a new size of 0 frees. Zeroed, it means libc's.
typedef struct fr_allocator {
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void *context;
} fr_allocator;

FR_END_API

#endif
