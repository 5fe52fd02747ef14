#include "store/catalogue_file.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/assets.h"
#include "base/numbers.h"
#include "base/words.h"
#include "store/rule_syntax.h"
#include "store/rules_file.h"
#include "store/saves.h"

enum { MAX_RUN_CHANGE = 9, USUAL_WORTH = 5 };

static const char built_in_folder[] = "expedition/";
static const char modded_heading[] = "modded";
static const char *const party_prefixes[PARTY_COUNT] = {"", "rival", "neutral"};

enum field_type { FIELD_TITLE, FIELD_PROSE, FIELD_UNITS, FIELD_STYLES, FIELD_WORTH, FIELD_RUN };

/* The keys that stand straight under an entry's heading. */
static const struct entry_key {
    const char *name;
    enum field_type type;
    size_t offset;
} entry_keys[] = {
    {"title", FIELD_TITLE, offsetof(struct entry, title)},
    {"motto", FIELD_PROSE, offsetof(struct entry, motto)},
    {"effect", FIELD_PROSE, offsetof(struct entry, effect)},
    {"units", FIELD_UNITS, offsetof(struct entry, units)},
    {"styles", FIELD_STYLES, offsetof(struct entry, styles)},
    {"worth", FIELD_WORTH, offsetof(struct entry, worth)},
    {"rival_relics", FIELD_RUN, offsetof(struct entry, run.rival_relics)},
    {"last_rival_relics", FIELD_RUN, offsetof(struct entry, run.last_rival_relics)},
    {"rival_level", FIELD_RUN, offsetof(struct entry, run.rival_level)},
    {"retreats", FIELD_RUN, offsetof(struct entry, run.retreats)},
    {"veterans", FIELD_RUN, offsetof(struct entry, run.veterans)},
    {"relic_choices", FIELD_RUN, offsetof(struct entry, run.relic_choices)},
};

/* The entry being read. */
struct open_entry {
    struct entry *entry;
    enum entry_sort sort;
    int line;
    int key_lines[COUNT_OF(entry_keys)]; /* where each was given, or 0 */
    int change_lines[PARTY_COUNT][MAX_ENTRY_CHANGES];

    /* The latest heading under it; the section has no name until there is one. */
    struct rule_section section;
    enum party party;
};

struct reading {
    struct catalogue *catalogue;
    const struct rules *rules;
    bool is_players;
    struct open_entry open;
    struct error fault; /* the first that is in an entry as a whole */
    int fault_line;
};

static bool check_entry(const struct open_entry *open, const struct rules *rules,
                        struct error *error)
{
    const struct entry *entry = open->entry;
    const char *sort = entry_sort_names[open->sort];
    if (entry->title[0] == '\0' || entry->effect[0] == '\0') {
        return error_set(error, "%s %s needs '%s'", sort, entry->name,
                         entry->title[0] == '\0' ? "title" : "effect");
    }
    for (enum party party = 0; party < PARTY_COUNT; party++) {
        struct rules changed = *rules;
        rule_changes_apply(entry->changes[party].items, entry->changes[party].count, &changed);
        for (int kind = 0; kind < changed.kind_count; kind++) {
            const char *contradiction = kind_contradiction(&changed.kinds[kind]);
            if (contradiction != NULL) {
                return error_set(error, "with %s %s the %s %s", sort, entry->name,
                                 changed.kinds[kind].name, contradiction);
            }
        }
    }
    return true;
}

static void close_entry(struct reading *reading)
{
    if (reading->open.entry != NULL && reading->fault_line == 0 &&
        !check_entry(&reading->open, reading->rules, &reading->fault)) {
        reading->fault_line = reading->open.line;
    }
    reading->open = (struct open_entry){0};
}

static bool read_name(const char *word, char name[ENTRY_NAME_SIZE], struct error *error)
{
    const size_t length = strlen(word);
    bool fits = length < ENTRY_NAME_SIZE;
    for (size_t i = 0; fits && i < length; i++) {
        fits = isalnum((unsigned char)word[i]) || (i > 0 && word[i] == '-');
        name[i] = (char)tolower((unsigned char)word[i]);
    }
    return fits || error_set(error, "a name is up to %d letters, digits and hyphens, not '%.40s'",
                             ENTRY_NAME_SIZE - 1, word);
}

