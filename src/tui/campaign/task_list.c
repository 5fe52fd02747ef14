#include "tui/campaign/task_list.h"

#include "ai/staff.h"
#include "base/alloc.h"
#include "campaign/units.h"
#include "tui/campaign/describe.h"
#include "tui/campaign/stage.h"

enum { KEY_CANCEL = 'x', KEY_RENEW = 'r' };

struct row {
    struct message label;
    char detail[MESSAGE_SIZE];
    char forces[ERROR_SIZE];
};

static void write_member(const struct position *view, int unit_id, struct text *text)
{
    const struct unit *unit = unit_find(view, view->viewer, unit_id);
    if (unit != NULL) {
        text_append(text, "%s%s %s", text->length > 0 ? ", " : "", unit_kind(view, unit)->name,
                    unit->carrier != NO_UNIT ? "aboard"
                                             : square_name(&view->grid, unit->square).text);
    }
}

static struct menu_item item_of(const struct position *view, const struct task *task,
                                struct row *row)
{
    const int left = task_turns_left(task, view->turn);
    row->label = describe_task(view, task->kind, task->target);
    text_format(row->detail, sizeof row->detail, "%-12s %d unit%-1s %3d turn%s left",
                task_stage_name(task->stage), task->unit_count, wording_plural(task->unit_count),
                left, wording_plural(left));

    struct text forces = {0};
    for (int i = 0; i < task->unit_count; i++) {
        write_member(view, task->units[i], &forces);
    }
    write_member(view, task->ship, &forces);
    text_append(&forces, "%s.", forces.length == 0 ? "No units" : "");
    if (task->city != NO_SQUARE) {
        text_append(&forces, " %s is building for it.", city_name(view->world, task->city).text);
    }
    wording_capitalise(text_format(row->forces, sizeof row->forces, "%s", text_string(&forces)));
    text_free(&forces);
    return (struct menu_item){.label = row->label.text, .detail = row->detail, .help = row->forces};
}

/* Draws the list and acts on one input. False once it is closed. */
static bool attend(struct screen *screen, struct menu *menu)
{
    static const struct hint hints[] = {{.key = "x", .label = "cancel"},
                                        {.key = "r", .label = "renew"},
                                        {ACTION_SELECT, "show", NULL},
                                        {ACTION_BACK, "back", NULL}};
    struct ai *staff = screen->me->staff;
    const int count = ai_task_count(staff);
    struct row *rows = alloc_zeroed(count, sizeof *rows);
    struct menu_item *items = alloc_zeroed(count, sizeof *items);
    for (int i = 0; i < count; i++) {
        items[i] = item_of(screen_view(screen), ai_task(staff, i), &rows[i]);
    }
    menu->items = items;
    menu->count = count;
    menu->selected = min_int(menu->selected, count - 1);
    widget_draw_backdrop(screen->terminal, stage_backdrop(screen));
    const struct area list = menu_draw_box(screen->terminal, menu, hints, COUNT_OF(hints));
    const struct input input = input_read(screen->terminal, KEYS_MENU);
    const int answer = menu_answer(menu, list, input);
    menu->items = NULL;
    free(items);
    free(rows);

    const struct task *task = ai_task(staff, menu->selected);
    if (answer >= 0) {
        screen->deferred = (struct input){.kind = INPUT_KEY, .action = ACTION_LOOK};
        screen->pointed = task->target;
    } else if (input.key == KEY_CANCEL) {
        staff_cancel(staff, task->id);
    } else if (input.key == KEY_RENEW) {
        staff_renew(staff, screen_view(screen), task->id);
    }
    return answer == MENU_UNDECIDED && ai_task_count(staff) > 0;
}

void task_list_show(struct screen *screen)
{
    if (ai_task_count(screen->me->staff) == 0) {
        screen_remark(screen, INK_TEXT, "No tasks. {capture}, {pipeline} and {explore} make them.");
        return;
    }
    struct menu menu = {.title = "Tasks"};
    while (attend(screen, &menu)) {
        screen_save_orders(screen);
    }
    commander_advance(screen->me);
}
