#include "engine/random.h"

#include "base/count_of.h"

/* SplitMix64, so that neighbouring numbers give unrelated states. */
BjSeed bj_seed(uint64_t number)
{
    BjSeed seed;
    for (size_t i = 0; i < COUNT_OF(seed.words); i++) {
        number += UINT64_C(0x9E3779B97F4A7C15);
        uint64_t mixed = (number ^ number >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
        mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
        seed.words[i] = mixed ^ mixed >> 31;
    }
    return seed;
}
