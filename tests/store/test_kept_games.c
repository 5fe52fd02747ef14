/*
 * The files in games/ were written by release 1.0. Every later release must open them to the same
 * positions, so add to them and never change them.
 */
#include "base/numbers.h"
#include "match/match.h"
#include "store/saves.h"
#include "support/scratch.h"
#include "support/suite.h"

static const struct {
    const char *name;
    int turn;
    enum ending ending;
    uint64_t hash;
} kept[] = {
    {"campaign.game", 6, ENDING_NONE, 0x9f2d1fa19e4f596a},
    {"campaign-finished.game", 42, ENDING_BASE, 0x64c0720047d71eb8},
    {"duel.game", 3, ENDING_NONE, 0xd5f4cff392c3e386},
    {"lgame.game", 2, ENDING_STUCK, 0x29e942ef9c414b75},
};

START_TEST(a_kept_game_opens_and_plays_on)
{
    scratch_enter();
    ck_assert_int_eq(
        scratch_run("cat '%s/tests/store/games/%s' >a.game", SOURCE_DIR, kept[_i].name).status, 0);
    struct summary summary;
    ck_assert(saves_summarise("a.game", &summary, NULL));
    ck_assert_int_eq(summary.turn, kept[_i].turn);

    struct error error = {0};
    struct match *match = match_open("a.game", &(struct match_access){0}, NULL, &error);
    ck_assert_msg(match != NULL, "%s", error.message);
    ck_assert_int_eq(game_turn(match_game(match)), kept[_i].turn);
    ck_assert_int_eq(game_outcome(match_game(match)).ending, kept[_i].ending);
    ck_assert_uint_eq(game_hash(match_game(match)), kept[_i].hash);
    if (kept[_i].ending == ENDING_NONE) {
        const char *order = summary.header.kind == GAME_CAMPAIGN ? "end" : "b3";
        ck_assert(match_play(match, order, NULL, NULL));
        ck_assert(match_computer_turn(match, NULL));
    }
    match_close(match);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_kept_game_opens_and_plays_on, 0, COUNT_OF(kept));
}
