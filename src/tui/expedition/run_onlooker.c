#include "tui/expedition/run_onlooker.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "store/game_expedition.h"
#include "tui/campaign/spectator.h"
#include "tui/expedition/choice_pages.h"
#include "tui/expedition/run_reference.h"
#include "tui/expedition/story_pages.h"

enum { NO_PART = -1 };

struct onlooker {
    struct spectator *spectator;
    int world;       /* that the spectator's cursor belongs to, from 1 */
    int map_in_part; /* between worlds: the part in which the last map was asked for */
};

void *run_onlooker_create(void)
{
    struct onlooker *onlooker = alloc_zeroed(1, sizeof *onlooker);
    onlooker->spectator = spectator_create();
    onlooker->map_in_part = NO_PART;
    return onlooker;
}

void run_onlooker_destroy(void *opaque)
{
    struct onlooker *onlooker = opaque;
    spectator_destroy(onlooker->spectator);
    free(onlooker);
}

bool run_onlooker_has_text(const struct game *game)
{
    return game_run(game)->phase != RUN_IN_WORLD;
}

void run_onlooker_explain(struct terminal *terminal, const struct game *game)
{
    run_reference_show_holdings(terminal, game_run(game), NULL);
}

/* The choice that the next step makes is the one selected. */
static void fill_choice(const struct timeline *timeline, struct run_page *page)
{
    const struct game *game = timeline_game(timeline);
    const struct run *run = game_run(game);
    const int cursor = timeline_cursor(timeline);
    const char *order =
        cursor < timeline_length(timeline) ? timeline_step(timeline, cursor)->order : NULL;
    const struct choice nobody = {.kind = CHOICE_VETERANS};
    struct choice choice;
    const bool made =
        order != NULL && choice_parse(run, order, &choice, NULL) && choice.kind != CHOICE_RESIGN;
    choice_pages_fill(game, made ? &choice : &nobody, page);
    page->selected = made ? choice_pages_option_of(run, &choice) : 0;
    text_copy(page->remark, sizeof page->remark,
              made ? "the one marked was chosen" : "not chosen yet");
}

static void draw_page(struct terminal *terminal, struct area area, const struct shown_game *shown)
{
    const struct game *game = timeline_game(shown->timeline);
    struct run_page page = {0};
    if (game_is_over(game)) {
        story_pages_end(shown->header, game, &page);
    } else {
        fill_choice(shown->timeline, &page);
    }
    if (game_campaign(game) != NULL) {
        text_format(page.caption, sizeof page.caption, "arrows: the last map");
    }
    run_page_draw(terminal, area, &page);
    run_page_free(&page);
}

void run_onlooker_draw(struct terminal *terminal, struct area area, void *opaque,
                       const struct shown_game *shown)
{
    struct onlooker *onlooker = opaque;
    const struct game *game = timeline_game(shown->timeline);
    const struct run *run = game_run(game);
    if (onlooker->world != run->visit_count) {
        spectator_destroy(onlooker->spectator);
        onlooker->spectator = spectator_create();
        onlooker->world = run->visit_count;
    }
    if (onlooker->map_in_part != run->part || run->phase == RUN_IN_WORLD) {
        onlooker->map_in_part = NO_PART;
    }
    if (run->phase == RUN_IN_WORLD || onlooker->map_in_part != NO_PART) {
        spectator_draw(terminal, area, onlooker->spectator, shown->header, shown->timeline,
                       shown->eyes);
    } else {
        draw_page(terminal, area, shown);
    }
}

void run_onlooker_look(void *opaque, const struct game *game, struct input input)
{
    struct onlooker *onlooker = opaque;
    const struct run *run = game_run(game);
    if (run->phase == RUN_IN_WORLD || onlooker->map_in_part != NO_PART) {
        spectator_input(onlooker->spectator, input);
    } else if (input.action != ACTION_NONE && game_campaign(game) != NULL) {
        onlooker->map_in_part = run->part;
    }
}
