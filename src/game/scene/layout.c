#include "game/scene/layout.h"

#include <math.h>

static const float DEGREES = 180 / STAGE_PI;

/* The heights of the table's bands, at the usual depth. */
static const float CIRCLE_TO_RAIL = 56;
static const float PRINT_HEIGHT = 108;
static const float ABOVE_DEALER = 44;

static const float FURNITURE_ROW = 200; /* in a tall window, above the dealer's cards */
static const float LONE_SEAT_REACH = 1444;
static const float OUTER_SEAT_RISE = 200, OUTER_SEAT_MARGIN = 104;
static const float OWN_WEDGE = 1.48F; /* against a neighbour's */

static StageRect shoe_at(float right, float top, float size)
{
    return (StageRect){right - SHOE_WIDTH * size, top, SHOE_WIDTH * size, 180 * size};
}

static StageRect tray_at(float left, float top, float width)
{
    return (StageRect){left, top, width, width * TRAY_ASPECT};
}

/* Shares the depth among the dealer, the lettering and the hands. Those above take `slack`. */
static void stack_bands(Layout *layout, float slack)
{
    const float top = ABOVE_DEALER + slack;
    const float height = layout->dealer_card * CARD_ASPECT;
    layout->centre_y = layout->depth - CIRCLE_TO_RAIL - layout->circles;
    layout->dealer = (StagePoint){0, top + height / 2};
    layout->print = top + height + 10 - layout->centre_y;
    layout->near = layout->print + PRINT_HEIGHT;
    layout->far = layout->circles - layout->circle_radius - 4;
}

/* A tall window is given a narrow table, so that the cards fill its width. */
static void lay_out_lone_seat(Layout *layout, float shape)
{
    const bool is_tall = shape >= 0.7F;
    const float least_depth = USUAL_SPACE.height + (is_tall ? FURNITURE_ROW : 0);
    layout->half_width = stage_clamp(least_depth / shape / 2, is_tall ? 420 : 640, 800);
    layout->depth = stage_clamp(2 * layout->half_width * shape, least_depth, 1180);
    layout->circles = LONE_SEAT_REACH;
    layout->circle_radius = 41;
    layout->dealer_card = CARD_WIDTH;
    layout->dealer_room = 480;
    const float spare = layout->depth - least_depth;
    stack_bands(layout, least_depth - USUAL_SPACE.height + 2 + spare * 0.35F);
    layout->print += spare * 0.12F;
    layout->near += spare * 0.2F;
    layout->edge = asinf((layout->half_width - 36) / layout->far) * DEGREES;
    layout->wedges[MIDDLE_PLACE] = 2 * layout->edge;

    const float top = 12 + spare * 0.1F;
    const float side = layout->half_width - (is_tall ? 16 : 35);
    layout->shoe = shoe_at(side, top + 12, is_tall ? 0.85F : 1);
    layout->tray = tray_at(is_tall ? 20 - side : 27 - side, top, 122);
    const float inner = is_tall ? 0 : 254;
    layout->pay_tables[0] = (StageRect){is_tall ? -254 : -inner - 176, top + 6, 176, 116};
    layout->pay_tables[1] = (StageRect){is_tall ? -62 : -inner - 176, top + 6, 176, 116};
    for (int32_t i = 0; i < BJ_SIDE_BETS; i++)
        layout->pay_tables[i].y += is_tall ? 44 : 0;
}

static void lay_out_seven_seats(Layout *layout, const BjRules *rules, float shape)
{
    layout->half_width = stage_clamp(USUAL_SPACE.height / shape / 2, 640, 860);
    layout->depth = stage_clamp(2 * layout->half_width * shape, USUAL_SPACE.height, 960);
    const float spare = layout->depth - USUAL_SPACE.height;
    const float across = layout->half_width - OUTER_SEAT_MARGIN;
    const float rise = OUTER_SEAT_RISE + spare * 0.04F;
    layout->circles = (across * across + rise * rise) / (2 * rise);
    layout->circle_radius = 36;
    layout->dealer_card = rules->neighbours ? fminf(96 + spare / 8, 112) : CARD_WIDTH;
    layout->dealer_room = 340;
    stack_bands(layout, spare * 0.55F - 4);
    layout->print += 8 + spare * 0.08F;
    layout->near += 8 + spare * 0.08F;

    const float outermost = asinf(across / layout->circles) * DEGREES;
    const float wedge = outermost / (1.5F * OWN_WEDGE + 1.5F);
    layout->edge = outermost + wedge / 2;
    float left = -layout->edge;
    for (int32_t place = 0; place < PLACES; place++) {
        layout->wedges[place] = place_is_own(place) ? wedge * OWN_WEDGE : wedge;
        layout->bearings[place] = place == MIDDLE_PLACE ? 0 : left + layout->wedges[place] / 2;
        left += layout->wedges[place];
    }

    const float side = layout->half_width - 14;
    const float room = fminf(spare / 150, 1);
    const float top = 8 + spare * 0.1F;
    layout->shoe = shoe_at(side, top, stage_mix(0.72F, 0.86F, room));
    layout->tray = tray_at(42 - side, top, stage_mix(104, 122, room));
    const float width = stage_mix(172, 190, room);
    const float inner = fminf(214, layout->shoe.x - width - 8);
    layout->pay_tables[0] = (StageRect){-inner - width, top + 4, width, width * 0.63F};
    layout->pay_tables[1] = (StageRect){inner, top + 4, width, width * 0.63F};
}

