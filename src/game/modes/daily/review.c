#include "game/modes/daily/pages.h"

#include "game/scene/drawing/card_sprite.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"

#include <math.h>

static const StagePoint SCORE = {380, 250};
static const float ROW_HEIGHT = 114;
static const float PAGER_HEIGHT = 44;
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

static void draw_score(Frame *frame, StageRect area, DailyScore score)
{
    StagePicture *picture = frame->picture;
    const float middle = stage_centre(area).x;
    stage_text(picture, praise_for(score), (StagePoint){middle, area.y + 44},
               centred(serif_text(40, COLOR_GOLD_LIGHT)));
    stage_text(picture, words_of_change(-score.given_up).text, (StagePoint){middle, area.y + 124},
               centred(within(area.w, bold_text(84, score.mistakes ? COLOR_TEXT : COLOR_GOOD))));
    stage_paragraph(
        picture, words("chips given up by mistakes, at %d a round. 0 is perfect.", DAILY_BET).text,
        (StagePoint){middle, area.y + 174}, centred(within(280, body_text(19, COLOR_DIM))));
}

static void draw_tally(Frame *frame, StageRect area, const DailyTry *attempt)
{
    const DailyScore score = daily_score(attempt);
    const float middle = stage_centre(area).x;
    marks_draw(frame, (StageRect){area.x + 25, area.y + 18, area.w - 50, 0}, DAILY_ROUNDS / 2,
               attempt, DAILY_ROUNDS);
    stage_text(
        frame->picture,
        words("%d of %d decisions right", score.decisions - score.mistakes, score.decisions).text,
        (StagePoint){middle, area.y + 112}, centred(bold_text(21, COLOR_TEXT)));
    if (attempt->is_practice)
        stage_text(frame->picture, "Practice: your first score stands",
                   (StagePoint){middle, area.y + 142}, centred(body_text(19, COLOR_DIM)));
    widget_button(frame, (StageRect){area.x + 28, area.y + area.h - 82, area.w - 56, 58},
                  (Button){"Copy", "Copy a line to share", .icon = "copy", .handler = copy_line,
                           .key = STAGE_KEY_COPY, .style = BUTTON_PRIMARY, .is_default = true});
}

