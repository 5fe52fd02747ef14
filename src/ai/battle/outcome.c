#include "ai/battle/outcome.h"

#include "ai/economy/forts.h"
#include "ai/shortlist.h"
#include "campaign/combat.h"

enum { MAX_ASSAILANTS = 8, WORTH_OF_POST = 100 };

_Static_assert((int)MAX_FIGHTERS <= (int)MAX_SHORTLISTED, "a shortlist has room for every fighter");

struct body {
    int square;
    int hp;
    int fort_square; /* where it is to have a new fort, or NO_SQUARE */
    bool gone;       /* dead or captured */
    bool unseen;     /* ours, hidden, and with no enemy beside it */
};

/* The field's cells say who stands where, and are kept in step with this. */
struct state {
    struct body bodies[MAX_FIGHTERS];
    int score; /* ours, in hundredths */
};

static uint32_t bit(int fighter)
{
    return UINT32_C(1) << fighter;
}

static int occupant_of(const struct field *field, int square)
{
    return field->cells[square].occupant - 1;
}

static void set_occupants(const struct field *field, const struct state *state, bool present)
{
    for (int i = 0; i < field->count; i++) {
        if (field->fighters[i].unit != NULL && !state->bodies[i].gone) {
            field->cells[state->bodies[i].square].occupant = (int8_t)(present ? i + 1 : 0);
        }
    }
}

static void copy_state(const struct field *field, struct state *copy, const struct state *state)
{
    memcpy(copy->bodies, state->bodies, field->count * sizeof *state->bodies);
    copy->score = state->score;
}

static void step(const struct field *field, struct state *state, int fighter, int square)
{
    field->cells[state->bodies[fighter].square].occupant = 0;
    field->cells[square].occupant = (int8_t)(fighter + 1);
    state->bodies[fighter].square = square;
}

/* The unit on the square, or else a garrison that the striker may attack there; or NOBODY. */
static int victim_at(const struct field *field, const struct state *state, int striker, int square)
{
    int victim = occupant_of(field, square);
    if (victim == NOBODY && kind_captures(field->fighters[striker].kind)) {
        victim = field->cells[square].garrison - 1;
    }
    const bool hostile = victim != NOBODY && !state->bodies[victim].gone &&
                         field->fighters[victim].side != field->fighters[striker].side;
    return hostile ? victim : NOBODY;
}

static int defence_of(const struct field *field, const struct state *state, int index)
{
    const struct body *body = &state->bodies[index];
    const int new_fort = body->square == body->fort_square ? field->now->rules->fort_defence : 0;
    return combat_defence(field->now->view, field->fighters[index].side, body->square) + new_fort;
}

static struct combatant combatant_of(const struct field *field, const struct state *state,
                                     int index, int opponent_square)
{
    const struct fighter *fighter = &field->fighters[index];
    struct combatant combatant = {
        .rules = fighter->rules,
        .attack = fighter->attack,
        .defence = defence_of(field, state, index),
        .hp = state->bodies[index].hp,
        .garrison = fighter->unit == NULL,
    };
    if (fighter->kind != NULL) {
        combatant.attack += combat_sea_bonus(field->now->view, fighter->kind, opponent_square);
    }
    if (fighter->attack > 0 && fighter->unit != NULL) {
        const struct position *view = field->now->view;
        combatant.attack += combat_footing(view, fighter->side, state->bodies[index].square);
        combatant.supporters = combat_node_supporters(view, fighter->side, opponent_square);
    }
    for (int way = 0; way < DIRECTION_COUNT && fighter->attack > 0; way++) {
        const int other = occupant_of(field, opponent_square + field->now->geography->steps[way]);
        combatant.supporters += other != NOBODY && other != index &&
                                field->fighters[other].side == fighter->side &&
                                field->fighters[other].attack > 0;
    }
    return combatant;
}

static struct forecast foresee(const struct field *field, const struct state *state, int striker,
                               int victim)
{
    const int from = state->bodies[striker].square;
    const int to = state->bodies[victim].square;
    return combat_exchange(combatant_of(field, state, striker, to),
                           combatant_of(field, state, victim, from),
                           situation_distance(field->now, from, to) == 1);
}

