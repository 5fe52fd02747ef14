/* Challenges, games, clocks and onlookers. */
#include "support/suite.h"

#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/assets.h"
#include "server/daily.h"
#include "server/forfeit.h"
#include "support/guest.h"
#include "support/scratch.h"

static struct login *ada;
static struct login *ben;
static struct login *eve;

static void log_in(void)
{
    scratch_enter();
    ada = guest_named("ada");
    ben = guest_named("ben");
    eve = guest_named("eve");
}

static bool post(struct login *login, const char *to, int days)
{
    struct challenge challenge = {.side = SIDE_BLUE, .days = days, .setup = GUEST_DUEL};
    text_copy(challenge.to, sizeof challenge.to, to);
    return challenges_post(login, &challenge, &guest_error);
}

static struct match *play_computer(struct login *login, struct game_setup setup, const char *who)
{
    return start_against_computer(login, &setup, SIDE_BLUE, who, &guest_error);
}

static bool may_view(struct login *login, uint64_t id)
{
    const struct listed_game game = guest_game(login, id);
    enum side eyes = SIDE_NONE;
    struct journal *journal = access_view(login, &game, &eyes, &guest_error);
    const bool opened = journal != NULL;
    journal_close(journal);
    return opened;
}

START_TEST(a_challenge_keeps_the_frontier_rules_and_no_file)
{
    struct game_setup setup = GUEST_CAMPAIGN;
    game_setup_use_frontier(&setup);
    scratch_write(FRONTIER_RULES, "[victory] points = 1\n");
    const uint64_t id = guest_pair(ada, ben, setup);
    ck_assert_str_eq(guest_game(ada, id).world, "size 16 frontier");
    ck_assert_str_eq(scratch_run("grep -h 'uncharted' lobby/games/*.game").output,
                     "rules uncharted = yes\n");

    setup.rules_text = NULL;
    ck_assert_str_eq(guest_game(ada, guest_pair(ada, eve, setup)).world, "size 16");
}
END_TEST

START_TEST(a_challenge_becomes_the_game_that_it_describes)
{
    const struct game_setup setup = {
        .kind = GAME_DUEL, .size = 7, .topology = TOPOLOGY_HEX, .classic = true};
    const struct listed_game game = guest_game(ada, guest_pair(ada, ben, setup));
    ck_assert_str_eq(game.world, "7x7 hex classic");
    ck_assert_int_eq(game.clock, 3 * DAY_SECONDS);
    ck_assert_int_eq(listing_side(&game, login_player(ada)->id), SIDE_BLUE);
    ck_assert(guest_count_challenges(ada) == 0 && guest_count_running(ada) == 1);
    ck_assert_int_eq(guest_count_running(eve), 0);
    assert_refused(access_resume(eve, &game, &guest_error), "no seat");
}

START_TEST(a_challenge_is_taken_once_and_only_by_whom_it_names)
{
    assert_done(post(ada, "BEN", 1));
    const struct challenge challenge = guest_first_challenge(ben);
    ck_assert_int_eq(guest_count_challenges(eve), 0);
    ck_assert_ptr_null(start_challenge(eve, &challenge, NULL));
    ck_assert_ptr_null(start_challenge(ada, &challenge, NULL));
    ck_assert(!challenges_withdraw(ben, challenge.id, NULL));
    guest_close(ben, start_challenge(ben, &challenge, &guest_error));
    assert_refused(start_challenge(ben, &challenge, &guest_error), "accepted or withdrawn");
    ck_assert(!challenges_withdraw(ada, challenge.id, NULL));
    ck_assert_int_eq(guest_count_running(ada), 1);
}

START_TEST(challenges_are_limited_and_lapse)
{
    assert_refused(post(ada, "Ada", 1), "yourself");
    assert_refused(post(ada, "nobody", 1), "no player called nobody");
    for (int i = 0; i < CHALLENGE_LIMIT; i++) {
        assert_done(post(ada, "", 1));
    }
    assert_refused(post(ada, "", 1), "withdraw one");
    assert_done(challenges_withdraw(ada, guest_first_challenge(ada).id, &guest_error));
    assert_done(post(ada, "", 1));
    guest_sql("UPDATE challenges SET lapses = lapses - 14 * 86400");
    ck_assert_int_eq(guest_count_challenges(ben), 0);
    assert_done(post(ada, "", 1));
}

