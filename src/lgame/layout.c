#include "lgame/layout.h"

#include "base/hash.h"

const square_set layout_places[LAYOUT_PLACES] = {
    0x0017, 0x002e, 0x0047, 0x0071, 0x0074, 0x008e, 0x00e2, 0x00e8, 0x0113, 0x0170, 0x0223, 0x0226,
    0x02e0, 0x0311, 0x0322, 0x0446, 0x044c, 0x0470, 0x0622, 0x0644, 0x0710, 0x0740, 0x088c, 0x08e0,
    0x0c44, 0x0c88, 0x0e20, 0x0e80, 0x1130, 0x1700, 0x2230, 0x2260, 0x2e00, 0x3110, 0x3220, 0x4460,
    0x44c0, 0x4700, 0x6220, 0x6440, 0x7100, 0x7400, 0x88c0, 0x8e00, 0xc440, 0xc880, 0xe200, 0xe800,
};

struct layout layout_opening(void)
{
    const square_set b2_b3_b4_c4 = 0x6220;
    const square_set b1_c1_c2_c3 = 0x0446;
    const square_set a1_d4 = 0x8001;
    return (struct layout){{b2_b3_b4_c4, b1_c1_c2_c3}, a1_d4, SIDE_BLUE};
}

bool layout_equal(struct layout a, struct layout b)
{
    return a.ell[SIDE_BLUE] == b.ell[SIDE_BLUE] && a.ell[SIDE_ORANGE] == b.ell[SIDE_ORANGE] &&
           a.neutrals == b.neutrals && a.mover == b.mover;
}

uint64_t layout_hash(struct layout layout)
{
    uint64_t hash = hash_add(HASH_START, layout.ell[SIDE_BLUE]);
    hash = hash_add(hash, layout.ell[SIDE_ORANGE]);
    hash = hash_add(hash, layout.neutrals);
    return hash_add(hash, layout.mover);
}

square_set layout_free_squares(struct layout layout)
{
    return (square_set) ~(layout.ell[SIDE_BLUE] | layout.ell[SIDE_ORANGE] | layout.neutrals);
}

int layout_place_index(square_set squares)
{
    for (int i = 0; i < LAYOUT_PLACES; i++) {
        if (layout_places[i] == squares) {
            return i;
        }
    }
    return -1;
}

int layout_count_places(struct layout layout, enum side side)
{
    square_set places[LAYOUT_PLACES];
    return layout_list_places(layout, side, places);
}

int layout_list_places(struct layout layout, enum side side, square_set places[LAYOUT_PLACES])
{
    const square_set taken = layout.ell[side_enemy(side)] | layout.neutrals;
    int count = 0;
    for (int i = 0; i < LAYOUT_PLACES; i++) {
        /* Without a branch, which no processor could predict: this loop is most of solving. */
        places[count] = layout_places[i];
        count += ((layout_places[i] & taken) == 0) & (layout_places[i] != layout.ell[side]);
    }
    return count;
}

int layout_list_neutrals(struct layout layout, square_set neutrals[LAYOUT_NEUTRAL_MOVES])
{
    int count = 0;
    neutrals[count++] = layout.neutrals;
    for (square_set from = layout.neutrals; from != 0; from = square_set_rest(from)) {
        const square_set staying = layout.neutrals & ~square_set_of(square_set_first(from));
        for (square_set to = layout_free_squares(layout); to != 0; to = square_set_rest(to)) {
            neutrals[count++] = staying | square_set_of(square_set_first(to));
        }
    }
    return count;
}

int layout_list_next(struct layout layout, struct layout next[LAYOUT_MAX_MOVES])
{
    square_set places[LAYOUT_PLACES];
    const int place_count = layout_list_places(layout, layout.mover, places);
    int count = 0;
    for (int i = 0; i < place_count; i++) {
        struct layout moved = layout;
        moved.ell[layout.mover] = places[i];
        moved.mover = side_enemy(layout.mover);
        square_set neutrals[LAYOUT_NEUTRAL_MOVES];
        const int neutral_count = layout_list_neutrals(moved, neutrals);
        for (int j = 0; j < neutral_count; j++) {
            moved.neutrals = neutrals[j];
            next[count++] = moved;
        }
    }
    return count;
}

int layout_list_previous(struct layout layout, struct layout previous[LAYOUT_MAX_MOVES])
{
    square_set neutrals[LAYOUT_NEUTRAL_MOVES];
    const int neutral_count = layout_list_neutrals(layout, neutrals);
    int count = 0;
    for (int i = 0; i < neutral_count; i++) {
        struct layout unmoved = layout;
        unmoved.neutrals = neutrals[i];
        unmoved.mover = side_enemy(layout.mover);
        square_set places[LAYOUT_PLACES];
        const int place_count = layout_list_places(unmoved, unmoved.mover, places);
        for (int j = 0; j < place_count; j++) {
            unmoved.ell[unmoved.mover] = places[j];
            previous[count++] = unmoved;
        }
    }
    return count;
}
