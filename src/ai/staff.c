#include "ai/staff.h"

#include "ai/agenda.h"
#include "ai/roster.h"
#include "campaign/names.h"

enum { DELEGATED_PRIORITY = 100 };

static struct job *job_with_id(const struct ai *staff, int task_id)
{
    for (int i = 0; i < staff->memory.job_count; i++) {
        if (staff->memory.jobs[i]->task.id == task_id) {
            return staff->memory.jobs[i];
        }
    }
    return NULL;
}

static struct job *delegate(struct ai *staff, const struct position *view, enum task_kind kind,
                            int square)
{
    struct job *job = agenda_draft(staff, kind, square);
    job->task.priority = DELEGATED_PRIORITY;
    staff->view = view;
    agenda_adopt(staff, job);
    staff->view = NULL;
    return job;
}

static bool check_new(const struct ai *staff, const struct position *view, enum task_kind kind,
                      int square, struct error *error)
{
    for (int i = 0; i < staff->memory.job_count; i++) {
        const struct task *task = &staff->memory.jobs[i]->task;
        if (task->kind == kind && task->target == square) {
            return error_set(error, "there is already such a task for %s",
                             square_name(&view->grid, square).text);
        }
    }
    return true;
}

static bool is_in_reach(struct ai *staff, const struct position *view, int square)
{
    staff->view = view;
    mind_equip(staff);
    staff->view = NULL;
    atlas_update(&staff->atlas, view, staff->side);
    return staff->atlas.in_reach[view->world->region[square]];
}

bool staff_capture(struct ai *staff, const struct position *view, int square, struct error *error)
{
    const struct square *place = &view->squares[square];
    const struct name name = square_name(&view->grid, square);
    if (!square_has_garrison(place) && place->structure != STRUCTURE_WELL) {
        return error_set(error, "you know of no city, base or well on %s", name.text);
    }
    if (place->owner == staff->side) {
        return error_set(error, "the %s on %s is yours already", structure_name(place->structure),
                         name.text);
    }
    if (!is_in_reach(staff, view, square)) {
        return error_set(error, "no troops can get to %s, on foot or by ship", name.text);
    }
    const enum task_kind kind = square_has_garrison(place) ? TASK_CAPTURE : TASK_WELL;
    if (!check_new(staff, view, kind, square, error)) {
        return false;
    }
    delegate(staff, view, kind, square);
    return true;
}

bool staff_defend(struct ai *staff, const struct position *view, int square, struct error *error)
{
    const struct name name = square_name(&view->grid, square);
    const bool naval = world_is_sea(view->world, square);
    const bool by_foot = is_in_reach(staff, view, square);
    if (square_resists(&view->squares[square], staff->side)) {
        return error_set(error, "%s is not yours: capture it first", name.text);
    }
    if (naval ? view->world->region[square] != view->world->ocean : !by_foot) {
        return error_set(error, "no %s can get to %s", naval ? "ship" : "troops", name.text);
    }
    if (!check_new(staff, view, TASK_DEFEND, square, error)) {
        return false;
    }
    delegate(staff, view, TASK_DEFEND, square)->naval = naval;
    return true;
}

static bool find_course(const struct position *view, enum side side, int square,
                        struct course *course)
{
    struct atlas atlas;
    struct surveyor surveyor;
    atlas_init(&atlas, view->world);
    surveyor_init(&surveyor, &view->grid);
    atlas_update(&atlas, view, side);
    surveyor_search(&surveyor, view, side, &atlas, NULL);
    const bool found = surveyor_course_to_node(&surveyor, square, course);
    surveyor_free(&surveyor);
    atlas_free(&atlas);
    return found;
}

static bool plan_pipeline(const struct position *view, enum side side, int square,
                          struct course *course, struct error *error)
{
    const struct square *place = &view->squares[square];
    const struct name name = square_name(&view->grid, square);
    if (!world_is_land(view->world, square)) {
        return error_set(error, "a pipeline must end on land, and %s is %s", name.text,
                         terrain_name(view->world->terrain[square]));
    }
    if (square_is_node(place, side) && place->flow_side == side) {
        return error_set(error, "%s is connected already", name.text);
    }
    if (!find_course(view, side, square, course)) {
        return error_set(error, "no line of towers can reach %s", name.text);
    }
    return true;
}

