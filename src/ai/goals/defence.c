#include "ai/goals/defence.h"

#include "ai/goals/objectives.h"
#include "campaign/objective.h"

enum {
    INTRUDER_RADIUS = 3,
    INTRUDER_AGE = 3,
    GUARDED_GAP = 2, /* at or under which its own line is worth guarding */
    URGENT_PATIENCE = 4,
    BASE_PATIENCE = 8,
    LANDING_RADIUS = 7,  /* from which a transport could storm a port in two turns, */
    STORMING_RADIUS = 4, /* and in one */
};

static bool is_line_at_stake(const struct situation *now)
{
    return now->view->sides[now->side].gap <= GUARDED_GAP && objective_scores(now->view, now->side);
}

/* What the foe could take or break at a square near it. */
static int stake_at(const struct situation *now, const struct foe *foe, int square)
{
    const struct square *place = &now->view->squares[square];
    const bool reaches = geography_joins(now->geography, square, foe->square);
    if (reaches && foe->attack > 0 && objectives_stake(now, square) > 0) {
        return objectives_stake(now, square);
    }
    if (place->owner == now->side && square_has_garrison(place) &&
        (reaches ? foe_is_troop(foe) : foe->kind->capacity > 0)) {
        return now->style->save_city;
    }
    if (!reaches || foe->attack == 0) {
        return 0;
    }
    if (now->on_line[square] && is_line_at_stake(now)) {
        return now->style->save_line;
    }
    return place->flow_side == now->side ? now->style->raid_value : 0;
}

/* Troops can strike a ship from the shore beside it. */
static void propose_shore_fire(const struct proposal *proposal, const struct foe *ship, int stake)
{
    const struct situation *now = proposal->now;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const int shore = ship->square + now->geography->steps[way];
        if (now->view->squares[shore].owner == now->side) {
            const int value = stake * now->style->fire_from_shore / PERCENT;
            struct goal goal = proposal_draft(proposal, TASK_DEFEND, shore, value);
            goal.patience = URGENT_PATIENCE;
            proposal_add(proposal, goal);
        }
    }
}

/* And warships can strike troops from the water beside them. */
static void propose_bombardment(const struct proposal *proposal, const struct foe *troop, int value)
{
    const struct situation *now = proposal->now;
    const int water = geography_slipway(now->geography, troop->square);
    if (water == NO_SQUARE) {
        return;
    }
    value += now->on_line[troop->square] ? now->style->line_value : 0;
    struct goal goal =
        proposal_draft(proposal, TASK_DEFEND, water, value * now->style->fire_from_sea / PERCENT);
    goal.patience = now->style->hunt_patience;
    proposal_add(proposal, goal);
}

static void propose_interception(const struct proposal *proposal, const struct foe *foe)
{
    const struct situation *now = proposal->now;
    if (foe->age > INTRUDER_AGE || (foe->attack == 0 && foe->kind->capacity == 0) ||
        situation_faces_garrison(now, foe->square)) {
        return;
    }
    int squares[MAX_DIAMOND];
    const int count = geography_diamond(now->geography, foe->square, INTRUDER_RADIUS, squares);
    int stake = 0;
    for (int i = 0; i < count; i++) {
        stake = max_int(stake, stake_at(now, foe, squares[i]));
    }
    if (foe_is_warship(foe) && foe->age == 0) {
        propose_shore_fire(proposal, foe, stake);
    }
    const int hunt = foe_is_troop(foe) ? now->style->hunt_ashore : now->style->hunt_at_sea;
    const int prey = roles_worth(foe->kind) * (foe->kind->capacity > 0 ? 2 : 1);
    struct goal goal = proposal_draft(proposal, TASK_DEFEND, foe->square,
                                      (stake + prey * hunt / PERCENT) * 2 / (2 + foe->age));
    goal.patience = now->style->hunt_patience;
    if (foe_is_troop(foe)) {
        propose_bombardment(proposal, foe, goal.value);
    }
    if (stake > now->style->raid_value) {
        goal.rank = RANK_EMERGENCY;
    }
    proposal_add(proposal, goal);
}

/* The side's base square that is nearest to the enemy's troops, or else to its base. */
static int base_front(const struct situation *now)
{
    int front = NO_SQUARE;
    int least = INT_MAX;
    for (int i = 0; i < BASE_SQUARES; i++) {
        const int base = now->geography->base[now->side][i];
        int distance = FAR + situation_distance(now, base, now->geography->base[now->enemy][0]);
        for (int j = 0; j < now->foes.count; j++) {
            if (foe_is_troop(&now->foes.items[j])) {
                distance =
                    min_int(distance, situation_distance(now, base, now->foes.items[j].square));
            }
        }
        if (now->view->squares[base].owner == now->side && distance < least) {
            front = base;
            least = distance;
        }
    }
    return front;
}

/* The share of a weight that suspicion of a landing adds to the square's defence. */
static int if_wary(const struct proposal *proposal, int square, int weight)
{
    const struct situation *now = proposal->now;
    return geography_is_home(now->geography, now->side, square)
               ? weight * unseen_suspicion(now, proposal->memory) / PERCENT
               : 0;
}

