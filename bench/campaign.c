/* A campaign as a player meets it: the real program on a terminal, and a long game's file. */
#include <stdlib.h>
#include <unistd.h>

#include "base/alloc.h"
#include "bench.h"
#include "match/match.h"
#include "support/pty.h"

enum { STARTS = 15, MOST_KEYS = 1000, MOST_SEEDS = 10 };

static void report_first_screen(const char *size)
{
    double waits[STARTS];
    for (int i = 0; i < STARTS; i++) {
        char *seed = alloc_format("%d", i + 1);
        const double start = bench_wall_seconds();
        struct pty *pty = pty_start(
            (struct pty_options){.arguments = PTY_LIST("play", "--size", size, "--seed", seed)});
        pty_wait_for(pty, "Turn 1");
        waits[i] = bench_wall_seconds() - start;
        pty_free(pty);
        free(seed);
    }
    bench_report(bench_quantile(waits, STARTS, 0.5) * MILLI, " ms", AT_MOST(50),
                 "the first screen of a %s world, the median of %d seeds", size, STARTS);
}

/* The player only ends turns, until the computer has won. */
static void report_memory_in_play(void)
{
    struct pty *pty = pty_start((struct pty_options){
        .arguments = PTY_LIST("play", "--size", "standard", "--seed", "1", "--orange", "hard")});
    pty_wait_for(pty, "Turn 1");
    for (int keys = 0; !pty_shows(pty, "GAME OVER"); keys++) {
        bench_require(keys < MOST_KEYS, pty_screen(pty));
        pty_type(pty, "e");
    }
    bench_report(bench_peak_megabytes(pty_pid(pty)), " MB", AT_MOST(10),
                 "peak memory over a game lost to `hard` on a standard world");
    pty_free(pty);
}

/* A large game that cannot be won on points. Returns whether it lasted to the turn limit. */
static bool play_long_game(const char *path, uint64_t seed)
{
    const struct match_plan plan = {
        .setup = {.kind = GAME_CAMPAIGN,
                  .seed = seed,
                  .size = named_size_squares(SIZE_LARGE),
                  .rules_path = "endless",
                  .rules_text = "[victory]\npoints = 999\n"},
        .seats = {seat_of("normal", NULL), seat_of("normal", NULL)},
        .path = path,
    };
    struct error error = {0};
    bench_require(truncate(path, 0) == 0, "the file is emptied");
    struct match *match = match_create(&plan, &error);
    bench_require(match != NULL, error.message);
    while (match_waiting(match) != MATCH_IS_OVER) {
        bench_require(match_computer_turn(match, &error), error.message);
    }
    const bool lasted = game_outcome(match_game(match)).ending == ENDING_LIMIT;
    match_close(match);
    return lasted;
}

struct opening {
    const char *path;
    int turns;
    int orders;
};

static void open_game(void *context)
{
    struct opening *opening = context;
    struct error error = {0};
    struct journal *journal = journal_open(opening->path, false, NULL, &error);
    bench_require(journal != NULL, error.message);
    opening->turns = game_turn(timeline_game(journal_timeline(journal)));
    opening->orders = timeline_length(journal_timeline(journal));
    journal_close(journal);
}

static void report_long_game(void)
{
    char path[] = "/tmp/throughline-XXXXXX";
    const int file = mkstemp(path);
    bench_require(file >= 0 && close(file) == 0, "a scratch file is made");
    for (int seed = 1; !play_long_game(path, seed); seed++) {
        bench_require(seed < MOST_SEEDS, "some game lasts to the turn limit");
    }
    struct opening opening = {.path = path};
    const double seconds = bench_time(open_game, &opening);
    bench_report(seconds * MILLI, " ms", AT_MOST(200),
                 "opening a large game of %d turns and %d orders", opening.turns, opening.orders);

    struct pty *pty = pty_start((struct pty_options){.arguments = PTY_LIST("resume", path)});
    pty_settle(pty);
    bench_report(bench_peak_megabytes(pty_pid(pty)), " MB", AT_MOST(10),
                 "peak memory with that game resumed");
    pty_free(pty);
    unlink(path);
}

void bench_campaign(void)
{
    report_first_screen("small");
    report_first_screen("large");
    report_memory_in_play();
    report_long_game();
}
