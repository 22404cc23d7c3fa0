#include "game/modes/daily/review.h"

#include "game/modes/daily/marks.h"
#include "game/scene/card_sprite.h"
#include "game/screen/bar.h"
#include "game/screen/confetti.h"
#include "game/screen/page.h"

#include <math.h>

static const float SCORE_WIDTH = 380;
static const float ROW_HEIGHT = 114;
static const float GAP = 10;
static const float CARD_SIZE = 62;

static void copy_line(void *state, int32_t unused)
{
    (void)unused;
    Daily *daily = state;
    Shell *shell = daily->live.shell;
    shell->host->copy(shell->host->context, daily_share_line(&daily->attempt).text);
    shell_play_sound(shell, SOUND_CLICK);
    shell_notify(shell, "Copied. Paste it anywhere: it gives no card away.", COLOR_GOOD);
}

static void replay(void *state, int32_t round)
{
    Daily *daily = state;
    PastRound past = {
        .number = round + 1, .mistakes = 1, .table.rules = daily_rules(daily->attempt.date)};
    if (daily_record(&daily->attempt, round, &past.record))
        shell_request(daily->live.shell, (Request){REQUEST_OPEN_MODE, MODE_REPLAY, .round = &past});
}

static const char *praise_for(DailyScore score)
{
    const BjTenths bet = DAILY_BET * BJ_TENTHS_PER_CHIP;
    return score.mistakes == 0            ? "Perfect"
           : score.given_up < bet / 10    ? "Very sharp"
           : score.given_up < bet / 2     ? "Well played"
           : score.given_up < bet * 3 / 2 ? "Getting there"
                                          : "Plenty to gain";
}

static void draw_score(const Daily *daily, Frame *frame, StageRect area)
{
    StagePicture *picture = frame->picture;
    const DailyScore score = daily_score(&daily->attempt);
    const float middle = stage_centre(area).x;
    page_well(frame, area);
    stage_text(picture, praise_for(score), (StagePoint){middle, area.y + 48},
               centred(serif_text(40, COLOR_GOLD_LIGHT)));
    stage_text(picture, words_of_change(-score.given_up).text, (StagePoint){middle, area.y + 132},
               centred(within(area.w, bold_text(84, score.mistakes ? COLOR_TEXT : COLOR_GOOD))));
    stage_paragraph(
        picture, words("chips against the best play, at %d a round. 0 is perfect.", DAILY_BET).text,
        (StagePoint){middle, area.y + 182}, centred(within(280, body_text(19, COLOR_DIM))));
    marks_draw(frame, (StageRect){area.x + 25, area.y + 268, area.w - 50, 0}, DAILY_ROUNDS / 2,
               &daily->attempt, DAILY_ROUNDS);
    stage_text(
        picture,
        words("%d of %d decisions right", score.decisions - score.mistakes, score.decisions).text,
        (StagePoint){middle, area.y + 368}, centred(bold_text(21, COLOR_TEXT)));
    if (daily->attempt.is_practice)
        stage_text(picture, "Practice: your first score stands", (StagePoint){middle, area.y + 404},
                   centred(body_text(19, COLOR_DIM)));
    widget_button(frame, (StageRect){area.x + 28, area.y + area.h - 84, area.w - 56, 58},
                  (Button){"Copy", "Copy a line to share", .icon = "copy", .handler = copy_line,
                           .key = STAGE_KEY_COPY, .style = BUTTON_PRIMARY, .is_default = true});
}

static void draw_cards(Frame *frame, StageRect row, const DailyMistake *mistake)
{
    const Look look = settings_look(&frame->shell->settings);
    const BjHandView *hand = &mistake->hand;
    const float middle = stage_centre(row).y;
    const float step = fminf(24, 56.0F / (float)(hand->count - 1));
    for (uint8_t i = 0; i < hand->count; i++)
        card_draw_flat(frame->picture, hand->cards[i],
                       (StagePoint){row.x + 46 + step * (float)i, middle}, CARD_SIZE, look);
    stage_text(frame->picture, "v", (StagePoint){row.x + 146, middle},
               centred(body_text(18, COLOR_DIM)));
    card_draw_flat(frame->picture, mistake->up, (StagePoint){row.x + 192, middle}, CARD_SIZE, look);
}

