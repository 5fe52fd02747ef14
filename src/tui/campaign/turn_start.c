#include "tui/campaign/turn_start.h"

#include "campaign/gap.h"
#include "campaign/lines.h"
#include "campaign/objective.h"
#include "tui/campaign/auto_moves.h"
#include "tui/campaign/cities.h"
#include "tui/campaign/help.h"
#include "tui/campaign/objective_words.h"
#include "tui/campaign/report.h"
#include "tui/campaign/window.h"

enum {
    SPARK_MILLISECONDS = 40,
    TURNS_BETWEEN_OFFERS = 15,
    NEARLY_WON = 2, /* points short: nobody wants such a win cut short by a resignation */
};

static void show_sparks(struct screen *screen)
{
    struct display *display = &screen->me->display;
    struct sparks flowing = {0};
    sparks_assign(&flowing, &display->view->sides[screen->me->side].departed);
    display->sparks = &flowing;
    bool moving = flowing.count > 0;
    for (int step = 0;
         moving && step < position_rules(display->view, screen->me->side)->spark_speed; step++) {
        moving = false;
        for (int i = 0; i < flowing.count; i++) {
            moving = spark_step(display->view, screen->me->side, &flowing.items[i]) || moving;
        }
        moving = moving && window_pause(screen, "INCOME", SPARK_MILLISECONDS);
    }
    display->sparks = NULL;
    free(flowing.items);
}

static void offer_resignation(struct screen *screen)
{
    struct commander *me = screen->me;
    const enum side enemy = side_enemy(me->side);
    const int turn = screen_view(screen)->turn;
    const struct position *view = screen_view(screen);
    const bool nearly_won =
        gap_is_closed(view, me->side) &&
        position_rules(view, screen->me->side)->points_to_win - view->sides[me->side].points <=
            NEARLY_WON;
    if (nearly_won || screen->coach.teach != NULL ||
        !match_offers_resignation(screen->match, enemy) ||
        (me->declined > 0 && turn < me->declined + TURNS_BETWEEN_OFFERS)) {
        return;
    }
    screen->run_turns = 0;
    input_discard(screen->terminal);
    char question[MESSAGE_SIZE];
    text_format(question, sizeof question, "%s sees no hope, and offers to resign. Accept?",
                side_title(enemy));
    struct error error;
    if (!widget_confirm(screen->terminal, window_backdrop(screen), question)) {
        me->declined = turn;
    } else if (!match_resign(screen->match, enemy, &error)) {
        screen_refuse(screen, &error);
    }
    screen_follow(screen);
}

static void greet(struct screen *screen)
{
    const struct position *view = screen_view(screen);
    struct messages *messages = &screen->me->display.messages;
    if (screen->coach.teach != NULL) {
        return;
    }
    if (objective_in_play(view)) {
        const struct message goal = objective_words_goal(view, screen->me->side);
        messages_note(messages, goal.ink, NO_SQUARE, "You are %s. %s", side_title(screen->me->side),
                      goal.text);
        return;
    }
    messages_note(messages, ink_of_side(screen->me->side), NO_SQUARE,
                  "You are %s. Hold a chain of squares from %s for %d turns to win.",
                  side_title(screen->me->side), wording_course(screen->me->side),
                  position_rules(view, screen->me->side)->points_to_win);
    struct text advice = {0};
    if (view->world->is_chart) {
        help_expand(screen->terminal,
                    "The darkness is uncharted. Build a scout, and press {explore} to explore.",
                    &advice);
        messages_note(messages, INK_TEXT, NO_SQUARE, "%s", text_string(&advice));
        text_clear(&advice);
    }
    help_expand(screen->terminal,
                "The arrows move the unit under the cursor. Press {capture} to capture a city, "
                "{pipeline} to connect a well.",
                &advice);
    messages_note(messages, INK_TEXT, NO_SQUARE, "%s", text_string(&advice));
    text_free(&advice);
}

static void prompt(struct screen *screen, bool held)
{
    const int idle = cities_find_idle(screen);
    /* In a run no key would clear it, and it would outlast its cause. */
    if (screen->remark.length > 0 || screen->run_turns > 0 || screen->coach.teach != NULL ||
        screen->deferred.kind != INPUT_REDRAW) {
        return;
    }
    const enum side enemy = side_enemy(screen->me->side);
    if (objective_is_scoring(screen_view(screen), enemy)) {
        screen_remark(screen, INK_BAD,
                      "End the turn with an armed unit on the enemy's lit line: {cut} sends one.");
    } else if (held && !screen->told_of_holding && ai_task_count(screen->me->staff) > 0) {
        screen->told_of_holding = true;
        screen_remark(screen, INK_TEXT,
                      "After an alarm you move first; tasks move when you end the turn.");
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
            !square_list_contains(&screen->me->idlers, unit->id)) {
            return unit;
        }
    }
    return NULL;
}

/* Stops a run if anything needs the player, and takes them to it. */
static void take_stock(struct screen *screen, bool held, bool was_running)
{
    struct commander *me = screen->me;
    const struct unit *idle = newly_idle(screen);
    const struct unit *selected = commander_selected(me);
    if (idle != NULL &&
        (selected == NULL || square_list_contains(&screen->me->idlers, selected->id))) {
        commander_select(me, idle);
    }
    const enum urgency urgency = report_urgency(screen);
    if (idle != NULL || urgency >= URGENCY_DECISION) {
        screen->run_turns = 0;
    }
    while (cities_attend_new(screen)) {
    }
    if (urgency >= URGENCY_DECISION ||
        (urgency == URGENCY_NEWS && was_running && screen->run_turns == 0)) {
        report_show(screen);
    }
    if (held && screen->deferred.kind == INPUT_REDRAW && commander_count_awaiting(me) > 0) {
        me->selected = NO_UNIT; /* so as to start from the trouble that the report showed last */
    }
    commander_advance(me);
    prompt(screen, held);
}

/* After an alarm the standing orders wait, so that the player can overrule them. */
void turn_start_run(struct screen *screen)
{
    struct commander *me = screen->me;
    const bool was_running = screen->run_turns > 0;
    me->turn = screen_view(screen)->turn;
    undo_free(&screen->undo);
    if (me->turn == 1) {
        greet(screen);
    } else if (screen->run_turns == 0) {
        show_sparks(screen);
    }
    auto_moves_review(screen);
    offer_resignation(screen);

    /* Charges brought from the last world wait too, until the player has seen this one. */
    const bool arriving = me->turn == 1 && screen_is_in_run(screen);
    const bool held = arriving || report_urgency(screen) == URGENCY_ALARM;
    if (!held) {
        auto_moves_run_undoably(screen);
    } else if (screen_is_my_turn(screen)) {
        staff_plan(me->staff, screen_view(screen)); /* or the dates would be last turn's */
    }
    if (was_running) {
        run_watch_check(screen);
    }
    screen_save_orders(screen);
    if (screen_is_my_turn(screen)) {
        take_stock(screen, held, was_running);
    }
}
