#include "platform/font_engine.h"

#include "assets/assets.h"
#include "ui/geometry.h"
#include "ui/hash.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_SIZE = 400, SETS = 2048, WAYS = 4 };

typedef struct Line {
    uint64_t key, used;
    int width;
    TextImage image; // drawn only when first needed
} Line;

typedef struct Engine {
    Fonts fonts;
    // Changing a font's size clears its glyph cache, so each size has a font of its own.
    TTF_Font *sizes[FACE_COUNT][LARGEST_SIZE + 1];
    Line lines[SETS][WAYS];
    uint64_t clock;
} Engine;

static TTF_Font *font_for(Engine *engine, Face face, int size) {
    static const char *const files[FACE_COUNT] = {"fonts/Inter-Regular.otf", "fonts/Inter-SemiBold.otf",
                                                  "fonts/JetBrainsMono-Regular.ttf"};
    size = clamped_int(size, 1, LARGEST_SIZE);
    TTF_Font **font = &engine->sizes[face][size];
    if (!*font) {
        const Asset *asset = asset_find(files[face]);
        *font = TTF_OpenFontRW(SDL_RWFromConstMem(asset->bytes, (int)asset->size), 1, size);
        if (*font) {
            // Subpixel placement spaces proportional text evenly, but skips the glyph cache: too slow for many numbers.
            TTF_SetFontHinting(*font, face == FACE_MONO ? TTF_HINTING_LIGHT : TTF_HINTING_LIGHT_SUBPIXEL);
        }
    }
    return *font;
}

static Line *line_for(Engine *engine, Face face, int size, const char *text) {
    const int style[] = {(int)face, size};
    const uint64_t key = hash_bytes(hash_bytes(HASH_SEED, style, sizeof style), text, strlen(text));
    Line *set = engine->lines[(key ^ key >> 32) % SETS];
    Line *line = set;
    for (int i = 1; i < WAYS && line->key != key; i++) {
        line = set[i].key == key || set[i].used < line->used ? &set[i] : line;
    }
    if (line->key != key) {
        free((uint8_t *)line->image.coverage);
        *line = (Line){.key = key};
        TTF_Font *font = font_for(engine, face, size);
        if (font) {
            TTF_SizeUTF8(font, text, &line->width, NULL);
        }
    }
    line->used = ++engine->clock;
    return line;
}

static int measure(void *engine, Face face, int size, const char *text) {
    return line_for(engine, face, size, text)->width;
}

static TextImage render(void *engine, Face face, int size, const char *text) {
    Line *line = line_for(engine, face, size, text);
    if (line->image.coverage || line->width == 0) {
        return line->image;
    }
    // In a shaded surface, each pixel's palette index is its coverage.
    TTF_Font *font = font_for(engine, face, size);
    SDL_Surface *surface =
        TTF_RenderUTF8_Shaded(font, text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    uint8_t *coverage = surface ? malloc((size_t)surface->w * (size_t)surface->h + 1) : NULL;
    if (coverage) {
        for (int y = 0; y < surface->h; y++) {
            memcpy(coverage + y * surface->w, (const uint8_t *)surface->pixels + y * surface->pitch,
                   (size_t)surface->w);
        }
        line->image = (TextImage){surface->w, surface->h, TTF_FontAscent(font), coverage};
    }
    SDL_FreeSurface(surface);
    return line->image;
}

const Fonts *font_engine_open(void) {
    Engine *engine = calloc(1, sizeof *engine);
    if (!engine || TTF_Init() != 0) {
        free(engine);
        return NULL;
    }
    engine->fonts = (Fonts){engine, measure, render};
    return &engine->fonts;
}

void font_engine_close(const Fonts *fonts) {
    Engine *engine = fonts->engine;
    for (int face = 0; face < FACE_COUNT; face++) {
        for (int size = 0; size <= LARGEST_SIZE; size++) {
            if (engine->sizes[face][size]) {
                TTF_CloseFont(engine->sizes[face][size]);
            }
        }
    }
    for (int i = 0; i < SETS * WAYS; i++) {
        free((uint8_t *)engine->lines[i / WAYS][i % WAYS].image.coverage);
    }
    free(engine);
    TTF_Quit();
}
