#include "survey.h"

#include "driver/legibility.h"
#include "driver/text_checks.h"
#include "language/language.h"
#include "os/replace.h"
#include "platform/images.h"
#include "ui/hash.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FAULTS = 400, MOST_FRAMES = 20000, MOST_LINES = 2000, MOST_OPENING_ENTRIES = 5 };

typedef struct Variant {
    const char *state;
    const Language *language;
    Theme theme;
    fr_point size;
    bool has_news;
} Variant;

static const fr_point large = {1440, 900};
static const fr_point small = {1024, 640};

static uint64_t faults[MOST_FAULTS];
static int fault_count;

bool survey_wants(const char *state) {
    const char *only = getenv("LOOK_ONLY");
    return !only || strstr(state, only);
}

static const char *name_of(const Variant *variant) {
    static char name[200];
    snprintf(name, sizeof name, "%s %s %s %d", variant->state, variant->language->code,
             variant->theme == THEME_DARK ? "dark" : "light", variant->size.x);
    return name;
}

// Faults that differ only in their figures are one.
static uint64_t hash_words(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = isdigit((unsigned char)*text) ? hash : hash_bytes(hash, text, 1);
    }
    return hash;
}

static void report(void *context, const char *text, const char *fault) {
    Variant *variant = context;
    const uint64_t hash = hash_words(hash_words(HASH_SEED, text), fault);
    for (int i = 0; i < fault_count; i++) {
        if (faults[i] == hash) {
            return;
        }
    }
    if (fault_count < MOST_FAULTS) {
        faults[fault_count++] = hash;
        variant->has_news = true;
        printf("%s: \"%s\" %s\n", name_of(variant), text, fault);
        fflush(stdout);
    }
}

// A check tells only its first fault, so it is shown one line at a time.
static void check_lines(const Ui *ui, Variant *variant, const char *(*check)(const Ui *ui), const char *fault) {
    static Ui part;
    part.fonts = ui->fonts;
    part.list = ui->list;
    part.list.count = 1;
    for (; part.list.shapes < ui->list.shapes + ui->list.count; part.list.shapes++) {
        if (check(&part)) {
            report(variant, draw_list_text(&ui->list, part.list.shapes), fault);
        }
    }
}

static void save_picture(const Ui *ui, const Variant *variant) {
    const char *folder = getenv("LOOK_PICTURES");
    if (!folder || !(variant->has_news || getenv("LOOK_ONLY"))) {
        return;
    }
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.png", folder, name_of(variant));
    for (char *space = strchr(path + strlen(folder), ' '); space; space = strchr(space, ' ')) {
        *space = '-';
    }
    const fr_point size = variant->size;
    const Canvas canvas = {calloc((size_t)size.x * (size_t)size.y, sizeof(Color)), size.x, size.y, size.x};
    ck_assert_ptr_nonnull(canvas.pixels);
    raster_paint(canvas, &ui->list, ui->fonts);
    fr_error error = {.text = "out of memory"};
    size_t bytes = 0;
    unsigned char *png = image_encode_png(canvas, &bytes);
    ck_assert_msg(png && fr_write_file(path, png, bytes, &error), "%s", error.text);
    free(png);
    free(canvas.pixels);
}

// A frame in which nothing is on its way.
static void draw_still(App *app) {
    Ui *ui = app_ui(app);
    ui->instant = true;
    ui->notice.text[0] = '\0';
    int frames = 0;
    do {
        if (app_timeline(app)) {
            app_timeline(app)->playing = false;
        }
        app_frame(app);
    } while (ui->working && ++frames < MOST_FRAMES);
    ui->instant = false;
}

static void show(App *app, const Variant *variant) {
    const MapView *map = app_map(app);
    const bool pointing = map && map->hovering && !map->has_cursor;
    const fr_point cell = pointing ? map->hover : (fr_point){0};
    language_use(variant->language);
    theme_choose(variant->theme);
    app_resize(app, variant->size.x, variant->size.y);
    // The pointer stays on its cell, wherever that has gone, or else on nothing.
    app_ui(app)->mouse = (Vec){1, 1};
    draw_still(app);
    if (pointing) {
        app_ui(app)->mouse = map_cell_centre(map, cell);
        draw_still(app);
        draw_still(app);
    }
}

