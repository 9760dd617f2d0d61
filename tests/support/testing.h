/* cmocka, with the headers that it needs first and a few more assertions. */
#pragma once

/* clang-format off */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
/* clang-format on */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/basics.h"

#define TEST(name) static void name(__attribute__((unused)) void **state)

#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);                           \
    }

#define CASE cmocka_unit_test

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, wanted, slack)                                                          \
    assert_between(value, (wanted) - (slack), (wanted) + (slack))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_between(double value, double low, double high, const char *what,
                                 const char *file, int line)
{
    if (value >= low && value <= high)
        return;
    print_error("%s is %g, not from %g to %g\n", what, value, low, high);
    _fail(file, line);
}

static inline void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%.600s\"\n", part, text);
    _fail(file, line);
}