bool staff_pipeline(struct ai *staff, const struct position *view, int square, struct error *error)
{
    struct course course = {0};
    if (!check_new(staff, view, TASK_PIPELINE, square, error) ||
        !plan_pipeline(view, staff->side, square, &course, error)) {
        return false;
    }
    delegate(staff, view, TASK_PIPELINE, square)->course = course;
    return true;
}

bool staff_preview_pipeline(const struct position *view, int square,
                            struct pipeline_preview *preview, struct error *error)
{
    const enum side side = view->viewer == SIDE_NONE ? view->to_move : view->viewer;
    struct course course = {0};
    if (!plan_pipeline(view, side, square, &course, error)) {
        return false;
    }
    preview->towers.count = 0;
    course_list_claims(&course, view, side, &preview->towers);
    preview->unclaimed = preview->towers.count;
    preview->towers.count = 0;
    course_list_towers(&course, view, side, &preview->towers);
    preview->cost = preview->towers.count * view->rules->tower_cost;
    course_free(&course);
    return true;
}

/* An explorer's task ends with it; a transport is taken from all that it serves. */
static void release(struct ai *staff, struct dossier *dossier)
{
    if (dossier->job != NULL && dossier->job->roving) {
        agenda_remove(staff, dossier->job);
    }
    agenda_dismiss(dossier);
    dossier->heading = NO_SQUARE;
    dossier->sailing = false;
    for (int i = 0; i < staff->memory.job_count; i++) {
        if (staff->memory.jobs[i]->task.ship == dossier->id) {
            staff->memory.jobs[i]->task.ship = NO_UNIT;
        }
    }
}

bool staff_explore(struct ai *staff, const struct position *view, int unit_id, struct error *error)
{
    const struct unit *unit = unit_find(view, staff->side, unit_id);
    if (unit == NULL) {
        return error_set(error, "there is no such unit");
    }
    if (unit->carrier != NO_UNIT) {
        return error_set(error, "a passenger cannot explore");
    }
    struct dossier *dossier = roster_open(&staff->memory, unit_id);
    release(staff, dossier);
    dossier->reserved = false;
    struct job *job = delegate(staff, view, TASK_EXPLORE, unit->square);
    job->roving = true;
    job->task.stage = STAGE_UNDER_WAY;
    staff->view = view;
    agenda_enlist(staff, job, unit_id);
    staff->view = NULL;
    return true;
}

void staff_cancel(struct ai *staff, int task_id)
{
    struct job *job = job_with_id(staff, task_id);
    if (job != NULL) {
        agenda_remove(staff, job);
    }
}

void staff_renew(struct ai *staff, const struct position *view, int task_id)
{
    struct job *job = job_with_id(staff, task_id);
    if (job != NULL) {
        staff->view = view;
        agenda_renew(staff, job);
        staff->view = NULL;
    }
}

void staff_reserve_unit(struct ai *staff, int unit_id, bool reserved)
{
    if (unit_id <= NO_UNIT) {
        return;
    }
    struct dossier *dossier = roster_open(&staff->memory, unit_id);
    dossier->reserved = reserved;
    if (reserved) {
        release(staff, dossier);
    }
}

void staff_reserve_city(struct ai *staff, int square, bool reserved)
{
    struct job *job = agenda_job_of_city(staff, square);
    memory_end_loan(&staff->memory, square);
    if (!reserved) {
        square_list_remove(&staff->memory.reserved_cities, square);
        return;
    }
    square_list_insert_sorted(&staff->memory.reserved_cities, square);
    if (job != NULL) {
        job->task.city = NO_SQUARE;
    }
}

const struct task *staff_task_of_unit(const struct ai *staff, int unit_id)
{
    const struct dossier *dossier = memory_dossier(&staff->memory, unit_id);
    if (dossier == NULL) {
        return NULL;
    }
    for (int i = 0; i < staff->memory.job_count; i++) {
        const struct job *job = staff->memory.jobs[i];
        if (job == dossier->job || job->task.ship == unit_id) {
            return &job->task;
        }
    }
    return NULL;
}

const struct task *staff_task_of_city(const struct ai *staff, int square)
{
    const struct job *job = square == NO_SQUARE ? NULL : agenda_job_of_city(staff, square);
    return job == NULL ? NULL : &job->task;
}

bool staff_take_notice(struct ai *staff, struct notice *notice)
{
    struct memory *memory = &staff->memory;
    if (memory->notice_count == 0) {
        return false;
    }
    *notice = memory->notices[0];
    memory->notice_count--;
    memmove(memory->notices, memory->notices + 1, memory->notice_count * sizeof *notice);
    return true;
}
