#include "ai/memory/record.h"

#include <string.h>

#include "ai/memory/fields.h"
#include "ai/memory/record_v2.h"
#include "base/numbers.h"

enum { RECORD_VERSION = 3 };

/* One table for each struct serves both writing and reading, so that they cannot drift apart. */
struct field {
    size_t offset;
    enum field_type type;
    int low; /* of a FIELD_CHOICE */
    int high;
};

struct layout {
    const char *label;
    const struct field *fields;
    int count;
};

#define PLAIN(owner, name, type)                                                                   \
    {                                                                                              \
        offsetof(struct owner, name), FIELD_##type, 0, 0                                           \
    }
#define CHOICE(owner, name, low, high)                                                             \
    {                                                                                              \
        offsetof(struct owner, name), FIELD_CHOICE, low, high                                      \
    }

static const struct field head_fields[] = {
    PLAIN(memory, whim, COUNT),        PLAIN(memory, turn, COUNT),
    PLAIN(memory, planned, FLAG),      PLAIN(memory, surveyed, COUNT),
    PLAIN(memory, newest_unit, COUNT), PLAIN(memory, sites_known, COUNT),
    PLAIN(memory, bookings, COUNT),    CHOICE(memory, enemy_work, 0, MAX_ENEMY_WORK),
};

static const struct field enemy_gap_fields[] = {
    PLAIN(memory, enemy_first_gap, COUNT),
    PLAIN(memory, enemy_least_gap, COUNT),
};

static const struct field tally_fields[] = {
    PLAIN(ai_tally, tasks_made, COUNT),        PLAIN(ai_tally, tasks_finished, COUNT),
    PLAIN(ai_tally, tasks_expired, COUNT),     PLAIN(ai_tally, tasks_diverted, COUNT),
    PLAIN(ai_tally, captures_won, COUNT),      PLAIN(ai_tally, captures_failed, COUNT),
    PLAIN(ai_tally, captures_foreseen, COUNT), PLAIN(ai_tally, captures_punctual, COUNT),
    PLAIN(ai_tally, unit_turns, COUNT),        PLAIN(ai_tally, pacing_turns, COUNT),
    PLAIN(ai_tally, longest_aboard, COUNT),    PLAIN(ai_tally, captures_late, COUNT),
};

static const struct field task_fields[] = {
    CHOICE(task, id, 1, MAX_RECORDED),
    CHOICE(task, kind, 0, TASK_KIND_COUNT - 1),
    PLAIN(task, target, SQUARE),
    PLAIN(task, point, SQUARE_OR_NONE),
    PLAIN(task, ward, COUNT),
    PLAIN(task, expires, COUNT),
    CHOICE(task, stage, 0, TASK_STAGE_COUNT - 1),
    CHOICE(task, stall, 0, TASK_STALL_COUNT - 1),
    PLAIN(task, delegated, FLAG),
    PLAIN(task, roving, FLAG),
    PLAIN(task, emergency, FLAG),
    PLAIN(task, may_hurry, FLAG),
    CHOICE(task, wanted, 0, MAX_TASK_FORCE),
    PLAIN(task, forecast, COUNT),
    PLAIN(task, promise, COUNT),
    PLAIN(task, disturbed, FLAG),
    PLAIN(task, manned, FLAG),
};

static const struct field schedule_fields[] = {
    PLAIN(schedule, arrival, COUNT),
    PLAIN(schedule, finish, COUNT),
    PLAIN(schedule, force, COUNT),
    PLAIN(schedule, defence, COUNT),
    CHOICE(schedule, chance, 0, 100),
    CHOICE(schedule, passage, 0, 100),
    PLAIN(schedule, gain, SIGNED),
    PLAIN(schedule, toil, SIGNED),
    PLAIN(schedule, lost_turns, COUNT),
    PLAIN(schedule, hurry_city, SQUARE_OR_NONE),
    CHOICE(schedule, hurry_turns, 0, INT16_MAX),
};

static const struct field crossing_fields[] = {
    PLAIN(crossing, quay, SQUARE_OR_NONE), PLAIN(crossing, berth, SQUARE_OR_NONE),
    PLAIN(crossing, departure, COUNT),     PLAIN(crossing, anchorage, SQUARE),
    PLAIN(crossing, beach, SQUARE),        PLAIN(crossing, landing, COUNT),
    PLAIN(crossing, booking, COUNT),       PLAIN(crossing, shared, FLAG),
};

