/* The loop of a board game: whose move it is, and the keys that the two games share. */
#include "tui/boards/boards.h"

#include "tui/boards/scene.h"
#include "tui/widgets.h"

enum {
    SHARED_KEYS = 4,
    REPLY_DELAY_MS = 300, /* so that a person sees their own move before the answer to it */
};

struct sitting {
    struct scene scene;
    struct match *match;
    char message[ERROR_SIZE]; /* in place of the news, until the next key or move */
    enum ink message_ink;
    int length_seen; /* with the hash, which position the scene was last set up for */
    uint64_t hash_seen;
    bool thinking; /* the computer has begun on this position */
    bool stalled;  /* it failed to move, and waits for a key to try again */
    bool leaving;
};

static void say(struct sitting *sitting, enum ink ink, const char *message)
{
    text_copy(sitting->message, sizeof(sitting->message), message);
    sitting->message_ink = ink;
}

/* Who gives up if the person here resigns. */
static enum side own_side(const struct sitting *sitting)
{
    const enum side mover = game_to_move(match_game(sitting->match));
    return match_is_local_human(sitting->match, mover) ? mover : side_enemy(mover);
}

static void draw_keys(const struct sitting *sitting, struct area area)
{
    const struct scene *scene = &sitting->scene;
    struct hint hints[FACE_MAX_KEYS + SHARED_KEYS];
    int count = scene->picking ? scene_face(scene)->list_keys(scene, hints) : 0;
    if (scene->picking && match_allows_hints(sitting->match)) {
        hints[count++] = (struct hint){ACTION_HINT, "hint", NULL};
    } else if (sitting->stalled) {
        hints[count++] = (struct hint){ACTION_SELECT, "try again", NULL};
    }
    if (match_can_undo(sitting->match, NULL)) {
        hints[count++] = (struct hint){ACTION_UNDO, "undo", NULL};
    }
    hints[count++] = (struct hint){ACTION_CLOSE, "leave", NULL};
    hints[count++] = (struct hint){ACTION_HELP, "help", NULL};
    draw_hints(sitting->scene.terminal, area, hints, count);

    const struct game *game = match_game(sitting->match);
    if (!scene->picking && !game_is_over(game) && !sitting->stalled) {
        char waiting[ERROR_SIZE];
        text_format(waiting, sizeof(waiting), "Waiting for %s...",
                    seat_name(&sitting->scene.header->seats[game_to_move(game)]));
        draw_right(sitting->scene.terminal, area, 0, style_ink(INK_FAINT), waiting);
    }
}

static void draw(void *context)
{
    struct sitting *sitting = context;
    struct scene *scene = &sitting->scene;
    struct area area = draw_begin(scene->terminal);
    const struct area hints = area_inset(area_cut_bottom(&area, 1), 1, 0);
    const struct area news = area_cut_bottom(&area, 1);
    scene_draw(scene, area);
    draw_right(scene->terminal, area_inset(area, 1, 0), 1, style_ink(INK_WARNING),
               terminal_caption(scene->terminal));
    if (sitting->message[0] != '\0') {
        draw_text(scene->terminal, news, 1, 0, style_ink(sitting->message_ink), sitting->message);
    } else {
        scene_draw_news(scene, news);
    }
    draw_keys(sitting, hints);
}

static struct backdrop backdrop_of(struct sitting *sitting)
{
    return (struct backdrop){draw, sitting};
}

/* To be called whenever the game may have moved, before the scene is drawn again. */
static void follow_match(struct sitting *sitting)
{
    struct scene *scene = &sitting->scene;
    scene->timeline = match_timeline(sitting->match);
    scene->picking = match_waiting(sitting->match) == MATCH_WAITS_FOR_HUMAN;
    const int length = timeline_length(scene->timeline);
    const uint64_t hash = game_hash(scene_game(scene));
    if (length != sitting->length_seen || hash != sitting->hash_seen) {
        sitting->length_seen = length;
        sitting->hash_seen = hash;
        sitting->thinking = false;
        sitting->stalled = false;
        scene->cursor = NO_SQUARE;
        say(sitting, INK_TEXT, "");
        if (scene->picking) {
            scene_face(scene)->begin_picking(scene);
        }
    }
}

/* For what is too long or too grave for the message line. */
static void announce(struct sitting *sitting, const struct error *error)
{
    follow_match(sitting);
    widget_error(sitting->scene.terminal, backdrop_of(sitting), error);
}

static void show_help(struct sitting *sitting)
{
    const struct face *face = scene_face(&sitting->scene);
    struct text help = {0};
    face->explain(&sitting->scene, &help);
    text_append(&help, "\n# Keys\n");
    widget_describe_keys(sitting->scene.terminal, face->keys, &help);
    widget_pager(sitting->scene.terminal, face->title, text_string(&help));
    text_free(&help);
}

static void give_hint(struct sitting *sitting)
{
    const enum side side = game_to_move(match_game(sitting->match));
    const bool first = !match_header(sitting->match)->hinted[side];
    struct error error;
    if (!match_take_hint(sitting->match, &error)) {
        say(sitting, INK_BAD, widget_word_error(sitting->scene.terminal, &error).text);
        return;
    }
    say(sitting, INK_FAINT, "Thinking...");
    draw(sitting);
    draw_show(sitting->scene.terminal);
    struct text hint = {0};
    text_append(&hint, "Hint: ");
    const struct verdict verdict = scene_face(&sitting->scene)->hint(&sitting->scene, &hint);
    const int moves = divide_up(verdict.plies, SIDE_COUNT);
    if (verdict.value == VERDICT_WIN && moves == 1) {
        text_append(&hint, " wins at once");
    } else if (verdict.value == VERDICT_WIN) {
        text_append(&hint, " wins in %d moves", moves);
    } else if (verdict.value == VERDICT_LOSS) {
        text_append(&hint, " holds out longest, but can be beaten");
    } else if (verdict.value == VERDICT_DRAW) {
        text_append(&hint, " keeps the draw");
    }
    text_append(&hint, first ? ". Now unranked." : ".");
    say(sitting, INK_GOOD, text_string(&hint));
    text_free(&hint);
}

