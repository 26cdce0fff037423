// The file browser, for opening, saving and exporting.
#include "app/dialogs.h"
#include "ui/grow.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define LIST_ROW 28.0F

typedef struct Entry {
    char *name; // or a whole path, among the recent files
    bool is_folder;
} Entry;

typedef struct Browser {
    BrowserPlan plan;
    char folder[PATH_SIZE], name[MAX_FIELD_TEXT];
    bool shows_recent;
    Entry *entries;
    size_t count, capacity;
    int selected;
    Scroll scroll;
    fr_error problem;
    char to_replace[PATH_SIZE]; // the file that the user is being asked about, or ""
} Browser;

static void clear_entries(Browser *browser) {
    while (browser->count > 0) {
        free(browser->entries[--browser->count].name);
    }
    browser->selected = -1;
    browser->scroll.offset = 0;
    browser->problem.text[0] = browser->to_replace[0] = '\0';
}

static void add_entry(Browser *browser, const char *name, bool is_folder) {
    char *copy = GROW(browser->entries, browser->capacity, browser->count + 1) ? strdup(name) : NULL;
    if (copy) {
        browser->entries[browser->count++] = (Entry){copy, is_folder};
    }
}

static int folders_then_names(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder : strcasecmp(a->name, b->name);
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_wanted(const Browser *browser, const char *name) {
    return browser->plan.extension ? path_has_extension(name, browser->plan.extension)
                                   : fr_is_document_path(name) || fr_is_import_path(name);
}

static void enter_folder(Browser *browser, const char *folder) {
    char absolute[PATH_SIZE];
    DIR *listing = realpath(folder, absolute) ? opendir(absolute) : NULL;
    if (!listing) {
        fail(&browser->problem, "%s: %s", folder, strerror(errno));
        return;
    }
    clear_entries(browser);
    browser->shows_recent = false;
    memcpy(browser->folder, absolute, sizeof absolute);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        char path[PATH_SIZE];
        const bool listed = entry->d_name[0] != '.' || (strcmp(entry->d_name, "..") == 0 && absolute[1]);
        if (listed && path_join(path, absolute, entry->d_name) && (is_folder(path) || is_wanted(browser, path))) {
            add_entry(browser, entry->d_name, is_folder(path));
        }
    }
    closedir(listing);
    if (browser->count > 1) {
        qsort(browser->entries, browser->count, sizeof(Entry), folders_then_names);
    }
}

static void list_recent(App *app, Browser *browser) {
    clear_entries(browser);
    browser->shows_recent = true;
    for (int i = 0; i < app->preferences.recent_count; i++) {
        add_entry(browser, app->preferences.recent[i], false);
    }
}

static void finish(App *app, Browser *browser, const char *path) {
    // Choosing may open further dialogs, which frees this one.
    const BrowserPlan plan = browser->plan;
    char chosen[PATH_SIZE];
    fr_error error;
    snprintf(chosen, sizeof chosen, "%s", path);
    browser->to_replace[0] = '\0';
    if (!plan.choose(app, plan.sheet, chosen, &error)) {
        browser->problem = error;
    }
}

static void choose(App *app, Browser *browser, const char *name) {
    const char *extension = browser->plan.extension;
    char path[PATH_SIZE];
    if (!name[0] || !path_join(path, browser->folder, name) || strlen(path) + 16 > sizeof path) {
        fail(&browser->problem, name[0] ? "That name is too long." : "Type a name, or pick a file.");
    } else if (is_folder(path)) {
        if (name == browser->name) {
            browser->name[0] = '\0';
        }
        enter_folder(browser, path);
    } else if (!extension) {
        finish(app, browser, path);
    } else {
        snprintf(path + strlen(path), 16, "%s", path_has_extension(path, extension) ? "" : extension);
        if (sheet_would_overwrite(browser->plan.sheet, path)) {
            memcpy(browser->to_replace, path, sizeof path);
        } else {
            finish(app, browser, path);
        }
    }
}

static void select_entry(Ui *ui, Browser *browser, int index) {
    browser->selected = index;
    snprintf(browser->name, sizeof browser->name, "%s", browser->entries[index].name);
    ui->edit.id = 0;
    const float top = LIST_ROW * (float)index;
    browser->scroll.offset = clamped(browser->scroll.offset, top + LIST_ROW - browser->scroll.view.h, top);
}

// Returns the entry that was clicked, or NULL.
static const Entry *entry_list(Ui *ui, Browser *browser, Rect area) {
    draw_box(ui, area, 8, COLOR_BACKGROUND);
    const Rect view = {area.x + 4, area.y + 4, area.w - 18, area.h - 8};
    const Rect content = ui_scroll_begin(ui, &browser->scroll, view, LIST_ROW * (float)browser->count);
    const Entry *clicked = NULL;
    for (size_t i = (size_t)(browser->scroll.offset / LIST_ROW);
         i < browser->count && content.y + LIST_ROW * (float)i < view.y + view.h; i++) {
        const Entry *entry = &browser->entries[i];
        char label[300];
        char folder[PATH_SIZE];
        snprintf(label, sizeof label, "%s%s", path_name(entry->name), entry->is_folder ? "/" : "");
        snprintf(folder, sizeof folder, "%s", browser->shows_recent ? entry->name : "");
        path_to_folder(folder);
        if (ui_list_row(ui, (Rect){content.x, content.y + LIST_ROW * (float)i, content.w, LIST_ROW}, label, folder,
                        (int)i == browser->selected)) {
            clicked = entry;
        }
    }
    ui_scroll_end(ui, &browser->scroll);
    if (browser->count == 0) {
        draw_text(ui, area, aligned(STYLE_LABEL, ALIGN_CENTRE), "Nothing here yet.");
    }
    const int step = ui_key(ui, KEY_DOWN, 0) - ui_key(ui, KEY_UP, 0);
    if (step && browser->count > 0) {
        select_entry(ui, browser, clamped_int(browser->selected + step, 0, (int)browser->count - 1));
    }
    return clicked;
}

