#include "ai/lines/search.h"
#include "ai/move/explore.h"
#include "ai/player.h"
#include "ai/tasks/board.h"
#include "campaign/names.h"

/* The situation, as far as it takes to judge a request. */
static const struct situation *look_around(struct ai *staff, const struct position *view)
{
    struct planner *planner = player_look(staff, view);
    situation_observe(&planner->now);
    situation_find_reach(&planner->now);
    return &planner->now;
}

static bool check_charted(const struct situation *now, int square, struct error *error)
{
    return !world_is_unknown(now->view->world, square) ||
           error_set(error, "%s is uncharted: explore it first",
                     square_name(&now->view->grid, square).text);
}

static bool check_reach(const struct situation *now, int square, struct error *error)
{
    const struct name name = square_name(&now->view->grid, square);
    if (geography_is_sea(now->geography, square)) {
        return now->in_reach[now->geography->region[square]] ||
               error_set(error, "no ship can get to %s", name.text);
    }
    return (geography_is_land(now->geography, square) &&
            now->in_reach[now->geography->region[square]]) ||
           error_set(error, "no troops can get to %s, on foot or by ship", name.text);
}

static bool check_capture(const struct situation *now, int square, struct error *error)
{
    const struct square *place = &now->view->squares[square];
    const struct name name = square_name(&now->view->grid, square);
    if (!structure_is_prize(place->structure)) {
        return error_set(error, "you know of no city, base or well on %s", name.text);
    }
    if (place->owner == now->side) {
        return error_set(error, "the %s on %s is yours already", structure_name(place->structure),
                         name.text);
    }
    return check_reach(now, square, error);
}

static bool check_pipeline(const struct situation *now, int square, struct error *error)
{
    const struct square *place = &now->view->squares[square];
    const struct name name = square_name(&now->view->grid, square);
    if (!geography_is_land(now->geography, square)) {
        return error_set(error, "a pipeline must end on land, and %s is %s", name.text,
                         geography_is_sea(now->geography, square) ? "sea" : "mountain");
    }
    if (square_is_node(place, now->side) && place->flow_side == now->side) {
        return error_set(error, "%s is connected already", name.text);
    }
    struct course course = {0};
    line_search_run(now);
    const bool found = line_search_to_node(now, square, &course);
    course_free(&course);
    return found || error_set(error, "no line of towers can reach %s", name.text);
}

static bool check_post(const struct situation *now, int square, struct error *error)
{
    if (situation_faces_garrison(now, square)) {
        return error_set(error, "%s is not yours: capture it first",
                         square_name(&now->view->grid, square).text);
    }
    return check_reach(now, square, error);
}

static bool check_extension(const struct situation *now, int square, struct error *error)
{
    const struct name name = square_name(&now->view->grid, square);
    if (square_holder(&now->view->squares[square]) == now->side) {
        return error_set(error, "you hold %s already", name.text);
    }
    if (geography_is_sea(now->geography, square)) {
        return error_set(error, "%s is sea, which only a pipeline can hold", name.text);
    }
    return check_post(now, square, error);
}

static bool check_own_unit(const struct situation *now, int square, struct error *error)
{
    return now->view->squares[square].unit_side == now->side ||
           error_set(error, "you have no unit on %s", square_name(&now->view->grid, square).text);
}

static bool check_escort(const struct situation *now, int square, struct error *error)
{
    if (!check_own_unit(now, square, error)) {
        return false;
    }
    const struct unit_kind *kind = situation_kind(now, unit_at(now->view, square));
    return kind->travels == TRAVEL_SEA ||
           error_set(error, "warships escort only ships, and that is your %s", kind->name);
}

/* A capture of a well is a task of its own kind. */
static enum task_kind kind_of(const struct position *view, struct request request)
{
    if (request.kind != TASK_CAPTURE && request.kind != TASK_WELL) {
        return request.kind;
    }
    return view->squares[request.square].structure == STRUCTURE_WELL ? TASK_WELL : TASK_CAPTURE;
}

/* NULL if there is none. */
static struct task *find_alike(const struct ai *staff, enum task_kind kind, int square)
{
    return kind == TASK_EXPLORE ? NULL : memory_task_at(&staff->planner.memory, kind, square);
}

bool staff_check(struct ai *staff, const struct position *view, struct request request,
                 struct error *error)
{
    static bool (*const checks[TASK_KIND_COUNT])(const struct situation *now, int square,
                                                 struct error *error) = {
        [TASK_CAPTURE] = check_capture,   [TASK_WELL] = check_capture,
        [TASK_PIPELINE] = check_pipeline, [TASK_EXTEND] = check_extension,
        [TASK_CUT] = check_post,          [TASK_DEFEND] = check_post,
        [TASK_ESCORT] = check_escort,     [TASK_EXPLORE] = check_own_unit,
    };
    const struct situation *now = look_around(staff, view);
    if (request.kind == TASK_EXPLORE && situation_unit(now, request.aircraft) != NULL) {
        return true;
    }
    if (!check_charted(now, request.square, error) ||
        !checks[request.kind](now, request.square, error)) {
        return false;
    }
    const struct task *alike = find_alike(staff, kind_of(view, request), request.square);
    return alike == NULL || !alike->delegated ||
           error_set(error, "there is already such a task for %s",
                     square_name(&view->grid, request.square).text);
}

