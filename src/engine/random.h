/* Blackman and Vigna's xoshiro256++, with Lemire's unbiased ranges. A seed must deal the same cards
 * in every release, so nothing here may ever change what it returns. */
#pragma once

#include <blackjack/table.h>

typedef BjSeed Random;

static inline uint64_t rotate_left(uint64_t bits, unsigned places)
{
    return bits << places | bits >> (64 - places);
}

static inline uint64_t random_next(Random *random)
{
    uint64_t *state = random->words;
    const uint64_t result = rotate_left(state[0] + state[3], 23) + state[0];
    const uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return result;
}

/* Uniform in [0, bound). */
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    uint64_t scaled = (random_next(random) >> 32) * bound;
    if (__builtin_expect((uint32_t)scaled < bound, false))
        while ((uint32_t)scaled < -bound % bound)
            scaled = (random_next(random) >> 32) * bound;
    return (uint32_t)(scaled >> 32);
}

/* From the all-zero state, the generator would return zeros for ever. */
static inline bool random_is_stuck(const Random *random)
{
    return !(random->words[0] | random->words[1] | random->words[2] | random->words[3]);
}

static inline Random random_from_seed(BjSeed seed)
{
    return random_is_stuck(&seed) ? bj_seed(0) : seed;
}
