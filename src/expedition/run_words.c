#include "expedition/run_words.h"

#include <string.h>

#include "base/numbers.h"
#include "base/words.h"

static const struct entry *relic_at(const struct run *run, const struct relic_list *relics,
                                    int index)
{
    return catalogue_entry(run->catalogue, ENTRY_RELIC, relics->items[index]);
}

void run_words_relic_names(const struct run *run, const struct relic_list *relics,
                           struct text *text)
{
    for (int i = 0; i < relics->count; i++) {
        text_append(text, "%s%s", i > 0 ? "," : "", relic_at(run, relics, i)->name);
    }
    if (relics->count == 0) {
        text_append(text, "-");
    }
}

void run_words_relics(const struct run *run, const struct relic_list *relics, const char *last,
                      struct text *text)
{
    for (int i = 0; i < relics->count; i++) {
        if (i > 0 && i == relics->count - 1) {
            text_append(text, " %s ", last);
        } else if (i > 0) {
            text_append(text, ", ");
        }
        text_append(text, "%s", relic_at(run, relics, i)->title);
    }
    if (relics->count == 0) {
        text_append(text, "nothing");
    }
}

static const char *third_person(const char *word, const char *previous)
{
    static const char *const second[] = {"you", "You", "your", "Your", "yours", "Yours"};
    static const char *const third[] = {"they", "They", "their", "Their", "theirs", "Theirs"};
    static const char *const take_an_object[] = {"pays", "gives", "costs",  "earns", "shows",
                                                 "lets", "to",    "for",    "by",    "from",
                                                 "with", "of",    "against"};
    if (strcmp(word, "you") == 0 &&
        word_find(previous, take_an_object, COUNT_OF(take_an_object)) >= 0) {
        return "them";
    }
    for (int i = 0; i < COUNT_OF(second); i++) {
        if (strcmp(word, second[i]) == 0) {
            return third[i];
        }
    }
    return word;
}

void run_words_of_rival(const char *effect, struct text *text)
{
    static const char breaks[] = " .,;:!?()";
    char previous[ENTRY_TEXT_SIZE] = "";
    while (*effect != '\0') {
        char word[ENTRY_TEXT_SIZE];
        const int length = (int)strcspn(effect, breaks);
        const int gap = (int)strspn(effect + length, breaks);
        text_format(word, sizeof word, "%.*s", length, effect);
        text_append(text, "%s%.*s", third_person(word, previous), gap, effect + length);
        text_copy(previous, sizeof previous, gap == 1 ? word : "");
        effect += length + gap;
    }
}

void run_words_head_start(const struct rival *rival, struct text *text)
{
    if (rival->troops > 0) {
        text_append(text, "%d more troop%s%s", rival->troops, rival->troops == 1 ? "" : "s",
                    rival->energy > 0 ? " and " : "");
    }
    if (rival->energy > 0) {
        text_append(text, "%d more energy", rival->energy);
    }
}

void run_words_rival(const struct run *run, const struct rival *rival, struct text *text)
{
    const struct entry *commander =
        catalogue_entry(run->catalogue, ENTRY_COMMANDER, run_rival_commander(run, rival));
    text_append(text, "%s (%s)", commander->title, rival->style);
    if (rival->relics.count > 0) {
        text_append(text, ", with ");
        run_words_relics(run, &rival->relics, "and", text);
    }
    if (rival->troops > 0 || rival->energy > 0) {
        text_append(text, "; ");
        run_words_head_start(rival, text);
    }
}
