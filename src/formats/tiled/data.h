// The tile IDs of a layer or a chunk, in any of Tiled's encodings.
#ifndef FORMATS_TILED_DATA_H
#define FORMATS_TILED_DATA_H

#include "formats/json.h"

// The layer names the encoding. data must hold exactly count IDs; nothing is ever decompressed past that.
bool fr_tiled_decode(const json_t *layer, const json_t *data, uint32_t *ids, size_t count, fr_error *error);

#endif