/* A guard need not be there: it is enough that it could be, by the time that the enemy is. */
static void propose_guard(const struct proposal *proposal, int square, int value)
{
    const struct situation *now = proposal->now;
    const int enough =
        now->style->guard_warning + if_wary(proposal, square, now->style->wary_warning);
    value += if_wary(proposal, square, now->style->wary_guard);
    if (value == 0 || enough == 0 || proposal->unseen->landing == 0) {
        return;
    }
    const int warning = unseen_warning(now, square);
    if (warning >= enough) {
        return;
    }
    struct goal goal = proposal_draft(proposal, TASK_DEFEND, square, value);
    goal.standing = true;
    goal.defence = proposal->unseen->landing * now->style->guard_strength / PERCENT;
    goal.growth = 0;
    goal.slack = warning + now->style->guard_slack;
    goal.patience = 1;
    goal.may_hurry = false;
    proposal_add(proposal, goal);
}

static void propose_base(const struct proposal *proposal)
{
    const struct situation *now = proposal->now;
    for (int i = 0; i < BASE_SQUARES; i++) {
        const int base = now->geography->base[now->side][i];
        if (now->view->squares[base].owner != now->side) {
            struct goal goal = proposal_draft(proposal, TASK_CAPTURE, base, now->style->save_base);
            goal.rank = RANK_EMERGENCY;
            proposal_add(proposal, goal);
        }
    }
    const int front = base_front(now);
    const int invasion = front == NO_SQUARE ? 0 : unseen_invasion(now, proposal->unseen, front);
    const int light = roles_full_strength(now->view, now->enemy, now->enemy_roles.best[ROLE_LIGHT]);
    if (invasion > 0 &&
        (PERCENT * invasion >= light * now->style->base_alarm || now->foes.danger[front] > 0)) {
        const int gravity = min_int(PERCENT, PERCENT * invasion / (4 * max_int(1, light)));
        struct goal goal =
            proposal_draft(proposal, TASK_DEFEND, front, now->style->save_base * gravity / PERCENT);
        goal.rank = RANK_EMERGENCY;
        goal.standing = true;
        goal.defence = invasion * now->style->base_odds / now->style->odds;
        goal.growth = 0;
        goal.slack = 2;
        goal.patience = BASE_PATIENCE;
        proposal_add(proposal, goal);
    } else if (front != NO_SQUARE) {
        propose_guard(proposal, front, now->style->guard_base);
    }
}

static void propose_post(const struct proposal *proposal, int square, int value)
{
    struct goal goal = proposal_draft(proposal, TASK_DEFEND, square, value);
    goal.standing = true;
    goal.growth = 0;
    goal.may_hurry = false;
    proposal_add(proposal, goal);
}

/* A line is weakest at its towers and its straits. */
static void propose_line_guards(const struct proposal *proposal)
{
    const struct situation *now = proposal->now;
    for (int i = 0; i < now->line.count && is_line_at_stake(now); i++) {
        const int square = now->line.items[i];
        const struct square *place = &now->view->squares[square];
        if (place->structure == STRUCTURE_TOWER && place->owner == now->side) {
            propose_guard(proposal, square, now->style->guard_tower);
        } else if (geography_is_sea(now->geography, square)) {
            propose_post(proposal, square, now->style->guard_strait);
        }
    }
}

/* To the nearest of the enemy's transports that has just been seen; FAR if there is none. */
static int distance_to_transport(const struct situation *now, int square)
{
    int least = FAR;
    for (int i = 0; i < now->foes.count; i++) {
        const struct foe *foe = &now->foes.items[i];
        if (foe->kind->capacity > 0 && foe->age <= 1) {
            least = min_int(least, situation_distance(now, foe->square, square));
        }
    }
    return least;
}

/* A shipload can storm an empty port in a turn, but not one that any unit stands on. */
static void propose_port_guard(const struct proposal *proposal, int port)
{
    const struct situation *now = proposal->now;
    const int distance = distance_to_transport(now, port);
    if (distance > LANDING_RADIUS || now->style->guard_landing == 0) {
        propose_guard(proposal, port, now->style->guard_port);
        return;
    }
    const int value =
        now->style->guard_landing + if_wary(proposal, port, 2 * now->style->wary_guard);
    struct goal goal = proposal_draft(proposal, TASK_DEFEND, port, value);
    goal.rank = RANK_EMERGENCY;
    goal.standing = true;
    goal.defence = 0;
    goal.slack = distance > STORMING_RADIUS ? 1 : 0;
    goal.patience = 1;
    goal.most = 1;
    proposal_add(proposal, goal);
}

static void propose_ports(const struct proposal *proposal)
{
    const struct situation *now = proposal->now;
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        const struct square *place = &now->view->squares[site];
        const int slipway = geography_slipway(now->geography, site);
        if (place->structure != STRUCTURE_CITY || slipway == NO_SQUARE) {
            continue;
        }
        if (place->owner == now->side) {
            propose_port_guard(proposal, site);
        } else if (proposal->memory->charges[CHARGE_CUT] &&
                   (place->owner == now->enemy ||
                    geography_is_home(now->geography, now->enemy, site))) {
            struct goal goal = proposal_draft(proposal, TASK_CUT, slipway, now->style->blockade);
            goal.growth = 0;
            proposal_add(proposal, goal);
        }
    }
}

void defence_propose(const struct proposal *proposal)
{
    const struct situation *now = proposal->now;
    propose_base(proposal);
    for (int i = 0; i < now->foes.count; i++) {
        propose_interception(proposal, &now->foes.items[i]);
    }
    propose_line_guards(proposal);
    propose_ports(proposal);
}
