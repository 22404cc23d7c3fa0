/* Past rounds, the newest first. Only the rows on show are ever read. */
#include "game/panels/column.h"
#include "game/panels/small_hands.h"
#include "game/screen/placed.h"

#include <blackjack/replay.h>

#include <time.h>

enum { HISTORY_ROWS = 6 };

typedef struct {
    int64_t total;
    int64_t skipped; /* newer rounds above the top row */
    int32_t count;
    PastRound rounds[HISTORY_ROWS];
    BjView endings[HISTORY_ROWS];
} History;

static void refresh(PanelContext *ctx)
{
    History *panel = ctx->state;
    Failure failure;
    panel->count = 0;
    if (!ctx->facts.save ||
        !shell_check(ctx->shell, history_count(ctx->facts.save, &panel->total, &failure), &failure))
        return;
    const int32_t count = panel->total < HISTORY_ROWS ? (int32_t)panel->total : HISTORY_ROWS;
    if (panel->skipped > panel->total - count)
        panel->skipped = panel->total - count;
    if (count == 0 || !shell_check(ctx->shell,
                                   history_page(ctx->facts.save, panel->total - panel->skipped,
                                                (size_t)count, panel->rounds, &failure),
                                   &failure))
        return;
    for (; panel->count < count; panel->count++) {
        const PastRound *round = &panel->rounds[panel->count];
        if (!bj_record_view(&round->table.rules, &round->record, &panel->endings[panel->count]))
            return;
    }
}

static void open(PanelContext *ctx)
{
    ((History *)ctx->state)->skipped = 0;
}

static void scroll(PanelContext *ctx, int32_t rows)
{
    History *panel = ctx->state;
    panel->skipped = panel->skipped + rows > 0 ? panel->skipped + rows : 0;
    /* While the live round is still being animated, a refresh would give away its result. */
    if (ctx->facts.is_behind)
        ctx->shell->stale = true;
    else
        refresh(ctx);
}

/* "20, 18 vs 17": every hand's total, even when its cards do not fit. */
static Words totals_of(const BjView *ending)
{
    Words totals = {{0}};
    for (uint8_t i = 0; i < ending->hand_count; i++)
        words_join(&totals, ", ", words_of_total(ending->hands[i].total, false).text);
    return words("%s vs %d", totals.text, ending->dealer.total.points);
}

/* "2 won, 1 lost vs 19" */
static Words tally_of(const BjView *ending)
{
    static const char *const FATES[] = {"won", "pushed", "lost"};
    int32_t hands[LENGTH(FATES)] = {0};
    for (uint8_t i = 0; i < ending->hand_count; i++)
        hands[1 + (ending->hands[i].net < 0) - (ending->hands[i].net > 0)]++;
    Words tally = {{0}};
    for (int32_t i = 0; i < LENGTH(FATES); i++)
        if (hands[i] > 0)
            words_join(&tally, ", ", words("%d %s", hands[i], FATES[i]).text);
    return words("%s vs %d", tally.text, ending->dealer.total.points);
}

/* The side bets' net result, or empty if there were none. */
static Words side_bets_of(const BjView *ending)
{
    int32_t count = 0;
    BjTenths net = 0;
    for (int32_t spot = 0; spot < BJ_MAX_SPOTS; spot++) {
        for (int32_t kind = 0; kind < BJ_SIDE_BETS; kind++) {
            count += ending->spots[spot].side_bets[kind].stake > 0;
            net += ending->spots[spot].side_bets[kind].net;
        }
    }
    return count ? words("side bet%s %s", count > 1 ? "s" : "", words_of_change(net).text)
                 : (Words){{0}};
}

static BjOutcome outcome_of_hands(const BjView *ending)
{
    BjTenths net = 0;
    for (uint8_t i = 0; i < ending->hand_count; i++)
        net += ending->hands[i].net;
    return ending->hand_count == 1 ? ending->hands[0].outcome
           : net > 0               ? BJ_OUTCOME_WIN
           : net < 0               ? BJ_OUTCOME_LOSE
                                   : BJ_OUTCOME_PUSH;
}

