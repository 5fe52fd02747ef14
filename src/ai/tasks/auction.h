/* The bidding in which goals get their units: each offers what it would gain, and the highest wins.
 */
#pragma once

#include "ai/tasks/party.h"

/* What has become of the schedule that a goal's task had. */
enum review {
    REVIEW_NONE,
    REVIEW_RENEWED,
    REVIEW_LAPSED, /* it must be drawn again, but no other task may have its units meanwhile */
};

struct bid {
    int offer; /* what the goal would gain; an estimate unless `drawn` */
    bool drawn;
    enum review review;
    struct schedule schedule;
};

struct auction {
    const struct situation *now;
    const struct unseen *unseen;
    struct memory *memory;
    struct goals *goals;
    struct pool pool;
    struct bid *bids; /* for each goal */
    enum pricing pricing;
};

/* It changes the memory's tasks, and which of them each goal has. */
struct auction auction_open(const struct situation *now, const struct unseen *unseen,
                            struct memory *memory, struct goals *goals);
void auction_close(struct auction *auction);

struct brief auction_brief(const struct auction *auction, const struct goal *goal);

/* The goals of that rank bid until none can gain from what is left. */
void auction_hold_round(struct auction *auction, enum rank rank);
