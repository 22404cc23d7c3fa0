/* The 32-bit FNV-1a checksum, which any one changed byte changes. It is part of the saved formats.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define CHECKSUM_OF_NOTHING UINT32_C(2166136261)

static inline uint32_t checksum_add(uint32_t sum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ ((const uint8_t *)bytes)[i]) * 16777619U;
    return sum;
}
