/* A tournament's state and rules, in plain integers and with no allocation: copy it by assignment.
 * BjTournament adds the history and the messages. The analysis plays it directly, with no events:
 *
 *     Contest start, contest;
 *     contest_from_view(&start, view);
 *     for (each playout) {
 *         contest = start;
 *         contest_reseed(&contest, seed);
 *         while (!contest_is_over(&contest))
 *             contest_play(&contest, decide(&contest), NULL);
 *     }
 *
 * Whoever decides from a Contest must not read `shoe` or round.dealer, but for its first card. */
#pragma once

#include "engine/round.h"

#include <blackjack/tournament.h>

typedef struct {
    BjTenths chips; /* before this round's bet */
    BjTenths bet;   /* this round's opening bet; 0 until it is made */
    uint8_t seat;   /* its index in round.seats, if it was dealt in */
    uint8_t rank;   /* from 1, as of the last round to finish; its place, once out or at the end */
    uint8_t out_round; /* 0 while it is in */
    bool was_cut;
} Entrant;

typedef struct {
    BjRules rules;
    BjTournamentSettings settings;
    uint8_t round_number; /* from 1 */
    uint8_t button;
    uint8_t players_in;
    int8_t turn; /* a player, or BJ_NOBODY at the end */
    Entrant players[BJ_MAX_PLAYERS];
    Round round; /* its phase is the contest's; while betting, its seats are the last round's */
    Shoe shoe;
} Contest;

/* The settings must pass bj_tournament_allows. */
void contest_start(Contest *contest, const BjRules *rules, const BjTournamentSettings *settings,
                   BjSeed seed);

/* The contest that a view shows, with the unseen cards for its shoe and any hole card. It leaves
 * out a finished round's cards. */
void contest_from_view(Contest *contest, const BjTournamentView *view);

/* Gives the shoe a new generator, and draws any hole card afresh from the unseen cards: never one
 * that the dealer's peek has ruled out. */
void contest_reseed(Contest *contest, BjSeed seed);

/* The view's table.chips is "". */
void contest_view(const Contest *contest, uint8_t player, BjTournamentView *view);

BjStandings contest_standings(const Contest *contest);

/* Seats those who are in, from the button, with their bets, in a round that has no seats yet. */
void contest_take_seats(Contest *contest);

/* The moves of the player whose turn it is; none at the end. */
BjMoves contest_legal(const Contest *contest);

/* Plays a legal action for the player whose turn it is. `log` receives the events, or is NULL. */
void contest_play(Contest *contest, BjAction action, BjResponse *log);

/* The action itself if it is legal, or else the nearest bet, a decline or a stand. */
BjAction contest_nearest_legal(const Contest *contest, BjAction action);

static inline bool contest_is_over(const Contest *contest)
{
    return contest->turn == BJ_NOBODY;
}

static inline bool contest_is_in(const Contest *contest, uint8_t player)
{
    return contest->players[player].out_round == 0;
}

/* Valid once it is over, or the player is out. */
static inline bool contest_goes_through(const Contest *contest, uint8_t player)
{
    return contest->players[player].rank <= contest->settings.advance;
}

/* The next player round the table who is still in. Somebody must be. */
static inline uint8_t contest_next_in(const Contest *contest, uint8_t player)
{
    do
        player = player + 1 == contest->settings.players ? 0 : player + 1;
    while (!contest_is_in(contest, player));
    return player;
}

/* How many seats past the button a player sits: the lower bets earlier in this round. */
static inline uint8_t contest_position(const Contest *contest, uint8_t player)
{
    return (uint8_t)(player - contest->button +
                     (player < contest->button ? contest->settings.players : 0));
}

/* The seat of a player who is in, while a round is in play. */
static inline const Seat *contest_seat(const Contest *contest, uint8_t player)
{
    return &contest->round.seats[contest->players[player].seat];
}

/* A player's chips, less what is staked. */
static inline BjTenths contest_funds(const Contest *contest, uint8_t player)
{
    const Entrant *entrant = &contest->players[player];
    if (contest_is_over(contest) || !contest_is_in(contest, player))
        return entrant->chips;
    return entrant->chips + (contest->round.phase == BJ_PHASE_BETTING
                                 ? -entrant->bet
                                 : contest_seat(contest, player)->balance);
}

/* In whole chips. The least is rules.min_bet. */
static inline int32_t contest_most_bet(const Contest *contest, uint8_t player)
{
    const BjTenths chips = contest->players[player].chips / BJ_TENTHS_PER_CHIP;
    return chips < contest->rules.max_bet ? (int32_t)chips : contest->rules.max_bet;
}

/* Whether a player who ends a round with these chips is out for lack of them. */
static inline bool contest_is_broke(const Contest *contest, BjTenths chips)
{
    return chips < (BjTenths)contest->rules.min_bet * BJ_TENTHS_PER_CHIP;
}

/* Of two players who are in this round, whether the first ranks higher if they end it level. */
static inline bool contest_wins_tie(const Contest *contest, uint8_t player, uint8_t other)
{
    const BjTenths lead = contest->players[player].chips - contest->players[other].chips;
    return lead != 0 ? lead > 0
                     : contest_position(contest, player) < contest_position(contest, other);
}

/* The same, if they end it with these chips. */
static inline bool contest_outranks(const Contest *contest, uint8_t player, BjTenths chips,
                                    uint8_t other, BjTenths others_chips)
{
    return chips != others_chips ? chips > others_chips : contest_wins_tie(contest, player, other);
}
