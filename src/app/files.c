#include "app/dialogs/question.h"
#include "app/dialogs/tile_panel.h"
#include "app/state.h"

static void keep_stand_ins(void *context, OpenMap *map) {
    App *app = context;
    if (map == app->map) {
        scene_keep_stand_ins(scene_at(app->scene), app->slots[app->scene].state, &app->stage, map->document, NULL);
    }
}

static void hand_over(void *context, OpenMap *map) {
    App *app = context;
    preferences_add_recent(&app->preferences, app->host.data_folder, fr_document_path(map->document));
    if (app->host.deliver) {
        app->host.deliver(fr_document_path(map->document));
    }
}

DocumentsHost files_host(App *app) {
    return (DocumentsHost){app->host.data_folder, app,       director_load_demo,
                           keep_stand_ins,        hand_over, scenes_have_placed_cells};
}

static void show_question(App *app, void *state) {
    const Question *question = documents_question(app->documents);
    const int answer = question_show(&app->ui, question->title, question->text, question->answers);
    (void)state;
    if (answer != NO_ANSWER) {
        documents_answer(app->documents, (Answer)answer);
        files_sync(app);
    }
}

void files_browse_to_write(const App *app, FileBrowser *browser, BrowserPlan plan, const OpenMap *map,
                           const char *suffix) {
    const char *name = map ? open_map_title(map) : "";
    char stem[MAX_FIELD_TEXT];
    snprintf(stem, sizeof stem, "%.*s%s%s", (int)(fr_path_extension(name) - name), name, map && suffix[0] ? "-" : "",
             suffix);
    plan.name = stem;
    plan.beside = map ? open_map_file(map) : NULL;
    plan.only_folder = app->host.deliver ? app->host.output_folder : NULL;
    file_browser_start(browser, plan);
}

static void show_naming(App *app, void *state) {
    FileBrowser *browser = state;
    const DialogResult result = file_browser_show(browser, &app->ui);
    if (result == DIALOG_ACCEPTED) {
        documents_give_name(app->documents, browser->chosen, &browser->problem);
    } else if (result == DIALOG_CANCELLED) {
        documents_cancel_naming(app->documents);
    }
    if (result != DIALOG_OPEN) {
        files_sync(app);
    }
}

void files_release_browser(App *app, void *state) {
    (void)app;
    file_browser_free(state);
}

typedef struct SortingDialog {
    TilePanel panel;
    Reading shown;
} SortingDialog;

static void show_sorting(App *app, void *state) {
    SortingDialog *dialog = state;
    const OpenMap *map = documents_being_sorted(app->documents);
    const SortingStage untouched = map->sorting->is_proposed ? SORTING_PROPOSED : SORTING_FRESH;
    const TileAnswer answer =
        tile_panel_show(&dialog->panel, &app->ui, map->document, map->sorting->strokes > 0 ? SORTING_BEGUN : untouched);
    fr_error error;
    bool done = true;
    switch (answer.request) {
    case TILES_NONE:
        return;
    case TILES_ASSIGN:
        done = sorting_assign(map->sorting, answer.kinds, answer.kind_count, answer.assignment.state,
                              &answer.assignment.terrain, &error);
        break;
    case TILES_ASSIGN_BOX:
        done =
            sorting_assign_box(map->sorting, answer.block, answer.assignment.state, &answer.assignment.terrain, &error);
        break;
    case TILES_NUMBERS:
        done = sorting_read_numbers(map->sorting, answer.numbers, &error);
        break;
    case TILES_UNDO:
        done = sorting_undo(map->sorting, &error);
        break;
    case TILES_CHOOSE:
        documents_choose_part(app->documents, answer.level, answer.layer);
        break;
    case TILES_FINISH:
        documents_finish_sorting(app->documents);
        break;
    case TILES_CANCEL:
        documents_cancel_sorting(app->documents);
        break;
    }
    if (!done) {
        ui_complain(&app->ui, error.text);
    }
    files_sync(app);
}

static void release_sorting(App *app, void *state) {
    (void)app;
    tile_panel_free(&((SortingDialog *)state)->panel);
}

static const DialogKind sorting_dialog = {sizeof(SortingDialog), show_sorting, .release = release_sorting};
static const DialogKind naming_dialog = {sizeof(FileBrowser), show_naming, .release = files_release_browser};
static const DialogKind question_dialog = {.show = show_question};

