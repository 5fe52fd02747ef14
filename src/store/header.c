#include "store/header.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/words.h"
#include "store/files.h"
#include "store/game_type.h"
#include "store/record.h"

struct seat seat_of(const char *who, const char *player)
{
    struct seat seat = {0};
    text_copy(seat.who, sizeof seat.who, who);
    text_copy(seat.player, sizeof seat.player, player != NULL ? player : "");
    return seat;
}

bool seat_is_human(const struct seat *seat)
{
    return word_is(seat->who, "human");
}

static bool has_command(const struct seat *seat)
{
    return strchr(seat->who, ':') != NULL;
}

const char *seat_name(const struct seat *seat)
{
    if (seat->player[0] != '\0') {
        return seat->player;
    }
    if (strncasecmp(seat->who, "style:", strlen("style:")) == 0) {
        return "style";
    }
    return has_command(seat) ? "exec" : seat->who;
}

static void describe_world(const struct game_setup *setup, char label[WORLD_LABEL_SIZE])
{
    struct text text = {0};
    game_type(setup->kind)->describe_world(setup, &text);
    text_make_printable(text_copy(label, WORLD_LABEL_SIZE, text_string(&text)));
    text_free(&text);
}

struct game_header game_header_of(const struct game_setup *setup,
                                  const struct seat seats[SIDE_COUNT])
{
    struct game_header header = {
        .kind = setup->kind,
        .id = game_random_bits(),
        .started = time(NULL),
        .seed = setup->seed,
        .generated = game_setup_is_generated(setup),
        .daily = setup->daily,
        .seats = {seats[SIDE_BLUE], seats[SIDE_ORANGE]},
    };
    describe_world(setup, header.world);
    return header;
}

bool game_header_is_hosted(const struct game_header *header)
{
    return header->seats[SIDE_BLUE].player[0] != '\0' ||
           header->seats[SIDE_ORANGE].player[0] != '\0';
}

static enum format header_format(const struct game_header *header)
{
    return header->timed ? FORMAT_CLOCK : FORMAT_FIRST;
}

void header_write(const struct game_header *header, const struct game *start, enum format records,
                  struct text *text)
{
    const enum format opening = format_later(header_format(header), game_format(start));
    text_append(text, "throughline %d\n", format_later(opening, records));
    text_append(text, "game %s\n", game_kind_name(header->kind));
    text_append(text, "id %016" PRIx64 "\n", header->id);
    text_append(text, "started %lld\n", (long long)header->started);
    text_append(text, "seed %" PRIu64 "\n", header->seed);
    record_write_text(text, "world", SIDE_NONE, header->world);
    text_append(text, "%s%s%s", header->generated ? "generated\n" : "",
                header->daily ? "daily\n" : "", header->reveal ? "reveal\n" : "");
    if (header->timed) {
        text_append(text, "clock %d\n", header->clock);
    }
    for (enum side side = SIDE_BLUE; side <= SIDE_ORANGE; side++) {
        record_write_text(text, "seat", side, header->seats[side].who);
        if (header->seats[side].player[0] != '\0') {
            record_write_text(text, "player", side, header->seats[side].player);
        }
    }
}

enum key {
    KEY_GAME,
    KEY_ID,
    KEY_STARTED,
    KEY_SEED,
    KEY_WORLD,
    KEY_SEAT,
    KEY_PLAYER,
    KEY_GENERATED,
    KEY_DAILY,
    KEY_REVEAL,
    KEY_CLOCK,
    KEY_COUNT,
    FIRST_OPTIONAL_KEY = KEY_PLAYER,
};

static const char *const key_names[KEY_COUNT] = {
    "game",   "id",        "started", "seed",   "world", "seat",
    "player", "generated", "daily",   "reveal", "clock",
};

static bool read_string(char *rest, char *string, size_t size, struct error *error)
{
    if (!record_unescape(rest, error)) {
        return false;
    }
    if (strlen(rest) >= size) {
        return error_set(error, "the text is longer than %zu bytes", size - 1);
    }
    text_make_printable(text_copy(string, size, rest));
    return true;
}