START_TEST(posting_and_withdrawing_cannot_go_on_for_ever)
{
    ck_assert_int_eq(scratch_run("throughline host --dir lobby limit challenges 2").status, 0);
    int posted = 0;
    while (post(ada, "", 1)) {
        ck_assert_int_le(++posted, 4); /* the hour may turn */
        assert_done(challenges_withdraw(ada, guest_first_challenge(ada).id, &guest_error));
    }
    assert_contains(guest_error.message, "this hour's 2 challenges");
    guest_sql("UPDATE players SET posting_hour = posting_hour - 1");
    assert_done(post(ada, "", 1));
}

START_TEST(a_live_challenge_ends_with_its_login)
{
    assert_done(post(ada, "", CHALLENGE_LIVE) && post(ada, "", 1));
    ck_assert_int_eq(guest_count_challenges(ben), 2);
    guest_leave(ada);
    ck_assert_int_eq(guest_count_challenges(ben), 1);
    ck_assert_int_eq(guest_first_challenge(ben).days, 1);
}

START_TEST(a_player_names_no_seed_file_or_program)
{
    scratch_write("own.map", asset_text("maps/atoll.map"));
    scratch_write("own.ini", "");
    assert_refused(play_computer(ada, (struct game_setup){.map_path = "own.map"}, "easy"),
                   "only the maps");
    ck_assert_ptr_null(play_computer(ada, GUEST_DUEL, "exec:true"));
    ck_assert_ptr_null(play_computer(ada, GUEST_DUEL, "human"));
    ck_assert_ptr_null(play_computer(ada, GUEST_CAMPAIGN, "normal:./own.ini"));

    const struct game_setup seeded = {.seed = 7, .daily = true, .rules_path = "own.map"};
    uint64_t seeds = 0;
    for (int i = 0; i < 2; i++) {
        struct match *match = play_computer(ada, seeded, "easy");
        ck_assert(!match_header(match)->daily);
        seeds |= match_header(match)->seed;
        guest_close(ada, match);
    }
    ck_assert_uint_gt(seeds, UINT32_MAX);
}

START_TEST(only_a_campaign_between_people_is_closed_to_onlookers)
{
    ck_assert(may_view(eve, guest_pair(ada, ben, GUEST_DUEL)));
    const uint64_t campaign = guest_pair(ada, ben, GUEST_CAMPAIGN);
    assert_refused(may_view(eve, campaign), "closed until it is over");
    ck_assert(!may_view(ada, campaign));
    guest_resign(ben, campaign);
    ck_assert(may_view(eve, campaign));

    const struct game_setup setup = GUEST_CAMPAIGN;
    struct match *match = start_against_computer(ada, &setup, SIDE_ORANGE, "easy", &guest_error);
    const struct listed_game game = guest_game(eve, match_header(match)->id);
    enum side eyes = SIDE_NONE;
    journal_close(access_view(eve, &game, &eyes, NULL));
    ck_assert_int_eq(eyes, SIDE_ORANGE);

    struct visitor_list on;
    assert_done(listing_visitors(login_lobby(eve), &on, &guest_error));
    ck_assert(on.count == 3 && on.visitors[0].game == game.id && on.visitors[1].game == 0);
    free(on.visitors);
    guest_close(ada, match);
}

START_TEST(only_those_concerned_are_woken)
{
    guest_is_woken(eve);
    assert_done(post(ada, "ben", 1));
    ck_assert(guest_is_woken(ben) && !guest_is_woken(eve));
    assert_done(post(ada, "", 1));
    ck_assert(guest_is_woken(eve));

    const uint64_t id = guest_pair(ada, ben, GUEST_DUEL);
    struct match *match = guest_open(ada, id);
    guest_is_woken(ben);
    guest_is_woken(eve);
    assert_done(guest_move(match));
    ck_assert(guest_is_woken(ben) && !guest_is_woken(eve));
    ck_assert_int_eq(guest_game(ben, id).to_move, SIDE_ORANGE);
    guest_close(ada, match);
}

START_TEST(a_win_can_be_claimed_only_from_one_who_is_out_of_time)
{
    const uint64_t id = guest_pair(ada, ben, GUEST_DUEL);
    guest_play_until(ada, ben, id, 3);
    guest_age(guest_game(ada, id).file, 3 * DAY_SECONDS - HOUR_SECONDS);
    assert_refused(forfeit_claim(ben, id, &guest_error), "not run out");
    guest_age(guest_game(ada, id).file, HOUR_SECONDS);
    ck_assert(!forfeit_claim(ada, id, NULL) && !forfeit_claim(eve, id, NULL));

    /* Opening the game winds no clock. */
    struct match *match = guest_open(ada, id);
    assert_done(forfeit_claim(ben, id, &guest_error));
    ck_assert(poll(&(struct pollfd){match_watch(match), POLLIN, 0}, 1, 0) > 0);
    ck_assert(!guest_move(match));
    guest_close(ada, match);
    const struct result_row result = guest_last_result(ben);
    ck_assert(result.score.result == RESULT_WIN && result.score.ending == ENDING_FORFEIT);
    ck_assert(result.ranking == RANKING_RATED && result.rating_after > result.rating_before);
    ck_assert(!forfeit_claim(ben, id, NULL));
    ck_assert_int_eq(guest_sql("SELECT count(*) FROM results"), 2);
}

