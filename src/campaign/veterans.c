#include "campaign/veterans.h"

#include <ctype.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "base/text.h"
#include "base/words.h"
#include "campaign/event.h"

enum { STOCK_SIZE = 40 };

static const char *const stocks[SIDE_COUNT][STOCK_SIZE] = {
    {"Anvil",   "Badger",  "Beacon",  "Bishop",  "Bramble", "Bulwark", "Cobalt",   "Comet",
     "Curlew",  "Dagger",  "Drummer", "Fathom",  "Flint",   "Gannet",  "Granite",  "Halyard",
     "Heron",   "Juniper", "Kestrel", "Lantern", "Lucky",   "Magpie",  "Mallet",   "Mastiff",
     "Nettle",  "Osprey",  "Otter",   "Pilgrim", "Quill",   "Rook",    "Sleet",    "Stalwart",
     "Tempest", "Thistle", "Tinker",  "Trusty",  "Vesper",  "Walrus",  "Whistler", "Wren"},
    {"Adder",    "Amber",    "Bandit",  "Bellows", "Bison",   "Brandy", "Bugle",  "Cinder",
     "Cobra",    "Copper",   "Cricket", "Dingo",   "Duchess", "Ember",  "Falcon", "Ferret",
     "Fiddler",  "Ginger",   "Goshawk", "Hammer",  "Hornet",  "Jackal", "Kindle", "Lynx",
     "Marigold", "Mongoose", "Nomad",   "Ochre",   "Pepper",  "Poker",  "Rascal", "Rusty",
     "Saffron",  "Sirocco",  "Talon",   "Tinder",  "Torch",   "Vixen",  "Wasp",   "Zealot"},
};

bool veteran_can_rise(const struct position *position, const struct unit *unit)
{
    return unit->veteran.rank < position_rules(position, unit->side)->veteran_ranks;
}

int veteran_deeds_wanted(const struct position *position, const struct unit *unit)
{
    if (!veteran_can_rise(position, unit)) {
        return 0;
    }
    const int each = position_rules(position, unit->side)->veteran_deeds;
    return each - veteran_deeds(&unit->veteran) % each;
}

const char *veteran_rank_name(int rank)
{
    static const char *const names[MAX_VETERAN_RANK + 1] = {"", "veteran", "elite"};
    return names[rank];
}

static bool is_borne(const struct army *army, const struct event_log *log, const char *name)
{
    for (int slot = 0; slot < army->count; slot++) {
        if (word_is(army->units[slot].veteran.name, name)) {
            return true;
        }
    }
    for (int i = 0; log != NULL && i < log->count; i++) {
        if (log->events[i].kind == EVENT_VETERAN_LOST &&
            word_is(log->events[i].veteran.name, name)) {
            return true;
        }
    }
    return false;
}

/* Once the stock is used up it goes round again, with a number. */
void veteran_give_name(const struct position *position, const struct event_log *log,
                       struct unit *unit)
{
    const uint64_t draw = hash_add(hash_add(HASH_START, unit->square), position->turn);
    const int first = (int)(draw % STOCK_SIZE);
    char name[VETERAN_NAME_SIZE];
    int tried = 0;
    do {
        const char *stem = stocks[unit->side][(first + tried) % STOCK_SIZE];
        const int round = tried / STOCK_SIZE + 1;
        if (round == 1) {
            text_copy(name, sizeof name, stem);
        } else {
            text_format(name, sizeof name, "%s-%d", stem, round);
        }
        tried++;
    } while (is_borne(&position->sides[unit->side].army, log, name));
    text_copy(unit->veteran.name, VETERAN_NAME_SIZE, name);
}

bool veteran_parse_name(const char *word, struct veteran *veteran, struct error *error)
{
    const size_t length = strlen(word);
    bool plain = length < VETERAN_NAME_SIZE && isalpha((unsigned char)word[0]);
    for (size_t i = 0; plain && i < length; i++) {
        plain = isascii(word[i]) && (isalnum((unsigned char)word[i]) || word[i] == '-');
    }
    if (!plain) {
        return error_set(error,
                         "a name is a letter and up to %d more letters, digits and hyphens, "
                         "not '%.40s'",
                         VETERAN_NAME_SIZE - 2, word);
    }
    text_copy(veteran->name, VETERAN_NAME_SIZE, word);
    veteran->name[0] = (char)toupper((unsigned char)word[0]);
    return true;
}
