/* The tuner: its search on results that are made up, and the command on real games. */
#include <math.h>

#include "ai/style/style_file.h"
#include "base/numbers.h"
#include "cli/comparison.h"
#include "cli/spsa.h"
#include "support/scratch.h"
#include "support/suite.h"

/* The mean square of how far the weights are from the middle of their ranges, as shares of them. */
static double error_of(const struct ai_style *style, const bool moves[])
{
    double sum = 0;
    int count = 0;
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        const struct style_weight *weight = style_weight(i);
        const double place =
            (style_get(style, i) - weight->low) / (double)(weight->high - weight->low);
        sum += moves[i] ? pow(place - 0.5, 2) : 0;
        count += moves[i];
    }
    return sum / count;
}

START_TEST(the_search_finds_a_peak_through_noise_and_moves_nothing_else)
{
    enum { TRIALS = 1000, MOVING = 5, WIDE = 50 };
    struct ai_style start = style_built_in("normal");
    bool moves[STYLE_WEIGHT_COUNT] = {false};
    for (int i = 0, count = 0; i < STYLE_WEIGHT_COUNT && count < MOVING; i++) {
        if (style_weight(i)->high - style_weight(i)->low >= WIDE) {
            moves[i] = true;
            style_set(&start, i, count++ % 2 == 0 ? style_weight(i)->low : style_weight(i)->high);
        }
    }
    struct spsa spsa = spsa_start(&start, moves, TRIALS, _i);
    struct rng noise = rng_seeded(_i, 1);
    while (spsa.trials < TRIALS) {
        struct spsa_trial trial = spsa_propose(&spsa);
        trial.lead = 10 * (error_of(&trial.sides[1], moves) - error_of(&trial.sides[0], moves)) +
                     rng_between(&noise, -1, 1);
        spsa_learn(&spsa, &trial, 1);
    }
    const struct ai_style result = spsa_result(&spsa);
    ck_assert_double_lt(error_of(&result, moves), error_of(&start, moves) / 10);
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        ck_assert(moves[i] || style_get(&result, i) == style_get(&start, i));
    }
}
END_TEST

START_TEST(trials_stay_in_range_and_draws_change_nothing)
{
    struct ai_style start = {0};
    bool moves[STYLE_WEIGHT_COUNT];
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        moves[i] = true;
        style_set(&start, i, _i == 0 ? style_weight(i)->low : style_weight(i)->high);
    }
    struct spsa spsa = spsa_start(&start, moves, 1, 1);
    const struct spsa_trial trial = spsa_propose(&spsa);
    spsa_learn(&spsa, &trial, 1);
    const struct ai_style result = spsa_result(&spsa);
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        const int one = style_get(&trial.sides[0], i);
        const int other = style_get(&trial.sides[1], i);
        ck_assert_int_ne(one, other);
        ck_assert_int_ge(min_int(one, other), style_weight(i)->low);
        ck_assert_int_le(max_int(one, other), style_weight(i)->high);
        ck_assert_int_eq(style_get(&result, i), style_get(&start, i));
    }
}
END_TEST

START_TEST(a_weight_near_the_end_of_its_range_is_tried_as_far_each_way)
{
    const int index = style_find_weight("save_base", NULL);
    struct ai_style start = {.save_base = style_weight(index)->high / 10};
    bool moves[STYLE_WEIGHT_COUNT] = {false};
    moves[index] = true;
    struct spsa spsa = spsa_start(&start, moves, 1, 1);
    const struct spsa_trial trial = spsa_propose(&spsa);
    ck_assert_int_ne(trial.sides[0].save_base, start.save_base);
    ck_assert_int_eq(trial.sides[0].save_base + trial.sides[1].save_base, 2 * start.save_base);
}
END_TEST

START_TEST(the_gain_has_the_interval_of_a_mean_over_seeds)
{
    static const struct league league = {.count = 1, .is_self = {true}};
    struct comparison comparison = {0};
    for (int seed = 0; seed < 100; seed++) {
        comparison_add(&comparison, &(struct fixture){.wins = 1},
                       &(struct fixture){.wins = seed < 60 ? 2 : 0});
    }
    struct text text = {0};
    comparison_write(&comparison, &league, &text);
    assert_contains(text_string(&text),
                    "against self, 200 games: before 50.0% (43.1-56.9%), after 60.0% (53.1-66.5%)\n"
                    "gain in games won of 100: +10.0 (95% interval +0.3 to +19.7)\n");
    text_free(&text);
}
END_TEST

/* Short games: the first point wins. */
#define QUICK_TUNE "throughline tune --size 16 --rules quick.ini "

