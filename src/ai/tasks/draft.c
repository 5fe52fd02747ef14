#include "ai/tasks/draft.h"

#include <string.h>

#include "ai/tasks/siege.h"
#include "ai/tasks/voyage.h"

enum {
    EVEN_BATTLE_TURNS = 2, /* between forces of the same strength */
    MAX_BATTLE_TURNS = 4,
    NO_CROSSING = -1,
    FULL_LOAD = 4, /* passengers who can see to all the goals near a landing */
};

/* What a draft comes to. Turns are counted from this one, which is 0. */
struct reckoning {
    int ready[MAX_TASK_FORCE];
    int arrival[MAX_TASK_FORCE];
    int crossing_of[MAX_CROSSINGS]; /* for each voyage; NO_CROSSING if nobody takes it */
    int storming[MAX_CROSSINGS];    /* the damage that its passengers could deal from the ship */
    int finish;
    long long toil; /* each member's worth, times the turns for which it is taken up */
    int price;
    int stake;   /* the worth of the force, */
    int afloat;  /* and of what puts to sea */
    int ferried; /* passengers */
    int landed;  /* when the last of them arrives */
    int bonus;   /* for having them overseas */
    int orders;  /* members still to be built */
};

/* However it is hurried, a city delivers no sooner than next turn. */
static int ready_of(const struct draft *draft, const struct recruit *recruit)
{
    const bool hurried = recruit->city != NO_SQUARE && recruit->city == draft->hurry_city;
    return hurried ? max_int(1, recruit->ready - draft->hurry_turns) : recruit->ready;
}

static struct member *add_member(const struct brief *brief, const struct recruit *recruit,
                                 int ready, struct schedule *schedule, struct reckoning *reckoning)
{
    struct member *member = &schedule->members[schedule->member_count++];
    *member = (struct member){
        .unit = recruit->unit, .kind = recruit->kind, .crossing = ON_FOOT, .city = recruit->city};
    if (recruit->unit == NO_UNIT) {
        member->due = brief->now->view->turn + ready;
        reckoning->orders++;
    }
    schedule->lost_turns += recruit->lost_turns;
    reckoning->price += recruit->price;
    if (recruit->task != NO_TASK && recruit->task != brief->goal->task) {
        reckoning->price += recruit->gain * brief->now->style->diversion / PERCENT;
    }
    for (int i = 0; i < recruit->booking_count; i++) {
        const struct booking *booking = &recruit->bookings[i];
        if (booking->rank < brief->goal->rank && booking->task != brief->goal->task) {
            reckoning->price += booking->gain * brief->now->style->diversion / PERCENT;
        }
    }
    return member;
}

/* A city builds a task's troops before its ship. */
static int ship_ready(const struct draft *draft, const struct recruit *ship,
                      const struct reckoning *reckoning)
{
    int ready = ready_of(draft, ship);
    for (int i = 0; i < draft->count && ship->unplanned; i++) {
        const struct recruit *troop = draft->party->travellers[i].recruit;
        if (troop->city == ship->city) {
            ready = max_int(ready, reckoning->ready[i] + ship->abilities->build);
        }
    }
    return ready;
}

static void time_passengers(const struct brief *brief, const struct draft *draft, int voyage,
                            const struct passage *passage, struct reckoning *reckoning)
{
    for (int i = 0; i < draft->count; i++) {
        const struct recruit *recruit = draft->party->travellers[i].recruit;
        if (draft->party->travellers[i].voyage != voyage) {
            continue;
        }
        const int moves = party_moves_needed(brief, recruit, passage->leg->walked);
        reckoning->arrival[i] = passage->landing + divide_up(moves, recruit->abilities->move);
        reckoning->afloat += recruit->worth;
        reckoning->ferried++;
        reckoning->landed = max_int(reckoning->landed, reckoning->arrival[i]);
        if (recruit->carrier != NO_UNIT ||
            geography_is_home(brief->now->geography, brief->now->side, recruit->square)) {
            reckoning->bonus += brief->goal->standing ? 0 : brief->now->style->passenger;
        }
        if (passage->leg->walked == 0) {
            reckoning->storming[voyage] += siege_damage(brief, recruit, 0);
        }
    }
}

