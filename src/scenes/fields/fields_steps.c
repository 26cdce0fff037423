// The making of a field, in code and in words.
#include "scenes/fields/fields.h"

#include "views/code_view.h"
#include "views/words.h"

// The first ten lines stand where a search's do.
enum { LINE_SOURCES = 0, LINE_EMPTY = 1, LINE_SUM = 6, LINE_AGENT = FIELDS_CODE_LINES - 1 };

SearchView fields_search_view(Fields *fields, const Stage *stage) {
    return (SearchView){&fields->replay, stage->document, stage_profile(stage), FR_DIJKSTRA, fields->timeline.by_line};
}

// Whether a repair has yet to pop its first cell.
static bool is_clearing(const Fields *fields) {
    const Moment *moment = &fields->replay.moment;
    bool clears = fields_replays_repair(fields) && replay_is_current(&fields->replay) && moment->step <= 1;
    for (size_t i = 0; clears && i < moment->read; i++) {
        clears = moment->events[i].kind != FR_EVENT_POPPED;
    }
    return clears;
}

int fields_code_line(const Fields *fields) {
    if (fields->rewound && is_clearing(fields)) {
        return LINE_SOURCES;
    }
    if (fields->rewound) {
        return replay_is_current(&fields->replay) ? search_code_line(&fields->replay.moment) : -1;
    }
    return fields->settings.mode == FIELDS_HEAT ? LINE_EMPTY : LINE_AGENT;
}

// A field to its sources is searched backward: the walker goes from next into cell.
static bool is_backward(const Fields *fields) {
    return fields->settings.direction == FR_FIELD_TO || fields_replayed_side(fields) == 1;
}

static const char *sum_line(const Fields *fields, const fr_grid *grid) {
    const bool has_lengths = fr_grid_rules(grid).diagonal >= FR_DIAGONAL_1_5;
    if (fields->settings.mode == FIELDS_DANGER) {
        return MSG("    new = value[cell] + step + danger[cell]");
    }
    // A link has a cost of its own, whatever it enters.
    if (has_links(grid)) {
        return is_backward(fields) ? MSG("    new = value[cell] + cost(next, cell)")
                                   : MSG("    new = value[cell] + cost(cell, next)");
    }
    if (is_backward(fields)) {
        return has_lengths ? MSG("    new = value[cell] + length×enter(cell)")
                           : MSG("    new = value[cell] + enter(cell)");
    }
    return has_lengths ? MSG("    new = value[cell] + length×enter(next)") : MSG("    new = value[cell] + enter(next)");
}

static const char *sources_line(const Fields *fields) {
    if (fields_replays_repair(fields)) {
        return MSG("clear wrong values; push(their rim)");
    }
    return fields->settings.flee_field ? MSG("for c in cells: value[c] ×= -1.2; push(c)")
                                       : MSG("for s in sources: value[s] = 0; push(s)");
}

static const char *agent_line(const FieldsSettings *settings) {
    if (settings->mode == FIELDS_CROWD) {
        return settings->makes_room ? MSG("each agent: step downhill, or push")
                                    : MSG("each agent: step downhill, or wait");
    }
    return settings->mode == FIELDS_FLEE && !settings->flee_field ? MSG("each agent: step uphill")
                                                                  : MSG("each agent: step downhill");
}

void fields_code(const Fields *fields, const Stage *stage, Rect rect) {
    const FieldsSettings *settings = &fields->settings;
    const char *const lines[FIELDS_CODE_LINES] = {
        [LINE_SOURCES] = sources_line(fields),
        [LINE_EMPTY] = MSG("while heap is not empty:"),
        MSG("  cell = pop_least()"),
        MSG("  if cell is settled: continue"),
        MSG("  settle(cell)  # there is no goal"),
        MSG("  for next in neighbours(cell):"),
        [LINE_SUM] = sum_line(fields, stage->grid),
        MSG("    if new < value[next]:"),
        MSG("      value[next] = new"),
        MSG("      push(next)"),
        [LINE_AGENT] = agent_line(settings),
    };
    code_view(stage->ui, rect, lines, FIELDS_CODE_LINES - (settings->mode == FIELDS_HEAT), fields_code_line(fields));
}

