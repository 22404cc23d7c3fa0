#include "game/scene/geometry/spread.h"

#include <math.h>

/* Maximum card widths: a neighbour's, then the player's beside neighbours or other spots. */
static const float NEIGHBOURS_CARD = 76, CARD_AMONG_NEIGHBOURS = 94, CARD_AMONG_OWN = 104;
static const float BESIDE_ACTIVE = 0.86F; /* other cards' maximum width / the active hand's */

static const float NEIGHBOURS_SHADE = 0.1F, WAITING_SHADE = 0.17F;
static const float CRAMPED = 116;         /* with less arc than this, hands lie two deep */
static const float ACTIVE_WEIGHT = 1.45F; /* the active hand's share of the arc; others get 1 */
static const float ACTIVE_WEIGHT_IN_CROWD = 2.3F, ACTIVE_WEIGHT_AT_ONE_SEAT = 1.2F;

/* How far a spot's hands may overflow its wedge, as a share of one hand's width: when only one side
 * is free, and when both are. */
static const float OVERHANG = 0.35F, OVERHANG_BOTH_WAYS = 0.85F;
static const float NARROWEST = 70; /* the overflow limit never leaves a hand less arc than this */
static const float TIER_GAP = 7;

enum { USUAL_CARDS = 5 };

/* A radial strip from the lettering to the circles, holding one hand or two. */
typedef struct {
    HandId first;
    uint8_t hands;
    float weight;
    float most_share; /* the limit on its degrees per unit of weight */
    float bearing, wedge;
} Strip;

/* Places that share a stretch of the arc: all of the player's, or one neighbour's. */
typedef struct {
    int32_t first, last;
    float left, right;
    Strip strips[BJ_MAX_PLAYER_HANDS];
    int32_t count;
    float weight;
} Zone;

static float arc_of(const Layout *layout, float degrees)
{
    return degrees * STAGE_PI / 180 * (layout->near + layout->far) / 2;
}

static bool is_in_play(const Crowd *crowd, HandId hand)
{
    return same_hand(crowd->active, hand) && place_is_own(hand.place);
}

static float weight_of(const Crowd *crowd, Strip strip, float active_weight)
{
    const uint8_t *cards = &crowd->cards[strip.first.place][strip.first.hand];
    const int32_t most = cards[0] > cards[strip.hands - 1] ? cards[0] : cards[strip.hands - 1];
    return (is_in_play(crowd, strip.first) ? active_weight : 1) +
           0.07F * (float)(most > USUAL_CARDS ? most - USUAL_CARDS : 0);
}

/* Whether this place's split hands, if spread out, would lie in front of another of the player's
 * circles. */
static bool is_hemmed_in(const Crowd *crowd, int32_t place)
{
    return place_is_own(place) && crowd->hands[place] > 1 &&
           (place != MIDDLE_PLACE || crowd->hands[place - 1] || crowd->hands[place + 1]);
}

static float overhang_of(const Crowd *crowd, int32_t place)
{
    const int32_t outwards = (place > MIDDLE_PLACE) - (place < MIDDLE_PLACE);
    return outwards && crowd->hands[place + outwards] ? OVERHANG : OVERHANG_BOTH_WAYS;
}

static void cut_place(Zone *zone, const Layout *layout, const Crowd *crowd, int32_t place,
                      bool is_cramped)
{
    const bool is_hemmed = is_hemmed_in(crowd, place);
    const bool two_deep = is_cramped || (is_hemmed && crowd->hands[place] > 2);
    /* With only two hands, a much wider active one would push the other away from their circle. */
    const bool takes_most = is_hemmed ? crowd->hands[place] > 2 : is_cramped;
    const float active_weight = takes_most        ? ACTIVE_WEIGHT_IN_CROWD
                                : layout->is_full ? ACTIVE_WEIGHT
                                                  : ACTIVE_WEIGHT_AT_ONE_SEAT;
    const int32_t first = zone->count;
    float weight = 0;
    for (uint8_t hand = 0; hand < crowd->hands[place];) {
        Strip strip = {{place, hand}, .hands = 1, .most_share = INFINITY};
        const HandId next = {place, hand + 1};
        if (two_deep && next.hand < crowd->hands[place] && !is_in_play(crowd, strip.first) &&
            !is_in_play(crowd, next))
            strip.hands = 2;
        strip.weight = weight_of(crowd, strip, active_weight);
        weight += strip.weight;
        zone->strips[zone->count++] = strip;
        hand += strip.hands;
    }
    zone->weight += weight;
    for (int32_t i = first; i < zone->count && is_hemmed; i++)
        zone->strips[i].most_share =
            fmaxf(layout->wedges[place] / (weight - overhang_of(crowd, place)),
                  NARROWEST / arc_of(layout, 1));
}

