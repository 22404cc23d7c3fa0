/* Turns what each move gains at each count into indices. */
#pragma once

#include "analysis/counting/pools.h"

/* The most valuable first. Each gain is what the index adds to the better ones. */
void choose_indices(const Pools *pools, BjIndices *indices);
