#include "tui/campaign/task_list.h"

#include "base/alloc.h"
#include "campaign/units.h"
#include "tui/campaign/auto_moves.h"
#include "tui/campaign/task_plan.h"
#include "tui/campaign/task_words.h"
#include "tui/campaign/window.h"

enum { KEY_CANCEL = 'x', KEY_RENEW = 'r' };

struct row {
    struct message label;
    struct name due;
};

struct task_list {
    struct menu menu;
    struct square_list indexes; /* of the staff's tasks, row by row */
    struct preview plan;        /* of the selected one */
    bool changed;
};

/* An explorer has no target but itself, and an escort's is on the move. */
static int site_of(const struct screen *screen, const struct task *task)
{
    const bool roams = task->kind == TASK_EXPLORE && task->schedule.member_count > 0;
    const struct unit *unit = unit_find(screen_view(screen), screen->me->side,
                                        roams ? task->schedule.members[0].unit : task->ward);
    if (unit != NULL) {
        return unit->square;
    }
    return task->target != NO_SQUARE ? task->target : screen->me->display.cursor;
}

static void describe_selected(const struct screen *screen, const struct preview *plan,
                              struct card *card)
{
    const struct task *task = &plan->task;
    if (!task->delegated) {
        card_add(card, style_ink(INK_TEXT), "%s.", task_words_purpose(screen_view(screen), task));
    }
    if (!task_is_stuck(task)) {
        card_add(card, style_ink(INK_TEXT), "%s", task_words_activity(task));
    }
    task_plan_describe(screen, plan, card);
    if (!task->delegated) {
        card_add(card, style_ink(INK_FAINT), "The staff's own task");
    } else if (!task->roving) {
        card_add(card, style_ink(INK_FAINT), "%s after turn %d",
                 task_kind_holds(task->kind) ? "Ends" : "Given up", task->expires);
    }
}

static struct name word_due(const struct task *task, int turn, int width)
{
    enum { FULL_WIDTH = 33 };
    if (width < FULL_WIDTH) {
        return task_words_due_briefly(task, turn);
    }
    struct name due = task_words_due(task, turn);
    if (due.text[0] == '\0') {
        text_copy(due.text, sizeof due.text, task_words_stage(task));
    }
    return due;
}

/* Draws the list, and returns what the next input does to its menu. */
static int draw_and_read(struct screen *screen, struct task_list *list, struct input *input)
{
    const struct key_name force = task_plan_force_keys(screen->terminal);
    const struct hint hints[] = {
        {.key = "x", .label = "cancel"},    {.key = force.text, .label = "force"},
        {.key = "r", .label = "more time"}, {ACTION_HURRY, "hurry", NULL},
        {ACTION_SELECT, "look", NULL},      {ACTION_BACK, "back", NULL}};
    const struct position *view = screen_view(screen);
    struct display *display = &screen->me->display;
    struct menu *menu = &list->menu;
    struct row *rows = alloc_zeroed(menu->count, sizeof *rows);
    struct menu_item *items = alloc_zeroed(menu->count, sizeof *items);
    for (int i = 0; i < menu->count; i++) {
        const struct task *task = ai_task(screen->me->staff, list->indexes.items[i]);
        rows[i].label = task_words_name(view, screen->me->side, task);
        rows[i].due = word_due(task, view->turn, display->sidebar_area.width);
        items[i] = (struct menu_item){
            .label = rows[i].label.text, .detail = rows[i].due.text, .ink = task_words_ink(task)};
    }
    struct card detail = {0};
    describe_selected(screen, &list->plan, &detail);
    display->cursor = site_of(screen, &list->plan.task);
    window_begin(screen);
    task_plan_paint(display, &list->plan);

    menu->items = items;
    const struct area area =
        window_draw_list(screen, (struct mode){"TASKS", hints, COUNT_OF(hints)}, menu, &detail);
    *input = input_read(screen->terminal, KEYS_MENU);
    const int answer = menu_answer(menu, area, *input);
    text_clear(&screen->remark);
    menu->items = NULL;
    free(items);
    free(rows);
    return answer;
}

/* False if the key changes no task. */
static bool amend(struct screen *screen, const struct task *task, int key)
{
    struct ai *staff = screen->me->staff;
    const enum action action = keymap_action(terminal_keymap(screen->terminal), KEYS_CAMPAIGN, key);
    struct request request = {.wanted = task->wanted, .may_hurry = task->may_hurry};
    if (key == KEY_CANCEL) {
        staff_cancel(staff, task->id);
    } else if (key == KEY_RENEW) {
        staff_renew(staff, screen_view(screen), task->id);
    } else if (!task_plan_adjust(screen, task, action, &request)) {
        return false;
    } else if (!task->delegated) {
        screen_remark(screen, INK_TEXT, "That is the staff's task. Give it yourself to change it.");
        return false;
    } else {
        staff_amend(staff, screen_view(screen), task->id, request.wanted, request.may_hurry);
    }
    return true;
}

/* Brings the list up to date. False if it is empty. */
static bool refresh(struct screen *screen, struct task_list *list)
{
    struct ai *staff = screen->me->staff;
    task_words_order(staff, &list->indexes);
    list->menu.count = list->indexes.count;
    list->menu.selected = min_int(list->menu.selected, list->menu.count - 1);
    if (list->menu.count == 0) {
        return false;
    }
    staff_review(staff, screen_view(screen), list->indexes.items[list->menu.selected], &list->plan);
    return true;
}

/* Acts on one input. False once the list is closed. */
static bool attend(struct screen *screen, struct task_list *list)
{
    struct input input;
    const int answer = draw_and_read(screen, list, &input);
    if (answer >= 0) {
        screen->deferred = (struct input){.kind = INPUT_KEY, .action = ACTION_LOOK};
        screen->pointed = site_of(screen, ai_task(screen->me->staff, list->indexes.items[answer]));
    } else if (answer == MENU_UNDECIDED && amend(screen, &list->plan.task, input.key)) {
        list->changed = true;
        staff_plan(screen->me->staff, screen_view(screen));
        screen_save_orders(screen);
    }
    return answer == MENU_UNDECIDED;
}

/* The list opens on the first task that needs the player. */
static int first_stuck(const struct ai *staff, const struct square_list *indexes)
{
    for (int i = 0; i < indexes->count; i++) {
        if (task_is_stuck(ai_task(staff, indexes->items[i]))) {
            return i;
        }
    }
    return 0;
}

void task_list_show(struct screen *screen)
{
    struct task_list list = {.menu = {.title = "Tasks, and the turn due"}};
    if (refresh(screen, &list)) {
        list.menu.selected = first_stuck(screen->me->staff, &list.indexes);
        while (refresh(screen, &list) && attend(screen, &list)) {
        }
    } else {
        screen_remark(screen, INK_TEXT,
                      "No tasks. Press {capture}, {pipeline}, {throughline}, {cut} or {defend} to "
                      "give one.");
    }
    if (list.changed) {
        auto_moves_catch_up(screen);
    }
    commander_advance(screen->me);
    preview_free(&list.plan);
    square_list_free(&list.indexes);
}
