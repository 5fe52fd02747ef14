#include "base/words.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"

enum { COMPARED_LENGTH = 32, DECIMAL = 10 };

int words_split(char *line, char *words[], int capacity)
{
    static const char blanks[] = " \t\r\n";
    char *rest = NULL;
    int count = 0;
    for (char *word = strtok_r(line, blanks, &rest); word != NULL;
         word = strtok_r(NULL, blanks, &rest)) {
        if (count < capacity) {
            words[count] = word;
        }
        count++;
    }
    return count;
}

bool word_is(const char *word, const char *expected)
{
    return strcasecmp(word, expected) == 0;
}

int word_find(const char *word, const char *const names[], int count)
{
    for (int i = 0; i < count; i++) {
        if (word_is(word, names[i])) {
            return i;
        }
    }
    return -1;
}

/* The fewest letters to add, drop or change to turn one word into the other. */
static int edit_distance(const char *from, const char *to)
{
    const int from_length = (int)strnlen(from, COMPARED_LENGTH);
    const int to_length = (int)strnlen(to, COMPARED_LENGTH);
    int row[COMPARED_LENGTH + 1] = {0};
    for (int j = 0; j <= to_length; j++) {
        row[j] = j;
    }
    for (int i = 0; i < from_length; i++) {
        int diagonal = row[0];
        row[0] = i + 1;
        for (int j = 0; j < to_length; j++) {
            const bool same = tolower((unsigned char)from[i]) == tolower((unsigned char)to[j]);
            const int by_change = diagonal + (same ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = min_int(by_change, min_int(row[j], row[j + 1]) + 1);
        }
    }
    return row[to_length];
}

int word_choose(const char *word, const char *what, const char *const names[], int count,
                struct error *error)
{
    const int index = word_find(word, names, count);
    if (index >= 0) {
        return index;
    }
    const char *nearest = "";
    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        const int distance = edit_distance(word, names[i]);
        if (distance < least) {
            least = distance;
            nearest = names[i];
        }
    }
    error_set(error, "unknown %s '%.40s' (the nearest is '%s')", what, word, nearest);
    return -1;
}

bool word_to_int(const char *word, const char *what, int low, int high, int *value,
                 struct error *error)
{
    char *end = NULL;
    const long long number = strtoll(word, &end, DECIMAL);
    if (end == word || *end != '\0' || number < low || number > high) {
        error_set(error, "%s must be a whole number from %d to %d, not '%.40s'", what, low, high,
                  word);
        return false;
    }
    *value = (int)number;
    return true;
}

bool word_to_u64(const char *word, const char *what, uint64_t *value, struct error *error)
{
    char *end = NULL;
    errno = 0;
    const unsigned long long number = strtoull(word, &end, DECIMAL);
    if (!isdigit((unsigned char)word[0]) || *end != '\0' || errno == ERANGE) {
        error_set(error, "%s must be a whole number from 0 to %" PRIu64 ", not '%.40s'", what,
                  UINT64_MAX, word);
        return false;
    }
    *value = number;
    return true;
}

bool word_to_bool(const char *word, const char *what, bool *value, struct error *error)
{
    static const char *const yes[] = {"yes", "true", "on", "1"};
    static const char *const no[] = {"no", "false", "off", "0"};
    const bool is_yes = word_find(word, yes, COUNT_OF(yes)) >= 0;
    if (!is_yes && word_find(word, no, COUNT_OF(no)) < 0) {
        error_set(error, "%s must be yes or no, not '%.40s'", what, word);
        return false;
    }
    *value = is_yes;
    return true;
}
