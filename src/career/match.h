/* What one table of a tournament is played for, and who sits at it. Its cards and chips are a
 * BjTournament. */
#pragma once

#include "career/circuits.h"
#include "career/fields.h"

/* These numbers are saved. One table of each kind is kept, so none takes the place of another. */
typedef enum { MATCH_RUN, MATCH_PRACTICE, MATCH_FRIENDS } MatchKind;

enum { MATCH_KINDS = MATCH_FRIENDS + 1, MATCH_NAME_BYTES = 160 };

typedef struct {
    char text[MATCH_NAME_BYTES + 1];
} MatchName;

typedef struct {
    MatchKind kind;
    uint8_t circuit; /* this and the heat are 0 among friends */
    Heat heat;
    int64_t lot;                     /* for circuit_seating; never negative */
    uint8_t places[CAST_SIZE];       /* each rival's last place earlier in this run, or 0 */
    bool is_end_seen;                /* the player has gone on from the last hand to the places */
    MatchName table;                 /* among friends: the name of their table */
    MatchName names[BJ_MAX_PLAYERS]; /* among friends: theirs, by seat; empty for no name */
} Match;

static inline bool match_is_over(const BjStandings *standings)
{
    return standings->turn == BJ_NOBODY;
}

static inline bool match_goes_through(const BjStandings *standings, uint8_t player)
{
    const uint8_t place = standings->players[player].place;
    return place > 0 && place <= standings->settings.advance;
}

/* Whether this is a run's table that is over, with another to come. */
bool match_has_next(const Match *match, const BjStandings *standings);

/* That next table. */
Match match_next(const Match *match, const BjStandings *standings);

/* How a rival comes to a run's later table, from the best claim to a seat to the worst. */
typedef enum { ENTRY_WITH_PLAYER, ENTRY_FROM_ELSEWHERE, ENTRY_WILD_CARD } Entry;

Entry match_entry(const Match *match, uint8_t style);

/* As circuit_seating, but the seats go to the best claims, and wild cards to the best places. */
BjTournamentSettings match_seating(const Match *match);

/* Whether there is more to play or to see: of this table or, in a run, of a later one. */
bool match_is_under_way(const Match *match, const BjStandings *standings);

void match_encode(const Match *match, FieldsText *text);
bool match_decode(const char *text, Match *match);
