// A map's objects as markers and units, and notes on those that are left out.
#include "document/text.h"
#include "formats/import.h"
#include "formats/native.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int marker_of(const MapObject *object) {
    return strcasecmp(object->type, "start") == 0 ? FR_START : strcasecmp(object->type, "goal") == 0 ? FR_GOAL : -1;
}

// Editors capitalise class names, so "Tank" is a tank unless a type has just that name.
static int unit_type_of(const State *state, const MapObject *object) {
    int type = fr_state_find_type(state, object->type);
    for (int i = 0; type < 0 && i < count_of(state, PART_TYPES); i++) {
        type = strcasecmp(types_of(state)[i].name, object->type) == 0 ? i : -1;
    }
    return type;
}

bool fr_import_keep_team(fr_import *import, const json_t *value, MapObject *object) {
    if (value) {
        object->team = json_is_string(value) ? fr_import_keep(import, "%s", json_string_value(value))
                                             : fr_import_keep(import, "%g", json_number_value(value));
    }
    return !value || object->team;
}

// -1 if it is none of a to h.
static int team_of(const MapObject *object) {
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        if (!object->team || strcasecmp(object->team, fr_team_names[team]) == 0) {
            return team;
        }
    }
    return -1;
}

// has_marker says which are placed already.
static bool place_piece(fr_import *import, MapObject *object, bool has_marker[2]) {
    const int marker = marker_of(object);
    const fr_point at = object->at;
    fr_error reason;
    if (at.x < 0 || at.y < 0 || at.x >= import->width || at.y >= import->height) {
        fr_error_set(&reason, "it is off the map");
    } else if (marker >= 0 && has_marker[marker]) {
        fr_error_set(&reason, "the map has one already");
    } else if (marker < 0 && team_of(object) < 0) {
        fr_error_set(&reason, "its team is \"%.80s\", not one of a to h", object->team);
    } else {
        object->is_placed = true;
        if (marker >= 0) {
            has_marker[marker] = true;
        }
        return true;
    }
    return fr_import_note(import, "left out the %s at (%d, %d): %s", object->type, at.x, at.y, reason.text);
}

// The entities of a layer stand together in the list, and no shape refers to one.
static bool drop_other_entities(fr_import *import) {
    MapObject *objects = import->objects.items;
    bool ready = true;
    int kept = 0;
    int dropped = 0;
    for (int i = 0; i < import->objects.count; i++) {
        const char *layer = objects[i].entity_layer;
        if (!layer || (objects[i].is_piece && !objects[i].hidden)) {
            objects[kept++] = objects[i];
        } else {
            dropped++;
        }
        if (dropped > 0 && (i + 1 == import->objects.count || objects[i + 1].entity_layer != layer)) {
            ready = ready && fr_import_note(import, "left out %d %s of the layer \"%s\"", dropped,
                                            dropped > 1 ? "entities" : "entity", layer);
            dropped = 0;
        }
    }
    import->objects.count = kept;
    return ready;
}

bool fr_import_find_pieces(fr_import *import) {
    bool has_marker[2] = {false, false};
    bool ready = true;
    for (int i = 0; ready && i < import->objects.count; i++) {
        MapObject *object = &import->objects.items[i];
        object->is_piece = marker_of(object) >= 0 || unit_type_of(&import->base, object) >= 0;
        ready = !object->is_piece || object->hidden || place_piece(import, object, has_marker);
    }
    return ready && drop_other_entities(import);
}

static bool is_terrain(const fr_import *import, const MapObject *object) {
    return !object->is_piece && (object->has_collision_shapes || object->kinds.declared.opaque ||
                                 fr_import_object_kind(import, object->kinds) >= 0);
}

// The objects of a layer stand together in the list.
static bool note_hidden_objects(fr_import *import) {
    bool ready = true;
    int hidden = 0;
    for (int i = 0; ready && i < import->objects.count; i++) {
        const MapObject *object = &import->objects.items[i];
        hidden += object->hidden && !is_terrain(import, object);
        if (hidden > 0 && (i + 1 == import->objects.count || object[1].kinds.layer != object->kinds.layer)) {
            ready =
                fr_import_note(import, "left out %d hidden object%s of the layer \"%s\"", hidden, hidden > 1 ? "s" : "",
                               import->kinds.items[object->kinds.layer].name + strlen("layer:"));
            hidden = 0;
        }
    }
    return ready;
}

static bool note_objects_without_cost(fr_import *import) {
    Names *listed = NULL;
    Texts classes = {0};
    int count = 0;
    int tiles = 0;
    bool ready = true;
    for (int i = 0; ready && i < import->objects.count; i++) {
        const MapObject *object = &import->objects.items[i];
        if (!object->hidden && !object->is_piece && !is_terrain(import, object)) {
            count++;
            tiles += object->is_tile;
            if (object->type[0] != '\0' && fr_names_find(listed, object->type) < 0) {
                ready = fr_names_put(&listed, object->type, 0, import->error) &&
                        LIST_PUSH(&classes, object->type, import->error);
            }
        }
    }
    fr_error note;
    fr_error_set(&note, "left out %d object%s with no cost, whose class is not start, goal or a unit type", count,
                 count > 1 ? "s" : "");
    if (classes.count > 0) {
        fr_error_append(&note, ":");
        fr_error_list(&note, &classes);
    }
    if (tiles > 0) {
        fr_error_append(&note, "; %d %s only artwork", tiles, tiles > 1 ? "are tiles that are" : "is a tile that is");
    }
    free(classes.items);
    json_decref(listed);
    return ready && (count == 0 || fr_import_add_text(import, &import->notes, note.text));
}

static bool note_objects_off_the_map(fr_import *import) {
    int count = 0;
    for (int i = 0; i < import->objects.count; i++) {
        count += import->objects.items[i].is_off_the_map && is_terrain(import, &import->objects.items[i]);
    }
    return count == 0 || fr_import_note(import, "left out %d %s off the map", count,
                                        count > 1 ? "objects that are" : "object that is");
}

bool fr_import_note_objects(fr_import *import) {
    return note_hidden_objects(import) && note_objects_without_cost(import) && note_objects_off_the_map(import);
}

void fr_import_find_markers(const fr_import *import, Marker found[2]) {
    found[FR_START] = import->base.markers[FR_START];
    found[FR_GOAL] = import->base.markers[FR_GOAL];
    for (int i = 0; i < import->objects.count; i++) {
        const MapObject *object = &import->objects.items[i];
        const int marker = object->is_placed ? marker_of(object) : -1;
        if (marker >= 0) {
            found[marker] = (Marker){true, object->at};
        }
    }
}

bool fr_import_place_units(const fr_import *import, State *state, fr_error *error) {
    Unit *units = fr_state_rewrite(state, PART_UNITS, import->objects.count, sizeof *units, error);
    if (!units) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < import->objects.count; i++) {
        const MapObject *object = &import->objects.items[i];
        if (object->is_placed && marker_of(object) < 0) {
            units[count++] = (Unit){.type = unit_type_of(state, object), .team = team_of(object), .at = object->at};
        }
    }
    state->parts[PART_UNITS]->count = count;
    return true;
}
