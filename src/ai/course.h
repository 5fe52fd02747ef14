/*
 * Where pipelines should run. One search from the base prices a pipeline to every square, and a
 * walk onward from each; a course is the cheapest way to one place, read back from that search.
 */
#pragma once

#include "ai/atlas.h"
#include "ai/frontier.h"

/* Starts as {0}, which is no course. Owns its lists until course_free(). */
struct course {
    struct square_list stops; /* nodes, standing or to be built, from the base outward */
    struct square_list walk;  /* land to hold beyond the last of them */
};

void course_clear(struct course *course);
void course_free(struct course *course);

/* Adds every square of the course: its stops, the lines between them and its walk. */
void course_list_squares(const struct course *course, const struct grid *grid,
                         struct square_list *squares);

/* Adds the squares that a unit must take, or clear of an enemy line, before it can be finished. */
void course_list_claims(const struct course *course, const struct position *view, enum side side,
                        struct square_list *claims);

/* Adds the stops that still lack a tower. */
void course_list_towers(const struct course *course, const struct position *view, enum side side,
                        struct square_list *towers);

/* Whether each stop is in line with the next, and near enough to be joined to it. */
bool course_is_sound(const struct course *course, const struct grid *grid);

struct surveyor {
    int length;   /* of the grid */
    int8_t *bias; /* for each grid index: added to its price by the next search, which clears it */

    /* For each grid index reached by pipeline, then for each reached on foot. */
    int *cost;
    int *previous;

    struct square_prices *prices;
    struct frontier frontier;
};

void surveyor_init(struct surveyor *surveyor, const struct grid *grid);
void surveyor_free(struct surveyor *surveyor);

/* `danger` may be NULL. */
void surveyor_search(struct surveyor *surveyor, const struct position *view, enum side side,
                     const struct atlas *atlas, const int *danger);

/* Both leave no course, and return false, if the latest search found no way. */
bool surveyor_course_to_node(const struct surveyor *surveyor, int square, struct course *course);
bool surveyor_course_to_edge(const struct surveyor *surveyor, const struct grid *grid,
                             enum direction edge, struct course *course);