static bool has_widget(const Ui *ui, const char *name) {
    for (int i = 0; i < ui->widget_count; i++) {
        if (strcmp(ui->widgets[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void find_lost_controls(const Ui *roomy, const Ui *ui, Variant *variant) {
    const bool scrolls = has_widget(ui, "Scroll bar");
    for (int i = 0; i < roomy->widget_count; i++) {
        const Widget *widget = &roomy->widgets[i];
        if (!has_widget(ui, widget->name) && !(widget->flags & TOUCH_NO_TAB) &&
            strcmp(widget->name, "Scroll bar") != 0) {
            report(variant, widget->name, "is a control that has vanished");
        }
    }
    for (int i = 0; i < ui->widget_count; i++) {
        const Rect rect = ui->widgets[i].rect;
        const Rect shown = rect_overlap(rect, ui->screen);
        const bool is_put_away = rect.x + rect.w <= 0;
        if (!is_put_away && (rect.w < 4 || rect.h < 4 || shown.w < rect.w - 1 || (shown.h < rect.h - 1 && !scrolls))) {
            report(variant, ui->widgets[i].name, "is a control without room");
        }
    }
}

static void survey_in(App *app, const char *state, const Language *language) {
    static Ui roomy;
    const Ui *ui = app_ui(app);
    for (int i = 0; i < 2 * THEME_COUNT; i++) {
        Variant variant = {state, language, (Theme)(i % THEME_COUNT), i < THEME_COUNT ? large : small, false};
        const bool is_first_theme = variant.theme == THEME_DARK;
        if (language == &language_made_up) {
            if (is_first_theme) {
                show(app, &variant);
                check_lines(ui, &variant, untranslated_text, "escapes translation");
            }
            continue;
        }
        show(app, &variant);
        judge_text(ui, report, &variant);
        if (i == 0) {
            roomy = *ui;
        }
        if (is_first_theme) {
            find_lost_controls(&roomy, ui, &variant);
            check_lines(ui, &variant, missing_glyph, "lacks a glyph");
        }
        save_picture(ui, &variant);
    }
}

// The real ones, then the made-up one, then NULL.
static const Language *language_at(int index) {
    int count = 0;
    while (languages[count]) {
        count++;
    }
    return index < count ? languages[index] : index == count ? &language_made_up : NULL;
}

void survey(App *app, const char *state) {
    if (!survey_wants(state)) {
        return;
    }
    for (int i = 0; language_at(i); i++) {
        survey_in(app, state, language_at(i));
    }
    show(app, &(Variant){state, languages[0], THEME_DARK, large, false});
}

void survey_anew(App *(*set_up)(void), const char *state) {
    for (int i = 0; language_at(i) && survey_wants(state); i++) {
        language_use(language_at(i));
        survey_in(set_up(), state, language_at(i));
    }
    language_use(languages[0]);
}

typedef struct Sizes {
    struct {
        uint64_t text;
        int pixels;
    } lines[MOST_LINES];
    int count;
} Sizes;

// The size that a line had last, or 0; now it has this one.
static int swap_size(Sizes *sizes, uint64_t text, int pixels) {
    int i = 0;
    while (i < sizes->count && sizes->lines[i].text != text) {
        i++;
    }
    if (i == MOST_LINES) {
        return 0;
    }
    const int before = i < sizes->count ? sizes->lines[i].pixels : 0;
    sizes->count += i == sizes->count;
    sizes->lines[i].text = text;
    sizes->lines[i].pixels = pixels;
    return before;
}

static bool has_a_word(const char *text) {
    int letters = 0;
    for (; *text; text++) {
        letters += isalpha((unsigned char)*text) || (unsigned char)*text >= 0xe3; // or the start of a Japanese one
    }
    return letters >= 3;
}

static void enlarge(App *app, const char *state, const Language *language) {
    static Sizes sizes;
    sizes.count = 0;
    Ui *ui = app_ui(app);
    Variant variant = {state, language, THEME_DARK, large, false};
    for (float scale = 0; ui->scale > scale; key('=', MOD_CTRL)) {
        scale = ui->scale;
        show(app, &variant);
        judge_text(ui, report, &variant);
        uint64_t texts[MOST_LINES];
        int count = 0;
        for (const Shape *shape = ui->list.shapes; shape < ui->list.shapes + ui->list.count; shape++) {
            const char *text = shape->kind == SHAPE_TEXT ? draw_list_text(&ui->list, shape) : "";
            if (!has_a_word(text) || count == MOST_LINES) {
                continue;
            }
            // The same words may stand in several places.
            uint64_t identity = hash_bytes(HASH_SEED + shape->color + shape->text.face, text, strlen(text));
            for (int i = 0; i < count; i++) {
                identity += texts[i] == identity;
            }
            texts[count++] = identity;
            if (swap_size(&sizes, identity, shape->text.size) > shape->text.size) {
                report(&variant, text, "shrinks when the interface is enlarged");
            }
        }
        save_picture(ui, &variant);
        variant.has_news = false;
    }
}

void survey_enlarged(const char *scene, const char *state) {
    for (const Language *const *language = languages; *language && survey_wants(state); language++) {
        enlarge(drive(scene, NULL), state, *language);
    }
    language_use(languages[0]);
}

void survey_legend(App *app, const char *state) {
    const Ui *ui = app_ui(app);
    int entries = 0;
    for (int i = 0; i < ui->widget_count; i++) {
        entries += strcmp(ui->widgets[i].name, "Legend entry") == 0;
    }
    if (entries > MOST_OPENING_ENTRIES && survey_wants(state)) {
        report(&(Variant){state, languages[0], THEME_DARK, large, false}, "The legend", "has too many entries");
    }
}

void survey_conclude(void) {
    const int count = fault_count;
    fault_count = 0;
    ck_assert_msg(count == 0, "%d faults are listed above", count);
}
