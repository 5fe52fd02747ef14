#include "match/engine.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "match/protocol.h"
#include "support/scratch.h"
#include "support/suite.h"

static const char map[] = "~~..&~~~..OO\n"
                          "~..*.~~~.*O.\n"
                          "~~...~~~..$.\n"
                          "~~~~~~~~~~~~\n"
                          "~~~~~~..^.~~\n"
                          ".$.~~~.*..~~\n"
                          ".B*.~~....~~\n"
                          "BB..~~~~~~~~\n"
                          "city blue 3,7\n"
                          "city orange 10,2\n"
                          "unit blue infantry 2,7\n"
                          "tower blue 4,8\n"
                          "own blue 7,5\n"
                          "energy orange 4\n";

static struct engine *engine;
static struct text reply;

static void start(void)
{
    scratch_enter();
    scratch_write("a.map", map);
    engine = engine_create();
}

static void stop(void)
{
    engine_destroy(engine);
    text_free(&reply);
}

static const char *ask(const char *line)
{
    text_clear(&reply);
    ck_assert(engine_reply(engine, line, &reply));
    return text_string(&reply);
}

static const char *must(const char *line)
{
    ck_assert_msg(ask(line)[0] == '=', "%s: %s", line, text_string(&reply));
    return text_string(&reply);
}

START_TEST(replies_have_their_form)
{
    ck_assert_str_eq(ask(" \t\r"), "");
    ck_assert_str_eq(ask("# a comment"), "");
    ck_assert_str_eq(ask("status"), "? there is no game yet: use new or load\n\n");
    ck_assert_str_eq(ask("  NEW\tDuel  SIZE=3\r"), "=\n\n");
    ck_assert_str_eq(ask("solve"), "= win 5\n\n");
    must("new duel");
    ck_assert_str_eq(ask("legal"), "=\na3\na4\n\n");
    must("play a3");
    ck_assert_str_eq(ask("components blue"), "= a3 1\n\n");
    assert_contains(ask("status"),
                    "=\ngame=duel\nturn=1\nto_move=orange\nwinner=none\nending=none\n");
    must("play resign");
    assert_contains(ask("status"), "winner=blue\nending=resign\n");
    ck_assert_str_eq(ask("legal"), "=\n\n");
    ck_assert_str_eq(ask("think easy"), "? the game is over\n\n");
    ck_assert(!engine_reply(engine, "quit", &reply));
}
END_TEST

START_TEST(a_campaign_answers_for_its_graph)
{
    must("new campaign map=a.map");
    ck_assert_str_eq(ask("lines blue"), "=\n2,7 0\n3,7 1\n1,8 0\n2,8 0\n3,8 1\n4,8 2\n\n");
    ck_assert_int_eq(count_of_text(ask("components blue"), "\n"), 7 + 2);
    ck_assert_str_eq(ask("route 1,8 4,7 land"), "= 4\n\n");
    ck_assert_str_eq(ask("route 1,8 7,5 land"), "= none\n\n");
    ck_assert_str_eq(ask("route 1,4 6,1 sea"), "= 8\n\n");
    assert_contains(ask("status"), "orange_points=0\norange_energy=4\n");
    assert_contains(ask("view all"), "city orange 10,2\n");
    ck_assert_ptr_null(strstr(ask("view blue"), "city orange"));

    scratch_write("view.map", ask("view all") + strlen("=\n"));
    char *status = alloc_string(ask("status"));
    must("new campaign map=view.map");
    ck_assert_str_eq(ask("status"), status);
    free(status);
}
END_TEST

static const struct {
    const char *line;
    const char *cause;
} refusals[] = {
    {"stauts", "unknown command 'stauts' (the nearest is 'status')"},
    {"status now", "status takes no arguments"},
    {"view", "usage: view blue|orange|all"},
    {"view none", "unknown view"},
    {"play move 2,7 9,9", "9,9"},
    {"play dance", "unknown order"},
    {"undo", "nothing to undo"},
    {"think human", "needs a computer player"},
    {"think clever", "clever"},
    {"think exec:", "needs a command"},
    {"solve", "does not apply to the campaign"},
    {"route 1,1 2,2 air", "unknown way"},
    {"new chess", "unknown game"},
    {"new campaign seed", "expected KEY=VALUE"},
    {"new campaign seed=-1", "the seed must be"},
    {"new campaign size=3", "size"},
    {"new campaign map=a.map size=20", "its own size"},
    {"new campaign map=absent", "absent: No such file"},
    {"new campaign rules=a.map", "a.map:1: "},
    {"new duel map=a.map", "unknown key 'map'"},
    {"new duel size=20", "19"},
    {"new lgame size=4", "unknown key 'size'"},
    {"load a.map", "a.map:1: not a Throughline game file"},
    {"load .", "not a regular file"},
    {"save a.map", "will not overwrite"},
    {"save no/where", "cannot write no/where"},
};

