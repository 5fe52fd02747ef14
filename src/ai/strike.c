#include "ai/strike.h"

#include "ai/march.h"
#include "campaign/combat.h"

enum {
    MAX_FIGHTERS = 8,

    /* A unit is worth its turns of building, and a little for having got here. */
    WORTH_PER_TURN = 10,
    WORTH_IN_PLACE = 19,
    WORTH_PER_BERTH = 20, /* of a transport, which may be full */

    /* In percent of a unit's worth. */
    WOUNDS_SHARE = 60, /* for all its hit points; the kill is the rest */
    PERIL_SHARE = 75,  /* for being left where it can be killed */
    PRESSING_GAIN = 75,

    GARRISON_POINT_WORTH = 7,
    CAPTURE_WORTH = 200,
    DETOUR_COST = 4, /* for each step that a unit goes out of its way */
};

struct fighter {
    const struct unit *unit;
    int stand;
    bool strikes; /* else it only comes alongside, as support */
    int rank;     /* the lower strike first */
};

struct attack {
    int target;
    const struct unit *victim; /* NULL for a garrison */
    struct fighter fighters[MAX_FIGHTERS];
    int count;
    int value;
    bool captures;
};

static int worth_of(const struct unit_kind *kind)
{
    return WORTH_PER_TURN * kind->build + WORTH_IN_PLACE + WORTH_PER_BERTH * kind->capacity;
}

static int harm_done(const struct unit_kind *kind, int hp, int damage)
{
    const int share = WOUNDS_SHARE * min_int(damage, hp) / kind->hp;
    return worth_of(kind) * (share + (damage >= hp ? 100 - WOUNDS_SHARE : 0)) / 100;
}

static int peril_of(const struct unit_kind *kind, int hp, int danger)
{
    return hp > 0 && danger >= hp ? harm_done(kind, hp, hp) * PERIL_SHARE / 100 : 0;
}

static int armed_beside(const struct ai *ai, enum side side, int square)
{
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct unit *unit = unit_at(ai->view, square + ai->atlas.steps[direction]);
        count += unit != NULL && unit->side == side && kind_is_armed(unit_kind(ai->view, unit));
    }
    return count;
}

static bool is_taken(const struct attack *attack, int square)
{
    for (int i = 0; i < attack->count; i++) {
        if (attack->fighters[i].stand == square) {
            return true;
        }
    }
    return false;
}

/* The safest square from which the unit can strike, or failing that give support. */
static struct fighter find_stand(const struct ai *ai, const struct attack *attack,
                                 const struct unit *unit)
{
    enum { SUPPORT_ONLY = 1000, ALONGSIDE = 100, DANGER_WEIGHT = 4 };
    const int range = unit_kind(ai->view, unit)->range;
    struct reach reach;
    movement_reach(ai->view, unit, unit->moves, &reach);
    struct fighter best = {.unit = unit, .stand = NO_SQUARE};
    int least = INT_MAX;
    for (int i = 0; i < reach.count; i++) {
        const struct reached *stand = &reach.squares[i];
        const int distance = mind_distance(ai, stand->square, attack->target);
        const bool strikes = stand->steps < unit->moves;
        if (distance > (strikes ? range : 1) || !march_can_stop(ai, unit, stand->square) ||
            is_taken(attack, stand->square)) {
            continue;
        }
        const int exposure = (strikes ? 0 : SUPPORT_ONLY) + (distance == 1 ? ALONGSIDE : 0);
        const int cost = exposure + DANGER_WEIGHT * ai->intel.danger[stand->square] + stand->steps;
        if (cost < least) {
            best = (struct fighter){unit, stand->square, strikes, exposure - unit->hp};
            least = cost;
        }
    }
    return best;
}