static const struct field member_fields[] = {
    PLAIN(member, unit, COUNT),
    PLAIN(member, kind, KIND),
    CHOICE(member, part, 0, MEMBER_PART_COUNT - 1),
    CHOICE(member, crossing, ON_FOOT, MAX_CROSSINGS - 1),
    PLAIN(member, city, SQUARE_OR_NONE),
    PLAIN(member, due, COUNT),
    PLAIN(member, arrival, COUNT),
};

static const struct field unit_fields[] = {
    CHOICE(unit_note, id, 1, MAX_RECORDED),     PLAIN(unit_note, heading, SQUARE_OR_NONE),
    PLAIN(unit_note, track[0], SQUARE_OR_NONE), PLAIN(unit_note, track[1], SQUARE_OR_NONE),
    PLAIN(unit_note, track[2], SQUARE_OR_NONE), PLAIN(unit_note, aboard, COUNT),
};

static const struct field city_fields[] = {
    PLAIN(city_note, square, SQUARE),
    PLAIN(city_note, reserved, FLAG),
    PLAIN(city_note, product, KIND_OR_NONE),
    PLAIN(city_note, restore, KIND_OR_NONE),
};

static const struct field pause_fields[] = {
    CHOICE(pause, kind, 0, TASK_KIND_COUNT - 1),
    PLAIN(pause, target, SQUARE),
    PLAIN(pause, until, COUNT),
};

static const struct field notice_fields[] = {
    CHOICE(notice, kind, 0, NOTICE_KIND_COUNT - 1),
    CHOICE(notice, task, 0, TASK_KIND_COUNT - 1),
    PLAIN(notice, square, SQUARE),
};

/* The items from ITEM_CHARGES on are lists of any length. */
enum item {
    ITEM_HEAD,
    ITEM_ENEMY_GAP,
    ITEM_TALLY,
    ITEM_TASK,
    ITEM_SCHEDULE, /* this and the next two belong to the latest task */
    ITEM_CROSSING,
    ITEM_MEMBER,
    ITEM_UNIT,
    ITEM_CITY,
    ITEM_PAUSE,
    ITEM_NOTICE,
    ITEM_CHARGES,
    ITEM_BUILT,
    ITEM_RESERVED,
    ITEM_ARM, /* its index, and the stops of its course */
    ITEM_PIPELINE,
    ITEM_WALK, /* of the latest course */
    ITEM_ENEMY_LINE,
    ITEM_COUNT
};

#define LAYOUT(name)                                                                               \
    {                                                                                              \
#name, name##_fields, COUNT_OF(name##_fields)                                              \
    }
static const struct layout layouts[ITEM_COUNT] = {
    LAYOUT(head),       LAYOUT(enemy_gap),       LAYOUT(tally),    LAYOUT(task),
    LAYOUT(schedule),   LAYOUT(crossing),        LAYOUT(member),   LAYOUT(unit),
    LAYOUT(city),       LAYOUT(pause),           LAYOUT(notice),   {"charges", NULL, 0},
    {"built", NULL, 0}, {"reserved", NULL, 0},   {"arm", NULL, 0}, {"pipeline", NULL, 0},
    {"walk", NULL, 0},  {"enemy_line", NULL, 0},
};

static void write_numbers(struct text *text, enum item item, const int *numbers, int count)
{
    if (count > 0) {
        text_append_char(text, ' ');
        text_append_bytes(text, layouts[item].label, strlen(layouts[item].label));
    }
    for (int i = 0; i < count; i++) {
        text_append_number(text, i == 0 ? '=' : ',', numbers[i]);
    }
}

static void write_struct(struct text *text, enum item item, const void *owner)
{
    const struct layout *layout = &layouts[item];
    int numbers[COUNT_OF(task_fields)] = {0};
    for (int i = 0; i < layout->count; i++) {
        const char *place = (const char *)owner + layout->fields[i].offset;
        if (layout->fields[i].type == FIELD_FLAG) {
            numbers[i] = *(const bool *)place;
        } else {
            memcpy(&numbers[i], place, sizeof numbers[i]);
        }
    }
    write_numbers(text, item, numbers, layout->count);
}

static void write_task(struct text *text, const struct task *task)
{
    write_struct(text, ITEM_TASK, task);
    write_struct(text, ITEM_SCHEDULE, &task->schedule);
    for (int i = 0; i < task->schedule.crossing_count; i++) {
        write_struct(text, ITEM_CROSSING, &task->schedule.crossings[i]);
    }
    for (int i = 0; i < task->schedule.member_count; i++) {
        write_struct(text, ITEM_MEMBER, &task->schedule.members[i]);
    }
}

