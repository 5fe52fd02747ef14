#include "campaign/names.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "base/words.h"
#include "campaign/charting.h"

static const char *const city_stems[] = {
    "Ald", "Ash",  "Bar",  "Bel", "Bran", "Cal", "Cor",  "Dray", "Dun",  "Eld", "Elm",  "Far",
    "Fen", "Gal",  "Glen", "Hal", "Har",  "Ing", "Isen", "Jar",  "Kar",  "Kel", "Lang", "Lin",
    "Mar", "Mel",  "Nar",  "Nor", "Oak",  "Ord", "Pel",  "Pen",  "Quar", "Red", "Rim",  "Sal",
    "Sel", "Stan", "Tar",  "Tor", "Ul",   "Um",  "Val",  "Ver",  "Wey",  "Win", "Yar",  "Zen",
};
static const char *const city_endings[] = {
    "bay",   "beck",  "by",   "cote",  "crag",  "dale",  "den",   "don",  "fell",  "ford",
    "gate",  "ham",   "holm", "holt",  "hope",  "hurst", "ley",   "low",  "mere",  "moor",
    "ness",  "pool",  "rick", "rose",  "sea",   "shaw",  "stow",  "ton",  "vale",  "wade",
    "wich",  "wick",  "wold", "worth", "wyn",   "yard",  "brook", "burn", "cliff", "croft",
    "field", "grove", "mont", "stead", "thorn", "tree",  "well",  "wood",
};
static const char *const land_stems[] = {
    "Ab",  "Bor", "Cas", "Del",  "Er",  "Fal", "Gor",  "Hes", "Il",  "Kor", "Lum", "Mer",
    "Nev", "Or",  "Pyr", "Quel", "Rav", "Sar", "Thal", "Ur",  "Vor", "Wes", "Yl",  "Zar",
};
static const char *const land_endings[] = {"adia", "anth", "ara", "avia", "ella", "emar",
                                           "esse", "ica",  "ion", "onia", "oth",  "una"};

struct name square_name(const struct grid *grid, int square)
{
    struct name name;
    text_format(name.text, NAME_SIZE, "%d,%d", grid_x(grid, square), grid_y(grid, square));
    return name;
}

bool square_parse(const struct grid *grid, const char *word, int *square, struct error *error)
{
    enum { LARGEST_COORDINATE = 99999 };
    struct name copy;
    char *comma = strchr(text_copy(copy.text, NAME_SIZE, word), ',');
    int x = 0;
    int y = 0;
    if (comma != NULL) {
        *comma = '\0';
    }
    if (comma == NULL || strlen(word) >= NAME_SIZE ||
        !word_to_int(copy.text, "x", -LARGEST_COORDINATE, LARGEST_COORDINATE, &x, NULL) ||
        !word_to_int(comma + 1, "y", -LARGEST_COORDINATE, LARGEST_COORDINATE, &y, NULL)) {
        error_set(error, "'%.40s' is not a square; write it as x,y", word);
        return false;
    }
    if (!grid_contains(grid, x, y)) {
        error_set(error, "%d,%d is off the map, which runs from 1,1 to %d,%d", x, y, grid->width,
                  grid->height);
        return false;
    }
    *square = grid_index(grid, x, y);
    return true;
}

/* Maps 0..count-1 onto itself, differently on each world, so that no two serials share a name. */
static int scatter(const struct world *world, int serial, int count)
{
    const uint64_t coprime_to_count = 1423;
    return (int)((world->name_seed % count + serial * coprime_to_count) % count);
}

/* A world too large for the stock of names goes round again, with a number. */
static struct name compose(const struct world *world, int serial, const char *const stems[],
                           int stem_count, const char *const endings[], int ending_count)
{
    const int count = stem_count * ending_count;
    const int choice = scatter(world, serial % count, count);
    const char *stem = stems[choice % stem_count];
    const char *ending = endings[choice / stem_count];
    struct name name;
    if (serial < count) {
        text_format(name.text, NAME_SIZE, "%s%s", stem, ending);
    } else {
        text_format(name.text, NAME_SIZE, "%s%s %d", stem, ending, serial / count + 1);
    }
    return name;
}

struct name city_name(const struct world *world, int square)
{
    const struct grid *grid = &world->grid;
    const int serial = (grid_y(grid, square) - 1) * grid->width + grid_x(grid, square) - 1;
    return compose(world, serial, city_stems, COUNT_OF(city_stems), city_endings,
                   COUNT_OF(city_endings));
}

struct name continent_name(const struct world *world, int square)
{
    const int number =
        world->is_chart ? charting_land_number(world, square) : world->region[square];
    return compose(world, number, land_stems, COUNT_OF(land_stems), land_endings,
                   COUNT_OF(land_endings));
}
