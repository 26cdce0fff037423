// Every test program defines add_tests(); main() is shared.
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>

void add_tests(TCase *tests);

#endif
