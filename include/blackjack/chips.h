/* Amounts of chips, and numbers as people type them. */
#pragma once

#include <blackjack/message.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Tenths of a chip, which hold every stake and payout exactly. */
typedef int64_t BjTenths;

enum {
    BJ_TENTHS_PER_CHIP = 10,
    BJ_MAX_DIGITS = 1000000,     /* in one buy-in */
    BJ_MAX_INPUT_BYTES = 1 << 20 /* in one command line or pasted text */
};

typedef struct {
    char text[24];
} BjAmountText;

/* "12.5", "-10": no trailing zeros. */
BjAmountText bj_amount_text(BjTenths amount);

/* Reads a positive whole number of chips such as "1,000", "1 000", "010" or "$25". Returns its bare
 * digits, for the caller to free(), or NULL. */
char *bj_number_digits(const char *text, BjMessage *why);

/* Reads the same forms into a number, which must lie between `min` and `max`. A `min` of 0 allows
 * zero. */
bool bj_chips_parse(const char *text, uint64_t min, uint64_t max, uint64_t *chips, BjMessage *why);

/* Like bj_chips_parse, for a number of rounds. It takes no currency sign, but may be abbreviated:
 * "10M", "1.5 billion", "1e9", "10^6". */
bool bj_rounds_parse(const char *text, uint64_t min, uint64_t max, uint64_t *rounds,
                     BjMessage *why);

/* Like bj_chips_parse, for any other whole number: no currency sign and no abbreviation. */
bool bj_number_parse(const char *text, uint64_t min, uint64_t max, uint64_t *number,
                     BjMessage *why);

#ifdef __cplusplus
}
#endif
