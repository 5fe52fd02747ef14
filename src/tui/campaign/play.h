/* The campaign on a terminal: playing a match, and the tutorial. */
#pragma once

#include <stdbool.h>

struct match;
struct terminal;

/*
 * Plays the match until the user leaves it or has seen its ending: alone against the computer,
 * two at one keyboard, or against a remote seat. With `reveal` the fog is lifted from the screen.
 * The caller still owns the match.
 */
void campaign_screen_play(struct terminal *terminal, struct match *match, bool reveal);

/* Teaches the game on a small map of its own. Nothing is saved or scored. */
void campaign_screen_tutorial(struct terminal *terminal);