// Notes the import as seen. True if it is another than the last.
static bool is_new(Reading *seen, Reading now) {
    const bool differs = seen->map != now.map || seen->count != now.count;
    *seen = now;
    return differs;
}

static void sync_sorting(App *app) {
    const OpenMap *map = documents_being_sorted(app->documents);
    SortingDialog *dialog = dialog_find(app, &sorting_dialog);
    if (map && !dialog && (dialog = dialog_open(app, &sorting_dialog))) {
        dialog->panel = tile_panel_empty();
    }
    if (map && dialog && is_new(&dialog->shown, (Reading){map->id, map->sorting->readings}) &&
        !tile_panel_load(&dialog->panel, map->sorting->import, app->host.load_image)) {
        ui_complain(&app->ui, TR("The tiles cannot be shown: {1}", translate_error(fr_status_text(FR_OUT_OF_MEMORY))));
        dialog_close(app, &sorting_dialog);
        documents_cancel_sorting(app->documents);
    } else if (!map) {
        dialog_close(app, &sorting_dialog);
    }
}

static void sync_naming(App *app) {
    const OpenMap *map = documents_being_named(app->documents);
    FileBrowser *browser = map && !dialog_find(app, &naming_dialog) ? dialog_open(app, &naming_dialog) : NULL;
    if (browser) {
        files_browse_to_write(app, browser, (BrowserPlan){MSG("Save the map"), .extension = ".frontier"}, map, "");
    } else if (!map) {
        dialog_close(app, &naming_dialog);
    }
}

static void sync_artwork(App *app, Notice *notice) {
    const OpenMap *own = documents_own(app->documents);
    if (!own || !is_new(&app->pictured, (Reading){own->id, own->source.readings})) {
        return;
    }
    artwork_destroy(app->artwork);
    app->artwork = NULL;
    Artwork *artwork = own->source.import ? artwork_create(own->source.import, app->host.load_image) : NULL;
    if (artwork && artwork->problem.text[0]) {
        notice_add(notice, true, TR("Artwork is missing: {1}.", translate_error(artwork->problem.text)));
    }
    if (artwork && artwork->has_pictures && fr_import_describe(artwork->import)->has_artwork &&
        artwork_bind(artwork, own->document)) {
        app->artwork = artwork;
    } else {
        artwork_destroy(artwork);
    }
}

bool files_tell(App *app) {
    const Notice told = documents_take_notice(app->documents);
    Notice notice = {0};
    sync_artwork(app, &notice);
    notice_append(&notice, &told);
    if (notice.is_problem) {
        ui_complain(&app->ui, notice.text);
    } else if (notice.text[0]) {
        ui_notify(&app->ui, notice.text);
    }
    return notice.text[0] != '\0';
}

void files_sync(App *app) {
    dialog_close(app, &question_dialog);
    sync_sorting(app);
    sync_naming(app);
    if (documents_question(app->documents)) {
        dialog_open(app, &question_dialog);
    }
    files_tell(app);
    const OpenMap *arrival = documents_take_arrival(app->documents);
    if (arrival) {
        director_present(app, arrival);
    }
    director_sync(app);
}

bool app_open(App *app, const char *path, const fr_open_options *options, fr_error *error) {
    if (!dialogs_give_way(app)) {
        return FAIL(error, "%s", TR("Finish or cancel this dialog, then open the file again."));
    }
    // Closing the dialogs may free the path.
    char absolute[FR_PATH_SIZE];
    const bool is_known = fr_path_target(absolute, path, NULL);
    if (!documents_open(app->documents, path, options, error)) {
        return false;
    }
    dialogs_close_all(app);
    files_sync(app);
    if (is_known) {
        preferences_add_recent(&app->preferences, app->host.data_folder, absolute);
    }
    return true;
}

void app_adopt(App *app, fr_document *document) {
    documents_adopt(app->documents, document);
    files_sync(app);
}

fr_document *app_own_document(const App *app) {
    const OpenMap *own = documents_own(app->documents);
    return own ? own->document : NULL;
}

void app_override_rules(App *app, int tiling, int diagonal, int corners, int reach) {
    documents_override_rules(app->documents, tiling, diagonal, corners, reach);
}

void app_offer_recovery(App *app) {
    documents_offer_recovery(app->documents);
    files_sync(app);
}
