#include "tui/expedition/choice_pages.h"

#include "campaign/veterans.h"
#include "store/game_expedition.h"
#include "tui/campaign/veteran_words.h"
#include "tui/expedition/run_sheets.h"

/* On the veterans' page, the option to go on comes before them. */
enum { OPTION_TRAVEL, FIRST_VETERAN };

static void fill_commanders(const struct run *run, struct run_page *page)
{
    text_format(page->title, sizeof page->title, "Who leads the expedition?");
    text_format(page->remark, sizeof page->remark, "for all five worlds");
    page->layout = LAYOUT_BESIDE;
    struct text units = {0};
    for (int i = 0; i < catalogue_count(run->catalogue, ENTRY_COMMANDER); i++) {
        const struct entry *entry = catalogue_entry(run->catalogue, ENTRY_COMMANDER, i);
        struct sheet *sheet = &run_page_add(page, INK_TEXT, entry->title)->sheet;
        sheet_add(sheet, (struct sheet_row){.lead = entry->title, .ink = INK_BLUE});
        run_sheets_motto(entry, sheet);
        sheet_add_gap(sheet);
        sheet_add(sheet, (struct sheet_row){.text = entry->effect});
        if (run_sheets_first_units(entry, &units) != NULL) {
            sheet_add_gap(sheet);
            sheet_format(sheet, (struct sheet_row){.ink = INK_GOOD}, "Brings to each world: %s.",
                         text_string(&units));
        }
    }
    text_free(&units);
}

static void fill_worlds(const struct run *run, struct run_page *page)
{
    static const enum ink danger_inks[MAX_DANGER] = {INK_GOOD, INK_WARNING, INK_BAD};
    const bool last = run->visit_count == RUN_WORLDS - 1;
    text_format(page->title, sizeof page->title, "World %d of %d: %s", run->visit_count + 1,
                RUN_WORLDS, last ? "where will you meet the last rival?" : "where to?");
    text_copy(page->remark, sizeof page->remark,
              last || run->retreats == 0 ? "a loss ends the run" : "the harder pays more");
    page->layout = LAYOUT_UNDER;
    const struct stage *stage = run_next_stage(run);
    for (int i = 0; i < stage->count; i++) {
        const struct offer *offer = &stage->offers[i];
        const int rival = run_rival_commander(run, &offer->rival);
        struct page_option *option = run_page_add(page, INK_TEXT, offer->name);
        struct text reward = {0};
        run_sheets_brief_reward(offer, &reward);
        run_page_add_cell(option, danger_inks[offer->danger - 1], "%s", danger_name(offer->danger));
        run_page_add_cell(
            option, INK_TEXT, "%s",
            catalogue_entry(run->catalogue, ENTRY_OBJECTIVE, offer->objective)->title);
        run_page_add_cell(option, INK_ORANGE, "%s",
                          catalogue_entry(run->catalogue, ENTRY_COMMANDER, rival)->title);
        run_page_add_cell(option, INK_GOOD, "%s", text_string(&reward));
        option->offer = offer;
        run_sheets_offer(run, offer, &option->sheet);
        text_free(&reward);
    }
}

static void fill_relics(const struct run *run, struct run_page *page)
{
    const struct offer *offer = run_latest_offer(run);
    const struct visit *visit = &run->visits[run->visit_count - 1];
    const char *which = visit->taken.count > 0 ? "another relic" : "a relic";
    text_format(page->title, sizeof page->title, "%s is yours. Take %s%s", offer->name, which,
                run->picks > 1 ? ", and then another." : ".");
    text_format(page->remark, sizeof page->remark, "won on turn %d", visit->turns);
    page->layout = LAYOUT_EACH;
    for (int i = 0; i < run->prizes.count; i++) {
        const struct entry *relic =
            catalogue_entry(run->catalogue, ENTRY_RELIC, run->prizes.items[i]);
        struct page_option *option = run_page_add(page, INK_WELL, relic->title);
        if (relic->motto[0] != '\0' && draw_width(relic->motto) + DRAW_GAP < CELL_SIZE) {
            run_page_add_cell(option, INK_FAINT, "%s", relic->motto);
        }
        sheet_add(&option->sheet, (struct sheet_row){.text = relic->effect});
    }
    run_page_add(page, INK_FAINT, "Take none");
    run_sheets_player(run, SHEET_USEFUL, &page->story);
    sheet_add_gap(&page->story);
    run_sheets_rival(run, run_last_rival(run), "Last rival", &page->story);
}

static int place_in(const struct choice *party, int survivor)
{
    for (int i = 0; i < party->count; i++) {
        if (party->items[i] == survivor) {
            return i;
        }
    }
    return -1;
}

static void add_veteran(const struct rules *rules, const struct unit *unit, bool ticked,
                        struct run_page *page)
{
    const struct veteran *veteran = &unit->veteran;
    const struct unit_kind *kind = &rules->kinds[unit->kind];
    char label[CELL_SIZE];
    text_format(label, sizeof label, "[%c] %s", ticked ? 'x' : ' ', veteran->name);
    struct page_option *option = run_page_add(page, ticked ? INK_BLUE : INK_TEXT, label);
    run_page_add_cell(option, INK_TEXT, "%s%s", veteran->rank == RANK_ELITE ? "elite " : "",
                      kind->name);

