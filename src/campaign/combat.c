#include "campaign/combat.h"

#include "campaign/units.h"

int combat_attack(const struct position *position, enum side side, int kind)
{
    const struct rules *rules = position->rules;
    const int weapons = position->sides[side].weapons ? rules->weapons_bonus : 0;
    return kind_is_armed(&rules->kinds[kind]) ? rules->kinds[kind].attack + weapons : 0;
}

int combat_defence(const struct position *position, int square)
{
    const struct square *place = &position->squares[square];
    int defence = 0;
    if (position->world->terrain[square] == TERRAIN_FOREST || square_has_garrison(place)) {
        defence += position->rules->cover_defence;
    }
    if (place->structure == STRUCTURE_FORT) {
        defence += position->rules->fort_defence;
    }
    return defence;
}

static int count_supporters(const struct position *position, const struct unit *striker, int target)
{
    int count = 0;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct unit *other = unit_at(position, target + grid_step(&position->grid, way));
        if (other == NULL || other->side != striker->side) {
            continue;
        }
        const bool is_striker = other->square == striker->square && striker->carrier == NO_UNIT;
        if (!is_striker && kind_is_armed(unit_kind(position, other))) {
            count++;
        }
    }
    return count;
}

static int blow(const struct position *position, const struct unit *striker, int target)
{
    return combat_damage(position->rules, combat_attack(position, striker->side, striker->kind),
                         count_supporters(position, striker, target),
                         combat_defence(position, target));
}

struct forecast combat_forecast(const struct position *position, const struct unit *attacker,
                                int from, int target)
{
    const struct unit *defender = unit_at(position, target);
    const bool adjacent = grid_distance(&position->grid, from, target) == 1;
    struct forecast forecast = {.dealt = blow(position, attacker, target)};
    if (defender == NULL) {
        forecast.at_garrison = true;
        forecast.kills = forecast.dealt >= position->squares[target].garrison;
        forecast.captures = forecast.kills && adjacent;
        return forecast;
    }
    forecast.kills = forecast.dealt >= defender->hp;
    if (!forecast.kills && adjacent && kind_is_armed(unit_kind(position, defender))) {
        forecast.taken = blow(position, defender, from);
        forecast.dies = forecast.taken >= attacker->hp;
    }
    return forecast;
}
