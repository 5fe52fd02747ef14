/* The command line's two streams. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Writes the text to standard output at once, and frees it. */
bool output_print(struct text *text, struct error *error);

/* A line on standard error, after the program's name, with no control codes. */
__attribute__((format(printf, 1, 2))) void output_remark(const char *format, ...);
