// Puts a search's events into words.
#include "views/search_view.h"

#include "views/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct Sentence {
    char *text;
    size_t size;
} Sentence;

PRINTF_LIKE(2, 3) static void say(Sentence sentence, const char *format, ...) {
    const size_t length = strlen(sentence.text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence.text + length, sentence.size - length, format, arguments);
    va_end(arguments);
}

static void say_end(const SearchView *search, Sentence out) {
    const ReplayResult *result = &search->replay->result;
    const uint64_t steps = result->length - (result->length > 0);
    switch (result->outcome) {
    case FR_FOUND:
        say(out, "Reached the goal: cost %s in %s %s, after expanding %s %s.%s", cost_words(result->cost).text,
            count_words(steps).text, plural(steps, "step", "steps"), count_words(result->counts.expanded).text,
            plural(result->counts.expanded, "cell", "cells"),
            search->algorithm == FR_BFS ? " Fewest steps, whatever they cost." : " No way is cheaper.");
        break;
    case FR_START_BLOCKED:
        say(out, "No path: the start is on a blocked cell. Shift+click to move it.");
        break;
    case FR_GOAL_BLOCKED:
        say(out, "No path: the goal is on a blocked cell. Alt+click to move it.");
        break;
    case FR_UNREACHABLE:
        say(out, "No path: the queue ran dry after %s %s, so the goal is walled off.",
            count_words(result->counts.expanded).text, plural(result->counts.expanded, "cell", "cells"));
        break;
    }
}

static void say_settled(const SearchView *search, const fr_event *event, Sentence out) {
    const Words cell = cell_words(event->cell);
    const Words cost = cost_words(event->after);
    const fr_cost estimate = fr_search_estimate(search->replay->shown, event->cell);
    if (search->algorithm == FR_BFS) {
        say(out, "Took %s, the oldest in the queue, %s %s from the start.", cell.text, cost.text,
            event->after == FR_COST_ONE ? "step" : "steps");
    } else if (search->algorithm == FR_DIJKSTRA) {
        say(out, "Popped %s at cost %s. Nothing queued is cheaper, so %s is final.", cell.text, cost.text, cost.text);
    } else {
        say(out, "Popped %s, the lowest f: g %s + h %s = %s.", cell.text, cost.text, cost_words(estimate).text,
            cost_words(event->after + estimate).text);
    }
}

static void say_rejected(const fr_event *event, Sentence out) {
    const Words cell = cell_words(event->cell);
    switch (event->reason) {
    case FR_REJECTED_BLOCKED:
        say(out, "%s cannot be entered, so it is skipped.", cell.text);
        break;
    case FR_REJECTED_CORNER:
        say(out, "The diagonal to %s would cut a corner, so it is skipped.", cell.text);
        break;
    case FR_REJECTED_DEARER:
        say(out, "%s is no better than the %s already known for %s.", cost_words(event->after).text,
            cost_words(event->before).text, cell.text);
        break;
    case FR_REJECTED_TIE:
        say(out, "A tie at %s: %s keeps the way that arrived first.", cost_words(event->after).text, cell.text);
        break;
    case FR_REJECTED_SEEN:
        say(out, "%s is marked already, so it is not queued again.", cell.text);
        break;
    case FR_REJECTED_TOO_FAR:
        say(out, "%s would cost %s, which is past the limit.", cell.text, cost_words(event->after).text);
        break;
    default:
        say(out, "An enemy stands on %s, so it is skipped.", cell.text);
        break;
    }
}

static void say_examined(const SearchView *search, const fr_event *event, Sentence out) {
    const fr_cost so_far = fr_search_cell(search->replay->shown, event->from).cost;
    say(out, "From %s to %s, the total would be %s + %s = %s.", cell_words(event->from).text,
        cell_words(event->cell).text, cost_words(so_far).text, cost_words(event->after - so_far).text,
        cost_words(event->after).text);
}