static const char *say_settled(const fr_event *event) {
    return TR("Popped {1}. Its value, {2}, is the lowest in the queue, so it is final.", event->cell,
              cost_words(event->after));
}

// NULL where a field does just what a search does.
static const char *say_line(const fr_search *field, const fr_event *event) {
    if (event->kind == FR_EVENT_SETTLED) {
        return say_settled(event);
    }
    if (event->kind == FR_EVENT_CLEARED) {
        return TR("No step leads to the value {2} at {1} any more, so it is cleared.", event->cell,
                  cost_words(event->before));
    }
    if (event->kind == FR_EVENT_EXAMINED) {
        const fr_cost own = fr_field_value(field, event->from);
        return TR("Through {1}, the value of {2} would be {3} + {4} = {5}.", event->from, event->cell, cost_words(own),
                  cost_words(event->after - own), cost_words(event->after));
    }
    if (event->kind != FR_EVENT_IMPROVED) {
        return NULL;
    }
    return event->before == FR_BLOCKED ? TR("{1} gets the value {2}.", event->cell, cost_words(event->after))
                                       : TR("{1} is lowered from {2} to {3}.", event->cell, cost_words(event->before),
                                            cost_words(event->after));
}

static const char *say_step(const Replay *replay, const fr_event *settled) {
    const fr_event *changed = NULL;
    uint64_t count = 0;
    for (const fr_event *event = settled; event < replay->moment.events + replay->moment.read; event++) {
        changed = event->kind == FR_EVENT_IMPROVED ? event : changed;
        count += event->kind == FR_EVENT_IMPROVED;
    }
    const char *several = TRN(count, "{1} neighbour gets a new value.", "{1} neighbours get new values.");
    return SENTENCES(say_settled(settled), count > 1 ? several : changed ? say_line(replay->shown, changed) : NULL);
}

// The first step of a repair holds all that comes before its first pop.
static const char *say_cleared(const Moment *moment) {
    uint64_t cleared = 0;
    for (size_t i = 0; i < moment->read; i++) {
        cleared += moment->events[i].kind == FR_EVENT_CLEARED;
    }
    return cleared == 0 ? NULL
                        : TRN(cleared, "{1} value relied on the old map, and is cleared.",
                              "{1} values relied on the old map, and are cleared.");
}

static const char *say_beginning(const Fields *fields) {
    if (fields_replays_repair(fields)) {
        return TR("The map has changed, but these are still the old values.");
    }
    return fields->settings.flee_field ? TR("Every cell is queued with its cost from the player times -1.2.")
                                       : TRN(fields->source_count, "{1} source is queued with the value 0.",
                                             "{1} sources are queued with the value 0.");
}

const char *fields_step_narration(Fields *fields, const Stage *stage) {
    const Replay *replay = &fields->replay;
    const Moment *moment = &replay->moment;
    if (!replay_is_current(replay)) {
        return replay->status == FR_OK ? TR("The field is spreading.") : failure_text(replay->status);
    }
    if (moment->step == 0 && !(fields_replays_repair(fields) && moment->read > 0)) {
        return SENTENCES(say_beginning(fields), TR("Press Space to play, or → to step."));
    }
    for (size_t i = 0; i < moment->read && !fields->timeline.by_line; i++) {
        if (moment->events[i].kind == FR_EVENT_SETTLED) {
            const char *cleared = say_cleared(moment);
            return cleared ? SENTENCES(cleared, say_settled(&moment->events[i])) : say_step(replay, &moment->events[i]);
        }
    }
    const fr_event *event = moment_event(moment);
    if (event && event->kind == FR_EVENT_REJECTED && event->reason == FR_REJECTED_BARRIER && is_backward(fields)) {
        return TR("A barrier is in the way from {1} to {2}.", event->cell, event->from);
    }
    const char *line = event ? say_line(replay->shown, event) : NULL;
    const SearchView search = fields_search_view(fields, stage);
    return line ? line : search_narration(&search);
}
