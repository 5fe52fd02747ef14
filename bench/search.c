/* The board games' search: what pruning saves, and how long and large the hard level's is. */
#include <limits.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/words.h"
#include "bench.h"
#include "duel/estimate.h"
#include "duel/player.h"
#include "lgame/solution.h"
#include "support/minimax.h"

enum { TABLE_BITS = 17, KILOBYTES_IN_A_MEGABYTE = 1024 };

/* The position after that many moves of the normal level's, or NULL if its game ends sooner. */
static struct duel *position_after(struct duel_options options, int moves, uint64_t seed)
{
    struct rng rng = rng_seeded(seed, 0);
    struct duel *duel = duel_create(options);
    while (duel_outcome(duel).ending == ENDING_NONE) {
        if (duel_move_count(duel) == moves) {
            return duel;
        }
        duel_play(duel, duel_think(duel, SEARCH_NORMAL, &rng).text, NULL);
    }
    duel_destroy(duel);
    return NULL;
}

static void report_pruning(int depth)
{
    enum { POSITIONS = 4, MOVES = 8 };
    struct searcher *searcher = searcher_create(TABLE_BITS);
    long all_nodes = 0;
    long nodes = 0;
    for (uint64_t seed = 0; seed < POSITIONS; seed++) {
        struct duel *duel = position_after(DUEL_DEFAULT_OPTIONS, MOVES, seed);
        struct scratch *scratch = scratch_create(duel);
        scratch->estimate = estimate_by_safe_gap;
        const struct search_result result =
            searcher_run(searcher, &scratch_game, scratch, (struct search_limits){depth, LONG_MAX});
        bench_require(result.score == minimax(&scratch_game, scratch, depth, &all_nodes),
                      "the search agrees with minimax");
        nodes += result.nodes;
        free(scratch);
        duel_destroy(duel);
    }
    searcher_destroy(searcher);
    bench_report((double)all_nodes / (double)nodes, "x", NO_TARGET,
                 "6x6, depth %d: minimax's %ld nodes over the search's %ld", depth,
                 all_nodes / POSITIONS, nodes / POSITIONS);
}

static void report_answer_time(int size, enum topology topology, double seconds_allowed)
{
    enum { STAGES = 4 };
    double slowest = 0;
    for (int stage = 0; stage < STAGES; stage++) {
        const struct duel_options options = {size, topology, false};
        struct duel *duel = position_after(options, stage * size, 1);
        if (duel != NULL) {
            struct rng rng = rng_seeded(1, 0);
            const double start = bench_cpu_seconds();
            duel_think(duel, SEARCH_HARD, &rng);
            const double seconds = bench_cpu_seconds() - start;
            slowest = seconds > slowest ? seconds : slowest;
        }
        duel_destroy(duel);
    }
    bench_report(slowest * MILLI, " ms", AT_MOST(seconds_allowed * MILLI),
                 "hard's slowest answer, %dx%d %s", size, size, duel_grid_name(topology));
}

static void report_memory(const char *what)
{
    const double megabytes_allowed = 64;
    struct rusage usage;
    bench_require(getrusage(RUSAGE_SELF, &usage) == 0, "getrusage() works");
    bench_report((double)usage.ru_maxrss / KILOBYTES_IN_A_MEGABYTE, " MB",
                 AT_MOST(megabytes_allowed), "peak memory, %s", what);
}

static void report_solving(struct duel_options options, const char *expected)
{
    struct duel *duel = duel_create(options);
    struct text verdict = {0};
    const double start = bench_cpu_seconds();
    verdict_write(duel_solve(duel), &verdict);
    const double seconds = bench_cpu_seconds() - start;
    bench_require(word_is(text_string(&verdict), expected), "solving gives the known value");
    bench_report(seconds * MILLI, " ms", NO_TARGET, "solving the empty %dx%d%s: %s", options.size,
                 options.size, options.classic ? " classic" : "", expected);
    text_free(&verdict);
    duel_destroy(duel);
}

static void solve_lgame(void *context)
{
    (void)context;
    solution_destroy(solution_create(NULL));
}

void bench_search(void)
{
    const double seconds_when_small = 0.5;
    const double seconds_when_large = 2;
    for (int depth = 2; depth <= 6; depth += 2) {
        report_pruning(depth);
    }
    for (enum topology topology = TOPOLOGY_SQUARE; topology <= TOPOLOGY_HEX; topology++) {
        report_answer_time(DUEL_DEFAULT_SIZE, topology, seconds_when_small);
        report_answer_time(DUEL_MAX_SIZE, topology, seconds_when_large);
    }
    report_memory("playing");
    report_solving((struct duel_options){4, TOPOLOGY_SQUARE, false}, "win 13");
    report_solving((struct duel_options){5, TOPOLOGY_SQUARE, false}, "win 21");
    report_solving((struct duel_options){4, TOPOLOGY_SQUARE, true}, "draw");
    report_memory("solving");
    bench_report(bench_time(solve_lgame, NULL) * MILLI, " ms", NO_TARGET, "solving the L game");
}
