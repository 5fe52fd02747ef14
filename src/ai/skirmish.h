/*
 * Tactics: where forces touch, alpha-beta over the few units involved chooses the order of blows,
 * the squares to strike from, and when to fall back.
 */
#pragma once

#include "campaign/order.h"

enum {
    MAX_SKIRMISHERS = 6,
    MAX_SKIRMISH_ORDERS = 2 * MAX_SKIRMISHERS,
    SKIRMISH_EVEN_DARING = 100,
};

/* A unit to plan for. Worth is on a scale where the cheapest troops are about 100. */
struct skirmisher {
    int unit_id; /* of a unit that is not aboard */
    int goal;    /* a square to get to or to hold, or NO_SQUARE */
    int urge;    /* what each step nearer to it is worth */
    int prize;   /* what ending the turn on it is worth besides */
};

struct skirmish_request {
    struct skirmisher units[MAX_SKIRMISHERS];
    int unit_count;
    int daring;        /* the enemy's losses count for this many percent of one's own */
    const int *danger; /* for each square, from enemies seen or remembered; may be NULL */
    long nodes;        /* for the whole plan; each choice gets one ply however few this is */
};

/* In the order to play them. A unit with no order should stay where it is. */
struct skirmish_plan {
    struct order orders[MAX_SKIRMISH_ORDERS];
    int order_count;
    long nodes;
};

/* Working memory; nothing in it carries over from one plan to the next. */
struct skirmish;

struct skirmish *skirmish_create(void);
void skirmish_destroy(struct skirmish *skirmish);

/*
 * Plans the rest of this turn for the units. Nearby friends, enemies and garrisons take part as
 * they stand. The fog may spoil a later order, so check each before playing it.
 */
struct skirmish_plan skirmish_plan(struct skirmish *skirmish, const struct position *view,
                                   const struct skirmish_request *request);
