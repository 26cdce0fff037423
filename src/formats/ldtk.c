// LDtk: one IntGrid layer of one level gives the kinds, or else its tiles' enum tags do. Its tiles give the artwork.
#include "document/text.h"
#include "formats/import.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Ldtk {
    fr_import *import;
    fr_error *error;
    json_t *layers, *tilesets; // their definitions, by uid
    const json_t *level;
    fr_point offset; // of the grid, in pixels
    Names *sheet_of_tileset;
    bool reads_tiles; // as the level has no IntGrid layer
    Names *tile_of_name;
} Ldtk;

typedef struct NumberText {
    char text[24];
} NumberText;

// -1 for anything but a whole number.
static NumberText number_text(const json_t *number) {
    NumberText result;
    snprintf(result.text, sizeof result.text, "%lld", json_is_integer(number) ? json_integer_value(number) : -1);
    return result;
}

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

// The items of a list by a whole number that each holds, or NULL. The caller releases it.
static json_t *index_by(const json_t *list, const char *key, fr_error *error) {
    json_t *index = json_object();
    for (size_t i = 0; index && i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        if (json_object_set(index, number_text(json_object_get(item, key)).text, item) != 0) {
            json_decref(index);
            index = NULL;
        }
    }
    if (!index) {
        fr_error_no_memory(error);
    }
    return index;
}

// A level goes by its identifier or, since two worlds can use the same one, by WORLD/LEVEL.
static bool scan_levels(Ldtk *ldtk, const json_t *world, const char *world_name) {
    fr_import *import = ldtk->import;
    const json_t *levels = json_object_get(world, "levels");
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *level = json_array_get(levels, i);
        const char *name = text_of(level, "identifier");
        const char *full_name = fr_import_keep(import, "%s%s%s", world_name, world_name[0] ? "/" : "", name);
        if (!full_name || !LIST_PUSH(&import->level_names, full_name, ldtk->error) ||
            !fr_import_refer(import, import->path, text_of(level, "externalRelPath")) ||
            !fr_import_refer(import, import->path, text_of(level, "bgRelPath"))) {
            return false;
        }
        if (!import->level) {
            ldtk->level = ldtk->level ? ldtk->level : level;
        } else if (strcmp(import->level, name) == 0 || strcmp(import->level, full_name) == 0) {
            if (ldtk->level) {
                return FAIL_AS(ldtk->error, FR_ERROR_CHOICE,
                               "several levels are named \"%s\"; give the world too, as in \"%s\"", name, full_name);
            }
            ldtk->level = level;
        }
    }
    return true;
}

static bool choose_level(Ldtk *ldtk, const json_t *project) {
    fr_import *import = ldtk->import;
    const json_t *worlds = json_object_get(project, "worlds");
    bool valid = scan_levels(ldtk, project, "");
    for (size_t i = 0; valid && i < json_array_size(worlds); i++) {
        valid = scan_levels(ldtk, json_array_get(worlds, i), text_of(json_array_get(worlds, i), "identifier"));
    }
    if (valid && import->level_names.count == 0) {
        return FAIL(ldtk->error, "it is not an LDtk project with a level");
    }
    if (valid && !ldtk->level) {
        fr_error_set(ldtk->error, "there is no level \"%s\"; the levels are", import->level);
        fr_error_list(ldtk->error, &import->level_names);
        fr_error_classify(ldtk->error, FR_ERROR_CHOICE);
        return false;
    }
    return valid;
}

// Says which of several was taken, when the user did not choose.
static bool note_default(fr_import *import, const char *chosen, const Texts *names, const char *taken,
                         const char *what) {
    if (chosen || names->count < 2) {
        return true;
    }
    fr_error list = {0};
    fr_error_list(&list, names);
    return fr_import_note(import, "read the %s%s, \"%s\"; the %ss are%s",
                          taken == names->items[0] ? "first " : "likeliest ", what, taken, what, list.text);
}

static bool is_candidate(const Ldtk *ldtk, const json_t *layer) {
    const char *type = text_of(layer, "__type");
    return ldtk->reads_tiles ? strcmp(type, "Tiles") == 0 || strcmp(type, "AutoLayer") == 0
                             : strcmp(type, "IntGrid") == 0;
}

