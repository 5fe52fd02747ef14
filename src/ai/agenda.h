/* The task board: making tasks, committing units to them, and ending them. */
#pragma once

#include "ai/mind.h"

enum { TIME_TO_LIVE = 30 };

/* A draft becomes a task when something is committed to it, and is otherwise thrown away. */
struct job *agenda_draft(struct ai *ai, enum task_kind kind, int target);
void agenda_adopt(struct ai *ai, struct job *job);
void agenda_drop_drafts(struct ai *ai);

/* Gives the task its full time to live, from now. */
void agenda_renew(const struct ai *ai, struct job *job);

/* Takes the unit from any other task. */
void agenda_enlist(struct ai *ai, struct job *job, int unit_id);
void agenda_dismiss(struct dossier *dossier);

/* Frees all that it held, and destroys it. */
void agenda_remove(struct ai *ai, struct job *job);

/* The same, with the tally kept and, by a staff, the player told. */
void agenda_close(struct ai *ai, struct job *job, enum notice_kind why);

/* Whether the square that a capture, well or pipeline task is after has been won. */
bool agenda_is_won(const struct ai *ai, const struct job *job);

void agenda_expire(struct ai *ai);

/* Follows each task's aim, ends those that have none, and drafts tasks for the aims left over. */
void agenda_follow_aims(struct ai *ai);

/* The task that the city is building for, or NULL. */
struct job *agenda_job_of_city(const struct ai *ai, int city);

void agenda_notify(struct ai *ai, enum notice_kind kind, const struct job *job, int square);
