#include "match/protocol.h"

#include <limits.h>
#include <string.h>

#include "base/words.h"

enum { ANY = INT_MAX };

static const char blanks[] = " \t\r\n";

static const struct {
    const char *name;
    const char *arguments;
    int least;
    int most;
    const char *help;
} verbs[VERB_COUNT] = {
    [VERB_NEW] = {"new", "GAME [KEY=VALUE...]", 1, ANY,
                  "start a campaign, expedition, duel or lgame"},
    [VERB_LOAD] = {"load", "FILE", 1, ANY, "open a game file"},
    [VERB_SAVE] = {"save", "FILE", 1, ANY, "write the game so far"},
    [VERB_PLAY] = {"play", "ORDER", 1, ANY, "give an order for the side to move"},
    [VERB_UNDO] = {"undo", "", 0, 0, "take back the last order"},
    [VERB_LEGAL] = {"legal", "", 0, 0, "list the legal orders"},
    [VERB_THINK] = {"think", "WHO", 1, ANY, "let that player take the turn"},
    [VERB_STATUS] = {"status", "", 0, 0, "the state of the game, as key=value lines"},
    [VERB_VIEW] = {"view", "blue|orange|all", 1, 1, "the position as that side knows it"},
    [VERB_LINES] = {"lines", "SIDE", 1, 1, "the side's network, with distances to its base"},
    [VERB_COMPONENTS] = {"components", "SIDE", 1, 1, "its held squares, with their components"},
    [VERB_ROUTE] = {"route", "X,Y X,Y land|sea", 3, 3, "the steps between two squares"},
    [VERB_TASKS] = {"tasks", "SIDE", 1, 1, "the computer's tasks for that side"},
    [VERB_SOLVE] = {"solve", "", 0, 0, "a board game's value with perfect play"},
    [VERB_RULES] = {"rules", "[SIDE]", 0, 1, "the rules that this game, or a side, is played by"},
    [VERB_EVENTS] = {"events", "blue|orange|all [N]", 1, 2,
                     "what that side saw happen, after event N"},
    [VERB_PREVIEW] = {"preview", "ORDER", 1, ANY, "what an attack or an assault would do"},
    [VERB_NOTIFY] = {"notify", "result", 1, 1, "for a bot: be sent the result at the end"},
    [VERB_HELP] = {"help", "", 0, 0, "this list"},
    [VERB_QUIT] = {"quit", "", 0, 0, "leave"},
};

const char *verb_name(enum verb verb)
{
    return verbs[verb].name;
}

bool protocol_ignores(const char *line)
{
    const char first = line[strspn(line, blanks)];
    return first == '\0' || first == '#';
}

static bool parse_verb(const char *word, enum verb *verb, struct error *error)
{
    const char *names[VERB_COUNT];
    for (int i = 0; i < VERB_COUNT; i++) {
        names[i] = verbs[i].name;
    }
    const int index = word_choose(word, "command", names, VERB_COUNT, error);
    if (index < 0) {
        return false;
    }
    *verb = (enum verb)index;
    return true;
}

bool protocol_parse(const char *line, struct request *request, struct error *error)
{
    if (strlen(line) > MAX_REQUEST_LENGTH) {
        return error_set(error, "the line is longer than %d bytes", MAX_REQUEST_LENGTH);
    }
    line += strspn(line, blanks);
    const int verb_length = (int)strcspn(line, blanks);
    text_format(request->pieces, sizeof request->pieces, "%.*s", verb_length, line);
    if (!parse_verb(request->pieces, &request->verb, error)) {
        return false;
    }
    const char *rest = line + verb_length + strspn(line + verb_length, blanks);
    int length = (int)strlen(rest);
    while (length > 0 && strchr(blanks, rest[length - 1]) != NULL) {
        length--;
    }
    text_format(request->rest, sizeof request->rest, "%.*s", length, rest);
    text_copy(request->pieces, sizeof request->pieces, request->rest);
    request->word_count = words_split(request->pieces, request->words, MAX_REQUEST_WORDS);

    const enum verb verb = request->verb;
    if (request->word_count < verbs[verb].least || request->word_count > verbs[verb].most) {
        return verbs[verb].most == 0
                   ? error_set(error, "%s takes no arguments", verbs[verb].name)
                   : error_set(error, "usage: %s %s", verbs[verb].name, verbs[verb].arguments);
    }
    return true;
}

void protocol_write_answer(const char *answer, struct text *reply)
{
    answer += strspn(answer, "\n");
    const char *second = answer + strcspn(answer, "\n");
    const bool one_line = *answer != '\0' && second[strspn(second, "\n")] == '\0';
    text_append(reply, "=%c", one_line ? ' ' : '\n');
    for (const char *line = answer; *line != '\0'; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        text_append_bytes(reply, line, length);
        text_append_char(reply, '\n');
        line += length;
    }
    text_append_char(reply, '\n');
}

void protocol_write_refusal(const struct error *error, struct text *reply)
{
    text_append(reply, "? %s\n\n", error->message);
}

void protocol_write_help(struct text *answer)
{
    enum { USAGE_WIDTH = 28 };
    for (int i = 0; i < VERB_COUNT; i++) {
        const int room = USAGE_WIDTH - (int)strlen(verbs[i].name);
        text_append(answer, "%s %-*s%s\n", verbs[i].name, room, verbs[i].arguments, verbs[i].help);
    }
}
