// Opening a file, and the sorting of tiles that an import may need first.
#include "app/documents/state.h"

static int count_unsorted(const fr_import *import) {
    const fr_import_info *info = fr_import_describe(import);
    int count = 0;
    for (int i = 0; i < info->kind_count; i++) {
        count += kind_is_unsorted(&info->kinds[i]) || info->kinds[i].is_suspect;
    }
    return count;
}

// Reads the import again as a model has it, and keeps that if it knows more of the tiles.
static bool try_model(fr_import **import, const char *path, fr_open_options options, const fr_document *model) {
    options.model = model;
    fr_import *other = model && fr_document_source(model) ? fr_import_read(path, &options, NULL) : NULL;
    const bool is_better = other && count_unsorted(other) < count_unsorted(*import);
    fr_import_destroy(is_better ? *import : other);
    *import = is_better ? other : *import;
    return is_better;
}

// Starts from the sorting of a map that knows some of the tiles: the file's saved namesake, or else the user's map.
static void reuse_sorting(Documents *documents, fr_import **import, const char *path, fr_open_options options) {
    char namesake[FR_PATH_SIZE];
    snprintf(namesake, sizeof namesake, "%.*s.frontier", (int)(fr_path_extension(path) - path), path);
    fr_document *saved = fr_document_open(namesake, NULL, NULL);
    const OpenMap *own = documents_own(documents);
    const char *model = try_model(import, path, options, saved) ? fr_path_name(namesake) : NULL;
    model = !model && own && try_model(import, path, options, own->document) ? open_map_name(own) : model;
    if (model) {
        notice_add(&documents->notice, false, TR("The sorting, rules and unit types of {1} are filled in.", model));
    }
    fr_document_destroy(saved);
}

static OpenMap *import_map(Documents *documents, const char *path, fr_open_options options, Notice *news,
                           fr_error *error) {
    fr_import *import = fr_import_read(path, &options, error);
    if (import && !fr_import_describe(import)->is_settled) {
        if (!options.rules) {
            reuse_sorting(documents, &import, path, options);
        }
        return open_map_create(NULL, sorting_create(import, error), error);
    }
    OpenMap *map = import ? open_map_create(fr_import_build(import, error), NULL, error) : NULL;
    if (map) {
        source_adopt(&map->source, import, news);
    } else {
        fr_import_destroy(import);
    }
    return map;
}

bool documents_open(Documents *documents, const char *path, const fr_open_options *options, fr_error *error) {
    Notice news = {0};
    OpenMap *map = fr_is_import_path(path)
                       ? import_map(documents, path, options ? *options : (fr_open_options){0}, &news, error)
                       : open_map_load(path, options, &news, error);
    if (map) {
        intent_receive(documents, map, news);
    }
    return map != NULL;
}

void documents_adopt(Documents *documents, fr_document *document) {
    fr_error error;
    OpenMap *map = open_map_create(document, NULL, &error);
    if (map) {
        intent_receive(documents, map, (Notice){0});
    } else {
        notice_add(&documents->notice, true, translate_error(error.text));
    }
}

void documents_override_rules(Documents *documents, int tiling, int diagonal, int corners, int reach) {
    documents->tiling = tiling;
    documents->diagonal = diagonal;
    documents->corners = corners;
    documents->reach = reach;
}

static bool apply_overrides(const Documents *documents, fr_document *document, fr_error *error) {
    if (documents->tiling >= 0 && !fr_document_set_tiling(document, (fr_tiling)documents->tiling, error)) {
        return false;
    }
    fr_rules rules = fr_grid_rules(fr_document_grid(document));
    rules.diagonal = documents->diagonal < 0 ? rules.diagonal : (fr_diagonal)documents->diagonal;
    rules.corners = documents->corners < 0 ? rules.corners : (fr_corners)documents->corners;
    rules.reach = documents->reach < 0 ? rules.reach : (fr_reach)documents->reach;
    return fr_document_set_rules(document, rules, error);
}

void open_sorted_import(Documents *documents) {
    fr_error error;
    fr_document *document = documents->built = fr_import_build(documents->incoming->sorting->import, &error);
    if (!document) {
        notice_add(&documents->notice, true, translate_error(error.text));
        return;
    }
    if (!apply_overrides(documents, document, &error)) {
        notice_add(&documents->notice, true, translate_error(error.text));
    }
    // The sorting is work that only a save keeps.
    fr_document_forget_history(document);
    fr_document_mark_unsaved(document);
    documents->intent = INTENT_OPEN;
    intent_proceed(documents);
}

void drop_sorting(Documents *documents, OpenMap *map) {
    if (map == documents->incoming) {
        map->sorting_given_up = true;
        open_map_destroy(map);
        documents->incoming = NULL;
    } else {
        open_map_end_sorting(map);
    }
}

void answer_drop_sorting(Documents *documents, OpenMap *map, Answer answer) {
    if (answer != ANSWER_DROP) {
        intent_call_off(documents);
    } else if (documents->intent == INTENT_QUIT) {
        map->sorting_given_up = true;
        intent_proceed(documents);
    } else {
        drop_sorting(documents, map);
    }
}

static void choose_part(Documents *documents, Sorting *sorting) {
    fr_error error;
    if (!sorting_choose(sorting, documents->level[0] ? documents->level : NULL,
                        documents->layer[0] ? documents->layer : NULL, &error)) {
        notice_add(&documents->notice, true, translate_error(error.text));
    }
}

void documents_choose_part(Documents *documents, const char *level, const char *layer) {
    OpenMap *map = documents_being_sorted(documents);
    fr_copy_text(documents->level, sizeof documents->level, level ? level : "");
    fr_copy_text(documents->layer, sizeof documents->layer, layer ? layer : "");
    if (sorting_holds_work(map->sorting) && !sorting_reads_layer(map->sorting, layer)) {
        documents->question = question_other_layer(map);
    } else {
        choose_part(documents, map->sorting);
    }
}

void answer_other_layer(Documents *documents, OpenMap *map, Answer answer) {
    if (answer == ANSWER_DROP) {
        choose_part(documents, map->sorting);
    }
}
