#include "ai/explore.h"

#include "ai/agenda.h"
#include "ai/march.h"

enum {
    LAND_GAIN = 3, /* of seeing a square for the first time; sea counts 1 */
    WORTHWHILE_GAIN = 9,
    CLAIM_RADIUS = 5,
};

/* As a source of the darkness gradient, a square never seen has the value 0. */
enum {
    SEEN_VALUE = 24,
    ENEMY_GROUND_VALUE = 10,
    TURN_VALUE = 2,     /* more, for each turn later that it was last seen */
    REVISIT_STRIDE = 3, /* old ground is sampled this sparsely */
};

static int gain_at(const struct ai *ai, int square, int sight)
{
    int squares[MAX_DIAMOND];
    const int count = diamond_list(&ai->view->grid, square, sight, squares);
    int gain = 0;
    for (int i = 0; i < count; i++) {
        if (position_seen_turn(ai->view, squares[i]) == NEVER_SEEN) {
            gain += world_is_land(ai->view->world, squares[i]) ? LAND_GAIN : 1;
        }
    }
    return gain;
}

bool explore_nearby(struct ai *ai, const struct unit *unit, struct order *order)
{
    const int sight = unit_kind(ai->view, unit)->sight;
    if (gain_at(ai, unit->square, min_int(sight + unit->moves, MAX_SIGHT)) < WORTHWHILE_GAIN) {
        return false;
    }
    struct reach reach;
    movement_reach(ai->view, unit, unit->moves, &reach);
    const int furthest = reach.squares[reach.count - 1].steps;
    int best = 0;
    int most = WORTHWHILE_GAIN - 1;
    for (int i = 1; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        if (reach.squares[i].steps < furthest - 1 || !march_can_stop(ai, unit, square) ||
            ai->intel.danger[square] > 0) {
            continue;
        }
        const int gain = gain_at(ai, square, sight);
        if (gain > most) {
            best = i;
            most = gain;
        }
    }
    return march_order_to(&reach, best, order);
}

static int darkness_value(const struct ai *ai, int square, enum travel travels)
{
    const struct position *view = ai->view;
    if (position_sees(view, square) || ai->intel.danger[square] > 0) {
        return GRADIENT_NO_SOURCE;
    }
    const int seen = position_seen_turn(view, square);
    if (seen == NEVER_SEEN) {
        return travels == TRAVEL_BOTH && world_is_sea(view->world, square) ? SEEN_VALUE : 0;
    }
    const struct point point = ai->atlas.points[square];
    if (mind_is_staff(ai) || point.x % REVISIT_STRIDE != 0 || point.y % REVISIT_STRIDE != 0) {
        return GRADIENT_NO_SOURCE;
    }
    const bool hostile = square_holder(&view->squares[square]) == side_enemy(ai->side);
    return TURN_VALUE * seen + (hostile ? ENEMY_GROUND_VALUE : SEEN_VALUE);
}

/* Explorers on one gradient would bunch up, so each hides from the rest what it is heading for. */
static void hide_claims(const struct ai *ai, const struct unit *unit, struct gradient *gradient)
{
    const struct army *army = mind_army(ai);
    for (int i = 0; i < army->count; i++) {
        const struct unit *other = &army->units[i];
        const struct dossier *dossier = mind_dossier(ai, other);
        const bool explores =
            dossier->job != NULL ? dossier->job->roving : mind_role(ai, other) == ROLE_WARSHIP;
        if (other == unit || !explores || dossier->heading == NO_SQUARE) {
            continue;
        }
        int squares[MAX_DIAMOND];
        const int count = diamond_list(&ai->view->grid, dossier->heading, CLAIM_RADIUS, squares);
        for (int j = 0; j < count; j++) {
            gradient_set_source(gradient, squares[j], GRADIENT_NO_SOURCE);
        }
    }
}

/* Where the darkness gradient leads from the unit; NO_SQUARE if nowhere. */
static int choose_heading(struct ai *ai, const struct unit *unit)
{
    const enum travel travels = unit_kind(ai->view, unit)->travels;
    const bool *passable = ai->atlas.passable[travels];
    struct slope *slope = &ai->darkness[travels];
    slope_weigh(slope, &ai->view->grid, passable, &ai->intel);
    const int length = grid_length(&ai->view->grid);
    for (int square = 0; square < length; square++) {
        if (passable[square]) {
            gradient_set_source(slope->gradient, square, darkness_value(ai, square, travels));
        }
    }
    hide_claims(ai, unit, slope->gradient);
    gradient_update(slope->gradient);

    int square = unit->square;
    for (int next = square; next != NO_SQUARE; next = gradient_downhill(slope->gradient, square)) {
        square = next;
    }
    return square == unit->square ? NO_SQUARE : square;
}

bool explore_freely(struct ai *ai, const struct unit *unit, struct order *order)
{
    struct dossier *dossier = mind_dossier(ai, unit);
    if (explore_nearby(ai, unit, order)) {
        dossier->heading = order->to;
        return true;
    }
    const bool held_up = dossier->track[0] == dossier->track[1] && !unit->acted;
    if (dossier->heading == NO_SQUARE || position_sees(ai->view, dossier->heading) || held_up) {
        dossier->heading = choose_heading(ai, unit);
    }
    if (dossier->heading == NO_SQUARE) {
        return march_flee(ai, unit, order);
    }
    return march_toward(ai, unit, dossier->heading, order);
}

bool explore_on_task(struct ai *ai, const struct unit *unit, struct job *job, struct order *order)
{
    const bool moves = explore_freely(ai, unit, order);
    const int heading = mind_dossier(ai, unit)->heading;
    if (heading != NO_SQUARE) {
        job->task.target = heading;
    } else if (!moves && mind_is_staff(ai)) {
        agenda_close(ai, job, NOTICE_DONE);
    }
    return moves;
}
