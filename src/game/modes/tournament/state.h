/* What the tournament's table and pages share.
 *
 * A person's decision and all the rivals' that follow it are played and saved at once, in `real`.
 * The table looks only at `shown`, which it brings up to date one decision at a time. */
#pragma once

#include "career/runs.h"
#include "game/modes/tournament/friends_form.h"
#include "game/modes/tournament/judging.h"
#include "game/modes/tournament/table.h"

typedef enum {
    TOURNAMENT_HOME,
    TOURNAMENT_PRACTICE, /* the choice of a table */
    TOURNAMENT_FRIENDS,
    TOURNAMENT_RECORD,
    TOURNAMENT_SEATING, /* before a table */
    TOURNAMENT_TABLE,
    TOURNAMENT_PLACES, /* after it */
    TOURNAMENT_REVIEW
} TournamentPage;

/* The table of one kind that is in the save. */
typedef struct {
    bool is_under_way;
    Match match;
    BjStandings standings;
} KeptTable;

struct TournamentPlay {
    TournamentTable table;
    Shell *shell;
    Save *save;
    TournamentPage page;

    Runs runs;
    KeptTable kept[MATCH_KINDS];
    bool is_first;
    Match match;
    BjTournament *real, *shown; /* both NULL while no table is chosen */
    uint64_t revision;          /* changes whenever `shown` does, for the worker */
    BjRivals rivals;            /* prepared for this table's rules, before table_begin */

    /* A replay begins just before the regretted decision, and ends with its round. Every decision
     * in it comes from tournament_advance. */
    bool is_replay;
    Regret replayed;

    /* The pages' own. */
    Save *home; /* for the player's own tables */
    FriendsForm form;
    Judging judging;
    StageTween arrival, confetti; /* of the places */
};

/* ---- For the table ---- */

/* Whether `shown` has a decision yet to show. If not, it is a person's turn, or the end. */
bool tournament_is_behind(const TournamentPlay *play);

/* Plays that decision on `shown`, and gives what is to be animated. False if there is none. The
 * response may be NULL, to skip. */
bool tournament_advance(TournamentPlay *play, uint8_t viewer, BjResponse *response);

/* Plays a command for the person whose turn it is, saves, and then advances `shown` by that one
 * decision. It must not be behind. A refusal changes nothing, and is BJ_ERROR_NOT_SAVED if the disk
 * failed. */
bool tournament_apply(TournamentPlay *play, BjCommand command, uint8_t viewer,
                      BjResponse *response);

/* A handler for when the player has seen the end of the table, or leaves a replay. It turns to the
 * places or back to the review. The places' main button is in the middle of the page. */
void tournament_see_end(void *state, int32_t unused);

/* A handler that turns to a TournamentPage. With TOURNAMENT_HOME it leaves the table for later. */
void tournament_turn_to(void *state, int32_t page);

static inline bool tournament_allows_hints(const TournamentPlay *play)
{
    return play->match.kind == MATCH_PRACTICE && !play->is_replay;
}

/* Whether the player has yet to finish a table of any kind. It holds to the end of that table. */
static inline bool tournament_is_first(const TournamentPlay *play)
{
    return play->is_first;
}

/* Translated. "You" outside a game among friends, where no two names are the same. A friend's name
 * is the user's own text, of up to 16 characters. */
Words tournament_name_of(const TournamentPlay *play, uint8_t player);

/* NULL for a person, whose token has the number of the seat. */
const CastMember *tournament_rival_at(const TournamentPlay *play, uint8_t player);

/* Translated: "Semi-final" or "With friends"; and the circuit's name, or the friends' table's. */
Words tournament_title(const TournamentPlay *play);
Words tournament_subtitle(const TournamentPlay *play);

/* ---- For the pages. A failure is shown, and changes nothing. ---- */

/* Reads the record, and what is kept of each kind. */
bool tournament_read(TournamentPlay *play);

/* Sets up a table with new cards, and turns to its seating. */
void tournament_start(TournamentPlay *play, const Match *match, const BjRules *rules,
                      const BjTournamentSettings *settings);

/* A number that no earlier table has had, for seating the next one. */
int64_t tournament_new_lot(const TournamentPlay *play);

/* Handlers. `place` is a circuit's number times HEAT_COUNT, plus a heat. */
void tournament_start_run(void *state, int32_t circuit);
void tournament_practise(void *state, int32_t place);
void tournament_start_next(void *state, int32_t unused);
void tournament_resume(void *state, int32_t kind);
void tournament_take_seat(void *state, int32_t unused);
void tournament_replay(void *state, int32_t regret);

/* Opens the kept table of this kind where it was left, and writes nothing. */
bool tournament_reopen(TournamentPlay *play, MatchKind kind);
