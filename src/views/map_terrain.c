// The cells of a map: terrain or artwork, under a scene's tint.
#include "ui/grow.h"
#include "views/artwork.h"
#include "views/glyphs.h"
#include "views/map_sheet.h"
#include "views/terrains.h"

#include <math.h>
#include <string.h>

// More cells than this are sampled, so that a frame's time does not grow with the map or the screen.
#define MOST_SAMPLES 400000.0F
#define GRID_LINE_CELL 7.0F

// Open ground takes all of a tint. Other terrain takes little, and on large cells shows the rest as a rim.
enum { WALL_INTAKE = 0, RIMMED_INTAKE = 56, FEATURE_INTAKE = 104, FULL_INTAKE = 256 };

typedef struct Shading {
    const MapView *view;
    const fr_document *document;
    const TerrainLook *looks;
    MapTint tint;
    const void *context;
    Color shadow;
    bool pictured;
} Shading;

// The terrain of cost 1 that most such cells have, by a majority vote among a sample of them; or -1.
static int commonest_plain_terrain(const fr_document *document) {
    enum { SAMPLES = 12 };
    const fr_grid *grid = fr_document_grid(document);
    const fr_terrain_def *terrains = fr_document_terrains(document, NULL);
    int leader = -1;
    int lead = 0;
    for (int y = 0; y < SAMPLES; y++) {
        const uint16_t *row = fr_grid_row(grid, y * fr_grid_height(grid) / SAMPLES);
        for (int x = 0, width = fr_grid_width(grid); x < SAMPLES; x++) {
            const int terrain = row[x * width / SAMPLES];
            if (terrains[terrain].cost == FR_COST_ONE) {
                leader = lead == 0 ? terrain : leader;
                lead += terrain == leader ? 1 : -1;
            }
        }
    }
    return leader;
}

static bool find_looks(const MapView *view, const fr_document *document) {
    int count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(document, &count);
    if (!GROW(view->sheet->looks, view->sheet->look_capacity, (size_t)count)) {
        return false;
    }
    const fr_terrain_def *floor = terrain_floor(document);
    const int commonest = commonest_plain_terrain(document);
    for (int i = 0; i < count; i++) {
        uint32_t intake = view->cell >= DETAIL_CELL ? RIMMED_INTAKE : FEATURE_INTAKE;
        if (terrains[i].cost == FR_BLOCKED && terrains[i].opaque) {
            intake = WALL_INTAKE;
        } else if (i == commonest || &terrains[i] == floor) {
            intake = FULL_INTAKE;
        }
        view->sheet->looks[i] = (TerrainLook){terrain_color(&terrains[i]), intake, terrains[i].cost == FR_BLOCKED};
    }
    return true;
}

static inline bool falls_on_all(const Shading *shading, Color tint) {
    return tint >= COLOR_OPAQUE || (tint | COLOR_OPAQUE) == shading->shadow;
}

static inline Color tinted(const Shading *shading, TerrainLook look, Color tint) {
    uint32_t weight = color_weight(tint);
    if (look.intake != FULL_INTAKE && !falls_on_all(shading, tint)) {
        weight = weight * look.intake >> 8;
    }
    return color_blend(look.color, tint, weight);
}

// Artwork is toned toward the page to let overlays read, and they are thinned in turn.
static inline Color over_artwork(const Shading *shading, TerrainLook look, Color tint) {
    if (!falls_on_all(shading, tint)) {
        tint = look.blocked && (tint == COLOR_NONE || look.intake == WALL_INTAKE) ? faded(COLOR_UNKNOWN, 0.36F)
                                                                                  : faded(tint, 0.66F);
    }
    const uint32_t toning = 64;
    const uint32_t alpha = 255 - (255 - (tint >> 24)) * (255 - toning) / 255;
    return (color_blend(COLOR_HALO, tint, (tint >> 24) * 256 / alpha) & ~COLOR_OPAQUE) | alpha << 24;
}

