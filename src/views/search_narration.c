// Puts a search's events into words.
#include "views/search_view.h"

#include "frontier/passages.h"
#include "views/words.h"

#include <math.h>

static const char *say_arrival(const Replay *replay) {
    const fr_query *query = replay_path_query(replay);
    const uint64_t steps = path_steps(replay->result.length);
    const Words cost = cost_words(replay->result.cost);
    const fr_point end = replay->result.counts.current;
    if (query->within_max > 0) {
        return TRN(steps, "Stopped in range at {3}: cost {2} in {1} step.",
                   "Stopped in range at {3}: cost {2} in {1} steps.", cost, end);
    }
    if (query->goal_count > 1) {
        return TRN(steps, "Reached the goal at {3}: cost {2} in {1} step.",
                   "Reached the goal at {3}: cost {2} in {1} steps.", cost, end);
    }
    return TRN(steps, "Reached the goal: cost {2} in {1} step.", "Reached the goal: cost {2} in {1} steps.", cost);
}

const char *search_success(const Replay *replay, const char *verdict) {
    return SENTENCES(say_arrival(replay), verdict,
                     TRN(replay->result.counts.expanded, "Expanded {1} cell.", "Expanded {1} cells."));
}

static const char *say_end(const SearchView *search) {
    const fr_query *query = replay_path_query(search->replay);
    const bool is_plain = !has_many_ends(query) && query->avoid_count == 0;
    switch (search->replay->result.outcome) {
    case FR_FOUND:
        return search_success(search->replay,
                              search->algorithm == FR_BFS ? TR("No path has fewer steps.") : TR("No path is cheaper."));
    case FR_START_BLOCKED:
        return TR("No path: the start is on a blocked cell. Drag it to an open one.");
    case FR_GOAL_BLOCKED:
        return is_plain ? TR("No path: the goal is on a blocked cell. Drag it to an open one.")
                        : TR("No path: every cell that it could end on is blocked, avoided or off the map.");
    case FR_TOO_FAR:
        return TR("Too far: no path costs {1} or less, and the search looks no further.", cost_words(query->limit));
    default:
        return is_plain ? TR("No path: the queue is empty, so the goal is walled off.")
                        : TR("No path: the queue is empty, so every cell that it could end on is cut off.");
    }
}

static const char *say_settled(const SearchView *search, const fr_event *event) {
    const Words cost = cost_words(event->after);
    const fr_cost estimate = fr_search_estimate(search->replay->shown, event->cell);
    if (search->algorithm == FR_BFS) {
        return TRN((uint64_t)(event->after / FR_COST_ONE),
                   "Popped {2}, the oldest in the queue. It is {1} step from the start.",
                   "Popped {2}, the oldest in the queue. It is {1} steps from the start.", event->cell);
    }
    if (search->algorithm == FR_DIJKSTRA) {
        return TR("Popped {1} at cost {2}. Nothing queued is cheaper, so {2} is final.", event->cell, cost);
    }
    return TR("Popped {1}, the lowest f: g {2} + h {3} = {4}.", event->cell, cost, cost_words(estimate),
              cost_words(event->after + estimate));
}

static const char *say_rejected(const SearchView *search, const fr_event *event) {
    switch (event->reason) {
    case FR_REJECTED_BLOCKED:
        return TR("{1} cannot be entered, so it is skipped.", event->cell);
    case FR_REJECTED_CORNER:
        return TR("The diagonal to {1} would cut a corner, so it is skipped.", event->cell);
    case FR_REJECTED_BARRIER:
        return TR("A barrier blocks the step to {1}, so it is skipped.", event->cell);
    case FR_REJECTED_DEARER:
        return TR("{1} is no better than the {2} already known for {3}.", cost_words(event->after),
                  cost_words(event->before), event->cell);
    case FR_REJECTED_TIE:
        return TR("A tie at {1}: {2} keeps the way that arrived first.", cost_words(event->after), event->cell);
    case FR_REJECTED_SEEN:
        return search->algorithm == FR_BFS ? TR("{1} is marked already, so it is not queued again.", event->cell)
                                           : TR("{1} is settled already, so it is not queued again.", event->cell);
    case FR_REJECTED_TOO_FAR:
        return search->algorithm == FR_BFS
                   ? TR("One more step, to {1}, would go past the limit.", event->cell)
                   : TR("{1} would cost {2}, which is past the limit.", event->cell, cost_words(event->after));
    default:
        return replay_path_query(search->replay)->avoid_count > 0
                   ? TR("{1} is avoided, so it is skipped.", event->cell)
                   : TR("An enemy stands on {1}, so it is skipped.", event->cell);
    }
}

const char *search_sum(const SearchView *search, fr_point from, fr_point to, fr_cost total) {
    const fr_grid *grid = search->replay->grid;
    const fr_cost before = fr_search_cell(search->replay->shown, from).cost;
    const fr_cost entry = fr_grid_cost(grid, search->profile, to);
    const fr_cost length = step_length(grid, from, to);
    // A jump, a link or an extra cost is no such product.
    const bool is_product = length != FR_BLOCKED && length > FR_COST_ONE &&
                            fabs(fr_cost_value(length) * fr_cost_value(entry) - fr_cost_value(total - before)) < 0.001;
    const char *step = is_product ? TR("{1} × {2}", length == FR_COST(1.5) ? "1.5" : "√2", cost_words(entry))
                                  : TR("{1}", cost_words(total - before));
    return TR("{1} + {2} = {3}", cost_words(before), step, cost_words(total));
}

