// Offers the copies that other windows left behind, one after the other.
#include "app/documents/state.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

// The demo that a copy is of, or NULL.
static const OpenMap *demo_of(Documents *documents, const Orphan *orphan) {
    return orphan->original[0] ? NULL : documents_demo(documents, orphan->name, NULL);
}

// The map that the user has just asked for comes first, then their other maps, then the demos.
static int rank(Documents *documents, const Orphan *orphan) {
    const OpenMap *opened = documents->incoming ? documents->incoming : documents_own(documents);
    if (opened && strcmp(open_map_name(opened), orphan->name) == 0) {
        return 0;
    }
    return demo_of(documents, orphan) ? 2 : 1;
}

static void bring_first_forward(Documents *documents) {
    Orphan *next = &documents->orphans.items[documents->next_orphan];
    Orphan *first = next;
    for (Orphan *other = next + 1; other < documents->orphans.items + documents->orphans.count; other++) {
        const int order = rank(documents, other) - rank(documents, first);
        first = order < 0 || (order == 0 && other->written > first->written) ? other : first;
    }
    const Orphan displaced = *next;
    *next = *first;
    *first = displaced;
}

void offer_next_copy(Documents *documents) {
    const OpenMap *sorted = documents_being_sorted(documents);
    if (documents->next_orphan == documents->orphans.count || documents->question.kind != QUESTION_NONE ||
        documents->naming || documents->intent != INTENT_NONE || (sorted && sorting_holds_work(sorted->sorting))) {
        return;
    }
    bring_first_forward(documents);
    const Orphan *orphan = &documents->orphans.items[documents->next_orphan];
    const bool is_demo = demo_of(documents, orphan) != NULL;
    // A demo must not displace the file that the user asked for.
    if (!is_demo || !sorted) {
        documents->question = question_recover(orphan, is_demo, documents->next_orphan + 1, documents->orphans.count);
    }
}

void documents_offer_recovery(Documents *documents) {
    autosave_claim_orphans(documents->host.data_folder, &documents->orphans);
    offer_next_copy(documents);
}

static Sorting *recover_sorting(const char *copy, fr_error *error) {
    fr_document *draft = fr_document_open(copy, NULL, error);
    Sorting *sorting = draft ? sorting_create(fr_import_read_source(draft, error), error) : NULL;
    fr_document_destroy(draft);
    if (sorting) {
        sorting->has_earlier_work = true;
    }
    return sorting;
}

static OpenMap *recover_map(Documents *documents, const Orphan *orphan, const char *copy, Notice *news,
                            fr_error *error) {
    OpenMap *map = open_map_load(copy, NULL, news, error);
    if (!map) {
        return NULL;
    }
    // If its folder is gone, the map needs a new name.
    if (!orphan->original[0] || !fr_document_set_path(map->document, orphan->original, NULL)) {
        fr_document_set_path(map->document, NULL, NULL);
    }
    fr_document_mark_unsaved(map->document);
    map->stamp = orphan->stamp;
    const OpenMap *demo = demo_of(documents, orphan);
    map->pristine = demo ? fr_document_clone(demo->pristine, NULL) : NULL;
    if (map->pristine) {
        memcpy(map->demo, demo->demo, sizeof map->demo);
        map->settings_hold_work = demo->settings_hold_work;
    }
    return map;
}

// The copies stay on the disk until their work is saved or given up, and on offer if any of it cannot be opened.
static void recover(Documents *documents, Orphan *orphan) {
    char copy[FR_PATH_SIZE];
    Notice news = {0};
    fr_error error;
    const bool has_sorting = autosave_find_copy(&orphan->autosave, COPY_OF_SORTING, copy);
    Sorting *sorting = has_sorting ? recover_sorting(copy, &error) : NULL;
    OpenMap *map = autosave_find_copy(&orphan->autosave, COPY_OF_MAP, copy)
                       ? recover_map(documents, orphan, copy, &news, &error)
                       : open_map_create(NULL, sorting, &error);
    if (map) {
        map->sorting = sorting;
    } else if (fr_file_exists(copy)) {
        sorting_destroy(sorting);
    }
    if (map && (sorting || !has_sorting)) {
        map->autosave = orphan->autosave;
    } else {
        autosave_release(&orphan->autosave);
        notice_add(
            &documents->notice, true,
            map ? TR("The sorting of tiles could not be recovered, and will be offered again: {1}",
                     translate_error(error.text))
                : TR("The copy could not be recovered, and will be offered again: {1}", translate_error(error.text)));
    }
    if (map) {
        intent_receive(documents, map, news);
    }
}

void answer_recover(Documents *documents, Answer answer) {
    Orphan *orphan = &documents->orphans.items[documents->next_orphan++];
    if (answer == ANSWER_KEEP) {
        recover(documents, orphan);
    } else if (answer == ANSWER_DROP) {
        autosave_discard(&orphan->autosave);
    } else {
        autosave_release(&orphan->autosave);
    }
}
