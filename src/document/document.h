// The inside of a document, and the ways in which an edit reaches it.
#ifndef DOCUMENT_DOCUMENT_H
#define DOCUMENT_DOCUMENT_H

#include "document/list.h"
#include "document/live.h"
#include "document/patch.h"
#include "frontier/io.h"

typedef struct KeptSetting {
    int index; // settings are never removed or reordered
    double value;
} KeptSetting;

// A step of history holds its far side: what was before it while it is done, and what came after once it is undone.
typedef struct UndoStep {
    State state;
    LIST(Patch) patches;
    LIST(KeptSetting) settings;
    Cells cells;                     // the whole map instead of patches, if the step replaced it
    size_t patch_bytes, total_bytes; // as of its last edit
} UndoStep;

typedef struct Setting {
    char name[FR_NAME_SIZE];
    double value;
} Setting;

typedef LIST(Setting) Settings;

struct fr_document {
    State state;
    Live *live;
    uint64_t revision, grid_generation;

    LIST(UndoStep) steps;
    size_t history_bytes, history_limit;
    int done;       // how many of the steps
    int saved;      // what done was when the document was saved; -1 if history no longer leads there
    int groups;     // that are open
    bool extending; // the open group has made a step, which further edits join

    Settings settings;
    char scene[FR_NAME_SIZE];
    char *path;
};

// A clone in two parts. Taking a snapshot only copies memory; the rest, many times slower, may run on another thread.
typedef struct Snapshot {
    State state;
    Cells cells;
    Settings settings;
    char scene[FR_NAME_SIZE];
} Snapshot;

bool fr_snapshot_take(Snapshot *snapshot, const fr_document *document, fr_error *error);
// Consumes the snapshot.
fr_document *fr_snapshot_assemble(Snapshot *snapshot, fr_error *error);

// Each of these consumes its state or cells, whether or not it succeeds. A commit that changes nothing makes
// no step.

fr_document *fr_document_assemble(State *state, Cells *cells, fr_error *error);
// Checks that every unit can still stand where it is.
bool fr_commit(fr_document *document, State *state, fr_error *error);
bool fr_commit_map(fr_document *document, State *state, Cells *cells, fr_error *error);
// Empties the patch if history keeps it. Release it either way.
bool fr_commit_patch(fr_document *document, Patch *patch, fr_error *error);
bool fr_commit_setting(fr_document *document, int index, double value, fr_error *error);
// For an edit that may have failed on the way: commits the state if it is ready, and otherwise releases it.
bool fr_commit_if(bool ready, fr_document *document, State *state, fr_error *error);

// O(cells). Between them the last two cover all but the settings and the source's path and level; a new field goes
// into one of them, and into compare.c.
uint64_t fr_checksum_cells(const fr_grid *grid);
// The cells, markers, units, turn, fog and choice of layer.
uint64_t fr_checksum_map(const fr_document *document, const char *salt);
// The terrains, mapping, rules and unit types.
uint64_t fr_checksum_tuning(const fr_document *document, const char *salt);

void fr_document_mark_saved(fr_document *document);
bool fr_check_terrain_index(const fr_document *document, int terrain, fr_error *error);
bool fr_check_cell(const fr_document *document, fr_point cell, fr_error *error);

// Carries a state's markers, units and fog memory from the document's map to new cells, moving each by shift, and drops
// what then falls off the map or cannot stand.
bool fr_state_refit(State *state, const fr_grid *old, const Cells *cells, fr_point shift, fr_error *error);

#endif
