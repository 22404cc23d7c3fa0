/* Finds the best play of a hand, and of every hand that it can become, against a range of up cards
 * at once.
 *
 * The shoe given to a solver still holds the up card. The solver works out "gains": a move's value,
 * counting as 0 the rounds in which a dealer blackjack voids the play (see dealer_blackjack.h).
 * Unlike values conditional on a peek, gains can be averaged over the next card using its plain
 * odds. */
#pragma once

#include "analysis/dealer_graph.h"

/* A number for each of the solver's up cards, indexed by the card's value. */
typedef struct {
    double of[BJ_VALUES + 1];
} ByUp;

/* Whether one gain exceeds another by more than rounding error, so that ties always break the same
 * way. */
static inline bool gain_beats(double gain, double other)
{
    return gain > other + 1e-13;
}

typedef enum {
    PLAY_BEST,
    PLAY_AS_BEFORE, /* hit and stand where the last PLAY_BEST did */
    PLAY_ONE_CARD   /* take a card and stand */
} PlayStyle;

/* The cards that a hand begins with. */
typedef struct {
    Tally tally;
    uint8_t size;
} Start;

typedef struct {
    const BjRules *rules;
    UpCards ups;
    Draws draws;
    DealerGraph dealer;

    /* The hand last solved, and its results, indexed by the cards drawn to it. `standing` and
     * `playing_on` are the chips returned per chip staked, so a bust is 0 and drops out of every
     * sum. */
    Start start;
    BjCardCounts shoe;
    int shoe_size;
    ByUp standing[DRAW_COUNT];
    ByUp playing_on[DRAW_COUNT];
    bool hits[DRAW_COUNT][BJ_VALUES + 1];
} Solver;

void refuse_for_memory(BjMessage *why);

/* For the caller to free(). It borrows the rules. */
Solver *solver_new(const BjRules *rules, UpCards ups, BjMessage *why);

/* Solves the hand `start`, whose cards are out of the shoe. */
void solver_solve(Solver *solver, Start start, const BjCardCounts *shoe, PlayStyle style);

/* The functions below apply to the hand last solved, after it has drawn the cards `drawn`. */

/* The gain of a move other than a split. */
ByUp solver_gain(const Solver *solver, DrawId drawn, BjCommandKind move);

/* The gain of hitting or standing, whichever the PlayStyle chose. */
ByUp solver_gain_playing_on(const Solver *solver, DrawId drawn);

ByUp solver_chance_of_no_blackjack(const Solver *solver, DrawId drawn);

/* The chance that no dealer blackjack voids the play. */
ByUp solver_chance_of_play(const Solver *solver, DrawId drawn);
