/* What a crowd in one lobby costs its host, and how soon a dropped login is gone. */
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "bench.h"
#include "support/pty.h"
#include "support/scratch.h"

enum { PLAYERS = 50, IN_GAMES = 40, BUSY_TURNS = 20 };

static struct pty *log_in(int number)
{
    char name[16];
    text_format(name, sizeof name, "p%d", number);
    return pty_start(
        (struct pty_options){.arguments = PTY_LIST("lobby", "--player", name, "--dir", "lobby"),
                             .config = "[display]\nanimation = no\n"});
}

static long long processor_nanoseconds(const struct pty *pty)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    bench_require(clock_getcpuclockid(pty_pid(pty), &clock) == 0 &&
                      clock_gettime(clock, &used) == 0,
                  "a player's processor time can be read");
    return used.tv_sec * (long long)NANO + used.tv_nsec;
}

static void pair_up(struct pty *blue, struct pty *orange)
{
    pty_type(blue, "cjjjlp");
    pty_wait_for(orange, "challenges anyone");
    pty_type(orange, "\033OH\ry");
    pty_wait_for(blue, "Your move against");
    pty_type(blue, "\r");
}

static void pass_turn(struct pty *pty)
{
    pty_settle(pty);
    for (int keys = 0; !pty_shows(pty, "Waiting for"); keys++) {
        bench_require(keys < 4, pty_screen(pty));
        pty_type(pty, "e");
    }
}

/* Pairs play standard campaigns, and the rest sit in the lobby. Then one pair plays on alone. */
static void report_crowd(void)
{
    struct pty *players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = log_in(i);
    }
    for (int i = 0; i < IN_GAMES; i += 2) {
        pair_up(players[i], players[i + 1]);
        pass_turn(players[i]);
        pass_turn(players[i + 1]);
    }
    long long idle = 0;
    for (int i = 2; i < PLAYERS; i++) {
        pty_settle(players[i]);
        idle -= processor_nanoseconds(players[i]);
    }
    for (int turn = 0; turn < 2 * BUSY_TURNS; turn++) {
        pass_turn(players[turn % 2]);
    }
    sleep(2);
    double peak = 0;
    for (int i = 0; i < PLAYERS; i++) {
        const double megabytes = bench_peak_megabytes(pty_pid(players[i]));
        peak = megabytes > peak ? megabytes : peak;
        idle += i >= 2 ? processor_nanoseconds(players[i]) : 0;
    }
    bench_report(peak, " MB", AT_MOST(10), "peak memory of the largest of %d logins", PLAYERS);
    bench_report((double)idle / NANO * MILLI, " ms", AT_MOST(1),
                 "processor time of %d idle logins together, over %d turns of two others and 2 s",
                 PLAYERS - 2, BUSY_TURNS);
    for (int i = 0; i < PLAYERS; i++) {
        pty_free(players[i]);
    }
}

static void report_hang_up(const char *when, const char *const arguments[], const char *text)
{
    const useconds_t into_the_search = 400 * 1000;
    struct pty *pty = pty_start((struct pty_options){.arguments = arguments});
    pty_wait_for(pty, text);
    usleep(into_the_search);
    const double start = bench_wall_seconds();
    pty_hang_up(pty);
    pty_wait_exit(pty);
    bench_report((bench_wall_seconds() - start) * MILLI, " ms", AT_MOST(1000),
                 "from a hang-up to the exit, %s", when);
    pty_free(pty);
}

void bench_lobby(void)
{
    scratch_enter();
    report_crowd();
    report_hang_up("in a campaign", PTY_LIST("play"), "Turn 1");
    report_hang_up("while `hard` thinks on 19x19",
                   PTY_LIST("duel", "--size", "19", "--blue", "hard", "--orange", "human"),
                   "Turn 1");
}
