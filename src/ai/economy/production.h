/* What the cities build: what the schedules have ordered, and otherwise what the army lacks. */
#pragma once

#include "ai/enemy/unseen.h"

/* Before the schedules are drawn: chooses a product for each city that is free to change. */
void production_choose(const struct situation *now, const struct unseen *unseen,
                       struct memory *memory);

/* After: sets the cities to what the schedules need, and gives back those that were borrowed. */
void production_book(const struct situation *now, struct memory *memory);

/* Chooses a product for each city in its charge that has none. */
void production_start_idle(const struct situation *now, struct memory *memory);

bool production_next_order(const struct situation *now, struct memory *memory, struct order *order);

/* Whether invaders outweigh the troops around the base. */
bool production_is_base_overrun(const struct situation *now, const struct unseen *unseen);

/* Whether they outweigh the troops around the city, or around the base on its continent. */
bool production_is_in_crisis(const struct situation *now, const struct unseen *unseen, int city);
