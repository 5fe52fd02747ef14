/* What a blow does. There are no dice, so a forecast is exact but for what the fog hides. */
#pragma once

#include "base/numbers.h"
#include "campaign/position.h"

struct forecast {
    bool at_garrison;
    int dealt;
    int taken;     /* from the strike back */
    bool kills;    /* leaves the unit or garrison at 0 */
    bool captures; /* and the attacker moves in */
    bool dies;
};

/* `attack` includes any weapons. */
static inline int combat_damage(const struct rules *rules, int attack, int supporters, int defence)
{
    return max_int(1, attack + supporters * rules->support_bonus - defence);
}

/* The kind's attack in that side's hands. */
int combat_attack(const struct position *position, enum side side, int kind);

int combat_defence(const struct position *position, int square);

/* If `attacker` stood on `from` and struck the enemy unit, or else the garrison, on `target`. */
struct forecast combat_forecast(const struct position *position, const struct unit *attacker,
                                int from, int target);
