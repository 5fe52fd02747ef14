#include "search/verdict.h"

struct verdict verdict_of_search(const struct search_result *result)
{
    if (!result->exact) {
        return (struct verdict){VERDICT_UNKNOWN, 0};
    }
    if (result->score > SEARCH_MAX_ESTIMATE) {
        return (struct verdict){VERDICT_WIN, SEARCH_WIN - result->score};
    }
    if (result->score < -SEARCH_MAX_ESTIMATE) {
        return (struct verdict){VERDICT_LOSS, SEARCH_WIN + result->score};
    }
    return (struct verdict){VERDICT_DRAW, 0};
}

struct verdict verdict_of_outcome(struct outcome outcome, enum side side)
{
    if (outcome.winner == SIDE_NONE) {
        return (struct verdict){VERDICT_DRAW, 0};
    }
    return (struct verdict){outcome.winner == side ? VERDICT_WIN : VERDICT_LOSS, 0};
}

void verdict_write(struct verdict verdict, struct text *text)
{
    switch (verdict.value) {
    case VERDICT_WIN:
        text_append(text, "win %d", verdict.plies);
        break;
    case VERDICT_LOSS:
        text_append(text, "loss %d", verdict.plies);
        break;
    case VERDICT_DRAW:
        text_append(text, "draw");
        break;
    case VERDICT_UNKNOWN:
        text_append(text, "unknown");
        break;
    }
}
