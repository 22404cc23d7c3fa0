#include "game/panels/small_hands.h"

#include <math.h>

static const StagePoint MINI_CARD = {37, 26};
static const float CARD_PITCH = 39;
static const float HAND_GAP = 8;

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

/* Draws each hand's total in the colour of its result, filled if it won, with a gap between
 * spots. */
static float draw_totals(Frame *frame, const BjView *ending, float width, StagePoint at)
{
    const float pitch =
        fminf(CARD_PITCH, (width - BJ_MAX_SPOTS * HAND_GAP) / (float)ending->hand_count);
    for (uint8_t i = 0; i < ending->hand_count; i++) {
        const BjHandView *hand = &ending->hands[i];
        const StageColor color = hand->outcome == BJ_OUTCOME_BLACKJACK ? COLOR_GOLD
                                 : hand->net == 0                      ? COLOR_DIM
                                                  : color_of_sign((double)hand->net);
        const StageRect tile = {at.x, at.y - MINI_CARD.y / 2, pitch - 2, MINI_CARD.y};
        const bool won = hand->net > 0;
        stage_box(frame->picture, tile,
                  (StageBox){.radius = MINI_CARD.y / 2,
                             .fill = won ? color : COLOR_WELL,
                             .line = color,
                             .line_width = 1.2F});
        stage_text(frame->picture, words("%d", hand->total.points).text, stage_centre(tile),
                   centred(bold_text(16, won ? COLOR_INK : color)));
        const bool ends_spot = i + 1 == ending->hand_count || hand[1].spot != hand->spot;
        at.x += pitch + (ends_spot ? HAND_GAP : 0);
    }
    return at.x;
}

void small_hands_draw(Frame *frame, const BjView *ending, StageRect row)
{
    enum { LEAST_FOR_DEALER = 3 };
    const float words_width = 40 + HAND_GAP * (float)ending->hand_count;
    const int32_t room = (int32_t)((row.w - words_width) / CARD_PITCH);
    const int32_t kept =
        ending->dealer.count < LEAST_FOR_DEALER ? ending->dealer.count : LEAST_FOR_DEALER;
    StagePoint at = {row.x, row.y};
    at.x = has_several_spots(ending)
               ? draw_totals(frame, ending, row.w - 2 * CARD_PITCH, at)
               : draw_hands(frame, ending->hands, ending->hand_count, room - kept, at);
    at.x += HAND_GAP + stage_text(frame->picture, "vs", at, body_text(16, COLOR_DIM));
    draw_hands(frame, &ending->dealer, 1, (int32_t)((row.x + row.w - at.x) / CARD_PITCH), at);
}
