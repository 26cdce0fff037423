// The table of formats, and opening by name.
#include "document/document.h"
#include "document/text.h"
#include "formats/import.h"
#include "formats/native.h"
#include "os/file.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

typedef struct Format {
    const char *extension;
    bool (*read)(fr_import *import, Bytes text);
    int most_mib;
    bool has_layers, has_levels, has_numbers;
} Format;

#ifdef FR_NO_IMPORTERS
#define IMPORTER(read) NULL
#else
#define IMPORTER(read) read
#endif

static const Format formats[] = {
    {".txt", IMPORTER(fr_read_text_map), MAX_FILE_MIB, false, false, false},
    {".map", IMPORTER(fr_read_moving_ai), MAX_FILE_MIB, false, false, false},
    {".csv", IMPORTER(fr_read_csv), MAX_FILE_MIB, false, false, true},
    {".tsv", IMPORTER(fr_read_csv), MAX_FILE_MIB, false, false, true},
    {".tmx", IMPORTER(fr_read_tmx), MAX_FILE_MIB, true, false, false},
    {".tmj", IMPORTER(fr_read_tiled_json), MAX_JSON_MAP_MIB, true, false, false},
    {".json", IMPORTER(fr_read_tiled_json), MAX_JSON_MAP_MIB, true, true, false},
    {".ldtk", IMPORTER(fr_read_ldtk), MAX_JSON_MAP_MIB, true, true, false},
};
enum { FORMAT_COUNT = sizeof formats / sizeof formats[0] };

static const Format native = {".frontier", NULL, MAX_FILE_MIB, false, false, false};
static const fr_open_options no_options;

static const Format *find_format(const char *name, fr_error *error) {
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (fr_path_has_extension(name, formats[i].extension)) {
            if (!formats[i].read) {
                fr_error_set(error, "this build reads only .frontier files; `frontier convert` makes one of any map");
                fr_error_classify(error, FR_ERROR_UNSUPPORTED);
                return NULL;
            }
            return &formats[i];
        }
    }
    if (fr_is_document_path(name)) {
        return &native;
    }
    fr_error_set(error, "the name of a map must end in");
    fr_error_classify(error, FR_ERROR_UNSUPPORTED);
    for (int i = 0; i < FORMAT_COUNT && formats[i].read; i++) {
        fr_error_append(error, " %s%s", formats[i].extension, i + 1 < FORMAT_COUNT ? "," : " or");
    }
    fr_error_append(error, " %s", native.extension);
    return NULL;
}

bool fr_is_document_path(const char *path) {
    return fr_path_has_extension(path, native.extension);
}

bool fr_is_import_path(const char *path) {
    const Format *format = find_format(path, NULL);
    return format && format != &native;
}

bool fr_may_refer_to_files(const char *path) {
    const Format *format = find_format(path, NULL);
    return format && format->has_layers;
}

char *fr_resolve_path(const char *path, bool follow_link, fr_error *error) {
    char absolute[FR_PATH_SIZE];
    if (!(follow_link ? fr_path_target : fr_path_absolute)(absolute, path, error)) {
        return NULL;
    }
    char *copy = strdup(absolute);
    if (!copy) {
        fr_error_no_memory(error);
    }
    return copy;
}

// A map on its way in.
typedef struct MapFile {
    const char *name;
    const Format *format;
    char *path;   // absolute; NULL if it came from memory
    char *buffer; // holds the text, if it came from a file
    Bytes text;
    uint64_t stamp; // from before it was read
} MapFile;

static bool load_input(MapFile *input, const char *name, fr_error *error) {
    *input = (MapFile){.name = name, .format = find_format(name, error), .stamp = fr_files_stamp(&name, 1)};
    // That a file is missing says more than that its name is odd.
    if (input->format || !fr_file_exists(name) || fr_is_folder(name)) {
        input->buffer = fr_read_file(name, input->format ? input->format->most_mib : 0, &input->text.size, error);
        input->text.data = input->buffer;
    }
    if (input->format && input->buffer) {
        input->path = fr_resolve_path(name, input->format == &native, error);
    }
    return input->path || FAIL_AT(error, "%s", name);
}

