#include <igraph/igraph.h>

#include "base/alloc.h"
#include "bench.h"
#include "outside.h"

struct outside {
    igraph_t graph;
    int *ids; /* igraph's, for each vertex */
    const struct square_list *sources;
    igraph_integer_t answer;
    igraph_vector_int_t vertices; /* an answer's: their order, or their components */
    igraph_vector_int_t layers;
};

static void outside_open(struct outside *outside, const struct square_list *links, int vertex_count)
{
    int *ids = alloc_zeroed(vertex_count, sizeof *ids);
    for (int i = 0; i < links->count; i++) {
        ids[links->items[i]] = 1;
    }
    int id_count = 0;
    for (int vertex = 0; vertex < vertex_count; vertex++) {
        ids[vertex] = ids[vertex] != 0 ? id_count++ : 0;
    }
    igraph_vector_int_t edges;
    igraph_vector_int_init(&edges, 0);
    for (int i = 0; i < links->count; i += 2) {
        if (links->items[i] != links->items[i + 1]) {
            igraph_vector_int_push_back(&edges, ids[links->items[i]]);
            igraph_vector_int_push_back(&edges, ids[links->items[i + 1]]);
        }
    }
    igraph_create(&outside->graph, &edges, id_count, IGRAPH_UNDIRECTED);
    igraph_vector_int_destroy(&edges);
    igraph_vector_int_init(&outside->vertices, 0);
    igraph_vector_int_init(&outside->layers, 0);
    outside->ids = ids;
}

static void outside_close(struct outside *outside)
{
    igraph_vector_int_destroy(&outside->layers);
    igraph_vector_int_destroy(&outside->vertices);
    igraph_destroy(&outside->graph);
    free(outside->ids);
}

static void search(void *context)
{
    struct outside *outside = context;
    outside->answer = 0;
    for (int i = 0; i < outside->sources->count; i++) {
        igraph_bfs_simple(&outside->graph, outside->ids[outside->sources->items[i]], IGRAPH_ALL,
                          &outside->vertices, &outside->layers, NULL);
        outside->answer += igraph_vector_int_size(&outside->vertices);
    }
}

struct baseline outside_search(const struct square_list *links, int vertex_count,
                               const struct square_list *sources)
{
    struct outside outside = {.sources = sources};
    outside_open(&outside, links, vertex_count);
    const double seconds = bench_time(search, &outside);
    outside_close(&outside);
    return (struct baseline){true, (int)outside.answer, seconds};
}

static void label(void *context)
{
    struct outside *outside = context;
    igraph_connected_components(&outside->graph, &outside->vertices, NULL, &outside->answer,
                                IGRAPH_WEAK);
}

struct baseline outside_components(const struct square_list *links, int vertex_count)
{
    struct outside outside;
    outside_open(&outside, links, vertex_count);
    const double seconds = bench_time(label, &outside);
    outside_close(&outside);
    return (struct baseline){true, (int)outside.answer, seconds};
}
