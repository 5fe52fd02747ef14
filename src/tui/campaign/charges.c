#include "tui/campaign/charges.h"

#include "campaign/gap.h"
#include "campaign/objective.h"
#include "tui/campaign/auto_moves.h"
#include "tui/campaign/help.h"
#include "tui/campaign/task_plan.h"
#include "tui/campaign/window.h"

enum { KEY_TOGGLE = ' ' };

/* A row stands for the charges whose bits it has. */
#define ONLY(charge) (1U << (charge))
#define EVERY_CHARGE (ONLY(CHARGE_COUNT) - 1)
#define ROUTINE (ONLY(CHARGE_CITIES) | ONLY(CHARGE_UNITS) | ONLY(CHARGE_ENERGY))

static const struct row {
    int key;
    unsigned charges;
    const char *label;
    const char *help;
} rows[] = {
    {'r', ROUTINE, "the routine",
     "Cities, spare units and energy: the next three. You give the tasks."},
    {'b', ONLY(CHARGE_CITIES), "building",
     "Chooses what each city builds. Give a city an order, and it is yours again."},
    {'u', ONLY(CHARGE_UNITS), "spare units",
     "Units without orders guard, explore and join tasks, and never need parking."},
    {'e', ONLY(CHARGE_ENERGY), "energy",
     "Buys forts and saves for weapons. Until it has them, it hurries only in need."},
    {'c', ONLY(CHARGE_CONQUEST), "conquest", "Takes cities and wells, and connects the wells."},
    {'P', ONLY(CHARGE_LINE), "throughline", "Completes your line, and mends it when it is cut."},
    {'C', ONLY(CHARGE_CUT), "cutting", "Breaks the enemy's line wherever that is easiest."},
    {'a', EVERY_CHARGE, "all of it", "Your own tasks and orders still come first."},
};

static unsigned charges_given(const struct commander *me)
{
    unsigned given = 0;
    for (enum charge charge = 0; charge < CHARGE_COUNT; charge++) {
        given |= staff_has_charge(me->staff, charge) ? ONLY(charge) : 0;
    }
    return given;
}

static void release_cities(struct screen *screen)
{
    const struct position *view = screen_view(screen);
    for (int i = 0; i < view->sites.count; i++) {
        const struct square *place = &view->squares[view->sites.items[i]];
        if (place->structure == STRUCTURE_CITY && place->owner == screen->me->side) {
            staff_reserve_city(screen->me->staff, view->sites.items[i], false);
            if (place->building != NO_KIND) {
                screen_remark(screen, INK_TEXT,
                              "The staff may change what is being built. An order with {cities} "
                              "takes a city back.");
            }
        }
    }
}

static void set_charges(struct screen *screen, unsigned wanted)
{
    struct commander *me = screen->me;
    const unsigned added = wanted & ~charges_given(me);
    for (enum charge charge = 0; charge < CHARGE_COUNT; charge++) {
        staff_set_charge(me->staff, charge, (wanted & ONLY(charge)) != 0);
    }
    if ((added & ONLY(CHARGE_CITIES)) != 0) {
        release_cities(screen);
    }
    if (added != 0) {
        commander_release_led(me);
    }
    auto_moves_catch_up(screen);
}

static struct area draw_charges(struct screen *screen, struct menu *menu, struct menu_item *items,
                                unsigned wanted)
{
    static const struct hint hints[] = {{.key = "letter or Space", .label = "tick"},
                                        {ACTION_SELECT, "done", NULL},
                                        {ACTION_BACK, "cancel", NULL}};
    struct name labels[COUNT_OF(rows)];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const bool part = rows[i].charges != ROUTINE && (rows[i].charges & ~ROUTINE) == 0;
        const bool ticked = (wanted & rows[i].charges) == rows[i].charges;
        text_format(labels[i].text, NAME_SIZE, "%s[%c] %s", part ? "  " : "", ticked ? 'x' : ' ',
                    rows[i].label);
        items[i] = (struct menu_item){
            .label = labels[i].text, .key = rows[i].key, .ink = ticked ? INK_GOOD : INK_TEXT};
    }
    struct card detail = {0};
    card_add(&detail, style_ink(INK_TEXT), "%s", rows[menu->selected].help);
    window_begin(screen);
    return window_draw_list(screen, (struct mode){"STAFF", hints, COUNT_OF(hints)}, menu, &detail);
}

