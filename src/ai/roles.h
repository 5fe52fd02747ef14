/* What each kind of unit is good for, judged by its abilities alone. */
#pragma once

#include "campaign/rules.h"

enum role {
    ROLE_LIGHT, /* the troops that are quickest to build */
    ROLE_HEAVY, /* the strongest */
    ROLE_GUN,   /* the strongest that strike from afar */
    ROLE_SCOUT,
    ROLE_CARRIER,
    ROLE_WARSHIP,
    ROLE_COUNT
};

struct roles {
    int best[ROLE_COUNT];         /* the kind to build, or NO_KIND */
    enum role of[MAX_UNIT_KINDS]; /* what a unit of each kind is used for */
};

struct roles roles_cast(const struct rules *rules);

static inline bool role_is_troop(enum role role)
{
    return role <= ROLE_GUN;
}

/* Fighting strength: what it can take times what it can deal, and more for range and speed. */
int kind_power(const struct unit_kind *kind, int hp, int attack);
