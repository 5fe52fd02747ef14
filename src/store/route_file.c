#include "store/route_file.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "base/numbers.h"
#include "base/typed.h"
#include "base/words.h"
#include "campaign/rules.h"

enum { LARGEST_WORLD = 48 };

enum value_kind { NUMBER, SEED, SHAPE, COMMANDER, OBJECTIVE, RELICS, WORDS };

struct key {
    const char *name;
    size_t offset;
    enum value_kind kind;
    int low;  /* of a NUMBER; 0 if any other may be empty */
    int high; /* of a NUMBER, or the size of WORDS */
};

#define RUN(field) offsetof(struct route, field)
static const struct key run_keys[] = {
    {"rank", RUN(rank), NUMBER, 0, MAX_ENTRIES - 1},
    {"retreats", RUN(retreats), NUMBER, 0, RUN_WORLDS - 1},
    {"veterans", RUN(travellers), NUMBER, 0, MAX_TRAVELLERS},
    {"prizes", RUN(prizes), NUMBER, 1, MAX_RELIC_LIST},
    {"commander", RUN(commander), COMMANDER, 0, 0},
    {"stand_in", RUN(stand_in), COMMANDER, 1, 0},
};

#define OFFER(field) offsetof(struct offer, field)
static const struct key offer_keys[] = {
    {"name", OFFER(name), WORDS, 1, WORLD_NAME_SIZE},
    {"seed", OFFER(seed), SEED, 1, 0},
    {"size", OFFER(size), NUMBER, MIN_WORLD_SIZE, LARGEST_WORLD},
    {"shape", OFFER(shape), SHAPE, 1, 0},
    {"objective", OFFER(objective), OBJECTIVE, 1, 0},
    {"danger", OFFER(danger), NUMBER, 1, MAX_DANGER},
    {"rival", OFFER(rival.commander), COMMANDER, 1, 0},
    {"style", OFFER(rival.style), WORDS, 1, ENTRY_NAME_SIZE},
    {"relics", OFFER(rival.relics), RELICS, 0, 0},
    {"rival_troops", OFFER(rival.troops), NUMBER, 0, MAX_HEAD_START},
    {"rival_energy", OFFER(rival.energy), NUMBER, 0, MAX_AMOUNT},
    {"spoils", OFFER(reward.spoils), RELICS, 0, 0},
    {"picks", OFFER(reward.picks), NUMBER, 0, MAX_PICKS},
    {"energy", OFFER(reward.energy), NUMBER, 0, MAX_AMOUNT},
};

static enum entry_sort sort_of(const struct key *key)
{
    return key->kind == COMMANDER ? ENTRY_COMMANDER : ENTRY_OBJECTIVE;
}

static void write_entry(const struct catalogue *catalogue, enum entry_sort sort, int index,
                        struct text *text)
{
    if (index != NO_ENTRY) {
        text_append(text, " %s", catalogue_entry(catalogue, sort, index)->name);
    }
}

static void write_value(const struct catalogue *catalogue, const struct key *key, const void *field,
                        struct text *text)
{
    const struct relic_list *relics = field;
    switch (key->kind) {
    case NUMBER:
        text_append(text, " %d", *(const int *)field);
        break;
    case SEED:
        text_append(text, " %" PRIu64, *(const uint64_t *)field);
        break;
    case SHAPE:
        text_append(text, " %s", shape_names[*(const enum shape *)field]);
        break;
    case RELICS:
        for (int i = 0; i < relics->count; i++) {
            write_entry(catalogue, ENTRY_RELIC, relics->items[i], text);
        }
        break;
    case WORDS:
        text_append(text, " %s", (const char *)field);
        break;
    default:
        write_entry(catalogue, sort_of(key), *(const int *)field, text);
        break;
    }
}

static void write_keys(const struct catalogue *catalogue, const struct key keys[], int count,
                       const void *record, struct text *text)
{
    for (int i = 0; i < count; i++) {
        text_append(text, "%s =", keys[i].name);
        write_value(catalogue, &keys[i], (const char *)record + keys[i].offset, text);
        text_append_char(text, '\n');
    }
}

void route_write(const struct route *route, const struct catalogue *catalogue, struct text *text)
{
    text_append(text, "[run]\n");
    write_keys(catalogue, run_keys, COUNT_OF(run_keys), route, text);
    for (int world = 0; world < RUN_WORLDS; world++) {
        const struct stage *stage = &route->stages[world];
        for (int i = 0; i < stage->count; i++) {
            text_append(text, "[world %d]\n", world + 1);
            write_keys(catalogue, offer_keys, COUNT_OF(offer_keys), &stage->offers[i], text);
        }
    }
}

struct reading {
    const struct catalogue *catalogue;
    struct route route;
    bool has_run;

    /* The section in hand. Its keys come in the order of their table. */
    void *record;
    const struct key *keys;
    int key_count;
    int keys_read;
};

