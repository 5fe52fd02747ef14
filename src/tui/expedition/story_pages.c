#include "tui/expedition/story_pages.h"

#include "campaign/objective.h"
#include "expedition/run_words.h"
#include "store/game_expedition.h"
#include "tui/campaign/objective_words.h"
#include "tui/campaign/reasons.h"
#include "tui/expedition/run_sheets.h"

static const struct entry *entry_of(const struct run *run, const struct offer *offer)
{
    return catalogue_entry(run->catalogue, ENTRY_OBJECTIVE, offer->objective);
}

static struct sheet *begin(const struct game *game, enum ink ink, struct run_page *page)
{
    page->run = game_run(game);
    page->layout = LAYOUT_STORY;
    page->title_ink = ink;
    return &page->story;
}

static void add_brought(const struct run *run, struct sheet *sheet)
{
    struct text text = {0};
    if (run->relics.count > 0) {
        run_words_relics(run, &run->relics, "and", &text);
        sheet_format(sheet,
                     (struct sheet_row){.label = "You hold", .ink = INK_BLUE, .need = SHEET_USEFUL},
                     "%s.", text_string(&text));
        text_clear(&text);
    }
    if (run->travellers.count > 0) {
        run_sheets_names(&run->travellers, &text);
        sheet_format(sheet,
                     (struct sheet_row){.label = "With you", .ink = INK_BLUE, .need = SHEET_USEFUL},
                     "%s.", text_string(&text));
    }
    text_free(&text);
}

void story_pages_briefing(const struct game *game, struct run_page *page)
{
    struct sheet *sheet = begin(game, INK_TEXT, page);
    const struct run *run = page->run;
    const struct offer *offer = run_latest_offer(run);
    const struct entry *objective = entry_of(run, offer);
    const struct position *view = campaign_view(game_campaign(game), SIDE_BLUE);
    text_format(page->title, sizeof page->title, "%s: %s", offer->name, objective->title);
    text_format(page->remark, sizeof page->remark, "world %d of %d, %s, %s", run->visit_count,
                RUN_WORLDS, shape_names[offer->shape], danger_name(offer->danger));

    sheet_add(sheet, (struct sheet_row){.label = "Orders",
                                        .lead = objective_words_goal(view, SIDE_BLUE).text,
                                        .ink = INK_GOOD});
    if (objective_outlaster(view) == SIDE_NONE) {
        sheet_add(sheet, (struct sheet_row){
                             .text = "After that turn, more points win, then the smaller gap.",
                             .need = SHEET_USEFUL});
    }
    run_sheets_motto(objective, sheet);
    sheet_add_gap(sheet);
    run_sheets_rival(run, &offer->rival, "Rival", sheet);
    if (run->route->rank > 0) {
        sheet_add_gap(sheet);
        run_sheets_hardships(run, sheet);
    }
    sheet_add_gap(sheet);

    add_brought(run, sheet);
    const bool final = !run_can_retreat(run);
    sheet_add(sheet, (struct sheet_row){.label = "If lost",
                                        .text = final ? "The expedition ends here."
                                                      : "You retreat, with no reward.",
                                        .ink = final ? INK_BAD : INK_TEXT});
}

void story_pages_retreat(const struct game *game, struct run_page *page)
{
    struct sheet *sheet = begin(game, INK_ORANGE, page);
    const struct run *run = page->run;
    const struct campaign *campaign = game_campaign(game);
    text_format(page->title, sizeof page->title, "R E T R E A T");
    text_format(page->remark, sizeof page->remark, "from %s, on turn %d",
                run_latest_offer(run)->name, run->visits[run->visit_count - 1].turns);

    sheet_format(sheet, (struct sheet_row){.label = "Why"}, "%s %s",
                 wording_outcome(campaign_view(campaign, SIDE_NONE), SIDE_BLUE).text,
                 reasons_find(campaign).summary.text);
    sheet_add_gap(sheet);
    sheet_add(sheet, (struct sheet_row){.label = "Lost",
                                        .text = "The world's reward, and every veteran."});
    sheet_format(sheet, (struct sheet_row){.label = "Kept", .ink = INK_BLUE},
                 "Your commander%s%s. The run can still be won.",
                 run->relics.count > 0 ? ", your relics" : "",
                 run_score(run) > 0 ? " and your score" : "");
    sheet_add_gap(sheet);
    sheet_add(sheet,
              (struct sheet_row){.label = "Ahead",
                                 .text = run->retreats == 0
                                             ? "No retreat is left: the next loss is the last."
                                             : "You can still retreat again.",
                                 .ink = INK_WARNING});
}

