/* Game files: summarised, opened, stepped through, and played on from the seats' notes. */
#include <sys/mman.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "store/saves.h"

static void step_through(struct timeline *timeline)
{
    const uint64_t hash = game_hash(timeline_game(timeline));
    const int length = timeline_length(timeline);
    fuzz_require(timeline_seek(timeline, length / 2, NULL), "a proven step replays");
    fuzz_require(timeline_seek(timeline, length, NULL), "a proven step replays");
    fuzz_require(game_hash(timeline_game(timeline)) == hash, "a replay ends where the game did");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const int file = memfd_create("game", 0);
    fuzz_require(file >= 0 && write(file, data, size) == (ssize_t)size, "the input is in memory");
    char path[sizeof "/proc/self/fd/2147483647"];
    text_format(path, sizeof path, "/proc/self/fd/%d", file);

    struct summary summary;
    saves_summarise(path, &summary, NULL);

    struct error error = {0};
    struct journal *journal = journal_open(path, false, NULL, &error);
    if (journal == NULL) {
        fuzz_check_error(&error);
    } else {
        journal_detach(journal);
        step_through(journal_timeline(journal));
        fuzz_play_on(journal);
        journal_close(journal);
    }
    close(file);
    return 0;
}
