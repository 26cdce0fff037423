// Opening and quitting wait here until all work in their way is saved or given up.
#include "app/documents/state.h"

#include <string.h>

static bool is_replaced(const Documents *documents, const OpenMap *map) {
    return documents->intent == INTENT_OPEN && strcmp(map->demo, documents->incoming->demo) == 0;
}

static void finish_import(Documents *documents, OpenMap *map) {
    map->document = documents->built;
    documents->built = NULL;
    source_adopt(&map->source, map->sorting->import, &documents->incoming_news);
    map->sorting->import = NULL;
    open_map_end_sorting(map);
}

static void place_incoming(Documents *documents) {
    OpenMap *map = documents->incoming;
    if (!map->document) {
        finish_import(documents, map);
    }
    OpenMap **link = &documents->maps;
    while (*link && map->demo[0] && !is_replaced(documents, *link)) {
        link = &(*link)->next;
    }
    OpenMap *old = *link && is_replaced(documents, *link) ? *link : NULL;
    map->next = old ? old->next : *link;
    *link = map;
    open_map_destroy(old);
    documents->incoming = NULL;
    documents->arrival = map;
    documents->intent = INTENT_NONE;
    notice_append(&documents->notice, &documents->incoming_news);
}

void intent_proceed(Documents *documents) {
    const bool quitting = documents->intent == INTENT_QUIT;
    OpenMap *sorted = documents_being_sorted(documents);
    if (quitting && sorted && sorting_holds_work(sorted->sorting) && !sorted->sorting_given_up) {
        documents->question = question_drop_sorting(sorted);
        return;
    }
    for (OpenMap *map = documents->maps; map; map = map->next) {
        if ((quitting || is_replaced(documents, map)) && open_map_unsaved(map) && !map->edits_given_up) {
            documents->question = question_save_edits(map);
            return;
        }
    }
    documents->has_quit = quitting;
    if (documents->intent == INTENT_OPEN) {
        place_incoming(documents);
    }
}

void intent_call_off(Documents *documents) {
    documents->intent = INTENT_NONE;
    documents->question.kind = QUESTION_NONE;
    documents->naming = NULL;
    fr_document_destroy(documents->built);
    documents->built = NULL;
    if (documents->incoming && documents->incoming->document) {
        open_map_destroy(documents->incoming);
        documents->incoming = NULL;
    } else if (documents->incoming) {
        documents->incoming->sorting_given_up = false;
    }
    for (OpenMap *map = documents->maps; map; map = map->next) {
        map->edits_given_up = map->sorting_given_up = false;
    }
}

void intent_receive(Documents *documents, OpenMap *map, Notice news) {
    intent_call_off(documents);
    open_map_destroy(documents->incoming);
    map->id = ++documents->last_id;
    documents->incoming = map;
    documents->incoming_news = news;
    documents->tiling = documents->diagonal = documents->corners = documents->reach = -1;
    documents->asks_about_tiles = true;
    if (map->document) {
        documents->intent = INTENT_OPEN;
        intent_proceed(documents);
    }
}

OpenMap *documents_being_sorted(const Documents *documents) {
    if (documents->incoming && !documents->incoming->document) {
        return documents->incoming;
    }
    return documents->maps && documents->maps->sorting && documents->asks_about_tiles ? documents->maps : NULL;
}

bool documents_are_waiting(const Documents *documents) {
    return documents->question.kind != QUESTION_NONE || documents->naming || documents_being_sorted(documents);
}
