// Object layers and image layers.
#include "document/text.h"
#include "formats/tiled/tiled.h"
#include "os/path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// An object with what it has from its template.
typedef struct Object {
    const char *class, *name;
    const json_t *properties[3]; // its own, its template's and its tile's
    Figure figure;
    double gid;
    bool visible;
} Object;

typedef struct ObjectLayer {
    int kind;
    Placement placement;
    bool declares; // unless the options chose another layer
} ObjectLayer;

static bool read_fields(const json_t *from, Object *object, fr_error *error) {
    const char *name = json_string_value(json_object_get(from, "name"));
    object->class = fr_class_of(from)[0] != '\0' ? fr_class_of(from) : object->class;
    object->name = name && name[0] != '\0' ? name : object->name;
    object->properties[1] = object->properties[0];
    object->properties[0] = json_object_get(from, "properties");
    return fr_tiled_read_figure(from, &object->figure, error) && fr_json_number(from, "gid", &object->gid, error) &&
           fr_json_bool(from, "visible", &object->visible, error) &&
           ((object->gid >= 0 && object->gid <= UINT32_MAX) || FAIL(error, "\"gid\" is not a tile ID"));
}

// A template counts its tile from a tileset of its own, which Tiled also adds to the map.
static double id_in_map(const Tiled *tiled, const json_t *template, double gid) {
    const json_t *own = json_object_get(template, "tileset");
    const char *source = json_string_value(json_object_get(own, "source"));
    for (int i = 0; source && gid > 0 && i < tiled->tilesets.count; i++) {
        const Tileset *tileset = &tiled->tilesets.items[i];
        if (strcmp(fr_path_name(tileset->file), fr_path_name(source)) == 0) {
            return gid - json_number_value(json_object_get(own, "firstgid")) + tileset->first_id;
        }
    }
    return 0;
}

static bool read_object(Tiled *tiled, const json_t *from, Object *object) {
    *object = (Object){.class = "", .name = "", .visible = true};
    const char *reference = NULL;
    if (!fr_json_text(from, "template", &reference, tiled->error)) {
        return false;
    }
    if (reference) {
        const char *path;
        const json_t *template = fr_tiled_load(tiled, reference, "template", &path);
        if (!template || !read_fields(json_object_get(template, "object"), object, tiled->error)) {
            return false;
        }
        object->gid = id_in_map(tiled, template, object->gid);
    }
    return read_fields(from, object, tiled->error);
}

// Which point of a tile object its position is, as fractions of its size.
static Vertex find_anchor(const fr_import *import, const Tileset *tileset) {
    const char *name = json_string_value(json_object_get(tileset->object, "objectalignment"));
    if (!name || strcmp(name, "unspecified") == 0) {
        name = import->isometric ? "bottom" : "bottomleft";
    }
    return (Vertex){strstr(name, "left")    ? 0
                    : strstr(name, "right") ? 1
                                            : 0.5,
                    strstr(name, "top")      ? 0
                    : strstr(name, "bottom") ? 1
                                             : 0.5};
}

// In an isometric map, both of an object's coordinates count tile heights along the grid's axes.
static Transform projection(const fr_import *import) {
    const double across = import->tile_size.x / 2.0 / import->tile_size.y;
    return import->isometric ? (Transform){{across, 0.5}, {-across, 0.5}, {0, 0}} : (Transform){{1, 0}, {0, 1}, {0, 0}};
}

static float bounded(double number) {
    return (float)fmax(-1e9, fmin(1e9, number));
}

// The corner and the size are in pixels.
static bool add_stamp(const Tiled *tiled, fr_stamp stamp, Vertex corner, Vertex size) {
    fr_import *import = tiled->import;
    const Vertex cell = fr_transform(fr_tiled_pixels_to_cells(import), corner);
    stamp.x = bounded(import->isometric ? (cell.x - cell.y) / 2 : cell.x);
    stamp.y = bounded(import->isometric ? (cell.x + cell.y) / 2 : cell.y);
    stamp.width = bounded(size.x / import->pitch.x);
    stamp.height = bounded(size.y / import->pitch.y);
    return stamp.picture.sheet < 0 ||
           LIST_PUSH(&import->layers.items[import->layers.count - 1].stamps, stamp, tiled->error);
}

// By the box around the import's last vertices, which are the object's outline.
static void locate(const fr_import *import, int first_vertex, MapObject *placed) {
    Vertex low = {INFINITY, INFINITY};
    Vertex high = {-INFINITY, -INFINITY};
    for (int i = first_vertex; i < import->vertices.count; i++) {
        const Vertex point = import->vertices.items[i];
        low = (Vertex){fmin(low.x, point.x), fmin(low.y, point.y)};
        high = (Vertex){fmax(high.x, point.x), fmax(high.y, point.y)};
    }
    if (first_vertex < import->vertices.count) {
        // Rounding must not choose between two cells for a middle that is on their border.
        placed->at = fr_cell_under(import->tiling, (Vertex){(low.x + high.x) / 2 + 1e-9, (low.y + high.y) / 2 + 1e-9});
        placed->is_off_the_map = high.x < 0 || high.y < 0 || low.x > import->width || low.y > import->height;
    }
}