static bool may_join(const struct ai *ai, const struct attack *attack, const struct unit *unit)
{
    const struct unit_kind *kind = unit_kind(ai->view, unit);
    const struct dossier *dossier = mind_dossier(ai, unit);
    return unit->moves > 0 && unit->carrier == NO_UNIT && kind_is_armed(kind) &&
           mind_distance(ai, unit->square, attack->target) <= unit->moves + kind->range &&
           (attack->victim != NULL || kind->travels == TRAVEL_LAND) && !dossier->engaged &&
           (dossier->job != NULL || !mind_is_staff(ai));
}

/* Slow units pick their squares first, as they have the least choice. */
static void gather_fighters(const struct ai *ai, struct attack *attack)
{
    const struct army *army = mind_army(ai);
    for (int fast = 0; fast <= 1; fast++) {
        for (int i = 0; i < army->count && attack->count < MAX_FIGHTERS; i++) {
            const struct unit *unit = &army->units[i];
            if ((unit->moves > 1) != fast || !may_join(ai, attack, unit)) {
                continue;
            }
            const struct fighter fighter = find_stand(ai, attack, unit);
            if (fighter.stand == NO_SQUARE) {
                continue;
            }
            int place = attack->count++;
            for (; place > 0 && attack->fighters[place - 1].rank > fighter.rank; place--) {
                attack->fighters[place] = attack->fighters[place - 1];
            }
            attack->fighters[place] = fighter;
        }
    }
}

/* Whether the target is what the unit's task is about, or near it. */
static bool is_its_business(const struct ai *ai, const struct attack *attack,
                            const struct unit *unit)
{
    const struct job *job = mind_dossier(ai, unit)->job;
    return job == NULL ||
           mind_distance(ai, job->goal, attack->target) <= (attack->victim == NULL ? 0 : 1);
}

static int blow_back(const struct ai *ai, const struct attack *attack,
                     const struct fighter *fighter)
{
    const struct unit *victim = attack->victim;
    if (victim == NULL || !kind_is_armed(unit_kind(ai->view, victim)) ||
        mind_distance(ai, fighter->stand, attack->target) > 1) {
        return 0;
    }
    return combat_damage(ai->view->rules, combat_attack(ai->view, victim->side, victim->kind),
                         armed_beside(ai, victim->side, fighter->stand) - 1,
                         combat_defence(ai->view, fighter->stand));
}

static int support_for(const struct ai *ai, const struct attack *attack)
{
    int count = armed_beside(ai, ai->side, attack->target);
    for (int i = 0; i < attack->count; i++) {
        const struct fighter *fighter = &attack->fighters[i];
        count += mind_distance(ai, fighter->stand, attack->target) == 1;
        count -= mind_distance(ai, fighter->unit->square, attack->target) == 1;
    }
    return count;
}

/* What the attackers stand to lose, now and in the enemy's turn. */
static int cost_of(const struct ai *ai, const struct attack *attack, const int *wounds, bool kills)
{
    const struct unit *victim = attack->victim;
    const int relief = kills && victim != NULL ? unit_kind(ai->view, victim)->attack + 1 : 0;
    int cost = 0;
    for (int i = 0; i < attack->count; i++) {
        const struct fighter *fighter = &attack->fighters[i];
        const struct unit *unit = fighter->unit;
        const struct unit_kind *kind = unit_kind(ai->view, unit);
        cost += harm_done(kind, unit->hp, wounds[i]);
        cost += peril_of(kind, unit->hp - wounds[i], ai->intel.danger[fighter->stand] - relief);
        cost -= peril_of(kind, unit->hp, ai->intel.danger[unit->square]) / 2;
        if (!is_its_business(ai, attack, unit)) {
            cost += DETOUR_COST * (1 + mind_distance(ai, unit->square, fighter->stand));
        }
    }
    return cost;
}

static int gain_of(const struct ai *ai, const struct attack *attack, int dealt)
{
    bool wanted = false;
    bool pressing = ai->on_line[attack->target];
    for (int i = 0; i < attack->count; i++) {
        const struct unit *unit = attack->fighters[i].unit;
        const struct job *job = mind_dossier(ai, unit)->job;
        wanted |= is_its_business(ai, attack, unit);
        pressing |= job != NULL && job->emergency && is_its_business(ai, attack, unit);
    }
    if (attack->victim == NULL) {
        return attack->captures ? CAPTURE_WORTH : (wanted ? GARRISON_POINT_WORTH * dealt : 0);
    }
    const int gain = harm_done(unit_kind(ai->view, attack->victim), attack->victim->hp, dealt);
    return pressing ? gain * PRESSING_GAIN / 100 : gain;
}

