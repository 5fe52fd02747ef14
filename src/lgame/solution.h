/* The value of every layout of the L game, worked out backwards from those that end it. */
#pragma once

#include "lgame/lgame.h"
#include "search/verdict.h"

struct solution;

/* Given a game, and not NULL, it allows for the layouts that would draw by coming up again. */
struct solution *solution_create(const struct lgame *game);
void solution_destroy(struct solution *solution);

/* For the layout's mover. */
struct verdict solution_verdict(const struct solution *solution, struct layout layout);

/* Numbers of layouts, where those that differ only by turning, flipping or colour count once. */
struct census {
    int layouts;
    int won;
    int lost;
    int terminal; /* among the lost */
    int longest_win;
};

struct census solution_census(const struct solution *solution);
