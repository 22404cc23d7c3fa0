/* How much to bet at each count. */
#pragma once

#include <blackjack/counting.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BJ_MAX_RAMP_STEPS = 64 };

typedef struct {
    int32_t count; /* from this count upward, */
    int32_t bet;   /* this many whole chips; 0 watches the round */
} BjRampStep;

/* The counts rise. The first step holds below its count too. */
typedef struct {
    uint32_t step_count;
    BjRampStep steps[BJ_MAX_RAMP_STEPS];
    BjCountKind count_kind; /* as its text stated, for bj_system_goes_by */
    bool is_in_chips;       /* its text gave the bets as money or chips, so they are not units */
} BjRamp;

typedef struct {
    char text[BJ_MAX_RAMP_STEPS * sizeof "-9999:1000000"];
} BjRampText;

/* False unless the counts rise within BJ_MAX_COUNT, the bets are 0 to BJ_MAX_BET, and one is above
 * 0. False for NULL. */
bool bj_ramp_check(const BjRamp *ramp, BjMessage *why);

/* Reads "1:1,2:4,3:8", or a sheet with a count and a bet on each line, from `length` bytes of any
 * kind. False, and no change, for other text or NULL. */
bool bj_ramp_parse(const char *text, size_t length, BjRamp *ramp, BjMessage *why);

/* "1:1,2:4,3:8". */
BjRampText bj_ramp_text(const BjRamp *ramp);

/* 0 if it has no steps. */
int32_t bj_ramp_bet(const BjRamp *ramp, int32_t count);

/* What to bet on each of so many spots, for the risk that `bet` has on one: about 73% of it on two,
 * and 58% on three. It is a round amount, within the table's limits. 0 for NULL. */
int32_t bj_spot_bet(const BjRules *rules, int32_t bet, uint8_t spots);

#ifdef __cplusplus
}
#endif
