#include "game/scene/geometry/bays.h"

#include <math.h>
#include <string.h>

/* Card widths. The steps are coarse, so that a new card seldom resizes the whole table. */
static const float SIZES[] = {124, 104, 94, 84, 76, 68, 60, 52, 46, 40, 35, 30, 27, 24, 20, 16, 13};
static const float NEIGHBOURS_LEAST = 24; /* they give way no further, unless the player does too */

static const float COLUMN_GAP = 8, TIER_GAP = 9, BAY_PADDING = 7;
static const float MOST_AIR =
    26; /* spare height goes to a hand, and as much to the gap beyond it */
static const float WINDOW_MARGIN = 8, CLEARANCE = 4;
static const float DEALERS_PLATE = 230;

/* In text sizes. */
static const float PLATE_WIDTH = 3, PLATE_AND_CHIPS_WIDTH = 4.6F;

/* What a plan may give up in order to fit, the dearest first. Each counts up from 0, the best. */
typedef enum {
    CHOICE_SIZE,       /* of the waiting hands' cards, in SIZES */
    CHOICE_SPACING,    /* between one place's hands and the next's, in SPACINGS */
    CHOICE_LEAD,       /* how many sizes larger the active hand's are, in LEADS */
    CHOICE_NEIGHBOURS, /* how many sizes smaller their cards are, in NEIGHBOURS_STEPS */
    CHOICE_ROOM,       /* how many cards each hand has room for before it gets them, in ROOMS */
    CHOICES
} Choice;

static const int32_t LEADS[] = {5, 3}, NEIGHBOURS_STEPS[] = {0, 1, 3}, ROOMS[] = {5, 4, 3, 2};
static const float SPACINGS[] = {26, 19, 12};

enum { MOST_GROWTH = 4, MOST_ROWS = 3 };

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    int32_t first, hands;
    float width, height;
} Column;

/* The hands of one place. */
typedef struct {
    int32_t place;
    Column columns[BJ_MAX_HANDS];
    int32_t count;
    float left, width;
} Block;

typedef struct {
    const Layout *layout;
    const Crowd *crowd;
    Spread *spread;
    int32_t choices[CHOICES];
    int32_t growth[PLACES]; /* steps by which a place's cards exceed the chosen size */
    int32_t tiers;          /* the most hands in a column */
    int32_t rows;           /* the most rows of cards in a long hand */
    bool is_apart;          /* the active hand has a column to itself */
    float depths[PLACES];   /* from floor to ceiling, at each circle */
    Block blocks[PLACES];
    int32_t count;
} Plan;

/* The y of an arc about the table's centre. */
static float arc_at(const Layout *layout, float reach, float x)
{
    return layout->centre_y + sqrtf(fmaxf(reach * reach - x * x, 0));
}

static bool spans(StageRect area, float left, float right)
{
    return area.x < right + CLEARANCE && area.x + area.w > left - CLEARANCE;
}

/* The lowest of the things that lie beyond the hands, between two values of x. */
static float ceiling_of(const Layout *layout, float left, float right)
{
    const float dealer = layout->dealer_room / 2;
    const StageRect areas[] = {layout->shoe,
                               layout->tray,
                               layout->pay_tables[0],
                               layout->pay_tables[1],
                               {-dealer - DEALERS_PLATE, 0, 2 * dealer + DEALERS_PLATE,
                                layout->dealer.y + layout->dealer_card * CARD_ASPECT / 2}};
    float y = fminf(arc_at(layout, layout->near, stage_clamp(0, left, right)), layout->print_end);
    for (int32_t i = 0; i < COUNT(areas); i++)
        if (spans(areas[i], left, right))
            y = fmaxf(y, areas[i].y + areas[i].h + CLEARANCE);
    return y;
}

/* The player's hands stand on the edge of their bay, and a neighbour's on the circles and chips. */
static float floor_of(const Layout *layout, int32_t place, float left, float right)
{
    if (place_has_stakes(layout, place))
        return arc_at(layout, layout->far, fmaxf(-left, right)) - CLEARANCE;
    const Ring own = layout_circle(layout, place);
    float y = own.site.at.y - own.radius;
    for (int32_t other = 0; other < PLACES; other++) {
        Ring rings[] = {layout_circle(layout, other), layout_neighbours_chips(layout, other)};
        rings[1].radius *= 1.2F;
        if (place_is_own(layout, other))
            rings[1] = layout_side_circle(layout, other,
                                          place < other ? BJ_SIDE_PAIRS : BJ_SIDE_21_PLUS_3);
        for (const Ring *ring = rings; ring < rings + COUNT(rings); ring++)
            if (spans(stage_rect_around(ring->site.at, 2 * ring->radius, 0), left, right))
                y = fminf(y, ring->site.at.y - ring->radius);
    }
    return y - CLEARANCE;
}

static float size_at(int32_t step)
{
    return SIZES[step < 0 ? 0 : step < COUNT(SIZES) ? step : COUNT(SIZES) - 1];
}

static float active_card(const Plan *plan)
{
    return size_at(plan->choices[CHOICE_SIZE] - LEADS[plan->choices[CHOICE_LEAD]]);
}