/* A command has to stay exactly as it was given; seat_name() never shows one. */
static bool read_who(char *rest, struct seat *seat, struct error *error)
{
    if (!read_string(rest, seat->who, WHO_SIZE, error)) {
        return false;
    }
    if (has_command(seat)) {
        text_copy(seat->who, WHO_SIZE, rest);
    }
    return true;
}

static bool read_field(struct record_reader *reader, enum key key, struct game_header *header,
                       struct error *error)
{
    enum side side = SIDE_BLUE;
    uint64_t started = 0;
    switch (key) {
    case KEY_GAME:
        return game_kind_parse(reader->rest, &header->kind, error);
    case KEY_ID:
        return record_parse_hex(reader->rest, &header->id, error);
    case KEY_STARTED: {
        const bool read = word_to_u64(reader->rest, "the time", &started, error);
        header->started = (time_t)started;
        return read;
    }
    case KEY_SEED:
        return word_to_u64(reader->rest, "the seed", &header->seed, error);
    case KEY_CLOCK:
        header->timed = true;
        return word_to_int(reader->rest, "the clock", 0, INT_MAX, &header->clock, error);
    case KEY_WORLD:
        return read_string(reader->rest, header->world, WORLD_LABEL_SIZE, error);
    case KEY_SEAT:
        return record_take_side(reader, &side, error) &&
               read_who(reader->rest, &header->seats[side], error);
    case KEY_PLAYER:
        return record_take_side(reader, &side, error) &&
               read_string(reader->rest, header->seats[side].player, PLAYER_SIZE, error);
    default:
        header->generated |= key == KEY_GENERATED;
        header->daily |= key == KEY_DAILY;
        header->reveal |= key == KEY_REVEAL;
        return true;
    }
}

static bool read_version(const struct record_reader *reader, struct error *error)
{
    int version = 0;
    if (reader->state == RECORD_END) {
        return error_set(error, "the file is empty");
    }
    if (strcmp(reader->key, "throughline") != 0 ||
        !word_to_int(reader->rest, "", FORMAT_FIRST, INT_MAX, &version, NULL)) {
        return error_set(error, "not a Throughline game file");
    }
    return version <= FORMAT_LATEST ||
           error_set(error, "the file has format %d, which needs a later release", version);
}

bool header_raise_version(struct record_reader *reader, enum format format, const char *path,
                          struct error *error)
{
    _Static_assert(FORMAT_LATEST <= 9, "a version is one digit, so that it can change in place");
    const off_t offset = reader->offset;
    const int line = reader->line;
    record_seek(reader, 0, 1);
    bool raised = read_version(reader, error);
    const char *digit = raised ? strpbrk(reader->rest, "123456789") : NULL;
    if (digit != NULL && *digit - '0' < (int)format) {
        raised = files_change_byte(fileno(reader->file), reader->offset + (digit - reader->key),
                                   (char)('0' + format), path, error);
    }
    record_seek(reader, offset, line);
    return raised;
}

bool header_read(struct record_reader *reader, struct game_header *header, struct error *error)
{
    if (!read_version(reader, error)) {
        return false;
    }
    *header = (struct game_header){0};
    bool seen[KEY_COUNT] = {0};
    record_next(reader);
    for (int key = word_find(reader->key, key_names, KEY_COUNT); key >= 0;
         key = word_find(reader->key, key_names, KEY_COUNT)) {
        if (!read_field(reader, (enum key)key, header, error)) {
            return false;
        }
        seen[key] = true;
        record_next(reader);
    }
    seen[KEY_SEAT] =
        header->seats[SIDE_BLUE].who[0] != '\0' && header->seats[SIDE_ORANGE].who[0] != '\0';
    for (int key = 0; key < FIRST_OPTIONAL_KEY; key++) {
        if (!seen[key]) {
            char what[sizeof "a 'started' line"];
            text_format(what, sizeof what, "a '%s' line", key_names[key]);
            return record_expected(reader, what, error);
        }
    }
    return true;
}
