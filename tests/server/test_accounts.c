/* Names, keys, limits, and what the host can do. */
#include "support/suite.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/numbers.h"
#include "match/clock.h"
#include "server/account.h"
#include "server/ssh_key.h"
#include "support/guest.h"
#include "support/scratch.h"

static const char *host(const char *action)
{
    const struct ran ran = scratch_run("throughline host --dir lobby %s", action);
    ck_assert_msg(ran.status == 0, "%s", ran.errors);
    return ran.output;
}

static const char *host_refusal(const char *action)
{
    const struct ran ran = scratch_run("throughline host --dir lobby %s", action);
    ck_assert_int_ne(ran.status, 0);
    return ran.errors;
}

static struct login *sign_up(const char *key, const char *name)
{
    struct login *login = guest_with_key(key);
    assert_done(account_sign_up(login, name, &guest_error));
    return login;
}

static bool may_log_in(const char *key)
{
    return guest_try((struct identity){.key = key}) != NULL;
}

/* Whether the login survives its next wait. */
static bool may_stay(struct login *login)
{
    login_take_news(login);
    return login_check(login, &guest_error);
}

static const struct {
    const char *text;
    const char *key;
} auth_files[] = {
    {"publickey ssh-ed25519 AAAAC3+/=\n", "ssh-ed25519 AAAAC3+/="},
    {"password\npublickey sk-ssh-ed25519@openssh.com AAAA\npublickey ssh-rsa BBBB\n",
     "sk-ssh-ed25519@openssh.com AAAA"},
    {"hostbased ssh-rsa AAAA\n", NULL},
    {"publickey ssh-rsa\n", NULL},
    {"publickey ssh-rsa AA'AA\n", NULL},
    {"", NULL},
};

START_TEST(the_key_is_the_first_that_sshd_checked)
{
    char *key = ssh_key_parse(auth_files[_i].text, NULL);
    ck_assert_pstr_eq(key, auth_files[_i].key);
    free(key);
}

START_TEST(names_are_checked)
{
    const char *const bad[] = {"",       "../first",     "a b",     "-x",
                               "9lives", "first\033[2J", "a/b",     "zo\303\253",
                               "normal", "HUMAN",        "exec:sh", "seventeen_letters",
                               "anyone", "x');--"};
    struct login *login = guest_with_key("key");
    for (int i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_msg(!account_sign_up(login, bad[i], &guest_error), "name %d", i);
        ck_assert_ptr_null(strchr(guest_error.message, '\033'));
    }
    ck_assert_int_eq(guest_sql("SELECT count(*) FROM players"), 0);
    assert_done(account_sign_up(login, "Player-one_2", &guest_error));
}

START_TEST(a_key_is_known_again_and_a_name_is_one_in_any_case)
{
    guest_leave(sign_up("one", "Ada"));
    guest_named("ben");
    ck_assert_str_eq(login_player(guest_with_key("one"))->name, "Ada");
    ck_assert_str_eq(login_player(guest_named("ADA"))->name, "Ada");
    struct login *other = guest_with_key("two");
    struct login *twin = guest_with_key("two");
    assert_refused(account_sign_up(other, "aDA", &guest_error), "taken");
    assert_refused(account_sign_up(other, "Ben", &guest_error), "taken");
    assert_done(account_sign_up(other, "cleo", &guest_error));
    assert_refused(account_sign_up(twin, "dan", &guest_error), "elsewhere");
    ck_assert_int_eq(guest_sql("SELECT count(*) FROM players"), 3);
}

START_TEST(a_code_adds_one_key_for_a_short_time)
{
    struct login *ada = sign_up("one", "ada");
    struct login *second = guest_with_key("two");
    struct key_code code;
    assert_done(account_make_code(ada, &code, &guest_error));
    guest_sql("UPDATE players SET code_lapses = code_lapses - 600");
    assert_refused(account_use_code(second, code.text, &guest_error), "too old");
    assert_refused(account_use_code(second, "", &guest_error), "mistyped");

    assert_done(account_make_code(ada, &code, &guest_error));
    const char *typed = scratch_run("printf ' %s ' | tr A-Z- 'a-z '", code.text).output;
    assert_done(account_use_code(second, typed, &guest_error));
    ck_assert_str_eq(login_player(second)->name, "ada");
    assert_refused(account_use_code(guest_with_key("three"), code.text, &guest_error), "used");

    assert_done(account_forget_other_keys(second, &guest_error) && may_stay(second));
    assert_refused(may_stay(ada), "no longer");
    ck_assert_int_eq(login_player(guest_with_key("one"))->id, NO_PLAYER);
}

