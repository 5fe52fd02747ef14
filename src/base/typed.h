/*
 * Files as people type them: maps, rules and settings. A byte-order mark, any kind of line end,
 * indentation, blank lines and '#' comments make no difference to what a reader is handed.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/* The file's text, to be freed, or NULL if it cannot be read, is not text or is over `limit`. */
char *typed_load(const char *path, size_t limit, struct error *error);

/* Is handed a trimmed line that is not empty, and may cut it up. Returns false to stop. */
typedef bool typed_line_reader(void *context, char *line, int number, struct error *error);

/* The reader's error comes back as "name:line: cause". */
bool typed_read_lines(const char *text, const char *name, typed_line_reader *reader, void *context,
                      struct error *error);

struct setting {
    const char *section; /* trimmed; empty before the first heading */
    const char *key;
    const char *value;
    int line;
};

typedef bool typed_setting_reader(void *context, const struct setting *setting,
                                  struct error *error);

/* Reads `key = value` lines under [section] headings, where ';' starts a comment too. */
bool typed_read_settings(const char *text, const char *name, typed_setting_reader *reader,
                         void *context, struct error *error);
