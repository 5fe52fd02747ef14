#include "campaign/event.h"

#include "base/alloc.h"

struct event event_of(const struct position *position, enum event_kind kind, enum side side,
                      int square)
{
    return (struct event){
        .kind = kind,
        .side = side,
        .loser = SIDE_NONE,
        .structure = position->squares[square].structure,
        .turn = position->turn,
        .mover = position->to_move,
        .square = square,
        .unit_kind = NO_KIND,
        .target_kind = NO_KIND,
    };
}

void event_log_add(struct event_log *log, struct event event)
{
    log->events = alloc_grow(log->events, log->count, &log->capacity, sizeof event);
    log->events[log->count++] = event;
}

struct event_log event_log_copy(const struct event_log *log)
{
    struct event *events = alloc_copy(log->events, log->count, sizeof *events);
    return (struct event_log){events, log->count, log->count};
}
