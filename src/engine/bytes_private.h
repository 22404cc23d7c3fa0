/* The pieces that saved tables and tournaments are made of. Numbers are little-endian. */
#pragma once

#include <blackjack/table.h>

/* If `bytes` is NULL, the writer only measures the size. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} Writer;

void put_number(Writer *out, uint64_t value, size_t bytes);
void put_bytes(Writer *out, const void *bytes, size_t count);
void put_text(Writer *out, const char *text);
void put_seed(Writer *out, BjSeed seed);
void put_stack(Writer *out, const BjCardPattern *cards, size_t count);

/* Past the end, a number is 0 and a text is NULL. */
typedef struct {
    const uint8_t *next;
    size_t left;
    bool overran;
} Reader;

uint64_t get_number(Reader *in, size_t bytes);
const char *get_text(Reader *in);
BjSeed get_seed(Reader *in);

/* For the caller to free(), or NULL. The patterns may be invalid. */
BjCardPattern *get_stack(Reader *in, size_t *count);
