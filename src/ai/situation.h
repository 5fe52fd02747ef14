/* What a player works out from its view. None of it is remembered, and play never depends on what
 * it held before. */
#pragma once

#include "ai/enemy/foes.h"
#include "ai/roles.h"
#include "ai/style/style.h"
#include "ai/workspace.h"
#include "base/numbers.h"
#include "campaign/units.h"

enum { THOUSAND = 1000 };

struct situation {
    const struct position *view; /* good only during a call */
    enum side side;
    enum side enemy;
    const struct ai_style *style;
    const struct rules *rules; /* its own side's */
    struct roles roles;
    struct roles enemy_roles;
    struct geography *geography; /* the workspace's */

    struct foes foes;
    uint64_t foes_signature;
    bool *in_reach; /* for each region: it has troops or a city there, or could ferry some */

    struct square_list line; /* where its throughline is to run (ai/lines/plan.h) */
    bool *on_line;           /* the same, for each grid index */

    struct workspace *work; /* borrowed */
};

void situation_init(struct situation *now, const struct position *view, enum side side,
                    struct workspace *work);
void situation_free(struct situation *now);

/* Brings the geography up to date with the view's chart. */
void situation_follow_chart(struct situation *now);

/* Brings the foes and the danger up to date with the view. */
void situation_observe(struct situation *now);

/* The squares of `line` that are uncharted, and so only hoped for. */
int situation_count_dark_line(const struct situation *now);

/* Works out which continents are in the side's reach. */
void situation_find_reach(struct situation *now);

static inline const struct army *situation_army(const struct situation *now)
{
    return &now->view->sides[now->side].army;
}

static inline const struct unit *situation_unit(const struct situation *now, int id)
{
    return unit_find(now->view, now->side, id);
}

static inline const struct unit_kind *situation_kind(const struct situation *now,
                                                     const struct unit *unit)
{
    return position_kind(now->view, unit->side, unit->kind);
}

static inline enum role situation_role(const struct situation *now, const struct unit *unit)
{
    return now->roles.of[unit->kind];
}

/* What losing the unit costs its side, cargo aside. */
static inline int situation_life_worth(const struct situation *now, const struct unit *unit)
{
    return roles_worth(situation_kind(now, unit)) + now->style->unit_premium +
           unit->veteran.rank * now->style->rank_worth;
}

static inline int situation_distance(const struct situation *now, int from, int to)
{
    return geography_distance(now->geography, from, to);
}

/* A number that suits a small world, made to suit this one's width; at least 1. */
static inline int situation_scale(const struct situation *now, int on_small)
{
    enum { SMALL_WIDTH = 20 };
    return max_int(1, (on_small * now->view->grid.width + SMALL_WIDTH / 2) / SMALL_WIDTH);
}

static inline bool situation_owns_city(const struct situation *now, int square)
{
    const struct square *place = &now->view->squares[square];
    return place->structure == STRUCTURE_CITY && place->owner == now->side;
}

static inline bool situation_faces_garrison(const struct situation *now, int square)
{
    return square_resists(&now->view->squares[square], now->side);
}

static inline int situation_unit_limit(const struct situation *now)
{
    return position_unit_limit(now->view, now->side);
}

/* A price that stands for energy, which is worth less the more there is once it has its weapons. */
int situation_energy_price(const struct situation *now, int price);

/* The strength of each side's armed units around a square. Those in the other element, ships for
 * a square of land and troops for one of sea, count for less. */
int situation_foe_strength(const struct situation *now, int square, int radius);
int situation_own_strength(const struct situation *now, int square, int radius);

/* How much of that worth the unit loses by the damage. */
int situation_loss(const struct situation *now, const struct unit *unit, int worth, int damage);
