#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "match/occupant.h"

char *fuzz_string(const uint8_t *data, size_t size)
{
    char *string = alloc_zeroed(size + 1, 1);
    memcpy(string, data, size);
    return string;
}

void fuzz_require(bool holds, const char *claim)
{
    if (!holds) {
        (void)fprintf(stderr, "failed: %s\n", claim);
        abort();
    }
}

void fuzz_check_error(const struct error *error)
{
    struct error printable = *error;
    text_make_printable(printable.message);
    fuzz_require(error->message[0] != '\0', "an error has a message");
    fuzz_require(strcmp(printable.message, error->message) == 0, "an error is printable");
}

void fuzz_play_on(struct journal *journal)
{
    const struct timeline *timeline = journal_timeline(journal);
    const char *who = journal_header(journal)->kind == GAME_CAMPAIGN ? "normal" : "easy";
    for (int i = 0; i < SIDE_COUNT && !game_is_over(timeline_game(timeline)); i++) {
        const enum side side = game_to_move(timeline_game(timeline));
        struct occupant occupant = occupant_of(who, journal, side, (struct bot_terms){0});
        struct error error = {0};
        fuzz_require(occupant_play_turn(&occupant, &error), error.message);
        occupant_free(&occupant);
    }
}

void fuzz_play_new(const struct game_setup *setup)
{
    struct error error = {0};
    struct game *game = game_create(setup, &error);
    if (game == NULL) {
        fuzz_check_error(&error);
        return;
    }
    /* A game file holds this text in place of the player's. */
    struct game_setup again = *setup;
    again.map_text = game_opening_map(game);
    struct game *twin = game_create(&again, &error);
    fuzz_require(twin != NULL, error.message);
    fuzz_require(game_hash(twin) == game_hash(game), "a written map reads back the same");
    game_destroy(twin);

    const struct game_header header = {.kind = GAME_CAMPAIGN};
    struct journal *journal = journal_create(&header, game);
    fuzz_play_on(journal);
    journal_close(journal);
}
