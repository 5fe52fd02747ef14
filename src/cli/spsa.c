#include "cli/spsa.h"

#include <math.h>

/* How far a trial moves a weight. Games are noisy, so a small move would tell nothing. */
static const double wide_probe = 1.0 / 6;
static const double narrow_probe = 1.0 / 20;

/*
 * How far chance alone would carry a weight in a whole search of just that one. It shrinks with
 * the square root of their number, since each then plays a smaller part in a result.
 */
static const double lone_drift = 0.5;

static double range_of(int index)
{
    return (double)style_weight(index)->high - style_weight(index)->low;
}

static double clamp_place(double place)
{
    return fmin(1, fmax(0, place));
}

static void set_place(struct ai_style *style, int index, double place)
{
    const int above_low = (int)lround(clamp_place(place) * range_of(index));
    style_set(style, index, style_weight(index)->low + above_low);
}

struct spsa spsa_start(const struct ai_style *style, const bool moves[STYLE_WEIGHT_COUNT],
                       int trials, uint64_t seed)
{
    struct spsa spsa = {.start = *style, .rng = rng_seeded(seed, 0)};
    int count = 0;
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        spsa.moves[i] = moves[i];
        spsa.centre[i] = (style_get(style, i) - style_weight(i)->low) / range_of(i);
        spsa.mean[i] = spsa.centre[i];
        count += moves[i];
    }
    spsa.step = lone_drift / sqrt(count) / sqrt(trials);
    return spsa;
}

/*
 * A probe that the end of the range cut short on one side would push the weight toward that end,
 * so it narrows there. Less than a whole unit could round to no change at all.
 */
static double probe_at(int index, double place)
{
    const double room = fmax(narrow_probe, fmin(place, 1 - place));
    return fmax(fmin(wide_probe, room), 1 / range_of(index));
}

struct spsa_trial spsa_propose(struct spsa *spsa)
{
    struct spsa_trial trial = {.sides = {spsa->start, spsa->start}};
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        if (spsa->moves[i]) {
            const double probe = probe_at(i, spsa->centre[i]);
            trial.directions[i] = rng_below(&spsa->rng, 2) == 0 ? 1 : -1;
            set_place(&trial.sides[0], i, spsa->centre[i] + trial.directions[i] * probe);
            set_place(&trial.sides[1], i, spsa->centre[i] - trial.directions[i] * probe);
        }
    }
    return trial;
}

static void take_step(struct spsa *spsa, const struct spsa_trial *trial, double step)
{
    spsa->trials++;
    /* This share makes a centre count by the square of its number. */
    const double share = 3.0 / (spsa->trials + 2);
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        spsa->centre[i] = clamp_place(spsa->centre[i] + trial->directions[i] * step);
        spsa->mean[i] += share * (spsa->centre[i] - spsa->mean[i]);
    }
}

void spsa_learn(struct spsa *spsa, const struct spsa_trial trials[], int count)
{
    for (int i = 0; i < count; i++) {
        spsa->squared_leads += trials[i].lead * trials[i].lead;
    }
    /* Leads are measured against their own spread, which depends much on the league. */
    const double typical = sqrt(spsa->squared_leads / (spsa->trials + count));
    for (int i = 0; i < count; i++) {
        take_step(spsa, &trials[i], typical > 0 ? spsa->step * trials[i].lead / typical : 0);
    }
}

struct ai_style spsa_result(const struct spsa *spsa)
{
    struct ai_style style = spsa->start;
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        set_place(&style, i, spsa->mean[i]);
    }
    return style;
}
