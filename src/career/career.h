/* A career: which goals are won, and how far the others have come. The chips are the table's. */
#pragma once

#include "career/decision.h"
#include "career/fields.h"
#include "career/rooms.h"

enum {
    CAREER_FIRST_CHIPS = 50,
    ROUNDS_TO_A_CHECK = 4,
    STAKE_ANSWERS = 5, /* right ones, in the drill that earns a stake */
    STAKE_BETS = 10    /* what it earns, in the room's least bets */
};

typedef struct {
    GoalRun run;
    bool is_awarded; /* which waits for the end of the round that won it */
} GoalProgress;

typedef struct {
    int64_t rounds;
    int64_t decisions; /* those without a hint */
    int64_t mistakes;
    int64_t hints;
    int64_t stakes;        /* times that one was earned back */
    BjTenths mistake_cost; /* on average, that is */
} CareerTally;

/* Plain data. All zero is a first career, not yet begun. */
typedef struct {
    RoomId room;
    GoalProgress goals[ROOM_COUNT][ROOM_GOALS];
    bool is_welcomed[ROOM_COUNT];
    bool is_finish_seen;
    CareerTally tally;
    uint8_t stake_answers;
    uint8_t unchecked_rounds; /* since the count was last asked for, up to ROUNDS_TO_A_CHECK */

    bool is_hinted; /* the decision in hand */
    bool is_round_hinted;
    uint16_t round_fault; /* as for TOPIC_ROUND */

    /* These outlast a new beginning. */
    RewardSet rewards;
    int64_t finishes;
    int64_t fewest_rounds; /* to a finish */
} Career;

/* What the end of a round, or a count check, brought. */
typedef struct {
    bool won[ROOM_GOALS];
    bool cleared_room;
    int32_t prize; /* in chips, for the caller to add to the table */
} CareerNews;

int32_t career_goals_won(const Career *career, RoomId room);
bool career_is_cleared(const Career *career, RoomId room);
bool career_is_open(const Career *career, RoomId room);
bool career_is_finished(const Career *career);
int32_t career_rooms_cleared(const Career *career);

/* The decision in hand will count for nothing, right or wrong. */
void career_note_hint(Career *career);

/* `bet` is the opening bet of the spot that a decision was for. */
void career_note_decision(Career *career, const GradedDecision *decision, BjTenths bet);

/* For any other deed. */
void career_note(Career *career, const GradedDecision *decision);

CareerNews career_end_round(Career *career);

/* Whether the player is to give the running count before the next bet. */
bool career_checks_count(const Career *career, const BjView *view);

/* No round is in play, so a goal that this wins is awarded at once. */
CareerNews career_note_count_check(Career *career, const GradedDecision *decision);

/* Whether the chips in view are too few for another bet. */
bool career_is_broke(const BjView *view);

/* Notes a right answer in the drill. Returns the chips that it earns, which is 0 until the last. */
int32_t career_note_stake_answer(Career *career);

Career career_begun_again(const Career *career);

/* career_text.c: a career as it is saved. Rooms, goals and rewards go by their keys, so their order
 * may change. */
void career_encode(const Career *career, FieldsText *text);

/* False, and no change, for a text that is no career. */
bool career_decode(const char *text, Career *career);
