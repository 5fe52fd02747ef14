#include "ai/economy/products.h"

#include "ai/enemy/unseen.h"

enum {
    SQUARES_PER_SCOUT = 1200,
    MAX_SCOUTS = 3,
    DARK_PERCENT = 25,
    UNKNOWN_PER_SCOUT = 300,
    UNITS_PER_TRANSPORT = 4, /* at the least */
    WARY_FROM = 50,          /* percent of suspicion */
};

/* Units in being or being built. */
struct census {
    int of[ROLE_COUNT];
    int submarines; /* among the warships */
    int troops;
    int all;
};

static void count_kind(const struct situation *now, struct census *census, int kind)
{
    census->of[now->roles.of[kind]]++;
    census->submarines += now->roles.of[kind] == ROLE_WARSHIP && now->rules->kinds[kind].hidden;
}

int products_planned(const struct situation *now, const struct memory *memory, int city)
{
    const struct city_note *note = memory_city(memory, city);
    return note != NULL && note->product != NO_KIND ? note->product
                                                    : now->view->squares[city].building;
}

static struct census take_census(const struct situation *now, const struct memory *memory,
                                 int except_city)
{
    struct census census = {0};
    const struct army *army = situation_army(now);
    for (int i = 0; i < army->count; i++) {
        count_kind(now, &census, army->units[i].kind);
    }
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        if (site != except_city && situation_owns_city(now, site) &&
            products_planned(now, memory, site) != NO_KIND) {
            count_kind(now, &census, products_planned(now, memory, site));
        }
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        census.all += census.of[role];
        census.troops += role_is_troop(role) ? census.of[role] : 0;
    }
    return census;
}

bool products_can_build(const struct situation *now, int city, enum role role)
{
    const int kind = now->roles.best[role];
    return kind != NO_KIND && (now->rules->kinds[kind].travels != TRAVEL_SEA ||
                               geography_slipway(now->geography, city) != NO_SQUARE);
}

static bool falls_short(int count, int whole, int share)
{
    return PERCENT * count + PERCENT / 2 <= share * (whole + 1);
}

static bool is_inland_at_home(const struct situation *now, int city)
{
    return geography_slipway(now->geography, city) == NO_SQUARE &&
           geography_is_home(now->geography, now->side, city);
}

static enum role choose_troops(const struct situation *now, int city, const struct census *census)
{
    const struct ai_style *style = now->style;
    if (census->troops >= style->heavy_inland_from && is_inland_at_home(now, city) &&
        products_can_build(now, city, ROLE_HEAVY)) {
        return ROLE_HEAVY;
    }
    /* Far from the limit, numbers count for more than strength. */
    if (PERCENT * census->all < style->light_until * situation_unit_limit(now)) {
        return ROLE_LIGHT;
    }
    /* At the limit, only what each unit can do counts. */
    const bool crowded = style->refits && census->all >= situation_unit_limit(now) &&
                         products_can_build(now, city, ROLE_HEAVY);
    const int gun_share = crowded ? style->crowded_gun_share : style->gun_share;
    if (products_can_build(now, city, ROLE_GUN) &&
        falls_short(census->of[ROLE_GUN], census->troops, gun_share)) {
        return ROLE_GUN;
    }
    const bool heavy =
        crowded || falls_short(census->of[ROLE_HEAVY], census->troops, style->heavy_share);
    return heavy && products_can_build(now, city, ROLE_HEAVY) ? ROLE_HEAVY : ROLE_LIGHT;
}

/* Whether so much of the world is uncharted that a scout comes before any troops. */
static bool is_in_the_dark(const struct situation *now)
{
    const struct grid *grid = &now->view->grid;
    return PERCENT * now->view->world->unknown_count > DARK_PERCENT * grid->width * grid->height;
}

static bool wants_scout(const struct situation *now, const struct memory *memory,
                        const struct census *census)
{
    const struct grid *grid = &now->view->grid;
    if (is_in_the_dark(now)) {
        const int charting =
            min_int(MAX_SCOUTS, 1 + now->view->world->unknown_count / UNKNOWN_PER_SCOUT);
        return census->of[ROLE_SCOUT] < charting;
    }
    const int most = min_int(MAX_SCOUTS, 1 + grid->width * grid->height / SQUARES_PER_SCOUT);
    const int kind = now->roles.best[ROLE_SCOUT];
    /* A larger world has more to find, so a scout pays sooner there. */
    const int by_area = situation_scale(now, situation_scale(now, census->troops));
    return census->of[ROLE_SCOUT] < most && memory->tally.built[kind] < now->style->scouts * most &&
           by_area >= now->style->troops_per_scout * (census->of[ROLE_SCOUT] + 1);
}

