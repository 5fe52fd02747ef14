#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"

static void make_room(struct text *text, size_t extra)
{
    const size_t needed = text->length + extra + 1;
    if (needed > text->capacity) {
        text->capacity = 2 * needed;
        text->bytes = alloc_resize(text->bytes, text->capacity, 1);
    }
}

void text_append(struct text *text, const char *format, ...)
{
    /* Most pieces fit in this much, and so are formatted only once. */
    enum { USUAL_PIECE = 64 };
    size_t length = USUAL_PIECE;
    do {
        make_room(text, length);
        va_list arguments;
        va_start(arguments, format);
        length = (size_t)vsnprintf(text->bytes + text->length, text->capacity - text->length,
                                   format, arguments);
        va_end(arguments);
    } while (text->length + length >= text->capacity);
    text->length += length;
}

void text_append_bytes(struct text *text, const char *bytes, size_t count)
{
    make_room(text, count);
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

void text_append_char(struct text *text, char character)
{
    text_append_bytes(text, &character, 1);
}

void text_append_number(struct text *text, char separator, int number)
{
    enum { DECIMAL = 10, LONGEST = sizeof ",-2147483648" };
    make_room(text, LONGEST);
    char *next = text->bytes + text->length;
    *next++ = separator;
    if (number < 0) {
        *next++ = '-';
    }
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    for (unsigned higher = rest / DECIMAL; higher > 0; higher /= DECIMAL) {
        next++;
    }
    next[1] = '\0';
    text->length = (size_t)(next + 1 - text->bytes);
    do {
        *next-- = (char)('0' + rest % DECIMAL);
        rest /= DECIMAL;
    } while (rest > 0);
}

const char *text_string(const struct text *text)
{
    return text->length > 0 ? text->bytes : "";
}

void text_clear(struct text *text)
{
    text->length = 0;
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

char *text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(buffer, size, format, arguments);
    va_end(arguments);
    return buffer;
}

char *text_copy(char *buffer, size_t size, const char *string)
{
    const size_t length = strnlen(string, size - 1);
    memcpy(buffer, string, length);
    buffer[length] = '\0';
    return buffer;
}

/* The bytes in the printable UTF-8 character at `bytes`, or 0 if there is none. */
static int printable_length(const unsigned char *bytes)
{
    enum { CONTINUATION_FIRST = 0x80, CONTINUATION_LAST = 0xbf };
    /* The second byte's range shuts out the C1 controls, and long spellings of any control. */
    static const struct {
        unsigned char first;
        unsigned char last;
        unsigned char least_second;
        int length;
    } leads[] = {
        {' ', '~', 0, 1},      {0xc2, 0xc2, 0xa0, 2}, {0xc3, 0xdf, 0x80, 2}, {0xe0, 0xe0, 0xa0, 3},
        {0xe1, 0xef, 0x80, 3}, {0xf0, 0xf0, 0x90, 4}, {0xf1, 0xf4, 0x80, 4},
    };
    for (int kind = 0; kind < COUNT_OF(leads); kind++) {
        if (bytes[0] < leads[kind].first || bytes[0] > leads[kind].last) {
            continue;
        }
        for (int i = 1; i < leads[kind].length; i++) {
            const int least = i == 1 ? leads[kind].least_second : CONTINUATION_FIRST;
            if (bytes[i] < least || bytes[i] > CONTINUATION_LAST) {
                return 0;
            }
        }
        return leads[kind].length;
    }
    return 0;
}

void text_make_printable(char *string)
{
    while (*string != '\0') {
        const int length = printable_length((const unsigned char *)string);
        if (length == 0) {
            *string = '?';
        }
        string += max_int(length, 1);
    }
}
