/* What a table answers: what happened, and what the player may now see. */
#pragma once

#include <blackjack/card.h>
#include <blackjack/chips.h>
#include <blackjack/command.h>
#include <blackjack/rules.h>

enum {
    BJ_MAX_HAND_CARDS = 20, /* ten aces, a two, eight more aces, and one last card */
    BJ_MAX_EVENTS = 48,
    BJ_DEALER = -1, /* in an event, in place of a hand's index */
    BJ_NO_HAND = -1 /* the active hand between rounds */
};

/* BjView.funds stops here: 10^15 chips. */
#define BJ_FUNDS_CAP INT64_C(10000000000000000)

typedef enum { BJ_PHASE_BETTING, BJ_PHASE_INSURANCE, BJ_PHASE_PLAYING } BjPhase;

typedef enum {
    BJ_OUTCOME_NONE,
    BJ_OUTCOME_BLACKJACK,
    BJ_OUTCOME_WIN,
    BJ_OUTCOME_PUSH,
    BJ_OUTCOME_LOSE,
    BJ_OUTCOME_BUST,
    BJ_OUTCOME_SURRENDER
} BjOutcome;

typedef enum {
    BJ_EVENT_SHUFFLE,   /* mid_round: the shoe ran dry and only the discards went in */
    BJ_EVENT_STAKE,     /* hand, amount, move: a bet, a double, a split or insurance */
    BJ_EVENT_CARD,      /* hand or BJ_DEALER, card; move is BJ_DOUBLE for a double's card */
    BJ_EVENT_PEEK,      /* outcome: BJ_OUTCOME_BLACKJACK if the dealer has one */
    BJ_EVENT_SPLIT,     /* hand: its second card starts a new hand right after it */
    BJ_EVENT_TURN,      /* hand: it is now the one being played */
    BJ_EVENT_REVEAL,    /* card: the hole card */
    BJ_EVENT_INSURANCE, /* outcome, amount: the net result of insurance */
    BJ_EVENT_SETTLE     /* hand, outcome, amount: the net result of that hand */
} BjEventKind;

typedef struct {
    BjEventKind kind;
    int8_t hand;
    BjCard card;
    bool mid_round;
    BjCommandKind move;
    BjOutcome outcome;
    BjTenths amount;
} BjEvent;

typedef struct {
    BjCard cards[BJ_MAX_HAND_CARDS];
    uint8_t count;
    BjTotal total; /* of the face-up cards */
    bool doubled;
    BjTenths bet;      /* the whole stake */
    BjOutcome outcome; /* once the round is over */
    BjTenths net;      /* likewise */
} BjHandView;

/* A finished round stays in view until the next bet. */
typedef struct {
    BjRules rules;
    BjPhase phase;
    BjMoves legal;
    const char *chips; /* exact, less stakes; the table's own text, good until it next changes */
    BjTenths funds;    /* the same as a number, up to BJ_FUNDS_CAP */
    BjTenths opening_bet;
    BjTenths insurance_cost; /* while it is on offer */
    BjTenths insurance;      /* its stake */
    BjTenths insurance_net;  /* its result, once the dealer has peeked */
    BjTenths net;            /* the whole round's result, once it is over */
    BjHandView hands[BJ_MAX_HANDS];
    uint8_t hand_count;
    int8_t active;
    BjHandView dealer; /* its outcome is BJ_OUTCOME_BLACKJACK if the peek found one */
    uint16_t shoe;     /* cards left in it */
    uint16_t discards; /* cards neither in the shoe nor on the table */
    bool shuffle_due;
} BjView;

typedef struct {
    BjError error;
    BjMessage message; /* for a refusal: the reason, and what can be done instead */
    BjView view;
    uint8_t event_count;
    BjEvent events[BJ_MAX_EVENTS];
} BjResponse;

/* The protocol's words: "playing", "win", "card". BJ_OUTCOME_NONE has none, and gives NULL. */
const char *bj_phase_name(BjPhase phase);
const char *bj_outcome_name(BjOutcome outcome);
const char *bj_event_name(BjEventKind kind);
