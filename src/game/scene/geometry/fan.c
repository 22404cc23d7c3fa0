#include "game/scene/geometry/fan.h"

#include <assert.h>
#include <math.h>

static const float CELL_GAP = 7;
static const float PLATE_GAP = 6;
static const float NARROWEST_PLAIN = 60; /* below this, a card is jumbo */
static const float WIDEST_JUMBO = 52;

/* In card widths. */
static const float INDEX_MARGIN = 0.02F;
static const float RISE = 0.13F, MOST_RISE = 0.45F;
static const float LEAST_RISE = 0.06F;   /* a smaller rise would look accidental */
static const float ABOVE_DOUBLE = 0.62F; /* how much shows above a double's card */
static const float WIDEST_DEALER_STEP = 1.08F;

/* Another row is used only if it makes the cards this many times larger. */
static const float WORTH_A_CHANGE = 1.12F;

enum { MOST_ROWS = 5 };

typedef struct {
    bool is_jumbo;
    int32_t rows, per_row;
    bool doubled; /* the third card lies sideways, at the end of the row or as a second row */
    float width;
} Fan;

StagePoint card_index_size(bool is_jumbo)
{
    return is_jumbo ? (StagePoint){0.44F, 0.9F} : (StagePoint){0.225F, 0.45F};
}

static float spread_of(Cell cell)
{
    return 2 * tanf(cell.wedge / 2 * STAGE_PI / 180);
}

float cell_width_at(Cell cell, float reach)
{
    return reach * spread_of(cell) - CELL_GAP;
}

Site cell_plate(const Layout *layout, Cell cell)
{
    return layout_site(layout, cell.bearing, cell.far - cell_plate_height(cell) / 2);
}

static float foot_of(Cell cell)
{
    return cell.far - cell_plate_height(cell) - PLATE_GAP * cell.text_size / 20;
}

static float row_step(const Fan *fan)
{
    const float least = card_index_size(fan->is_jumbo).y + INDEX_MARGIN;
    return fan->doubled ? fmaxf(least, ABOVE_DOUBLE) : least;
}

static float height_of(const Fan *fan)
{
    if (fan->doubled && fan->rows > 1)
        return row_step(fan) + 1;
    return CARD_ASPECT + row_step(fan) * (float)(fan->rows - 1);
}

/* The width of the first row's last card, in card widths. */
static float last_of(const Fan *fan)
{
    return fan->doubled && fan->rows == 1 ? CARD_ASPECT : 1;
}

static float rise_of(const Fan *fan)
{
    return fan->rows > 1 || fan->is_jumbo ? 0 : fminf(RISE * (float)(fan->per_row - 1), MOST_RISE);
}

/* The cell narrows towards the dealer, so the fan is measured at its top. */
static Fan fitted(Cell cell, int32_t count, Fan fan)
{
    fan.per_row = (count + fan.rows - 1) / fan.rows;
    const float step = card_index_size(fan.is_jumbo).x + INDEX_MARGIN;
    const float across =
        fmaxf(last_of(&fan) + step * (float)(fan.per_row - 1), fan.doubled ? CARD_ASPECT : 1);
    const float by_width = cell_width_at(cell, foot_of(cell)) /
                           (across + (height_of(&fan) + rise_of(&fan)) * spread_of(cell));
    const float by_height = (foot_of(cell) - cell.near) / height_of(&fan);
    const float widest = fan.is_jumbo ? fminf(cell.widest, WIDEST_JUMBO) : cell.widest;
    fan.width = floorf(fminf(fminf(by_width, by_height), widest));
    return fan;
}

static Fan best_rows(Cell cell, int32_t count, bool is_jumbo, bool doubled)
{
    Fan best = {0};
    for (int32_t rows = 1; rows <= MOST_ROWS && rows < count; rows++) {
        const Fan fan = fitted(cell, count, (Fan){is_jumbo, rows, .doubled = doubled});
        if (fan.width > best.width * WORTH_A_CHANGE)
            best = fan;
    }
    return best;
}

static Fan fan_for(Cell cell, int32_t count, bool doubled)
{
    const Fan plain = best_rows(cell, count, false, doubled);
    return plain.width < NARROWEST_PLAIN ? best_rows(cell, count, true, doubled) : plain;
}

CardPose fan_card(const Layout *layout, Cell cell, int32_t index, int32_t count, bool doubled)
{
    const Fan fan = fan_for(cell, count < 2 ? 2 : count, doubled && count == 3);
    assert(fan.per_row > 0);
    const int32_t row = index / fan.per_row;
    const float column = (float)(index % fan.per_row);
    const float gaps = (float)(fan.per_row - 1);
    const bool sideways = fan.doubled && index == 2;
    const float last = fan.width * last_of(&fan);

    const float top = foot_of(cell) - fan.width * height_of(&fan);
    const float room = top - cell.near;
    const float rise = room < LEAST_RISE * fan.width ? 0 : fminf(fan.width * rise_of(&fan), room);
    const float loosest = fan.width * (layout->is_full && !fan.is_jumbo ? 0.4F : 0.62F);
    const float step = fminf(loosest, (cell_width_at(cell, top - rise) - last) / gaps);
    const float left = step * column - (step * gaps + last) / 2;
    const bool lies_across = sideways && row > 0;
    const float right = lies_across ? 0 : left + (sideways ? last : fan.width) / 2;
    const float down =
        fan.width * (row_step(&fan) * (float)row + (lies_across ? 1 : CARD_ASPECT) / 2);
    const Site site =
        site_beside(layout_site(layout, cell.bearing, top), right, down - rise * column / gaps);
    return (CardPose){site.at, fan.width,  site.angle + (sideways ? 90 : 0),
                      1,       cell.shade, fan.is_jumbo};
}

CardPose fan_dealer_card(const Layout *layout, int32_t index, int32_t count)
{
    const float gaps = count < 2 ? 1 : (float)(count - 1);
    const float least_step = card_index_size(false).x + INDEX_MARGIN;
    const float width =
        floorf(fminf(layout->dealer_card, layout->dealer_room / (1 + least_step * gaps)));
    const float step = fminf(width * WIDEST_DEALER_STEP, (layout->dealer_room - width) / gaps);
    return (CardPose){
        {step * ((float)index - gaps / 2), layout->dealer.y}, .width = width, .face = 1};
}
