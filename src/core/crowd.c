// A crowd's step. First, from the lowest up, each agent takes its best free step downhill. Then those left waiting
// push: a chain of them moves along by one, its head into a free cell that is lower than the one its tail leaves.
//
// Either way one cell is exchanged for a lower one, so the crowd must come to rest. And since an agent moves once, into
// a cell that is empty by then, no two meet or swap.
#include "frontier/crowd.h"

#include "core/exits.h"
#include "core/memory.h"

#include <string.h>

// An agent on a cell that has a value.
typedef struct Member {
    fr_cost height;
    uint32_t cell, agent;
} Member;

// What is known of a member that could not walk downhill.
typedef struct Standing {
    uint32_t pusher, depth; // the highest member with a chain that reaches it, and the links of the shortest such chain
    bool content;           // it is on a source that nothing undercuts, which it leaves only if pushed
} Standing;

// What a cell holds. A member is FIXED unless it waits; then a push may reach it, and a chain may try it.
typedef enum Occupancy { VACANT, FIXED, WAITING, REACHED, TRIED } Occupancy;

struct fr_crowd {
    const fr_grid *grid;
    fr_allocator allocator;
    uint8_t *occupancy;  // by cell; all vacant between steps
    uint32_t *member_at; // by cell, where one waits
    // One block, with room for that many in each array.
    Member *members, *unsorted;
    Standing *standings;
    uint32_t *line; // of members: a queue, and then a chain
    size_t capacity;
};

typedef struct CrowdStep {
    fr_crowd crowd;
    const fr_search *field;
    const fr_profile *profile;
    fr_point *agents;
    uint32_t member_count;
    size_t moved;
} CrowdStep;

typedef struct Vacancy {
    uint32_t cell; // NO_CELL if there is none
    fr_cost height;
} Vacancy;

fr_status fr_crowd_create(const fr_grid *grid, fr_crowd **crowd) {
    fr_crowd *made = fr_allocate(&grid->allocator, 1, sizeof *made);
    *crowd = NULL;
    if (!made) {
        return FR_OUT_OF_MEMORY;
    }
    *made = (fr_crowd){.grid = grid, .allocator = grid->allocator};
    made->occupancy = fr_allocate(&grid->allocator, grid->size, sizeof *made->occupancy);
    made->member_at = fr_allocate(&grid->allocator, grid->size, sizeof *made->member_at);
    if (!made->occupancy || !made->member_at) {
        fr_crowd_destroy(made);
        return FR_OUT_OF_MEMORY;
    }
    *crowd = made;
    return FR_OK;
}

void fr_crowd_destroy(fr_crowd *crowd) {
    if (crowd) {
        fr_release(&crowd->allocator, crowd->occupancy);
        fr_release(&crowd->allocator, crowd->member_at);
        fr_release(&crowd->allocator, crowd->members);
        fr_release(&crowd->allocator, crowd);
    }
}

static bool reserve_members(fr_crowd *crowd, size_t count) {
    const size_t each = 2 * sizeof(Member) + sizeof(Standing) + sizeof(uint32_t);
    Member *block = fr_reserve(&crowd->allocator, crowd->members, &crowd->capacity, count, each);
    if (block) {
        crowd->members = block;
        crowd->unsorted = block + crowd->capacity;
        crowd->standings = (Standing *)(crowd->unsorted + crowd->capacity);
        crowd->line = (uint32_t *)(crowd->standings + crowd->capacity);
    }
    return block != NULL;
}

static fr_status check_crowd_field(const fr_crowd *crowd, const fr_search *field) {
    if (field->progress.status == FR_NOT_BEGUN) {
        return FR_NOT_BEGUN;
    }
    if (field->grid != crowd->grid || field->progress.status != FR_OK || !field->plan.is_field) {
        return FR_BAD_ARGUMENT;
    }
    if (!fr_search_has_profile(field)) {
        return FR_GRID_CHANGED;
    }
    return fr_is_large(field->plan.profile) ? FR_LARGE_CROWD : FR_OK;
}

