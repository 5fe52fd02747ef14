/*
 * The message log: a side's events, worded when they are wanted, with the screen's own notes
 * between them. So a resumed game has its past, and an undone order takes its messages with it.
 */
#pragma once

#include "tui/campaign/wording.h"
#include "tui/terminal.h"

struct note {
    struct message message;
    int after; /* how many events came before it */
};

/* Starts as {0}. Borrows the view and the events, and owns its notes until messages_free(). */
struct messages {
    const struct position *view;
    const struct event_log *events;
    enum side reader;

    struct note *notes;
    int note_count;
    int note_capacity;
};

void messages_free(struct messages *messages);

/* Points the log at the game as it now stands. */
void messages_follow(struct messages *messages, const struct position *view,
                     const struct event_log *events, enum side reader);

__attribute__((format(printf, 4, 5))) void messages_note(struct messages *messages, enum ink ink,
                                                         int square, const char *format, ...);

/* A place in the log: how many events and notes lie before it. */
struct bookmark {
    int events;
    int notes;
};

struct bookmark messages_end(const struct messages *messages);

/* Moves the bookmark back over one message. False at the start of the log. */
bool messages_previous(const struct messages *messages, struct bookmark *bookmark,
                       struct message *message);

/* Shows the whole log, the latest turn first. */
void messages_browse(struct terminal *terminal, const struct messages *messages);
