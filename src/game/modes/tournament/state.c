#include "game/modes/tournament/state.h"

#include "store/tournaments.h"

#include <assert.h>

/* So that a key meant for the last hand does not leave the places. */
static const double ARRIVAL_SECONDS = 0.6;

void tournament_turn_to(void *state, int32_t page)
{
    TournamentPlay *play = state;
    stage_ui_reset_focus(&play->shell->ui);
    play->shell->notice.text[0] = '\0';
    play->page = (TournamentPage)page;
}

static void note_kept(TournamentPlay *play, const Match *match, const BjTournament *tournament)
{
    const BjStandings standings = bj_tournament_standings(tournament);
    play->kept[match->kind] = (KeptTable){match_is_under_way(match, &standings), *match, standings};
}

bool tournament_read(TournamentPlay *play)
{
    Failure failure;
    bool is_read = tournaments_read_runs(play->save, &play->runs, &failure);
    for (int32_t kind = 0; is_read && kind < MATCH_KINDS; kind++) {
        Match match;
        BjTournament *tournament = NULL;
        is_read =
            tournaments_read_match(play->save, (MatchKind)kind, &match, &tournament, &failure);
        if (tournament)
            note_kept(play, &match, tournament);
        bj_tournament_free(tournament);
    }
    return shell_check(play->shell, is_read, &failure);
}

/* The one way to the disk. The match and the record are adopted only once they are there. */
static bool save(TournamentPlay *play, const Match *match, const BjTournament *tournament,
                 Runs runs, Failure *failure)
{
    runs.latest = match->kind;
    if (!tournaments_write_match(play->save, match, tournament, &runs, failure))
        return false;
    play->runs = runs;
    play->match = *match;
    note_kept(play, match, tournament);
    return true;
}

static void replace(BjTournament **place, BjTournament *tournament)
{
    bj_tournament_free(*place);
    *place = tournament;
}

static size_t decisions_in(const BjTournament *tournament)
{
    size_t count = 0;
    bj_tournament_history(tournament, &count);
    return count;
}

/* The decision that `shown` has yet to show, or NULL. */
static const BjPastAction *next_to_show(const TournamentPlay *play)
{
    size_t count = 0;
    const BjPastAction *history = bj_tournament_history(play->real, &count);
    const size_t next = decisions_in(play->shown);
    const bool is_due =
        next < count && (!play->is_replay || history[next].round == play->replayed.past.round);
    return is_due ? &history[next] : NULL;
}

bool tournament_is_behind(const TournamentPlay *play)
{
    return next_to_show(play) != NULL;
}

bool tournament_advance(TournamentPlay *play, uint8_t viewer, BjResponse *response)
{
    const BjPastAction *next = next_to_show(play);
    if (!next)
        return false;
    play->revision = shell_new_revision(play->shell);
    return bj_tournament_choose(play->shown, next->action, viewer, response);
}

static bool play_rivals(TournamentPlay *play, BjTournament *tournament, Failure *failure)
{
    return (tournament &&
            bj_tournament_play_rivals(tournament, bj_rivals_decider(&play->rivals), NULL)) ||
           failure_out_of_memory(failure);
}

static bool play_and_save(TournamentPlay *play, BjCommand command, Failure *failure)
{
    BjTournament *next = bj_tournament_copy(play->real);
    if (next && !bj_tournament_apply(next, command, 0, NULL))
        replace(&next, NULL);
    bool is_saved = play_rivals(play, next, failure);
    if (is_saved) {
        const BjStandings standings = bj_tournament_standings(next);
        Runs runs = play->runs;
        if (match_is_over(&standings))
            runs_note_end(&runs, &play->match, &standings);
        is_saved = save(play, &play->match, next, runs, failure);
    }
    if (is_saved)
        replace(&play->real, next);
    else
        bj_tournament_free(next);
    return is_saved;
}

bool tournament_apply(TournamentPlay *play, BjCommand command, uint8_t viewer, BjResponse *response)
{
    if (command.kind == BJ_STATE || bj_tournament_check(play->shown, command, NULL) != BJ_OK)
        return bj_tournament_apply(play->shown, command, viewer, response);
    assert(!play->is_replay && !tournament_is_behind(play));
    Failure failure;
    if (play_and_save(play, command, &failure))
        return tournament_advance(play, viewer, response);
    *response = (BjResponse){.error = BJ_ERROR_NOT_SAVED,
                             .view = bj_tournament_view(play->shown, viewer).table};
    return failure_refuse(&failure, &response->message);
}

/* Has `shown` stand after so many decisions. */
static bool show_after(TournamentPlay *play, size_t decisions)
{
    Failure failure;
    BjTournament *shown = bj_tournament_rewind(play->real, decisions);
    if (!shown)
        return shell_check(play->shell, failure_out_of_memory(&failure), &failure);
    replace(&play->shown, shown);
    play->revision = shell_new_revision(play->shell);
    return true;
}

static bool has_a_person_played(const BjTournament *tournament)
{
    const uint8_t people = bj_tournament_standings(tournament).settings.people;
    size_t count = 0;
    const BjPastAction *history = bj_tournament_history(tournament, &count);
    for (size_t i = 0; i < count; i++)
        if (history[i].player < people)
            return true;
    return false;
}

void tournament_take_seat(void *state, int32_t unused)
{
    (void)unused;
    TournamentPlay *play = state;
    tournament_turn_to(play, TOURNAMENT_TABLE);
    table_begin(play);
}