// Without a choice: the first IntGrid layer whose name suggests walls, or else the first; or the finest layer of tiles.
static bool is_better(const Ldtk *ldtk, const json_t *layer, const json_t *chosen) {
    if (ldtk->import->layer) {
        return !chosen && strcmp(ldtk->import->layer, text_of(layer, "__identifier")) == 0;
    }
    if (chosen && ldtk->reads_tiles) {
        return json_number_value(json_object_get(layer, "__gridSize")) <
               json_number_value(json_object_get(chosen, "__gridSize"));
    }
    return !chosen ||
           (fr_suggests_walls(text_of(layer, "__identifier")) && !fr_suggests_walls(text_of(chosen, "__identifier")));
}

// The layer that gives the grid.
static const json_t *choose_layer(Ldtk *ldtk, const json_t *layers) {
    fr_import *import = ldtk->import;
    const json_t *chosen = NULL;
    ldtk->reads_tiles = true;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        ldtk->reads_tiles &= strcmp(text_of(json_array_get(layers, i), "__type"), "IntGrid") != 0;
    }
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        if (!is_candidate(ldtk, layer)) {
            continue;
        }
        if (!fr_import_add_text(import, &import->layer_names, text_of(layer, "__identifier"))) {
            return NULL;
        }
        const char *name = import->layer_names.items[import->layer_names.count - 1];
        chosen = is_better(ldtk, layer, chosen) ? layer : chosen;
        if (!ldtk->reads_tiles &&
            (!import->default_layer || (fr_suggests_walls(name) && !fr_suggests_walls(import->default_layer)))) {
            import->default_layer = name;
        }
    }
    if (import->layer_names.count == 0) {
        fr_error_set(ldtk->error, "it has no IntGrid layer and no layer of tiles");
    } else if (!chosen) {
        fr_error_set(ldtk->error, "there is no %s layer \"%s\"; the layers are", ldtk->reads_tiles ? "tile" : "IntGrid",
                     import->layer);
        fr_error_list(ldtk->error, &import->layer_names);
        fr_error_classify(ldtk->error, FR_ERROR_CHOICE);
    }
    return chosen;
}

static uint32_t find_tile(const Ldtk *ldtk, const json_t *meanings, const json_t *value, Names **tiles) {
    const NumberText number = number_text(value);
    const int known = fr_names_find(*tiles, number.text);
    if (known > 0) {
        return (uint32_t)known;
    }
    const char *identifier = text_of(json_object_get(meanings, number.text), "identifier");
    const KindFacts facts = {.label = identifier};
    const int kind = fr_import_kind(ldtk->import, identifier[0] != '\0' ? identifier : number.text, &facts);
    const uint32_t tile = fr_import_add_tile(ldtk->import, kind, NO_PICTURE);
    return tile && fr_names_put(tiles, number.text, (int)tile, ldtk->error) ? tile : 0;
}

static bool read_values(const Ldtk *ldtk, const json_t *layer, const json_t *values, uint32_t *cells) {
    const json_t *definition = json_object_get(ldtk->layers, number_text(json_object_get(layer, "layerDefUid")).text);
    json_t *meanings = index_by(json_object_get(definition, "intGridValues"), "value", ldtk->error);
    Names *tiles = NULL;
    bool valid = meanings != NULL;
    for (size_t i = 0; valid && i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        if (!json_is_integer(value) || json_integer_value(value) < 0) {
            valid = FAIL(ldtk->error, "entry %zu of \"intGridCsv\" is not an IntGrid value", i + 1);
        } else if (json_integer_value(value) > 0) {
            cells[i] = find_tile(ldtk, meanings, value, &tiles);
            valid = cells[i] != 0;
        }
    }
    json_decref(tiles);
    json_decref(meanings);
    return valid;
}

static bool read_offset(const json_t *layer, fr_point *offset, fr_error *error) {
    return fr_json_int(layer, "__pxTotalOffsetX", &offset->x, error) &&
           fr_json_int(layer, "__pxTotalOffsetY", &offset->y, error);
}

