/* The coach: what the player has seen, and what follows from it. It reads responses, never the shoe
 * or the hole card. docs/coach.md says what its numbers mean.
 *
 * Everything here is plain data and pure functions, so a worker thread can be handed copies. None
 * of them reads BjView.chips. Given NULL for something that it needs, a function does nothing and
 * returns false or zero; a NULL coach that is only read is one that has seen nothing. */
#pragma once

#include <blackjack/response.h>
#include <blackjack/strategy.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    BJ_COACH_BYTES = 2 * BJ_VALUES + 1,
    BJ_REASON_LENGTH = 110 /* no reason has more characters */
};

/* A move that gives up less than this share of the opening bet is no mistake. */
#define BJ_NEAR_TIE 0.01

/* All zero is a coach that has seen nothing. */
typedef struct {
    BjCardCounts discards; /* as the round in view began */
    BjCardCounts table;    /* face up in the round in view */
    bool ran_dry;          /* during that round, so the discards are back in the shoe */
    bool shuffle_due;
} BjCoach;

typedef struct {
    int running;       /* Hi-Lo, since the last shuffle */
    double true_count; /* the same for each deck left */
    double decks_left; /* the unseen cards, hole card included */
} BjCount;

typedef struct {
    double value;     /* as from bj_edge: negative where the house has the edge */
    bool approximate; /* the shoe could run dry, so the discards were added */
} BjRoundEdge;

/* One sentence, in ASCII. */
typedef struct {
    char text[160];
} BjReason;

typedef struct {
    BjOdds odds;         /* each legal move's value per chip of opening bet, and the best move */
    BjCommandKind basic; /* basic strategy's move, among the legal ones */
    BjCommandKind ideal; /* the best move given chips enough; if not the best, it is too dear */
    double shortfall;    /* how much value the lack of chips takes from the best play */
    BjTenths bet;        /* the spot's opening bet */
    bool approximate;    /* the shoe could run dry, or has, so the discards were added */
    BjReason reason;
    BjCommandKind by_rote;   /* what the chart or an index asks for, where a judge goes by those */
    bool forgives_near_ties; /* as its judge does */
} BjAdvice;

/* Give it every response of one table, in order; a refusal or a `state` does no harm. A change of
 * rules has no response: after one, zero the coach or show it the reply to a `state`. */
void bj_coach_observe(BjCoach *coach, const BjResponse *response);

/* A coach from whose point of view the round in view is about to be dealt. It is what
 * bj_judge_review needs, so nobody has to keep a copy from before the bet. */
BjCoach bj_coach_before_round(const BjCoach *coach);

void bj_coach_save(const BjCoach *coach, uint8_t bytes[BJ_COACH_BYTES]);

/* False, and no change, for bytes that are not a saved coach. */
bool bj_coach_restore(BjCoach *coach, const uint8_t *bytes, size_t size);

/* Between rounds it is the count of the shoe that the next bet will be dealt from: a fresh one, if
 * a shuffle is due. */
BjCount bj_coach_count(const BjCoach *coach, const BjRules *rules);

/* The cards in the shoe, and the hole card while it is face down. */
BjCardCounts bj_coach_unseen(const BjCoach *coach, const BjRules *rules);

/* Between rounds: the cards that the next will be dealt from, a full shoe if a shuffle is due. */
BjCardCounts bj_coach_next_shoe(const BjCoach *coach, const BjRules *rules);

/* The value of a round dealt from those cards. As slow as bj_edge; false if memory is out. */
bool bj_coach_next_edge(const BjCoach *coach, const BjRules *rules, BjRoundEdge *edge);

/* The move to make: `by_rote` if there is one, and otherwise the best. */
BjCommandKind bj_advice_move(const BjAdvice *advice);

/* Whether the cards seen, and not a lack of chips, make basic strategy's move the wrong one. */
bool bj_advice_overturns(const BjAdvice *advice);

/* The chips that a move gives up against that one, on average. 0 if it is not legal or no worse. */
double bj_advice_price(const BjAdvice *advice, BjCommandKind move);

/* By the chart or the count, any other legal move is a mistake, even one that costs nothing, unless
 * the judge forgives near ties. */
bool bj_advice_is_mistake(const BjAdvice *advice, BjCommandKind move);

#ifdef __cplusplus
}
#endif
