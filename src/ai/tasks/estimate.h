/* A quick and hopeful guess at what a goal could gain, to choose which are worth a schedule. */
#pragma once

#include "ai/tasks/party.h"

/* From distances as the crow flies, as if one unit were enough. 0 if nothing is free for it. */
int estimate_gain(const struct brief *brief);