void charges_show(struct screen *screen)
{
    struct menu_item items[COUNT_OF(rows)];
    struct menu menu = {.title = "Leave to the staff", .items = items, .count = COUNT_OF(rows)};
    unsigned wanted = charges_given(screen->me);
    bool touched = false;
    for (;;) {
        const struct area list = draw_charges(screen, &menu, items, wanted);
        const struct input input = input_read(screen->terminal, KEYS_MENU);
        const int chosen = menu_answer(&menu, list, input);
        if (chosen == MENU_CANCELLED) {
            return;
        }
        /* With nothing ticked yet, Enter can only mean the row that it is on. */
        const bool done = input.action == ACTION_SELECT && input.key != KEY_TOGGLE;
        if (chosen >= 0 && (!done || (!touched && wanted == 0))) {
            const unsigned charges = rows[chosen].charges;
            wanted = (wanted & charges) == charges ? wanted & ~charges : wanted | charges;
            touched = true;
        }
        if (done) {
            set_charges(screen, wanted);
            return;
        }
    }
}

static void draw_offer(struct screen *screen, const struct preview *plan)
{
    struct display *display = &screen->me->display;
    const bool given = staff_has_charge(screen->me->staff, CHARGE_LINE);
    struct card *card = &display->card;
    window_begin(screen);
    display->card_alone = true;
    task_plan_paint(display, plan);
    card_add(card, style_bold(INK_HEADING), "Your line, %s", wording_course(display->home));
    if (gap_is_closed(display->view, display->home)) {
        card_add(card, style_bold(INK_GOOD), "It is complete");
    } else {
        card_add(card, style_bold(INK_GOOD), "Complete on turn %d at best",
                 plan->task.schedule.finish);
    }
    task_plan_describe_cost(display->view, plan, card);
    task_plan_describe_stall(screen, plan->task.stall, card);

    struct text text = {0};
    help_expand(screen->terminal,
                given ? "The staff is seeing to it. {staff} takes it back."
                      : "The staff will claim the land, build the towers and mend any break.",
                &text);
    card_add(card, style_ink(INK_TEXT), "%s", "");
    card_add(card, style_ink(INK_TEXT), "%s", text_string(&text));
    text_free(&text);

    const struct hint hints[] = {{ACTION_SELECT, given ? "carry on" : "build and keep it", NULL},
                                 {.key = "arrows", .label = "look along it"},
                                 {ACTION_BACK, given ? "back" : "cancel", NULL}};
    window_draw(screen, (struct mode){"THROUGHLINE", hints, COUNT_OF(hints)});
}

static bool agrees_to_line(struct screen *screen, const struct preview *plan)
{
    for (;;) {
        draw_offer(screen, plan);
        const struct input input = input_read(screen->terminal, KEYS_CAMPAIGN);
        if (input.action == ACTION_SELECT || input.action == ACTION_THROUGHLINE) {
            return true;
        }
        if (input.kind == INPUT_QUIT || input.action == ACTION_BACK || input.right_button) {
            return false;
        }
        display_steer(&screen->me->display, input);
    }
}

void charges_offer_line(struct screen *screen)
{
    struct commander *me = screen->me;
    struct preview plan = {0};
    if (!objective_scores(screen_view(screen), me->side)) {
        screen_remark(screen, INK_WARNING, "Under this objective your throughline scores nothing.");
    } else if (!staff_preview_line(me->staff, screen_view(screen), &plan)) {
        screen_remark(screen, INK_WARNING, "The staff knows of no way from %s.",
                      wording_course(me->side));
    } else if (agrees_to_line(screen, &plan)) {
        set_charges(screen, charges_given(me) | ONLY(CHARGE_LINE));
    }
    preview_free(&plan);
}
