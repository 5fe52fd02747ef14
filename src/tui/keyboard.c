#include "tui/keyboard.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

/* How long the pieces of a sequence may lie apart on a slow link. */
enum { STRAGGLER_WAIT = 500 };

enum { MOUSE_LEFT = 0, MOUSE_RIGHT = 2, MOUSE_WHEEL_UP = 64, MOUSE_WHEEL_DOWN = 65 };
enum { MOUSE_MODIFIERS = 4 | 8 | 16, OLD_MOUSE_LENGTH = 6, OLD_MOUSE_OFFSET = 32 };

/* What follows Escape, in xterm, screen, rxvt, PuTTY, the Linux console and the VT100. */
static const struct {
    int key;
    const char *spellings[7];
} sequences[] = {
    {KEYCODE_UP, {"[A", "OA", "Ox"}},
    {KEYCODE_DOWN, {"[B", "OB", "Or"}},
    {KEYCODE_RIGHT, {"[C", "OC", "Ov"}},
    {KEYCODE_LEFT, {"[D", "OD", "Ot"}},
    {KEYCODE_HOME, {"[H", "OH", "[1~", "[7~", "Ow"}},
    {KEYCODE_END, {"[F", "OF", "[4~", "[8~", "Oq"}},
    {KEYCODE_PAGE_UP, {"[5~", "Oy"}},
    {KEYCODE_PAGE_DOWN, {"[6~", "Os"}},
    {KEYCODE_DELETE, {"[3~"}},
    {KEYCODE_BACK_TAB, {"[Z", "\t"}},
    {KEYCODE_ENTER, {"OM"}},
    {'5', {"[E", "OE", "[G", "Ou"}},
    {'+', {"Ok"}},
    {'-', {"Om"}},
    {'.', {"On"}},
    {KEYCODE_F1, {"OP", "[11~", "[[A"}},
    {KEYCODE_F1 + 1, {"OQ", "[12~", "[[B"}},
    {KEYCODE_F1 + 2, {"OR", "[13~", "[[C"}},
    {KEYCODE_F1 + 3, {"OS", "[14~", "[[D"}},
    {KEYCODE_F1 + 4, {"[15~", "[[E"}},
    {KEYCODE_F1 + 5, {"[17~"}},
    {KEYCODE_F1 + 6, {"[18~"}},
    {KEYCODE_F1 + 7, {"[19~"}},
    {KEYCODE_F1 + 8, {"[20~"}},
    {KEYCODE_F1 + 9, {"[21~"}},
    {KEYCODE_F1 + 10, {"[23~"}},
    {KEYCODE_F1 + 11, {"[24~"}},
};

static int key_of_sequence(const char *spelling)
{
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        for (const char *const *known = sequences[i].spellings; *known != NULL; known++) {
            if (strcmp(*known, spelling) == 0) {
                return sequences[i].key;
            }
        }
    }
    return KEYCODE_NONE;
}

static void push(struct keyboard *keyboard, struct input input)
{
    if (keyboard->count < KEYBOARD_CAPACITY) {
        keyboard->queue[keyboard->count++] = input;
    }
}

void keyboard_push_key(struct keyboard *keyboard, int key)
{
    if (key != KEYCODE_NONE) {
        push(keyboard, (struct input){.kind = INPUT_KEY, .key = key});
    }
}

static void push_byte(struct keyboard *keyboard, unsigned char byte)
{
    if (byte == '\n') {
        keyboard_push_key(keyboard, KEYCODE_ENTER);
    } else if (byte == '\b') {
        keyboard_push_key(keyboard, KEYCODE_BACKSPACE);
    } else if (byte <= KEYCODE_BACKSPACE) {
        keyboard_push_key(keyboard, byte);
    }
}

/* The terminal counts columns and rows from 1. */
static void push_press(struct keyboard *keyboard, long button, long column, long row)
{
    button &= ~MOUSE_MODIFIERS;
    if (button == MOUSE_WHEEL_UP || button == MOUSE_WHEEL_DOWN) {
        const int key = button == MOUSE_WHEEL_UP ? KEYCODE_UP : KEYCODE_DOWN;
        push(keyboard, (struct input){.kind = INPUT_KEY, .key = key, .wheel = true});
    } else if ((button == MOUSE_LEFT || button == MOUSE_RIGHT) && column > 0 && row > 0 &&
               column == (short)column && row == (short)row) {
        push(keyboard, (struct input){.kind = INPUT_CLICK,
                                      .x = (int)column - 1,
                                      .y = (int)row - 1,
                                      .right_button = button == MOUSE_RIGHT});
    }
}