START_TEST(a_refusal_names_its_cause_and_changes_nothing)
{
    must("new campaign map=a.map");
    char *before = alloc_string(ask("status"));
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        const char *answer = ask(refusals[i].line);
        ck_assert_msg(answer[0] == '?', "%s: %s", refusals[i].line, answer);
        assert_contains(answer, refusals[i].cause);
        ck_assert_int_eq(count_of_text(answer, "\n"), 2);
        ck_assert_str_eq(ask("status"), before);
    }
    char *endless = alloc_format("play %*s", MAX_REQUEST_LENGTH, "end");
    assert_contains(ask(endless), "? the line is longer");
    ck_assert_str_eq(scratch_read("a.map"), map);
    free(endless);
    free(before);
}
END_TEST

static char *think_on(int turns)
{
    struct text all = {0};
    for (int i = 0; i < turns; i++) {
        text_append(&all, "%s", must("think normal"));
        text_append(&all, "%s", must("tasks blue"));
    }
    text_append(&all, "%s", must("status"));
    return all.bytes;
}

START_TEST(the_computer_thinks_alike_after_a_load_or_an_undo)
{
    scratch_write("my  own.ini", "[cost]\ntower = 3\n");
    must("new campaign rules=my  own.ini  seed=8");
    free(think_on(20));
    assert_contains(ask("tasks blue"), "capture ");
    must("save my game");
    must("save my game");
    char *unbroken = think_on(10);

    scratch_write("my  own.ini", "spoilt");
    must("load my game");
    char *loaded = think_on(10);
    ck_assert_str_eq(loaded, unbroken);

    must("load my game");
    const int orders = count_of_text(must("think normal"), "\n") - 2;
    for (int i = 0; i < orders; i++) {
        must("undo");
    }
    char *undone = think_on(10);
    ck_assert_str_eq(undone, unbroken);
    free(unbroken);
    free(loaded);
    free(undone);
}
END_TEST

/* Plays Blue's turn with a shell script, and gives all that it was told. */
static const char *run_bot(const char *commands)
{
    scratch_write("commands", commands);
    scratch_write("bot.sh",
                  "read go; echo \"$go\" >heard\n"
                  "while read command <&3; do\n"
                  "    echo \"$command\"\n"
                  "    while read line && [ -n \"$line\" ]; do echo \"$line\"; done >>heard\n"
                  "done 3<commands\n"
                  "echo play end; read reply\n");
    assert_contains(must("think exec:sh bot.sh"), "end\n");
    return scratch_read("heard");
}

START_TEST(a_bot_is_told_nothing_that_the_fog_hides)
{
    static const char commands[] = "status\nlegal\nview blue\nview orange\nview all\n"
                                   "lines blue\nlines orange\ncomponents blue\ncomponents orange\n"
                                   "tasks blue\ntasks orange\nroute 9,1 9,3 land\nsolve\nundo\n"
                                   "play attack 2,7 9,2\nplay move 2,7 9,2\nplay build 10,2 scout\n"
                                   "save stolen\nload a.map\nnew duel\nthink exec:true\n";
    must("new campaign map=a.map");
    const char *heard = run_bot(commands);
    assert_contains(heard, "go blue\n=\ngame=campaign\n");
    assert_contains(heard, "orange_energy=unknown\n");
    ck_assert_int_eq(count_of_text(heard, "? the fog hides that from blue\n"), 5);
    ck_assert_int_eq(count_of_text(heard, "? a bot may not use"), 3);

    scratch_append("a.map", "unit orange armour 12,2\nenergy orange 50\nweapons orange\n"
                            "production 10,2 scout\n");
    must("new campaign map=a.map");
    ck_assert_str_eq(run_bot(commands), heard);
}
END_TEST

START_TEST(a_bot_undoes_only_what_gave_nothing_away)
{
    must("new campaign map=a.map");
    assert_contains(run_bot("play build 3,7 scout\nundo\nundo\n"),
                    "go blue\n=\n=\n? there is nothing to undo this turn\n");
}
END_TEST

static const struct {
    const char *command;
    const char *reason;
} bad_bots[] = {
    {"exit 3", "exited with status 3"},
    {"kill -KILL $$", "was killed by signal 9"},
    {"echo quit; read a; read b", "quit in the middle of its turn"},
    {"yes play z9", "illegal orders or commands in one turn; the last: "},
    {"yes ''", "sent over 10000 lines"},
    {"cat /dev/zero", "sent over 10000 lines"},
};

START_TEST(a_bot_that_misbehaves_forfeits_with_a_reason)
{
    char *line = alloc_format("think exec:%s", bad_bots[_i].command);
    must("new duel");
    assert_contains(must(line), bad_bots[_i].reason);
    assert_contains(ask("status"), "winner=orange\nending=forfeit\n");
    free(line);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, replies_have_their_form);
    tcase_add_test(tests, a_campaign_answers_for_its_graph);
    tcase_add_test(tests, a_refusal_names_its_cause_and_changes_nothing);
    tcase_add_test(tests, the_computer_thinks_alike_after_a_load_or_an_undo);
    tcase_add_test(tests, a_bot_is_told_nothing_that_the_fog_hides);
    tcase_add_test(tests, a_bot_undoes_only_what_gave_nothing_away);
    tcase_add_loop_test(tests, a_bot_that_misbehaves_forfeits_with_a_reason, 0, COUNT_OF(bad_bots));
}