/* Takes the tournament, which must be that of `play->match`, and turns to where it stands. */
static bool open_table(TournamentPlay *play, BjTournament *tournament)
{
    const bool is_begun = has_a_person_played(tournament);
    const BjRules rules = bj_tournament_view(tournament, 0).table.rules;
    bj_rivals_prepare(&play->rivals, &rules);
    replace(&play->real, tournament);
    play->is_replay = false;
    play->is_first = !play->runs.has_finished_a_table;
    play->judging = (Judging){0};
    play->arrival = play->confetti = (StageTween){0};
    if (!show_after(play, is_begun ? decisions_in(tournament) : 0)) {
        play->page = TOURNAMENT_HOME;
        return false;
    }
    if (is_begun && !play->match.is_end_seen)
        tournament_take_seat(play, 0);
    else
        tournament_turn_to(play, is_begun ? TOURNAMENT_PLACES : TOURNAMENT_SEATING);
    return true;
}

bool tournament_reopen(TournamentPlay *play, MatchKind kind)
{
    Failure failure;
    Match match;
    BjTournament *tournament = NULL;
    if (!shell_check(play->shell,
                     tournaments_read_match(play->save, kind, &match, &tournament, &failure),
                     &failure) ||
        !tournament)
        return false;
    play->match = match;
    return open_table(play, tournament);
}

void tournament_resume(void *state, int32_t kind)
{
    TournamentPlay *play = state;
    Failure failure;
    if (tournament_reopen(play, (MatchKind)kind) && play->runs.latest != play->match.kind)
        shell_check(play->shell, save(play, &play->match, play->real, play->runs, &failure),
                    &failure);
}

/* The window's seed is the same for a whole sitting, so the count of tables is mixed in. */
static uint64_t new_number(const TournamentPlay *play, size_t word)
{
    return play->shell->slots.seed.words[word] + (uint64_t)play->runs.tables_begun;
}

int64_t tournament_new_lot(const TournamentPlay *play)
{
    return (int64_t)(new_number(play, 0) & INT64_MAX);
}

void tournament_start(TournamentPlay *play, const Match *match, const BjRules *rules,
                      const BjTournamentSettings *settings)
{
    Failure failure;
    Runs runs = play->runs;
    runs_note_start(&runs, match);
    BjTournament *tournament = bj_tournament_new(rules, settings, bj_seed(new_number(play, 1)));
    if (shell_check(play->shell,
                    play_rivals(play, tournament, &failure) &&
                        save(play, match, tournament, runs, &failure),
                    &failure))
        open_table(play, tournament);
    else
        bj_tournament_free(tournament);
}

static void start_on_circuit(TournamentPlay *play, Match match)
{
    const BjRules rules = circuit_rules(match.circuit, match.heat);
    const BjTournamentSettings settings = match_seating(&match);
    tournament_start(play, &match, &rules, &settings);
}

void tournament_start_run(void *state, int32_t circuit)
{
    start_on_circuit(state, (Match){MATCH_RUN, (uint8_t)circuit, .lot = tournament_new_lot(state)});
}

void tournament_practise(void *state, int32_t place)
{
    start_on_circuit(state, (Match){MATCH_PRACTICE, (uint8_t)(place / HEAT_COUNT),
                                    (Heat)(place % HEAT_COUNT), .lot = tournament_new_lot(state)});
}

void tournament_start_next(void *state, int32_t unused)
{
    (void)unused;
    TournamentPlay *play = state;
    const BjStandings standings = bj_tournament_standings(play->real);
    start_on_circuit(play, match_next(&play->match, &standings));
}

static void celebrate(TournamentPlay *play)
{
    const BjStandings standings = bj_tournament_standings(play->real);
    bool has_won = false;
    for (uint8_t person = 0; person < standings.settings.people; person++)
        has_won |= match_goes_through(&standings, person);
    play->arrival = shell_tween(play->shell, ARRIVAL_SECONDS);
    if (!has_won)
        return;
    if (play->match.kind != MATCH_PRACTICE && standings.settings.advance == 1)
        play->confetti = shell_tween(play->shell, CONFETTI_SECONDS);
    shell_play_sound(play->shell, play->match.kind == MATCH_RUN && play->match.heat == HEAT_FINAL
                                      ? SOUND_FANFARE
                                      : SOUND_GOAL);
}

void tournament_see_end(void *state, int32_t unused)
{
    (void)unused;
    TournamentPlay *play = state;
    if (!show_after(play, decisions_in(play->real)))
        return;
    if (play->is_replay) {
        play->is_replay = false;
        tournament_turn_to(play, TOURNAMENT_REVIEW);
        return;
    }
    Match seen = play->match;
    seen.is_end_seen = true;
    Failure failure;
    if (!shell_check(play->shell, save(play, &seen, play->real, play->runs, &failure), &failure))
        return;
    play->shell->trophies = runs_trophies(&play->runs);
    shell_request(play->shell, (Request){.kind = REQUEST_CLOSE_PANEL});
    tournament_turn_to(play, TOURNAMENT_PLACES);
    celebrate(play);
}

void tournament_replay(void *state, int32_t regret)
{
    TournamentPlay *play = state;
    play->replayed = play->judging.regrets[regret];
    play->is_replay = show_after(play, play->replayed.index);
    if (play->is_replay)
        tournament_take_seat(play, 0);
}
