/* Files and commands for tests. Each of these fails the test if it cannot do its job. */
#pragma once

#include <stddef.h>

/* Makes an empty folder, removed at exit, the working folder and home of this test. */
void scratch_enter(void);

/* A folder, and all that is in it. */
void scratch_remove(const char *path);

void scratch_write(const char *path, const char *text);
void scratch_write_bytes(const char *path, const char *bytes, size_t count);
void scratch_append(const char *path, const char *text);

/* The strings that the rest return last until the test ends. */
const char *scratch_read(const char *path);

struct ran {
    int status;
    const char *output;
    const char *errors;
};

/* Runs a shell command with no input, in which `throughline` is the program as built. */
__attribute__((format(printf, 1, 2))) struct ran scratch_run(const char *format, ...);

int count_of_text(const char *text, const char *part);
