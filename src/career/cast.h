/* The rivals whom the player meets in tournaments. Each has one style of betting, and a style has
 * one of them, so a BjRival's `style` says who it is. */
#pragma once

#include <blackjack/rivals.h>

enum { CAST_SIZE = BJ_STYLES };

/* Its texts are English, to be translated when they are shown. */
typedef struct {
    const char *id;    /* its name in a save, and its portrait's */
    const char *name;  /* "Miss Mouse" */
    const char *style; /* a word for its way of betting */
    const char *tell;  /* one sentence on how to read it */
} CastMember;

/* By BjStyle. A greater number wraps around, as a style does. */
const CastMember *cast_member(uint8_t style);

/* "Novice", "Regular" or "Expert", in English, for a strength from 1 to BJ_MAX_STRENGTH. */
const char *strength_name(uint8_t strength);
