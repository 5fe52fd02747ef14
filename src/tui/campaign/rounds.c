#include "tui/campaign/rounds.h"

#include "campaign/lines.h"
#include "tui/campaign/chores.h"
#include "tui/campaign/cities.h"
#include "tui/campaign/help.h"
#include "tui/campaign/report.h"
#include "tui/campaign/stage.h"

enum {
    SPARK_MILLISECONDS = 40,
    BEAT_MILLISECONDS = 120, /* long enough for a key struck twice to count as typed ahead */
    NEWS_MILLISECONDS = 250,
    RUN_MILLISECONDS = 70,
    LONGEST_RUN = 30,
    TURNS_BETWEEN_OFFERS = 15,
    NEARLY_WON = 2, /* points short: nobody wants such a win cut short by a resignation */
};

static void show_sparks(struct screen *screen)
{
    struct vista *vista = &screen->me->vista;
    struct sparks flowing = {0};
    sparks_assign(&flowing, &vista->view->sides[screen->me->side].departed);
    vista->sparks = &flowing;
    bool moving = flowing.count > 0;
    for (int step = 0; moving && step < vista->view->rules->spark_speed; step++) {
        moving = false;
        for (int i = 0; i < flowing.count; i++) {
            moving = spark_step(vista->view, screen->me->side, &flowing.items[i]) || moving;
        }
        moving = moving && stage_pause(screen, "INCOME", SPARK_MILLISECONDS);
    }
    vista->sparks = NULL;
    free(flowing.items);
}

static void offer_resignation(struct screen *screen)
{
    struct commander *me = screen->me;
    const enum side enemy = side_enemy(me->side);
    const int turn = screen_view(screen)->turn;
    const struct position *view = screen_view(screen);
    const bool nearly_won = board_joined(view->board, me->side) &&
                            view->rules->points_to_win - view->sides[me->side].points <= NEARLY_WON;
    if (nearly_won || screen->coach.teach != NULL ||
        !match_offers_resignation(screen->match, enemy) ||
        (me->declined > 0 && turn < me->declined + TURNS_BETWEEN_OFFERS)) {
        return;
    }
    screen->run_turns = 0;
    input_discard(screen->terminal);
    char question[MESSAGE_SIZE];
    text_format(question, sizeof question, "%s sees no hope, and offers to resign. Accept?",
                wording_side(enemy));
    struct error error;
    if (!widget_confirm(screen->terminal, stage_backdrop(screen), question)) {
        me->declined = turn;
    } else if (!match_resign(screen->match, enemy, &error)) {
        screen_refuse(screen, &error);
    }
    screen_follow(screen);
}

static void greet(struct screen *screen)
{
    const struct position *view = screen_view(screen);
    struct messages *messages = &screen->me->vista.messages;
    screen->me->events_reported =
        screen->me->side == SIDE_BLUE ? messages->events->count : screen->me->events_reported;
    if (screen->coach.teach != NULL) {
        return;
    }
    struct text advice = {0};
    help_expand(screen->terminal,
                "The arrows move the unit under the cursor. Press {capture} to capture a city, "
                "{pipeline} to connect a well.",
                &advice);
    messages_note(messages, INK_TEXT, NO_SQUARE, "%s", text_string(&advice));
    text_free(&advice);
    messages_note(messages, ink_of_side(screen->me->side), NO_SQUARE,
                  "You are %s. Hold a chain of squares from %s for %d turns to win.",
                  wording_side(screen->me->side), wording_course(screen->me->side),
                  view->rules->points_to_win);
}

static bool task_lacks_room(const struct screen *screen)
{
    const struct position *view = screen_view(screen);
    const bool full = view->sides[screen->me->side].army.count >= view->world->limits.units;
    for (int i = 0; full && i < ai_task_count(screen->me->staff); i++) {
        if (ai_task(screen->me->staff, i)->city != NO_SQUARE) {
            return true;
        }
    }
    return false;
}

