#include "lgame/order.h"

#include <ctype.h>
#include <string.h>

enum { ELL_SQUARES = 4, NAME_LENGTH = 2 };

/* What an order says, legal or not. */
struct wish {
    square_set ell;
    square_set neutral_from; /* both are empty if neither piece moves */
    square_set neutral_to;
};

static char *write_squares(char *text, square_set squares)
{
    for (; squares != 0; squares = square_set_rest(squares)) {
        *text++ = (char)('a' + square_set_first(squares) % LAYOUT_SIZE);
        *text++ = (char)('1' + square_set_first(squares) / LAYOUT_SIZE);
    }
    return text;
}

static struct lgame_order name_of_first(square_set squares)
{
    struct lgame_order name = {{0}};
    write_squares(name.text, square_set_of(square_set_first(squares)));
    return name;
}

struct lgame_order lgame_order_between(struct layout before, struct layout after)
{
    struct lgame_order order = {{0}};
    char *end = write_squares(order.text, after.ell[before.mover]);
    if (after.neutrals != before.neutrals) {
        *end++ = ':';
        end = write_squares(end, before.neutrals & ~after.neutrals);
        write_squares(end, after.neutrals & ~before.neutrals);
    }
    return order;
}

/* Adds the next `count` squares to a set, and moves the text on past them. */
static bool read_squares(const char **text, int count, square_set *squares)
{
    for (int i = 0; i < count; i++) {
        const int column = tolower((unsigned char)(*text)[0]) - 'a';
        if (column < 0 || column >= LAYOUT_SIZE) {
            return false;
        }
        const int row = (*text)[1] - '1';
        if (row < 0 || row >= LAYOUT_SIZE) {
            return false;
        }
        *squares |= square_set_of(row * LAYOUT_SIZE + column);
        *text += NAME_LENGTH;
    }
    return true;
}

static bool read_wish(const char *text, struct wish *wish)
{
    static const char blanks[] = " \t\r\n";
    text += strspn(text, blanks);
    if (!read_squares(&text, ELL_SQUARES, &wish->ell)) {
        return false;
    }
    if (*text == ':') {
        text++;
        if (!read_squares(&text, 1, &wish->neutral_from) ||
            !read_squares(&text, 1, &wish->neutral_to)) {
            return false;
        }
    }
    return text[strspn(text, blanks)] == '\0';
}

static bool move_ell(struct layout *layout, square_set ell, struct error *error)
{
    const square_set taken = ell & (layout->ell[side_enemy(layout->mover)] | layout->neutrals);
    if (layout_place_index(ell) < 0) {
        return error_set(error, "those squares do not form an L");
    }
    if (taken != 0) {
        return error_set(error, "%s is not free", name_of_first(taken).text);
    }
    if (ell == layout->ell[layout->mover]) {
        return error_set(error, "the L must cover at least one new square");
    }
    layout->ell[layout->mover] = ell;
    return true;
}

static bool move_neutral(struct layout *layout, square_set from, square_set to, struct error *error)
{
    if ((from & layout->neutrals) == 0) {
        return error_set(error, "there is no neutral piece on %s", name_of_first(from).text);
    }
    if ((to & layout_free_squares(*layout)) == 0) {
        return error_set(error, "%s is not free", name_of_first(to).text);
    }
    layout->neutrals = (layout->neutrals & ~from) | to;
    return true;
}

bool lgame_order_apply(const char *order, struct layout before, struct layout *after,
                       struct error *error)
{
    struct wish wish = {0};
    if (!read_wish(order, &wish)) {
        return error_set(error,
                         "'%.40s' is not a move: give four squares from a1 to d4, then any "
                         "neutral move, as in a2a3a4b4:a1d1",
                         order);
    }
    struct layout layout = before;
    if (!move_ell(&layout, wish.ell, error)) {
        return false;
    }
    if (wish.neutral_from != 0 &&
        !move_neutral(&layout, wish.neutral_from, wish.neutral_to, error)) {
        return false;
    }
    layout.mover = side_enemy(layout.mover);
    *after = layout;
    return true;
}
