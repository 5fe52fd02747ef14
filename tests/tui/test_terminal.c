/* Odd terminals, and every way of leaving one. */
#include "support/suite.h"

#include <signal.h>
#include <sys/resource.h>

#include "base/numbers.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/trial.h"

#define TITLE "New campaign"
#define CTRL_C "\003"

static const struct {
    const char *arguments[8];
    const char *keys;
    const char *text;
} screens[] = {
    {{NULL}, "", TITLE},
    {{NULL}, "?", "Blue must join"},
    {{NULL}, "n", "Opponent"},
    {{NULL}, "njjj\r", "Which seed?"},
    {{NULL}, "s", "Press any key"},
    {{NULL}, "t", "Turn 1"},
    {{"play", "--seed", "1"}, "", "Turn 1"},
    {{"play", "--seed", "1"}, "D", "[N "},
    {{"play", "--seed", "1"}, "b", "Enter choose"},
    {{"play", "--seed", "1"}, "Q", "y yes"},
    {{"duel"}, "", "Duel 6x6"},
    {{"duel", "--grid", "hex", "--size", "19"}, "D", "[N "},
    {{"lgame"}, "Q", "y yes"},
    {{"play", "--blue", "easy"}, " ", "paused"},
    {{"replay", "good.game"}, "g", "which turn"},
    {{"resume", "bad.game"}, "", "damaged"},
    {{"lobby", "--player", "first", "--dir", "."}, "", "first in the lobby"},
    {{"lobby", "--player", "first", "--dir", "."}, "cp\r", "Withdraw"},
    {{"lobby", "--player", "first", "--dir", "."}, "d", "Background"},
};

/* To leave the offer of a last good turn is to leave a damaged file unopened. */
static int exit_status(int index)
{
    return strcmp(screens[index].text, "damaged") == 0 ? 1 : 0;
}

static struct pty *reach_screen(int index)
{
    scratch_enter();
    const char *command = screens[index].arguments[0];
    if (command != NULL && strncmp(command, "re", 2) == 0) {
        struct rng rng = rng_seeded(1, 0);
        struct journal *journal = trial_start(GAME_CAMPAIGN, 1, "good.game");
        trial_play_random(journal, 20, &rng);
        journal_close(journal);
        scratch_write("bad.game", scratch_read("good.game"));
        scratch_append("bad.game", "nonsense\nand more\n");
    }
    struct pty *pty = pty_start((struct pty_options){.arguments = screens[index].arguments,
                                                     .config = "[display]\nanimation = no"});
    if (strcmp(screens[index].keys, " ") == 0) {
        pty_wait_for(pty, "speed"); /* a game that is being watched is never idle */
        pty_send(pty, " ");
    } else {
        pty_type(pty, screens[index].keys);
    }
    pty_wait_for(pty, screens[index].text);
    pty_settle(pty);
    return pty;
}

START_TEST(a_hang_up_ends_any_screen)
{
    struct pty *pty = reach_screen(_i);
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait_exit(pty), exit_status(_i));
    pty_free(pty);
}

START_TEST(sigterm_ends_any_screen_and_restores_the_terminal)
{
    struct pty *pty = reach_screen(_i);
    ck_assert(!pty_restored(pty));
    kill(pty_pid(pty), SIGTERM);
    ck_assert_int_eq(pty_wait_exit(pty), exit_status(_i));
    ck_assert(pty_restored(pty));
    pty_free(pty);
}

/* No timer stands behind Ctrl-C, so this is what shows that each screen unwinds by itself. */
START_TEST(any_screen_survives_resizing_and_quits_when_asked)
{
    const int sizes[][2] = {{1, 1}, {59, 30}, {200, 60}, {60, 18}, {100, 2}, {80, 24}};
    struct pty *pty = reach_screen(_i);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i][0], sizes[i][1]);
        pty_settle(pty);
        const bool too_small = sizes[i][0] < 60 || sizes[i][1] < 18;
        ck_assert(sizes[i][0] == 1 || pty_shows(pty, "60x18") == too_small);
    }
    pty_type(pty, CTRL_C);
    assert_contains(pty_screen(pty), "Quit Throughline?");
    pty_type(pty, "n");
    assert_contains(pty_screen(pty), screens[_i].text);
    pty_send(pty, CTRL_C "y");
    ck_assert_int_eq(pty_wait_exit(pty), exit_status(_i));
    ck_assert(pty_restored(pty));
    ck_assert_int_eq(pty_emulator(pty)->unknown, 0);
    pty_free(pty);
}

START_TEST(keys_do_nothing_behind_the_size_notice)
{
    struct pty *pty = pty_start((struct pty_options){.width = 40, .height = 10});
    pty_type(pty, "q");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, TITLE);
    pty_free(pty);
}

START_TEST(a_crash_restores_the_terminal)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    struct pty *pty = reach_screen(0);
    kill(pty_pid(pty), SIGABRT);
    ck_assert_int_eq(pty_wait_exit(pty), 128 + SIGABRT);
    ck_assert(pty_restored(pty));
    pty_free(pty);
}

static struct pty *suspend_in_a_shell(void)
{
    scratch_enter();
    struct pty *pty = pty_start((struct pty_options){.program = "sh",
                                                     .arguments = PTY_LIST("-i"),
                                                     .environment = PTY_LIST("PS1=ready>", "ENV")});
    pty_send(pty, "throughline\n");
    pty_wait_for(pty, TITLE);
    pty_send(pty, "\032");
    pty_wait_for(pty, "Stopped");
    return pty;
}

