// Colours, type styles and spacing.
#ifndef UI_THEME_H
#define UI_THEME_H

#include <stdint.h>

// 0xAARRGGBB, not premultiplied.
typedef uint32_t Color;

typedef enum Theme { THEME_DARK, THEME_LIGHT, THEME_COUNT } Theme;

// For the whole process, from the next frame on. It is dark at first.
void theme_choose(Theme theme);
Theme theme_chosen(void);

enum { HEAT_STOPS = 4, MARKED_TERRAINS = 5, TEAM_COLORS = 8 };

typedef struct ThemeColors {
    Color background, panel, well, raised, hover, line, faint, muted, soft, text, strong;
    Color accent, mark, focus, good, bad, node, on_token, halo, scrim, shadow;
    Color path, start, goal, queued, scan, move, move_edge, attack, fire, danger, lost, disputed;
    Color visible, differs, one_way, agent, tie, barrier, link, unknown, remembered;
    Color teams[TEAM_COLORS];
    Color heat[HEAT_STOPS];
    Color terrains[MARKED_TERRAINS], wall; // the standard ones, in their order
} ThemeColors;

// The chosen theme's. A static table holds a colour's address, such as &COLOR_START.
extern ThemeColors theme_colors;

#define COLOR_NONE 0x00000000U
#define COLOR_OPAQUE 0xff000000U

// Surfaces.
#define COLOR_BACKGROUND (theme_colors.background)
#define COLOR_PANEL (theme_colors.panel)
#define COLOR_WELL (theme_colors.well) // inside a field
#define COLOR_RAISED (theme_colors.raised)
#define COLOR_HOVER (theme_colors.hover)
#define COLOR_NODE (theme_colors.node)
#define COLOR_SCRIM (theme_colors.scrim)   // behind a dialog
#define COLOR_SHADOW (theme_colors.shadow) // under a tip, a notice or a menu
// Lines, never text.
#define COLOR_LINE (theme_colors.line)
#define COLOR_FAINT (theme_colors.faint)
// Text on any surface, from quiet to loud.
#define COLOR_MUTED (theme_colors.muted)
#define COLOR_SOFT (theme_colors.soft)
#define COLOR_TEXT (theme_colors.text)
#define COLOR_STRONG (theme_colors.strong)

// Each of these can be read as text on a panel, and can carry text in COLOR_ON_TOKEN.
#define COLOR_ACCENT (theme_colors.accent)
#define COLOR_MARK (theme_colors.mark) // only for what a lesson points at
#define COLOR_FOCUS (theme_colors.focus)
#define COLOR_GOOD (theme_colors.good)
#define COLOR_BAD (theme_colors.bad)
#define COLOR_PATH (theme_colors.path)
#define COLOR_START (theme_colors.start)
#define COLOR_GOAL (theme_colors.goal)
#define COLOR_QUEUED (theme_colors.queued)
#define COLOR_SCAN (theme_colors.scan)
#define COLOR_MOVE_EDGE (theme_colors.move_edge)
#define COLOR_ATTACK (theme_colors.attack)
#define COLOR_FIRE (theme_colors.fire)
#define COLOR_DANGER (theme_colors.danger)
#define COLOR_LOST (theme_colors.lost)
#define COLOR_TEAM(team) (theme_colors.teams[team])
#define COLOR_BLUE_TEAM COLOR_TEAM(0)
#define COLOR_DISPUTED (theme_colors.disputed)
#define COLOR_DIFFERS (theme_colors.differs)
#define COLOR_ONE_WAY (theme_colors.one_way)
#define COLOR_AGENT (theme_colors.agent)
#define COLOR_TIE (theme_colors.tie)
#define COLOR_BARRIER (theme_colors.barrier)
#define COLOR_LINK (theme_colors.link)
#define COLOR_ON_TOKEN (theme_colors.on_token)
#define COLOR_HALO (theme_colors.halo) // the rim that sets a token or a route off from the map

// Tints for cells.
#define COLOR_MOVE (theme_colors.move)
#define COLOR_VISIBLE (theme_colors.visible)
#define COLOR_UNKNOWN (theme_colors.unknown)       // faded, it is any shadow
#define COLOR_REMEMBERED (theme_colors.remembered) // such a shadow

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

// Cheap (0) to expensive (1). Lightness changes steadily along it, so it reads without colour vision.
static inline Color color_heat(float share) {
    const float position = (share < 0 ? 0 : share < 1 ? share : 1) * (HEAT_STOPS - 1);
    const int stop = position < HEAT_STOPS - 1 ? (int)position : HEAT_STOPS - 2;
    return color_between(theme_colors.heat[stop], theme_colors.heat[stop + 1], position - (float)stop);
}

#define READABLE_CONTRAST 4.5F

// WCAG's ratio between two opaque colours, from 1 to 21.
float color_contrast(Color a, Color b);
// wanted as it looks on an opaque colour, moved toward black or white if it takes that to be read there.
Color color_readable(Color wanted, Color below);

#endif
