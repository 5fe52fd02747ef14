/* A few lines of coloured text, put together by one module for another to place. Plain data. */
#pragma once

#include "tui/campaign/wording.h"
#include "tui/draw.h"

enum { CARD_LINES = 24 };

struct card_line {
    char text[MESSAGE_SIZE];
    struct style style;
    char bullet; /* if not 0, the text hangs beside it */
};

/* Starts as {0}. Lines past the last that fits are dropped. */
struct card {
    struct card_line lines[CARD_LINES];
    int count;
};

__attribute__((format(printf, 3, 4))) void card_add(struct card *card, struct style style,
                                                    const char *format, ...);

void card_add_item(struct card *card, struct style style, char bullet, const char *text);

/* The rows that it takes, with long lines wrapped. */
int card_height(const struct card *card, int width);

void card_draw(struct terminal *terminal, struct area area, const struct card *card);