static float waiting_card(const Plan *plan, int32_t place)
{
    const int32_t step = plan->choices[CHOICE_SIZE] - plan->growth[place];
    if (place_is_own(plan->layout, place))
        return size_at(step);
    const float smaller = size_at(step + NEIGHBOURS_STEPS[plan->choices[CHOICE_NEIGHBOURS]]);
    return stage_clamp(smaller, fminf(size_at(step), NEIGHBOURS_LEAST), NEIGHBOURS_CARD);
}

/* Enlarged text leaves most of the room to the cards. */
static float text_size_for(const Layout *layout, float card)
{
    const float most = fminf(2 + card * 0.38F, (layout->far - layout->near) / 6);
    return fminf(layout->text_size * (card < 80 ? 0.8F : 1), most);
}

/* The least cell that holds the hand, yet to be placed. */
static Cell cell_for(const Plan *plan, HandId id)
{
    const Crowd *crowd = plan->crowd;
    const float card = place_is_own(plan->layout, id.place) && same_hand(id, crowd->active)
                           ? active_card(plan)
                           : waiting_card(plan, id.place);
    const float text = text_size_for(plan->layout, card);
    const int32_t room = ROOMS[plan->choices[CHOICE_ROOM]];
    const int32_t cards = crowd->cards[id.place][id.hand];
    const StagePoint held =
        fan_size(plan->layout, card, cards, crowd->doubled[id.place][id.hand], plan->rows);
    const StagePoint spare = fan_size(plan->layout, card, room, false, 1);
    const bool has_chips = place_has_stakes(plan->layout, id.place) && crowd->hands[id.place] > 1;
    Cell cell = {.widest = card, .text_size = text, .holds_stake = has_chips};
    cell.width =
        fmaxf(fmaxf(held.x, spare.x), text * (has_chips ? PLATE_AND_CHIPS_WIDTH : PLATE_WIDTH));
    cell.height = cell_cards_start(cell) + held.y;
    return cell;
}

static float padding_of(const Layout *layout, int32_t place)
{
    return place_has_stakes(layout, place) ? BAY_PADDING : 0;
}

/* Fills each column from the dealer's end, in the order of play. */
static Block block_for(const Plan *plan, int32_t place)
{
    const HandId active = plan->crowd->active;
    Block block = {place, .width = 2 * padding_of(plan->layout, place) - COLUMN_GAP};
    for (int32_t hand = 0; hand < plan->crowd->hands[place]; hand++) {
        const Cell cell = plan->spread->cells[place][hand] = cell_for(plan, (HandId){place, hand});
        const bool is_apart = plan->is_apart && active.place == place &&
                              (active.hand == hand || active.hand == hand - 1);
        const Column last = block.columns[block.count > 0 ? block.count - 1 : 0];
        if (hand == 0 || is_apart || last.hands == plan->tiers ||
            last.height + TIER_GAP + cell.height > plan->depths[place])
            block.columns[block.count++] = (Column){hand, .height = -TIER_GAP};
        Column *column = &block.columns[block.count - 1];
        column->hands++;
        column->width = fmaxf(column->width, cell.width);
        column->height += TIER_GAP + cell.height;
    }
    for (int32_t i = 0; i < block.count; i++)
        block.width += block.columns[i].width + COLUMN_GAP;
    return block;
}

/* Every block must lie in front of its own circle. Each is centred on it as nearly as the others
 * allow, from the middle outwards. */
static bool place_blocks(Plan *plan)
{
    const float gap = SPACINGS[plan->choices[CHOICE_SPACING]];
    const Layout *layout = plan->layout;
    Block *blocks = plan->blocks;
    float least[PLACES] = {0};
    float most[PLACES] = {0};
    float end = WINDOW_MARGIN - layout->half_width;
    int32_t middle = 0;
    for (int32_t i = 0; i < plan->count; i++) {
        const Ring circle = layout_circle(layout, blocks[i].place);
        const float inset =
            fminf(circle.radius * (place_has_stakes(layout, blocks[i].place) ? 0.5F : 1),
                  blocks[i].width / 2 - 1);
        blocks[i].left = circle.site.at.x - blocks[i].width / 2;
        least[i] = fmaxf(end, circle.site.at.x + inset - blocks[i].width);
        most[i] = circle.site.at.x - inset;
        end = least[i] + blocks[i].width + gap;
        middle = circle.site.at.x <= 0 ? i : middle;
    }
    end = layout->half_width - WINDOW_MARGIN;
    for (int32_t i = plan->count - 1; i >= 0; i--) {
        most[i] = fminf(most[i], end - blocks[i].width);
        if (most[i] < least[i])
            return false;
        end = most[i] - gap;
    }
    for (int32_t i = middle; i < plan->count; i++) {
        if (i > middle)
            least[i] = fmaxf(least[i], blocks[i - 1].left + blocks[i - 1].width + gap);
        blocks[i].left = stage_clamp(blocks[i].left, least[i], most[i]);
    }
    for (int32_t i = middle - 1; i >= 0; i--)
        blocks[i].left = stage_clamp(blocks[i].left, least[i],
                                     fminf(most[i], blocks[i + 1].left - gap - blocks[i].width));
    return true;
}

