// The options of every command that reads a map.
#include "cli/call.h"
#include "cli/commands.h"
#include "document/text.h"

#include <stdio.h>

const CliOption cli_map_options[] = {
    {"grid", "square|hex-odd-r|hex-even-r|hex-odd-q|hex-even-q", "the shape of the cells (default: the map's)"},
    {"diagonal", "none|1|1.5|sqrt2", "the length of a diagonal step (default: the map's)"},
    {"corners", "strict|cut|squeeze", "how many cells beside a diagonal step must be open: 2, 1 or 0"},
    {"reach", "diamond|square|circle", "the distance of attacks, goals and zones of control (default: the map's)"},
    {"cost", "KIND=VALUE...", "give a tile, layer:NAME, object:NAME, wang:NAME or * a cost, a terrain or ignore"},
    {"rules", "FILE.frontier", "reuse that file's mapping, rules and unit types"},
    {"layer", "NAME", "read only this layer of a Tiled or LDtk file"},
    {"level", "NAME", "read this level of an LDtk file"},
    {"numbers", "costs|tiles", "whether the numbers of a CSV or TSV file are costs or tile IDs"},
    {0}};

bool cli_open_options(const CliCall *call, fr_open_options *options) {
    int numbers = -1;
    *options = (fr_open_options){
        .rules = cli_value(call, "rules"), .layer = cli_value(call, "layer"), .level = cli_value(call, "level")};
    options->costs = cli_values(call, "cost", &options->cost_count);
    const bool valid = cli_choice(call, "numbers", &numbers);
    options->numbers = (fr_numbers)(FR_NUMBERS_COSTS + numbers);
    return valid;
}

const fr_unit_def *cli_unit_type(const CliCall *call, const fr_document *document) {
    const char *name = cli_value(call, "unit");
    const int index = name ? fr_document_find_unit_type(document, name) : -1;
    return index >= 0 ? &fr_document_unit_types(document, NULL)[index] : NULL;
}

const fr_profile *cli_profile(const CliCall *call, const fr_document *document) {
    const fr_unit_def *type = cli_unit_type(call, document);
    return type ? type->type.profile : NULL;
}

static bool check_unit(const CliCall *call, const fr_document *document) {
    if (!cli_value(call, "unit") || cli_unit_type(call, document)) {
        return true;
    }
    int count = 0;
    const fr_unit_def *types = fr_document_unit_types(document, &count);
    fr_error names = {.text = ""};
    for (int i = 0; i < count; i++) {
        fr_error_append(&names, "%s%s", i > 0 ? ", " : "", types[i].name);
    }
    cli_fail("--unit: there is no unit type \"%s\"; the map has %s", cli_value(call, "unit"),
             count > 0 ? names.text : "none");
    return false;
}

static bool apply_grid(const CliCall *call, fr_document *document) {
    int tiling = (int)fr_grid_tiling(fr_document_grid(document));
    fr_error error;
    if (!cli_choice(call, "grid", &tiling)) {
        return false;
    }
    if (!fr_document_set_tiling(document, (fr_tiling)tiling, &error)) {
        cli_fail("--grid: %s", error.text);
        return false;
    }
    return true;
}

static bool apply_rules(const CliCall *call, fr_document *document) {
    const fr_grid *grid = fr_document_grid(document);
    int diagonal = (int)fr_grid_rules(grid).diagonal;
    int corners = (int)fr_grid_rules(grid).corners;
    int reach = (int)fr_grid_rules(grid).reach;
    if (!cli_choice(call, "diagonal", &diagonal) || !cli_choice(call, "corners", &corners) ||
        !cli_choice(call, "reach", &reach)) {
        return false;
    }
    if (cli_value(call, "reach") && fr_grid_tiling(grid) != FR_TILING_SQUARE) {
        cli_fail("--reach: on hexagons distance is a number of steps, and has no other shape");
        return false;
    }
    const fr_rules rules = {(fr_diagonal)diagonal, (fr_corners)corners, (fr_reach)reach};
    fr_error error;
    if (!fr_document_set_rules(document, rules, &error)) {
        cli_fail("--diagonal: %s", error.text);
        return false;
    }
    return true;
}

bool cli_apply_map_options(const CliCall *call, fr_document *document) {
    const bool applied = apply_grid(call, document) && apply_rules(call, document) && check_unit(call, document);
    fr_document_forget_history(document);
    return applied;
}

// Leaves the import, if there was one, for its notes.
static fr_document *open_map(const CliCall *call, fr_import **import) {
    const char *path = cli_operand(call, 0);
    fr_open_options options;
    if (!cli_open_options(call, &options)) {
        return NULL;
    }
    fr_error error;
    fr_document *document = NULL;
    if (fr_is_import_path(path)) {
        *import = fr_import_read(path, &options, &error);
        document = *import ? fr_import_build(*import, &error) : NULL;
    } else {
        document = fr_document_open(path, &options, &error);
    }
    if (!document) {
        cli_fail_to_open(&error, *import);
    } else if (!cli_apply_map_options(call, document)) {
        fr_document_destroy(document);
        return NULL;
    }
    return document;
}

static void print_notes(const CliCall *call, const fr_import *import) {
    const fr_import_info *info = import ? fr_import_describe(import) : NULL;
    for (int i = 0; info && i < info->note_count; i++) {
        fprintf(stderr, "frontier: %s: note: %s\n", cli_operand(call, 0), info->notes[i]);
    }
}

fr_document *cli_open_map(const CliCall *call) {
    fr_import *import = NULL;
    fr_document *document = open_map(call, &import);
    print_notes(call, document ? import : NULL);
    fr_import_destroy(import);
    return document;
}

int cli_with_map(const CliCall *call, int (*run)(const CliCall *call, fr_document *document)) {
    fr_import *import = NULL;
    fr_document *document = open_map(call, &import);
    // The notes wait, so that a refusal is the only message. An import that has none need not take up memory.
    if (import && fr_import_describe(import)->note_count == 0) {
        fr_import_destroy(import);
        import = NULL;
    }
    const int status = document ? run(call, document) : CLI_BAD_INPUT;
    fflush(stdout);
    print_notes(call, status == CLI_BAD_INPUT ? NULL : import);
    fr_import_destroy(import);
    fr_document_destroy(document);
    return status;
}

bool cli_cell_or_marker(const CliCall *call, const char *option, const fr_document *document, fr_marker marker,
                        fr_point *cell) {
    if (!cli_value(call, option) && !fr_document_marker(document, marker, cell)) {
        cli_fail("%s has no %s; give --%s X,Y", cli_operand(call, 0), marker == FR_START ? "start" : "goal", option);
        return false;
    }
    return cli_cell(call, option, fr_document_grid(document), cell);
}

int cli_fail_status(const CliCall *call, fr_status status) {
    return cli_fail("%s: %s", cli_operand(call, 0), fr_status_text(status));
}