static void enter(void)
{
    scratch_enter();
    scratch_write("quick.ini", "[victory]\npoints = 1\n[small]\nturn_limit = 50\n");
    scratch_write("mine.ini", "# mine\n");
}

/* It waits for three quarters of the game before it starts its line. */
START_TEST(it_mends_a_spoiled_weight)
{
    scratch_write("mine.ini", "line_delay = 75 # spoiled\n");
    const struct ran ran = scratch_run(QUICK_TUNE "mine.ini --out mine.ini --weights line_delay "
                                                  "--games 96 --check 96 --jobs 2");
    struct ai_style style;
    ck_assert_int_eq(ran.status, 0);
    ck_assert(style_load(&style, "mine.ini", NULL));
    ck_assert_int_lt(style.line_delay, 45);
    assert_contains(scratch_read("mine.ini"), " # spoiled\n");
    assert_contains(ran.output, "line_delay: 75 to ");
    assert_contains(ran.output, "fresh seeds, 1000048 to 1000071");
    const char *gain = strstr(ran.output, "gain in margin");
    ck_assert_ptr_nonnull(gain);
    assert_contains(gain, "interval +");
    assert_contains(ran.errors, "tuning: 96 of 96 games");
}
END_TEST

START_TEST(the_result_is_the_same_on_any_number_of_jobs)
{
    static const char tune[] = QUICK_TUNE "mine.ini --league 'self, invader' --games 36 --check 8";
    const struct ran one = scratch_run("%s --out one.ini", tune);
    const struct ran three = scratch_run("%s --out three.ini --jobs 3", tune);
    assert_contains(one.output, "against invader, 2 games: before");
    ck_assert_str_eq(three.output, one.output);
    ck_assert_str_eq(scratch_read("three.ini"), scratch_read("one.ini"));
    ck_assert_str_ne(scratch_read("one.ini"), "# mine\n");
}
END_TEST

/* A shell has its background jobs ignore SIGINT, so this sends the other signal. */
START_TEST(an_interrupted_run_leaves_its_best_so_far)
{
    const struct ran ran =
        scratch_run(QUICK_TUNE "mine.ini --out new.ini --league idle --games 100000 --jobs 2 & "
                               "while [ ! -e new.ini ]; do sleep 0.05; done; kill $!; wait $!");
    struct ai_style style;
    ck_assert_int_eq(ran.status, 1);
    assert_contains(ran.errors, "interrupted; new.ini has the result of ");
    ck_assert(style_load(&style, "new.ini", NULL));
}
END_TEST

static const struct {
    const char *arguments;
    int status;
    const char *message;
} mistakes[] = {
    {"mine.ini", 2, "--out"},
    {"mine.ini --out new.ini --weights odds,oddz", 2, "unknown weight 'oddz'"},
    {"mine.ini --out new.ini --league easy,invadr", 2, "the nearest is 'invader'"},
    {"mine.ini --out new.ini --league human", 2, "a human cannot play"},
    {"gone.ini --out new.ini", 1, "gone.ini: No such file"},
    {"quick.ini --out new.ini", 1, "quick.ini:1: a style has no headings"},
    {"mine.ini --out new.ini --league exec:true --games 4", 1, "; nothing was written"},
    {"mine.ini --out gone/new.ini --league idle --games 4", 1, "gone/new.ini"},
};

START_TEST(a_mistake_is_named_and_writes_nothing)
{
    const struct ran ran = scratch_run(QUICK_TUNE "%s", mistakes[_i].arguments);
    ck_assert_int_eq(ran.status, mistakes[_i].status);
    assert_contains(ran.errors, mistakes[_i].message);
    ck_assert_str_eq(scratch_run("ls *.ini").output, "mine.ini\nquick.ini\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter, NULL);
    tcase_add_loop_test(tests, the_search_finds_a_peak_through_noise_and_moves_nothing_else, 0, 3);
    tcase_add_loop_test(tests, trials_stay_in_range_and_draws_change_nothing, 0, 2);
    tcase_add_test(tests, a_weight_near_the_end_of_its_range_is_tried_as_far_each_way);
    tcase_add_test(tests, the_gain_has_the_interval_of_a_mean_over_seeds);
    tcase_add_test(tests, it_mends_a_spoiled_weight);
    tcase_add_test(tests, the_result_is_the_same_on_any_number_of_jobs);
    tcase_add_test(tests, an_interrupted_run_leaves_its_best_so_far);
    tcase_add_loop_test(tests, a_mistake_is_named_and_writes_nothing, 0, COUNT_OF(mistakes));
}
