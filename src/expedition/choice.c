#include "expedition/choice.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "base/words.h"

enum { MOST_WORDS = 1 + MAX_TRAVELLERS, LINE_SIZE = 256 };

static const char none_word[] = "none";

static const char *const verbs[CHOICE_KIND_COUNT] = {"commander", "world", "relic", "veterans",
                                                     "resign"};

static const char *const usages[CHOICE_KIND_COUNT] = {
    "commander NAME", "world NUMBER", "relic NAME|none", "veterans NAME [NAME]|none", "resign"};

/* The one that the run is waiting for, other than resigning. It must be between worlds. */
static enum choice_kind kind_due(const struct run *run)
{
    switch (run->phase) {
    case RUN_CHOOSING_COMMANDER:
        return CHOICE_COMMANDER;
    case RUN_CHOOSING_RELIC:
        return CHOICE_RELIC;
    case RUN_CHOOSING_VETERANS:
        return CHOICE_VETERANS;
    default:
        return CHOICE_WORLD;
    }
}

static bool is_between_worlds(const struct run *run)
{
    return run->phase != RUN_IN_WORLD && run->phase != RUN_OVER;
}

bool choice_is_meant(const char *line)
{
    char copy[LINE_SIZE];
    char *first = NULL;
    return words_split(text_copy(copy, sizeof copy, line), &first, 1) > 0 &&
           word_find(first, verbs, CHOICE_RESIGN) >= 0;
}

static bool parse_prize(const struct run *run, const char *word, int *relic, struct error *error)
{
    *relic = catalogue_find(run->catalogue, ENTRY_RELIC, word, error);
    return *relic >= 0 && (relic_list_has(&run->prizes, *relic) ||
                           error_set(error, "the relic '%.40s' is not on offer", word));
}

static bool parse_survivor(const struct run *run, const char *word, int *index, struct error *error)
{
    const char *names[MAX_SURVIVORS];
    for (int i = 0; i < run->survivors.count; i++) {
        names[i] = run->survivors.units[i].veteran.name;
    }
    *index = word_choose(word, "veteran", names, run->survivors.count, error);
    return *index >= 0;
}

static bool parse_item(const struct run *run, enum choice_kind kind, const char *word, int *item,
                       struct error *error)
{
    int number = 0;
    switch (kind) {
    case CHOICE_COMMANDER:
        *item = catalogue_find(run->catalogue, ENTRY_COMMANDER, word, error);
        return *item >= 0;
    case CHOICE_RELIC:
        return parse_prize(run, word, item, error);
    case CHOICE_VETERANS:
        return parse_survivor(run, word, item, error);
    default:
        if (!word_to_int(word, "the world", 1, run_next_stage(run)->count, &number, error)) {
            return false;
        }
        *item = number - 1;
        return true;
    }
}

static bool parse_items(const struct run *run, char *const words[], int count,
                        struct choice *choice, struct error *error)
{
    const enum choice_kind kind = choice->kind;
    const bool may_decline = kind == CHOICE_RELIC || kind == CHOICE_VETERANS;
    if (may_decline && count == 1 && word_is(words[0], none_word)) {
        return true;
    }
    if (kind == CHOICE_VETERANS && count > run->route->travellers) {
        return error_set(error, "at most %d can travel on", run->route->travellers);
    }
    if (count == 0 || (count > 1 && kind != CHOICE_VETERANS)) {
        return error_set(error, "write that as '%s'", usages[kind]);
    }
    for (int i = 0; i < count; i++) {
        if (!parse_item(run, kind, words[i], &choice->items[i], error)) {
            return false;
        }
        if (i > 0 && choice->items[i] == choice->items[0]) {
            return error_set(error, "%.40s is named twice", words[i]);
        }
    }
    choice->count = count;
    return true;
}

bool choice_parse(const struct run *run, const char *line, struct choice *choice,
                  struct error *error)
{
    if (!is_between_worlds(run)) {
        return error_set(error, "that is chosen between worlds");
    }
    if (strlen(line) >= LINE_SIZE) {
        return error_set(error, "a choice is under %d bytes long", LINE_SIZE);
    }
    char copy[LINE_SIZE];
    char *words[MOST_WORDS];
    const int count = words_split(text_copy(copy, sizeof copy, line), words, MOST_WORDS);
    if (count == 1 && word_is(words[0], verbs[CHOICE_RESIGN])) {
        *choice = (struct choice){.kind = CHOICE_RESIGN};
        return true;
    }
    *choice = (struct choice){.kind = kind_due(run)};
    if (count == 0 || !word_is(words[0], verbs[choice->kind])) {
        return error_set(error, "the run is waiting for '%s'", usages[choice->kind]);
    }
    return parse_items(run, &words[1], count - 1, choice, error);
}

