/* The outside baseline: the same graph in igraph, where that is installed. */
#pragma once

#include <stdbool.h>

#include "graph/square_list.h"

/* What igraph answers, and how long it takes. Building its graph is not timed. */
struct baseline {
    bool measured; /* false without igraph */
    int answer;
    double seconds;
};

/* `links` has the two ends of each link in turn. Vertices that are in none are left out, so that
 * igraph is not charged for walls or empty squares. */

/* A search from each source in turn. The answer is how many vertices they reach, added up. */
struct baseline outside_search(const struct square_list *links, int vertex_count,
                               const struct square_list *sources);

/* The answer is how many components there are. A link from a vertex to itself only lists it. */
struct baseline outside_components(const struct square_list *links, int vertex_count);
