#include "game/scene/geometry/spread.h"

#include "game/scene/geometry/bays.h"

#include <math.h>

/* Maximum card widths: the player's, beside neighbours or other spots. */
static const float CARD_AMONG_NEIGHBOURS = 94, CARD_AMONG_OWN = 104;

static const float NEIGHBOURS_SHADE = 0.1F, WAITING_SHADE = 0.17F;
static const float CRAMPED = 116;         /* with less arc than this, hands lie two deep */
static const float ACTIVE_WEIGHT = 1.45F; /* the active hand's share of the arc; others get 1 */
static const float ACTIVE_WEIGHT_IN_CROWD = 2.3F, ACTIVE_WEIGHT_AT_ONE_SEAT = 1.2F;

static const float GAP = 7;

enum { USUAL_CARDS = 5, MOST_STRIPS = PLACES * BJ_MAX_HANDS };

/* A radial strip from the lettering to the circles, holding one hand or two. */
typedef struct {
    HandId first;
    uint8_t hands;
    float weight;
    float bearing, wedge;
} Strip;

/* Places that share a stretch of the arc: all of the player's, one neighbour's, or all of a
 * tournament's. */
typedef struct {
    int32_t first, last;
    float left, right;
    Strip strips[MOST_STRIPS];
    int32_t count;
    float weight;
} Zone;

static float arc_of(const Layout *layout, float degrees)
{
    return degrees * STAGE_PI / 180 * (layout->near + layout->far) / 2;
}

static bool is_in_play(const Layout *layout, const Crowd *crowd, HandId hand)
{
    return same_hand(crowd->active, hand) && place_is_own(layout, hand.place);
}

static float weight_of(const Layout *layout, const Crowd *crowd, Strip strip, float active_weight)
{
    const uint8_t *cards = &crowd->cards[strip.first.place][strip.first.hand];
    const int32_t most = cards[0] > cards[strip.hands - 1] ? cards[0] : cards[strip.hands - 1];
    return (is_in_play(layout, crowd, strip.first) ? active_weight : 1) +
           0.07F * (float)(most > USUAL_CARDS ? most - USUAL_CARDS : 0);
}

static void cut_place(Zone *zone, const Layout *layout, const Crowd *crowd, int32_t place,
                      bool is_cramped)
{
    const float active_weight = is_cramped        ? ACTIVE_WEIGHT_IN_CROWD
                                : layout->is_full ? ACTIVE_WEIGHT
                                                  : ACTIVE_WEIGHT_AT_ONE_SEAT;
    /* A player who is out keeps an empty strip, or the other hands would slide into it. */
    if (place < layout->company.players && crowd->hands[place] == 0) {
        zone->strips[zone->count++] = (Strip){{place, 0}, .weight = 1};
        zone->weight += 1;
    }
    for (uint8_t hand = 0; hand < crowd->hands[place];) {
        Strip strip = {{place, hand}, .hands = 1};
        const HandId next = {place, hand + 1};
        if (is_cramped && next.hand < crowd->hands[place] &&
            !is_in_play(layout, crowd, strip.first) && !is_in_play(layout, crowd, next))
            strip.hands = 2;
        strip.weight = weight_of(layout, crowd, strip, active_weight);
        zone->weight += strip.weight;
        zone->strips[zone->count++] = strip;
        hand += strip.hands;
    }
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
    } pools[MOST_STRIPS];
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
    if (layout->company.players ||
        (zone->count > 1 && first != zone->strips[zone->count - 1].first.place))
        return layout->wedges[first];
    if (zone->count == 1 && place_is_own(layout, first) && first != MIDDLE_PLACE)
        return layout->wedges[first] * ACTIVE_WEIGHT / fminf(zone->weight, ACTIVE_WEIGHT);
    const float length = zone->count == 1 && place_is_own(layout, first) ? 330 : 215;
    return (layout->is_full ? length : 2 * length) / arc_of(layout, 1);
}

static Cell cell_in(const Layout *layout, const Strip *strip, int32_t tier)
{
    const float depth = (layout->far - layout->near + GAP) / (float)strip->hands;
    const float far = layout->near + depth * (float)(tier + 1) - GAP;
    const float taper = 2 * tanf(strip->wedge / 2 * STAGE_PI / 180);
    const bool is_roomy = place_has_stakes(layout, strip->first.place) && strip->hands == 1 &&
                          arc_of(layout, strip->wedge) >= CRAMPED;
    const float share = is_roomy ? 1 : 0.8F;
    Cell cell = {layout_site(layout, strip->bearing, far), far * taper - GAP, depth - GAP,
                 .taper = taper, .widest = CARD_WIDTH};
    /* Enlarged text leaves most of the cell to the cards. */
    cell.text_size = stage_clamp(fminf(cell.height / 5.4F, cell.width / 4),
                                 layout->least_text_size * share, layout->text_size * share);
    return cell;
}