static void say_event(const SearchView *search, const fr_event *event, int swaps, Sentence out) {
    const Words cell = cell_words(event->cell);
    const char *levels = plural((uint64_t)swaps, "level", "levels");
    switch (event->kind) {
    case FR_EVENT_POPPED:
        say(out, "Took %s from the %s, with priority %s.", cell.text, search->algorithm == FR_BFS ? "front" : "top",
            cost_words(event->priority).text);
        if (swaps) {
            say(out, " The last entry filled the gap and sank %d %s.", swaps, levels);
        }
        break;
    case FR_EVENT_STALE:
        say(out, "That entry is stale: %s was settled more cheaply since it was pushed. Skip it.", cell.text);
        break;
    case FR_EVENT_SETTLED:
        say_settled(search, event, out);
        break;
    case FR_EVENT_EXAMINED:
        say_examined(search, event, out);
        break;
    case FR_EVENT_REJECTED:
        say_rejected(event, out);
        break;
    case FR_EVENT_IMPROVED:
        if (event->before == FR_BLOCKED) {
            say(out, "The first way to %s: record %s, and that it came from %s.", cell.text,
                cost_words(event->after).text, cell_words(event->from).text);
        } else {
            say(out, "%s beats %s: %s now comes from %s, and its old entry goes stale.", cost_words(event->after).text,
                cost_words(event->before).text, cell.text, cell_words(event->from).text);
        }
        break;
    case FR_EVENT_PUSHED:
        say(out, "Queued %s with priority %s.", cell.text, cost_words(event->priority).text);
        if (swaps) {
            say(out, " It bubbled up %d %s.", swaps, levels);
        }
        break;
    default:
        say(out, "Scanned from %s to %s, queueing nothing on the way.", cell_words(event->from).text, cell.text);
        break;
    }
}

static void say_line(const SearchView *search, Sentence out) {
    const Moment *moment = &search->replay->moment;
    int swaps = 0;
    for (size_t i = moment->read; i-- > 0;) {
        const fr_event *event = &moment->events[i];
        swaps += event->kind == FR_EVENT_SWAPPED;
        if (event->kind != FR_EVENT_SWAPPED && event->kind != FR_EVENT_COMPARED) {
            say_event(search, event, swaps, out);
            return;
        }
    }
}

static void say_step(const SearchView *search, Sentence out) {
    const Moment *moment = &search->replay->moment;
    int stale = 0;
    bool improved = false;
    for (size_t i = 0; i < moment->count; i++) {
        stale += moment->events[i].kind == FR_EVENT_STALE;
        if (moment->events[i].kind == FR_EVENT_SETTLED) {
            if (stale) {
                say(out, "Skipped %d stale %s. ", stale, plural((uint64_t)stale, "entry", "entries"));
            }
            say_settled(search, &moment->events[i], out);
        }
        if (moment->events[i].kind == FR_EVENT_IMPROVED && moment->events[i].before != FR_BLOCKED && i < moment->read &&
            !improved) {
            improved = true;
            say(out, " A cheaper way to %s leaves its old entry stale.", cell_words(moment->events[i].cell).text);
        }
    }
}

// While a step unfolds, its cell is not settled until the heap has been repaired.
static bool has_settled(const Moment *moment) {
    for (size_t i = 0; i < moment->read; i++) {
        if (moment->events[i].kind == FR_EVENT_SETTLED) {
            return true;
        }
    }
    return false;
}

void search_narrate(const SearchView *search, char *text, size_t size) {
    const Sentence out = {text, size};
    const Replay *replay = search->replay;
    text[0] = '\0';
    if (replay->status == FR_MIXED_COSTS) {
        say(out, "Jump point search needs every passable cell to cost the same, and this map mixes costs.");
    } else if (replay->status != FR_OK) {
        say(out, "The search cannot run: %s.", fr_status_text(replay->status));
    } else if (!replay->shown || replay->outdated) {
        say(out, "Searching…");
    } else if (replay_at_end(replay)) {
        say_end(search, out);
    } else if (replay->moment.step == 0) {
        say(out, "Only the start is queued, at cost 0. Press Space to play, or → to step.");
    } else if (search->by_line || !has_settled(&replay->moment)) {
        say_line(search, out);
    } else {
        say_step(search, out);
    }
}
