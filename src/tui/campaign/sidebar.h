/* Beside the map: the vista's card, then the tasks, the cities and the latest messages. */
#pragma once

#include "tui/campaign/vista.h"

void sidebar_draw(struct terminal *terminal, struct area area, const struct vista *vista);