// A link may join neighbours too, and then both steps are tried.
static bool takes_link(const SearchView *search, const fr_event *event) {
    const fr_grid *grid = search->replay->grid;
    const fr_cost link = fr_grid_link_cost(grid, event->from, event->cell);
    return link != FR_BLOCKED && (step_length(grid, event->from, event->cell) == FR_BLOCKED ||
                                  link == event->after - fr_search_cell(search->replay->shown, event->from).cost);
}

static const char *say_improved(const fr_event *event) {
    if (event->before == FR_BLOCKED) {
        return TR("The first way to {1}: record {2}, and that it came from {3}.", event->cell, cost_words(event->after),
                  event->from);
    }
    return TR("{1} is less than {2}: {3} now comes from {4}, and its old entry is stale.", cost_words(event->after),
              cost_words(event->before), event->cell, event->from);
}

static const char *say_event(const SearchView *search, const fr_event *event, uint64_t swaps) {
    const bool plain_queue = search->algorithm == FR_BFS;
    const Words priority = cost_words(event->priority);
    switch (event->kind) {
    case FR_EVENT_POPPED:
        return SENTENCES(plain_queue ? TR("Took {1} from the front of the queue.", event->cell)
                                     : TR("Took {1} from the top, with priority {2}.", event->cell, priority),
                         swaps ? TRN(swaps, "The last entry filled the gap and sank {1} level.",
                                     "The last entry filled the gap and sank {1} levels.")
                               : NULL);
    case FR_EVENT_STALE:
        return TR("That entry is stale: {1} is settled already. Skip it.", event->cell);
    case FR_EVENT_SETTLED:
        return say_settled(search, event);
    case FR_EVENT_EXAMINED:
        if (takes_link(search, event)) {
            return TR("By the link from {1} to {2}, the total would be {3}.", event->from, event->cell,
                      search_sum(search, event->from, event->cell, event->after));
        }
        return TR("From {1} to {2}, the total would be {3}.", event->from, event->cell,
                  search_sum(search, event->from, event->cell, event->after));
    case FR_EVENT_REJECTED:
        return say_rejected(search, event);
    case FR_EVENT_IMPROVED:
        return say_improved(event);
    case FR_EVENT_PUSHED:
        return SENTENCES(plain_queue ? TR("Pushed {1} onto the back of the queue.", event->cell)
                                     : TR("Pushed {1} with priority {2}.", event->cell, priority),
                         swaps ? TRN(swaps, "It rose {1} level.", "It rose {1} levels.") : NULL);
    default:
        return TR("Scanned from {1} to {2}, queueing nothing on the way.", event->from, event->cell);
    }
}

// The last event that is not part of the heap's sifting, or NULL.
static const fr_event *line_event(const Moment *moment, uint64_t *swaps) {
    for (size_t i = moment->read; i-- > 0;) {
        const fr_event *event = &moment->events[i];
        *swaps += event->kind == FR_EVENT_SWAPPED;
        if (event->kind != FR_EVENT_SWAPPED && event->kind != FR_EVENT_COMPARED) {
            return event;
        }
    }
    return NULL;
}

// NULL while a step unfolds, since its cell is not settled until the heap has been repaired.
static const fr_event *settling_event(const Moment *moment) {
    for (size_t i = 0; i < moment->read; i++) {
        if (moment->events[i].kind == FR_EVENT_SETTLED) {
            return &moment->events[i];
        }
    }
    return NULL;
}

static const char *say_step(const SearchView *search) {
    const Moment *moment = &search->replay->moment;
    uint64_t stale = 0;
    const char *lowered = NULL;
    for (size_t i = 0; i < moment->read; i++) {
        const fr_event *event = &moment->events[i];
        stale += event->kind == FR_EVENT_STALE;
        if (event->kind == FR_EVENT_IMPROVED && event->before != FR_BLOCKED && !lowered) {
            lowered = TR("A cheaper way to {1} leaves its old entry stale.", event->cell);
        }
    }
    return SENTENCES(stale ? TRN(stale, "Skipped {1} stale entry.", "Skipped {1} stale entries.") : NULL,
                     say_settled(search, settling_event(moment)), stale ? NULL : lowered);
}

bool search_narrated_cell(const SearchView *search, fr_point *cell) {
    const Replay *replay = search->replay;
    if (!replay_is_current(replay) || replay_at_end(replay) || replay->moment.step == 0) {
        return false;
    }
    const fr_event *event = search->by_line ? NULL : settling_event(&replay->moment);
    event = event ? event : line_event(&replay->moment, &(uint64_t){0});
    *cell = event ? event->cell : *cell;
    return event != NULL;
}

const char *search_narration(const SearchView *search) {
    const Replay *replay = search->replay;
    if (replay->status == FR_MIXED_COSTS) {
        return TR("Jump point search needs every passable cell to cost the same, and this map mixes costs.");
    }
    if (replay->status == FR_CANNOT_JUMP) {
        return TR("Jump point search needs square cells, and this map has hexagons.");
    }
    if (replay->status == FR_BAD_LIMIT) {
        return TR("BFS counts steps, so it takes a cost limit only where every step costs the same.");
    }
    if (replay->status != FR_OK) {
        return TR("The search cannot run: {1}.", translate_error(fr_status_text(replay->status)));
    }
    if (!replay_is_current(replay)) {
        return TR("Searching…");
    }
    if (replay_at_end(replay)) {
        return say_end(search);
    }
    if (replay->moment.step == 0) {
        return TR("Only the start is queued. Press Space to play, or → to step.");
    }
    if (!search->by_line && settling_event(&replay->moment)) {
        return say_step(search);
    }
    uint64_t swaps = 0;
    const fr_event *event = line_event(&replay->moment, &swaps);
    return event ? say_event(search, event, swaps) : "";
}