static void places(App *app, Browser *browser, Rect row) {
    Ui *ui = &app->ui;
    if (!browser->plan.extension && ui_dialog_button(ui, &row, "Recent", LOOK_PLAIN)) {
        list_recent(app, browser);
    }
    if (ui_dialog_button(ui, &row, "Home", LOOK_PLAIN) && getenv("HOME")) {
        enter_folder(browser, getenv("HOME"));
    }
    if (ui_dialog_button(ui, &row, "Working folder", LOOK_PLAIN)) {
        enter_folder(browser, ".");
    }
    // The end of a long path says more than its start.
    const char *shown = browser->shows_recent ? "Recent files" : browser->folder;
    while (text_width(ui, STYLE_LABEL, shown) > row.w - 16 && strchr(shown + 1, '/')) {
        shown = strchr(shown + 1, '/');
    }
    draw_textf(ui, row, STYLE_LABEL, "%s%s", browser->shows_recent || shown == browser->folder ? "" : "…", shown);
}

static void ask_to_replace(App *app, Browser *browser) {
    Ui *ui = &app->ui;
    Rect area = ui_dialog(ui, 520, 176, "Replace this file?");
    Rect row = cut_bottom(&area, 32);
    char text[400];
    snprintf(text, sizeof text, "%.255s already exists. Replacing it cannot be undone.",
             path_name(browser->to_replace));
    draw_paragraph(ui, area, colored(STYLE_BODY, COLOR_SOFT), text);
    const bool keep = ui_dialog_button(ui, &row, "Keep it", LOOK_PRIMARY);
    if (ui_dialog_button(ui, &row, "Replace", LOOK_PLAIN)) {
        finish(app, browser, browser->to_replace);
    } else if (keep || ui_key(ui, KEY_ESCAPE, 0) || ui_key(ui, KEY_ENTER, 0)) {
        browser->to_replace[0] = '\0';
        ui_focus(ui, "File name");
    }
}

static void show(App *app, void *state) {
    Browser *browser = state;
    Ui *ui = &app->ui;
    if (browser->to_replace[0]) {
        ask_to_replace(app, browser);
        return;
    }
    Rect area = ui_dialog(ui, 760, 580, browser->plan.title);
    Rect row = cut_bottom(&area, 32);
    const Rect message = rect_inset(
        cut_bottom(&area, greater(12, paragraph_height(ui, area.w, STYLE_VALUE, browser->problem.text) + 12)), 0, 6);
    draw_paragraph(ui, message, colored(STYLE_VALUE, COLOR_RED), browser->problem.text);
    const Rect top = cut_top(&area, CONTROL_HEIGHT);
    cut_top(&area, 8);
    const bool entered = ui_field(ui, cut_left(&row, row.w - 186), "File name", ALIGN_LEFT, browser->name,
                                  sizeof browser->name) == FIELD_ENTERED;
    const bool confirmed = ui_dialog_button(ui, &row, browser->plan.extension ? "Save" : "Open", LOOK_PRIMARY);
    if (dialog_cancelled(app, &row, "Cancel")) {
        documents_call_off(app);
        return;
    }
    places(app, browser, top);
    const Entry *clicked = entry_list(ui, browser, area);
    if (!ui->focus && !ui->active) {
        ui_focus(ui, "File name");
    }
    if (clicked && !clicked->is_folder && browser->plan.extension) {
        select_entry(ui, browser, (int)(clicked - browser->entries));
    } else if (clicked || entered || confirmed) {
        choose(app, browser, clicked ? clicked->name : browser->name);
    }
}

static void release(App *app, void *state) {
    Browser *browser = state;
    (void)app;
    clear_entries(browser);
    free(browser->entries);
}

void browser_open(App *app, BrowserPlan plan) {
    static const DialogKind opening = {sizeof(Browser), show, release, .yields = true};
    static const DialogKind saving = {sizeof(Browser), show, .release = release};
    Browser *browser = dialog_open(app, plan.extension ? &saving : &opening);
    if (!browser) {
        return;
    }
    browser->plan = plan;
    enter_folder(browser, ".");
    const fr_document *document = plan.sheet ? plan.sheet->document : NULL;
    if (document && (fr_document_path(document) || fr_document_source(document))) {
        char folder[PATH_SIZE];
        snprintf(folder, sizeof folder, "%s",
                 fr_document_path(document) ? fr_document_path(document) : fr_document_source(document)->path);
        path_to_folder(folder);
        enter_folder(browser, folder);
    } else if (!plan.extension && app->preferences.recent_count > 0) {
        list_recent(app, browser);
    }
    if (plan.extension) {
        const char *name = plan.sheet ? sheet_name(plan.sheet) : scene_at(app->scene)->name;
        const char *dot = strrchr(name, '.');
        snprintf(browser->name, sizeof browser->name, "%.*s%s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name,
                 plan.extension);
    }
    ui_focus(&app->ui, "File name");
}
