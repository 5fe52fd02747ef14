#include "campaign/order.h"

#include <ctype.h>
#include <string.h>

#include "base/words.h"
#include "campaign/names.h"

enum { MAX_WORDS = MAX_MOVE + 2, MAX_LINE = 255 };

enum unit_word { UNIT_WORD_NONE, UNIT_WORD_PASSENGER, UNIT_WORD_PRODUCT };

static const char *const verbs[ORDER_KIND_COUNT] = {
    "move",  "attack",  "land", "tower",  "fort",   "weapons", "build",
    "hurry", "disband", "end",  "resign", "strike", "look",    "fly",
};

static const struct syntax {
    int squares;
    enum unit_word unit_word;
    const char *arguments;
} syntaxes[ORDER_KIND_COUNT] = {
    [ORDER_MOVE] = {2, UNIT_WORD_NONE, " FROM [VIA...] TO"},
    [ORDER_ATTACK] = {2, UNIT_WORD_NONE, " FROM TO"},
    [ORDER_LAND] = {2, UNIT_WORD_PASSENGER, " FROM TO [UNIT]"},
    [ORDER_TOWER] = {1, UNIT_WORD_NONE, " AT"},
    [ORDER_FORT] = {1, UNIT_WORD_NONE, " AT"},
    [ORDER_WEAPONS] = {0, UNIT_WORD_NONE, ""},
    [ORDER_BUILD] = {1, UNIT_WORD_PRODUCT, " AT UNIT"},
    [ORDER_HURRY] = {1, UNIT_WORD_NONE, " AT"},
    [ORDER_DISBAND] = {1, UNIT_WORD_PASSENGER, " AT [UNIT]"},
    [ORDER_END] = {0, UNIT_WORD_NONE, ""},
    [ORDER_RESIGN] = {0, UNIT_WORD_NONE, ""},
    [ORDER_STRIKE] = {2, UNIT_WORD_PASSENGER, " FROM TO [UNIT]"},
    [ORDER_LOOK] = {2, UNIT_WORD_PASSENGER, " FROM TO [UNIT]"},
    [ORDER_FLY] = {2, UNIT_WORD_PASSENGER, " FROM TO [UNIT]"},
};

static bool takes_arguments(enum order_kind kind, int count)
{
    const struct syntax *syntax = &syntaxes[kind];
    if (kind == ORDER_MOVE) {
        return count >= syntax->squares;
    }
    if (count == syntax->squares) {
        return syntax->unit_word != UNIT_WORD_PRODUCT;
    }
    return count == syntax->squares + 1 && syntax->unit_word != UNIT_WORD_NONE;
}

static bool parse_squares(const struct grid *grid, char *const words[], int count,
                          struct order *order, struct error *error)
{
    for (int i = 0; i < count; i++) {
        int *square = &order->to;
        if (i == 0) {
            square = &order->from;
        } else if (i < count - 1) {
            square = &order->via[order->via_count++];
        }
        if (!square_parse(grid, words[i], square, error)) {
            return false;
        }
    }
    return true;
}

static bool parse_unit_word(const struct rules *rules, const char *word, struct order *order,
                            struct error *error)
{
    if (order->kind == ORDER_BUILD && word_is(word, NO_PRODUCT_WORD)) {
        return true;
    }
    if (order->kind != ORDER_BUILD && isdigit((unsigned char)word[0])) {
        return word_to_int(word, "a unit's id", 1, INT_MAX, &order->passenger, error);
    }
    order->unit_kind = rules_find_kind(rules, word, error);
    return order->unit_kind != NO_KIND;
}

bool order_parse(const struct world *world, const char *line, struct order *order,
                 struct error *error)
{
    if (strlen(line) > MAX_LINE) {
        return error_set(error, "an order is at most %d characters long", MAX_LINE);
    }
    char copy[MAX_LINE + 1];
    char *words[MAX_WORDS];
    const int count = words_split(text_copy(copy, sizeof copy, line), words, MAX_WORDS);
    if (count == 0) {
        return error_set(error, "the order is empty");
    }
    const int kind = word_choose(words[0], "order", verbs, ORDER_KIND_COUNT, error);
    if (kind < 0) {
        return false;
    }
    if (!takes_arguments(kind, count - 1)) {
        return error_set(error, "write that as '%s%s'", verbs[kind], syntaxes[kind].arguments);
    }
    if (count > MAX_WORDS) {
        return error_set(error, "no unit moves more than %d squares", MAX_MOVE);
    }
    const int squares = kind == ORDER_MOVE ? count - 1 : syntaxes[kind].squares;
    *order = order_of(kind, NO_SQUARE, NO_SQUARE);
    return parse_squares(&world->grid, &words[1], squares, order, error) &&
           (count - 1 == squares ||
            parse_unit_word(world_rules(world), words[count - 1], order, error));
}

static void write_square(const struct world *world, int square, struct text *text)
{
    text_append_number(text, ' ', grid_x(&world->grid, square));
    text_append_number(text, ',', grid_y(&world->grid, square));
}

void order_write(const struct world *world, const struct order *order, struct text *text)
{
    const struct syntax *syntax = &syntaxes[order->kind];
    text_append_bytes(text, verbs[order->kind], strlen(verbs[order->kind]));
    if (syntax->squares > 0) {
        write_square(world, order->from, text);
    }
    for (int i = 0; i < order->via_count; i++) {
        write_square(world, order->via[i], text);
    }
    if (syntax->squares > 1) {
        write_square(world, order->to, text);
    }
    if (syntax->unit_word == UNIT_WORD_PASSENGER && order->passenger != NO_UNIT) {
        text_append(text, " %d", order->passenger);
    } else if (syntax->unit_word != UNIT_WORD_NONE && order->unit_kind != NO_KIND) {
        text_append(text, " %s", world_rules(world)->kinds[order->unit_kind].name);
    } else if (syntax->unit_word == UNIT_WORD_PRODUCT) {
        text_append(text, " %s", NO_PRODUCT_WORD);
    }
}
