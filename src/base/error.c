#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

bool error_set(struct error *error, const char *format, ...)
{
    if (error == NULL) {
        return false;
    }
    /* Built apart, so that the old message may be one of the arguments. */
    struct error fresh;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    text_make_printable(fresh.message);
    *error = fresh;
    return false;
}

bool error_locate(struct error *error, const char *file, int line)
{
    if (error == NULL) {
        return false;
    }
    if (line == 0) {
        return error_set(error, "%s: %s", file, error->message);
    }
    return error_set(error, "%s:%d: %s", file, line, error->message);
}
