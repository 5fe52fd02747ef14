/* Why a task that a player gave has come out of the bidding with too little to go forward. */
#pragma once

#include "ai/tasks/auction.h"

/* For the task of the auction's goal with that index. */
enum task_stall stall_find(const struct auction *auction, int index);