/* Draws the score down the left, or across the top of a tall page. Returns the remaining area. */
static StageRect draw_summary(Frame *frame, const Page *page, const DailyTry *attempt)
{
    const StageRect body = page->body;
    const bool is_tall = page->shape == PAGE_TALL;
    page_box(frame,
             (StageRect){body.x, body.y, is_tall ? body.w : SCORE.x, is_tall ? SCORE.y : body.h});
    draw_score(frame, (StageRect){body.x, body.y, SCORE.x, SCORE.y}, daily_score(attempt));
    if (is_tall) {
        draw_tally(frame, (StageRect){body.x + SCORE.x, body.y, body.w - SCORE.x, SCORE.y},
                   attempt);
        return (StageRect){body.x, body.y + SCORE.y + GAP, body.w, body.h - SCORE.y - GAP};
    }
    draw_tally(frame, (StageRect){body.x, body.y + SCORE.y, SCORE.x, body.h - SCORE.y}, attempt);
    return (StageRect){body.x + SCORE.x + 2 * GAP, body.y, body.w - SCORE.x - 2 * GAP, body.h};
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

static Words words_of_worth(const BjAdvice *advice, BjCommandKind move)
{
    const double chips = advice->odds.value[move] * (double)advice->bet / BJ_TENTHS_PER_CHIP;
    return words("%s %s %s", word_for_move(move), chips < 0 ? "loses" : "wins",
                 words_of_amount(llround(fabs(chips) * BJ_TENTHS_PER_CHIP)).text);
}

/* The coach's reason compares the best move with the second best. If the player chose a worse one
 * than that, give the values of the best move and theirs instead. */
static Words reason_for(const DailyMistake *mistake)
{
    const BjAdvice *advice = &mistake->advice;
    const BjOdds *odds = &advice->odds;
    for (BjCommandKind move = BJ_HIT; move <= BJ_SURRENDER; move++)
        if (move != odds->best && bj_moves_have(odds->moves, move) &&
            odds->value[move] > odds->value[mistake->move])
            return words("On average with these cards, %s chips, and %s.",
                         words_of_worth(advice, odds->best).text,
                         words_of_worth(advice, mistake->move).text);
    return words("%s", advice->reason.text);
}

static void draw_mistake(Frame *frame, StageRect row, const DailyMistake *mistake, int32_t number)
{
    StagePicture *picture = frame->picture;
    const float left = row.x + 242;
    const float width = row.w - 242 - 132;
    page_box(frame, row);
    draw_cards(frame, row, mistake);
    stage_text(picture,
               words("Round %d: %s, not %s", mistake->round + 1,
                     bj_command_name(mistake->advice.odds.best), bj_command_name(mistake->move))
                   .text,
               (StagePoint){left, row.y + 24}, within(width, bold_text(20, COLOR_TEXT)));
    StageTextStyle style = within(width, body_text(17, COLOR_DIM));
    style.most_lines = 3;
    stage_paragraph(picture, reason_for(mistake).text, (StagePoint){left, row.y + 40}, style);
    const float right = row.x + row.w - 66;
    stage_text(picture, words_of_change(-mistake->price).text, (StagePoint){right, row.y + 28},
               centred(bold_text(22, COLOR_BAD)));
    widget_button(frame, stage_rect_around((StagePoint){right, row.y + 76}, 104, 44),
                  (Button){stage_name("Replay %d", number + 1).text, "Replay", .text_size = 18,
                           .handler = replay, .value = mistake->round});
}

static void draw_pager(Frame *frame, StagePoint middle, int32_t first, int32_t at_once,
                       int32_t total)
{
    const int32_t next = first + at_once;
    stage_text(frame->picture,
               words("%d to %d of %d", first + 1, next < total ? next : total, total).text, middle,
               centred(body_text(18, COLOR_DIM)));
    widget_button(
        frame, stage_rect_around((StagePoint){middle.x - 130, middle.y}, 64, PAGER_HEIGHT),
        (Button){"Earlier", .icon = "left", .handler = daily_show_review, .key = STAGE_KEY_PAGE_UP,
                 .value = first > at_once ? first - at_once : 0, .waiting = first == 0});
    widget_button(frame,
                  stage_rect_around((StagePoint){middle.x + 130, middle.y}, 64, PAGER_HEIGHT),
                  (Button){"Later", .icon = "right", .handler = daily_show_review,
                           .key = STAGE_KEY_PAGE_DOWN, .value = next, .waiting = next >= total});
}

static void draw_mistakes(const DailyReview *review, Frame *frame, StageRect area, PageShape shape,
                          int32_t total)
{
    const int32_t rows = shape == PAGE_TALL ? 6 : 4;
    const int32_t columns = shape == PAGE_WIDE && total > rows ? 2 : 1;
    const int32_t at_once = rows * columns;
    for (int32_t i = 0; i < review->count && i < at_once; i++) {
        const StageRect row = {area.x, area.y + (ROW_HEIGHT + GAP) * (float)(i % rows), area.w,
                               ROW_HEIGHT};
        draw_mistake(frame, part_of(row, i / rows, columns), &review->mistakes[i],
                     review->first + i);
    }
    if (review->first > 0 || total > at_once)
        draw_pager(frame, (StagePoint){stage_centre(area).x, area.y + area.h - PAGER_HEIGHT / 2},
                   review->first, at_once, total);
}

static void draw_perfection(Frame *frame, StageRect area)
{
    const StagePoint middle = stage_centre(area);
    page_box(frame, area);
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
    const Page page = page_begin_shaped(
        frame, "Daily shoe",
        words("%s  ·  %s", words_of_date(date).text, daily_table_name(date)).text);
    const StageRect list = draw_summary(frame, &page, &daily->attempt);
    if (mistakes > 0)
        draw_mistakes(&daily->review, frame, list, page.shape, mistakes);
    else
        draw_perfection(frame, list);
    page_end_shaped(frame, &page);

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
    confetti_draw(frame, daily->review.confetti,
                  (StagePoint){stage_centre(list).x * page.zoom, stage_centre(list).y * page.zoom},
                  110);
}