static inline bool is_pictured(const Shading *shading, fr_point cell) {
    return shading->pictured && artwork_holds(shading->view->artwork, shading->document, cell);
}

static inline Color tint_of(const Shading *shading, fr_point cell) {
    return shading->tint ? shading->tint(shading->context, cell) : COLOR_NONE;
}

static inline Color shade(const Shading *shading, fr_point cell, int terrain) {
    const Color tint = tint_of(shading, cell);
    if (is_pictured(shading, cell)) {
        return over_artwork(shading, shading->looks[terrain], tint);
    }
    return tint ? tinted(shading, shading->looks[terrain], tint) : shading->looks[terrain].color;
}

// The picture of the visible cells. Each pixel stands for a block of stride × stride of them.
typedef struct Blocks {
    Color *pixels;
    int width, height;
    fr_point first;
    int stride;
} Blocks;

// Shading is passed by value to these, so that the tint cannot change it and it stays in registers.
static void shade_cells(Shading shading, Blocks blocks) {
    for (int row = 0, y = blocks.first.y; row < blocks.height; row++, y += blocks.stride) {
        const uint16_t *cells = fr_grid_row(fr_document_grid(shading.document), y);
        Color *pixels = blocks.pixels + row * blocks.width;
        for (int i = 0, x = blocks.first.x; i < blocks.width; i++, x += blocks.stride) {
            pixels[i] = shade(&shading, (fr_point){x, y}, cells[x]);
        }
    }
}

// Fills the pixels with tints, each from an open cell if one is at hand. Asking is most of a large map's frame, so four
// blocks may share a tint; but then it gives up at a shadow, since what fog hides must stay hidden.
static bool gather_tints(Shading shading, Blocks blocks, bool shared) {
    const int half = blocks.stride / 2;
    for (int row = 0; row < blocks.height; row += 1 + shared) {
        const int y = blocks.first.y + row * blocks.stride;
        const int down = clamped_int(half, 0, shading.view->height - 1 - y);
        const uint16_t *cells = fr_grid_row(fr_document_grid(shading.document), y);
        Color *pixels = blocks.pixels + row * blocks.width;
        for (int i = 0; i < blocks.width; i += 1 + shared) {
            const int x = blocks.first.x + i * blocks.stride;
            const int shut = shading.looks[cells[x]].blocked;
            const fr_point cell = {clamped_int(x + shut * half, 0, shading.view->width - 1), y + shut * down};
            pixels[i] = pixels[i + (i + 1 < blocks.width)] = tint_of(&shading, cell);
            if (shared && pixels[i] && falls_on_all(&shading, pixels[i])) {
                return false;
            }
        }
        if (shared && row + 1 < blocks.height) {
            memcpy(pixels + blocks.width, pixels, (size_t)blocks.width * sizeof *pixels);
        }
    }
    return true;
}

// Puts the terrain under the tints. A block mixes two cells of its diagonal, so that thin walls do not vanish.
static void shade_blocks(Shading shading, Blocks blocks) {
    const fr_grid *grid = fr_document_grid(shading.document);
    const int half = blocks.stride / 2;
    const int last_x = shading.view->width - 1;
    for (int row = 0, y = blocks.first.y; row < blocks.height; row++, y += blocks.stride) {
        const uint16_t *upper = fr_grid_row(grid, y);
        const uint16_t *lower = fr_grid_row(grid, clamped_int(y + half, 0, shading.view->height - 1));
        Color *pixels = blocks.pixels + row * blocks.width;
        uint64_t known = UINT64_MAX;
        Color color = COLOR_NONE;
        for (int i = 0, x = blocks.first.x; i < blocks.width; i++, x += blocks.stride) {
            const uint16_t second = lower[x + half < last_x ? x + half : last_x];
            const uint64_t mixture = (uint64_t)upper[x] << 48 | (uint64_t)second << 32 | pixels[i];
            if (mixture != known) {
                const TerrainLook a = shading.looks[upper[x]];
                const TerrainLook b = shading.looks[second];
                const TerrainLook mixed = {color_blend(a.color, b.color, 128), (a.intake + b.intake) / 2, false};
                color = tinted(&shading, mixed, pixels[i]);
                known = mixture;
            }
            pixels[i] = color;
        }
    }
}

