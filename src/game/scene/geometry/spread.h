/* Divides the table among the hands on it. The active hand gets the most room. */
#pragma once

#include "game/scene/geometry/fan.h"

/* One hand of one place. */
typedef struct {
    int32_t place; /* NO_PLACE for the dealer's, or for none */
    int32_t hand;
} HandId;

#define NO_HAND ((HandId){NO_PLACE, 0})

static inline bool same_hand(HandId a, HandId b)
{
    return a.place == b.place && a.hand == b.hand;
}

typedef struct {
    uint8_t hands[PLACES];
    uint8_t cards[PLACES][BJ_MAX_HANDS];
    HandId active;
} Crowd;

typedef struct {
    Cell cells[PLACES][BJ_MAX_HANDS];
} Spread;

Spread spread_out(const Layout *layout, const Crowd *crowd);
