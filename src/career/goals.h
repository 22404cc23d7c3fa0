/* Every goal asks for a run of `length` decisions on one topic, whose faults add up to no more than
 * an allowance. A streak has an allowance of 0, and "47 right of the last 50" has 3. In a goal for
 * rounds, a round's fault is the cost of its mistakes. */
#pragma once

#include "career/rewards.h"

enum { LONGEST_RUN = 150 };

typedef enum {
    /* Moves. The fault is 1 if the move is wrong. */
    TOPIC_DECISION,
    TOPIC_STIFF_HAND, /* hard 12 to 16 */
    TOPIC_SOFT_HAND,
    TOPIC_PAIR,
    TOPIC_DOUBLING_HAND, /* two cards, hard 9 to 11 */
    TOPIC_INSURANCE,
    TOPIC_TEN_OR_ACE_UP,
    TOPIC_SECOND_STAKE,   /* 10, 11, two eights or two aces, against a ten or an ace */
    TOPIC_SURRENDER_HAND, /* hard 14 to 16 against a 9, 10 or ace, if surrender is legal */
    TOPIC_INDEX_PLAY,     /* a departure from the chart that the count calls for */
    /* Bets. The fault is 1 if the bet is not as the name says. */
    TOPIC_LEAST_BET,
    TOPIC_NO_SIDE_BET,
    TOPIC_RAMP_BET,
    /* The fault is 1 if the player gives the wrong count. */
    TOPIC_COUNT_CHECK,
    /* The fault is the cost of the round's mistakes, in hundredths of the bet. */
    TOPIC_ROUND
} Topic;

/* One bit for each topic. */
typedef uint32_t Topics;

typedef struct {
    const char *key; /* its name in a save */
    const char *title;
    const char *task;
    Topic topic;
    uint8_t length;
    uint8_t allowance;
    Reward reward;
} Goal;

/* The longest run of the latest decisions that keeps within the allowance. All zero is no
 * progress. */
typedef struct {
    uint8_t length;
    uint16_t faults[LONGEST_RUN]; /* the oldest first */
} GoalRun;

static inline Topics topic_bit(Topic topic)
{
    return UINT32_C(1) << topic;
}

static inline bool goal_is_won(const Goal *goal, const GoalRun *run)
{
    return run->length >= goal->length;
}

/* Adds a decision to the run. A goal that is won stays won. */
void goal_note(const Goal *goal, GoalRun *run, unsigned fault);

/* How much of the allowance the run has used. */
unsigned goal_faults(const GoalRun *run);
