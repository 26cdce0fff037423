#include "app/dialogs/file_browser.h"

#include "document/text.h"
#include "frontier/import.h"
#include "os/file.h"
#include "os/folder.h"
#include "ui/grow.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LIST_ROW 28.0F
#define NAME_FIELD "File name"

static void clear_entries(FileBrowser *browser) {
    while (browser->count > 0) {
        free(browser->entries[--browser->count].name);
    }
    browser->selected = -1;
    browser->scroll.offset = 0;
    browser->problem.text[0] = '\0';
}

static void add_entry(FileBrowser *browser, const char *name, bool is_folder) {
    char *copy = GROW(browser->entries, browser->capacity, browser->count + 1) ? strdup(name) : NULL;
    if (copy) {
        browser->entries[browser->count++] = (BrowserEntry){copy, is_folder};
    }
}

static int folders_then_names(const void *first, const void *second) {
    const BrowserEntry *a = first;
    const BrowserEntry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder : strcasecmp(a->name, b->name);
}

static bool list_entry(void *context, FolderEntry entry) {
    FileBrowser *browser = context;
    const bool is_wanted = browser->plan.extension ? fr_path_has_extension(entry.name, browser->plan.extension)
                                                   : fr_is_document_path(entry.name) || fr_is_import_path(entry.name);
    if (!entry.is_hidden && (entry.is_folder || is_wanted)) {
        add_entry(browser, entry.name, entry.is_folder);
    }
    return true;
}

static bool stop_listing(void *context, FolderEntry entry) {
    (void)context;
    (void)entry;
    return false;
}

static void enter_folder(FileBrowser *browser, const char *folder) {
    char absolute[FR_PATH_SIZE];
    // The folder on show stays if the new one cannot be read.
    if (!fr_path_target(absolute, folder, &browser->problem) ||
        !fr_folder_list(absolute, stop_listing, NULL, &browser->problem)) {
        fr_error_locate(&browser->problem, "%s", folder);
        return;
    }
    clear_entries(browser);
    browser->shows_recent = false;
    memcpy(browser->folder, absolute, sizeof absolute);
    if (strcmp(absolute, "/") != 0) {
        add_entry(browser, "..", true);
    }
    fr_folder_list(absolute, list_entry, browser, &browser->problem);
    if (browser->count > 1) {
        qsort(browser->entries, browser->count, sizeof(BrowserEntry), folders_then_names);
    }
}

static void list_recent(FileBrowser *browser) {
    clear_entries(browser);
    browser->shows_recent = true;
    for (int i = 0; i < browser->plan.recent->count; i++) {
        add_entry(browser, browser->plan.recent->paths[i], false);
    }
}

// True if the name is a file's, and not a folder to enter.
static bool choose(FileBrowser *browser, const char *name) {
    const char *extension = browser->plan.extension;
    char *path = browser->chosen;
    if (!name[0]) {
        return FAIL(&browser->problem, "%s",
                    browser->plan.only_folder ? TR("Type a name.") : TR("Type a name, or pick a file."));
    }
    const char *wanted = browser->plan.only_folder ? fr_path_name(name) : name;
    // Typed, ~ is the home folder, but an entry of that name is itself.
    const bool is_entry = name != browser->name ||
                          (browser->selected >= 0 && strcmp(browser->entries[browser->selected].name, name) == 0);
    if (!fr_path_join(path, browser->folder, is_entry && strcmp(wanted, "~") == 0 ? "./~" : wanted) ||
        strlen(path) + 16 > FR_PATH_SIZE) {
        return FAIL(&browser->problem, "%s", TR("That name is too long."));
    }
    if (!browser->plan.only_folder && fr_is_folder(path)) {
        if (name == browser->name) {
            browser->name[0] = '\0';
        }
        enter_folder(browser, path);
        return false;
    }
    if (extension && !fr_path_has_extension(path, extension)) {
        snprintf(path + strlen(path), 16, "%s", extension);
    }
    browser->problem.text[0] = '\0';
    return true;
}

static void select_entry(Ui *ui, FileBrowser *browser, int index) {
    browser->selected = index;
    snprintf(browser->name, sizeof browser->name, "%s", browser->entries[index].name);
    ui->edit.id = 0;
    const float top = LIST_ROW * (float)index;
    browser->scroll.offset = clamped(browser->scroll.offset, top + LIST_ROW - browser->scroll.view.h, top);
}