START_TEST(a_late_move_stands_even_if_the_index_never_heard_of_it)
{
    const uint64_t id = guest_pair(ada, ben, GUEST_DUEL);
    guest_age(guest_game(ada, id).file, 4 * DAY_SECONDS);
    struct match *match = guest_open(ada, id);
    match_observe(match, (struct match_observer){0});
    assert_done(guest_move(match));
    assert_refused(forfeit_claim(ben, id, &guest_error), "moved on");
    guest_count_running(ben);
    ck_assert_int_eq(guest_game(ben, id).to_move, SIDE_ORANGE);
    assert_refused(forfeit_claim(ada, id, &guest_error), "not run out");
    guest_close(ada, match);
}

START_TEST(a_game_that_has_hardly_begun_is_abandoned_unscored)
{
    const uint64_t id = guest_pair(ada, ben, GUEST_CAMPAIGN);
    guest_play_until(ada, ben, id, 2);
    if (_i == 0) {
        guest_resign(ada, id);
    } else {
        guest_age(guest_game(ada, id).file, 3 * DAY_SECONDS);
        assert_done(forfeit_claim(ben, id, &guest_error));
    }
    ck_assert_int_eq(guest_last_result(ben).ranking, RANKING_ABANDONED);
    ck_assert_int_eq(guest_sql("SELECT total(score) FROM results"), 0);
    ck_assert_int_eq(guest_sql("SELECT count(*) FROM ratings"), 0);
}

START_TEST(stalled_games_bar_nobody_from_the_computer)
{
    for (int i = 0; i < START_GAME_LIMIT; i++) {
        guest_pair(ada, ben, GUEST_DUEL);
    }
    assert_refused(post(ada, "", 1), "40 games running against people");
    for (int i = 0; i < START_GAME_LIMIT; i++) {
        guest_close(ada, play_computer(ada, GUEST_DUEL, "easy"));
    }
    assert_refused(play_computer(ada, GUEST_DUEL, "easy"), "against the computer");
}

START_TEST(a_winning_move_whose_last_line_was_torn_off_still_counts)
{
    const uint64_t id = guest_pair(ada, ben, GUEST_DUEL);
    guest_play_until(ada, ben, id, 3);
    char path[PATH_MAX];
    text_format(path, sizeof path, "lobby/games/%s", guest_game(ada, id).file);
    scratch_append(path, "concede blue resign\nover 3 ora");
    guest_close(ben, guest_open(ben, id));
    ck_assert_int_eq(guest_last_result(ben).score.result, RESULT_WIN);
    ck_assert_int_eq(guest_count_running(ada), 0);
    ck_assert_int_eq(scratch_run("throughline host --dir lobby reindex").status, 0);
    ck_assert_int_eq(guest_count_running(ada), 0);
}

/* Gives up the day's game in that turn, and returns its header. */
static struct game_header attempt_daily(struct login *login, int turn)
{
    struct match *match = start_daily(login, GAME_CAMPAIGN, &guest_error);
    assert_done(match != NULL);
    const struct game_header header = *match_header(match);
    while (game_turn(match_game(match)) < turn) {
        assert_done(guest_move(match));
    }
    assert_done(match_resign(match, SIDE_BLUE, &guest_error));
    guest_close(login, match);
    return header;
}

/* The day must not change under a test of it. */
static void avoid_midnight(void)
{
    while (daily_day_of(time(NULL) + MINUTE_SECONDS) != daily_today()) {
        sleep(1);
    }
}