// An object whose shapes are being added.
typedef struct ObjectSite {
    Transform to_pixels; // from its own position
    MapShape like;
    MapObject *placed;
} ObjectSite;

static bool add_body(Tiled *tiled, const Figure *figure, Transform to_pixels, const ObjectSite *site) {
    const fr_import *import = tiled->import;
    const int first = import->vertices.count;
    const Transform to_cells = fr_transform_then(to_pixels, fr_tiled_pixels_to_cells(import));
    site->placed->at =
        fr_cell_under(import->tiling, fr_transform(to_cells, (Vertex){figure->width / 2, figure->height / 2}));
    const bool added = fr_tiled_add_outline(tiled, figure, to_cells, site->like);
    locate(import, first, site->placed);
    return added;
}

// A tile object has its tile's size unless it gives its own.
static bool add_tile_object(Tiled *tiled, const ObjectLayer *layer, const Object *object, uint32_t index,
                            const ObjectSite *site) {
    const fr_import *import = tiled->import;
    UsedTile *tile = &tiled->tiles.items[index];
    const Figure *figure = &object->figure;
    const Vertex size =
        figure->width == 0 || figure->height == 0 ? tile->size : (Vertex){figure->width, figure->height};
    const Vertex anchor = find_anchor(import, tile->tileset);
    const fr_point offset = tile->tileset->facts.offset;
    const Vertex corner = {(offset.x / tile->size.x - anchor.x) * size.x,
                           (offset.y / tile->size.y - anchor.y) * size.y};
    // An isometric tile stands upright, with its foot on the near corner of its one cell.
    const Figure body = import->isometric ? (Figure){0} : (Figure){.width = size.x, .height = size.y};
    const Vertex from = import->isometric ? (Vertex){0, (0.5 - anchor.y) * import->tile_size.y} : corner;
    if (!add_body(tiled, &body, fr_transform_then(fr_transform_placing(0, from), site->to_pixels), site)) {
        return false;
    }
    const unsigned flips = fr_import_flips(import, (uint32_t)object->gid);
    const Transform box = fr_transform_then((Transform){{size.x, 0}, {0, size.y}, corner}, site->to_pixels);
    const fr_stamp stamp = {
        .picture = import->tiles.items[index].picture, .flips = flips, .opacity = (float)layer->placement.opacity};
    site->placed->has_collision_shapes = tile->shapes && layer->declares && !site->placed->hidden;
    return (site->placed->hidden || figure->rotation != 0 || add_stamp(tiled, stamp, box.origin, size)) &&
           (!site->placed->has_collision_shapes ||
            fr_tiled_add_collisions(tiled, tile, flips, fr_transform_then(box, fr_tiled_pixels_to_cells(import)),
                                    site->like));
}

static bool find_kinds(Tiled *tiled, const ObjectLayer *layer, const Object *object, const UsedTile *tile,
                       MapObject *placed) {
    fr_import *import = tiled->import;
    const char *name = object->class[0] != '\0' ? object->class : object->name;
    const KindFacts facts = {.label = object->class};
    placed->kinds = (ObjectKinds){name[0] != '\0' ? fr_import_role_kind(import, FR_KIND_OBJECT, name, facts) : -1,
                                  layer->kind, NOTHING_DECLARED};
    if (name[0] != '\0' && placed->kinds.own < 0) {
        return false;
    }
    placed->type = object->class[0] != '\0' ? import->kinds.items[placed->kinds.own].name + strlen("object:") : "";
    if (!layer->declares) {
        return true;
    }
    // What a hidden object has only from its tile does not count.
    const bool hides_tile = placed->hidden && tile;
    const bool hides_class = hides_tile && object->class == fr_class_of(tile->definition);
    Declaration own;
    if (!fr_tiled_declare(tiled, object->properties, hides_tile ? 2 : 3, hides_class ? "" : object->class, &own)) {
        return false;
    }
    import->declarations.objects += own.terrain.cost != 0 || own.terrain.opaque;
    return fr_tiled_apply(tiled, fr_tiled_combine(own, layer->placement.declaration), FR_KIND_OBJECT, object->class,
                          &placed->kinds.declared);
}

static bool keep_team(fr_import *import, const Object *object, MapObject *placed) {
    const json_t *team = NULL;
    for (int i = 0; !team && i < 3; i++) {
        team = fr_tiled_property(object->properties[i], "team");
    }
    return fr_import_keep_team(import, team, placed);
}