static Words story_of(const PastRound *round, const BjView *ending)
{
    Words story =
        has_several_spots(ending)
            ? tally_of(ending)
            : words("%s %s", word_for_outcome(outcome_of_hands(ending)), totals_of(ending).text);
    words_join(&story, "  ·  ", side_bets_of(ending).text);
    if (!has_several_spots(ending)) /* the moves of several spots would be ambiguous */
        words_join(&story, "  ·  ", words_of_moves(&round->record, round->record.move_count).text);
    return story;
}

static Words stake_of(const PastRound *round)
{
    const BjBets bets = round->record.bets;
    return words("Bet %s", words_of_amount(bj_bets_total(&bets)).text);
}

static Words time_of(const PastRound *round)
{
    Words text = {{0}};
    struct tm local;
    if (localtime_r(&(time_t){(time_t)round->time}, &local))
        strftime(text.text, sizeof text.text, "%e %b, %H:%M", &local);
    return text;
}

static void draw_round(Frame *frame, const PanelContext *ctx, StageRect row, int32_t index)
{
    const History *panel = ctx->state;
    const PastRound *round = &panel->rounds[index];
    const BjView *ending = &panel->endings[index];
    const bool on_show = ctx->facts.replayed_round == round->number;
    widget_tile(frame, row,
                (Button){stage_name("Round %lld", (long long)round->number).text,
                         .style = on_show ? BUTTON_CHOSEN : BUTTON_PLAIN,
                         .request = {REQUEST_OPEN_MODE, MODE_REPLAY, .round = round},
                         .is_default = index == 0});

    StagePicture *picture = frame->picture;
    const float left = row.x + 14;
    const float right = row.x + row.w - 14;
    const StageTextStyle small = body_text(16, COLOR_DIM);
    const Words heading =
        words("%s  ·  %s  ·  ", words_of_count(round->number).text, time_of(round).text);
    const float used = stage_text(picture, heading.text, (StagePoint){left, row.y + 16}, small);
    stage_text(picture, words_of_table(round->table.name.text).text,
               (StagePoint){left + used, row.y + 16}, within(360 - used, small));
    stage_text(picture, stake_of(round).text, (StagePoint){right, row.y + 16}, flush_right(small));

    const float result_width =
        stage_text(picture, words_of_change(round->net).text, (StagePoint){right, row.y + 44},
                   flush_right(bold_text(22, color_of_sign((double)round->net))));
    small_hands_draw(frame, ending,
                     (StageRect){left, row.y + 44, right - left - result_width - 24, 0});

    const Words story = story_of(round, ending);
    float mark_width = 0;
    if (round->mistakes > 0)
        mark_width =
            stage_text(picture,
                       words("%s cost %s", words_of_things(round->mistakes, "mistake").text,
                             words_of_price(round->cost).text)
                           .text,
                       (StagePoint){right, row.y + 73}, flush_right(bold_text(16, 0xFFFFB13BU)));
    stage_text(picture, story.text, (StagePoint){left, row.y + 73},
               within(right - left - mark_width - 10, body_text(16, COLOR_TEXT)));
}

static void draw(Column *column)
{
    const History *panel = column->ctx->state;
    if (panel->count == 0) {
        column_text(column,
                    "Each round that you finish is listed here. Click one to watch it again.",
                    COLOR_DIM);
        return;
    }
    for (int32_t i = 0; i < panel->count; i++)
        draw_round(column->frame, column->ctx, column_row(column, 89), i);
    column_pager(
        column,
        words("%s; click one to watch it", words_of_things(panel->total, "round").text).text,
        HISTORY_ROWS, panel->skipped > 0, panel->skipped + panel->count < panel->total);
}

const Panel HISTORY_PANEL = {.title = "History",
                             .parent = &MENU_PANEL,
                             .state_size = sizeof(History),
                             .open = open,
                             .refresh = refresh,
                             .scroll = scroll,
                             .draw = draw};
