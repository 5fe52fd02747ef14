/* The part of legal_resolve() that judges orders to units. A refusal may leave the order changed.
 */
#pragma once

#include "campaign/order.h"

bool legal_move(const struct position *view, struct order *order, struct error *error);
bool legal_attack(const struct position *view, const struct order *order, struct error *error);
bool legal_landing(const struct position *view, struct order *order, struct error *error);
bool legal_disbanding(const struct position *view, struct order *order, struct error *error);
