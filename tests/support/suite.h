/* What every test program shares: it lists its tests, and suite.c runs them and reports in TAP. */
#pragma once

#include <check.h>
#include <string.h>

/* Defined by each test program. */
void add_tests(TCase *tests);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" is not in \"%.1500s\"", part, text)
