#include "app/scratch.h"

#include "frontier/io.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "/tmp/frontier-test-XXXXXX";
static pid_t owner;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_folder(void) {
    if (getpid() == owner) {
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    }
}

const char *scratch_enter(void) {
    static char data[sizeof folder + 8];
    ck_assert_ptr_nonnull(mkdtemp(folder));
    owner = getpid();
    atexit(remove_folder);
    ck_assert_int_eq(chdir(folder), 0);
    snprintf(data, sizeof data, "%s/data/", folder);
    ck_assert_int_eq(mkdir(data, 0700), 0);
    return data;
}

void write_file(const char *name, const char *text) {
    FILE *file = fopen(name, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

bool file_exists(const char *name) {
    return access(name, F_OK) == 0;
}

int files_matching(const char *pattern) {
    glob_t found = {0};
    const int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

bool file_has(const char *name, int x, int y, const char *terrain) {
    fr_error error;
    fr_document *document = fr_document_open(name, NULL, &error);
    ck_assert_msg(document, "%s", error.text);
    const bool has =
        fr_grid_get(fr_document_grid(document), (fr_point){x, y}) == fr_document_find_terrain(document, terrain);
    fr_document_destroy(document);
    return has;
}

void enter_name(const char *name) {
    key('a', MOD_CTRL);
    type_text(name);
    key(KEY_ENTER, 0);
}

void open_file(const char *name) {
    key('o', MOD_CTRL);
    enter_name(name);
}
