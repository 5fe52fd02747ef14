#include "tui/expedition/run_setup.h"

#include "base/words.h"
#include "tui/expedition/run_prompt.h"
#include "tui/expedition/run_sheets.h"
#include "tui/menus/front.h"

enum { SEED_SIZE = 21 };

/* The options that come before the ranks, outside a lobby. */
enum { OPTION_DAILY, OPTION_SEED, HOME_OPTIONS };

static void add_rank(const struct catalogue *catalogue, int rank, int highest_open,
                     struct run_page *page)
{
    const struct entry *entry = catalogue_entry(catalogue, ENTRY_RANK, rank);
    char label[CELL_SIZE];
    text_format(label, sizeof label, "Rank %d", rank);
    struct page_option *option =
        run_page_add(page, rank < highest_open ? INK_BLUE : INK_GOOD, label);
    option->disabled = rank > highest_open;
    run_page_add_cell(option, INK_TEXT, "%s", option->disabled ? "closed" : entry->title);

    struct sheet *sheet = &option->sheet;
    sheet_add(sheet, (struct sheet_row){.lead = entry->title, .ink = INK_BLUE});
    run_sheets_motto(entry, sheet);
    sheet_add_gap(sheet);
    if (option->disabled) {
        sheet_format(sheet, (struct sheet_row){.ink = INK_BAD}, "Win at rank %d to open it.",
                     rank - 1);
    } else if (catalogue->modded) {
        sheet_add(sheet, (struct sheet_row){.text = "With your own entries, a run is unranked.",
                                            .ink = INK_BAD});
    }
    if (rank == 0) {
        sheet_add(sheet,
                  (struct sheet_row){
                      .text = "Lead one commander across five uncharted worlds. Each victory "
                              "earns a relic, and you may retreat from one defeat."});
        sheet_add_gap(sheet);
        sheet_add(sheet,
                  (struct sheet_row){.text = "It takes an hour or more. You can leave at any "
                                             "moment and go on later.",
                                     .need = SHEET_USEFUL});
    }
    for (int i = rank; i > 0; i--) {
        sheet_add(sheet,
                  (struct sheet_row){.text = catalogue_entry(catalogue, ENTRY_RANK, i)->effect,
                                     .ink = i == rank ? INK_WARNING : INK_TEXT,
                                     .need = i == rank ? SHEET_VITAL : SHEET_USEFUL});
    }
}

static void add_home_options(const struct terminal *terminal, const char *seed,
                             struct run_page *page)
{
    struct page_option *option = run_page_add(page, INK_TEXT, "Today's run");
    option->key = front_hotkey(terminal, 'd');
    sheet_add(&option->sheet, (struct sheet_row){.lead = "The daily expedition", .ink = INK_BLUE});
    sheet_add_gap(&option->sheet);
    sheet_add(&option->sheet,
              (struct sheet_row){.text = "The same worlds, rivals and relics for everyone, at rank "
                                         "0. It changes at midnight UTC."});

    option = run_page_add(page, INK_TEXT, "Seed");
    option->key = front_hotkey(terminal, 's');
    run_page_add_cell(option, INK_TEXT, "%s", seed[0] != '\0' ? seed : "any");
    sheet_add(&option->sheet,
              (struct sheet_row){.text = "Choose this to type a seed, and then choose a rank. The "
                                         "same seed offers the same worlds."});
}

static void ask_for_seed(struct run_prompt *prompt, char seed[SEED_SIZE], uint64_t *number)
{
    const struct backdrop backdrop = run_prompt_backdrop(prompt);
    char typed[SEED_SIZE];
    text_copy(typed, sizeof typed, seed);
    while (widget_prompt(prompt->terminal, backdrop, "Which seed? Leave it empty for any.", typed,
                         sizeof typed)) {
        struct error error;
        uint64_t wanted = game_random_seed();
        if (typed[0] == '\0' || word_to_u64(typed, "the seed", &wanted, &error)) {
            text_copy(seed, SEED_SIZE, typed);
            *number = wanted;
            return;
        }
        widget_error(prompt->terminal, backdrop, &error);
    }
}

bool run_setup_ask(struct terminal *terminal, const struct catalogue *catalogue, int highest_open,
                   struct game_setup *setup)
{
    const int first_rank = terminal_settings(terminal)->hosted ? 0 : HOME_OPTIONS;
    const int ranks = catalogue_count(catalogue, ENTRY_RANK);
    char seed[SEED_SIZE] = "";
    *setup = (struct game_setup){
        .kind = GAME_EXPEDITION, .seed = game_random_seed(), .catalogue = catalogue};
    for (;;) {
        struct run_page page = {.title = "Five worlds, one retreat, and a relic for each victory",
                                .layout = LAYOUT_BESIDE,
                                .selected = first_rank + min_int(highest_open, ranks - 1)};
        if (first_rank > 0) {
            add_home_options(terminal, seed, &page);
        }
        for (int rank = 0; rank < ranks; rank++) {
            add_rank(catalogue, rank, highest_open, &page);
        }
        struct run_prompt prompt = {terminal, &page, catalogue, INPUT_NO_DESCRIPTOR};
        const int answer = run_prompt_ask(&prompt);
        const bool seeding = first_rank > 0 && answer == OPTION_SEED;
        if (seeding) {
            ask_for_seed(&prompt, seed, &setup->seed);
        }
        run_page_free(&page);
        if (!seeding) {
            setup->rank = max_int(0, answer - first_rank);
            setup->daily = first_rank > 0 && answer == OPTION_DAILY;
            setup->seed = setup->daily ? game_daily_seed() : setup->seed;
            return answer >= 0;
        }
    }
}