static bool may_add(const struct reading *reading, enum entry_sort sort, const char *name,
                    struct error *error)
{
    const int count = catalogue_count(reading->catalogue, sort);
    if (reading->is_players && sort == ENTRY_RANK) {
        return error_set(error, "only commanders, relics and objectives can be added");
    }
    if (count == MAX_ENTRIES) {
        return error_set(error, "there can be at most %d %ss", MAX_ENTRIES, entry_sort_names[sort]);
    }
    if (catalogue_find(reading->catalogue, sort, name, NULL) != NO_ENTRY) {
        return error_set(error, "the %s name '%s' is taken", entry_sort_names[sort], name);
    }
    int number = 0;
    return sort != ENTRY_RANK || word_to_int(name, "rank", count, count, &number, NULL) ||
           error_set(error, "ranks are numbered in order, so this one must be %d", count);
}

static bool open_entry(struct reading *reading, enum entry_sort sort, const char *word, int line,
                       struct error *error)
{
    close_entry(reading);
    struct entry entry = {.worth = USUAL_WORTH};
    if (!read_name(word, entry.name, error) || !may_add(reading, sort, entry.name, error)) {
        return false;
    }
    struct entry_list *list = &reading->catalogue->sorts[sort];
    list->items = alloc_grow(list->items, list->count, &list->capacity, sizeof entry);
    list->items[list->count] = entry;
    reading->open =
        (struct open_entry){.entry = &list->items[list->count++], .sort = sort, .line = line};
    reading->catalogue->modded |= reading->is_players;
    return true;
}

static bool needs_entry(const char *what, struct error *error)
{
    return error_set(error, "'%.40s' needs [commander NAME] or [relic NAME] above it", what);
}

static bool open_section(struct reading *reading, enum party party, const char *heading,
                         struct error *error)
{
    struct open_entry *open = &reading->open;
    if (open->entry == NULL) {
        return needs_entry(heading, error);
    }
    open->party = party;
    return rule_section_parse(heading, &open->section, error) &&
           (open->section.scope != SCOPE_NAMED_KIND ||
            rules_find_kind(reading->rules, open->section.kind, error) != NO_KIND);
}

static bool read_heading(void *context, const char *heading, int line, struct error *error)
{
    struct reading *reading = context;
    text_append(&reading->catalogue->text, "[%s]\n", heading);
    if (word_is(heading, modded_heading)) {
        close_entry(reading);
        reading->catalogue->modded = true;
        return true;
    }
    char copy[ERROR_SIZE];
    char *words[2];
    const int count = words_split(text_copy(copy, sizeof copy, heading), words, COUNT_OF(words));
    const int sort = count > 0 ? word_find(words[0], entry_sort_names, ENTRY_SORT_COUNT) : -1;
    /* [objective] by itself is a section of the rules. */
    if (sort >= 0 && (count > 1 || sort != ENTRY_OBJECTIVE)) {
        return count == COUNT_OF(words)
                   ? open_entry(reading, sort, words[1], line, error)
                   : error_set(error, "head it with [%s NAME], the name being one word",
                               entry_sort_names[sort]);
    }
    const int party = count > 1 ? word_find(words[0], party_prefixes, PARTY_COUNT) : -1;
    if (party < 0) {
        return open_section(reading, PARTY_HOLDER, heading, error);
    }
    return open_section(reading, party, heading + (words[1] - copy), error);
}

/* A second line with the same key goes on from the first. */
static bool add_prose(char *prose, size_t size, const struct setting *setting, struct error *error)
{
    const size_t length = strlen(prose);
    const char *space = length > 0 ? " " : "";
    if (length + strlen(space) + strlen(setting->value) >= size) {
        return error_set(error, "%s is longer than %zu bytes", setting->key, size - 1);
    }
    text_format(prose + length, size - length, "%s%s", space, setting->value);
    text_make_printable(prose);
    return true;
}

/* Cuts the value, in `copy`, at its commas and spaces. Returns the count, or -1 if it is too many.
 */
static int split_list(const struct setting *setting, char copy[ERROR_SIZE], char *words[], int most,
                      struct error *error)
{
    text_copy(copy, ERROR_SIZE, setting->value);
    for (char *comma = strchr(copy, ','); comma != NULL; comma = strchr(comma, ',')) {
        *comma = ' ';
    }
    const int count = words_split(copy, words, most);
    if (count > most) {
        error_set(error, "there can be at most %d %s", most, setting->key);
        return -1;
    }
    return count;
}

