#include "ai/skirmish_melee.h"

#include "campaign/combat.h"

enum { PERCENT = 100, COUNTER_SHARE = 35 };

static uint32_t bit(int fighter)
{
    return UINT32_C(1) << fighter;
}

static int first_of(uint32_t fighters)
{
    return __builtin_ctz(fighters);
}

/* Opens the next round that anyone can act in. */
static void advance(const struct field *field, struct melee *melee)
{
    while (melee->acting == 0 && melee->round != ROUND_COUNTER) {
        melee->round++;
        melee->moved = 0;
        const bool ours = melee->round == ROUND_COUNTER;
        for (int i = 0; i < field->count; i++) {
            const struct fighter *fighter = &field->fighters[i];
            if (!melee->bodies[i].gone && fighter->attack > 0 &&
                (fighter->side == field->side) == ours) {
                melee->acting |= bit(i);
            }
        }
    }
}

struct melee melee_start(const struct field *field)
{
    struct melee melee = {.round = ROUND_OURS};
    for (int i = 0; i < field->count; i++) {
        const struct fighter *fighter = &field->fighters[i];
        melee.bodies[i] = (struct body){.at = fighter->stations[0].at,
                                        .hp = (int16_t)field->hp[i],
                                        .defence = (int16_t)fighter->stations[0].defence};
        if (fighter->planned && fighter->moves > 0) {
            melee.acting |= bit(i);
        }
    }
    advance(field, &melee);
    return melee;
}

static bool is_occupied(const struct field *field, const struct melee *melee, struct point at,
                        int except)
{
    for (int i = 0; i < field->count; i++) {
        const struct body *body = &melee->bodies[i];
        if (body->at.x == at.x && body->at.y == at.y && i != except && !body->gone &&
            !field->fighters[i].garrison) {
            return true;
        }
    }
    return false;
}

static bool can_stand(const struct field *field, const struct melee *melee, int fighter,
                      int station)
{
    if (station == melee->bodies[fighter].station) {
        return true;
    }
    return (melee->moved & bit(fighter)) == 0 &&
           !is_occupied(field, melee, field->fighters[fighter].stations[station].at, fighter);
}

static bool can_strike_from(const struct field *field, const struct melee *melee, int index,
                            int station)
{
    const struct fighter *fighter = &field->fighters[index];
    const struct station *post = &fighter->stations[station];
    if (melee->round == ROUND_COUNTER) {
        return point_distance(melee->bodies[index].at, post->at) < fighter->full_moves;
    }
    return fighter->attack > 0 && post->steps < fighter->moves;
}

/* A bit for each fighter that one standing at `from` could strike. */
static uint32_t targets_from(const struct field *field, const struct melee *melee, int index,
                             struct point from)
{
    const struct fighter *striker = &field->fighters[index];
    uint32_t targets = 0;
    for (int i = 0; i < field->count; i++) {
        const struct body *body = &melee->bodies[i];
        const struct fighter *target = &field->fighters[i];
        if (point_distance(from, body->at) > striker->range || body->gone ||
            target->side == striker->side) {
            continue;
        }
        if (!target->garrison || (striker->on_land && !is_occupied(field, melee, body->at, i))) {
            targets |= bit(i);
        }
    }
    return targets;
}

static int damage(const struct field *field, const struct melee *melee, int striker,
                  struct point target, int defence)
{
    const enum side side = field->fighters[striker].side;
    int supporters = 0;
    for (int i = 0; i < field->count; i++) {
        if (point_distance(melee->bodies[i].at, target) == 1 && i != striker &&
            !melee->bodies[i].gone && field->fighters[i].side == side &&
            field->fighters[i].attack > 0) {
            supporters++;
        }
    }
    return combat_damage(field->rules, field->fighters[striker].attack, supporters, defence);
}

static int loss(const struct fighter *fighter, int hp, int wound, bool fatal)
{
    return fighter->hp_worth * min_int(wound, hp) + (fatal ? fighter->worth : 0);
}

struct exchange {
    int dealt;
    int taken;
    bool fatal; /* kills the unit, or captures the garrison */
    int gain;   /* to the striker's side */
};

