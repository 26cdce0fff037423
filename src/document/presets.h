// The standard terrains and unit types, and the choice of colours and symbols for new terrains.
#ifndef DOCUMENT_PRESETS_H
#define DOCUMENT_PRESETS_H

#include "document/state.h"

// By name, or NULL.
const fr_terrain_def *fr_find_standard_terrain(const char *name);
// The terrain for a cost that came with no name: "ground", "wall", "cost 4" and so on.
fr_terrain_def fr_terrain_for_cost(fr_terrain terrain);

enum { SYMBOL_CODES = 128 * 128 };
// A number below SYMBOL_CODES for one or two printable ASCII characters, or -1.
int fr_symbol_code(const char *symbol, size_t length);
// Gives every terrain a symbol of its own, all of one length, keeping those that it can.
void fr_settle_symbols(fr_terrain_def *terrains, int count);

// Adds a terrain whose name is not yet taken, and returns its index or -1.
int fr_state_add_terrain(State *state, const fr_terrain_def *terrain, fr_error *error);
bool fr_state_set_default_types(State *state, fr_error *error);

#endif
