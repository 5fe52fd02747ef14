#include "base/side.h"

#include "base/words.h"

static const char *const side_names[] = {"blue", "orange", "none"};

const char *side_name(enum side side)
{
    return side_names[side];
}

bool side_parse(const char *word, enum side *side, struct error *error)
{
    const int index = word_choose(word, "side", side_names, SIDE_COUNT, error);
    if (index < 0) {
        return false;
    }
    *side = (enum side)index;
    return true;
}
