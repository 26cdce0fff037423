#include "support/suite.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    Suite *suite = suite_create(argc > 0 ? argv[0] : "frontier");
    TCase *tests = tcase_create("all");
    add_tests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int ran = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return ran > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
