#include "cli/workers.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"
#include "match/child.h"

enum { IDLE = -1 };

/* Games differ much in length, so a worker is dealt the next whenever it hands one back. */
struct worker {
    pid_t id;
    int socket;
    int game; /* the number of the one that it is playing, or IDLE */
};

struct workers {
    const struct tournament *tournament;
    int dealt;  /* how many games have been given out */
    int wanted; /* the number of the game to hand back next */

    struct worker crew[MAX_JOBS];
    int count;

    struct bout *finished; /* and not yet handed back */
    int finished_count;
    int finished_capacity;
};

static _Noreturn void work(const struct tournament *tournament, int socket)
{
    /* Should the arena be killed, this game and its bots must not play on. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    int number = 0;
    while (recv(socket, &number, sizeof number, 0) == (ssize_t)sizeof number) {
        const struct bout bout = bout_play(tournament, number);
        send(socket, &bout, sizeof bout, MSG_NOSIGNAL);
    }
    _exit(EXIT_SUCCESS);
}

/* A worker that has died is found out when its answer is read. */
static void deal(struct workers *workers, struct worker *worker)
{
    if (workers->dealt < workers->tournament->games) {
        worker->game = workers->dealt++;
        send(worker->socket, &worker->game, sizeof worker->game, MSG_NOSIGNAL);
    }
}

static bool hire(struct workers *workers)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return false;
    }
    const pid_t id = fork();
    if (id == 0) {
        close(ends[0]);
        work(workers->tournament, ends[1]);
    }
    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return false;
    }
    workers->crew[workers->count++] = (struct worker){id, ends[0], IDLE};
    return true;
}

struct workers *workers_start(const struct tournament *tournament, int jobs, struct error *error)
{
    struct workers *workers = alloc_zeroed(1, sizeof *workers);
    workers->tournament = tournament;
    while (jobs > 1 && workers->count < jobs) {
        if (!hire(workers)) {
            error_set(error, "cannot start %d jobs: %s", jobs, strerror(errno));
            workers_stop(workers);
            return NULL;
        }
    }
    for (int i = 0; i < workers->count; i++) {
        deal(workers, &workers->crew[i]);
    }
    return workers;
}

void workers_stop(struct workers *workers)
{
    for (int i = 0; i < workers->count; i++) {
        kill(workers->crew[i].id, SIGKILL);
        waitpid(workers->crew[i].id, NULL, 0);
        close(workers->crew[i].socket);
    }
    free(workers->finished);
    free(workers);
}

static struct bout lost_with(const struct worker *worker, const struct tournament *tournament)
{
    struct bout bout = {.number = worker->game, .failed = true};
    struct error end;
    child_describe_process_end(worker->id, &end);
    error_set(&bout.reason, "seed %" PRIu64 ": the job that was playing it %s",
              bout_seed(tournament, worker->game), end.message);
    return bout;
}

static void collect(struct workers *workers, struct worker *worker)
{
    struct bout bout;
    if (recv(worker->socket, &bout, sizeof bout, 0) != (ssize_t)sizeof bout) {
        bout = lost_with(worker, workers->tournament);
    }
    workers->finished = alloc_grow(workers->finished, workers->finished_count,
                                   &workers->finished_capacity, sizeof bout);
    workers->finished[workers->finished_count++] = bout;
    worker->game = IDLE;
    if (bout.failed) {
        workers->dealt = workers->tournament->games; /* no later game will be wanted */
    }
    deal(workers, worker);
}

static void wait_for_some(struct workers *workers)
{
    struct pollfd sockets[MAX_JOBS];
    for (int i = 0; i < workers->count; i++) {
        const struct worker *worker = &workers->crew[i];
        sockets[i] = (struct pollfd){worker->game != IDLE ? worker->socket : -1, POLLIN, 0};
    }
    poll(sockets, (nfds_t)workers->count, -1);
    for (int i = 0; i < workers->count; i++) {
        if (sockets[i].revents != 0) {
            collect(workers, &workers->crew[i]);
        }
    }
}

struct bout workers_next(struct workers *workers)
{
    const int wanted = workers->wanted++;
    if (workers->count == 0) {
        return bout_play(workers->tournament, wanted);
    }
    for (;;) {
        for (int i = 0; i < workers->finished_count; i++) {
            if (workers->finished[i].number == wanted) {
                const struct bout bout = workers->finished[i];
                workers->finished[i] = workers->finished[--workers->finished_count];
                return bout;
            }
        }
        wait_for_some(workers);
    }
}
