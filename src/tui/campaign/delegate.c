#include "tui/campaign/delegate.h"

#include "campaign/units.h"
#include "tui/campaign/auto_moves.h"
#include "tui/campaign/picker.h"
#include "tui/campaign/task_plan.h"
#include "tui/campaign/task_targets.h"

/* What is being asked for on that square. The force chosen for another is forgotten. */
static struct request request_for(struct screen *screen, int square)
{
    const struct position *view = screen_view(screen);
    struct request *draft = &screen->me->draft;
    if (draft->square != square) {
        draft->square = square;
        draft->wanted = 0;
    }
    struct request request = *draft;
    if (request.kind == TASK_CAPTURE && world_is_land(view->world, square) &&
        !structure_is_prize(view->squares[square].structure)) {
        request.kind = TASK_EXTEND;
    }
    return request;
}

static bool accepts(struct screen *screen, int square)
{
    return staff_check(screen->me->staff, screen_view(screen), request_for(screen, square), NULL);
}

static bool make_plan(struct screen *screen, int square, struct preview *plan, struct error *error)
{
    return staff_preview(screen->me->staff, screen_view(screen), request_for(screen, square), plan,
                         error);
}

/* Which of the side's own two edges the square is on, or NULL. */
static const char *edge_name(const struct position *view, int square)
{
    const bool blue = view->viewer == SIDE_BLUE;
    const int along = blue ? grid_x(&view->grid, square) : grid_y(&view->grid, square);
    if (along == 1) {
        return blue ? "west" : "north";
    }
    if (along == (blue ? view->grid.width : view->grid.height)) {
        return blue ? "east" : "south";
    }
    return NULL;
}

static void describe_target(struct screen *screen, int square)
{
    const struct position *view = screen_view(screen);
    struct card *card = &screen->me->display.card;
    if (task_target_is_in_homeland(view, square)) {
        card_add(card, style_ink(INK_WARNING), "in the enemy's homeland");
    }
    if (request_for(screen, square).kind == TASK_EXTEND) {
        card_add(card, style_ink(INK_KEY), "bare land, for a unit to claim");
    }
    if (screen->me->draft.kind == TASK_PIPELINE && edge_name(view, square) != NULL) {
        card_add(card, style_ink(INK_KEY), "on your %s edge", edge_name(view, square));
    }
}

static void show_plan(struct screen *screen, int square)
{
    struct display *display = &screen->me->display;
    struct preview plan = {0};
    struct error error;
    describe_target(screen, square);
    card_add(&display->card, style_ink(INK_TEXT), "%s", "");
    if (make_plan(screen, square, &plan, &error)) {
        task_plan_describe(screen, &plan, &display->card);
        task_plan_paint(display, &plan);
    } else {
        picker_warn(screen, &error);
    }
    preview_free(&plan);
}

static void adjust(struct screen *screen, int square, enum action action)
{
    struct preview plan = {0};
    if (make_plan(screen, square, &plan, NULL)) {
        task_plan_adjust(screen, &plan.task, action, &screen->me->draft);
    }
    preview_free(&plan);
}

static bool hand_over(struct screen *screen, int square)
{
    struct error error;
    if (!staff_delegate(screen->me->staff, screen_view(screen), request_for(screen, square),
                        &error)) {
        return screen_refuse(screen, &error);
    }
    return true;
}

/*
 * A new task may have the units that were led by hand last turn but not in this one. They are lent
 * to the staff before it plans, and are the player's again if no task comes of it.
 */
struct loan {
    struct text before;
    bool made;
};

static struct loan lend_led_units(struct commander *me)
{
    struct loan loan = {0};
    commander_write(me, &loan.before);
    loan.made = commander_release_led(me);
    return loan;
}

static void recall_loan(struct commander *me, struct loan *loan)
{
    if (loan->made) {
        commander_read(me, text_string(&loan->before));
    }
    text_free(&loan->before);
}

static void pick_target(struct screen *screen, enum task_kind kind, struct picker picker)
{
    struct commander *me = screen->me;
    me->draft = (struct request){.kind = kind};
    picker.long_preview = true;
    picker.accepts = accepts;
    picker.preview = show_plan;
    picker.adjust = adjust;
    picker.choose = hand_over;

    struct loan loan = lend_led_units(me);
    if (picker_run(screen, picker)) {
        text_free(&loan.before);
        auto_moves_catch_up(screen);
    } else {
        recall_loan(me, &loan);
    }
}

