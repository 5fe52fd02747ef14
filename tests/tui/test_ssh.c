/* The lobby behind a real sshd, which has its own port on loopback, config and keys. */
#include "support/suite.h"

#include <arpa/inet.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/files.h"
#include "support/pty.h"
#include "support/scratch.h"

#define SSHD "/usr/sbin/sshd"

enum { MOST_TRIES = 5, LINE_SIZE = 2048 };

/* NULL if the test can run. */
static const char *obstacle(void)
{
    if (access(SSHD, X_OK) != 0 || access("/usr/bin/ssh", X_OK) != 0) {
        return "OpenSSH's server and client are not both installed";
    }
    if (geteuid() != 0) {
        return "sshd gives out terminals only when it runs as root";
    }
    mkdir("/run/sshd", S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH);
    return access("/run/sshd", X_OK) != 0 ? "sshd's folder /run/sshd cannot be made" : NULL;
}

static int spare_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(probe, (struct sockaddr *)&address, size) == 0 &&
              getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

static const char *make_key(const char *name)
{
    const struct ran ran =
        scratch_run("ssh-keygen -q -t ed25519 -N '' -f %s && cat %s.pub", name, name);
    ck_assert_msg(ran.status == 0, "%s", ran.errors);
    return ran.output;
}

/* The line that docs/hosting.md gives. */
static void authorise(const char *player)
{
    char line[LINE_SIZE];
    text_format(line, sizeof line,
                "restrict,pty,command=\"'%s/throughline' lobby --player %s --dir '%s/lobby'\" %s",
                BUILD_DIR, player, getenv("HOME"), make_key(player));
    scratch_append("authorized_keys", line);
}

static void write_configs(int port, const char *host_key)
{
    const char *home = getenv("HOME");
    char text[LINE_SIZE];
    scratch_write(
        "sshd_config",
        text_format(text, sizeof text,
                    "ListenAddress 127.0.0.1:%d\nHostKey \"%s/host\"\nPidFile none\n"
                    "AuthorizedKeysFile \"%s/authorized_keys\"\nStrictModes no\nUsePAM no\n"
                    "AuthenticationMethods publickey\nPermitRootLogin forced-commands-only\n"
                    "AcceptEnv LANG\nSetEnv \"HOME=%s\"\n",
                    port, home, home, home));
    scratch_write("known_hosts", text_format(text, sizeof text, "lobby %s", host_key));
    scratch_write(
        "ssh_config",
        text_format(text, sizeof text,
                    "HostName 127.0.0.1\nPort %d\nHostKeyAlias lobby\nBatchMode yes\n"
                    "UserKnownHostsFile known_hosts\nIdentitiesOnly yes\nIdentityAgent none\n"
                    "KexAlgorithms curve25519-sha256\nSendEnv LANG\n",
                    port));
}

/* Another program may take the port before sshd does, hence the tries. */
static struct pty *start_sshd(void)
{
    const char *host_key = make_key("host");
    for (int tries = 1;; tries++) {
        write_configs(spare_port(), host_key);
        struct pty *sshd = pty_start((struct pty_options){
            .program = SSHD, .arguments = PTY_LIST("-D", "-e", "-f", "sshd_config"), .width = 200});
        pty_wait_for(sshd, "127.0.0.1");
        if (!pty_shows(sshd, "Bind to port")) {
            return sshd;
        }
        ck_assert_msg(tries < MOST_TRIES, "%.1000s", pty_screen(sshd));
        pty_wait_exit(sshd);
        pty_free(sshd);
    }
}

static struct pty *log_in(const char *player)
{
    struct pty *pty = pty_start(
        (struct pty_options){.program = "ssh",
                             .arguments = PTY_LIST("-F", "ssh_config", "-i", player, "lobby"),
                             .environment = PTY_LIST("TERM=no-such-terminal", "LANG=xx_XX.UTF-8")});
    pty_wait_for(pty, "in the lobby");
    return pty;
}

static void press(struct pty *pty, const char *keys, const char *text)
{
    pty_send(pty, keys);
    pty_wait_for(pty, text);
}

static void stop(struct pty *pty, int signal_number)
{
    kill(pty_pid(pty), signal_number);
    pty_wait_exit(pty);
    pty_free(pty);
}

/* The glyphs of the map, once they have all arrived. */
static const char *read_map(struct pty *pty, struct text *map)
{
    enum { MAP_COLUMNS = 43, MAP_ROWS = 22 };
    /* Whatever the game sends in answer to a key comes after all that it had to send before. */
    press(pty, "x", "LOOK");
    for (int y = 1; y <= MAP_ROWS; y++) {
        for (int x = 0; x < MAP_COLUMNS; x++) {
            text_append_char(map, emulator_cell(pty_emulator(pty), x, y).glyph);
        }
    }
    press(pty, PTY_ESCAPE, "MOVE");
    return text_string(map);
}

static void end_turn(struct pty *pty)
{
    press(pty, "e", "END TURN?");
    press(pty, "e", "Waiting for");
}

START_TEST(two_clients_play_and_one_is_cut_off_mid_turn)
{
    ck_assert_msg(obstacle() == NULL, "%s", obstacle());
    scratch_enter();
    ck_assert(files_make_folder(".config/throughline", NULL));
    scratch_write(".config/throughline/config.ini", "[display]\nanimation = no\n");
    authorise("first");
    authorise("second");
    struct pty *sshd = start_sshd();
    struct pty *first = log_in("first");
    struct pty *second = log_in("second");
    press(first, "cp", "You challenge anyone");
    pty_wait_for(second, "first challenges anyone");
    press(second, "\033OH\ry", "Waiting for first");
    pty_wait_for(first, "Your move against second");
    press(first, "\r", "MOVE");
    ck_assert(!pty_shows(first, "seed"));
    press(first, "Xy", "units 3/");
    struct text before = {0};
    struct text after = {0};
    read_map(first, &before);

    stop(first, SIGKILL);
    first = log_in("first");
    press(first, "\r", "units 3/");
    ck_assert_str_eq(read_map(first, &after), text_string(&before));
    end_turn(first);
    pty_wait_for(second, "MOVE");
    assert_contains(pty_screen(second), "units 4/");
    end_turn(second);
    pty_wait_for(first, "Turn 2");

    const struct ran ran = scratch_run("ssh -F ssh_config -i first lobby echo a shell");
    ck_assert(ran.status == 1 && ran.output[0] == '\0');
    assert_contains(ran.errors, "ssh -t");

    text_free(&before);
    text_free(&after);
    stop(first, SIGKILL);
    stop(second, SIGKILL);
    stop(sshd, SIGTERM);
}

void add_tests(TCase *tests)
{
    const char *required = getenv("REQUIRE_SSHD");
    if (obstacle() != NULL && (required == NULL || strcmp(required, "1") != 0)) {
        printf("1..0 # SKIP %s\n", obstacle());
        exit(EXIT_SUCCESS);
    }
    tcase_add_test(tests, two_clients_play_and_one_is_cut_off_mid_turn);
}