/* The transport and its escorts, for the schedule's next crossing. */
static void add_ships(const struct brief *brief, const struct voyage *voyage, int ready,
                      int landing, struct schedule *schedule, struct reckoning *reckoning)
{
    const int turn = brief->now->view->turn;
    const int free_from = voyage->before != NULL ? voyage->before->crossing.landing - turn : ready;
    const int busy = max_int(0, landing - max_int(0, free_from));
    const int transport = schedule->member_count;

    add_member(brief, voyage->ship, ready, schedule, reckoning)->part = PART_TRANSPORT;
    const int wage = voyage->before != NULL ? brief->now->style->ship_wage : party_ship_wage(brief);
    reckoning->price += voyage->ship->worth * busy * wage / THOUSAND;
    for (int i = 0; i < voyage->escort_count; i++) {
        add_member(brief, voyage->escorts[i], ready, schedule, reckoning)->part = PART_ESCORT;
        reckoning->toil += (long long)voyage->escorts[i]->worth * busy;
    }
    for (int i = transport; i < schedule->member_count; i++) {
        schedule->members[i].crossing = schedule->crossing_count;
        schedule->members[i].arrival = turn + landing;
    }
}

static void add_crossing(const struct brief *brief, const struct draft *draft, int index,
                         struct schedule *schedule, struct reckoning *reckoning)
{
    const struct voyage *voyage = &draft->party->voyages[index];
    const int turn = brief->now->view->turn;
    int boarded = ALL_ABOARD;
    int rested = 0;
    bool taken = false;
    for (int i = 0; i < draft->count; i++) {
        const struct traveller *traveller = &draft->party->travellers[i];
        if (traveller->voyage == index) {
            boarded = max_int(boarded, voyage_boarding_turn(traveller, reckoning->ready[i]));
            rested = max_int(rested, reckoning->ready[i]);
            taken = true;
        }
    }
    reckoning->crossing_of[index] = taken ? schedule->crossing_count : NO_CROSSING;
    if (!taken) {
        return;
    }
    const int ready = ship_ready(draft, voyage->ship, reckoning);
    struct passage passage = voyage_time(brief, voyage, ready, boarded);
    passage.landing = max_int(passage.landing, max_int(rested, voyage->escorted));
    time_passengers(brief, draft, index, &passage, reckoning);

    const bool fetches = passage.departure != ALL_ABOARD;
    schedule->crossings[schedule->crossing_count] = (struct crossing){
        .quay = fetches ? voyage->quay.shore : NO_SQUARE,
        .berth = fetches ? voyage->quay.water : NO_SQUARE,
        .departure = fetches ? turn + passage.departure : NO_TURN,
        .anchorage = passage.leg->landfall.water,
        .beach = passage.leg->landfall.shore,
        .landing = turn + passage.landing,
        .booking = voyage->booking,
        .shared = voyage->shared,
    };
    add_ships(brief, voyage, ready, passage.landing, schedule, reckoning);
    reckoning->afloat += voyage->ship->worth;
    schedule->passage = min_int(schedule->passage, voyage->passage);
    schedule->crossing_count++;
}

/* In thousandths. Evenly matched forces, once the style's odds are allowed for, have a half. */
static int chance_against(const struct brief *brief, int force, int defence)
{
    const struct situation *now = brief->now;
    const int on_land =
        brief->pricing == PRICING_PATIENT ? now->style->restless_odds : now->style->odds;
    const int odds =
        geography_is_sea(now->geography, brief->goal->point) ? now->style->sea_odds : on_land;
    const long long own = force;
    const long long theirs = (long long)defence * odds / PERCENT;
    if (theirs == 0) {
        return THOUSAND;
    }
    return (int)(THOUSAND * own * own * own / (own * own * own + theirs * theirs * theirs));
}

/* By a siege, or sooner if a shipload can storm it from the sea in one turn or two. */
static int time_capture(const struct brief *brief, const struct draft *draft,
                        const struct reckoning *reckoning, const struct schedule *schedule,
                        int garrison)
{
    int turn = siege_time(brief, draft->party, reckoning->arrival, draft->count, garrison);
    for (int i = 0; i < draft->party->voyage_count; i++) {
        const int storming = reckoning->storming[i];
        if (2 * storming >= garrison) {
            const int landing = schedule->crossings[reckoning->crossing_of[i]].landing;
            turn = min_int(turn, landing - brief->now->view->turn + (storming < garrison));
        }
    }
    return turn;
}

/* A defence is fought once the last of the force has come, and delays what was due in `turn`. */
static int time_battle(const struct goal *goal, const struct schedule *schedule, int last, int turn)
{
    if (goal->defence <= 0) {
        return turn;
    }
    const int battle =
        goal->standing ? 0 : EVEN_BATTLE_TURNS * schedule->defence / max_int(1, schedule->force);
    return max_int(turn, last) + min_int(battle, MAX_BATTLE_TURNS);
}

