/* One try at a daily shoe. Only its moves and their costs are stored; the cards follow from the
 * date. */
#pragma once

#include "career/daily_deal.h"
#include "career/fields.h"

#include <blackjack/judge.h>

enum { DAILY_MOST_MOVES = BJ_MAX_HANDS * BJ_MAX_HAND_CARDS };

typedef struct {
    uint8_t move_count;
    uint16_t moves[DAILY_MOST_MOVES];  /* BjCommandKinds */
    uint16_t prices[DAILY_MOST_MOVES]; /* each move's cost in tenths; 0 if not a mistake */
} DailyRound;

/* Plain data. With a date and all else zero, it is not yet begun. */
typedef struct {
    Date date;
    bool is_practice; /* the day already has a scored try */
    uint8_t finished; /* how many rounds are finished */
    bool is_in_round; /* the next round has been dealt */
    DailyRound rounds[DAILY_ROUNDS];
} DailyTry;

typedef struct {
    int32_t decisions;
    int32_t mistakes;
    BjTenths given_up; /* the expected loss against the best play: 0 is perfect */
} DailyScore;

typedef enum { MARK_CLEAN, MARK_SLIP, MARK_BLUNDER } DailyMark;

/* A mistake, with the hand as it stood when the move was made. */
typedef struct {
    uint8_t round;
    BjHandView hand;
    BjCard up;
    BjCommandKind move;
    BjTenths price;
    BjAdvice advice;
} DailyMistake;

static inline bool daily_is_begun(const DailyTry *attempt)
{
    return attempt->finished > 0 || attempt->is_in_round;
}

static inline bool daily_is_over(const DailyTry *attempt)
{
    return attempt->finished == DAILY_ROUNDS;
}

static inline bool daily_is_under_way(const DailyTry *attempt)
{
    return daily_is_begun(attempt) && !daily_is_over(attempt);
}

/* daily_bet deals a round. daily_buyin comes before it, and gives the table enough chips for any
 * play. */
BjCommand daily_bet(void);
BjCommand daily_buyin(void);

/* Records a command that the table accepted. `before` and `coach` are from before the command, and
 * `after` is the phase after it. False if memory runs out. */
bool daily_note(DailyTry *attempt, const BjCoach *coach, const BjView *before, BjCommandKind move,
                BjPhase after);

DailyScore daily_score(const DailyTry *attempt);
DailyMark daily_mark(const DailyRound *round);

/* The mistake of that number, counted from 0. False if there is none, or memory runs out. */
bool daily_mistake(const DailyTry *attempt, int32_t number, DailyMistake *mistake);

/* False for a round that is not finished, or if memory runs out. */
bool daily_record(const DailyTry *attempt, int32_t round, BjRecord *record);

void daily_encode(const DailyTry *attempt, FieldsText *text);

/* False, and no change, if the text is not a valid try. */
bool daily_decode(const char *text, DailyTry *attempt);