static void evaluate(const struct ai *ai, struct attack *attack)
{
    const struct position *view = ai->view;
    const int whole =
        attack->victim != NULL ? attack->victim->hp : view->squares[attack->target].garrison;
    const int defence = combat_defence(view, attack->target);
    int support = support_for(ai, attack);
    int wounds[MAX_FIGHTERS] = {0};
    int dealt = 0;
    attack->captures = false;
    for (int i = 0; i < attack->count && attack->fighters[i].strikes; i++) {
        const struct fighter *fighter = &attack->fighters[i];
        const bool alongside = mind_distance(ai, fighter->stand, attack->target) == 1;
        dealt += combat_damage(view->rules, combat_attack(view, ai->side, fighter->unit->kind),
                               support - alongside, defence);
        if (dealt < whole) {
            wounds[i] = blow_back(ai, attack, fighter);
            support -= wounds[i] >= fighter->unit->hp;
        } else if (attack->victim == NULL && alongside) {
            attack->captures = true;
        }
    }
    attack->value =
        dealt == 0 ? 0 : gain_of(ai, attack, dealt) - cost_of(ai, attack, wounds, dealt >= whole);
}

/* Starts from every unit that could join in, and leaves out each that does more harm than good. */
static struct attack plan_attack(const struct ai *ai, int target)
{
    struct attack best = {.target = target, .victim = unit_at(ai->view, target)};
    gather_fighters(ai, &best);
    evaluate(ai, &best);
    for (int left_out = best.count - 1; left_out >= 0 && best.count > 1; left_out--) {
        struct attack fewer = best;
        fewer.count--;
        memmove(&fewer.fighters[left_out], &fewer.fighters[left_out + 1],
                (fewer.count - left_out) * sizeof *fewer.fighters);
        evaluate(ai, &fewer);
        if (fewer.value >= best.value) {
            best = fewer;
        }
    }
    return best;
}

static bool launch(struct ai *ai, const struct attack *attack)
{
    for (int i = 0; i < attack->count; i++) {
        const struct fighter *fighter = &attack->fighters[i];
        if (fighter->stand != fighter->unit->square) {
            mind_enqueue(ai, order_of(ORDER_MOVE, fighter->unit->square, fighter->stand));
        }
    }
    for (int i = 0; i < attack->count && attack->fighters[i].strikes; i++) {
        mind_enqueue(ai, order_of(ORDER_ATTACK, attack->fighters[i].stand, attack->target));
    }
    return attack->count > 0;
}

static void consider_garrisons(const struct ai *ai, bool must_capture, struct attack *best)
{
    const struct position *view = ai->view;
    for (int i = 0; i < view->sites.count; i++) {
        const int site = view->sites.items[i];
        if (position_sees(view, site) && mind_faces_garrison(ai, site) &&
            view->squares[site].unit_side == SIDE_NONE) {
            const struct attack attack = plan_attack(ai, site);
            if (attack.value > best->value && (attack.captures || !must_capture)) {
                *best = attack;
            }
        }
    }
}

bool strike_plan(struct ai *ai)
{
    struct attack best = {0};
    const struct army *enemies = &ai->view->sides[side_enemy(ai->side)].army;
    for (int i = 0; i < enemies->count; i++) {
        const struct attack attack = plan_attack(ai, enemies->units[i].square);
        if (attack.value > best.value) {
            best = attack;
        }
    }
    consider_garrisons(ai, false, &best);
    return launch(ai, &best);
}

bool strike_plan_capture(struct ai *ai)
{
    struct attack best = {0};
    consider_garrisons(ai, true, &best);
    return launch(ai, &best);
}
