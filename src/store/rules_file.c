#include "store/rules_file.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/numbers.h"
#include "base/typed.h"
#include "base/words.h"
#include "store/rule_syntax.h"

enum { SCOPE_COUNT = SCOPE_SEA_KINDS + 1 };

struct reading {
    struct rules rules;
    bool for_side;    /* so it may not change what both sides share */
    int shared_kinds; /* how many there were before the file */

    struct rule_section section; /* the latest heading's; it has no name before the first */
    int kind;                    /* the one that it names, or NO_KIND */

    /* The line on which this file gave each of these, or 0. */
    int kind_lines[MAX_UNIT_KINDS];
    int rule_lines[MAX_RULE_KEYS];
    int unit_lines[MAX_UNIT_KINDS][MAX_ABILITY_KEYS];
    int group_lines[SCOPE_COUNT][MAX_ABILITY_KEYS];
};

/* Gives each key what it means in a file that lacks it. */
static void blank_keys(void *record, const struct rule_key keys[], int count)
{
    for (int i = 0; i < count; i++) {
        key_set(&keys[i], record, keys[i].origin.before);
    }
}

struct rules rules_blank(void)
{
    struct rules rules = {0};
    blank_keys(&rules, rule_keys, rule_key_count);
    return rules;
}

static int find_or_add_kind(struct rules *rules, const char *name, struct error *error)
{
    const int known = rules_find_kind(rules, name, NULL);
    if (known != NO_KIND) {
        return known;
    }
    if (rules->kind_count == MAX_UNIT_KINDS) {
        error_set(error, "there can be at most %d kinds of unit", MAX_UNIT_KINDS);
        return NO_KIND;
    }
    struct unit_kind *kind = &rules->kinds[rules->kind_count];
    *kind = (struct unit_kind){0};
    blank_keys(kind, ability_keys, ability_key_count);
    kind->available = true;
    kind->range = 1;
    text_copy(kind->name, sizeof kind->name, name);
    kind->glyph = (char)toupper((unsigned char)name[0]);
    return rules->kind_count++;
}

static bool read_heading(void *context, const char *heading, int line, struct error *error)
{
    struct reading *reading = context;
    if (!rule_section_parse(heading, &reading->section, error)) {
        return false;
    }
    reading->kind = NO_KIND;
    if (reading->section.scope != SCOPE_NAMED_KIND) {
        return true;
    }
    reading->kind = find_or_add_kind(&reading->rules, reading->section.kind, error);
    if (reading->kind == NO_KIND) {
        return false;
    }
    if (reading->kind_lines[reading->kind] == 0) {
        reading->kind_lines[reading->kind] = line;
    }
    return true;
}

static bool give_once(struct reading *reading, const struct rule_key *key, int line,
                      struct error *error)
{
    int *given = NULL;
    if (reading->section.scope == SCOPE_RULES) {
        given = &reading->rule_lines[key - rule_keys];
    } else if (reading->kind != NO_KIND) {
        given = &reading->unit_lines[reading->kind][key - ability_keys];
    } else {
        given = &reading->group_lines[reading->section.scope][key - ability_keys];
    }
    if (*given != 0) {
        return error_set(error, "'%s' was already given on line %d", key->name, *given);
    }
    *given = line;
    return true;
}

/* A side's file may repeat a shared key's value, so that a whole set of rules can serve as one. */
static bool check_own(const struct reading *reading, const struct rule_key *key,
                      const struct rule_change *change, struct error *error)
{
    if (!reading->for_side || !key->field.shared || reading->kind >= reading->shared_kinds) {
        return true;
    }
    const int present = reading->kind == NO_KIND
                            ? key_get(key, &reading->rules)
                            : key_get(key, &reading->rules.kinds[reading->kind]);
    return change->value == (change->adds ? 0 : present) ||
           error_set(error, "%s cannot differ by side; change it in the rules for both", key->name);
}

static bool read_setting(void *context, const struct setting *setting, struct error *error)
{
    struct reading *reading = context;
    if (reading->section.name == NULL) {
        return error_set(error, "'%.40s' needs a [section] above it", setting->key);
    }
    struct rule_change change;
    const struct rule_key *key = rule_change_parse(&reading->section, setting, &change, error);
    if (key == NULL || !give_once(reading, key, setting->line, error) ||
        !check_own(reading, key, &change, error)) {
        return false;
    }
    for (int kind = 0; kind < reading->rules.kind_count; kind++) {
        if (reading->kind_lines[kind] == 0 &&
            rule_change_covers(&change, &reading->rules.kinds[kind])) {
            reading->kind_lines[kind] = setting->line;
        }
    }
    rule_changes_apply(&change, 1, &reading->rules);
    return true;
}

static bool check_kind(struct rules *rules, int index, struct error *error)
{
    struct unit_kind *kind = &rules->kinds[index];
    for (int i = 0; i < ability_key_count; i++) {
        if (key_get(&ability_keys[i], kind) < ability_keys[i].values.low) {
            struct error nearest;
            struct rules others = *rules;
            others.kind_count = index;
            rules_find_kind(&others, kind->name, &nearest);
            return error_set(error, "%s; as a new kind it needs '%s'", nearest.message,
                             ability_keys[i].name);
        }
    }
    const char *contradiction = kind_contradiction(kind);
    if (contradiction != NULL) {
        return error_set(error, "the %s %s", kind->name, contradiction);
    }
    for (int other = 0; other < rules->kind_count; other++) {
        if (other != index && rules->kinds[other].glyph == kind->glyph) {
            return error_set(error, "the %s and the %s both have the glyph %c", kind->name,
                             rules->kinds[other].name, kind->glyph);
        }
    }
    return true;
}

