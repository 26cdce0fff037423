#include "ui/theme.h"

#include <math.h>

// Each role, in the dark theme and in the light one.
#define ROLES(X)                             \
    X(background, 0xff12151cU, 0xfff3f1ecU)  \
    X(panel, 0xff1b1f2aU, 0xffffffffU)       \
    X(well, 0xff0e1016U, 0xffe9e7e0U)        \
    X(raised, 0xff2a3040U, 0xffe7e4ddU)      \
    X(hover, 0xff373e52U, 0xffd8d4caU)       \
    X(line, 0xff424b62U, 0xffc4c0b6U)        \
    X(faint, 0xff5f687eU, 0xff9b9990U)       \
    X(muted, 0xffa6aec0U, 0xff535864U)       \
    X(soft, 0xffc0c7d6U, 0xff3d424eU)        \
    X(text, 0xffe6e9f2U, 0xff1d212bU)        \
    X(strong, 0xffffffffU, 0xff0b0d12U)      \
    X(accent, 0xfff5c662U, 0xff3f48b0U)      \
    X(mark, 0xffff8fe0U, 0xffb01888U)        \
    X(focus, 0xff6cb0ffU, 0xff155fc0U)       \
    X(good, 0xff4fdba0U, 0xff0b6b45U)        \
    X(bad, 0xffff8a80U, 0xffb3261eU)         \
    X(node, 0xff323c5aU, 0xffdde2f0U)        \
    X(on_token, 0xff0b0d12U, 0xffffffffU)    \
    X(halo, 0xff12151cU, 0xffffffffU)        \
    X(scrim, 0xb406070aU, 0x80302e2aU)       \
    X(shadow, 0x50000000U, 0x24000000U)      \
    X(path, 0xff4fdba0U, 0xff0b6b45U)        \
    X(start, 0xff4fdba0U, 0xff0b6b45U)       \
    X(goal, 0xffff8a80U, 0xffb3261eU)        \
    X(queued, 0xfff5c662U, 0xff964600U)      \
    X(scan, 0xff6cb0ffU, 0xff155fc0U)        \
    X(move, 0xff4a90f0U, 0xff5b9ff0U)        \
    X(move_edge, 0xff9cc8ffU, 0xff155fc0U)   \
    X(attack, 0xffff7a70U, 0xffc22e24U)      \
    X(fire, 0xffffd0ccU, 0xff7d1a14U)        \
    X(danger, 0xffd59bffU, 0xff7a35b0U)      \
    X(lost, 0xffffa64dU, 0xffa84a00U)        \
    X(teams[0], 0xff62a8ffU, 0xff155fc0U)    \
    X(teams[1], 0xffff7a70U, 0xffc22e24U)    \
    X(teams[2], 0xff6fdc7cU, 0xff1c7226U)    \
    X(teams[3], 0xffffb13dU, 0xffa35400U)    \
    X(teams[4], 0xffc79bffU, 0xff7340b8U)    \
    X(teams[5], 0xff55e0e6U, 0xff006e78U)    \
    X(teams[6], 0xffff9ad5U, 0xffb5207fU)    \
    X(teams[7], 0xffc9ced9U, 0xff565b66U)    \
    X(disputed, 0xffe0c56eU, 0xff836400U)    \
    X(visible, 0xffffe2a0U, 0xffffd24dU)     \
    X(differs, 0xffc79bffU, 0xff7340b8U)     \
    X(one_way, 0xff5fe0d0U, 0xff00696bU)     \
    X(agent, 0xffffe9b8U, 0xff3a2c5eU)       \
    X(tie, 0xff7fe3ffU, 0xff00667fU)         \
    X(barrier, 0xfff2e2c4U, 0xff4a2c10U)     \
    X(link, 0xff7fe3ffU, 0xff00667fU)        \
    X(unknown, 0xff0c0e13U, 0xff8a90a2U)     \
    X(remembered, 0x8c0c0e13U, 0x808a90a2U)  \
    X(heat[0], 0xff4a4870U, 0xfffbe0a0U)     \
    X(heat[1], 0xff5f507fU, 0xfff6c69cU)     \
    X(heat[2], 0xff78588aU, 0xffeaa9a6U)     \
    X(heat[3], 0xff936290U, 0xffd094bcU)     \
    X(terrains[0], 0xff363d42U, 0xffeae9e1U) \
    X(terrains[1], 0xff2a5c41U, 0xffaed3a0U) \
    X(terrains[2], 0xff5f5650U, 0xffb4afaaU) \
    X(terrains[3], 0xff684d30U, 0xffc4a074U) \
    X(terrains[4], 0xff24527fU, 0xff82cde0U) \
    X(wall, 0xff8a8f9cU, 0xff5c5750U)

#define IN_THE_DARK(role, dark, light) .role = (dark),
#define IN_THE_LIGHT(role, dark, light) .role = (light),

ThemeColors theme_colors = {ROLES(IN_THE_DARK)};
static Theme chosen = THEME_DARK;

void theme_choose(Theme theme) {
    static const ThemeColors themes[] = {[THEME_DARK] = {ROLES(IN_THE_DARK)}, [THEME_LIGHT] = {ROLES(IN_THE_LIGHT)}};
    chosen = theme;
    theme_colors = themes[theme];
}

Theme theme_chosen(void) {
    return chosen;
}

static float luminance(Color color) {
    static float linear[256];
    if (linear[255] == 0) {
        for (int i = 0; i < 256; i++) {
            const float value = (float)i / 255;
            linear[i] = value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
        }
    }
    return 0.2126F * linear[color >> 16 & 0xff] + 0.7152F * linear[color >> 8 & 0xff] + 0.0722F * linear[color & 0xff];
}

float color_contrast(Color a, Color b) {
    const float ratio = (luminance(a) + 0.05F) / (luminance(b) + 0.05F);
    return ratio < 1 ? 1 / ratio : ratio;
}

Color color_readable(Color wanted, Color below) {
    const Color white = 0xffffffffU;
    const Color from = color_over(below, wanted);
    const Color to = color_contrast(white, below) > color_contrast(COLOR_OPAQUE, below) ? white : COLOR_OPAQUE;
    for (uint32_t weight = 0; weight < 256; weight += 32) {
        const Color color = color_blend(from, to, weight);
        if (color_contrast(color, below) >= READABLE_CONTRAST + 0.1F) {
            return color;
        }
    }
    return to;
}