// One pixel a cell, or a block of cells, stretched over the viewport.
static void draw_cells(const Shading *shading, Ui *ui) {
    const MapView *view = shading->view;
    MapSheet *sheet = view->sheet;
    const float visible = (float)(view->last.x - view->first.x + 1) * (float)(view->last.y - view->first.y + 1);
    const int stride = (int)ceilf(greater(1 / (view->cell * ui->scale), sqrtf(visible / MOST_SAMPLES)));
    const fr_point first = {view->first.x / stride * stride, view->first.y / stride * stride};
    const int width = (view->last.x - first.x) / stride + 1;
    const int height = (view->last.y - first.y) / stride + 1;
    if (!GROW(sheet->pixels, sheet->pixel_capacity, (size_t)width * (size_t)height)) {
        return;
    }
    const Blocks blocks = {sheet->pixels, width, height, first, stride};
    if (stride == 1 || shading->pictured) {
        shade_cells(*shading, blocks);
    } else {
        if (!gather_tints(*shading, blocks, true)) {
            gather_tints(*shading, blocks, false);
        }
        shade_blocks(*shading, blocks);
    }
    Rect rect = map_is_square(view)
                    ? map_cell_rect(view, first)
                    : rect_around(map_cell_centre(view, first), view->cell * view->pitch.x, view->cell * view->pitch.y);
    rect.w *= (float)(width * stride);
    rect.h *= (float)(height * stride);
    clip_push(ui, map_rect(view));
    if (shading->pictured) {
        artwork_draw(view->artwork, ui, view);
    }
    draw_image(ui, rect, (Image){sheet->pixels, width, height, width, shading->pictured ? 0U : IMAGE_OPAQUE}, 1);
    clip_pop(ui);
}

// Tiny hexagons and diamonds: the cell at each few pixels of the screen.
static void draw_samples(const Shading *shading, Ui *ui) {
    const MapView *view = shading->view;
    MapSheet *sheet = view->sheet;
    const Rect rect = rect_overlap(map_rect(view), view->area);
    const float step = greater(1 / ui->scale, sqrtf(rect.w * rect.h * 3 / MOST_SAMPLES));
    const int width = (int)ceilf(rect.w / step);
    const int height = (int)ceilf(rect.h / step);
    if (!GROW(sheet->pixels, sheet->pixel_capacity, (size_t)width * (size_t)height + 1)) {
        return;
    }
    const fr_grid *grid = fr_document_grid(shading->document);
    // An opaque picture is several times quicker to paint, and hexagons leave only a fringe of it to the page.
    const bool is_opaque = !view->diamonds && !shading->pictured;
    const Color page = is_opaque ? COLOR_BACKGROUND : COLOR_NONE;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const fr_point cell =
                map_cell_at(view, (Vec){rect.x + ((float)x + 0.5F) * step, rect.y + ((float)y + 0.5F) * step});
            sheet->pixels[y * width + x] = map_shows(view, cell) ? shade(shading, cell, fr_grid_get(grid, cell)) : page;
        }
    }
    draw_image(ui, (Rect){rect.x, rect.y, (float)width * step, (float)height * step},
               (Image){sheet->pixels, width, height, width, is_opaque ? IMAGE_OPAQUE : 0U}, 1);
}

// Each in its own shape. The page shows between them, as grid lines.
static void draw_shaped_cells(const Shading *shading, Ui *ui) {
    const MapView *view = shading->view;
    if (shading->pictured) {
        artwork_draw(view->artwork, ui, view);
    }
    if (view->cell <= GRID_LINE_CELL) {
        draw_samples(shading, ui);
        return;
    }
    const fr_grid *grid = fr_document_grid(shading->document);
    const float margin = shading->pictured ? 0 : clamped((view->cell - DETAIL_CELL) / 40, 0, 0.5F);
    FOR_VISIBLE_CELLS(view, cell) {
        draw_chamfer(ui, map_cell_shape(view, cell), margin, 0, shade(shading, cell, fr_grid_get(grid, cell)));
    }
}