bool delegate_preview(struct screen *screen, enum task_kind kind, int square, struct preview *plan,
                      struct error *error)
{
    struct commander *me = screen->me;
    me->draft = (struct request){.kind = kind};
    struct loan loan = lend_led_units(me);
    const bool planned = make_plan(screen, square, plan, error);
    recall_loan(me, &loan);
    return planned;
}

static bool has_near_target(struct screen *screen, const struct square_list *targets)
{
    const struct position *view = screen_view(screen);
    for (int i = 0; i < targets->count; i++) {
        const struct request request = {.kind = TASK_CAPTURE, .square = targets->items[i]};
        if (!task_target_is_in_homeland(view, request.square) &&
            staff_check(screen->me->staff, view, request, NULL)) {
            return true;
        }
    }
    return false;
}

void delegate_capture(struct screen *screen)
{
    const struct square_list targets = task_targets_capture(screen);
    if (screen->pointed == NO_SQUARE && !has_near_target(screen, &targets)) {
        screen_remark(
            screen, INK_WARNING,
            "No city nearer than the enemy's homeland is known. Press {explore} to explore.");
    }
    pick_target(screen, TASK_CAPTURE,
                (struct picker){.mode = "CAPTURE",
                                .verb = "take",
                                .action = ACTION_CAPTURE,
                                .choices = targets,
                                .start_on_choice = true});
}

void delegate_pipeline(struct screen *screen)
{
    pick_target(screen, TASK_PIPELINE,
                (struct picker){.mode = "PIPELINE",
                                .verb = "lay it",
                                .action = ACTION_PIPELINE,
                                .choices = task_targets_pipeline(screen),
                                .start_on_choice = true});
}

void delegate_defence(struct screen *screen)
{
    const struct position *view = screen_view(screen);
    const bool enemy_in_sight = view->sides[side_enemy(view->viewer)].army.count > 0;
    pick_target(screen, TASK_DEFEND,
                (struct picker){.mode = "DEFEND",
                                .verb = "hold",
                                .action = ACTION_DEFEND,
                                .choices = task_targets_defend(screen),
                                .start_on_choice = enemy_in_sight});
}

void delegate_cut(struct screen *screen)
{
    struct display *display = &screen->me->display;
    const enum overlay overlay = display->overlay;
    struct loan loan = lend_led_units(screen->me);
    const struct square_list targets = task_targets_cut(screen);
    recall_loan(screen->me, &loan);
    if (targets.count == 0 && screen->pointed == NO_SQUARE) {
        screen_remark(screen, INK_TEXT, "No weak point is known. Choose a square to block.");
    }
    display->overlay = OVERLAY_ENEMY_LINE;
    pick_target(screen, TASK_CUT,
                (struct picker){.mode = "CUT",
                                .verb = "cut here",
                                .action = ACTION_CUT,
                                .choices = targets,
                                .start_on_choice = true});
    display->overlay = overlay;
}

void delegate_escort(struct screen *screen)
{
    const struct square_list targets = task_targets_escort(screen);
    if (targets.count == 0 && screen->pointed == NO_SQUARE) {
        screen_remark(screen, INK_WARNING, "You have no transport to escort.");
        return;
    }
    pick_target(screen, TASK_ESCORT,
                (struct picker){.mode = "ESCORT",
                                .verb = "escort",
                                .action = ACTION_ESCORT,
                                .choices = targets,
                                .start_on_choice = true});
}

void delegate_explore(struct screen *screen)
{
    struct commander *me = screen->me;
    const struct unit *unit = commander_selected(me);
    const struct request request = {.kind = TASK_EXPLORE,
                                    .square = unit->square,
                                    .aircraft = unit_is_aircraft(unit) ? unit->id : NO_UNIT};
    struct error error;
    if (!staff_delegate(me->staff, screen_view(screen), request, &error)) {
        screen_refuse(screen, &error);
        return;
    }
    standing_clear(&me->standing, me->selected);
    auto_moves_catch_up(screen);
}
