#include "tui/input.h"

#include <errno.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "match/clock.h"
#include "tui/draw.h"
#include "tui/signals.h"
#include "tui/terminal_internal.h"

enum { NEVER = -1 };
enum { KEYCODE_INTERRUPT = KEYCODE_CONTROL('C'), KEYCODE_SUSPEND = KEYCODE_CONTROL('Z') };

static long long time_now(void)
{
    return (long long)clock_milliseconds();
}

static long long earlier(long long a, long long b)
{
    return b == NEVER || (a != NEVER && a < b) ? a : b;
}

/* For when poll() has spoken. Nothing to read then means that the terminal is gone. */
static void read_bytes(struct terminal *terminal)
{
    unsigned char bytes[KEYBOARD_CAPACITY];
    const int room = keyboard_room(&terminal->keyboard);
    if (room == 0) {
        return;
    }
    const ssize_t count = read(STDIN_FILENO, bytes, room);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
        terminal->quitting = true;
    }
    const long long now = time_now();
    for (ssize_t i = 0; i < count; i++) {
        keyboard_feed(&terminal->keyboard, bytes[i], now);
    }
}

/* Takes in what has come so far, without waiting. */
static void gather(struct terminal *terminal)
{
    struct pollfd keys = {STDIN_FILENO, POLLIN, 0};
    if (poll(&keys, 1, 0) > 0) {
        read_bytes(terminal);
    }
    keyboard_tick(&terminal->keyboard, time_now());
    if (signals_take_interrupt()) {
        keyboard_push_key(&terminal->keyboard, KEYCODE_INTERRUPT);
    }
}

void input_mark_typed_ahead(struct terminal *terminal)
{
    gather(terminal);
    for (int i = 0; i < terminal->keyboard.count; i++) {
        terminal->keyboard.queue[i].typed_ahead = true;
    }
}

bool input_pending(struct terminal *terminal)
{
    gather(terminal);
    return terminal->keyboard.count > 0 || terminal_quitting(terminal) || terminal_resized();
}

/* Sleeps until input is pending, the deadline passes or the descriptor can be read. */
static enum input_kind await(struct terminal *terminal, long long deadline, int descriptor)
{
    sigset_t unblocked;
    signals_block(&unblocked);
    enum input_kind kind = INPUT_KEY;
    while (kind == INPUT_KEY && !input_pending(terminal)) {
        const long long until = earlier(deadline, keyboard_deadline(&terminal->keyboard));
        const long long left = until > time_now() ? until - time_now() : 0;
        const struct timespec timeout = {left / MILLISECONDS_PER_SECOND,
                                         left % MILLISECONDS_PER_SECOND *
                                             NANOSECONDS_PER_MILLISECOND};
        struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {descriptor, POLLIN, 0}};
        ppoll(watched, COUNT_OF(watched), until == NEVER ? NULL : &timeout, &unblocked);
        if (watched[1].revents != 0) {
            kind = INPUT_WAKE;
        } else if (deadline != NEVER && time_now() >= deadline) {
            kind = INPUT_TIMEOUT;
        }
    }
    sigprocmask(SIG_SETMASK, &unblocked, NULL);
    return kind;
}

static struct input next_input(struct terminal *terminal, long long deadline, int descriptor)
{
    struct input input = {.kind = await(terminal, deadline, descriptor)};
    if (terminal_quitting(terminal)) {
        input.kind = INPUT_QUIT;
    } else if (terminal_resized()) {
        terminal_refit();
        input.kind = INPUT_REDRAW;
    } else if (input.kind == INPUT_KEY && !keyboard_take(&terminal->keyboard, &input)) {
        input.kind = INPUT_REDRAW;
    }
    return input;
}

static bool window_too_small(const struct terminal *terminal)
{
    const struct area window = terminal_area(terminal);
    return window.width < TERMINAL_LEAST_WIDTH || window.height < TERMINAL_LEAST_HEIGHT;
}