static bool read_grid(Ldtk *ldtk, const json_t *layer) {
    fr_import *import = ldtk->import;
    fr_error *error = ldtk->error;
    fr_point size = {0, 0};
    int side = 0;
    if (!fr_json_require(layer, KEYS("__cWid", "__cHei"), error) || !fr_json_int(layer, "__cWid", &size.x, error) ||
        !fr_json_int(layer, "__cHei", &size.y, error) || !fr_json_int(layer, "__gridSize", &side, error) ||
        !read_offset(layer, &ldtk->offset, error) || !fr_import_set_size(import, size.x, size.y)) {
        return false;
    }
    import->pitch = import->tile_size = side > 0 ? (fr_point){side, side} : (fr_point){0, 0};
    if (ldtk->reads_tiles) {
        return side > 0 || FAIL(error, "its tiles have no size");
    }
    json_t *values = NULL;
    if (!fr_json_require(layer, KEYS("intGridCsv"), error) || !fr_json_array(layer, "intGridCsv", &values, error)) {
        return false;
    }
    if (json_array_size(values) != (size_t)size.x * (size_t)size.y) {
        return FAIL(error, "\"intGridCsv\" holds %zu values, where %d were expected", json_array_size(values),
                    size.x * size.y);
    }
    const Layer *grid = fr_import_add_layer(import, text_of(layer, "__identifier"));
    return grid && read_values(ldtk, layer, values, grid->cells);
}

// Gives -1 if the layer has no tileset, or one that is built into the editor.
static bool find_sheet(Ldtk *ldtk, const json_t *layer, int *index) {
    const NumberText key = number_text(json_object_get(layer, "__tilesetDefUid"));
    *index = fr_names_find(ldtk->sheet_of_tileset, key.text);
    const json_t *tileset = *index < 0 ? json_object_get(ldtk->tilesets, key.text) : NULL;
    fr_sheet sheet = {.name = text_of(tileset, "identifier"), .image = text_of(tileset, "relPath")};
    if (sheet.image[0] == '\0') {
        return true;
    }
    if (!fr_json_int(tileset, "tileGridSize", &sheet.tile_width, ldtk->error) ||
        !fr_json_int(tileset, "padding", &sheet.left, ldtk->error) ||
        !fr_json_int(tileset, "spacing", &sheet.spacing, ldtk->error) ||
        !fr_json_int(tileset, "__cWid", &sheet.columns, ldtk->error)) {
        return false;
    }
    sheet.tile_height = sheet.tile_width;
    sheet.top = sheet.left;
    const SheetFacts facts = {.is_tileset = ldtk->reads_tiles, .tiles = json_object_get(tileset, "enumTags")};
    *index = fr_import_add_sheet(ldtk->import, sheet, facts, ldtk->import->path);
    return *index >= 0 && fr_names_put(&ldtk->sheet_of_tileset, key.text, *index, ldtk->error);
}

// like has the layer's sheet, size, offset and opacity.
static bool add_stamps(const Ldtk *ldtk, const json_t *tiles, fr_stamp like, Layer *layer) {
    const float side = (float)ldtk->import->tile_size.x;
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        fr_stamp stamp = like;
        fr_point at = {0, 0};
        int flips = 0;
        double alpha = 1;
        if (!fr_json_pair(tile, "px", &at, ldtk->error) || !fr_json_int(tile, "t", &stamp.picture.tile, ldtk->error) ||
            !fr_json_int(tile, "f", &flips, ldtk->error) || !fr_json_number(tile, "a", &alpha, ldtk->error)) {
            return false;
        }
        stamp.x += (float)at.x / side;
        stamp.y += (float)at.y / side;
        stamp.flips = (flips & 1 ? FR_FLIP_HORIZONTAL : 0U) | (flips & 2 ? FR_FLIP_VERTICAL : 0U);
        stamp.opacity *= (float)fmin(1, fmax(0, alpha));
        if (!LIST_PUSH(&layer->stamps, stamp, ldtk->error)) {
            return false;
        }
    }
    return true;
}