// Returns the entry that was clicked, or NULL.
static const BrowserEntry *entry_list(Ui *ui, FileBrowser *browser, Rect area) {
    draw_box(ui, area, 8, COLOR_BACKGROUND);
    const Rect view = {area.x + 4, area.y + 4, area.w - 18, area.h - 8};
    const Rect content = ui_scroll_begin(ui, &browser->scroll, view, LIST_ROW * (float)browser->count);
    const BrowserEntry *clicked = NULL;
    for (size_t i = (size_t)(browser->scroll.offset / LIST_ROW);
         i < browser->count && content.y + LIST_ROW * (float)i < view.y + view.h; i++) {
        const BrowserEntry *entry = &browser->entries[i];
        char label[300];
        char folder[FR_PATH_SIZE] = "";
        snprintf(label, sizeof label, "%s%s", browser->shows_recent ? fr_path_name(entry->name) : entry->name,
                 entry->is_folder ? "/" : "");
        if (browser->shows_recent) {
            fr_path_folder(folder, entry->name);
        }
        if (ui_list_row(ui, (Rect){content.x, content.y + LIST_ROW * (float)i, content.w, LIST_ROW}, label, folder,
                        (int)i == browser->selected)) {
            clicked = entry;
        }
    }
    ui_scroll_end(ui, &browser->scroll);
    if (browser->count == 0) {
        draw_text(ui, area, aligned(STYLE_LABEL, ALIGN_CENTRE), TR("Nothing here yet."));
    }
    const int step = ui_key(ui, KEY_DOWN, 0) - ui_key(ui, KEY_UP, 0);
    if (step && browser->count > 0) {
        select_entry(ui, browser, clamped_int(browser->selected + step, 0, (int)browser->count - 1));
    }
    return clicked;
}

static void places(FileBrowser *browser, Ui *ui, Rect row) {
    char home[FR_PATH_SIZE];
    if (browser->plan.recent && ui_dialog_button(ui, &row, TR("Recent"), LOOK_PLAIN)) {
        list_recent(browser);
    }
    if (ui_dialog_button(ui, &row, TR("folder|Home"), LOOK_PLAIN) && fr_home_folder(home)) {
        enter_folder(browser, home);
    }
    if (ui_dialog_button(ui, &row, TR("Working folder"), LOOK_PLAIN)) {
        enter_folder(browser, ".");
    }
    // The end of a long path says more than its start.
    const char *shown = browser->shows_recent ? TR("Recent files") : browser->folder;
    while (text_width(ui, STYLE_LABEL, shown) > row.w - 16 && strchr(shown + 1, '/')) {
        shown = strchr(shown + 1, '/');
    }
    draw_textf(ui, row, STYLE_LABEL, "%s%s", browser->shows_recent || shown == browser->folder ? "" : "…", shown);
}

// Returns the name that a click on the list chose, or NULL.
static const char *folder_view(FileBrowser *browser, Ui *ui, Rect area) {
    places(browser, ui, cut_top(&area, CONTROL_HEIGHT));
    cut_top(&area, 8);
    const BrowserEntry *clicked = entry_list(ui, browser, area);
    if (clicked && !clicked->is_folder && browser->plan.extension) {
        select_entry(ui, browser, (int)(clicked - browser->entries));
        return NULL;
    }
    return clicked ? clicked->name : NULL;
}

DialogResult file_browser_show(FileBrowser *browser, Ui *ui) {
    const float width = browser->plan.only_folder ? 560 : 760;
    const char *problem = translate_error(browser->problem.text);
    const float message_height = greater(12, paragraph_height(ui, width - 48, STYLE_VALUE, problem) + 12);
    Rect area =
        ui_dialog(ui, width, browser->plan.only_folder ? 110 + message_height : 580, translate(browser->plan.title));
    Rect row = cut_bottom(&area, 32);
    draw_paragraph(ui, rect_inset(cut_bottom(&area, message_height), 0, 6), colored(STYLE_VALUE, COLOR_BAD), problem);
    if (!ui->focus && !ui->active && !ui->covered) {
        ui_focus(ui, NAME_FIELD);
    }
    const char *verb = browser->plan.extension ? TR("Save") : TR("Open");
    const float buttons = greater(78, ui_button_width(ui, verb)) + greater(78, ui_button_width(ui, TR("Cancel"))) + 30;
    const bool entered = ui_field(ui, cut_left(&row, row.w - buttons), NAME_FIELD, ALIGN_LEFT, browser->name,
                                  sizeof browser->name) == FIELD_ENTERED;
    const bool confirmed = ui_dialog_button(ui, &row, verb, LOOK_PRIMARY);
    if (cancel_button(ui, &row, TR("Cancel"))) {
        return DIALOG_CANCELLED;
    }
    const char *clicked = browser->plan.only_folder ? NULL : folder_view(browser, ui, area);
    const bool chosen = (clicked || entered || confirmed) && choose(browser, clicked ? clicked : browser->name);
    return chosen ? DIALOG_ACCEPTED : DIALOG_OPEN;
}

void file_browser_start(FileBrowser *browser, BrowserPlan plan) {
    *browser = (FileBrowser){.plan = plan};
    if (plan.name) {
        snprintf(browser->name, sizeof browser->name, "%s%s", plan.name, plan.extension);
    }
    enter_folder(browser, plan.only_folder ? plan.only_folder : ".");
    if (plan.beside && !plan.only_folder) {
        char folder[FR_PATH_SIZE];
        fr_path_folder(folder, plan.beside);
        enter_folder(browser, folder);
    } else if (plan.recent && plan.recent->count > 0) {
        list_recent(browser);
    }
}

void file_browser_free(FileBrowser *browser) {
    clear_entries(browser);
    free(browser->entries);
}
