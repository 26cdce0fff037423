#include "platform/commands.h"

#include "app/export/export.h"
#include "language/language.h"
#include "platform/host.h"
#include "platform/window.h"
#include "scenes/scene.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_SIDE = 200, LARGEST_SIDE = 8192 };

static bool read_size(const CliCall *call, int *width, int *height) {
    const char *text = cli_value(call, "size");
    if (!text) {
        return true;
    }
    char *end = NULL;
    const long across = strtol(text, &end, 10);
    const long down = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || across < SMALLEST_SIDE || down < SMALLEST_SIDE || across > LARGEST_SIDE || down > LARGEST_SIDE) {
        cli_fail("--size takes WIDTHxHEIGHT, each from %d to %d, such as 1440x900; not \"%s\"", SMALLEST_SIDE,
                 LARGEST_SIDE, text);
        return false;
    }
    *width = (int)across;
    *height = (int)down;
    return true;
}

static void append_name(char *list, size_t size, const char *name) {
    const size_t length = strlen(list);
    snprintf(list + length, size - length, "%s%s", length ? ", " : "", name);
}

static bool show_scene(App *app, const CliCall *call) {
    const char *name = cli_value(call, "scene") ? cli_value(call, "scene") : app_scene_name(app);
    const char *preset = cli_value(call, "preset");
    if (preset && cli_operand(call, 0)) {
        cli_fail("--preset uses a demo map, so it cannot go with %s", cli_operand(call, 0));
        return false;
    }
    if (app_show(app, name, preset)) {
        return true;
    }
    char known[512] = "";
    const int index = scene_find(name);
    for (int i = 0; index < 0 ? scene_at(i) != NULL : i < scene_at(index)->preset_count; i++) {
        append_name(known, sizeof known, index < 0 ? scene_at(i)->name : scene_at(index)->presets[i].name);
    }
    if (index < 0) {
        cli_fail("--scene: there is no scene \"%s\"; the scenes are %s", name, known);
    } else {
        cli_fail("--preset: the scene %s has no preset \"%s\"; it has %s", name, preset, known[0] ? known : "none");
    }
    return false;
}

// These hold for this run alone.
static bool choose_appearance(const CliCall *call) {
    const char *code = cli_value(call, "lang");
    if (code && !language_find(code)) {
        char known[512] = "";
        for (int i = 0; languages[i]; i++) {
            append_name(known, sizeof known, languages[i]->code);
        }
        cli_fail("--lang: there is no language \"%s\"; the languages are %s", code, known);
        return false;
    }
    language_use(code ? language_find(code) : language_current());
    int theme = (int)theme_chosen();
    if (!cli_choice(call, "theme", &theme)) {
        return false;
    }
    theme_choose((Theme)theme);
    return true;
}

static bool check_import_options(const CliCall *call) {
    static const char *const options[] = {"cost", "rules", "layer", "level", "numbers"};
    for (int i = 0; i < COUNT_OF(options) && !cli_operand(call, 0); i++) {
        if (cli_value(call, options[i])) {
            cli_fail("--%s needs a MAP", options[i]);
            return false;
        }
    }
    return true;
}

// Only the window can ask about unknown tiles; without it they are refused, with the options to give.
static bool open_map(App *app, const CliCall *call, bool can_ask) {
    const char *path = cli_operand(call, 0);
    fr_open_options options;
    int tiling = -1;
    int diagonal = -1;
    int corners = -1;
    int reach = -1;
    fr_error error;
    if (!check_import_options(call) || !cli_open_options(call, &options) || !cli_choice(call, "grid", &tiling) ||
        !cli_choice(call, "diagonal", &diagonal) || !cli_choice(call, "corners", &corners) ||
        !cli_choice(call, "reach", &reach)) {
        return false;
    }
    if (path && !app_open(app, path, &options, &error)) {
        cli_fail_to_open(&error, NULL);
        return false;
    }
    fr_document *own = app_own_document(app);
    if (path && !own && !can_ask) {
        fr_document_destroy(cli_open_map(call));
        return false;
    }
    app_use_unit_type(app, cli_value(call, "unit"));
    app_override_rules(app, tiling, diagonal, corners, reach);
    if (!show_scene(app, call)) {
        return false;
    }
    fr_document *document = path ? own : app_document(app);
    return !document || cli_apply_map_options(call, document);
}

