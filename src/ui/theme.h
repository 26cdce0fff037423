// Colours, type styles and spacing.
#ifndef UI_THEME_H
#define UI_THEME_H

#include <stdint.h>

// 0xAARRGGBB, not premultiplied.
typedef uint32_t Color;

#define COLOR_NONE 0x00000000U
#define COLOR_BACKGROUND 0xff0f1218U
#define COLOR_PANEL 0xff181c26U
#define COLOR_RAISED 0xff2a3044U
#define COLOR_HOVER 0xff38405aU
#define COLOR_LINE 0xff424b66U
#define COLOR_TEXT 0xffe4e8f2U
#define COLOR_SOFT 0xffb4bccdU
#define COLOR_MUTED 0xff8c95abU
#define COLOR_FAINT 0xff59627aU
#define COLOR_ACCENT 0xffffc857U
#define COLOR_GREEN 0xff3ddc97U
#define COLOR_RED 0xffff6b61U
#define COLOR_BLUE 0xff4c9fffU
#define COLOR_WHITE 0xffffffffU
#define COLOR_INK 0xff0b0d12U

#define GAP 10.0F
#define PADDING 14.0F
#define ROW_HEIGHT 22.0F
#define CONTROL_HEIGHT 28.0F
#define SLIDER_HEIGHT 40.0F
#define PANEL_TITLE_HEIGHT 26.0F

typedef enum Face { FACE_REGULAR, FACE_BOLD, FACE_MONO, FACE_COUNT } Face;
typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct Style {
    Face face;
    float size;
    Color color;
    Align align;
} Style;

#define STYLE_TITLE ((Style){FACE_BOLD, 20, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_HEADING ((Style){FACE_BOLD, 14, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_BODY ((Style){FACE_REGULAR, 14, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_VALUE ((Style){FACE_REGULAR, 13, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_LABEL ((Style){FACE_REGULAR, 13, COLOR_MUTED, ALIGN_LEFT})
#define STYLE_SMALL ((Style){FACE_REGULAR, 12, COLOR_MUTED, ALIGN_LEFT})
#define STYLE_CODE ((Style){FACE_MONO, 12, COLOR_SOFT, ALIGN_LEFT})

static inline Style colored(Style style, Color color) {
    style.color = color;
    return style;
}

static inline Style aligned(Style style, Align align) {
    style.align = align;
    return style;
}

// The colour with its opacity multiplied by share.
static inline Color faded(Color color, float share) {
    return (color & 0xffffffU) | (Color)((float)(color >> 24) * share + 0.5F) << 24;
}

// top over an opaque colour, with a weight from 0 to 256. Red and blue share one multiplication.
static inline Color color_blend(Color below, Color top, uint32_t weight) {
    const uint32_t red_blue = (below & 0xff00ffU) * (256 - weight) + (top & 0xff00ffU) * weight;
    const uint32_t green = (below & 0xff00U) * (256 - weight) + (top & 0xff00U) * weight;
    return 0xff000000U | (((red_blue & 0xff00ff00U) | (green & 0xff0000U)) >> 8);
}

static inline uint32_t color_weight(Color color) {
    return (color >> 24) + (color >> 31);
}

static inline Color color_over(Color below, Color top) {
    return color_blend(below, top, color_weight(top));
}

static inline Color color_between(Color from, Color to, float share) {
    return color_blend(from, to, (uint32_t)(share * 256));
}

// Cheap (0) to dear (1). Lightness rises along it, so it reads without colour vision.
static inline Color color_heat(float share) {
    static const Color stops[] = {0xff1c625eU, 0xff4a5f7eU, 0xff745896U, 0xffa0569cU, 0xffc8668aU, 0xffc8668aU};
    const float position = (share < 0 ? 0 : share) * 4;
    const int stop = position < 4 ? (int)position : 4;
    return color_between(stops[stop], stops[stop + 1], position < 4 ? position - (float)stop : 0);
}

#endif