static void cut_strips(Zone *zone, const Layout *layout, const Crowd *crowd, bool is_cramped)
{
    zone->count = 0;
    zone->weight = 0;
    for (int32_t place = zone->first; place <= zone->last; place++)
        cut_place(zone, layout, crowd, place, is_cramped);
}

/* Puts each strip as near its own circle as it can go. Strips that would overlap are grouped and
 * centred on their mean position (the pool-adjacent-violators algorithm). */
static void place_strips(Zone *zone, const Layout *layout)
{
    struct {
        float sum; /* of the row's left end, as each strip would prefer it */
        float count;
    } pools[BJ_MAX_PLAYER_HANDS];
    int32_t pool_count = 0;
    float before = 0;
    for (int32_t i = 0; i < zone->count; i++) {
        Strip *strip = &zone->strips[i];
        strip->bearing = before + strip->wedge / 2;
        before += strip->wedge;
        float sum = layout->bearings[strip->first.place] - strip->bearing;
        float count = 1;
        for (; pool_count > 0; pool_count--) {
            if (pools[pool_count - 1].sum / pools[pool_count - 1].count < sum / count)
                break;
            sum += pools[pool_count - 1].sum;
            count += pools[pool_count - 1].count;
        }
        pools[pool_count].sum = sum;
        pools[pool_count++].count = count;
    }
    /* Round the angles, so that cached card bitmaps are reused. */
    const float steps = 8 * ceilf(layout->far / 1500); /* per degree; more at a large radius */
    Strip *strip = zone->strips;
    for (int32_t i = 0; i < pool_count; i++) {
        const float left =
            stage_clamp(pools[i].sum / pools[i].count, zone->left, zone->right - before);
        for (int32_t n = 0; n < (int32_t)pools[i].count; n++, strip++)
            strip->bearing = roundf((strip->bearing + left) * steps) / steps;
    }
}

/* The widest wedge that a hand can use. The limit keeps hands near their own circles. */
static float roomiest_wedge(const Layout *layout, const Zone *zone)
{
    const int32_t first = zone->strips[0].first.place;
    if (zone->count > 1 && first != zone->strips[zone->count - 1].first.place)
        return layout->wedges[first];
    if (zone->count == 1 && place_is_own(first) && first != MIDDLE_PLACE)
        return layout->wedges[first] * ACTIVE_WEIGHT / fminf(zone->weight, ACTIVE_WEIGHT);
    const float length = zone->count == 1 && place_is_own(first) ? 330 : 215;
    return (layout->is_full ? length : 2 * length) / arc_of(layout, 1);
}

/* Divides the zone by weight. Room that one spot may not take goes to the others. */
static void size_strips(Zone *zone, const Layout *layout)
{
    const float span = zone->right - zone->left;
    const float roomiest = roomiest_wedge(layout, zone);
    float share = 0;
    float taken = 0;
    float growing = zone->weight;
    for (int32_t pass = 0; pass < BJ_MAX_SPOTS && growing > 0; pass++) {
        share = fminf(share + (span - taken) / growing, roomiest);
        taken = growing = 0;
        for (Strip *strip = zone->strips; strip < zone->strips + zone->count; strip++) {
            strip->wedge = strip->weight * fminf(share, strip->most_share);
            taken += strip->wedge;
            growing += share < strip->most_share ? strip->weight : 0;
        }
    }
}

