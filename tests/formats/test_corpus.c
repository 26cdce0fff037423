// Replays the fuzzers' corpus, whole and cut off at many places.
#include "formats/maps.h"
#include "fuzz/targets/targets.h"

#include <glob.h>
#include <stdio.h>

static const struct {
    const char *pattern;
    FuzzTarget *run;
    bool reads_files;
} targets[] = {{CORPUS "text/*", fuzz_text, true},         {CORPUS "moving_ai/*", fuzz_moving_ai, true},
               {CORPUS "csv/*", fuzz_csv, true},           {CORPUS "tmx/*", fuzz_tmx, true},
               {CORPUS "tmj/*", fuzz_tmj, true},           {CORPUS "ldtk/*", fuzz_ldtk, true},
               {CORPUS "frontier/*", fuzz_frontier, true}, {CORPUS "scenario/*", fuzz_scenario, true},
               {CORPUS "edits/*", fuzz_edits, false},      {CORPUS "calls/*", fuzz_calls, false}};

START_TEST(every_input_keeps_the_promises) {
    glob_t found;
    ck_assert_int_eq(glob(targets[_i].pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        uint8_t data[8192];
        FILE *file = fopen(found.gl_pathv[i], "rb");
        ck_assert(file);
        const size_t size = fread(data, 1, sizeof data, file);
        ck_assert(feof(file) && fclose(file) == 0);
        const int opened = fuzz_opened;
        targets[_i].run(data, size);
        ck_assert_msg(!targets[_i].reads_files || fuzz_opened > opened, "%s was refused", found.gl_pathv[i]);
        for (size_t cut = 0; targets[_i].reads_files && cut < size; cut += 1 + size / 100) {
            targets[_i].run(data, cut);
        }
    }
    globfree(&found);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_input_keeps_the_promises, 0, COUNT(targets));
}
