#include "game/legibility.h"

#include "engine/random_play.h"
#include "game/sight.h"

#include <stage/text.h>

#include <check.h>
#include <math.h>
#include <string.h>

/* Two sprites may each be off by half a pixel, across and down. */
static const float ROUNDING = 1.42F;

/* A rectangle, turned about its middle. */
typedef struct {
    StagePoint at, half;
    float angle;
} Shape;

typedef struct {
    Shape paper, index;
    const SceneHand *hand;
    const StageSprite *sprite;
} Card;

static float reach_along(Shape shape, float degrees)
{
    const float turn = (shape.angle - degrees) * STAGE_PI / 180;
    return shape.half.x * fabsf(cosf(turn)) + shape.half.y * fabsf(sinf(turn));
}

static bool overlap(Shape a, Shape b)
{
    const StagePoint apart = {b.at.x - a.at.x, b.at.y - a.at.y};
    if (fabsf(apart.x) > a.half.x + a.half.y + b.half.x + b.half.y)
        return false;
    const float axes[] = {a.angle, a.angle + 90, b.angle, b.angle + 90};
    for (int32_t i = 0; i < LENGTH(axes); i++) {
        const float gap = fabsf(stage_turned_point(apart, (StagePoint){0}, -axes[i]).x);
        if (gap + ROUNDING >= reach_along(a, axes[i]) + reach_along(b, axes[i]))
            return false;
    }
    return true;
}

/* A line of text counts as far as its letters go. */
static Shape shape_of(const StagePicture *picture, const StageSprite *sprite)
{
    if (!stage_sprite_is_text(sprite))
        return (Shape){stage_centre(sprite->area), {sprite->area.w / 2, sprite->area.h / 2}, 0};
    const StageSize size =
        stage_assets_measure(picture->assets, sprite->recipe, sprite->label).size;
    return (Shape){
        stage_centre(sprite->area), {(float)size.w / 2, (float)size.h * 0.32F}, sprite->turn};
}

static int32_t list_hand(Card *cards, const SceneHand *hand, const StageSprite *sprites,
                         float scale)
{
    for (uint8_t i = 0; i < hand->count; i++) {
        const CardPose pose = hand->cards[i].to;
        const float width = pose.width * scale;
        const Shape paper = {
            stage_centre(sprites[i].area), {width / 2, width * CARD_ASPECT / 2}, pose.angle};
        const StagePoint index = card_index_size(pose.is_jumbo);
        const StagePoint half = {index.x * width / 2, index.y * width / 2};
        const StagePoint corner = {paper.at.x - paper.half.x + half.x,
                                   paper.at.y - paper.half.y + half.y};
        ENSURE(is_card(&sprites[i]));
        cards[i] = (Card){paper,
                          {stage_turned_point(corner, paper.at, pose.angle), half, pose.angle},
                          hand,
                          &sprites[i]};
    }
    return hand->count;
}

/* They are drawn together, beginning with the dealer's up card. */
static int32_t list_cards(Card *cards, const StagePicture *picture, const Scene *scene)
{
    const StageSprite *first = picture->sprites;
    while (!is_card_face(first))
        ENSURE(++first < picture->sprites + picture->count);
    const float scale = find_label(picture, "table/shoe-base.svg")->area.w / scene->layout.shoe.w;
    int32_t count = list_hand(cards, &scene->dealer, first, scale);
    for (int32_t place = 0; place < PLACES; place++)
        for (uint8_t i = 0; i < scene->seats[place].hand_count; i++)
            count += list_hand(cards + count, &scene->seats[place].hands[i], first + count, scale);
    return count;
}

static void expect_apart(const StagePicture *picture, Shape shape, const StageSprite *one,
                         Shape other_shape, const StageSprite *other)
{
    if (overlap(shape, other_shape))
        ck_abort_msg("\"%s\" and \"%s\" overlap at %.0f, %.0f in %dx%d, beside: %s", one->label,
                     other->label, shape.at.x, shape.at.y, picture->size.w, picture->size.h,
                     all_texts(picture).text);
}

static bool starts_with(const StageSprite *sprite, const char *start)
{
    return strncmp(sprite->label, start, strlen(start)) == 0;
}

/* The plates that are turned have no shape that a sprite tells, so their words stand for them. */
static void expect_uncovered(const StagePicture *picture, Shape shape, const StageSprite *own,
                             const StageSprite *first_card, const StageSprite *after_cards)
{
    const bool is_text = stage_sprite_is_text(own);
    for (const StageSprite *other = picture->sprites; other < picture->sprites + picture->count;
         other++) {
        const bool is_solid = stage_sprite_is_text(other) || starts_with(other, "chips/") ||
                              starts_with(other, "table/");
        const bool is_above = other >= after_cards && other > own && other->turn == 0;
        if (other != own && (other < first_card || other >= after_cards) &&
            (is_solid || (is_above && !is_text)))
            expect_apart(picture, shape, own, shape_of(picture, other), other);
    }
}

float expect_table_legible(const StagePicture *picture, const Scene *scene)
{
    static Card cards[(1 + PLACES * BJ_MAX_HANDS) * BJ_MAX_HAND_CARDS];
    const int32_t count = list_cards(cards, picture, scene);
    const StageSprite *after = cards[count - 1].sprite + 1;
    float smallest = INFINITY;
    for (const Card *card = cards; card < cards + count; card++) {
        const StageRect bounds = stage_rect_around(card->paper.at, 2 * reach_along(card->paper, 0),
                                                   2 * reach_along(card->paper, 90));
        ENSURE(bounds.x >= 0 && bounds.x + bounds.w <= (float)picture->size.w && bounds.y >= 0);
        for (const Card *above = card + 1; above < cards + count; above++)
            expect_apart(picture, above->hand == card->hand ? card->index : card->paper,
                         card->sprite, above->paper, above->sprite);
        expect_uncovered(picture, card->paper, card->sprite, cards[0].sprite, after);
        smallest = fminf(smallest, 2 * card->paper.half.x *
                                       (strstr(card->sprite->label, "jumbo") ? 0.44F : 0.195F));
    }

    /* Next come the plates: a box and a total for each hand, and its result if it has one. */
    const StageSprite *sprite = after;
    for (const Card *card = cards; card < cards + count; card += card->hand->count) {
        ENSURE(!stage_sprite_is_text(sprite++));
        const int points = scene_hand_total(card->hand).points;
        const bool may_be_named = card->hand->count == 2 && points == 21;
        ENSURE(stage_sprite_is_text(sprite) &&
               (strstr(sprite->label, words("%d", points).text) ||
                (may_be_named && starts_with(sprite, "Blackjack"))));
        for (; sprite < picture->sprites + picture->count && stage_sprite_is_text(sprite); sprite++)
            expect_uncovered(picture, shape_of(picture, sprite), sprite, cards[0].sprite, after);
    }
    return smallest;
}
