#include "support/trial.h"

#include "base/hash.h"
#include "support/suite.h"

struct journal *trial_start(enum game_kind kind, uint64_t seed, const char *path)
{
    const struct game_setup setup = {kind, seed,
                                     .size = kind == GAME_CAMPAIGN ? MIN_WORLD_SIZE : 0};
    const struct seat seats[SIDE_COUNT] = {seat_of("human", "ada"), seat_of("human", "ben")};
    const struct game_header header = game_header_of(&setup, seats);
    struct error error = {0};
    struct journal *journal = journal_create(&header, game_create(&setup, &error));
    ck_assert_msg(path == NULL || journal_attach(journal, path, &error), "%s", error.message);
    return journal;
}

const struct game *trial_now(const struct journal *journal)
{
    return timeline_game(journal_timeline(journal));
}

/* Cuts up the list. Moves get more than their share, so that the two sides meet. */
static const char *choose_order(char *legal, struct rng *rng)
{
    enum { MOVE_WEIGHT = 6 };
    const char *chosen = NULL;
    int total = 0;
    for (const char *line = strsep(&legal, "\n"); legal != NULL; line = strsep(&legal, "\n")) {
        if (strcmp(line, "resign") != 0 && strstr(line, "disband") == NULL) {
            const int weight = strstr(line, "build") == NULL ? MOVE_WEIGHT : 1;
            total += weight;
            chosen = rng_below(rng, total) < weight ? line : chosen;
        }
    }
    return chosen;
}

void trial_play_random(struct journal *journal, int count, struct rng *rng)
{
    for (int i = 0; i < count && !game_is_over(trial_now(journal)); i++) {
        struct text legal = {0};
        struct error error = {0};
        game_write_legal(trial_now(journal), &legal);
        ck_assert_msg(journal_play(journal, game_to_move(trial_now(journal)),
                                   choose_order(legal.bytes, rng), NULL, NULL, &error),
                      "%s", error.message);
        text_free(&legal);
    }
}

uint64_t trial_fingerprint(const struct game *game)
{
    struct text views = {0};
    game_write_view(game, SIDE_BLUE, &views);
    game_write_view(game, SIDE_ORANGE, &views);
    uint64_t hash = game_hash(game);
    for (size_t i = 0; i < views.length; i++) {
        hash = hash_add(hash, (unsigned char)views.bytes[i]);
    }
    text_free(&views);
    return hash;
}