/* The bearing up to which hands pass below the shoe or the tray. */
static float bearing_clear_of(const Layout *layout, StageRect area)
{
    const float down = area.y + area.h + 2 - layout->centre_y;
    const float inner = fminf(fabsf(area.x), fabsf(area.x + area.w)) - 2;
    const float at_near = sqrtf(fmaxf(layout->near * layout->near - down * down, 0));
    return atan2f(fmaxf(inner, at_near), down) * DEGREES;
}

Layout layout_for(const BjRules *rules, Space space)
{
    Layout layout = {.is_full = rules->extra_spots > 0 || rules->neighbours > 0};
    if (layout.is_full)
        lay_out_seven_seats(&layout, rules, space.height / space.width);
    else
        lay_out_lone_seat(&layout, space.height / space.width);
    layout.edge = fminf(layout.edge, fminf(bearing_clear_of(&layout, layout.shoe),
                                           bearing_clear_of(&layout, layout.tray)));
    layout.scale = fminf(space.width / 2 / layout.half_width, space.height / layout.depth);
    layout.text_size = space.is_small && layout.scale < 1.1F ? 22 : 20;
    const float rack = layout.is_full ? 306 : 340;
    layout.rack = (StageRect){-rack / 2, -14, rack, rack * 0.16F};
    layout.bankroll =
        (StagePoint){(110 - space.width / 2) / layout.scale, layout.depth + 91 / layout.scale};
    return layout;
}

int32_t layout_place_of(const BjRules *rules, BjSeat seat)
{
    if (!seat.is_neighbour)
        return seat.number +
               (bj_rules_spots(rules) == BJ_MAX_SPOTS ? FIRST_OWN_PLACE : MIDDLE_PLACE);
    const int32_t before = bj_rules_neighbours_before(rules);
    return FIRST_OWN_PLACE + seat.number - before + (seat.number < before ? 0 : BJ_MAX_SPOTS);
}

Site layout_site(const Layout *layout, float bearing, float reach)
{
    return (Site){
        {reach * sinf(bearing / DEGREES), layout->centre_y + reach * cosf(bearing / DEGREES)},
        0 - bearing};
}

Site site_beside(Site site, float right, float down)
{
    const StagePoint upright = {site.at.x + right, site.at.y + down};
    return (Site){stage_turned_point(upright, site.at, site.angle), site.angle};
}

StagePen site_turn_pen(StagePicture *picture, Site site)
{
    const StagePen pen = picture->pen;
    picture->pen.turn = site.angle;
    picture->pen.pivot = site.at;
    return pen;
}

Ring layout_circle(const Layout *layout, int32_t place)
{
    return (Ring){layout_site(layout, layout->bearings[place], layout->circles),
                  layout->circle_radius * (place_is_own(place) ? 1 : 0.84F)};
}

Ring layout_side_circle(const Layout *layout, int32_t place, BjSideBet bet)
{
    const Ring main = layout_circle(layout, place);
    const float radius = main.radius * 0.62F;
    const float right = (main.radius + radius + 7) * (bet == BJ_SIDE_PAIRS ? -1.0F : 1.0F);
    return (Ring){site_beside(main.site, right, radius - main.radius), radius};
}

Ring layout_betting_circle(const Layout *layout, const BjRules *rules, BettingCircle circle)
{
    const int32_t place = layout_place_of(rules, (BjSeat){false, (uint8_t)circle.spot});
    return circle.side == MAIN_CIRCLE ? layout_circle(layout, place)
                                      : layout_side_circle(layout, place, (BjSideBet)circle.side);
}

Ring layout_neighbours_chips(const Layout *layout, int32_t place)
{
    const float inwards = place < MIDDLE_PLACE ? 64 : -64;
    return (Ring){site_beside(layout_circle(layout, place).site, inwards, 26), 27};
}
