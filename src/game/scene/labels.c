/* The plates that give each hand's total and result. */
#include "game/scene/drawing.h"
#include "game/scene/theme.h"

#include <math.h>

static const float PLATE_HEIGHT = 32;
static const float PLATE_PADDING = 14;
static const float PLATE_GAP = 12;
static const float TEXT_SIZE = 20;
static const float LEAST_TEXT_PIXELS = 14;
static const float MOST_MAGNIFIED = 1.5F;

typedef struct {
    Words total;
    Words result;
    StageColor result_color;
    bool golden;
} Plate;

/* `anchor` is 0.5 to centre the plate on `at`, and 1 to end it there. */
static void draw_plate(StagePicture *picture, const Plate *plate, StagePoint at, float anchor)
{
    /* When the table is drawn small, a plate grows, downwards and away from the cards. */
    const float size =
        stage_clamp(LEAST_TEXT_PIXELS / (TEXT_SIZE * picture->pen.scale), 1, MOST_MAGNIFIED);
    const StageTextStyle total =
        bold_text(TEXT_SIZE * size, plate->golden ? COLOR_INK : COLOR_TEXT);
    const StageTextStyle result =
        bold_text(TEXT_SIZE * size, plate->golden ? COLOR_INK : plate->result_color);
    const float total_width = stage_text_width(picture, plate->total.text, total);
    const float result_width = stage_text_width(picture, plate->result.text, result);
    const float gap = total_width > 0 && result_width > 0 ? PLATE_GAP : 0;
    const float content = total_width + gap + result_width;
    const float width = fmaxf(content + 2 * PLATE_PADDING, 52 * size);
    const StageRect area = {at.x - width * anchor, at.y - PLATE_HEIGHT / 2, width,
                            PLATE_HEIGHT * size};
    at.y = stage_centre(area).y;

    const StageBox gold = {.radius = 99, .fill = COLOR_GOLD_LIGHT, .fill_bottom = COLOR_GOLD_DARK};
    const StageBox dark = {.radius = 99, .fill = COLOR_PLATE, .line = 0x30FFFFFFU, .line_width = 1};
    stage_box(picture, area, plate->golden ? gold : dark);
    const float left = area.x + (width - content) / 2;
    stage_text(picture, plate->total.text, (StagePoint){left, at.y}, total);
    stage_text(picture, plate->result.text, (StagePoint){left + total_width + gap, at.y}, result);
}

static void draw_player_label(StagePicture *picture, const Scene *scene, int8_t index, double now)
{
    const SceneHand *hand = &scene->hands[index];
    const BjTotal total = scene_hand_total(hand);
    if (total.points == 0)
        return;
    const bool awaits_turn =
        scene->active == BJ_NO_HAND ? !scene->dealer.cards[1].counted : index >= scene->active;
    Plate plate = {.total = words_of_total(total, awaits_turn && !hand->doubled),
                   .result = words("%s", total.bust ? word_for_outcome(BJ_OUTCOME_BUST) : ""),
                   .result_color = COLOR_BAD,
                   .golden = index == scene->active && !total.bust};
    StagePoint at = layout_label(scene_spot(hand, now));
    if (hand->outcome != BJ_OUTCOME_NONE) {
        plate.result = words("%s", word_for_outcome(hand->outcome));
        words_join(&plate.result, " ", hand->net ? words_of_change(hand->net).text : "");
        plate.result_color = color_of_sign((double)hand->net);
        plate.golden = hand->outcome == BJ_OUTCOME_BLACKJACK;
        at.y += 5 * stage_ease_there_and_back(stage_tween_progress(hand->result_tween, now));
    }
    draw_plate(picture, &plate, at, 0.5F);
}

static void draw_dealer_label(StagePicture *picture, const Scene *scene, double now)
{
    const BjTotal total = scene_hand_total(&scene->dealer);
    if (total.points == 0)
        return;
    Plate plate = {.total = words_of_total(total, false),
                   .result = words("%s", total.bust ? word_for_outcome(BJ_OUTCOME_BUST) : ""),
                   .result_color = COLOR_GOOD};
    if (scene->dealer.outcome == BJ_OUTCOME_BLACKJACK && scene->dealer.cards[1].counted) {
        plate.result = words("%s", word_for_outcome(BJ_OUTCOME_BLACKJACK));
        plate.result_color = COLOR_BAD;
    }
    const StagePoint first = card_moment(&scene->dealer.cards[0], now).pose.at;
    draw_plate(picture, &plate, (StagePoint){first.x - CARD_WIDTH / 2 - 14, first.y}, 1);
}

void labels_draw(StagePicture *picture, const Scene *scene, double now)
{
    draw_dealer_label(picture, scene, now);
    for (int8_t i = 0; i < scene->hand_count; i++)
        draw_player_label(picture, scene, i, now);
}
