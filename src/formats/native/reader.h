// What the parts of the .frontier reader share.
#ifndef FORMATS_NATIVE_READER_H
#define FORMATS_NATIVE_READER_H

#include "document/document.h"
#include "document/presets.h"
#include "formats/json.h"
#include "formats/native.h"

typedef struct NativeReader {
    json_t *root;
    int version;
    State state;
    Cells cells;
    uint16_t terrain_of_symbol[SYMBOL_CODES]; // plus one
    Names *terrain_names;
    fr_error *error;
} NativeReader;

// values.c

// An object's "name", into FR_NAME_SIZE bytes. An error calls the object what.
bool fr_native_name(const json_t *object, char *name, const char *what, fr_error *error);
// These two leave the result alone if the field is missing. A choice is an index into names, which ends with NULL.
bool fr_native_cost(const json_t *object, const char *key, fr_cost *cost, fr_error *error);
bool fr_native_choice(const json_t *object, const char *key, const char *const *names, int *result, fr_error *error);
bool fr_native_match_choice(const json_t *value, const char *what, const char *const *names, int *result,
                            fr_error *error);
// A list of the root, NULL if it is missing. One that is past its limit is refused, so that no memory is taken for it.
bool fr_native_list(const NativeReader *reader, const char *key, int most, json_t **list, int *count);
bool fr_native_row(const json_t *rows, int y, size_t length, const char **text, fr_error *error);

// These need the terrains and the cells to have been read.
bool fr_native_read_units(NativeReader *reader);
bool fr_native_read_source(NativeReader *reader, json_t *object, const char *file);

#endif
