#include "game/scene/drawing/drawing.h"

#include "game/scene/theme.h"

#include <math.h>

static const float GOLDEN_ANGLE = 2.39996F; /* spreads any number of sparks evenly */

enum { RIPPLE_STEPS = 18 };

/* Ripples spread from the stake, rays and sparks from the cards, and coins from a side bet. */
static const struct {
    int32_t ripples, sparks, rays, coins;
    StageColor color;
} EFFECTS[] = {
    [CELEBRATION_TAP] = {2, 0, 0, 0, 0xB0FFFFFFU},
    [CELEBRATION_WIN] = {1, 0, 0, 0, COLOR_GOLD_LIGHT},
    [CELEBRATION_DOUBLE] = {2, 14, 0, 0, COLOR_GOLD_LIGHT},
    [CELEBRATION_SPLIT] = {3, 20, 0, 0, COLOR_GOLD_LIGHT},
    [CELEBRATION_BLACKJACK] = {1, 30, 14, 0, COLOR_GOLD_LIGHT},
    [CELEBRATION_JACKPOT] = {3, 22, 0, 22, COLOR_GOLD_LIGHT},
};

typedef struct {
    StagePoint at;
    float size; /* 1 for cards of the full size */
} Source;

static Ring ring_of(const Scene *scene, const Cue *cue, double now)
{
    const PileKind kind = cue->celebration == CELEBRATION_JACKPOT ? PILE_SIDE_BET : PILE_STAKE;
    return pile_ring(scene, (Pile){kind, cue->hand, .side_bet = cue->event.side_bet}, now);
}

static Source source_of(const Scene *scene, const Cue *cue, double now)
{
    if (cue->celebration == CELEBRATION_JACKPOT)
        return (Source){ring_of(scene, cue, now).site.at, 0.6F};
    const SceneHand *hand = &scene->seats[cue->hand.place].hands[cue->hand.hand];
    return (Source){scene_hand_middle(hand), hand->cards[0].to.width / CARD_WIDTH};
}

/* Sizes go in steps so that cached bitmaps are reused, which is quicker than stretching one. */
static void draw_ripples(StagePicture *picture, Ring ring, Celebration celebration, float progress)
{
    for (int32_t i = 0; i < EFFECTS[celebration].ripples; i++) {
        const float start = 0.2F * (float)i;
        const float life =
            roundf(stage_phase(progress, start, start + 0.6F) * RIPPLE_STEPS) / RIPPLE_STEPS;
        const float width = ring.radius * stage_mix(2, celebration == CELEBRATION_TAP ? 3.6F : 4.2F,
                                                    stage_ease_out(life));
        if (life > 0 && life < 1)
            stage_box(picture, stage_rect_around(ring.site.at, width, width),
                      (StageBox){.radius = width,
                                 .line = stage_fade(EFFECTS[celebration].color, 1 - life),
                                 .line_width = 3.5F});
    }
}

/* Each ray is painted once at its angle, and then only slides outwards and fades. */
static void draw_rays(StagePicture *picture, Source source, int32_t count, float progress)
{
    for (int32_t i = 0; i < count; i++) {
        const float life = stage_phase(progress, i % 2 ? 0.06F : 0, i % 2 ? 0.8F : 0.7F);
        const float reach = source.size * stage_mix(80, i % 2 ? 165 : 200, stage_ease_out(life));
        const StagePen pen =
            site_turn_pen(picture, (Site){source.at, 360 * (float)i / (float)count + 7});
        picture->pen.opacity *= stage_phase(life, 0, 0.1F) * (1 - stage_phase(life, 0.4F, 1));
        stage_box(picture, stage_rect_around((StagePoint){source.at.x, source.at.y - reach}, 5, 64),
                  (StageBox){.radius = 3, .fill = 0xFFFFF2C4U, .fill_bottom = 0x00F3DC9CU});
        picture->pen = pen;
    }
}

static void draw_sparks(StagePicture *picture, Source source, int32_t count, float progress)
{
    for (int32_t i = 0; i < count; i++) {
        const float delay = 0.05F * (float)(i % 5);
        const float life = stage_phase(progress, delay, delay + 0.8F);
        const float angle = GOLDEN_ANGLE * (float)i;
        const float flight =
            (20 + 1.7F * (float)count + 17 * (float)(i % 7)) * stage_ease_out(life);
        const float distance = source.size * (90 + flight);
        const StagePoint at = {source.at.x + 1.2F * distance * cosf(angle),
                               source.at.y + 0.9F * distance * sinf(angle) + 26 * life * life};
        const float size = stage_ease_there_and_back(life) * (0.45F + 0.18F * (float)(i % 4));
        const float width = 5 * roundf(8 * size);
        if (width > 0)
            stage_image(picture, art_icon("sparkle").text, stage_rect_around(at, width, width),
                        i % 3 ? COLOR_GOLD_LIGHT : STAGE_WHITE);
    }
}

/* A fountain of coins that fly up, spin and fall. */
static void draw_coins(StagePicture *picture, Source source, int32_t count, float progress)
{
    for (int32_t i = 0; i < count; i++) {
        const float delay = 0.4F * (float)i / (float)count;
        const float life = stage_phase(progress, delay, delay + 0.6F);
        const float height = 170 + 32 * (float)(i % 5);
        const StagePoint at = {source.at.x + 190 * sinf(GOLDEN_ANGLE * (float)i) * life,
                               source.at.y - height * 4 * life * (1 - life)};
        const float spin = fmaxf(fabsf(cosf(life * 9 + (float)i)), 0.15F);
        StageSize recipe;
        const StageName file = art_icon("coin");
        StageDrawing coin =
            stage_image_drawing(picture, file.text, stage_rect_around(at, 30, 30), &recipe);
        coin.stretch = (StagePoint){spin, 1};
        coin.tint = stage_fade(STAGE_WHITE, 1 - stage_phase(life, 0.8F, 1));
        if (life > 0)
            stage_draw(picture, coin);
    }
}

static bool is_playing_effect(const Cue *cue)
{
    return cue->kind == CUE_EFFECT && cue->state == CUE_RUNNING;
}

void effects_draw_under(StagePicture *picture, const Scene *scene, double now)
{
    for (const Cue *cue = scene->cues; cue < scene->cues + scene->cue_count; cue++) {
        if (!is_playing_effect(cue))
            continue;
        const float progress = stage_tween_progress(cue->tween, now);
        draw_ripples(picture, ring_of(scene, cue, now), cue->celebration, progress);
        draw_rays(picture, source_of(scene, cue, now), EFFECTS[cue->celebration].rays, progress);
    }
}

void effects_draw_over(StagePicture *picture, const Scene *scene, double now)
{
    for (const Cue *cue = scene->cues; cue < scene->cues + scene->cue_count; cue++) {
        if (!is_playing_effect(cue))
            continue;
        const float progress = stage_tween_progress(cue->tween, now);
        const Source source = source_of(scene, cue, now);
        draw_sparks(picture, source, EFFECTS[cue->celebration].sparks, progress);
        draw_coins(picture, source, EFFECTS[cue->celebration].coins, progress);
    }
}
