#include "scenes/dungeon/records_view.h"

#include "ui/grow.h"
#include "ui/marks.h"
#include "views/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TABLE_ROW 17.0F
#define TABLE_GAP 8.0F
#define CELL_MARGIN 5.0F

// A table of a large search would be endless, so it lists the cells this near to the current one.
enum { REACH = 20, MOST_RECORDS = (2 * REACH + 1) * (2 * REACH + 1) };

typedef struct Record {
    fr_point cell;
    fr_cell seen;
    uint64_t step; // that settled it
    bool on_route;
} Record;

void records_view_free(RecordsView *view) {
    free(view->entries);
    free(view->records);
    *view = (RecordsView){0};
}

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int in_pop_order(const void *left, const void *right) {
    const fr_entry *a = left;
    const fr_entry *b = right;
    return a->priority != b->priority ? compare(a->priority, b->priority) : compare(a->order, b->order);
}

static bool list_queue(RecordsView *view, const fr_search *search) {
    if (!GROW(view->entries, view->entry_capacity, (size_t)fr_search_counts(search).queued + 1)) {
        return false;
    }
    view->entry_count = fr_search_entries(search, view->entries, view->entry_capacity);
    qsort(view->entries, view->entry_count, sizeof *view->entries, in_pop_order);
    return true;
}

static int latest_first(const void *left, const void *right) {
    return compare((int64_t)((const Record *)right)->step, (int64_t)((const Record *)left)->step);
}

static void mark_route(Record *settled, size_t count, fr_point end) {
    // A parent is always settled before its child, so one pass follows the whole chain.
    for (size_t i = 0; i < count; i++) {
        settled[i].on_route = same_cell(settled[i].cell, end);
        end = settled[i].on_route ? settled[i].seen.parent : end;
    }
}

// The queued cells in the queue's order, and then the settled ones from the latest back.
static bool list_records(RecordsView *view, const Replay *replay) {
    if (!GROW(view->records, view->record_capacity, view->entry_count + MOST_RECORDS)) {
        return false;
    }
    for (size_t i = 0; i < view->entry_count; i++) {
        const fr_point cell = view->entries[i].cell;
        if (!view->entries[i].stale) {
            view->records[view->record_count++] = (Record){.cell = cell, .seen = fr_search_cell(replay->shown, cell)};
        }
    }
    const fr_counts counts = fr_search_counts(replay->shown);
    Record *settled = view->records + view->record_count;
    size_t count = 0;
    for (int i = 0; i < MOST_RECORDS; i++) {
        const fr_point cell = {counts.current.x - REACH + i % (2 * REACH + 1),
                               counts.current.y - REACH + i / (2 * REACH + 1)};
        const fr_cell seen = fr_search_cell(replay->shown, cell);
        if (seen.state == FR_SETTLED) {
            settled[count++] = (Record){cell, seen, replay_settled_at(replay, cell), false};
        }
    }
    qsort(settled, count, sizeof *settled, latest_first);
    mark_route(settled, count, counts.current);
    view->record_count += count;
    view->partial = count < counts.expanded;
    return true;
}

// Sorting a large search's queue takes too long to do in every frame.
static void list_moment(RecordsView *view, const Replay *replay) {
    const uint64_t key = HASH_OF((int64_t)replay->measuring.key, replay_is_current(replay),
                                 (int64_t)replay->moment.step, (int64_t)replay->moment.read);
    if (key == view->key) {
        return;
    }
    view->entry_count = view->record_count = 0;
    const bool is_whole = !replay_is_current(replay) || (list_queue(view, replay->shown) && list_records(view, replay));
    view->key = is_whole ? key : 0;
}

typedef struct Tables {
    RecordsView *view;
    Ui *ui;
    const Moment *moment;
    const fr_point *hovered;
} Tables;

static bool was_just_written(const Moment *moment, fr_point cell) {
    for (size_t i = 0; i < moment->read; i++) {
        if (moment->events[i].kind == FR_EVENT_IMPROVED && same_cell(moment->events[i].cell, cell)) {
            return true;
        }
    }
    return false;
}

static void draw_row(Tables tables, Rect row, fr_point cell, const char *value, Color color) {
    Ui *ui = tables.ui;
    if (ui_hovers(ui, row)) {
        tables.view->is_pointed_at = true;
        tables.view->pointed = cell;
    }
    if (was_just_written(tables.moment, cell)) {
        draw_box(ui, rect_inset(row, 0, 1), 3, COLOR_RAISED);
    }
    if (ui_hovers(ui, row) || (tables.hovered && same_cell(*tables.hovered, cell))) {
        draw_outline(ui, row, 3, 1, COLOR_STRONG);
    }
    char key[sizeof(Words)];
    const size_t letters = (size_t)snprintf(key, sizeof key, "%d,%d", cell.x, cell.y) + 1 + strlen(value);
    row = rect_inset(row, CELL_MARGIN, 0);
    // A monospaced letter is 0.6 of the size wide.
    const Style style = {FACE_MONO, lesser(12, floorf(row.w / (0.6F * (float)letters))), color, ALIGN_LEFT};
    draw_text(ui, row, style, key);
    draw_text(ui, row, aligned(style, ALIGN_RIGHT), value);
}

