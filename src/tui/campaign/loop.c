#include "tui/campaign/loop.h"

#include "tui/campaign/cities.h"
#include "tui/campaign/commands.h"
#include "tui/campaign/opening.h"
#include "tui/campaign/rounds.h"
#include "tui/campaign/stage.h"

static void take_command(struct screen *screen)
{
    struct input input = screen->deferred;
    screen->deferred = (struct input){.kind = INPUT_REDRAW};
    if (input.kind == INPUT_REDRAW) {
        stage_draw_orders(screen);
        input = screen_read(screen);
    }
    commands_obey(screen, input);
}

/* A city just taken is a decision for the player, and no key typed before it was seen answers. */
static bool attend_new_city(struct screen *screen)
{
    const int city = cities_take_new(screen);
    if (city == NO_SQUARE) {
        return false;
    }
    screen->run_turns = 0;
    screen->deferred = (struct input){.kind = INPUT_REDRAW};
    screen->pointed = NO_SQUARE;
    input_discard(screen->terminal);
    screen_remark(screen, INK_GOOD, "%s is yours. Choose what it builds, or {back} for nothing.",
                  wording_place(screen_view(screen), city).text);
    undo_before(screen);
    cities_show_one(screen, city);
    undo_after(screen);
    return true;
}

static void serve_human(struct screen *screen)
{
    const struct position *view = screen_view(screen);
    if (view->to_move != screen->me->side) {
        rounds_hand_over(screen);
    } else if (view->turn != screen->me->turn) {
        opening_run(screen);
    } else if (attend_new_city(screen)) {
        commander_advance(screen->me);
    } else if (screen->run_turns > 0) {
        rounds_run_on(screen);
    } else {
        take_command(screen);
    }
}

bool loop_run(struct screen *screen)
{
    while (!screen->leaving && !terminal_quitting(screen->terminal)) {
        switch (match_waiting(screen->match)) {
        case MATCH_WAITS_FOR_HUMAN:
            serve_human(screen);
            break;
        case MATCH_WAITS_FOR_COMPUTER:
            rounds_await_computer(screen);
            break;
        case MATCH_WAITS_FOR_REMOTE:
            screen->run_turns = 0;
            take_command(screen);
            break;
        case MATCH_IS_TAKEN_OVER:
            widget_notice(screen->terminal, NO_BACKDROP, "Taken over",
                          "This game has been opened somewhere else, and goes on there.");
            return false;
        case MATCH_IS_OVER:
            return true;
        }
    }
    return false;
}
