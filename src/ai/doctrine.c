#include "ai/doctrine.h"

#include <string.h>

#include "base/alloc.h"
#include "base/words.h"

static const struct doctrine doctrines[] = {
    [AI_IDLE] = {.name = "idle"},
    [AI_EASY] = {.name = "easy",
                 .shy = true,
                 .line = 70,
                 .cutting = 50,
                 .defence = 70,
                 .line_delay = 50,
                 .cut_delay = 9,
                 .odds = 100,
                 .heavy_share = 15},
    [AI_NORMAL] = {.name = "normal",
                   .conquest = 125,
                   .line = 120,
                   .cutting = 125,
                   .defence = 100,
                   .siege = 100,
                   .cut_alarm = 14,
                   .odds = 195,
                   .heavy_share = 80,
                   .gun_share = 12,
                   .warship_share = 80,
                   .scouts = true,
                   .bides = true,
                   .doubles = true,
                   .spends = true},
    [AI_HARD] = {.name = "hard",
                 .conquest = 95,
                 .line = 110,
                 .cutting = 110,
                 .defence = 120,
                 .siege = 120,
                 .cut_alarm = 14,
                 .odds = 260,
                 .heavy_share = 80,
                 .gun_share = 22,
                 .warship_share = 85,
                 .scouts = true,
                 .bides = true,
                 .doubles = true,
                 .spends = true,
                 .refits = true,
                 .search_nodes = 3000},
    [AI_RUSH] = {.name = "rush",
                 .line = 200,
                 .defence = 100,
                 .odds = 220,
                 .heavy_share = 60,
                 .warship_share = 75,
                 .doubles = true,
                 .spends = true},
    [AI_RAIDER] = {.name = "raider",
                   .conquest = 120,
                   .cutting = 130,
                   .defence = 100,
                   .cut_alarm = 8,
                   .odds = 220,
                   .heavy_share = 60,
                   .gun_share = 10,
                   .warship_share = 75,
                   .scouts = true,
                   .spends = true},
    [AI_SIEGE] = {.name = "siege",
                  .conquest = 70,
                  .defence = 70,
                  .siege = 600,
                  .odds = 220,
                  .heavy_share = 60,
                  .gun_share = 15,
                  .warship_share = 75,
                  .scouts = true,
                  .spends = true},
    [AI_STAFF] = {.name = "staff", .odds = 150},
};

static const char *const faculty_names[AI_FACULTY_COUNT] = {"commitment", "tactics", "danger"};

const struct doctrine *doctrine_of(enum ai_style style)
{
    return &doctrines[style];
}

static bool parse_parts(char *rest, struct ai_setup *setup, struct error *error)
{
    const char *style_names[AI_STAFF];
    for (int style = 0; style < AI_STAFF; style++) {
        style_names[style] = doctrines[style].name;
    }
    const int style = word_choose(strsep(&rest, "-"), "player", style_names, AI_STAFF, error);
    if (style < 0) {
        return false;
    }
    setup->style = style;
    while (rest != NULL) {
        const int faculty =
            word_choose(strsep(&rest, "-"), "faculty", faculty_names, AI_FACULTY_COUNT, error);
        if (faculty < 0) {
            return false;
        }
        setup->without[faculty] = true;
    }
    return true;
}

bool ai_setup_parse(const char *word, struct ai_setup *setup, struct error *error)
{
    struct ai_setup parsed = {0};
    char *copy = alloc_string(word);
    const bool good = parse_parts(copy, &parsed, error);
    free(copy);
    if (good) {
        *setup = parsed;
    }
    return good;
}