static void resign(struct sitting *sitting)
{
    const enum side side = own_side(sitting);
    if (game_is_over(match_game(sitting->match))) {
        sitting->leaving = true;
        return;
    }
    char question[ERROR_SIZE];
    text_format(question, sizeof(question), "Resign as %s?", side_title(side));
    struct error error;
    if (widget_confirm(sitting->scene.terminal, backdrop_of(sitting), question) &&
        !match_resign(sitting->match, side, &error)) {
        announce(sitting, &error);
    }
}

/* A game that has a file is saved already. */
static void leave(struct sitting *sitting)
{
    sitting->leaving = match_path(sitting->match) != NULL ||
                       game_is_over(match_game(sitting->match)) ||
                       widget_confirm(sitting->scene.terminal, backdrop_of(sitting),
                                      "This game is not being saved. Leave it?");
}

static void report_refusal(struct sitting *sitting, const struct error *error)
{
    const struct sentence sentence = widget_word_error(sitting->scene.terminal, error);
    if (draw_width(sentence.text) < terminal_area(sitting->scene.terminal).width) {
        say(sitting, INK_BAD, sentence.text);
    } else {
        announce(sitting, error);
    }
}

static void pick(struct sitting *sitting, struct input input)
{
    struct text order = {0};
    struct error error;
    if (scene_face(&sitting->scene)->pick(&sitting->scene, input, &order) &&
        !match_play(sitting->match, text_string(&order), NULL, &error)) {
        report_refusal(sitting, &error);
    }
    text_free(&order);
}

static bool step_back(struct scene *scene)
{
    const struct face *face = scene_face(scene);
    return scene->picking && face->step_back != NULL && face->step_back(scene);
}

static void act(struct sitting *sitting, struct input input)
{
    struct scene *scene = &sitting->scene;
    struct error error;
    say(sitting, INK_TEXT, "");
    if (input.action == ACTION_HELP) {
        show_help(sitting);
    } else if (input.action == ACTION_DEBUG) {
        scene->debug = !scene->debug && scene_face(scene)->has_debug_view;
    } else if (input.action == ACTION_UNDO) {
        if (!step_back(scene) && !match_undo(sitting->match, &error)) {
            report_refusal(sitting, &error);
        }
    } else if (input.action == ACTION_BACK) {
        sitting->leaving = !step_back(scene) && !scene->debug && game_is_over(scene_game(scene));
        scene->debug = false;
    } else if (input.action == ACTION_RESIGN) {
        resign(sitting);
    } else if (input.action == ACTION_SAVE || input.action == ACTION_CLOSE) {
        leave(sitting);
    } else if (scene->picking && input.action == ACTION_HINT) {
        give_hint(sitting);
    } else if (scene->picking) {
        pick(sitting, input);
    } else if (input.action == ACTION_SELECT) {
        sitting->stalled = false;
    }
}

static void move_computer(struct sitting *sitting)
{
    struct error error;
    if (!match_computer_turn(sitting->match, &error)) {
        sitting->stalled = true;
        announce(sitting, &error);
    }
}

static void catch_up(struct sitting *sitting)
{
    struct error error;
    if (!match_catch_up(sitting->match, &error)) {
        announce(sitting, &error);
        sitting->leaving = true;
    }
}

static void wait_and_act(struct sitting *sitting)
{
    struct terminal *terminal = sitting->scene.terminal;
    const enum match_wait waiting = match_waiting(sitting->match);
    const bool computer_plays = waiting == MATCH_WAITS_FOR_COMPUTER && !sitting->stalled;
    if (computer_plays && !sitting->thinking) {
        /* Keys typed meanwhile are left for the next move. */
        input_pause(terminal, REPLY_DELAY_MS);
        draw_show(terminal);
        sitting->thinking = true;
        move_computer(sitting);
        return;
    }

    /* An outside bot thinks a little at a time, and keys are heard in between. */
    const int descriptor = computer_plays ? INPUT_NO_DESCRIPTOR : match_watch(sitting->match);
    const int patience = computer_plays ? 0 : INPUT_FOREVER;
    const struct input input =
        input_wait(terminal, scene_face(&sitting->scene)->keys, patience, descriptor);
    if (input.kind == INPUT_QUIT) {
        sitting->leaving = true;
    } else if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) {
        act(sitting, input);
    } else if (input.kind == INPUT_TIMEOUT && computer_plays) {
        move_computer(sitting);
    } else if (input.kind != INPUT_REDRAW) {
        catch_up(sitting);
    }
}

void boards_play(struct terminal *terminal, struct match *match)
{
    struct sitting sitting = {
        .scene = {.terminal = terminal, .header = match_header(match)},
        .match = match,
        .length_seen = -1,
    };
    while (!sitting.leaving) {
        struct error notice;
        while (match_take_notice(match, &notice)) {
            announce(&sitting, &notice);
        }
        if (match_waiting(match) == MATCH_IS_TAKEN_OVER) {
            error_set(&notice, "this game has been opened somewhere else, and goes on there");
            announce(&sitting, &notice);
            return;
        }
        follow_match(&sitting);
        draw(&sitting);
        wait_and_act(&sitting);
    }
}
