#include "ai/tasks/auction.h"

#include "ai/tasks/board.h"
#include "ai/tasks/estimate.h"
#include "ai/tasks/schedule.h"
#include "base/alloc.h"

enum {
    MAX_DRAWS = 400,      /* schedules drawn in one round of bidding, whatever the world's size */
    LEAST_NEW_DRAWS = 24, /* of those, for goals that have no task, on the largest worlds */
    DELEGATED_BID = 1 << 24, /* a player's task is served whatever it costs */
    NO_BID = INT_MIN,
};

struct auction auction_open(const struct situation *now, const struct unseen *unseen,
                            struct memory *memory, struct goals *goals)
{
    struct auction auction = {
        .now = now,
        .unseen = unseen,
        .memory = memory,
        .goals = goals,
        .bids = alloc_resize(NULL, goals->count + 1, sizeof(struct bid)),
        .pricing = PRICING_USUAL,
    };
    for (int i = 0; i < goals->count; i++) {
        auction.bids[i].review = REVIEW_NONE;
    }
    pool_gather(&auction.pool, now, memory);
    pool_find_holders(&auction.pool, now, memory);
    return auction;
}

void auction_close(struct auction *auction)
{
    free(auction->pool.items);
    free(auction->bids);
}

struct brief auction_brief(const struct auction *auction, const struct goal *goal)
{
    const struct task *task = memory_task(auction->memory, goal->task);
    return (struct brief){
        .now = auction->now,
        .unseen = auction->unseen,
        .pool = &auction->pool,
        .goal = goal,
        .kept = task != NULL && task->schedule.member_count > 0 ? &task->schedule : NULL,
        .pricing = auction->pricing,
    };
}

static bool needs_same(const struct member *member, const struct member *other)
{
    if (member->unit == NO_UNIT) {
        return other->unit == NO_UNIT && other->city == member->city;
    }
    return other->unit == member->unit;
}

static bool conflict(const struct schedule *first, const struct schedule *second)
{
    for (int i = 0; i < first->member_count; i++) {
        for (int j = 0; j < second->member_count; j++) {
            if (needs_same(&first->members[i], &second->members[j])) {
                return true;
            }
        }
    }
    return false;
}

/* Whether it draws on the room under the unit limit, and perhaps on the energy. */
static bool has_orders(const struct schedule *schedule)
{
    for (int i = 0; i < schedule->member_count; i++) {
        if (schedule->members[i].unit == NO_UNIT) {
            return true;
        }
    }
    return false;
}

/* Of a player's tasks that can be done safely, the oldest chooses first. */
static int seniority_of(const struct goal *goal)
{
    return INT_MAX - goal->task;
}

static int least_gain(const struct auction *auction, const struct goal *goal)
{
    return goal->task == NO_TASK && !goal->standing ? auction->now->style->least_gain : 0;
}

static void make_bid(struct auction *auction, int index)
{
    const struct goal *goal = &auction->goals->items[index];
    const struct brief brief = auction_brief(auction, goal);
    struct bid *bid = &auction->bids[index];
    bid->drawn = true;
    bid->offer = NO_BID;
    if (!schedule_draw(&brief, &bid->schedule)) {
        if (bid->review == REVIEW_LAPSED) {
            board_release(memory_task(auction->memory, goal->task));
            pool_find_holders(&auction->pool, auction->now, auction->memory);
        }
        return;
    }
    const struct ai_style *style = auction->now->style;
    const bool safe = schedule_is_safe(auction->now, goal, &bid->schedule);
    int gain = bid->schedule.gain;
    if (brief.kept != NULL && bid->review != REVIEW_LAPSED) {
        /* A schedule is given up only for one that is clearly better. */
        gain -= brief.kept->gain + 1 + abs(brief.kept->gain) * style->loyalty / PERCENT;
        bid->offer = safe && gain > 0 ? gain : NO_BID;
    } else if (rank_is_delegated(goal->rank)) {
        bid->offer = safe ? seniority_of(goal) : DELEGATED_BID + gain;
    } else if (safe && gain > least_gain(auction, goal)) {
        const bool begun = goal->task != NO_TASK && style->commitment;
        gain += begun ? gain * style->loyalty / PERCENT : 0;
        bid->offer = gain * PERCENT / (PERCENT + style->thrift * (bid->schedule.member_count - 1));
    }
}

/* Takes the schedule's units and cities from the tasks of a lower rank that have them. */
static void divert(struct auction *auction, const struct task *taker)
{
    struct memory *memory = auction->memory;
    for (int i = 0; i < memory->task_count; i++) {
        struct task *task = &memory->tasks[i];
        if (pool_rank_of(task) < pool_rank_of(taker) &&
            conflict(&task->schedule, &taker->schedule)) {
            memory->tally.tasks_diverted++;
            task->disturbed = true;
            board_release(task);
        }
    }
}