// The value of a cell of a field to its sources leaves out the cell's own extra cost, which would fill danger as
// readily as safety. With it, the field's flow still leads down.
FR_INLINE fr_cost height_of(const fr_search *field, fr_point cell, fr_cost value) {
    const fr_cost extra = field->plan.method.backward ? fr_extra_cost(field, cell) : 0;
    return (uint64_t)extra <= FR_MAX_COST ? value + extra : value;
}

// Stands the agents on their cells and lists the members. *placed is how many were stood.
static fr_status place_agents(CrowdStep *step, size_t count, size_t *placed) {
    const fr_crowd *crowd = &step->crowd;
    for (*placed = 0; *placed < count; ++*placed) {
        const fr_point at = step->agents[*placed];
        if (!fr_on_grid(crowd->grid, at)) {
            return FR_OFF_MAP;
        }
        const uint32_t cell = fr_index_of(crowd->grid, at);
        if (crowd->occupancy[cell] != VACANT) {
            return FR_ON_OTHER_UNIT;
        }
        crowd->occupancy[cell] = FIXED;
        const fr_cost value = fr_best_cost(&step->field->records, cell);
        if (value != FR_BLOCKED) {
            crowd->members[step->member_count++] = (Member){height_of(step->field, at, value), cell, (uint32_t)*placed};
        }
    }
    return FR_OK;
}

// A field leads through allies, but an agent cannot stand on one.
static void cover_units(const fr_crowd *crowd, const fr_board *board, Occupancy occupancy) {
    for (size_t i = 0; board && i < board->count; i++) {
        const uint32_t corner = fr_index_of(crowd->grid, board->units[i].at);
        for (uint32_t row = 0; row < board->sizes[i]; row++) {
            memset(&crowd->occupancy[corner + row * crowd->grid->stride], (int)occupancy, board->sizes[i]);
        }
    }
}

