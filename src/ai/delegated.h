/* A staff has no aims of its own: each turn it only reviews the tasks that it was handed. */
#pragma once

#include "ai/mind.h"

/* Ends those that can no longer be done, and gives the rest their goals and numbers. */
void delegated_review(struct ai *ai);
