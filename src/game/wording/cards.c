#include "game/wording/cards.h"

const char *word_for_rank(BjRank rank)
{
    static const char *const WORDS[BJ_RANKS] = {
        NC_("a rank", "ace"),  NC_("a rank", "two"), NC_("a rank", "three"), NC_("a rank", "four"),
        NC_("a rank", "five"), NC_("a rank", "six"), NC_("a rank", "seven"), NC_("a rank", "eight"),
        NC_("a rank", "nine"), NC_("a rank", "ten"), NC_("a rank", "jack"),  NC_("a rank", "queen"),
        NC_("a rank", "king")};
    return _(WORDS[rank]);
}

/* Each is named whole, since in many languages the suit's word agrees with the rank's. */
Words words_of_card(BjCard card)
{
    static const char *const WORDS[BJ_DECK_SIZE] = {
        N_("ace of clubs"),   N_("ace of diamonds"),   N_("ace of hearts"),   N_("ace of spades"),
        N_("two of clubs"),   N_("two of diamonds"),   N_("two of hearts"),   N_("two of spades"),
        N_("three of clubs"), N_("three of diamonds"), N_("three of hearts"), N_("three of spades"),
        N_("four of clubs"),  N_("four of diamonds"),  N_("four of hearts"),  N_("four of spades"),
        N_("five of clubs"),  N_("five of diamonds"),  N_("five of hearts"),  N_("five of spades"),
        N_("six of clubs"),   N_("six of diamonds"),   N_("six of hearts"),   N_("six of spades"),
        N_("seven of clubs"), N_("seven of diamonds"), N_("seven of hearts"), N_("seven of spades"),
        N_("eight of clubs"), N_("eight of diamonds"), N_("eight of hearts"), N_("eight of spades"),
        N_("nine of clubs"),  N_("nine of diamonds"),  N_("nine of hearts"),  N_("nine of spades"),
        N_("ten of clubs"),   N_("ten of diamonds"),   N_("ten of hearts"),   N_("ten of spades"),
        N_("jack of clubs"),  N_("jack of diamonds"),  N_("jack of hearts"),  N_("jack of spades"),
        N_("queen of clubs"), N_("queen of diamonds"), N_("queen of hearts"), N_("queen of spades"),
        N_("king of clubs"),  N_("king of diamonds"),  N_("king of hearts"),  N_("king of spades"),
    };
    return words("%s", card < BJ_DECK_SIZE ? _(WORDS[card]) : _("a card face down"));
}