static void prompt(struct screen *screen, bool held)
{
    const int idle = cities_find_idle(screen);
    if (screen->remark.length > 0 || screen->coach.teach != NULL ||
        screen->deferred.kind != INPUT_REDRAW) {
        return;
    }
    if (held && !screen->told_of_holding && ai_task_count(screen->me->staff) > 0) {
        screen->told_of_holding = true;
        screen_remark(screen, INK_TEXT,
                      "After an alarm you move first; tasks move when you end the turn.");
    } else if (task_lacks_room(screen)) {
        screen_remark(screen, INK_WARNING,
                      "A task needs a new unit, but you are at the unit limit. Press {disband} to "
                      "disband one.");
    } else if (idle != NO_SQUARE && screen_view(screen)->turn == 2) {
        screen_remark(screen, INK_TEXT,
                      "%s is building nothing. Press {cities} to give it an order.",
                      wording_place(screen_view(screen), idle).text);
    }
}

/* Passes over the units that the player left idle last turn too. NULL if there is no other. */
static const struct unit *newly_idle(const struct screen *screen)
{
    const struct army *army = &screen_view(screen)->sides[screen->me->side].army;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (commander_awaits(screen->me, unit) &&
            !square_list_contains(&screen->idlers, unit->id)) {
            return unit;
        }
    }
    return NULL;
}

/* Stops a run if anything needs the player, and takes them to it. */
static void take_stock(struct screen *screen, bool held)
{
    struct commander *me = screen->me;
    const struct unit *idle = newly_idle(screen);
    const struct unit *selected = commander_selected(me);
    if (idle != NULL && (selected == NULL || square_list_contains(&screen->idlers, selected->id))) {
        commander_select(me, idle);
    }
    if (idle != NULL || report_urgency(me) != URGENCY_ROUTINE) {
        screen->run_turns = 0;
    }
    report_show(screen);
    if (held && screen->deferred.kind == INPUT_REDRAW && commander_count_awaiting(me) > 0) {
        me->selected = NO_UNIT; /* so as to start from the trouble that the report showed last */
    }
    commander_advance(me);
    prompt(screen, held);
}

static void run_chores(struct screen *screen)
{
    undo_before(screen);
    chores_run(screen);
    undo_after_chores(screen);
}

/* After an alarm the standing orders wait, so that the player can overrule them. */
void rounds_open_turn(struct screen *screen)
{
    struct commander *me = screen->me;
    me->turn = screen_view(screen)->turn;
    undo_free(&screen->undo);
    if (me->turn == 1) {
        greet(screen);
    } else if (screen->run_turns == 0) {
        show_sparks(screen);
    }
    chores_review(screen);
    offer_resignation(screen);

    const bool held = report_urgency(me) == URGENCY_ALARM;
    if (!held) {
        run_chores(screen);
    }
    screen_save_orders(screen);
    if (screen_is_my_turn(screen)) {
        take_stock(screen, held);
    }
}

static void finish(struct screen *screen)
{
    screen->confirming = false;
    screen->idlers.count = 0;
    const struct army *army = &screen_view(screen)->sides[screen->me->side].army;
    for (int i = 0; i < army->count; i++) {
        if (commander_awaits(screen->me, &army->units[i])) {
            square_list_add(&screen->idlers, army->units[i].id);
        }
    }
    if (!screen_is_my_turn(screen) || !screen_save_orders(screen) ||
        !screen_order(screen, order_of(ORDER_END, NO_SQUARE, NO_SQUARE), NULL)) {
        screen->run_turns = 0;
    }
}

/* What the player did by hand they have seen; what the chores meet goes into the next report. */
static void do_last_chores(struct screen *screen)
{
    screen->me->events_reported = screen->me->vista.messages.events->count;
    run_chores(screen);
}

void rounds_end_turn(struct screen *screen, bool typed_ahead)
{
    if (typed_ahead) {
        screen_remark(screen, INK_WARNING,
                      "That key came early. Press {end_turn} to end the turn.");
        screen->confirming = true;
        return;
    }
    do_last_chores(screen);
    const int awaiting = commander_count_awaiting(screen->me);
    if (awaiting > 0 && !screen->confirming) {
        screen_remark(screen, INK_WARNING,
                      "%d unit%s await%s orders. Press {end_turn} again to end.", awaiting,
                      wording_plural(awaiting), awaiting == 1 ? "s" : "");
        screen->confirming = true;
        commander_advance(screen->me);
    } else {
        finish(screen);
    }
}

