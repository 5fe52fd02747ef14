#include "tui/terminal_internal.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/system.h"
#include "base/text.h"
#include "tui/signals.h"

/* A client may claim any size, and each cell costs the server memory. */
enum { MOST_WIDTH = 512, MOST_HEIGHT = 160, USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };

enum description { DESCRIPTION_MISSING, DESCRIPTION_DUMB, DESCRIPTION_GOOD };

static enum description look_up(const char *name)
{
    int status = 0;
    if (setupterm(name, STDOUT_FILENO, &status) != OK) {
        return status == 1 ? DESCRIPTION_DUMB : DESCRIPTION_MISSING; /* 1: it prints on paper */
    }
    const bool moves_cursor = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return moves_cursor ? DESCRIPTION_GOOD : DESCRIPTION_DUMB;
}

/* The terminals that a server has not heard of are the new ones, and they all imitate xterm. */
static const char *choose_description(struct error *error)
{
    const char *asked = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, "this needs a terminal (over SSH, try ssh -t)");
        return NULL;
    }
    if (asked == NULL || *asked == '\0') {
        error_set(error, "TERM is not set (try TERM=xterm, and over SSH, ssh -t)");
        return NULL;
    }
    const char *const names[] = {asked, "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const enum description description = look_up(names[i]);
        if (description == DESCRIPTION_GOOD) {
            return names[i];
        }
        if (description == DESCRIPTION_DUMB) {
            error_set(error,
                      "TERM=%.40s cannot move its cursor (try TERM=xterm, and over SSH, ssh -t)",
                      asked);
            return NULL;
        }
    }
    error_set(error, "terminfo knows neither TERM=%.40s nor xterm (Debian: ncurses-base)", asked);
    return NULL;
}

bool terminal_check(struct error *error)
{
    return choose_description(error) != NULL;
}

static enum colours start_colours(void)
{
    const char *no_color = getenv("NO_COLOR");
    if ((no_color != NULL && *no_color != '\0') || !has_colors() || start_color() != OK ||
        COLORS < 8 || use_default_colors() != OK) {
        return COLOURS_NONE;
    }
    return COLORS == 256 || COLORS == FRAME_DIRECT_COLOURS ? COLOURS_256 : COLOURS_8;
}

static struct area window_area(void)
{
    int width = 0;
    int height = 0;
    if (!system_window_size(STDOUT_FILENO, &width, &height)) {
        return (struct area){0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    }
    return (struct area){0, 0, min_int(width, MOST_WIDTH), min_int(height, MOST_HEIGHT)};
}

/*
 * ncurses reads the size when it starts and when it resumes. Left to itself it would take any size
 * that a client claims, or a stale one from the user's environment, or none at all from terminfo.
 */
static void export_size(struct area window)
{
    char number[sizeof "65535"];
    setenv("COLUMNS", text_format(number, sizeof number, "%d", window.width), true);
    setenv("LINES", text_format(number, sizeof number, "%d", window.height), true);
}

bool terminal_needs_refit(const struct terminal *terminal)
{
    const struct area window = window_area();
    return terminal->resumed || window.width != COLS || window.height != LINES;
}

void terminal_refit(struct terminal *terminal)
{
    const struct area window = window_area();
    export_size(window);
    resize_term(window.height, window.width);
    clearok(curscr, TRUE);
    terminal->resumed = false;
}

static void give_back(struct terminal *terminal)
{
    if (isendwin()) {
        return;
    }
    input_collect_answers(terminal);

    /* Without an alternate screen, the last frame would stay in the scrollback. */
    if (tigetstr("rmcup") == NULL) {
        erase();
        refresh();
    }
    modes_leave(&terminal->modes);
}

void terminal_suspend(struct terminal *terminal, pid_t whom)
{
    give_back(terminal);
    signals_stop(whom);
    if (terminal_quitting(terminal)) {
        return;
    }
    def_shell_mode(); /* the user may have run stty meanwhile */
    terminal_refit(terminal);
    erase();
    refresh();
    keypad(stdscr, TRUE);
    modes_enter(&terminal->modes);
    terminal->resumed = true;
}

struct terminal *terminal_open(const struct settings *settings, struct error *error)
{
    const char *description = choose_description(error);
    if (description == NULL) {
        return NULL;
    }
    (void)setlocale(LC_CTYPE, ""); /* if LANG names none that is here, "C" stays */
    export_size(window_area());
    struct terminal *terminal = alloc_zeroed(1, sizeof *terminal);
    signals_catch(&terminal->modes);
    SCREEN *screen = newterm(description, stdout, stdin);
    if (screen == NULL) {
        signals_release();
        free(terminal);
        error_set(error, "cannot start the terminal");
        return NULL;
    }
    raw();
    noecho();
    nonl();
    typeahead(-1);
    keypad(stdscr, TRUE);
    terminal->modes = modes_choose(settings->mouse);
    modes_enter(&terminal->modes);

    terminal->screen = screen;
    terminal->colours_offered = start_colours();
    terminal_change_settings(terminal, settings);
    terminal->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    give_back(terminal);
    signals_release();
    delscreen(terminal->screen);
    frame_free(&terminal->frame);
    free(terminal);
}

const struct settings *terminal_settings(const struct terminal *terminal)
{
    return &terminal->settings;
}

const struct keymap *terminal_keymap(const struct terminal *terminal)
{
    return &terminal->settings.keymap;
}

void terminal_change_settings(struct terminal *terminal, const struct settings *settings)
{
    terminal->settings = *settings;
    terminal->palette.colours = settings->colour ? terminal->colours_offered : COLOURS_NONE;
    terminal->palette.theme = settings->theme;
    terminal->palette.colour_blind = settings->colour_blind;
}

void terminal_bell(struct terminal *terminal)
{
    if (!terminal_quitting(terminal)) {
        beep();
    }
}

void terminal_set_title(struct terminal *terminal, const char *title)
{
    if (!terminal_quitting(terminal)) {
        modes_set_title(&terminal->modes, title != NULL ? title : "");
    }
}

void terminal_set_caption(struct terminal *terminal, const char *caption)
{
    text_copy(terminal->caption, sizeof terminal->caption, caption);
}

const char *terminal_caption(const struct terminal *terminal)
{
    return terminal->caption;
}

struct area terminal_area(const struct terminal *terminal)
{
    (void)terminal;
    return (struct area){0, 0, COLS, LINES};
}

enum colours terminal_colours(const struct terminal *terminal)
{
    return terminal->palette.colours;
}

bool terminal_quitting(const struct terminal *terminal)
{
    return terminal->quitting || terminal->gone || signals_must_quit();
}
