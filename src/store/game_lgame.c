/* The L game's table. */
#include "lgame/lgame.h"
#include "store/game_board.h"

const struct lgame *game_lgame(const struct game *game)
{
    return game_state(game);
}

static int default_size(void)
{
    return LAYOUT_SIZE;
}

static void *create(const struct game_setup *setup, struct error *error)
{
    (void)setup;
    (void)error;
    return lgame_create();
}

static void *copy(const void *state)
{
    return lgame_copy(state);
}

static void destroy(void *state)
{
    lgame_destroy(state);
}

static bool play(void *state, const char *order, struct played *played, struct error *error)
{
    if (game_board_resigns(order, played)) {
        lgame_concede(state, lgame_mover(state), ENDING_RESIGN);
        return true;
    }
    if (!lgame_play(state, order, error)) {
        return false;
    }
    text_copy(played->order, ORDER_TEXT_SIZE, lgame_last_order(state).text);
    return true;
}

static void concede(void *state, enum side loser, enum ending ending)
{
    lgame_concede(state, loser, ending);
}

static struct game_progress progress(const void *state)
{
    return game_board_progress(lgame_move_count(state), lgame_mover(state), lgame_outcome(state));
}

static uint64_t hash(const void *state)
{
    return lgame_hash(state);
}

static int merit(const void *state, enum side side)
{
    return game_board_merit(lgame_outcome(state), side);
}

static void write_legal(const void *state, struct text *text)
{
    lgame_write_legal(state, text);
}

static void write_view(const void *state, enum side viewer, struct text *text)
{
    (void)viewer;
    lgame_write_view(state, text);
}

const struct game_type game_lgame_type = {
    .name = "lgame",
    .noun = "L game",
    .title = "L game",
    .summary = "Leave the other L with nowhere to go. A few minutes.",
    .score_name = "L game",
    .options = {[GAME_OPTION_SEED] = true},
    .default_size = default_size,
    .describe_world = game_board_describe,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .play = play,
    .concede = concede,
    .progress = progress,
    .hash = hash,
    .merit = merit,
    .write_legal = write_legal,
    .write_view = write_view,
};
