// Tiled's XML, turned into the shape of its JSON, so that one reader serves both.
#ifndef FORMATS_TILED_XML_H
#define FORMATS_TILED_XML_H

#include "formats/json.h"

// root is the element expected: "map", "tileset" or "template". The caller releases the result.
// Tiles that are not in base64 become one string of numbers.
json_t *fr_tiled_from_xml(Bytes text, const char *root, fr_error *error);

#endif