/* In hundredths. */
static int loss_of(const struct field *field, const struct state *state, int index, int damage,
                   bool fatal)
{
    const struct fighter *fighter = &field->fighters[index];
    return fighter->hp_worth * min_int(damage, state->bodies[index].hp) +
           (fatal ? PERCENT * fighter->life_worth : 0);
}

static bool is_fatal(struct forecast blow)
{
    return blow.at_garrison ? blow.captures : blow.kills;
}

/* To the striker's side. */
static int gain_of(const struct field *field, const struct state *state, int striker, int victim,
                   struct forecast blow)
{
    const int lost = loss_of(field, state, striker, blow.taken, blow.dies);
    if (blow.at_garrison && blow.dies) {
        return -lost; /* no ruin is worth dying for */
    }
    return loss_of(field, state, victim, blow.dealt, is_fatal(blow)) - lost;
}

static void wound(const struct field *field, struct state *state, int index, int damage, bool fatal)
{
    struct body *body = &state->bodies[index];
    body->hp = max_int(0, body->hp - damage);
    body->gone = fatal;
    if (fatal && field->fighters[index].unit != NULL) {
        field->cells[body->square].occupant = 0;
    }
}

static void strike(const struct field *field, struct state *state, int striker, int victim,
                   struct forecast blow)
{
    const int gain = gain_of(field, state, striker, victim, blow);
    state->score += field->fighters[striker].side == field->now->side ? gain : -gain;
    wound(field, state, victim, blow.dealt, is_fatal(blow));
    wound(field, state, striker, blow.taken, blow.dies);
    if (blow.captures) {
        step(field, state, striker, state->bodies[victim].square);
    }
}

/* Those that fire from afar go first, then the sturdy, so that the frail may meet no reply. */
static int precedence(const struct field *field, int hp, int from, int target)
{
    return situation_distance(field->now, from, target) > 1 ? INT_MIN : -hp;
}

int outcome_order_blows(const struct field *field, const struct battle_plan *plan,
                        int strikers[MAX_PLANNED])
{
    struct shortlist order;
    shortlist_begin(&order, MAX_PLANNED);
    for (int i = 0; i < field->planned; i++) {
        const struct action action = plan->actions[i];
        if (action.target != NO_SQUARE) {
            const int from = field->stations[i][action.station].square;
            shortlist_add(&order, i, precedence(field, field->fighters[i].hp, from, action.target));
        }
    }
    memcpy(strikers, order.items, order.count * sizeof *strikers);
    return order.count;
}

/* The enemy's reach is known exactly. Ours, a turn from now, is taken as the crow flies. */
static bool can_reach(const struct field *field, const struct state *state, int index, int square,
                      bool striking)
{
    const struct situation *now = field->now;
    const struct fighter *fighter = &field->fighters[index];
    if (fighter->side == now->enemy) {
        const struct battle_cell *cell = &field->cells[square];
        return ((striking ? cell->strikers : cell->arrivers) & bit(index)) != 0;
    }
    return situation_distance(now, state->bodies[index].square, square) <=
               fighter->move - striking &&
           now->geography->passable[fighter->kind->travels][square] &&
           !situation_faces_garrison(now, square);
}

/* A free square beside the target from which the fighter could strike, or else only support. */
static int find_stand(const struct field *field, const struct state *state, int index, int target,
                      bool striking)
{
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const int square = target + field->now->geography->steps[way];
        if (occupant_of(field, square) == NOBODY &&
            can_reach(field, state, index, square, striking) && field_has_room(field, square)) {
            return square;
        }
    }
    return NO_SQUARE;
}

struct assault {
    int victim;
    uint32_t used;
    struct shortlist strikers;
};

