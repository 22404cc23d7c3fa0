/* Chips on the table, and on their way across it. */
#include "game/scene/drawing.h"
#include "game/scene/theme.h"

#include <math.h>

static const float CIRCLE_RADIUS = 41;
static const StagePoint CHIP_SIZE = {52, 43.7F};
static const float CHIP_THICKNESS = 5.6F;
static const StagePoint COLUMN_PITCH = {43, 24};

/* Off the near edge, about where the bar shows them. */
static const StagePoint BANKROLL = {110, 745};
static const StagePoint CHIP_BUTTONS = {TABLE_MIDDLE, 738};

enum { TALLEST_COLUMN = 6 };

typedef struct {
    BjTenths value;
    int32_t height;
} Column;

static void draw_column(StagePicture *picture, Column column, StagePoint foot)
{
    stage_box(picture, stage_rect_around((StagePoint){foot.x + 1, foot.y + 6}, CHIP_SIZE.x, 38),
              (StageBox){.radius = 22, .fill = 0x78000000U, .blur = 5});
    for (int32_t level = 0; level < column.height && level < TALLEST_COLUMN; level++) {
        const StagePoint centre = {foot.x, foot.y - (float)level * CHIP_THICKNESS};
        stage_image(picture, art_chip_side(column.value).text,
                    stage_rect_around(centre, CHIP_SIZE.x, CHIP_SIZE.y), STAGE_WHITE);
    }
}

/* The fewest chips that make the amount: a column for each value, in two rows with the largest in
 * front. Returns how far they reach to either side. */
static float draw_stack(StagePicture *picture, BjTenths amount, StagePoint at)
{
    Column columns[ART_CHIP_VALUES];
    int32_t count = 0;
    for (int32_t i = ART_CHIP_VALUES - 1; i >= 0; i--) {
        const BjTenths value = art_chip_value(i);
        if (amount >= value)
            columns[count++] = (Column){value, (int32_t)(amount / value)};
        amount %= value;
    }
    /* They zigzag from left to right, and the back row is drawn first. */
    const float half_width = (float)(count - 1) * COLUMN_PITCH.x / 4;
    const float front = at.y + 3 + (count > 1 ? COLUMN_PITCH.y / 2 : 0);
    for (int32_t row = 1; row >= 0; row--)
        for (int32_t i = row; i < count; i += 2)
            draw_column(picture, columns[i],
                        (StagePoint){at.x - half_width + (float)i * COLUMN_PITCH.x / 2,
                                     front - (float)row * COLUMN_PITCH.y});
    return half_width + CHIP_SIZE.x / 2;
}

static StagePoint place_of(const Scene *scene, Pile pile, double now)
{
    const StagePoint spot = scene_spot(&scene->hands[pile.hand], now);
    switch (pile.kind) {
    case PILE_BANK:
        return BANKROLL;
    case PILE_RACK:
        return stage_centre(RACK_AREA);
    case PILE_WINNINGS:
        return (StagePoint){spot.x + 96, spot.y - 2};
    case PILE_INSURANCE:
        return (StagePoint){TABLE_MIDDLE + 210, 420};
    default:
        return spot;
    }
}

static void draw_stake(StagePicture *picture, const char *caption, BjTenths amount, StagePoint at)
{
    if (amount <= 0)
        return;
    const float reach = fmaxf(draw_stack(picture, amount, at), CIRCLE_RADIUS);
    stage_text(picture, words("%s%s", caption, words_of_amount(amount).text).text,
               (StagePoint){at.x - reach - 10, at.y + 2},
               flush_right(bold_text(21, COLOR_GOLD_LIGHT)));
}

static void draw_circle(StagePicture *picture, StagePoint at)
{
    const StageRect area = stage_rect_around(at, 2 * CIRCLE_RADIUS, 2 * CIRCLE_RADIUS);
    const StageColor gold = stage_fade(COLOR_GOLD, 0.75F);
    stage_box(picture, area,
              (StageBox){.radius = 99, .fill = 0x1C000000U, .line = gold, .line_width = 2});
    stage_box(picture, stage_grow(area, -5),
              (StageBox){.radius = 99, .line = stage_fade(gold, 0.5F), .line_width = 1});
}

/* Between rounds there is one circle, however many hands there were. */
static void draw_circles_merging(StagePicture *picture, const Scene *scene, float progress)
{
    const StagePoint middle = layout_spot(0, 1);
    if (progress >= 1) {
        draw_circle(picture, middle);
        return;
    }
    for (uint8_t i = 0; i < scene->hand_count; i++)
        draw_circle(picture,
                    stage_mix_points(scene->hands[i].spot, middle, stage_ease_in_out(progress)));
}

void piles_draw(StagePicture *picture, const Scene *scene, double now)
{
    const StagePoint middle = layout_spot(0, 1);
    const bool settled = scene->view.phase == BJ_PHASE_BETTING && !scene_is_behind(scene);
    if (settled)
        draw_circles_merging(picture, scene, stage_tween_progress(scene->settling, now));
    for (int8_t i = 0; i < scene->hand_count && !settled; i++) {
        const SceneHand *hand = &scene->hands[i];
        draw_circle(picture, scene_spot(hand, now));
        draw_stake(picture, "", hand->stake, scene_spot(hand, now));
        draw_stack(picture, hand->winnings, place_of(scene, (Pile){PILE_WINNINGS, i}, now));
    }
    const StagePoint insured = place_of(scene, (Pile){PILE_INSURANCE, 0}, now);
    draw_stack(picture, scene->insurance, insured);
    if (scene->insurance > 0)
        stage_text(picture, "Insurance", (StagePoint){insured.x, insured.y + 52},
                   centred(bold_text(18, COLOR_GOLD_LIGHT)));

    const bool arriving = !stage_tween_is_over(scene->offer_tween, now);
    /* Under a finished hand, it must not pass for the stake that was just lost. */
    draw_stake(picture, scene->dealer.count > 0 ? "Next bet " : "",
               arriving && scene->offer_before < scene->offer ? scene->offer_before : scene->offer,
               middle);
}

/* Chips fade in from the bank or the rack, and out into them. */
static void draw_journey(StagePicture *picture, BjTenths amount, StagePoint from, StagePoint to,
                         float progress, bool fades_in, bool fades_out)
{
    const StagePen pen = picture->pen;
    picture->pen.opacity *= (fades_in ? stage_phase(progress, 0, 0.25F) : 1) *
                            (fades_out ? 1 - stage_phase(progress, 0.7F, 1) : 1);
    draw_stack(picture, amount, stage_mix_points(from, to, stage_ease_in_out(progress)));
    picture->pen = pen;
}

void piles_draw_travelling(StagePicture *picture, const Scene *scene, double now)
{
    for (size_t i = 0; i < scene->cue_count; i++) {
        const Cue *cue = &scene->cues[i];
        if (cue->kind == CUE_CHIPS && cue->state == CUE_RUNNING)
            draw_journey(picture, cue->event.amount, place_of(scene, cue->from, now),
                         place_of(scene, cue->to, now), stage_tween_progress(cue->tween, now),
                         cue->from.kind <= PILE_RACK, cue->to.kind <= PILE_RACK);
    }
    if (stage_tween_is_over(scene->offer_tween, now))
        return;
    const BjTenths added = scene->offer - scene->offer_before;
    const float progress = stage_tween_progress(scene->offer_tween, now);
    draw_journey(picture, added > 0 ? added : -added, CHIP_BUTTONS, layout_spot(0, 1),
                 added > 0 ? progress : 1 - progress, true, false);
}
