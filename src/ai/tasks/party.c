#include "ai/tasks/party.h"

/* Estimates are finer than turns, so that of those who arrive together the best come first. */
enum {
    ESTIMATE_OF_TURN = 16,
    ESTIMATE_OWN = -3,
    ESTIMATE_TAKEN = 20, /* from another task */
    ESTIMATE_GUN = 6,    /* which should not go alone */
    PRICE_PER_ESTIMATE = 2,
};

bool party_may_have(const struct brief *brief, const struct recruit *recruit)
{
    const struct goal *goal = brief->goal;
    if (recruit->overrules && !rank_is_delegated(goal->rank)) {
        return false;
    }
    if (recruit->task != NO_TASK && recruit->task == goal->task) {
        return true;
    }
    if (role_is_troop(recruit->role) && !kind_captures(recruit->abilities) &&
        goal->kind != TASK_DEFEND) {
        return false;
    }
    if (brief->kept_only || (recruit->resting && goal->rank == RANK_ORDINARY)) {
        return false;
    }
    return recruit->task == NO_TASK || recruit->rank < goal->rank;
}

int party_count_room(const struct brief *brief)
{
    int room = brief->pool->room;
    for (int i = 0; brief->kept != NULL && i < brief->kept->member_count; i++) {
        room += brief->kept->members[i].unit == NO_UNIT;
    }
    return max_int(0, room);
}

bool party_includes(const struct party *party, const struct recruit *recruit)
{
    for (int i = 0; i < party->count; i++) {
        if (party->travellers[i].recruit == recruit) {
            return true;
        }
    }
    return false;
}

bool party_sails_with(const struct party *party, const struct recruit *ship)
{
    for (int i = 0; i < party->voyage_count; i++) {
        const struct voyage *voyage = &party->voyages[i];
        bool found = voyage->ship == ship;
        for (int j = 0; j < voyage->escort_count; j++) {
            found |= voyage->escorts[j] == ship;
        }
        if (found) {
            return true;
        }
    }
    return false;
}

void party_insert(struct party *party, struct traveller traveller)
{
    int place = min_int(party->count, MAX_TASK_FORCE - 1);
    if (party->count == MAX_TASK_FORCE && party->travellers[place].estimate <= traveller.estimate) {
        return;
    }
    for (; place > 0 && party->travellers[place - 1].estimate > traveller.estimate; place--) {
        party->travellers[place] = party->travellers[place - 1];
    }
    party->travellers[place] = traveller;
    party->count = min_int(party->count + 1, MAX_TASK_FORCE);
}

int party_moves_needed(const struct brief *brief, const struct recruit *recruit, int steps)
{
    const struct square *place = &brief->now->view->squares[brief->goal->point];
    if (brief->goal->garrison > 0 || place->unit_side == brief->now->enemy) {
        return max_int(1, steps - recruit->abilities->range + 1);
    }
    /* Land that nobody owns is taken from the square beside it, but a ruin must be entered. */
    const bool unowned = place->owner == SIDE_NONE && place->structure != STRUCTURE_RUIN &&
                         role_is_troop(recruit->role);
    return max_int(0, steps - unowned);
}

int party_turn_after(const struct recruit *recruit, int ready, int moves)
{
    return ready + divide_up(max_int(0, moves - recruit->moves), recruit->abilities->move);
}

int party_estimate(const struct brief *brief, const struct recruit *recruit, int arrival)
{
    int estimate = ESTIMATE_OF_TURN * arrival + recruit->price / PRICE_PER_ESTIMATE;
    if (recruit->task != NO_TASK) {
        estimate += recruit->task == brief->goal->task ? ESTIMATE_OWN : ESTIMATE_TAKEN;
    }
    return estimate + (recruit->role == ROLE_GUN ? ESTIMATE_GUN : 0);
}

void party_add_unferried(const struct brief *brief, struct party *party)
{
    struct geography *geography = brief->now->geography;
    const int point = brief->goal->point;
    const bool at_sea = geography_is_sea(geography, point);
    const bool has_room = party_count_room(brief) > 0;
    for (int i = 0; i < brief->pool->count; i++) {
        const struct recruit *recruit = &brief->pool->items[i];
        const enum travel travels = recruit->abilities->travels;
        const bool suits = at_sea ? recruit->role == ROLE_WARSHIP : role_is_troop(recruit->role);
        if (!suits || recruit->carrier != NO_UNIT || !party_may_have(brief, recruit)) {
            continue;
        }
        const bool can_get_there =
            travels == TRAVEL_BOTH || geography_joins(geography, recruit->square, point);
        if (!can_get_there || (recruit->unit == NO_UNIT && !has_room)) {
            continue;
        }
        const int steps = geography_steps(geography, travels, point)[recruit->square];
        if (steps != FAR) {
            const int moves = party_moves_needed(brief, recruit, steps);
            const int arrival = party_turn_after(recruit, recruit->ready, moves);
            party_insert(party, (struct traveller){recruit, ON_FOOT, steps,
                                                   party_estimate(brief, recruit, arrival)});
        }
    }
}
