#include "tui/terminal_internal.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "base/alloc.h"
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
    /* With more than 256, a colour's number is its red, green and blue. */
    return COLORS == 256 ? COLOURS_256 : COLOURS_8;
}

static struct area window_area(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        return (struct area){0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    }
    return (struct area){0, 0, min_int(size.ws_col, MOST_WIDTH), min_int(size.ws_row, MOST_HEIGHT)};
}

bool terminal_resized(void)
{
    const struct area window = window_area();
    return window.width != COLS || window.height != LINES;
}

void terminal_refit(void)
{
    const struct area window = window_area();
    resize_term(window.height, window.width);
    clearok(curscr, TRUE);
}

struct terminal *terminal_open(const struct settings *settings, struct error *error)
{
    const char *description = choose_description(error);
    if (description == NULL) {
        return NULL;
    }
    (void)setlocale(LC_CTYPE, ""); /* if LANG names none that is here, "C" stays */
    use_env(FALSE);                /* exported LINES and COLUMNS would freeze the size */
    signals_catch();
    SCREEN *screen = newterm(description, stdout, stdin);
    if (screen == NULL) {
        signals_release();
        error_set(error, "cannot start the terminal");
        return NULL;
    }
    raw();
    noecho();
    nonl();
    typeahead(-1);
    keypad(stdscr, TRUE);
    if (settings->mouse) {
        mousemask(BUTTON1_PRESSED | BUTTON3_PRESSED, NULL);
    }
    terminal_refit();

    struct terminal *terminal = alloc_zeroed(1, sizeof *terminal);
    terminal->screen = screen;
    terminal->palette.colours = start_colours();
    terminal_change_settings(terminal, settings);
    terminal->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    /* Without an alternate screen, the last frame would stay in the scrollback. */
    if (tigetstr("rmcup") == NULL) {
        erase();
        refresh();
    }
    endwin();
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
    terminal->palette.theme = settings->theme;
    terminal->palette.colour_blind = settings->colour_blind;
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
    return terminal->quitting || signals_must_quit();
}
