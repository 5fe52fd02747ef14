#include "base/numbers.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/words.h"
#include "support/suite.h"

static const struct {
    const char *typed;
    const char *shown;
} strings[] = {
    {"caf\xc3\xa9 \xe2\x82\xac", "caf\xc3\xa9 \xe2\x82\xac"},
    {"a\033[2Jb\t\x7f", "a?[2Jb??"},
    {"C1 \xc2\x9b and bare \x9b", "C1 ?? and bare ?"},
    {"overlong \xc0\x9b \xe0\x80\x9b", "overlong ?? ???"},
    {"cut \xe2\x82", "cut ??"},
};

START_TEST(control_codes_never_reach_a_terminal)
{
    char buffer[64];
    text_make_printable(text_copy(buffer, sizeof buffer, strings[_i].typed));
    ck_assert_str_eq(buffer, strings[_i].shown);
}
END_TEST

START_TEST(numbers_are_whole_and_in_range)
{
    int value = 0;
    uint64_t seed = 0;
    ck_assert(word_to_int("012", "n", 1, 12, &value, NULL));
    ck_assert_int_eq(value, 12);
    ck_assert(!word_to_int("13", "n", 1, 12, &value, NULL));
    ck_assert(!word_to_int("", "n", 0, 12, &value, NULL));
    ck_assert(!word_to_int("4294967297", "n", 1, 12, &value, NULL));
    ck_assert(word_to_u64("18446744073709551615", "seed", &seed, NULL));
    ck_assert(seed == UINT64_MAX);
    ck_assert(!word_to_u64("18446744073709551616", "seed", &seed, NULL));
    ck_assert(!word_to_u64("-1", "seed", &seed, NULL));
}
END_TEST

START_TEST(square_roots_round_down)
{
    for (int value = 0; value < 300; value++) {
        const int root = square_root(value);
        ck_assert(root * root <= value && (root + 1) * (root + 1) > value);
    }
}
END_TEST

START_TEST(so_do_those_of_large_squares)
{
    for (long long root = 2; root <= INT_MAX; root = 3 * root / 2) {
        ck_assert_int_eq(square_root(root * root), root);
        ck_assert_int_eq(square_root(root * root - 1), root - 1);
    }
}
END_TEST

START_TEST(a_number_is_appended_as_printf_would)
{
    static const int numbers[] = {0, 9, 10, -1, -10, 99, 100, 12345, INT_MAX, INT_MIN};
    struct text text = {0};
    struct text expected = {0};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        text_append_number(&text, ',', numbers[i]);
        text_append(&expected, ",%d", numbers[i]);
        ck_assert_str_eq(text_string(&text), text_string(&expected));
    }
    text_free(&text);
    text_free(&expected);
}
END_TEST

START_TEST(a_copy_is_cut_to_fit)
{
    char buffer[4];
    ck_assert_str_eq(text_copy(buffer, sizeof buffer, "line"), "lin");
    ck_assert_str_eq(text_copy(buffer, sizeof buffer, "go"), "go");
}
END_TEST

START_TEST(the_generator_is_splitmix64)
{
    struct rng rng = {0};
    ck_assert(rng_next(&rng) == UINT64_C(0xe220a8397b1dcdaf));
    ck_assert(rng_next(&rng) == UINT64_C(0x6e789e6aa1b965f4));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, control_codes_never_reach_a_terminal, 0, COUNT_OF(strings));
    tcase_add_test(tests, numbers_are_whole_and_in_range);
    tcase_add_test(tests, square_roots_round_down);
    tcase_add_test(tests, so_do_those_of_large_squares);
    tcase_add_test(tests, a_number_is_appended_as_printf_would);
    tcase_add_test(tests, a_copy_is_cut_to_fit);
    tcase_add_test(tests, the_generator_is_splitmix64);
}