static void draw_mistake(Frame *frame, StageRect row, const DailyMistake *mistake, int32_t number)
{
    StagePicture *picture = frame->picture;
    const float left = row.x + 242;
    const float width = row.w - 242 - 132;
    page_well(frame, row);
    draw_cards(frame, row, mistake);
    stage_text(picture,
               words("Round %d: %s, not %s", mistake->round + 1,
                     bj_command_name(mistake->advice.odds.best), bj_command_name(mistake->move))
                   .text,
               (StagePoint){left, row.y + 24}, within(width, bold_text(20, COLOR_TEXT)));
    stage_paragraph(picture, mistake->advice.reason.text, (StagePoint){left, row.y + 40},
                    within(width, body_text(17, COLOR_DIM)));
    const float right = row.x + row.w - 66;
    stage_text(picture, words_of_change(-mistake->price).text, (StagePoint){right, row.y + 28},
               centred(bold_text(22, COLOR_BAD)));
    widget_button(frame, stage_rect_around((StagePoint){right, row.y + 76}, 104, 44),
                  (Button){stage_name("Replay %d", number + 1).text, "Replay", .text_size = 18,
                           .handler = replay, .value = mistake->round});
}

static void draw_mistakes(const Daily *daily, Frame *frame, StageRect area, int32_t total)
{
    const DailyReview *review = &daily->review;
    for (int32_t i = 0; i < review->count; i++)
        draw_mistake(
            frame, (StageRect){area.x, area.y + (ROW_HEIGHT + GAP) * (float)i, area.w, ROW_HEIGHT},
            &review->mistakes[i], review->first + i);
    if (total <= MISTAKES_ON_A_PAGE)
        return;
    const StagePoint middle = {stage_centre(area).x, area.y + area.h - 22};
    const int32_t next = review->first + MISTAKES_ON_A_PAGE;
    stage_text(
        frame->picture,
        words("%d to %d of %d", review->first + 1, review->first + review->count, total).text,
        middle, centred(body_text(18, COLOR_DIM)));
    widget_button(frame, stage_rect_around((StagePoint){middle.x - 130, middle.y}, 64, 44),
                  (Button){"Earlier", .icon = "left", .handler = daily_show_review,
                           .key = STAGE_KEY_PAGE_UP, .value = review->first - MISTAKES_ON_A_PAGE,
                           .waiting = review->first == 0});
    widget_button(frame, stage_rect_around((StagePoint){middle.x + 130, middle.y}, 64, 44),
                  (Button){"Later", .icon = "right", .handler = daily_show_review,
                           .key = STAGE_KEY_PAGE_DOWN, .value = next, .waiting = next >= total});
}

static void draw_perfection(Frame *frame, StageRect area)
{
    const StagePoint middle = stage_centre(area);
    page_well(frame, area);
    page_icon(frame, "trophy", (StagePoint){middle.x, middle.y - 70}, 190, COLOR_GOLD);
    stage_text(frame->picture, "Nothing to review", (StagePoint){middle.x, middle.y + 80},
               centred(serif_text(40, COLOR_GOLD_LIGHT)));
    stage_text(frame->picture, "Twenty rounds, and not one mistake.",
               (StagePoint){middle.x, middle.y + 128}, centred(body_text(21, COLOR_DIM)));
}

void review_draw(Daily *daily, Frame *frame)
{
    const Date date = daily->attempt.date;
    const int32_t mistakes = daily_score(&daily->attempt).mistakes;
    const StageRect body =
        page_begin(frame, "Daily shoe",
                   words("%s  ·  %s", words_of_date(date).text, daily_table_name(date)).text);
    const StageRect list = {body.x + SCORE_WIDTH + 2 * GAP, body.y, body.w - SCORE_WIDTH - 2 * GAP,
                            body.h};
    draw_score(daily, frame, (StageRect){body.x, body.y, SCORE_WIDTH, body.h});
    if (mistakes > 0)
        draw_mistakes(daily, frame, list, mistakes);
    else
        draw_perfection(frame, list);

    const Date today = shell_today(daily->live.shell);
    const int32_t count = date == today ? 2 : 3;
    const StageRect row = bar_row(frame, 210 * (float)count);
    widget_button(frame, part_of(row, 0, count),
                  (Button){"Calendar", "Calendar", .icon = "calendar", .handler = daily_show_month,
                           .value = date, .key = 'o'});
    widget_button(frame, part_of(row, 1, count),
                  (Button){"Practise", "Play it again", .handler = daily_practise});
    if (date != today)
        widget_button(frame, part_of(row, 2, count),
                      (Button){"Today", "Today's shoe", .handler = daily_open_day, .value = today});
    confetti_draw(frame, daily->review.confetti, stage_centre(list), 110);
}