static Rect table_column(Rect area, int table) {
    const float unit = (area.w - 2 * TABLE_GAP) / 3.3F;
    return (Rect){area.x + (unit + TABLE_GAP) * (float)table, area.y, table == 2 ? 1.3F * unit : unit, area.h};
}

static void draw_entry(Tables tables, Rect row, const fr_entry *entry, bool first) {
    const Color live = first ? COLOR_STRONG : COLOR_QUEUED;
    draw_row(tables, row, entry->cell, cost_label(entry->priority).text, entry->stale ? COLOR_MUTED : live);
    if (entry->stale) {
        draw_box(tables.ui, rect_around(rect_centre(row), row.w - 4, 1), 0, COLOR_MUTED);
    }
}

static void draw_record(Tables tables, Rect row, const Record *record) {
    const Color color = record->seen.state == FR_QUEUED ? COLOR_QUEUED : COLOR_SOFT;
    const fr_point from = record->seen.parent;
    const char *parent = same_cell(from, record->cell) ? "–" : TR("{1},{2}", from.x, from.y);
    const Rect came_from = table_column(row, 2);
    draw_row(tables, table_column(row, 1), record->cell, cost_label(record->seen.cost).text, color);
    draw_row(tables, came_from, record->cell, parent, record->on_route ? COLOR_PATH : color);
    if (record->on_route) {
        draw_box(tables.ui, (Rect){came_from.x, row.y + 2, 2, row.h - 4}, 0, COLOR_PATH);
    }
}

static size_t count_queued(const RecordsView *view) {
    size_t count = 0;
    while (count < view->record_count && view->records[count].seen.state == FR_QUEUED) {
        count++;
    }
    return count;
}

static void draw_divider(Ui *ui, Rect row, bool partial) {
    const Style style = {FACE_REGULAR, 11, COLOR_MUTED, ALIGN_CENTRE};
    for (int table = 1; table < 3; table++) {
        draw_box(ui, rect_inset(table_column(row, table), 0, 1), 0, COLOR_RAISED);
        draw_text(ui, table_column(row, table), style, partial ? TR("settled cells|nearby") : TR("cells|settled"));
    }
}

static void draw_rows(Tables tables, Rect content) {
    const RecordsView *view = tables.view;
    const size_t queued = count_queued(view);
    const size_t first = (size_t)(view->scroll.offset / TABLE_ROW);
    for (size_t i = first; i <= first + (size_t)(view->scroll.view.h / TABLE_ROW) + 1; i++) {
        const Rect row = {content.x, content.y + TABLE_ROW * (float)i, content.w, TABLE_ROW};
        if (i < view->entry_count) {
            draw_entry(tables, table_column(row, 0), &view->entries[i], i == 0);
        }
        if (i == queued && queued < view->record_count) {
            draw_divider(tables.ui, row, view->partial);
        } else if (i - (i > queued) < view->record_count) {
            draw_record(tables, row, &view->records[i - (i > queued)]);
        }
    }
}

void records_view(RecordsView *view, Ui *ui, Rect rect, const Replay *replay, const fr_point *hovered) {
    static const char *const titles[] = {MSG("Queue"), MSG("table|Cost so far"), MSG("Came from")};
    static const char *const values[] = {MSG("column|cost"), MSG("column|cost"), MSG("column|parent")};
    const fr_counts counts = replay_is_current(replay) ? fr_search_counts(replay->shown) : (fr_counts){0};
    Rect area =
        ui_panel(ui, rect, TR("Records"), TR("{1} queued, {2} settled", (uint64_t)counts.queued, counts.expanded));
    area = rect_inset(area, -CELL_MARGIN, 0);
    for (int i = 0; i < COUNT_OF(titles); i++) {
        draw_box(ui, table_column(area, i), 6, COLOR_BACKGROUND);
        ui_spot(ui, table_column(area, i), "table %d", i + 1);
    }
    cut_top(&area, 4);
    const Rect heading = cut_top(&area, 18);
    const Rect subheading = cut_top(&area, 18);
    for (int i = 0; i < COUNT_OF(titles); i++) {
        const Style style = {FACE_REGULAR, 11, COLOR_MUTED, ALIGN_LEFT};
        const Rect place = table_column(subheading, i);
        draw_text(ui, rect_inset(table_column(heading, i), CELL_MARGIN, 0),
                  (Style){FACE_BOLD, 12, COLOR_TEXT, ALIGN_LEFT}, translate(titles[i]));
        draw_text(ui, rect_inset(place, CELL_MARGIN, 0), style, TR("column|cell"));
        draw_text(ui, rect_inset(place, CELL_MARGIN, 0), aligned(style, ALIGN_RIGHT), translate(values[i]));
        draw_box(ui, (Rect){place.x, place.y + place.h - 1, place.w, 1}, 0, COLOR_LINE);
    }
    cut_top(&area, 2);
    area.h = floorf(area.h / TABLE_ROW) * TABLE_ROW;

    if (ui->drawing) {
        list_moment(view, replay);
        view->is_pointed_at = false;
    }
    const float rows = greater((float)view->entry_count, (float)view->record_count + 1);
    const Rect content = ui_scroll_begin(ui, &view->scroll, area, rows * TABLE_ROW);
    if (ui->drawing) {
        draw_rows((Tables){view, ui, &replay->moment, hovered}, content);
    }
    ui_scroll_end(ui, &view->scroll);
}