START_TEST(ctrl_z_suspends_and_fg_comes_back_to_a_new_size)
{
    struct pty *pty = suspend_in_a_shell();
    ck_assert(!pty_emulator(pty)->alternate_screen && !pty_emulator(pty)->mouse);
    pty_resize(pty, 50, 24);
    pty_send(pty, "fg; echo status $?; exit\n");
    pty_wait_for(pty, "50x24");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, TITLE);
    ck_assert(pty_emulator(pty)->mouse && pty_emulator(pty)->cursor_hidden);
    pty_send(pty, "q");
    pty_wait_for(pty, "status 0");
    pty_wait_exit(pty);
    ck_assert(pty_restored(pty));
    pty_free(pty);
}

START_TEST(sigterm_ends_a_suspended_game)
{
    struct pty *pty = suspend_in_a_shell();
    pty_send(pty, "kill %1; bg; while kill -0 %1; do sleep 0.01; done; exit 7\n");
    ck_assert_int_eq(pty_wait_exit(pty), 7);
    ck_assert(pty_restored(pty));
    pty_free(pty);
}

static const struct {
    const char *environment[3];
    bool coloured;
} terminals[] = {
    {{"TERM=xterm"}, true},
    {{"TERM=screen"}, true},
    {{"TERM=vt100"}, false},
    {{"TERM=no-such-terminal"}, true},
    {{"NO_COLOR=1"}, false},
    {{"NO_COLOR="}, true},
    {{"LANG=C.UTF-8"}, true},
    {{"LANG=xx_XX.UTF-8", "LC_ALL=nonsense"}, true},
    {{"LINES=5", "COLUMNS=10"}, true},
};

START_TEST(it_runs_on_any_terminal_that_can_move_its_cursor)
{
    struct pty *pty = pty_start((struct pty_options){.environment = terminals[_i].environment});
    pty_type(pty, "d" PTY_DOWN "\033Ov");
    assert_contains(pty_screen(pty), "< 7x7 >");
    ck_assert_int_eq(pty_emulator(pty)->coloured, terminals[_i].coloured);
    pty_send(pty, "qq");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert(pty_restored(pty));
    pty_free(pty);
}

START_TEST(a_dumb_terminal_gets_one_line)
{
    const char *const settings[] = {"TERM=dumb", "TERM"};
    struct pty *pty =
        pty_start((struct pty_options){.environment = PTY_LIST(settings[_i]), .width = 120});
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    assert_contains(pty_screen(pty), "ssh -t");
    ck_assert_int_eq(pty_emulator(pty)->y, 1);
    pty_free(pty);
}

START_TEST(no_terminal_gets_one_line)
{
    scratch_enter();
    const struct ran ran = scratch_run("throughline lobby --player first --dir .");
    ck_assert(ran.status == 1 && ran.output[0] == '\0' && count_of_text(ran.errors, "\n") == 1);
    assert_contains(ran.errors, "ssh -t");
}

START_TEST(only_the_redraw_key_sends_what_is_there_already)
{
    struct pty *pty = reach_screen(0);
    const size_t before = pty_bytes(pty);
    pty_type(pty, "x\033[1;5D\033[200~");
    ck_assert_uint_eq(pty_bytes(pty), before);
    pty_type(pty, "\f");
    ck_assert_uint_gt(pty_bytes(pty), before + 500);
    pty_free(pty);
}

/* A screen is also drawn again, unchanged, whenever the game's own write wakes it. */
START_TEST(a_key_is_typed_ahead_only_if_the_screen_has_changed_since)
{
    struct pty *pty = pty_start((struct pty_options){.arguments = PTY_LIST("play", "--seed", "1")});
    pty_settle(pty);
    pty_send(pty, "\fe");
    pty_settle(pty);
    assert_contains(pty_screen(pty), "await");
    pty_send(pty, "\te");
    pty_wait_for(pty, "early");
    pty_free(pty);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_hang_up_ends_any_screen, 0, COUNT_OF(screens));
    tcase_add_loop_test(tests, sigterm_ends_any_screen_and_restores_the_terminal, 0,
                        COUNT_OF(screens));
    tcase_add_loop_test(tests, any_screen_survives_resizing_and_quits_when_asked, 0,
                        COUNT_OF(screens));
    tcase_add_test(tests, keys_do_nothing_behind_the_size_notice);
    tcase_add_test(tests, sigterm_ends_a_suspended_game);
    tcase_add_test(tests, a_crash_restores_the_terminal);
    tcase_add_test(tests, ctrl_z_suspends_and_fg_comes_back_to_a_new_size);
    tcase_add_loop_test(tests, it_runs_on_any_terminal_that_can_move_its_cursor, 0,
                        COUNT_OF(terminals));
    tcase_add_loop_test(tests, a_dumb_terminal_gets_one_line, 0, 2);
    tcase_add_test(tests, a_key_is_typed_ahead_only_if_the_screen_has_changed_since);
    tcase_add_test(tests, no_terminal_gets_one_line);
    tcase_add_test(tests, only_the_redraw_key_sends_what_is_there_already);
}
