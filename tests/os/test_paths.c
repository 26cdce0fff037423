#include "os/file.h"
#include "os/folder.h"
#include "os/native.h"
#include "support/scratch.h"

#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static const struct {
    const char *path, *folder, *name, *extension;
} parts[] = {
    {"/a/b.c/d.tar.gz", "/a/b.c", "d.tar.gz", ".gz"},
    {"/a.b/c", "/a.b", "c", ""},
    {"/a", "/", "a", ""},
    {"/", "/", "", ""},
    {"地図.txt", ".", "地図.txt", ".txt"},
    {"", ".", "", ""},
#ifdef _WIN32
    {"C:\\a.b\\año", "C:/a.b", "año", ""},
    {"C:\\a.txt", "C:/", "a.txt", ".txt"},
    {"c:a.txt", "c:", "a.txt", ".txt"},
    {"\\\\server\\share\\a.txt", "//server/share/", "a.txt", ".txt"},
#else
    {"C:\\a.txt", ".", "C:\\a.txt", ".txt"},
#endif
};

START_TEST(a_path_comes_apart) {
    char folder[FR_PATH_SIZE];
    fr_path_folder(folder, parts[_i].path);
    ck_assert_str_eq(folder, parts[_i].folder);
    ck_assert_str_eq(fr_path_name(parts[_i].path), parts[_i].name);
    ck_assert_str_eq(fr_path_extension(parts[_i].path), parts[_i].extension);
}
END_TEST

static const char *const joins[][3] = {
    {"/a", "b", "/a/b"},
    {"/a/", "b/c", "/a/b/c"},
    {"/a", "/b", "/b"},
    {"", "b", "b"},
    {"/a", "~b", "/a/~b"},
#ifdef _WIN32
    {"C:\\a\\", "b\\c", "C:/a/b/c"},
    {"C:/a", "D:\\b", "D:/b"},
    {"/", "D:", "D:/"},
    {"C:/a", "\\\\server\\share\\b", "//server/share/b"},
#endif
};

START_TEST(a_name_joins_a_folder) {
    char path[FR_PATH_SIZE];
    ck_assert(fr_path_join(path, joins[_i][0], joins[_i][1]));
    ck_assert_str_eq(path, joins[_i][2]);
}
END_TEST

START_TEST(a_tilde_is_the_home_folder) {
    char expected[FR_PATH_SIZE];
    char path[FR_PATH_SIZE];
    const bool has_home = fr_home_folder(expected);
    ck_assert(fr_path_join(expected, has_home ? expected : "/a/~", "b") && fr_path_join(path, "/a", "~/b"));
    ck_assert_str_eq(path, expected);
}
END_TEST

// A file, a reference in it, where that leads, and the reference that would be written.
static const char *const references[][4] = {
    {"/a/m", "n", "/a/n", "n"},
    {"/a/b/m", "../c/./n", "/a/c/n", "../c/n"},
    {"/ab/m", "/abc//n", "/abc/n", "../abc/n"},
    {"/a/m", "../../../n", "/n", "../n"},
#ifdef _WIN32
    {"C:/a/b/m", "..\\c\\n", "C:/a/c/n", "../c/n"},
    {"C:/a/m", "../../../n", "C:/n", "../n"},
    {"C:/a/m", "D:\\a\\n", "D:/a/n", "D:/a/n"},
    {"//server/share/m", "../n", "//server/share/n", "n"},
    {"//server/share/m", "//server/other/n", "//server/other/n", "//server/other/n"},
#endif
};

START_TEST(a_reference_leads_there_and_back) {
    char path[FR_PATH_SIZE];
    ck_assert(fr_path_beside(path, references[_i][0], references[_i][1], NULL));
    ck_assert_str_eq(path, references[_i][2]);
    fr_path_between(path, references[_i][0], path);
    ck_assert_str_eq(path, references[_i][3]);
}
END_TEST

START_TEST(what_does_not_fit_is_refused_and_never_cut) {
    char name[FR_PATH_SIZE] = "";
    char path[FR_PATH_SIZE];
    fr_error error;
    memset(name, 'n', sizeof name - 4);
    ck_assert(fr_path_join(path, "/a", name) && !fr_path_join(path, "/ab", name));
    ck_assert(!fr_path_beside(path, "/ab/m", name, &error) && strstr(error.text, "too long"));
    ck_assert(!fr_path_absolute(path, name, &error) && strstr(error.text, "too long"));
    name[0] = '/';
    fr_path_between(path, "/a/b/c/m", name);
    ck_assert(strcmp(path, name) == 0);
}
END_TEST

START_TEST(a_path_becomes_absolute) {
    char expected[FR_PATH_SIZE];
    char path[FR_PATH_SIZE];
    fr_error error;
    ck_assert(fr_path_join(expected, make_folder("año"), "地図.txt") && fr_path_is_absolute(expected));
    ck_assert(fr_path_absolute(path, "año/../año/地図.txt", NULL));
    ck_assert_str_eq(path, expected);
    ck_assert(fr_real_path(expected, ".") && fr_path_target(path, "año/..", NULL));
    ck_assert_str_eq(path, expected);
    ck_assert(!fr_path_target(path, "missing/m.txt", &error));
    ck_assert_str_eq(error.text, "No such file or directory");
}
END_TEST

START_TEST(going_up_ends_at_the_top) {
    char folder[FR_PATH_SIZE];
    ck_assert(fr_real_path(folder, "."));
    for (size_t steps = strlen(folder); steps > 0 && strcmp(folder, "/") != 0; steps--) {
        ck_assert(fr_path_join(folder, folder, "..") && fr_is_folder(folder) && fr_path_target(folder, folder, NULL));
    }
    ck_assert_str_eq(folder, "/");
    ck_assert_int_gt(count_files("/*"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, a_path_comes_apart, 0, COUNT(parts));
    tcase_add_loop_test(tests, a_name_joins_a_folder, 0, COUNT(joins));
    tcase_add_test(tests, a_tilde_is_the_home_folder);
    tcase_add_loop_test(tests, a_reference_leads_there_and_back, 0, COUNT(references));
    tcase_add_test(tests, what_does_not_fit_is_refused_and_never_cut);
    tcase_add_test(tests, a_path_becomes_absolute);
    tcase_add_test(tests, going_up_ends_at_the_top);
}
