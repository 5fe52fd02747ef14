/* Built when configure finds no igraph. */
#include <stddef.h>

#include "outside.h"

struct baseline outside_search(const struct square_list *links, int vertex_count,
                               const struct square_list *sources)
{
    (void)links;
    (void)vertex_count;
    (void)sources;
    return (struct baseline){.measured = false};
}

struct baseline outside_components(const struct square_list *links, int vertex_count)
{
    return outside_search(links, vertex_count, NULL);
}