static void write_units(struct text *text, const struct memory *memory)
{
    struct square_list reserved = {0};
    for (int i = 0; i < memory->unit_count; i++) {
        const struct unit_note *note = &memory->units[i];
        if (note->reserved) {
            square_list_add(&reserved, note->id);
        }
        if (note->heading != NO_SQUARE || note->track[0] != NO_SQUARE) {
            write_struct(text, ITEM_UNIT, note);
        }
    }
    write_numbers(text, ITEM_RESERVED, reserved.items, reserved.count);
    square_list_free(&reserved);
}

static void write_courses(struct text *text, const struct memory *memory)
{
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        const struct course *course = &memory->arms[arm];
        write_numbers(text, ITEM_ARM, &arm, course->stops.count > 0);
        for (int i = 0; i < course->stops.count; i++) {
            text_append_number(text, ',', course->stops.items[i]);
        }
        write_numbers(text, ITEM_WALK, course->walk.items, course->walk.count);
    }
    for (int i = 0; i < memory->pipeline_count; i++) {
        const struct square_list *stops = &memory->pipelines[i].stops;
        write_numbers(text, ITEM_PIPELINE, stops->items, stops->count);
    }
    write_numbers(text, ITEM_ENEMY_LINE, memory->enemy_line.items, memory->enemy_line.count);
}

void record_write(const struct memory *memory, struct text *text)
{
    text_append(text, "%d", RECORD_VERSION);
    write_struct(text, ITEM_HEAD, memory);
    write_struct(text, ITEM_ENEMY_GAP, memory);
    int charges[CHARGE_COUNT];
    for (int charge = 0; charge < CHARGE_COUNT; charge++) {
        charges[charge] = memory->charges[charge];
    }
    write_numbers(text, ITEM_CHARGES, charges, CHARGE_COUNT);
    write_struct(text, ITEM_TALLY, &memory->tally);
    write_numbers(text, ITEM_BUILT, memory->tally.built, MAX_UNIT_KINDS);
    for (int i = 0; i < memory->task_count; i++) {
        write_task(text, &memory->tasks[i]);
    }
    write_units(text, memory);
    for (int i = 0; i < memory->city_count; i++) {
        write_struct(text, ITEM_CITY, &memory->cities[i]);
    }
    for (int i = 0; i < memory->pause_count; i++) {
        write_struct(text, ITEM_PAUSE, &memory->pauses[i]);
    }
    for (int i = 0; i < memory->notice_count; i++) {
        write_struct(text, ITEM_NOTICE, &memory->notices[i]);
    }
    write_courses(text, memory);
}

static void read_struct(struct reader *reader, enum item item, void *owner)
{
    for (int i = 0; i < layouts[item].count; i++) {
        const struct field *field = &layouts[item].fields[i];
        const int value = field->type == FIELD_CHOICE
                              ? fields_read_between(reader, field->low, field->high)
                              : fields_read(reader, field->type);
        char *place = (char *)owner + field->offset;
        if (field->type == FIELD_FLAG) {
            *(bool *)place = value;
        } else {
            memcpy(place, &value, sizeof value);
        }
    }
}

static bool has_more(const struct reader *reader)
{
    return !reader->damaged && *reader->rest != ' ' && *reader->rest != '\0';
}

static void read_squares(struct reader *reader, struct square_list *list)
{
    while (has_more(reader)) {
        square_list_add(list, fields_read(reader, FIELD_SQUARE));
    }
}

static void read_part_of_task(struct reader *reader, enum item item, struct memory *memory)
{
    struct schedule *schedule =
        memory->task_count > 0 ? &memory->tasks[memory->task_count - 1].schedule : NULL;
    if (schedule != NULL && item == ITEM_SCHEDULE) {
        read_struct(reader, item, schedule);
    } else if (schedule != NULL && item == ITEM_CROSSING &&
               schedule->crossing_count < MAX_CROSSINGS) {
        read_struct(reader, item, &schedule->crossings[schedule->crossing_count++]);
    } else if (schedule != NULL && item == ITEM_MEMBER && schedule->member_count < MAX_MEMBERS) {
        read_struct(reader, item, &schedule->members[schedule->member_count++]);
    } else {
        reader->damaged = true;
    }
}