static bool read_artwork(Ldtk *ldtk, const json_t *from) {
    fr_import *import = ldtk->import;
    fr_point offset = {0, 0};
    double opacity = 1;
    int sheet = -1;
    if (json_is_false(json_object_get(from, "visible")) || import->tile_size.x == 0) {
        return true;
    }
    if (!read_offset(from, &offset, ldtk->error) || !fr_json_number(from, "__opacity", &opacity, ldtk->error) ||
        !find_sheet(ldtk, from, &sheet)) {
        return false;
    }
    if (sheet < 0) {
        return true;
    }
    const float side = (float)import->tile_size.x;
    const float size = (float)import->sheets.items[sheet].tile_width / side;
    const fr_stamp like = {.picture = {sheet, 0},
                           .x = ((float)offset.x - (float)ldtk->offset.x) / side,
                           .y = ((float)offset.y - (float)ldtk->offset.y) / side,
                           .width = size,
                           .height = size,
                           .opacity = (float)fmin(1, fmax(0, opacity))};
    Layer *layer = fr_import_add_layer(import, NULL);
    return layer && add_stamps(ldtk, json_object_get(from, "autoLayerTiles"), like, layer) &&
           add_stamps(ldtk, json_object_get(from, "gridTiles"), like, layer);
}

// Replaces a tileset's list of tags with its tiles by ID, each with its tags as a class: "Water+Deep".
static bool index_tags(const Ldtk *ldtk, json_t *tileset) {
    const json_t *tags = json_object_get(tileset, "enumTags");
    if (!json_is_array(tags)) {
        return true;
    }
    json_t *index = json_object();
    bool ready = true;
    for (size_t i = 0; ready && i < json_array_size(tags); i++) {
        const json_t *ids = json_object_get(json_array_get(tags, i), "tileIds");
        for (size_t j = 0; ready && j < json_array_size(ids); j++) {
            const NumberText id = number_text(json_array_get(ids, j));
            const char *earlier = fr_class_of(json_object_get(index, id.text));
            const char *class = fr_import_keep(ldtk->import, "%s%s%s", earlier, earlier[0] ? "+" : "",
                                               text_of(json_array_get(tags, i), "enumValueId"));
            ready = class && (json_object_set_new(index, id.text, json_pack("{ss}", "class", class)) == 0 ||
                              FAIL_MEMORY(ldtk->error));
        }
    }
    return (json_object_set_new(tileset, "enumTags", index) == 0 || FAIL_MEMORY(ldtk->error)) && ready;
}

// A layer of tiles that gives cells their kinds.
typedef struct TagLayer {
    const json_t *tileset;
    int sheet, side;
    fr_point offset;
    uint32_t *cells;
} TagLayer;

static uint32_t find_tagged_tile(Ldtk *ldtk, const TagLayer *layer, const json_t *id) {
    fr_import *import = ldtk->import;
    const NumberText number = number_text(id);
    fr_error name;
    fr_error_set(&name, "%.200s:%s", text_of(layer->tileset, "identifier"), number.text);
    const int known = fr_names_find(ldtk->tile_of_name, name.text);
    if (known > 0) {
        return (uint32_t)known;
    }
    const char *tags = fr_class_of(json_object_get(json_object_get(layer->tileset, "enumTags"), number.text));
    const KindFacts facts = {.label = tags, .is_tag_list = tags[0] != '\0'};
    const fr_picture picture = {layer->sheet, (int)fmin(INT32_MAX, fmax(0, json_number_value(id)))};
    const uint32_t tile =
        fr_import_add_tile(import, fr_import_kind(import, tags[0] ? tags : name.text, &facts), picture);
    return tile && fr_names_put(&ldtk->tile_of_name, name.text, (int)tile, ldtk->error) ? tile : 0;
}

static bool is_tagged(const fr_import *import, uint32_t tile) {
    return tile != 0 && import->facts.items[import->tiles.items[tile - 1].kind].is_tag_list;
}

// The first cell whose centre is at or past a pixel.
static int cell_from(double pixel, int side, int length) {
    return (int)fmin(length, fmax(0, ceil(pixel / side - 0.5)));
}

