#include "tui/keys.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "base/text.h"
#include "base/words.h"

enum {
    IN_BOARDS = KEYS_DUEL | KEYS_LGAME,
    IN_GAMES = KEYS_CAMPAIGN | IN_BOARDS,
    EVERYWHERE = KEYS_MENU | IN_GAMES | KEYS_REPLAY,
};

static const struct {
    const char *name;
    int contexts;
    bool yields; /* added after 1.0.0, so an older config.ini may have another use for its key */
    const char *keys;
    const char *summary;
} actions[ACTION_COUNT] = {
    [ACTION_NONE] = {"", 0, false, "", ""},

    [ACTION_UP] = {"up", EVERYWHERE, false, "k Up 8", "up"},
    [ACTION_DOWN] = {"down", EVERYWHERE, false, "j Down 2", "down"},
    [ACTION_LEFT] = {"left", EVERYWHERE, false, "h Left 4", "left"},
    [ACTION_RIGHT] = {"right", EVERYWHERE, false, "l Right 6", "right"},
    [ACTION_SELECT] = {"select", KEYS_MENU | IN_GAMES, false, "Enter Space 5", "choose"},
    [ACTION_PAGE_UP] = {"page_up", KEYS_MENU, false, "PageUp ^B", "a page up"},
    [ACTION_PAGE_DOWN] = {"page_down", KEYS_MENU, false, "PageDown ^F", "a page down"},
    [ACTION_FIRST] = {"first", KEYS_MENU | KEYS_REPLAY, false, "Home", "to the start"},
    [ACTION_LAST] = {"last", KEYS_MENU | KEYS_REPLAY, false, "End", "to the end"},

    [ACTION_LEAP_UP] = {"leap_up", KEYS_CAMPAIGN, false, "K ShiftUp", "cursor five squares up"},
    [ACTION_LEAP_DOWN] = {"leap_down", KEYS_CAMPAIGN, false, "J ShiftDown",
                          "cursor five squares down"},
    [ACTION_LEAP_LEFT] = {"leap_left", KEYS_CAMPAIGN, false, "H ShiftLeft",
                          "cursor five squares left"},
    [ACTION_LEAP_RIGHT] = {"leap_right", KEYS_CAMPAIGN, false, "L ShiftRight",
                           "cursor five squares right"},
    [ACTION_NEXT_UNIT] = {"next_unit", KEYS_CAMPAIGN, false, "Tab", "next unit or target"},
    [ACTION_PREVIOUS_UNIT] = {"previous_unit", KEYS_CAMPAIGN, false, "BackTab",
                              "previous unit or target"},
    [ACTION_REST] = {"rest", KEYS_CAMPAIGN, false, ".", "rest this turn"},
    [ACTION_SENTRY] = {"sentry", KEYS_CAMPAIGN, false, "s", "stand sentry until an enemy comes"},
    [ACTION_STAND_BY] = {"stand_by", KEYS_CAMPAIGN, false, "w", "wait until a task needs the unit"},
    [ACTION_FIRE] = {"fire", KEYS_CAMPAIGN, false, "f", "fire at range"},
    [ACTION_ASHORE] = {"ashore", KEYS_CAMPAIGN, false, "a", "put cargo ashore"},
    [ACTION_DISBAND] = {"disband", KEYS_CAMPAIGN, false, "X", "disband the unit"},
    [ACTION_TOWER] = {"tower", KEYS_CAMPAIGN, false, "t", "build a tower"},
    [ACTION_FORT] = {"fort", KEYS_CAMPAIGN, false, "F", "build a fort"},
    [ACTION_CITIES] = {"cities", KEYS_CAMPAIGN, false, "b", "cities: production, hurry, weapons"},
    [ACTION_LOOK] = {"look", KEYS_CAMPAIGN, false, "x", "look around"},
    [ACTION_GO_TO] = {"go_to", KEYS_CAMPAIGN, false, "g", "go to a square"},
    [ACTION_RESUME] = {"resume", KEYS_CAMPAIGN, true, "G", "go on with an interrupted journey"},
    [ACTION_UNITS] = {"units", KEYS_CAMPAIGN, true, "U", "all units: select one, or send several"},
    [ACTION_CAPTURE] = {"capture", KEYS_CAMPAIGN, false, "c",
                        "capture a city, well or square (a task)"},
    [ACTION_PIPELINE] = {"pipeline", KEYS_CAMPAIGN, false, "p",
                         "lay a pipeline to a square (a task)"},
    [ACTION_DEFEND] = {"defend", KEYS_CAMPAIGN, false, "d", "clear and hold a square (a task)"},
    [ACTION_EXPLORE] = {"explore", KEYS_CAMPAIGN, false, "o", "explore"},
    [ACTION_CUT] = {"cut", KEYS_CAMPAIGN, true, "C", "cut the enemy's line (a task)"},
    [ACTION_ESCORT] = {"escort", KEYS_CAMPAIGN, true, "E", "escort a ship (a task)"},
    [ACTION_THROUGHLINE] = {"throughline", KEYS_CAMPAIGN, true, "P",
                            "complete your line, and keep it up"},
    [ACTION_STAFF] = {"staff", KEYS_CAMPAIGN, true, "A",
                      "leave cities, units and more to the staff"},
    [ACTION_MORE_FORCE] = {"more_force", KEYS_CAMPAIGN, true, "+ =", "in a plan: one more unit"},
    [ACTION_LESS_FORCE] = {"less_force", KEYS_CAMPAIGN, true, "-", "in a plan: one fewer"},
    [ACTION_HURRY] = {"hurry", KEYS_CAMPAIGN, true, "!", "in a plan: spend energy to hurry"},
    [ACTION_RUN] = {"run", KEYS_CAMPAIGN, false, "r", "run turns until something needs you"},
    [ACTION_TASKS] = {"tasks", KEYS_CAMPAIGN | KEYS_REPLAY, false, "T", "tasks"},
    [ACTION_OVERLAYS] = {"overlays", KEYS_CAMPAIGN | KEYS_REPLAY, false, "v", "overlays"},
    [ACTION_OVERVIEW] = {"overview", KEYS_CAMPAIGN, false, "M", "overview of the whole world"},
    [ACTION_MESSAGES] = {"messages", KEYS_CAMPAIGN, false, "m ^P", "earlier messages"},
    [ACTION_ADVICE] = {"advice", KEYS_CAMPAIGN, true, "i", "hint: what the computer would do"},
    [ACTION_RELICS] = {"relics", KEYS_CAMPAIGN | KEYS_REPLAY, true, "R",
                       "both sides' commanders and relics"},
    [ACTION_END_TURN] = {"end_turn", KEYS_CAMPAIGN, false, "e", "end the turn"},

    [ACTION_NEXT_CHOICE] = {"next_choice", IN_BOARDS, false, "Tab", "next legal move"},
    [ACTION_PREVIOUS_CHOICE] = {"previous_choice", IN_BOARDS, false, "BackTab",
                                "previous legal move"},
    [ACTION_HINT] = {"hint", IN_BOARDS, false, "H", "hint"},

    [ACTION_PLAY_PAUSE] = {"play_pause", KEYS_REPLAY, false, "Space", "play or pause"},
    [ACTION_STEP_FORWARD] = {"step_forward", KEYS_REPLAY, false, ".", "one order on"},
    [ACTION_STEP_BACK] = {"step_back", KEYS_REPLAY, false, ",", "one order back"},
    [ACTION_TURN_FORWARD] = {"turn_forward", KEYS_REPLAY, false, "> PageDown", "one turn on"},
    [ACTION_TURN_BACK] = {"turn_back", KEYS_REPLAY, false, "< PageUp", "one turn back"},
    [ACTION_JUMP] = {"jump", KEYS_REPLAY, false, "g", "go to a turn"},
    [ACTION_FASTER] = {"faster", KEYS_REPLAY, false, "+ =", "faster"},
    [ACTION_SLOWER] = {"slower", KEYS_REPLAY, false, "-", "slower"},
    [ACTION_EYES] = {"eyes", KEYS_REPLAY, false, "Tab e", "see as Blue, as Orange, or with no fog"},

    [ACTION_UNDO] = {"undo", IN_GAMES, false, "u", "undo"},
    [ACTION_DEBUG] = {"debug", KEYS_CAMPAIGN | KEYS_DUEL | KEYS_REPLAY, false, "D",
                      "debug view: the graph"},
    [ACTION_SAVE] = {"save", IN_GAMES, false, "S", "save and leave"},
    [ACTION_RESIGN] = {"resign", IN_GAMES, false, "Q", "resign"},
    [ACTION_CLOSE] = {"close", KEYS_MENU | IN_BOARDS | KEYS_REPLAY, false, "q", "leave"},
    [ACTION_BACK] = {"back", EVERYWHERE, false, "Esc", "back"},
    [ACTION_HELP] = {"help", EVERYWHERE, false, "? F1", "help"},
    [ACTION_REDRAW] = {"redraw", EVERYWHERE, false, "^L", "redraw the screen"},
};