static struct exchange weigh_blow(const struct field *field, const struct melee *melee,
                                  struct action action)
{
    const struct fighter *striker = &field->fighters[action.fighter];
    const struct fighter *target = &field->fighters[action.target];
    const struct station *post = &striker->stations[action.station];
    const struct body *victim = &melee->bodies[action.target];
    const int own_hp = melee->bodies[action.fighter].hp;
    const bool adjacent = point_distance(post->at, victim->at) == 1;

    struct exchange blow = {0};
    blow.dealt = damage(field, melee, action.fighter, victim->at, victim->defence);
    blow.fatal = blow.dealt >= victim->hp && (adjacent || !target->garrison);
    if (!blow.fatal && adjacent && target->attack > 0) {
        blow.taken = damage(field, melee, action.target, post->at, post->defence);
    }
    const int inflicted = loss(target, victim->hp, blow.dealt, blow.fatal);
    const int suffered = loss(striker, own_hp, blow.taken, blow.taken >= own_hp);
    if (striker->side == field->side) {
        blow.gain = inflicted * field->daring / PERCENT - suffered;
    } else {
        blow.gain = inflicted - suffered * field->daring / PERCENT;
    }
    return blow;
}

static void strike(const struct field *field, struct melee *melee, struct action action)
{
    const struct exchange blow = weigh_blow(field, melee, action);
    struct body *striker = &melee->bodies[action.fighter];
    struct body *victim = &melee->bodies[action.target];
    melee->score += melee->round == ROUND_REPLY ? -blow.gain : blow.gain;
    victim->hp = (int16_t)max_int(victim->hp - blow.dealt, 0);
    victim->gone = blow.fatal;
    striker->hp = (int16_t)(striker->hp - blow.taken);
    striker->gone = striker->hp <= 0;
    if (blow.fatal && field->fighters[action.target].garrison) {
        striker->at = victim->at;
        striker->defence = victim->defence;
        striker->station = NOBODY;
    }
}

void melee_play(const struct field *field, struct melee *melee, struct action action)
{
    const struct fighter *fighter = &field->fighters[action.fighter];
    const struct station *post = &fighter->stations[action.station];
    struct body *body = &melee->bodies[action.fighter];
    const bool moves = action.station != body->station;
    if (moves && melee->round == ROUND_OURS) {
        melee->score += post->worth - fighter->stations[0].worth;
    }
    body->at = post->at;
    body->defence = (int16_t)post->defence;
    body->station = (int8_t)action.station;

    /* One that steps up to the enemy lends support at once, and may keep its own blow for later. */
    if (action.target == NOBODY && moves &&
        can_strike_from(field, melee, action.fighter, action.station) &&
        targets_from(field, melee, action.fighter, post->at) != 0) {
        melee->moved |= bit(action.fighter);
        return;
    }
    if (action.target != NOBODY) {
        strike(field, melee, action);
    } else if (action.station == 0) {
        const int healed = min_int(fighter->heal, fighter->full_hp - body->hp);
        body->hp = (int16_t)(body->hp + healed);
        melee->score += healed * fighter->hp_worth;
    }
    melee->acting &= ~bit(action.fighter);
    advance(field, melee);
}

/* Leaves room for one fighter's quiet moves, which must always be on offer. */
static int add_blows(const struct field *field, const struct melee *melee, int index,
                     struct action actions[], int count)
{
    const struct fighter *fighter = &field->fighters[index];
    for (int station = 0; station < fighter->station_count; station++) {
        uint32_t targets = targets_from(field, melee, index, fighter->stations[station].at);
        if (targets == 0 || !can_stand(field, melee, index, station)) {
            continue;
        }
        const bool lends_support = melee->round == ROUND_OURS && fighter->attack > 0 &&
                                   station != melee->bodies[index].station &&
                                   index != first_of(melee->acting);
        if (lends_support && count < MAX_ACTIONS - MAX_STATIONS) {
            actions[count++] = (struct action){index, station, NOBODY};
        }
        if (!can_strike_from(field, melee, index, station)) {
            continue;
        }
        for (; targets != 0 && count < MAX_ACTIONS - MAX_STATIONS; targets &= targets - 1) {
            actions[count++] = (struct action){index, station, first_of(targets)};
        }
    }
    return count;
}

