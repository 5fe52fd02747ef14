/* What each key and click does between modes. */
#pragma once

#include "tui/campaign/screen.h"

void commands_obey(struct screen *screen, struct input input);