static bool read_relics(const struct catalogue *catalogue, const char *value,
                        struct relic_list *relics, struct error *error)
{
    char copy[ERROR_SIZE];
    char *words[MAX_RELIC_LIST];
    const int count = words_split(text_copy(copy, sizeof copy, value), words, MAX_RELIC_LIST);
    if (count > MAX_RELIC_LIST) {
        return error_set(error, "a list has at most %d relics", MAX_RELIC_LIST);
    }
    for (int i = 0; i < count; i++) {
        const int relic = catalogue_find(catalogue, ENTRY_RELIC, words[i], error);
        if (relic == NO_ENTRY) {
            return false;
        }
        relic_list_add(relics, relic);
    }
    return true;
}

static bool read_shape(const char *value, enum shape *shape, struct error *error)
{
    const int index = word_choose(value, "shape", shape_names, SHAPE_ANY, error);
    if (index >= 0) {
        *shape = (enum shape)index;
    }
    return index >= 0;
}

static bool read_value(const struct catalogue *catalogue, const struct key *key, const char *value,
                       void *field, struct error *error)
{
    if (value[0] == '\0' && key->low > 0) {
        return error_set(error, "'%s' needs a value", key->name);
    }
    switch (key->kind) {
    case NUMBER:
        return word_to_int(value, key->name, key->low, key->high, field, error);
    case SEED:
        return word_to_u64(value, key->name, field, error);
    case SHAPE:
        return read_shape(value, field, error);
    case RELICS:
        return read_relics(catalogue, value, field, error);
    case WORDS:
        text_make_printable(text_copy(field, key->high, value));
        return strlen(value) < (size_t)key->high ||
               error_set(error, "'%s' is limited to %d bytes", key->name, key->high - 1);
    default:
        if (value[0] == '\0') {
            *(int *)field = NO_ENTRY;
            return true;
        }
        *(int *)field = catalogue_find(catalogue, sort_of(key), value, error);
        return *(int *)field != NO_ENTRY;
    }
}

static bool check_section_whole(const struct reading *reading, struct error *error)
{
    return reading->keys_read == reading->key_count ||
           error_set(error, "expected the route's '%s'", reading->keys[reading->keys_read].name);
}

static bool read_setting(void *context, const struct setting *setting, struct error *error)
{
    struct reading *reading = context;
    if (reading->keys_read == reading->key_count) {
        return error_set(error, "expected a heading, not '%.40s'", setting->key);
    }
    const struct key *key = &reading->keys[reading->keys_read];
    if (!word_is(setting->key, key->name)) {
        return check_section_whole(reading, error);
    }
    reading->keys_read++;
    return read_value(reading->catalogue, key, setting->value,
                      (char *)reading->record + key->offset, error);
}

static void enter(struct reading *reading, void *record, const struct key keys[], int count)
{
    reading->record = record;
    reading->keys = keys;
    reading->key_count = count;
    reading->keys_read = 0;
}

static bool read_heading(void *context, const char *section, int line, struct error *error)
{
    (void)line;
    struct reading *reading = context;
    if (!check_section_whole(reading, error)) {
        return false;
    }
    if (!reading->has_run) {
        reading->has_run = true;
        enter(reading, &reading->route, run_keys, COUNT_OF(run_keys));
        return word_is(section, "run") || error_set(error, "expected the heading [run]");
    }
    static const char prefix[] = "world ";
    int world = 0;
    if (strncmp(section, prefix, strlen(prefix)) != 0 ||
        !word_to_int(section + strlen(prefix), "", 1, RUN_WORLDS, &world, NULL)) {
        return error_set(error, "expected a heading from [world 1] to [world %d]", RUN_WORLDS);
    }
    struct stage *stage = &reading->route.stages[world - 1];
    if (stage->count == MAX_OFFERS) {
        return error_set(error, "a world is chosen from at most %d", MAX_OFFERS);
    }
    enter(reading, &stage->offers[stage->count++], offer_keys, COUNT_OF(offer_keys));
    return true;
}

static bool check_whole(const struct reading *reading, struct error *error)
{
    for (int world = 0; world < RUN_WORLDS; world++) {
        if (reading->route.stages[world].count == 0) {
            return error_set(error, "the route has no [world %d]", world + 1);
        }
    }
    if (reading->route.rank >= catalogue_count(reading->catalogue, ENTRY_RANK)) {
        return error_set(error, "the catalogue has no rank %d", reading->route.rank);
    }
    return check_section_whole(reading, error);
}

bool route_read(struct route *route, const struct catalogue *catalogue, const char *text,
                const char *name, struct error *error)
{
    struct reading reading = {.catalogue = catalogue};
    if (!typed_read_sections(text, name, read_heading, read_setting, &reading, error)) {
        return false;
    }
    if (!check_whole(&reading, error)) {
        return error_locate(error, name, 0);
    }
    *route = reading.route;
    return true;
}