/* '#' and ';' would start a comment in config.ini. */
static const struct {
    int key;
    const char *name;
} named_keys[] = {
    {' ', "Space"},
    {'#', "Hash"},
    {';', "Semicolon"},
    {KEYCODE_TAB, "Tab"},
    {KEYCODE_BACK_TAB, "BackTab"},
    {KEYCODE_ENTER, "Enter"},
    {KEYCODE_ESCAPE, "Esc"},
    {KEYCODE_BACKSPACE, "Backspace"},
    {KEYCODE_DELETE, "Delete"},
    {KEYCODE_UP, "Up"},
    {KEYCODE_DOWN, "Down"},
    {KEYCODE_LEFT, "Left"},
    {KEYCODE_RIGHT, "Right"},
    {KEYCODE_SHIFT_UP, "ShiftUp"},
    {KEYCODE_SHIFT_DOWN, "ShiftDown"},
    {KEYCODE_SHIFT_LEFT, "ShiftLeft"},
    {KEYCODE_SHIFT_RIGHT, "ShiftRight"},
    {KEYCODE_HOME, "Home"},
    {KEYCODE_END, "End"},
    {KEYCODE_PAGE_UP, "PageUp"},
    {KEYCODE_PAGE_DOWN, "PageDown"},
};

enum { FUNCTION_KEY_COUNT = 12 };