START_TEST(sign_ups_are_limited_and_can_be_closed)
{
    sign_up("one", "ada");
    host("limit sign-ups 2");
    sign_up("two", "ben");
    struct login *late = guest_with_key("three");
    assert_refused(account_sign_up(late, "cleo", &guest_error), "2 new players an hour");
    guest_sql("UPDATE players SET signed_up = signed_up - 3600");
    host("close");
    assert_refused(account_sign_up(late, "cleo", &guest_error), "closed");

    char code[sizeof(struct key_code)];
    text_copy(code, sizeof code, host("invite dan"));
    assert_done(account_use_code(guest_with_key("four"), code, &guest_error));
    host("open");
    assert_refused(account_sign_up(late, "dan", &guest_error), "taken");
    assert_done(account_sign_up(late, "cleo", &guest_error));
}

START_TEST(logins_are_limited)
{
    struct login *first = sign_up("one", "ada");
    host("limit key-logins 2");
    guest_named("ada");
    assert_refused(may_log_in("one"), "2 times already");
    guest_leave(first);
    assert_done(may_log_in("one") && may_log_in("two") && may_log_in("two"));
    assert_refused(may_log_in("two"), "2 times already");
    host("limit logins 4");
    assert_refused(may_log_in("three"), "full");
}

START_TEST(unknown_keys_cannot_crowd_the_players_out)
{
    char key[PLAYER_SIZE];
    int admitted = 0;
    while (may_log_in(text_format(key, sizeof key, "key %d", admitted))) {
        admitted++;
    }
    ck_assert_int_eq(admitted, 20);
    assert_contains(guest_error.message, "too many people are signing up");
    guest_named("ada");
}

START_TEST(processor_time_is_limited_by_the_day)
{
    struct login *ada = sign_up("one", "ada");
    host("limit processor 1");
    assert_done(may_stay(ada));
    const double start = clock_cpu_milliseconds();
    while (clock_cpu_milliseconds() - start < MILLISECONDS_PER_SECOND) {
    }
    assert_refused(may_stay(ada), "processor time");
    assert_refused(may_log_in("one"), "processor time");
    guest_sql("UPDATE players SET processor_day = processor_day - 1");
    assert_done(may_log_in("one"));
}

static void write_megabyte(struct match *match)
{
    enum { NOTES = 10 };
    static char note[100 * 1000 + 1];
    for (int i = 0; i < NOTES; i++) {
        memset(note, 'a' + i, sizeof note - 1);
        assert_done(match_set_note(match, SIDE_BLUE, note, &guest_error));
    }
}

START_TEST(disk_is_charged_to_whoever_wrote_it)
{
    const struct game_setup duel = GUEST_DUEL;
    struct login *ada = guest_named("ada");
    struct login *ben = guest_named("ben");
    host("limit disk 1");
    const uint64_t id = guest_pair(ada, ben, duel);
    struct match *match = guest_open(ada, id);
    write_megabyte(match);
    assert_done(may_stay(ada));
    guest_close(ada, match);
    assert_refused(start_against_computer(ada, &duel, SIDE_BLUE, "easy", &guest_error), "1 MB");
    guest_close(ben, start_against_computer(ben, &duel, SIDE_BLUE, "easy", &guest_error));

    match = guest_open(ada, id);
    write_megabyte(match);
    assert_refused(may_stay(ada), "twice your 1 MB");
    guest_close(ada, match);
    const struct listed_game game = guest_game(ada, id);
    assert_refused(access_resume(ada, &game, &guest_error), "twice");
    guest_close(ben, guest_open(ben, id));
}

START_TEST(a_renamed_player_keeps_everything)
{
    struct login *ada = sign_up("one", "ada");
    struct login *ben = guest_named("ben");
    const uint64_t id = guest_pair(ada, ben, GUEST_DUEL);
    scratch_write("lobby/settings/ada.ini", "");
    assert_contains(host_refusal("rename ada BEN"), "taken");
    assert_contains(host_refusal("rename nobody x"), "no player");
    host("rename ADA Lovelace");
    assert_done(may_stay(ada));
    ck_assert_str_eq(login_player(ada)->name, "Lovelace");
    ck_assert_str_eq(guest_game(ben, id).names[SIDE_BLUE], "Lovelace");
    guest_play_until(ada, ben, id, 3);
    guest_resign(ben, id);
    assert_contains(host("scores"), "\tLovelace\tduel\tblue\tben\twon");
    assert_contains(host("scores"), "\tfinished\tid\n");
    ck_assert_str_eq(scratch_run("ls lobby/settings").output, "Lovelace.ini\n");
    assert_refused(account_sign_up(guest_with_key("two"), "ada", &guest_error), "taken");
}