static void read_list(struct reader *reader, enum item item, struct memory *memory,
                      struct course **course)
{
    for (int i = 0; item == ITEM_CHARGES && i < CHARGE_COUNT && has_more(reader); i++) {
        memory->charges[i] = fields_read(reader, FIELD_FLAG);
    }
    for (int i = 0; item == ITEM_BUILT && i < MAX_UNIT_KINDS && has_more(reader); i++) {
        memory->tally.built[i] = fields_read(reader, FIELD_COUNT);
    }
    while (item == ITEM_RESERVED && has_more(reader)) {
        memory_open_unit(memory, fields_read_between(reader, 1, MAX_RECORDED))->reserved = true;
    }
    if (item == ITEM_ARM) {
        *course = &memory->arms[fields_read_between(reader, 0, ARM_COUNT - 1)];
        read_squares(reader, &(*course)->stops);
    } else if (item == ITEM_PIPELINE) {
        read_squares(reader, &memory_add_pipeline(memory)->stops);
    } else if (item == ITEM_WALK && *course != NULL) {
        read_squares(reader, &(*course)->walk);
    } else if (item == ITEM_ENEMY_LINE) {
        read_squares(reader, &memory->enemy_line);
    }
}

static void read_item(struct reader *reader, enum item item, struct memory *memory,
                      struct course **course)
{
    struct unit_note unit = {0};
    struct city_note city = {0};
    switch (item) {
    case ITEM_HEAD:
    case ITEM_ENEMY_GAP:
        read_struct(reader, item, memory);
        break;
    case ITEM_TALLY:
        read_struct(reader, item, &memory->tally);
        break;
    case ITEM_TASK:
        read_struct(reader, item, memory_add_task(memory));
        break;
    case ITEM_SCHEDULE:
    case ITEM_CROSSING:
    case ITEM_MEMBER:
        read_part_of_task(reader, item, memory);
        break;
    case ITEM_UNIT:
        read_struct(reader, item, &unit);
        *memory_open_unit(memory, unit.id) = unit;
        break;
    case ITEM_CITY:
        read_struct(reader, item, &city);
        *memory_open_city(memory, city.square) = city;
        break;
    case ITEM_PAUSE:
        read_struct(reader, item, memory_add_pause(memory));
        break;
    case ITEM_NOTICE:
        read_struct(reader, item, memory_add_notice(memory));
        break;
    default:
        read_list(reader, item, memory, course);
        break;
    }
}

/* Reads " LABEL=", and returns its item; ITEM_COUNT if there is none. */
static enum item read_label(struct reader *reader)
{
    for (enum item item = 0; item < ITEM_COUNT && *reader->rest == ' '; item++) {
        const size_t length = strlen(layouts[item].label);
        if (strncmp(reader->rest + 1, layouts[item].label, length) == 0 &&
            reader->rest[length + 1] == '=') {
            reader->rest += length + 2;
            return item;
        }
    }
    return ITEM_COUNT;
}

static bool is_sound_member(const struct task *task, const struct member *member)
{
    const bool on_foot = member->crossing == ON_FOOT;
    return member->crossing < task->schedule.crossing_count &&
           (!on_foot || member->part == PART_FORCE) &&
           (member->unit == NO_UNIT) == (member->city != NO_SQUARE) &&
           (on_foot || task_transport(task, member->crossing) != NULL);
}

/* What the planner takes for granted, beyond each number being in range. */
static bool is_sound_task(const struct memory *memory, int index)
{
    const struct task *task = &memory->tasks[index];
    bool sound = task->id <= memory->tally.tasks_made &&
                 (index == 0 || task->id > memory->tasks[index - 1].id) &&
                 (task->point != NO_SQUARE || task->schedule.member_count == 0);
    for (int i = 0; i < task->schedule.member_count; i++) {
        sound &= is_sound_member(task, &task->schedule.members[i]);
    }
    for (int i = 0; i < task->schedule.crossing_count; i++) {
        const struct crossing *crossing = &task->schedule.crossings[i];
        sound &= (crossing->quay == NO_SQUARE) == (crossing->berth == NO_SQUARE);
    }
    return sound;
}

static bool is_sound(const struct memory *memory, const struct grid *grid)
{
    bool sound = true;
    for (int i = 0; i < memory->task_count; i++) {
        sound &= is_sound_task(memory, i);
    }
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        sound &= course_is_sound(&memory->arms[arm], grid);
    }
    for (int i = 0; i < memory->pipeline_count; i++) {
        sound &= course_is_sound(&memory->pipelines[i], grid);
    }
    return sound;
}

bool record_read(struct memory *memory, const struct world *world, const char *line)
{
    struct reader reader = {.rest = line, .world = world};
    if (fields_read_between(&reader, RECORD_V2, RECORD_VERSION) == RECORD_V2) {
        record_v2_read(memory, &reader);
    }
    struct course *course = NULL;
    while (!reader.damaged && *reader.rest != '\0') {
        const enum item item = read_label(&reader);
        reader.damaged = item == ITEM_COUNT;
        if (!reader.damaged) {
            read_item(&reader, item, memory, &course);
        }
    }
    return !reader.damaged && is_sound(memory, &world->grid);
}
