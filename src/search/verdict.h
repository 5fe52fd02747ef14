/* What perfect play comes to, for the side to move. */
#pragma once

#include "base/outcome.h"
#include "base/text.h"
#include "search/search.h"

enum verdict_value { VERDICT_UNKNOWN, VERDICT_WIN, VERDICT_LOSS, VERDICT_DRAW };

struct verdict {
    enum verdict_value value;
    int plies; /* to a win or a loss, with the winner hurrying and the loser holding out */
};

/* Unknown unless the result is exact. */
struct verdict verdict_of_search(const struct search_result *result);

/* Of a game that is over. */
struct verdict verdict_of_outcome(struct outcome outcome, enum side side);

/* Appends "win 5", "loss 4", "draw" or "unknown". */
void verdict_write(struct verdict verdict, struct text *text);
