#include "cli/bout_run.h"

#include "expedition/run_words.h"

static void write_visit(const struct run *run, int index, struct text *text)
{
    const struct offer *offer = run_visited(run, index);
    const struct visit *visit = &run->visits[index];
    const int rival = run_rival_commander(run, &offer->rival);
    text_append(text, "%s%s/%s/%d/%s/%s/%s/%d", index > 0 ? "," : "",
                catalogue_entry(run->catalogue, ENTRY_OBJECTIVE, offer->objective)->name,
                shape_names[offer->shape], offer->danger,
                catalogue_entry(run->catalogue, ENTRY_COMMANDER, rival)->name, offer->rival.style,
                visit->outcome.winner == SIDE_BLUE ? "won" : "lost", visit->turns);
}

struct bout_run bout_run_of(const struct run *run)
{
    struct bout_run figures = {.commander = "-", .worlds_won = run_worlds_won(run)};
    if (run->commander != NO_ENTRY) {
        text_copy(figures.commander, sizeof figures.commander,
                  catalogue_entry(run->catalogue, ENTRY_COMMANDER, run->commander)->name);
    }
    struct text text = {0};
    run_words_relic_names(run, &run->relics, &text);
    text_copy(figures.relics, sizeof figures.relics, text_string(&text));
    text_clear(&text);
    for (int i = 0; i < run->visit_count; i++) {
        write_visit(run, i, &text);
    }
    text_copy(figures.route, sizeof figures.route, text.length > 0 ? text_string(&text) : "-");
    text_free(&text);
    return figures;
}

void bout_run_write_heading(struct text *text)
{
    text_append(text, "\tcommander\tworlds_won\trelics\troute");
}

void bout_run_write(const struct bout_run *figures, struct text *text)
{
    text_append(text, "\t%s\t%d\t%s\t%s", figures->commander, figures->worlds_won, figures->relics,
                figures->route);
}
