#include "cli/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool output_print(struct text *text, struct error *error)
{
    const bool printed = (fputs(text_string(text), stdout) != EOF && fflush(stdout) == 0) ||
                         error_set(error, "cannot write the output: %s", strerror(errno));
    text_free(text);
    return printed;
}

void output_remark(const char *format, ...)
{
    char line[2 * ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_printable(line);
    (void)fprintf(stderr, "throughline: %s\n", line);
}
