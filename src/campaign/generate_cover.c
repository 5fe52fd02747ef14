/* Mountains and forests. */
#include "base/numbers.h"
#include "campaign/draft.h"
#include "campaign/noise.h"

enum { CONTOUR = 16 }; /* of score */

/* Scores the plain of Blue's half by the noise: high where it is, or with `ridges` where it is 0.
 */
static void score_plain(struct draft *draft, const struct noise *mass, const struct noise *ridges)
{
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        draft->scores[square] = NO_SCORE;
        if (draft_in_half(draft, square) && draft->terrain[square] == TERRAIN_PLAIN) {
            const int x = grid_x(&draft->grid, square);
            const int y = grid_y(&draft->grid, square);
            const int fall = ridges == NULL ? 0 : 3 * abs(noise_at(ridges, x, y));
            draft->scores[square] =
                clamp_int(TOP_SCORE / 2 + noise_at(mass, x, y) - fall, 0, TOP_SCORE);
        }
    }
}

static void raise_unless_pass(struct draft *draft, bool *land, int square)
{
    const int twin = draft_twin(draft, square);
    land[square] = false;
    if (draft_has_way_round(draft, land, square) && draft_has_way_round(draft, land, twin)) {
        draft_set(draft, square, TERRAIN_MOUNTAIN);
        land[twin] = false;
    } else {
        land[square] = true;
    }
}

/* Mountains run in ranges, and keep back from the shore. They grow down from their peaks and never
 * cut a continent in two, which leaves a pass at each saddle. */
static void raise_mountains(struct draft *draft, const struct world *bare)
{
    const struct noise mass = noise_draw(&draft->rng, 4 + draft->size / 12, 80);
    const struct noise ridges = noise_draw(&draft->rng, 6 + draft->size / 8, 35);
    score_plain(draft, &mass, &ridges);
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        if (draft->scores[square] != NO_SCORE && world_is_coastal(bare, square)) {
            draft->scores[square] -= draft->scores[square] / 5;
        }
    }
    const int foot = draft_top_scores(draft, draft->character.mountain);
    struct square_list high_ground = {0};
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        if (draft->scores[square] >= foot) {
            square_list_add(&high_ground, square);
        }
    }
    bool *land = draft_land(draft);
    for (int level = TOP_SCORE; level > foot - 2 * CONTOUR; level -= CONTOUR) {
        for (int i = 0; i < high_ground.count; i++) {
            const int square = high_ground.items[i];
            if (draft->scores[square] >= level && land[square]) {
                raise_unless_pass(draft, land, square);
            }
        }
    }
    free(land);
    square_list_free(&high_ground);
}

static void plant_forests(struct draft *draft)
{
    const struct noise woods = noise_draw(&draft->rng, 4 + draft->size / 16, 70);
    score_plain(draft, &woods, NULL);
    const int wooded = draft_top_scores(draft, draft->character.forest);
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        if (draft->scores[square] >= wooded) {
            draft_set(draft, square, TERRAIN_FOREST);
        }
    }
}

void draft_cover(struct draft *draft, const struct world *bare)
{
    raise_mountains(draft, bare);
    plant_forests(draft);
}
