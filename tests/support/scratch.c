#include "support/scratch.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/typed.h"
#include "support/suite.h"

static struct {
    char *folder;
    pid_t owner;
    char **strings;
    int count;
    int capacity;
} scratch;

static const char *keep(char *string)
{
    scratch.strings = alloc_grow(scratch.strings, scratch.count, &scratch.capacity, sizeof string);
    scratch.strings[scratch.count++] = string;
    return string;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_remove(const char *path)
{
    enum { OPEN_FOLDERS = 8 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static void remove_folder(void)
{
    if (getpid() == scratch.owner) {
        scratch_remove(scratch.folder);
    }
}

void scratch_enter(void)
{
    const char *parent = getenv("TMPDIR");
    scratch.folder = alloc_format("%s/throughline-XXXXXX", parent != NULL ? parent : "/tmp");
    scratch.owner = getpid();
    ck_assert_ptr_nonnull(mkdtemp(scratch.folder));
    ck_assert_int_eq(chdir(scratch.folder), 0);
    ck_assert_int_eq(atexit(remove_folder), 0);
    setenv("HOME", scratch.folder, 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    const char *path = getenv("PATH");
    setenv("PATH", keep(alloc_format("%s:%s", BUILD_DIR, path != NULL ? path : "/bin")), 1);
}

static void put(const char *path, const char *mode, const char *bytes, size_t count)
{
    FILE *file = fopen(path, mode);
    ck_assert_msg(file != NULL && fwrite(bytes, 1, count, file) == count && fclose(file) == 0,
                  "cannot write %s", path);
}

void scratch_write_bytes(const char *path, const char *bytes, size_t count)
{
    /* Some file systems flush a file that is emptied and written again, which is slow. */
    unlink(path);
    put(path, "w", bytes, count);
}

void scratch_write(const char *path, const char *text)
{
    scratch_write_bytes(path, text, strlen(text));
}

void scratch_append(const char *path, const char *text)
{
    put(path, "a", text, strlen(text));
}

const char *scratch_read(const char *path)
{
    enum { LIMIT = 1 << 22 };
    struct error error = {0};
    char *text = typed_load(path, LIMIT, &error);
    ck_assert_msg(text != NULL, "%s", error.message);
    const char *kept = keep(alloc_string(text));
    free(text);
    return kept;
}

struct ran scratch_run(const char *format, ...)
{
    char *command = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&command, format, arguments);
    va_end(arguments);
    ck_assert_int_ge(length, 0);
    const int status =
        system(keep(alloc_format("(%s) </dev/null >.output 2>.errors", keep(command))));
    ck_assert_msg(WIFEXITED(status), "'%s' did not exit", command);
    const char *output = scratch_read(".output");
    return (struct ran){WEXITSTATUS(status), output, scratch_read(".errors")};
}

int count_of_text(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + strlen(part), part)) {
        count++;
    }
    return count;
}
