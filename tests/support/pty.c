#include "support/pty.h"

#include <check.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include <utmp.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "support/scratch.h"

enum { PATIENCE_SECONDS = 40, MOST_ARGUMENTS = 64, PATH_SIZE = 512, SIGNALLED = 128, RUNNING = -1 };

struct pty {
    pid_t pid;
    int status;
    int master;
    int slave; /* kept open, to see whether the program has read its input */
    char home[PATH_SIZE];
    bool own_home;
    size_t bytes;
    struct emulator emulator;
    struct text screen;
    struct text state;
    char *first_state;
    bool mute;
};

static void write_config(const char *home, const char *config)
{
    char path[PATH_SIZE];
    mkdir(text_format(path, sizeof path, "%s/.config", home), S_IRWXU);
    mkdir(text_format(path, sizeof path, "%s/.config/throughline", home), S_IRWXU);
    FILE *file =
        fopen(text_format(path, sizeof path, "%s/.config/throughline/config.ini", home), "w");
    ck_assert(file != NULL && fputs(config, file) >= 0 && fclose(file) == 0);
}

static void change_environment(const char *const *changes)
{
    for (; changes != NULL && *changes != NULL; changes++) {
        const char *equals = strchr(*changes, '=');
        char name[PATH_SIZE];
        text_format(name, sizeof name, "%.*s", (int)strcspn(*changes, "="), *changes);
        if (equals != NULL) {
            setenv(name, equals + 1, true);
        } else {
            unsetenv(name);
        }
    }
}

