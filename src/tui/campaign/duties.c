#include "tui/campaign/duties.h"

#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "base/words.h"
#include "campaign/units.h"

enum { ALERT_DISTANCE = 2 };

void duties_free(struct duties *duties)
{
    free(duties->items);
    free(duties->rallies);
    *duties = (struct duties){0};
}

struct duty duties_of(const struct duties *duties, int unit)
{
    for (int i = 0; i < duties->count; i++) {
        if (duties->items[i].unit == unit) {
            return duties->items[i];
        }
    }
    return (struct duty){.unit = unit};
}

void duties_set(struct duties *duties, struct duty duty)
{
    int kept = 0;
    for (int i = 0; i < duties->count; i++) {
        if (duties->items[i].unit != duty.unit) {
            duties->items[kept++] = duties->items[i];
        }
    }
    duties->count = kept;
    if (duty.kind != DUTY_NONE) {
        duties->items = alloc_grow(duties->items, kept, &duties->capacity, sizeof duty);
        duties->items[duties->count++] = duty;
    }
}

struct duty duty_of(const struct position *view, const struct unit *unit, enum duty_kind kind,
                    int target)
{
    struct duty duty = {unit->id, kind, target, view->turn, false};
    duty.wary = duty_is_risky(view, unit, duty);
    return duty;
}

int duties_rally_point(const struct duties *duties, int city)
{
    for (int i = 0; i < duties->rally_count; i++) {
        if (duties->rallies[i].city == city) {
            return duties->rallies[i].point;
        }
    }
    return NO_SQUARE;
}

void duties_set_rally_point(struct duties *duties, int city, int point)
{
    for (int i = 0; i < duties->rally_count; i++) {
        if (duties->rallies[i].city == city) {
            duties->rallies[i].point = point;
            return;
        }
    }
    duties->rallies = alloc_grow(duties->rallies, duties->rally_count, &duties->rally_capacity,
                                 sizeof *duties->rallies);
    duties->rallies[duties->rally_count++] = (struct rally){city, point};
}

/* Whether there is an enemy in sight that the unit would fear, or could fight, on the square. */
static bool enemy_near(const struct position *view, const struct unit *unit, int square)
{
    const struct unit_kind *own = unit_kind(view, unit);
    const struct army *enemies = &view->sides[side_enemy(unit->side)].army;
    for (int i = 0; i < enemies->count; i++) {
        const struct unit_kind *kind = unit_kind(view, &enemies->units[i]);
        const int distance = grid_distance(&view->grid, square, enemies->units[i].square);
        const int reach = max_int(ALERT_DISTANCE, kind->move - 1 + kind->range);
        if ((kind_is_armed(kind) && distance <= reach) ||
            (kind_is_armed(own) && distance <= own->range)) {
            return true;
        }
    }
    return false;
}

bool duties_threatened(const struct position *view, const struct unit *unit)
{
    return enemy_near(view, unit, unit->square);
}

bool duty_is_risky(const struct position *view, const struct unit *unit, struct duty duty)
{
    return duties_threatened(view, unit) ||
           (duty.kind == DUTY_GOING && enemy_near(view, unit, duty.target));
}

/* Entries are parted by commas: "duty UNIT KIND TARGET TURN WARY" or "rally CITY POINT". */
void duties_write(const struct duties *duties, struct text *text)
{
    for (int i = 0; i < duties->count; i++) {
        const struct duty *duty = &duties->items[i];
        text_append(text, "duty %d %d %d %d %d,", duty->unit, duty->kind, duty->target, duty->turn,
                    duty->wary);
    }
    for (int i = 0; i < duties->rally_count; i++) {
        text_append(text, "rally %d %d,", duties->rallies[i].city, duties->rallies[i].point);
    }
}

static void read_entry(struct duties *duties, const struct grid *grid, char *entry)
{
    enum { RALLY_WORDS = 3, DUTY_WORDS = 6 };
    char *words[DUTY_WORDS];
    int numbers[DUTY_WORDS];
    const int count = words_split(entry, words, DUTY_WORDS);
    for (int i = 1; i < min_int(count, DUTY_WORDS); i++) {
        if (!word_to_int(words[i], "a number", 0, INT_MAX, &numbers[i], NULL)) {
            return;
        }
    }
    if (count == RALLY_WORDS && word_is(words[0], "rally") && numbers[2] < grid_length(grid)) {
        duties_set_rally_point(duties, numbers[1], numbers[2]);
    } else if (count == DUTY_WORDS && word_is(words[0], "duty") && numbers[2] < DUTY_KIND_COUNT &&
               numbers[3] < grid_length(grid)) {
        duties_set(duties,
                   (struct duty){numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]});
    }
}

void duties_read(struct duties *duties, const struct grid *grid, char *line)
{
    duties->count = 0;
    duties->rally_count = 0;
    while (line != NULL) {
        read_entry(duties, grid, strsep(&line, ","));
    }
}
