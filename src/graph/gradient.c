#include "graph/gradient.h"

#include <stdint.h>
#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "graph/square_list.h"

enum {
    BUCKET_COUNT = GRADIENT_MAX_COST + 1,
    RADIX_BITS = 8,
    RADIX = 1 << RADIX_BITS,
    FEW_SEEDS = 32,
    WIDE_DAMAGE_SHARE = 10, /* a repair gives up at this fraction of the squares with a height */
};

/* A square from which heights spread, and its height when it was chosen. */
struct seed {
    int height;
    int square;
};

struct edit {
    int square;
    int old_cost;
    int old_value;
};

struct gradient {
    struct grid grid;
    int *heights;
    int *values;
    uint8_t *costs;
    int reached; /* the squares that have a height */

    /* Since the last update, one for each square that is marked as edited. */
    struct edit *edits;
    int edit_count;
    int edit_capacity;
    bool *edited;

    struct square_list changed; /* during an update */
    struct square_list suspects;

    struct seed *seeds;
    struct seed *spare_seeds;
    int seed_count;

    /* The queue: a chain of squares for each height, which wraps round as no step costs more. */
    int buckets[BUCKET_COUNT];
    int *next_in_bucket;
};

struct gradient *gradient_create(struct grid grid, const bool *passable)
{
    const int length = grid_length(&grid);
    struct gradient *gradient = alloc_zeroed(1, sizeof *gradient);
    gradient->grid = grid;
    gradient->heights = alloc_resize(NULL, length, sizeof *gradient->heights);
    gradient->values = alloc_resize(NULL, length, sizeof *gradient->values);
    gradient->costs = alloc_copy(passable, length, sizeof *gradient->costs);
    gradient->edited = alloc_zeroed(length, sizeof *gradient->edited);
    gradient->seeds = alloc_resize(NULL, length, sizeof *gradient->seeds);
    gradient->spare_seeds = alloc_resize(NULL, length, sizeof *gradient->spare_seeds);
    gradient->next_in_bucket = alloc_resize(NULL, length, sizeof *gradient->next_in_bucket);
    distances_fill_no_route(gradient->heights, length);
    distances_fill_no_route(gradient->values, length);
    return gradient;
}

void gradient_destroy(struct gradient *gradient)
{
    if (gradient == NULL) {
        return;
    }
    square_list_free(&gradient->changed);
    square_list_free(&gradient->suspects);
    free(gradient->next_in_bucket);
    free(gradient->spare_seeds);
    free(gradient->seeds);
    free(gradient->edited);
    free(gradient->edits);
    free(gradient->costs);
    free(gradient->values);
    free(gradient->heights);
    free(gradient);
}

static bool damage_is_wide(const struct gradient *gradient)
{
    return gradient->changed.count > gradient->reached / WIDE_DAMAGE_SHARE;
}

/* To be called before a square's cost or value is altered. */
static void note_edit(struct gradient *gradient, int square)
{
    if (!gradient->edited[square]) {
        gradient->edited[square] = true;
        gradient->edits = alloc_grow(gradient->edits, gradient->edit_count,
                                     &gradient->edit_capacity, sizeof *gradient->edits);
        gradient->edits[gradient->edit_count++] =
            (struct edit){square, gradient->costs[square], gradient->values[square]};
    }
}

/* An edit that has been undone is no change, so a caller may clear its sources and set them anew.
 */
static void collect_changes(struct gradient *gradient)
{
    for (int i = 0; i < gradient->edit_count; i++) {
        const struct edit *edit = &gradient->edits[i];
        gradient->edited[edit->square] = false;
        if (edit->old_cost != gradient->costs[edit->square] ||
            edit->old_value != gradient->values[edit->square]) {
            square_list_add(&gradient->changed, edit->square);
        }
    }
    gradient->edit_count = 0;
}

void gradient_set_cost(struct gradient *gradient, int square, int cost)
{
    cost = min_int(cost, GRADIENT_MAX_COST);
    if (gradient->costs[square] != cost) {
        note_edit(gradient, square);
        gradient->costs[square] = cost;
    }
}

void gradient_set_source(struct gradient *gradient, int square, int value)
{
    if (gradient->values[square] != value) {
        note_edit(gradient, square);
        gradient->values[square] = value;
    }
}

static void sort_few_seeds(struct seed *seeds, int count)
{
    for (int i = 1; i < count; i++) {
        const struct seed seed = seeds[i];
        int place = i;
        for (; place > 0 && seeds[place - 1].height > seed.height; place--) {
            seeds[place] = seeds[place - 1];
        }
        seeds[place] = seed;
    }
}

static void sort_seeds_by_digit(struct gradient *gradient, int shift)
{
    struct seed *unsorted = gradient->seeds;
    int places[RADIX + 1] = {0};
    for (int i = 0; i < gradient->seed_count; i++) {
        places[(unsorted[i].height >> shift) % RADIX + 1]++;
    }
    for (int digit = 1; digit < RADIX; digit++) {
        places[digit] += places[digit - 1];
    }
    gradient->seeds = gradient->spare_seeds;
    gradient->spare_seeds = unsorted;
    for (int i = 0; i < gradient->seed_count; i++) {
        gradient->seeds[places[(unsorted[i].height >> shift) % RADIX]++] = unsorted[i];
    }
}

static void sort_seeds(struct gradient *gradient)
{
    if (gradient->seed_count <= FEW_SEEDS) {
        sort_few_seeds(gradient->seeds, gradient->seed_count);
        return;
    }
    int highest = 0;
    for (int i = 0; i < gradient->seed_count; i++) {
        highest = max_int(highest, gradient->seeds[i].height);
    }
    for (int shift = 0; highest > 0; shift += RADIX_BITS, highest /= RADIX) {
        sort_seeds_by_digit(gradient, shift);
    }
}