struct key_name keycode_name(int key)
{
    struct key_name name = {""};
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            text_copy(name.text, sizeof name.text, named_keys[i].name);
            return name;
        }
    }
    if (key >= KEYCODE_F1) {
        text_format(name.text, sizeof name.text, "F%d", key - KEYCODE_F1 + 1);
    } else if (key > ' ') {
        name.text[0] = (char)key;
    } else if (key != KEYCODE_NONE) {
        text_format(name.text, sizeof name.text, "^%c", key - 1 + 'A');
    }
    return name;
}

static bool parse_control_key(char letter, int *key, struct error *error)
{
    letter = (char)toupper((unsigned char)letter);
    *key = KEYCODE_CONTROL(letter);
    if (letter < 'A' || letter > 'Z') {
        return error_set(error, "'^' must be followed by a letter");
    }
    if (strchr("CZ", letter) != NULL) {
        return error_set(error, "^%c cannot be rebound", letter);
    }
    if (strchr("HIJM", letter) != NULL) {
        return error_set(error, "terminals send ^%c for Backspace, Tab or Enter; use that name",
                         letter);
    }
    return true;
}

static bool parse_key(const char *word, int *key, struct error *error)
{
    if (strlen(word) == 1 && word[0] > ' ' && word[0] <= '~') {
        *key = (unsigned char)word[0];
        return true;
    }
    if (strlen(word) == 2 && word[0] == '^') {
        return parse_control_key(word[1], key, error);
    }
    for (*key = KEYCODE_F1; *key < KEYCODE_F1 + FUNCTION_KEY_COUNT; (*key)++) {
        if (word_is(word, keycode_name(*key).text)) {
            return true;
        }
    }
    const char *names[COUNT_OF(named_keys)];
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        names[i] = named_keys[i].name;
    }
    const int found = word_choose(word, "key", names, COUNT_OF(names), error);
    *key = found >= 0 ? named_keys[found].key : KEYCODE_NONE;
    return found >= 0;
}