void rounds_start_run(struct screen *screen, bool typed_ahead)
{
    if (typed_ahead) {
        screen_remark(screen, INK_WARNING, "That key came early. Press {run} now to run turns.");
        return;
    }
    screen->run_turns = LONGEST_RUN;
    do_last_chores(screen);
    finish(screen);
}

void rounds_run_on(struct screen *screen)
{
    stage_pause(screen, "RUNNING", RUN_MILLISECONDS);
    if (input_pending(screen->terminal) || --screen->run_turns == 0) {
        screen->run_turns = 0;
        input_discard(screen->terminal);
    } else {
        finish(screen);
    }
}

/* Whether the events past the first `seen` bring news; if so, the cursor goes there. */
static bool point_at_news(struct vista *vista, int seen)
{
    const struct event_log *log = vista->messages.events;
    for (int i = seen; i < log->count; i++) {
        struct message message;
        if (wording_event(vista->view, vista->home, &log->events[i], &message) &&
            message.urgency == URGENCY_ALARM && message.square != NO_SQUARE) {
            vista->cursor = message.square;
            return true;
        }
    }
    return false;
}

/* An outside bot may think for long, and Ctrl-C and leaving must work meanwhile. */
static void wait_for_bot(struct screen *screen, const char *mode)
{
    stage_begin(screen);
    stage_draw(screen, (struct mode){.name = mode});
    const struct input input = input_wait(screen->terminal, KEYS_CAMPAIGN, 0, INPUT_NO_DESCRIPTOR);
    screen->leaving = input.action == ACTION_SAVE;
}

void rounds_await_computer(struct screen *screen)
{
    static const char mode[] = "ENEMY'S TURN";
    struct vista *vista = &screen->me->vista;
    if (screen->run_turns == 0) {
        stage_pause(screen, mode, BEAT_MILLISECONDS);
    }
    while (match_waiting(screen->match) == MATCH_WAITS_FOR_COMPUTER && !screen->leaving &&
           !terminal_quitting(screen->terminal)) {
        const int seen = vista->messages.events->count;
        struct error error;
        struct played order = {0};
        const bool played = match_computer_order(screen->match, &order, &error);
        screen_follow(screen);
        if (!played && match_waiting(screen->match) == MATCH_WAITS_FOR_COMPUTER) {
            char question[ERROR_SIZE + NAME_SIZE];
            text_format(question, sizeof question, "%s. Try again?",
                        wording_capitalise(error.message));
            screen->leaving = !widget_confirm(screen->terminal, stage_backdrop(screen), question);
        } else if (vista->view->to_move != vista->home && point_at_news(vista, seen)) {
            stage_pause(screen, mode, NEWS_MILLISECONDS);
        } else if (order.order[0] == '\0' &&
                   match_waiting(screen->match) == MATCH_WAITS_FOR_COMPUTER) {
            wait_for_bot(screen, mode);
        }
    }
}

void rounds_hand_over(struct screen *screen)
{
    static const struct hint hints[] = {{ACTION_SELECT, "show the map", NULL},
                                        {ACTION_SAVE, "save and leave", NULL}};
    struct terminal *terminal = screen->terminal;
    const struct position *view = screen_view(screen);
    char title[MESSAGE_SIZE];
    text_format(title, sizeof title, "Turn %d: %s to move", view->turn,
                wording_side(view->to_move));
    struct input input = {.kind = INPUT_REDRAW};
    while (!screen->leaving && (input.action != ACTION_SELECT || input.typed_ahead)) {
        const struct area inside =
            draw_box(terminal, area_centred(draw_begin(terminal), 44, 7), NULL);
        draw_centred(terminal, inside, 0, style_bold(ink_of_side(view->to_move)), title);
        draw_centred(terminal, inside, 2, style_ink(INK_TEXT), "Hand over the keyboard.");
        draw_hints(terminal, (struct area){inside.x + 2, inside.y + 4, inside.width, 1}, hints,
                   COUNT_OF(hints));
        input = input_read(terminal, KEYS_CAMPAIGN);
        screen->leaving = input.kind == INPUT_QUIT || input.action == ACTION_SAVE;
    }
    screen->me = &screen->commanders[view->to_move];
    screen->run_turns = 0;
    text_clear(&screen->remark);
}
