/* Past rounds, the newest first. Only the rows on show are ever read. */
#include "game/panels/column.h"

#include <time.h>

static const StagePoint MINI_CARD = {37, 26};
static const float CARD_PITCH = 39;
static const float HAND_GAP = 8;

enum { HISTORY_ROWS = 6 };

typedef struct {
    int64_t total;
    int64_t skipped; /* newer rounds above the top row */
    int32_t count;
    PastRound rounds[HISTORY_ROWS];
    BjView endings[HISTORY_ROWS];
} History;

static void refresh(Sheet *sheet)
{
    History *panel = sheet->state;
    Failure failure;
    panel->count = 0;
    if (!sheet->facts.save ||
        !shell_check(sheet->shell, history_count(sheet->facts.save, &panel->total, &failure),
                     &failure))
        return;
    const int32_t count = panel->total < HISTORY_ROWS ? (int32_t)panel->total : HISTORY_ROWS;
    if (panel->skipped > panel->total - count)
        panel->skipped = panel->total - count;
    if (count == 0 || !shell_check(sheet->shell,
                                   history_page(sheet->facts.save, panel->total - panel->skipped,
                                                (size_t)count, panel->rounds, &failure),
                                   &failure))
        return;
    for (; panel->count < count; panel->count++)
        history_final_view(&panel->rounds[panel->count], &panel->endings[panel->count]);
}

static void open(Sheet *sheet)
{
    ((History *)sheet->state)->skipped = 0;
}

static void scroll(Sheet *sheet, int32_t rows)
{
    History *panel = sheet->state;
    panel->skipped = panel->skipped + rows > 0 ? panel->skipped + rows : 0;
    /* While the live round is still being shown, its result must not be read out here. */
    if (sheet->facts.is_behind)
        sheet->shell->stale = true;
    else
        refresh(sheet);
}

static void draw_card(Frame *frame, BjCard card, StagePoint at)
{
    static const char *const SUITS[BJ_SUITS] = {"clubs", "diamonds", "hearts", "spades"};
    static const StageColor INKS[2][BJ_SUITS] = {
        {0xFF1B1B1FU, 0xFFC0232CU, 0xFFC0232CU, 0xFF1B1B1FU},
        {0xFF17753BU, 0xFF1C56B8U, 0xFFC0232CU, 0xFF1B1B1FU}};
    StagePicture *picture = frame->picture;
    const StageColor ink =
        INKS[shell_setting(frame->shell, SETTING_FOUR_COLOUR)][bj_card_suit(card)];
    const bool ten = bj_card_rank(card) == BJ_TEN;
    stage_box(picture, (StageRect){at.x, at.y - MINI_CARD.y / 2, MINI_CARD.x, MINI_CARD.y},
              (StageBox){.radius = 4, .fill = COLOR_TEXT});
    stage_text(picture, ten ? "10" : (char[]){bj_card_name(card).text[0], '\0'},
               (StagePoint){at.x + 12, at.y}, centred(bold_text(ten ? 15 : 17, ink)));
    stage_image(picture, art_icon(SUITS[bj_card_suit(card)]).text,
                (StageRect){at.x + 22.5F, at.y - 6.5F, 13, 13}, ink);
}

/* Draws up to `room` cards and then an ellipsis, and returns where the next thing goes. */
static float draw_hands(Frame *frame, const BjHandView *hands, int32_t count, int32_t room,
                        StagePoint at)
{
    for (const BjHandView *hand = hands; hand < hands + count; hand++) {
        for (uint8_t i = 0; i < hand->count; i++) {
            if (room-- == 0)
                return at.x + HAND_GAP +
                       stage_text(frame->picture, "…", at, body_text(17, COLOR_DIM));
            draw_card(frame, hand->cards[i], at);
            at.x += CARD_PITCH;
        }
        at.x += HAND_GAP;
    }
    return at.x;
}

static void draw_cards(Frame *frame, const BjView *ending, StageRect row)
{
    enum { LEAST_FOR_DEALER = 3 };
    const float words_width = 40 + HAND_GAP * (float)ending->hand_count;
    const int32_t room = (int32_t)((row.w - words_width) / CARD_PITCH);
    const int32_t kept =
        ending->dealer.count < LEAST_FOR_DEALER ? ending->dealer.count : LEAST_FOR_DEALER;
    StagePoint at = {row.x, row.y};
    at.x = draw_hands(frame, ending->hands, ending->hand_count, room - kept, at);
    at.x += HAND_GAP + stage_text(frame->picture, "vs", at, body_text(16, COLOR_DIM));
    draw_hands(frame, &ending->dealer, 1, (int32_t)((row.x + row.w - at.x) / CARD_PITCH), at);
}

/* "20, 18 vs 17": there for every hand, even when its cards do not fit. */
static Words totals_of(const BjView *ending)
{
    Words totals = {{0}};
    for (uint8_t i = 0; i < ending->hand_count; i++)
        words_join(&totals, ", ", words_of_total(ending->hands[i].total, false).text);
    return words("%s vs %d", totals.text, ending->dealer.total.points);
}

static Words time_of(const PastRound *round)
{
    Words text = {{0}};
    struct tm local;
    if (localtime_r(&(time_t){(time_t)round->time}, &local))
        strftime(text.text, sizeof text.text, "%e %b, %H:%M", &local);
    return text;
}

static void draw_round(Frame *frame, const Sheet *sheet, StageRect row, int32_t index)
{
    const History *panel = sheet->state;
    const PastRound *round = &panel->rounds[index];
    const BjView *ending = &panel->endings[index];
    const bool on_show = sheet->facts.replayed_round == round->number;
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
    stage_text(picture, words("Bet %s", words_of_count(round->record.bet).text).text,
               (StagePoint){right, row.y + 16}, flush_right(small));

    const char *outcome = word_for_outcome(ending->hand_count == 1 ? ending->hands[0].outcome
                                           : round->net > 0        ? BJ_OUTCOME_WIN
                                           : round->net < 0        ? BJ_OUTCOME_LOSE
                                                                   : BJ_OUTCOME_PUSH);
    const float result_width =
        stage_text(picture, words_of_change(round->net).text, (StagePoint){right, row.y + 44},
                   flush_right(bold_text(22, color_of_sign((double)round->net))));
    draw_cards(frame, ending, (StageRect){left, row.y + 44, right - left - result_width - 24, 0});

    Words story = words("%s", outcome);
    words_join(&story, " ", totals_of(ending).text);
    words_join(&story, "  ·  ", words_of_moves(&round->record, round->record.move_count).text);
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
    const History *panel = column->sheet->state;
    if (panel->count == 0) {
        column_text(column,
                    "Each round that you finish is listed here. Click one to watch it again.",
                    COLOR_DIM);
        return;
    }
    for (int32_t i = 0; i < panel->count; i++)
        draw_round(column->frame, column->sheet, column_row(column, 89), i);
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