static bool set_keys(struct keymap *keymap, enum action action, const char *names,
                     struct error *error)
{
    char *copy = alloc_string(names);
    char *words[KEYS_PER_ACTION];
    const int count = words_split(copy, words, KEYS_PER_ACTION);
    bool good =
        (count >= 1 && count <= KEYS_PER_ACTION) ||
        error_set(error, "%s needs from 1 to %d keys", action_name(action), KEYS_PER_ACTION);
    int keys[KEYS_PER_ACTION] = {KEYCODE_NONE};
    for (int i = 0; good && i < count; i++) {
        good = parse_key(words[i], &keys[i], error);
    }
    if (good) {
        memcpy(keymap->keys[action], keys, sizeof keys);
    }
    free(copy);
    return good;
}

struct keymap keymap_default(void)
{
    struct keymap keymap = {0};
    for (enum action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        set_keys(&keymap, action, actions[action].keys, NULL);
    }
    return keymap;
}

static bool has_key(const struct keymap *keymap, enum action action, int key)
{
    for (int i = 0; i < KEYS_PER_ACTION && key != KEYCODE_NONE; i++) {
        if (keymap->keys[action][i] == key) {
            return true;
        }
    }
    return false;
}

enum action keymap_action(const struct keymap *keymap, enum key_context context, int key)
{
    for (enum action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        if (action_applies(action, context) && has_key(keymap, action, key)) {
            return action;
        }
    }
    return ACTION_NONE;
}

/* On any screen where the action applies. */
static bool is_taken(const struct keymap *keymap, enum action action, int key)
{
    for (enum action other = ACTION_NONE + 1; other < ACTION_COUNT; other++) {
        if (other != action && (actions[other].contexts & actions[action].contexts) != 0 &&
            has_key(keymap, other, key)) {
            return true;
        }
    }
    return false;
}

static void yield_keys(struct keymap *keymap, enum action action)
{
    int kept[KEYS_PER_ACTION] = {KEYCODE_NONE};
    int count = 0;
    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        if (!is_taken(keymap, action, keymap->keys[action][i])) {
            kept[count++] = keymap->keys[action][i];
        }
    }
    for (int i = 0; i < FUNCTION_KEY_COUNT && kept[0] == KEYCODE_NONE; i++) {
        if (!is_taken(keymap, action, KEYCODE_F1 + i)) {
            kept[0] = KEYCODE_F1 + i;
        }
    }
    memcpy(keymap->keys[action], kept, sizeof kept);
}

bool keymap_bind(struct keymap *keymap, enum action action, const char *names, struct error *error)
{
    if (!set_keys(keymap, action, names, error)) {
        return false;
    }
    keymap->chosen[action] = true;
    for (enum action other = ACTION_NONE + 1; other < ACTION_COUNT; other++) {
        if (actions[other].yields && !keymap->chosen[other]) {
            yield_keys(keymap, other);
        }
    }
    return true;
}

bool keymap_clashes(const struct keymap *keymap, enum action action, struct error *error)
{
    for (enum action other = ACTION_NONE + 1; other < ACTION_COUNT; other++) {
        if (other == action || (actions[other].contexts & actions[action].contexts) == 0) {
            continue;
        }
        for (int i = 0; i < KEYS_PER_ACTION; i++) {
            const int key = keymap->keys[action][i];
            if (has_key(keymap, other, key)) {
                error_set(error, "'%s' is the key of both %s and %s; give one of them another",
                          keycode_name(key).text, action_name(action), action_name(other));
                return true;
            }
        }
    }
    return false;
}

struct key_name keymap_key(const struct keymap *keymap, enum action action)
{
    return keycode_name(keymap->keys[action][0]);
}

struct key_name keymap_keys(const struct keymap *keymap, enum action action)
{
    struct key_name names = keymap_key(keymap, action);
    for (int i = 1; i < KEYS_PER_ACTION && keymap->keys[action][i] != KEYCODE_NONE; i++) {
        const size_t used = strlen(names.text);
        text_format(names.text + used, sizeof names.text - used, " %s",
                    keycode_name(keymap->keys[action][i]).text);
    }
    return names;
}

const char *action_name(enum action action)
{
    return actions[action].name;
}

const char *action_summary(enum action action)
{
    return actions[action].summary;
}

bool action_applies(enum action action, enum key_context context)
{
    return (actions[action].contexts & (int)context) != 0;
}

bool action_ends_turn(enum action action)
{
    return action == ACTION_END_TURN || action == ACTION_RUN;
}