static void write_item(const struct run *run, enum choice_kind kind, int item, struct text *text)
{
    switch (kind) {
    case CHOICE_COMMANDER:
        text_append(text, " %s", catalogue_entry(run->catalogue, ENTRY_COMMANDER, item)->name);
        break;
    case CHOICE_RELIC:
        text_append(text, " %s", catalogue_entry(run->catalogue, ENTRY_RELIC, item)->name);
        break;
    case CHOICE_VETERANS:
        text_append(text, " %s", run->survivors.units[item].veteran.name);
        break;
    default:
        text_append(text, " %d", item + 1);
        break;
    }
}

void choice_write(const struct run *run, const struct choice *choice, struct text *text)
{
    text_append(text, "%s", verbs[choice->kind]);
    for (int i = 0; i < choice->count; i++) {
        write_item(run, choice->kind, choice->items[i], text);
    }
    if (choice->count == 0 && choice->kind != CHOICE_RESIGN) {
        text_append(text, " %s", none_word);
    }
}

struct choices {
    struct choice *items;
    int count;
    int capacity;
};

static void add(struct choices *choices, struct choice choice)
{
    choices->items = alloc_grow(choices->items, choices->count, &choices->capacity, sizeof choice);
    choices->items[choices->count++] = choice;
}

static void add_each(struct choices *choices, enum choice_kind kind, int count)
{
    for (int i = 0; i < count; i++) {
        add(choices, (struct choice){kind, {i}, 1});
    }
}

static void add_veterans(struct choices *choices, const struct run *run)
{
    _Static_assert(MAX_TRAVELLERS == 2, "the parties that are listed are of one and of two");
    const int count = run->survivors.count;
    for (int first = 0; run->route->travellers > 1 && first < count; first++) {
        for (int second = first + 1; second < count; second++) {
            add(choices, (struct choice){CHOICE_VETERANS, {first, second}, 2});
        }
    }
    add_each(choices, CHOICE_VETERANS, count);
    add(choices, (struct choice){.kind = CHOICE_VETERANS});
}

struct choice *choice_list(const struct run *run, int *count)
{
    struct choices choices = {0};
    if (run->phase == RUN_CHOOSING_COMMANDER) {
        add_each(&choices, CHOICE_COMMANDER, catalogue_count(run->catalogue, ENTRY_COMMANDER));
    } else if (run->phase == RUN_CHOOSING_WORLD) {
        add_each(&choices, CHOICE_WORLD, run_next_stage(run)->count);
    } else if (run->phase == RUN_CHOOSING_VETERANS) {
        add_veterans(&choices, run);
    } else if (run->phase == RUN_CHOOSING_RELIC) {
        for (int i = 0; i < run->prizes.count; i++) {
            add(&choices, (struct choice){CHOICE_RELIC, {run->prizes.items[i]}, 1});
        }
        add(&choices, (struct choice){.kind = CHOICE_RELIC});
    }
    if (is_between_worlds(run)) {
        add(&choices, (struct choice){.kind = CHOICE_RESIGN});
    }
    *count = choices.count;
    return choices.items;
}

static void take_relic(struct run *run, int relic)
{
    struct relic_list left = {0};
    for (int i = 0; i < run->prizes.count; i++) {
        if (run->prizes.items[i] != relic) {
            relic_list_add(&left, run->prizes.items[i]);
        }
    }
    run->prizes = left;
    run->picks--;
    relic_list_add(&run->relics, relic);
    relic_list_add(&run->visits[run->visit_count - 1].taken, relic);
}

void choice_make(struct run *run, const struct choice *choice)
{
    run->part++;
    switch (choice->kind) {
    case CHOICE_COMMANDER:
        run->commander = choice->items[0];
        run->phase = RUN_CHOOSING_WORLD;
        break;
    case CHOICE_WORLD:
        run->visits[run->visit_count++] =
            (struct visit){.offer = choice->items[0], .outcome = OUTCOME_UNDECIDED};
        run->phase = RUN_IN_WORLD;
        break;
    case CHOICE_RELIC:
        if (choice->count > 0) {
            take_relic(run, choice->items[0]);
        } else {
            run->picks = 0;
        }
        run_continue_rewards(run);
        break;
    case CHOICE_VETERANS:
        for (int i = 0; i < choice->count; i++) {
            run->travellers.units[i] = run->survivors.units[choice->items[i]];
        }
        run->travellers.count = choice->count;
        run->phase = RUN_CHOOSING_WORLD;
        break;
    default:
        run_give_up(run, ENDING_RESIGN);
        break;
    }
}
