// What theme.h promises of its colours.
#include "support/suite.h"
#include "views/glyphs.h"

#define BLACK 0xff000000U
#define WHITE 0xffffffffU

START_TEST(contrast_has_its_published_values) {
    ck_assert_float_eq_tol(color_contrast(BLACK, WHITE), 21, 0.01F);
    ck_assert_float_eq_tol(color_contrast(WHITE, 0xff767676U), 4.54F, 0.01F);
    ck_assert_float_eq_tol(color_contrast(0xff0000ffU, WHITE), 8.59F, 0.01F);
}
END_TEST

START_TEST(any_colour_can_be_made_readable_on_any_other) {
    for (uint32_t i = 0; i < 20000; i++) {
        const Color below = i * 2654435761U | COLOR_OPAQUE;
        const Color wanted = i * 40503U * 2246822519U;
        if (color_contrast(color_readable(wanted, below), below) < READABLE_CONTRAST) {
            ck_abort_msg("%08x on %08x", wanted, below);
        }
    }
    ck_assert_uint_eq(color_readable(COLOR_ACCENT, COLOR_PANEL), COLOR_ACCENT);
}
END_TEST

static void assert_readable(const Color *inks, int ink_count, const Color *grounds, int ground_count) {
    for (int i = 0; i < ink_count * ground_count; i++) {
        const Color ink = inks[i % ink_count];
        const Color ground = grounds[i / ink_count];
        ck_assert_msg(color_contrast(ink, ground) >= READABLE_CONTRAST, "%08x on %08x", ink, ground);
    }
}

START_TEST(every_role_can_be_read) {
    theme_choose((Theme)_i);
    const Color texts[] = {COLOR_MUTED, COLOR_SOFT, COLOR_TEXT, COLOR_STRONG};
    const Color surfaces[] = {COLOR_BACKGROUND, COLOR_PANEL, COLOR_WELL, COLOR_RAISED, COLOR_HOVER, COLOR_NODE};
    const Color roles[] = {COLOR_ACCENT,  COLOR_FOCUS,   COLOR_GOOD, COLOR_BAD,   COLOR_PATH,      COLOR_START,
                           COLOR_GOAL,    COLOR_QUEUED,  COLOR_SCAN, COLOR_FIRE,  COLOR_MOVE_EDGE, COLOR_ATTACK,
                           COLOR_DANGER,  COLOR_LOST,    COLOR_TIE,  COLOR_AGENT, COLOR_DISPUTED,  COLOR_DIFFERS,
                           COLOR_ONE_WAY, COLOR_BARRIER, COLOR_LINK};
    assert_readable(texts, COUNT_OF(texts), surfaces, COUNT_OF(surfaces));
    assert_readable(roles, COUNT_OF(roles), (const Color[]){COLOR_BACKGROUND, COLOR_PANEL, COLOR_ON_TOKEN}, 3);
    assert_readable(theme_colors.teams, TEAM_COLORS, (const Color[]){COLOR_BACKGROUND, COLOR_PANEL, COLOR_ON_TOKEN}, 3);
}
END_TEST

START_TEST(the_ramp_leaves_the_ground_steadily_in_lightness) {
    theme_choose((Theme)_i);
    const Color ground = terrain_color(&fr_standard_terrains()[FR_GROUND]);
    float contrast = 1;
    for (int i = 0; i <= 10; i++) {
        const float next = color_contrast(color_heat((float)i / 10), ground);
        ck_assert_float_gt(next, contrast);
        contrast = next;
    }
    ck_assert_float_gt(color_contrast(color_heat(0), color_heat(1)), 1.7F);
}
END_TEST

START_TEST(walls_stand_out_from_the_ground_and_the_page) {
    theme_choose((Theme)_i);
    const Color wall = terrain_color(&fr_standard_terrains()[FR_WALL]);
    ck_assert_float_gt(color_contrast(wall, terrain_color(&fr_standard_terrains()[FR_GROUND])), 2.5F);
    ck_assert_float_gt(color_contrast(wall, COLOR_BACKGROUND), 3);
}
END_TEST

START_TEST(a_dark_terrain_from_a_file_turns_pale_on_the_light_page) {
    const fr_terrain_def swamp = {"swamp", "s", 0x20402a, 4 * FR_COST_ONE, false};
    theme_choose(THEME_LIGHT);
    const Color color = terrain_color(&swamp);
    ck_assert_float_gt(color_contrast(COLOR_TEXT, color), 7);
    ck_assert_uint_gt(color >> 8 & 0xff, (color >> 16 & 0xff) + 30);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, contrast_has_its_published_values);
    tcase_add_test(tests, any_colour_can_be_made_readable_on_any_other);
    tcase_add_loop_test(tests, every_role_can_be_read, 0, THEME_COUNT);
    tcase_add_loop_test(tests, the_ramp_leaves_the_ground_steadily_in_lightness, 0, THEME_COUNT);
    tcase_add_loop_test(tests, walls_stand_out_from_the_ground_and_the_page, 0, THEME_COUNT);
    tcase_add_test(tests, a_dark_terrain_from_a_file_turns_pale_on_the_light_page);
}
