#include "ai/goals/cuts.h"

#include "campaign/objective.h"

#include "campaign/lines.h"

/* The enemy's next node that way, if a line could join it to this one; else NO_SQUARE. This goes
 * by where its nodes stand, so that a ship stays on a line that it has broken. */
static int partner_of(const struct situation *now, int node, int step)
{
    for (int length = 1; length <= lines_span(now->view, now->enemy) + 1; length++) {
        const int square = node + length * step;
        const struct square *place = &now->view->squares[square];
        if (square_is_node(place, now->enemy)) {
            return square;
        }
        if (place->structure != STRUCTURE_NONE ||
            !lines_terrain_admits(now->view, now->enemy, square)) {
            break;
        }
    }
    return NO_SQUARE;
}

static void list_points_at(const struct situation *now, int node, struct square_list *points)
{
    if (now->view->squares[node].structure == STRUCTURE_TOWER) {
        square_list_insert_sorted(points, node);
    }
    for (int way = DIRECTION_EAST; way <= DIRECTION_SOUTH; way++) {
        const int step = now->geography->steps[way];
        const int partner = partner_of(now, node, step);
        for (int square = node + step; square < partner; square += step) {
            if (geography_is_sea(now->geography, square) &&
                lines_exposed(now->view, now->enemy, square)) {
                square_list_insert_sorted(points, square);
            }
        }
    }
}

void cuts_list_weak_points(const struct situation *now, const struct square_list *line,
                           struct square_list *points)
{
    const struct position *view = now->view;
    const int length = grid_length(&view->grid);
    for (int square = 0; square < length; square++) {
        if (square_is_node(&view->squares[square], now->enemy)) {
            list_points_at(now, square, points);
        }
    }
    for (int i = 1; i + 1 < line->count; i++) {
        const int square = line->items[i];
        const bool at_strait = geography_is_sea(now->geography, line->items[i - 1]) ||
                               geography_is_sea(now->geography, square) ||
                               geography_is_sea(now->geography, line->items[i + 1]);
        const bool has_line = square_line_side(&view->squares[square]) == now->enemy;
        if (at_strait && (has_line || !position_sees(view, square)) &&
            !situation_faces_garrison(now, square) &&
            lines_exposed(now->view, now->enemy, square)) {
            square_list_insert_sorted(points, square);
        }
    }
}

int cuts_urgency(const struct situation *now)
{
    const struct side_state *enemy = &now->view->sides[now->enemy];
    const struct ai_style *style = now->style;
    if (enemy->gap > style->cut_alarm || !objective_scores(now->view, now->enemy)) {
        return 0;
    }
    const int to_win = position_rules(now->view, now->enemy)->points_to_win;
    const int points = min_int(enemy->points + 1, to_win);
    const int scoring =
        style->cut_scoring + style->cut_desperation * points / to_win * points / to_win;
    return style->cut_value + scoring / (1 + enemy->gap * enemy->gap / 2);
}

int cuts_turns_left(const struct situation *now)
{
    const struct side_state *enemy = &now->view->sides[now->enemy];
    const int to_win = position_rules(now->view, now->enemy)->points_to_win;
    return max_int(1, to_win - enemy->points - enemy->grace);
}

static void propose_cut(const struct proposal *proposal, int square, int share, bool vital)
{
    const struct situation *now = proposal->now;
    const struct side_state *enemy = &now->view->sides[now->enemy];
    const int value = now->style->raid_value + cuts_urgency(now) * share / PERCENT;
    struct goal goal = proposal_draft(proposal, TASK_CUT, square, value);
    if (enemy->gap == 0) {
        const int to_go = cuts_turns_left(now);
        /* A turn's grace, since another cut may have held it up by then. */
        goal.deadline = to_go + 1;
        if (vital) {
            goal.rank = RANK_EMERGENCY;
            goal.patience = max_int(1, to_go * now->style->cut_patience / PERCENT);
        }
    }
    proposal_add(proposal, goal);
}

void cuts_propose(const struct proposal *proposal)
{
    const struct situation *now = proposal->now;
    const struct side_state *enemy = &now->view->sides[now->enemy];
    const struct square_list *line = &proposal->memory->enemy_line;
    const bool lets_score =
        enemy->points < now->style->cut_delay && objective_cuts_needed(now->view, now->side) == 0;
    if (now->style->cut_value == 0 || lets_score) {
        return;
    }
    struct square_list points = {0};
    cuts_list_weak_points(now, line, &points);
    for (int i = 0; i < points.count; i++) {
        const bool vital = square_list_contains(line, points.items[i]);
        propose_cut(proposal, points.items[i], vital ? PERCENT : now->style->cut_beside, vital);
    }
    /* Where the line runs over open land, troops can cut it by walking across. */
    for (int i = 0; i < line->count && enemy->points > 0; i++) {
        const int square = line->items[i];
        if (geography_is_land(now->geography, square) && !situation_faces_garrison(now, square) &&
            square_holder(&now->view->squares[square]) == now->enemy &&
            !square_list_contains(&points, square)) {
            propose_cut(proposal, square, now->style->cut_on_land, true);
        }
    }
    square_list_free(&points);
}

static bool is_being_cut(const struct memory *memory, int square)
{
    const struct task *task = memory_task_at(memory, TASK_CUT, square);
    return task != NULL && task->delegated;
}

/* The nearest square of the line that a unit on `post` could go on to cut, or else `post`. */
static int find_new_post(const struct situation *now, const struct memory *memory,
                         const struct square_list *line, int post)
{
    enum { FOLLOWED_DISTANCE = 5, DEFENDED_DISTANCE = 3 };
    int nearest = post;
    int least = INT_MAX;
    for (int i = 0; i < line->count; i++) {
        const int square = line->items[i];
        const int distance = situation_distance(now, post, square);
        const bool defended = now->view->squares[square].unit_side == now->enemy;
        const int cost = distance + (defended ? DEFENDED_DISTANCE : 0);
        if (distance <= FOLLOWED_DISTANCE && cost < least &&
            geography_joins(now->geography, post, square) &&
            !situation_faces_garrison(now, square) &&
            lines_exposed(now->view, now->enemy, square) && !is_being_cut(memory, square)) {
            nearest = square;
            least = cost;
        }
    }
    return nearest;
}

void cuts_aim(const struct situation *now, const struct memory *memory, struct task *task)
{
    const struct square_list *line = &now->view->sides[now->enemy].scoring_line;
    const bool scoring = objective_is_scoring(now->view, now->enemy);
    if (scoring && task->stage == STAGE_HOLDING && !square_list_contains(line, task->target)) {
        const int post = find_new_post(now, memory, line, task->target);
        task->promise = post == task->target ? task->promise : NO_TURN;
        task->target = post;
    }
    task->emergency = scoring && (line->count == 0 || square_list_contains(line, task->target));
}
