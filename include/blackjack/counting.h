/* Counting systems, and the count. docs/counting.md says how they are used.
 *
 * Here and in ramp.h and indices.h, everything is plain data and pure functions. Given NULL or
 * values that fail their checks, each returns false, zero or empty text, or else an answer that
 * means nothing; none does harm. Only the two that are inline for speed say what they need. */
#pragma once

#include <blackjack/odds.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    BJ_TAG_UNIT = 100, /* tags and running counts are in hundredths, so that they add up exactly */
    BJ_MAX_TAG = 20 * BJ_TAG_UNIT,
    BJ_MAX_COUNT = 9999 /* no ramp or index names a count further from 0 */
};

/* What each card adds to the running count: tags[1] is the ace's, and tags[0] is unused. */
typedef struct {
    int16_t tags[BJ_VALUES + 1];
} BjCountSystem;

typedef struct {
    const char *name;  /* "hi-opt-2" */
    const char *title; /* "Hi-Opt II" */
    BjCountSystem system;
} BjNamedSystem;

typedef struct {
    char text[80];
} BjSystemText;

/* What a ramp or a sheet of indices says that its counts are, as by the heading "TC" or "RC". */
typedef enum { BJ_COUNT_UNSTATED, BJ_COUNT_TRUE, BJ_COUNT_RUNNING } BjCountKind;

/* All that a counter knows of a shoe. */
typedef struct {
    double running;
    double decks_left; /* the unseen cards, hole card included */
    double true_count; /* the running count for each of those decks */
    int32_t count;     /* what ramps and indices go by */
} BjShoeCount;

/* hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen and halves; NULL past the last. */
const BjNamedSystem *bj_builtin_system(size_t index);

/* The one of those that has these tags, or NULL. */
const BjNamedSystem *bj_system_named(const BjCountSystem *system);

/* False for a tag beyond BJ_MAX_TAG, for ten equal tags, and for NULL. */
bool bj_system_check(const BjCountSystem *system, BjMessage *why);

/* Reads a name, or ten tags from the ace to the ten. False, and no change, for other text or NULL,
 * and for tags that would clearly be a better system if the last were the ace's. */
bool bj_system_parse(const char *text, BjCountSystem *system, BjMessage *why);

/* Its name if it has one, and otherwise its tags. bj_system_parse reads either. */
BjSystemText bj_system_text(const BjCountSystem *system);
BjSystemText bj_system_tags_text(const BjCountSystem *system);

/* Whether the tags of a deck sum to 0. */
bool bj_system_is_balanced(const BjCountSystem *system);

/* False for counts of the other kind: a balanced system goes by the true count, and an unbalanced
 * one by the running count. */
bool bj_system_goes_by(const BjCountSystem *system, BjCountKind kind, BjMessage *why);

/* The running count after a shuffle, in hundredths. */
int32_t bj_system_start(const BjCountSystem *system, uint8_t decks);

/* From the cards not yet seen, out of so many decks: bj_coach_unseen for a move, and
 * bj_coach_next_shoe for a bet. */
BjShoeCount bj_shoe_count(const BjCountSystem *system, uint8_t decks, const BjCardCounts *unseen);

/* The count, from a running count in hundredths that began at bj_system_start: the true count where
 * the system is balanced, and otherwise the running count; either way rounded down. Both
 * numbers must be ones that a shoe can give. */
static inline int32_t bj_count_of(int32_t running, int32_t unseen_cards, bool balanced)
{
    const int32_t above = running * BJ_DECK_SIZE;
    const int32_t below =
        BJ_TAG_UNIT * (balanced && unseen_cards > 0 ? unseen_cards : BJ_DECK_SIZE);
    return above / below - (above % below < 0);
}

#ifdef __cplusplus
}
#endif