// Of tiles stacked in a cell, the topmost with a tag counts.
static bool place_tiles(Ldtk *ldtk, const TagLayer *layer, const json_t *tiles) {
    fr_import *import = ldtk->import;
    const int side = import->tile_size.x;
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        fr_point at = {0, 0};
        const uint32_t tile = fr_json_pair(json_array_get(tiles, i), "px", &at, ldtk->error)
                                  ? find_tagged_tile(ldtk, layer, json_object_get(json_array_get(tiles, i), "t"))
                                  : 0;
        if (tile == 0) {
            return false;
        }
        const Vertex corner = {(double)at.x + layer->offset.x - ldtk->offset.x,
                               (double)at.y + layer->offset.y - ldtk->offset.y};
        const fr_point first = {cell_from(corner.x, side, import->width), cell_from(corner.y, side, import->height)};
        const fr_point end = {cell_from(corner.x + layer->side, side, import->width),
                              cell_from(corner.y + layer->side, side, import->height)};
        if (!fr_import_spend(import, (double)(end.x - first.x) * (end.y - first.y))) {
            return false;
        }
        for (int y = first.y; y < end.y; y++) {
            for (int x = first.x; x < end.x; x++) {
                uint32_t *cell = &layer->cells[(size_t)y * (size_t)import->width + (size_t)x];
                *cell = is_tagged(import, tile) || !is_tagged(import, *cell) ? tile : *cell;
            }
        }
    }
    return true;
}

static bool read_tags(Ldtk *ldtk, const json_t *from) {
    fr_import *import = ldtk->import;
    const char *name = text_of(from, "__identifier");
    json_t *tileset = json_object_get(ldtk->tilesets, number_text(json_object_get(from, "__tilesetDefUid")).text);
    TagLayer tags = {.tileset = tileset};
    Layer *layer = fr_import_check_layers(import, import->layer_names.count) && index_tags(ldtk, tileset) &&
                           find_sheet(ldtk, from, &tags.sheet) && read_offset(from, &tags.offset, ldtk->error) &&
                           fr_json_int(from, "__gridSize", &tags.side, ldtk->error)
                       ? fr_import_add_layer(import, name)
                       : NULL;
    if (!layer) {
        return false;
    }
    layer->shown = false;
    layer->counts = import->layer ? strcmp(import->layer, name) == 0 : !json_is_false(json_object_get(from, "visible"));
    tags.cells = layer->cells;
    return place_tiles(ldtk, &tags, json_object_get(from, "autoLayerTiles")) &&
           place_tiles(ldtk, &tags, json_object_get(from, "gridTiles"));
}

// The value of its field "team", in any case. NULL if it has none.
static const json_t *find_team(const json_t *entity) {
    const json_t *fields = json_object_get(entity, "fieldInstances");
    for (size_t i = 0; i < json_array_size(fields); i++) {
        if (strcasecmp(text_of(json_array_get(fields, i), "__identifier"), "team") == 0) {
            return fr_json_get(json_array_get(fields, i), "__value");
        }
    }
    return NULL;
}

// An entity's position is that of its pivot.
static double middle_of(const json_t *entity, size_t axis) {
    const double pivot = json_number_value(json_array_get(json_object_get(entity, "__pivot"), axis));
    return json_number_value(json_array_get(json_object_get(entity, "px"), axis)) +
           (0.5 - pivot) * json_number_value(json_object_get(entity, axis == 0 ? "width" : "height"));
}

// like has what the layer gives all its entities.
static bool add_entity(const Ldtk *ldtk, const json_t *entity, fr_point offset, MapObject like) {
    fr_import *import = ldtk->import;
    const double side = fmax(1, import->tile_size.x);
    like.at = fr_cell_under(FR_TILING_SQUARE, (Vertex){(middle_of(entity, 0) + offset.x - ldtk->offset.x) / side,
                                                       (middle_of(entity, 1) + offset.y - ldtk->offset.y) / side});
    like.type = fr_import_keep(import, "%s", text_of(entity, "__identifier"));
    return like.type && fr_import_keep_team(import, find_team(entity), &like) &&
           LIST_PUSH(&import->objects, like, ldtk->error);
}

