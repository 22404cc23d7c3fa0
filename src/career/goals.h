/* Every goal has one form: a run of so many deeds of one topic, whose faults come to no more than
 * an allowance. A streak allows none, 47 right of the last 50 allows three, and a goal for rounds
 * takes what their mistakes cost as the fault. */
#pragma once

#include "career/rewards.h"

enum { LONGEST_RUN = 150 };

typedef enum {
    /* Decisions, at fault by 1 if wrong. */
    TOPIC_DECISION,
    TOPIC_STIFF_HAND, /* hard 12 to 16 */
    TOPIC_SOFT_HAND,
    TOPIC_PAIR,
    TOPIC_DOUBLING_HAND, /* two cards, hard 9 to 11 */
    TOPIC_INSURANCE,
    TOPIC_TEN_OR_ACE_UP,
    TOPIC_SECOND_STAKE,   /* 10, 11, two eights or two aces, against a ten or an ace */
    TOPIC_SURRENDER_HAND, /* hard 14 to 16 against a nine or more, while it may be given up */
    TOPIC_INDEX_PLAY,     /* a departure from the chart that the count calls for */
    /* Bets, at fault by 1 if they are otherwise. */
    TOPIC_LEAST_BET,
    TOPIC_NO_SIDE_BET,
    TOPIC_RAMP_BET,
    /* At fault by 1 if the count given is wrong. */
    TOPIC_COUNT_CHECK,
    /* At fault by the cost of its mistakes, in hundredths of the bet. */
    TOPIC_ROUND
} Topic;

/* One bit for each topic. */
typedef uint32_t Topics;

typedef struct {
    const char *key; /* in a save */
    const char *title;
    const char *task;
    Topic topic;
    uint8_t length;
    uint8_t allowance;
    Reward reward;
} Goal;

/* The longest run of the latest deeds that keeps within the allowance. All zero is no progress. */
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

/* Adds a deed to the run. A goal that is won stays won. */
void goal_note(const Goal *goal, GoalRun *run, unsigned fault);

/* How much of the allowance the run has used. */
unsigned goal_faults(const GoalRun *run);
