#include "base/typed.h"

#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"

static const char blanks[] = " \t";
static const char byte_order_mark[] = "\xef\xbb\xbf";

char *typed_load(const char *path, size_t limit, struct error *error)
{
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        error_set(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *text = alloc_zeroed(limit + 2, 1);
    const size_t length = fread(text, 1, limit + 1, file);
    bool loaded = false;
    if (ferror(file)) {
        error_set(error, "%s: %s", path, strerror(errno));
    } else if (strlen(text) < length) {
        error_set(error, "%s: not plain text (if it is UTF-16, save it as UTF-8)", path);
    } else if (length > limit) {
        error_set(error, "%s: larger than the limit of %zu bytes", path, limit);
    } else {
        loaded = true;
    }
    (void)fclose(file);
    if (!loaded) {
        free(text);
        return NULL;
    }
    return text;
}

static char *trim(char *string)
{
    size_t length = strlen(string);
    while (length > 0 && strchr(blanks, string[length - 1]) != NULL) {
        length--;
    }
    string[length] = '\0';
    return string + strspn(string, blanks);
}

/* Word processors and web pages slip in no-break spaces, which look like any other. */
static void plain_spaces(char *text)
{
    static const char no_break_space[] = "\xc2\xa0";
    for (char *found = strstr(text, no_break_space); found != NULL;
         found = strstr(found, no_break_space)) {
        memset(found, ' ', strlen(no_break_space));
    }
}

struct cursor {
    char *rest;
    int number; /* of the line last returned */
};

static struct cursor cursor_at(char *text)
{
    plain_spaces(text);
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) {
        text += strlen(byte_order_mark);
    }
    return (struct cursor){text, 0};
}

/* The next line, trimmed and without its comment, or NULL at the end. */
static char *next_line(struct cursor *cursor, const char *comment_marks)
{
    char *line = cursor->rest;
    if (*line == '\0') {
        return NULL;
    }
    char *end = line + strcspn(line, "\r\n");
    cursor->rest = end;
    if (*cursor->rest == '\r') {
        cursor->rest++;
    }
    if (*cursor->rest == '\n') {
        cursor->rest++;
    }
    cursor->number++;
    *end = '\0';
    line[strcspn(line, comment_marks)] = '\0';
    return trim(line);
}

bool typed_read_lines(const char *text, const char *name, typed_line_reader *reader, void *context,
                      struct error *error)
{
    char *copy = alloc_string(text);
    struct cursor cursor = cursor_at(copy);
    char *line = next_line(&cursor, "#");
    while (line != NULL && (*line == '\0' || reader(context, line, cursor.number, error))) {
        line = next_line(&cursor, "#");
    }
    const bool finished = line == NULL;
    free(copy);
    return finished || error_locate(error, name, cursor.number);
}

struct settings_parser {
    struct cursor cursor;
    const char *comment_marks;
    const char *section;
    typed_heading_reader *heading_reader;
    typed_setting_reader *reader;
    void *context;
    struct error *error;
    bool failed;
};

/*
 * Returns what follows the line's headings. inih would drop that, and would not tell of a heading
 * with no key under it.
 */
static char *take_headings(struct settings_parser *parser, char *line)
{
    while (!parser->failed && line[0] == '[' && strchr(line, ']') != NULL) {
        char *end = strchr(line, ']');
        *end = '\0';
        parser->section = trim(line + 1);
        parser->failed = parser->heading_reader != NULL &&
                         !parser->heading_reader(parser->context, parser->section,
                                                 parser->cursor.number, parser->error);
        line = trim(end + 1);
    }
    return line;
}

/* Left to itself, inih splits a long line in two and joins an indented one to the one before. */
static char *feed_inih(char *buffer, int size, void *stream)
{
    struct settings_parser *parser = stream;
    char *line = parser->failed ? NULL : next_line(&parser->cursor, parser->comment_marks);
    if (line == NULL) {
        return NULL;
    }
    if (strlen(line) >= (size_t)size) {
        error_set(parser->error, "the line is longer than %d characters", size - 1);
        parser->failed = true;
        return NULL;
    }
    line = take_headings(parser, line);
    return parser->failed ? NULL : text_copy(buffer, (size_t)size, line);
}

static int take_from_inih(void *user, const char *no_section, const char *key, const char *value)
{
    (void)no_section;
    struct settings_parser *parser = user;
    const struct setting setting = {parser->section, key, value, parser->cursor.number};
    parser->failed = !parser->reader(parser->context, &setting, parser->error);
    return 1;
}

static bool read_ini(const char *text, const char *name, const char *comment_marks,
                     typed_heading_reader *heading_reader, typed_setting_reader *reader,
                     void *context, struct error *error)
{
    char *copy = alloc_string(text);
    struct settings_parser parser = {
        .cursor = cursor_at(copy),
        .comment_marks = comment_marks,
        .section = "",
        .heading_reader = heading_reader,
        .reader = reader,
        .context = context,
        .error = error,
    };
    const int malformed_line = ini_parse_stream(feed_inih, &parser, take_from_inih, &parser);
    free(copy);
    if (malformed_line != 0) {
        error_set(error, "expected '[section]' or 'key = value'");
        return error_locate(error, name, malformed_line);
    }
    return !parser.failed || error_locate(error, name, parser.cursor.number);
}

bool typed_read_sections(const char *text, const char *name, typed_heading_reader *heading_reader,
                         typed_setting_reader *reader, void *context, struct error *error)
{
    return read_ini(text, name, "#;", heading_reader, reader, context, error);
}

bool typed_read_prose(const char *text, const char *name, typed_heading_reader *heading_reader,
                      typed_setting_reader *reader, void *context, struct error *error)
{
    return read_ini(text, name, "#", heading_reader, reader, context, error);
}

bool typed_read_settings(const char *text, const char *name, typed_setting_reader *reader,
                         void *context, struct error *error)
{
    return typed_read_sections(text, name, NULL, reader, context, error);
}
