#include "ai/style/style_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/assets.h"
#include "base/typed.h"
#include "base/words.h"

static const char default_base[] = "normal";

/* What one file says, before its base fills in the rest. */
struct reading {
    struct ai_style style;
    int lines[STYLE_WEIGHT_COUNT]; /* on which it gave each weight, or 0 */
    char base[STYLE_NAME_SIZE];
    int base_line;
};

const char *style_built_in_text(const char *name)
{
    char path[ERROR_SIZE];
    text_format(path, sizeof path, "styles/%s.ini", name);
    for (int i = 0; i < asset_count; i++) {
        if (word_is(assets[i].name, path)) {
            return assets[i].text;
        }
    }
    return NULL;
}

static bool is_switch(const struct style_weight *weight)
{
    return weight->low == 0 && weight->high == 1;
}

static bool give_once(int *line, const struct setting *setting, struct error *error)
{
    if (*line != 0) {
        return error_set(error, "'%s' was already given on line %d", setting->key, *line);
    }
    *line = setting->line;
    return true;
}

static bool read_base(struct reading *reading, const char *name, struct error *error)
{
    if (style_built_in_text(name) == NULL) {
        return error_set(error, "base must be a built-in style, such as hard, not '%.40s'", name);
    }
    text_copy(reading->base, sizeof reading->base, name);
    return true;
}

static bool read_weight(struct ai_style *style, int index, const char *word, struct error *error)
{
    const struct style_weight *weight = style_weight(index);
    int value = 0;
    if (is_switch(weight)) {
        bool on = false;
        if (!word_to_bool(word, weight->name, &on, error)) {
            return false;
        }
        value = on;
    } else if (!word_to_int(word, weight->name, weight->low, weight->high, &value, error)) {
        return false;
    }
    style_set(style, index, value);
    return true;
}

static bool refuse_heading(void *context, const char *heading, int line, struct error *error)
{
    (void)context;
    (void)line;
    return error_set(error, "a style has no headings, so take out [%.40s]", heading);
}

static bool read_setting(void *context, const struct setting *setting, struct error *error)
{
    struct reading *reading = context;
    if (word_is(setting->key, "base")) {
        return give_once(&reading->base_line, setting, error) &&
               read_base(reading, setting->value, error);
    }
    const int index = style_find_weight(setting->key, error);
    return index >= 0 && give_once(&reading->lines[index], setting, error) &&
           read_weight(&reading->style, index, setting->value, error);
}

static bool read_own_lines(struct reading *reading, const char *text, const char *path,
                           struct error *error)
{
    *reading = (struct reading){0};
    text_copy(reading->base, sizeof reading->base, default_base);
    return typed_read_sections(text, path, refuse_heading, read_setting, reading, error);
}

_Noreturn static void fail_built_in(const struct error *error)
{
    (void)fprintf(stderr, "throughline: built with a bad style: %s\n", error->message);
    exit(EXIT_FAILURE);
}

/* The style that a file comes to: each weight is from the first in its chain of bases to give it.
 */
static struct ai_style complete(const struct reading *own)
{
    struct reading whole = *own;
    struct reading base = *own;
    struct error error;
    int depth = 0;
    for (int wanted = 0; wanted < STYLE_WEIGHT_COUNT; wanted++) {
        while (whole.lines[wanted] == 0) {
            char name[STYLE_NAME_SIZE];
            text_copy(name, sizeof name, base.base);
            if (++depth > asset_count) {
                error_set(&error, "%s lacks '%s'", name, style_weight(wanted)->name);
                fail_built_in(&error);
            }
            if (!read_own_lines(&base, style_built_in_text(name), name, &error)) {
                fail_built_in(&error);
            }
            for (int i = wanted; i < STYLE_WEIGHT_COUNT; i++) {
                if (whole.lines[i] == 0) {
                    whole.lines[i] = base.lines[i];
                    style_set(&whole.style, i, style_get(&base.style, i));
                }
            }
        }
    }
    return whole.style;
}

bool style_read(struct ai_style *style, const char *text, const char *path, struct error *error)
{
    struct reading reading;
    if (!read_own_lines(&reading, text, path, error)) {
        return false;
    }
    *style = complete(&reading);
    const char *slash = strrchr(path, '/');
    const char *file = slash != NULL ? slash + 1 : path;
    text_format(style->name, sizeof style->name, "%.*s", (int)strcspn(file, "."), file);
    text_make_printable(style->name);
    return true;
}

struct ai_style style_built_in(const char *name)
{
    struct ai_style style;
    struct error error;
    if (!style_read(&style, style_built_in_text(name), name, &error)) {
        fail_built_in(&error);
    }
    return style;
}

char *style_load_text(const char *path, struct error *error)
{
    /* A seat reads its file more than once, and a pipe would be empty the second time. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        error_set(error, "%s: a style must be a regular file", path);
        return NULL;
    }
    return typed_load(path, MAX_STYLE_BYTES, error);
}

bool style_load(struct ai_style *style, const char *path, struct error *error)
{
    char *text = style_load_text(path, error);
    const bool loaded = text != NULL && style_read(style, text, path, error);
    free(text);
    return loaded;
}

static void write_value(const struct ai_style *style, int index, struct text *text)
{
    if (is_switch(style_weight(index))) {
        text_append(text, "%s", style_get(style, index) != 0 ? "yes" : "no");
    } else {
        text_append(text, "%d", style_get(style, index));
    }
}

/* Copies a `key = value` line up to its value, writes the new one, and returns what follows. */
static const char *replace_value(const char *line, const struct ai_style *style, int index,
                                 struct text *text)
{
    const size_t key_length = strcspn(line, "=:") + 1;
    text_append_bytes(text, line, key_length);
    text_append_char(text, ' ');
    write_value(style, index, text);
    const char *rest = line + strcspn(line, "#;\r\n");
    while (rest[-1] == ' ' || rest[-1] == '\t') {
        rest--;
    }
    return rest;
}

/* Copies what is left of a line, with its end, and returns the next. */
static const char *copy_line(const char *line, struct text *text)
{
    const char *next = line + strcspn(line, "\r\n");
    next += *next == '\r';
    next += *next == '\n';
    text_append_bytes(text, line, (size_t)(next - line));
    return next;
}

void style_write(const struct ai_style *style, const char *model, struct text *text)
{
    struct reading reading;
    read_own_lines(&reading, model, "", NULL);
    const struct ai_style before = complete(&reading);

    const char *rest = model;
    for (int line = 1; *rest != '\0'; line++) {
        for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
            if (reading.lines[i] == line && style_get(style, i) != style_get(&before, i)) {
                rest = replace_value(rest, style, i, text);
            }
        }
        rest = copy_line(rest, text);
    }
    if (rest != model && rest[-1] != '\n' && rest[-1] != '\r') {
        text_append_char(text, '\n');
    }
    for (int i = 0; i < STYLE_WEIGHT_COUNT; i++) {
        if (reading.lines[i] == 0 && style_get(style, i) != style_get(&before, i)) {
            text_append(text, "%s = ", style_weight(i)->name);
            write_value(style, i, text);
            text_append_char(text, '\n');
        }
    }
}
