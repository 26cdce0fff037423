// Reading JSON with errors that name the field.
#ifndef FORMATS_JSON_H
#define FORMATS_JSON_H

#include "formats/bytes.h"

#include <jansson.h>

// The text must hold an object. The caller releases it.
json_t *fr_json_parse(Bytes text, fr_error *error);

// NULL for a field that is missing or null.
json_t *fr_json_get(const json_t *object, const char *key);
// Each list of keys ends with NULL.
bool fr_json_require(const json_t *object, const char *const *keys, fr_error *error);
bool fr_json_allow(json_t *object, const char *const *keys, fr_error *error);
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

// These leave the result alone if the field is missing or null, and refuse one of another type.
bool fr_json_number(const json_t *object, const char *key, double *result, fr_error *error);
bool fr_json_int(const json_t *object, const char *key, int *result, fr_error *error);
bool fr_json_bool(const json_t *object, const char *key, bool *result, fr_error *error);
bool fr_json_text(const json_t *object, const char *key, const char **result, fr_error *error);
bool fr_json_array(const json_t *object, const char *key, json_t **result, fr_error *error);
bool fr_json_object(const json_t *object, const char *key, json_t **result, fr_error *error);
// Two whole numbers in an array.
bool fr_json_pair(const json_t *object, const char *key, fr_point *result, fr_error *error);
// "#rrggbb".
bool fr_json_color(const json_t *object, const char *key, uint32_t *result, fr_error *error);

// A table from names to numbers that are not negative. A NULL one is empty; release it with json_decref().
typedef json_t Names;

// -1 if it is not there.
int fr_names_find(const Names *names, const char *name);
bool fr_names_put(Names **names, const char *name, int number, fr_error *error);

#endif
