/*
 * A game's file, which only grows: a header and the opening position, then a record a line.
 * A journal keeps a timeline and such a file in step. Several processes may share the file: a
 * writer locks it for one append, and readers take no lock. throughline(5) has the format.
 */
#pragma once

#include "store/header.h"
#include "store/timeline.h"

struct journal;

/* What was wrong with a file, beyond the error's message. */
struct damage {
    int line;      /* 0: none; the file could not be read at all */
    int good_turn; /* the turn that journal_salvage() would go back to; 0 if there is none */
};

/* Takes over the game. The journal has no file until journal_attach(). */
struct journal *journal_create(const struct game_header *header, struct game *start);

/*
 * Reads and checks the whole file, leaving the timeline's cursor at the end. A journal that is not
 * `writable` suits a replay. `damage` may be NULL.
 */
struct journal *journal_open(const char *path, bool writable, struct damage *damage,
                             struct error *error);

void journal_close(struct journal *journal);

/* Copies a damaged game, up to its last good turn, to a new file beside it. Free the path. */
char *journal_salvage(const char *path, struct error *error);

const struct game_header *journal_header(const struct journal *journal);
struct timeline *journal_timeline(const struct journal *journal);

/* NULL if there is no file. */
const char *journal_path(const struct journal *journal);

/* The number of an unfinished last line that was dropped on opening, or 0. */
int journal_torn_line(const struct journal *journal);
