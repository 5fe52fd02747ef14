#include "ai/roles.h"

#include "base/numbers.h"

enum {
    POWER_SCALE = 4,
    RANGE_POWER = 2, /* both in parts of POWER_SCALE */
    SPEED_POWER = 1,
    MERIT_SCALE = 1000,
    BUILD_OVERHEAD = 8, /* a unit also costs a place under the limit, reckoned in turns */
};

int kind_power(const struct unit_kind *kind, int hp, int attack)
{
    const int scale =
        POWER_SCALE + (kind->range > 1 ? RANGE_POWER : 0) + (kind->move > 1 ? SPEED_POWER : 0);
    return hp * attack * scale / POWER_SCALE;
}

static enum role role_by_ability(const struct unit_kind *kind)
{
    if (kind->travels == TRAVEL_SEA && kind->capacity > 0) {
        return ROLE_CARRIER;
    }
    if (!kind_is_armed(kind)) {
        return ROLE_SCOUT;
    }
    if (kind->travels != TRAVEL_LAND) {
        return ROLE_WARSHIP;
    }
    return kind->range > 1 ? ROLE_GUN : ROLE_HEAVY;
}

static long long merit(const struct unit_kind *kind, enum role role)
{
    const long long power = kind_power(kind, kind->hp, kind->attack);
    const int price = kind->build + BUILD_OVERHEAD;
    switch (role) {
    case ROLE_LIGHT:
        return power - (long long)kind->build * MERIT_SCALE * MERIT_SCALE;
    case ROLE_SCOUT:
        return kind->move * kind->sight * (kind->travels == TRAVEL_BOTH ? 2 : 1) * MERIT_SCALE /
               price;
    case ROLE_CARRIER:
        return kind->capacity * kind->move * MERIT_SCALE / price;
    default:
        return power * MERIT_SCALE / price;
    }
}

static void audition(struct roles *roles, const struct rules *rules, int kind, enum role role)
{
    const int holder = roles->best[role];
    if (holder == NO_KIND ||
        merit(&rules->kinds[kind], role) > merit(&rules->kinds[holder], role)) {
        roles->best[role] = kind;
    }
}

struct roles roles_cast(const struct rules *rules)
{
    struct roles roles = {0};
    for (int role = 0; role < ROLE_COUNT; role++) {
        roles.best[role] = NO_KIND;
    }
    for (int kind = 0; kind < rules->kind_count; kind++) {
        roles.of[kind] = role_by_ability(&rules->kinds[kind]);
        if (rules->kinds[kind].available) {
            audition(&roles, rules, kind, roles.of[kind]);
            if (role_is_troop(roles.of[kind])) {
                audition(&roles, rules, kind, ROLE_LIGHT);
            }
        }
    }
    const int light = roles.best[ROLE_LIGHT];
    if (light != NO_KIND && roles.best[roles.of[light]] != light) {
        roles.of[light] = ROLE_LIGHT;
    }
    return roles;
}
