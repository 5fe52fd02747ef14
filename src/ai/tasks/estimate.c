#include "ai/tasks/estimate.h"

enum {
    STRIKING_DISTANCE = 2, /* from which a unit may be of use without coming nearer */
    LANDING_DISTANCE = 5,  /* and within which a ship may have next to no sailing to do */
    USUAL_PASSENGERS = 2,
    LEAST_WORTH = 50, /* of a unit */
};

/* The fewest turns in which what is free could be at the goal; each FAR if there is nothing. */
struct nearest {
    int unferried;
    int passenger;
    int ship;
    int ship_price; /* the least */
};

static void add_ship(const struct brief *brief, const struct recruit *ship, int distance,
                     struct nearest *nearest)
{
    if (ship->unit == NO_UNIT && brief->pool->room <= 0 && brief->kept == NULL) {
        return;
    }
    const int sailing = max_int(0, distance - LANDING_DISTANCE) / SAILED_PER_WALKED;
    const bool is_booked = ship->booking_count > 0; /* and so may go that way for nothing */
    const int wages = is_booked ? 0 : sailing * ship->worth * party_ship_wage(brief) / THOUSAND;
    nearest->ship = min_int(nearest->ship, ship->ready + sailing);
    nearest->ship_price = min_int(nearest->ship_price, ship->price + wages);
}

static void add_force(const struct brief *brief, const struct recruit *recruit, int distance,
                      struct nearest *nearest)
{
    const int steps = max_int(0, distance - STRIKING_DISTANCE);
    if (geography_joins(brief->now->geography, recruit->square, brief->goal->point) ||
        recruit->abilities->travels == TRAVEL_BOTH) {
        nearest->unferried =
            min_int(nearest->unferried, recruit->ready + steps / recruit->abilities->move);
    } else {
        const int boarding = recruit->carrier == NO_UNIT ? 1 : 0;
        nearest->passenger =
            min_int(nearest->passenger, recruit->ready + boarding + steps / SAILED_PER_WALKED);
    }
}

static struct nearest find_nearest(const struct brief *brief)
{
    const struct goal *goal = brief->goal;
    const bool at_sea = geography_is_sea(brief->now->geography, goal->point);
    struct nearest nearest = {FAR, FAR, FAR, FAR};
    for (int i = 0; i < brief->pool->count; i++) {
        const struct recruit *recruit = &brief->pool->items[i];
        if (recruit->task != NO_TASK && recruit->rank >= goal->rank) {
            continue;
        }
        const int distance = situation_distance(brief->now, recruit->square, goal->point);
        if (at_sea ? recruit->role == ROLE_WARSHIP : role_is_troop(recruit->role)) {
            add_force(brief, recruit, distance, &nearest);
        } else if (!at_sea && recruit->role == ROLE_CARRIER) {
            add_ship(brief, recruit, distance, &nearest);
        }
    }
    return nearest;
}

static int gain_after(const struct brief *brief, int value, int turns)
{
    if (turns == FAR) {
        return 0;
    }
    const int siege = brief->goal->garrison > 0 ? 1 : 0;
    const int wages = LEAST_WORTH * (turns + TURNS_TO_REGROUP) * party_wage(brief) / THOUSAND;
    return goal_discount(brief->goal, value, turns + siege) - wages;
}

int estimate_gain(const struct brief *brief)
{
    const struct goal *goal = brief->goal;
    const struct nearest nearest = find_nearest(brief);
    const int passengers = goal->standing ? 0 : USUAL_PASSENGERS * brief->now->style->passenger;
    const int by_ship = gain_after(brief, goal->value + goal->onward + passengers,
                                   max_int(nearest.passenger, nearest.ship)) -
                        nearest.ship_price;
    return max_int(0, max_int(gain_after(brief, goal->value, nearest.unferried), by_ship));
}
