/* What the server needs to know of each kind of game. A new kind is one more row in terms.c. */
#pragma once

#include "search/level.h"
#include "store/game.h"

struct terms {
    int live_seconds;  /* for a turn on the live clock */
    int opening_turns; /* a game that is given up within these counts for nobody */

    bool unrated; /* its games earn a score, and no rating */

    /* The fixed ratings of easy, normal and hard. The campaign's gaps are those of the arena. */
    int anchors[SEARCH_LEVEL_COUNT];

    /* Whether the setting is so small that who moves first decides it. NULL if none is. */
    bool (*is_too_small)(const struct game *game);

    /* What its daily game is called, or NULL if it has none; and who the opponent is. */
    const char *daily_title;
    const char *daily_opponent;
};

const struct terms *terms_of(enum game_kind kind);

/* The anchor of the computer player with that name, or 0 if it is not one of the levels. */
int terms_anchor(enum game_kind kind, const char *computer);