/* Blows may come in any order, but quiet moves are the same in any, so they go fighter by fighter.
 */
int melee_actions(const struct field *field, const struct melee *melee,
                  struct action actions[MAX_ACTIONS])
{
    int count = 0;
    for (uint32_t left = melee->acting; left != 0; left &= left - 1) {
        count = add_blows(field, melee, first_of(left), actions, count);
    }
    const int first = first_of(melee->acting);
    const int stations = melee->round == ROUND_OURS ? field->fighters[first].station_count : 1;
    for (int station = 0; station < stations; station++) {
        if (can_stand(field, melee, first, station)) {
            actions[count++] = (struct action){first, station, NOBODY};
        }
    }
    return count;
}

/* A guess at what the enemy's reply will cost one of ours that ends there with `hp`. */
static int exposure(const struct field *field, const struct melee *melee, struct action action,
                    int hp, int slain)
{
    const struct fighter *fighter = &field->fighters[action.fighter];
    const struct station *post = &fighter->stations[action.station];
    int wound = 0;
    for (uint32_t left = post->threats; left != 0; left &= left - 1) {
        const int enemy = first_of(left);
        if (enemy != slain && !melee->bodies[enemy].gone) {
            wound += combat_damage(field->rules, field->fighters[enemy].attack, 0, post->defence);
        }
    }
    /* A survivor strikes back, which about halves the harm. */
    return wound >= hp ? loss(fighter, hp, wound, true) : loss(fighter, hp, wound, false) / 2;
}

static int greedy_worth(const struct field *field, const struct melee *melee, struct action action)
{
    struct exchange blow = {0};
    if (action.target != NOBODY) {
        blow = weigh_blow(field, melee, action);
    }
    if (melee->round != ROUND_OURS) {
        return blow.gain;
    }
    const int hp = melee->bodies[action.fighter].hp - blow.taken;
    const int risk =
        hp > 0 ? exposure(field, melee, action, hp, blow.fatal ? action.target : NOBODY) : 0;
    return blow.gain + field->fighters[action.fighter].stations[action.station].worth - risk;
}

static struct action greedy_action(const struct field *field, const struct melee *melee, int index)
{
    const struct fighter *fighter = &field->fighters[index];
    struct action best = {index, melee->bodies[index].station, NOBODY};
    int best_worth = greedy_worth(field, melee, best);
    for (int station = 0; station < fighter->station_count; station++) {
        uint32_t targets = 0;
        if (can_strike_from(field, melee, index, station)) {
            targets = targets_from(field, melee, index, fighter->stations[station].at);
        }
        struct action action = {index, station, NOBODY};
        struct action best_here = action;
        int worth_here = melee->round == ROUND_OURS ? greedy_worth(field, melee, action) : INT_MIN;
        for (; targets != 0; targets &= targets - 1) {
            action.target = first_of(targets);
            const int worth = greedy_worth(field, melee, action);
            if (worth > worth_here) {
                best_here = action;
                worth_here = worth;
            }
        }
        if (worth_here > best_worth && can_stand(field, melee, index, station)) {
            best = best_here;
            best_worth = worth_here;
        }
    }
    return best;
}

static void play_greedily(const struct field *field, struct melee *melee)
{
    const int index = first_of(melee->acting);
    /* A captor has left all its stations for the city, and is better left there. */
    if (melee->bodies[index].station == NOBODY) {
        melee->acting &= ~bit(index);
        return;
    }
    const struct action action = greedy_action(field, melee, index);
    if (action.target == NOBODY && melee->round == ROUND_COUNTER) {
        melee->acting &= ~bit(index);
    } else {
        melee_play(field, melee, action);
    }
}

int melee_value(const struct field *field, struct melee melee)
{
    while (melee.round != ROUND_COUNTER) {
        play_greedily(field, &melee);
    }
    const int after_reply = melee.score;
    while (melee.acting != 0) {
        play_greedily(field, &melee);
    }
    /* The enemy sees the counter-blows coming and may dodge them, so they count in part. */
    return after_reply + (melee.score - after_reply) * COUNTER_SHARE / PERCENT;
}