static bool read_units(struct reading *reading, const struct setting *setting, struct error *error)
{
    struct entry *entry = reading->open.entry;
    if (reading->open.sort != ENTRY_COMMANDER) {
        return error_set(error, "only a commander has first units");
    }
    char copy[ERROR_SIZE];
    char *words[MAX_FIRST_UNITS];
    const int count = split_list(setting, copy, words, MAX_FIRST_UNITS, error);
    for (int i = 0; i < count; i++) {
        const int kind = rules_find_kind(reading->rules, words[i], error);
        if (kind == NO_KIND) {
            return false;
        }
        memcpy(entry->units[entry->unit_count++], reading->rules->kinds[kind].name, UNIT_NAME_SIZE);
    }
    return count >= 0;
}

static bool read_styles(struct entry *entry, const struct setting *setting, struct error *error)
{
    char copy[ERROR_SIZE];
    char *words[MAX_ENTRY_STYLES];
    const int count = split_list(setting, copy, words, MAX_ENTRY_STYLES, error);
    for (int i = 0; i < count; i++) {
        char *style = entry->styles[entry->style_count++];
        if (!read_name(words[i], style, error)) {
            return false;
        }
        char path[ERROR_SIZE];
        if (asset_text(text_format(path, sizeof path, "styles/%s.ini", style)) == NULL) {
            return error_set(error, "unknown style '%s'", style);
        }
    }
    return count >= 0;
}

static bool read_entry_key(struct reading *reading, const struct setting *setting,
                           struct error *error)
{
    const char *names[COUNT_OF(entry_keys)];
    for (int i = 0; i < COUNT_OF(entry_keys); i++) {
        names[i] = entry_keys[i].name;
    }
    const int row = word_choose(setting->key, "key", names, COUNT_OF(names), error);
    if (row < 0) {
        return false;
    }
    const struct entry_key *key = &entry_keys[row];
    int *line = &reading->open.key_lines[row];
    if (*line != 0 && key->type != FIELD_PROSE) {
        return error_set(error, "'%s' was already given on line %d", key->name, *line);
    }
    *line = setting->line;
    void *place = (char *)reading->open.entry + key->offset;
    switch (key->type) {
    case FIELD_TITLE:
        return add_prose(place, ENTRY_TITLE_SIZE, setting, error);
    case FIELD_PROSE:
        return add_prose(place, ENTRY_TEXT_SIZE, setting, error);
    case FIELD_UNITS:
        return read_units(reading, setting, error);
    case FIELD_STYLES:
        return read_styles(reading->open.entry, setting, error);
    case FIELD_WORTH:
        return word_to_int(setting->value, key->name, 1, MAX_WORTH, place, error);
    default:
        if (reading->open.sort != ENTRY_RANK) {
            return error_set(error, "only a rank can change %s", key->name);
        }
        return word_to_int(setting->value, key->name, -MAX_RUN_CHANGE, MAX_RUN_CHANGE, place,
                           error);
    }
}

static bool same_place(const struct rule_change *one, const struct rule_change *other)
{
    return one->scope == other->scope && one->field.offset == other->field.offset &&
           strcmp(one->kind, other->kind) == 0;
}

static bool read_change(struct open_entry *open, const struct setting *setting, struct error *error)
{
    struct rule_change change;
    const struct rule_key *key = rule_change_parse(&open->section, setting, &change, error);
    if (key == NULL) {
        return false;
    }
    const bool may_change_world =
        change.scope == SCOPE_RULES && (open->sort == ENTRY_OBJECTIVE || open->sort == ENTRY_RANK);
    if (change.field.shared && !may_change_world) {
        return error_set(error, "%s is the same for both sides, so no %s can change it", key->name,
                         entry_sort_names[open->sort]);
    }
    struct change_list *list = &open->entry->changes[open->party];
    int *lines = open->change_lines[open->party];
    for (int i = 0; i < list->count; i++) {
        if (same_place(&list->items[i], &change)) {
            return error_set(error, "'%s' was already given on line %d", key->name, lines[i]);
        }
    }
    if (list->count == MAX_ENTRY_CHANGES) {
        return error_set(error, "there can be at most %d changes to a side", MAX_ENTRY_CHANGES);
    }
    lines[list->count] = setting->line;
    list->items = alloc_grow(list->items, list->count, &list->capacity, sizeof change);
    list->items[list->count++] = change;
    return true;
}

