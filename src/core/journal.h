// The latest edits that concern a profile, so that what was computed before them can be mended in place.
#ifndef CORE_JOURNAL_H
#define CORE_JOURNAL_H

#include "core/compiler.h"
#include "frontier/base.h"

enum { JOURNAL_ENTRIES = 1024 };

// Positions from first to just before end. Each step or link that the edit changed starts or ends within one cell of
// them. A link has an entry for each of its ends.
typedef struct JournalEntry {
    fr_point first, end;
    uint64_t revision; // of the grid, after the edit
} JournalEntry;

// A ring, since edits never allocate.
typedef struct Journal {
    JournalEntry entries[JOURNAL_ENTRIES];
    uint64_t count;     // of all that were ever added
    uint64_t forgotten; // the revision of the last that was overwritten
} Journal;

FR_INLINE void fr_journal_add(Journal *journal, JournalEntry entry) {
    JournalEntry *slot = &journal->entries[journal->count++ % JOURNAL_ENTRIES];
    journal->forgotten = slot->revision;
    *slot = entry;
}

// Whether it still holds every edit that came after a revision.
FR_INLINE bool fr_journal_reaches(const Journal *journal, uint64_t revision) {
    return journal->forgotten <= revision;
}

// The edit with that many after it; NULL if it is not kept, or did not come after the revision.
FR_INLINE const JournalEntry *fr_journal_since(const Journal *journal, uint64_t revision, size_t age) {
    const JournalEntry *entry = &journal->entries[(journal->count - 1 - age) % JOURNAL_ENTRIES];
    return age < JOURNAL_ENTRIES && entry->revision > revision ? entry : NULL;
}

#endif
