#include "engine/bytes_private.h"

#include "base/count_of.h"

#include <stdlib.h>
#include <string.h>

enum { PATTERN_SUITS = BJ_SUITS + 1 };

void put_number(Writer *out, uint64_t value, size_t bytes)
{
    for (size_t i = 0; out->bytes && i < bytes; i++)
        out->bytes[out->size + i] = (uint8_t)(value >> 8 * i);
    out->size += bytes;
}

void put_bytes(Writer *out, const void *bytes, size_t count)
{
    if (out->bytes)
        memcpy(out->bytes + out->size, bytes, count);
    out->size += count;
}

void put_text(Writer *out, const char *text)
{
    put_bytes(out, text, strlen(text) + 1);
}

void put_seed(Writer *out, BjSeed seed)
{
    for (size_t i = 0; i < COUNT_OF(seed.words); i++)
        put_number(out, seed.words[i], 8);
}

void put_stack(Writer *out, const BjCardPattern *cards, size_t count)
{
    put_number(out, count, 4);
    for (size_t i = 0; i < count; i++)
        put_number(out, cards[i].rank * PATTERN_SUITS + cards[i].suit, 1);
}

uint64_t get_number(Reader *in, size_t bytes)
{
    if (in->left < bytes) {
        in->overran = true;
        return 0;
    }
    uint64_t value = 0;
    for (size_t i = 0; i < bytes; i++)
        value |= (uint64_t)*in->next++ << 8 * i;
    in->left -= bytes;
    return value;
}

const char *get_text(Reader *in)
{
    const char *text = (const char *)in->next;
    const size_t length = strnlen(text, in->left);
    if (length == in->left) {
        in->overran = true;
        return NULL;
    }
    in->next += length + 1;
    in->left -= length + 1;
    return text;
}

BjSeed get_seed(Reader *in)
{
    BjSeed seed;
    for (size_t i = 0; i < COUNT_OF(seed.words); i++)
        seed.words[i] = get_number(in, 8);
    return seed;
}

BjCardPattern *get_stack(Reader *in, size_t *count)
{
    *count = get_number(in, 4);
    BjCardPattern *stack = *count <= in->left ? calloc(*count + 1, sizeof *stack) : NULL;
    for (size_t i = 0; stack && i < *count; i++) {
        const uint64_t code = get_number(in, 1);
        stack[i] = (BjCardPattern){(BjRank)(code / PATTERN_SUITS), (BjSuit)(code % PATTERN_SUITS)};
    }
    return stack;
}
