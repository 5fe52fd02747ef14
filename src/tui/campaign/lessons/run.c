/* Choosing a lesson, and playing it on the campaign's screen. */
#include "tui/campaign/play.h"

#include <string.h>

#include "base/alloc.h"
#include "base/assets.h"
#include "campaign/units.h"
#include "tui/campaign/lessons/lesson.h"
#include "tui/campaign/loop.h"
#include "tui/campaign/window.h"

enum { ENEMY_MILLISECONDS = 200 };

enum ending_of_lesson { LESSON_LEFT, LESSON_PASSED, LESSON_AGAIN };

struct progress {
    const struct lesson *lesson;
    int done;        /* steps */
    int picked_step; /* for which a unit was last selected, and */
    int picked_turn;
};

static bool is_passed(const struct progress *progress)
{
    return progress->done == progress->lesson->step_count;
}

static void advance(struct progress *progress, const struct screen *screen)
{
    for (; !is_passed(progress); progress->done++) {
        const struct lesson_step *step = &progress->lesson->steps[progress->done];
        if (step->is_done == NULL ||
            !step->is_done(screen, spot_square(screen_view(screen), step->spot))) {
            return;
        }
    }
}

static struct instruction teach(void *context, const struct screen *screen)
{
    struct progress *progress = context;
    advance(progress, screen);
    const int count = progress->lesson->step_count;
    const int index = min_int(progress->done, count - 1);
    const struct lesson_step *step = &progress->lesson->steps[index];
    struct instruction instruction = {.text = step->text,
                                      .square = spot_square(screen_view(screen), step->spot)};
    text_format(instruction.title, sizeof instruction.title, "%d of %d: %s", index + 1, count,
                step->title);
    return instruction;
}

static void select_kind(struct commander *commander, const char *kind)
{
    const struct position *view = commander->display.view;
    const struct army *army = &view->sides[SIDE_BLUE].army;
    for (int i = 0; i < army->count; i++) {
        if (strcmp(unit_kind(view, &army->units[i])->name, kind) == 0) {
            commander_select(commander, &army->units[i]);
        }
    }
}

/* It waits until the turn has been opened, which selects a unit of its own. */
static void pick_unit(struct progress *progress, struct screen *screen)
{
    const int step = progress->done + 1;
    const int turn = screen_view(screen)->turn;
    if (turn != screen->me->turn ||
        (step == progress->picked_step && turn == progress->picked_turn)) {
        return;
    }
    progress->picked_step = step;
    progress->picked_turn = turn;
    if (step == progress->lesson->task_step) {
        standing_release_led(&screen->me->standing, turn + 1);
        commander_reserve(screen->me);
    }
    for (int i = 0; i < progress->lesson->pick_count; i++) {
        if (progress->lesson->picks[i].step == step) {
            select_kind(screen->me, progress->lesson->picks[i].kind);
        }
    }
}

static bool act(void *context, struct screen *screen)
{
    struct progress *progress = context;
    advance(progress, screen);
    if (is_passed(progress)) {
        screen->leaving = true;
        return true;
    }
    const struct position *view = campaign_view(screen_campaign(screen), SIDE_ORANGE);
    if (view->to_move != SIDE_ORANGE) {
        pick_unit(progress, screen);
        return false;
    }
    const struct order order = lesson_enemy_order(progress->lesson, progress->done + 1, view);
    if (screen->run_turns == 0) {
        window_pause(screen, "ENEMY'S TURN", ENEMY_MILLISECONDS);
    }
    screen->leaving = !screen_order(screen, order, NULL);
    return true;
}

static void park_the_rest(struct commander *commander, int led_units)
{
    const struct army *army = &commander->display.view->sides[SIDE_BLUE].army;
    for (int i = led_units; i < army->count; i++) {
        commander_assign(commander, army->units[i].id, STANDING_STANDBY, NO_SQUARE);
    }
    commander_select(commander, &army->units[0]);
}