static int with_app(const CliCall *call, bool windowed,
                    int (*use)(App *app, const Host *host, const CliCall *call, int width, int height)) {
    int width = 1440;
    int height = 900;
    Host host;
    fr_error error;
    if (!read_size(call, &width, &height)) {
        return CLI_BAD_INPUT;
    }
    if (!host_open(&host, windowed, &error)) {
        return cli_fail("%s", error.text);
    }
    if (windowed) {
        host_use_system_language();
    }
    App *app = app_create(host);
    int status = app ? CLI_BAD_INPUT : cli_fail("%s", fr_status_text(FR_OUT_OF_MEMORY));
    if (app && choose_appearance(call) && open_map(app, call, windowed)) {
        status = use(app, &host, call, width, height);
    }
    app_destroy(app);
    host_close(&host);
    return status;
}

static int use_window(App *app, const Host *host, const CliCall *call, int width, int height) {
    fr_error error;
    if (!cli_operand(call, 0) && !cli_value(call, "scene") && !cli_value(call, "preset")) {
        app_resume_course(app);
    }
    return window_run(app, host->fonts, width, height, !cli_value(call, "size"), &error) ? CLI_DONE
                                                                                         : cli_fail("%s", error.text);
}

static int run_window(const CliCall *call) {
    return with_app(call, true, use_window);
}

static int use_render(App *app, const Host *host, const CliCall *call, int width, int height) {
    int step = -1;
    int speed = 0;
    (void)host;
    if (!cli_int(call, "step", 0, INT_MAX, &step) || !cli_int(call, "speed", 1, 1000000, &speed) ||
        !cli_choice(call, "only", &(int){0})) {
        return CLI_BAD_INPUT;
    }
    if ((step >= 0 || speed > 0) && !app_timeline(app)) {
        return cli_fail("--%s: the scene %s has no steps", speed > 0 ? "speed" : "step", app_scene_name(app));
    }
    if (speed > 0) {
        app_timeline(app)->speed = speed;
    }
    app_resize(app, width, height);
    fr_error error;
    const uint64_t last = step < 0 ? UINT64_MAX : (uint64_t)step;
    // What the window would say on opening the map. It waits, so that a refusal is the only message.
    char notes[sizeof app_ui(app)->notice.text];
    snprintf(notes, sizeof notes, "%s", cli_operand(call, 0) ? app_ui(app)->notice.text : "");
    if (!app_export(app, cli_value(call, "out"), (ExportOptions){&last, cli_value(call, "only")}, &error)) {
        return cli_fail("%s", error.text);
    }
    for (const char *note = strtok(notes, "\n"); note; note = strtok(NULL, "\n")) {
        fprintf(stderr, "frontier: %s: note: %s\n", cli_operand(call, 0), note);
    }
    if (cli_value(call, "json")) {
        printf("{\"scene\": \"%s\"}\n", app_scene_name(app));
    }
    return CLI_DONE;
}

static int run_render(const CliCall *call) {
    const char *out = cli_value(call, "out");
    if (!out) {
        return cli_fail("render needs --out FILE.png, .svg, .gif or .csv");
    }
    if (cli_value(call, "only") && export_format_of(out) == EXPORT_CSV) {
        return cli_fail("--only chooses part of a picture, so it cannot go with a .csv");
    }
    return with_app(call, false, use_render);
}

static int run_scenes(const CliCall *call) {
    const bool json = cli_value(call, "json") != NULL;
    for (int i = 0; scene_at(i); i++) {
        if (json) {
            printf("%s\"%s\"%s", i ? ", " : "{\"scenes\": [", scene_at(i)->name, scene_at(i + 1) ? "" : "]}\n");
        } else {
            puts(scene_at(i)->name);
        }
    }
    return CLI_DONE;
}

#define SCENE_OPTIONS                                                                                         \
    {"scene", "NAME", "the scene to show; `frontier scenes` lists them"},                                     \
        {"preset", "NAME", "one of that scene's ready-made states"},                                          \
        {"unit", "TYPE", "paths and fields use this unit type's costs"},                                      \
        {"lang", "CODE", "the language of the text: en, es or ja"}, {"theme", "dark|light", "the colours"}, { \
        "size", "WxH", "in pixels (default 1440x900)"                                                         \
    }

static const CliOption window_options[] = {SCENE_OPTIONS, {0}};
static const CliOption render_options[] = {
    SCENE_OPTIONS,
    {"out", "FILE", "a .png or .svg of one moment; a .gif or .csv of the run up to it"},
    {"only", "map|heap|code|worksheet", "that part alone, filling the picture"},
    {"speed", "N", "of a .gif, in steps a second (default: the scene's)"},
    {"step", "N", "the moment, in cells expanded (default: the end)"},
    {0},
};

const CliCommand window_commands[WINDOW_COMMAND_COUNT] = {
    {NULL, "[MAP]", "Open the window", window_options, true, run_window},
    {"render", "[MAP]", "Export a scene, without a display", render_options, true, run_render},
    {"scenes", NULL, "List the scenes", NULL, false, run_scenes},
};
