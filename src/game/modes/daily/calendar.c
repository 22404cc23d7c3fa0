#include "game/modes/daily/pages.h"

#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

static const float HEAD_HEIGHT = 34;
static const float ARROW_ROOM = 80;

static void go_back(void *state, int32_t unused)
{
    if (daily_is_over(&((Daily *)state)->attempt))
        daily_show_review(state, 0);
    else
        daily_show_table(state, unused);
}

static void draw_result(Frame *frame, StagePoint at, const CalendarDay *day)
{
    if (day->finished < DAILY_ROUNDS)
        stage_text(frame->picture, words("%d of %d", day->finished, DAILY_ROUNDS).text, at,
                   centred(body_text(19, COLOR_GOLD_LIGHT)));
    else if (day->score.mistakes > 0)
        stage_text(frame->picture, words_of_change(-day->score.given_up).text, at,
                   centred(bold_text(22, COLOR_TEXT)));
    else
        page_icon(frame, "star", at, 36, COLOR_GOLD);
}

static void draw_day(const Daily *daily, Frame *frame, StageRect area, Date date, Date today)
{
    const int32_t number = date - daily->calendar.first + 1;
    const CalendarDay *day = &daily->calendar.days[number - 1];
    const bool is_to_come = date > today && !day->is_begun;
    page_card(frame, area,
              (Button){stage_name("Day %d", number).text, .handler = daily_open_day, .value = date,
                       .why_not = is_to_come ? "That day's shoe is still to come." : NULL,
                       .is_default = date == daily->attempt.date});
    const StagePoint corner = {area.x + 12, area.y + 20};
    stage_text(frame->picture,
               date == today ? words("%d  Today", number).text : words("%d", number).text, corner,
               bold_text(18, is_to_come      ? 0xFF4A4E49U
                             : date == today ? COLOR_GOLD_LIGHT
                                             : COLOR_DIM));
    if (day->is_begun)
        draw_result(frame, (StagePoint){stage_centre(area).x, area.y + area.h * 0.64F}, day);
}

static void draw_month(const Daily *daily, Frame *frame, StageRect grid, Date next, Date today)
{
    const Calendar *calendar = &daily->calendar;
    const DateParts first = date_parts(calendar->first);
    for (int32_t weekday = 0; weekday < DAYS_IN_WEEK; weekday++)
        stage_text(frame->picture, word_for_weekday(weekday),
                   (StagePoint){stage_centre(part_of(grid, weekday, DAYS_IN_WEEK)).x, grid.y + 14},
                   centred(bold_text(17, COLOR_DIM)));
    const int32_t weeks = (first.weekday + next - calendar->first - 1) / DAYS_IN_WEEK + 1;
    const float pitch = (grid.h - HEAD_HEIGHT) / (float)weeks;
    for (Date date = calendar->first; date < next; date++) {
        const int32_t place = first.weekday + date - calendar->first;
        const int32_t week = place / DAYS_IN_WEEK;
        const StageRect row = {grid.x, grid.y + HEAD_HEIGHT + pitch * (float)week, grid.w,
                               pitch - 8};
        draw_day(daily, frame, part_of(row, place % DAYS_IN_WEEK, DAYS_IN_WEEK), date, today);
    }
}

/* The arrows are beside the month, or under it on a tall page. */
static StageRect month_on(const Page *page)
{
    const StageRect body = page->body;
    return page->shape == PAGE_TALL
               ? (StageRect){body.x, body.y, body.w, body.h - ARROW_ROOM}
               : (StageRect){body.x + ARROW_ROOM, body.y, body.w - 2 * ARROW_ROOM, body.h};
}

static StageRect arrow_on(const Page *page, float side)
{
    const StageRect body = page->body;
    const StagePoint middle = stage_centre(body);
    return page->shape == PAGE_TALL
               ? stage_rect_around((StagePoint){middle.x + side * 88, body.y + body.h - 40}, 160,
                                   60)
               : stage_rect_around((StagePoint){middle.x + side * (body.w / 2 - 30), middle.y}, 60,
                                   80);
}

void calendar_draw(Daily *daily, Frame *frame)
{
    const Calendar *calendar = &daily->calendar;
    const Date today = shell_today(daily->live.shell);
    const DateParts first = date_parts(calendar->first);
    const Date next = date_of(first.year, first.month + 1, 1);
    const Page page = page_begin_shaped(
        frame, words_of_month(calendar->first).text,
        calendar->played ? words("%s played, %d perfect. Any past day can be played.",
                                 words_of_things(calendar->played, "shoe").text, calendar->perfect)
                               .text
                         : "Any past day can be played.");
    draw_month(daily, frame, month_on(&page), next, today);
    widget_button(frame, arrow_on(&page, -1),
                  (Button){"Earlier", .icon = "left", .handler = daily_show_month,
                           .key = STAGE_KEY_PAGE_UP, .value = calendar->first - 1,
                           .waiting = calendar->first == 0});
    widget_button(frame, arrow_on(&page, 1),
                  (Button){"Later", .icon = "right", .handler = daily_show_month,
                           .key = STAGE_KEY_PAGE_DOWN, .value = next,
                           .waiting = next > calendar->last && next > today});
    page_end_shaped(frame, &page);
    page_back_button(frame, (Button){"Back", "Back", .handler = go_back});
    widget_button(frame, bar_row(frame, 210),
                  (Button){"Today", "Today's shoe", .handler = daily_open_day, .value = today});
}
