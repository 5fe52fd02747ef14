/* Reckoning with what the fog hides: what the enemy can have built, and how soon it could come. */
#pragma once

#include "ai/memory/memory.h"
#include "ai/situation.h"
#include "campaign/order.h"

/* Strengths, of the units that the enemy can have and that are not among the foes. */
struct unseen {
    int troops;
    int warships;
    int landing; /* of the troops, what one transport would bring */
    int cities;  /* how many the enemy is taken to have */
};

/* Once a turn: credits the enemy with a turn's work in each of its cities, and notes its gap. */
void unseen_count_turn(const struct situation *now, struct memory *memory);

/* Before an order is played: debits the enemy with any unit that it will destroy. */
void unseen_count_order(const struct situation *now, struct memory *memory,
                        const struct order *order);

struct unseen unseen_estimate(const struct situation *now, const struct memory *memory);

/* In percent: how much it looks as if the enemy's troops are massing for a landing, since its gap,
 * which is public, shows that they are not spreading out. */
int unseen_suspicion(const struct situation *now, const struct memory *memory);

enum { MAX_WARNING = 12 };

/* The fewest turns in which troops that are now out of sight could reach that square of land. */
int unseen_warning(const struct situation *now, int square);

/* The strength of the known troops near that square of land, and of those that the transports
 * seen near it may hold. */
int unseen_invasion(const struct situation *now, const struct unseen *unseen, int square);

/* The strength to expect at a square: the foes that could get there, and a share of the unseen. */
int unseen_defence(const struct situation *now, const struct unseen *unseen, int square);
