/*
 * A style: the numbers that set one computer player apart from another. All share one planner.
 * A new weight is a field here, a row in style.c and a line in data/styles/normal.ini, which says
 * what each one means.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"

enum { STYLE_NAME_SIZE = 32 };

struct ai_style {
    char name[STYLE_NAME_SIZE];

    int commitment;
    int rethinks;
    int draws;
    int slip;
    int loyalty;
    int patience;
    int wage;
    int idle_wage;
    int ship_wage;
    int restless_from;
    int restless_patience;
    int restless_ship_wage;
    int restless_odds;
    int follow_up;
    int passenger;
    int thrift;
    int diversion;
    int foresight;
    int requisitions;
    int troops_ordered;
    int order_price;
    int most_carriers;
    int energy_worth;
    int whim;

    int odds;
    int sea_odds;
    int escalation;
    int least_gain;
    int least_chance;
    int least_passage;
    int risk;
    int escort_below;
    int escort_worth;
    int sea_room;
    int landing_nerve;
    int safe_odds;
    int rest_below;
    int musters;

    int danger;
    int unseen_fleet;
    int unseen_guard;
    int unseen_patrol;
    int unseen_raiders;
    int enemy_levy;
    int enemy_attrition;
    int defence_growth;
    int foe_near;
    int foe_fading;
    int base_defence;
    int shore_fire;
    int ship_alarm;

    int city_value;
    int overseas;
    int port;
    int conquest;
    int nearness;
    int base_value;
    int ruin_value;
    int rank_worth;
    int objective_value;
    int objective_guard;
    int objective_line;
    int objective_aside;
    int objective_force;
    int well_value;
    int longest_pipeline;
    int home_darkness;
    int darkness;
    int raid_value;
    int shy;

    int line_value;
    int line_closing;
    int line_ripening;
    int line_delay;
    int line_near;
    int spare_line;
    int spare_apart;
    int claims_open;
    int armed_claims_open;
    int price_of_tower;
    int price_of_sea;
    int price_of_danger;
    int price_of_enemy;
    int price_of_enemy_land;
    int price_of_homeland;

    int cut_value;
    int cut_scoring;
    int cut_desperation;
    int cut_patience;
    int cut_on_land;
    int cut_beside;
    int cut_prize;
    int cut_alarm;
    int cut_delay;

    int save_base;
    int base_alarm;
    int base_odds;
    int save_city;
    int save_line;
    int hunt_ashore;
    int hunt_at_sea;
    int hunt_patience;
    int fire_from_shore;
    int fire_from_sea;
    int guard_base;
    int guard_port;
    int guard_landing;
    int guard_tower;
    int guard_strait;
    int guard_strength;
    int guard_warning;
    int guard_slack;
    int wary_guard;
    int wary_warning;
    int blockade;

    int tactics;
    int battle_passes;
    int probes;
    int daring;
    int reply_share;
    int counter_share;
    int unit_premium;
    int landed_premium;
    int wound_share;
    int storm_value;
    int storm_base;
    int hold_base;
    int clear_line;
    int urge;
    int sea_urge;
    int prize;
    int claim_prize;
    int emergency_urge;
    int readiness;
    int crowding;
    int caution;
    int sea_caution;

    int light_until;
    int heavy_inland_from;
    int heavy_share;
    int gun_share;
    int crowded_gun_share;
    int warship_share;
    int submarine_share;
    int submarines_per_warship;
    int aircraft_share;
    int troops_before_fleet;
    int berth_share;
    int troops_per_garrison;
    int wary_troops;
    int scouts;
    int troops_per_scout;
    int refits;
    int levy_from;
    int crisis_odds;
    int city_crisis;
    int crisis_thrift;

    int spends;
    int weapons_turn;
    int savings_spent;
    int savings_hurried;
    int towers_in_hand;
    int saving_claims;
    int fort_price;
    int hoard_discount;
};

/* Every field but the name is an int with a row in the table. */
enum { STYLE_WEIGHT_COUNT = (sizeof(struct ai_style) - STYLE_NAME_SIZE) / sizeof(int) };

/* Whether the tuner moves a weight when it is not told which to move. */
enum style_tuning { STYLE_FIXED, STYLE_TUNED };

/* One whose range is 0 to 1 is a switch. */
struct style_weight {
    const char *name;
    size_t offset;
    int low;
    int high;
    enum style_tuning tuning;
};

/* Weights are counted from 0 to STYLE_WEIGHT_COUNT - 1. */
const struct style_weight *style_weight(int index);

/* The index of the weight with that name, or -1. */
int style_find_weight(const char *name, struct error *error);

int style_get(const struct ai_style *style, int index);
void style_set(struct ai_style *style, int index, int value);