static float spare_height(const Layout *layout, int32_t place, const Column *column, float left)
{
    const float right = left + column->width;
    return floor_of(layout, place, left, right) - ceiling_of(layout, left, right) - column->height;
}

static bool has_headroom(const Layout *layout, const Block *block)
{
    float left = block->left + padding_of(layout, block->place);
    for (const Column *column = block->columns; column < block->columns + block->count; column++) {
        if (spare_height(layout, block->place, column, left) < 0)
            return false;
        left += column->width + COLUMN_GAP;
    }
    return true;
}

static void stand_block(const Plan *plan, const Block *block)
{
    const Layout *layout = plan->layout;
    float left = block->left + padding_of(layout, block->place);
    float top = INFINITY;
    for (const Column *column = block->columns; column < block->columns + block->count; column++) {
        const float right = left + column->width;
        float y = floor_of(layout, block->place, left, right);
        const float spare = spare_height(layout, block->place, column, left);
        const float air = floorf(stage_clamp(spare / (float)(2 * column->hands), 0, MOST_AIR));
        y -= fminf(air, BAY_PADDING);
        for (int32_t hand = column->first + column->hands - 1; hand >= column->first; hand--) {
            Cell *cell = &plan->spread->cells[block->place][hand];
            cell->foot = (Site){{(left + right) / 2, y}, 0};
            cell->width = column->width;
            cell->height += air;
            top = fminf(top, y - cell->height);
            y -= cell->height + TIER_GAP + air;
        }
        left = right + COLUMN_GAP;
    }
    if (place_has_stakes(layout, block->place))
        plan->spread->bays[block->place] = (Bay){block->left, block->left + block->width, top};
}

static bool try_plan(Plan *plan)
{
    plan->count = 0;
    for (int32_t place = 0; place < PLACES; place++)
        if (plan->crowd->hands[place])
            plan->blocks[plan->count++] = block_for(plan, place);
    bool fits = place_blocks(plan);
    for (int32_t i = 0; i < plan->count && fits; i++)
        fits = has_headroom(plan->layout, &plan->blocks[i]);
    return fits;
}

/* Finds the simplest way to stack the hands that fits the plan's choices. */
static bool try_stackings(Plan *plan)
{
    for (plan->tiers = 1; plan->tiers <= BJ_MAX_HANDS; plan->tiers++) {
        for (int32_t apart = 0; apart < (plan->tiers > 1 ? 2 : 1); apart++) {
            plan->is_apart = apart;
            for (plan->rows = 1; plan->rows <= MOST_ROWS; plan->rows++)
                if (try_plan(plan))
                    return true;
        }
    }
    return false;
}

/* Settles each choice in turn at the best that fits while the later ones give up all they can. */
static bool choose(Plan *plan, float largest)
{
    const int32_t last[CHOICES] = {COUNT(SIZES) - 1, COUNT(SPACINGS) - 1, COUNT(LEADS) - 1,
                                   COUNT(NEIGHBOURS_STEPS) - 1, COUNT(ROOMS) - 1};
    memcpy(plan->choices, last, sizeof last);
    for (int32_t choice = 0; choice < CHOICES; choice++) {
        int32_t *value = &plan->choices[choice];
        for (*value = 0; size_at(plan->choices[CHOICE_SIZE]) > largest || !try_stackings(plan);
             ++*value)
            if (*value == last[choice])
                return false;
    }
    return true;
}

/* Crowded bays need not keep an unsplit spot or a neighbour small. Each grows while the plan still
 * fits, a neighbour only as far as the split hands. */
static void grow_places(Plan *plan, float largest)
{
    static const int32_t ORDER[PLACES] = {3, 2, 4, 1, 5, 0, 6};
    if (place_is_own(plan->layout, plan->crowd->active.place))
        largest = fminf(largest, active_card(plan) * BESIDE_ACTIVE);
    for (int32_t step = 1; step <= MOST_GROWTH; step++) {
        for (int32_t i = 0; i < PLACES; i++) {
            const int32_t place = ORDER[i];
            const bool is_unsplit_spot =
                place_is_own(plan->layout, place) && plan->crowd->hands[place] == 1;
            const float limit = is_unsplit_spot ? largest : size_at(plan->choices[CHOICE_SIZE]);
            const int32_t before = plan->growth[place];
            plan->growth[place] = step;
            if (waiting_card(plan, place) > limit || !try_plan(plan))
                plan->growth[place] = before;
        }
    }
    try_plan(plan);
}

bool bays_fill(Spread *spread, const Layout *layout, const Crowd *crowd, float largest)
{
    Plan plan = {layout, crowd, spread, .count = 0};
    for (int32_t place = 0; place < PLACES; place++) {
        const float x = layout_circle(layout, place).site.at.x;
        plan.depths[place] = floor_of(layout, place, x, x) - ceiling_of(layout, x, x);
    }
    if (!choose(&plan, largest))
        return false;
    grow_places(&plan, largest);
    for (int32_t i = 0; i < plan.count; i++)
        stand_block(&plan, &plan.blocks[i]);
    return true;
}
