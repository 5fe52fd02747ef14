/* Rules files. */
#pragma once

#include "base/text.h"
#include "campaign/rules.h"

enum { MAX_RULES_BYTES = 64 * 1024 };

/* Those of data/rules.ini. */
struct rules rules_default(void);

/* Applies the text's changes to `rules`, which a failure leaves as they were. */
bool rules_read(struct rules *rules, const char *text, const char *name, struct error *error);
bool rules_load(struct rules *rules, const char *path, struct error *error);

/* Appends every key. Read onto a zeroed struct rules, that gives these rules and no others. */
void rules_write(const struct rules *rules, struct text *text);
