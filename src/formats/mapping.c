// Giving kinds their terrains.
#include "document/check.h"
#include "document/cost.h"
#include "document/presets.h"
#include "document/text.h"
#include "formats/import.h"
#include "frontier/edit.h"

#include <stdlib.h>
#include <string.h>

static fr_terrain_def terrain_for(const KindFacts *facts, fr_terrain terrain) {
    const bool labelled = facts->label && facts->label[0] != '\0' && strcmp(facts->label, "*") != 0;
    return labelled ? fr_terrain_make(facts->label, terrain.cost, terrain.opaque) : fr_terrain_for_cost(terrain);
}

static void set_kind(fr_import *import, int kind, const fr_terrain_def *terrain) {
    import->kinds.items[kind].state = terrain ? FR_KIND_MAPPED : FR_KIND_IGNORED;
    import->kinds.items[kind].terrain = terrain ? *terrain : (fr_terrain_def){0};
}

void fr_import_reset_kind(fr_import *import, int kind) {
    const KindFacts *facts = &import->facts.items[kind];
    const bool known = facts->given.cost != 0;
    import->kinds.items[kind].state = known ? FR_KIND_MAPPED : FR_KIND_UNKNOWN;
    import->kinds.items[kind].terrain = known ? terrain_for(facts, facts->given) : (fr_terrain_def){0};
}

bool fr_import_is_sorted(const fr_import *import, int kind) {
    if (kind < 0 || import->kinds.items[kind].state == FR_KIND_UNKNOWN) {
        return false;
    }
    const fr_terrain given = import->facts.items[kind].given;
    const fr_terrain_def *terrain = &import->kinds.items[kind].terrain;
    return given.cost == 0 || given.cost != terrain->cost || given.opaque != terrain->opaque;
}

bool fr_import_assign(fr_import *import, const int *kinds, int count, fr_kind_state state,
                      const fr_terrain_def *terrain, fr_error *error) {
    for (int i = 0; i < count; i++) {
        if (kinds[i] < 0 || kinds[i] >= import->kinds.count) {
            return FAIL(error, "there is no kind %d", kinds[i]);
        }
    }
    if (state == FR_KIND_MAPPED &&
        !(terrain ? fr_check_terrain(terrain, error) : FAIL(error, "no terrain was given"))) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (state == FR_KIND_UNKNOWN) {
            fr_import_reset_kind(import, kinds[i]);
        } else {
            set_kind(import, kinds[i], state == FR_KIND_MAPPED ? terrain : NULL);
        }
    }
    fr_import_review(import);
    return true;
}

static void apply_mapping(fr_import *import, const fr_mapping *entry, const State *state, const Names *terrains) {
    const int kind = fr_names_find(import->kind_names, entry->kind);
    if (kind < 0) {
        return;
    }
    const fr_terrain given = import->facts.items[kind].given;
    const fr_terrain_def *terrain =
        entry->terrain ? &terrains_of(state)[fr_names_find(terrains, entry->terrain)] : NULL;
    // A cost that the source no longer gives is kept, but a tile that has lost its collision shape is free.
    const bool is_freed = entry->given.cost == FR_BLOCKED && terrain && terrain->cost == FR_BLOCKED;
    if (given.cost == 0 ? !is_freed : given.cost == entry->given.cost && given.opaque == entry->given.opaque) {
        set_kind(import, kind, terrain);
    }
}

bool fr_import_remap(fr_import *import, const State *state) {
    const fr_map_source *source = source_of(state) ? &source_of(state)->described : NULL;
    Names *terrains = NULL;
    bool ready = true;
    for (int i = 0; ready && i < count_of(state, PART_TERRAINS); i++) {
        ready = fr_names_put(&terrains, terrains_of(state)[i].name, i, import->error);
    }
    for (int kind = 0; kind < import->kinds.count; kind++) {
        fr_import_reset_kind(import, kind);
    }
    for (int i = 0; ready && source && i < source->mapping_count; i++) {
        apply_mapping(import, &source->mapping[i], state, terrains);
    }
    json_decref(terrains);
    return ready;
}

