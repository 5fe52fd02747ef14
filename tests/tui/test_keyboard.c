#include "support/suite.h"

#include "base/rng.h"
#include "tui/keyboard.h"

enum { LONG_AFTER = 10000 };

/* Feeds the bytes `gap` milliseconds apart, and spells what comes out. */
static const char *decode(const char *bytes, int gap)
{
    static char spelled[256];
    struct keyboard keyboard = {0};
    long long now = LONG_AFTER;
    for (; *bytes != '\0'; bytes++) {
        keyboard_feed(&keyboard, *bytes, now);
        now += gap;
        keyboard_tick(&keyboard, now);
    }
    keyboard_tick(&keyboard, now + LONG_AFTER);
    struct text text = {0};
    for (struct input input; keyboard_take(&keyboard, &input);) {
        text_append(&text, "%s%s", text.length > 0 ? " " : "", keycode_name(input.key).text);
        text_append(&text, "%s", input.wheel ? ":wheel" : "");
        if (input.kind == INPUT_CLICK) {
            text_append(&text, "%s:%d,%d", input.right_button ? "right" : "left", input.x, input.y);
        }
    }
    text_format(spelled, sizeof spelled, "%s", text_string(&text));
    text_free(&text);
    return spelled;
}

static const struct {
    const char *bytes;
    const char *keys;
} cases[] = {
    {"e\r\n\t", "e Enter Enter Tab"},
    {"\b\177", "Backspace Backspace"},
    {"\033", "Esc"},
    {"\033\033", "Esc Esc"},
    {"\033e", "Esc e"},
    {"\033[A\033OB\033[Z", "Up Down BackTab"},
    {"\033Ox\033Or\033Ot\033Ov\033OM", "Up Down Left Right Enter"}, /* PuTTY's keypad */
    {"\033Oq\033Os\033Ow\033Oy", "End PageDown Home PageUp"},
    {"\033[1~\033[[A\033[24~", "Home F1 F12"},
    {"\033[1;5Dx", "x"}, /* Ctrl-Left, whose D must not open the debug view */
    {"\033O2Qx", "x"},
    {"\033[3$x", "x"},
    {"\033[?1;2cx", "x"},
    {"\033]11;rgb:ee/ee/ee\ax\033P>|term\033\\y", "x y"},
    {"\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18;19;20ex", "x"},
    {"\033[1\003", "^C"},
    {"\303\251x", "x"},
    {"\033[<0;12;5M\033[<0;12;5m", "left:11,4"},
    {"\033[<2;1;1M\033[<64;1;1M\033[<65;1;1M", "right:0,0 Up:wheel Down:wheel"},
    {"\033[M eQ\033[M#eQx", "left:68,48 x"},
    {"\033[<0;99999999999;1M\033[<0;1Mx", "x"},
};

START_TEST(bytes_become_keys)
{
    ck_assert_str_eq(decode(cases[_i].bytes, 0), cases[_i].keys);
}

START_TEST(the_tail_of_a_slow_sequence_is_never_typed)
{
    ck_assert_str_eq(decode("\033[1;5Dx", 200), "Esc x");
    ck_assert_str_eq(decode("\033Oq", 200), "Esc End");
}

START_TEST(an_abandoned_sequence_does_not_eat_a_later_key)
{
    struct keyboard keyboard = {0};
    keyboard_feed(&keyboard, KEYCODE_ESCAPE, 0);
    keyboard_feed(&keyboard, '[', 0);
    keyboard_feed(&keyboard, 'e', LONG_AFTER);
    struct input input;
    ck_assert(keyboard_take(&keyboard, &input));
    ck_assert_int_eq(input.key, 'e');
}

START_TEST(noise_never_overfills_the_queue)
{
    const char alphabet[] = "\033\033[[O<M;1~]a\a";
    struct rng rng = rng_seeded(1, 0);
    struct keyboard keyboard = {0};
    for (int round = 0; round < 200; round++) {
        for (int room = keyboard_room(&keyboard); room > 0; room--) {
            keyboard_feed(&keyboard, alphabet[rng_below(&rng, sizeof alphabet)], round);
        }
        ck_assert_int_le(keyboard.count, KEYBOARD_CAPACITY);
        ck_assert_int_lt(keyboard.length, KEYBOARD_SEQUENCE_SIZE);
        for (struct input input; rng_below(&rng, 50) > 0 && keyboard_take(&keyboard, &input);) {
            ck_assert(input.kind == INPUT_KEY || (input.x >= 0 && input.y >= 0));
        }
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bytes_become_keys, 0, COUNT_OF(cases));
    tcase_add_test(tests, the_tail_of_a_slow_sequence_is_never_typed);
    tcase_add_test(tests, an_abandoned_sequence_does_not_eat_a_later_key);
    tcase_add_test(tests, noise_never_overfills_the_queue);
}
