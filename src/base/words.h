/* The words of a typed line, and what they name. Letter case never matters. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

/*
 * Cuts `line` into words in place. Returns how many there are, which may be more than the
 * `capacity` that are stored.
 */
int words_split(char *line, char *words[], int capacity);

bool word_is(const char *word, const char *expected);

/* The index of `word` in `names`, or -1. */
int word_find(const char *word, const char *const names[], int count);

/* Like word_find(); the error calls the word an unknown `what`, and suggests the nearest name. */
int word_choose(const char *word, const char *what, const char *const names[], int count,
                struct error *error);

/* In these, `what` names the value for the error. */
bool word_to_int(const char *word, const char *what, int low, int high, int *value,
                 struct error *error);
bool word_to_u64(const char *word, const char *what, uint64_t *value, struct error *error);
bool word_to_bool(const char *word, const char *what, bool *value, struct error *error);
