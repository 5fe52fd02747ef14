/* A skirmish cut out of a view: who takes part and where each could go, small enough to search. */
#pragma once

#include "ai/skirmish.h"

enum {
    MAX_FIGHTERS = 20, /* units and garrisons of all sides */
    MAX_STATIONS = 32,
    NOBODY = -1,
};

struct point {
    int16_t x;
    int16_t y;
};

static inline int point_distance(struct point from, struct point to)
{
    return abs(from.x - to.x) + abs(from.y - to.y);
}

/* A square that a fighter could end its move on. */
struct station {
    int square;
    struct point at;
    int steps;
    int defence;
    int worth;        /* of standing there */
    uint32_t threats; /* a bit for each fighter that could strike it there */
};

/* What the search does not change. */
struct fighter {
    enum side side; /* SIDE_NONE for a neutral garrison */
    bool garrison;
    bool on_land; /* so it can attack a garrison */
    bool planned; /* one of the request's units */
    int attack;
    int range;
    int moves;      /* left in its coming action */
    int full_moves; /* in a fresh turn */
    int full_hp;
    int heal;     /* if it rests where it is */
    int worth;    /* of being alive; a garrison's, of being captured */
    int hp_worth; /* of each hit point */
    int station_count;
    struct station stations[MAX_STATIONS]; /* the first is where it starts */
};

/* The planned units come first, in the request's order. */
struct field {
    const struct rules *rules;
    enum side side;
    int daring;
    int count;
    struct fighter fighters[MAX_FIGHTERS];
    int hp[MAX_FIGHTERS]; /* at the start */
};

void field_survey(struct field *field, const struct position *view,
                  const struct skirmish_request *request);
