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

/* One hand's sector of the table. `near` and `far` are radii; the hand's plate is at `far`. */
typedef struct {
    float bearing, wedge; /* degrees */
    float near, far;
    float widest;    /* the maximum card width */
    float text_size; /* on the plate */
    float shade;
} Cell;

static inline float cell_plate_height(Cell cell)
{
    return cell.text_size * 1.5F;
}

Site cell_plate(const Layout *layout, Cell cell);

/* How wide the cell is at this reach, less a gap. */
float cell_width_at(Cell cell, float reach);

/* Cards fan to the right and towards the dealer. A long hand overlaps more, and then wraps into
 * rows of smaller cards. A double's card lies sideways, beside the others or across them. */
CardPose fan_card(const Layout *layout, Cell cell, int32_t index, int32_t count, bool doubled);

CardPose fan_dealer_card(const Layout *layout, int32_t index, int32_t count);

/* The corner that must show for a card to be read, in card widths from its top left. */
StagePoint card_index_size(bool is_jumbo);
