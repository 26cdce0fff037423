// The fuzz targets. Each takes any bytes, and aborts if a promise of the library is broken.
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "frontier/io.h"

typedef void FuzzTarget(const uint8_t *data, size_t size);

// The input is a map. What follows a form feed, if there is one, is every other file that the map refers to.
FuzzTarget fuzz_text, fuzz_moving_ai, fuzz_csv, fuzz_tmx, fuzz_tmj, fuzz_ldtk, fuzz_frontier, fuzz_scenario;
// The input chooses a sequence of edits of a document, or of calls of the core library.
FuzzTarget fuzz_edits, fuzz_calls;

// How many inputs the readers' targets have opened, as opposed to refused.
extern int fuzz_opened;

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

// Choices drawn from the input. Once it is used up, they are all 0.
typedef struct Choices {
    const uint8_t *data;
    size_t size;
} Choices;

// From 0 to one less than count, which is at most 256.
int choose(Choices *choices, int count);
// Mostly on the grid; sometimes just off it, or very far.
fr_point choose_cell(Choices *choices, const fr_grid *grid);
// Mostly one that a terrain can have.
fr_cost choose_cost(Choices *choices);
// Mostly small; sometimes negative or huge.
int choose_distance(Choices *choices);

// The document as its file would be. The caller frees it.
char *document_text(const fr_document *document);
// Requires that its text opens as a document with the same text.
void require_round_trip(const fr_document *document);
// Makes one edit, of any kind. False if it was refused.
bool edit_at_random(fr_document *document, Choices *choices, fr_error *error);

#endif
