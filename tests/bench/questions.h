// What a game asks in an arena. Each question reads its result, and gives a digest of all that the rules fix in it.
#ifndef TESTS_BENCH_QUESTIONS_H
#define TESTS_BENCH_QUESTIONS_H

#include "bench/arena.h"

// A question ignores the options that do not apply to it.
enum {
    WITH_GOALS = 1 << 0,
    WITH_WITHIN = 1 << 1,
    WITH_LIMIT = 1 << 2, // for a field, a bound
    WITH_AVOID = 1 << 3,
    WITH_UNIT = 1 << 4,
    WITH_TREE = 1 << 5, // as the goal, and nearest
    WITH_BOULDER = 1 << 6,
    WITH_WEIGHT = 1 << 7,
    WITH_TURNS = 1 << 8,
    WITH_STRAIGHT = 1 << 9,
    WITH_SMOOTH = 1 << 10,
    WITH_SIGHT = 1 << 11, // line of fire
    WITH_ALLIES = 1 << 12,
    WITH_ONE_CALL = 1 << 13, // where the library has one, in place of a game's own loop
    AS_REFERENCE = 1 << 14,  // the same answer by other means
};

typedef uint64_t Question(Arena *arena, const Errand *errand, unsigned options);

Question ask_path, ask_field, ask_range, ask_firing_positions, ask_threats, ask_danger, ask_influence, ask_sight,
    ask_shot, ask_fog;

typedef struct Feature {
    const char *name;
    Question *ask;
    unsigned options;
} Feature;

enum { PATH_OPTIONS = 11 };
// Each option of a path, alone.
extern const Feature path_options[PATH_OPTIONS];

// The mean microseconds of a question, over the first errands. One more is asked before them, to make the memory that
// the options need.
double feature_time(Arena *arena, Feature feature, int errands, uint64_t *digest);

#endif
