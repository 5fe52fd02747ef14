/*
 * A skirmish as a game: our fighters act one at a time, then the enemy's. A position is judged by
 * playing the rest out greedily, our counter-blows included, so that it has a fair value even when
 * the search stops in the middle of a side's turn.
 */
#pragma once

#include "ai/skirmish_field.h"

enum round { ROUND_OURS, ROUND_REPLY, ROUND_COUNTER };

/* The fighter goes to one of its stations, and strikes unless the target is NOBODY. */
struct action {
    int fighter;
    int station;
    int target;
};

enum { MAX_ACTIONS = 256 };

struct melee {
    enum round round;
    int score;       /* what we have gained so far */
    uint32_t acting; /* a bit for each fighter that can still act this round */
    uint32_t moved;  /* of those, the ones that may only strike from where they are */
    struct body {
        struct point at;
        int16_t hp;
        int16_t defence;
        int8_t station;
        bool gone; /* dead or captured */
    } bodies[MAX_FIGHTERS];
};

struct melee melee_start(const struct field *field);

/* Blows first. There is always one, before ROUND_COUNTER. */
int melee_actions(const struct field *field, const struct melee *melee,
                  struct action actions[MAX_ACTIONS]);

void melee_play(const struct field *field, struct melee *melee, struct action action);

/* Our score once it is all played out. */
int melee_value(const struct field *field, struct melee melee);
