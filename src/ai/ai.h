/*
 * The computer player. It is handed its side's view, and nothing else, and answers with one order
 * at a time for the caller to play. It keeps no pointer into the view between calls.
 */
#pragma once

#include "ai/task.h"
#include "base/text.h"
#include "campaign/order.h"

enum ai_style {
    AI_IDLE,
    AI_EASY,
    AI_NORMAL,
    AI_HARD,
    AI_RUSH,
    AI_RAIDER,
    AI_SIEGE,
    AI_STAFF, /* a human's: runs only the tasks that it is handed (ai/staff.h) */
};

/* What can be switched off, to measure its worth. */
enum ai_faculty { AI_COMMITMENT, AI_TACTICS, AI_DANGER, AI_FACULTY_COUNT };

struct ai_setup {
    enum ai_style style;
    bool without[AI_FACULTY_COUNT];
};

/* Reads a style other than the staff, and any faculties to do without: "hard-tactics-danger". */
bool ai_setup_parse(const char *word, struct ai_setup *setup, struct error *error);

struct ai;

struct ai *ai_create(struct ai_setup setup, enum side side, uint64_t seed);
void ai_destroy(struct ai *ai);

/*
 * The next order, which is legal in the view; play it before asking again. A computer's turn
 * always comes to ORDER_END. A staff never ends the turn: it returns false when it has nothing to
 * do for now, and may be asked again whenever the player has done something.
 */
bool ai_next_order(struct ai *ai, const struct position *view, struct order *order);

/*
 * Appends all that it remembers, as one line with no newline. Read into a player with the same
 * setup and side, the line makes it play on exactly as this one will: a computer's if written
 * between its turns, a staff's if written at any time.
 */
void ai_write(const struct ai *ai, struct text *text);

/* False, with nothing changed, if the line is damaged, of another version or off the map. */
bool ai_read(struct ai *ai, const struct world *world, const char *line);

/* Oldest first. A task is good until the player is next called upon. */
int ai_task_count(const struct ai *ai);
const struct task *ai_task(const struct ai *ai, int index);

/* How a game has gone, for the arena. */
struct ai_tally {
    int tasks_made;
    int tasks_finished;
    int tasks_expired;
    int tasks_diverted; /* times that an emergency took a unit from a task */
    int captures_won;
    int captures_failed; /* capture tasks that had been given troops, and ended any other way */
    int unit_turns;
    int pacing_turns;   /* unit-turns spent going to and fro between two squares */
    int longest_aboard; /* in turns */
    int built[MAX_UNIT_KINDS];
};

const struct ai_tally *ai_tally(const struct ai *ai);

/* Whether the view's side is so far lost that a computer in its seat would offer to resign. */
bool ai_is_hopeless(const struct position *view);
