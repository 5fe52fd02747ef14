/* Standing orders that need no planner: what each unit was last told, and the cities' rally points.
 */
#pragma once

#include "base/text.h"
#include "campaign/order.h"

/* Game files hold these numbers. */
enum duty_kind {
    DUTY_NONE,
    DUTY_LED,      /* by hand, this turn or last */
    DUTY_RESTING,  /* for this turn */
    DUTY_STANDBY,  /* until a task takes it */
    DUTY_SENTRY,   /* until an enemy comes */
    DUTY_GOING,    /* to the target */
    DUTY_RALLYING, /* to the target, to stand by there */
    DUTY_KIND_COUNT
};

struct duty {
    int unit;
    enum duty_kind kind;
    int target;
    int turn;  /* when it was given, or last got any nearer its target */
    bool wary; /* an enemy was near already, and is no news */
};

struct rally {
    int city;
    int point;
};

/* Starts as {0}. Owns its arrays until duties_free(). */
struct duties {
    struct duty *items;
    int count;
    int capacity;
    struct rally *rallies;
    int rally_count;
    int rally_capacity;
};

void duties_free(struct duties *duties);

/* Of kind DUTY_NONE if the unit has none. */
struct duty duties_of(const struct duties *duties, int unit);

/* Replaces the unit's duty; DUTY_NONE removes it. */
void duties_set(struct duties *duties, struct duty duty);

/* A duty given now. */
struct duty duty_of(const struct position *view, const struct unit *unit, enum duty_kind kind,
                    int target);

static inline bool duty_travels(struct duty duty)
{
    return duty.kind == DUTY_GOING || duty.kind == DUTY_RALLYING;
}

/* NO_SQUARE for none, in both. */
int duties_rally_point(const struct duties *duties, int city);
void duties_set_rally_point(struct duties *duties, int city, int point);

/* Whether there is an enemy in sight that the unit should fear, or could fight. */
bool duties_threatened(const struct position *view, const struct unit *unit);

/* The same, or one where it was sent. */
bool duty_is_risky(const struct position *view, const struct unit *unit, struct duty duty);

/* Appends a line of numbers with no newline. Reading cuts `line` up, and drops what is damaged. */
void duties_write(const struct duties *duties, struct text *text);
void duties_read(struct duties *duties, const struct grid *grid, char *line);