    struct sheet *sheet = &option->sheet;
    sheet_format(sheet, (struct sheet_row){.lead = veteran->name, .ink = INK_BLUE}, "%s %s",
                 veteran_rank_name(veteran->rank), kind->name);
    sheet_format(sheet, (struct sheet_row){0}, "%s.", veteran_words_deeds(veteran).text);
    sheet_add_gap(sheet);
    sheet_format(sheet, (struct sheet_row){0}, "%d hp, attack %d, %s %d.",
                 veteran_full_hp(rules, unit->kind, veteran->rank),
                 kind->attack + veteran_attack_bonus(rules, veteran->rank),
                 kind->flies ? "range" : "move", kind->flies ? kind->range : kind->move);
    sheet_format(sheet, (struct sheet_row){0}, "A new one takes %d turn%s to build.", kind->build,
                 wording_plural(kind->build));
}

static void fill_veterans(const struct game *game, const struct choice *party,
                          struct run_page *page)
{
    const struct run *run = game_run(game);
    const struct position *view = campaign_view(game_campaign(game), SIDE_BLUE);
    text_format(page->title, sizeof page->title, "Who travels on?");
    text_format(page->remark, sizeof page->remark, "there is room for %d", run->route->travellers);
    page->layout = LAYOUT_BESIDE;

    struct veterans going = {0};
    for (int i = 0; i < party->count; i++) {
        going.units[going.count++] = run->survivors.units[party->items[i]];
    }
    struct text names = {0};
    run_sheets_names(&going, &names);
    struct sheet *sheet = &run_page_add(page, INK_GOOD, "Set sail")->sheet;
    sheet_format(sheet, (struct sheet_row){.ink = INK_BLUE}, "You sail with %s.",
                 text_string(&names));
    sheet_add_gap(sheet);
    sheet_add(sheet,
              (struct sheet_row){
                  .text = "They land healed, with their ranks. Choose a name to change its tick."});
    if (party->count < run->survivors.count) {
        sheet_format(sheet, (struct sheet_row){0}, "The rest stay on %s.",
                     run_latest_offer(run)->name);
    }
    text_free(&names);
    for (int i = 0; i < run->survivors.count; i++) {
        add_veteran(position_rules(view, SIDE_BLUE), &run->survivors.units[i],
                    place_in(party, i) >= 0, page);
    }
}

struct choice choice_pages_best_party(const struct run *run)
{
    struct choice party = {.kind = CHOICE_VETERANS};
    while (party.count < min_int(run->route->travellers, run->survivors.count)) {
        party.items[party.count] = party.count;
        party.count++;
    }
    return party;
}

void choice_pages_fill(const struct game *game, const struct choice *party, struct run_page *page)
{
    const struct run *run = game_run(game);
    page->run = run;
    switch (run->phase) {
    case RUN_CHOOSING_COMMANDER:
        fill_commanders(run, page);
        break;
    case RUN_CHOOSING_RELIC:
        fill_relics(run, page);
        break;
    case RUN_CHOOSING_VETERANS:
        fill_veterans(game, party, page);
        break;
    default:
        fill_worlds(run, page);
        break;
    }
}

/* When the party is full, the one who was ticked last makes way. */
static void change_tick(const struct run *run, struct choice *party, int survivor)
{
    const int place = place_in(party, survivor);
    if (place >= 0) {
        party->items[place] = party->items[--party->count];
        return;
    }
    party->count = min_int(party->count + 1, run->route->travellers);
    party->items[party->count - 1] = survivor;
}

bool choice_pages_take(const struct run *run, int option, struct choice *party,
                       struct choice *choice)
{
    switch (run->phase) {
    case RUN_CHOOSING_COMMANDER:
        *choice = (struct choice){CHOICE_COMMANDER, {option}, 1};
        return true;
    case RUN_CHOOSING_RELIC:
        *choice = (struct choice){.kind = CHOICE_RELIC};
        if (option < run->prizes.count) {
            choice->items[choice->count++] = run->prizes.items[option];
        }
        return true;
    case RUN_CHOOSING_VETERANS:
        if (option != OPTION_TRAVEL) {
            change_tick(run, party, option - FIRST_VETERAN);
        }
        *choice = *party;
        return option == OPTION_TRAVEL;
    default:
        *choice = (struct choice){CHOICE_WORLD, {option}, 1};
        return true;
    }
}

int choice_pages_option_of(const struct run *run, const struct choice *choice)
{
    if (choice->kind == CHOICE_COMMANDER || choice->kind == CHOICE_WORLD) {
        return choice->items[0];
    }
    int option = 0;
    while (choice->kind == CHOICE_RELIC && option < run->prizes.count &&
           (choice->count == 0 || run->prizes.items[option] != choice->items[0])) {
        option++;
    }
    return option;
}
