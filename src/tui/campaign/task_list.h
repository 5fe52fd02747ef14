/* The list of the staff's tasks, where they are cancelled or given more time. */
#pragma once

#include "tui/campaign/screen.h"

void task_list_show(struct screen *screen);
