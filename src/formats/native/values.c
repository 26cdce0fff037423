#include "formats/native/reader.h"

#include "document/check.h"
#include "document/cost.h"
#include "document/text.h"

#include <string.h>

bool fr_native_name(const json_t *object, char *name, const char *what, fr_error *error) {
    const char *text = "";
    if (!fr_json_text(object, "name", &text, error) || !fr_check_name(text, what, error)) {
        return false;
    }
    fr_copy_text(name, FR_NAME_SIZE, text);
    return true;
}

bool fr_native_cost(const json_t *object, const char *key, fr_cost *cost, fr_error *error) {
    const json_t *value = json_object_get(object, key);
    if (json_is_number(value)) {
        return fr_cost_from_number(json_number_value(value), cost) ||
               FAIL(error, "\"%s\" is %.10g, which is too large or has more than two decimals", key,
                    json_number_value(value));
    }
    return !value || (json_is_string(value) && fr_cost_parse(json_string_value(value), cost)) ||
           FAIL(error, "\"%s\" must be a number or \"blocked\"", key);
}

bool fr_native_match_choice(const json_t *value, const char *what, const char *const *names, int *result,
                            fr_error *error) {
    // People write the diagonals 1 and 1.5 as numbers, too.
    fr_cost number = 0;
    const bool numeric = json_is_number(value) && fr_cost_from_number(json_number_value(value), &number);
    const fr_cost_text spelled = fr_cost_format(number);
    const char *text = json_is_string(value) ? json_string_value(value) : numeric ? spelled.text : "";
    for (*result = 0; names[*result]; ++*result) {
        if (strcmp(names[*result], text) == 0) {
            return true;
        }
    }
    if (json_is_string(value) || numeric) {
        fr_error_set(error, "\"%s\" is \"%.80s\", but must be one of", what, text);
    } else {
        fr_error_set(error, "\"%s\" must be one of", what);
    }
    for (int i = 0; names[i]; i++) {
        fr_error_append(error, "%s %s", i > 0 ? "," : "", names[i]);
    }
    return false;
}

bool fr_native_choice(const json_t *object, const char *key, const char *const *names, int *result, fr_error *error) {
    const json_t *value = fr_json_get(object, key);
    return !value || fr_native_match_choice(value, key, names, result, error);
}

bool fr_native_list(const NativeReader *reader, const char *key, int most, json_t **list, int *count) {
    *list = NULL;
    if (!fr_json_array(reader->root, key, list, reader->error)) {
        return false;
    }
    *count = (int)json_array_size(*list);
    return *count <= most ||
           FAIL_AS(reader->error, FR_ERROR_LIMIT, "\"%s\" has %d entries, past the limit of %d", key, *count, most);
}

bool fr_native_row(const json_t *rows, int y, size_t length, const char **text, fr_error *error) {
    const json_t *row = json_array_get(rows, (size_t)y);
    *text = json_string_value(row);
    if (!*text) {
        return FAIL(error, "row %d must be a string", y + 1);
    }
    return json_string_length(row) == length ||
           FAIL(error, "row %d has %zu characters, where %zu were expected", y + 1, json_string_length(row), length);
}