/* A siege is priced by the whole base, but its task ends with the square that it is for. */
static void time_finish(const struct brief *brief, const struct draft *draft,
                        struct schedule *schedule, struct reckoning *reckoning)
{
    const struct goal *goal = brief->goal;
    const struct position *view = brief->now->view;
    int first = INT_MAX;
    int last = 0;
    for (int i = 0; i < draft->count; i++) {
        first = min_int(first, reckoning->arrival[i]);
        last = max_int(last, reckoning->arrival[i]);
    }
    const int own_garrison = max_int(1, view->squares[goal->point].garrison);
    const int whole = goal->garrison > 0
                          ? time_capture(brief, draft, reckoning, schedule, goal->garrison)
                          : first;
    const int own = own_garrison < goal->garrison
                        ? time_capture(brief, draft, reckoning, schedule, own_garrison)
                        : whole;
    schedule->defence = goal->defence + goal->defence * goal->growth * last / PERCENT;
    reckoning->finish = time_battle(goal, schedule, last, whole);
    schedule->arrival = view->turn + min_int(last, reckoning->finish);
    schedule->finish = view->turn + time_battle(goal, schedule, last, own);
}

static void price(const struct brief *brief, const struct draft *draft, struct schedule *schedule,
                  struct reckoning *reckoning)
{
    const struct goal *goal = brief->goal;
    const struct ai_style *style = brief->now->style;
    const int chance = siege_can_win(brief, draft->party, draft->count)
                           ? chance_against(brief, schedule->force, schedule->defence)
                           : 0;
    schedule->chance = chance * PERCENT / THOUSAND;

    const int onward = goal->onward * min_int(reckoning->ferried, FULL_LOAD) / FULL_LOAD;
    const int value = goal_discount(goal, goal->value, reckoning->finish) +
                      goal_discount(goal, onward + reckoning->bonus,
                                    max_int(reckoning->landed, reckoning->finish));
    long long gain = (long long)value * chance * schedule->passage / PERCENT;
    for (int i = 0; i < draft->count; i++) {
        const int busy = max_int(reckoning->finish, reckoning->arrival[i]) - reckoning->ready[i];
        reckoning->toil +=
            (long long)draft->party->travellers[i].recruit->worth * (busy + TURNS_TO_REGROUP);
    }
    schedule->toil = (int)reckoning->toil;
    gain -= reckoning->toil * party_wage(brief);
    if (!goal->standing) {
        gain -= (long long)(THOUSAND - chance) * reckoning->stake * style->risk / PERCENT;
    }
    gain /= THOUSAND;
    gain -= (PERCENT - schedule->passage) * reckoning->afloat / PERCENT;
    gain -= draft->hurry_turns * brief->now->rules->hurry_cost * style->energy_worth;
    schedule->gain = (int)gain - reckoning->price;
}

int draft_reckon(const struct brief *brief, const struct draft *draft, struct schedule *schedule)
{
    struct reckoning reckoning = {0};
    memset(schedule, 0, offsetof(struct schedule, crossings));
    schedule->passage = PERCENT;
    schedule->hurry_city = draft->hurry_city;
    schedule->hurry_turns = draft->hurry_turns;
    for (int i = 0; i < draft->count; i++) {
        const struct traveller *traveller = &draft->party->travellers[i];
        const struct recruit *recruit = traveller->recruit;
        reckoning.ready[i] = ready_of(draft, recruit);
        if (traveller->voyage == ON_FOOT) {
            reckoning.arrival[i] = party_turn_after(
                recruit, reckoning.ready[i], party_moves_needed(brief, recruit, traveller->steps));
        }
        add_member(brief, recruit, reckoning.ready[i], schedule, &reckoning);
        schedule->force += recruit->strength;
        reckoning.stake += recruit->worth;
    }
    for (int i = 0; i < draft->party->voyage_count; i++) {
        add_crossing(brief, draft, i, schedule, &reckoning);
    }
    for (int i = 0; i < draft->count; i++) {
        const int voyage = draft->party->travellers[i].voyage;
        schedule->members[i].crossing = voyage == ON_FOOT ? ON_FOOT : reckoning.crossing_of[voyage];
        schedule->members[i].arrival = brief->now->view->turn + reckoning.arrival[i];
    }
    time_finish(brief, draft, schedule, &reckoning);
    price(brief, draft, schedule, &reckoning);
    return reckoning.orders;
}