static bool is_lethal(const struct field *field, const struct state *state,
                      const struct assault *assault)
{
    const int target = state->bodies[assault->victim].square;
    const int defence = defence_of(field, state, assault->victim);
    int damage = 0;
    for (int i = 0; i < assault->strikers.count; i++) {
        const struct combatant striker =
            combatant_of(field, state, assault->strikers.items[i], target);
        const int siege =
            field->fighters[assault->victim].unit == NULL ? striker.rules->blows.siege : 0;
        damage += combat_damage(striker.rules, striker.attack + siege, striker.supporters, defence);
    }
    return assault->strikers.count > 0 && damage >= state->bodies[assault->victim].hp;
}

/* Brings the fighter up to the victim if it can get there. */
static bool bring_up(const struct field *field, struct state *state, struct assault *assault,
                     int index, bool striking)
{
    const struct fighter *fighter = &field->fighters[index];
    const int target = state->bodies[assault->victim].square;
    const int distance = situation_distance(field->now, state->bodies[index].square, target);
    const bool fires = striking && fighter->range > 1 && distance < fighter->range + fighter->move;
    if (distance > fighter->move + 1 && !fires) {
        return false;
    }
    if (striking && victim_at(field, state, index, target) != assault->victim) {
        return false;
    }
    if (distance > 1 && !fires) {
        const int stand = find_stand(field, state, index, target, striking);
        if (stand == NO_SQUARE) {
            return false;
        }
        step(field, state, index, stand);
    }
    assault->used |= bit(index);
    if (striking) {
        const struct body *body = &state->bodies[index];
        shortlist_add(&assault->strikers, index, precedence(field, body->hp, body->square, target));
    }
    return true;
}

/* As many of the fighters as it takes close in on the victim and strike. If they cannot finish it,
 * only the blows that pay are struck. Returns those that took part. */
static uint32_t assail(const struct field *field, struct state *state, int victim,
                       uint32_t fighters)
{
    struct assault assault;
    assault.victim = victim;
    assault.used = 0;
    shortlist_begin(&assault.strikers, MAX_ASSAILANTS);
    bool lethal = false;
    for (int striking = 1; striking >= 0 && (striking || assault.strikers.count > 0); striking--) {
        for (uint32_t left = fighters & ~assault.used;
             left != 0 && !lethal && assault.strikers.count < MAX_ASSAILANTS; left &= left - 1) {
            lethal = bring_up(field, state, &assault, __builtin_ctz(left), striking) &&
                     is_lethal(field, state, &assault);
        }
    }
    for (int i = 0; i < assault.strikers.count && !state->bodies[victim].gone; i++) {
        const struct forecast blow = foresee(field, state, assault.strikers.items[i], victim);
        if (lethal || gain_of(field, state, assault.strikers.items[i], victim, blow) >= 0) {
            strike(field, state, assault.strikers.items[i], victim, blow);
        }
    }
    return assault.used;
}

/* What the assault would gain the side. It is played and taken back unless `keep` and it pays. */
static int try_assault(const struct field *field, struct state *state, int victim,
                       uint32_t *fighters, bool keep)
{
    const int sign = field->fighters[__builtin_ctz(*fighters)].side == field->now->side ? 1 : -1;
    struct state before;
    copy_state(field, &before, state);
    const uint32_t used = assail(field, state, victim, *fighters);
    const int gain = sign * (state->score - before.score);
    if (keep && gain > 0) {
        *fighters &= ~used;
    } else if (used != 0) {
        set_occupants(field, state, false);
        copy_state(field, state, &before);
        set_occupants(field, state, true);
    }
    return gain;
}

static bool is_in_reach(const struct field *field, const struct state *state, int victim,
                        uint32_t fighters)
{
    for (; fighters != 0; fighters &= fighters - 1) {
        const int index = __builtin_ctz(fighters);
        const struct fighter *fighter = &field->fighters[index];
        if (situation_distance(field->now, state->bodies[index].square,
                               state->bodies[victim].square) < fighter->move + fighter->range) {
            return true;
        }
    }
    return false;
}

