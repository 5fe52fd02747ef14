#include "cli/workers.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"

_Static_assert(sizeof(struct bout) <= PIPE_BUF, "writes to the shared pipe must not interleave");

struct workers {
    const struct tournament *tournament;
    int wanted; /* the number of the game to hand back next */

    pid_t ids[MAX_JOBS];
    int count;
    int results;

    struct bout *early; /* finished ahead of their turn */
    int early_count;
    int early_capacity;
};

/* Games differ much in length, so each worker takes the next whenever it is free. */
static _Noreturn void work(const struct tournament *tournament, atomic_int *next, int results)
{
    for (int number = atomic_fetch_add(next, 1); number < tournament->games;
         number = atomic_fetch_add(next, 1)) {
        const struct bout bout = bout_play(tournament, number);
        if (write(results, &bout, sizeof bout) != (ssize_t)sizeof bout) {
            _exit(EXIT_FAILURE);
        }
    }
    _exit(EXIT_SUCCESS);
}

static bool fork_workers(struct workers *workers, int jobs, atomic_int *next)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    workers->results = ends[0];
    while (workers->count < jobs) {
        const pid_t id = fork();
        if (id < 0) {
            break;
        }
        if (id == 0) {
            close(ends[0]);
            work(workers->tournament, next, ends[1]);
        }
        workers->ids[workers->count++] = id;
    }
    close(ends[1]);
    return workers->count == jobs;
}

struct workers *workers_start(const struct tournament *tournament, int jobs, struct error *error)
{
    struct workers *workers = alloc_zeroed(1, sizeof *workers);
    workers->tournament = tournament;
    workers->results = -1;
    if (jobs == 1) {
        return workers;
    }
    atomic_int *next =
        mmap(NULL, sizeof *next, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (next == MAP_FAILED || !fork_workers(workers, jobs, next)) {
        error_set(error, "cannot start %d jobs: %s", jobs, strerror(errno));
        workers_stop(workers);
        workers = NULL;
    }
    munmap(next, sizeof *next);
    return workers;
}

void workers_stop(struct workers *workers)
{
    for (int i = 0; i < workers->count; i++) {
        kill(workers->ids[i], SIGTERM);
        waitpid(workers->ids[i], NULL, 0);
    }
    if (workers->results >= 0) {
        close(workers->results);
    }
    free(workers->early);
    free(workers);
}

struct bout workers_next(struct workers *workers)
{
    const int wanted = workers->wanted++;
    if (workers->count == 0) {
        return bout_play(workers->tournament, wanted);
    }
    struct bout bout;
    for (int i = 0; i < workers->early_count; i++) {
        if (workers->early[i].number == wanted) {
            bout = workers->early[i];
            workers->early[i] = workers->early[--workers->early_count];
            return bout;
        }
    }
    while (read(workers->results, &bout, sizeof bout) == (ssize_t)sizeof bout) {
        if (bout.number == wanted) {
            return bout;
        }
        workers->early =
            alloc_grow(workers->early, workers->early_count, &workers->early_capacity, sizeof bout);
        workers->early[workers->early_count++] = bout;
    }
    bout = (struct bout){.failed = true};
    error_set(&bout.reason, "the process that was playing game %d died", wanted + 1);
    return bout;
}
