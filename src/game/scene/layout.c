#include "game/scene/layout.h"

#include "game/scene/words.h"

#include <math.h>

static const float SPOT_Y = 600;
static const float CARDS_ABOVE_SPOT = 84; /* to their lower edge */
static const float LABEL_ABOVE_SPOT = 62;
static const float HAND_GAP = 26;
static const float DEALER_Y = 139;
static const float DEALER_ROOM = 500;

/* In card widths. */
static const float WIDEST_STEP = 0.62F;
static const float WIDEST_DEALER_STEP = 1.08F;
static const float LEAST_STEP = INDEX_WIDTH + 0.015F;
static const float ROW_STEP = INDEX_HEIGHT + 0.03F;

static float hand_pitch(int32_t hand_count)
{
    static const float PITCHES[BJ_MAX_HANDS] = {760, 440, 360, 292};
    return PITCHES[hand_count - 1];
}

StagePoint layout_spot(int32_t hand, int32_t hand_count)
{
    const float offset = ((float)hand - (float)(hand_count - 1) / 2) * hand_pitch(hand_count);
    const float rise = RAIL_RADIUS - sqrtf(RAIL_RADIUS * RAIL_RADIUS - offset * offset);
    return (StagePoint){TABLE_MIDDLE + offset, SPOT_Y - rise};
}

StagePoint layout_label(StagePoint spot)
{
    return (StagePoint){spot.x, spot.y - LABEL_ABOVE_SPOT};
}

typedef struct {
    float width;
    int32_t rows;
    int32_t per_row;
} Fan;

/* A long hand first closes up, then takes a second row of smaller cards. */
static Fan fan_for(int32_t count, float room)
{
    static const Fan FANS[] = {{CARD_WIDTH, 1, 0}, {100, 2, 0}, {82, 2, 0}};
    Fan fan = {0};
    for (int32_t i = 0; i < LENGTH(FANS); i++) {
        fan = FANS[i];
        fan.per_row = (count + fan.rows - 1) / fan.rows;
        if (fan.width * (1 + LEAST_STEP * (float)(fan.per_row - 1)) <= room)
            break;
    }
    return fan;
}

CardPose layout_player_card(int32_t hand, int32_t hand_count, int32_t index, int32_t count,
                            bool doubled)
{
    const float room = hand_pitch(hand_count) - HAND_GAP;
    const Fan fan = fan_for(count < 2 ? 2 : count, room);
    const int32_t row = index / fan.per_row;
    const int32_t column = index % fan.per_row;
    const bool has_sideways_card = doubled && count == 3;
    const bool sideways = has_sideways_card && index == 2;

    const float height = fan.width * CARD_ASPECT;
    const float last_width = has_sideways_card ? height : fan.width;
    const float gaps = (float)(fan.per_row - 1);
    const float step = fminf(fan.width * WIDEST_STEP, (room - last_width) / gaps);
    const StagePoint spot = layout_spot(hand, hand_count);
    const float left = spot.x - (step * gaps + last_width) / 2 + step * (float)column;
    const float bottom =
        spot.y - CARDS_ABOVE_SPOT - fan.width * ROW_STEP * (float)(fan.rows - 1 - row);
    return (CardPose){{left + (sideways ? height : fan.width) / 2, bottom - height / 2},
                      fan.width,
                      sideways ? 90 : 0,
                      1};
}

CardPose layout_dealer_card(int32_t index, int32_t count)
{
    const float gaps = count < 2 ? 1 : (float)(count - 1);
    const float step = fminf(CARD_WIDTH * WIDEST_DEALER_STEP, (DEALER_ROOM - CARD_WIDTH) / gaps);
    return (CardPose){
        {TABLE_MIDDLE + step * ((float)index - gaps / 2), DEALER_Y}, CARD_WIDTH, 0, 1};
}

CardPose layout_shoe_mouth(void)
{
    return (CardPose){{SHOE_AREA.x + 58, SHOE_AREA.y + 90}, CARD_WIDTH_STOWED, 0, 0};
}

CardPose layout_tray_top(float fullness)
{
    return (CardPose){{TRAY_AREA.x + 66, TRAY_AREA.y + 126 - TRAY_PILE_HEIGHT * fullness},
                      CARD_WIDTH_STOWED,
                      0,
                      0};
}

StageRect layout_card_area(CardPose pose)
{
    const float height = pose.width * CARD_ASPECT;
    return pose.angle == 0 ? stage_rect_around(pose.at, pose.width, height)
                           : stage_rect_around(pose.at, height, pose.width);
}