/* "BUTTON;COLUMN;ROW", then 'M' for a press or 'm' for a release. */
static void push_mouse_report(struct keyboard *keyboard, const char *report)
{
    const char ends[] = ";;M";
    long numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtol(report, &end, 10);
        if (*end != ends[i]) {
            return;
        }
        report = end + 1;
    }
    push_press(keyboard, numbers[0], numbers[1], numbers[2]);
}

static void finish_sequence(struct keyboard *keyboard)
{
    const char *spelling = keyboard->sequence + 1;
    if (strncmp(spelling, "[<", 2) == 0) {
        push_mouse_report(keyboard, spelling + 2);
    } else if (strncmp(spelling, "[M", 2) == 0) {
        const unsigned char *report = (const unsigned char *)spelling + 2;
        push_press(keyboard, report[0] - OLD_MOUSE_OFFSET, report[1] - OLD_MOUSE_OFFSET,
                   report[2] - OLD_MOUSE_OFFSET);
    } else {
        keyboard_push_key(keyboard, key_of_sequence(spelling));
    }
    keyboard->length = 0;
}

/* A terminal's answer to some query: any text, up to a bell or to Escape and a backslash. */
static bool opens_string(unsigned char byte)
{
    return byte == ']' || byte == 'P' || byte == '_';
}

static bool ends_sequence(const struct keyboard *keyboard, unsigned char byte)
{
    const char *spelling = keyboard->sequence + 1;
    if (opens_string(spelling[0])) {
        return byte == '\a';
    }
    if (strncmp(spelling, "[M", 2) == 0) {
        return keyboard->length == OLD_MOUSE_LENGTH;
    }
    if (strcmp(spelling, "[") == 0 || strcmp(spelling, "O") == 0 || strcmp(spelling, "[[") == 0) {
        return false;
    }
    /* rxvt ends a shifted key with '$', against the standard. */
    return byte >= '@' || (byte == '$' && spelling[1] != '?') || byte < ' ';
}

static void extend_sequence(struct keyboard *keyboard, unsigned char byte)
{
    if (keyboard->length < KEYBOARD_SEQUENCE_SIZE - 1) {
        keyboard->sequence[keyboard->length++] = (char)byte;
        keyboard->sequence[keyboard->length] = '\0';
    }
    if (ends_sequence(keyboard, byte)) {
        finish_sequence(keyboard);
    }
}

static void give_escape(struct keyboard *keyboard)
{
    if (keyboard->length == 1 && !keyboard->escape_given) {
        keyboard_push_key(keyboard, KEYCODE_ESCAPE);
        keyboard->escape_given = true;
    }
}

static void follow_escape(struct keyboard *keyboard, unsigned char byte)
{
    const bool prompt = !keyboard->escape_given;
    if (byte == '[' || byte == 'O' || (prompt && (opens_string(byte) || byte == '\t'))) {
        extend_sequence(keyboard, byte);
    } else if (prompt && byte == '\\') {
        keyboard->length = 0;
    } else {
        give_escape(keyboard);
        keyboard->length = 0;
        push_byte(keyboard, byte);
    }
}

void keyboard_feed(struct keyboard *keyboard, unsigned char byte, long long now)
{
    if (now - keyboard->last_byte_time > STRAGGLER_WAIT || byte == KEYCODE_ESCAPE ||
        byte == KEYCODE_CONTROL('C')) {
        give_escape(keyboard);
        keyboard->length = 0;
    }
    keyboard->last_byte_time = now;

    if (byte == KEYCODE_ESCAPE) {
        keyboard->sequence[0] = KEYCODE_ESCAPE;
        keyboard->length = 1;
        keyboard->escape_given = false;
    } else if (keyboard->length == 0) {
        push_byte(keyboard, byte);
    } else if (keyboard->length == 1) {
        follow_escape(keyboard, byte);
    } else {
        extend_sequence(keyboard, byte);
    }
}

int keyboard_room(const struct keyboard *keyboard)
{
    /* One place is kept for an Escape that has been fed but not given. */
    return max_int(0, KEYBOARD_CAPACITY - 1 - keyboard->count);
}

long long keyboard_deadline(const struct keyboard *keyboard)
{
    const bool waiting = keyboard->length == 1 && !keyboard->escape_given;
    return waiting ? keyboard->last_byte_time + KEYBOARD_ESCAPE_WAIT : -1;
}

void keyboard_tick(struct keyboard *keyboard, long long now)
{
    if (now >= keyboard_deadline(keyboard)) {
        give_escape(keyboard);
    }
}

bool keyboard_take(struct keyboard *keyboard, struct input *input)
{
    if (keyboard->count == 0) {
        return false;
    }
    *input = keyboard->queue[0];
    keyboard->count--;
    memmove(keyboard->queue, keyboard->queue + 1, keyboard->count * sizeof *input);
    return true;
}
