/* The computer against itself, as the arena plays and times it. */
#include "bench.h"
#include "cli/bout.h"
#include "store/rules_file.h"

enum {
    TEN_TIMES_STANDARD = 101, /* squares a side, for ten times the area */
    EMPIRE_SIZE = 78,
    REACH = 25, /* the squares within three steps of a unit */
};

struct series {
    struct timing timing;
    int unit_turns;
    double seconds; /* with the making of the worlds */
};

static struct series play_series(const char *who, int size, int games)
{
    const struct tournament tournament = {
        .setup = {.kind = GAME_CAMPAIGN, .seed = 1, .size = size},
        .rules = rules_default(),
        .players = {seat_of(who, NULL), seat_of(who, NULL)},
        .games = games,
    };
    struct series series = {.seconds = -bench_cpu_seconds()};
    for (int number = 0; number < games; number++) {
        const struct bout bout = bout_play(&tournament, number);
        bench_require(!bout.failed, bout.reason.message);
        for (enum side side = SIDE_BLUE; side <= SIDE_ORANGE; side++) {
            timing_add(&series.timing, bout.sides[side].timing);
            series.unit_turns += bout.sides[side].tally.unit_turns;
        }
    }
    series.seconds += bench_cpu_seconds();
    return series;
}

static struct series report_mean(const char *who, int size, int games, struct target target)
{
    const struct series series = play_series(who, size, games);
    bench_report(timing_mean_ms(series.timing), " ms", target,
                 "`%s` on %dx%d, the mean turn of %d games", who, size, size, games);
    return series;
}

static void report_slowest(const char *who, int games)
{
    const int size = named_size_squares(SIZE_LARGE);
    bench_report(play_series(who, size, games).timing.worst_ms, " ms", AT_MOST(250),
                 "`%s` on %dx%d, the slowest turn of %d games", who, size, size, games);
}

/* The time of a turn, for each square of the world and each within reach of a unit. */
static double time_for_load(struct series series, int size)
{
    const double units = (double)series.unit_turns / series.timing.turns;
    return timing_mean_ms(series.timing) / (size * size + units * REACH);
}

void bench_turns(void)
{
    const int small_games = 50;
    const int standard = named_size_squares(SIZE_STANDARD);
    bench_report(small_games /
                     play_series("normal", named_size_squares(SIZE_SMALL), small_games).seconds,
                 "", AT_LEAST(10), "small `normal` games a second");

    const struct series least = report_mean("normal", standard, 20, AT_MOST(1));
    report_mean("normal", EMPIRE_SIZE, 4, AT_MOST(0.5));
    const struct series most = report_mean("normal", TEN_TIMES_STANDARD, 2, NO_TARGET);
    bench_report(time_for_load(most, TEN_TIMES_STANDARD) / time_for_load(least, standard), "x",
                 AT_MOST(1), "its growth from %dx%d, over that of squares plus units times reach",
                 standard, standard);
    report_slowest("normal", 6);

    report_mean("hard", standard, 4, AT_MOST(30));
    report_slowest("hard", 2);
}
