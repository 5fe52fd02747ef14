/* Runs the topics named on the command line, or all of them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "bench.h"

static const struct topic {
    const char *name;
    void (*run)(void);
} topics[] = {
    {"distances", bench_distances},   /* against igraph */
    {"components", bench_components}, /* against igraph, and kept current */
    {"gradients", bench_gradients},   /* repair against a redraw */
    {"routes", bench_routes},         /* the table's speed and size */
    {"worlds", bench_worlds},         /* the generator */
};

static void run(const struct topic *topic)
{
    printf("### %s\n\n| what | measured | target |\n|---|---|---|\n", topic->name);
    (void)fflush(stdout);
    topic->run();
    printf("\n");
}

static const struct topic *find_topic(const char *name)
{
    for (int i = 0; i < COUNT_OF(topics); i++) {
        if (strcmp(topics[i].name, name) == 0) {
            return &topics[i];
        }
    }
    (void)fprintf(stderr, "benchmark: no topic is called '%s'; there are:", name);
    for (int i = 0; i < COUNT_OF(topics); i++) {
        (void)fprintf(stderr, " %s", topics[i].name);
    }
    (void)fputc('\n', stderr);
    exit(2);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        run(find_topic(argv[i]));
    }
    for (int i = 0; i < COUNT_OF(topics) && argc == 1; i++) {
        run(&topics[i]);
    }
    return EXIT_SUCCESS;
}