static void release_text(MapFile *input) {
    free(input->buffer);
    input->buffer = NULL;
}

static void release_input(MapFile *input) {
    release_text(input);
    free(input->path);
}

static bool check_options(const Format *format, const fr_open_options *options, fr_error *error) {
    if (options->layer && !format->has_layers) {
        return FAIL_AS(error, FR_ERROR_CHOICE, "a %s file has no layers to choose from", format->extension);
    }
    if (options->numbers != FR_NUMBERS_AUTO && !format->has_numbers) {
        return FAIL_AS(error, FR_ERROR_CHOICE, "a %s file has no numbers that could be costs or tile IDs",
                       format->extension);
    }
    return !options->level || format->has_levels ||
           FAIL_AS(error, FR_ERROR_CHOICE, "a %s file has no levels to choose from", format->extension);
}

static fr_document *open_rules(const char *path, fr_error *error) {
    fr_document *rules = fr_is_document_path(path) ? fr_document_open(path, NULL, error) : NULL;
    if (!fr_is_document_path(path)) {
        fr_error_set(error, "%s is not a .frontier file", path);
    }
    if (!rules) {
        fr_error_locate(error, "the rules");
        fr_error_classify(error, error && error->code == FR_ERROR_MEMORY ? FR_ERROR_MEMORY : FR_ERROR_RULES);
    }
    return rules;
}

static bool keep_choice(fr_import *import, const char **kept, const char *choice) {
    *kept = choice ? fr_import_keep(import, "%s", choice) : NULL;
    return *kept || !choice;
}

// model, if not NULL, is the document whose mapping and rules to start from.
static fr_import *run_reader(MapFile *input, const fr_open_options *options, const fr_document *model,
                             fr_error *error) {
    fr_import *import = fr_import_create(input->name, input->path, error);
    if (import) {
        const fr_map_source *source = model ? fr_document_source(model) : NULL;
        import->stamp = input->stamp;
        import->numbers = options->numbers == FR_NUMBERS_AUTO && source && input->format->has_numbers
                              ? source->numbers
                              : options->numbers;
    }
    const bool ready =
        import && (input->format != &native || FAIL(error, "a .frontier file is opened, not imported")) &&
        check_options(input->format, options, error) && keep_choice(import, &import->layer, options->layer) &&
        keep_choice(import, &import->level, options->level) && input->format->read(import, input->text) &&
        fr_import_split_suspects(import) && (!model || fr_import_adopt(import, &model->state)) &&
        fr_import_apply_settings(import, options->costs, options->cost_count) && fr_import_finish(import);
    release_text(input);
    if (!ready) {
        fr_error_locate(error, "%s", input->name);
        fr_import_destroy(import);
        return NULL;
    }
    import->error = NULL;
    return import;
}

// A file does not record which kinds it left to "*", so its source is read again to learn that.
static void mark_new_kinds(fr_import *import, const fr_document *model) {
    const fr_map_source *source = fr_document_source(model);
    for (int i = 0; source && i < source->mapping_count; i++) {
        if (strcmp(source->mapping[i].kind, "*") == 0) {
            fr_import *previous = fr_import_read_source(model, NULL);
            fr_import_mark_new(import, previous);
            fr_import_destroy(previous);
        }
    }
}

static fr_import *import_input(MapFile *input, const fr_open_options *options, fr_error *error) {
    fr_document *rules = options->rules ? open_rules(options->rules, error) : NULL;
    const fr_document *model = rules ? rules : options->model;
    fr_import *import = rules || !options->rules ? run_reader(input, options, model, error) : NULL;
    if (import && model && import->path) {
        mark_new_kinds(import, model);
    }
    fr_document_destroy(rules);
    return import;
}