static void show_size_notice(struct terminal *terminal)
{
    const struct area window = draw_begin(terminal);
    char notice[128];
    text_format(notice, sizeof notice, "The window is %dx%d.\nPlease make it %dx%d or more.",
                window.width, window.height, TERMINAL_LEAST_WIDTH, TERMINAL_LEAST_HEIGHT);
    const int width = min_int(window.width, 30);
    draw_wrapped(terminal, area_centred(window, width, draw_wrapped_height(notice, width)), 0,
                 style_ink(INK_WARNING), notice);
    draw_show(terminal);
}

/* Over the frame as it stands: whichever screen is waiting redraws itself afterwards. */
static void ask_to_quit(struct terminal *terminal)
{
    const char question[] = "Quit Throughline? (y/n)";
    const char comfort[] = "A saved game keeps every move.";
    struct input input = {.kind = INPUT_REDRAW};
    while (input.kind == INPUT_REDRAW) {
        const struct area box = area_centred(terminal_area(terminal), sizeof comfort + 5, 4);
        const struct area inside = draw_box(terminal, box, NULL);
        draw_centred(terminal, inside, 0, style_bold(INK_TEXT), question);
        draw_centred(terminal, inside, 1, style_ink(INK_FAINT), comfort);
        terminal->frame.cursor_shown = false;
        draw_show(terminal);
        input = next_input(terminal, NEVER, INPUT_NO_DESCRIPTOR);
        draw_begin(terminal);
    }
    if (input.key == 'y' || input.key == 'Y' || input.key == KEYCODE_INTERRUPT) {
        terminal->quitting = true;
    }
}

/* Acts on the keys that mean the same everywhere. False for any other. */
static bool serve_key(struct terminal *terminal, struct input input)
{
    if (input.key == KEYCODE_INTERRUPT) {
        ask_to_quit(terminal);
    } else if (input.key == KEYCODE_SUSPEND) {
        if (!terminal->settings.hosted) {
            kill(0, SIGTSTP); /* ncurses's handler gives the terminal back, and takes it again */
        }
    } else if (input.action == ACTION_REDRAW) {
        terminal_refit();
    } else {
        return false;
    }
    return true;
}

struct input input_wait(struct terminal *terminal, enum key_context context, int milliseconds,
                        int descriptor)
{
    if (terminal_quitting(terminal)) {
        return (struct input){.kind = INPUT_QUIT};
    }
    const bool too_small = window_too_small(terminal);
    struct input input;
    if (too_small) {
        show_size_notice(terminal);
        input = next_input(terminal, NEVER, INPUT_NO_DESCRIPTOR);
    } else {
        draw_show(terminal);
        input =
            next_input(terminal, milliseconds < 0 ? NEVER : time_now() + milliseconds, descriptor);
    }
    input.action = keymap_action(terminal_keymap(terminal), context, input.key);
    if (input.wheel) {
        input.action = input.key == KEYCODE_UP ? ACTION_UP : ACTION_DOWN;
    }
    if (serve_key(terminal, input) || too_small) {
        return (struct input){.kind = terminal_quitting(terminal) ? INPUT_QUIT : INPUT_REDRAW};
    }
    return input;
}

struct input input_read(struct terminal *terminal, enum key_context context)
{
    return input_wait(terminal, context, INPUT_FOREVER, INPUT_NO_DESCRIPTOR);
}

bool input_pause(struct terminal *terminal, int milliseconds)
{
    if (!terminal->settings.animation || window_too_small(terminal) || input_pending(terminal)) {
        return false;
    }
    draw_show(terminal);
    return await(terminal, time_now() + milliseconds, INPUT_NO_DESCRIPTOR) == INPUT_TIMEOUT;
}

void input_discard(struct terminal *terminal)
{
    bool interrupted = false;
    struct input input;
    gather(terminal);
    while (keyboard_take(&terminal->keyboard, &input)) {
        interrupted = interrupted || input.key == KEYCODE_INTERRUPT;
        if (terminal->keyboard.count == 0) {
            gather(terminal);
        }
    }
    if (interrupted) {
        keyboard_push_key(&terminal->keyboard, KEYCODE_INTERRUPT);
    }
}
