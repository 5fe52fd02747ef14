#include "ai/tasks/quay.h"

enum {
    QUAY_CHANGED = 5, /* for any but the one that the troops are already making for */
    QUAY_DANGER = 8,  /* for each point of damage */
    BARRED_QUAY = INT_MAX / 2,
    SHARED_WAIT = 1, /* turns */
};

/* The troops are in the order of their squares, so that it is the same muster for any goal. */
static void muster_continent(const struct brief *brief, const struct shortlist *troops, int square,
                             struct muster *muster)
{
    struct shortlist by_square;
    shortlist_begin(&by_square, MAX_MUSTERED);
    for (int i = 0; i < troops->count; i++) {
        const struct recruit *troop = &brief->pool->items[troops->items[i]];
        if (geography_joins(brief->now->geography, troop->square, square)) {
            shortlist_add(&by_square, troops->items[i], troop->square);
        }
    }
    muster->count = by_square.count;
    for (int i = 0; i < by_square.count; i++) {
        const struct recruit *troop = &brief->pool->items[by_square.items[i]];
        muster->troops[i] = (struct mustered){troop->square, troop->ready, troop->abilities->move};
    }
}

static bool is_mustered(const struct geography *geography, const struct candidates *candidates,
                        int square)
{
    for (int i = 0; i < candidates->muster_count; i++) {
        if (geography_joins(geography, candidates->musters[i].troops[0].square, square)) {
            return true;
        }
    }
    return false;
}

void quay_muster(const struct brief *brief, struct candidates *candidates)
{
    const struct shortlist *troops = &candidates->troops;
    candidates->muster_count = 0;
    for (int i = 0; i < troops->count; i++) {
        const int square = brief->pool->items[troops->items[i]].square;
        if (!is_mustered(brief->now->geography, candidates, square)) {
            muster_continent(brief, troops, square, &candidates->musters[candidates->muster_count]);
            candidates->muster_count++;
        }
    }
}

static bool is_kept_quay(const struct brief *brief, struct coast coast)
{
    for (int i = 0; brief->kept != NULL && i < brief->kept->crossing_count; i++) {
        const struct crossing *crossing = &brief->kept->crossings[i];
        if (crossing->quay == coast.shore && crossing->berth == coast.water) {
            return true;
        }
    }
    return false;
}

struct quay_search {
    int needed;
    int score;
    struct coast best;
};

/* Whether a unit on the square would leave a city of the side no room for its product. */
static bool blocks_city(const struct situation *now, int square)
{
    bool blocks = situation_owns_city(now, square);
    for (int way = 0; way < DIRECTION_COUNT && blocks; way++) {
        blocks = now->view->squares[square + now->geography->steps[way]].owner != now->side;
    }
    return blocks;
}

/* The part of a quay's score that is a matter of its place; BARRED_QUAY if it will not do. */
static int score_place(const struct brief *brief, struct coast coast)
{
    const struct situation *now = brief->now;
    if (situation_faces_garrison(now, coast.shore) || blocks_city(now, coast.shore)) {
        return BARRED_QUAY;
    }
    return QUAY_DANGER * now->foes.danger[coast.water] +
           (is_kept_quay(brief, coast) ? 0 : QUAY_CHANGED);
}

static void search_continent(const struct brief *brief, const struct voyage *voyage,
                             const struct muster *muster, struct quay_search *search)
{
    struct geography *geography = brief->now->geography;
    const uint16_t *fetch = geography_steps(geography, TRAVEL_SEA, party_start_of(voyage));
    const uint16_t *onward = geography_crossing(geography, brief->goal->point);
    const int free_from = voyage->before != NULL
                              ? party_turn_from_now(brief, voyage->before->crossing.landing) + 1
                              : voyage->ship->ready;
    const int shortage = QUAY_SHORT * (search->needed - muster->needed);
    if (max_int(QUAY_TURN * free_from + QUAY_STEP * onward[party_start_of(voyage)], shortage) >=
        search->score) {
        return; /* no quay can better sailing straight to the goal */
    }
    const struct coasts coasts =
        geography_coasts(geography, geography->region[muster->troops[0].square]);
    struct muster_times *times = muster_open(&brief->now->work->musters, geography, muster);
    for (int i = 0; i < coasts.count; i++) {
        const int water = coasts.items[i].water;
        const int rest = QUAY_STEP * onward[water];
        const int by_ship = QUAY_TURN * free_from + QUAY_STEP * fetch[water] + rest;
        if (by_ship >= search->score || fetch[water] == FAR) {
            continue;
        }
        const struct boarding boarding = muster_boarding(times, geography, coasts, i);
        const int by_troops = QUAY_TURN * boarding.last + boarding.first + shortage + rest;
        if (by_troops >= search->score) {
            continue;
        }
        const int score = max_int(by_ship, by_troops) + score_place(brief, coasts.items[i]);
        if (score < search->score) {
            search->score = score;
            search->best = coasts.items[i];
        }
    }
}

struct coast quay_choose(const struct brief *brief, const struct voyage *voyage,
                         struct candidates *candidates, int needed)
{
    struct quay_search search = {.needed = needed, .score = BARRED_QUAY};
    for (int i = 0; i < candidates->muster_count; i++) {
        struct muster *muster = &candidates->musters[i];
        muster->needed = min_int(needed, muster->count);
        search_continent(brief, voyage, muster, &search);
    }
    return search.best;
}

/* A ship waits a little for the troops of a player's task, even once those that it came for are
 * aboard. */
int quay_share(const struct brief *brief, struct voyage *voyage)
{
    const struct crossing *crossing = &voyage->before->crossing;
    const bool awaited = rank_is_delegated(brief->goal->rank);
    int wait = awaited ? SHARED_WAIT : 0;
    for (int i = 0; awaited && brief->kept != NULL && i < brief->kept->crossing_count; i++) {
        const struct crossing *kept = &brief->kept->crossings[i];
        if (crossing->quay == NO_SQUARE && kept->shared && kept->booking == voyage->booking) {
            crossing = kept;
            wait = 0;
        }
    }
    voyage->quay = (struct coast){crossing->quay, crossing->berth};
    return party_turn_from_now(brief, crossing->departure) + wait;
}