bool fr_import_adopt(fr_import *import, const State *state) {
    State base = fr_state_copy(state);
    for (int part = 0; part < PART_COUNT; part++) {
        if (part != PART_TERRAINS && part != PART_TYPES) {
            fr_state_clear(&base, (Part)part);
        }
    }
    base.turn = 0;
    base.to_move = 0;
    // An editor's map says what its cells are; a text or a sheet leaves that to the rules.
    base.tiling = import->tile_size.x > 0 ? FR_TILING_SQUARE : base.tiling;
    memcpy(base.markers, import->base.markers, sizeof base.markers);
    fr_state_release(&import->base);
    import->base = base;

    // A kind that the map does not hold just now is added all the same, so that its mapping is not lost.
    const fr_map_source *source = source_of(state) ? &source_of(state)->described : NULL;
    for (int i = 0; source && i < source->mapping_count; i++) {
        if (fr_import_kind(import, source->mapping[i].kind, &(KindFacts){.given = source->mapping[i].given}) < 0) {
            return false;
        }
    }
    return fr_import_remap(import, state);
}

// "KIND=VALUE", taken apart.
typedef struct CostSetting {
    char kind[1024];
    const char *value;
    fr_cost cost; // 0 unless the value is a number or "blocked"
} CostSetting;

static bool parse_setting(const char *text, CostSetting *setting, fr_error *error) {
    const char *sign = strrchr(text, '=');
    if (!sign || sign == text || sign[1] == '\0' || (size_t)(sign - text) >= sizeof setting->kind) {
        return FAIL(error, "write it as KIND=VALUE, such as grass=1 or rock=wall");
    }
    *setting = (CostSetting){.value = sign + 1};
    memcpy(setting->kind, text, (size_t)(sign - text));
    double number;
    if (fr_cost_parse(setting->value, &setting->cost)) {
        return fr_check_step_cost(setting->cost, error);
    }
    return !fr_parse_number(setting->value, &number) ||
           FAIL(error, "a cost is 0.01 to 1000, with at most two decimals");
}

static const fr_terrain_def *find_terrain(const fr_import *import, const char *name) {
    const State *state = &import->base;
    const fr_kind *kinds = import->kinds.items;
    for (int i = 0; i < import->kinds.count; i++) {
        if (kinds[i].state == FR_KIND_MAPPED && strcmp(kinds[i].terrain.name, name) == 0) {
            return &kinds[i].terrain;
        }
    }
    const int index = fr_state_find_terrain(state, name);
    const fr_terrain_def *terrain = index >= 0 ? &terrains_of(state)[index] : fr_find_standard_terrain(name);
    if (!terrain) {
        fr_error_set(import->error,
                     "the value must be a cost, blocked, ignore, or a terrain such as ground, forest, mountain, "
                     "mud, water or wall");
    }
    return terrain;
}

static void set_cost(fr_import *import, int kind, fr_cost cost) {
    // A tile that only says it is opaque stays so; a wall that is given a cost is a wall no longer.
    const KindFacts *facts = &import->facts.items[kind];
    const bool opaque = facts->given.opaque && facts->given.cost != FR_BLOCKED;
    const fr_terrain_def terrain = terrain_for(facts, (fr_terrain){cost, opaque});
    set_kind(import, kind, &terrain);
}

// Whether a name is "layer:NAME/KIND" for a layer that has such kinds.
static bool starts_with_layer(const fr_import *import, const char *name) {
    for (int i = 0; i < import->layers.count; i++) {
        const Layer *layer = &import->layers.items[i];
        const char *own = layer->suggests_walls ? import->kinds.items[layer->kind].name : NULL;
        if (own && strncmp(name, own, strlen(own)) == 0 && name[strlen(own)] == '/') {
            return true;
        }
    }
    return false;
}

static bool refuse_layer(const fr_import *import) {
    Texts names = {0};
    bool listed = true;
    for (int i = 0; listed && i < import->kinds.count; i++) {
        const fr_kind *kind = &import->kinds.items[i];
        listed = kind->role != FR_KIND_LAYER || LIST_PUSH(&names, kind->name + strlen("layer:"), import->error);
    }
    if (listed) {
        fr_error_set(import->error, "there is no such layer; the layers are");
        fr_error_list(import->error, &names);
    }
    free(names.items);
    return false;
}