static void fill_zone(Spread *spread, const Layout *layout, const Crowd *crowd, Zone zone)
{
    const bool is_own = place_is_own(zone.first);
    const float span = zone.right - zone.left;
    cut_strips(&zone, layout, crowd, false);
    if (zone.count > 1 && arc_of(layout, span / zone.weight) < CRAMPED)
        cut_strips(&zone, layout, crowd, true);
    size_strips(&zone, layout);
    place_strips(&zone, layout);

    for (const Strip *strip = zone.strips; strip < zone.strips + zone.count; strip++) {
        const float depth = (layout->far - layout->near + TIER_GAP) / (float)strip->hands;
        const bool is_roomy =
            is_own && strip->hands == 1 && arc_of(layout, strip->wedge) >= CRAMPED;
        for (int32_t tier = 0; tier < strip->hands; tier++) {
            const float near = layout->near + depth * (float)tier;
            spread->cells[strip->first.place][strip->first.hand + tier] =
                (Cell){strip->bearing, strip->wedge, near, near + depth - TIER_GAP,
                       .text_size = layout->text_size * (is_roomy ? 1 : 0.8F)};
        }
    }
}

/* A zone extends over the empty places beside it. Those between a neighbour and the player go to
 * the player. */
static Zone zone_of(const Layout *layout, const Crowd *crowd, int32_t first, int32_t last)
{
    const bool is_own = place_is_own(first);
    int32_t left = first;
    int32_t right = last;
    while (left > 0 && !crowd->hands[left - 1] && (is_own || first < MIDDLE_PLACE))
        left--;
    while (right < PLACES - 1 && !crowd->hands[right + 1] && (is_own || first > MIDDLE_PLACE))
        right++;
    return (Zone){
        first, last, left == 0 ? -layout->edge : layout->bearings[left] - layout->wedges[left] / 2,
        right == PLACES - 1 ? layout->edge : layout->bearings[right] + layout->wedges[right] / 2,
        .count = 0};
}

static float own_card_at_rest(const Crowd *crowd)
{
    int32_t own_hands = 0;
    int32_t own_places = 0;
    bool has_neighbours = false;
    for (int32_t place = 0; place < PLACES; place++) {
        own_hands += place_is_own(place) ? crowd->hands[place] : 0;
        own_places += place_is_own(place) && crowd->hands[place];
        has_neighbours |= !place_is_own(place) && crowd->hands[place];
    }
    if (has_neighbours)
        return own_hands == 1 ? CARD_WIDTH : CARD_AMONG_NEIGHBOURS;
    return own_places == 1 ? CARD_WIDTH : CARD_AMONG_OWN;
}

static void size_cards(Spread *spread, const Layout *layout, const Crowd *crowd)
{
    const HandId active = crowd->active;
    const bool is_playing = place_is_own(active.place);
    const float at_rest = own_card_at_rest(crowd);
    float limit = CARD_WIDTH;
    if (is_playing) {
        Cell *cell = &spread->cells[active.place][active.hand];
        cell->widest = CARD_WIDTH;
        const int32_t cards = crowd->cards[active.place][active.hand];
        limit = fan_card(layout, *cell, 0, cards, false).width * BESIDE_ACTIVE;
    }
    for (int32_t place = 0; place < PLACES; place++) {
        for (uint8_t hand = 0; hand < crowd->hands[place]; hand++) {
            Cell *cell = &spread->cells[place][hand];
            if (is_in_play(crowd, (HandId){place, hand}))
                continue;
            cell->widest =
                fminf((place_is_own(place) ? at_rest : NEIGHBOURS_CARD) * layout->roominess, limit);
            cell->shade = !place_is_own(place) ? NEIGHBOURS_SHADE : is_playing ? WAITING_SHADE : 0;
        }
    }
}

Spread spread_out(const Layout *layout, const Crowd *crowd)
{
    Spread spread = {0};
    for (int32_t place = 0; place < PLACES; place++)
        if (!place_is_own(place) && crowd->hands[place])
            fill_zone(&spread, layout, crowd, zone_of(layout, crowd, place, place));
    fill_zone(&spread, layout, crowd,
              zone_of(layout, crowd, FIRST_OWN_PLACE, FIRST_OWN_PLACE + BJ_MAX_SPOTS - 1));
    size_cards(&spread, layout, crowd);
    return spread;
}