static void add_seed(struct gradient *gradient, int square, int height)
{
    gradient->seeds[gradient->seed_count++] = (struct seed){height, square};
}

/* Only once all are chosen, or each would make a seed of the next erased square, and not the rim
 * alone. */
static void plant_seeds(struct gradient *gradient)
{
    for (int i = 0; i < gradient->seed_count; i++) {
        const struct seed *seed = &gradient->seeds[i];
        gradient->reached += gradient->heights[seed->square] == NO_ROUTE;
        gradient->heights[seed->square] = seed->height;
    }
}

/* Returns 1 if it queued the square. A step's cost is that of the square alone, so the first offer
 * is the best, and no square is queued twice. */
static inline int offer(struct gradient *gradient, int square, int neighbour_height)
{
    const int cost = gradient->costs[square];
    const int height = neighbour_height + cost;
    if (cost == GRADIENT_BLOCKED || height >= gradient->heights[square]) {
        return 0;
    }
    int *bucket = &gradient->buckets[(unsigned)height % BUCKET_COUNT];
    gradient->reached += gradient->heights[square] == NO_ROUTE;
    gradient->heights[square] = height;
    gradient->next_in_bucket[square] = *bucket;
    *bucket = square;
    return 1;
}

static inline int offer_to_neighbours(struct gradient *gradient, int square, int height)
{
    int queued = offer(gradient, square - gradient->grid.stride, height);
    queued += offer(gradient, square + 1, height);
    queued += offer(gradient, square + gradient->grid.stride, height);
    return queued + offer(gradient, square - 1, height);
}

/* Dijkstra's algorithm with Dial's buckets. Each seed joins in when its height comes round. */
static void spread_from_seeds(struct gradient *gradient)
{
    plant_seeds(gradient);
    sort_seeds(gradient);
    const struct seed *seed = gradient->seeds;
    const struct seed *end = seed + gradient->seed_count;
    int queued = 0;
    for (int height = 0; queued > 0 || seed < end; height++) {
        if (queued == 0) {
            height = seed->height;
        }
        for (; seed < end && seed->height == height; seed++) {
            if (gradient->heights[seed->square] == height) {
                queued += offer_to_neighbours(gradient, seed->square, height);
            }
        }
        int *bucket = &gradient->buckets[(unsigned)height % BUCKET_COUNT];
        for (int square = *bucket; square != NO_SQUARE; square = gradient->next_in_bucket[square]) {
            queued += offer_to_neighbours(gradient, square, height) - 1;
        }
        *bucket = NO_SQUARE;
    }
    gradient->seed_count = 0;
    gradient->changed.count = 0;
}

void gradient_redraw(struct gradient *gradient)
{
    const int length = grid_length(&gradient->grid);
    collect_changes(gradient);
    distances_fill_no_route(gradient->heights, length);
    gradient->reached = 0;
    for (int square = 0; square < length; square++) {
        if (gradient->values[square] != GRADIENT_NO_SOURCE) {
            add_seed(gradient, square, gradient->values[square]);
        }
    }
    spread_from_seeds(gradient);
}

/* What the square's height would be if its neighbours' were right. */
static int supported_height(const struct gradient *gradient, int square)
{
    if (gradient->costs[square] == GRADIENT_BLOCKED) {
        return gradient->values[square];
    }
    const int *here = &gradient->heights[square];
    const int stride = gradient->grid.stride;
    const int lowest = min_int(min_int(here[-stride], here[1]), min_int(here[stride], here[-1]));
    return min_int(gradient->values[square], lowest + gradient->costs[square]);
}

/* Erases every height that has lost its support, and adds its square to the changes. Returns false
 * if the damage turns out to be wide. */
static bool erase_unsupported(struct gradient *gradient)
{
    struct square_list *suspects = &gradient->suspects;
    square_list_assign(suspects, &gradient->changed);
    for (int i = 0; i < suspects->count && !damage_is_wide(gradient); i++) {
        const int square = suspects->items[i];
        const int height = gradient->heights[square];
        if (supported_height(gradient, square) <= height) {
            continue;
        }
        gradient->heights[square] = NO_ROUTE;
        gradient->reached--;
        square_list_add(&gradient->changed, square);
        for (enum direction direction = DIRECTION_NORTH; direction <= DIRECTION_WEST; direction++) {
            const int other = square + grid_step(&gradient->grid, direction);
            if (gradient->heights[other] > height && gradient->heights[other] != NO_ROUTE) {
                square_list_add(suspects, other);
            }
        }
    }
    return !damage_is_wide(gradient);
}

void gradient_update(struct gradient *gradient)
{
    collect_changes(gradient);
    if (!erase_unsupported(gradient)) {
        gradient_redraw(gradient);
        return;
    }
    for (int i = 0; i < gradient->changed.count; i++) {
        const int square = gradient->changed.items[i];
        const int height = supported_height(gradient, square);
        if (height < gradient->heights[square]) {
            add_seed(gradient, square, height);
        }
    }
    spread_from_seeds(gradient);
}

const int *gradient_heights(const struct gradient *gradient)
{
    return gradient->heights;
}

int gradient_downhill(const struct gradient *gradient, int square)
{
    int lowest = square;
    if (gradient->heights[square] == gradient->values[square] &&
        gradient->values[square] != GRADIENT_NO_SOURCE) {
        return NO_SQUARE;
    }
    for (enum direction direction = DIRECTION_NORTH; direction <= DIRECTION_WEST; direction++) {
        const int other = square + grid_step(&gradient->grid, direction);
        if (gradient->heights[other] < gradient->heights[lowest]) {
            lowest = other;
        }
    }
    return lowest == square ? NO_SQUARE : lowest;
}
