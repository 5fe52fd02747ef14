/* A party: those who could go to a goal, soonest first, and how each would get there. */
#pragma once

#include "ai/enemy/unseen.h"
#include "ai/tasks/pool.h"

enum { TURNS_TO_REGROUP = 2 }; /* after a task, before its troops are of use to another */

/* What time is taken to cost, in each round of bidding. */
enum pricing {
    PRICING_USUAL,
    PRICING_IDLE,    /* for units that nothing else has wanted */
    PRICING_PATIENT, /* and for such transports too */
};

/* What a schedule is drawn up from. Turns are counted from this one, which is 0. */
struct brief {
    const struct situation *now;
    const struct unseen *unseen;
    const struct pool *pool;
    const struct goal *goal;
    const struct schedule *kept; /* the present schedule of the goal's task, or NULL */
    bool kept_only;              /* it may use nothing but what that has */
    enum pricing pricing;
};

/* What a turn of a unit's time costs, in thousandths of its worth. */
static inline int party_wage(const struct brief *brief)
{
    return brief->pricing == PRICING_USUAL ? brief->now->style->wage : brief->now->style->idle_wage;
}

/* The same of a transport that no other task has booked. */
static inline int party_ship_wage(const struct brief *brief)
{
    const struct ai_style *style = brief->now->style;
    return brief->pricing == PRICING_PATIENT ? style->restless_ship_wage : style->ship_wage;
}

/* From some water to the goal. */
struct leg {
    struct coast landfall;
    int sailed;
    int walked;
};

struct voyage {
    const struct recruit *ship;
    const struct booking *before; /* the crossing that the ship makes first, or NULL */
    bool shared;                  /* these passengers go along on that one */
    int booking;                  /* its number, if the task has the ship already; else 0 */

    struct coast quay; /* for the passengers that are not aboard */
    int fetch;         /* the ship's steps to there */
    struct leg from_quay;
    struct leg from_ship;

    int escort_count;
    const struct recruit *escorts[MAX_ESCORTS];
    int escorted; /* the turn by which they can all be off the beach */
    int passage;  /* the chance of getting there, in percent */
};

struct traveller {
    const struct recruit *recruit;
    int voyage;   /* or ON_FOOT */
    int steps;    /* to the goal, or to the quay */
    int estimate; /* of its arrival, for the order of the party */
};

struct party {
    int count;
    struct traveller travellers[MAX_TASK_FORCE];
    int voyage_count;
    struct voyage voyages[MAX_CROSSINGS];
};

/* Whether the brief lets the goal have the recruit. */
bool party_may_have(const struct brief *brief, const struct recruit *recruit);

/* How many units the goal could have built, under the unit limit. */
int party_count_room(const struct brief *brief);

bool party_includes(const struct party *party, const struct recruit *recruit);

/* Whether the ship is a transport or an escort of the party's. */
bool party_sails_with(const struct party *party, const struct recruit *ship);

/* Where the ship is when it is free for the voyage. */
static inline int party_start_of(const struct voyage *voyage)
{
    return voyage->before != NULL ? voyage->before->crossing.anchorage : voyage->ship->square;
}

/* A turn of the game, as a brief counts it. */
static inline int party_turn_from_now(const struct brief *brief, int turn)
{
    return max_int(0, turn - brief->now->view->turn);
}

/* The recruit's place in the order of a party, if it would arrive in that turn. */
int party_estimate(const struct brief *brief, const struct recruit *recruit, int arrival);

/* Keeps the party in order of estimate, and drops the last if it is full. */
void party_insert(struct party *party, struct traveller traveller);

/* Those who need no ship: troops on the goal's continent, or for a goal at sea, warships. */
void party_add_unferried(const struct brief *brief, struct party *party);

/* The moves that it takes to strike the goal, or else to get there, from so many steps away. */
int party_moves_needed(const struct brief *brief, const struct recruit *recruit, int steps);

/* The turn in which the recruit, free from turn `ready`, has made so many moves. */
int party_turn_after(const struct recruit *recruit, int ready, int moves);
