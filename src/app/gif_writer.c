#include "app/gif_writer.h"

#include "app/gif_palette.h"
#include "app/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { CLEAR_INDEX = 255 };

struct GifWriter {
    GifFileType *file;
    Color *shown;   // what the frames so far add up to, before quantising
    Color *changed; // the pixels that differ from that, packed
    GifByteType *indices, *line;
};

typedef struct Change {
    int left, top, right, bottom; // inclusive
    size_t pixels;
} Change;

static void free_writer(GifWriter *writer) {
    if (writer) {
        free(writer->shown);
        free(writer->changed);
        free(writer->indices);
        free(writer);
    }
}

static bool write_failed(int code, fr_error *error) {
    return fail(error, "%s", errno ? strerror(errno) : GifErrorString(code));
}

GifWriter *gif_open(const char *path, int width, int height, fr_error *error) {
    static const GifByteType forever[] = {1, 0, 0};
    const size_t pixels = (size_t)width * (size_t)height;
    GifWriter *writer = calloc(1, sizeof *writer);
    if (writer) {
        writer->shown = calloc(pixels, sizeof(Color));
        writer->changed = malloc(pixels * sizeof(Color));
        writer->indices = malloc(pixels + (size_t)width);
    }
    if (!writer || !writer->shown || !writer->changed || !writer->indices) {
        free_writer(writer);
        fail(error, "%s", fr_status_text(FR_OUT_OF_MEMORY));
        return NULL;
    }
    writer->line = writer->indices + pixels;
    int code = 0;
    errno = 0;
    // giflib would create the file readable by its owner alone.
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    GifFileType *file = writer->file = descriptor < 0 ? NULL : EGifOpenFileHandle(descriptor, &code);
    if (file) {
        EGifSetGifVersion(file, true);
    }
    if (!file || !EGifPutScreenDesc(file, width, height, 8, 0, NULL) ||
        !EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) || !EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") ||
        !EGifPutExtensionBlock(file, sizeof forever, forever) || !EGifPutExtensionTrailer(file)) {
        write_failed(file ? file->Error : code, error);
        gif_close(writer, &(fr_error){0});
        return NULL;
    }
    return writer;
}

static Change gather_changes(const GifWriter *writer, Canvas canvas) {
    Change change = {canvas.width, canvas.height, 0, 0, 0};
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            const Color color = canvas.pixels[y * canvas.stride + x];
            if (color == writer->shown[y * canvas.width + x]) {
                continue;
            }
            writer->changed[change.pixels] = color;
            change = (Change){x < change.left ? x : change.left, y < change.top ? y : change.top,
                              x > change.right ? x : change.right, y, change.pixels + 1};
        }
    }
    return change.pixels ? change : (Change){0};
}

bool gif_add(GifWriter *writer, Canvas canvas, int hundredths, fr_error *error) {
    const Change change = gather_changes(writer, canvas);
    GifColorType palette[256] = {{0}};
    if (!gif_palette_choose(writer->changed, change.pixels, palette, CLEAR_INDEX, writer->indices)) {
        return fail(error, "%s", fr_status_text(FR_OUT_OF_MEMORY));
    }
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){DISPOSE_DO_NOT, false, hundredths, CLEAR_INDEX}, control);
    const int width = change.right - change.left + 1;
    errno = 0;
    bool written = EGifPutExtension(writer->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
                   EGifPutImageDesc(writer->file, change.left, change.top, width, change.bottom - change.top + 1, false,
                                    &(ColorMapObject){256, 8, false, palette});
    const GifByteType *index = writer->indices;
    for (int y = change.top; written && y <= change.bottom; y++) {
        for (int x = change.left; x <= change.right; x++) {
            Color *shown = &writer->shown[y * canvas.width + x];
            writer->line[x - change.left] = *shown == canvas.pixels[y * canvas.stride + x] ? CLEAR_INDEX : *index++;
            *shown = canvas.pixels[y * canvas.stride + x];
        }
        written = EGifPutLine(writer->file, writer->line, width);
    }
    return written || write_failed(writer->file->Error, error);
}

bool gif_close(GifWriter *writer, fr_error *error) {
    int code = 0;
    errno = 0;
    const bool closed = !writer || !writer->file || EGifCloseFile(writer->file, &code);
    free_writer(writer);
    return closed || write_failed(code, error);
}