// A misspelt kind must not pass unnoticed, though one set of options may serve maps that hold different tiles.
static bool add_absent_kind(fr_import *import, const char *name) {
    if (strncmp(name, "layer:", strlen("layer:")) == 0 && !starts_with_layer(import, name)) {
        return refuse_layer(import);
    }
    const bool is_object = strncmp(name, "object:", strlen("object:")) == 0;
    return fr_import_kind(import, name, NULL) >= 0 &&
           fr_import_note(import, "the map has no %s of the kind \"%s\"", is_object ? "object" : "tile", name);
}

static bool goes_by(const fr_import *import, int kind, const char *name) {
    const KindFacts *facts = &import->facts.items[kind];
    const char *own = import->kinds.items[kind].name;
    for (const char *tag = own; facts->is_tag_list && *tag; tag += *tag == '+') {
        const size_t length = strcspn(tag, "+");
        if (length == strlen(name) && memcmp(tag, name, length) == 0) {
            return true;
        }
        tag += length;
    }
    return strcmp(own, name) == 0 || fr_same_text(facts->alias, name);
}

static bool is_present(const fr_import *import, const char *name) {
    for (int kind = 0; kind < import->kinds.count; kind++) {
        if (goes_by(import, kind, name)) {
            return true;
        }
    }
    return false;
}

static bool blame_setting(const char *text, fr_error *error) {
    fr_error_locate(error, "\"%s\"", text);
    if (error && error->code == FR_ERROR_INVALID) {
        error->code = FR_ERROR_COSTS;
    }
    return false;
}

static bool apply_setting(fr_import *import, const char *text) {
    CostSetting setting;
    if (!parse_setting(text, &setting, import->error) ||
        (!is_present(import, setting.kind) && !add_absent_kind(import, setting.kind))) {
        return false;
    }
    const fr_terrain_def *named = NULL;
    if (setting.cost == 0 && strcmp(setting.value, "ignore") != 0) {
        named = find_terrain(import, setting.value);
        if (!named) {
            return false;
        }
    }
    for (int kind = 0; kind < import->kinds.count; kind++) {
        if (!goes_by(import, kind, setting.kind)) {
            continue;
        }
        if (setting.cost != 0) {
            set_cost(import, kind, setting.cost);
        } else {
            set_kind(import, kind, named);
        }
    }
    return true;
}

static bool recost_terrain(fr_document *document, const char *text, fr_error *error) {
    CostSetting setting;
    if (!parse_setting(text, &setting, error)) {
        return false;
    }
    if (strcmp(setting.kind, "*") == 0) {
        return true; // nothing in a document is unknown
    }
    int count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(document, &count);
    int index = fr_document_find_terrain(document, setting.kind);
    for (int i = 0; index < 0 && i < count; i++) {
        index = strcmp(terrains[i].symbol, setting.kind) == 0 ? i : -1;
    }
    if (index < 0) {
        return FAIL(error, "no terrain has that name or symbol");
    }
    fr_terrain_def terrain = terrains[index];
    if (setting.cost != 0) {
        terrain.opaque &= terrain.cost != FR_BLOCKED;
        terrain.cost = setting.cost;
    } else {
        const int other = fr_document_find_terrain(document, setting.value);
        const fr_terrain_def *like = other >= 0 ? &terrains[other] : fr_find_standard_terrain(setting.value);
        if (!like) {
            return FAIL(error, "the value must be a cost, blocked, or a terrain's name");
        }
        terrain.cost = like->cost;
        terrain.opaque = like->opaque;
    }
    return fr_document_set_terrain(document, index, &terrain, error);
}

bool fr_recost_terrain(fr_document *document, const char *setting, fr_error *error) {
    return recost_terrain(document, setting, error) || blame_setting(setting, error);
}

bool fr_import_apply_settings(fr_import *import, const char *const *costs, int cost_count) {
    for (int i = 0; i < cost_count; i++) {
        if (!apply_setting(import, costs[i])) {
            return blame_setting(costs[i], import->error);
        }
    }
    return true;
}
