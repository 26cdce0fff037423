#include "scenes/dijkstra/walk.h"

#include "views/code_view.h"
#include "views/heap_view.h"

void walk_update(Replay *replay, Timeline *timeline, Ui *ui) {
    if (replay_prepare(replay, ui)) {
        replay_seek(replay, ui, UINT64_MAX, WHOLE_STEP);
        timeline_set_last(timeline, replay->result.length);
        timeline_update(timeline, ui);
    }
}

fr_path walk_so_far(const Replay *replay, uint64_t step) {
    fr_path path = {0};
    if (!replay_is_current(replay) || !replay_at_end(replay) || fr_search_path(replay->shown, &path) != FR_OK) {
        return (fr_path){0};
    }
    if (step < path.length) {
        path.cells += path.length - step - 1;
        path.length = (size_t)step + 1;
    }
    return path;
}

void walk_draw(const Replay *replay, uint64_t step, Ui *ui, const MapView *view) {
    const fr_path path = walk_so_far(replay, step);
    map_path(view, ui, path.cells, path.length, COLOR_PATH);
    if (step < path.length) {
        map_frame(view, ui, path.cells[0], 2, COLOR_PATH);
        map_name_cell(view, path.cells[0]);
    }
}

static bool is_ranged(const Replay *replay) {
    return replay_path_query(replay)->within_max > 0;
}

const char *walk_narration(const Replay *replay, uint64_t step) {
    const fr_path path = walk_so_far(replay, step);
    if (path.length == 0) {
        return NULL;
    }
    if (step >= path.length) {
        return is_ranged(replay) ? TR("Reversed, the list leads from the start to its end. That is the path.")
                                 : TR("Reversed, the list leads from the start to the goal. That is the path.");
    }
    if (step == 0) {
        return is_ranged(replay) ? TR("The search has ended at {1}, so the list begins there.", path.cells[0])
                                 : TR("The search has ended. The list begins with the goal, {1}.", path.cells[0]);
    }
    return SENTENCES(TR("{1} came from {2}, which joins the list.", path.cells[1], path.cells[0]),
                     path.length == replay->result.length ? TR("That is the start, so the loop ends.") : NULL);
}

void walk_code(const Replay *replay, uint64_t step, Ui *ui, Rect area) {
    enum { BEGIN, FOLLOW = 2, REVERSE = 4 };
    const char *const code[WALK_CODE_LINES] = {
        is_ranged(replay) ? MSG("cell = end; path = [end]") : MSG("cell = goal; path = [goal]"),
        MSG("while cell is not start:"),
        MSG("  cell = came_from[cell]"),
        MSG("  path.append(cell)"),
        MSG("path.reverse()"),
    };
    const int line = step == 0 ? BEGIN : step < replay->result.length ? FOLLOW : REVERSE;
    code_view(ui, area, code, WALK_CODE_LINES, replay->result.length ? line : -1);
}

void walk_list(const Replay *replay, uint64_t step, Ui *ui, Rect area) {
    enum { MOST_SHOWN = 256 };
    const fr_path path = walk_so_far(replay, step);
    fr_entry entries[MOST_SHOWN];
    HeapPicture picture = {.entries = entries};
    for (; picture.count < path.length && picture.count < MOST_SHOWN; picture.count++) {
        entries[picture.count] =
            (fr_entry){.cell = path.cells[step < path.length ? path.length - 1 - picture.count : picture.count]};
    }
    queue_view(ui, area, &picture);
}