static _Noreturn void run_program(const struct pty *pty, const struct pty_options *options)
{
    const char *arguments[MOST_ARGUMENTS] = {options->program != NULL ? options->program
                                                                      : BUILD_DIR "/throughline"};
    for (int i = 0; options->arguments != NULL && options->arguments[i] != NULL; i++) {
        arguments[i + 1] = options->arguments[i];
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* a test that fails leaves nothing running */
    login_tty(pty->slave);
    for (int number = 1; number < SIGRTMIN; number++) {
        (void)signal(number, SIG_DFL);
    }
    setenv("HOME", pty->home, true);
    change_environment(PTY_LIST("TERM=xterm-256color", "LANG=C", "LC_ALL", "LC_CTYPE", "NO_COLOR",
                                "COLORFGBG", "XDG_DATA_HOME", "XDG_CONFIG_HOME"));
    change_environment(options->environment);
    if (options->function != NULL) {
        options->function();
        _exit(EXIT_SUCCESS);
    }
    execvp(arguments[0], (char *const *)arguments);
    perror(arguments[0]);
    _exit(EXIT_FAILURE);
}

struct pty *pty_start(struct pty_options options)
{
    struct pty *pty = alloc_zeroed(1, sizeof *pty);
    pty->status = RUNNING;
    pty->own_home = options.home == NULL;
    text_copy(pty->home, sizeof pty->home,
              pty->own_home ? "/tmp/throughline-XXXXXX" : options.home);
    ck_assert(!pty->own_home || mkdtemp(pty->home) != NULL);
    if (options.config != NULL) {
        write_config(pty->home, options.config);
    }
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert(pty->master >= 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert_int_ge(pty->slave, 0);
    emulator_init(&pty->emulator, 1, 1);
    pty_resize(pty, options.width > 0 ? options.width : 80,
               options.height > 0 ? options.height : 24);
    pty->mute = options.mute;
    pty->first_state = alloc_string(pty_state(pty));

    pty->pid = fork();
    if (pty->pid == 0) {
        run_program(pty, &options);
    }
    ck_assert_int_gt(pty->pid, 0);
    return pty;
}

static void answer_questions(struct pty *pty)
{
    for (; !pty->mute && pty->emulator.questions > 0; pty->emulator.questions--) {
        pty_send(pty, "\033[1;1R");
    }
}

void pty_mute(struct pty *pty, bool mute)
{
    pty->mute = mute;
    answer_questions(pty);
}

/* Reads all that has been sent, waiting that long for the first of it. */
static void pump(struct pty *pty, int milliseconds)
{
    struct pollfd output = {pty->master, POLLIN, 0};
    char bytes[BUFSIZ];
    for (; poll(&output, 1, milliseconds) > 0; milliseconds = 0) {
        const ssize_t count = read(pty->master, bytes, sizeof bytes);
        if (count <= 0) {
            break;
        }
        emulator_feed(&pty->emulator, bytes, count);
        pty->bytes += count;
        answer_questions(pty);
    }
}

static bool has_exited(struct pty *pty, const char *unused)
{
    (void)unused;
    int status = 0;
    if (pty->status == RUNNING && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    }
    return pty->status != RUNNING;
}

static void wait_until(struct pty *pty, bool (*holds)(struct pty *pty, const char *text),
                       const char *what, const char *text)
{
    const time_t deadline = time(NULL) + PATIENCE_SECONDS;
    for (;;) {
        const bool hopeless = has_exited(pty, NULL) || time(NULL) > deadline;
        pump(pty, 0);
        if (holds(pty, text)) {
            pump(pty, 0);
            return;
        }
        if (hopeless) {
            (void)fprintf(stderr, "%s", pty_screen(pty));
            ck_abort_msg("waited in vain for %s%s (exit status %d)", what, text, pty->status);
        }
        pump(pty, 1);
    }
}

/* The first line of one of the program's files in /proc, or NULL. */
static char *read_process_file(const struct pty *pty, const char *name, char line[PATH_SIZE])
{
    FILE *file = fopen(text_format(line, PATH_SIZE, "/proc/%d/%s", (int)pty->pid, name), "r");
    if (file == NULL) {
        return NULL;
    }
    char *first = fgets(line, PATH_SIZE, file);
    (void)fclose(file);
    return first;
}

/* A process that has been woken, but has not yet run, still shows the call that it slept in. */
static bool is_asleep(const struct pty *pty)
{
    char line[PATH_SIZE];
    const char *status = read_process_file(pty, "stat", line);
    return status != NULL && strstr(status, ") S ") != NULL;
}

/* Whether the timeout at that address in the program is too long to be part of what it is doing. */
static bool is_long_timeout(const struct pty *pty, unsigned long long address)
{
    enum { LONG_SECONDS = 10 };
    char path[PATH_SIZE];
    struct timespec timeout = {0};
    const int memory =
        open(text_format(path, sizeof path, "/proc/%d/mem", (int)pty->pid), O_RDONLY | O_CLOEXEC);
    if (memory < 0) {
        return false;
    }
    const bool known = pread(memory, &timeout, sizeof timeout, (off_t)address) == sizeof timeout;
    close(memory);
    return known && timeout.tv_sec >= LONG_SECONDS && is_asleep(pty);
}

/* Linux shows the call that a process sleeps in; pselect()'s fifth argument is its timeout. */
static bool is_idle(struct pty *pty, const char *unused)
{
    struct pollfd input = {pty->slave, POLLIN, 0};
    if (has_exited(pty, unused)) {
        return true;
    }
    if (poll(&input, 1, 0) != 0 || !is_asleep(pty)) {
        return false;
    }
    char line[PATH_SIZE];
    char *rest = read_process_file(pty, "syscall", line);
    unsigned long long fields[6] = {0};
    for (int i = 0; i < COUNT_OF(fields) && rest != NULL; i++) {
        fields[i] = strtoull(rest, &rest, 0);
    }
    return fields[0] == SYS_pselect6 && (fields[5] == 0 || is_long_timeout(pty, fields[5]));
}

void pty_settle(struct pty *pty)
{
    wait_until(pty, is_idle, "the program to be idle", "");
}

void pty_pause(struct pty *pty, int milliseconds)
{
    poll(NULL, 0, milliseconds);
    pump(pty, 0);
}

static bool lacks(struct pty *pty, const char *text)
{
    return !pty_shows(pty, text);
}

void pty_wait_for(struct pty *pty, const char *text)
{
    wait_until(pty, pty_shows, "the text: ", text);
}

void pty_wait_until_gone(struct pty *pty, const char *text)
{
    wait_until(pty, lacks, "this text to go: ", text);
}

int pty_wait_exit(struct pty *pty)
{
    wait_until(pty, has_exited, "the program to end", "");
    return pty->status;
}

void pty_send(struct pty *pty, const char *keys)
{
    ck_assert_int_eq(write(pty->master, keys, strlen(keys)), strlen(keys));
}

/* One byte, or an escape sequence. */
static int key_length(const char *keys)
{
    if (keys[0] != '\033' || (keys[1] != '[' && keys[1] != 'O') || keys[2] == '\0') {
        return 1;
    }
    return 3 + (int)strspn(keys + 2, "0123456789;<");
}

void pty_type(struct pty *pty, const char *keys)
{
    pty_settle(pty);
    for (; *keys != '\0'; keys += key_length(keys)) {
        char key[EMULATOR_SEQUENCE_SIZE];
        pty_send(pty, text_format(key, sizeof key, "%.*s", key_length(keys), keys));
        pty_settle(pty);
    }
}

void pty_click(struct pty *pty, int x, int y)
{
    char report[EMULATOR_SEQUENCE_SIZE];
    pty_send(pty, text_format(report, sizeof report, "\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1,
                              x + 1, y + 1));
}

void pty_resize(struct pty *pty, int width, int height)
{
    const struct winsize size = {.ws_col = width, .ws_row = height};
    pump(pty, 0);
    emulator_resize(&pty->emulator, width, height);
    ck_assert_int_eq(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

const char *pty_screen(struct pty *pty)
{
    text_clear(&pty->screen);
    emulator_write(&pty->emulator, &pty->screen);
    return text_string(&pty->screen);
}

bool pty_find(struct pty *pty, const char *text, int *x, int *y)
{
    const char *screen = pty_screen(pty);
    const char *found = strstr(screen, text);
    if (found == NULL) {
        return false;
    }
    *x = (int)(found - screen) % (pty->emulator.width + 1);
    *y = (int)(found - screen) / (pty->emulator.width + 1);
    return true;
}

bool pty_shows(struct pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

const struct emulator *pty_emulator(const struct pty *pty)
{
    return &pty->emulator;
}

size_t pty_bytes(const struct pty *pty)
{
    return pty->bytes;
}

pid_t pty_pid(const struct pty *pty)
{
    return pty->pid;
}

const char *pty_home(const struct pty *pty)
{
    return pty->home;
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
        pty->master = -1;
    }
}

const char *pty_state(struct pty *pty)
{
    struct termios driver = {0};
    int unread = 0;
    pump(pty, 0);
    tcgetattr(pty->master, &driver);
    ioctl(pty->slave, FIONREAD, &unread);
    text_clear(&pty->state);
    text_append(&pty->state, "unread %d, driver %x %x %x %x", unread, driver.c_iflag,
                driver.c_oflag, driver.c_cflag, driver.c_lflag);
    for (int i = 0; i < NCCS; i++) {
        text_append(&pty->state, " %x", driver.c_cc[i]);
    }
    text_append(&pty->state, ", ");
    emulator_write_state(&pty->emulator, &pty->state);
    return text_string(&pty->state);
}

bool pty_restored(struct pty *pty)
{
    return strcmp(pty_state(pty), pty->first_state) == 0;
}

const char *pty_first_state(const struct pty *pty)
{
    return pty->first_state;
}

void pty_free(struct pty *pty)
{
    /* A sanitizer's report goes to the terminal, so ask first in a way that leaves it open. */
    if (!has_exited(pty, NULL)) {
        kill(pty->pid, SIGHUP);
        const int status = pty_wait_exit(pty);
        ck_assert_msg(status == 0 || status == SIGNALLED + SIGHUP, "exit status %d:\n%.1900s",
                      status, pty_screen(pty));
    }
    ck_assert_msg(pty->status != SIGNALLED + SIGSEGV && !pty_shows(pty, "Sanitizer"), "%.1900s",
                  pty_screen(pty));
    pty_hang_up(pty);
    close(pty->slave);
    if (pty->own_home) {
        scratch_remove(pty->home);
    }
    emulator_free(&pty->emulator);
    text_free(&pty->screen);
    text_free(&pty->state);
    free(pty->first_state);
    free(pty);
}