// A radix sort, lowest first. It keeps the order of equals, which qsort does not, and allocates nothing.
static void sort_members(fr_crowd *crowd, uint32_t count) {
    enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };
    fr_cost lowest = FR_BLOCKED;
    for (uint32_t i = 0; i < count; i++) {
        lowest = crowd->members[i].height < lowest ? crowd->members[i].height : lowest;
    }
    uint64_t bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        bits |= (uint64_t)crowd->members[i].height - (uint64_t)lowest;
    }
    while (bits != 0) {
        const int shift = fr_lowest_bit(bits);
        bits &= ~((uint64_t)(DIGITS - 1) << shift);
        Member *from = crowd->members;
        uint32_t starts[DIGITS + 1] = {0};
        for (uint32_t i = 0; i < count; i++) {
            starts[(((uint64_t)from[i].height - (uint64_t)lowest) >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (uint32_t i = 0; i < count; i++) {
            crowd->unsorted[starts[(((uint64_t)from[i].height - (uint64_t)lowest) >> shift) % DIGITS]++] = from[i];
        }
        crowd->members = crowd->unsorted;
        crowd->unsorted = from;
    }
}

FR_INLINE bool holds(const CrowdStep *step, uint32_t cell, Occupancy first, Occupancy last) {
    return (unsigned)step->crowd.occupancy[cell] - first <= (unsigned)last - first;
}

// A member's exits, less those to neighbours that hold something else. Leaving them out takes no branch.
FR_INLINE Exits exits_toward(const CrowdStep *step, uint32_t member, bool backward, Occupancy first, Occupancy last) {
    const uint32_t cell = step->crowd.members[member].cell;
    const uint32_t row = step->crowd.grid->stride;
    Exits exits = fr_exits(step->profile, fr_point_of(step->crowd.grid, cell), backward);
    unsigned wanted = 0;
    FR_UNROLL
    for (int direction = UP_LEFT; direction >= 0; direction--) {
        const uint32_t next = cell + (uint32_t)fr_dy[direction] * row + (uint32_t)fr_dx[direction];
        wanted = 2 * wanted + holds(step, next, first, last);
    }
    exits.moves &= wanted;
    return exits;
}

FR_INLINE unsigned lower_directions(const CrowdStep *step, uint32_t cell, fr_cost height) {
    const uint32_t row = step->crowd.grid->stride;
    unsigned lower = 0;
    FR_UNROLL
    for (int direction = UP_LEFT; direction >= 0; direction--) {
        const uint32_t next = cell + (uint32_t)fr_dy[direction] * row + (uint32_t)fr_dx[direction];
        lower = 2 * lower + (fr_best_cost(&step->field->records, next) < height);
    }
    return lower;
}

// Of the free cells beside a member that are below a height, the one with the least step cost plus value.
FR_INLINE Vacancy best_vacancy(const CrowdStep *step, uint32_t member, fr_cost below) {
    Vacancy best = {NO_CELL, 0};
    fr_cost cheapest = FR_BLOCKED;
    Exits exits = exits_toward(step, member, false, VACANT, VACANT);
    if (exits.moves != 0) {
        exits.moves &= lower_directions(step, step->crowd.members[member].cell, below);
    }
    while (fr_next_exit(step->profile, &exits)) {
        const uint32_t cell = fr_index_of(step->crowd.grid, exits.to);
        const fr_cost value = fr_best_cost(&step->field->records, cell);
        const fr_cost entry = fr_search_entry_cost(step->field, exits.to, exits.diagonal, exits.link);
        if (!holds(step, cell, VACANT, VACANT) || value == FR_BLOCKED || entry == FR_BLOCKED) {
            continue;
        }
        const fr_cost height = height_of(step->field, exits.to, value);
        const bool better = (height < below) & (entry + value < cheapest);
        cheapest = better ? entry + value : cheapest;
        best.cell = better ? cell : best.cell;
        best.height = better ? height : best.height;
    }
    return best;
}

FR_INLINE void move_member(CrowdStep *step, uint32_t member, uint32_t cell) {
    const fr_crowd *crowd = &step->crowd;
    crowd->occupancy[crowd->members[member].cell] = VACANT;
    crowd->occupancy[cell] = FIXED;
    step->agents[crowd->members[member].agent] = fr_point_of(crowd->grid, cell);
    step->moved++;
}

// In order of height, the members of a thin crowd lie all over the map.
FR_INLINE void prefetch_surroundings(const CrowdStep *step, uint32_t cell) {
    const uint32_t row = step->crowd.grid->stride;
    FR_UNROLL
    for (uint32_t near = cell - row; near <= cell + row; near += row) {
        FR_PREFETCH(&step->crowd.occupancy[near]);
        FR_PREFETCH(&step->field->records.costs[near]);
        FR_PREFETCH(&step->profile->cells[near]);
    }
    FR_PREFETCH(&step->field->records.links[cell]);
    FR_PREFETCH(&step->profile->moves[cell]);
}

// Leaves as members only those that wait, still in order.
static void walk_downhill(CrowdStep *step) {
    enum { LOOKAHEAD = 4 };
    const fr_crowd *crowd = &step->crowd;
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < step->member_count; i++) {
        if (i + LOOKAHEAD < step->member_count) {
            prefetch_surroundings(step, crowd->members[i + LOOKAHEAD].cell);
        }
        const Member member = crowd->members[i];
        const bool content = fr_parent(&step->field->records, member.cell) == member.cell;
        const uint32_t cell = content ? NO_CELL : best_vacancy(step, i, member.height).cell;
        if (cell != NO_CELL) {
            move_member(step, i, cell);
            continue;
        }
        crowd->occupancy[member.cell] = WAITING;
        crowd->member_at[member.cell] = waiting;
        crowd->standings[waiting] = (Standing){.content = content};
        crowd->members[waiting++] = member;
    }
    step->member_count = waiting;
}

// Breadth-first from a member, through those that no higher one has reached.
static void spread_push(const CrowdStep *step, uint32_t pusher) {
    const fr_crowd *crowd = &step->crowd;
    uint32_t *queue = crowd->line;
    crowd->occupancy[crowd->members[pusher].cell] = REACHED;
    crowd->standings[pusher].pusher = pusher;
    queue[0] = pusher;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        const uint32_t depth = crowd->standings[queue[head]].depth + 1;
        for (Exits exits = exits_toward(step, queue[head], false, WAITING, WAITING);
             fr_next_exit(step->profile, &exits);) {
            const uint32_t cell = fr_index_of(crowd->grid, exits.to);
            if (holds(step, cell, WAITING, WAITING) &&
                fr_search_entry_cost(step->field, exits.to, exits.diagonal, exits.link) != FR_BLOCKED) {
                const uint32_t next = crowd->member_at[cell];
                crowd->occupancy[cell] = REACHED;
                crowd->standings[next].pusher = pusher;
                crowd->standings[next].depth = depth;
                queue[tail++] = next;
            }
        }
    }
}

