#include "ai/tasks/schedule.h"

#include "ai/tasks/draft.h"
#include "ai/tasks/voyage.h"

enum {
    SURE = 97,      /* percent, past which more force is not looked for, */
    SURE_TRIES = 2, /* once so many more units have not bettered it */
    LEAST_BESIEGERS = 2,
};

bool schedule_is_safe(const struct situation *now, const struct goal *goal,
                      const struct schedule *schedule)
{
    if (goal->rank == RANK_EMERGENCY || goal->least == goal->most) {
        return true;
    }
    /* A player's defenders march whatever the odds, though they do not sail so. */
    const bool marches_to_defend =
        goal->kind == TASK_DEFEND && rank_is_delegated(goal->rank) && schedule->crossing_count == 0;
    const bool must_win = !goal->standing && !marches_to_defend;
    return (!must_win || schedule->chance >= now->style->least_chance) &&
           schedule->passage >= now->style->least_passage;
}

/* The best schedule so far. */
struct choice {
    struct schedule *schedule;
    struct party party;
    int count; /* 0 while there is none */
    int merit;
};

/* Enough units come before safety, and that before gain. If none is safe, the boldest is best. */
static int merit_of(const struct brief *brief, const struct schedule *schedule, int count)
{
    enum { SAFE_MERIT = 1 << 20, UNIT_MERIT = 1 << 22, CHANCE_MERIT = 10 };
    const int numbers = UNIT_MERIT * min_int(count, brief->goal->least);
    if (schedule_is_safe(brief->now, brief->goal, schedule)) {
        return numbers + SAFE_MERIT + schedule->gain;
    }
    return numbers + CHANCE_MERIT * schedule->chance * schedule->passage / PERCENT - count;
}

/* Tries the first of the party, the first two, and so on. True if more force could still help. */
static bool try_party(const struct brief *brief, const struct party *party, struct choice *choice)
{
    const struct goal *goal = brief->goal;
    const int room = party_count_room(brief);
    int best_count = 0;
    int best_chance = 0;
    int stale = 0;
    for (int count = 1; count <= min_int(party->count, goal->most) && stale < SURE_TRIES; count++) {
        const struct draft draft = {party, count, NO_SQUARE, 0};
        struct schedule schedule;
        if (draft_reckon(brief, &draft, &schedule) > room) {
            break;
        }
        const int merit = merit_of(brief, &schedule, count);
        best_chance = max_int(best_chance, schedule.chance);
        const bool is_enough = schedule.chance >= SURE && count >= goal->least;
        stale += is_enough;
        if (choice->count == 0 || merit > choice->merit) {
            *choice->schedule = schedule;
            choice->count = count;
            choice->merit = merit;
            best_count = count;
            /* More units can still shorten a siege, or make better use of a ship. */
            const bool more_may_help = goal->garrison > 0 || schedule.crossing_count > 0;
            stale = is_enough && !more_may_help ? SURE_TRIES : 0;
        }
    }
    if (best_count > 0) {
        choice->party = *party;
    }
    const int least = max_int(goal->least, goal->garrison > 0 ? LEAST_BESIEGERS : 1);
    return best_chance < SURE || party->count < least;
}

/* The city that the schedule waits for longest, if it can be hurried; else NULL. */
static const struct recruit *find_slowest_order(const struct choice *choice)
{
    const struct recruit *slowest = NULL;
    for (int i = 0; i < choice->count; i++) {
        const struct traveller *traveller = &choice->party.travellers[i];
        const struct recruit *recruit = traveller->recruit;
        if (traveller->voyage != ON_FOOT &&
            choice->party.voyages[traveller->voyage].ship->ready > recruit->ready) {
            recruit = choice->party.voyages[traveller->voyage].ship;
        }
        if (recruit->hurry_room > 0 && (slowest == NULL || recruit->ready > slowest->ready)) {
            slowest = recruit;
        }
    }
    return slowest;
}

static void try_hurrying(const struct brief *brief, struct choice *choice)
{
    const struct recruit *slowest = find_slowest_order(choice);
    if (slowest == NULL) {
        return;
    }
    const int cost = brief->now->rules->hurry_cost;
    const int energy =
        brief->pool->energy + (brief->kept != NULL ? brief->kept->hurry_turns * cost : 0);
    for (int turns = 1; turns <= slowest->hurry_room && turns * cost <= energy; turns++) {
        const struct draft draft = {&choice->party, choice->count, slowest->city, turns};
        struct schedule schedule;
        draft_reckon(brief, &draft, &schedule);
        /* A player who allows it has judged that a turn saved is worth the energy. */
        const bool pays = rank_is_delegated(brief->goal->rank)
                              ? schedule.finish < choice->schedule->finish
                              : schedule.gain > choice->schedule->gain;
        if (pays) {
            *choice->schedule = schedule;
        }
    }
}

bool schedule_draw(const struct brief *brief, struct schedule *best)
{
    struct choice choice;
    choice.schedule = best;
    choice.count = 0;
    choice.merit = 0;
    struct party marchers;
    marchers.count = 0;
    marchers.voyage_count = 0;
    party_add_unferried(brief, &marchers);
    try_party(brief, &marchers, &choice);

    /* The ships that are afloat, one more each time while the force falls short; then a new one. */
    struct party ferried = marchers;
    bool falls_short = true;
    while (falls_short && voyage_add(brief, &ferried, false)) {
        falls_short = try_party(brief, &ferried, &choice);
    }
    const bool waits = ferried.voyage_count > 0 && ferried.voyages[0].before != NULL;
    if (falls_short || waits) {
        struct party *base = falls_short ? &ferried : &marchers;
        if (voyage_add(brief, base, true)) {
            try_party(brief, base, &choice);
        }
    }
    if (choice.count > 0 && brief->goal->may_hurry) {
        try_hurrying(brief, &choice);
    }
    return choice.count > 0;
}
