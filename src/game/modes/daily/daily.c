#include "game/modes/mode.h"

#include "game/modes/daily/pages.h"
#include "game/play/controls.h"
#include "game/play/live.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "store/progress.h"

static bool read_try(Save *save, const ModeStart *start, DailyTry *attempt, Failure *failure)
{
    const bool resumes = start->request->number;
    if (resumes && !progress_read_latest_try(save, attempt, failure))
        return false;
    return (resumes && daily_is_under_way(attempt)) ||
           progress_read_day(save, shell_today(start->shell), attempt, failure);
}

static bool open(void *state, const ModeStart *start)
{
    Daily *daily = state;
    Failure failure;
    DailyTry attempt;
    daily->today = shell_today(start->shell);
    Session *kept = slots_session(&start->shell->slots, SLOT_DAILY, &failure);
    daily->save = kept ? session_save(kept) : NULL;
    daily->live.session =
        kept ? session_open(&(SessionSetup){.keeps_no_history = true}, &failure) : NULL;
    if (!shell_check(start->shell,
                     daily->live.session && read_try(daily->save, start, &attempt, &failure),
                     &failure))
        return false;
    live_open(&daily->live, start->shell, daily->live.session,
              (LiveStyle){.no_coach = true,
                          .no_count = true,
                          .no_bankroll = true,
                          .fixed_bet = DAILY_BET,
                          .apply = daily_apply});
    return daily_select_try(daily, &attempt);
}

static void close(void *state)
{
    session_close(((Daily *)state)->live.session);
}

static void update(void *state)
{
    Daily *daily = state;
    const DailyTry *attempt = &daily->attempt;
    const Date today = shell_today(daily->live.shell);
    const bool has_lapsed = attempt->date == daily->today && today != daily->today &&
                            !daily_is_begun(attempt) && !attempt->is_practice;
    daily->today = today;
    if (has_lapsed)
        daily_open_day(daily, today);
    /* Not once the try is over, as live_update would place a bet for a round that never comes. */
    if (!daily_is_over(attempt))
        live_update(state);
}

static void see_score(void *state, int32_t unused)
{
    (void)unused;
    Daily *daily = state;
    const bool is_perfect = daily_score(&daily->attempt).mistakes == 0;
    daily_show_review(daily, 0);
    shell_play_sound(daily->live.shell, is_perfect ? SOUND_FANFARE : SOUND_GOAL);
    if (is_perfect)
        daily->review.confetti = shell_tween(daily->live.shell, CONFETTI_SECONDS);
}

static bool is_being_scored(const DailyTry *attempt)
{
    return !attempt->is_practice && daily_is_under_way(attempt);
}

static void show(void *state, Showing *showing)
{
    const Daily *daily = state;
    live_show(state, showing);
    showing->charted = NULL; /* marking the hand would be a hint */
    if (is_being_scored(&daily->attempt))
        showing->why_no_chart =
            _("The chart is shut during a scored try. It opens again after the last round.");
    if (daily->page != DAILY_TABLE)
        showing->top = NULL;
    showing->is_moving =
        !stage_tween_is_over(daily->review.confetti, shell_seconds(daily->live.shell));
}

/* A round is marked once its last card has landed. */
static int32_t rounds_marked(const Daily *daily)
{
    const DailyTry *attempt = &daily->attempt;
    return attempt->finished -
           (attempt->finished > 0 && !attempt->is_in_round && !live_has_landed(&daily->live));
}

static void describe_table(Daily *daily, Frame *frame)
{
    LiveTable *live = &daily->live;
    const DailyTry *attempt = &daily->attempt;
    const int32_t marked = rounds_marked(daily);
    if (marked == DAILY_ROUNDS)
        bar_main_button(frame, (Button){"Score", C_("a button that shows it", "Score"),
                                        .handler = see_score, .waiting = !live_is_idle(live)});
    else
        live_describe(live, frame);
    const int32_t round = attempt->finished + (attempt->is_in_round || attempt->finished == 0);
    bar_figure(frame, attempt->is_practice ? _("PRACTICE ROUND") : _("ROUND"),
               words(_("%d of %d"), round, DAILY_ROUNDS).text);
    bar_small_button(frame,
                     (Button){"Calendar", _("Calendar"), .handler = daily_show_month,
                              .value = attempt->date, .key = 'o', .waiting = !live_is_idle(live)});

    StageNode *strip = strip_open(
        frame, words_of_date(attempt->date).text,
        words("%s  ·  %s", _("Daily shoe"), daily_table_name(attempt->date)).text, COLOR_DIM);
    strip->last->layout.grow = 1;
    StageNode *marks =
        add_marks(strip, attempt, marked, frame->is_narrow ? DAILY_ROUNDS / 2 : DAILY_ROUNDS,
                  frame->is_tall ? 36 : 30);
    marks->layout.width = marks->layout.most_width;
}

static void describe(void *state, Frame *frame)
{
    Daily *daily = state;
    switch (daily->page) {
    case DAILY_TABLE:
        describe_table(daily, frame);
        break;
    case DAILY_REVIEW:
        review_describe(daily, frame);
        break;
    case DAILY_CALENDAR:
        calendar_describe(daily, frame);
        break;
    }
}

static void speak(void *state, Message *message)
{
    Daily *daily = state;
    if (daily->page != DAILY_TABLE)
        return;
    if (daily_is_begun(&daily->attempt))
        live_speak(state, message);
    else if (daily->attempt.is_practice)
        message_add(
            message,
            words("%s",
                  _("These are the same cards again, for practice. Your first score stands.")),
            COLOR_TEXT);
    else
        message_add(message,
                    words("%s", _("You have twenty rounds, one try, and no hints or chart. Only "
                                  "your decisions score, not your luck.")),
                    COLOR_TEXT);
}

const Mode DAILY_MODE = {.name = "daily",
                         .size = sizeof(Daily),
                         .open = open,
                         .close = close,
                         .update = update,
                         .rehearsable = {see_score, daily_show_table, daily_show_review,
                                         daily_show_month, daily_open_day, daily_practise,
                                         daily_replay, daily_leave_calendar},
                         .show = show,
                         .describe = describe,
                         .speak = speak};
