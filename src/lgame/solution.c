#include "lgame/solution.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/numbers.h"

enum {
    NEUTRAL_PAIRS = LAYOUT_SQUARES * (LAYOUT_SQUARES - 1) / 2,
    SLOTS = LAYOUT_PLACES * LAYOUT_PLACES * NEUTRAL_PAIRS * SIDE_COUNT,
    QUARTER_TURNS = 4,
};

struct entry {
    uint16_t hopes; /* moves not yet known to lose */
    uint8_t plies;  /* once decided: odd for a win, even for a loss */
    bool decided : 1;
    bool draws_on_return : 1;
};

struct layout_list {
    struct layout *items;
    int count;
    int capacity;
};

struct solution {
    uint8_t numbers[UINT16_MAX + 1]; /* of a place among places, or of a pair among pairs */
    struct entry entries[SLOTS];
    struct layout_list layouts; /* all that there are */
};

static void list_add(struct layout_list *list, struct layout layout)
{
    list->items = alloc_grow(list->items, list->count, &list->capacity, sizeof(layout));
    list->items[list->count++] = layout;
}

static int slot_of(const struct solution *solution, struct layout layout)
{
    int slot = solution->numbers[layout.ell[SIDE_BLUE]];
    slot = slot * LAYOUT_PLACES + solution->numbers[layout.ell[SIDE_ORANGE]];
    slot = slot * NEUTRAL_PAIRS + solution->numbers[layout.neutrals];
    return slot * SIDE_COUNT + layout.mover;
}

static struct entry *entry_of(struct solution *solution, struct layout layout)
{
    return &solution->entries[slot_of(solution, layout)];
}

static void add_layouts_around(struct solution *solution, square_set neutrals)
{
    for (int i = 0; i < LAYOUT_PLACES; i++) {
        for (int j = 0; j < LAYOUT_PLACES; j++) {
            const square_set blue = layout_places[i];
            const square_set orange = layout_places[j];
            if ((blue & orange) == 0 && ((blue | orange) & neutrals) == 0) {
                list_add(&solution->layouts, (struct layout){{blue, orange}, neutrals, SIDE_BLUE});
                list_add(&solution->layouts,
                         (struct layout){{blue, orange}, neutrals, SIDE_ORANGE});
            }
        }
    }
}

static void enumerate_layouts(struct solution *solution)
{
    for (int i = 0; i < LAYOUT_PLACES; i++) {
        solution->numbers[layout_places[i]] = (uint8_t)i;
    }
    uint8_t pairs = 0;
    for (int first = 0; first < LAYOUT_SQUARES; first++) {
        for (int second = first + 1; second < LAYOUT_SQUARES; second++) {
            const square_set neutrals = square_set_of(first) | square_set_of(second);
            solution->numbers[neutrals] = pairs++;
            add_layouts_around(solution, neutrals);
        }
    }
}

static void mark_repeats(struct solution *solution, const struct lgame *game)
{
    for (int moves = 0; moves <= lgame_move_count(game); moves++) {
        const struct layout layout = lgame_layout_after(game, moves);
        entry_of(solution, layout)->draws_on_return =
            lgame_occurrences(game, layout) == LGAME_DRAWING_OCCURRENCE - 1;
    }
}

/* One move to a lost layout makes a win; the last of all to lead to a won one makes a loss. */
static void decide_previous(struct solution *solution, struct layout layout,
                            struct layout_list *queue)
{
    const int plies = entry_of(solution, layout)->plies;
    const bool lost = plies % 2 == 0;
    struct layout previous[LAYOUT_MAX_MOVES];
    const int count = layout_list_previous(layout, previous);
    for (int i = 0; i < count; i++) {
        struct entry *entry = entry_of(solution, previous[i]);
        if (entry->decided) {
            continue;
        }
        entry->hopes--;
        if (lost || entry->hopes == 0) {
            entry->decided = true;
            entry->plies = (uint8_t)(plies + 1);
            list_add(queue, previous[i]);
        }
    }
}

/* Breadth first, so that each win is the quickest and each loss the slowest. The rest are draws. */
static void work_backwards(struct solution *solution)
{
    struct layout_list queue = {0};
    for (int i = 0; i < solution->layouts.count; i++) {
        const struct layout layout = solution->layouts.items[i];
        struct entry *entry = entry_of(solution, layout);
        entry->hopes = (uint16_t)(layout_count_places(layout, layout.mover) * LAYOUT_NEUTRAL_MOVES);
        if (entry->hopes == 0) {
            entry->decided = true;
            list_add(&queue, layout);
        }
    }
    for (int i = 0; i < queue.count; i++) {
        if (!entry_of(solution, queue.items[i])->draws_on_return) {
            decide_previous(solution, queue.items[i], &queue);
        }
    }
    free(queue.items);
}

struct solution *solution_create(const struct lgame *game)
{
    struct solution *solution = alloc_zeroed(1, sizeof(*solution));
    enumerate_layouts(solution);
    if (game != NULL) {
        mark_repeats(solution, game);
    }
    work_backwards(solution);
    return solution;
}

void solution_destroy(struct solution *solution)
{
    if (solution != NULL) {
        free(solution->layouts.items);
        free(solution);
    }
}

struct verdict solution_verdict(const struct solution *solution, struct layout layout)
{
    const struct entry *entry = &solution->entries[slot_of(solution, layout)];
    if (!entry->decided) {
        return (struct verdict){VERDICT_DRAW, 0};
    }
    return (struct verdict){entry->plies % 2 == 0 ? VERDICT_LOSS : VERDICT_WIN, entry->plies};
}

/* Reflects in the diagonal and then, for a quarter turn, from left to right as well. */
static square_set image_of_squares(square_set squares, bool turn)
{
    square_set image = 0;
    for (; squares != 0; squares = square_set_rest(squares)) {
        const int row = square_set_first(squares) % LAYOUT_SIZE;
        const int column = square_set_first(squares) / LAYOUT_SIZE;
        image |= square_set_of(row * LAYOUT_SIZE + (turn ? LAYOUT_SIZE - 1 - column : column));
    }
    return image;
}

static struct layout image_of(struct layout layout, bool turn)
{
    layout.ell[SIDE_BLUE] = image_of_squares(layout.ell[SIDE_BLUE], turn);
    layout.ell[SIDE_ORANGE] = image_of_squares(layout.ell[SIDE_ORANGE], turn);
    layout.neutrals = image_of_squares(layout.neutrals, turn);
    return layout;
}

static bool is_first_of_its_kind(const struct solution *solution, struct layout layout)
{
    const int slot = slot_of(solution, layout);
    struct layout turned = layout;
    for (int turns = 0; turns < QUARTER_TURNS; turns++) {
        turned = image_of(turned, true);
        if (slot_of(solution, turned) < slot || slot_of(solution, image_of(turned, false)) < slot) {
            return false;
        }
    }
    return layout.mover == SIDE_BLUE;
}

struct census solution_census(const struct solution *solution)
{
    struct census census = {0};
    for (int i = 0; i < solution->layouts.count; i++) {
        if (!is_first_of_its_kind(solution, solution->layouts.items[i])) {
            continue;
        }
        const struct verdict verdict = solution_verdict(solution, solution->layouts.items[i]);
        census.layouts++;
        if (verdict.value == VERDICT_WIN) {
            census.won++;
            census.longest_win = max_int(census.longest_win, verdict.plies);
        } else if (verdict.value == VERDICT_LOSS) {
            census.lost++;
            census.terminal += verdict.plies == 0 ? 1 : 0;
        }
    }
    return census;
}
