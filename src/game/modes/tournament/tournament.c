#include "game/modes/mode.h"

#include "game/modes/tournament/pages.h"

static bool open(void *state, const ModeStart *start)
{
    TournamentPlay *play = state;
    Failure failure;
    play->shell = start->shell;
    play->home = session_save(start->home);
    Session *kept = slots_session(&start->shell->slots, SLOT_TOURNAMENT, &failure);
    if (!shell_check(start->shell, kept != NULL, &failure))
        return false;
    play->save = session_save(kept);
    if (!tournament_read(play))
        return false;
    const MatchKind latest = play->runs.latest;
    const bool resumes = start->request->number && play->kept[latest].is_under_way;
    return !resumes || tournament_reopen(play, latest);
}

static void close(void *state)
{
    TournamentPlay *play = state;
    friends_form_free(&play->form);
    bj_tournament_free(play->real);
    bj_tournament_free(play->shown);
}

static void update(void *state)
{
    TournamentPlay *play = state;
    if (play->page == TOURNAMENT_TABLE) {
        table_update(play);
    } else if (play->page == TOURNAMENT_REVIEW || play->page == TOURNAMENT_PLACES) {
        /* The places show only the graph, but the rest is begun there unless it would hold them
         * up. */
        const bool is_whole = play->page == TOURNAMENT_REVIEW || play->shell->host->wake;
        judging_update(&play->judging, play->shell, play->real, &play->rivals, is_whole);
    }
}

static bool take_input(void *state, const StageInput *input)
{
    TournamentPlay *play = state;
    return play->page == TOURNAMENT_TABLE && table_take_input(play, input);
}

static void show(void *state, Showing *showing)
{
    TournamentPlay *play = state;
    const Match *match = &play->match;
    const double now = shell_seconds(play->shell);
    showing->is_moving =
        play->page == TOURNAMENT_PLACES &&
        (!stage_tween_is_over(play->arrival, now) || !stage_tween_is_over(play->confetti, now));
    if (play->page < TOURNAMENT_SEATING)
        return;
    showing->tournament = play->shown;
    showing->table_name = match->table.text;
    if (match->kind != MATCH_FRIENDS) {
        showing->table_name = _(circuit_table(match->circuit, match->heat)->name);
        showing->look.room = decor_of_table(match->circuit, match->heat);
    }
    if (play->page != TOURNAMENT_TABLE)
        return;
    if (match->kind == MATCH_RUN && !play->is_replay)
        showing->why_no_chart = _("A run has no hints and no chart. Practice has both.");
    table_show(play, showing);
}

/* The table is saved, so it can be left at any moment. */
static void describe_table(TournamentPlay *play, Frame *frame)
{
    table_describe(play, frame);
    if (!play->is_replay)
        bar_small_button(frame,
                         (Button){"Circuits", C_("a button that leads to them", "Circuits"),
                                  .handler = tournament_turn_to, .value = TOURNAMENT_HOME,
                                  .key = 'o', .waiting = !tabletop_is_idle(&play->table.top)});
}

static void describe(void *state, Frame *frame)
{
    static void (*const PAGES[])(TournamentPlay *, Frame *) = {
        [TOURNAMENT_HOME] = home_describe,       [TOURNAMENT_PRACTICE] = practice_describe,
        [TOURNAMENT_FRIENDS] = friends_describe, [TOURNAMENT_RECORD] = record_describe,
        [TOURNAMENT_SEATING] = seating_describe, [TOURNAMENT_TABLE] = describe_table,
        [TOURNAMENT_PLACES] = places_describe,   [TOURNAMENT_REVIEW] = regrets_describe};
    TournamentPlay *play = state;
    PAGES[play->page](play, frame);
}

static void speak(void *state, Message *message)
{
    TournamentPlay *play = state;
    if (play->page == TOURNAMENT_TABLE)
        table_speak(play, message);
    else if (play->page == TOURNAMENT_FRIENDS)
        message_add(message, play->form.fault, COLOR_BAD);
}

const Mode TOURNAMENT_MODE = {.name = "tournament",
                              .size = sizeof(TournamentPlay),
                              .open = open,
                              .close = close,
                              .take_input = take_input,
                              .update = update,
                              .rehearsable = {tournament_turn_to, tournament_take_seat},
                              .show = show,
                              .describe = describe,
                              .speak = speak};