static bool add_object(Tiled *tiled, const ObjectLayer *layer, Object *object) {
    fr_import *import = tiled->import;
    MapObject placed = {.hidden = !layer->placement.visible || !object->visible,
                        .layer_suggests_walls = layer->placement.suggests_walls};
    const uint32_t id = (uint32_t)object->gid & TILE_MASK;
    const uint32_t tile = id != 0 ? fr_tiled_tile(tiled, id) : 0;
    if (id != 0 && tile == 0) {
        return false;
    }
    const UsedTile *used = tile != 0 ? &tiled->tiles.items[tile - 1] : NULL;
    if (used) {
        placed.is_tile = true;
        object->class = object->class[0] != '\0' ? object->class : fr_class_of(used->definition);
        object->properties[2] = used->properties;
    }
    if (!find_kinds(tiled, layer, object, used, &placed) || !keep_team(import, object, &placed)) {
        return false;
    }
    const Vertex position = fr_transform(projection(import), (Vertex){object->figure.x, object->figure.y});
    const Vertex offset = layer->placement.offset;
    const ObjectSite site = {
        fr_transform_placing(object->figure.rotation, (Vertex){position.x + offset.x, position.y + offset.y}),
        {.kinds = placed.kinds, .object = import->objects.count},
        &placed};
    return (used ? add_tile_object(tiled, layer, object, tile - 1, &site)
                 : add_body(tiled, &object->figure, fr_transform_then(projection(import), site.to_pixels), &site)) &&
           LIST_PUSH(&import->objects, placed, tiled->error);
}

typedef struct StampOrder {
    fr_stamp stamp;
    int index;
} StampOrder;

static int compare_feet(const void *first, const void *second) {
    const StampOrder *a = first;
    const StampOrder *b = second;
    const float lower = (a->stamp.y + a->stamp.height) - (b->stamp.y + b->stamp.height);
    return lower < 0 ? -1 : lower > 0 ? 1 : a->index - b->index;
}

static bool sort_top_down(Layer *layer, fr_error *error) {
    const int count = layer->stamps.count;
    StampOrder *order = calloc((size_t)count + 1, sizeof *order);
    if (!order) {
        return FAIL_MEMORY(error);
    }
    for (int i = 0; i < count; i++) {
        order[i] = (StampOrder){layer->stamps.items[i], i};
    }
    qsort(order, (size_t)count, sizeof *order, compare_feet);
    for (int i = 0; i < count; i++) {
        layer->stamps.items[i] = order[i].stamp;
    }
    free(order);
    return true;
}

bool fr_tiled_read_objects(Tiled *tiled, const json_t *from, const char *name, Placement placement) {
    fr_import *import = tiled->import;
    const int kind = fr_import_role_kind(import, FR_KIND_LAYER, name, (KindFacts){0});
    const ObjectLayer layer = {kind, placement, !import->layer || placement.chosen};
    json_t *list = NULL;
    bool valid =
        layer.kind >= 0 && fr_json_array(from, "objects", &list, tiled->error) && fr_import_add_layer(import, NULL);
    if (json_array_size(list) > (size_t)(MAX_OBJECTS - import->objects.count)) {
        return FAIL_AS(tiled->error, FR_ERROR_LIMIT, "the map has more than %d objects", MAX_OBJECTS);
    }
    for (size_t i = 0; valid && i < json_array_size(list); i++) {
        Object object;
        valid = read_object(tiled, json_array_get(list, i), &object) && add_object(tiled, &layer, &object);
    }
    return valid && (fr_same_text(json_string_value(json_object_get(from, "draworder")), "index") ||
                     sort_top_down(&import->layers.items[import->layers.count - 1], tiled->error));
}

bool fr_tiled_read_image(Tiled *tiled, const json_t *layer, Placement placement) {
    fr_import *import = tiled->import;
    fr_sheet sheet = {.name = "", .columns = 1};
    fr_stamp stamp = {.picture = NO_PICTURE, .opacity = (float)placement.opacity};
    if (!fr_json_text(layer, "name", &sheet.name, tiled->error) ||
        !fr_json_int(layer, "imagewidth", &sheet.tile_width, tiled->error) ||
        !fr_json_int(layer, "imageheight", &sheet.tile_height, tiled->error) ||
        !fr_json_bool(layer, "repeatx", &stamp.repeats_x, tiled->error) ||
        !fr_json_bool(layer, "repeaty", &stamp.repeats_y, tiled->error)) {
        return false;
    }
    if (!placement.visible) {
        return fr_import_refer(import, import->path, json_string_value(json_object_get(layer, "image")));
    }
    if (sheet.tile_width < 1 || sheet.tile_height < 1) {
        sheet.tile_width = sheet.tile_height = 0;
    }
    // An image starts at the left corner of an isometric map's diamond.
    placement.offset.x -= import->isometric ? import->height * (import->tile_size.x / 2.0) : 0;
    return fr_tiled_add_sheet(tiled, layer, sheet, (SheetFacts){0}, import->path, &stamp.picture.sheet) &&
           fr_import_add_layer(import, NULL) &&
           add_stamp(tiled, stamp, placement.offset, (Vertex){sheet.tile_width, sheet.tile_height});
}
