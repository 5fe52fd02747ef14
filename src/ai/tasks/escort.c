#include "ai/tasks/escort.h"

#include "ai/shortlist.h"

enum {
    ROUTE_POINTS = 3,
    ROUTE_MARGIN = 2, /* beyond a warship's reach, at which it still threatens a route */
    COVER_RADIUS = 4, /* within which a warship guards a route without being its escort */
    CALL_RADIUS = 8,  /* from which one is called to be, unless it is for a player's task */
};

struct route {
    int points[ROUTE_POINTS]; /* its start, its middle as the crow flies, and its end */
    int length;
};

static struct route route_of(const struct brief *brief, const struct voyage *voyage)
{
    const struct geography *geography = brief->now->geography;
    const bool fetches = voyage->from_ship.landfall.water == NO_SQUARE;
    const struct leg *leg = fetches ? &voyage->from_quay : &voyage->from_ship;
    const int start = fetches ? voyage->quay.water : voyage->ship->square;
    const struct point from = geography->points[start];
    const struct point to = geography->points[leg->landfall.water];
    const int middle = grid_index(&geography->grid, (from.x + to.x) / 2, (from.y + to.y) / 2);
    return (struct route){{start, middle, leg->landfall.water}, leg->sailed};
}

static int distance_to_route(const struct situation *now, const struct route *route, int square)
{
    int least = INT_MAX;
    for (int i = 0; i < ROUTE_POINTS; i++) {
        least = min_int(least, situation_distance(now, route->points[i], square));
    }
    return least;
}

static int threat_to(const struct brief *brief, const struct route *route)
{
    const struct situation *now = brief->now;
    int threat = brief->unseen->warships * now->style->unseen_raiders / PERCENT *
                 min_int(route->length, now->view->grid.width) / now->view->grid.width;
    for (int i = 0; i < now->foes.count; i++) {
        const struct foe *foe = &now->foes.items[i];
        const int reach = foe->kind->move - 1 + foe->kind->range;
        if (foe_is_warship(foe) &&
            distance_to_route(now, route, foe->square) <= reach + ROUTE_MARGIN) {
            threat += foe->strength;
        }
    }
    return threat;
}

static int chance_of_passage(const struct situation *now, int threat, int cover)
{
    const long long against = (long long)threat * threat;
    const long long safe = cover * now->style->escort_worth / PERCENT + now->style->sea_room;
    return threat == 0 ? PERCENT : (int)(PERCENT * safe * safe / (safe * safe + against));
}

/* The turn by which the warship can be near the end of the route; FAR if it never can. */
static int time_escort(const struct situation *now, const struct route *route,
                       const struct recruit *warship)
{
    const int end = route->points[ROUTE_POINTS - 1];
    const int steps =
        geography_steps(now->geography, warship->abilities->travels, end)[warship->square];
    return steps == FAR ? FAR : party_turn_after(warship, warship->ready, steps - ESCORT_LAG);
}

static bool can_be_called(const struct brief *brief, const struct party *party,
                          const struct route *route, const struct recruit *warship, int distance)
{
    if (!rank_is_delegated(brief->goal->rank) && distance > CALL_RADIUS) {
        return false;
    }
    return party_may_have(brief, warship) && !party_sails_with(party, warship) &&
           time_escort(brief->now, route, warship) != FAR;
}

/* Lists the warships that could be escorts, and returns the strength of the others nearby. */
static int list_warships(const struct brief *brief, const struct party *party,
                         const struct route *route, struct shortlist *escorts)
{
    int cover = 0;
    for (int i = 0; i < brief->pool->count; i++) {
        const struct recruit *recruit = &brief->pool->items[i];
        if (recruit->role != ROLE_WARSHIP || recruit->unit == NO_UNIT) {
            continue;
        }
        const int distance = distance_to_route(brief->now, route, recruit->square);
        if (can_be_called(brief, party, route, recruit, distance)) {
            shortlist_add(escorts, i, distance);
        } else if (distance <= COVER_RADIUS) {
            cover += recruit->strength;
        }
    }
    return cover;
}

void escort_add(const struct brief *brief, const struct party *party, struct voyage *voyage)
{
    const struct situation *now = brief->now;
    const struct route route = route_of(brief, voyage);
    const int threat = threat_to(brief, &route);
    struct shortlist escorts;
    shortlist_begin(&escorts, MAX_ESCORTS);
    int cover = threat > 0 ? list_warships(brief, party, &route, &escorts) : 0;

    int room = MAX_ESCORTS;
    for (int i = 0; i < party->voyage_count; i++) {
        room -= party->voyages[i].escort_count;
    }
    voyage->passage = chance_of_passage(now, threat, cover);
    for (int i = 0; i < min_int(room, escorts.count) && voyage->passage < now->style->escort_below;
         i++) {
        const struct recruit *escort = &brief->pool->items[escorts.items[i]];
        voyage->escorts[voyage->escort_count++] = escort;
        voyage->escorted = max_int(voyage->escorted, time_escort(now, &route, escort));
        cover += escort->strength;
        voyage->passage = chance_of_passage(now, threat, cover);
    }
}
