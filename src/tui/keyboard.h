/*
 * Turns the terminal's bytes into keys and clicks. ncurses knows only the sequences that TERM
 * lists, and hands on any other a byte at a time, as if typed; over SSH, TERM is often a guess. So
 * sequences are read here by their grammar, and one that means nothing is dropped whole.
 */
#pragma once

#include "tui/input.h"

enum {
    KEYBOARD_CAPACITY = 256,
    KEYBOARD_SEQUENCE_SIZE = 32,
    KEYBOARD_ESCAPE_WAIT = 40, /* milliseconds, for what would make Escape a sequence */
};

/* Starts as {0}. */
struct keyboard {
    struct input queue[KEYBOARD_CAPACITY];
    int count;
    char sequence[KEYBOARD_SEQUENCE_SIZE]; /* from its Escape on */
    int length;
    bool escape_given;
    long long last_byte_time;
};

/* How many bytes can be fed before inputs must be taken. */
int keyboard_room(const struct keyboard *keyboard);

/* `now` is in milliseconds, from any start. */
void keyboard_feed(struct keyboard *keyboard, unsigned char byte, long long now);

/* If an Escape may yet begin a sequence, the time to stop waiting for one; otherwise -1. */
long long keyboard_deadline(const struct keyboard *keyboard);

/* Gives such an Escape as a key, if its time has come. */
void keyboard_tick(struct keyboard *keyboard, long long now);

void keyboard_push_key(struct keyboard *keyboard, int key);
bool keyboard_take(struct keyboard *keyboard, struct input *input);
