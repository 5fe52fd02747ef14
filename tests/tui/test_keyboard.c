#include "support/suite.h"

#include "base/numbers.h"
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
    for (struct keystroke taken; keyboard_take(&keyboard, &taken);) {
        const struct input input = taken.input;
        text_append(&text, "%s%s", text.length > 0 ? " " : "", keycode_name(input.key).text);
        text_append(&text, "%s", input.wheel ? ":wheel" : "");
        text_append(&text, "%s", taken.pasted ? ":pasted" : "");
        if (input.kind == INPUT_CLICK) {
            text_append(&text, "%s:%d,%d", input.right_button ? "right" : "left", input.x, input.y);
        }
    }
    text_copy(spelled, sizeof spelled, text_string(&text));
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
    {"\033[1;2A\033[b\033O2D", "ShiftUp ShiftDown ShiftLeft"},
    {"\033Pjk\033]j\033_j", "j k j j"}, /* Alt with the keys that also open a terminal's strings */
    {"\033[12;40Rx", "x"},
    {"\033[200~ \nQ\003y\rQ\033[20\033\033[201~x", "Q:pasted y:pasted x"},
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
    ck_assert_str_eq(decode("\033OA", 100), "Up");
    ck_assert_str_eq(decode("\033[1;5Dx", 200), "Esc x");
    ck_assert_str_eq(decode("\033Oqx", 200), "Esc x");
    ck_assert_str_eq(decode("\033[200~Q\033[201~x", 200), "Esc Q:pasted x");
}

static void feed(struct keyboard *keyboard, const char *bytes, long long now)
{
    keyboard_tick(keyboard, now);
    for (; *bytes != '\0'; bytes++) {
        keyboard_feed(keyboard, *bytes, now);
    }
}

/* However long the link stalls, and wherever, a sequence gives its own key, Escape, or nothing. */
START_TEST(a_split_sequence_gives_no_other_key)
{
    const char *const whole[] = {"\033OD", "\033[1;2H", "\033[<0;3;4m", "\033[6~", "\033[9;9R"};
    const int stalls[] = {0, 100, 200, 1000, 60000};
    for (int i = 0; i < COUNT_OF(whole) * COUNT_OF(stalls); i++) {
        const char *bytes = whole[i / COUNT_OF(stalls)];
        const int stall = stalls[i % COUNT_OF(stalls)];
        for (int cut = 1; bytes[cut] != '\0'; cut++) {
            if (cut == 2 && stall > LONG_AFTER) {
                continue; /* that is Alt and a key, and then another key */
            }
            struct keyboard keyboard = {0};
            char head[KEYBOARD_SEQUENCE_SIZE];
            feed(&keyboard, text_format(head, sizeof head, "%.*s", cut, bytes), 0);
            feed(&keyboard, bytes + cut, stall);
            keyboard_tick(&keyboard, stall + LONG_AFTER);
            ck_assert_int_le(keyboard.count, 1);
            const int key = keyboard.queue[0].input.key;
            ck_assert(key == KEYCODE_ESCAPE ||
                      strcmp(keycode_name(key).text, decode(bytes, 0)) == 0);
        }
    }
}

START_TEST(a_bracket_typed_long_after_escape_is_a_key)
{
    ck_assert_str_eq(decode("\033[x", LONG_AFTER), "Esc [ x");
}

START_TEST(alt_p_does_not_swallow_the_digits_that_move)
{
    struct keyboard keyboard = {0};
    feed(&keyboard, "\033P", 0);
    feed(&keyboard, "4", 300);
    ck_assert(keyboard.count == 1 && keyboard.queue[0].input.key == '4');
}

START_TEST(a_paste_that_never_ends_can_be_escaped)
{
    struct keyboard keyboard = {0};
    feed(&keyboard, "\033[200~", 0);
    feed(&keyboard, "\003", 1000);
    feed(&keyboard, "\033[200~", 1000);
    feed(&keyboard, "x", 60000);
    ck_assert(keyboard.count == 2 && !keyboard.queue[0].pasted && !keyboard.queue[1].pasted);
}

START_TEST(a_held_key_is_told_from_one_pressed_again)
{
    const struct {
        int time;
        enum press press;
    } strokes[] = {{0, PRESS_FIRST},  {100, PRESS_AGAIN},  {600, PRESS_AGAIN}, {630, PRESS_HELD},
                   {850, PRESS_HELD}, {1400, PRESS_AGAIN}, {5000, PRESS_FIRST}};
    struct keyboard keyboard = {0};
    for (int i = 0; i < COUNT_OF(strokes); i++) {
        feed(&keyboard, "e", strokes[i].time);
        ck_assert_int_eq(keyboard.queue[i].press, strokes[i].press);
    }
}

START_TEST(a_lost_answer_is_not_waited_for_for_ever)
{
    struct keyboard keyboard = {0};
    feed(&keyboard, "\033[1;1R", 0);
    keyboard_expect_answer(&keyboard, 0);
    feed(&keyboard, "e", 600);
    feed(&keyboard, "e", LONG_AFTER);
    ck_assert(keyboard.queue[0].input.typed_ahead && !keyboard.queue[1].input.typed_ahead);
}

START_TEST(an_abandoned_sequence_does_not_eat_a_later_key)
{
    struct keyboard keyboard = {0};
    keyboard_feed(&keyboard, KEYCODE_ESCAPE, 0);
    keyboard_feed(&keyboard, '[', 0);
    keyboard_feed(&keyboard, 'e', LONG_AFTER);
    struct keystroke taken;
    ck_assert(keyboard_take(&keyboard, &taken));
    ck_assert_int_eq(taken.input.key, 'e');
}

START_TEST(noise_never_overfills_the_queue)
{
    const char alphabet[] = "\033\033[[O<M;1~]a\aPR20";
    struct rng rng = rng_seeded(1, 0);
    struct keyboard keyboard = {0};
    for (int round = 0; round < 200; round++) {
        for (int room = keyboard_room(&keyboard); room > 0; room--) {
            keyboard_feed(&keyboard, alphabet[rng_below(&rng, sizeof alphabet)], round);
        }
        ck_assert_int_le(keyboard.count, KEYBOARD_CAPACITY);
        ck_assert_int_lt(keyboard.length, KEYBOARD_SEQUENCE_SIZE);
        for (struct keystroke taken; rng_below(&rng, 50) > 0 && keyboard_take(&keyboard, &taken);) {
            const struct input input = taken.input;
            ck_assert(input.kind == INPUT_KEY || (input.x >= 0 && input.y >= 0));
        }
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bytes_become_keys, 0, COUNT_OF(cases));
    tcase_add_test(tests, the_tail_of_a_slow_sequence_is_never_typed);
    tcase_add_test(tests, an_abandoned_sequence_does_not_eat_a_later_key);
    tcase_add_test(tests, a_split_sequence_gives_no_other_key);
    tcase_add_test(tests, a_bracket_typed_long_after_escape_is_a_key);
    tcase_add_test(tests, alt_p_does_not_swallow_the_digits_that_move);
    tcase_add_test(tests, a_paste_that_never_ends_can_be_escaped);
    tcase_add_test(tests, a_held_key_is_told_from_one_pressed_again);
    tcase_add_test(tests, a_lost_answer_is_not_waited_for_for_ever);
    tcase_add_test(tests, noise_never_overfills_the_queue);
}
