// The dialog for a blank or a random map.
#include "app/dialogs.h"
#include "app/form.h"
#include "views/map_draw.h"
#include "views/markers.h"
#include "views/rules_view.h"

#include <limits.h>

// Larger maps are made only on request, since making one takes several frames.
#define PREVIEW_CELLS (300 * 300)

typedef struct NewMap {
    int width, height, seed;
    int style; // 0 is blank; then as fr_map_style
    fr_document *preview;
    bool previewed;
    MapView view;
} NewMap;

static fr_document *make(const NewMap *form, fr_error *error) {
    fr_document *document = fr_document_create(form->width, form->height, error);
    if (document && form->style > 0 &&
        !fr_document_generate(document, (fr_map_style)(form->style - 1), (uint64_t)form->seed, error)) {
        fr_document_destroy(document);
        return NULL;
    }
    if (document) {
        fr_document_forget_history(document);
    }
    return document;
}

static void preview(NewMap *form, Ui *ui, Rect area) {
    fr_error error = {"Too large to preview."};
    if (ui->drawing && !form->previewed) {
        fr_document_destroy(form->preview);
        form->preview = form->width * form->height <= PREVIEW_CELLS ? make(form, &error) : NULL;
        form->previewed = true;
    }
    if (!form->preview) {
        draw_text(ui, area, aligned(STYLE_LABEL, ALIGN_CENTRE), "No preview at this size.");
        return;
    }
    ui->blocked = true;
    map_view_place(&form->view, ui, area, fr_document_grid(form->preview));
    ui->blocked = false;
    if (map_begin(&form->view, ui, form->preview, NULL, NULL)) {
        markers_draw(markers_of(form->preview), ui, &form->view);
        map_end(&form->view, ui);
    }
}

static void show(App *app, void *state) {
    static const char *const styles[] = {"Blank", "Caves", "Rooms", "Maze", "Open terrain"};
    NewMap *form = state;
    Ui *ui = &app->ui;
    const NewMap before = *form;
    Rect area = ui_dialog(ui, 560, 560, "New map");
    Rect buttons = cut_bottom(&area, 32);
    Rect row = control_row(&area);
    bool entered = size_fields(ui, &row, &form->width, &form->height);
    ui_choice(ui, control_row(&area), "Kind", styles, COUNT_OF(styles), &form->style);
    row = control_row(&area);
    if (form->style > 0) {
        draw_text(ui, cut_left(&row, 74), STYLE_LABEL, "Seed");
        entered |= number_field(ui, cut_left(&row, 178), "Seed", 0, INT_MAX - 1, &form->seed) == FIELD_ENTERED;
        cut_left(&row, 8);
        form->seed = (form->seed + ui_button(ui, cut_left(&row, 90), "Another", LOOK_PLAIN)) % INT_MAX;
    }
    form->previewed &= before.width == form->width && before.height == form->height && before.style == form->style &&
                       before.seed == form->seed;
    preview(form, ui, rect_inset(area, 0, 8));

    entered |= ui_dialog_button(ui, &buttons, "Create", LOOK_PRIMARY);
    if (!dialog_cancelled(app, &buttons, "Cancel") && (entered || ui_key(ui, KEY_ENTER, 0))) {
        fr_error error;
        Sheet *sheet = sheet_create(make(form, &error), &error);
        if (sheet) {
            documents_receive(app, sheet);
        } else {
            ui_complain(ui, "%s", error.text);
        }
    }
}

static void release(App *app, void *state) {
    NewMap *form = state;
    (void)app;
    fr_document_destroy(form->preview);
    map_view_free(&form->view);
}

void new_map_open(App *app) {
    static const DialogKind kind = {sizeof(NewMap), show, release, .yields = true};
    NewMap *form = dialog_open(app, &kind);
    if (form) {
        *form = (NewMap){.width = 40, .height = 26, .seed = 1};
    }
}
