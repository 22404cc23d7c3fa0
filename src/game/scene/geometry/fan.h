/* How the cards of one hand lie in the part of the table that it has been given. */
#pragma once

#include "game/scene/geometry/layout.h"

typedef struct {
    StagePoint at; /* its centre */
    float width;
    float angle;
    float face;    /* 0 is face down and 1 face up */
    float shade;   /* 0 is fully lit */
    bool is_jumbo; /* a small card, which uses the face with the large index */
} CardPose;

/* One hand's part of the table. Its plate is at the foot, which is the edge towards the rail, and
 * its cards lie beyond. */
typedef struct {
    Site foot;
    float width, height;
    float taper;     /* the width that it loses for each unit of height */
    float widest;    /* the maximum card width */
    float text_size; /* on the plate */
    float shade;
    Ring stake;
    bool holds_stake; /* the stake lies beside the plate */
} Cell;

static inline float cell_plate_height(Cell cell)
{
    return cell.text_size * 1.5F;
}

/* How far from the foot the cards begin. */
static inline float cell_cards_start(Cell cell)
{
    return cell.text_size * 1.8F;
}

static inline float cell_width_at(Cell cell, float height)
{
    return cell.width - height * cell.taper;
}

Site cell_plate(Cell cell);

/* Where chips lie to the left of the plate. */
Ring cell_chips(Cell cell);

/* The least room that holds so many cards of this width, in at most so many rows. */
StagePoint fan_size(const Layout *layout, float card_width, int32_t count, bool doubled,
                    int32_t rows);

/* Cards fan to the right and towards the dealer. A long hand overlaps more, and then wraps into
 * rows of smaller cards. A double's card lies sideways, beside the others or across them. */
CardPose fan_card(const Layout *layout, Cell cell, int32_t index, int32_t count, bool doubled);

CardPose fan_dealer_card(const Layout *layout, int32_t index, int32_t count);

/* The corner that must show for a card to be read, in card widths from its top left. */
StagePoint card_index_size(bool is_jumbo);
