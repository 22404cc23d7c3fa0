#include "game/modes/daily/state.h"

#include "game/play/live.h"
#include "store/progress.h"

static bool seat_for_round(Session *session, Date date, int32_t round, Failure *failure)
{
    BjResponse response;
    return session_replace_table(session, NULL, daily_table(date, round), failure) &&
           session_apply(session, daily_buyin(), &response);
}

/* Replays the try's latest round, so that the table shows where it stands. */
static bool rebuild_table(Daily *daily, Failure *failure)
{
    Session *session = daily->live.session;
    const DailyTry *attempt = &daily->attempt;
    const int32_t round = attempt->finished + attempt->is_in_round - 1;
    if (!seat_for_round(session, attempt->date, round < 0 ? 0 : round, failure))
        return false;
    BjResponse response;
    if (round >= 0)
        session_apply(session, daily_bet(), &response);
    for (uint8_t i = 0; round >= 0 && i < attempt->rounds[round].move_count; i++)
        session_apply(session, (BjCommand){.kind = attempt->rounds[round].moves[i]}, &response);
    return true;
}

bool daily_apply(LiveTable *live, BjCommand command, BjResponse *response)
{
    Daily *daily = (Daily *)live;
    Session *session = live->session;
    DailyTry next = daily->attempt;
    Failure failure;
    if (command.kind == BJ_BET && !seat_for_round(session, next.date, next.finished, &failure))
        return session_refuse(session, &failure, response);
    const BjCoach coach = *session_coach(session);
    const BjView before = session_view(session);
    if (!session_apply(session, command, response))
        return false;
    if ((daily_note(&next, &coach, &before, command.kind, response->view.phase) ||
         failure_out_of_memory(&failure)) &&
        progress_write_try(daily->save, &next, &failure)) {
        daily->attempt = next;
        return true;
    }
    rebuild_table(daily, NULL);
    return session_refuse(session, &failure, response);
}

static void turn_to(Daily *daily, DailyPage page)
{
    if (daily->page != page)
        stage_ui_reset_focus(&daily->live.shell->ui);
    daily->live.shell->notice.text[0] = '\0';
    daily->page = page;
}

void daily_show_table(void *state, int32_t unused)
{
    (void)unused;
    Daily *daily = state;
    turn_to(daily, DAILY_TABLE);
    live_resync(&daily->live);
    tabletop_uncover(&daily->live.top);
}

void daily_show_review(void *state, int32_t first_mistake)
{
    Daily *daily = state;
    DailyReview *review = &daily->review;
    *review = (DailyReview){.first = first_mistake};
    while (review->count < MOST_MISTAKES_ON_A_PAGE &&
           daily_mistake(&daily->attempt, first_mistake + review->count,
                         &review->mistakes[review->count]))
        review->count++;
    turn_to(daily, DAILY_REVIEW);
}

bool daily_select_try(Daily *daily, const DailyTry *attempt)
{
    Failure failure;
    if (!shell_check(daily->live.shell, progress_write_try(daily->save, attempt, &failure),
                     &failure))
        return false;
    daily->attempt = *attempt;
    if (!shell_check(daily->live.shell, rebuild_table(daily, &failure), &failure))
        return false;
    daily_show_table(daily, 0);
    if (daily_is_over(attempt))
        daily_show_review(daily, 0);
    return true;
}

void daily_open_day(void *state, int32_t date)
{
    Daily *daily = state;
    DailyTry attempt;
    Failure failure;
    if (shell_check(daily->live.shell, progress_read_day(daily->save, date, &attempt, &failure),
                    &failure))
        daily_select_try(daily, &attempt);
}

void daily_practise(void *state, int32_t unused)
{
    (void)unused;
    Daily *daily = state;
    daily_select_try(daily, &(DailyTry){.date = daily->attempt.date, .is_practice = true});
}

static void enter_day(void *context, const DailyTry *attempt)
{
    Calendar *calendar = context;
    const DailyScore score = daily_score(attempt);
    const int32_t day = attempt->date - calendar->first;
    if (day >= 0 && day < MOST_DAYS_IN_MONTH)
        calendar->days[day] = (CalendarDay){true, attempt->finished, score};
    if (attempt->date > calendar->last)
        calendar->last = attempt->date;
    calendar->played += daily_is_over(attempt);
    calendar->perfect += daily_is_over(attempt) && score.mistakes == 0;
}

void daily_show_month(void *state, int32_t date)
{
    Daily *daily = state;
    Calendar calendar = {.first = date - date_parts(date).day + 1,
                         .last = shell_today(daily->live.shell)};
    Failure failure;
    if (!shell_check(daily->live.shell,
                     progress_each_day(daily->save, enter_day, &calendar, &failure), &failure))
        return;
    daily->calendar = calendar;
    turn_to(daily, DAILY_CALENDAR);
}
