/* The hands on the table, and the part of it that each is given. */
#pragma once

#include "game/scene/geometry/fan.h"

/* One hand of one place. */
typedef struct {
    int32_t place; /* NO_PLACE for the dealer's, or for none */
    int32_t hand;
} HandId;

#define NEIGHBOURS_CARD 76.0F /* the maximum width */
#define BESIDE_ACTIVE 0.86F   /* other cards' maximum width / the active hand's */

#define NO_HAND ((HandId){NO_PLACE, 0})

static inline bool same_hand(HandId a, HandId b)
{
    return a.place == b.place && a.hand == b.hand;
}

typedef struct {
    uint8_t hands[PLACES];
    uint8_t cards[PLACES][BJ_MAX_HANDS];
    bool doubled[PLACES][BJ_MAX_HANDS];
    HandId active;
} Crowd;

/* The lane that holds one spot's hands, from its circle up to `top`. All zero for none. */
typedef struct {
    float left, right, top;
} Bay;

typedef struct {
    Cell cells[PLACES][BJ_MAX_HANDS];
    Bay bays[PLACES];
} Spread;
