// The events of a search, a line each.
#include "cli/output.h"

#include <inttypes.h>
#include <stdio.h>

static void print_event(const fr_event *event) {
    static const char *const rejections[] = {
        [FR_REJECTED_BLOCKED] = "blocked",   [FR_REJECTED_CORNER] = "cuts a corner", [FR_REJECTED_DEARER] = "dearer",
        [FR_REJECTED_TIE] = "a tie",         [FR_REJECTED_SEEN] = "already seen",    [FR_REJECTED_TOO_FAR] = "too far",
        [FR_REJECTED_OCCUPIED] = "occupied", [FR_REJECTED_BARRIER] = "a barrier"};
    const fr_point cell = event->cell;
    const fr_point from = event->from;
    const fr_cost_text after = cli_rounded(event->after);
    const fr_cost_text priority = cli_rounded(event->priority);
    switch (event->kind) {
    case FR_EVENT_POPPED:
        printf("popped %d,%d with priority %s", cell.x, cell.y, priority.text);
        break;
    case FR_EVENT_STALE:
        printf("stale %d,%d", cell.x, cell.y);
        break;
    case FR_EVENT_SETTLED:
        printf("settled %d,%d at %s", cell.x, cell.y, after.text);
        break;
    case FR_EVENT_EXAMINED:
        printf("examined %d,%d from %d,%d for %s", cell.x, cell.y, from.x, from.y, after.text);
        break;
    case FR_EVENT_IMPROVED:
        printf("improved %d,%d from %s to %s", cell.x, cell.y,
               event->before == FR_BLOCKED ? "unseen" : cli_rounded(event->before).text, after.text);
        break;
    case FR_EVENT_REJECTED:
        printf("rejected %d,%d from %d,%d: %s", cell.x, cell.y, from.x, from.y, rejections[event->reason]);
        break;
    case FR_EVENT_PUSHED:
        printf("pushed %d,%d with priority %s", cell.x, cell.y, priority.text);
        break;
    case FR_EVENT_COMPARED:
    case FR_EVENT_SWAPPED:
        printf("%s slots %" PRIu32 " and %" PRIu32, event->kind == FR_EVENT_COMPARED ? "compared" : "swapped",
               event->slot, event->other_slot);
        break;
    case FR_EVENT_SCANNED:
        printf("scanned from %d,%d to %d,%d", from.x, from.y, cell.x, cell.y);
        break;
    case FR_EVENT_DONE:
        fputs("done", stdout);
        break;
    case FR_EVENT_CLEARED:
        printf("cleared %d,%d", cell.x, cell.y);
        break;
    }
}

fr_status cli_trace(fr_search *search, bool json) {
    fputs(json ? "{\"trace\": [" : "", stdout);
    fr_status status;
    const char *lead = "\n\"";
    for (fr_event event; (status = fr_search_next(search, &event)) == FR_RUNNING; lead = ",\n\"") {
        fputs(json ? lead : "", stdout);
        print_event(&event);
        putchar(json ? '"' : '\n');
    }
    fputs(json ? "],\n" : "\n", stdout);
    return status;
}
