/* The computer players who sit at the outer places. */
#pragma once

#include "base/translate.h"

#include <stdint.h>

typedef struct {
    const char *name;
    int32_t stacks[2]; /* heights of two stacks: the minimum bet's chip, and the next one up */
    double tempo;      /* seconds to make up their mind */
} Neighbour;

/* For a place that is not the player's. */
static inline Neighbour neighbour_at(int32_t place)
{
    static const Neighbour NEIGHBOURS[] = {
        [0] = {NC_("a woman's name", "Odile"), {4, 9}, 0.13},
        [1] = {NC_("a man's name", "Marco"), {5, 3}, 0.07},
        [5] = {NC_("a woman's name", "Ines"), {3, 10}, 0.1},
        [6] = {NC_("a man's name", "Hugo"), {5, 6}, 0.17},
    };
    Neighbour neighbour = NEIGHBOURS[place];
    neighbour.name = _(neighbour.name);
    return neighbour;
}