static bool check_whole(struct reading *reading, const char *name, struct error *error)
{
    struct rules *rules = &reading->rules;
    for (int i = 0; i < rule_key_count; i++) {
        if (key_get(&rule_keys[i], rules) < rule_keys[i].values.low) {
            return error_set(error, "%s: [%s] lacks '%s'", name, rule_keys[i].section,
                             rule_keys[i].name);
        }
    }
    for (int kind = 0; kind < rules->kind_count; kind++) {
        const int line = reading->kind_lines[kind];
        if (line != 0 && !check_kind(rules, kind, error)) {
            return error_locate(error, name, line);
        }
    }
    return true;
}

static bool read_changes(struct rules *rules, bool for_side, const char *text, const char *name,
                         struct error *error)
{
    struct reading reading = {
        .rules = *rules, .for_side = for_side, .shared_kinds = rules->kind_count, .kind = NO_KIND};
    if (!typed_read_sections(text, name, read_heading, read_setting, &reading, error) ||
        !check_whole(&reading, name, error)) {
        return false;
    }
    *rules = reading.rules;
    return true;
}

bool rules_read(struct rules *rules, const char *text, const char *name, struct error *error)
{
    return read_changes(rules, false, text, name, error);
}

bool rules_read_side(struct rules *rules, const char *text, const char *name, struct error *error)
{
    return read_changes(rules, true, text, name, error);
}

static struct rules with_built_in(struct rules rules, const char *text, const char *name)
{
    struct error error;
    if (!rules_read(&rules, text, name, &error)) {
        (void)fprintf(stderr, "throughline: built with bad rules: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
    return rules;
}

struct rules rules_default(void)
{
    return with_built_in(rules_blank(), asset_text("rules.ini"), "data/rules.ini");
}

const char *rules_frontier_text(void)
{
    return asset_text("frontier.ini");
}

struct rules rules_frontier(void)
{
    return with_built_in(rules_default(), rules_frontier_text(), "data/frontier.ini");
}

static enum format keys_format(const void *record, const struct rule_key keys[], int count)
{
    enum format format = FORMAT_FIRST;
    for (int i = 0; i < count; i++) {
        if (key_get(&keys[i], record) != keys[i].origin.before) {
            format = format_later(format, keys[i].origin.format);
        }
    }
    return format;
}

enum format rules_format(const struct rules *rules)
{
    enum format format = keys_format(rules, rule_keys, rule_key_count);
    for (int kind = 0; kind < rules->kind_count; kind++) {
        format =
            format_later(format, keys_format(&rules->kinds[kind], ability_keys, ability_key_count));
    }
    return format;
}

struct writing {
    enum format format;
    struct text *text;
    char heading[sizeof "unit " + UNIT_NAME_SIZE]; /* the last written */
};

/* Leaves out a key that the format lacks, or that has the same value in `base`, if there is one. */
static void write_key(struct writing *writing, const char *heading, const struct rule_key *key,
                      const void *record, const void *base)
{
    const int value = key_get(key, record);
    if (key->origin.format > writing->format || (base != NULL && key_get(key, base) == value)) {
        return;
    }
    if (strcmp(heading, writing->heading) != 0) {
        text_copy(writing->heading, sizeof writing->heading, heading);
        text_append(writing->text, "[%s]\n", heading);
    }
    text_append(writing->text, "%s = ", key->name);
    key_write_value(key, value, writing->text);
    text_append_char(writing->text, '\n');
}

static void write_keys(const struct rules *rules, const struct rules *base, enum format format,
                       struct text *text)
{
    struct writing writing = {.format = format, .text = text};
    for (int i = 0; i < rule_key_count; i++) {
        write_key(&writing, rule_keys[i].section, &rule_keys[i], rules, base);
    }
    for (int kind = 0; kind < rules->kind_count; kind++) {
        char heading[sizeof writing.heading];
        text_format(heading, sizeof heading, "unit %s", rules->kinds[kind].name);
        for (int i = 0; i < ability_key_count; i++) {
            write_key(&writing, heading, &ability_keys[i], &rules->kinds[kind],
                      base != NULL ? &base->kinds[kind] : NULL);
        }
    }
}

void rules_write_as(const struct rules *rules, enum format format, struct text *text)
{
    write_keys(rules, NULL, format, text);
}

void rules_write(const struct rules *rules, struct text *text)
{
    write_keys(rules, NULL, FORMAT_LATEST, text);
}

void rules_write_changes(const struct rules *base, const struct rules *rules, struct text *text)
{
    write_keys(rules, base, FORMAT_LATEST, text);
}

bool rules_differ(const struct rules *one, const struct rules *other)
{
    struct text changes = {0};
    rules_write_changes(one, other, &changes);
    const bool differ = changes.length > 0;
    text_free(&changes);
    return differ;
}
