/* Who sits at the outer places. Each is a name, a stack of chips and a tempo. */
#pragma once

#include <stdint.h>

typedef struct {
    const char *name;
    int32_t stack; /* in the table's least bets */
    double tempo;  /* seconds to make up their mind */
} Neighbour;

/* For a place that is not the player's. */
static inline Neighbour neighbour_at(int32_t place)
{
    static const Neighbour NEIGHBOURS[] = {[0] = {"Odile", 23, 0.13},
                                           [1] = {"Marco", 9, 0.07},
                                           [5] = {"Ines", 37, 0.1},
                                           [6] = {"Hugo", 14, 0.17}};
    return NEIGHBOURS[place];
}