static bool read_entities(const Ldtk *ldtk, const json_t *layer) {
    fr_import *import = ldtk->import;
    const json_t *entities = json_object_get(layer, "entityInstances");
    if (json_array_size(entities) > (size_t)(MAX_OBJECTS - import->objects.count)) {
        return FAIL_AS(ldtk->error, FR_ERROR_LIMIT, "the level has more than %d entities", MAX_OBJECTS);
    }
    const MapObject like = {.entity_layer = fr_import_keep(import, "%s", text_of(layer, "__identifier")),
                            .kinds = {-1, -1, NOTHING_DECLARED},
                            .hidden = json_is_false(json_object_get(layer, "visible"))};
    fr_point offset = {0, 0};
    bool valid = like.entity_layer && (json_array_size(entities) == 0 || read_offset(layer, &offset, ldtk->error));
    for (size_t i = 0; valid && i < json_array_size(entities); i++) {
        valid = add_entity(ldtk, json_array_get(entities, i), offset, like);
    }
    return valid;
}

static bool read_level(Ldtk *ldtk, const json_t *level) {
    fr_import *import = ldtk->import;
    const json_t *layers = json_object_get(level, "layerInstances");
    const json_t *chosen = choose_layer(ldtk, layers);
    bool valid = chosen &&
                 (ldtk->reads_tiles ||
                  note_default(import, import->layer, &import->layer_names, import->default_layer, "IntGrid layer")) &&
                 (read_grid(ldtk, chosen) || FAIL_AT(ldtk->error, "the layer \"%s\"", text_of(chosen, "__identifier")));
    import->revised =
        valid && !import->layer && import->default_layer && import->default_layer != import->layer_names.items[0];
    // LDtk lists the top layer first.
    for (size_t i = json_array_size(layers); valid && i > 0; i--) {
        const json_t *layer = json_array_get(layers, i - 1);
        valid = ((!ldtk->reads_tiles || !is_candidate(ldtk, layer) || read_tags(ldtk, layer)) &&
                 read_artwork(ldtk, layer) && read_entities(ldtk, layer)) ||
                FAIL_AT(ldtk->error, "the layer \"%s\"", text_of(layer, "__identifier"));
    }
    return valid;
}

static bool read_external_level(Ldtk *ldtk, const char *reference) {
    const char *path;
    size_t size = 0;
    char *buffer = fr_import_read_beside(ldtk->import, ldtk->import->path, reference, &path, &size);
    json_t *level = buffer ? fr_json_parse((Bytes){buffer, size}, ldtk->error) : NULL;
    free(buffer);
    const bool valid = level && read_level(ldtk, level);
    json_decref(level);
    return valid || FAIL_AT(ldtk->error, "%s", reference);
}

static bool refer_to_images(fr_import *import, const json_t *tilesets) {
    bool ready = true;
    for (size_t i = 0; ready && i < json_array_size(tilesets); i++) {
        ready = fr_import_refer(import, import->path, text_of(json_array_get(tilesets, i), "relPath"));
    }
    return ready;
}

bool fr_read_ldtk_project(fr_import *import, json_t *project) {
    const json_t *definitions = json_object_get(project, "defs");
    Ldtk ldtk = {.import = import,
                 .error = import->error,
                 .layers = index_by(json_object_get(definitions, "layers"), "uid", import->error),
                 .tilesets = index_by(json_object_get(definitions, "tilesets"), "uid", import->error)};
    bool valid = ldtk.layers && ldtk.tilesets && refer_to_images(import, json_object_get(definitions, "tilesets")) &&
                 choose_level(&ldtk, project) &&
                 note_default(import, import->level, &import->level_names, import->level_names.items[0], "level");
    if (valid) {
        const char *reference = text_of(ldtk.level, "externalRelPath");
        const bool external = reference[0] != '\0' && !fr_json_get(ldtk.level, "layerInstances");
        valid = (external ? read_external_level(&ldtk, reference) : read_level(&ldtk, ldtk.level)) ||
                FAIL_AT(import->error, "the level \"%s\"", text_of(ldtk.level, "identifier"));
    }
    json_decref(ldtk.sheet_of_tileset);
    json_decref(ldtk.tile_of_name);
    json_decref(ldtk.tilesets);
    json_decref(ldtk.layers);
    json_decref(project);
    return valid;
}

bool fr_read_ldtk(fr_import *import, Bytes text) {
    json_t *project = fr_json_parse(text, import->error);
    return project && fr_read_ldtk_project(import, project);
}
