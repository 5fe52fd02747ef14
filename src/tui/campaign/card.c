#include "tui/campaign/card.h"

#include <stdarg.h>
#include <stdio.h>

void card_add(struct card *card, struct style style, const char *format, ...)
{
    if (card->count == CARD_LINES) {
        return;
    }
    struct card_line *line = &card->lines[card->count++];
    line->style = style;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

static int line_height(const struct card_line *line, int width)
{
    return max_int(1, draw_wrapped_height(line->text, width));
}

int card_height(const struct card *card, int width)
{
    int height = 0;
    for (int i = 0; i < card->count; i++) {
        height += line_height(&card->lines[i], width);
    }
    return height;
}

void card_draw(struct terminal *terminal, struct area area, const struct card *card)
{
    int y = 0;
    for (int i = 0; i < card->count; i++) {
        draw_wrapped(terminal, area, y, card->lines[i].style, card->lines[i].text);
        y += line_height(&card->lines[i], area.width);
    }
}