static void fill_zone(Spread *spread, const Layout *layout, const Crowd *crowd, Zone zone)
{
    const float span = zone.right - zone.left;
    cut_strips(&zone, layout, crowd, false);
    if (zone.count == 0)
        return;
    if (zone.count > 1 && arc_of(layout, span / zone.weight) < CRAMPED)
        cut_strips(&zone, layout, crowd, true);
    const float share = fminf(span / zone.weight, roomiest_wedge(layout, &zone));
    for (Strip *strip = zone.strips; strip < zone.strips + zone.count; strip++)
        strip->wedge = strip->weight * share;
    place_strips(&zone, layout);
    for (const Strip *strip = zone.strips; strip < zone.strips + zone.count; strip++)
        for (int32_t tier = 0; tier < strip->hands; tier++)
            spread->cells[strip->first.place][strip->first.hand + tier] =
                cell_in(layout, strip, tier);
}

/* A zone extends over the empty places beside it. Those between a neighbour and the player go to
 * the player. */
static Zone zone_of(const Layout *layout, const Crowd *crowd, int32_t first, int32_t last)
{
    const bool is_own = place_is_own(layout, first);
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

static float own_card_at_rest(const Layout *layout, const Crowd *crowd)
{
    int32_t own_hands = 0;
    int32_t own_places = 0;
    bool has_neighbours = false;
    for (int32_t place = 0; place < PLACES; place++) {
        own_hands += place_is_own(layout, place) ? crowd->hands[place] : 0;
        own_places += place_is_own(layout, place) && crowd->hands[place];
        has_neighbours |= !place_is_own(layout, place) && crowd->hands[place];
    }
    if (has_neighbours)
        return own_hands == 1 ? CARD_WIDTH : CARD_AMONG_NEIGHBOURS;
    return own_places == 1 ? CARD_WIDTH : CARD_AMONG_OWN;
}

static float card_width_of(const Spread *spread, const Layout *layout, const Crowd *crowd,
                           HandId id)
{
    return fan_card(layout, spread->cells[id.place][id.hand], 0, crowd->cards[id.place][id.hand],
                    crowd->doubled[id.place][id.hand])
        .width;
}

/* Limits the cards of the player's waiting hands, or of the neighbours'. Returns the narrowest. */
static float limit_cards(Spread *spread, const Layout *layout, const Crowd *crowd, bool is_own,
                         float limit)
{
    const float shade = !is_own                                     ? NEIGHBOURS_SHADE
                        : place_is_own(layout, crowd->active.place) ? WAITING_SHADE
                                                                    : 0;
    float narrowest = limit;
    for (HandId id = {0}; id.place < PLACES; id.place++) {
        for (id.hand = 0; id.hand < crowd->hands[id.place]; id.hand++) {
            Cell *cell = &spread->cells[id.place][id.hand];
            if (place_is_own(layout, id.place) != is_own || is_in_play(layout, crowd, id))
                continue;
            cell->widest = fminf(cell->widest, limit);
            cell->shade = shade;
            narrowest = fminf(narrowest, card_width_of(spread, layout, crowd, id));
        }
    }
    return narrowest;
}

static void fill_sectors(Spread *spread, const Layout *layout, const Crowd *crowd)
{
    if (layout->company.players) {
        fill_zone(spread, layout, crowd,
                  (Zone){0, PLACES - 1, -layout->edge, layout->edge, .count = 0});
        return;
    }
    for (int32_t place = 0; place < PLACES; place++)
        if (!place_is_own(layout, place) && crowd->hands[place])
            fill_zone(spread, layout, crowd, zone_of(layout, crowd, place, place));
    fill_zone(spread, layout, crowd,
              zone_of(layout, crowd, FIRST_OWN_PLACE, FIRST_OWN_PLACE + BJ_MAX_SPOTS - 1));
}

/* At a one-seat table, each split hand's stake moves along the rail with the hand. */
static Ring stake_of(const Layout *layout, const Crowd *crowd, int32_t place, Cell cell)
{
    Ring ring = layout_circle(layout, place);
    if (crowd->hands[place] > 1 && !layout->is_full)
        ring.site = layout_site(layout, -cell.foot.angle, layout->circles);
    return cell.holds_stake ? cell_chips(cell) : ring;
}

Spread spread_out(const Layout *layout, const Crowd *crowd)
{
    const bool is_playing = place_is_own(layout, crowd->active.place);
    bool has_split = false;
    for (int32_t place = 0; place < PLACES; place++)
        has_split |= place_has_stakes(layout, place) && crowd->hands[place] > 1;
    float limit = fminf(own_card_at_rest(layout, crowd) * layout->roominess,
                        CARD_WIDTH * (is_playing ? BESIDE_ACTIVE : 1));
    Spread spread = {0};
    if (!layout->is_full || !has_split || !bays_fill(&spread, layout, crowd, limit)) {
        spread = (Spread){0};
        fill_sectors(&spread, layout, crowd);
    }
    for (int32_t place = 0; place < layout->company.players; place++)
        if (crowd->hands[place] < 2)
            spread.bays[place] = (Bay){0};
    if (is_playing)
        limit = fminf(limit, card_width_of(&spread, layout, crowd, crowd->active) * BESIDE_ACTIVE);
    limit = limit_cards(&spread, layout, crowd, true, limit);
    limit_cards(&spread, layout, crowd, false, fminf(limit, NEIGHBOURS_CARD * layout->roominess));
    for (int32_t place = 0; place < PLACES; place++)
        for (Cell *cell = spread.cells[place]; cell < spread.cells[place] + crowd->hands[place];
             cell++)
            cell->stake = stake_of(layout, crowd, place, *cell);
    return spread;
}
