#include "assets/assets.h"

#include <string.h>

const Asset *asset_find(const char *name) {
    for (const Asset *asset = assets; asset->name; asset++) {
        if (strcmp(asset->name, name) == 0) {
            return asset;
        }
    }
    return NULL;
}
