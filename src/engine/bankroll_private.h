/* The player's chips: the engine's only big number. */
#pragma once

#include <blackjack/chips.h>

#include <gmp.h>

typedef struct {
    mpz_t tenths;
    char *text; /* cached, since a million digits are slow to format */
} Bankroll;

void bankroll_init(Bankroll *bankroll);
void bankroll_init_copy(Bankroll *bankroll, const Bankroll *source);
void bankroll_clear(Bankroll *bankroll);

void bankroll_add(Bankroll *bankroll, BjTenths change);
void bankroll_buy(Bankroll *bankroll, const char *digits);

/* The amount as a plain number, up to BJ_FUNDS_CAP. */
BjTenths bankroll_funds(const Bankroll *bankroll);

/* These three serialise the bankroll as a little-endian number of tenths. */
size_t bankroll_byte_count(const Bankroll *bankroll);
void bankroll_export(const Bankroll *bankroll, uint8_t *bytes);
void bankroll_import(Bankroll *bankroll, const uint8_t *bytes, size_t count);
