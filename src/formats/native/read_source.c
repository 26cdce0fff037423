// Reads what a map remembers of the file that it was imported from.
#include "formats/native/reader.h"

#include "document/cost.h"
#include "document/text.h"
#include "os/path.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool read_mapping(const NativeReader *reader, json_t *table, const json_t *given, fr_mapping *mapping) {
    fr_error *error = reader->error;
    for (void *field = json_object_iter(table); field; field = json_object_iter_next(table, field), mapping++) {
        mapping->kind = json_object_iter_key(field);
        const json_t *facts = json_object_get(given, mapping->kind);
        if (!fr_json_text(table, mapping->kind, &mapping->terrain, error) ||
            !fr_native_cost(facts, "cost", &mapping->given.cost, error) ||
            (mapping->given.cost != 0 && !fr_check_step_cost(mapping->given.cost, error)) ||
            !fr_json_bool(facts, "opaque", &mapping->given.opaque, error)) {
            return false;
        }
        if (mapping->terrain && fr_names_find(reader->terrain_names, mapping->terrain) < 0) {
            return FAIL(error, "the mapping names \"%.200s\", which is not a terrain", mapping->terrain);
        }
    }
    return true;
}

bool fr_native_read_source(NativeReader *reader, json_t *object, const char *file) {
    fr_error *error = reader->error;
    Source source = {0};
    fr_map_source *described = &source.described;
    json_t *table = NULL;
    json_t *given = NULL;
    const char *checksum = "";
    const char *numbers = NULL;
    if (!fr_json_require(object, KEYS("path"), error) ||
        !fr_json_allow(object,
                       KEYS("path", "layer", "level", "origin", "checksum", "mapping", "given", "numbers", "revised"),
                       error) ||
        !fr_json_text(object, "numbers", &numbers, error) || !fr_json_bool(object, "revised", &source.revised, error) ||
        !fr_json_text(object, "path", &described->path, error) ||
        !fr_json_text(object, "layer", &described->layer, error) ||
        !fr_json_text(object, "level", &described->level, error) ||
        !fr_json_pair(object, "origin", &source.origin, error) || !fr_json_text(object, "checksum", &checksum, error) ||
        !fr_json_object(object, "mapping", &table, error) || !fr_json_object(object, "given", &given, error)) {
        return false;
    }
    if (numbers) {
        described->numbers = strcmp(numbers, "ids") == 0 ? FR_NUMBERS_IDS : FR_NUMBERS_COSTS;
        if (described->numbers == FR_NUMBERS_COSTS && strcmp(numbers, "costs") != 0) {
            return FAIL(error, "\"numbers\" must be costs or ids");
        }
    }
    source.checksum = strtoumax(checksum, NULL, 16);
    described->mapping_count = (int)json_object_size(table);
    fr_mapping *mapping = calloc((size_t)described->mapping_count + 1, sizeof *mapping);
    char path[FR_PATH_SIZE];
    const bool placed = fr_path_beside(path, file ? file : "/", described->path, error);
    described->mapping = mapping;
    described->path = path;
    const bool valid = placed && (mapping || FAIL_MEMORY(error)) && read_mapping(reader, table, given, mapping) &&
                       (!file || fr_state_set_source(&reader->state, &source, error));
    free(mapping);
    return valid;
}