START_TEST(a_ban_closes_logins_until_it_is_lifted)
{
    struct login *ada = sign_up("one", "ada");
    struct login *ben = guest_named("ben");
    assert_done(challenges_post(ada, &(struct challenge){.days = 1}, &guest_error));
    host("ban ada");
    assert_refused(may_stay(ada), "banned ada");
    assert_refused(may_log_in("one"), "banned");
    assert_refused(guest_try((struct identity){.name = "Ada"}), "banned");
    ck_assert_int_eq(guest_count_challenges(ben), 0);
    assert_contains(host("players"), "ada\tbanned\t1\t");
    host("unban ada");
    assert_done(may_log_in("one"));
}

START_TEST(removing_a_player_ends_their_games_and_keeps_their_name)
{
    const struct game_setup duel = GUEST_DUEL;
    struct login *ada = sign_up("one", "ada");
    struct login *ben = guest_named("ben");
    guest_play_until(ada, ben, guest_pair(ada, ben, duel), 3);
    guest_close(ada, start_against_computer(ada, &duel, SIDE_BLUE, "easy", &guest_error));
    host("remove ada");
    assert_refused(may_stay(ada), "removed ada");
    ck_assert_int_eq(guest_last_result(ben).score.result, RESULT_WIN);
    assert_contains(host("reindex"), "games indexed: 1\n");
    struct login *again = guest_with_key("one");
    assert_refused(account_sign_up(again, "ada", &guest_error), "taken");
    assert_done(account_sign_up(again, "cleo", &guest_error));
}

START_TEST(the_message_is_plain_text_and_fresh_once)
{
    struct login *ada = guest_named("ada");
    host("message \"$(printf 'Hello,\\nall\\033[2J')\"");
    for (int i = 0; i < 2; i++) {
        bool fresh = false;
        char *message = login_read_message(ada, &fresh);
        ck_assert_str_eq(message, "Hello, all?[2J");
        ck_assert_int_eq(fresh, i == 0);
        free(message);
    }
    host("message ''");
    ck_assert_ptr_null(login_read_message(ada, &(bool){false}));
}

START_TEST(the_host_is_told_of_mistakes)
{
    assert_contains(host_refusal("players"), "No such file");
    guest_named("ada");
    assert_contains(host_refusal(""), "needs an action");
    assert_contains(host_refusal("playres"), "players");
    assert_contains(host_refusal("ban"), "takes NAME");
    assert_contains(host_refusal("limit idel 5"), "idle");
    assert_contains(host_refusal("limit idle 0"), "idle");
    assert_contains(host("limits"), "idle\t3600\t");
}

START_TEST(a_backup_restores_and_nothing_is_readable_by_others)
{
    umask(0);
    struct login *ada = sign_up("one", "ada");
    guest_pair(ada, guest_named("ben"), GUEST_DUEL);
    host("backup copy.db");
    assert_contains(host_refusal("backup copy.db"), "already exists");
    ck_assert_str_eq(scratch_run("find lobby copy.db -perm -g=r -o -perm -o=r").output, "");
    guest_leave_all();
    ck_assert_int_eq(scratch_run("rm lobby/lobby.db* && cp copy.db lobby/lobby.db").status, 0);
    ck_assert_int_eq(guest_count_running(guest_with_key("one")), 1);
    ck_assert(guest_sql("SELECT journal_mode = 'wal' FROM pragma_journal_mode"));
}

START_TEST(a_later_releases_database_is_left_alone)
{
    guest_leave(guest_named("ada"));
    guest_sql("PRAGMA user_version = 99");
    assert_refused(may_log_in("one"), "needs a later release");
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, scratch_enter, guest_leave_all);
    tcase_add_loop_test(tests, the_key_is_the_first_that_sshd_checked, 0, COUNT_OF(auth_files));
    tcase_add_test(tests, names_are_checked);
    tcase_add_test(tests, a_key_is_known_again_and_a_name_is_one_in_any_case);
    tcase_add_test(tests, a_code_adds_one_key_for_a_short_time);
    tcase_add_test(tests, sign_ups_are_limited_and_can_be_closed);
    tcase_add_test(tests, logins_are_limited);
    tcase_add_test(tests, unknown_keys_cannot_crowd_the_players_out);
    tcase_add_test(tests, processor_time_is_limited_by_the_day);
    tcase_add_test(tests, disk_is_charged_to_whoever_wrote_it);
    tcase_add_test(tests, a_renamed_player_keeps_everything);
    tcase_add_test(tests, a_ban_closes_logins_until_it_is_lifted);
    tcase_add_test(tests, removing_a_player_ends_their_games_and_keeps_their_name);
    tcase_add_test(tests, the_message_is_plain_text_and_fresh_once);
    tcase_add_test(tests, the_host_is_told_of_mistakes);
    tcase_add_test(tests, a_backup_restores_and_nothing_is_readable_by_others);
    tcase_add_test(tests, a_later_releases_database_is_left_alone);
}
