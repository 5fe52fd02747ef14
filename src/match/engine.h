/* The engine: any of the games, played and examined through a line protocol by its operator. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

struct engine;

struct engine *engine_create(void);
void engine_destroy(struct engine *engine);

/* Appends the reply to a line, if it gets one. False once the line is `quit`. */
bool engine_reply(struct engine *engine, const char *line, struct text *reply);

/* Replies to each line until `quit` or the end of the input. False if a stream fails. */
bool engine_serve(FILE *input, FILE *output, struct error *error);
