#include "ai/skirmish.h"

#include "ai/skirmish_melee.h"
#include "base/alloc.h"
#include "base/hash.h"
#include "search/search.h"

enum {
    TABLE_BITS = 12,
    MAX_PLIES = MAX_SKIRMISH_ORDERS + MAX_FIGHTERS,
    TARGET_CHOICES = MAX_FIGHTERS + 1,
};

struct skirmish {
    struct searcher *searcher;
    struct field field;
    struct melee line[MAX_PLIES + 1]; /* the positions from the root to the one in hand */
    int ply;
};

struct skirmish *skirmish_create(void)
{
    struct skirmish *skirmish = alloc_zeroed(1, sizeof *skirmish);
    skirmish->searcher = searcher_create(TABLE_BITS);
    return skirmish;
}

void skirmish_destroy(struct skirmish *skirmish)
{
    if (skirmish != NULL) {
        searcher_destroy(skirmish->searcher);
        free(skirmish);
    }
}

static int move_of(struct action action)
{
    return (action.fighter * MAX_STATIONS + action.station) * TARGET_CHOICES + action.target + 1;
}

static struct action action_of(int move)
{
    const int placing = move / TARGET_CHOICES;
    return (struct action){placing / MAX_STATIONS, placing % MAX_STATIONS,
                           move % TARGET_CHOICES - 1};
}

static const struct melee *current(const struct skirmish *skirmish)
{
    return &skirmish->line[skirmish->ply];
}

static enum side mover(const void *state)
{
    const struct skirmish *skirmish = state;
    const enum side ours = skirmish->field.side;
    return current(skirmish)->round == ROUND_REPLY ? side_enemy(ours) : ours;
}

static bool is_over(const void *state)
{
    return current(state)->round == ROUND_COUNTER;
}

static int list_moves(void *state, int moves[])
{
    const struct skirmish *skirmish = state;
    struct action actions[MAX_ACTIONS];
    const int count = melee_actions(&skirmish->field, current(skirmish), actions);
    for (int i = 0; i < count; i++) {
        moves[i] = move_of(actions[i]);
    }
    return count;
}

static void play(void *state, int move)
{
    struct skirmish *skirmish = state;
    skirmish->line[skirmish->ply + 1] = *current(skirmish);
    skirmish->ply++;
    melee_play(&skirmish->field, &skirmish->line[skirmish->ply], action_of(move));
}

static void undo(void *state, int move)
{
    (void)move;
    struct skirmish *skirmish = state;
    skirmish->ply--;
}

static int evaluate(void *state)
{
    const struct skirmish *skirmish = state;
    const int value = melee_value(&skirmish->field, *current(skirmish));
    return mover(state) == skirmish->field.side ? value : -value;
}

static uint64_t key(const void *state)
{
    const struct skirmish *skirmish = state;
    const struct melee *melee = current(skirmish);
    uint64_t hash = hash_add(hash_add(HASH_START, melee->round), (uint32_t)melee->score);
    hash = hash_add(hash_add(hash, melee->acting), melee->moved);
    for (int i = 0; i < skirmish->field.count; i++) {
        const struct body *body = &melee->bodies[i];
        hash = hash_add(hash_add(hash, (uint8_t)body->station), body->gone ? 0 : body->hp + 1);
    }
    return hash;
}

static const struct search_game skirmish_game = {
    .max_moves = MAX_ACTIONS,
    .mover = mover,
    .is_over = is_over,
    .list_moves = list_moves,
    .play = play,
    .undo = undo,
    .evaluate = evaluate,
    .key = key,
};

static void add_orders(struct skirmish_plan *plan, const struct skirmish *skirmish,
                       const struct grid *grid, struct action action)
{
    const struct melee *melee = current(skirmish);
    const struct station *stations = skirmish->field.fighters[action.fighter].stations;
    const int from = stations[melee->bodies[action.fighter].station].square;
    const int post = stations[action.station].square;
    if (post != from) {
        plan->orders[plan->order_count++] = order_of(ORDER_MOVE, from, post);
    }
    if (action.target != NOBODY) {
        const struct point at = melee->bodies[action.target].at;
        plan->orders[plan->order_count++] =
            order_of(ORDER_ATTACK, post, grid_index(grid, at.x, at.y));
    }
}

/* Searches afresh for each action, so that later ones are looked into as deeply as the first. */
struct skirmish_plan skirmish_plan(struct skirmish *skirmish, const struct position *view,
                                   const struct skirmish_request *request)
{
    struct skirmish_plan plan = {0};
    field_survey(&skirmish->field, view, request);
    skirmish->ply = 0;
    struct melee *root = &skirmish->line[0];
    *root = melee_start(&skirmish->field);
    while (root->round == ROUND_OURS) {
        const long share = (request->nodes - plan.nodes) / __builtin_popcount(root->acting);
        const struct search_limits limits = {MAX_PLIES, share > 0 ? share : 1};
        const struct search_result result =
            searcher_run(skirmish->searcher, &skirmish_game, skirmish, limits);
        plan.nodes += result.nodes;
        add_orders(&plan, skirmish, &view->grid, action_of(result.move));
        melee_play(&skirmish->field, root, action_of(result.move));
    }
    return plan;
}
