#include "ai/economy/production.h"

#include "ai/economy/products.h"
#include "ai/tasks/board.h"
#include "campaign/costs.h"
#include "campaign/legal.h"

enum { DEFENDERS_RADIUS = 4 };

static bool is_overrun(const struct situation *now, const struct unseen *unseen, int square,
                       int odds)
{
    const int invasion = unseen_invasion(now, unseen, square);
    return invasion > 0 &&
           invasion * odds > PERCENT * situation_own_strength(now, square, DEFENDERS_RADIUS);
}

bool production_is_base_overrun(const struct situation *now, const struct unseen *unseen)
{
    return is_overrun(now, unseen, now->geography->base[now->side][0], now->style->crisis_odds);
}

bool production_is_in_crisis(const struct situation *now, const struct unseen *unseen, int city)
{
    const int base = now->geography->base[now->side][0];
    const struct unseen no_cargo = {0};
    return is_overrun(now, &no_cargo, city, now->style->city_crisis) ||
           (geography_joins(now->geography, city, base) && production_is_base_overrun(now, unseen));
}

/* Whether light troops begun now would be of more use in a crisis than the work in hand. */
static bool should_drop_work(const struct situation *now, int city)
{
    const struct square *place = &now->view->squares[city];
    const int light = now->roles.best[ROLE_LIGHT];
    if (light == NO_KIND || cost_of_changing(now->view, city) == 0) {
        return light != NO_KIND;
    }
    const int remaining = now->rules->kinds[place->building].build - place->progress;
    return remaining > now->rules->kinds[light].build &&
           place->progress * now->style->crisis_thrift <= PERCENT * remaining;
}

void production_choose(const struct situation *now, const struct unseen *unseen,
                       struct memory *memory)
{
    for (int i = 0; i < memory->city_count; i++) {
        memory->cities[i].product = NO_KIND;
    }
    for (int i = 0; i < now->view->sites.count && memory->charges[CHARGE_CITIES]; i++) {
        const int city = now->view->sites.items[i];
        if (!situation_owns_city(now, city) || memory_open_city(memory, city)->reserved) {
            continue;
        }
        const struct task *task = memory_task_of_city(memory, city);
        int product = NO_KIND;
        if (production_is_in_crisis(now, unseen, city) && should_drop_work(now, city)) {
            product = now->roles.best[ROLE_LIGHT];
        } else if (cost_of_changing(now->view, city) == 0 && task != NULL) {
            product = task_next_from(task, city)->kind;
        } else if (cost_of_changing(now->view, city) == 0) {
            product = products_choose(now, memory, city);
        }
        memory_city(memory, city)->product = product;
    }
}

void production_start_idle(const struct situation *now, struct memory *memory)
{
    for (int i = 0; i < now->view->sites.count && memory->charges[CHARGE_CITIES]; i++) {
        const int city = now->view->sites.items[i];
        if (situation_owns_city(now, city) && products_planned(now, memory, city) == NO_KIND &&
            !memory_open_city(memory, city)->reserved) {
            const int product = products_choose(now, memory, city);
            memory_city(memory, city)->product = product;
        }
    }
}

/* Work in hand is finished first if the schedule has left time for that. */
static bool must_begin(const struct situation *now, int city, const struct member *member)
{
    const struct square *place = &now->view->squares[city];
    if (place->building == NO_KIND || cost_of_changing(now->view, city) == 0) {
        return true;
    }
    const int remaining = max_int(1, now->rules->kinds[place->building].build - place->progress);
    const int build = now->rules->kinds[member->kind].build;
    return place->building == member->kind || member->due < now->view->turn + remaining + build;
}

/* Returns whether that puts off a product of the player's, which is then to be restored. */
static bool borrow_city(const struct situation *now, struct memory *memory, int city, int kind)
{
    const int building = now->view->squares[city].building;
    struct city_note *note = memory_open_city(memory, city);
    note->product = kind;
    const bool managed = memory->charges[CHARGE_CITIES] && !note->reserved;
    if (building == kind || note->restore != NO_KIND || managed) {
        return false;
    }
    note->restore = building != NO_KIND ? building : now->roles.best[ROLE_LIGHT];
    return true;
}

static void borrow_for_task(const struct situation *now, struct memory *memory,
                            const struct task *task, int city)
{
    const struct member *next = task_next_from(task, city);
    const struct city_note *note = memory_open_city(memory, city);
    if (must_begin(now, city, next) && borrow_city(now, memory, city, next->kind) &&
        note->reserved) {
        board_notify(memory, NOTICE_CITY_TAKEN, task, city);
    }
}

/* A throughline that is hoped to run through the dark gets no further until a scout has seen it. */
static bool should_scout_line(const struct situation *now, const struct memory *memory, int city)
{
    const struct square *place = &now->view->squares[city];
    const struct city_note *note = memory_city(memory, city);
    return situation_count_dark_line(now) > 0 && products_can_build(now, city, ROLE_SCOUT) &&
           (note == NULL || !note->reserved) && !products_is_invaded(now, city) &&
           (cost_of_changing(now->view, city) == 0 ||
            place->building == now->roles.best[ROLE_SCOUT]) &&
           products_count(now, memory, ROLE_SCOUT, city) == 0;
}

void production_book(const struct situation *now, struct memory *memory)
{
    for (int i = 0; i < now->view->sites.count; i++) {
        const int city = now->view->sites.items[i];
        if (!situation_owns_city(now, city)) {
            continue;
        }
        const struct task *task = memory_task_of_city(memory, city);
        struct city_note *note = memory_city(memory, city);
        if (task != NULL) {
            borrow_for_task(now, memory, task, city);
        } else if (should_scout_line(now, memory, city)) {
            borrow_city(now, memory, city, now->roles.best[ROLE_SCOUT]);
        } else if (note != NULL && note->restore != NO_KIND) {
            note->product = note->restore;
            note->restore = NO_KIND;
        }
    }
}

bool production_next_order(const struct situation *now, struct memory *memory, struct order *order)
{
    for (int i = 0; i < memory->city_count; i++) {
        struct city_note *note = &memory->cities[i];
        *order = order_of(ORDER_BUILD, note->square, NO_SQUARE);
        order->unit_kind = note->product;
        note->product = NO_KIND;
        if (order->unit_kind != NO_KIND &&
            order->unit_kind != now->view->squares[note->square].building &&
            legal_check(now->view, *order, NULL)) {
            return true;
        }
    }
    return false;
}
