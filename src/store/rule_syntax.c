#include "store/rule_syntax.h"

#include <ctype.h>
#include <string.h>

#include "base/numbers.h"
#include "base/words.h"

static const char unit_section[] = "unit";

static const struct {
    const char *heading;
    enum change_scope scope;
} groups[] = {
    {"all units", SCOPE_ALL_KINDS},
    {"land units", SCOPE_LAND_KINDS},
    {"sea units", SCOPE_SEA_KINDS},
};

static bool is_unit_name(const char *name)
{
    const size_t length = strlen(name);
    for (size_t i = 0; i < length; i++) {
        if (!isalpha((unsigned char)name[i]) && (i == 0 || name[i] != '-')) {
            return false;
        }
    }
    return length < UNIT_NAME_SIZE && !word_is(name, NO_PRODUCT_WORD);
}

static bool parse_kind(const char *name, struct rule_section *section, struct error *error)
{
    if (!is_unit_name(name)) {
        return error_set(error, "a unit's name is up to %d letters and hyphens, and not '%s'",
                         UNIT_NAME_SIZE - 1, NO_PRODUCT_WORD);
    }
    *section = (struct rule_section){.scope = SCOPE_NAMED_KIND, .name = unit_section};
    for (int i = 0; name[i] != '\0'; i++) {
        section->kind[i] = (char)tolower((unsigned char)name[i]);
    }
    return true;
}

static bool parse_fixed_heading(const char *heading, struct rule_section *section,
                                struct error *error)
{
    const char *names[COUNT_OF(groups) + MAX_RULE_KEYS + 1];
    int count = 0;
    for (int i = 0; i < COUNT_OF(groups); i++) {
        names[count++] = groups[i].heading;
    }
    for (int i = 0; i < rule_key_count; i++) {
        names[count++] = rule_keys[i].section;
    }
    names[count++] = "unit NAME";
    const int chosen = word_choose(heading, "section", names, count, error);
    if (chosen < 0) {
        return false;
    }
    if (chosen < COUNT_OF(groups)) {
        *section = (struct rule_section){.scope = groups[chosen].scope, .name = unit_section};
    } else {
        *section = (struct rule_section){.scope = SCOPE_RULES, .name = names[chosen]};
    }
    return true;
}

bool rule_section_parse(const char *heading, struct rule_section *section, struct error *error)
{
    char line[ERROR_SIZE];
    char *words[2];
    const int count = words_split(text_copy(line, sizeof line, heading), words, COUNT_OF(words));
    if (count > 0 && word_is(words[0], unit_section)) {
        return count == COUNT_OF(words)
                   ? parse_kind(words[1], section, error)
                   : error_set(error,
                               "head a unit's keys with [unit NAME], the name being one word");
    }
    char single_spaced[ERROR_SIZE];
    if (count == COUNT_OF(words)) {
        heading = text_format(single_spaced, sizeof single_spaced, "%s %s", words[0], words[1]);
    }
    return parse_fixed_heading(heading, section, error);
}

static const struct rule_key *find_key(const struct rule_section *section, const char *name,
                                       struct error *error)
{
    const bool of_rules = section->scope == SCOPE_RULES;
    const struct rule_key *keys = of_rules ? rule_keys : ability_keys;
    const int count = of_rules ? rule_key_count : ability_key_count;
    const char *names[MAX_RULE_KEYS];
    int rows[MAX_RULE_KEYS];
    int found = 0;
    for (int i = 0; i < count; i++) {
        if (word_is(keys[i].section, section->name)) {
            names[found] = keys[i].name;
            rows[found++] = i;
        }
    }
    const int chosen = word_choose(name, "key", names, found, error);
    return chosen < 0 ? NULL : &keys[rows[chosen]];
}

/* The sign of += or -= comes as the end of the key. Cuts it off, and returns 1, -1 or else 0. */
static int take_sign(char *key)
{
    size_t length = strlen(key);
    if (length == 0 || strchr("+-", key[length - 1]) == NULL) {
        return 0;
    }
    const int sign = key[--length] == '+' ? 1 : -1;
    while (length > 0 && isblank((unsigned char)key[length - 1])) {
        length--;
    }
    key[length] = '\0';
    return sign;
}

static bool parse_addition(const struct rule_key *key, int sign, const char *word, int *value,
                           struct error *error)
{
    if (key->values.type != VALUE_NUMBER) {
        return error_set(error, "%s is not a number, so it can only be set, with '='", key->name);
    }
    const int span = key->values.high - key->values.low;
    if (!word_to_int(word, "the change", 0, span, value, error)) {
        return false;
    }
    *value *= sign;
    return true;
}

const struct rule_key *rule_change_parse(const struct rule_section *section,
                                         const struct setting *setting, struct rule_change *change,
                                         struct error *error)
{
    char name[ERROR_SIZE];
    const int sign = take_sign(text_copy(name, sizeof name, setting->key));
    const struct rule_key *key = find_key(section, name, error);
    if (key == NULL) {
        return NULL;
    }
    if (key->field.shared && section->scope != SCOPE_RULES && section->scope != SCOPE_NAMED_KIND) {
        error_set(error, "%s can be given only for one kind, under [unit NAME]", key->name);
        return NULL;
    }
    *change = (struct rule_change){.scope = section->scope,
                                   .field = key->field,
                                   .adds = sign != 0,
                                   .low = key->values.low,
                                   .high = key->values.high};
    memcpy(change->kind, section->kind, sizeof change->kind);
    const bool parsed = change->adds
                            ? parse_addition(key, sign, setting->value, &change->value, error)
                            : key_parse(key, setting->value, &change->value, error);
    return parsed ? key : NULL;
}