bool staff_delegate(struct ai *staff, const struct position *view, struct request request,
                    struct error *error)
{
    struct memory *memory = &staff->planner.memory;
    if (!staff_check(staff, view, request, error)) {
        return false;
    }
    const enum task_kind kind = kind_of(view, request);
    const struct unit *aircraft = unit_find(view, staff->side, request.aircraft);
    const struct unit *unit = aircraft != NULL ? aircraft : unit_at(view, request.square);
    struct task *task = find_alike(staff, kind, request.square);
    if (task != NULL) {
        board_remove(memory, task);
    }
    if (kind == TASK_EXPLORE) {
        memory_open_unit(memory, unit->id)->reserved = false;
        task = explore_begin(memory, unit, view->turn);
    } else {
        task = board_add(memory, kind, request.square, view->turn);
        task->ward = kind == TASK_ESCORT ? unit->id : NO_UNIT;
    }
    task->delegated = true;
    task->wanted = clamp_int(request.wanted, 0, MAX_TASK_FORCE);
    task->may_hurry = request.may_hurry;
    board_index(memory);
    staff_plan(staff, view);
    return true;
}

void staff_plan(struct ai *staff, const struct position *view)
{
    staff->planner.memory.planned = false;
    planner_plan(player_look(staff, view));
}

void staff_amend(struct ai *staff, const struct position *view, int task_id, int wanted,
                 bool may_hurry)
{
    struct task *task = memory_task(&staff->planner.memory, task_id);
    if (task != NULL) {
        task->wanted = clamp_int(wanted, 0, MAX_TASK_FORCE);
        task->may_hurry = may_hurry;
        task->promise = NO_TURN;
        staff->planner.memory.planned = false;
        staff_plan(staff, view);
    }
}

void staff_cancel(struct ai *staff, int task_id)
{
    struct memory *memory = &staff->planner.memory;
    struct task *task = memory_task(memory, task_id);
    if (task == NULL) {
        return;
    }
    /* Or the staff would make its own task again at once. */
    if (!task->delegated) {
        board_pause(memory, task, memory->turn);
    }
    board_remove(memory, task);
    board_index(memory);
    memory->planned = false;
}

void staff_renew(struct ai *staff, const struct position *view, int task_id)
{
    struct task *task = memory_task(&staff->planner.memory, task_id);
    if (task != NULL) {
        board_renew(task, view->turn);
    }
}

void staff_set_charge(struct ai *staff, enum charge charge, bool given)
{
    struct memory *memory = &staff->planner.memory;
    if (memory->charges[charge] == given) {
        return;
    }
    memory->charges[charge] = given;
    memory->planned = false;
    memory->surveyed = 0;
    /* The tasks that had goals lose them when it next plans. These make their own. */
    for (int i = memory->task_count - 1; i >= 0; i--) {
        struct task *task = &memory->tasks[i];
        const bool orphaned = (task->roving && !memory->charges[CHARGE_UNITS]) ||
                              (task->kind == TASK_PIPELINE && !memory->charges[CHARGE_CONQUEST]);
        if (orphaned && !task->delegated) {
            board_remove(memory, task);
        }
    }
    board_index(memory);
}

bool staff_has_charge(const struct ai *staff, enum charge charge)
{
    return staff->planner.memory.charges[charge];
}

void staff_reserve_unit(struct ai *staff, int unit_id, bool reserved)
{
    struct memory *memory = &staff->planner.memory;
    const struct unit_note *known = memory_unit(memory, unit_id);
    if (unit_id <= NO_UNIT || reserved == (known != NULL && known->reserved)) {
        return;
    }
    struct unit_note *note = memory_open_unit(memory, unit_id);
    const bool had_task = note->task != NO_TASK;
    note->reserved = reserved;
    note->heading = NO_SQUARE;
    /* Taking back a unit that no task was using changes no plan. */
    memory->planned &= reserved && !had_task;
    if (had_task) {
        board_withdraw_unit(memory, unit_id);
    }
}

void staff_reserve_city(struct ai *staff, int square, bool reserved)
{
    struct memory *memory = &staff->planner.memory;
    struct task *task = memory_task_of_city(memory, square);
    *memory_open_city(memory, square) = (struct city_note){square, reserved, NO_KIND, NO_KIND};
    if (task != NULL) {
        task->promise = NO_TURN;
    }
    memory->planned = false;
}

const struct task *staff_task_of_unit(const struct ai *staff, int unit_id)
{
    return memory_task_of_unit(&staff->planner.memory, unit_id);
}

const struct task *staff_task_of_city(const struct ai *staff, int square)
{
    return square == NO_SQUARE ? NULL : memory_task_of_city(&staff->planner.memory, square);
}

bool staff_take_notice(struct ai *staff, struct notice *notice)
{
    struct memory *memory = &staff->planner.memory;
    if (memory->notice_count == 0) {
        return false;
    }
    *notice = memory->notices[0];
    memory->notice_count--;
    memmove(memory->notices, memory->notices + 1, memory->notice_count * sizeof *notice);
    return true;
}