FR_INLINE bool ends_chain(const CrowdStep *step, uint32_t member, Vacancy vacancy) {
    return step->crowd.members[member].height > vacancy.height && !step->crowd.standings[member].content;
}

// Who should step into a member's cell: the highest that would end the chain, or is nearer to the same pusher.
static bool find_follower(const CrowdStep *step, uint32_t member, Vacancy vacancy, uint32_t *follower) {
    const Standing *standings = step->crowd.standings;
    bool found = false;
    for (Exits exits = exits_toward(step, member, true, REACHED, REACHED); fr_next_exit(step->profile, &exits);) {
        const uint32_t cell = fr_index_of(step->crowd.grid, exits.to);
        const uint32_t other = step->crowd.member_at[cell];
        if (!holds(step, cell, REACHED, REACHED) || (found && other < *follower)) {
            continue;
        }
        if (ends_chain(step, other, vacancy) ||
            (standings[other].pusher == standings[member].pusher && standings[other].depth < standings[member].depth)) {
            *follower = other;
            found = true;
        }
    }
    return found;
}

// Depth-first, back from the head. Nobody is tried twice in a step, which keeps it linear; and the first search of a
// step cannot fail, so a crowd that could do better never rests.
static void push_chain(CrowdStep *step, uint32_t head, Vacancy vacancy) {
    const fr_crowd *crowd = &step->crowd;
    uint32_t *chain = crowd->line;
    uint32_t length = 1;
    chain[0] = head;
    while (length > 0 && !ends_chain(step, chain[length - 1], vacancy)) {
        crowd->occupancy[crowd->members[chain[length - 1]].cell] = TRIED;
        length = find_follower(step, chain[length - 1], vacancy, &chain[length]) ? length + 1 : length - 1;
    }
    for (uint32_t i = 0; i < length; i++) {
        move_member(step, chain[i], i == 0 ? vacancy.cell : crowd->members[chain[i - 1]].cell);
    }
}

static void push_through(CrowdStep *step) {
    const fr_crowd *crowd = &step->crowd;
    for (uint32_t i = step->member_count; i-- > 0;) {
        if (holds(step, crowd->members[i].cell, WAITING, WAITING) && !crowd->standings[i].content) {
            spread_push(step, i);
        }
    }
    for (uint32_t i = 0; i < step->member_count; i++) {
        if (holds(step, crowd->members[i].cell, REACHED, TRIED)) {
            const Vacancy vacancy = best_vacancy(step, i, crowd->members[crowd->standings[i].pusher].height);
            if (vacancy.cell != NO_CELL) {
                push_chain(step, i, vacancy);
            }
        }
    }
}

fr_status fr_crowd_step(fr_crowd *crowd, const fr_search *field, fr_point *agents, size_t count, size_t *moved) {
    *moved = 0;
    fr_status status = count > 0 && !agents ? FR_BAD_ARGUMENT : check_crowd_field(crowd, field);
    if (status != FR_OK) {
        return status;
    }
    if (!reserve_members(crowd, count)) {
        return FR_OUT_OF_MEMORY;
    }
    CrowdStep step = {.crowd = *crowd, .field = field, .profile = field->plan.profile, .agents = agents};
    size_t placed = 0;
    status = place_agents(&step, count, &placed);
    if (status == FR_OK) {
        cover_units(crowd, field->plan.board, FIXED);
        sort_members(&step.crowd, step.member_count);
        walk_downhill(&step);
        push_through(&step);
        cover_units(crowd, field->plan.board, VACANT);
    }
    for (size_t i = 0; i < placed; i++) {
        crowd->occupancy[fr_index_of(crowd->grid, agents[i])] = VACANT;
    }
    *moved = step.moved;
    return status;
}