/* The side's turn, played greedily: its best assaults first. Returns whether it made any. */
static bool take_turn(const struct field *field, struct state *state, enum side side)
{
    uint32_t fighters = 0;
    for (int i = 0; i < field->count; i++) {
        const bool armed = field->fighters[i].side == side && field->fighters[i].attack > 0;
        fighters |= armed && !state->bodies[i].gone ? bit(i) : 0;
    }
    int victims[MAX_FIGHTERS];
    int count = 0;
    for (int i = 0; i < field->count; i++) {
        if (field->fighters[i].side == side_enemy(side) && !state->bodies[i].gone &&
            !state->bodies[i].unseen && is_in_reach(field, state, i, fighters)) {
            victims[count++] = i;
        }
    }
    struct shortlist best;
    shortlist_begin(&best, MAX_FIGHTERS);
    for (int i = 0; i < count; i++) {
        /* A lone victim needs no trial to give it its place. */
        const int gain = count == 1 ? 1 : try_assault(field, state, victims[i], &fighters, false);
        if (gain > 0) {
            shortlist_add(&best, victims[i], -gain);
        }
    }
    const uint32_t all = fighters;
    for (int i = 0; i < best.count && fighters != 0; i++) {
        try_assault(field, state, best.items[i], &fighters, true);
    }
    return fighters != all;
}

static void play_plan(const struct field *field, const struct battle_plan *plan,
                      struct state *state)
{
    state->score = 0;
    for (int i = 0; i < field->count; i++) {
        state->bodies[i] =
            (struct body){.square = field->fighters[i].square, .hp = field->fighters[i].hp};
    }
    for (int i = 0; i < field->planned; i++) {
        const struct action action = plan->actions[i];
        const bool rests = action.station == 0 && action.target == NO_SQUARE;
        state->bodies[i].square = field->stations[i][action.station].square;
        state->bodies[i].unseen =
            action.target == NO_SQUARE &&
            march_is_unseen(field->now, field->fighters[i].unit, state->bodies[i].square);
        state->score += PERCENT * (rests ? field->fighters[i].rest_worth
                                         : field->stations[i][action.station].worth);
    }
    set_occupants(field, state, true);
    int strikers[MAX_PLANNED];
    const int count = outcome_order_blows(field, plan, strikers);
    for (int i = 0; i < count; i++) {
        const int victim = victim_at(field, state, strikers[i], plan->actions[strikers[i]].target);
        if (victim != NOBODY) {
            strike(field, state, strikers[i], victim, foresee(field, state, strikers[i], victim));
        }
    }
}

/* A line is scored before the enemy moves, so a cut counts even if its holder is then killed. */
static void credit_posts(const struct field *field, struct state *state)
{
    for (int i = 0; i < field->count && i < field->planned; i++) {
        const struct body *body = &state->bodies[i];
        const bool holds = !body->gone && body->square == field->fighters[i].post;
        state->score += holds ? PERCENT * WORTH_OF_POST : 0;
    }
}

/* Forts are bought when the fighting is over, so they count only against the enemy's reply. */
static void dig_in(const struct field *field, const struct battle_plan *plan, struct state *state)
{
    int forts = field->forts;
    for (int i = 0; i < field->count && i < field->planned && forts > 0; i++) {
        const struct station *station = &field->stations[i][plan->actions[i].station];
        struct body *body = &state->bodies[i];
        if (station->digs_in && !body->gone && body->square == station->square) {
            body->fort_square = body->square;
            state->score -= PERCENT * forts_price(field->now);
            forts--;
        }
    }
}

int outcome_value(const struct field *field, const struct battle_plan *plan, int least)
{
    const struct ai_style *style = field->now->style;
    struct state state;
    play_plan(field, plan, &state);
    credit_posts(field, &state);
    dig_in(field, plan, &state);
    int value = state.score;
    /* The reply can only lower the value. */
    if (value >= least && style->tactics && take_turn(field, &state, field->now->enemy)) {
        const int reply = (state.score - value) * style->reply_share / PERCENT;
        const int after_reply = state.score;
        if (style->counter_share > 0) {
            take_turn(field, &state, field->now->side);
        }
        /* The enemy will not strike if our answer would make that a loss. */
        value += min_int(0, reply + (state.score - after_reply) * style->counter_share / PERCENT);
    }
    set_occupants(field, &state, false);
    return value;
}
