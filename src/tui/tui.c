#include "tui/tui.h"

#include <stdlib.h>

#include "tui/menus/games.h"
#include "tui/menus/hall.h"
#include "tui/menus/title.h"

static bool load_settings(struct settings *settings, struct error *error)
{
    char *path = saves_config_path();
    *settings = settings_default();
    const bool loaded = settings_load(settings, path, error);
    free(path);
    return loaded;
}

static struct terminal *open_terminal(struct error *error)
{
    struct settings settings;
    return load_settings(&settings, error) ? terminal_open(&settings, error) : NULL;
}

bool tui_check(struct error *error)
{
    struct settings settings;
    return load_settings(&settings, error) && terminal_check(error);
}

bool tui_title(struct error *error)
{
    struct terminal *terminal = open_terminal(error);
    if (terminal == NULL) {
        return false;
    }
    title_run(terminal);
    terminal_close(terminal);
    return true;
}

bool tui_play(struct match *match, struct error *error)
{
    struct terminal *terminal = open_terminal(error);
    if (terminal == NULL) {
        return false;
    }
    games_play(terminal, match);
    terminal_close(terminal);
    return true;
}

bool tui_resume(const char *path, bool allow_exec, struct error *error)
{
    struct terminal *terminal = open_terminal(error);
    if (terminal == NULL) {
        return false;
    }
    const bool opened = games_resume(terminal, path, allow_exec, error);
    terminal_close(terminal);
    return opened;
}

bool tui_replay(const char *path, struct error *error)
{
    struct terminal *terminal = open_terminal(error);
    if (terminal == NULL) {
        return false;
    }
    const bool opened = games_replay(terminal, path, error);
    terminal_close(terminal);
    return opened;
}

/* The host's own config.ini gives the defaults, and a player's file changes them. */
static struct terminal *open_hosted_terminal(const struct lobby *lobby, struct error *error)
{
    struct settings defaults;
    if (!load_settings(&defaults, error)) {
        error_set(error, "the host's config.ini has a mistake, which throughline with no command "
                         "will show the host");
        return NULL;
    }
    defaults.hosted = true;

    /* A player can mend a damaged file only from inside, by choosing the display again. */
    struct settings own = defaults;
    const bool sound = settings_load(&own, lobby_settings_path(lobby), error);
    return terminal_open(sound ? &own : &defaults, error);
}

bool tui_lobby(const char *player, const char *folder, struct error *error)
{
    struct lobby *lobby = lobby_open(folder, player, error);
    if (lobby == NULL) {
        return false;
    }
    struct terminal *terminal = open_hosted_terminal(lobby, error);
    if (terminal != NULL) {
        hall_run(terminal, lobby);
        terminal_close(terminal);
    }
    lobby_close(lobby);
    return terminal != NULL;
}