static void draw_grid_lines(const MapView *view, Ui *ui) {
    const Rect map = rect_overlap(map_rect(view), view->area);
    const Color color =
        faded(COLOR_HALO, clamped((view->cell - GRID_LINE_CELL) / 30, 0, artwork_suits(view) ? 0.2F : 0.55F));
    const float pixel = greater(1, floorf(ui->scale)) / ui->scale;
    for (int x = view->first.x + 1; x <= view->last.x; x++) {
        draw_box(ui, (Rect){map_point(view, (float)x, 0).x, map.y, pixel, map.h}, 0, color);
    }
    for (int y = view->first.y + 1; y <= view->last.y; y++) {
        draw_box(ui, (Rect){map.x, map_point(view, 0, (float)y).y, map.w, pixel}, 0, color);
    }
}

// Draws a cell's rim and glyph, and notes what its text will stand on.
static void draw_detail(const Shading *shading, Ui *ui, fr_point cell, int terrain, Glyph glyph) {
    const MapView *view = shading->view;
    const fr_terrain_def *definition = &fr_document_terrains(shading->document, NULL)[terrain];
    const TerrainLook look = shading->looks[terrain];
    const Color tint = tint_of(shading, cell);
    CellNote *note = map_note(view, cell);
    *note = (CellNote){.ground = tinted(shading, look, tint)};
    if (is_pictured(shading, cell) || tint >> 24 > 230) {
        return;
    }
    const bool shadowed = falls_on_all(shading, tint);
    if (tint && look.intake == RIMMED_INTAKE && !shadowed) {
        map_rim(view, ui, cell, roundf(clamped(view->cell * 0.07F, 2, 6) * ui->scale) / ui->scale,
                color_over(theme_colors.terrains[0], tint));
    }
    if (glyph == GLYPH_SYMBOL) {
        note->symbol = definition;
    } else if (glyph != GLYPH_NONE) {
        draw_cell_glyph(ui, map_cell_rect(view, cell), glyph, definition, shadowed ? 1 - (float)(tint >> 24) / 255 : 1);
    }
}

static void draw_details(const Shading *shading, Ui *ui) {
    const fr_terrain_def *terrains = fr_document_terrains(shading->document, NULL);
    int known = -1;
    Glyph glyph = GLYPH_NONE;
    FOR_VISIBLE_CELLS(shading->view, cell) {
        const int terrain = fr_grid_get(fr_document_grid(shading->document), cell);
        if (terrain != known) {
            known = terrain;
            glyph = terrain_glyph(&terrains[terrain]);
        }
        draw_detail(shading, ui, cell, terrain, glyph);
    }
}

void map_draw_terrain(const MapView *view, Ui *ui, const fr_document *document, MapTint tint, const void *context) {
    MapSheet *sheet = view->sheet;
    if (!sheet || !find_looks(view, document)) {
        return;
    }
    const Shading shading = {view, document, sheet->looks, tint, context, COLOR_UNKNOWN, artwork_suits(view)};
    // Under two pixels wide, hexagons cannot be told from squares.
    if (map_is_square(view) || (view->cell * ui->scale < 2 && !view->diamonds && !shading.pictured)) {
        draw_cells(&shading, ui);
    } else {
        draw_shaped_cells(&shading, ui);
    }
    const size_t cells = (size_t)(view->last.x - view->first.x + 1) * (size_t)(view->last.y - view->first.y + 1);
    sheet->has_notes = view->cell >= DETAIL_CELL && GROW(sheet->notes, sheet->note_capacity, cells);
    if (sheet->has_notes) {
        draw_details(&shading, ui);
    }
    if (view->cell > GRID_LINE_CELL && map_is_square(view)) {
        draw_grid_lines(view, ui);
    }
}