START_TEST(only_a_first_attempt_is_on_the_daily_board)
{
    avoid_midnight();
    const struct game_header first = attempt_daily(ada, 1);
    ck_assert(first.daily && first.seed != game_daily_seed());
    assert_refused(may_view(ben, first.id), "finished your own");
    struct match *bens = start_daily(ben, GAME_CAMPAIGN, &guest_error);
    const struct game_header second = *match_header(bens);
    guest_close(ben, bens);
    ck_assert(second.seed == first.seed && !may_view(ben, first.id));
    assert_refused(start_daily(ben, GAME_CAMPAIGN, &guest_error), "finish that first");
    guest_resign(ben, second.id);
    ck_assert(may_view(ben, first.id));

    sleep(1);
    attempt_daily(ada, 7);
    ck_assert_int_eq(guest_last_result(ada).ranking, RANKING_DAILY_REPEAT);
    struct result_list board;
    assert_done(results_of_day(login_lobby(eve), GAME_CAMPAIGN, daily_today(), INT_MAX, &board,
                               &guest_error));
    ck_assert_int_eq(board.count, 2);
    ck_assert(board.rows[0].score.id == first.id || board.rows[1].score.id == first.id);
    free(board.rows);
    assert_refused(start_daily(ada, GAME_DUEL, &guest_error), "no daily");
}

static void await(int descriptor)
{
    poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, -1);
}

static struct match *find_game(struct login *login, bool accepts)
{
    struct game_list running;
    struct challenge_list open;
    struct match *match = NULL;
    login_take_news(login);
    listing_running(login_lobby(login), login_player(login)->id, &running, NULL);
    challenges_list(login_lobby(login), login_player(login)->id, &open, NULL);
    if (running.count > 0) {
        match = access_resume(login, &running.games[0], NULL);
    } else if (accepts && open.count > 0) {
        match = start_challenge(login, &open.challenges[0], NULL);
    } else {
        await(login_descriptor(login));
    }
    free(running.games);
    free(open.challenges);
    return match;
}

/* Half of the crowd post a challenge, and the other half all rush for the same one. */
static bool join_crowd(int number)
{
    char name[PLAYER_SIZE];
    struct login *login = guest_named(text_format(name, sizeof name, "p%d", number));
    const struct challenge challenge = {.days = 1, .setup = {.kind = GAME_DUEL, .size = 3}};
    bool sound = number % 2 == 0 || challenges_post(login, &challenge, NULL);
    struct match *match = NULL;
    while (sound && match == NULL) {
        match = find_game(login, number % 2 == 0);
    }
    while (sound && match_catch_up(match, NULL) && match_waiting(match) != MATCH_IS_OVER) {
        if (match_waiting(match) == MATCH_WAITS_FOR_REMOTE) {
            await(match_watch(match));
        } else {
            sound = guest_move(match);
        }
    }
    return sound && match_waiting(match) == MATCH_IS_OVER;
}

START_TEST(fifty_players_at_once_lose_no_game_and_no_result)
{
    enum { CROWD = 50 };
    guest_leave_all();
    scratch_remove("lobby");
    for (int i = 0; i < CROWD; i++) {
        if (fork() == 0) {
            _exit(join_crowd(i) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
    }
    for (int i = 0; i < CROWD; i++) {
        int status = -1;
        wait(&status);
        ck_assert_int_eq(status, 0);
    }
    ck_assert_int_eq(guest_sql("SELECT count(*) FROM games WHERE over"), CROWD / 2);
    ck_assert_int_eq(guest_sql("SELECT count(*) FROM results"), CROWD);
    ck_assert_int_eq(guest_sql("SELECT count(DISTINCT player) FROM results"), CROWD);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, log_in, guest_leave_all);
    tcase_add_test(tests, a_challenge_keeps_the_frontier_rules_and_no_file);
    tcase_add_test(tests, a_challenge_becomes_the_game_that_it_describes);
    tcase_add_test(tests, a_challenge_is_taken_once_and_only_by_whom_it_names);
    tcase_add_test(tests, challenges_are_limited_and_lapse);
    tcase_add_test(tests, posting_and_withdrawing_cannot_go_on_for_ever);
    tcase_add_test(tests, a_live_challenge_ends_with_its_login);
    tcase_add_test(tests, a_player_names_no_seed_file_or_program);
    tcase_add_test(tests, only_a_campaign_between_people_is_closed_to_onlookers);
    tcase_add_test(tests, only_those_concerned_are_woken);
    tcase_add_test(tests, a_win_can_be_claimed_only_from_one_who_is_out_of_time);
    tcase_add_test(tests, a_late_move_stands_even_if_the_index_never_heard_of_it);
    tcase_add_loop_test(tests, a_game_that_has_hardly_begun_is_abandoned_unscored, 0, 2);
    tcase_add_test(tests, stalled_games_bar_nobody_from_the_computer);
    tcase_add_test(tests, a_winning_move_whose_last_line_was_torn_off_still_counts);
    tcase_add_test(tests, only_a_first_attempt_is_on_the_daily_board);
    tcase_add_test(tests, fifty_players_at_once_lose_no_game_and_no_result);
}
