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
    line->bullet = 0;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

void card_add_item(struct card *card, struct style style, char bullet, const char *text)
{
    if (card->count < CARD_LINES) {
        card_add(card, style, "%s", text);
        card->lines[card->count - 1].bullet = bullet;
    }
}

static int indent_of(const struct card_line *line)
{
    return line->bullet != 0 ? 2 : 0;
}

static int line_height(const struct card_line *line, int width)
{
    return max_int(1, draw_wrapped_height(line->text, max_int(1, width - indent_of(line))));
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
        const struct card_line *line = &card->lines[i];
        struct area text = area;
        const struct area margin = area_cut_left(&text, indent_of(line));
        draw_char(terminal, margin, 0, y, style_ink(line->style.ink), line->bullet);
        draw_wrapped(terminal, text, y, line->style, line->text);
        y += line_height(line, area.width);
    }
}
