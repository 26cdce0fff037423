// Folders. "/" is the top everywhere: on Windows it lists the drives, and is where ".." leads from one.
#ifndef OS_FOLDER_H
#define OS_FOLDER_H

#include "os/path.h"

typedef struct FolderEntry {
    const char *name; // for fr_path_join(); it lasts until the visitor returns
    bool is_folder;   // or a link to one
    bool is_hidden;
} FolderEntry;

// Returns false to stop.
typedef bool FolderVisitor(void *context, FolderEntry entry);

// Visits each entry but "." and "..", in no order. False if the folder cannot be read.
bool fr_folder_list(const char *folder, FolderVisitor *visit, void *context, fr_error *error);
// Its parent must exist. True if it is there already.
bool fr_folder_create(const char *folder, fr_error *error);

// It is absolute. False if there is none.
bool fr_home_folder(char folder[FR_PATH_SIZE]);

#endif
