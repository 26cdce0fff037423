#include "views/code_view.h"

#include "ui/marks.h"
#include "views/map_view.h"

#include <math.h>
#include <string.h>

#define SMALLEST_SIZE 11.0F
#define POSTER_WIDTH 460.0F // wider than any side column

typedef enum CodeLine {
    LINE_SEED,
    LINE_LOOP,
    LINE_POP,
    LINE_STALE,
    LINE_SETTLE,
    LINE_NEIGHBOURS,
    LINE_TOTAL,
    LINE_TEST,
    LINE_RECORD,
    LINE_PUSH
} CodeLine;

static void draw_code_line(Ui *ui, Rect row, Style style, const char *line, bool running) {
    draw_box(ui, rect_inset(row, -6, 0), 5, faded(COLOR_ACCENT, running ? 0.16F : 0));
    const bool is_comment = line[strspn(line, " ")] == '#';
    draw_text(ui, rect_inset(row, -3, 0),
              colored(style, running      ? COLOR_TEXT
                             : is_comment ? COLOR_MUTED
                                          : COLOR_SOFT),
              line);
}

static void draw_code(Ui *ui, Rect rect, const char *const *lines, int count, int first, int last) {
    if (!ui->drawing) {
        return;
    }
    Style style = STYLE_CODE;
    style.size = clamped(floorf(rect.h / (float)count / 1.4F), SMALLEST_SIZE, rect.w > POSTER_WIDTH ? 28 : 12);
    for (int i = 0; i < count; i++) {
        while (style.size > SMALLEST_SIZE && text_width(ui, style, translate(lines[i])) > rect.w + 6) {
            style.size--;
        }
    }
    const float height = lesser(rect.h / (float)count, 2 * style.size);
    for (int i = 0; i < count; i++) {
        const Rect row = cut_top(&rect, height);
        ui_spot(ui, rect_around(rect_centre(row), row.w + 10, lesser(row.h - 1, ROW_HEIGHT - 1)), "line %d", i + 1);
        draw_code_line(ui, row, style, translate(lines[i]), i >= first && i <= last);
    }
}

void code_view(Ui *ui, Rect rect, const char *const *lines, int count, int current) {
    draw_code(ui, rect, lines, count, current, current);
}

int search_code_line(const Moment *moment) {
    for (size_t i = moment->read; i-- > 0;) {
        const fr_event *event = &moment->events[i];
        switch (event->kind) {
        case FR_EVENT_POPPED:
            return LINE_POP;
        case FR_EVENT_STALE:
            return LINE_STALE;
        case FR_EVENT_SETTLED:
            return LINE_SETTLE;
        case FR_EVENT_SCANNED:
            return LINE_NEIGHBOURS;
        case FR_EVENT_EXAMINED:
            return LINE_TOTAL;
        case FR_EVENT_REJECTED:
            return i > 0 && moment->events[i - 1].kind == FR_EVENT_EXAMINED ? LINE_TEST : LINE_NEIGHBOURS;
        case FR_EVENT_IMPROVED:
            return LINE_RECORD;
        case FR_EVENT_PUSHED:
            return LINE_PUSH;
        case FR_EVENT_DONE:
            // Straight after settling, it was the goal; otherwise the queue became empty.
            return i > 0 && moment->events[i - 1].kind == FR_EVENT_SETTLED ? LINE_SETTLE : LINE_LOOP;
        default:
            break; // sifting belongs to the line that caused it
        }
    }
    return moment->step == 0 ? LINE_SEED : LINE_LOOP;
}

static void write_in_options(const char **lines, const fr_query *query) {
    const bool is_bfs = query->algorithm == FR_BFS;
    if (query->within_max > 0) {
        lines[LINE_SETTLE] = is_bfs ? MSG("  if in_range(cell): stop") : MSG("  settle(cell); if in_range(cell): stop");
    } else if (query->goal_count > 1) {
        lines[LINE_SETTLE] = is_bfs ? MSG("  if cell in goals: stop") : MSG("  settle(cell); if cell in goals: stop");
    }
    if (query->avoid_count > 0 && query->algorithm != FR_JPS) {
        lines[LINE_NEIGHBOURS] = MSG("  for next in neighbours(cell) - avoided:");
    }
    if (query->limited) {
        lines[LINE_TEST] =
            is_bfs ? MSG("    if not marked(next) and new <= most:") : MSG("    if new < cost[next] and new <= limit:");
    }
}

void search_code_view(Ui *ui, Rect rect, const fr_query *query, const fr_grid *grid, int line) {
    static const char *const dijkstra[SEARCH_CODE_LINES] = {
        MSG("cost[start] = 0; push(start, 0)"),
        MSG("while queue is not empty:"),
        MSG("  cell = pop_least()"),
        MSG("  if cell is settled: continue"),
        MSG("  settle(cell); if cell is goal: stop"),
        MSG("  for next in neighbours(cell):"),
        MSG("    new = cost[cell] + enter(next)"),
        MSG("    if new < cost[next]:  # ∞ at first"),
        MSG("      cost[next]=new; came_from[next]=cell"),
        MSG("      push(next, new)"),
    };
    static const char *const bfs[SEARCH_CODE_LINES] = {
        MSG("mark(start, 0); push(start)"),
        MSG("while queue is not empty:"),
        MSG("  cell = pop_oldest()"),
        MSG("  # no cell is ever queued twice"),
        MSG("  if cell is goal: stop"),
        MSG("  for next in neighbours(cell):"),
        MSG("    new = steps[cell] + 1"),
        MSG("    if next is not marked:"),
        MSG("      mark(next, new); came_from[next]=cell"),
        MSG("      push(next)"),
    };
    const char *lines[SEARCH_CODE_LINES];
    memcpy(lines, query->algorithm == FR_BFS ? bfs : dijkstra, sizeof lines);
    if (query->algorithm != FR_BFS && has_links(grid)) {
        lines[LINE_TOTAL] = MSG("    new = cost[cell] + step(cell, next)");
    } else if (query->algorithm != FR_BFS && fr_grid_rules(grid).diagonal >= FR_DIAGONAL_1_5) {
        lines[LINE_TOTAL] = MSG("    new = cost[cell] + length × enter(next)");
    }
    if (query->algorithm == FR_ASTAR || query->algorithm == FR_JPS) {
        lines[LINE_SEED] = MSG("cost[start] = 0; push(start, h(start))");
        lines[LINE_PUSH] =
            query->weighted ? MSG("      push(next, new + weight × h(next))") : MSG("      push(next, new + h(next))");
    }
    if (query->algorithm == FR_JPS) {
        lines[LINE_NEIGHBOURS] = MSG("  for next in jump_points(cell):");
        lines[LINE_TOTAL] = MSG("    new = cost[cell] + jump(cell, next)");
    }
    write_in_options(lines, query);
    // A test that passes makes no event of its own, so it lights up with what it leads to.
    draw_code(ui, rect, lines, SEARCH_CODE_LINES, line == LINE_RECORD ? LINE_TEST : line, line);
}
