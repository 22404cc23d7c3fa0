/* Where things lie on the table. Its units never change: the camera fits them to the window. */
#pragma once

#include <blackjack/response.h>

#include <stage/geometry.h>

#define TABLE_WIDTH 1280.0F
#define TABLE_MIDDLE (TABLE_WIDTH / 2)

/* The rail and the lettering follow circles about one centre, far behind the dealer. */
#define RAIL_RADIUS 1500.0F
#define RAIL_Y 654.0F /* its inner edge, in the middle */
#define RAIL_THICKNESS 64.0F

#define CARD_WIDTH 124.0F
#define CARD_ASPECT 1.4F
#define CARD_WIDTH_STOWED 100.0F /* in the shoe and the tray */

/* A card that is overlapped can be read while this much of it shows, in card widths. */
#define INDEX_WIDTH 0.225F
#define INDEX_HEIGHT 0.45F

#define SHOE_AREA ((StageRect){945, 26, 300, 180})
#define TRAY_AREA ((StageRect){62, 14, 132, 210})
#define RACK_AREA ((StageRect){TABLE_MIDDLE - 170, -14, 340, 54.4F})
#define TRAY_PILE_HEIGHT 44.0F

typedef struct {
    StagePoint at; /* its centre */
    float width;
    float angle;
    float face; /* 0 is face down and 1 face up */
} CardPose;

/* The centre of a hand's betting circle. Its cards and its label are placed from there. */
StagePoint layout_spot(int32_t hand, int32_t hand_count);
StagePoint layout_label(StagePoint spot);

CardPose layout_player_card(int32_t hand, int32_t hand_count, int32_t index, int32_t count,
                            bool doubled);
CardPose layout_dealer_card(int32_t index, int32_t count);

CardPose layout_shoe_mouth(void);

/* The top of the discards, when they are this share of eight decks. */
CardPose layout_tray_top(float fullness);

/* For a pose that is upright or exactly sideways. */
StageRect layout_card_area(CardPose pose);