bool products_is_invaded(const struct situation *now, int city)
{
    const struct unseen no_cargo = {0};
    return unseen_invasion(now, &no_cargo, city) >= now->style->levy_from;
}

/* Submarines are a share of any fleet, and the answer to the enemy's. */
static enum role choose_warship(const struct situation *now, int city, const struct census *census)
{
    int prey = 0;
    for (int i = 0; i < now->foes.count; i++) {
        prey += foe_is_warship(&now->foes.items[i]) && !now->foes.items[i].kind->hidden;
    }
    const bool wanted =
        falls_short(census->submarines, census->of[ROLE_WARSHIP], now->style->submarine_share) ||
        PERCENT * (census->submarines + 1) <= prey * now->style->submarines_per_warship;
    return wanted && products_can_build(now, city, ROLE_SUBMARINE) ? ROLE_SUBMARINE : ROLE_WARSHIP;
}

/* Whether the city's continent has too few troops for the garrisons that are left to take on it. */
static bool has_work_for_troops(const struct situation *now, int city)
{
    int wanted = 0;
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        if (situation_faces_garrison(now, site) && geography_joins(now->geography, site, city)) {
            wanted += now->style->troops_per_garrison;
        }
    }
    const struct army *army = situation_army(now);
    for (int i = 0; i < army->count; i++) {
        wanted -= role_is_troop(situation_role(now, &army->units[i])) &&
                  geography_joins(now->geography, army->units[i].square, city);
    }
    return wanted > 0 && army->count < situation_unit_limit(now);
}

static bool lacks_transports(const struct situation *now, const struct census *census)
{
    const int berths = now->rules->kinds[now->roles.best[ROLE_CARRIER]].capacity;
    const int wanted = 1 + census->troops * now->style->berth_share / (PERCENT * berths);
    return census->troops >= 2 &&
           census->of[ROLE_CARRIER] < min_int(wanted, 1 + census->all / UNITS_PER_TRANSPORT);
}

static bool expects_landing(const struct situation *now, const struct memory *memory, int city)
{
    return unseen_suspicion(now, memory) >= WARY_FROM &&
           geography_is_home(now->geography, now->side, city);
}

static enum role choose_role(const struct situation *now, const struct memory *memory, int city)
{
    const struct ai_style *style = now->style;
    if (products_is_invaded(now, city) && situation_army(now)->count < situation_unit_limit(now)) {
        return ROLE_LIGHT;
    }
    const struct census census = take_census(now, memory, city);
    const bool scout =
        products_can_build(now, city, ROLE_SCOUT) && wants_scout(now, memory, &census);
    const bool troops = has_work_for_troops(now, city) ||
                        (census.troops < style->wary_troops && expects_landing(now, memory, city));
    if (scout && (!troops || is_in_the_dark(now))) {
        return ROLE_SCOUT;
    }
    if (troops) {
        return choose_troops(now, city, &census);
    }
    const bool fleet = products_can_build(now, city, ROLE_WARSHIP) &&
                       census.troops >= style->troops_before_fleet &&
                       falls_short(census.of[ROLE_WARSHIP], census.all, style->warship_share);
    /* The first warship comes before a second transport. */
    const bool unguarded = fleet && census.of[ROLE_WARSHIP] == 0 && census.of[ROLE_CARRIER] > 0;
    if (products_can_build(now, city, ROLE_CARRIER) && !unguarded &&
        lacks_transports(now, &census)) {
        return ROLE_CARRIER;
    }
    /* The first submarine raids alone, so it need not wait for a fleet. */
    if (products_can_build(now, city, ROLE_SUBMARINE) && census.submarines == 0 &&
        style->submarine_share > 0 && 2 * census.troops >= style->troops_before_fleet) {
        return ROLE_SUBMARINE;
    }
    if (fleet) {
        return choose_warship(now, city, &census);
    }
    if (products_can_build(now, city, ROLE_AIRCRAFT) &&
        census.troops >= style->troops_before_fleet &&
        falls_short(census.of[ROLE_AIRCRAFT], census.all, style->aircraft_share)) {
        return ROLE_AIRCRAFT;
    }
    return choose_troops(now, city, &census);
}

int products_choose(const struct situation *now, const struct memory *memory, int city)
{
    return now->roles.best[choose_role(now, memory, city)];
}

int products_count(const struct situation *now, const struct memory *memory, enum role role,
                   int city)
{
    return take_census(now, memory, city).of[role];
}
