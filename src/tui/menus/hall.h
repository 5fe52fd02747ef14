/* The lobby's screen: a player's games, the open challenges, and what else there is to do. */
#pragma once

#include "match/lobby.h"
#include "tui/terminal.h"

void hall_run(struct terminal *terminal, struct lobby *lobby);