static void accept_bid(struct auction *auction, int index)
{
    struct memory *memory = auction->memory;
    struct goal *goal = &auction->goals->items[index];
    const int turn = auction->now->view->turn;
    struct task *task = memory_task(memory, goal->task);
    if (task == NULL) {
        task = board_add(memory, goal->kind, goal->target, turn);
        task->point = goal->point;
        task->emergency = goal->rank == RANK_EMERGENCY;
        goal->task = task->id;
    }
    task->schedule = auction->bids[index].schedule;
    task->promise = task->schedule.finish;
    for (int i = 0; i < task->schedule.crossing_count; i++) {
        struct crossing *crossing = &task->schedule.crossings[i];
        crossing->booking = crossing->booking != 0 ? crossing->booking : ++memory->bookings;
    }
    const bool is_first = task->forecast == NO_TURN;
    if (is_first || (task->stall != STALL_NONE && !task_waits_for_towers(task))) {
        task->forecast = task->schedule.finish;
        /* A task that stays outmatched is dealt a schedule every turn, and must not live on it. */
        if (is_first || schedule_is_safe(auction->now, goal, &task->schedule)) {
            task->expires = max_int(task->expires, turn + board_allow_for(task->forecast - turn));
        }
    }
    divert(auction, task);
    pool_find_holders(&auction->pool, auction->now, memory);

    auction->bids[index].offer = NO_BID;
    auction->bids[index].review = REVIEW_NONE;
    for (int i = 0; i < auction->goals->count; i++) {
        struct bid *bid = &auction->bids[i];
        if (bid->drawn && bid->offer != NO_BID) {
            bid->drawn = !conflict(&bid->schedule, &task->schedule) &&
                         !(has_orders(&bid->schedule) && has_orders(&task->schedule));
        }
    }
}

/* About the most that the goal could offer, without the cost of drawing a schedule. */
static int estimate_offer(const struct auction *auction, const struct goal *goal)
{
    if (goal->point == NO_SQUARE) {
        return NO_BID;
    }
    if (rank_is_delegated(goal->rank)) {
        return seniority_of(goal);
    }
    const struct ai_style *style = auction->now->style;
    const struct brief brief = auction_brief(auction, goal);
    if (auction->pricing == PRICING_PATIENT && (goal->standing || brief.kept != NULL)) {
        return NO_BID;
    }
    const int gain = estimate_gain(&brief);
    if (brief.kept != NULL) {
        const int more = gain - brief.kept->gain * (PERCENT + style->loyalty) / PERCENT;
        return more > 0 ? more : NO_BID;
    }
    return gain > least_gain(auction, goal) ? gain + gain * style->loyalty / PERCENT : NO_BID;
}

static int highest_bid(const struct auction *auction)
{
    int best = -1;
    for (int i = 0; i < auction->goals->count; i++) {
        if (auction->bids[i].offer != NO_BID &&
            (best < 0 || auction->bids[i].offer > auction->bids[best].offer)) {
            best = i;
        }
    }
    return best;
}

/* Each new goal costs a search of the whole sea, so past a large world fewer are looked into. */
static int count_new_draws(const struct situation *now, enum rank rank)
{
    const int large = named_size_squares(SIZE_LARGE);
    const int area = now->view->grid.width * now->view->grid.height;
    return rank == RANK_ORDINARY
               ? clamp_int(MAX_DRAWS * large * large / area, LEAST_NEW_DRAWS, MAX_DRAWS)
               : MAX_DRAWS;
}

/* The style limits how many schedules it draws up for ordinary goals; a player's have no limit. */
static int count_draws(const struct situation *now, enum rank rank)
{
    if (rank_is_delegated(rank)) {
        return INT_MAX;
    }
    return rank == RANK_ORDINARY ? min_int(situation_scale(now, now->style->draws), MAX_DRAWS)
                                 : MAX_DRAWS;
}

/* An offer can only fall as units are taken, so a stale one is drawn again only if it leads. */
void auction_hold_round(struct auction *auction, enum rank rank)
{
    for (int i = 0; i < auction->goals->count; i++) {
        const struct goal *goal = &auction->goals->items[i];
        auction->bids[i].drawn = false;
        auction->bids[i].offer = goal->rank == rank ? estimate_offer(auction, goal) : NO_BID;
    }
    int draws = count_draws(auction->now, rank);
    int new_draws = count_new_draws(auction->now, rank);
    for (int best = highest_bid(auction); best >= 0; best = highest_bid(auction)) {
        struct bid *bid = &auction->bids[best];
        const struct goal *goal = &auction->goals->items[best];
        if (bid->drawn) {
            accept_bid(auction, best);
        } else if (draws > 0 && (goal->task != NO_TASK || new_draws > 0) &&
                   estimate_offer(auction, goal) != NO_BID) {
            draws--;
            new_draws -= goal->task == NO_TASK;
            make_bid(auction, best);
        } else {
            bid->offer = NO_BID;
        }
    }
}
