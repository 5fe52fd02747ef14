/* Strings: one that grows, one cut to fit, and making any of them safe for a terminal. */
#pragma once

#include <stddef.h>

/* Starts as {0}. Owns its bytes until text_free(). */
struct text {
    char *bytes;
    size_t length;
    size_t capacity;
};

__attribute__((format(printf, 2, 3))) void text_append(struct text *text, const char *format, ...);
void text_append_bytes(struct text *text, const char *bytes, size_t count);
void text_append_char(struct text *text, char character);

/* The separator and then the number, as "%c%d" would but without its cost. */
void text_append_number(struct text *text, char separator, int number);

/* Never NULL; good until the text next changes. */
const char *text_string(const struct text *text);

void text_clear(struct text *text);
void text_free(struct text *text);

/* snprintf() for where a result cut to fit is fine. Returns `buffer`. */
__attribute__((format(printf, 3, 4))) char *text_format(char *buffer, size_t size,
                                                        const char *format, ...);

/* The same for a plain string. */
char *text_copy(char *buffer, size_t size, const char *string);

/* Replaces control codes, and bytes that are not UTF-8, with '?'. */
void text_make_printable(char *string);
