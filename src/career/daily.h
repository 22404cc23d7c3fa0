/* One try at a daily shoe. It is kept as its moves and their prices; the cards follow from the
 * date. */
#pragma once

#include "career/daily_deal.h"
#include "career/fields.h"

#include <blackjack/judge.h>

enum { DAILY_MOST_MOVES = BJ_MAX_HANDS * BJ_MAX_HAND_CARDS };

typedef struct {
    uint8_t move_count;
    uint16_t moves[DAILY_MOST_MOVES];  /* BjCommandKinds */
    uint16_t prices[DAILY_MOST_MOVES]; /* in tenths of a chip; 0 for one that was no mistake */
} DailyRound;

/* Plain data. With a date and all else zero, it is not yet begun. */
typedef struct {
    Date date;
    bool is_practice; /* the day had its score already */
    uint8_t finished; /* rounds */
    bool is_in_round; /* the one after those */
    DailyRound rounds[DAILY_ROUNDS];
} DailyTry;

typedef struct {
    int32_t decisions;
    int32_t mistakes;
    BjTenths given_up; /* against the best play, on average: 0 is perfect */
} DailyScore;

typedef enum { MARK_CLEAN, MARK_SLIP, MARK_BLUNDER } DailyMark;

/* A mistake, as it was faced. */
typedef struct {
    uint8_t round;
    BjHandView hand;
    BjCard up;
    BjCommandKind move;
    BjTenths price;
    BjAdvice advice;
} DailyMistake;

typedef struct {
    char text[256];
} DailyLine;

static inline bool daily_is_begun(const DailyTry *attempt)
{
    return attempt->finished > 0 || attempt->is_in_round;
}

static inline bool daily_is_over(const DailyTry *attempt)
{
    return attempt->finished == DAILY_ROUNDS;
}

/* The command that deals a round, and the one that first gives its table chips for any play. */
BjCommand daily_bet(void);
BjCommand daily_buyin(void);

/* Notes a command that the table took. `before` and `coach` are as it found them, and `after` is
 * the phase that it left. False if memory is out. */
bool daily_note(DailyTry *attempt, const BjCoach *coach, const BjView *before, BjCommandKind move,
                BjPhase after);

DailyScore daily_score(const DailyTry *attempt);
DailyMark daily_mark(const DailyRound *round);

/* The score and each round's mark, in UTF-8. It names no card and no move. */
DailyLine daily_share_line(const DailyTry *attempt);

/* The mistake of that number, counted from 0. False if there is none, or memory is out. */
bool daily_mistake(const DailyTry *attempt, int32_t number, DailyMistake *mistake);

/* False for a round that is not finished, or if memory is out. */
bool daily_record(const DailyTry *attempt, int32_t round, BjRecord *record);

void daily_encode(const DailyTry *attempt, FieldsText *text);

/* False, and no change, for a text that is no try. */
bool daily_decode(const char *text, DailyTry *attempt);