static bool read_setting(void *context, const struct setting *setting, struct error *error)
{
    struct reading *reading = context;
    /* With no spaces the line is no longer than it was, and so can be read again. */
    text_append(&reading->catalogue->text, "%s=%s\n", setting->key, setting->value);
    if (reading->open.entry == NULL) {
        return needs_entry(setting->key, error);
    }
    return reading->open.section.name == NULL ? read_entry_key(reading, setting, error)
                                              : read_change(&reading->open, setting, error);
}

static bool read_text(struct reading *reading, const char *text, const char *name,
                      struct error *error)
{
    const bool read = typed_read_prose(text, name, read_heading, read_setting, reading, error);
    if (read) {
        close_entry(reading);
    }
    if (reading->fault_line != 0) {
        error_set(error, "%s", reading->fault.message);
        return error_locate(error, name, reading->fault_line);
    }
    return read;
}

bool catalogue_read(struct catalogue *catalogue, const struct rules *rules, const char *text,
                    const char *name, struct error *error)
{
    struct reading reading = {.catalogue = catalogue, .rules = rules};
    return read_text(&reading, text, name, error);
}

static bool read_built_in(struct catalogue *catalogue, const struct rules *rules,
                          struct error *error)
{
    for (int i = 0; i < asset_count; i++) {
        const struct asset *asset = &assets[i];
        if (strncmp(asset->name, built_in_folder, strlen(built_in_folder)) == 0 &&
            !catalogue_read(catalogue, rules, asset->text, asset->name, error)) {
            return false;
        }
    }
    return true;
}

/* Hidden files are an editor's or an archiver's. */
static int is_ini_file(const struct dirent *file)
{
    const char *ending = strrchr(file->d_name, '.');
    return file->d_name[0] != '.' && ending != NULL && word_is(ending, ".ini");
}

/* Not alphasort(), whose order depends on the locale. */
static int by_name(const struct dirent **one, const struct dirent **other)
{
    return strcmp((*one)->d_name, (*other)->d_name);
}

static bool read_players_file(struct catalogue *catalogue, const struct rules *rules,
                              const char *path, struct error *error)
{
    struct reading reading = {.catalogue = catalogue, .rules = rules, .is_players = true};
    char *text = typed_load(path, MAX_CATALOGUE_BYTES, error);
    const bool read = text != NULL && read_text(&reading, text, path, error);
    free(text);
    return read;
}

static bool read_folder(struct catalogue *catalogue, const struct rules *rules, const char *folder,
                        struct error *error)
{
    struct dirent **files = NULL;
    const int count = scandir(folder, &files, is_ini_file, by_name);
    if (count < 0) {
        return errno == ENOENT || error_set(error, "%s: %s", folder, strerror(errno));
    }
    bool read =
        count <= MAX_CATALOGUE_FILES ||
        error_set(error, "%s: more than the limit of %d files", folder, MAX_CATALOGUE_FILES);
    for (int i = 0; i < count; i++) {
        char *path = alloc_format("%s/%s", folder, files[i]->d_name);
        read = read && read_players_file(catalogue, rules, path, error);
        free(path);
        free(files[i]);
    }
    free((void *)files);
    if (catalogue->modded) {
        text_append(&catalogue->text, "[%s]\n", modded_heading);
    }
    return read;
}

bool catalogue_load(struct catalogue *catalogue, const char *folder, struct error *error)
{
    const struct rules rules = rules_frontier();
    *catalogue = (struct catalogue){0};
    if (read_built_in(catalogue, &rules, error) &&
        (folder == NULL || read_folder(catalogue, &rules, folder, error))) {
        return true;
    }
    catalogue_free(catalogue);
    return false;
}

bool catalogue_load_for_user(struct catalogue *catalogue, struct error *error)
{
    char *folder = saves_catalogue_folder();
    const bool loaded = catalogue_load(catalogue, folder, error);
    free(folder);
    return loaded;
}