/* Orange's seat is a person's, so that the coach can give its orders. */
static struct match *create_match(const struct lesson *lesson, struct error *error)
{
    char *rules = alloc_format("%s%s", asset_text("tutorial.ini"), lesson->rules);
    const struct match_plan plan = {
        .setup = {.kind = GAME_CAMPAIGN,
                  .map_path = "lesson",
                  .map_text = lesson->map != NULL ? lesson->map : asset_text("tutorial.map"),
                  .rules_path = "lesson",
                  .rules_text = rules},
        .seats = {seat_of("human", NULL), seat_of("human", NULL)}};
    struct match *match = match_create(&plan, error);
    free(rules);
    return match;
}

static void draw_final_map(void *screen)
{
    window_begin(screen);
    window_draw(screen, (struct mode){.name = "COMPLETE"});
}

static enum ending_of_lesson conclude(struct screen *screen, const struct progress *progress)
{
    const struct outcome outcome = screen_view(screen)->outcome;
    char line[2 * MESSAGE_SIZE];
    screen->coach = (struct coach){0};
    input_discard(screen->terminal);
    if (is_passed(progress) || (outcome.ending != ENDING_NONE && outcome.winner == SIDE_BLUE)) {
        text_format(line, sizeof line, "The %s is complete", screen->me->display.caption);
        widget_announce(screen->terminal, (struct backdrop){draw_final_map, screen}, line,
                        progress->lesson->farewell);
        return LESSON_PASSED;
    }
    if (outcome.ending == ENDING_NONE) {
        return LESSON_LEFT;
    }
    text_format(line, sizeof line, "%s Try again?",
                wording_outcome(screen_view(screen), SIDE_BLUE).text);
    return widget_confirm(screen->terminal, window_backdrop(screen), line) ? LESSON_AGAIN
                                                                           : LESSON_LEFT;
}

static enum ending_of_lesson play_once(struct terminal *terminal, const struct lesson *lesson,
                                       const char *caption)
{
    struct error error;
    struct match *match = create_match(lesson, &error);
    if (match == NULL) {
        widget_error(terminal, NO_BACKDROP, &error);
        return LESSON_LEFT;
    }
    struct progress progress = {.lesson = lesson};
    struct screen screen;
    screen_open(&screen, terminal, match, false);
    screen.coach = (struct coach){teach, act, &progress};
    screen.me->display.hides_turn_limit = true;
    park_the_rest(screen.me, lesson->led_units);
    text_copy(screen.me->display.caption, sizeof screen.me->display.caption, caption);
    loop_run(&screen);
    const enum ending_of_lesson ending = conclude(&screen, &progress);
    screen_close(&screen);
    match_close(match);
    return ending;
}

/* True if the lesson was passed. */
static bool play(struct terminal *terminal, const struct lesson *lesson, const char *caption)
{
    enum ending_of_lesson ending = LESSON_AGAIN;
    while (ending == LESSON_AGAIN) {
        ending = play_once(terminal, lesson, caption);
    }
    return ending == LESSON_PASSED;
}

void campaign_screen_tutorial(struct terminal *terminal)
{
    play(terminal, &lesson_tutorial, "tutorial");
}

void campaign_screen_lessons(struct terminal *terminal, struct backdrop backdrop)
{
    static const struct lesson *const lessons[] = {&lesson_cutting, &lesson_defence,
                                                   &lesson_landing, &lesson_energy};
    struct menu_item items[COUNT_OF(lessons)];
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        items[i] = (struct menu_item){
            .label = lessons[i]->title, .help = lessons[i]->summary, .key = 'a' + i};
    }
    struct menu menu = {.title = "Lessons", .items = items, .count = COUNT_OF(lessons)};
    for (;;) {
        const int chosen = widget_menu(terminal, backdrop, &menu);
        if (chosen == MENU_CANCELLED) {
            return;
        }
        if (play(terminal, lessons[chosen], "lesson")) {
            items[chosen].detail = "done";
            menu.selected = min_int(chosen + 1, menu.count - 1);
        }
    }
}
