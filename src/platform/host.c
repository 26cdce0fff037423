#include "platform/host.h"

#include "app/paths.h"
#include "platform/font_engine.h"

#include <SDL.h>
#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define MOST_PIXELS (4096 * 4096)
#define LARGEST_BLOCK ((size_t)MOST_PIXELS * 4 + 4096)

// SDL_image has no way to ask for an image's size before decoding it. Refusing the allocation for its pixels stops an
// oversized image at once, in every format.
static SDL_malloc_func plain_malloc;
static bool block_refused;

static void *SDLCALL capped_malloc(size_t size) {
    block_refused |= size > LARGEST_BLOCK;
    return size > LARGEST_BLOCK ? NULL : plain_malloc(size);
}

static SDL_Surface *decode_capped(const char *path) {
    SDL_calloc_func plain_calloc = NULL;
    SDL_realloc_func plain_realloc = NULL;
    SDL_free_func plain_free = NULL;
    SDL_GetMemoryFunctions(&plain_malloc, &plain_calloc, &plain_realloc, &plain_free);
    SDL_SetMemoryFunctions(capped_malloc, plain_calloc, plain_realloc, plain_free);
    block_refused = false;
    SDL_Surface *surface = IMG_Load(path);
    SDL_SetMemoryFunctions(plain_malloc, plain_calloc, plain_realloc, plain_free);
    return surface;
}

// SDL_image's reader for this format crashes when its allocation is refused.
static bool is_xpm(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    const bool xpm = file && IMG_isXPM(file);
    if (file) {
        SDL_RWclose(file);
    }
    return xpm;
}

static bool load_image(const char *path, Image *image, fr_error *error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return fail(error, "%s: %s", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return fail(error, "%s is not a file", path);
    }
    if (is_xpm(path)) {
        return fail(error, "%s: XPM images are not supported", path);
    }
    SDL_Surface *decoded = decode_capped(path);
    if (block_refused || (decoded && (int64_t)decoded->w * decoded->h > MOST_PIXELS)) {
        SDL_FreeSurface(decoded);
        return fail(error, "%s is larger than the limit of 4096 × 4096 pixels", path);
    }
    SDL_Surface *surface = decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(decoded);
    Color *pixels = surface ? malloc((size_t)surface->pitch * (size_t)surface->h) : NULL;
    if (pixels) {
        memcpy(pixels, surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
        *image = (Image){pixels, surface->w, surface->h, surface->pitch / 4, 0};
    } else {
        fail(error, "%s: %s", path, surface ? fr_status_text(FR_OUT_OF_MEMORY) : SDL_GetError());
    }
    SDL_FreeSurface(surface);
    return pixels != NULL;
}

static bool save_png(const char *path, Canvas canvas, fr_error *error) {
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(canvas.pixels, canvas.width, canvas.height, 32,
                                                              canvas.stride * 4, SDL_PIXELFORMAT_RGB888);
    bool saved = file && surface && IMG_SavePNG_RW(surface, file, 0) == 0;
    // SDL_image does not notice a failed write.
    saved &= errno != ENOSPC && errno != EFBIG && errno != EDQUOT;
    saved &= file && SDL_RWclose(file) == 0;
    SDL_FreeSurface(surface);
    return saved || fail(error, "%s", errno ? strerror(errno) : SDL_GetError());
}

bool host_open(Host *host, bool remembers, fr_error *error) {
    *host = (Host){font_engine_open(), load_image, save_png, NULL};
    if (!host->fonts) {
        return fail(error, "the fonts cannot be loaded: %s", SDL_GetError());
    }
    host->data_folder = remembers ? SDL_GetPrefPath("", "frontier") : NULL;
    return true;
}

void host_close(Host *host) {
    font_engine_close(host->fonts);
    SDL_free((char *)host->data_folder);
    IMG_Quit();
    SDL_Quit();
}
