// frontier::io: documents, their edits and their files. With it a game loads the very file that its designer tuned.
//
// Rules shared by every call of this library:
// - A call that takes an fr_error returns false, NULL or -1 when it refuses, running out of memory included. It has
//   then changed nothing and has put one sentence in the error, which may be NULL.
// - Text is UTF-8. Arguments are copied, never kept. Memory comes from malloc, not from an fr_allocator.
// - What a document returns is its own, and unless stated lasts until its next edit, undo or redo.
// - There are no globals. Many threads may read one document; a call that takes it without const needs it alone.
#ifndef FRONTIER_IO_H
#define FRONTIER_IO_H

#include "document.h"
#include "edit.h"
#include "files.h"
#include "import.h"

#endif