/* Returns what it added to the score. */
static int add_visit(const struct run *run, int index, struct sheet *sheet)
{
    const struct offer *offer = run_visited(run, index);
    const struct visit *visit = &run->visits[index];
    const bool won = visit->outcome.winner == SIDE_BLUE;
    const int score = won ? run_offer_score(run, offer) : 0;
    char label[CELL_SIZE];
    text_format(label, sizeof label, "%5d", score);
    sheet_format(
        sheet,
        (struct sheet_row){.label = label, .lead = offer->name, .ink = won ? INK_BLUE : INK_ORANGE},
        "%s, %s on turn %d", entry_of(run, offer)->title, won ? "won" : "lost", visit->turns);
    return score;
}

static void add_standing(const struct game_header *header, const struct run *run,
                         struct sheet *sheet)
{
    const int next = run->route->rank + 1;
    if (run->catalogue->modded || header->hinted[SIDE_BLUE]) {
        sheet_format(sheet, (struct sheet_row){.ink = INK_WARNING}, "Unranked: it had %s.",
                     run->catalogue->modded ? "your own commanders or relics" : "hints");
    }
    if (run->outcome.winner != SIDE_BLUE || run->catalogue->modded || header->reveal ||
        !seat_is_human(&header->seats[SIDE_BLUE])) {
        return;
    }
    if (next == catalogue_count(run->catalogue, ENTRY_RANK)) {
        sheet_add(sheet, (struct sheet_row){.lead = "There is no higher rank.", .ink = INK_GOOD});
        return;
    }
    const struct entry *rank = catalogue_entry(run->catalogue, ENTRY_RANK, next);
    char lead[CELL_SIZE];
    text_format(lead, sizeof lead, "Rank %d, %s, is open", next, rank->title);
    sheet_add(sheet,
              (struct sheet_row){
                  .lead = lead, .text = rank->effect, .ink = INK_GOOD, .need = SHEET_USEFUL});
}

void story_pages_end(const struct game_header *header, const struct game *game,
                     struct run_page *page)
{
    const struct run *run = game_run(game);
    const bool won = run->outcome.winner == SIDE_BLUE;
    struct sheet *sheet = begin(game, won ? INK_BLUE : INK_ORANGE, page);
    text_copy(page->title, sizeof page->title,
              won ? "T H E   L I N E   I S   T H R O U G H" : "T H E   R U N   I S   O V E R");
    text_format(page->remark, sizeof page->remark, "%d of %d worlds won, in %d turns",
                run_worlds_won(run), RUN_WORLDS, run_turns(run));

    int bonus = run_score(run);
    for (int i = 0; i < run->visit_count; i++) {
        bonus -= add_visit(run, i, sheet);
    }
    char label[CELL_SIZE];
    if (bonus > 0) {
        sheet_add(sheet, (struct sheet_row){.label = text_format(label, sizeof label, "%5d", bonus),
                                            .text = run_worlds_won(run) == RUN_WORLDS
                                                        ? "For winning, unbeaten, and for speed"
                                                        : "For winning"});
    }
    text_format(label, sizeof label, "Score %d", run_score(run));
    sheet_add(sheet, (struct sheet_row){.lead = label, .ink = INK_KEY});
    sheet_add_gap(sheet);
    add_standing(header, run, sheet);
    if (run->relics.count > 0) {
        struct text relics = {0};
        run_words_relics(run, &run->relics, "and", &relics);
        sheet_format(sheet, (struct sheet_row){.need = SHEET_EXTRA}, "The expedition carried %s.",
                     text_string(&relics));
        text_free(&relics);
    }
}
