// The insides of Documents, shared by the files of this folder. Each calls only those listed before it.
#ifndef APP_DOCUMENTS_STATE_H
#define APP_DOCUMENTS_STATE_H

#include "app/documents/documents.h"

// What happens once no work stands in its way.
typedef enum Intent { INTENT_NONE, INTENT_OPEN, INTENT_QUIT } Intent;

struct Documents {
    DocumentsHost host;
    OpenMap *maps; // the user's first, if there is one
    OpenMap *practice;
    uint64_t last_id;

    Intent intent;
    OpenMap *incoming;                    // being sorted, or waiting for a word on the map that it replaces
    fr_document *built;                   // from the incoming sorting, which lives on until this has its place
    Notice incoming_news;                 // told once it has its place
    int tiling, diagonal, corners, reach; // for the incoming sorting, or -1

    Question question;
    OpenMap *naming;
    char destination[FR_PATH_SIZE];                // that QUESTION_FILE_EXISTS is about
    char level[FR_NAME_SIZE], layer[FR_NAME_SIZE]; // that QUESTION_OTHER_LAYER is about
    bool asks_about_tiles;                         // false while a reload passes through a sorting unseen

    Orphans orphans;
    int next_orphan;
    double next_look; // at the source

    OpenMap *arrival;
    Notice notice;
    bool has_quit;
};

// intent.c

// Asks about the next piece of work that stands in the intent's way, or else carries it out.
void intent_proceed(Documents *documents);
// Goes back to how things were before the intent, which may be a sorting.
void intent_call_off(Documents *documents);
// Takes a map over, to be opened now or, if it has no document yet, once it is sorted.
void intent_receive(Documents *documents, OpenMap *map, Notice news);

// saving.c

bool save_under_name(Documents *documents, const char *path, fr_error *error);
void answer_save_edits(Documents *documents, OpenMap *map, Answer answer);
void answer_file_changed(Documents *documents, OpenMap *map, Answer answer);
void answer_file_exists(Documents *documents, OpenMap *map, Answer answer);

// following.c

// Brings the map's sorting into its document, asking first if something would be dropped.
void follow_source(Documents *documents, OpenMap *map);
void answer_follow_source(Documents *documents, OpenMap *map, Answer answer);

// opening.c

void open_sorted_import(Documents *documents);
void drop_sorting(Documents *documents, OpenMap *map);
void answer_drop_sorting(Documents *documents, OpenMap *map, Answer answer);
void answer_other_layer(Documents *documents, OpenMap *map, Answer answer);

// recovery.c

// Asks about the next copy, unless the user is in the middle of something.
void offer_next_copy(Documents *documents);
void answer_recover(Documents *documents, Answer answer);

#endif
