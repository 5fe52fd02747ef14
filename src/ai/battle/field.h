/* A battle cut out of a view: who takes part and where each could go, small enough to search. */
#pragma once

#include "ai/move/errand.h"

enum {
    MAX_PLANNED = 10,
    MAX_FIGHTERS = 32, /* units and garrisons of all sides; each has a bit in a uint32_t */
    MAX_STATIONS = 14,
    NOBODY = -1,
};

/* A square on which a planned fighter could end its move. */
struct station {
    int square;
    int worth;    /* of standing there */
    bool strikes; /* it would have a move in hand */
    bool digs_in; /* a fort there would be worth its cost */
};

/* What the search does not change. */
struct fighter {
    const struct unit *unit; /* NULL for a garrison */
    enum side side;          /* SIDE_NONE for a neutral one */
    const struct rules *rules;
    const struct unit_kind *kind; /* NULL for a garrison */
    int attack;
    int range;
    int move;
    int square; /* where it starts */
    int hp;
    int life_worth; /* of being alive; a garrison's, of being captured */
    int hp_worth;   /* of each hit point, in hundredths */
    int rest_worth; /* of the healing that it gets by doing nothing */
    int post;       /* the square on which it is to end the turn alive, or NO_SQUARE */
};

struct field {
    const struct situation *now;
    struct battle_cell *cells;
    struct square_list marked; /* the cells that are not zero */

    int count;
    int planned; /* the first so many are the ones to give orders to */
    struct fighter fighters[MAX_FIGHTERS];

    int forts; /* that the side can afford this turn */

    int station_count[MAX_PLANNED];
    struct station stations[MAX_PLANNED][MAX_STATIONS]; /* the first is where it starts */
};

/* Nearby friends, enemies and garrisons take part as they stand. */
void field_open(struct field *field, const struct situation *now, const struct memory *memory,
                const struct unit *const units[], int count);
void field_close(struct field *field);

/* Whether the unit is there to take that garrison, or is idle and could walk to it. */
bool field_is_besieged(const struct situation *now, const struct memory *memory,
                       const struct unit *unit, int site);

/* Whether a fighter could stand there once the others have moved. */
static inline bool field_has_room(const struct field *field, int square)
{
    return field->now->view->squares[square].unit_side == SIDE_NONE ||
           field->cells[square].fought_over;
}