fr_import *fr_import_read(const char *path, const fr_open_options *options, fr_error *error) {
    MapFile input;
    fr_import *import =
        load_input(&input, path, error) ? import_input(&input, options ? options : &no_options, error) : NULL;
    release_input(&input);
    return import;
}

fr_import *fr_import_read_source(const fr_document *document, fr_error *error) {
    const fr_map_source *source = fr_document_source(document);
    if (!source) {
        fr_error_set(error, "the map was not imported from a file");
        return NULL;
    }
    const fr_open_options options = {.layer = source->layer, .level = source->level};
    MapFile input;
    fr_import *import = load_input(&input, source->path, error) ? run_reader(&input, &options, document, error) : NULL;
    release_input(&input);
    return import;
}

// Takes the rules, and the unit types by name, so that the document's own units keep theirs.
static bool borrow_rules(fr_document *document, const char *path, fr_error *error) {
    fr_document *rules = open_rules(path, error);
    bool ready = rules && fr_document_set_rules(document, rules->state.rules, error) &&
                 fr_document_set_zone_of_control(document, rules->state.zone_of_control, error);
    for (int a = 0; ready && a < FR_MAX_TEAMS; a++) {
        for (int b = 0; ready && b < a; b++) {
            ready = fr_document_set_allied(document, a, b, fr_allied(&rules->state.allies, a, b), error);
        }
    }
    for (int i = 0; ready && i < count_of(&rules->state, PART_TYPES); i++) {
        const fr_unit_def *type = &types_of(&rules->state)[i];
        const int index = fr_document_find_unit_type(document, type->name);
        ready = index >= 0 ? fr_document_set_unit_type(document, index, type, error)
                           : fr_document_add_unit_type(document, type, error) >= 0;
    }
    fr_document_destroy(rules);
    return ready;
}

static fr_document *open_native(const MapFile *input, const fr_open_options *options, fr_error *error) {
    fr_document *document =
        check_options(&native, options, error) ? fr_read_native(input->text, input->path, error) : NULL;
    bool ready = document && fr_document_set_path(document, input->path, error) &&
                 (!options->rules || borrow_rules(document, options->rules, error));
    for (int i = 0; ready && i < options->cost_count; i++) {
        ready = fr_recost_terrain(document, options->costs[i], error);
    }
    if (!ready) {
        fr_error_locate(error, "%s", input->name);
        fr_document_destroy(document);
        return NULL;
    }
    fr_document_forget_history(document);
    return document;
}

static fr_document *open_input(MapFile *input, const fr_open_options *options, fr_error *error) {
    options = options ? options : &no_options;
    if (input->format == &native) {
        return open_native(input, options, error);
    }
    fr_import *import = import_input(input, options, error);
    fr_document *document = import ? fr_import_build(import, error) : NULL;
    fr_import_destroy(import);
    return document;
}

fr_document *fr_document_open(const char *path, const fr_open_options *options, fr_error *error) {
    MapFile input;
    fr_document *document = load_input(&input, path, error) ? open_input(&input, options, error) : NULL;
    release_input(&input);
    return document;
}

fr_document *fr_document_parse(const char *name, const void *bytes, size_t size, const fr_open_options *options,
                               fr_error *error) {
    MapFile input = {.name = name, .format = find_format(name, error), .text = {bytes, size}};
    if (!input.format || !fr_check_file_size(size, input.format->most_mib, error)) {
        fr_error_locate(error, "%s", name);
        return NULL;
    }
    return open_input(&input, options, error);
}

bool fr_document_set_path(fr_document *document, const char *path, fr_error *error) {
    char *target = path ? fr_resolve_path(path, true, error) : NULL;
    if (path && !target) {
        return FAIL_AT(error, "%s", path);
    }
    free(document->path);
    document->path = target;
    return true;
}
