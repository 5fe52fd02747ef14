/* The title menu, for a player on their own machine. */
#pragma once

#include "tui/terminal.h"

void title_run(struct terminal *terminal);
