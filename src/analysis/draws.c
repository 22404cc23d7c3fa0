#include "analysis/draws.h"

/* Lists each set once, by adding its cards from the smallest up. */
static void list_in_rising_order(Draws *draws)
{
    DrawId count = 0;
    draws->below[0] = count;
    draws->all[count++] = (Draw){0};
    for (int total = 1; total <= TWENTY_ONE; total++) {
        draws->below[total] = count;
        for (uint8_t card = 1; card <= BJ_VALUES && card <= total; card++) {
            const DrawId end = draws->below[total - card + 1];
            for (DrawId id = draws->below[total - card]; id < end; id++) {
                Draw *smaller = &draws->all[id];
                if (smaller->largest > card)
                    break;
                Draw *draw = &draws->all[count];
                *draw = *smaller;
                draw->tally = tally_add(smaller->tally, card);
                draw->size++;
                draw->largest = card;
                draw->of[card]++;
                smaller->with[card] = count++;
            }
        }
    }
    draws->below[TWENTY_ONE + 1] = count;
    assert(count == DRAW_COUNT);
}

/* Fills in the remaining `with` links: adding a small card after a large one gives the same set as
 * the other order. */
static void link_other_orders(Draws *draws)
{
    for (int id = 0; id < DRAW_COUNT; id++) {
        const Draw *draw = &draws->all[id];
        const int room = TWENTY_ONE - draw->tally.hard;
        for (int large = draw->largest; large <= BJ_VALUES && large < room; large++)
            for (int small = 1; small < large && small + large <= room; small++)
                draws->all[draw->with[large]].with[small] =
                    draws->all[draw->with[small]].with[large];
    }
}

void draws_list(Draws *draws)
{
    list_in_rising_order(draws);
    link_other_orders(draws);
}
